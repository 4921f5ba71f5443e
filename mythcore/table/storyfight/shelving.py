"""The decks and the Myth sets, as the page of saved things handles them."""

import json
import re
from collections.abc import Sequence

from mythcore.errors import MythcoreError
from mythcore.games.storyfight import decks, sets
from mythcore.kernel import plain
from mythcore.kernel.toml_files import literal
from mythcore.table.board import Desk, Download
from mythcore.table.shelving import Shelving, Thing
from mythcore.table.storyfight import builder, expansions
from mythcore.table.storyfight.shelf import Deck, Shelf
from mythcore.words import count

_MYTH, _DECK = "Myth", "deck"
_TITLE_LINE = re.compile(r"""(?:\A\ufeff?|(?<=[\r\n]))[ \t]*["']?title["']?\s*=[^\r\n]*""", re.I)


class DecksAndMyths(Shelving):
    def unpack(self, shelf: str) -> list[Thing]:
        kept = Shelf.read(shelf)
        return [*map(_myth, kept.myths, kept.myths.values()), *map(_deck, kept.decks)]

    def pack(self, things: Sequence[Thing]) -> str:
        myths = [(thing.name, thing.text) for thing in things if thing.kind == _MYTH]
        if len(dict(myths)) < len(myths):
            raise MythcoreError("Another Myth has its title, and one of the two will not open.")
        return Shelf(dict(myths), [_as_deck(t) for t in things if t.kind == _DECK]).written()

    def named(self, thing: Thing, name: str) -> Thing:
        if thing.kind == _DECK:
            return _deck(_as_deck(thing)._replace(name=builder.NAME.read("name", name)))
        # The rest of the file is its author's, comments and all.
        text = _TITLE_LINE.sub(lambda _: f"title = {literal(name)}", thing.text, count=1)
        title = expansions.own_title(text)
        if sets.read(text)._replace(title=thing.name) != sets.read(thing.text) or (
            title == thing.name != name
        ):
            raise MythcoreError("Its title could not be found. Export it, and change it there.")
        return _myth(title, text)

    def following(self, thing: Thing, old: Thing, new: Thing) -> Thing:
        if (thing.kind, old.kind) == (_DECK, _MYTH) and _as_deck(thing).myth == old.name:
            return _deck(_as_deck(thing)._replace(myth=new.name))
        return thing

    def file(self, thing: Thing) -> Download:
        if thing.kind == _MYTH:
            return Download(sets.file_name(thing.name), "application/toml", thing.text)
        text = "".join(f"{line}\n" for line in decks.as_lines(*_as_deck(thing)))
        return Download(f"{thing.name}.txt", "text/plain", text)

    def show(self, desk: Desk, thing: Thing) -> None:
        if thing.kind == _MYTH:
            desk.form.values["screen"] = "myths"
            return
        deck = _as_deck(thing)
        if deck.myth not in Shelf.of(desk).titles:
            raise MythcoreError(f"That deck is for {deck.myth}, which is not here. Load it first.")
        desk.form.values.update(screen="decks", myth=deck.myth, side=deck.seat)
        builder.Builder(desk).act("edit", deck.name)


def _myth(title: str, text: str) -> Thing:
    try:
        myth = sets.read(text)
    except MythcoreError as error:
        return Thing(_MYTH, title, "", text, fault=str(error))
    about = f"{count(len(myth.heroes), 'hero', 'heroes')} and {count(len(myth.cards), 'card')}"
    return Thing(_MYTH, title, about, text)


def _deck(deck: Deck) -> Thing:
    whose = f"{deck.seat}, in {deck.myth}"
    return Thing(_DECK, deck.name, whose, plain.to_json(deck), among=whose)


def _as_deck(thing: Thing) -> Deck:
    return plain.read(Deck, json.loads(thing.text))
