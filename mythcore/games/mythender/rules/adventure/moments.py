"""The rules of a Mythender's Moment, and the questions of Terrorizing and Seeking Sympathy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from mythcore.dice.distribution import Distribution, certain, yes_or_no
from mythcore.dice.sources import Dice, Pool
from mythcore.errors import MythcoreError
from mythcore.games.mythender.rules.corruption import BOXES, FATE_BOXES, apotheosis_number, form
from mythcore.kernel.answers import Event, Odds, Result, Thrown, marked
from mythcore.kernel.inputs import Whole
from mythcore.kernel.question import Question
from mythcore.words import count, dice_count, how_often, series

CORRUPTION_GAINED = 2
CORRUPTION_HEALED = 2
#: Terrorizing advances Fate twice if the Mythic die shows this face or more.
FATE_LEAPS_ON = 4
#: The lowest face that wins Sympathy, or resists Corruption in a feat.
MORTAL_ON = 5
MOST_SYMPATHY_DICE = 3
MIGHT_FOR_A_BLIGHT_EFFECT = 2
CHARGES_BOLSTERED = 2
MIGHT_FROM_A_SECOND_FEAT = 2


class Toll(NamedTuple):
    """A Mythender's Corruption and Fate after Terrorizing or a feat, and the Might gained."""

    corruption: int
    fate: int
    might: int


def _advanced(corruption: int, fate: int, boxes: int) -> tuple[int, int]:
    return min(corruption + CORRUPTION_GAINED, BOXES), min(fate + boxes, FATE_BOXES)


def terrorized(corruption: int, fate: int, mythic_die: int) -> Toll:
    """Terrorizing gives 1 Might for each checked Fate box, including the boxes that it checks.

    >>> terrorized(corruption=1, fate=2, mythic_die=5)
    Toll(corruption=3, fate=4, might=4)
    """
    corruption, fate = _advanced(corruption, fate, 2 if mythic_die >= FATE_LEAPS_ON else 1)
    return Toll(corruption, fate, might=fate)


def failed_to_resist(corruption: int, fate: int) -> Toll:
    return Toll(*_advanced(corruption, fate, 1), might=1)


def might_from_a_feat(might: int, earlier_feats: int) -> int:
    """Within one Mythenders' time, a second feat gives little, and later ones nothing.

    >>> [might_from_a_feat(5, earlier) for earlier in range(3)]
    [5, 2, 0]
    """
    if earlier_feats == 0:
        return might
    return min(might, MIGHT_FROM_A_SECOND_FEAT) if earlier_feats == 1 else 0


def healed(corruption: int, permanent: int) -> int:
    return max(corruption - CORRUPTION_HEALED, permanent)


def stays_mortal(faces: Sequence[int]) -> bool:
    return any(face >= MORTAL_ON for face in faces)


def chance_to_stay_mortal(dice: int) -> Fraction:
    return 1 - Fraction(MORTAL_ON - 1, 6) ** dice


def mark_dice(name: str, faces: Sequence[int]) -> Thrown:
    return marked(name, faces, MORTAL_ON)


def describe_corruption(before: int, after: int) -> str:
    if before == after:
        return f"Corruption stays at {after}."
    change = f", which means {form(after).name} Form" if form(before) != form(after) else ""
    return f"Corruption goes from {before} to {after}{change}."


def describe_fate(before: int, after: int) -> str:
    if before == after:
        return f"Fate stays at {after}."
    slots = f"{'opening' if after > before else 'closing'} {count(abs(after - before), 'slot')}"
    number = apotheosis_number(after)
    risk = f" The Apotheosis number is now {number}." if number else ""
    return f"Fate goes from {before} to {after}, {slots} for Gifts.{risk}"


def describe_fate_odds(fates: Distribution) -> str:
    text = f"Fate becomes {series(fates, 'or')}"
    return f"{text} with even chances" if len(fates) > 1 else text


@dataclass(frozen=True)
class Terrorize(Question):
    id = "mythender.terrorize"

    corruption: Annotated[int, Whole("Corruption", 0, BOXES)]
    fate: Annotated[int, Whole("Fate", 1, FATE_BOXES)]

    def play(self, dice: Dice) -> Result:
        ((face,),) = dice.throw(Pool("Mythic", 1))
        toll = terrorized(self.corruption, self.fate, face)
        verdict = f"Corruption {toll.corruption}, Fate {toll.fate}, and {toll.might} Might gained."
        events = self._events(
            describe_corruption(self.corruption, toll.corruption),
            f"Mythic {face}: {describe_fate(self.fate, toll.fate)}",
            verdict,
        )
        return Result(toll._asdict(), tuple(events), pools=(marked("Mythic", [face]),))

    def odds(self) -> Odds:
        tolls = [terrorized(self.corruption, self.fate, face) for face in range(1, 7)]
        odds = {
            name: Distribution((getattr(toll, name), 1) for toll in tolls) for name in Toll._fields
        }
        events = self._events(
            describe_corruption(self.corruption, tolls[0].corruption),
            f"{describe_fate_odds(odds['fate'])}, and you gain 1 Might for each Fate box.",
        )
        return Odds(odds, events)

    @staticmethod
    def _events(*texts: str) -> Iterator[Event]:
        return (Event(text, "mythender/moments#terrorizing") for text in texts)


@dataclass(frozen=True)
class Sympathy(Question):
    id = "mythender.sympathy"

    dice: Annotated[int, Whole("Dice", 0, MOST_SYMPATHY_DICE)]
    corruption: Annotated[int, Whole("Corruption", 0, BOXES)]
    permanent_corruption: Annotated[int, Whole("Permanent Corruption", 0, BOXES)] = 0

    def check(self) -> None:
        if self.permanent_corruption > self.corruption:
            raise MythcoreError(
                f"Permanent boxes are always checked, so with Corruption {self.corruption} "
                f"no more than {self.corruption} can be permanent.",
                field="permanent_corruption",
                rule="mythender/corruption#permanent-boxes",
            )

    @property
    def _after(self) -> int:
        return healed(self.corruption, self.permanent_corruption)

    def play(self, dice: Dice) -> Result:
        (faces,) = dice.throw(Pool("Sympathy", self.dice))
        success = stays_mortal(faces)
        verdict = "The mortal sympathizes" if success else "The mortal is ruined"
        events = (
            Event(
                f"{'A' if success else 'No'} die shows {MORTAL_ON} or more.",
                "mythender/moments#sympathy",
            ),
            Event(
                f"{verdict}. {describe_corruption(self.corruption, self._after)}",
                "mythender/moments#healing",
            ),
        )
        outcomes = {"success": int(success), "corruption": self._after}
        return Result(outcomes, events, pools=(mark_dice("Sympathy", faces),))

    def odds(self) -> Odds:
        chance = chance_to_stay_mortal(self.dice)
        events = (
            Event(describe_corruption(self.corruption, self._after), "mythender/moments#healing"),
            Event(
                f"With {dice_count(self.dice)}, the mortal sympathizes {how_often(chance)}.",
                "mythender/moments#sympathy",
            ),
        )
        return Odds({"success": yes_or_no(chance), "corruption": certain(self._after)}, events)
