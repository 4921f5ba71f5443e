"""A game as versioned JSON.

The position in a save is the authority, so a corrected rule never changes it. The moves are there
only for undo.
"""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel import json_text, save_checks, serialization
from mythcore.kernel.json_chunks import JsonChunks, canonical
from mythcore.kernel.match import Match, Move
from mythcore.kernel.position_json import PositionJson
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Entry, OutOfReach, Position, Step
from mythcore.kernel.text import decoded, tidy

FORMAT = "mythcore-save"
VERSION = 3
LONGEST = json_text.LONGEST_SAVE

#: A save's text, in pieces that join in the order of their names.
Pieces = dict[str, str]
#: The piece that holds the checksum, and so tells one save from another.
HEAD = "a"
_POSITION = '],"position":'
_SEATING = ',"seating":{{"bots":{bots},"options":{options},"taps":['
#: How many characters of the list of taps go in a piece.
_TAPS_PIECE_LENGTH = 2_000


@dataclass
class Seating:
    """How a page or a terminal is running the game. The rules know nothing of it."""

    #: The bot in each seat that has no person.
    bots: dict[str, str] = field(default_factory=dict)
    #: For each tap that a person made, the number of moves made before that tap.
    taps: list[int] = field(default_factory=list)
    #: The bots' speed, and whatever else the game's table offers.
    options: dict[str, str] = field(default_factory=dict)

    def copy(self) -> "Seating":
        return Seating(dict(self.bots), list(self.taps), dict(self.options))


def write(match: Match[Any], seating: Seating) -> str:
    return joined(write_pieces(match, seating))


def joined(pieces: Pieces) -> str:
    return "".join(pieces[name] for name in sorted(pieces))


def write_pieces(match: Match[Any], seating: Seating) -> Pieces:
    """Write a save in pieces, so that a move changes only a few short ones in any long game."""
    written = match.written
    if not written:
        start = serialization.to_json(match.checkpoints[0])
        written["start"] = start, canonical(json.loads(start))
        written["history"] = JsonChunks("b", '{"log":['), JsonChunks("d", ',"moves":[')
        written["position"] = PositionJson()
    (start, canonical_start), (log, moves) = written["start"], written["history"]
    log.update(match.log)
    moves.update(match.moves)

    position = written["position"].write(match.position)
    now = {"bots": seating.bots, "options": seating.options}
    texts = {name: serialization.to_json(part) for name, part in now.items()}
    canonical_texts = {name: canonical(json.loads(text)) for name, text in texts.items()}
    taps = serialization.to_json(seating.taps)[1:-1]
    # The checksum is taken over the body's canonical JSON, so these pieces have their keys sorted.
    rest = {
        "c": f'],"manual":{serialization.to_json(match.manual)}',
        **moves.pieces,
        "e": _POSITION + position.canonical,
        "f": _SEATING.format_map(canonical_texts),
        **{
            f"f{n:07}": taps[n : n + _TAPS_PIECE_LENGTH]
            for n in range(0, len(taps), _TAPS_PIECE_LENGTH)
        },
        "g": f']}},"start":{canonical_start}}}',
    }
    check = zlib.crc32("".join(rest.values()).encode(), log.checksum)
    head = f'"format":"{FORMAT}","version":{VERSION},"game":"{match.rules.id}","check":{check}'
    pieces = {HEAD: f'{{{head},"body":', **log.pieces, **rest}
    # The save itself keeps each dict's own order, since a game may deal or score by that order.
    pieces |= {"e": _POSITION, "f": _SEATING.format_map(texts), "g": f']}},"start":{start}}}}}'}
    pieces |= {f"e{number:02}": piece for number, piece in enumerate(position.pieces)}
    if sum(map(len, pieces.values())) > LONGEST:
        raise MythcoreError(
            f"This game has outgrown a save, which holds {LONGEST:,} characters. "
            "Keep its log, and begin a new one."
        )
    return pieces


def read(text: object, find: Callable[[object], Rules[Any]]) -> tuple[Match[Any], Seating]:
    save = _parse(text)
    rules = find(save.get("game"))
    body = save.get("body")
    if _checksum(body) != save.get("check"):
        raise _damaged("it has been edited or garbled, and fails its checksum")
    try:
        _upgrade(rules, body, save["version"])
        return _rebuild(rules, body)
    except json_text.ShapeError as error:
        raise _damaged(str(error)) from error
    except Exception as error:
        # The rules trust their state, so an impossible one can trip them in any way.
        raise _damaged("its position is not one that the game can reach") from error


def _parse(text: object) -> dict[str, Any]:
    if not isinstance(text, str | bytes) or len(text) > LONGEST:
        raise MythcoreError(f"A save is text of at most {LONGEST:,} characters.")
    if isinstance(text, bytes):
        text = decoded(text)
    try:
        save = json_text.from_json(tidy(text))
    except ValueError as error:
        if FORMAT in text:
            raise _damaged("it is cut short, or is not valid JSON") from error
        save = None
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise MythcoreError("This is not a Mythcore save. Open a file that a game has exported.")
    version = save.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no version")
    if version > VERSION:
        raise MythcoreError(
            f"This save is from a newer Mythcore, and this one reads up to format {VERSION}. "
            "Update, and open it again."
        )
    return save


def _upgrade(rules: Rules[Any], body: Any, version: int) -> None:
    for position in (body["start"], body["position"]):
        for old_version in range(version, VERSION):
            rules.upgrade(position, old_version)


def _rebuild(rules: Rules[Any], body: Any) -> tuple[Match[Any], Seating]:
    position, start = _position(rules, body["position"]), _position(rules, body["start"])
    log, moves = (
        serialization.read(list[Entry], body["log"]),
        serialization.read(list[Move], body["moves"]),
    )
    save_checks.vet_history(log, moves)
    save_checks.vet_position(rules, position, start, moves)
    checkpoints = {0: start, len(moves): serialization.clone(position)}
    match = Match(
        rules, position, log, moves, checkpoints, serialization.read(bool, body["manual"])
    )
    return match, serialization.read(Seating, body["seating"])


def _position(rules: Rules[Any], written: Any) -> Position[Any]:
    pending = serialization.read(list[Step[Any]], written["pending"])
    if not all(step.id.startswith(f"{rules.id}.") for step in pending):
        raise json_text.ShapeError("it holds a step of another game")
    return Position(
        serialization.read(rules.state_type, written["state"]),
        pending,
        serialization.read(Generator, written["chance"]),
        serialization.read(tuple[str, ...], written["winners"]),
        serialization.read(list[OutOfReach], written["out_of_reach"]),
    )


def _checksum(body: object) -> int:
    return zlib.crc32(canonical(body).encode())


def _damaged(why: str) -> MythcoreError:
    return MythcoreError(f"This save is damaged: {why}. Open an earlier copy, if you have one.")
