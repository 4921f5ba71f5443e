"""Draw the odds of a choice, to go beside it."""

from mythcore.kernel.oddsmaker import Figures
from mythcore.widgets.markup import Content, tag


def phrase(figures: Figures) -> str:
    return " · ".join(map(str, figures))


def beside(figures: Figures) -> Content:
    spans = [[" ", tag("span", str(figure))] for figure in figures]
    return [" ", tag("span.mc-odds", spans)] if spans else None


def tiny(figures: Figures) -> str:
    """The first number alone, where there is room for no more."""
    number = figures[0].number if figures else ""
    return number.replace("under 0", "<").replace("over ", ">")
