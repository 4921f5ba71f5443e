"""Mythender's Moments among mortals."""

from mythcore.games.mythender.rules.adventure import moments
from mythcore.games.mythender.rules.adventure.moments import Sympathy, Terrorize
from mythcore.kernel.answers import Odds
from mythcore.web import charts
from mythcore.web.form import row
from mythcore.web.markup import Content
from mythcore.web.widgets.widget import Widget


class TerrorRoll(Widget[Terrorize]):
    asks = Terrorize
    title = "Terrorizing"

    def controls(self) -> Content:
        return row(self.form.number("corruption", "boxes"), self.form.number("fate", "boxes"))

    def charts(self, question: Terrorize, odds: Odds) -> Content:
        title = "Fate afterwards, and Might gained"
        return charts.distribution(title, odds["fate"], rolled=self.outcome("fate"))


class SympathyRoll(Widget[Sympathy]):
    asks = Sympathy
    title = "Seeking Sympathy"

    def controls(self) -> Content:
        form, counts = self.form, range(moments.MOST_SYMPATHY_DICE + 1)
        return [
            form.choice("dice", {dice: dice for dice in counts}, "one for each true statement"),
            row(form.number("corruption", "boxes"), form.number("permanent_corruption")),
        ]

    def charts(self, question: Sympathy, odds: Odds) -> Content:
        by_dice = [
            charts.Column(str(dice), moments.chance_to_stay_mortal(dice), dice == question.dice)
            for dice in range(moments.MOST_SYMPATHY_DICE + 1)
        ]
        return charts.columns("Success by dice", by_dice)
