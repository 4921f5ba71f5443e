"""Raising, marking, resisting and rolling a Wound that has been paid for.

`wound_responses.wound_steps` puts these steps in the order of mythender/wounds#order.
"""

from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules import wounds
from mythcore.games.mythender.rules.powers import Use
from mythcore.games.mythender.rules.state import MYTH, Battle, PendingWound
from mythcore.games.mythender.steps.base import (
    Decide,
    Happen,
    Play,
    Roll,
    Steps,
    buy,
    gift_choice,
    uses,
    why_unaffordable,
)
from mythcore.games.mythender.steps.death import would_rise
from mythcore.games.mythender.steps.slots import with_slot
from mythcore.kernel.answers import Event, Odds
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.words import decimal, how_often, numerals, series


def grievous_harm_offers(battle: Battle, wound: PendingWound, *, late: bool) -> Steps:
    """Offer Grievous Harm to everyone who might buy it for this Wound."""
    if wound.attacker is None:
        return
    for buyer in (wound.attacker, *battle.allies(wound.attacker)):
        upgrades_needed = []
        if late:
            upgrades_needed.append("grievous_harm.precise")
        if buyer != wound.attacker:
            upgrades_needed.append("grievous_harm.aiding")
        yield from with_slot(buyer, GrievousHarm(buyer, wound.target, late), *upgrades_needed)


def discard_failed_dice(play: Play, wound: PendingWound, *, again: bool = True) -> None:
    """Keep the Thunder dice that show the Wound number or more, and discard the rest.

    A Gift can change the faces or the Wound number after the roll, so this may run `again`.
    """
    target = play.state[wound.target]
    passing = wounds.dice_passing(wound.faces, wound.number)
    kept = wounds.thunder_after_wound(passing, wound.number)
    already_lost = wound.lost
    wound.lost = len(wound.faces) - kept
    target.gain(thunder=already_lost - wound.lost)

    text = f"{target.does('loses')} {wound.lost or 'no'} Thunder, leaving {kept}."
    lost_sixes = kept < passing
    rule = "mythender/wounds#above-six" if lost_sixes else "mythender/wounds#roll"
    play.say(f"Now {text}" if again else text, rule, kind="result")


class GrievousHarm(Decide, id="mythender.grievous-harm", rule="mythender/wounds#grievous-harm"):
    buyer: int
    target: int
    #: Whether the Wound has been rolled, so that the buyer needs the Precise upgrade.
    late: bool

    def ask(self, state: Battle) -> Prompt | None:
        buyer, target, wound = state[self.buyer], state[self.target], state.wound_on(self.target)
        aiding = self.buyer != wound.attacker
        offers = uses(buyer, "raise wound", late=self.late, aiding=aiding)
        nothing_left_to_lose = self.late and not target.thunder
        if not offers or wound.grievous_harm or nothing_left_to_lose:
            return None
        about = ""
        if aiding:
            about = f"from {buyer.name}"
        elif self.buyer == MYTH:
            about = f"on {target.name}"
        choices = (gift_choice(buyer, use, f"Wound number +{use.amount}", about) for use in offers)
        text = buyer.whether(f"worsen {target.whose} Wound")
        return self.prompt(buyer.seat, text, choices, decline="No")

    def answer(self, play: Play, value: Use | None) -> None:
        if value is None:
            return
        wound, whose = play.state.wound_on(self.target), play.state[self.target].whose
        wound.grievous_harm = value.amount
        buy(play, play.state[self.buyer], value, f"{whose} Wound number rises by {value.amount}")
        if self.late:
            discard_failed_dice(play, wound)
        is_marked = wound.box_number > 0
        if is_marked and Resist() not in play.pending:
            # The Myth's usual chance to resist has gone by, and the number has risen since.
            play.then(Resist())


class MarkWounds(Happen, id="mythender.mark-wounds", rule="mythender/wounds#track"):
    def run(self, play: Play) -> None:
        for wound in play.state.wounds:
            target = play.state[wound.target]
            wound.box_number = target.next_wound_number
            if target.wounds < len(target.track):
                target.wounds += 1
                text = f"{target.does('marks')} Wound box {target.wounds}"
            else:
                text = f"{target.whose} Wound track is full"
            text += f": the Wound number is {wound.box_number}"
            play.say(f"{text}, raised to {wound.number}." if wound.raised else f"{text}.")


class Resist(Decide, id="mythender.resist", rule="mythender/wounds#resisting"):
    """Only a Myth can resist. It spends Lightning to undo a raise, by 2 at most."""

    def ask(self, state: Battle) -> Prompt | None:
        myth, wound = state.myth, state.wounds[0]
        most = min(wound.raised, wounds.MOST_RESISTED - wound.resisted)
        if wound.target != MYTH or not most:
            return None
        choices = []
        for points in range(1, most + 1):
            price = wounds.lightning_to_resist(myth.wound_cost, points)
            label = f"{myth.does('resists')} by {points}"
            detail = f"{price} Lightning · Wound number {wound.number - points}"
            barred = why_unaffordable(myth, price, "Lightning", myth.lightning)
            choices.append(Choice(str(points), label, detail, points, barred))
        return self.prompt(myth.seat, myth.whether("resist the Wound"), choices, decline="No")

    def answer(self, play: Play, value: int | None) -> None:
        if value is None:
            return
        myth, wound = play.state.myth, play.state.wounds[0]
        price = wounds.lightning_to_resist(myth.wound_cost, value)
        myth.gain(lightning=-price)
        wound.resisted += value
        paying = f"{myth.does('pays')} {price} Lightning to resist"
        play.say(f"{paying}, lowering the Wound number to {wound.number}.")
        if wound.faces:
            discard_failed_dice(play, wound)


class RollWounds(Roll, id="mythender.roll-wounds", rule="mythender/wounds#roll"):
    """All of an action's Wounds are rolled together, as the players at a table would."""

    def ask(self, state: Battle) -> Prompt:
        targets = [state[wound.target] for wound in state.wounds]
        pools = [Pool(f"{target.whose} Thunder", target.thunder) for target in targets]
        verb = "Roll the Wound" if len(targets) == 1 else "Roll the Wounds"
        text = f"{verb} for {series(target.name for target in targets)}."
        return self.prompt((target.seat for target in targets), text, pools, verb)

    def odds(self, state: Battle) -> Odds:
        charts, sentences = {}, []
        for wound in state.wounds:
            target = state[wound.target]
            left = wounds.odds_of_thunder_left(target.thunder, wound.number)
            charts[f"{target.whose} Thunder left"] = left
            end = "Ends" if wound.target == MYTH and not would_rise(state) else "fells"
            sentence = f"Wound number {wound.number} {end} {target.name} {how_often(left[0])}"
            if len(state.wounds) == 1:
                sentence += f", and leaves {decimal(left.mean)} of {target.thunder} on average"
            sentences.append(f"{sentence}.")
        return Odds(charts, [Event(" ".join(sentences), self.rule)])

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        for wound, thrown in zip(play.state.wounds, faces, strict=True):
            target, wound.faces = play.state[wound.target], thrown
            shown = numerals(thrown) or "no dice"
            text = f"{target.does('rolls')} {shown} against Wound number {wound.number}."
            pool = f"{target.whose} Thunder, against {wound.number}"
            play.say(text, dice=[wounds.mark_dice(pool, thrown, wound.number)])
            discard_failed_dice(play, wound, again=False)
