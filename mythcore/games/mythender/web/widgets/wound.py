"""The Mythender Wound calculator."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from mythcore.errors import MythcoreError
from mythcore.games.mythender.rules.tracks import MYTHENDER, TRACKS, Track
from mythcore.games.mythender.rules.wounds import DOUBLING_MULTIPLIERS, Wound
from mythcore.kernel.answers import Event, Odds
from mythcore.kernel.inputs import whole_number
from mythcore.kernel.text import tidy
from mythcore.web import charts
from mythcore.web.form import button, row
from mythcore.web.markup import Content, tag, unseen
from mythcore.web.widgets.widget import Widget
from mythcore.words import decimal, dice_count, how_often, percent, quoted, series

_TRACKS = {track.name.lower(): track for track in TRACKS}


class WoundCalculator(Widget[Wound]):
    asks = Wound
    title = "Wound calculator"
    tall = True
    # Some tracks repeat a number, so the Wound number alone does not say which box is meant.
    extras: ClassVar[Mapping[str, str]] = {"target": "", "box": "", "faces": ""}

    @property
    def target(self) -> Track | None:
        return _TRACKS.get(tidy(self.values["target"]).lower())

    @property
    def wound_numbers(self) -> tuple[int, ...]:
        return (self.target or MYTHENDER).wound_numbers

    def edited(self, name: str) -> None:
        if name == "target" and self.target:
            self.values["wound_cost"] = str(self.target.wound_cost)
            self.act("mark", "1")
            if self.target is MYTHENDER:
                self.values["resist"] = "0"

    def act(self, verb: str, detail: str) -> None:
        box = whole_number(detail)
        if verb != "mark" or box is None or not 1 <= box <= len(self.wound_numbers):
            return super().act(verb, detail)
        self.values.update(box=str(box), wound_number=str(self.wound_numbers[box - 1]))
        return None

    def ask(self) -> Wound:
        wound = super().ask()
        if tidy(self.values["target"]) and not self.target:
            raise MythcoreError(
                f"There is no target called {quoted(self.values['target'])}. "
                f"Choose {series((track.name for track in TRACKS), 'or')}.",
                field="target",
            )
        if wound.resist and self.target is MYTHENDER:
            raise MythcoreError(
                "Only a Myth can resist a raised Wound. Choose a Myth, or do not resist.",
                field="resist",
                rule="mythender/wounds#resisting",
            )
        return wound

    def controls(self) -> Content:
        form = self.form
        targets = [("", "Anyone"), *((name, track.name) for name, track in _TRACKS.items())]
        return [
            row(
                form.field(
                    "target",
                    form.select("target", targets, tidy(self.values["target"]).lower()),
                    label="Who is Wounded",
                ),
                form.number("thunder"),
            ),
            self._track(),
            row(form.number("wound_number"), form.number("wound_cost")),
            form.switch("has_acted", "triple cost if not"),
            form.choice(
                "double_down",
                {level: self._doubling(level) for level in range(len(DOUBLING_MULTIPLIERS))},
                "what each level costs and buys",
                look="cards",
            ),
            form.choice("grievous_harm", {0: "None", 1: "+1", 2: "+2, Vicious"}),
            form.choice("resist", {0: "None", 1: "−1", 2: "−2"}, "Myths only"),
        ]

    def forecast(self, question: Wound, odds: Odds) -> str | None:
        if not self.target or self.target is MYTHENDER:
            return super().forecast(question, odds)
        left = odds["thunder"]
        return (
            f"This Wound Ends {self.target.name} {how_often(left[0])}, "
            f"and leaves {decimal(left.mean)} of {dice_count(question.thunder)} on average."
        )

    def events(self) -> Sequence[Event]:
        events = super().events()
        if self.outcome("thunder") != 0 or not self.target:
            return events
        end = "die or survive" if self.target is MYTHENDER else f"this Ends {self.target.name}"
        return [*events[:-1], replace(events[-1], text=f"No Thunder is left: {end}.")]

    def charts(self, question: Wound, odds: Odds) -> Content:
        return charts.distribution(
            "Thunder dice left",
            odds["thunder"],
            rolled=self.outcome("thunder"),
            stressed=lambda left: left == 0,
            key="death",
        )

    def _track(self) -> Content:
        numbers = list(enumerate(self.wound_numbers, 1))
        fitting = [box for box, number in numbers if number == self.form.read("wound_number")]
        named = whole_number(self.values["box"])
        current = named if named and named in fitting else min(fitting, default=0)
        boxes = (
            button(
                unseen(f"Wound {box}: number "),
                number,
                tag("small", " later") if box == len(numbers) else None,
                aria_pressed=str(box == current).lower(),
                data_checked=box < current,
                data_action=f"mark:{box}",
            )
            for box, number in numbers
        )
        label = tag("p.mc-label", "Wound track ", tag("span.mc-hint", "tap the box it marks"))
        return tag("div", label, tag("div.mc-track", boxes))

    def _doubling(self, level: int) -> Iterator[Content]:
        yield tag("b", f"+{level}" if level else "No")
        # A Myth can resist only as much as the Wound was raised. Capping the resistance keeps
        # every level's figures in view, so the reader can pick a level that allows the resistance.
        resist, harm = self.form.read("resist"), self.form.read("grievous_harm")
        if isinstance(resist, int) and isinstance(harm, int):
            resist = min(resist, level + harm)
        if odds := self.varied(double_down=level, resist=resist):
            yield tag("small", f"{min(odds['cost'])} Lightning")
            yield tag("small", f"number {min(odds['number'])}")
            yield tag("small", f"{decimal(odds['thunder'].mean)} dice left")
            yield tag("strong", f"kills {percent(odds['thunder'][0])}".replace("under ", "<"))
