import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mythcore import MythcoreError
from tests.games.mythwatch.table import NAMES, Table


def test_at_zero_you_take_a_setback_and_every_ally_loses_two():
    table = Table(1, 10, 5, 3).lose(1, "Ann")
    assert (table.resolve, table.setbacks) == ([0, 8, 3, 1], [1, 0, 0, 0])


def test_every_setback_of_a_cascade_comes_before_any_recovery():
    table = Table(3, 2, 7).lose(5, "Ann")
    assert table.said[-6:] == [
        "Ann loses 5 Resolve.",
        "Ann 3 → 0.",
        "Ann is at 0 Resolve, and takes a Major Setback.",
        "Bo and Cy each lose 2 Resolve. Bo 2 → 0, Cy 7 → 5.",
        "Bo is at 0 Resolve, and takes a Major Setback.",
        "Cy loses 2 Resolve. Cy 5 → 3.",
    ]

    table.roll([1, 2]).roll([4, 6], [5])
    assert (table.resolve, table.setbacks) == ([1, 3, 3], [1, 1, 0])


def test_those_who_fall_together_queue_in_seating_order_behind_those_who_fell_first():
    table = Table(2, 4, 1, 1).lose(1, "Cy", "Di")
    order = []
    while table.prompt.text != "What happens next?":
        table.gather()
        order += table.prompt.shared
        table.play([1, 1])

    assert order == ["Cy", "Di", "Ann", "Bo"]


def test_a_loss_is_offered_with_a_warning_of_whom_it_brings_down():
    table = Table(3, 2, 7, setbacks=(0, 1)).play("lose", "only:1")
    warnings = [choice.detail for choice in table.prompt.choices]

    assert warnings[:3] == ["", "", "Falls to 0 Resolve: Ann, then Bo. The story would end for Bo."]


@pytest.mark.parametrize(
    ("throws", "resolve"), [([[1, 3]], 1), ([[4, 1]], 1), ([[4, 5]], 2), ([[6, 6], [6, 4], [4]], 4)]
)
def test_the_mind_stunt_recovers_its_hits_from_one_up_to_full(throws, resolve):
    table = Table(1, max_resolve=4).lose(1, "Ann").roll(*throws)
    assert (table.resolve, table.setbacks) == ([resolve], [1])


def test_the_mind_stunt_has_no_threshold_and_takes_a_modifier():
    table = Table(1).lose(1, "Ann").play("card")
    assert table.prompt.text == "How many dice, with any modifier?"
    assert table.play(3).roll().prompt.pools[0][:2] == ("Mind", 3)


def test_an_ally_waiting_at_zero_may_give_a_fate_die_and_one_who_is_out_may_not():
    table = Table(1, 2, 2, setbacks=(0, 0, 1)).lose(1, "Ann")

    assert table.gather("Bo") == ["Ann", "Bo"]
    assert table.play([4, 4, 4]).resolve == [3, 0, 0]


def test_with_a_second_setback_allies_still_lose_two_and_you_make_no_mind_stunt():
    table = Table(1, 9, setbacks=[1]).lose(1, "Ann")

    assert (table.resolve, table.each("in_story")) == ([0, 7], [False, True])
    assert (table.said[-1], table.prompt.text) == ("The story ends for Ann.", "What happens next?")


def test_whoever_is_out_cannot_roll_give_lose_sleep_or_take_a_turn():
    table = Table(1, 9, 9, setbacks=[1]).lose(1, "Ann")

    with pytest.raises(MythcoreError):
        table.play("stunt:1:1")
    assert table.play("stunt:2:3", 1).gather() == ["Bo", "Cy"]
    assert table.play([1], "lose").offered == ["only:2", "only:3", "everyone"]
    assert table.play("everyone", 1, "sleep", "everyone").resolve == [0, 10, 10]
    assert table.play("turns", "next:3").turns["order"] == ["Cy", "Bo"]


def test_the_story_ends_when_nobody_is_left():
    table = Table(1, 2, setbacks=(1, 1)).lose(1, "Ann")

    assert table.game.result.winners == ()
    assert "No Mythmaker is left in the story." in table.said


def test_a_setback_card_holds_a_note_and_takes_away_no_dice():
    table = Table(1).lose(1, "Ann")
    table.game.play("card", "A cracked rib")
    table.roll([1, 1]).play("stunt:1:2", 1).roll()

    assert table.each("setbacks") == [["A cracked rib"]]
    assert table.prompt.pools[0].size == 4


def fallers(resolve, losers, loss):
    """Who falls, whatever the order: each fall costs everyone else 2, so count until it settles."""
    left = [had - loss * (who in losers) for who, had in enumerate(resolve)]
    fallen = set()
    while more := {who for who, now in enumerate(left) if now <= 2 * len(fallen)} - fallen:
        fallen |= more
    return fallen, [now - 2 * len(fallen) for now in left]


@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    party=st.lists(
        st.tuples(st.integers(1, 10), st.integers(0, 1), st.booleans()), min_size=1, max_size=8
    ),
    loss=st.integers(1, 12),
)
def test_every_cascade_ends_and_gives_each_mythmaker_at_most_one_setback(party, loss):
    resolve, setbacks, struck = zip(*party, strict=True)
    losers = [who for who, is_struck in enumerate(struck) if is_struck] or [0]
    fallen, left = fallers(resolve, losers, loss)

    table = Table(*resolve, setbacks=setbacks).lose(loss, *(NAMES[who] for who in losers))
    for _ in (who for who in fallen if not setbacks[who]):
        table.roll([1, 1])

    assert table.prompt is None or table.prompt.text == "What happens next?"
    assert table.setbacks == [had + (who in fallen) for who, had in enumerate(setbacks)]
    assert table.resolve == [
        1 - setbacks[who] if who in fallen else now for who, now in enumerate(left)
    ]
