import pytest
from hypothesis import given
from hypothesis import strategies as st

import mythcore
from mythcore.kernel.history import History

PLACES = st.none() | st.integers(-120, 120)
CHANGES = st.tuples(st.sampled_from(["extend", "cut", "copy"]), st.integers(0, 100))


@given(st.lists(CHANGES, max_size=8), PLACES, PLACES, st.sampled_from([1, 3, -1]))
def test_a_history_reads_as_a_list_would_whatever_is_done_to_its_copies(changes, start, stop, step):
    history, expected, left_behind = History(), [], []
    for serial, (change, size) in enumerate(changes):
        if change == "extend":
            items = [(serial, n) for n in range(size)]
            history.extend(items)
            expected += items
        elif change == "cut":
            history.cut(size)
            del expected[size:]
        else:
            left_behind.append((history, list(expected)))
            history = history.copy()

    for each, items in [*left_behind, (history, expected)]:
        assert list(each) == items
        assert [each[n] for n in range(-len(each), len(each))] == items + items
        assert each[start:stop:step] == items[start:stop:step]


@pytest.mark.parametrize("place", [40, -41])
def test_a_history_has_nothing_past_its_ends(place):
    with pytest.raises(IndexError):
        History(range(40))[place]


def test_a_log_that_has_been_read_follows_its_own_game_through_copies_and_undo():
    def last_two(game):
        return [event.text for event in game.log("Eros")[-2:]]

    game = mythcore.new("storyfight", seed=1)
    game.play("narrate", "Dawn.")
    game.log("Eros")
    other = game.copy()
    game.play("narrate", "Noon.")
    other.play("narrate", "Rain.")
    assert (last_two(game), last_two(other)) == (["Dawn.", "Noon."], ["Dawn.", "Rain."])

    game.undo()
    game.play("narrate", "Dusk.")
    assert last_two(game) == last_two(game.redeal("Eros")) == ["Dawn.", "Dusk."]
