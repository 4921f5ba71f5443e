"""Strikes, rangestrikes and strikebacks: choosing one, and rolling it."""

from collections.abc import Iterator

from mythcore.dice.sources import Pool
from mythcore.games.titan.rules import carry_over
from mythcore.games.titan.rules.attacks import Attack, attack, open_attacks, terms, working
from mythcore.games.titan.rules.state import Battle, Blow, Fighter
from mythcore.games.titan.rules.strikes import ToHit, first_throw, forecast, hit_odds, reroll
from mythcore.games.titan.steps.base import Play, placed, tell
from mythcore.games.titan.steps.hits import land_hits
from mythcore.kernel.answers import Odds
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask, Do, Rethrow, Throw
from mythcore.words import count, series


def _stage(battle: Battle) -> Stage:
    verb = "strikes" if battle.phase == "strike" else "strikes back"
    return Stage(f"{battle.acting.capitalize()} {verb}", serial=battle.turn)


def _blow(battle: Battle) -> Blow:
    assert battle.blow
    return battle.blow


def blow_odds(battle: Battle, blow: Blow) -> Odds:
    target = battle[blow.target]
    hits = hit_odds(blow.dice, blow.needs, battle[blow.striker].piece.force)
    return Odds({"Hits": hits}, [forecast(hits, target.hits_left, f"the {target.name}")])


def blow_label(battle: Battle, blow: Blow) -> str:
    verb = "fires at" if blow.ranged else "strikes"
    return f"{placed(battle[blow.striker])} {verb} {placed(battle[blow.target])}"


def who_strikes(striker: Fighter, target: Fighter, *, ranged: bool) -> str:
    """Word the beginning of the log's line for a strike."""
    return f"The {striker} {'fires at' if ranged else 'strikes'} the {target.name}"


def open_blows(battle: Battle) -> Iterator[Blow]:
    side, at_range = battle.acting, battle.phase != "strikeback"
    for who, striker in enumerate(battle.fighters):
        if striker.side == side and striker.standing == "fighting" and not striker.struck:
            for target, aimed in open_attacks(battle, striker, at_range=at_range):
                yield Blow(who, battle.index(target), aimed.dice, aimed.needs, aimed.ranged)


class ChooseStrike(Ask[Battle], id="titan.strike", rule="titan/strikes#forced"):
    def stage(self, state: Battle) -> Stage:
        return _stage(state)

    def ask(self, state: Battle) -> Prompt | None:
        blows = list(open_blows(state))
        if not blows:
            return None
        choices = [
            Choice(
                f"{striker.hex}:{target.hex}".lower(),
                blow_label(state, blow),
                terms(blow),
                blow,
            )
            for blow in blows
            for striker, target in [(state[blow.striker], state[blow.target])]
        ]
        forced = [state[blow.striker].name for blow in blows if not blow.ranged]
        why_not = f"The {forced[0]} is in contact, and must strike." if forced else ""
        # "Hold fire" is listed only when there is a rangestrike, since no other is optional.
        if len(forced) < len(blows):
            choices.append(Choice("done", "Hold fire", barred=why_not))
        return self.prompt(state[blows[0].striker].seat, "Which strike is next?", choices)

    def answer(self, play: Play, value: Blow | None) -> None:
        if value:
            play.state.blow = value
            play.then(ChoosePenalty(), RollStrike(), self)


class ChoosePenalty(Ask[Battle], id="titan.penalty", rule="titan/carry-over#penalties"):
    def stage(self, state: Battle) -> Stage:
        return _stage(state)

    def ask(self, state: Battle) -> Prompt | None:
        blow = _blow(state)
        if not (weaker := carry_over.penalties(state, blow)):
            return None
        detail = "; ".join(filter(None, [terms(blow), _carry_note(state, blow)]))
        choices = [Choice("no", "No penalty", detail, blow)]
        for each in weaker:
            id_ = "-".join(str(part) for part in (each.dice, *each.needs) if part)
            choices.append(Choice(id_, f"Roll {terms(each)}", _carry_note(state, each), each))
        text = "Take a penalty, so that spare hits can reach a harder enemy?"
        return self.prompt(state[blow.striker].seat, text, choices)

    def answer(self, play: Play, value: Blow) -> None:
        play.state.blow = value


def _carry_note(battle: Battle, blow: Blow) -> str:
    names = [enemy.name for enemy in carry_over.qualifying(battle, blow)]
    return f"can carry to the {series(names)}" if names else ""


class RollStrike(Throw[Battle], id="titan.roll", rule="titan/strikes#strike-number"):
    def stage(self, state: Battle) -> Stage:
        return _stage(state)

    def ask(self, state: Battle) -> Prompt:
        blow = _blow(state)
        pools, verb = [Pool("Strike", blow.dice)], "Fire" if blow.ranged else "Strike"
        return self.prompt([state[blow.striker].seat], self._announcement(state), pools, verb)

    def odds(self, state: Battle) -> Odds:
        return blow_odds(state, _blow(state))

    def comes_unasked(self, state: Battle) -> bool:
        first, *others = open_blows(state)
        return not (others or first.ranged or carry_over.penalties(state, first))

    def _announcement(self, battle: Battle) -> str:
        blow = _blow(battle)
        who = who_strikes(battle[blow.striker], battle[blow.target], ranged=blow.ranged)
        return f"{who}: {terms(blow)}."

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        battle, blow = play.state, _blow(play.state)
        striker, target = battle[blow.striker], battle[blow.target]
        striker.struck = True
        play.say(self._announcement(battle), kind="turn")
        aimed = attack(battle, striker, target)
        assert isinstance(aimed, Attack)
        tell(play, working(striker, target, aimed)[1:])
        if (aimed.dice, aimed.needs) != (blow.dice, blow.needs):
            text = f"The {striker.name} takes a penalty. Without it: {terms(aimed)}."
            play.say(text, "titan/carry-over#penalties")

        hits, dice, event = first_throw(faces[0], blow.needs)
        play.say(event.text, event.rule, dice=[dice])
        if hits and blow.needs.confirms_on:
            play.then(Confirm(hits))
        else:
            land_hits(play, blow, target, hits * striker.piece.force)


class Confirm(Rethrow[Battle], id="titan.confirm", rule="titan/strikes#confirming-sixes"):
    sixes: int

    def stage(self, state: Battle) -> Stage:
        return _stage(state)

    def _needs(self, battle: Battle) -> int:
        return _blow(battle).needs.confirms_on or 1

    def ask(self, state: Battle) -> Prompt:
        striker, sixes = state[_blow(state).striker], count(self.sixes, "six", "sixes")
        text = f"The {striker} rerolls {sixes}, needing {self._needs(state)}."
        return self.prompt([striker.seat], text, [Pool("Rerolled 6s", self.sixes)], "Reroll")

    def odds(self, state: Battle) -> Odds:
        again = _blow(state)._replace(dice=self.sixes, needs=ToHit(self._needs(state)))
        return blow_odds(state, again)

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        battle, blow = play.state, _blow(play.state)
        hits, dice, event = reroll(faces[0], self._needs(battle))
        play.say(event.text, event.rule, dice=[dice])
        land_hits(play, blow, battle[blow.target], hits * battle[blow.striker].piece.force)


class StrikeBack(Do[Battle], id="titan.strikeback", rule="titan/battle#rounds"):
    def run(self, play: Play) -> None:
        play.state.phase = "strikeback"
        play.then(ChooseStrike())
