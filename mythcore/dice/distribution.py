"""Exact distributions of whole numbers, held as integer weights."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import ceil, inf
from operator import mul

from mythcore.words import percent

# An endless distribution lists values until all the higher ones together have a chance below 1 in
# this number.
TAIL_ODDS = 10**12

# A function of n that gives the weights of an endless distribution's first n values, and the total
# weight of all its values.
Expansion = Callable[[int], tuple[Sequence[int], int]]


class Distribution(Mapping[int, Fraction]):
    """A mapping from each possible value, in order, to its exact chance. Any other has chance 0.

    Attributes:
        open_ended (bool): Whether the last key stands for "this or more", as where dice explode.
            It is then the first whose tail is below 10⁻¹². `at_least` stays exact. So does `mean`,
            unless the exploding dice are then kept or divided.

    Examples:
        >>> import mythcore
        >>> die = mythcore.odds("dice", notation="d4")["total"]
        >>> die[1], die[7], die.at_least(2), die.mean
        (Fraction(1, 4), Fraction(0, 1), Fraction(3, 4), Fraction(5, 2))
    """

    open_ended = False

    def __init__(self, weights: Iterable[tuple[int, int]]) -> None:
        merged: dict[int, int] = {}
        for value, weight in weights:
            if weight:
                merged[value] = merged.get(value, 0) + weight
        self._weights = dict(sorted(merged.items()))
        self._total = sum(merged.values())

    def __getitem__(self, value: int) -> Fraction:
        return Fraction(self._weights.get(value, 0), self._total)

    def __contains__(self, value: object) -> bool:
        return value in self._weights

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        chances = ", ".join(f"{value}: {percent(chance)}" for value, chance in self.items())
        return f"<Distribution {chances}>"

    def at_least(self, value: int) -> Fraction:
        """The chance of this value or a higher one."""
        return Fraction(sum([w for v, w in self._weights.items() if v >= value]), self._total)

    @property
    def mean(self) -> Fraction:
        """The average value."""
        return Fraction(sum(map(mul, self._weights, self._weights.values())), self._total)


class EndlessDistribution(Distribution):
    """A distribution with no highest value, as exploding dice give."""

    open_ended = True

    def __init__(self, lowest: int, mean: Fraction | None, expand: Expansion, length: int) -> None:
        """`length` is how many values to work out at first. More follow if they are needed.

        Without a `mean`, it is taken from the listed values, and is right to about nine places.
        """
        self._lowest, self._mean, self._expand = lowest, mean, expand
        self._longest_expansion = expand(length)
        while (listed := self._weights_with_tail(length)) is None:
            length += length // 2
        super().__init__(enumerate(listed, lowest))

    def _first_weights(self, length: int) -> tuple[Sequence[int], int]:
        known = len(self._longest_expansion[0])
        if length > known:
            # Expand further than asked, because a chart asks for one high value after another, and
            # each expansion starts from nothing.
            self._longest_expansion = self._expand(max(length, known + known // 3))
        weights, total = self._longest_expansion
        return weights[:length], total

    def _weights_with_tail(self, length: int) -> list[int] | None:
        """List the weights, ending with the whole tail, or give None if `length` is too short."""
        weights, total = self._first_weights(length)
        for index, below in enumerate(accumulate(weights[:-1], initial=0)):
            tail = total - below
            if weights[index] and tail * TAIL_ODDS < total:
                return [*weights[:index], tail]
        return None

    def at_least(self, value: int) -> Fraction:
        if value <= next(reversed(self._weights)):
            return super().at_least(value)
        weights, total = self._first_weights(ceil(value) - self._lowest)
        return 1 - Fraction(sum(weights), total)

    @property
    def mean(self) -> Fraction:
        return super().mean if self._mean is None else self._mean

    def excess_over(self, floor: int) -> "EndlessDistribution":
        """Give the distribution of `max(value - floor, 0)`."""
        skipped = floor - self._lowest
        known = len(self._longest_expansion[0])
        if skipped <= 0:
            return EndlessDistribution(-skipped, self.mean - floor, self._first_weights, known)
        below, total = self._first_weights(skipped)
        shortfall = Fraction(sum((skipped - i) * weight for i, weight in enumerate(below)), total)
        mean = self.mean - floor + shortfall
        expand = partial(self._expand_excess, skipped)
        return EndlessDistribution(0, mean, expand, max(known - skipped, 4))

    def _expand_excess(self, skipped: int, length: int) -> tuple[list[int], int]:
        weights, total = self._first_weights(length + skipped)
        return [sum(weights[: skipped + 1]), *weights[skipped + 1 :]], total


def likely_values(distribution: Distribution, rarity: int) -> list[int]:
    """List the values, less those at each end that are `rarity` times rarer than the likeliest."""
    weights = distribution._weights
    likeliest = max(weights.values())
    likely = [value for value, weight in weights.items() if weight * rarity >= likeliest]
    return [value for value in weights if likely[0] <= value <= likely[-1]]


def tails(distribution: Distribution, values: Iterable[float]) -> dict[float, Fraction]:
    """Give `at_least` for many values in one pass. They may be infinite."""
    weights, total = list(distribution._weights.items()), distribution._total
    last, tail, found = weights[-1][0], 0, {}
    for value in sorted(set(values), reverse=True):
        if distribution.open_ended and last < value < inf:
            found[value] = distribution.at_least(int(value))
            continue
        while weights and weights[-1][0] >= value:
            tail += weights.pop()[1]
        found[value] = Fraction(tail, total)
    return found


def certain(value: int) -> Distribution:
    return Distribution([(value, 1)])


def yes_or_no(chance: Fraction) -> Distribution:
    """Make a distribution that is 1 with the given chance, and otherwise 0."""
    return Distribution([(1, chance.numerator), (0, chance.denominator - chance.numerator)])
