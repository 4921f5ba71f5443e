import json
import os
import subprocess
import sys
import time
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.cli import main
from mythcore.web import widgets
from mythcore.web.messages import WidgetRequest
from tests.web.table.visitor import Page


def shown(question, action="open", **edits):
    response = widgets.respond(WidgetRequest(question, {}, edits, action))
    return Page(response.html).elements


def test_the_odds_of_a_critical_in_four_dice(example):
    example("heist")
    odds = mythcore.odds("heist.action", pool=4)

    # 1 - (5/6)^4 - 4 * (1/6) * (5/6)^3
    assert odds["critical"][1] == Fraction(19, 144)
    assert odds["best"][6] == 1 - Fraction(5, 6) ** 4


def test_real_dice_reach_the_function_in_ascending_order(example):
    example("heist")
    for typed in ("6 2 6", "626", [6, 2, 6]):
        result = mythcore.resolve("heist.action", pool="3", faces=typed)
        assert (result.outcomes, result.faces) == ({"best": 6, "critical": 1}, (6, 2, 6))


def test_ten_dice_take_well_under_a_second(example):
    example("heist")
    began = time.process_time()
    assert mythcore.odds("heist.action", pool=10)["best"][1] == Fraction(1, 6**10)
    assert time.process_time() - began < 0.5


def test_a_roll_that_depends_on_an_earlier_one_matches_brute_force(rules):
    rules("""
        @question("mine.volley")
        def volley(dice, DC: int = 3):
            hits = sum(face >= DC for face in dice.roll(2, sides=4))
            return {"damage": sum(dice.roll(hits, sides=12))}
    """)
    throws = list(product(range(1, 5), range(1, 5), range(1, 13), range(1, 13)))
    counted = Counter(c * (a >= 2) + d * (b >= 2) for a, b, c, d in throws)

    assert dict(mythcore.odds("mine.volley", DC=2)["damage"]) == {
        damage: Fraction(ways, len(throws)) for damage, ways in counted.items()
    }
    assert mythcore.resolve("mine.volley", faces="4 1 12").outcomes == {"damage": 12}


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while dice.roll() == [6]: pass", "perhaps for ever"),
        ("dice.roll(30, sides=20)", "30 dice of 20 sides can fall in too many ways"),
        ("[dice.roll() for _ in range(12)]", "over 300,000 rolls"),
    ],
)
def test_odds_out_of_reach_are_refused_with_the_reason(rules, body, reason):
    rules(f"""
        @question("mine.long")
        def long(dice):
            {body}
            return {{"done": True}}
    """)
    with pytest.raises(MythcoreError, match=reason):
        mythcore.odds("mine.long")
    assert mythcore.resolve("mine.long").outcomes == {"done": 1}


def test_the_widget_marks_an_estimate_and_its_margin_holds(example):
    example("heist")
    elements = shown("heist.safe", tumblers="1")
    (forecast,) = (each.text for each in elements if each["class"] == "mc-forecast")

    assert forecast.startswith("Simulated estimate from 10,000 rolls, chances ±1%.")
    assert "Minutes (estimate)" in elements[0].text
    in_time = int(forecast.split("In time: ")[1].partition("%")[0])
    assert in_time == pytest.approx(100 * (1 - (5 / 6) ** 10), abs=1.5)


def test_the_widget_has_a_field_for_each_parameter(rules):
    rules('''
        @question("mine.check")
        def check(dice: Dice, bonus: Annotated[int, range(6)] = 1, blessed: bool = False,
                  stance: Literal["Bold", "Wary"] = "Wary", sides: Literal[4, 6, 8, 10, 12] = 8):
            """Roll <under> pressure."""
            return {"total": dice.roll(1, sides)[0] + bonus + blessed, "bold": stance == "Bold"}
    ''')
    elements = shown("mine.check", stance="bold", blessed="yes", faces="7")
    fields = {each["name"]: each for each in elements if each["name"]}

    assert list(fields) == ["bonus", "blessed", "stance", "sides", "faces"]
    assert (fields["bonus"]["data-max"], fields["sides"].tag) == ("5", "select")
    assert "Roll <under> pressure." in elements[0].text
    assert "Total: 9. Bold: yes." in elements[0].text
    assert not [each for each in elements if each.tag == "a"]
    with pytest.raises(MythcoreError, match="Bonus must be a whole number from 0 to 5, not 6"):
        mythcore.odds("mine.check", bonus=6)


@pytest.mark.parametrize(
    ("id_", "parameters", "body", "message"),
    [
        ("mine.a", "dice", "return {'n': 1 // 0}", "line 4: ZeroDivisionError"),
        ("mine.a", "dice", "return {", "line 4: SyntaxError"),
        ("mine.a", "dice", "return {'n': 'hit'}", "line 2: An outcome is a name with a whole"),
        ("mine.a", "dice", "return 3", "line 2: Return outcomes by name"),
        ("mine.a", "dice", "dice.roll('2d6')", "line 4: roll takes whole numbers"),
        ("mine.a", "dice, odds: float = 1", "pass", "line 2: Give the input 'odds' one of the"),
        ("mine.a", "dice, seed: int = 1", "pass", "line 2: The name 'seed' is taken"),
        ("mine.a", "pool: int = 1", "pass", "line 2: A question's first parameter"),
        ("Attack", "dice", "pass", "line 2: Give an id in lower case"),
        ("titan.strike", "dice", "pass", "line 2: The name 'titan' is one of Mythcore's own"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(rules, id_, parameters, body, message):
    def load_and_ask():
        rules(f"""
            @question("{id_}")
            def a({parameters}):
                {body}
        """)
        mythcore.odds(id_)

    with pytest.raises(MythcoreError, match=f"^mine.py, {message}"):
        load_and_ask()


def test_the_command_line_takes_a_file_of_rules(capsys, tmp_path):
    heist = ["--rules", "examples/heist.py"]

    assert main(["roll", "heist.action", "pool=3", *heist, "--faces", "1", "5", "2"]) == 0
    assert capsys.readouterr().out == "3d6 shows 1 5 2.\nBest: 5. Critical: no.\n"
    assert main(["odds", *heist, "heist.action", "pool=4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcomes"]["critical"]["chances"]["1"] == "19/144"
    assert main(["odds", "heist.action", "--rules", str(tmp_path / "none.py")]) == 2
    assert "none.py cannot be read" in capsys.readouterr().err


def test_an_installed_package_is_found_by_its_entry_point(tmp_path):
    (info := tmp_path / "heist-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: heist\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[mythcore.games]\nbad = missing\nheist = heist\n")
    done = subprocess.run(
        [sys.executable, "-m", "mythcore", "roll", "heist.action", "--faces", "66"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), "examples"])},
        capture_output=True,
        text=True,
    )

    assert "Critical: yes." in done.stdout
    assert "The rules in missing did not load" in done.stderr
