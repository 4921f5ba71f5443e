"""The base class of every widget, which applies a tap to its fields and answers its question."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from mythcore.dice.sources import TooFewFacesError
from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Event, Odds, Result
from mythcore.kernel.question import Question
from mythcore.kernel.text import tidy
from mythcore.web.form import Form, as_text
from mythcore.web.markup import Content
from mythcore.web.messages import WidgetRequest
from mythcore.words import count, quoted, series

Q = TypeVar("Q", bound=Question)

# Seeds are kept short, because they appear in links that people see.
_SEEDS = 10**9


@lru_cache(maxsize=4)
def _odds_of(question: Question) -> Odds:
    # Rolling again redraws the same odds, which for a large pool take seconds.
    return question.odds()


class Widget(ABC, Generic[Q]):
    asks: type[Q]
    title: ClassVar[str]
    submit: ClassVar[str] = "Roll"
    #: The fields that are not inputs of the question, each with its starting text.
    extras: ClassVar[Mapping[str, str]] = {"faces": ""}
    #: Whether the controls fill a column, so that a wide screen has the odds beside them.
    tall = False

    def __init__(self, request: WidgetRequest) -> None:
        self.request, self.memory, self.collection = request, request.memory, request.collection
        self.seed: str | None = None
        self.notice: str | None = None
        self.values = self._starting_values()
        self.form = Form(request.key, request.root, self.asks.inputs(), self.values)

        self.question: Q | None = None
        self.odds: Odds | None = None
        self.no_odds: MythcoreError | None = None
        self.result: Result | None = None
        self.shortfall: TooFewFacesError | None = None

    @classmethod
    def for_request(cls, request: WidgetRequest) -> "Widget[Any]":
        """A subclass may answer with another kind of widget, as the fence's definition asks."""
        return cls(request)

    @property
    def heading(self) -> str:
        return self.request.definition.get("title") or self.title

    def starting_text(self) -> dict[str, str]:
        """Each field's name, and the text that it starts with."""
        defaults = {name: as_text(value) for name, value in self.asks.defaults().items()}
        return {name: defaults.get(name, "") for name in self.asks.inputs()} | dict(self.extras)

    @classmethod
    def field_names(cls) -> list[str]:
        return [*cls.asks.inputs(), *cls.extras]

    @property
    def rolls(self) -> bool:
        return "faces" in self.extras

    @property
    def throw_is_over(self) -> bool:
        """Whether the real dice make a whole throw, or are left over from other inputs."""
        if not self.question or self.shortfall or not tidy(self.values["faces"]):
            return False
        # Faces that were refused as they were entered stay, for the reader to correct.
        return self.result is not None or "faces" not in self.request.edits

    @abstractmethod
    def controls(self) -> Content:
        """Draw the controls for the question's inputs."""

    @abstractmethod
    def charts(self, question: Q, odds: Odds) -> Content:
        """Draw the odds."""

    def faces_hint(self) -> str:
        """Give the hint beside the field for real dice, such as the order to enter them in."""
        return "optional"

    def face_keys(self) -> Content:
        """Draw the keys of the pad for real dice, if their faces are not 1 to 6."""
        return None

    def check_edit(self, name: str) -> None:
        """Raise an error if the reader may not change this field at the moment."""

    def edited(self, name: str) -> None:
        """Update any other fields that depend on the field that the reader changed."""

    def act(self, verb: str, detail: str) -> None:
        """Answer a tap on one of the widget's own buttons."""
        raise MythcoreError(f"This widget has no action called {quoted(verb)}.")

    def ask(self) -> Q:
        return self.asks.ask(self._inputs())

    def forecast(self, question: Q, odds: Odds) -> str | None:
        """The odds in one sentence, shown before the reader commits."""
        return odds.events[-1].text

    def events(self) -> Sequence[Event]:
        """The working, ending with the outcome."""
        return self.result.events if self.result else ()

    def prompt(self) -> str:
        """Give the text that is shown in place of the outcome until the reader has rolled."""
        if self.shortfall and tidy(self.values["faces"]):
            return f"Add {count(self.shortfall.missing, 'more face')}."
        return "Ready to roll."

    def afterword(self) -> Content:
        return None

    def outcome(self, name: str) -> int | None:
        return self.result.outcomes[name] if self.result else None

    def varied(self, **inputs: object) -> Odds | None:
        """Give the odds with some inputs changed, or None if the question refuses those inputs."""
        try:
            return self.asks.ask({**self._inputs(), **inputs}).odds()
        except MythcoreError:
            return None

    def run(self) -> None:
        """Apply the request, and work out everything that there is to draw."""
        try:
            self._apply_tap()
        except MythcoreError as refusal:
            # A refused tap changes nothing, so the position before it is still worth drawing.
            self.form.error = refusal
        try:
            self.answer()
        except MythcoreError as error:
            self.form.error, self.form.invalid = self.form.error or error, True
        if self.request.action == "example" and self.rolls:
            self.values["faces"] = ""

    def link(self) -> dict[str, str]:
        # An extra field that starts empty, and is still empty, would only lengthen the link.
        link = {
            name: text for name, text in self.values.items() if text or self.extras.get(name) != ""
        }
        return link if self.seed is None else {**link, "seed": self.seed}

    def answer(self) -> None:
        """Ask the question, and roll it if the reader has rolled."""
        self.question = self.ask()
        try:
            self.odds = _odds_of(self.question)
        except MythcoreError as error:
            self.no_odds = error
        self.settle(self.question)

    def settle(self, question: Q) -> None:
        faces, rolling = tidy(self.values["faces"]), self.request.action == "roll"
        if faces:
            self.seed = None
        elif rolling:
            # The roll is made from a fresh seed so that the link can show it again.
            self.seed = str(random.randrange(_SEEDS))
        try:
            self.result = question.resolve(faces if self.seed is None else None, self.seed)
        except TooFewFacesError as shortfall:
            self.shortfall = shortfall
            if faces and self.request.action in ("roll", "open", "example"):
                raise

    def _inputs(self) -> dict[str, str]:
        return {name: self.values[name] for name in self.asks.inputs()}

    def _starting_values(self) -> dict[str, str]:
        request, names = self.request, self.starting_text()
        if request.action not in ("open", "example"):
            return {name: request.values.get(name, text) for name, text in names.items()}

        # A link must mean the same on any page, so the page's own values fill only the inputs that
        # have no default.
        given = {name.lower(): text for name, text in request.edits.items()}
        self.seed = given.pop("seed", None)
        if unknown := [quoted(name) for name in given if name not in names]:
            self.notice = f"The link has an unknown input, left out here: {series(unknown[:5])}."
        required = self.asks.inputs().keys() - self.asks.defaults().keys()
        from_page = {name: text for name, text in request.values.items() if name in required}
        values = {**names, **from_page, **given}
        return {name: values[name] for name in names}

    def _apply_tap(self) -> None:
        verb, _, detail = self.request.action.partition(":")
        if verb in ("open", "example"):
            # Treat the link's inputs as edits, so that the fields that depend on them are updated.
            # Then put the link's own values back, in case an update has changed one.
            held = {n.lower(): t for n, t in self.request.edits.items() if n.lower() in self.values}
            for name in held:
                self.edited(name)
            self.values.update(held)
            return
        for name, text in self.request.edits.items():
            if name not in self.values:
                raise MythcoreError(f"This widget has no input called {quoted(name)}.")
            self.check_edit(name)
            self.values[name] = text
            self.edited(name)
        if verb not in ("", "roll"):
            self.act(verb, detail)
