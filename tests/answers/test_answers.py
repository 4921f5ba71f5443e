"""The answers that stand beside the rules say what the engine does.

A question's `check` is an expression over the names in `tests/answers/<game>*.py`. Its value must
be in the answer: true or false as the opening "Yes" or "No", a number in figures or in words, a
Fraction as a percentage, and text as it is. A tuple or list gives several such values.
"""

import re
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

from mythcore.play import registry
from site_plugins.project import ROOT
from site_plugins.questions import read_questions

PAGES = [page for game in registry.GAMES for page in sorted((ROOT / "docs" / game).glob("*.md"))]
QUESTIONS = {page: list(read_questions(page.read_text("utf-8"))) for page in PAGES}
SPELLINGS = (
    *("no|none|nothing|zero|free", "one|once", "two|twice|double", "three|triple", "four", "five"),
    *("six", "seven", "eight", "nine", "ten"),
)
each_page = pytest.mark.parametrize(
    "page",
    [page for page in PAGES if QUESTIONS[page]],
    ids=lambda page: f"{page.parent.name}/{page.stem}",
)


def states(answer, value):
    """
    >>> states("No. It costs twice as much: 14 Lightning.", (False, 2, 14, "lightning"))
    True
    >>> states("Yes, for 14.", False), states("Yes, for 14.", 4), states("17%", Fraction(1, 6))
    (False, False, True)
    """
    match value:
        case bool():
            return bool(re.match(r"Yes\b" if value else r"No\b", answer))
        case int():
            spelling = SPELLINGS[value] if 0 <= value < len(SPELLINGS) else value
            return bool(re.search(rf"(?i)(?<!\d){abs(value):,}(?!\d)|\b({spelling})\b", answer))
        case Fraction():
            return f"{float(value):.0%}" in answer or f"{float(value):.1%}" in answer
        case str():
            return bool(value) and value.lower() in answer.lower()
        case tuple() | list():
            return bool(value) and all(states(answer, each) for each in value)
    raise TypeError(f"A check cannot give {value!r}.")


@each_page
def test_each_checked_answer_is_the_engines(page):
    names = {}
    for file in Path(__file__).parent.glob(f"{page.parent.name}*.py"):
        names |= vars(import_module(f"tests.answers.{file.stem}"))
    checked = [(each, eval(each.check, dict(names))) for each in QUESTIONS[page] if each.check]

    assert [(each.ask, value) for each, value in checked if not states(each.answer, value)] == []


@each_page
def test_a_yes_a_no_or_a_number_is_checked_or_says_why_not(page):
    definite = [each for each in QUESTIONS[page] if re.search(r"^(Yes|No)\b|\d", each.answer)]

    assert [each.ask for each in definite if not each.check and not each.unchecked] == []
