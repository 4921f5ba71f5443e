"""What a page sends about a game's table, and what it gets back.

A response holds a screen or a save, and never both. `mythcore.api` names each request's kind.
"""

from dataclasses import dataclass
from typing import NamedTuple


class OtherGame(NamedTuple):
    """A saved game of the same kind as a table's, which the table does not have open."""

    id: str
    name: str
    #: When it was last played, in the reader's own words for dates.
    when: str


@dataclass(frozen=True)
class GameRequest:
    """Says which game a request is about. Alone, it asks for that game's save."""

    #: The form's id, which makes the table's element ids unique in its page.
    key: str
    game: str
    #: The example or the menu that a rules page shows. The game's own table has none.
    scene: str
    #: The `at` of the save that the page has stored, if it has one.
    save_id: str


@dataclass(frozen=True)
class LoadRequest(GameRequest):
    """Give the engine a save that it has said it lacks, as it does after a reload."""

    pieces: dict[str, str]


@dataclass(frozen=True)
class ThinkRequest(GameRequest):
    """Give a slice of time to the strong bot, or to a suggestion."""

    values: dict[str, str]


@dataclass(frozen=True)
class LinkRequest(GameRequest):
    """Draw the save as a link to send to someone."""

    values: dict[str, str]
    #: The address of the page, which the link leads to.
    address: str


@dataclass(frozen=True)
class ScreenRequest(GameRequest):
    """What it takes to draw a table. Alone, it opens the table, with every shared hand hidden."""

    #: The fields that have been touched since the last move, as the engine last saw them.
    values: dict[str, str]
    #: The fields that have been changed since.
    edits: dict[str, str]
    #: The text of the game's collection of characters, parties, decks and Myths.
    collection: str
    #: The page leaves this empty unless the start menu may be drawn.
    others: tuple[OtherGame, ...]
    #: The address of the site's home page, for citations.
    root: str
    #: Whether the window has room for the log beside the game.
    wide: bool
    #: The seats that are played from other devices.
    phones: tuple[str, ...]


@dataclass(frozen=True)
class OpenLinkRequest(ScreenRequest):
    #: The end of a link that holds a game.
    link: str


@dataclass(frozen=True)
class OpenItemRequest(ScreenRequest):
    #: The id of an item in the collection.
    item: str


@dataclass(frozen=True)
class TapRequest(ScreenRequest):
    #: The button that was pressed. With none, the edits are applied and the table is redrawn.
    action: str
    #: The `at` of the screen that was tapped.
    at: str


@dataclass(frozen=True)
class FileRequest(TapRequest):
    #: The text of the file that the button was used to choose.
    file: str


@dataclass(frozen=True)
class ScreenResponse:
    html: str
    values: dict[str, str]
    #: Names the position shown, so that a late tap is not played on the next position.
    at: str
    #: Whether the game has changed, so that the page must fetch and store the save before it
    #: shows this screen.
    unsaved: bool
    #: Whether the reader asked for the game as a link. There is then no HTML, and the page sends
    #: a `LinkRequest` for it.
    wants_link: bool
    collection: str
    over: bool
    #: Whether the move is a bot's, or that of a person at another device.
    waiting: bool
    #: How many milliseconds to show this before asking the bots to go on, if they are moving.
    wait: int | None
    #: Whether the page should send `ThinkRequest`s before the bots go on or it draws again.
    thinking: bool
    #: A file for the reader, which is never a save: its name, media type and text.
    download: tuple[str, str, str] | None
    refusal: str | None


@dataclass(frozen=True)
class SaveResponse:
    """How the save differs from the one that the page had before its last tap."""

    #: Whether this is another game, to be stored beside that one.
    begun: bool
    #: The pieces that differ, with None for those that have gone.
    pieces: dict[str, str | None]
    #: For the list of saved games: who is playing, and what happened last.
    title: str
    latest: str


@dataclass(frozen=True)
class ExportResponse:
    download: tuple[str, str, str] | None


@dataclass(frozen=True)
class LinkResponse:
    html: str


@dataclass(frozen=True)
class ThinkResponse:
    thinking: bool


@dataclass(frozen=True)
class CacheResponse:
    #: If so, nothing was done. The page sends a `LoadRequest`, and then its request again.
    lacks_save: bool
