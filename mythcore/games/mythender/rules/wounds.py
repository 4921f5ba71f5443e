"""Wounds: what one costs, how its number is raised, and which Thunder dice it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from mythcore.dice import limits
from mythcore.dice.combinatorics import ways_to_hit
from mythcore.dice.distribution import Distribution, certain
from mythcore.dice.sources import Dice, Pool
from mythcore.errors import MythcoreError
from mythcore.games.mythender.rules.prices import uses
from mythcore.games.mythender.rules.tracks import MYTHENDER
from mythcore.kernel.answers import Event, Odds, Result, Thrown, die
from mythcore.kernel.inputs import Switch, Whole
from mythcore.kernel.question import Question
from mythcore.words import decimal, dice_count, how_often, numerals

#: What the Wound cost is multiplied by, to raise the Wound number by 0, 1 or 2.
DOUBLING_MULTIPLIERS = (1, 2, 4)
MOST_RESISTED = 2
MIGHT_FOR_EXTRA_TARGET = 1


def lightning_to_wound(wound_cost: int, *, has_acted: bool = True, double_down: int = 0) -> int:
    """Work out all the Lightning that the attacker pays for a Wound.

    >>> lightning_to_wound(4, double_down=1)
    8

    Against someone yet to act, it is the tripled cost that doubles:

    >>> lightning_to_wound(4, has_acted=False, double_down=2)
    48
    """
    return wound_cost * (1 if has_acted else 3) * DOUBLING_MULTIPLIERS[double_down]


def lightning_to_resist(wound_cost: int, resist: int) -> int:
    return wound_cost * resist


def face_to_keep(wound_number: int) -> int:
    return min(wound_number, 6)


def sixes_lost(wound_number: int) -> int:
    return min(max(wound_number - 6, 0), 2)


def thunder_after_wound(passing: int, wound_number: int) -> int:
    """Count the Thunder dice left. `passing` is how many dice showed the face to keep, or more.

    >>> thunder_after_wound(3, wound_number=6)
    3

    Past 6, each extra point costs a six as well, but two at most:

    >>> thunder_after_wound(3, wound_number=9)
    1
    """
    return max(passing - sixes_lost(wound_number), 0)


def dice_passing(faces: Sequence[int], wound_number: int) -> int:
    return sum(face >= face_to_keep(wound_number) for face in faces)


def odds_of_thunder_left(thunder: int, wound_number: int, passed: int = 0) -> Distribution:
    """In a reroll, `passed` counts the dice that passed the first roll and are not rolled again."""
    limits.check_odds(thunder)
    failing = face_to_keep(wound_number) - 1
    return Distribution(
        (thunder_after_wound(passing, wound_number), ways)
        for passing, ways in enumerate(ways_to_hit(thunder, 6 - failing, failing), passed)
    )


def mark_dice(name: str, faces: Sequence[int], wound_number: int) -> Thrown:
    passing = [i for i, face in enumerate(faces) if face >= face_to_keep(wound_number)]
    kept = set(passing[: thunder_after_wound(len(passing), wound_number)])
    return Thrown(name, tuple(die(f, "kept" if i in kept else "lost") for i, f in enumerate(faces)))


@dataclass(frozen=True)
class Wound(Question):
    id = "mythender.wound"

    thunder: Annotated[int, Whole("Thunder", 1, limits.DICE_IN_A_ROLL)]
    wound_number: Annotated[int, Whole("Wound number", 1, 99)]
    wound_cost: Annotated[int, Whole("Wound cost", 1, 999)] = MYTHENDER.wound_cost
    has_acted: Annotated[bool, Switch("Has acted in this battle")] = True
    double_down: Annotated[int, Whole("Doubling down", 0, 2)] = 0
    grievous_harm: Annotated[int, Whole("Grievous Harm", 0, 2)] = 0
    resist: Annotated[int, Whole("Resisting", 0, MOST_RESISTED)] = 0

    def check(self) -> None:
        raised = self.double_down + self.grievous_harm
        if self.resist > raised:
            how_far = f"was raised by only {raised}" if raised else "was not raised"
            raise MythcoreError(
                f"A Myth cannot resist by {self.resist} when the Wound number {how_far}. "
                "Resist less, or raise it by doubling down or Grievous Harm.",
                field="resist",
                rule="mythender/wounds#resisting",
            )

    @property
    def number(self) -> int:
        return self.wound_number + self.double_down + self.grievous_harm - self.resist

    @property
    def cost(self) -> int:
        return lightning_to_wound(
            self.wound_cost, has_acted=self.has_acted, double_down=self.double_down
        )

    def play(self, dice: Dice) -> Result:
        (faces,) = dice.throw(Pool("Thunder", self.thunder))
        left = thunder_after_wound(dice_passing(faces, self.number), self.number)
        return Result(
            {"thunder": left, "number": self.number, "cost": self.cost},
            (*self._raising_events(), *self._rolling_events(faces, left)),
            pools=(mark_dice("Thunder", faces, self.number),),
        )

    def odds(self) -> Odds:
        left = odds_of_thunder_left(self.thunder, self.number)
        failing = face_to_keep(self.number) - 1
        events = [
            *self._raising_events(),
            Event(
                f"Each die shows {face_to_keep(self.number)} or more "
                f"{how_often(Fraction(6 - failing, 6))}.",
                "mythender/wounds#roll",
            ),
            *self._above_six_events(),
        ]
        summary = (
            f"This Wound kills {how_often(left[0])}, "
            f"and leaves {decimal(left.mean)} of {dice_count(self.thunder)} on average."
        )
        events.append(Event(summary, "mythender/wounds#death"))
        outcomes = {"thunder": left, "number": certain(self.number), "cost": certain(self.cost)}
        return Odds(outcomes, events)

    def _raising_events(self) -> Iterator[Event]:
        base = lightning_to_wound(self.wound_cost, has_acted=self.has_acted)
        if self.has_acted:
            yield Event(f"The Wound costs {base} Lightning.", "mythender/wounds#cost")
        else:
            yield Event(
                f"The target has not acted, so Wound cost {self.wound_cost} triples to {base}.",
                "mythender/wounds#cost",
            )
        yield Event(f"The box gives Wound number {self.wound_number}.", "mythender/wounds#track")
        if self.double_down:
            yield Event(
                f"Doubling down adds {self.double_down}, for {self.cost} Lightning in all.",
                "mythender/wounds#doubling-down",
            )
        if self.grievous_harm:
            levels = uses(("grievous_harm", "grievous_harm.vicious"), "raise wound")
            might = levels[self.grievous_harm - 1].might
            yield Event(
                f"Grievous Harm adds {self.grievous_harm}, usually for {might} Might.",
                "mythender/wounds#grievous-harm",
            )
        if self.resist:
            price = lightning_to_resist(self.wound_cost, self.resist)
            yield Event(
                f"The Myth pays {price} Lightning to lower the Wound number by {self.resist}.",
                "mythender/wounds#resisting",
            )

    def _above_six_events(self) -> Iterator[Event]:
        if sixes := sixes_lost(self.number):
            taken = "a six" if sixes == 1 else "up to two sixes"
            text = f"Wound number {self.number} also takes {taken}."
            yield Event(text, "mythender/wounds#above-six")

    def _rolling_events(self, faces: Sequence[int], left: int) -> Iterator[Event]:
        passing = dice_passing(faces, self.number)
        yield Event(
            f"Thunder shows {numerals(faces)} against Wound number {self.number}: "
            f"{dice_count(passing)} at {face_to_keep(self.number)} or more.",
            "mythender/wounds#roll",
        )
        if passing:
            yield from self._above_six_events()
        if left:
            text = f"{dice_count(left, 'Thunder')} kept, {self.thunder - left or 'none'} lost."
            yield Event(text, "mythender/wounds#roll")
        else:
            text = "No Thunder is left: a Myth is Ended, and a Mythender chooses to die or survive."
            yield Event(text, "mythender/wounds#death")
