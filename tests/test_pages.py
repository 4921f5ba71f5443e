"""The five games' pages are laid out alike, and each rule can be tried where it is stated."""

import re
from pathlib import Path

import pytest
import yaml

from mythcore.play import registry

PROJECT = Path(__file__).parent.parent
DOCS = PROJECT / "docs"
NAV = yaml.load((PROJECT / "mkdocs.yml").read_text("utf-8"), Loader=yaml.BaseLoader)["nav"]
# These lead to the rules, or put them on paper, or report on them.
STATE_NO_MECHANIC = {
    *("index", "premise", "questions", "glossary", "programming"),
    *("print", "playsheet", "balance"),
}
# A catalogue answers to typing. A table or a worked case is only drawn by the engine.
LIVE = re.compile(r"^```mythcore(-catalogue)?$", re.MULTILINE)


def titled(entries):
    """Each entry of the navigation as its title, if it is given one, and its page or its list."""
    return [next(iter(each.items())) if isinstance(each, dict) else ("", each) for each in entries]


def tab(game):
    return titled(dict(titled(NAV))[registry.find_game(game).name])


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_page_that_states_a_mechanic_has_something_live(game):
    pages = [page for page in (DOCS / game).glob("*.md") if page.stem not in STATE_NO_MECHANIC]

    assert len(pages) > 5
    assert [page.name for page in pages if not LIVE.search(page.read_text("utf-8"))] == []


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_games_tab_runs_from_about_and_play_through_its_rules_to_its_reference(game):
    entries = tab(game)
    loose = [page for _, page in entries if isinstance(page, str)]
    last, reference = entries[-1]

    assert (loose[0], loose[-1]) == (f"{game}/index.md", f"{game}/play.md")
    assert [page for _, page in entries[: len(loose)]] == loose
    assert (last, titled(reference)[-4:]) == (
        "Reference",
        [
            ("Questions", f"{game}/questions.md"),
            ("Quick reference", f"{game}/quick-reference.md"),
            ("Glossary", f"{game}/glossary.md"),
            ("For programmers", f"{game}/programming.md"),
        ],
    )


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_games_first_page_lists_the_rest_as_the_navigation_does(game):
    expected = []
    for title, pages in tab(game):
        if isinstance(pages, list):
            expected += [title, *(Path(page).name for _, page in titled(pages))]
    text = (DOCS / game / "index.md").read_text("utf-8")
    listed = re.findall(r"^## (.+) \{|^\| \[.+?\]\((.+?)\)", text, re.MULTILINE)

    assert [heading or page for heading, page in listed] == [*expected, "Source and credit"]


@pytest.mark.parametrize("game", registry.GAMES)
def test_each_page_for_programmers_begins_with_the_same_sections(game):
    text = (DOCS / game / "programming.md").read_text("utf-8")

    assert re.findall(r"^## (.+) \{", text, re.MULTILINE)[:3] == [
        "Set-up",
        "Seats and choices",
        "The view",
    ]
