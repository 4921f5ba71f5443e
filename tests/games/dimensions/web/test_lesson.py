"""The guided game, in which the learner is Aahz & Skeeve and the guide plays Massha."""

import pytest

import mythcore
from mythcore.dice.generator import Generator
from mythcore.games.dimensions.steps.tutorial.lessons import LESSONS
from mythcore.kernel.game import match_of
from mythcore.kernel.prompts import CHANCE
from tests.web.table.visitor import Visitor

LEARNER = "Aahz & Skeeve"


def follow_the_guide(contest_dice):
    """Take every piece of advice, with the same dice in every contest."""
    game, lessons = mythcore.new("dimensions", tutorial=True, dice="manual"), []
    while prompt := game.prompt:
        if prompt.seat != CHANCE:
            lessons.append(match_of(game).step.lesson)
            game.play(prompt.default)
        elif len(prompt.pools) == 1:
            game.play("2")
        else:
            game.play(contest_dice)
    return game, lessons


@pytest.mark.parametrize("contest_dice", ["666 111", "111 666", "333 333"])
def test_the_advice_wins_in_four_turns_and_meets_each_idea_in_order(contest_dice):
    game, lessons = follow_the_guide(contest_dice)
    ideas = ["welcome", "recruit", "spell", "locals", "contest", "escape", "mission", "natives"]
    ideas += ["deveel", "draw", "scam", "negate", "prize", "again"]

    assert [each for each in dict.fromkeys(lessons) if each in ideas] == ideas
    assert (game.result.winners, game.view()["round"]) == ((LEARNER,), 4)
    assert len(lessons) <= 50


@pytest.mark.parametrize(("dice", "is_turned"), [("111 221", False), ("111 223", True)])
def test_the_guide_turns_only_a_failed_roll_and_says_so(dice, is_turned):
    """Guile 5 against the locals' Savvy 1 makes 8 to 6, or a tie at 8, which the locals win."""
    game = mythcore.new("dimensions", tutorial=True, dice="manual")
    while len(game.prompt.pools) < 2:
        game.play("3" if game.prompt.seat == CHANCE else game.prompt.default)
    game.play(dice)
    told = " ".join(entry.text for entry in game.log())

    assert f"The roll goes to {LEARNER}" in told
    assert ("the guide turned the dice" in told) == is_turned


def test_a_learner_who_never_moves_is_warned_and_then_loses_in_the_fifth_round():
    game, lessons = mythcore.new("dimensions", tutorial=True, seed=1), []
    while prompt := game.prompt:
        lessons.append(match_of(game).step.lesson)
        game.play("stay" if "stay" in [each.id for each in prompt.choices] else prompt.default)

    assert "last turn" in lessons
    assert (game.result.winners, game.view()["round"]) == (("Massha",), 5)


@pytest.mark.parametrize("seed", range(12))
def test_it_ends_whatever_is_chosen_and_only_the_learner_is_asked(seed):
    game, learner = (
        mythcore.new("dimensions", tutorial=True, seed=seed),
        mythcore.bot("random", seed),
    )
    for _ in range(80):
        if not game.prompt:
            break
        assert game.prompt.seat == LEARNER
        game.play(learner.choose(game))

    assert game.result
    assert game.view()["round"] <= 5


def test_no_lesson_is_longer_than_a_screen():
    assert [name for name, lesson in LESSONS.items() if len(lesson.text.split()) > 45] == []


def test_the_guided_game_takes_no_other_keyword():
    with pytest.raises(mythcore.MythcoreError, match="leave out goal"):
        mythcore.new("dimensions", tutorial=True, goal=9)


def test_a_poor_choice_is_explained_and_can_be_taken_back():
    visitor = Visitor("dimensions", "learn")
    visitor.press("Begin", "Go on", "Roll to move", "Go to 5", "End the turn")
    assert "does nothing in your hand" in visitor.text

    visitor.press("Undo", "Chumley")
    assert visitor.game.view()["players"][0]["companions"] == ["Chumley"]


def test_at_the_table_any_taps_end_it_with_the_rivals_hand_hidden_and_offer_a_real_game():
    visitor, luck = Visitor("dimensions", "learn"), Generator(1)
    while not visitor.over:
        own_cards = next(each for each in visitor.elements if each["aria-label"] == "Your cards")
        assert LEARNER in own_cards.text
        others = [each for each in visitor.all("button") if each.has("data-commits")]
        if others and luck.below(8) == 0:
            other = others[luck.below(len(others))]
            visitor.send("submit", **{other["data-picks"]: other["value"]})
        else:
            visitor.go_on()

    assert "Play a real game" in visitor.text
