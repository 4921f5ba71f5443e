from fractions import Fraction

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.games.roller import roll

MOVE = {"Miss": "6-", "Weak hit": "7-9", "Strong hit": "10+"}


def band_odds(notation, bands):
    return dict(mythcore.odds("dice", notation=notation, bands=bands)["band"])


@pytest.mark.parametrize(
    "bands",
    [
        MOVE,
        {"Miss": "≤ 6", "Weak hit": " 7 – 9", "Strong hit": ">9"},
        {"Miss": "6 or less", "Weak hit": "7, 8 or 9", "Strong hit": "10 or more"},
        {"3..6": "Miss", "7 to 9": "Weak hit", "10-13": "Strong hit"},
        "Miss: 6-, Weak hit: 7-9, Strong hit: 10+",
        "{Miss: 6-, Weak hit: 7-9, Strong hit: 10+}",
        "Miss 6-; Weak hit 7-9; Strong hit 10+",
        "\ufeff6-: Miss\r\n\r\n7–9: Weak hit\r\n10+: Strong hit\r\n",
        "| up to 6 | Miss |\n| 7-9 | Weak hit |\n| 10+ | Strong hit |",
        "6-\tMiss\n7-9\tWeak hit\n10+\tStrong hit",
    ],
)
def test_bands_are_read_as_people_write_them(bands):
    # 2d6 makes 5 or less in 10 throws of the 36, and 9 or more in another 10.
    assert band_odds("2d6+1", bands) == {0: Fraction(5, 18), 1: Fraction(4, 9), 2: Fraction(5, 18)}
    result = roll("2d6+1", bands=bands, faces=[3, 4])
    assert result.outcomes == {"total": 8, "band": 1}
    assert result.events[-1].text == "Weak hit, on a total of 8."


def test_a_percentile_table_ends_at_00_and_keeps_its_rows_own_words():
    table = "01-60 Nothing\n61-99 2d6 wolves — hungry, too\n00 Nothing"

    assert band_odds("d%", table) == {0: Fraction(3, 5), 1: Fraction(39, 100), 2: Fraction(1, 100)}
    assert "2d6 wolves — hungry, too" in roll("d%", bands=table, faces=[61]).events[-1].text


def test_a_total_that_the_dice_cannot_make_needs_no_band():
    rows = {f"Row {tens}": f"{tens}1-{tens}6" for tens in range(1, 7)}

    assert band_odds("d6*10+d6", rows) == dict.fromkeys(range(6), Fraction(1, 6))
    with pytest.raises(MythcoreError, match="No band takes a total of 1 to 10, 17 to 20"):
        roll("d66", bands=rows)


def test_bands_reach_below_zero_and_far_along_an_explosion():
    assert band_odds("2dF", {"Bad": "-2--1", "Even": 0, "Good": "+1+"})[0] == Fraction(1, 3)
    assert band_odds("d6!", {"Low": "600-", "High": "601+"})[1] == Fraction(1, 6**100)


@pytest.mark.parametrize(
    ("bands", "cause"),
    [
        ({"Miss": "6-", "Hit": "8+"}, "No band takes a total of 7, which 2d6 can roll"),
        ({"Miss": "-6", "Hit": "7+"}, "No band takes a total of 2 to 6"),
        ({"Miss": "7-", "Hit": "7+"}, "'Miss' and 'Hit' overlap: both take 7"),
        ({"Miss": "6-", "Hit": "12-7"}, "'Hit' runs backwards"),
        ({"Miss": "6-", "Hit": "lots"}, "'Hit' has the totals 'lots'"),
        ({"Miss": "6-", "Hit": [7, 12]}, "must be text"),
        ({" ": "2+"}, "has no name"),
        ("Miss: 6-\nHit", "'Hit' needs a name and its totals"),
        (7, "names with their totals"),
        ({f"Row {n}": n for n in range(201)}, "limit is 200 bands"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_bands_are_refused_with_their_cause_whatever_is_rolled(bands, cause):
    with pytest.raises(MythcoreError, match=cause) as refusal:
        roll("2d6", bands=bands, faces=[6, 6])
    assert refusal.value.field == "bands"
