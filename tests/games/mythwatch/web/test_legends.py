"""Legends at the table: choosing, importing, reading and ending one."""

import json

from tests.games.mythwatch.table import BELL
from tests.games.mythwatch.web.guide import Guide

TITLE = "The <Drowned> Bell"


def imported():
    table = Guide()
    table.send("import", file=BELL)
    return table


def test_a_cover_leads_to_a_legend_that_the_main_button_can_finish_with_no_guide():
    table = Guide()
    table.press("The Singing Sands")
    assert "An old nun, a bad camel" in table.text
    table.choose("With no Guide")
    table.press("Begin the story")

    assert "Cold stars" in table.text
    assert "For the Guide" not in table.text
    assert "Leave the script" not in table.buttons()
    for _ in range(80):
        if not table.over:
            table.go_on()
    assert table.game.view()["legend"]["ending"] in table.text
    assert "Wang Jie" in table.text
    table.press("Rematch")
    assert "Cold stars" in table.text
    assert "Guide" not in table.game.seats


def test_the_guide_has_the_notes_the_next_scenes_and_both_outcomes():
    table = Guide(legend=BELL)

    assert "Ada is lying. Ada A ferrywoman. Wants: Her oar back." in table.text
    # Bram has 5 dice. Fewer than 3 hits: 1/32 + 25/192 + 275/1152 = 461/1152.
    assert "Dive Body Stunt, Threshold 3 · 60% → The belfry" in table.text
    table.press("Dive", "Try the Stunt")
    assert (
        "Failure Bram sinks. Then Bram loses 7 Resolve and everyone loses 1 Resolve." in table.text
    )
    table.press("Succeed with no roll")
    assert "Bram finds the tower." in table.text


def test_a_bot_in_the_guides_seat_keeps_its_notes_to_itself():
    table = Guide(legend=BELL)
    table.send(**{"seat-0": "sensible"})

    assert "The lake is still." in table.text
    assert "lying" not in table.text
    assert "The belfry" not in table.text


def test_the_guide_leaves_the_script_and_comes_back_at_a_scene_of_their_choice():
    table = Guide(legend=BELL)
    table.press("Leave the script", "Resume script")
    table.choose("The belfry")
    table.go_on()

    assert "Here is the bell." in table.text


def test_with_no_guide_only_the_written_characteristic_can_be_rolled():
    table = Guide(legend=BELL, guide=False, mythmakers=2)
    table.press("Dive", "Try the Stunt")
    ratings = [
        b for b in table.all("button") if b["class"] == "mc-rating" and not b.has("disabled")
    ]

    assert [rating["value"] for rating in ratings] == ["stunt:1:2", "stunt:2:2"]
    assert "If it fails, the roller loses 7 Resolve and everyone loses 1 Resolve." in table.text
    assert "sinks" not in table.text


def test_an_imported_legend_has_a_cover_and_its_story_outlasts_it():
    table = imported()
    assert table.cards() == [TITLE]
    table.send(screen="start")
    table.press(TITLE, "Begin the story")
    table.send(screen="legends")
    table.press("Remove", "Done")
    table.press("Borrow a rope", "Go on")

    assert "It is wet. Back on the shore." in table.text


def test_a_second_version_gets_a_number_and_a_faulty_one_is_refused():
    table = imported()
    table.send("item:import:legend:", file=BELL.replace("It is wet", "It is dry"))
    table.send("item:import:legend:", file=BELL.replace('next = "The inn"', 'next = "The shore"'))

    assert "Scene 2 (The inn): it cannot be reached" in table.refusal
    assert table.cards() == [TITLE, f"{TITLE} 2"]


def test_a_legend_is_stored_as_its_authors_file():
    (item,) = json.loads(imported().answer["collection"])["items"]

    assert item == {"id": item["id"], "kind": "legend", "text": BELL, "parent": "", "draft": {}}


def test_a_ready_legend_that_is_exported_can_be_imported_beside_itself():
    table = Guide("legends")
    table.press("Export The Dancing Summer")
    name, _, text = table.answer["download"]
    table.send("item:import:legend:", file=text)

    assert (name, table.cards()) == ("the-dancing-summer.toml", ["The Dancing Summer 2"])
