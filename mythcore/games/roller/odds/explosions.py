"""What endless explosions add to a total, apart from the face on which each die stops."""

from collections.abc import Sequence
from math import ceil, exp, expm1, log, log2
from typing import NamedTuple

from mythcore.dice import combinatorics
from mythcore.dice.distribution import TAIL_ODDS
from mythcore.games.roller.notation.terms import Stretch, Term
from mythcore.games.roller.odds import counting
from mythcore.games.roller.odds.counting import Ways, as_list, from_list
from mythcore.games.roller.odds.plans import Plan, division, multiplication


class Explosions(NamedTuple):
    dice: int
    #: The faces that explode. Those that score nothing change no total, and are left out.
    stretches: list[Stretch]
    #: The weight of the faces on which a die stops.
    stopping: int

    @classmethod
    def of(cls, term: Term, dice: int) -> "Explosions":
        scoring = [each for each in term.stretches if each.explodes and each.scores[-1] > 0]
        return cls(dice, scoring, term.weight(exploding=False))

    @property
    def sides(self) -> int:
        return self.stopping + sum([len(each.scores) * each.weight for each in self.stretches])

    def growth(self, rate: float) -> float:
        """Add up `weight * exp(rate * score)` over the faces that explode."""
        return sum(
            weight * exp(rate * scores[0]) * expm1(rate * len(scores)) / expm1(rate)
            for scores, weight, _ in self.stretches
        )

    def steepest_rate(self) -> float:
        """A rate below which `growth` is sure to be less than `sides`."""
        sides, best = self.sides, max(each.scores[-1] for each in self.stretches)
        return log(sides / (sides - self.stopping)) / best


def weights_of(stretches: Sequence[Stretch]) -> Ways:
    ways: Ways = {}
    for scores, weight, _ in stretches:
        for score in scores:
            ways[score] = ways.get(score, 0) + weight
    return ways


def reach(all_explosions: Sequence[Explosions], rarer_by: int = 1) -> int:
    """Find an amount that explosions add less often than once in `TAIL_ODDS` rolls.

    This is Chernoff's bound, which holds for any rate below the steepest. Trying a few rates and
    taking the lowest bound is close enough.
    """
    steepest = min(each.steepest_rate() for each in all_explosions)
    bounds = []
    for share in (0.2, 0.4, 0.6, 0.8, 0.9):
        rate = share * steepest
        log_moment = sum(
            each.dice * log(each.stopping / (each.sides - each.growth(rate)))
            for each in all_explosions
        )
        bounds.append((log_moment + log(TAIL_ODDS * rarer_by)) / rate)
    return ceil(min(bounds))


def exploded(stopped: Plan, all_explosions: Sequence[Explosions], cap: int) -> Plan:
    """Add explosions to a plan that has each die's last face. Totals above `cap` count as `cap`."""
    length = max(cap - stopped.lowest, 1)
    effort, bits = stopped.effort, stopped.bits
    for each in all_explosions:
        # Each explosion within `length` totals makes the weights grow as one more die would.
        least = min(stretch.scores[0] for stretch in each.stretches)
        scale_bits = (each.dice + length // max(least, 1)) * log2(each.sides)
        effort += length * multiplication(bits, scale_bits)
        bits += scale_bits
        faces = sum(len(stretch.scores) for stretch in each.stretches)
        is_simple = faces == each.stretches[0].weight == 1
        effort += length * each.dice * division(bits) * (1 if is_simple else 3 + faces)

    def count() -> Ways:
        ways = stopped.ways()
        total, weights = sum(ways.values()), as_list(ways, stopped.lowest, length)
        for each in all_explosions:
            weights, scale = _add(weights, each, length)
            total = total * scale // each.stopping**each.dice
        return from_list([*weights, total - sum(weights)], stopped.lowest)

    return Plan(stopped.lowest, stopped.lowest + length, length + 1, bits, effort, count)


def _add(weights: list[int], explosions: Explosions, length: int) -> tuple[list[int], int]:
    exploding = weights_of(explosions.stretches)
    dice, sides = explosions.dice, explosions.sides - exploding.pop(0, 0)
    if list(exploding.values()) == [1]:
        return combinatorics.add_explosions(weights, dice, sides, min(exploding), length)
    return counting.with_explosions(weights, dice, sides, exploding, length)
