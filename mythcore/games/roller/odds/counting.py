"""Count the ways that dice can fall, where their faces are not all equally likely."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import comb
from operator import mul

#: The weight of each value. Its chance is its share of all the weights.
Ways = dict[int, int]


def from_list(weights: Sequence[int], lowest: int) -> Ways:
    return {value: weight for value, weight in enumerate(weights, lowest) if weight}


def as_list(ways: Ways, lowest: int, length: int) -> list[int]:
    return [ways.get(value, 0) for value in range(lowest, lowest + length)]


def mapped(ways: Ways, change: Callable[[int], int]) -> Ways:
    changed: Ways = defaultdict(int)
    for value, weight in ways.items():
        changed[change(value)] += weight
    return changed


def paired(first: Ways, second: Ways, apply: Callable[[int, int], int]) -> Ways:
    ways: Ways = defaultdict(int)
    for other, those in second.items():
        for value, these in first.items():
            ways[apply(value, other)] += these * those
    return ways


def summed(die: Ways, dice: int) -> Ways:
    """The ways to make each sum of some like dice, in one pass however many there are.

    This is J. C. P. Miller's recurrence for the power of a polynomial.

    >>> summed({0: 5, 1: 1}, dice=2)
    {0: 25, 1: 10, 2: 1}
    """
    if dice == 1:
        return die
    lowest = min(die)
    first, spread = die[lowest], max(die) - lowest
    others = [(value - lowest, weight) for value, weight in die.items() if value != lowest]
    # The zeros stand for the sums below the lowest.
    ways = [0] * spread + [first**dice]
    for k in range(1, dice * spread + 1):
        total = 0
        for step, weight in others:
            total += (step * (dice + 1) - k) * weight * ways[-step]
        ways.append(total // (k * first))
    return from_list(ways[spread:], lowest * dice)


def kept_dice(
    ranked: Sequence[tuple[int, int]], dice: int, skipped: int, kept: int, cap: int
) -> Ways:
    """The ways to make each sum from `kept` dice, after the `skipped` that rank first.

    `ranked` gives the score and the weight of each face, from the first in rank to the last.
    Sums above `cap` count as `cap`.

    >>> kept_dice([(3, 1), (2, 1), (1, 1)], dice=2, skipped=0, kept=1, cap=3)
    {1: 1, 2: 3, 3: 5}
    """
    lowest, later = min(ranked)[0], sum([weight for _, weight in ranked])
    total, length = later**dice, max(cap - kept * lowest, 0)
    # A whole list of ways is packed into one integer, so that a shift adds a score to every sum.
    width = total.bit_length() // 8 + 1
    room = length * width * 8

    def moved(ways: int, times: int, shift: int) -> int:
        """Multiply and shift only the sums that stay below the cap."""
        if shift >= room:
            return 0
        if ways.bit_length() > room - shift:
            ways &= (1 << room - shift) - 1
        return ways * times << shift

    needed = skipped + kept
    # Item n has the ways in which exactly n dice show the faces that have been dealt with.
    placed, finished = [1] + [0] * (needed - 1), 0
    for score, weight in ranked:
        later -= weight
        shift = (score - lowest) * width * 8
        for before in reversed(range(needed)):
            if not (ways := placed[before]):
                continue
            left, first_kept = dice - before, max(before, skipped)
            enough = (weight + later) ** left - later**left
            for showing in range(1, needed - before if later else 0):
                these = comb(left, showing) * weight**showing
                enough -= these * later ** (left - showing)
                counted = max(before + showing - first_kept, 0)
                placed[before + showing] += moved(ways, these, shift * counted)
            finished += moved(ways, enough, shift * (needed - first_kept))
    packed = finished.to_bytes(length * width, "little")
    below = [int.from_bytes(packed[i : i + width], "little") for i in range(0, len(packed), width)]
    return from_list([*below, total - sum(below)], kept * lowest)


def kept_totals(members: Sequence[Ways], kept: int, *, highest: bool) -> Ways:
    """The ways to make each sum from the highest or lowest `kept` of some unlike totals."""
    if kept == 1:
        return _extreme(members, highest=highest)
    # Remember whichever are fewer: the totals that are kept so far, or those that are dropped.
    holds_kept = 2 * kept <= len(members)
    room = kept if holds_kept else len(members) - kept
    states: dict[tuple[int, tuple[int, ...]], int] = {(0, ()): 1}
    for member in members:
        earlier, states = states, defaultdict(int)
        for (passed, held), these in earlier.items():
            for value, those in member.items():
                ranked = sorted((*held, value), reverse=highest == holds_kept)
                pushed_out = 0 if holds_kept else sum(ranked[room:])
                states[passed + pushed_out, tuple(ranked[:room])] += these * those
    ways: Ways = defaultdict(int)
    for (passed, held), weight in states.items():
        ways[sum(held) if holds_kept else passed] += weight
    return ways


def _extreme(members: Sequence[Ways], *, highest: bool) -> Ways:
    """The highest total is at most some value exactly when every total is."""
    ways, within, earlier = {}, [0] * len(members), 0
    for value in sorted(set().union(*members), reverse=not highest):
        all_within = 1
        for place, member in enumerate(members):
            within[place] += member.get(value, 0)
            all_within *= within[place]
        if all_within > earlier:
            ways[value], earlier = all_within - earlier, all_within
    return ways


def with_explosions(
    ways: Sequence[int], dice: int, sides: int, exploding: Ways, length: int
) -> tuple[list[int], int]:
    """Do as `combinatorics.add_explosions` does, for dice that explode on several faces."""
    scale = sides ** (dice + (length - 1) // min(exploding))
    worths, times = [-worth for worth in exploding], list(exploding.values())
    weights = [weight * scale for weight in ways[:length]] + [0] * (length - len(ways))
    for _ in range(dice):
        # The zeros stand for the totals below the lowest.
        divided = [0] * max(exploding)
        earlier = divided.__getitem__
        for weight in weights:
            divided.append(sum(map(mul, times, map(earlier, worths)), weight) // sides)
        weights = divided[-length:]
    return weights, scale
