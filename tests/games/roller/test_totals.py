from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

import mythcore
from mythcore import MythcoreError
from mythcore.dice import combinatorics
from mythcore.games.roller.odds import counting
from tests.games.roller.generated import expressions
from tests.oracles import chances

TAIL = Fraction(1, 10**12)


def total(notation):
    return mythcore.odds("dice", notation=notation)["total"]


@settings(max_examples=4 * settings().max_examples)
@given(expressions(exploding=False))
def test_any_expression_equals_icepool_and_rolls_a_total_that_it_can(expression):
    notation, die = expression
    ours = total(notation)

    assert dict(ours) == chances(die)
    assert mythcore.resolve("dice", notation=notation, seed=1).outcomes["total"] in ours


@given(expressions(exploding=True))
def test_any_expression_that_explodes_equals_icepool_but_for_its_depth(expression):
    notation, die = expression
    ours = total(notation)

    assert sum(ours.values()) == 1
    for value in list(ours)[:12]:
        assert abs(ours.at_least(value) - die.probability(">=", value)) < 1e-4
    assert ours.mean == pytest.approx(die.mean(), rel=1e-3, abs=1e-3)


def test_the_higher_of_two_exploding_dice_has_exact_chances():
    higher = total("max(d8!, d6!)")

    # To stay under 12, the d8 fails only on 8 then 4 or more, and the d6 only on two sixes.
    assert higher.at_least(12) == 1 - Fraction(59, 64) * Fraction(35, 36)
    assert higher.open_ended


@pytest.mark.parametrize(("dice", "sides"), [(1, 1), (9, 1), (1, 50), (40, 2), (25, 13)])
def test_a_larger_plain_pool_equals_icepool(dice, sides):
    assert dict(total(f"{dice}d{sides}")) == chances(dice @ d(sides))


def exploding_hits(sides, hits_on, depth):
    faces = [int(face >= hits_on) for face in range(1, sides)]
    return icepool.Die([*faces, 1 + icepool.Again], again_depth=depth, again_end=0)


@pytest.mark.parametrize(
    ("notation", "oracle"),
    [
        ("d6!", lambda: d(6).explode(depth=20)),
        ("3d6! + 2", lambda: 3 @ d(6).explode(depth=25) + 2),
        ("2d2!", lambda: 2 @ d(2).explode(depth=60)),
        (
            "d4! + d8! - 2d6kh1",
            lambda: d(4).explode(depth=30) + d(8).explode(depth=20) - d(6).highest(2),
        ),
        ("5d6!>=4", lambda: 5 @ exploding_hits(6, 4, 40)),
        ("2d6!>=6", lambda: 2 @ exploding_hits(6, 6, 40)),
        ("2d4!>=1 + d6", lambda: 2 @ exploding_hits(4, 1, 50) + d(6)),
    ],
)
def test_exploding_dice_equal_icepool_below_its_depth(notation, oracle):
    ours, theirs = total(notation), chances(oracle())
    last = max(ours)

    assert {v: ours[v] for v in ours if v < last} == {v: p for v, p in theirs.items() if v < last}
    assert ours[last] == sum(p for v, p in theirs.items() if v >= last)
    assert ours.at_least(max(v for v in ours if v < last)) >= TAIL > ours[last]
    assert ours.at_least(last + 3) == sum(p for v, p in theirs.items() if v >= last + 3)


def test_an_exploding_die_has_an_exact_mean_and_an_exact_far_tail():
    die = total("d6!")

    # A die averages 3.5, and is thrown 1 + 1/6 + 1/36 + … = 6/5 times.
    assert die.mean == Fraction(21, 5)
    assert die.at_least(601) == Fraction(1, 6**100)
    assert die[6] == 0
    assert 6 not in die


def test_a_die_that_cannot_hit_scores_nothing_however_it_explodes():
    assert dict(total("3d6!>=7")) == {0: 1}


@pytest.mark.parametrize(
    ("notation", "mean"),
    [
        ("500d6", 1750),
        ("300d20", 3150),
        ("150d6!", 630),
        ("500d20", 5250),
        ("300d100", 15150),
        ("100d100!", Fraction(505000, 99)),
        ("150d6!>=4", 90),
        ("300d6>=5", 100),
    ],
)
def test_the_stated_limits_are_reachable(notation, mean):
    assert total(notation).mean == mean


def test_keeping_from_a_large_pool_mirrors_dropping_from_it():
    assert total("300d20kh150").mean + total("300d20kl150").mean == 300 * Fraction(21, 2)


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("501d6", "500 dice"),
        ("151d6!", "150 dice where dice explode"),
        ("300d1000", "fewer dice or fewer sides"),
        ("300d100kh150", "fewer dice or fewer sides"),
        ("10 - d6!", "subtracted"),
        ("d6! > d6!", "other exploding dice"),
    ],
)
def test_odds_out_of_reach_are_refused_but_still_roll(notation, cause):
    with pytest.raises(MythcoreError, match=cause):
        total(notation)
    assert mythcore.resolve("dice", notation=notation, seed=1).faces


@pytest.mark.parametrize(
    "notation",
    [
        "d2!+9d10000",
        "250d1850kh1+250d1850kh1",
        "d2!>=2+d10000",
        "d2!+d10000!",
        "500d10000kh1",
        "150d1000!",
        "400d1000ro1",
        "200d100min2kh100",
        "d10000*d10000",
        "d6!*100000",
        "20d1000x>500",
        "50d1000xo>2",
        "{d1000,d1000,d1000,d1000}kh2",
        "max(100d1000!, d6)",
        "d6! + 1 > 900000",
        "+".join(["10d500kh1"] * 50),
    ],
)
def test_odds_over_the_budget_are_refused_before_any_counting(notation, monkeypatch):
    for name in ("add_dice", "ways_to_keep_highest", "ways_to_sum"):
        monkeypatch.delattr(combinatorics, name)
    for name in ("summed", "paired", "kept_dice", "kept_totals"):
        monkeypatch.delattr(counting, name)

    with pytest.raises(MythcoreError, match="fewer dice or fewer sides"):
        total(notation)


@given(
    st.lists(
        st.tuples(st.integers(1, 12), st.integers(2, 12), st.sampled_from(["!", "!>=2", ""])),
        max_size=2,
    ),
    st.integers(2, 20),
)
def test_explosions_are_worked_out_only_once_as_the_budget_assumes(others, sides):
    notation = f"d{sides}!" + "".join(f"+{dice}d{size}{option}" for dice, size, option in others)
    calls, add_explosions = [], combinatorics.add_explosions

    def counted(*arguments):
        calls.append(arguments)
        return add_explosions(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(combinatorics, "add_explosions", counted)
        chances = total(notation)
        chances.at_least(max(chances) + 1)

    assert len(calls) == notation.count("!")


def test_an_absurdly_far_tail_is_refused_and_does_not_hang():
    with pytest.raises(MythcoreError, match="over the limit"):
        total("d6!").at_least(10**12)
