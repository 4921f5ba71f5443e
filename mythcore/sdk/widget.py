"""The widget of a question that is written as a function."""

from collections.abc import Iterator
from functools import lru_cache

from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Odds
from mythcore.sdk import fields
from mythcore.sdk.cases import TooManyCasesError
from mythcore.sdk.parameters import label_of, paragraphs_of
from mythcore.sdk.questions import FunctionQuestion
from mythcore.sdk.tallied_odds import TalliedOdds
from mythcore.web import charts
from mythcore.web.form import row
from mythcore.web.markup import Content, tag
from mythcore.web.widgets.widget import Widget


@lru_cache(maxsize=4)
def _best_odds(question: FunctionQuestion) -> tuple[Odds, bool]:
    """Give the odds and whether they are exact. It takes a second to find that they cannot be."""
    try:
        return question.odds(), True
    except TooManyCasesError as refusal:
        return question.estimate(why=str(refusal)), False


class FunctionWidget(Widget[FunctionQuestion]):
    _is_exact = True

    def controls(self) -> Content:
        summary = paragraphs_of(self.asks.function)[:1]
        controls = [fields.control(self.form, *each) for each in self.asks.inputs().items()]
        return [(tag("p.mc-echo", text) for text in summary), row(*controls) if controls else None]

    def answer(self) -> None:
        self.question = self.ask()
        try:
            self.odds, self._is_exact = _best_odds(self.question)
        except MythcoreError as error:
            self.no_odds = error
        self.settle(self.question)

    def faces_hint(self) -> str:
        return "optional, in the order rolled"

    def charts(self, question: FunctionQuestion, odds: Odds) -> Iterator[Content]:
        assert isinstance(odds, TalliedOdds)
        note = "" if self._is_exact else " (estimate)"
        for name, chances in odds.items():
            title, rolled = label_of(name) + note, self.outcome(name)
            if name in odds.yes_or_no:
                answers = enumerate(("No", "Yes"))
                drawn = [charts.Column(text, chances[n], marked=n == rolled) for n, text in answers]
                yield charts.columns(title, drawn)
            else:
                yield charts.distribution(title, chances, rolled=rolled)

    def outcome(self, name: str) -> int | None:
        return self.result.outcomes.get(name, 0) if self.result else None


def widget_for(asks: type[FunctionQuestion]) -> type[FunctionWidget]:
    title = label_of(asks.id.partition(".")[2])
    return type(asks.__name__, (FunctionWidget,), {"asks": asks, "title": title})
