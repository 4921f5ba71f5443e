"""What a game gives the lab: its sides, what to count at its end, and how to sum that up."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, Generic, NamedTuple, TypeVar

from mythcore.dice.generator import Generator

S = TypeVar("S")


class Side(NamedTuple):
    """Seats that win or lose together."""

    name: str
    seats: tuple[str, ...]


class Figures(NamedTuple):
    """What many games came to."""

    #: The share of them that each side won.
    shares: Sequence[Fraction]
    means: Mapping[str, Fraction]
    #: Whether luck alone could account for the gaps between the sides.
    even: bool


class Measures(ABC, Generic[S]):
    #: What each of `take`'s counts is called.
    labels: ClassVar[Mapping[str, str]]

    @abstractmethod
    def title(self, state: S) -> str:
        """Name a set-up by what anyone may know of it."""

    @abstractmethod
    def sides(self, state: S) -> Sequence[Side]:
        """The reader's own is first. A game that nobody wins has none."""

    @abstractmethod
    def take(self, state: S) -> dict[str, int]:
        """Count a game's length, then its costs. The keys are public."""

    @abstractmethod
    def verdict(self, state: S, figures: Figures) -> str:
        """One plain sentence on the games that began from this state."""

    def forget(self, state: S, chance: Generator) -> None:
        """Draw afresh, in place, all that an onlooker may not know."""
