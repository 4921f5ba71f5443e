"""The order of a Wound's steps, and what the target can do once the Wound is rolled."""

from itertools import accumulate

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
    paid_choice,
    uses,
)
from mythcore.games.mythender.steps.death import CheckDeaths
from mythcore.games.mythender.steps.slots import with_slot
from mythcore.games.mythender.steps.weapon_use import charge, charge_choices
from mythcore.games.mythender.steps.wound_roll import (
    MarkWounds,
    Resist,
    RollWounds,
    discard_failed_dice,
    grievous_harm_offers,
)
from mythcore.kernel.answers import marked
from mythcore.kernel.prompts import Prompt
from mythcore.words import dice_count, numerals

_BLOODLUST = ("bloodlust", "bloodlust.dangerous", "bloodlust.quick")


def wound_steps(battle: Battle) -> Steps:
    """List the steps of the Wounds that have been paid for, as mythender/wounds#order does."""
    yield from (MarkWounds(), Resist(), RollWounds())
    for wound in battle.wounds:
        yield from grievous_harm_offers(battle, wound, late=True)
    yield from (RespondToWound(wound.target) for wound in battle.wounds)
    yield CheckWoundDeaths()


def _failures(wound: PendingWound) -> list[int]:
    """The dice under the face to keep, highest first."""
    return sorted((f for f in wound.faces if f < wounds.face_to_keep(wound.number)), reverse=True)


def _replace_failures(wound: PendingWound, faces: list[int]) -> None:
    wound.faces = [f for f in wound.faces if f >= wounds.face_to_keep(wound.number)] + faces


class RespondToWound(Happen, id="mythender.react", rule="mythender/wounds#order"):
    who: int

    def run(self, play: Play) -> None:
        who, target = self.who, play.state[self.who]
        companions = [i for i, weapon in enumerate(target.weapons) if "companion" in weapon.types]
        play.then(
            *with_slot(who, Unrepentant(who), "relentlessness.unrepentant"),
            *with_slot(who, OneMoreBreath(who), "one_more_breath"),
            *(ChargeCompanion(who, weapon) for weapon in companions),
            *with_slot(who, Bloodlust(who), *_BLOODLUST),
        )


class Unrepentant(Decide, id="mythender.unrepentant", rule="mythender/gifts#relentlessness"):
    who: int

    def ask(self, state: Battle) -> Prompt | None:
        target, dice = state[self.who], len(_failures(state.wound_on(self.who)))
        offers = uses(target, "reroll wound")
        if not offers or not dice:
            return None
        choices = (
            gift_choice(target, use, f"{target.does('rerolls')} {dice_count(dice)}")
            for use in offers
        )
        return self.prompt(
            target.seat, target.whether("reroll the failed dice"), choices, decline="No"
        )

    def answer(self, play: Play, value: Use | None) -> None:
        if value:
            buy(play, play.state[self.who], value, "the failed dice are rerolled")
            play.then(RerollWound(self.who))


class RerollWound(Roll, id="mythender.reroll-wound", rule="mythender/gifts#relentlessness"):
    who: int

    def ask(self, state: Battle) -> Prompt:
        target = state[self.who]
        pool = Pool(f"{target.whose} Thunder", len(_failures(state.wound_on(self.who))))
        return self.prompt([target.seat], f"Reroll {target.whose} failed dice.", [pool], "Reroll")

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        wound, target = play.state.wound_on(self.who), play.state[self.who]
        _replace_failures(wound, faces[0])
        pool = marked(
            f"{target.whose} Thunder, rerolled", faces[0], wounds.face_to_keep(wound.number)
        )
        play.say(f"{target.does('rerolls')} to get {numerals(faces[0])}.", dice=[pool])
        discard_failed_dice(play, wound)


class OneMoreBreath(Decide, id="mythender.raise-pips", rule="mythender/gifts#one-more-breath"):
    who: int

    def ask(self, state: Battle) -> Prompt | None:
        target, wound = state[self.who], state.wound_on(self.who)
        if not uses(target, "raise pips") or wound.lost == len(wound.faces):
            return None
        # Saving the highest failures first is never worse, so only the number is a choice.
        keep, choices = wounds.face_to_keep(wound.number), []
        for dice, pips in enumerate(accumulate(keep - face for face in _failures(wound)), 1):
            (use,) = uses(target, "raise pips", times=pips)
            label = f"{use.name}: save {dice_count(dice)}"
            choices.append(paid_choice(target, use.might, str(dice), label, (dice, use)))
            if choices[-1].barred:
                break
        text = target.whether("raise dice with One More Breath")
        return self.prompt(target.seat, text, choices, decline="Save none")

    def answer(self, play: Play, value: tuple[int, Use] | None) -> None:
        if value is None:
            return
        (dice, use), wound = value, play.state.wound_on(self.who)
        keep = wounds.face_to_keep(wound.number)
        _replace_failures(wound, [keep] * dice + _failures(wound)[dice:])
        buy(play, play.state[self.who], use, f"{dice_count(dice)} raised to {keep}")
        discard_failed_dice(play, wound)


class ChargeCompanion(Decide, id="mythender.companion", rule="mythender/weapons#companions"):
    who: int
    weapon: int

    def ask(self, state: Battle) -> Prompt | None:
        target, weapon = state[self.who], state[self.who].weapons[self.weapon]
        choices = charge_choices(weapon)
        if not choices or (self.who == MYTH and not target.thunder):
            return None
        text = f"{target.whose} Companion, {weapon.name}, gains a free charge. In which box?"
        return self.prompt(target.seat, text, choices)

    def answer(self, play: Play, value: int) -> None:
        charge(play, play.state[self.who], self.weapon, value)


class Bloodlust(Decide, id="mythender.bloodlust", rule="mythender/gifts#bloodlust"):
    who: int

    def ask(self, state: Battle) -> Prompt | None:
        target, wound = state[self.who], state.wound_on(self.who)
        offers = uses(target, "lightning per die lost")
        is_ended = self.who == MYTH and not target.thunder
        if not offers or not wound.lost or wound.bloodlust_used or is_ended:
            return None
        choices = (
            gift_choice(target, use, f"+{use.amount * wound.lost} Lightning", f"for {target.name}")
            for use in offers
        )
        return self.prompt(target.seat, target.whether("use Bloodlust"), choices, decline="No")

    def answer(self, play: Play, value: Use | None) -> None:
        if value:
            target, wound = play.state[self.who], play.state.wound_on(self.who)
            wound.bloodlust_used = True
            target.gain(lightning=value.amount * wound.lost)
            buy(play, target, value, f"{value.amount * wound.lost} Lightning for the dice lost")


class CheckWoundDeaths(Happen, id="mythender.mourn", rule="mythender/death#the-choice"):
    """Deaths come last. Surviving death opens a Gift slot, so Bloodlust is offered again."""

    def run(self, play: Play) -> None:
        battle = play.state
        targets = [wound.target for wound in battle.wounds]
        dying = [who for who in targets if who != MYTH and not battle[who].thunder]
        bloodlust = [step for who in dying for step in with_slot(who, Bloodlust(who), *_BLOODLUST)]
        play.then(CheckDeaths(), *bloodlust, CloseWounds())


class CloseWounds(Happen, id="mythender.close-wounds", rule="mythender/wounds#order"):
    def run(self, play: Play) -> None:
        play.state.wounds.clear()
