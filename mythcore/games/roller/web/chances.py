"""Draw each band's chance, and how the chances move as a field changes."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from mythcore.dice import limits
from mythcore.dice.distribution import Distribution
from mythcore.errors import MythcoreError
from mythcore.games.roller.bands import Band
from mythcore.games.roller.notation.expressions import Comparison
from mythcore.games.roller.notation.parser import parse
from mythcore.games.roller.odds.totals import effort_of
from mythcore.games.roller.rolls import Roll
from mythcore.games.roller.web.recipes import Field, Recipe
from mythcore.games.roller.web.widget_roll import WidgetRoll
from mythcore.web.markup import Content, Html, tag, unseen
from mythcore.words import decimal, percent

# This many values of a field fit across a phone, beside the names of the bands.
_COLUMNS = 4


def of_bands(bands: Sequence[Band], chances: Distribution, rolled: int | None) -> Html:
    rows = (
        tag(
            "tr",
            tag(
                "th",
                tag("bdi", band.name),
                unseen(", rolled") if place == rolled else None,
                scope="row",
            ),
            tag("td", band.totals),
            tag("td", percent(chances[place]), _bar(chances[place])),
            data_marked=place == rolled,
        )
        for place, band in enumerate(bands)
    )
    head = tag("tr", (tag("th", text, scope="col") for text in ("Result", "Total", "Chance")))
    return tag("table.mc-table.mc-bands", tag("thead", head), tag("tbody", rows))


def _bar(chance: Fraction) -> Html:
    return tag("span.mc-share", tag("span", style=f"width:{float(chance):.1%}"))


def as_field_changes(
    roll: Roll, recipe: Recipe, field: Field, values: Mapping[str, int]
) -> Content:
    """A column for each value near the field's own, with the other fields as they are."""
    current = values[field.name]
    first = max(min(current - 1, field.highest - _COLUMNS + 1), field.lowest)
    shown = range(first, min(first + _COLUMNS, field.highest + 1))
    columns = [_figures(**recipe.inputs({**values, field.name: value})) for value in shown]
    if len(shown) == 1 or not any(columns):
        return None
    if roll.bands:
        names = [band.name for band in roll.bands]
    else:
        names = ["Success" if isinstance(roll.parsed.expression, Comparison) else "Average"]
    head = (tag("th", value, scope="col", data_current=value == current) for value in shown)
    rows = (
        tag(
            "tr",
            tag("th", tag("bdi", name), scope="row"),
            (
                tag("td", figures[row] if figures else "–", data_current=value == current)
                for value, figures in zip(shown, columns, strict=True)
            ),
        )
        for row, name in enumerate(names)
    )
    corner = tag("th", f"With {field.input.label} at", scope="col")
    return tag("table.mc-table.mc-bands", tag("thead", tag("tr", corner, head)), tag("tbody", rows))


@lru_cache(maxsize=64)
def _figures(notation: str, bands: str) -> list[str] | None:
    """Give None for a value that the roll refuses, or whose odds would slow every tap."""
    try:
        if effort_of(parse(notation).expression) > limits.SIDE_ODDS_EFFORT:
            return None
        roll = WidgetRoll.ask({"notation": notation, "bands": bands})
        odds = roll.odds()
    except MythcoreError:
        return None
    if roll.bands:
        return [_short(odds["band"][place]) for place in range(len(roll.bands))]
    is_a_test = isinstance(roll.parsed.expression, Comparison)
    return [_short(roll.total[1]) if is_a_test else decimal(roll.total.mean)]


def _short(chance: Fraction) -> str:
    return percent(chance).replace("under ", "<").replace("over ", ">")
