"""Everything that a person can do to a game. `Room.tap` takes one of these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from mythcore.kernel.prompts import Answer


@dataclass(frozen=True)
class Play:
    """Make a person's moves. The Room makes the bots' moves between them and after them."""

    #: Each is an answer or an aside's id, and the words that go with it.
    moves: Sequence[tuple[Answer, str]]
    #: Whether to stop after each bot's turn, so that people can follow it.
    paced: bool = False
    #: Whether to leave the next dice unthrown, because the person is picking up real ones.
    stops_at_dice: bool = False


@dataclass(frozen=True)
class Advance:
    """Let the bots play on. The strong bot moves only once `Room.think` has finished."""

    paced: bool = False


@dataclass(frozen=True)
class Undo:
    """Take back a person's last tap, and all that bots and dice did after it."""


@dataclass(frozen=True)
class AnswerUndo:
    """Say whether someone at another device may take back this person's last tap."""

    allows: bool


@dataclass(frozen=True)
class TakeDevice:
    """Say that the shared device has reached the person whom the Room is waiting for."""


@dataclass(frozen=True)
class PutDownDevice:
    """Say that anyone may have the shared device now, as when a page has just been opened."""


@dataclass(frozen=True)
class ChangeSettings:
    """Change how the table is run. Whatever is left out stays as it is."""

    options: Mapping[str, str] = field(default_factory=dict)
    real_dice: bool | None = None
    #: The bot in each seat that is to have one. People take the other seats.
    bots: Mapping[str, str] | None = None


Tap: TypeAlias = Play | Advance | Undo | AnswerUndo | TakeDevice | PutDownDevice | ChangeSettings
