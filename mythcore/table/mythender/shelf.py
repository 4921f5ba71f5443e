"""What the browser keeps for Mythender: files' texts, in a compartment for each kind."""

import json
import zlib

from mythcore.kernel import json_text, plain
from mythcore.table.board import Desk
from mythcore.table.shelving import unreadable

Compartments = dict[str, list[str]]
# Far more than a full roster and all the Myths, since those that will not open are kept too.
_MOST_TEXTS = 500


def read(shelf: str) -> Compartments:
    try:
        compartments = plain.read(Compartments, json_text.from_json(shelf or "{}"))
    except ValueError as error:
        raise unreadable("Mythenders and Myths") from error
    if sum(map(len, compartments.values())) > _MOST_TEXTS:
        raise unreadable("Mythenders and Myths")
    return compartments


def write(compartments: Compartments) -> str:
    return json.dumps(compartments, ensure_ascii=False)


def kept(desk: Desk, kind: str) -> list[str]:
    try:
        return read(desk.shelf).get(kind, [])
    except ValueError:
        return []


def keep(desk: Desk, kind: str, texts: list[str]) -> None:
    if texts != kept(desk, kind):
        desk.shelf = write({**read(desk.shelf), kind: texts})


def mark(thing: object) -> str:
    """Lets a form tell whether another tab has changed what it is editing."""
    return f"{zlib.crc32(ascii(thing).encode()):x}"
