"""The roller of the dice page, which also has presets, keeps rolls and writes their fences."""

from collections.abc import Iterator
from dataclasses import replace

from mythcore.errors import MythcoreError
from mythcore.games.roller.web.kept import KINDS, ROLL
from mythcore.games.roller.web.roller import Roller
from mythcore.play.registry import ROLLER
from mythcore.web.collection import cards, changes, files, news, removals
from mythcore.web.collection.items import Collection, Item
from mythcore.web.collection.screens import import_button
from mythcore.web.context import PageContext
from mythcore.web.form import button, copy_button
from mythcore.web.markup import Content, tag
from mythcore.web.messages import WidgetRequest

PRESETS = (
    ("Mythender Storm", "3d6>=4"),
    ("Mythender Wound", "9d6>=3"),
    ("MythWatch Stunt", "5d6!>=4"),
    ("Titan strike", "6d6>=5"),
    ("Dimensions contest", "3d6 + 5"),
    ("Dimensions travel", "1d6"),
)
EXAMPLES = {
    "A move": {
        "title": "Face danger",
        "notation": "2d6 + {edge}",
        "bands": "Miss: 6-\nWeak hit: 7-9\nStrong hit: 10+",
        "edge": "1",
        "edge-to": "3",
    },
    "A random table": {
        "title": "Weather",
        "notation": "d100",
        "bands": "01-45 Clear\n46-70 Cloud\n71-90 Rain\n91-98 Fog\n99-00 Storm",
    },
}
#: The link's name for a kept roll to open, and the start of the name of each that was removed.
_KEPT, _REMOVED = "kept", "removed:"


class DicePage(Roller):
    def __init__(self, request: WidgetRequest) -> None:
        super().__init__(request)
        self.context = PageContext(self.form, Collection(ROLLER, request.collection))
        self.news = ""

    def starting_text(self) -> dict[str, str]:
        removed = {name: "" for name in self.request.values if name.startswith(_REMOVED)}
        return {**super().starting_text(), **removed, _KEPT: ""}

    def answer(self) -> None:
        if kept := self.values.pop(_KEPT):
            try:
                self.act("open-kept", kept)
            except MythcoreError as error:
                self.notice = str(error)
        super().answer()

    def act(self, verb: str, detail: str) -> None:
        context, collection = self.context, self.context.collection
        match verb:
            case "start-from" if detail in EXAMPLES:
                self.fill(EXAMPLES[detail])
            case "open-kept":
                self.fill(ROLL.texts(collection.find(detail).text))
            case "keep":
                self._keep()
            case "forget":
                removals.remove(context, detail)
            case "undo":
                removals.undo(context, KINDS, detail)
            case "import":
                files.check_is_no_backup(detail)
                (item,) = files.take_in(context, ROLL, ROLL.from_file(detail, context))
                self.news = news.read(context).text
                news.forget(context)
                self.fill(ROLL.texts(item.text))
            case _:
                super().act(verb, detail)
        self.collection = collection.text

    def _as_item(self) -> Item:
        return ROLL.item(self.texts())

    def is_safe_to_replace(self) -> bool:
        texts, kept = self.texts(), self.context.collection.items
        is_kept = any(item.text == self._as_item().text for item in kept)
        is_an_example = any(example.items() <= texts.items() for example in EXAMPLES.values())
        return super().is_safe_to_replace() or is_kept or is_an_example

    def _keep(self) -> None:
        self.ask()
        item, collection = self._as_item(), self.context.collection
        if older := changes.namesake(item, ROLL, collection):
            collection.put(replace(item, id=older.id))
        else:
            changes.add(collection, ROLL, item)
        self.news = f"Kept {ROLL.name(item)}. {ROLL.introduction(self.context)}"

    def builder(self) -> Iterator[Content]:
        examples = (button(name, data_action=f"start-from:{name}") for name in EXAMPLES)
        yield tag("div", tag("p.mc-label", "Start from an example"), tag("div.mc-chips", examples))
        yield from super().builder()
        yield tag("div.mc-chips", import_button(ROLL, "import"))

    def controls(self) -> Content:
        presets = (
            button(name, tag("small", text), data_action=f"use:{text}") for name, text in PRESETS
        )
        ways = tag("div.mc-chips", self._ways_to_keep())
        return [
            super().controls(),
            tag(
                "div.mc-keeper",
                ways,
                tag("p.mc-aside", self.news, role="alert") if self.news else None,
                id=self.form.id("keeper"),
            ),
            self._kept_rolls(),
            tag("div", tag("p.mc-label", "Presets"), tag("div.mc-presets", presets)),
        ]

    def _ways_to_keep(self) -> Iterator[Content]:
        label = "Keep this roll"
        if self.question:
            item = self._as_item()
            older = changes.namesake(item, ROLL, self.context.collection)
            if older and older.text != item.text:
                label = f"Replace {ROLL.name(older)}"
        yield button(label, id=self.form.id("keep"), data_action="keep")
        if self.question:
            yield copy_button("Copy fence", self.recipe().fence())

    def _kept_rolls(self) -> Content:
        rows = []
        for card in cards.cards_of(self.context, KINDS):
            name, action = tag("bdi", card.name), "undo" if card.is_removed else "forget"
            about = "removed" if card.is_removed else card.damage or card.about
            opens = button(
                name,
                None if about == card.name else tag("small", about),
                data_action=f"open-kept:{card.id}",
                disabled=card.is_removed or bool(card.damage),
            )
            verb = "Undo" if card.is_removed else "Remove"
            other = button(verb, label=f"{verb} {card.name}", data_action=f"{action}:{card.id}")
            rows.append(tag("div.mc-control", opens, other, id=self.form.id(f"kept-{card.id}")))
        return tag("div.mc-kept-rolls", tag("p.mc-label", ROLL.title), rows) if rows else None
