"""Time exact odds beside icepool, with every cache cleared: `python -m benchmarks.odds`."""

import gc
import sys
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from statistics import median
from time import perf_counter, process_time
from typing import Any, NamedTuple

import icepool
import icepool.math

import mythcore
from benchmarks.markdown import at_least, heading, row

TARGET = 10
SECONDS_A_CASE = 1
FEWEST_RUNS = 7
# Ours list an exploding pool's hits until the rest are this rare. icepool must stop exploding
# somewhere, and this is the least depth at which it comes as close on 60 dice.
TAIL = Fraction(1, 10**12)
DEPTH = 17
# Processor time is steadier on a busy machine, but Windows counts it too coarsely.
clock = perf_counter if sys.platform == "win32" else process_time

#: An icepool die for each outcome.
Dice = Mapping[str, Any]


def wound(thunder: int) -> Dice:
    return {"thunder": thunder @ (icepool.d(6) >= 4)}


def stunt(dice: int, threshold: int) -> Dice:
    hits = dice @ icepool.Die([0, 0, 0, 1, 1, 1 + icepool.Again], again_depth=DEPTH, again_end=0)
    return {"hits": hits, "excess": (hits - threshold).clip(0), "success": hits >= threshold}


def contest() -> Dice:
    roll = 3 @ icepool.d(6)
    return {"success": roll + 7 > roll + 5}


def strike() -> Dice:
    d6 = icepool.d(6)
    hits = 18 @ ((d6 == 6) & (d6 >= 4))
    return {"hits": hits, "slain": hits >= 2}


def notation_cases() -> dict[str, Callable[[], Any]]:
    """One ordinary roll of each kind, and some large pools."""
    d = icepool.d
    return {
        "4d6kh3": lambda: d(6).highest(4, 3),
        "1d20+5 adv": lambda: d(20).highest(2) + 5,
        "{1d8,1d6}kh1": lambda: icepool.highest(d(8), d(6)),
        "4dF+2": lambda: 4 @ icepool.Die([-1, 0, 1]) + 2,
        "10d10>=6f1": lambda: 10 @ d(10).map(lambda face: (face >= 6) - (face == 1)),
        "(2d6+6)*5": lambda: (2 @ d(6) + 6) * 5,
        "floor(8d6/2)": lambda: (8 @ d(6)) // 2,
        "2d6+1>=7": lambda: 2 @ d(6) + 1 >= 7,
        "8d6mi2": lambda: 8 @ d(6).clip(2),
        "4d6ro1kh3": lambda: d(6).reroll([1], depth=1).highest(4, 3),
        "3d10x>=9": lambda: 3 @ d(10).explode([9, 10], depth=DEPTH + 3),
        "max(d8!,d6!)": lambda: icepool.highest(*(d(n).explode(depth=DEPTH) for n in (8, 6))),
        "5d10!kh3": lambda: d(10).explode(depth=DEPTH - 3).highest(5, 3),
        "40dF": lambda: 40 @ icepool.Die([-1, 0, 1]),
        "40d10>=6f1": lambda: 40 @ d(10).map(lambda face: (face >= 6) - (face == 1)),
        "floor(20d6/2)": lambda: (20 @ d(6)) // 2,
        "20d6+5>=80": lambda: 20 @ d(6) + 5 >= 80,
        "30d20ro1": lambda: 30 @ d(20).reroll([1], depth=1),
        "20d10dl5dh5": lambda: d(10).middle(20, 10),
    }


def as_total(die: Callable[[], Any]) -> Dice:
    return {"total": die()}


def move() -> Dice:
    total = 2 @ icepool.d(6) + 1
    return {"total": total, "band": total.map(lambda value: (value >= 7) + (value >= 10))}


class Case(NamedTuple):
    name: str
    ours: Callable[[], mythcore.Odds]
    theirs: Callable[[], Dice]


CASES = (
    *(
        Case(
            f"Wound on {dice} dice",
            partial(mythcore.odds, "mythender.wound", thunder=dice, wound_number=4),
            partial(wound, dice),
        )
        for dice in (30, 300)
    ),
    *(
        Case(
            f"Stunt on {dice} dice",
            partial(mythcore.odds, "mythwatch.stunt", dice=dice, threshold=dice // 2),
            partial(stunt, dice, dice // 2),
        )
        for dice in (12, 60)
    ),
    Case(
        "3d6 contest",
        partial(mythcore.odds, "dimensions.contest", attacker=7, defender=5),
        contest,
    ),
    Case(
        "18-dice Mytho strike",
        partial(mythcore.odds, "titan.strike", striker="Serpent", target="Hawk"),
        strike,
    ),
    *(
        Case(f"`{text}`", partial(mythcore.odds, "dice", notation=text), partial(as_total, die))
        for text, die in notation_cases().items()
    ),
    Case(
        "`2d6+1` in three bands",
        partial(mythcore.odds, "dice", notation="2d6+1", bands={"A": "6-", "B": "7-9", "C": "10+"}),
        move,
    ),
)


def check(case: Case) -> None:
    odds = case.ours()
    for outcome, die in case.theirs().items():
        ours, leeway = odds[outcome], TAIL * any(each.open_ended for each in odds.values())
        # Beyond an endless distribution's list, both chances are within the leeway of 0.
        for value in ours if ours.open_ended else {*ours, *map(int, die)}:
            if abs(ours.at_least(value) - die.probability(">=", value)) > leeway:
                sys.exit(f"{case.name}: icepool disagrees on {outcome} of {value} or more.")


def cache_clearers() -> list[Callable[[], None]]:
    """For every cached function in the process, and icepool's binomials and evaluations."""
    kind = type(icepool.d)
    cached = [each.cache_clear for each in gc.get_objects() if isinstance(each, kind)]
    evaluators = [each for each in gc.get_objects() if isinstance(each, icepool.MultisetEvaluator)]
    evaluated = [vars(each)["_cache"].clear for each in evaluators if "_cache" in vars(each)]
    return [*cached, *evaluated, icepool.math.comb_row_cache.clear]


def seconds(case: Case) -> tuple[float, float]:
    """The median times of ours and of icepool, which take turns."""
    clearers, until = cache_clearers(), perf_counter() + SECONDS_A_CASE
    ours: list[float] = []
    theirs: list[float] = []
    while len(ours) < FEWEST_RUNS or perf_counter() < until:
        for work, times in ((case.ours, ours), (case.theirs, theirs)):
            for _ in range(FEWEST_RUNS):
                for clear in clearers:
                    clear()
                start = clock()
                work()
                times.append(clock() - start)
    return median(ours), median(theirs)


def main() -> None:
    heading("Exact odds, uncached", "Mythcore", "icepool", "Times as fast", "Target")
    for case in CASES:
        check(case)
        ours, theirs = seconds(case)
        times, ratio = (f"{ours * 1e6:,.0f} µs", f"{theirs * 1e6:,.0f} µs"), theirs / ours
        row(case.name, *times, f"{ratio:.1f}", at_least(ratio, TARGET))


if __name__ == "__main__":
    main()
