"""The games that the worker keeps between taps, so that no tap has to send or read a save.

The page's copy is the authority. It names its save with each tap, and sends the save itself only
if that is not here, as after a reload.
"""

import zlib
from dataclasses import dataclass, field

from mythcore import catalogue
from mythcore.errors import MythcoreError
from mythcore.kernel import saves
from mythcore.sitting import Sitting
from mythcore.widgets.messages import TableRequest
from mythcore.words import series

_MOST_KEPT = 6


@dataclass(frozen=True)
class Held:
    """A save as a page holds it, and the game in it."""

    name: str = ""
    pieces: saves.Pieces = field(default_factory=dict)
    sitting: Sitting | None = None
    #: Why it will not open.
    fault: str = ""

    @classmethod
    def of(cls, sitting: Sitting) -> "Held":
        pieces = saves.write_pieces(sitting.match, sitting.seating)
        return cls(f"{zlib.crc32(pieces[saves.HEAD].encode()):x}-{len(pieces)}", pieces, sitting)

    def changes_since(self, before: "Held") -> dict[str, str | None]:
        gone = dict.fromkeys(before.pieces.keys() - self.pieces.keys())
        old = before.pieces
        return gone | {name: text for name, text in self.pieces.items() if old.get(name) != text}


#: By game and name, with the last used at the end.
_kept: dict[tuple[str, str], Held] = {}


def recall(request: TableRequest) -> Held | None:
    """What the page holds, or None if it must send that."""
    if not request.held:
        return Held()
    if not request.save:
        return _kept.get((request.game, request.held))
    try:
        sitting = Sitting.open(saves.joined(request.save), catalogue.find_game(request.game).id)
        # Written once now, the history costs the first tap no more than it does any other.
        sitting.save()
    except MythcoreError as error:
        return Held(request.held, request.save, fault=str(error))
    return Held(request.held, request.save, sitting)


def remember(request: TableRequest, held: Held) -> None:
    """Keep this in place of what the request named."""
    _kept.pop((request.game, request.held), None)
    if held.name:
        _kept[request.game, held.name] = held
    for stale in list(_kept)[:-_MOST_KEPT]:
        del _kept[stale]


def caption(noun: str, sitting: Sitting) -> tuple[str, str]:
    """What a list of saved games says of one: who is playing, and what anyone saw happen last."""
    match = sitting.match
    latest = next((entry.text for entry in reversed(match.log) if entry.is_seen_by(None)), "")
    return f"{noun.capitalize()}: {series(match.seats)}", latest
