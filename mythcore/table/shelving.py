"""A game's shelf as a list of things, which can be renamed, removed and merged in one way."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import count as numbers
from typing import TYPE_CHECKING, NamedTuple

from mythcore.errors import MythcoreError
from mythcore.kernel.inputs import Words
from mythcore.kernel.text import same_name
from mythcore.words import quoted

if TYPE_CHECKING:
    from mythcore.table.board import Desk, Download

#: A namesake is cut to this before it is numbered, so that every kind of thing takes the name.
_LONGEST_STEM = 36
_NAME = Words("The name", 60)


class Thing(NamedTuple):
    """A character, a deck or a Myth."""

    kind: str
    name: str
    about: str
    #: All that the shelf keeps of it.
    text: str
    #: Two of a kind may share a name if this differs.
    among: str = ""
    #: Why it will not open.
    fault: str = ""

    @property
    def key(self) -> str:
        known_by = self.kind, self.among, self.text if self.fault else self.name
        return f"{zlib.crc32(ascii(known_by).encode()):x}"


class Shelving(ABC):
    """How one game keeps its things."""

    @abstractmethod
    def unpack(self, shelf: str, /) -> list[Thing]:
        """The things on a shelf that is not empty. Each comes before any that depends on it."""

    @abstractmethod
    def pack(self, things: Sequence[Thing]) -> str:
        """Refuse more than a shelf can hold."""

    @abstractmethod
    def named(self, thing: Thing, name: str) -> Thing:
        """Refuse a name that the game would not take."""

    @abstractmethod
    def file(self, thing: Thing) -> "Download":
        """What the game's table would export."""

    @abstractmethod
    def show(self, desk: "Desk", thing: Thing) -> None:
        """Turn the table to where a thing is edited."""

    def following(self, thing: Thing, old: Thing, new: Thing) -> Thing:
        """A thing as it is once another has been renamed."""
        return thing

    def things(self, shelf: str) -> list[Thing]:
        return self.unpack(shelf) if shelf else []

    def find(self, shelf: str, key: str) -> Thing:
        for thing in self.things(shelf):
            if thing.key == key:
                return thing
        raise MythcoreError("That is no longer kept here. Another tab may have changed it.")

    def rename(self, shelf: str, key: str, typed: str) -> str:
        old, things = self.find(shelf, key), self.things(shelf)
        if not (name := _NAME.read("name", typed)):
            raise MythcoreError("The name is blank. Type one.")
        new = self.named(old, name)
        if _has_a_namesake(new, [thing for thing in things if thing != old]):
            raise MythcoreError(
                f"Another {old.kind} is called {quoted(name)}. Choose another name."
            )
        return self.pack(
            [new if each == old else self.following(each, old, new) for each in things]
        )

    def remove(self, shelf: str, key: str) -> tuple[str, str]:
        """What is left, and a shelf of that thing alone, which `merge` can put back."""
        gone = self.find(shelf, key)
        left = [thing for thing in self.things(shelf) if thing != gone]
        return self.pack(left) if left else "", self.pack([gone])

    def merge(self, shelf: str, other: str) -> "Merger":
        """Add what the other has. Nothing here is replaced, so a namesake gets a number."""
        things, coming = self.things(shelf), self.things(other)
        added, left_out = [], []
        while coming:
            old = coming.pop(0)
            try:
                new = next(
                    each
                    for each in self._numbered(old)
                    if each in things or not _has_a_namesake(each, things)
                )
                if new not in things:
                    shelf = self.pack([*things, new])
                    things.append(new)
                    added.append((old, new))
                coming = [self.following(each, old, new) for each in coming]
            except MythcoreError as error:
                left_out.append((old, str(error)))
        return Merger(shelf, added, left_out)

    def _numbered(self, thing: Thing) -> Iterator[Thing]:
        yield thing
        for number in numbers(2):
            yield self.named(thing, f"{thing.name[:_LONGEST_STEM].strip()} {number}")


class Merger(NamedTuple):
    shelf: str
    #: Each as it came, and as it is kept.
    added: list[tuple[Thing, Thing]]
    #: Each with the reason.
    left_out: list[tuple[Thing, str]]


def _has_a_namesake(thing: Thing, things: Sequence[Thing]) -> bool:
    rivals = (t for t in things if (t.kind, t.among) == (thing.kind, thing.among) and not t.fault)
    return not thing.fault and any(same_name(rival.name, thing.name) for rival in rivals)


def unreadable(what: str) -> MythcoreError:
    return MythcoreError(
        f"The saved {what} are damaged, or from a newer Mythcore, so they stay as they are. "
        "Update, or export and delete them under Saved."
    )
