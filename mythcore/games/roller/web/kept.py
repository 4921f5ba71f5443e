"""A roll as an item of the collection. Its text is the fields of the roller that made it."""

import json
from collections.abc import Mapping
from dataclasses import replace

from mythcore.dice import limits
from mythcore.errors import MythcoreError
from mythcore.games.roller.web.recipes import LONGEST_TITLE
from mythcore.kernel import json_text
from mythcore.kernel.text import as_keyword, one_line, tidy
from mythcore.web.collection.items import Collection, Item, new_id
from mythcore.web.collection.kinds import Kind
from mythcore.web.context import Download, PageContext

_FORMAT = "mythcore-roll"


class KeptRoll(Kind):
    id = "roll"
    noun, plural = "roll", "rolls"
    screen, title = "dice", "Your rolls"
    most = 200
    longest_name = LONGEST_TITLE
    import_label = "Import a roll"
    longest_file = 8 * limits.BANDS_LENGTH

    def item(self, texts: Mapping[str, str]) -> Item:
        stored = json.dumps({"format": _FORMAT, "roll": texts}, ensure_ascii=False, sort_keys=True)
        return Item(new_id(), self.id, stored)

    def texts(self, text: str) -> dict[str, str]:
        try:
            stored = json_text.from_json(tidy(text)) if len(text) <= self.longest_file else None
        except ValueError:
            stored = None
        is_ours = isinstance(stored, dict) and stored.get("format") == _FORMAT
        texts = stored.get("roll") if isinstance(stored, dict) and is_ours else None
        if not isinstance(texts, dict) or not all(isinstance(t, str) for t in texts.values()):
            raise MythcoreError("This is not a roll that the dice page has kept or exported.")
        if not tidy(texts.get("notation", "")):
            raise MythcoreError("This roll is damaged: it has no notation.")
        return texts

    def name(self, item: Item) -> str:
        texts = self.texts(item.text)
        return (one_line(texts.get("title", "")) or one_line(texts["notation"]))[:LONGEST_TITLE]

    def renamed(self, item: Item, name: str) -> Item:
        return replace(item, text=self.item({**self.texts(item.text), "title": name}).text)

    def about(self, item: Item, collection: Collection) -> str:
        return one_line(self.texts(item.text)["notation"])

    def to_file(self, item: Item, collection: Collection) -> Download:
        return Download(
            f"{as_keyword(self.name(item)) or 'roll'}.json", "application/json", item.text
        )

    def is_file(self, text: str) -> bool:
        return _FORMAT in text

    def from_file(self, text: str, context: PageContext) -> list[Item]:
        return [self.item(self.texts(text))]

    def introduction(self, context: PageContext) -> str:
        return "A roll that you keep stays in this browser, and is listed under Saved."


ROLL = KeptRoll()
KINDS = (ROLL,)
