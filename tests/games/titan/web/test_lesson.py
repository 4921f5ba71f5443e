"""The guided battle, at the table and through the Python interface."""

import pytest

import mythcore
from mythcore.kernel.game import match_of
from tests.games.titan.table import Table
from tests.games.titan.web.test_table import Player

MOST_WORDS = 45


def lessons_given(game):
    return match_of(game).position.state.taught


def at_the_first_move():
    learner = Player(scene="learn")
    while not learner.drawn("tt-tip"):
        learner.go_on()
    return learner


def test_the_main_button_alone_finishes_the_lesson_and_then_offers_a_real_battle():
    learner = Player(scene="learn")
    while not learner.over:
        learner.go_on()

    assert {"strike", "rangestrike", "strikeback", "contact", "carry", "sixes"} <= {
        *lessons_given(learner.game)
    }
    (onward,) = (each for each in learner.elements if each.has("data-main"))
    assert onward["href"] == "/site/titan/play/?screen=start"


def test_the_learner_moves_and_strikes_by_touching_the_map():
    learner = at_the_first_move()
    assert "ground" in lessons_given(learner.game)
    learner.tap("Attacker's Lion, off the board", "E2:", "Attacker's Titan, off the board", "A1:")
    assert (learner.piece("Lion")["hex"], learner.piece("Titan")["hex"]) == ("E2", "A1")

    learner.tap("C1:")
    while not learner.drawn("tt-tip"):
        learner.go_on()
    learner.tap("E3:").go_on()
    assert any("Attacker's Lion strikes the Centaur" in each.text for each in learner.game.log())


def test_leaving_pieces_off_the_map_is_explained_and_can_be_undone():
    learner = at_the_first_move()
    learner.press("End the move")
    assert "they will be slain without a fight" in learner.text

    learner.press("Undo")
    assert learner.labelled("Attacker's Titan, off the board")


def test_holding_fire_is_explained():
    table, bot = Table(mythcore.new("titan", tutorial=True, seed=1)), mythcore.bot("sensible")

    def play_until(reached):
        while not reached():
            table.play(bot.choose(table.game))

    play_until(lambda: table.asking == "piece" and table.game.prompt.seat == "Attacker")
    table.play("enter:0", "a1", "enter:2", "b1", "enter:1", "e1")
    play_until(lambda: table.asking == "strike")
    assert "You held your fire" in table.play("done").game.prompt.text


@pytest.mark.parametrize("learner", ["sensible", "random"])
def test_the_lesson_ends_whatever_is_chosen_and_rolled_and_keeps_its_screens_short(learner):
    for seed in range(15):
        game = mythcore.new("titan", tutorial=True, seed=seed)
        bots = {"Attacker": mythcore.bot(learner, seed), "Defender": mythcore.bot("sensible", seed)}
        while game.prompt:
            assert len(game.prompt.text.split()) <= MOST_WORDS
            game.play(bots[game.prompt.seat].choose(game))

        ending = "won" if game.result.winners == ("Attacker",) else "lost"
        assert ending in lessons_given(game)


def test_the_guided_battle_takes_no_other_keyword():
    with pytest.raises(mythcore.MythcoreError, match="already set up, so leave out battleland"):
        mythcore.new("titan", tutorial=True, battleland="Plains")
