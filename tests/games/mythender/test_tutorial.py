"""The guided battle, whatever the dice and the player do."""

import random
import re
import sys

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.kernel.game import match_of
from mythcore.kernel.prompts import Stage
from tests.games.mythender.table import Table, boxes, pools

SEEDS = 20 if sys.platform == "emscripten" else 100
#: Every battle teaches these, in this order.
ALWAYS = (
    *("welcome", "thunder", "weapon", "storm", "lightning", "legendary", "choose weapon", "might"),
    *("recharge", "myth's blight", "mythic", "fate", "blight", "charge blight", "rage"),
    *("drain", "myth's reroll", "myth's wound", "wound roll", "strike back", "wound", "titanic"),
    *("real controls", "ended", "lasting", "rest"),
)
#: The log may not use a word before the lesson that explains it is in sight.
EXPLAINED_BY = {
    "Storm": "storm",
    "Lightning": "lightning",
    "Blight": "myth's blight",
    "Mythic|Corruption": "mythic",
    "Fate|Gift": "fate",
    "Rage": "rage",
    "drain": "drain",
    "Wound": "myth's wound",
    "Titanic": "titanic",
    "Practice Death": "practice death",
}


def screen_of(game):
    """Name the present lesson, or else the form that the real controls draw."""
    match = match_of(game)
    return getattr(match.step, "lesson", "") or match.step.stage(match.position.state)


def played(seed):
    """A third of the seeds throw fair dice. The rest throw whole rolls of 1s or 6s, often."""
    luck, game = random.Random(seed), mythcore.new("mythender", tutorial=True, dice="manual")
    faces = [range(1, 7)] + [[1], [1], [6]] * (seed % 3)
    screens = []
    while prompt := game.prompt:
        if prompt.pools:
            sides = luck.choice(faces)
            game.play([luck.choice(sides) for pool in prompt.pools for _ in range(pool.size)])
        else:
            screens.append((screen_of(game), len(game.log())))
            game.play(luck.choice(prompt.choices).id)
    return Table(game), screens


@pytest.fixture(scope="module")
def battles():
    return [played(seed) for seed in range(SEEDS)]


def until(table, lesson, face=4):
    """Follow the guide, with every die showing one face."""
    while (prompt := table.game.prompt).pools or screen_of(table.game) != lesson:
        dice = [face] * sum(pool.size for pool in prompt.pools)
        table.game.play(dice or prompt.default)
    return table


def begun():
    return Table(mythcore.new("mythender", tutorial=True, dice="manual"))


def cheats(table):
    return [event.text for event in table.game.log() if event.rule == "mythender/learn#cheats"]


def test_the_mythenders_always_win_in_three_rounds_of_one_action_each(battles):
    for table, _ in battles:
        assert table.game.result.winners == ("Sigrun", "Eamon", "Torvald")
        assert sorted(table.myth.actions_seen) == sorted([0, 1, 2, 3] * 3)


def test_every_core_lesson_is_given_in_order(battles):
    for table, _ in battles:
        assert (
            tuple(each for each in dict.fromkeys(table.battle.taught) if each in ALWAYS) == ALWAYS
        )


def test_no_battle_takes_more_than_sixty_taps(battles):
    for _, screens in battles:
        names = [name for name, _ in screens]
        forms = {name for name in names if isinstance(name, Stage)}
        assert len(forms) + sum(isinstance(name, str) for name in names) <= 60


@pytest.mark.parametrize("seed", range(5))
def test_all_of_a_battle_can_be_read_in_about_ten_minutes(seed):
    game, texts = mythcore.new("mythender", tutorial=True, seed=seed), []
    while prompt := game.prompt:
        texts += [prompt.text, *(f"{choice.label} {choice.detail}" for choice in prompt.choices)]
        game.play(prompt.default)
    texts += [entry.text for entry in game.log() if not entry.dice]
    words_a_minute = 240
    assert 8 <= len(" ".join(texts).split()) / words_a_minute <= 11


def test_the_log_uses_no_term_before_its_lesson(battles):
    for table, screens in battles:
        log, first = table.game.log(), dict(reversed(screens))
        for term, lesson in EXPLAINED_BY.items():
            lessons = [each for each, _ in screens]
            # What the screen before the lesson showed, or the whole log if it never came.
            seen = screens[lessons.index(lesson) - 1][1] if lesson in first else len(log)
            assert not re.search(term, " ".join(event.text for event in log[:seen])), lesson


def test_the_script_keeps_each_mythender_to_one_weapon_and_the_myth_to_its_relic(battles):
    for table, _ in battles:
        drains = [
            event.text for event in table.game.log() if re.search(r"drains? .* \+", event.text)
        ]
        assert drains[0] == "Einherjar drain Forged arms, for +5 dice."
        assert ["+5 dice" in text for text in drains[:3]] == [True] * 3


def test_the_tutorials_einherjar_recharge_two_might():
    assert until(begun(), "recharge").myth.might == 6 + 2


def test_in_round_one_each_of_the_myths_pools_without_a_success_has_a_die_turned_to_four():
    table = until(begun(), "lightning", face=2)
    assert (pools(table.myth), boxes(table.myth)) == ((3, 1, 6), "-C- C-- ---")
    assert cheats(table) == [
        "The guide cheats: no Storm die succeeded, so it turns one from 2 to 4.",
        "The guide cheats: no Thunder die succeeded, so it turns one from 2 to 4.",
    ]


def test_good_dice_need_no_cheating_for_two_rounds():
    assert cheats(until(begun(), "drain", face=5)) == []


def test_in_round_two_the_myth_always_has_enough_for_a_blight():
    table = until(until(begun(), "recharge", face=1), "myth's blight", face=1)
    # One Lightning from each round's turned die.
    assert (table.myth.lightning, "no die succeeded" in cheats(table)[-1]) == (2, True)

    table = until(until(begun(), "recharge", face=1), "recharge")
    table.game.play(table.game.prompt.default)
    table.game.play("4 1 1 1  1 1 1")
    assert table.myth.lightning == 2
    assert cheats(table)[-1].endswith("it gives Einherjar 1 Lightning, for what comes next.")


def test_a_mythender_borrows_before_the_guide_tops_them_up():
    table = until(until(begun(), "mythic", face=1), "blight", face=1)
    # Each took a Thunder die as a consolation, so nobody has Lightning to lend.
    assert cheats(table)[-1].endswith("it gives Sigrun 2 Lightning, for what comes next.")

    table = until(until(begun(), "mythic"), "sharing", face=1)
    assert (cheats(table), table.sigrun.lightning) == ([], 1)


def test_in_round_three_the_myth_always_has_a_die_to_reroll():
    table = until(begun(), "myth's reroll", face=6)
    assert cheats(table) == [
        "The guide cheats: every Thunder die succeeded, so it turns one from 6 to 1."
    ]


@pytest.mark.parametrize(("face", "wounded"), [(1, 3), (4, 2)])
def test_the_myth_spares_one_mythender_with_six_thunder(face, wounded):
    table = until(begun(), "wound roll", face)
    assert sum(mythender.wounds for mythender in table.battle.party) == wounded


def test_a_volunteer_loses_every_die_and_comes_back():
    table = until(begun(), "volunteer")
    table.game.play("fall")
    assert [mythender.thunder for mythender in table.battle.party].count(0) == 1
    assert all(mythender.thunder for mythender in until(table, "strike back").battle.party)


def test_practice_death_holds_until_the_last_action():
    table = until(until(begun(), "wound"), "practice death", face=1)
    assert (table.myth.thunder, table.myth.standing) == (2, "fighting")
    assert until(table, "ended", face=1).myth.standing == "dead"
    assert not any("would go on" in text for text in cheats(table))


def test_a_myth_that_outlives_the_last_action_is_declared_dead_before_its_rage():
    table = until(begun(), "ended", face=6)
    assert "a real battle would go on" in cheats(table)[-1]
    assert (table.myth.standing, [rage.round for rage in table.battle.aftermath]) == ("dead", [2])


def test_each_roll_is_explained_pool_by_pool():
    table = until(begun(), "storm")
    table.game.play("next")
    table.game.play("4 5 1 2  6 3")
    assert [event.text for event in table.game.log()[-2:]] == [
        "2 Storm successes win 2 Thunder dice.",
        "1 Thunder success wins 1 Lightning.",
    ]


def test_a_poor_choice_is_played_and_then_explained():
    table = until(begun(), "nothing", face=1)
    table.game.play("no")
    assert (table.sigrun.might, table.game.prompt.text[:22]) == (5, "Sigrun keeps the Might")


def test_nothing_can_be_played_that_would_leave_the_script():
    table = until(begun(), "mythic")
    assert table.asides == ["narrate"]
    with pytest.raises(MythcoreError, match="Choose mythic"):
        table.game.play("titanic")
    with pytest.raises(MythcoreError, match="guided battle has no setting 'myth'"):
        mythcore.new("mythender", tutorial=True, myth="Thor")
