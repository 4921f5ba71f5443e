"""The deck builder."""

import zlib
from collections.abc import Collection, Iterator, Sequence

from mythcore.errors import MythcoreError
from mythcore.games.storyfight import decks
from mythcore.games.storyfight.myths import SEATS, TYPES, CardType, Seat
from mythcore.kernel.inputs import Words
from mythcore.kernel.text import as_keyword
from mythcore.table.board import Desk, Download
from mythcore.table.storyfight import faces
from mythcore.table.storyfight.shelf import Deck, Shelf
from mythcore.widgets.form import button, copy_button, file_button, row
from mythcore.widgets.markup import Content, Html, folded, tag
from mythcore.words import quoted, series

NAME = Words("The deck's name", 40)


class Builder:
    """Each Myth and side has tick boxes of its own, which start as the ready-made deck."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.form, self.shelf = desk, desk.form, Shelf.of(desk)
        self.values = desk.form.values
        self._turn_to(desk.form.settled("myth", self.shelf.titles), self.values.get("side", ""))

    def _turn_to(self, title: str, side: str) -> None:
        self.myth = self.shelf.myth(title)
        self.seat: Seat = next((seat for seat in SEATS if seat == side), SEATS[0])
        self.values.update(myth=title, side=self.seat)
        ready_made = self.myth.ready_made(self.seat)
        for place, box in self._boxes().items():
            self.values.setdefault(box, "yes" if place in ready_made else "no")

    def _boxes(self) -> dict[int, str]:
        return {
            place: f"pick-{zlib.crc32(ascii((self.myth.title, self.seat, card.id)).encode()):x}"
            for place, card in enumerate(self.myth.cards)
            if card.is_open_to(self.seat)
        }

    def _pick(self, places: Collection[int]) -> None:
        self.values.update(
            {box: "yes" if n in places else "no" for n, box in self._boxes().items()}
        )

    @property
    def picked(self) -> list[int]:
        return [place for place, box in self._boxes().items() if self.values[box] == "yes"]

    def _deck(self) -> Deck:
        titles = tuple(self.myth.cards[place].title for place in self.picked)
        decks.read(self.myth, self.seat, titles, "deck")
        name = NAME.read("deck-name", self.values.get("deck-name", "")) or self._free_name()
        return Deck(name, self.myth.title, self.seat, titles)

    def _free_name(self) -> str:
        taken = self.shelf.decks_for(self.myth.title, self.seat)
        return next(n for i in range(len(taken) + 1) if (n := f"Deck {i + 1}") not in taken)

    def act(self, verb: str, detail: str) -> None:
        saved = self.shelf.decks_for(self.myth.title, self.seat).get(detail)
        if verb == "save":
            self._save(self._deck())
        elif verb == "export":
            text = "".join(f"{line}\n" for line in decks.as_lines(*self._deck()))
            self.desk.download = Download("storyfight-deck.txt", "text/plain", text)
        elif verb == "import":
            self._import(self.desk.file)
        elif verb == "paste":
            self._import(self.values.get("pasted", ""))
        elif verb in ("clear", "reset"):
            self._pick(self.myth.ready_made(self.seat) if verb == "reset" else ())
        elif verb == "edit" and saved:
            self._pick(decks.look_up(self.myth.cards, saved.cards, "deck")[0])
            self.values["deck-name"] = saved.name
        elif verb == "remove" and saved:
            self.shelf.decks.remove(saved)
            self.shelf.keep(self.desk)

    def _save(self, deck: Deck) -> None:
        self.shelf.decks = [*(kept for kept in self.shelf.decks if kept[:3] != deck[:3]), deck]
        self.shelf.keep(self.desk)
        self.values["deck-name"] = self.values[f"{deck.seat.lower()}_deck"] = deck.name

    def _import(self, text: str) -> None:
        said = decks.headings(text)
        title = _named(said.get("myth", self.myth.title), self.shelf.titles, "Myth")
        side = _named(said.get("side", self.seat), SEATS, "side")
        places = decks.read(
            self.shelf.myth(title), "Eros" if side == "Eros" else "Thanatos", text, "pasted"
        )
        name = NAME.read("pasted", said.get("deck", ""))
        self._turn_to(title, side)
        self._pick(places)
        # A friend's deck must not replace one's own of the same name.
        taken = self.shelf.decks_for(title, self.seat)
        self.values.update({"deck-name": "" if name in taken else name, "pasted": ""})
        self._save(self._deck())

    def draw(self) -> Iterator[Content]:
        form, picked = self.form, self.picked
        myths = form.select("myth", ((title, title) for title in self.shelf.titles))
        yield form.field("myth", myths, label="Myth")
        yield form.radios("side", "Side", {seat: seat for seat in SEATS}, self.seat)
        yield tag(
            "div.mc-chips",
            button("Ready-made deck", data_action="board:deck reset"),
            button("Clear", data_action="board:deck clear"),
        )
        faults = list(decks.faults([self.myth.cards[place] for place in picked], self.seat))
        yield (self._saved(name) for name in self.shelf.decks_for(self.myth.title, self.seat))
        yield folded("Share a deck", tag("div.mc-stack", self._sharing(legal=not faults)))
        name = form.words("deck-name", placeholder=self._free_name())
        yield form.field("deck-name", name, label="Name")
        yield self._legality(picked, faults)
        yield (self._type(type_, picked) for type_ in TYPES)

    def _legality(self, picked: Collection[int], faults: Sequence[str]) -> Html:
        kept = self.shelf.decks_for(self.myth.title, self.seat).get(
            self.values.get("deck-name", "")
        )
        saved = kept and set(kept.cards) == {self.myth.cards[place].title for place in picked}
        verdict = faults[0] if faults else f"The deck is legal{', and saved' * bool(saved)}."
        tally = tag("b", f"{len(picked)} of {decks.DECK_SIZE} cards. ")
        return tag(
            "div.mc-legality",
            tag("p", tally, verdict, aria_live="polite"),
            button("Save", data_action="board:deck save", disabled=bool(faults)),
            data_legal=not faults,
        )

    def _type(self, type_: CardType, picked: Collection[int]) -> Html:
        pool, boxes = decks.pool(self.myth.cards, self.seat, type_), self._boxes()
        held = sum(place in picked for place in pool)
        cards = (
            tag(
                "label.mc-option",
                tag(
                    "input",
                    type="checkbox",
                    id=self.form.id(boxes[place]),
                    name=boxes[place],
                    value="yes",
                    checked=place in picked,
                ),
                tag("span", faces.story_card(card := self.myth.cards[place], faces.outcomes(card))),
            )
            for place in pool
        )
        tally = tag("span.mc-hint", f"{held} of {decks.OF_EACH_TYPE}")
        return tag(
            "fieldset.mc-field",
            tag("legend.mc-title", type_, " ", tally),
            tag("div.mc-options", cards, data_look="faces"),
        )

    def _saved(self, name: str) -> Html:
        return tag(
            "div.mc-kept",
            tag("span", "Saved: ", tag("bdi", name)),
            button("Edit", label=f"Edit {name}", data_action=f"board:deck edit {name}"),
            button("Remove", label=f"Remove {name}", data_action=f"board:deck remove {name}"),
        )

    def _sharing(self, *, legal: bool) -> Iterator[Content]:
        titles = [self.myth.cards[place].title for place in self.picked]
        name = self.values.get("deck-name") or self._free_name()
        text = "; ".join(decks.as_lines(name, self.myth.title, self.seat, titles))
        yield tag(
            "div.mc-chips",
            copy_button("Copy as text", text) if legal else None,
            button("Export a file", data_action="board:deck export") if legal else None,
            file_button("Import a file", "board:deck import", 4 * decks.LONGEST_TEXT),
        )
        paste = button("Add", label="Add the pasted deck", data_action="board:deck paste")
        yield row(self.form.field("pasted", self.form.text("pasted"), paste, label="Paste a deck"))


def _named(said: str, known: Collection[str], noun: str) -> str:
    for name in known:
        if as_keyword(name) == as_keyword(said):
            return name
    raise MythcoreError(
        f"That deck's {noun} is {quoted(said)}, and this table has only {series(known)}.",
        field="pasted",
    )
