"""Playing a legend. The dice are written out, and the legend is the frozen example."""

import pytest

import mythcore
from mythcore.games.mythwatch.rules.legend_file import READY
from tests.games.mythwatch.table import BELL, Table

ROPE, INN, DIVE = "choice:1", "choice:2", "choice:3"
MISSES = [1, 1, 1, 1]


def bell(*resolve, guide=False, **sheets):
    """Arm stands in for Body, so everyone dives with 4 dice."""
    table = Table(*(resolve or [10] * 4), legend={"legend": BELL, "guide": guide}, **sheets)
    return table.play("use:2", "use:3", "use:4", "use:5")


def legend(table):
    return table.game.view()["legend"]


def test_with_no_guide_there_is_no_such_seat_and_no_note_or_override():
    table = bell()

    assert table.game.seats == ("Ann", "Bo", "Cy", "Di")
    assert (table.prompt.seat, table.offered) == ("Ann", [ROPE, INN, DIVE])
    assert "lying" not in table.prompt.text
    assert [aside.id for aside in table.game.asides] == ["narrate"]


def test_the_guide_is_given_the_note_which_stays_out_of_the_journal():
    table = bell(guide=True)

    assert table.prompt.seat == "Guide"
    assert "Ada is lying." in table.prompt.text
    assert not any("lying" in line for line in table.said)


def test_a_party_is_asked_only_about_the_characteristics_that_it_lacks():
    names = ["CHARM", "Wits", "body", "Grace"]
    game = mythcore.new("mythwatch", legend=BELL, guide=False, characteristics=names)

    assert ("balance" in game.prompt.text, game.prompt.default) == (True, "use:3")
    game.play("use:5")
    assert ("noticing" in game.prompt.text, game.prompt.default) == (True, "use:3")
    game.play("use:5")
    assert game.prompt.choices[2].detail == "body Stunt, Threshold 3"


def test_a_choice_is_read_above_the_next_scene_and_uses_up_the_scenes_time():
    table = bell().play(ROPE)

    assert legend(table)["text"] == ["It is wet.", "Back on the shore."]
    assert legend(table)["remembered"] == ["the rope"]
    assert table.offered == [DIVE]


def test_a_memory_adds_a_die_and_later_opens_a_choice_and_a_paragraph():
    table = bell().play(ROPE, DIVE, "stunt:2:2").roll([4, 4, 5, 1, 1])

    assert legend(table)["text"] == ["Bo finds the tower."]
    table.play("go-on")
    assert legend(table)["text"] == ["You tie on.", "Here is the bell."]
    assert table.offered == ["choice:1"]


def test_an_otherwise_choice_is_offered_only_when_no_other_is():
    won = bell().play(DIVE, "stunt:1:2").roll([4, 4, 4, 1]).play("go-on")
    lost = bell().play(DIVE, "stunt:1:2").roll(MISSES).play("go-on")

    assert (won.offered, lost.offered) == (["choice:3"], ["choice:2"])


def test_a_failure_costs_resolve_and_leads_on_to_a_turning_point():
    table = bell().play(DIVE, "stunt:2:2").roll([*MISSES, 1], givers=["Cy"])

    assert (table.resolve, table.fate_dice) == ([9, 2, 9, 9], [3, 3, 2, 3])
    table.play("go-on")
    assert legend(table)["scene"] == "The belfry"
    assert (table.resolve, table.fate_dice) == ([10, 4, 10, 10], [3, 3, 3, 3])


@pytest.mark.parametrize(("again", "left"), [([4, 1], 2), ([4, 4], 3)])
def test_three_excess_hits_win_the_roller_back_a_fate_die(again, left):
    table = bell().play(DIVE, "stunt:1:2").roll([6, 6, 4, 4, 1], again, givers=["Ann"])

    assert table.fate_dice == [left, 3, 3, 3]


def test_a_setback_cascades_and_is_recovered_from_before_the_next_scene():
    table = bell(10, 8, 3, 10).play(DIVE, "stunt:2:2").roll(MISSES)

    assert (table.resolve, table.setbacks) == ([5, 0, 0, 5], [0, 1, 1, 0])
    table.play("go-on").roll([4, 5]).roll([1, 1])
    assert (legend(table)["scene"], table.resolve) == ("The belfry", [7, 4, 3, 7])


def test_a_scene_can_be_a_nights_sleep():
    table = bell().play(INN)

    assert table.resolve == [4] * 4
    assert table.play("go-on").resolve == [9] * 4


@pytest.mark.parametrize(("size", "dice", "left"), [(1, 7, 5), (2, 6, 2), (3, 5, 2), (5, 4, 2)])
def test_a_small_party_adds_dice_and_a_lone_roller_loses_half(size, dice, left):
    table = bell(*[10] * size).play(DIVE, "stunt:1:2").roll([1] * dice)

    assert table.resolve[0] == left


def test_an_ending_is_followed_by_the_facts():
    table = bell().play(ROPE, DIVE, "stunt:1:2").roll([4, 4, 4, 1, 1])
    table.play("go-on", "choice:1", "stunt:1:1").roll([4, 4]).play("go-on")

    assert (legend(table)["ending"], table.said[-1]) == ("Rung", "It rings.")
    assert table.play("go-on").said[-5:] == [
        *("Fact", "Bells are made of bronze."),
        *("Legend", "The lake is invented.", "So is Ada."),
    ]
    assert table.play("go-on").game.result


def test_the_legend_is_lost_with_its_last_mythmaker():
    table = bell(2, setbacks=[1]).play(DIVE, "stunt:1:2").roll([1] * 7)

    assert legend(table)["text"] == ["Ann sinks."]
    assert legend(table.play("go-on"))["ending"] == "Drowned"


def test_the_guide_may_change_the_characteristic_the_threshold_and_the_dice():
    table = bell(guide=True).play(ROPE, DIVE, "stunt:1:5")

    assert table.prompt.default == "3"
    assert table.play(1).prompt.default == "6"
    table.play(2).roll([4, 1])
    assert "The Guide removes 4 dice." in table.said
    assert legend(table)["text"] == ["Ann finds the tower."]


def test_the_guide_may_skip_the_roll():
    table = bell(guide=True).play(DIVE, "fail")

    assert (legend(table)["text"], table.resolve) == (["Ann sinks."], [2, 9, 9, 9])


def test_the_guide_leaves_the_script_before_a_stunt_and_comes_back_to_it():
    table = bell(guide=True).play(ROPE, DIVE, "improvise")

    assert "new-story" not in table.offered
    # The rope helps only the legend's own Stunt, and its failure costs nothing here.
    table.play("stunt:1:2").roll(MISSES).lose(3, "Bo").play("legend", "here")
    assert (table.prompt.text, table.resolve) == ("Who rolls?", [10, 7, 10, 10])
    assert table.prompt.choices[1].detail == "5 dice"


def test_the_guide_may_come_back_at_another_scene():
    table = bell(guide=True).play(DIVE, "improvise", "legend", "scene:3")

    assert (legend(table)["scene"], legend(table)["off_script"]) == ("The belfry", False)
    assert table.play("choice:2", "go-on", "go-on").game.result


def test_a_legend_that_the_guide_ends_early_gives_nothing_away():
    table = bell(guide=True).play("improvise", "end")

    assert table.game.result
    assert (legend(table)["ending"], "Fact" in table.said) == (None, False)


def test_a_party_that_falls_off_the_script_loses_the_legend():
    table = bell(2, guide=True, setbacks=[1]).play("improvise").lose(2, "Ann")

    assert legend(table)["ending"] == "Drowned"


def test_only_a_legend_can_do_without_a_guide():
    with pytest.raises(mythcore.MythcoreError, match="Only a legend"):
        mythcore.new("mythwatch", guide=False)


@pytest.mark.parametrize("title", READY)
def test_bots_play_a_ready_legend_to_an_ending_from_a_save(title):
    game = mythcore.load(mythcore.new("mythwatch", legend=title.upper(), seed=1).save())
    player = mythcore.bot("sensible")
    while game.prompt:
        game.play(player.choose(game))

    assert game.view()["title"] == title
    assert game.view()["legend"]["ending"]
    assert game.view()["stunts"] >= 5
