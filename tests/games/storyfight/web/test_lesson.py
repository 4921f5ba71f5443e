"""The guided story."""

import pytest

import mythcore
from mythcore.games.storyfight.steps.lessons import LESSONS
from mythcore.kernel.game import match_of
from tests.contract.storyfight import invariants
from tests.web.table.visitor import Visitor

MOST_WORDS = 45
INTRODUCTION = ("Begin", "Go on", "Go on", "Play a card")


@pytest.fixture
def learner():
    visitor = Visitor("storyfight", "learn")
    visitor.press(*INTRODUCTION)
    return visitor


def test_the_main_button_alone_ends_the_story_and_thanatoss_hand_stays_hidden(learner):
    taps = len(INTRODUCTION)
    while not learner.over:
        assert learner.text.count("influence Hand:") <= 1
        assert "Pass the device" not in learner.text
        learner.go_on()
        taps += 1

    taught = match_of(learner.game).position.state.taught
    assert 25 <= taps <= 45
    assert {"back-and-forth", "twists"} <= set(taught)
    assert {"block", "rounds", "win-ties", "aspect", "other-aspects", "ending"} <= set(taught)
    assert "Play a real story" in learner.text


def test_any_choices_lead_to_the_end_in_short_lessons_and_sound_positions():
    given = set()
    for seed in range(30):
        game = mythcore.new("storyfight", seed=seed, tutorial=True)
        match, player = match_of(game), mythcore.bot("random", seed=seed)
        while game.prompt:
            assert game.prompt.seat == "Eros"
            assert len(match.step.text(match.position.state).split()) <= MOST_WORDS
            if seed < 4:
                match.rules.check(match.position)
            invariants(match.position.state)
            game.play(player.choose(game))
        assert match.position.winners
        given |= set(match.position.state.taught)

    assert given == set(LESSONS)


def test_a_move_is_made_with_the_cards_of_the_ordinary_table(learner):
    learner.choose("An Owl Underground")
    learner.press("Play, and bid 5, 3 and 1")

    # A fate value of 9 is worth 1, and the card is aligned to Eros.
    assert "You gain 2 influence, including 1 for a card in your colour." in learner.text


def test_a_poor_bid_is_made_then_explained_and_can_be_taken_back(learner):
    learner.choose("An Owl Underground")
    learner.press("5", "1", "Play, and bid 3")
    assert "That bid leaves Thanatos room" in learner.text
    assert learner.game.view()["contest"]["totals"] == {"Eros": 3, "Thanatos": 0}

    learner.press("Undo")
    assert "Tap a story card." in learner.text


def test_the_guided_story_takes_no_other_keyword():
    with pytest.raises(mythcore.MythcoreError, match="Leave out hero"):
        mythcore.new("storyfight", tutorial=True, hero="Bull-Dancer")
