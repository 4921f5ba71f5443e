"""What the replay of a finished game records, with the dice written out."""

from dataclasses import replace
from fractions import Fraction

import pytest

import mythcore
from mythcore.dice.generator import Generator
from mythcore.kernel.game import match_of
from mythcore.play import registry, review
from mythcore.play.access import DEVICE
from mythcore.play.review import Point, Review
from mythcore.play.room import Room
from mythcore.play.taps import Play, Undo
from tests.contract.games import CONTRACTS
from tests.contract.trials import Trial
from tests.games.dimensions.table import Table

OGRES = {"attacker": "Ogre", "defender": "Ogre", "battleland": "Plains"}
#: The legions enter, and the defender closes in to strike.
TO_CONTACT = ("fight", "enter:1", "d5", "enter:0", "a2", "d5", "b3")


def played(game, *moves, **set_up):
    game = mythcore.new(game, dice="manual", seed=1, **set_up)
    for move in moves:
        game.play(*move) if isinstance(move, tuple) else game.play(move)
    assert game.result
    return game


def ending(game):
    """The verdict and the record of a game that has been saved and opened again."""
    room = Room.open(game.save(), match_of(game).rules.id)
    screen = room.screen(None)
    while room.is_thinking:
        room.think(50)
    return review.find(screen.rules).verdict(screen.state, screen.winners), screen.record


def scores(record):
    return [point.scores for point in record.points]


def turning(record):
    point = record.points[record.turning_point.place]
    return record.turning_point.title, point.moment, point.text


def test_a_titan_battle_charts_strength_and_counts_the_dice_that_hit():
    # Each Ogre has skill 2 and 6 hits, and rolls 6 dice that need a 4.
    strikes = ("441111", "444441", "611111", "111111")
    verdict, record = ending(played("titan", *TO_CONTACT, *strikes, **OGRES))

    assert verdict.headline == "The Attacker wins"
    assert verdict.how == "The Defender's last piece fell in turn 2. 12 points scored."
    assert scores(record) == [(12, 12), (8, 12), (8, 2), (8, 0), (8, 0)]
    assert turning(record) == (
        "Ahead for good",
        "Turn 2",
        "The Attacker's Ogre strikes the Ogre. 5 hits: the Ogre stands, 1 hit from death.",
    )
    assert record.luck["Attacker"] == (6, 6, Fraction(2510, 4096), Fraction(2510, 4096))
    assert record.luck["Defender"] == (2, 6, Fraction(4096 - 13, 4096), Fraction(79, 4096))


def test_a_confirmed_six_is_one_try_at_the_chance_of_both_rolls():
    # The Ogre is 3 skill behind the Hawk, so it needs a 6 and then a 4: 1 chance in 12.
    set_up = OGRES | {"attacker": "Hawk"}
    _, record = ending(played("titan", *TO_CONTACT, "666111", "451", "11", **set_up))

    assert record.luck["Defender"][:2] == (2, Fraction(1, 2))


def test_when_both_legions_fall_nobody_wins():
    verdict, _ = ending(played("titan", *TO_CONTACT, "555555", "555555", **OGRES))

    assert (verdict.headline, verdict.tone) == ("Nobody wins", "quiet")


def test_a_concession_and_a_flight_are_told_as_such():
    conceded, _ = ending(played("titan", *TO_CONTACT[:3], "concede:attacker", **OGRES))
    fled, record = ending(played("titan", "flee", **OGRES))

    assert conceded[:2] == (
        "The Defender wins",
        "The Attacker conceded in turn 1. 12 points scored.",
    )
    assert fled.how == "The Defender fled before a blow was struck. 6 points scored."
    assert (record.status, record.points, record.luck) == ("whole", (), {})


def test_a_lost_mythender_battle_counts_successes_in_actions_and_wounds():
    myth = ("weapon:1", "charge:1", "5555 555", "no")
    sigrun = ("legendary", "weapon:1", "charge:1", "555 1", "no")
    myth_again = ("weapon:2", "charge:1", "1111 4444111", "no", "wound:1")
    game = mythcore.new("mythender", dice="manual", myth="Draugr", mythenders=1)
    for move in (*myth, *sigrun, *myth_again):
        game.play(move)
    while game.prompt:
        ids = [choice.id for choice in game.prompt.choices]
        # Sigrun's four Thunder dice all fail against Wound number 3.
        game.play("1122" if ids == ["roll"] else "die" if "die" in ids else ids[0])

    verdict, record = ending(game)

    assert (verdict.headline, verdict.tone) == ("Draugr win", "defeat")
    assert verdict.how == "The last Mythender is lost in round 2. Sigrun died."
    assert list(dict.fromkeys(scores(record))) == [(3, 1), (7, 1), (7, 4), (7, 0)]
    assert "Sigrun loses 4 Thunder, leaving 0." in turning(record)[2]
    assert record.luck["Mythmaster"][:2] == (11, 9)
    assert record.luck["Sigrun"][:2] == (3, 4 * Fraction(1, 2) + 4 * Fraction(2, 3))


def test_victors_keep_their_thunder_on_the_chart():
    game, bot = mythcore.new("mythender", seed=1), mythcore.bot("sensible", seed=1)
    while game.view()["myth"]["standing"] == "fighting":
        thunder = sum(each["thunder"] for each in game.view()["mythenders"])
        game.play(bot.choose(game))
    while game.prompt:
        game.play(bot.choose(game))

    verdict, record = ending(game)

    assert verdict.headline == "Einherjar are Ended"
    assert scores(record)[-1] == (0, thunder) != (0, 0)


def test_a_mythwatch_story_has_no_winner_and_counts_a_stunt_after_its_explosions():
    # One die makes 1 hit half of the time, and 2 hits once in twelve.
    stunts = ("stunt:1:1", "2", "1", "no", "6", "4", "stunt:1:1", "1", "1", "no", "3")
    verdict, record = ending(played("mythwatch", *stunts, "lose", "4", "end", mythmakers=1))

    assert verdict[:2] == (
        "The story is told",
        "1 of 2 Stunts succeeded, and everyone came through.",
    )
    assert verdict.tone == "quiet"
    assert scores(record) == [(10, 0), (10, 1), (10, 1), (6, 1)]
    assert turning(record) == ("The heaviest blow", "2 Stunts in", "Anouk loses 4 Resolve.")
    assert record.luck == {"Anouk": (1, Fraction(7, 12), Fraction(13, 24), Fraction(23, 24))}


def test_a_contest_counts_for_both_players():
    table = Table()
    table.world.goal, table.world.round = 1, 2
    table.land(on_bo=True).play("scam:1-pawn", "666 111")
    while table.game.prompt:
        table.game.play(table.game.prompt.choices[0].id)

    verdict, record = ending(table.game)

    assert verdict[:2] == ("Ann wins", "1 Reputation in 2 rounds, 1 ahead of Bo.")
    # Guile 3 beats Savvy 4 if its dice lead by 2, as 16,941 of the 46,656 throws do.
    assert record.luck["Ann"][:2] == (1, Fraction(16_941, 46_656))
    assert record.luck["Bo"][:2] == (0, Fraction(46_656 - 16_941, 46_656))


def finished(game, number=0):
    trial = Trial(next(each for each in CONTRACTS if each.game == game), number)
    for _ in trial.moves():
        pass
    return trial.game


def test_story_fights_luck_is_the_cards_laid_face_up():
    game, laid = finished("storyfight"), {"Eros": [], "Thanatos": []}
    for move in match_of(game).moves:
        if move.answer[0].isdigit():
            laid[move.seat] += map(int, move.answer.split("+"))

    _, record = ending(game)

    for seat, cards in laid.items():
        assert record.luck[seat][:2] == (sum(cards), len(cards) * Fraction(1 + 3 + 5 + 7 + 11, 5))


def test_the_engines_dice_count_as_the_same_faces_typed_do():
    rolled, typed = (mythcore.new("titan", seed=3, dice="manual") for _ in range(2))
    bot = mythcore.bot("sensible", seed=1)
    while rolled.prompt:
        logged, move = len(rolled.log()), bot.choose(rolled)
        rolled.play(move)
        pools = [pool for entry in match_of(rolled).log[logged:] for pool in entry.dice]
        typed.play([die.face for pool in pools for die in pool.dice] or move)

    assert ending(rolled)[1].luck == ending(typed)[1].luck != {}


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_record_is_made_only_from_public_states(game, monkeypatch):
    done = finished(game)
    rules, given = match_of(done).rules, []
    own = type(review.find(rules))
    for name in ("scores", "tell", "gambles", "moment", "verdict"):
        method = getattr(own, name)

        def spy(self, state, *rest, method=method):
            given.append(state == rules.seen(state, None))
            return method(self, state, *rest)

        monkeypatch.setattr(own, name, spy)

    assert ending(done)[1].status == "whole"
    assert set(given) == {True}


def test_the_last_tap_replays_nothing_and_each_slice_only_its_moves():
    room = Room(match_of(mythcore.new("titan", dice="manual", **OGRES)))
    room.tap(DEVICE, Play([(move, "") for move in (*TO_CONTACT, "555555", "555555")]))
    record = room.screen(DEVICE).record

    room.think(8)
    assert record.status == "pending"
    room.think(8)
    assert record.status == "whole"
    assert not room.is_thinking
    assert room.screen(DEVICE).record is record

    room.tap(DEVICE, Undo())
    assert room.screen(DEVICE).record is None


@pytest.mark.parametrize("fault", ["an illegal move", "another ending"])
def test_moves_that_no_longer_replay_give_no_history(fault):
    game = played("titan", *TO_CONTACT, "555555", "555555", **OGRES)
    match = match_of(game)
    if fault == "an illegal move":
        last = match.moves[-1]
        match.moves.cut(len(match.moves) - 1)
        match.moves.append(last._replace(answer="no-such-move"))
    else:
        match.position = replace(match.position, chance=Generator(99))

    verdict, record = ending(game)

    assert (verdict.headline, record.status) == ("Nobody wins", "outdated")
    assert (record.points, record.luck) == ((), {})


@pytest.mark.parametrize(
    ("lines", "winner", "expected"),
    [
        ([(0, 0), (3, 0), (3, 9), (10, 9), (12, 9)], 0, (3, "Ahead for good")),
        ([(0, 0), (1, 0), (6, 0), (7, 5)], 0, (2, "The biggest swing")),
        ([(0, 0, 0), (0, 2, 1), (0, 2, 3), (5, 2, 3), (5, 6, 3)], 1, (4, "Ahead for good")),
        ([(9, 9), (8, 9), (8, 2), (0, 0)], None, (2, "The biggest swing")),
        ([(4, 4), (4, 4)], 0, None),
    ],
)
def test_the_turning_point_is_the_winners_last_comeback_or_the_biggest_swing(
    lines, winner, expected
):
    found = Review(None).turning_point([Point(each, "") for each in lines], winner)

    assert (found and found[:2]) == expected
