"""The action roll, and the Gifts and rerolls that change it."""

from collections.abc import Sequence

from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules.action_dice import (
    KINDS,
    MYTHIC,
    POOLS,
    SUCCEEDS_ON,
    Gains,
    Scoring,
)
from mythcore.games.mythender.rules.powers import Use
from mythcore.games.mythender.rules.state import Battle
from mythcore.games.mythender.steps.base import (
    Decide,
    Happen,
    Play,
    Roll,
    Steps,
    amounts,
    buy,
    gift_choice,
    paid_choice,
    uses,
)
from mythcore.games.mythender.steps.chaining import chain_dice
from mythcore.games.mythender.steps.corruption_boxes import actors_corruption, check_fate
from mythcore.games.mythender.steps.slots import FillSlot, with_slot
from mythcore.kernel.answers import Event, Odds
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.words import count, dice_count, numerals, series

MIGHT_TO_ROLL_AGAIN = 1
_REROLLED = "reroll"
_FOR_LATE_SURENESS = ("sureness.precise", "sureness.quick")


def scoring_with_gifts(battle: Battle) -> Scoring:
    """Add Mighty Presence to the action's scoring. The actor may take that Gift even mid-action."""
    scoring, extra = battle.now.scoring, battle.actor.bonus("titanic lightning")
    if extra == scoring.extra_titanic_lightning:
        return scoring
    return scoring._replace(extra_titanic_lightning=extra)


def _say_faces(play: Play, verb: str, faces: Sequence[Sequence[int]]) -> None:
    shown = (f"{name} {numerals(pool)}" for name, pool in zip(POOLS, faces, strict=True) if pool)
    text = f"{play.state.actor.does(verb)} {series(shown)}."
    play.say(text, dice=play.state.now.scoring.mark_dice(faces))


def _take_gains(play: Play) -> None:
    """Give the actor what the dice are worth now, less what this action has already given."""
    action, before = play.state.now, play.state.now.collected
    action.scoring = scoring_with_gifts(play.state)
    gains = action.collected = action.scoring.gains(action.faces)
    play.state.actor.gain(
        thunder=gains.thunder - before.thunder,
        lightning=gains.lightning - before.lightning,
        might=gains.might - before.might,
    )


def _say_gains(play: Play, *, again: bool = False) -> None:
    action, (thunder, lightning, might) = play.state.now, play.state.now.collected
    successes = count(action.scoring.successes(*action.faces[:MYTHIC]), "success", "successes")
    if action.scoring.titanic:
        successes += f" at {action.scoring.lightning_per_success} Lightning each"
    if action.faces[MYTHIC]:
        successes += f", and {sum(action.faces[MYTHIC])} on the Mythic die"
    text = f"{play.state.actor.does('gains')} {amounts(max(thunder, 0), lightning, might)}"
    if thunder < 0:
        text += f", and loses {-thunder} Thunder"
    text = f"Now {successes}: in all, {text}." if again else f"{successes}: {text}."
    rule = "mythender/actions#titanic" if action.scoring.titanic else "mythender/actions#successes"
    play.say(text, rule, kind="result")


def _rescore(play: Play) -> None:
    _take_gains(play)
    _say_gains(play, again=True)


def gifts_after_the_roll(battle: Battle) -> Steps:
    yield FillSlot(battle.now.actor)
    yield Recount()
    yield Sureness(late=True)
    yield Relentlessness(battle.now.actor)
    for ally in battle.allies(battle.now.actor):
        yield from with_slot(ally, Relentlessness(ally), "relentlessness.aiding")


class Sureness(Decide, id="mythender.sureness", rule="mythender/gifts#sureness"):
    #: Whether the action has been rolled, so that the actor needs the Precise upgrade.
    late: bool = False

    def ask(self, state: Battle) -> Prompt | None:
        actor, scoring = state.actor, state.now.scoring
        offers = uses(actor, "lower success", titanic=scoring.titanic, late=self.late)
        if not offers or scoring.succeeds_on < SUCCEEDS_ON:
            return None
        choices = (gift_choice(actor, u, f"succeed on {SUCCEEDS_ON - u.amount}+") for u in offers)
        return self.prompt(
            actor.seat, "Use Sureness, so that lower dice succeed?", choices, decline="No"
        )

    def answer(self, play: Play, value: Use | None) -> None:
        if value is None:
            return
        action, face = play.state.now, SUCCEEDS_ON - value.amount
        action.scoring = action.scoring._replace(succeeds_on=face)
        buy(play, play.state.actor, value, f"dice succeed on {face} or more")
        if self.late:
            _rescore(play)


class Surging(Decide, id="mythender.surging", rule="mythender/gifts#harbinger-of-storm"):
    def ask(self, state: Battle) -> Prompt | None:
        actor, scoring = state.actor, state.now.scoring
        offers = uses(actor, "thunder per success")
        if not offers or scoring.titanic or scoring.thunder_per_success > 1:
            return None
        choices = (gift_choice(actor, u, f"{u.amount} Thunder per Storm success") for u in offers)
        return self.prompt(actor.seat, "Use Surging, for more Thunder?", choices, decline="No")

    def answer(self, play: Play, value: Use | None) -> None:
        if value:
            action = play.state.now
            action.scoring = action.scoring._replace(thunder_per_success=value.amount)
            buy(play, play.state.actor, value, f"each Storm success gives {value.amount} Thunder")


class RollAction(Roll, id="mythender.roll-action", rule="mythender/actions#successes"):
    def ask(self, state: Battle) -> Prompt:
        actor = state.actor
        return self.prompt([actor.seat], f"Roll {actor.whose} action.", self._pools(state), "Roll")

    def odds(self, state: Battle) -> Odds:
        scoring = scoring_with_gifts(state)
        odds = scoring.odds(self._pools(state), actors_corruption(state))
        charts = {"Lightning gained": odds["lightning"], "Thunder afterwards": odds["thunder"]}
        return Odds(charts, [Event(scoring.forecast(odds), self.rule)])

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        if chained := chain_dice(play.state):
            dice = dice_count(chained, "bonus Storm")
            play.say(f"Chaining on the last action gives {dice}.", "mythender/optional#chaining")
        play.state.now.faces = faces
        play.state.actor.has_acted = True
        _say_faces(play, "rolls", faces)
        _take_gains(play)
        _say_gains(play)
        play.then(*gifts_after_the_roll(play.state), GainedNothing())
        if faces[MYTHIC]:
            check_fate(play)

    @staticmethod
    def _pools(battle: Battle) -> tuple[Pool, ...]:
        action, actor = battle.now, battle.actor
        scoring = action.scoring
        if extra := actor.bonus("mythic dice"):
            scoring = scoring._replace(extra_mythic_dice=extra)
        bonus_storm = action.bonus_storm + chain_dice(battle)
        return scoring.pools(actor.storm, bonus_storm, actor.thunder, action.bonus_thunder)


class Recount(Happen, id="mythender.recount", rule="mythender/gifts#mighty-presence"):
    """Score the roll again, in case the actor has taken Mighty Presence since rolling."""

    def run(self, play: Play) -> None:
        action, before = play.state.now, play.state.now.collected
        if scoring_with_gifts(play.state) == action.scoring:
            return
        _take_gains(play)
        if action.collected != before:
            _say_gains(play, again=True)


class Relentlessness(Decide, id="mythender.relentless", rule="mythender/gifts#relentlessness"):
    holder: int

    def ask(self, state: Battle) -> Prompt | None:
        action, holder = state.now, state[self.holder]
        if _REROLLED in action.used or not uses(holder, "reroll failures"):
            return None
        failures = {kind: action.scoring.failures(action.faces, kind) for kind in KINDS}
        if not (failures["storm"] and failures["thunder"]):
            del failures["both"]
        aiding, titanic, choices = self.holder != action.actor, action.scoring.titanic, []
        for kind, failed in failures.items():
            if not failed:
                continue
            # Rerolling both kinds of dice costs double.
            times = 2 if kind == "both" else 1
            dice = dice_count(failed, "failed" if kind == "both" else kind.capitalize())
            label = f"{holder.does('rerolls')} {dice}" if aiding else f"Reroll {dice}"
            for use in uses(holder, "reroll failures", titanic=titanic, aiding=aiding, times=times):
                choices.append(paid_choice(holder, use.might, kind, label, (kind, use), use.name))
        text = holder.whether("use Relentlessness")
        return self.prompt(holder.seat, text, choices, decline="Keep the roll")

    def answer(self, play: Play, value: tuple[str, Use] | None) -> None:
        if value:
            kind, use = value
            play.state.now.used += (_REROLLED,)
            dice = "dice" if kind == "both" else f"{kind.capitalize()} dice"
            buy(play, play.state[self.holder], use, f"the failed {dice} are rerolled")
            sureness = with_slot(play.state.now.actor, Sureness(late=True), *_FOR_LATE_SURENESS)
            play.then(RerollFailures(kind), *sureness)


class RerollFailures(Roll, id="mythender.reroll", rule="mythender/gifts#relentlessness"):
    kind: str

    def ask(self, state: Battle) -> Prompt:
        pools = [Pool(name, 0) for name in POOLS]
        for pool in KINDS[self.kind]:
            faces = state.now.faces[pool]
            pools[pool] = Pool(POOLS[pool], len(faces) - state.now.scoring.successes(faces))
        text = f"Reroll {state.actor.whose} failed dice."
        return self.prompt([state.actor.seat], text, pools, "Reroll")

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        action = play.state.now
        for pool in KINDS[self.kind]:
            kept = [face for face in action.faces[pool] if face >= action.scoring.succeeds_on]
            action.faces[pool] = kept + faces[pool]
        _say_faces(play, "rerolls to get", faces)
        _rescore(play)


class GainedNothing(Decide, id="mythender.nothing", rule="mythender/actions#gaining-nothing"):
    """After a Legendary roll that wins nothing, the actor may pay Might to roll it all again."""

    def ask(self, state: Battle) -> Prompt | None:
        if state.now.scoring.scale != "legendary" or any(state.now.collected):
            return None
        actor = state.actor
        choice = paid_choice(actor, MIGHT_TO_ROLL_AGAIN, "reroll", "Reroll all the dice")
        text = f"{actor.name} gained nothing. Roll again?"
        return self.prompt(actor.seat, text, [choice], decline="Keep the roll")

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            actor = play.state.actor
            actor.gain(might=-MIGHT_TO_ROLL_AGAIN)
            play.say(f"{actor.does('pays')} {MIGHT_TO_ROLL_AGAIN} Might to reroll all the dice.")
            play.then(RollAgain(), *gifts_after_the_roll(play.state), Consolation())


class RollAgain(Roll, id="mythender.roll-again", rule="mythender/actions#gaining-nothing"):
    def ask(self, state: Battle) -> Prompt:
        pools = list(map(Pool, POOLS, map(len, state.now.faces)))
        text = f"Roll {state.actor.whose} action again."
        return self.prompt([state.actor.seat], text, pools, "Reroll")

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        play.state.now.faces = faces
        _say_faces(play, "rerolls to get", faces)
        _rescore(play)


class Consolation(Decide, id="mythender.consolation", rule="mythender/actions#gaining-nothing"):
    """If the second roll wins nothing too, the actor takes one Thunder die or one Lightning."""

    def ask(self, state: Battle) -> Prompt | None:
        if state.now.collected != Gains():
            return None
        gains = {"thunder": Gains(thunder=1), "lightning": Gains(lightning=1)}
        choices = (Choice(id_, amounts(*gain), "", gain) for id_, gain in gains.items())
        text = f"The reroll failed too. What {state.actor.verb('does')} {state.actor.name} take?"
        return self.prompt(state.actor.seat, text, choices)

    def answer(self, play: Play, value: Gains) -> None:
        play.state.actor.gain(*value)
        play.say(f"{play.state.actor.does('takes')} {amounts(*value)} instead.", kind="result")
