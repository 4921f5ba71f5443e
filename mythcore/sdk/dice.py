"""The dice that a designer's function rolls."""

from collections.abc import Callable

from mythcore.dice import limits
from mythcore.errors import MythcoreError
from mythcore.sdk.mistakes import MisuseError

_MOST_ROLLS = 10_000


class Dice:
    """Thrown by the engine, typed in from real dice, or tried every way to find the odds."""

    def __init__(self, throw: Callable[[int, int], list[int]]) -> None:
        self._throw, self._rolls = throw, 0

    def roll(self, count: int = 1, sides: int = 6) -> list[int]:
        """Roll some dice, and give their faces from lowest to highest."""
        if not isinstance(count, int) or not isinstance(sides, int):
            raise MisuseError(f"roll takes whole numbers, not {count!r} and {sides!r}")
        if count < 0:
            raise MythcoreError(f"That would roll {count:,} dice, and the fewest is 0.")
        if not 1 <= sides <= limits.SIDES:
            raise MythcoreError(f"A die has from 1 to {limits.SIDES:,} sides, not {sides:,}.")
        limits.check_roll(count)
        self._rolls += 1
        if self._rolls > _MOST_ROLLS:
            raise MisuseError(f"The dice have been rolled {_MOST_ROLLS:,} times with no result")
        return sorted(self._throw(count, sides)) if count else []


def name_of(sides: int) -> str:
    return f"d{sides}"
