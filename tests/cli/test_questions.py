import json
import subprocess
import sys

import pytest

from mythcore.cli import main


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main(words)
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "words",
    [
        ["3d6+4"],
        ["3D6", "+", "4"],
        ["3d6 + 4"],
        ["dice", "notation=3d6+4"],
        ["dice", "3d6+4"],
        ["3d6", "+5", "-1"],
    ],
)
def test_roll_takes_notation_however_the_shell_splits_it(run, words):
    status, out, _ = run("roll", *words, "--faces", "5,2,6")

    assert status == 0
    assert "Total: 13 + 4 = 17.  [dice#notation]" in out


def test_faces_may_be_separate_words(run):
    assert "Total: 5." in run("roll", "2d6kh", "--faces", "5", "2")[1]


def test_counting_hits_is_not_taken_for_an_input(run):
    assert "Total: 2 hits." in run("roll", "3d6>=4", "faces=451")[1]


def test_roll_prints_its_documented_json(run):
    _, out, _ = run(
        "roll", "mythender.wound", "Thunder=4", "--json", "wound-number=4", "faces=2", "3", "46"
    )
    answer = json.loads(out)

    assert answer.pop("events")[-1] == {
        "text": "2 Thunder dice kept, 2 lost.",
        "rule": "mythender/wounds#roll",
    }
    assert answer == {
        "question": "mythender.wound",
        "outcomes": {"thunder": 2, "number": 4, "cost": 3},
        "faces": [2, 3, 4, 6],
    }


def test_odds_prints_its_documented_json(run):
    answer = json.loads(run("odds", "2d2", "--json")[1])

    assert list(answer) == ["question", "outcomes", "events"]
    assert answer["outcomes"] == {
        "total": {"chances": {"2": "1/4", "3": "1/2", "4": "1/4"}, "mean": "3", "open_ended": False}
    }


def test_odds_prints_a_table(run):
    rows = [line.split()[:3] for line in run("odds", "2d2")[1].splitlines()]
    assert rows[-3:] == [["2", "25%", "100%"], ["3", "50%", "75%"], ["4", "25%", "25%"]]


def test_a_seed_repeats_a_roll(run):
    assert json.loads(run("roll", "5d6", "--seed", "7", "--json")[1])["faces"] == [2, 1, 4, 1, 4]


def test_lists_of_cards_may_be_empty_or_spaced(run):
    out = run("roll", "storyfight.fate", "value=9", "owner=5,", "3", "opponent=")[1]
    assert "The owner holds influence, 8 to 0." in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "empty"),
        (["3d"], "number of sides"),
        (["mythender.wond"], "no question called"),
        (["mythender.wound", "9"], "name=value"),
        (["mythender.wound", "thunder=1", "thunder=2"], "given twice"),
        (["d6", "notation=d8"], "given twice"),
        (["d6", "seed=1", "--seed", "2"], "given twice"),
        (["d6", "colour=red"], "no input called 'colour'"),
        (["d6\x1b[2J"], r"\x1b"),
    ],
)
def test_a_refusal_goes_to_stderr_with_status_2(run, words, cause):
    status, out, err = run("roll", *words)

    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("notation", ["dF", "d6=6", "2d6 ro=1", "/r max(d4, 2)"])
def test_notation_that_looks_like_a_question_or_an_input_is_still_notation(run, notation):
    assert run("roll", *notation.split())[0] == 0


def test_bands_are_given_as_text(run):
    answer = json.loads(run("odds", "2d6+1", "bands=Miss: 6-, Hit: 7+", "--json")[1])
    assert answer["outcomes"]["band"]["chances"] == {"0": "5/18", "1": "13/18"}


def test_a_refusal_is_json_too_if_json_was_asked_for(run):
    answer = json.loads(run("roll", "3d", "--json")[1])
    assert (answer["field"], answer["rule"]) == ("notation", "dice#notation")


def test_a_game_is_imported_only_when_it_is_asked_about():
    script = (
        "import sys, mythcore; mythcore.odds('mythwatch.stunt', dice=1, threshold=1);"
        "print(*{name.split('.')[2] for name in sys.modules if name.startswith('mythcore.games.')})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "mythwatch"
    ]
