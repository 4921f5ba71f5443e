"""What the table preselects in a legend, and what it warns of."""

from itertools import pairwise

from tests.games.mythwatch.table import BELL
from tests.games.mythwatch.web.guide import Guide

#: The dive cannot succeed, and costs the roller 7 and everyone 1.
HOPELESS = BELL.replace("threshold = 3", "threshold = 30").replace(
    'next = "The belfry"', 'next = "The ledge"'
)
LEDGE = """
[[scenes]]
title = "{title}"
text = "It is narrow."
"""
STUNT = """
[[scenes.choices]]
label = "{label}"
stunt = "Body"
threshold = {threshold}
next = "{next}"
success.text = "Done."
failure = {{ text = "Ouch.", lose = 10 }}
"""


def ledges():
    """The dive, and then three scenes of hopeless Stunts, each of which costs the roller 10."""
    text = HOPELESS
    titles = ["The ledge", "The ridge", "The top", "The belfry"]
    for title, onward in pairwise(titles):
        text += LEDGE.format(title=title)
        text += STUNT.format(label="Leap", threshold=30, next=onward)
        text += STUNT.format(label="Crawl", threshold=29, next=onward)
    return text


def picked(table):
    return [b["id"].rpartition("-")[2] for b in fate_dice(table) if b["aria-pressed"] == "true"]


def fate_dice(table):
    return [b for b in table.all("button") if b["class"] == "mc-fate"]


def go_on_to(table, words):
    for _ in range(12):
        if words in table.text:
            return
        table.go_on()
    raise AssertionError(f"{words!r} never came: {table.text}")


def test_fate_dice_are_picked_up_to_60_per_cent_and_one_that_is_put_back_is_not_replaced():
    table = Guide(legend=BELL.replace("threshold = 3", "threshold = 5"), guide=False)
    table.press("Dive", "Try the Stunt")
    assert "Bram: Body + 2 fate" in table.text
    assert picked(table) == ["0", "1"]

    table.press("Bram's fate die")
    assert picked(table) == ["0"]

    table = Guide(legend=BELL.replace("threshold = 3", "threshold = 2"), guide=False)
    table.press("Dive", "Try the Stunt")
    assert picked(table) == []


def test_the_likelier_stunt_is_preselected_with_a_roller_who_can_bear_the_loss():
    table = Guide(legend=ledges().replace("lose = 10", "lose = 5"), guide=False)
    table.press("Dive", "Try the Stunt")
    assert "A failure would" not in table.text
    go_on_to(table, "It is narrow.")
    assert table.button("Crawl")["aria-pressed"] == "true"

    # Bram has 5 dice but only 2 Resolve left. Chidi and Dewi have 3 dice and 9.
    table.go_on()
    assert "Chidi: Body" in table.text
    assert "Bram has more dice, but would fall to 0 Resolve by failing." in table.text
    assert "A failure would" not in table.text
    table.tap("Bram: Body")
    assert "A failure would give Bram a Major Setback." in table.text


def test_a_roller_is_warned_of_going_out_and_then_told_what_is_left_to_do():
    table = Guide(legend=ledges(), guide=False)
    table.press("Dive", "Try the Stunt")
    for warning in ("give Bram a Major Setback.", "put Bram out of the story."):
        go_on_to(table, "If it fails, the roller loses 10")
        table.tap("Bram: Body")
        assert f"A failure would {warning}" in table.text
        assert "A player who is out" not in table.text
        go_on_to(table, "Ouch.")

    assert "Out of the story: Bram. A player who is out rolls no more" in table.text
