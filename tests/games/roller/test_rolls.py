import pytest

import mythcore
from mythcore.games.roller import roll


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3d6 + 4", [5, 2, 6], 17),
        ("2d8 - d4 - 1", [8, 3, 4], 6),
        ("4d6kh3", [1, 5, 3, 5], 13),
        ("2d20kl1", [17, 4], 4),
        ("5d6>=4", [4, 3, 6, 1, 5], 3),
        ("2d6!", [6, 3, 6, 2], 17),
        ("3d6!>=4", [6, 4, 1, 5], 3),
        ("4d6kl2>=4", [6, 5, 4, 1], 1),
        ("5d6dl1dh1", [6, 1, 3, 3, 5], 11),
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6rr1", [1, 1, 1, 3, 2], 5),
        ("d6ro1!", [6, 1, 6, 2], 14),
        ("d6xo", [6, 6], 12),
        ("2d6>=8!!", [6, 5, 2], 1),
        ("4d10>=6f1", [1, 6, 1, 5], -1),
        ("3d6min2max5", [1, 6, 3], 10),
        ("4dF + 1", [-1, 0, 1, 1], 2),
        ("4dF", "+-0+", 1),
        ("dF + d6", "- 4", 3),
        ("d6*10 + d6", [4, 2], 42),
        ("(d6 - 6)/2", [1], -3),
        ("round(d6/4)", [2], 1),
        ("floor(d6/2 + d6/2)", [3, 3], 3),
        ("d20 + 5 >= 15", [10], 1),
        ("d20 + 5 > 15", [10], 0),
    ],
)
def test_each_kind_of_term_is_totalled(notation, faces, total):
    assert roll(notation, faces=faces).outcomes == {"total": total}


def test_a_count_that_no_die_can_score_offers_the_total_against_its_target():
    result = roll("2d6>=7", faces=[6, 6])

    assert result.outcomes == {"total": 0}
    for events in (result.events, mythcore.odds("dice", notation="2d6>=7").events):
        assert any("No die can show 7" in e.text and "(2d6)>=7" in e.text for e in events)


def test_the_working_shows_rerolls_raised_faces_and_arithmetic():
    assert [event.text for event in roll("(2d6ro1min3 + 1) * 2", faces="152").events[1:]] == [
        "2d6ro1min3 shows 1 rerolled to 2 as 3, 5, making 8.",
        "Total: (8 + 1) × 2 = 18.",
    ]


def test_an_option_binds_only_to_its_own_term():
    assert roll("d6 + d6!", faces=[6, 6, 1]).outcomes["total"] == 13


def test_the_whole_first_throw_comes_before_any_explosion():
    # The d20 takes the 15, which no d6 could show.
    assert roll("d6! + d20", faces=[6, 15, 2]).outcomes["total"] == 23


def test_when_keeping_an_explosion_adds_to_its_die():
    # The dice are 6+6+1, 5 and 6+2.
    assert roll("3d6!kh1", faces=[6, 5, 6, 6, 2, 1]).outcomes["total"] == 13
    assert roll("3d6!kl2", faces=[6, 5, 6, 6, 2, 1]).outcomes["total"] == 13
    assert roll("3d6!kh2>=8", faces=[6, 5, 6, 6, 2, 1]).outcomes["total"] == 2


def test_the_working_echoes_what_was_understood():
    assert [event.text for event in roll("4D6kh3+ 2", faces="1535").events] == [
        "4d6kh3 + 2 means 4 dice with 6 sides, keeping the highest 3; plus 2.",
        "4d6kh3 shows 1 5 3 5 and keeps 5 3 5, making 13.",
        "Total: 13 + 2 = 15.",
    ]


def test_the_odds_are_summed_up_by_the_middle_half_of_totals():
    # 5 to 9 take 4 + 5 + 6 + 5 + 4 of the 36 throws.
    summary = mythcore.odds("dice", notation="2d6").events[-1].text
    assert summary == "The average is 7. A total of 5 to 9 comes up 67% of the time."


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3d2! - d4!>=2 + 1", (1, 1, 1, 1), 4),
        ("4d3!kl2>=3 + d%", (1, 1, 2, 1, 7), 7),
        ("5 + 1d20>=15", (5,), 5),
        ("2d6>=7", (2, 1), 0),
    ],
)
def test_a_seed_gives_the_roll_that_it_gave_in_the_first_release(notation, faces, total):
    result = roll(notation, seed=4)
    assert (result.faces, result.outcomes) == (faces, {"total": total})
