"""Murdering another Mythender, which pauses whatever else is going on."""

from dataclasses import replace

from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules.adventure import murder
from mythcore.games.mythender.rules.adventure.state import Rival
from mythcore.games.mythender.rules.party import MOST_REMEMBERED
from mythcore.games.mythender.rules.state import Battle
from mythcore.games.mythender.steps.adventure import bonds
from mythcore.games.mythender.steps.adventure.base import can_interrupt
from mythcore.games.mythender.steps.adventure.mythenders_time import EndMoment
from mythcore.games.mythender.steps.base import Decide, Happen, Play, Roll
from mythcore.games.mythender.steps.override import DropStaleSteps
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.words import count, dice_count, series


def may_murder(battle: Battle) -> bool:
    return "murder" in battle.options and len(battle.living) > 1 and can_interrupt(battle)


def _die(play: Play, who: int) -> None:
    play.state[who].standing = "dead"
    text = f"{play.state[who].name} is Murdered, and cannot come back."
    play.say(text, "mythender/murder#who-dies", kind="result")


class MurderDecision(Decide):
    def stage(self, state: Battle) -> Stage:
        return Stage("Murder")


class ChooseAttacker(MurderDecision, id="mythender.murder", rule="mythender/murder#declaring"):
    def ask(self, state: Battle) -> Prompt | None:
        if not may_murder(state):
            return None
        choices = (Choice(f"attacker:{who}", state[who].name, "", who) for who in state.living)
        seats = state.living_seats
        return self.prompt(seats[0], "Who attempts the Murder?", choices, shared=seats)

    def answer(self, play: Play, value: int) -> None:
        play.state.murder = [Rival(value, murder.DICE)]
        others = play.state.allies(value)
        play.then(ChooseVictim(), *map(JoinMurder, others), TakeSides(), EndMurder())


class ChooseVictim(MurderDecision, id="mythender.victim", rule="mythender/murder#declaring"):
    def ask(self, state: Battle) -> Prompt:
        attacker = state.murder[0].who
        choices = (Choice(f"victim:{n}", state[n].name, "", n) for n in state.allies(attacker))
        text = f"Whom does {state[attacker].name} try to Murder?"
        return self.prompt(state[attacker].seat, text, choices)

    def answer(self, play: Play, value: int) -> None:
        play.state.murder.append(Rival(value, murder.DICE))


class JoinMurder(MurderDecision, id="mythender.join-murder", rule="mythender/murder#declaring"):
    who: int

    def ask(self, state: Battle) -> Prompt | None:
        if any(rival.who == self.who for rival in state.murder):
            return None
        other = state[self.who]
        choice = Choice("join", f"{other.name} joins in", "and may die", True)
        return self.prompt(
            other.seat, other.whether("join the Murder"), [choice], decline="Stay out"
        )

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            play.state.murder.append(Rival(self.who, murder.DICE))


class TakeSides(Happen, id="mythender.take-sides", rule="mythender/murder#dice"):
    def run(self, play: Play) -> None:
        rivals = range(len(play.state.murder))
        play.then(*map(BreakBond, rivals), HandOverDice(), CommitMurder())


class BreakBond(MurderDecision, id="mythender.break-bond", rule="mythender/murder#bonds"):
    rival: int

    def ask(self, state: Battle) -> Prompt:
        who = state.murder[self.rival].who
        mythender, gives = state.mythender(who), f"+{dice_count(murder.DICE_FOR_A_BOND)}"
        if bonds.are_on_paper(state):
            gives += ", if it is written on your Bonds sheet"
        choices = (
            Choice(f"bond:{n}", f"Break the Bond with {state[n].name}", gives, n)
            for n in (rival.who for rival in state.murder)
            if n != who and bonds.may_break(state, who, n)
        )
        text = mythender.whether("break a Bond for good")
        return self.prompt(mythender.seat, text, choices, decline="No")

    def answer(self, play: Play, value: int | None) -> None:
        if value:
            rival = play.state.murder[self.rival]
            rival.breaks_with, rival.dice = value, rival.dice + murder.DICE_FOR_A_BOND


class HandOverDice(
    MurderDecision, id="mythender.hand-over-dice", rule="mythender/murder#three-or-more"
):
    def ask(self, state: Battle) -> Prompt | None:
        if len(state.murder) < 3:
            return None
        choices = (
            Choice(
                f"give:{giver.who}:{taker.who}",
                f"{state[giver.who].name} gives {state[taker.who].name} "
                f"{dice_count(giver.dice // 2)}",
                "",
                (i, j),
            )
            for i, giver in enumerate(state.murder)
            for j, taker in enumerate(state.murder)
            if i != j
        )
        seats = tuple(state[rival.who].seat for rival in state.murder)
        text = "Does anyone give away half of their dice?"
        return self.prompt(seats[0], text, choices, decline="No", shared=seats)

    def answer(self, play: Play, value: tuple[int, int] | None) -> None:
        if value:
            giver, taker = (play.state.murder[index] for index in value)
            giver.dice, taker.dice = giver.dice - giver.dice // 2, taker.dice + giver.dice // 2


class CommitMurder(MurderDecision, id="mythender.commit-murder", rule="mythender/murder#who-dies"):
    """No Bond is broken before this step, so that the attacker can see the odds and relent."""

    def ask(self, state: Battle) -> Prompt:
        dice = series(f"{state[r.who].name} rolls {dice_count(r.dice)}" for r in state.murder)
        choices = [
            Choice("roll", "Go through with it", dice, True),
            Choice("no", "Call it off"),
        ]
        attacker = state[state.murder[0].who]
        return self.prompt(attacker.seat, attacker.whether("go through with the Murder"), choices)

    def answer(self, play: Play, value: bool | None) -> None:
        if not value:
            return
        battle = play.state
        attacker, victim, *others = (battle[rival.who].name for rival in battle.murder)
        joining = f", with {series(others)} joining in" if others else ""
        text = f"{attacker} tries to Murder {victim}{joining}."
        play.say(text, "mythender/murder#declaring", kind="turn")
        for rival in battle.murder:
            if rival.breaks_with:
                mythender, name = battle.mythender(rival.who), battle[rival.breaks_with].name
                broken = (*mythender.persona.broken_bonds, name)[-MOST_REMEMBERED:]
                mythender.persona = replace(mythender.persona, broken_bonds=broken)
                play.say(f"{mythender.name} breaks the Bond with {name}.", "mythender/murder#bonds")
        play.then(RollMurder())


class RollMurder(Roll, id="mythender.roll-murder", rule="mythender/murder#who-dies"):
    def ask(self, state: Battle) -> Prompt:
        pools = [Pool(state[rival.who].name, rival.dice) for rival in state.murder]
        seats = (state[rival.who].seat for rival in state.murder)
        return self.prompt(seats, "Roll for the Murder. A 4, 5 or 6 succeeds.", pools, "Roll")

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        rivals = [rival.who for rival in play.state.murder]
        throws = [(play.state[who].name, thrown) for who, thrown in zip(rivals, faces, strict=True)]
        scores = (
            f"{name} has {count(murder.successes(thrown), 'success', 'successes')}"
            for name, thrown in throws
        )
        play.say(f"{series(scores)}.", dice=(murder.mark_dice(*throw) for throw in throws))
        best = murder.winner(faces)
        if best is None:
            play.say("There is a tie for the most successes, so everyone who rolled dies.")
            for who in rivals:
                _die(play, who)
        elif len(rivals) == 2:
            _die(play, rivals[1 - best])
            play.say(f"{play.state[rivals[best]].name} wins, and describes how the fight ends.")
        else:
            play.then(ChooseDead(rivals[best]))


class ChooseDead(Decide, id="mythender.choose-dead", rule="mythender/murder#three-or-more"):
    winner: int

    def stage(self, state: Battle) -> Stage:
        return Stage(f"{state[self.winner].name} decides who dies", "Choose", "Describe it")

    def ask(self, state: Battle) -> Prompt:
        alive = [rival.who for rival in state.murder if state[rival.who].fighting]
        # The winner may choose to die too, but that choice comes last so as not to be the default.
        alive.sort(key=lambda who: who == self.winner)
        choices = (Choice(f"kill:{who}", f"{state[who].name} dies", "", who) for who in alive)
        first = len(alive) == len(state.murder)
        text, decline = ("Who dies?", "") if first else ("Does anyone else die?", "Nobody else")
        return self.prompt(state[self.winner].seat, text, choices, decline=decline)

    def answer(self, play: Play, value: int | None) -> None:
        if value:
            _die(play, value)
            play.then(self)


class EndMurder(Happen, id="mythender.end-murder", rule="mythender/murder#who-dies"):
    def run(self, play: Play) -> None:
        battle = play.state
        battle.murder = []
        moment = battle.adventure and battle.adventure.moment
        if moment and not battle[moment.who].fighting:
            play.skip_to(EndMoment)
        elif not battle.over:
            play.then(DropStaleSteps())
