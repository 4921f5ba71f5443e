"""What a board can work with outside the game itself, during one request."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mythcore.web.collection.items import Collection
from mythcore.web.form import Form


class Download(NamedTuple):
    name: str
    media_type: str
    text: str


@dataclass
class PageContext:
    form: Form
    #: The game's characters, parties, decks and Myths. A refused tap leaves them as they were.
    collection: Collection
    #: The text of a file that the reader has just chosen.
    file: str = ""
    #: The ids of the items that the open game plays with, under names that its board chooses.
    #: They are stored in the game's save.
    links: dict[str, str] = field(default_factory=dict)
    download: Download | None = None
    #: Whether the lab is drawing the set-up form. The lab seats only bots, and stores nothing.
    trying: bool = False
    #: A game that is begun in a rules page is only an example, and is not among the saved games.
    is_in_a_rules_page: bool = False
    #: Whether the screen is for a guest's device, and not for the one that keeps the game.
    is_for_a_guest: bool = False
