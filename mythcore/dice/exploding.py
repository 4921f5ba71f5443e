"""The hits of dice that explode on their top face, for a game that needs no notation."""

from fractions import Fraction
from functools import partial
from math import ceil, log, log2

from mythcore.dice import combinatorics, limits
from mythcore.dice.distribution import TAIL_ODDS, EndlessDistribution


def exploding_hits(dice: int, sides: int, hits_on: int) -> EndlessDistribution:
    """The exact chance of each number of hits, where every explosion can score another.

    >>> exploding_hits(1, sides=6, hits_on=4).at_least(2)
    Fraction(1, 12)
    """
    limits.check_odds(dice, exploding=True)
    last_faces = combinatorics.ways_to_hit(dice, sides - hits_on, hits_on - 1)
    mean = Fraction(dice * (sides - hits_on + 1), sides - 1)
    # This is enough for the list to end in one go. A shorter guess would only cost a second try.
    length = dice + ceil((dice + log(TAIL_ODDS)) / log(sides)) + 4
    return EndlessDistribution(0, mean, partial(_expand, last_faces, dice, sides), length)


def _expand(last_faces: list[int], dice: int, sides: int, length: int) -> tuple[list[int], int]:
    limits.check_far_tail(length)
    limits.check_far_tail(length * dice * (70 + (dice + length) * log2(sides) / 5))
    return combinatorics.add_explosions(last_faces, dice, sides, 1, length)
