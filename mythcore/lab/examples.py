"""Three questions to ask with one tap, of the reader's own characters, decks and Myths if any."""

from collections.abc import Mapping
from typing import NamedTuple

from mythcore.games.mythender.bestiary import MYTHS
from mythcore.games.mythender.party import LARGEST_PARTY
from mythcore.table.board import Desk
from mythcore.table.mythender import own_myths, roster
from mythcore.table.storyfight.shelf import Shelf
from mythcore.widgets.form import Form
from mythcore.words import series

_LEGIONS = {
    "attacker": "Warbear, Minotaur, Lion, Lion, Centaur",
    "defender": "Troll, Troll, Ranger, Ranger, Ogre",
}
_FAIR = "Is my deck, or my own Myth, fair?"


class Example(NamedTuple):
    question: str
    #: What will be tried.
    detail: str
    game: str
    #: The fields of each set-up, as its table's form names them.
    set_ups: tuple[dict[str, str], ...]


def for_shelves(shelves: Mapping[str, str]) -> dict[str, Example]:
    mythender, storyfight = (
        Desk(Form("", "", {}, {}), shelves.get(game, ""), "")
        for game in ("mythender", "storyfight")
    )
    return {"thor": _thor(mythender), "swamp": _swamp(), "fair": _fair(storyfight, mythender)}


def _thor(desk: Desk) -> Example:
    party = [each["name"] for each in roster.kept(desk) if each["standing"] == "mortal"]
    party = party[:LARGEST_PARTY]
    return Example(
        "Will my party survive Thor, and how many will Fall?",
        f"{series(party)}, from your roster" if party else "Three ready-made Mythenders",
        "mythender",
        ({"myth": "Thor", "mythenders": str(len(party) or 3)},),
    )


def _swamp() -> Example:
    return Example(
        "Should this legion attack in the Swamp?",
        "Lions and a Warbear against Trolls, compared with the Plains",
        "titan",
        tuple({**_LEGIONS, "battleland": land} for land in ("Swamp", "Plains")),
    )


def _fair(storyfight: Desk, mythender: Desk) -> Example:
    shelf = Shelf.of(storyfight)
    if decks := [deck for deck in shelf.decks if deck.myth in shelf.titles]:
        deck = decks[-1]
        built = {"myth": deck.myth, f"{deck.seat.lower()}_deck": deck.name}
        detail = f"Your deck {deck.name}, compared with the ready-made one"
        return Example(_FAIR, detail, "storyfight", (built, {"myth": deck.myth}))
    own = {
        "storyfight": list(shelf.myths),
        "mythender": list(own_myths.known(mythender))[len(MYTHS) :],
    }
    for game, names in own.items():
        if names:
            return Example(_FAIR, f"Your Myth {names[-1]}", game, ({"myth": names[-1]},))
    return Example(
        _FAIR, "Story Fight's ready-made decks, until you build one", "storyfight", ({},)
    )
