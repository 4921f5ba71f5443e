import pytest

from mythcore import MythcoreError
from tests.games.mythwatch.table import Table

ANNS_MIND, ANNS_ARM, ANNS_FOOT = "stunt:1:1", "stunt:1:2", "stunt:1:3"


def stunt(table, which, threshold):
    return table.play(which, threshold)


def sizes(table):
    return [(pool.name, pool.size, pool.sides) for pool in table.prompt.pools]


def test_the_pool_is_the_characteristic_in_six_sided_dice():
    table = stunt(Table(10), ANNS_ARM, 2).roll()
    assert sizes(table) == [("Arm", 4, 6), ("Fate", 0, 6)]


def test_fours_fives_and_sixes_are_hits():
    table = stunt(Table(10), "stunt:1:5", 2).roll([1, 2, 3, 4, 5])
    assert table.said[-1] == "2 hits against Threshold 2: the Stunt succeeds."


def test_the_guide_may_add_dice():
    table = stunt(Table(10), ANNS_ARM, 2).play(6).roll()
    assert sizes(table)[0] == ("Arm", 6, 6)
    assert table.said[-1] == "The Guide adds 2 dice."


def test_a_modifier_leaves_at_least_one_die_and_fate_dice_come_on_top():
    table = stunt(Table(10), ANNS_ARM, 2)
    with pytest.raises(MythcoreError, match="from 1 to 30"):
        table.play(0)
    table.play(1).roll(givers=["Ann"])

    assert sizes(table) == [("Arm", 1, 6), ("Fate", 1, 6)]
    assert "The Guide removes 3 dice." in table.said


def test_a_six_is_always_rolled_again_for_as_long_as_it_shows_six():
    table = stunt(Table(10), ANNS_MIND, 5).roll([6, 6])
    assert sizes(table) == [("Exploding 6s", 2, 6)]
    table.play([6, 1], [6], [4])

    assert table.said[-5:] == [
        "The pool shows 6 6: 2 hits.",
        "2 sixes explode into 6 1: 1 hit.",
        "A six explodes into 6: 1 hit.",
        "A six explodes into 4: 1 hit.",
        "5 hits against Threshold 5: the Stunt succeeds.",
    ]


def test_a_fate_die_explodes():
    table = stunt(Table(10), ANNS_FOOT, 2).roll([1, 6], [5], givers=["Ann"])
    assert table.said[-1] == "2 hits against Threshold 2: the Stunt succeeds."


def test_the_guide_names_a_threshold_of_one_or_more_before_fate_dice_are_offered():
    table = Table(10).play(ANNS_MIND)
    assert (table.prompt.seat, table.prompt.text) == ("Guide", "What is the Threshold?")
    for absurd in (0, 31, 10**9, "lots"):
        with pytest.raises(MythcoreError, match="from 1 to 30"):
            table.play(absurd)

    assert table.play(1).gather() == ["Ann"]


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([1, 1, 1, 1], "0 hits against Threshold 1: the Stunt fails."),
        ([4, 4, 4, 1], "3 hits against Threshold 1: the Stunt succeeds, with 2 excess hits."),
        (
            [4, 4, 4, 5],
            "4 hits against Threshold 1: the Stunt succeeds exceptionally well, "
            "with 3 excess hits.",
        ),
    ],
)
def test_three_excess_hits_are_exceptional_and_a_failure_costs_nothing_by_itself(faces, verdict):
    table = stunt(Table(10), ANNS_ARM, 1).roll(faces)
    assert (table.said[-1], table.resolve) == (verdict, [10])


def test_the_roller_and_each_ally_may_add_one_fate_die():
    table = stunt(Table(10, 10, 10), "stunt:2:1", 3)

    assert table.gather("Ann", "Bo", "Cy") == ["Bo", "Ann", "Cy"]
    assert sizes(table)[1] == ("Fate", 3, 6)


def test_the_roller_need_not_spend_to_be_helped():
    table = stunt(Table(10, 10), ANNS_FOOT, 1).roll([1, 4], givers=["Bo"])
    assert table.said[-1].endswith("succeeds.")


def test_a_fate_die_leaves_its_givers_stock_whatever_the_result_and_joins_nobodys():
    table = stunt(Table(10, 10, fate_dice=(1, 3)), ANNS_FOOT, 1).roll([1, 1], givers=["Bo"])
    assert table.fate_dice == [1, 2]


def test_nobody_is_asked_for_a_fate_die_that_they_lack():
    assert stunt(Table(10, 10, fate_dice=(0, 1)), ANNS_FOOT, 1).gather() == ["Bo"]
