"""Stunts: a pool of exploding dice against the Guide's Threshold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Annotated

from mythcore.dice import limits
from mythcore.dice.distribution import EndlessDistribution, yes_or_no
from mythcore.dice.exploding import exploding_hits
from mythcore.dice.sources import Dice, Pool, throw_exploding
from mythcore.kernel.answers import Die, Event, Odds, Result, Thrown
from mythcore.kernel.inputs import Whole
from mythcore.kernel.question import Question
from mythcore.words import count, decimal, dice_count, how_often, numerals

HITS_ON = 4
EXPLODES_ON = 6
EXCEPTIONAL_EXCESS = 3


def count_hits(faces: list[int]) -> int:
    return sum(face >= HITS_ON for face in faces)


def excess_hits(hits: int, threshold: int) -> int:
    return max(hits - threshold, 0)


@lru_cache(maxsize=64)
def hits_from(pool: int) -> EndlessDistribution:
    """The exact chance of each number of hits.

    >>> hits_from(1).at_least(2)
    Fraction(1, 12)
    """
    return exploding_hits(pool, EXPLODES_ON, HITS_ON)


def forecast(pool: int, threshold: int, hits_so_far: int = 0) -> Event:
    hits, wanted = hits_from(pool), threshold - hits_so_far
    return Event(
        f"The Stunt succeeds {how_often(hits.at_least(wanted))}, and is exceptional "
        f"{how_often(hits.at_least(wanted + EXCEPTIONAL_EXCESS))}.",
        "mythwatch/stunts#threshold",
    )


def first_throw(faces: list[int]) -> Event:
    return Event(f"The pool shows {_scored(faces)}.", "mythwatch/stunts#hits")


def explosion(faces: list[int]) -> Event:
    sixes = "A six explodes" if len(faces) == 1 else f"{len(faces)} sixes explode"
    return Event(f"{sixes} into {_scored(faces)}.", "mythwatch/stunts#exploding")


def verdict(hits: int, threshold: int) -> Event:
    text = f"{count(hits, 'hit')} against Threshold {threshold}: the Stunt"
    excess = excess_hits(hits, threshold)
    if hits < threshold:
        return Event(f"{text} fails.", "mythwatch/stunts#threshold")
    if not excess:
        return Event(f"{text} succeeds.", "mythwatch/stunts#threshold")
    how = " exceptionally well" if excess >= EXCEPTIONAL_EXCESS else ""
    text = f"{text} succeeds{how}, with {count(excess, 'excess hit')}."
    return Event(text, "mythwatch/stunts#excess-hits")


def laid_out(name: str, faces: list[int]) -> Thrown:
    return Thrown(name, tuple(map(_die, faces)))


@cache
def _die(face: int) -> Die:
    return Die(face, "hit" if face >= HITS_ON else "miss", exploded=face == EXPLODES_ON)


def _scored(faces: list[int]) -> str:
    return f"{numerals(faces)}: {count(count_hits(faces), 'hit')}"


@dataclass(frozen=True)
class Stunt(Question):
    id = "mythwatch.stunt"

    dice: Annotated[int, Whole("Dice", 1, limits.DICE_IN_A_ROLL)]
    threshold: Annotated[int, Whole("Threshold", 1, 999)]
    fate_dice: Annotated[int, Whole("Fate dice", 0, 99)] = 0

    def play(self, dice: Dice) -> Result:
        pools = Pool("Characteristic", self.dice), Pool("Fate", self.fate_dice)
        own, fate = throw_exploding(dice, *pools, exploding=[True, True])
        runs = own + fate
        first, *explosions = (
            [run[throw] for run in runs if len(run) > throw] for throw in range(max(map(len, runs)))
        )
        hits = sum(map(count_hits, runs))
        excess = excess_hits(hits, self.threshold)

        events = (
            *self._pool_events(),
            first_throw(first),
            *map(explosion, explosions),
            verdict(hits, self.threshold),
        )
        thrown = (
            laid_out("Characteristic", first[: self.dice]),
            laid_out("Fate", first[self.dice :]),
            laid_out("Exploding 6s", [face for throw in explosions for face in throw]),
        )
        outcomes = {"hits": hits, "excess": excess, "success": int(hits >= self.threshold)}
        return Result(outcomes, events, pools=thrown)

    def odds(self) -> Odds:
        pool = self.dice + self.fate_dice
        hits = hits_from(pool)
        excess = hits.excess_over(self.threshold)
        success = hits.at_least(self.threshold)

        events = [
            *self._pool_events(),
            Event(
                f"With 6s exploding, the average number of hits from {dice_count(pool)} "
                f"is {decimal(hits.mean)}.",
                "mythwatch/stunts#exploding",
            ),
            forecast(pool, self.threshold),
        ]
        return Odds({"hits": hits, "excess": excess, "success": yes_or_no(success)}, events)

    def _pool_events(self) -> Iterator[Event]:
        if self.fate_dice:
            yield Event(
                f"Spending {dice_count(self.fate_dice, 'fate')} "
                f"makes a pool of {self.dice + self.fate_dice}.",
                "mythwatch/stunts#fate-dice",
            )
