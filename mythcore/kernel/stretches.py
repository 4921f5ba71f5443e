"""The log or the moves as JSON, kept up to date without writing any of it twice."""

import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from mythcore.kernel import plain

_ITEMS = 64


class _End(NamedTuple):
    items: int
    last: object
    check: int


class Stretches:
    """An opening, and then the items of a list, in pieces whose names begin with a letter."""

    def __init__(self, letter: str, opening: str) -> None:
        self._letter = letter
        self.pieces = {letter: opening}
        self._ends = [_End(0, None, zlib.crc32(opening.encode()))]

    @property
    def check(self) -> int:
        """The checksum of all the pieces."""
        return self._ends[-1].check

    def follow(self, items: Sequence[object]) -> None:
        ends, pieces = self._ends, self.pieces
        # Undo makes new items, so the same last one means the same before it.
        while (done := ends[-1].items) and (
            done > len(items) or items[done - 1] is not ends[-1].last
        ):
            ends.pop()
            pieces.popitem()
        while done < len(items):
            number, begun = divmod(done, _ITEMS)
            stop = min((number + 1) * _ITEMS, len(items))
            text = "," * (done > 0) + canonical(json.loads(plain.to_json(items[done:stop])))[1:-1]
            check = zlib.crc32(text.encode(), self.check)
            if begun:
                ends.pop()
            ends.append(_End(stop, items[stop - 1], check))
            name, done = f"{self._letter}{number:05}", stop
            pieces[name] = pieces.get(name, "") + text


def canonical(value: object) -> str:
    """The same however an editor has spaced the JSON or ordered its keys."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)
