"""The decks and the Myth sets that a browser keeps between stories."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mythcore.errors import MythcoreError
from mythcore.games.storyfight import sets
from mythcore.games.storyfight.myths import Myth, Seat
from mythcore.kernel import json_text, plain
from mythcore.table.board import Desk
from mythcore.table.shelving import unreadable

MOST_DECKS = 100
MOST_MYTHS = 20


class Deck(NamedTuple):
    name: str
    myth: str
    seat: Seat
    #: Titles, so that the deck outlasts a new edition of its set.
    cards: tuple[str, ...]


@dataclass
class Shelf:
    #: The text of each loaded set, by its title.
    myths: dict[str, str] = field(default_factory=dict)
    decks: list[Deck] = field(default_factory=list)

    @classmethod
    def read(cls, text: str) -> "Shelf":
        try:
            shelf = plain.read(cls, json_text.from_json(text)) if text else cls()
            shelf._check_room()
        except ValueError as error:
            raise unreadable("decks and Myths") from error
        return shelf

    @classmethod
    def of(cls, desk: Desk) -> "Shelf":
        try:
            return cls.read(desk.shelf)
        except MythcoreError:
            return cls()

    def keep(self, desk: Desk) -> None:
        # What will not open must not be written over.
        self.read(desk.shelf)
        desk.shelf = self.written()

    def written(self) -> str:
        self._check_room()
        return plain.to_json(self)

    def _check_room(self) -> None:
        if len(self.decks) > MOST_DECKS or len(self.myths) > MOST_MYTHS:
            raise MythcoreError(
                f"A browser keeps up to {MOST_DECKS} decks and {MOST_MYTHS} Myths. Remove one."
            )

    @property
    def titles(self) -> list[str]:
        return [*sets.BUILT_IN, *self.myths]

    def source(self, title: str) -> str:
        """What `mythcore.new` takes as `myth`."""
        return self.myths.get(title, title)

    def myth(self, title: str) -> Myth:
        return sets.find(self.source(title))

    def decks_for(self, myth: str, seat: Seat) -> dict[str, Deck]:
        return {deck.name: deck for deck in self.decks if (deck.myth, deck.seat) == (myth, seat)}
