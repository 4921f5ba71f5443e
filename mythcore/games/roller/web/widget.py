"""What every dice widget does with its recipe, and the widget of a designer's fence."""

from abc import abstractmethod
from collections.abc import Iterator

from mythcore.errors import MythcoreError
from mythcore.games.roller.notation.expressions import Comparison
from mythcore.games.roller.web import chances, recipes
from mythcore.games.roller.web.recipes import Recipe, label_of
from mythcore.games.roller.web.widget_roll import WidgetRoll
from mythcore.kernel.answers import FATE, Odds
from mythcore.web import charts
from mythcore.web.dice_tray import die_shape
from mythcore.web.form import face_key, row
from mythcore.web.markup import Content, tag
from mythcore.web.messages import WidgetRequest
from mythcore.web.widgets.widget import Widget
from mythcore.words import how_often

_FATE_KEYS = {"minus": "-1", "blank": "0", "plus": "+1"}


class DiceWidget(Widget[WidgetRoll]):
    asks = WidgetRoll

    @abstractmethod
    def recipe(self) -> Recipe: ...

    def field_values(self) -> dict[str, int]:
        fields = self.recipe().fields
        return {each.name: each.input.read(each.name, self.values[each.name]) for each in fields}

    def ask(self) -> WidgetRoll:
        return self.asks.ask(self.recipe().inputs(self.field_values()))

    def outcome(self, name: str) -> int | None:
        return self.result.outcomes.get(name) if self.result else None

    def stepper(self, name: str, lowest: int, highest: int) -> Content:
        label = label_of(name)
        return self.form.field(name, self.form.stepper(name, label, lowest, highest), label=label)

    def echo(self) -> Content:
        """Say how the notation was read."""
        reading = self.question.reading if self.question else []
        return tag("p.mc-echo", " ".join(event.text for event in reading))

    def faces_hint(self) -> str:
        is_percentile = self.question and self.question.is_one_d100
        return "optional; such as 64, or 60 4" if is_percentile else super().faces_hint()

    def face_keys(self) -> Content:
        terms = self.question.parsed.terms if self.question else []
        if not terms or not all(term.is_fate for term in terms):
            return None
        keys = enumerate(_FATE_KEYS.items(), 1)
        return [face_key(die_shape(FATE, face), name, sign) for face, (name, sign) in keys]

    def charts(self, question: WidgetRoll, odds: Odds) -> Iterator[Content]:
        if question.bands:
            yield chances.of_bands(question.bands, odds["band"], self.outcome("band"))
        recipe, values = self.recipe(), self.field_values()
        for field in recipe.fields:
            yield chances.as_field_changes(question, recipe, field, values)
        if not question.bands:
            yield self._chart_of_totals(question, odds)

    def _chart_of_totals(self, question: WidgetRoll, odds: Odds) -> Content:
        total, rolled = odds["total"], self.outcome("total")
        if isinstance(question.parsed.expression, Comparison):
            columns = [
                charts.Column(name, total[value], stressed=value == 1, marked=value == rolled)
                for value, name in enumerate(("Failure", "Success"))
            ]
            return charts.columns("Outcome", columns)
        # Typed faces can explode to a total above the highest that the odds cover.
        if rolled is None or rolled > max(total):
            return charts.distribution("Total", total)
        luck = f"A total of {rolled} or more comes up {how_often(total.at_least(rolled))}."
        return [tag("p.mc-aside", luck), charts.distribution("Total", total, rolled=rolled)]


class DesignedRoll(DiceWidget):
    """The page fixes the roll. The reader sets only its fields, so a link holds only those."""

    title = "Roll"

    def __init__(self, request: WidgetRequest) -> None:
        self._recipe = recipes.from_fence(request.definition)
        super().__init__(request)
        if request.action == "example":
            self._check_each_end()

    def starting_text(self) -> dict[str, str]:
        return {**{field.name: str(field.value) for field in self._recipe.fields}, **self.extras}

    def recipe(self) -> Recipe:
        return self._recipe

    def controls(self) -> Content:
        steppers = [self.stepper(*field[:3]) for field in self._recipe.fields]
        return [row(steppers) if steppers else None, self.echo()]

    def _check_each_end(self) -> None:
        """Fail the site's build on a fault that a reader would meet only by changing a field."""
        fields = self._recipe.fields
        start = {field.name: field.value for field in fields}
        self.asks.ask(self._recipe.inputs(start))
        changes = [{each.name: end} for each in fields for end in (each.lowest, each.highest)]
        changes += [{f.name: f.lowest for f in fields}, {f.name: f.highest for f in fields}]
        for change in changes:
            try:
                self.asks.ask(self._recipe.inputs(start | change))
            except MythcoreError as error:
                at = " and ".join(f"{name} at {value}" for name, value in change.items())
                raise MythcoreError(f"With {at}: {error}") from error
