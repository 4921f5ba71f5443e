"""The guided battle with the group's own party, and the adventure that it opens."""

import random
import re
import sys
from typing import NamedTuple

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.games.mythender.rules.gift_slots import may_take
from mythcore.games.mythender.rules.gifts import GIFTS, HEARTS
from mythcore.games.mythender.rules.party import read_party
from mythcore.games.mythender.steps.tutorial.lessons import LESSONS
from mythcore.kernel.game import match_of
from mythcore.play.guide import LessonPrompt
from tests.games.mythender.table import Table, boxes
from tests.games.mythender.test_tutorial import cheats, until

SEEDS = 12 if sys.platform == "emscripten" else 72
NAMES = ("Åsa", "{name}", "九尾", "D'Arcy & co", "Bo", "Fox 🦊")
ARMS = (
    ("intrinsic", "intrinsic", "relic"),
    ("companion", "companion", "intrinsic"),
    ("relic/companion", "relic", "companion"),
)
READY_MADE = re.compile("Sigrun|Eamon|Torvald|Winter axe|Shield-sisters")
#: Every party is taught these, in this order.
ALWAYS = (
    *("thunder", "weapon", "storm", "lightning", "legendary", "choose weapon", "might", "recharge"),
    *("myth's blight", "mythic", "fate", "blight", "rage", "drain", "myth's reroll"),
    *("myth's wound", "wound roll", "strike back", "wound", "ended"),
)


def first_adventure(*party, **more):
    keywords = {"mythenders": list(party) or NAMES[:3], **more}
    return Table(
        mythcore.new("mythender", adventure=True, tutorial=True, dice="manual", **keywords)
    )


def any_sheet(name, luck, is_veteran):
    weapons = {f"Arm {n}": kind for n, kind in enumerate(luck.choice(ARMS))}
    sheet = {"name": name, "heart": luck.choice(list(HEARTS)), "weapons": weapons, "gifts": []}
    if is_veteran:
        sheet |= {"might": luck.choice([0, 5, 30]), "corruption": luck.randrange(7)}
        sheet["fate"] = luck.randrange(1, 10)
        for _ in range(luck.randrange(sheet["fate"])):
            (holder,) = read_party([sheet])
            legal = [gift.id for gift in GIFTS.values() if may_take(holder, gift)]
            sheet["gifts"].append(luck.choice(legal))
    return sheet


class Played(NamedTuple):
    table: Table
    size: int
    lessons: list[str]
    words: str


def played(seed):
    """Play any party's guided battle at random. Two in three go on into an adventure."""
    luck, size = random.Random(seed), seed % 6 + 1
    party = [any_sheet(name, luck, is_veteran=seed // 6 % 2) for name in NAMES[:size]]
    keywords = {"adventure": True, "chaining": True} if seed // 12 % 3 < 2 else {}
    game = mythcore.new("mythender", tutorial=True, dice="manual", mythenders=party, **keywords)
    table, lessons, words = Table(game), [], []
    faces = [range(1, 7), [1], [6]][: luck.randint(1, 3)]
    while (prompt := game.prompt) and table.battle.taught is not None:
        if prompt.pools:
            sides = luck.choice(faces)
            game.play([luck.choice(sides) for pool in prompt.pools for _ in range(pool.size)])
        else:
            if isinstance(step := match_of(game).step, LessonPrompt):
                lessons.append(step.lesson)
            words += [prompt.text, *(choice.label for choice in prompt.choices)]
            game.play(luck.choice(prompt.choices).id)
    return Played(table, size, lessons, " ".join([*words, *(e.text for e in game.log())]))


@pytest.fixture(scope="module")
def battles():
    return [played(seed) for seed in range(SEEDS)]


def test_any_party_ends_the_einherjar_in_three_rounds_of_one_action_each(battles):
    for table, size, *_ in battles:
        assert (table.myth.name, table.myth.standing) == ("Einherjar", "dead")
        assert sorted(table.myth.actions_seen) == sorted([*range(size + 1)] * 3)


def test_any_party_is_taught_every_core_rule_in_order(battles):
    for _, size, lessons, _ in battles:
        assert tuple(each for each in dict.fromkeys(lessons) if each in ALWAYS) == ALWAYS
        others = {"lone blight", "lone titanic"} if size == 1 else {"charge blight", "titanic"}
        assert others <= set(lessons)
        assert "real controls" in lessons or {"double down", "last roll"} <= set(lessons)
        assert {"death", "volunteer", "volunteer for good"} & set(lessons)
        assert ("crowd" in lessons) == (size >= 5)


def test_nobody_is_named_who_is_not_there_and_no_rule_comes_before_its_lesson(battles):
    for _, size, _, words in battles:
        assert not READY_MADE.search(words)
        assert [name for name in NAMES if re.search(rf"{re.escape(name)}\W", words)] == [
            *NAMES[:size]
        ]
        assert not re.search("Chaining|Swiftness|Sureness|Master Tactician", words)


@pytest.mark.skipif(SEEDS < 72, reason="the rarest lessons take many battles")
def test_no_lesson_is_out_of_reach(battles):
    after_the_guide = {"god", "thanked", "worshipped", "defeat"}
    assert {
        each for battle in battles for each in battle.lessons
    } == LESSONS.keys() - after_the_guide


def test_a_lone_mythender_is_told_the_lower_wound_cost_and_still_meets_the_rage():
    table = until(first_adventure("Bo"), "wound")
    assert table.game.prompt.text.startswith("It costs 3 Lightning")
    assert len(until(table, "worst blight").game.prompt.choices) == 2


def test_the_myth_wounds_both_of_a_pair_however_much_thunder_they_have():
    table = until(first_adventure("Ada", "Bo"), "wound roll", face=6)
    assert [mythender.wounds for mythender in table.battle.party] == [1, 1]


def test_a_loremaster_charges_the_third_box_and_drains_all_three_for_one_might():
    table = until(first_adventure({"name": "Bo", "heart": "Loremaster"}), "fast strike", face=6)
    table.game.play("fast_strike")
    assert (boxes(table.battle[1])[:3], table.battle[1].might) == ("DDD", 5 - 1 + 2)


def test_a_commander_charges_a_second_weapon_for_one_might():
    table = until(first_adventure({"name": "Bo", "heart": "Commander"}), "dual wield", face=6)
    table.game.play("weapon:2")
    assert (boxes(table.battle[1])[:7], table.battle[1].might) == ("DD- C--", 5 - 1)


def test_a_veteran_with_no_might_can_still_drain_as_thunder_in_the_titanic_action():
    spent = [{"name": name, "heart": "Bearer", "might": 0} for name in ("Ada", "Bo")]
    table = until(first_adventure(*spent), "titanic", face=6)
    table.game.play("titanic")
    assert cheats(table)[-1].endswith("2 Might, to take the dice as Thunder.")
    assert table.battle.now.bonus_thunder == 5


def test_the_guide_takes_nothing_permanent_from_those_who_follow_its_advice():
    table = until(first_adventure(), "volunteer for good")
    assert table.game.prompt.default == "no"
    party = until(table, "thorberge").battle.party
    assert [(m.permanent_corruption, m.permanent_fate, len(m.gifts)) for m in party] == [
        (0, 1, 1)
    ] * 3


def test_the_worst_blight_becomes_lasting_and_nordens_even_if_a_mythender_made_it():
    table = until(first_adventure(), "blight")
    table.game.play("create", "Ash")
    until(table, "worst blight").game.play("claim:2")
    until(table, "thorberge")

    assert [(b.name, b.side, b.lasting) for b in table.battle.blights] == [("Ash", "myth", True)]
    assert table.game.prompt.text.startswith("Ash torments the fort.")


def at_thorberge(**keywords):
    """Every die has shown 4, so two Mythic or Titanic actions each have forced Fate twice."""
    table = until(first_adventure(**keywords), "slots")
    table.game.play("next")
    return table


def test_after_the_battle_tracks_carry_forward_and_any_gift_may_fill_an_empty_slot():
    table = at_thorberge()
    assert [(m.corruption, m.fate, m.wounds) for m in table.battle.party] == [(2, 3, 0)] * 3

    table.game.play("swiftness")
    assert table.battle[1].gifts == ("relentlessness", "swiftness")

    table.reach("next-moment")
    assert {"murder", "override"} <= set(table.asides)


@pytest.mark.parametrize(
    ("moment", "thors_fate", "epilogue"),
    [
        ("sympathy", "dead", "give thanks for their freedom."),
        ("terrorize", "dead", "now worship the Mythenders."),
        ("sympathy", "fled", "still kneel to a god."),
    ],
)
def test_the_moments_lead_to_thor_and_then_to_the_epilogue(moment, thors_fate, epilogue):
    table = at_thorberge()
    table.reach("next-moment")
    table.game.play("moment:1")
    table.game.play(moment)
    while "storm breaks over Thorberge" not in (prompt := table.game.prompt).text:
        moving_on = [choice.id for choice in prompt.choices if choice.id == "move-on"]
        table.game.play([1] * sum(p.size for p in prompt.pools) or [*moving_on, prompt.default][0])
    table.battle.last_myth.standing = thors_fate
    while prompt := table.game.prompt:
        table.game.play(prompt.default)

    assert f"The people of Thorberge {epilogue}" in [event.text for event in table.game.log()]


def test_a_party_that_falls_in_the_guided_battle_goes_straight_to_the_end():
    table = until(first_adventure({"name": "Bo", "fate": 9}), "defeat", face=6)
    table.game.play("next")
    assert table.game.result.winners == ("Mythmaster",)


def test_another_god_can_wait_at_thorberge():
    assert "you mean to destroy Odin" in first_adventure(myth="Odin").game.prompt.text


@pytest.mark.parametrize(
    ("keywords", "why"),
    [
        ({"opening_moments": True}, "no Moment can come before it"),
        ({"myths": ["Draugr", "Thor"]}, "is against the Einherjar"),
        ({"myths": ["Thor"]}, "is against the Einherjar"),
        ({"myth_blights": ["Winter"]}, "takes no Lasting Blights"),
    ],
)
def test_what_would_break_the_script_is_refused(keywords, why):
    with pytest.raises(MythcoreError, match=why):
        first_adventure(**keywords)
