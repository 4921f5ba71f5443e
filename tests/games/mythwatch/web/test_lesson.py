"""The lesson: a very short legend, and then a scene that the learner guides."""

import random

import pytest

import mythcore
from mythcore.games.mythwatch.web import lesson
from mythcore.kernel.game import Game
from mythcore.kernel.match import Match
from mythcore.play import registry
from tests.games.mythwatch.web.guide import Guide


def begun(seed):
    return Game(Match.begin(registry.find_game("mythwatch"), *lesson.lay_out(), seed))


def learner(seed=1):
    return Guide("learn", begun(seed).save())


def note(table):
    return " ".join(next(e for e in table.elements if e["class"] == "mc-lesson").text.split())


def go_on_to(table, title):
    while not note(table).startswith(title):
        assert not table.over
        table.go_on()


def test_the_main_button_alone_plays_the_legend_then_a_cascade_and_offers_a_real_story():
    table, notes = learner(), []
    while not table.over:
        notes.append(note(table))
        table.go_on()

    titles = [each.partition(".")[0] for each in notes]
    assert titles[:4] == ["You are a team", "Choose", "Risk needs a Stunt", "Pick who rolls"]
    assert titles[-7:] == [
        *("That was a legend", "Now you are the Guide", "You set the cost", "A cascade"),
        *("Back from 0", "Give them a rest", "Home again"),
    ]
    assert max(len(each.split()) for each in notes) <= 35
    assert "Bram is at 0 Resolve, and takes a Major Setback." in table.said
    (main,) = (element for element in table.elements if element.has("data-main"))
    assert main["href"].endswith("mythwatch/play/?screen=start")


def test_each_poor_choice_is_allowed_and_explained():
    table = learner()
    table.press("Go on", "Take nothing", "Go on", "Try the Stunt")
    table.tap("Anouk: Body")
    assert note(table).startswith("A weaker roller. Bram has more dice")
    assert "Anouk: Body · Threshold 2" in table.text

    go_on_to(table, "You took nothing")
    go_on_to(table, "The last Stunt")
    table.press("Dig where you stand")
    assert note(table).startswith("A long shot")

    go_on_to(table, "You set the cost")
    table.tap("Lose 1")
    assert note(table).startswith("Nobody falls")


def test_undo_goes_back_from_the_guides_scene_into_the_legend():
    table = learner()
    go_on_to(table, "Now you are the Guide")
    assert "Guide" in mythcore.load(table.save).seats

    table.press("Undo")
    assert note(table).startswith("That was a legend")


@pytest.mark.parametrize("seed", range(4))
def test_the_main_button_finishes_the_lesson_after_any_taps(seed):
    table, luck = learner(seed), random.Random(seed)
    for _ in range(22):
        keys = [b for b in table.all("button") if b.has("aria-pressed") and b["data-picks"]]
        for key in luck.sample(keys, min(len(keys), 1)):
            table.send(**{key["data-picks"]: key["value"]})
        if not table.over:
            table.go_on()
    for _ in range(12):
        if not table.over:
            table.go_on()

    assert table.over


def test_the_legend_reaches_one_of_its_own_endings_whatever_is_chosen_and_rolled():
    endings = set()
    for seed in range(60):
        game, bot = begun(seed), mythcore.bot("random", seed)
        while not game.view()["legend"]["ending"]:
            game.play(bot.choose(game))
        endings.add(game.view()["legend"]["ending"])

    assert endings == {"Safe underground", "Supper for all"}
