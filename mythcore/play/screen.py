"""All that one seat may know of a game. A page or a terminal draws from this and nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.rules import Rules
from mythcore.kernel.scenes import Cue
from mythcore.kernel.steps import Entry
from mythcore.play.review import Record
from mythcore.play.seated_match import SeatedMatch


class ScriptProgress(NamedTuple):
    """How far the reader has followed the script of a worked example."""

    #: The moves of the script that are still to come. There are none once the reader has left it.
    cues: Sequence[Cue] = ()
    was_left: bool = False
    #: Whether the last tap played the script's last move.
    just_ended: bool = False


class UndoRequest(NamedTuple):
    """A wish to take back a tap that was made at another device.

    Each person is named by their seat if they are at a phone, and is None at the host's device.
    """

    asker: str | None
    asked: str | None
    was_refused: bool = False


@dataclass(frozen=True, eq=False)
class Screen:
    """Made by `Room.screen`. Nothing in it leads back to the real match, its seed or its save."""

    rules: Rules[Any]
    #: The seat whose secrets this shows, or None if it shows only what is public.
    viewer: str | None
    #: The seats that whoever is looking may answer for.
    own_seats: tuple[str, ...]
    #: Whether a person must say who they are before their hand is shown.
    hands_over: bool
    #: The person who must be given the device before the game can go on.
    awaited: str | None

    #: The game's state, from `Rules.seen`.
    state: Any
    #: Another seat's prompt says only whose it is. None once the game is over.
    prompt: Prompt | None
    #: The person whom the game is waiting for.
    asked: str | None
    #: Whether whoever is looking may answer the prompt.
    may_answer: bool
    asides: tuple[Choice, ...]
    can_undo: bool
    undo_request: UndoRequest | None
    #: Whether the game is waiting for the strong bot's search.
    bot_is_thinking: bool

    log: Sequence[Entry]
    #: The end of the log, which the viewer has not yet been told.
    recent: Sequence[Entry]
    #: Whether the last tap logged a turn or a result, which people need time to read.
    has_news: bool

    seats: tuple[str, ...]
    bots: Mapping[str, str]
    options: Mapping[str, str]
    real_dice: bool
    script: ScriptProgress

    winners: tuple[str, ...]
    #: A finished game's history, which `Room.think` fills in. An example on a rules page has none.
    record: Record | None

    #: A game for trying moves out, from `Match.sandbox`. Play only on a copy of it.
    sandbox: SeatedMatch

    @property
    def people(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.bots]

    @property
    def is_a_bots_turn(self) -> bool:
        return bool(self.prompt and not self.asked)

    @property
    def awaits_leave_to_undo(self) -> bool:
        return bool(self.undo_request and not self.undo_request.was_refused)

    @property
    def shows_odds(self) -> bool:
        return self.options.get("odds") != "no"

    @property
    def offers_suggestions(self) -> bool:
        return self.options.get("suggest") != "no"
