"""The dice roller, in which the reader makes up the roll."""

import json
from collections.abc import Iterator
from importlib import import_module
from typing import Any, ClassVar

from mythcore.errors import MythcoreError
from mythcore.games.roller.notation.scanner import DisputedError, Offer
from mythcore.games.roller.web import pool, recipes
from mythcore.games.roller.web.recipes import LONGEST_TITLE, Recipe, label_of
from mythcore.games.roller.web.widget import DesignedRoll, DiceWidget
from mythcore.games.roller.web.widget_roll import WidgetRoll
from mythcore.kernel.answers import Result
from mythcore.kernel.inputs import Words, whole_number
from mythcore.kernel.text import one_line, tidy
from mythcore.web.dice_tray import die_shape
from mythcore.web.form import button, row
from mythcore.web.markup import Content, tag
from mythcore.web.messages import WidgetRequest
from mythcore.web.widgets.widget import Widget
from mythcore.words import numerals

DICE_ON_OFFER = (4, 6, 8, 10, 12, 20, 100)
HISTORY_LENGTH = 20
_FACES_REMEMBERED = 12
#: A new field's text, by the ending of the control's name.
_NEW_FIELD = {"": "0", "-from": "0", "-to": "5"}
#: The value that holds a roll which another has replaced, so that one tap brings it back.
_SET_ASIDE = "set-aside"


class Roller(DiceWidget):
    title = "Roll any dice"
    extras: ClassVar = {"title": "", "faces": ""}

    def __init__(self, request: WidgetRequest) -> None:
        self.offers: tuple[Offer, ...] = ()
        super().__init__(request)

    @classmethod
    def for_request(cls, request: WidgetRequest) -> Widget[Any]:
        if "notation" in request.definition:
            return DesignedRoll(request)
        if "keeps" in request.definition:
            # Only the dice page needs the code that keeps things.
            page: Widget[Any] = import_module(f"{__package__}.page").DicePage(request)
            return page
        return cls(request)

    @property
    def heading(self) -> str:
        return one_line(self.values["title"])[:LONGEST_TITLE] or super().heading

    def starting_text(self) -> dict[str, str]:
        """Any {name} in the notation or the bands is a field, as soon as it is typed."""
        request = self.request
        edits = {name.lower(): text for name, text in request.edits.items()}
        sources = [edits] if request.action == "open" else [edits, request.values]
        starting = super().starting_text()
        if _SET_ASIDE in request.values:
            starting[_SET_ASIDE] = ""
        for source in sources:
            starting |= _new_fields(source.get("notation", ""), source.get("bands", ""))
        return starting

    def link(self) -> dict[str, str]:
        wanted = {"notation", "seed", *_new_fields(self.values["notation"], self.values["bands"])}
        optional = ("bands", "title", "faces")
        link = super().link().items()
        return {name: text for name, text in link if name in wanted or (name in optional and text)}

    def texts(self) -> dict[str, str]:
        """The fields that make up the roll, without its dice."""
        return {name: text for name, text in self.link().items() if name not in ("faces", "seed")}

    def is_safe_to_replace(self) -> bool:
        return not tidy(self.values["title"] + self.values["bands"])

    def fill(self, texts: dict[str, str]) -> None:
        """Put a whole roll in place of this one. Faces typed for the old roll would not fit it."""
        if not self.is_safe_to_replace():
            self.values[_SET_ASIDE] = json.dumps(self.texts())
        fields = _new_fields(texts.get("notation", ""), texts.get("bands", ""))
        blank = {"notation": "", "bands": "", "title": "", **fields}
        self.values.update({name: texts.get(name, text) for name, text in blank.items()}, faces="")

    def field_names_in_use(self) -> list[str]:
        return recipes.names_in(self.values["notation"], self.values["bands"])

    def recipe(self) -> Recipe:
        values, names = self.values, self.field_names_in_use()
        recipes.check_names(names)
        fields = (
            recipes.read_field(name, values[f"{name}-from"], values[f"{name}-to"], values[name])
            for name in names
        )
        title = Words("Title", LONGEST_TITLE).read("title", values["title"])
        return Recipe(title, tidy(values["notation"]), tidy(values["bands"]), tuple(fields))

    def edited(self, name: str) -> None:
        """Bring a field's value within the range that has just been typed for it."""
        field, _, end = name.rpartition("-")
        value, bound = whole_number(self.values.get(field)), whole_number(self.values[name])
        if value is not None and bound is not None:
            self.values[field] = str(max(value, bound) if end == "from" else min(value, bound))

    def act(self, verb: str, detail: str) -> None:
        if verb == "use":
            self.fill({"notation": detail})
        elif verb == "bring-back" and _SET_ASIDE in self.values:
            self.fill(json.loads(self.values.pop(_SET_ASIDE)))
        elif verb == "respell":
            self.values["notation"] = detail
        elif verb in ("add", "remove"):
            typed = tidy(self.values["notation"])
            self.values["notation"] = pool.changed(typed, detail, 1 if verb == "add" else -1)
        else:
            super().act(verb, detail)

    def ask(self) -> WidgetRoll:
        try:
            roll = super().ask()
        except DisputedError as dispute:
            self.offers = dispute.offers
            raise
        self.offers = (roll.parsed.doubt.offer,) if roll.parsed.doubt else ()
        return roll

    def answer(self) -> None:
        self.values |= _new_fields(self.values["notation"], self.values["bands"]) | self.values
        # The reader may have emptied the pool to build another, so only rolling it is an error.
        if tidy(self.values["notation"]) or self.request.action in ("roll", "example"):
            super().answer()
        if self.result and self.question and self.request.action == "roll":
            entry = _history_entry(self.question, self.result)
            self.memory = "\n".join(map("\t".join, [entry, *self._history()][:HISTORY_LENGTH]))

    def prompt(self) -> str:
        return super().prompt() if self.question else "The pool is empty. Tap or type some dice."

    def controls(self) -> Content:
        form, brief = self.form, self.request.brief
        notation = form.field(
            "notation",
            form.text("notation", placeholder="Such as 3d6 + 4"),
            None if brief else button("Empty", label="Empty the pool", data_action="use:"),
        )
        steppers = [self.stepper(name, *self._range(name)) for name in self._fields_drawn()]
        fields = row(steppers) if steppers else None
        if brief:
            return [notation, fields]
        dice = (
            button(
                die_shape(sides, 0, f"d{sides}"),
                label=f"Add a d{sides}",
                data_action=f"add:d{sides}",
            )
            for sides in DICE_ON_OFFER
        )
        return [
            tag("div", tag("p.mc-label", "Tap dice into the pool"), tag("div.mc-pad", dice)),
            notation,
            self._offers(),
            tag("div.mc-chips", self._chips(), id=form.id("chips")),
            fields,
            self.echo(),
            tag(
                "details.mc-more",
                tag("summary", "Give it a title, named results or fields"),
                tag("div.mc-builder", self.builder()),
                id=form.id("builder"),
            ),
        ]

    def builder(self) -> Iterator[Content]:
        form = self.form
        yield form.field(
            "title", form.words("title", placeholder="Such as Face danger"), label="Title"
        )
        example = "Miss: 6-\nWeak hit: 7-9\nStrong hit: 10+"
        yield form.field(
            "bands",
            form.paragraph("bands", placeholder=example),
            hint="a name and its totals on each line",
        )
        yield tag(
            "p.mc-echo", "For a number that the reader sets, type its name in braces: 2d6 + {edge}."
        )
        for name in self._fields_drawn():
            ends = {f"{name}-{end}": f"{label_of(name)} {end}" for end in ("from", "to")}
            yield row(form.field(key, form.text(key), label=label) for key, label in ends.items())

    def afterword(self) -> Content:
        history = self._history()
        if not history or self.request.brief:
            return None
        rows = (
            tag(
                "li",
                button(
                    tag("span", notation),
                    tag("small", faces),
                    tag("b", total),
                    data_action=f"use:{notation}",
                ),
            )
            for notation, faces, total in history
        )
        label = tag("p.mc-label", "History ", tag("span.mc-hint", "newest first; tap to reuse"))
        return tag("div.mc-history", label, tag("ol", rows, aria_label="History"))

    def _fields_drawn(self) -> list[str]:
        return recipes.can_be_fields(self.field_names_in_use())

    def _range(self, name: str) -> tuple[int, int]:
        try:
            field = recipes.read_field(name, self.values[f"{name}-from"], self.values[f"{name}-to"])
        except MythcoreError:
            return 0, 0
        return field.lowest, field.highest

    def _offers(self) -> Content:
        # An offer has numbers in the place of any fields, which taking it would lose.
        if not self.offers or self.field_names_in_use():
            return None
        buttons = (
            button(notation, tag("small", purpose), data_action=f"respell:{notation}")
            for notation, purpose in self.offers
        )
        return tag("div.mc-offers", buttons, id=self.form.id("offers"))

    def _chips(self) -> Iterator[Content]:
        yield button("+1", label="Add 1", data_action="add:1")
        yield button("−1", label="Subtract 1", data_action="remove:1")
        if self.question and not self.field_names_in_use():
            for term in pool.removable(self.question.parsed):
                label = f"Remove a {term.die} from {term}"
                yield button(f"−{term.die}", label=label, data_action=f"remove:({term})")
        if _SET_ASIDE in self.values:
            yield button("Bring my roll back", data_action="bring-back")

    def _history(self) -> list[list[str]]:
        # The history comes from the browser's storage, so a line of it may be damaged.
        entries = (line.split("\t") for line in self.memory.splitlines())
        return [entry for entry in entries if len(entry) == 3]


def _new_fields(notation: str, bands: str) -> dict[str, str]:
    names = recipes.can_be_fields(recipes.names_in(notation, bands))
    return {name + ending: text for name in names for ending, text in _NEW_FIELD.items()}


def _history_entry(roll: WidgetRoll, result: Result) -> list[str]:
    shown, outcomes = numerals(result.faces, most=_FACES_REMEMBERED), result.outcomes
    if roll.parsed.repeats > 1:
        return [str(roll.parsed), numerals([*outcomes.values()]), ""]
    if roll.bands:
        shown = f"{roll.bands[outcomes['band']].name}: {shown}"
    return [str(roll.parsed), shown, str(outcomes["total"])]
