"""Our legends tell a party what it needs to know, and what has happened, on the harder routes."""

import pytest

from mythcore.games.mythwatch.rules.legend_file import READY
from tests.games.mythwatch.web.guide import Guide


def at(legend, scene):
    table = Guide(legend=legend)
    table.press("Leave the script", "Resume script")
    table.choose(scene)
    table.go_on()
    return table


@pytest.mark.parametrize("title", READY)
def test_an_opening_says_what_the_watch_and_an_anchor_are(title):
    text = Guide(legend=title, guide=False).text

    assert "the Watch, which steps into the past" in text
    assert "an Anchor, a keepsake" in text
    assert "the watch " not in text


def test_a_failed_dive_is_mourned():
    table = at("Thirteen Hundred Metres", "One more breath")
    table.press("Try the Stunt", "Fail with no roll")
    assert "Karin has drowned." in table.text
    table.go_on()
    assert "“We were four,” she says." in table.text


@pytest.mark.parametrize("scene", ["The bonfire", "The road to Saverne"])
def test_a_party_hears_of_the_unrung_bell_before_it_can_shout_of_it(scene):
    assert "they wouldn't ring the bell" in at("The Dancing Summer", scene).text


@pytest.mark.parametrize("ending", ["Nine hundred", "For free", "What the dunes"])
def test_each_ending_tells_of_a_nun_and_a_driver_who_were_lost(ending):
    text = at("The Singing Sands", ending).text

    assert "Sister Mingxin died by the crescent lake" in text
    assert "Nanai never comes out" in text or "a woman's voice among the dunes" in text
