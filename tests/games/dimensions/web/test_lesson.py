"""The guided game, in which the learner is Aahz & Skeeve and the guide plays Massha."""

import pytest

import mythcore
from mythcore.dice.generator import Generator
from mythcore.games.dimensions.steps.tutorial.lessons import LESSONS
from mythcore.kernel.game import match_of
from mythcore.kernel.prompts import CHANCE
from tests.web.table.visitor import Visitor

LEARNER = "Aahz & Skeeve"


def follow_the_guide():
    """Take every piece of advice, with dice that favour the learner and then the attacker."""
    game, lessons = mythcore.new("dimensions", tutorial=True, dice="manual"), []
    while prompt := game.prompt:
        if prompt.seat != CHANCE:
            lessons.append(match_of(game).step.lesson)
            game.play(prompt.default)
        elif len(prompt.pools) == 1:
            game.play("2")
        else:
            game.play("111 444" if prompt.pools[1].name == LEARNER else "666 111")
    return game, lessons


def test_the_advice_wins_in_four_turns_and_meets_each_idea_in_order():
    game, lessons = follow_the_guide()
    ideas = ["welcome", "recruit", "spell", "locals", "contest", "escape", "mission", "natives"]
    ideas += ["deveel", "draw", "scam", "negate", "prize", "again"]

    assert [each for each in dict.fromkeys(lessons) if each in ideas] == ideas
    assert (game.result.winners, game.view()["round"]) == ((LEARNER,), 4)
    assert len(lessons) <= 45


@pytest.mark.parametrize("seed", range(12))
def test_it_ends_whatever_is_chosen_and_only_the_learner_is_asked(seed):
    game, learner = (
        mythcore.new("dimensions", tutorial=True, seed=seed),
        mythcore.bot("random", seed),
    )
    for _ in range(400):
        if not game.prompt:
            break
        assert game.prompt.seat == LEARNER
        game.play(learner.choose(game))

    assert game.result


def test_no_lesson_is_longer_than_a_screen():
    assert [name for name, lesson in LESSONS.items() if len(lesson.text.split()) > 45] == []


def test_the_guided_game_takes_no_other_keyword():
    with pytest.raises(mythcore.MythcoreError, match="leave out goal"):
        mythcore.new("dimensions", tutorial=True, goal=9)


def test_a_poor_choice_is_explained_and_can_be_taken_back():
    visitor = Visitor("dimensions", "learn")
    visitor.press("Begin", "Roll to move", "Go to 5", "End the turn")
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
