"""What a question gives back: outcomes or odds, and the working behind them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from mythcore.dice.distribution import Distribution

Mark = Literal["plain", "hit", "miss", "kept", "lost", "dropped", "rerolled"]


@dataclass(frozen=True)
class Event:
    """One line of working.

    Attributes:
        text: A sentence, whose wording may change.
        rule: A page and an anchor of the site, such as `mythender/wounds#cost`.
    """

    text: str
    rule: str


class Die(NamedTuple):
    """A die as it lies after the roll."""

    face: int
    mark: Mark = "plain"
    sides: int = 6
    exploded: bool = False


#: Makes a `Die`. A game rolls the same few again and again, and a cache is quicker than a new one.
die = lru_cache(maxsize=256)(Die)

#: The `sides` of a Fate die. Its `face` counts from 1 as any other's does.
FATE = 0


def fate_die(value: int) -> Die:
    return Die(value + 2, sides=FATE)


class Thrown(NamedTuple):
    """The dice of one pool."""

    name: str
    dice: tuple[Die, ...]


def marked(name: str, faces: Sequence[int], hits_on: int | None = None) -> Thrown:
    """Mark each face of a pool as a hit or a miss, or leave it plain if `hits_on` is None."""
    if hits_on is None or not faces:
        return Thrown(name, tuple(map(die, faces)))
    return Thrown(name, tuple([die(face, "hit" if face >= hits_on else "miss") for face in faces]))


@dataclass(frozen=True)
class Result:
    """One roll or ruling.

    Attributes:
        outcomes: Whole numbers by name. Yes is 1, and no is 0.
        events: The working. The last line states the outcome.
        faces: The dice as they fell, which would repeat the roll.
    """

    outcomes: Mapping[str, int]
    events: tuple[Event, ...]
    faces: tuple[int, ...] = ()
    # The dice for the site to draw. This field changes with the widgets, so it is not public.
    pools: tuple[Thrown, ...] = field(default=(), repr=False)


class Odds(Mapping[str, Distribution]):
    """A mapping from each outcome's name to its `Distribution`.

    Attributes:
        events (tuple[Event, ...]): The working. The last line gives the odds in a sentence.
    """

    def __init__(self, outcomes: Mapping[str, Distribution], events: Iterable[Event]) -> None:
        self._outcomes = dict(outcomes)
        self.events = tuple(events)

    def __getitem__(self, outcome: str) -> Distribution:
        return self._outcomes[outcome]

    def __iter__(self) -> Iterator[str]:
        return iter(self._outcomes)

    def __len__(self) -> int:
        return len(self._outcomes)

    def __repr__(self) -> str:
        return f"<Odds of {', '.join(self)}: {self.events[-1].text}>"
