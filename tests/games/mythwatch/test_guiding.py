import pytest

import mythcore
from mythcore import MythcoreError
from tests.games.mythwatch.table import Table


def in_turns(*resolve, **keywords):
    """In the order Bo, Cy, Ann."""
    return Table(*resolve, **keywords).play("turns", "next:2", "next:3")


def test_there_are_no_turns_until_the_players_choose_an_order_without_rolling():
    assert Table(10, 10).turns is None
    table = in_turns(10, 10, 10)

    assert table.turns == {"order": ["Bo", "Cy", "Ann"], "now": "Bo", "round": 1, "seconds": 0}
    assert not any(event.dice for event in table.game.log())


def test_each_players_turn_takes_five_seconds():
    table = in_turns(10, 10, 10).play(*["next-turn"] * 3)
    assert (table.turns["now"], table.turns["round"], table.turns["seconds"]) == ("Bo", 2, 15)

    table.play(*["next-turn"] * 10, "stop-turns")
    assert (table.turns, table.said[-1]) == (None, "Turns end, at 1:10.")


def test_a_stunt_may_be_made_out_of_turn_and_does_not_pass_the_turn():
    table = in_turns(10, 10, 10)
    assert table.prompt.default == "stunt:2:1"

    table.play("stunt:1:3", 1).roll([4])
    assert (table.turns["now"], table.turns["seconds"]) == ("Bo", 0)


def test_turns_pass_over_whoever_has_left():
    table = in_turns(10, 10, 1, setbacks=(0, 0, 1)).lose(1, "Cy").play("next-turn")
    assert (table.turns["now"], table.turns["seconds"]) == ("Ann", 5)


def test_sleep_stops_the_turns():
    assert in_turns(10, 10, 10).play("sleep", "everyone").turns is None


def test_a_new_story_restores_everyone_and_keeps_their_sheets():
    table = Table(1, 4, setbacks=(1, 1), fate_dice=(0, 1), experience=7).lose(1, "Ann")
    table.game.play("new-story", "The second bell")

    assert (table.resolve, table.fate_dice, table.setbacks) == ([10, 10], [3, 3], [0, 0])
    assert table.each("experience") == [7, 7]
    assert table.said[-2:] == ["The second bell", "The party: Ann and Bo."]


def test_the_guide_ends_the_story_and_the_journal_says_how_everyone_stands():
    table = Table(4, 10, setbacks=[1], experience=2)
    table.play("stunt:1:3", 1).roll([1, 5], givers=["Bo"]).play("end")

    assert table.game.result.winners == ()
    assert table.said[-3:] == [
        "The story ends after 1 Stunt, with 1 success.",
        "Ann: 4 of 10 Resolve, 3 fate dice, 1 Setback, 2 Experience.",
        "Bo: 10 of 10 Resolve, 2 fate dice, 0 Setbacks, 2 Experience.",
    ]


def test_experience_is_changed_by_hand_in_the_log_and_is_never_negative():
    table = Table(10).override("Ann", "experience", 4)
    assert table.said[-1] == "Override: Ann's Experience, from 0 to 4."

    with pytest.raises(MythcoreError, match="from 0 to 9,999"):
        table.override("Ann", "experience", -1)
    assert table.each("experience") == [4]


def test_talents_are_words_that_add_no_dice():
    table = Table(10).override("Ann", "talents", ("write", "Climbing"))
    table.override("Ann", "talents", ("add", "Latin")).play("stunt:1:2", 1).roll()

    assert table.each("talents") == ["Climbing; Latin"]
    assert table.prompt.pools[0].size == 4


@pytest.mark.parametrize(("key", "beyond"), [("resolve", 0), ("resolve", 11), ("fate_dice", 4)])
def test_an_override_keeps_resolve_and_fate_dice_in_their_range(key, beyond):
    with pytest.raises(MythcoreError, match="Give a whole number from"):
        Table(5).override("Ann", key, beyond)


def test_an_override_changes_a_rating_and_lowers_resolve_to_a_new_full():
    table = Table(9).override("Ann", "rating:3", 6).override("Ann", "max_resolve", 8)
    assert (table.each("ratings")[0]["Foot"], table.resolve) == (6, [8])
    assert table.said[-1] == "Ann's Resolve falls from 9 to the new maximum of 8."


def test_an_override_of_setbacks_takes_someone_out_without_a_cascade_or_brings_them_back():
    table = Table(9, 9).override("Ann", "setbacks", 2)
    assert (table.resolve, table.each("in_story")) == ([0, 9], [False, True])

    table.override("Ann", "setbacks", 0)
    assert (table.resolve, table.setbacks) == ([1, 9], [0, 0])


def test_an_override_waits_until_a_move_is_finished():
    table = Table(1, 9).lose(1, "Ann")
    assert [aside.id for aside in table.game.asides] == ["narrate"]


@pytest.mark.parametrize("size", [1, 4, 8])
def test_a_sensible_guide_ends_the_story_after_three_dozen_stunts_unless_nobody_is_left(size):
    for seed in range(3):
        game, guide = mythcore.new("mythwatch", mythmakers=size, seed=seed), mythcore.bot()
        while game.prompt:
            game.play(guide.choose(game))
        view = game.view()
        assert view["stunts"] == 36 or not any(each["in_story"] for each in view["mythmakers"])
