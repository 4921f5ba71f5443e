"""Find a function's odds by running it once for each way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations_with_replacement
from math import comb, factorial, lcm, prod
from typing import NamedTuple, TypeAlias

from mythcore.dice.distribution import Distribution
from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.sdk.mistakes import MisuseError
from mythcore.words import dice_count

#: Gives the faces for a number of dice with a number of sides.
Throw: TypeAlias = Callable[[int, int], list[int]]
Outcomes: TypeAlias = Mapping[str, int]
Run: TypeAlias = Callable[[Throw], Outcomes]

#: The limit on the rolls of all the cases together. It takes about a second.
MOST_ROLLS = 300_000
#: A case with more rolls than this is taken to be endless.
_DEEPEST = 100
#: Handling this many dice takes about as long as one more roll.
_DICE_WORTH_A_ROLL = 30
_SAMPLES, _FEWEST_SAMPLES, _DICE_IN_AN_ESTIMATE = 10_000, 100, 200_000


class TooManyCasesError(MythcoreError):
    """Exact odds are out of reach, though the function can still be rolled."""


class Tally(NamedTuple):
    chances: dict[str, Distribution]
    #: The outcomes that were always True or False.
    yes_or_no: frozenset[str]
    #: How many times the function was run.
    runs: int


class _Stop(BaseException):
    """Leaves the designer's function. It is not an `Exception`, which the function might catch."""


class _Roll:
    """One roll in the case that is being tried, and the sets of faces that it has yet to show."""

    def __init__(self, count: int, sides: int) -> None:
        self.pool, self.all_ways = (count, sides), sides**count
        self._orders = factorial(count)
        self._sets = combinations_with_replacement(range(1, sides + 1), count)
        self.turn_over()

    def turn_over(self) -> bool:
        """Show the next set of faces, if there is one."""
        self.faces: tuple[int, ...] = next(self._sets, ())
        self.ways = self._orders // prod(map(factorial, map(self.faces.count, set(self.faces))))
        return bool(self.faces)


class _Walk:
    """Visits every case, depth first. Each run repeats the last one's rolls, but for one."""

    def __init__(self, most_rolls: int) -> None:
        self._rolls: list[_Roll] = []
        self._depth = self._work = 0
        self._most_rolls = most_rolls

    def cases(self, run: Run) -> Iterator[tuple[Outcomes, int, int]]:
        """Give each case's outcomes, and its chance as a numerator and a denominator."""
        rolls = self._rolls
        while True:
            self._depth = 0
            outcomes = run(self._throw)
            if self._depth < len(rolls):
                raise MisuseError(_UNREPEATABLE)
            yield outcomes, prod([r.ways for r in rolls]), prod([r.all_ways for r in rolls])
            while rolls and not rolls[-1].turn_over():
                rolls.pop()
            if not rolls:
                return

    def _throw(self, count: int, sides: int) -> list[int]:
        cost = 1 + count // _DICE_WORTH_A_ROLL
        if self._depth == len(self._rolls):
            if self._depth == _DEEPEST:
                raise _Stop(f"the dice can go on for over {_DEEPEST} rolls, and perhaps for ever")
            if comb(count + sides - 1, count) * cost > self._most_rolls:
                raise _Stop(f"{dice_count(count)} of {sides:,} sides can fall in too many ways")
            self._rolls.append(_Roll(count, sides))
        roll = self._rolls[self._depth]
        if roll.pool != (count, sides):
            raise MisuseError(_UNREPEATABLE)
        self._depth += 1
        self._work += cost
        if self._work > self._most_rolls:
            raise _Stop(f"trying every case takes over {self._most_rolls:,} rolls")
        return list(roll.faces)


_UNREPEATABLE = "The same faces led to different rolls. Take all chance from the dice"


def exactly(run: Run, most_rolls: int = MOST_ROLLS) -> Tally:
    try:
        return _tally(_Walk(most_rolls).cases(run))
    except _Stop as reason:
        raise TooManyCasesError(f"There are no exact odds, because {reason}.") from None


def estimated(run: Run) -> Tally:
    """Roll many times, always from the same seed, so that a page and its reader agree."""
    chance = Generator(0)

    def samples() -> Iterator[tuple[Outcomes, int, int]]:
        for number in range(_SAMPLES):
            if chance.drawn > _DICE_IN_AN_ESTIMATE and number % _FEWEST_SAMPLES == 0:
                return
            yield run(chance.roll), 1, 1

    return _tally(samples())


def _tally(cases: Iterator[tuple[Outcomes, int, int]]) -> Tally:
    """Add up the cases. An outcome is 0 in any case that does not name it."""
    # Cases are added up apart for each denominator, which spares a fraction's sum for each.
    ways_by_result = Counter[tuple[tuple[tuple[str, int], ...], int]]()
    numbers: set[str] = set()
    runs = 0
    for outcomes, ways, all_ways in cases:
        ways_by_result[tuple(outcomes.items()), all_ways] += ways
        numbers.update([name for name, value in outcomes.items() if type(value) is not bool])
        runs += 1
    denominator = lcm(*{all_ways for _, all_ways in ways_by_result})
    weighted = [
        (dict(items), ways * (denominator // all_ways))
        for (items, all_ways), ways in ways_by_result.items()
    ]
    chances = {
        name: Distribution((int(outcomes.get(name, 0)), weight) for outcomes, weight in weighted)
        for name in dict.fromkeys(name for outcomes, _ in weighted for name in outcomes)
    }
    return Tally(chances, frozenset(chances.keys() - numbers), runs)


def checked(outcomes: object) -> Outcomes:
    """Refuse what a designer's function returned, unless it is outcomes."""
    if not isinstance(outcomes, dict) or not outcomes:
        raise MisuseError(f'Return outcomes by name, such as {{"hits": 2}}, not {outcomes!r}')
    for name, value in outcomes.items():
        if not isinstance(name, str) or not isinstance(value, int):
            raise MisuseError(
                f"An outcome is a name with a whole number, True or False, not {name!r}: {value!r}"
            )
    return outcomes
