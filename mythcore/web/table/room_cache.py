"""The games that the worker keeps between taps, so that no tap has to send or read a save.

The page's copy is the authority. It names its save with each request, and sends the save itself
only if that is not here, as after a reload.
"""

import zlib
from dataclasses import dataclass, field
from dataclasses import replace as changed
from typing import Any, NamedTuple

from mythcore.errors import MythcoreError
from mythcore.kernel import saves
from mythcore.play import registry
from mythcore.play.access import Caller
from mythcore.play.room import Room
from mythcore.play.screen import Screen
from mythcore.web.table import board
from mythcore.web.table.messages import LoadRequest, TapRequest

_MOST_ROOMS = 6
_MOST_FORESEEN = 8


class Outcome(NamedTuple):
    """What a request leads to: the screen to show, and the game to keep."""

    #: A `ScreenResponse`, or for a guest's tap a `GuestResponse`.
    response: Any
    cached: "CachedRoom"


@dataclass(frozen=True)
class CachedRoom:
    """A save as a page stores it, and the game in it. A tap is applied to a copy of the room."""

    save_id: str = ""
    pieces: saves.Pieces = field(default_factory=dict)
    room: Room | None = None
    #: Why the save will not open, if it will not.
    fault: str = ""
    #: Whether the tap that made this save began a new game.
    begun: bool = False
    #: The pieces that the tap changed, with None for those that it removed.
    changes: dict[str, str | None] = field(default_factory=dict)
    #: Taps that have been worked out in case they come. A copy of this record starts with none.
    foreseen: list[tuple[TapRequest, Outcome]] = field(default_factory=list, init=False)
    _screens: dict[Caller, Screen] = field(default_factory=dict, init=False)

    @classmethod
    def written(cls, room: Room, before: saves.Pieces, *, begun: bool) -> "CachedRoom":
        """Write the room's save, and note how it differs from the pieces that the page has."""
        pieces = room.save_in_pieces()
        changes: dict[str, str | None] = dict.fromkeys(before.keys() - pieces.keys())
        changes |= {name: text for name, text in pieces.items() if before.get(name) != text}
        save_id = f"{zlib.crc32(pieces[saves.HEAD].encode()):x}-{len(pieces)}"
        return cls(save_id, pieces, room, begun=begun, changes=changes)

    def screen(self, caller: Caller) -> Screen | None:
        if self.room and caller not in self._screens:
            self._screens[caller] = self.room.screen(caller)
        return self._screens.get(caller)

    def with_phones(self, seats: tuple[str, ...]) -> "CachedRoom":
        if not self.room or self.room.phones == seats:
            return self
        room = self.room.copy()
        room.seat_phones(seats)
        return changed(self, room=room)

    def find_foreseen(self, request: TapRequest) -> Outcome | None:
        return next((outcome for foreseen, outcome in self.foreseen if foreseen == request), None)

    def add_foreseen(self, request: TapRequest, outcome: Outcome) -> None:
        if len(self.foreseen) < _MOST_FORESEEN:
            self.foreseen.append((request, outcome))


#: By game and save id, with the last used at the end.
_rooms: dict[tuple[str, str], CachedRoom] = {}


def find(game: str, save_id: str) -> CachedRoom | None:
    """Find the save that a page names. None means that the page must send it."""
    return _rooms.get((game, save_id)) if save_id else CachedRoom()


def load(request: LoadRequest) -> None:
    game, save_id, pieces = registry.find_game(request.game).id, request.save_id, request.pieces
    try:
        room = Room.open(saves.joined(pieces), game)
        room.script = board.script(game, request.scene)
        # Writing the history now spares the first tap that cost.
        room.save()
        cached = CachedRoom(save_id, pieces, room)
    except MythcoreError as error:
        cached = CachedRoom(save_id, pieces, fault=str(error))
    replace(request.game, save_id, cached)


def replace(game: str, old_save_id: str, cached: CachedRoom) -> None:
    _rooms.pop((game, old_save_id), None)
    if cached.save_id:
        _rooms[game, cached.save_id] = cached
    for stale in list(_rooms)[:-_MOST_ROOMS]:
        del _rooms[stale]
