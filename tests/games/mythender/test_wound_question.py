from fractions import Fraction

import pytest
from icepool import Die

import mythcore
from mythcore import MythcoreError
from mythcore.games.mythender import wound
from tests.oracles import brute_force, chances

FINAL_FACES = [3, 5, 1, 2, 5, 4]


def test_bens_first_wound():
    result = wound(thunder=9, wound_number=3, faces=[3, 2, 4, 5, 1, 3, 6, 2, 1])
    assert result.outcomes == {"thunder": 5, "number": 3, "cost": 3}


def test_ben_ends_the_jotnar_by_doubling_down_with_grievous_harm():
    result = wound(
        thunder=6, wound_number=4, wound_cost=4, double_down=1, grievous_harm=1, faces=FINAL_FACES
    )

    assert result.outcomes == {"thunder": 0, "number": 6, "cost": 8}
    assert result.events[-1].rule == "mythender/wounds#death"


def test_the_jotnar_would_have_survived_by_resisting():
    raises = {"double_down": 1, "grievous_harm": 1}
    result = wound(thunder=6, wound_number=4, wound_cost=4, **raises, resist=1, faces=FINAL_FACES)

    assert result.outcomes == {"thunder": 2, "number": 5, "cost": 8}


def test_jormungandr_doubles_down_on_a_mythender_for_three_more_lightning():
    outcomes = wound(thunder=1, wound_number=3, double_down=1, faces=[3]).outcomes
    assert outcomes == {"thunder": 0, "number": 4, "cost": 6}


@pytest.mark.parametrize(
    ("has_acted", "costs"), [(True, [7, 14, 28]), (False, [21, 42, 84])], ids=["acted", "not yet"]
)
def test_doubling_down_multiplies_the_cost_after_any_tripling(has_acted, costs):
    thor = {"thunder": 1, "wound_number": 3, "wound_cost": 7, "has_acted": has_acted}
    assert [wound(**thor, double_down=level).outcomes["cost"] for level in range(3)] == costs


def test_resisting_is_priced_on_the_untripled_cost():
    thor = {"thunder": 1, "wound_number": 3, "wound_cost": 7, "has_acted": False}
    texts = [event.text for event in wound(**thor, grievous_harm=2, resist=2).events]
    assert "The Myth pays 14 Lightning to lower the Wound number by 2." in texts


@pytest.mark.parametrize(("number", "left"), [(6, 3), (7, 2), (8, 1), (9, 1), (10, 1)])
def test_a_number_above_six_takes_two_sixes_at_most(number, left):
    result = wound(thunder=5, wound_number=number, faces=[6, 5, 6, 1, 6])
    assert (result.outcomes["thunder"], result.outcomes["number"]) == (left, number)


def test_a_pool_never_goes_below_zero():
    assert wound(thunder=2, wound_number=8, faces=[6, 1]).outcomes["thunder"] == 0


@pytest.mark.parametrize(("raises", "resist"), [({}, 1), ({"double_down": 1}, 2)])
def test_resisting_cannot_go_below_the_box(raises, resist):
    with pytest.raises(MythcoreError, match="cannot resist") as refusal:
        wound(thunder=4, wound_number=4, resist=resist, **raises)
    assert refusal.value.rule == "mythender/wounds#resisting"


@pytest.mark.parametrize("number", range(1, 11))
def test_wound_odds_equal_a_count_of_every_throw(number):
    def survivors(faces):
        if number <= 6:
            return sum(face >= number for face in faces)
        return max(0, faces.count(6) - (1 if number == 7 else 2))

    odds = mythcore.odds("mythender.wound", thunder=4, wound_number=number)

    assert dict(odds["thunder"]) == brute_force(4, survivors)
    assert (dict(odds["number"]), dict(odds["cost"])) == ({number: 1}, {3: 1})


def test_odds_for_a_large_raised_wound_equal_icepool():
    odds = mythcore.odds("mythender.wound", thunder=30, wound_number=5, double_down=2)
    sixes = 30 @ Die({0: 5, 1: 1})
    assert dict(odds["thunder"]) == chances(sixes.map(lambda count: max(count - 1, 0)))


def test_wound_odds_reach_five_hundred_dice():
    assert mythcore.odds("mythender.wound", thunder=500, wound_number=4)["thunder"][0] == Fraction(
        1, 2**500
    )
