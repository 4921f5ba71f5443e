"""All that a browser keeps, during one request."""

from collections.abc import Sequence

from mythcore import catalogue
from mythcore.errors import MythcoreError
from mythcore.library.messages import LibraryRequest
from mythcore.table import board
from mythcore.table.board import Desk, Download
from mythcore.table.shelving import Shelving, Thing
from mythcore.widgets.form import Form

#: Fields that hold the row being renamed and the name typed for it.
RENAMING, NAME = "renaming", "name"
#: With a row's address after it, the field that holds what was deleted there.
DELETED = "deleted:"


class Library:
    def __init__(self, request: LibraryRequest) -> None:
        self.request, self.shelves = request, dict(request.shelves)
        self.form = Form(request.key, request.root, {}, {**request.values, **request.edits})
        self.names: dict[str, str] = {}
        self.download: Download | None = None
        self.focus = ""
        #: What the tap has done, a paragraph at a time.
        self.news: list[str] = []

    def shelf(self, game: str) -> str:
        return self.shelves.get(game, "")

    def deleted(self, game: str) -> list[Thing]:
        """What can still be put back."""
        bins = (
            text for name, text in self.form.values.items() if name.startswith(f"{DELETED}{game}:")
        )
        return [thing for text in bins for thing in shelving(game, text).things(text)]


def shelving(game: str, *shelves: str) -> Shelving:
    """The game's own, unless that cannot read one of these."""
    own = board.find(game).shelving if game in catalogue.GAMES else None
    if own is None:
        return _Unreadable("It is from a newer Mythcore.")
    try:
        for shelf in shelves:
            own.things(shelf)
    except MythcoreError as error:
        return _Unreadable(str(error))
    return own


class _Unreadable(Shelving):
    """Takes a whole shelf for one thing, which can be exported, deleted and put back."""

    def __init__(self, fault: str) -> None:
        self._fault = fault

    def unpack(self, shelf: str) -> list[Thing]:
        return [
            Thing("file", "Unreadable characters, decks or Myths", "", shelf, fault=self._fault)
        ]

    def pack(self, things: Sequence[Thing]) -> str:
        if len(things) > 1:
            raise MythcoreError(self._fault)
        return things[0].text

    def named(self, thing: Thing, name: str) -> Thing:
        raise MythcoreError(self._fault)

    def file(self, thing: Thing) -> Download:
        return Download("unreadable.txt", "text/plain", thing.text)

    def show(self, desk: Desk, thing: Thing) -> None:
        raise MythcoreError(self._fault)
