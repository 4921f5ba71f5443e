"""Whole games from the command line, and the bots that play them."""

import io
import json
import os
import subprocess
import sys

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.cli import main
from mythcore.kernel.game import match_of
from mythcore.play.access import DEVICE
from mythcore.play.room import Room
from mythcore.play.taps import Play, Undo
from tests.games.mythender.journey import resting
from tests.games.mythender.table import sheet

SOLO = ("play", "mythender", "myth=Valkyries", "mythenders=1", "--seed", "1")
ALL_BOTS = ("--bot", "Mythmaster", "--bot", "sigrun")
#: The Valkyries' Weapon, its box, no second Weapon and no Sureness.
TO_THE_FIRST_ROLL = [""] * 4


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*words, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def save(tmp_path):
    return tmp_path / "battle.json"


def saved(path):
    return mythcore.load(path.read_bytes())


def solo(**bots):
    game = mythcore.new("mythender", seed=1, myth="Valkyries", mythenders=1)
    room = Room(match_of(game))
    room.seat_bots(bots)
    return room


def test_a_newcomers_questions_are_put_to_them_by_their_own_name(run, save):
    table = resting(options=["newcomers"], eamon=sheet(standing="dead"))
    save.write_text(table.game.save(), encoding="utf-8")
    _, out, _ = run("play", "mythender", "--save", save, typed=["ready:5"])
    assert "Eamon: Who takes Eamon's place?" in out
    assert "Livia: Does Livia's story link them to Eamon?" in out


def test_a_whole_battle_is_played_by_pressing_enter():
    command = [sys.executable, "-m", "mythcore", "play", "mythender", "--seed", "1"]
    done = subprocess.run(command, input=b"\r\n" * 2000, capture_output=True, check=True)
    game = mythcore.new("mythender", seed=1)
    while game.prompt:
        game.play(game.prompt.default)

    assert done.stdout.count(b"[mythender/") == len(game.log())
    assert done.stderr == b""


def test_bots_in_every_seat_play_to_the_end_unasked(run, save):
    status, out, _ = run(*SOLO, *ALL_BOTS, "--real-dice", "--save", save)

    assert status == 0
    assert "> " not in out
    assert saved(save).result


def test_nobody_takes_a_bots_aside_for_it(run, save):
    typed = ["help", "concede:defender", "concede:attacker"]
    out = run("play", "titan", "--bot", "defender", "--save", save, typed=typed)[1]

    assert "concede:defender:" not in out
    assert "That is a bot's to decide." in out
    assert saved(save).result.winners == ("Defender",)


def test_only_people_are_asked(run):
    out = run(*SOLO, "--bot", "mythmaster", typed=[""] * 10)[1]

    assert "\nSigrun: " in out
    assert "\nMythmaster: " not in out


@pytest.mark.parametrize("key", ["2", " 2 ", "weapon:2", "WEAPON:2", "\ufeff2"])
def test_a_choice_is_picked_by_its_number_or_its_id(run, key):
    assert "charge Blessed spears" in run(*SOLO, typed=[key, ""])[1]


@pytest.mark.parametrize("option", ["--real-dice", "dice=manual"])
@pytest.mark.parametrize("faces", ["4 5 6 1 2 6", "456126", "4,5,6,1,2,6", "[4, 5, 6, 1, 2, 6]"])
def test_real_dice_are_typed(run, option, faces):
    out = run(*SOLO, option, typed=[*TO_THE_FIRST_ROLL, "4 5", faces])[1]

    assert "Type the faces: 4 for Storm and 2 for Thunder." in out
    assert "Too few faces" in out
    # Three Storm successes add to the 2 Thunder, and one Thunder success is Lightning.
    assert "Valkyries: 5 Thunder, 1 Lightning" in out


def test_enter_has_the_table_roll_in_place_of_real_dice(run):
    assert "roll Storm" in run(*SOLO, "--real-dice", typed=[*TO_THE_FIRST_ROLL, ""])[1]


def test_undo_meets_the_same_dice_and_marks_the_log(run):
    out = run(*SOLO, typed=["undo", *TO_THE_FIRST_ROLL, "undo", "", "log"])[1]
    rolls = [line.removeprefix("> ") for line in out.splitlines() if "roll Storm" in line]

    assert "no move to take back" in out
    assert rolls == rolls[:1] * 3
    assert "taken back after its outcome" in out


def test_asides_are_listed_by_help_and_played_by_name(run):
    typed = ["help", "narrate Snow falls.", "override", "sheet:1", "might", "2", "status"]
    out = run(*SOLO, typed=typed)[1]

    assert "narrate WORDS" in out
    assert "Snow falls. [guide/playing#narration]" in out
    assert "Sigrun: 1 Thunder, 0 Lightning, 2 Might" in out


@pytest.mark.parametrize(
    "line", ["9", "0", "charge", "1 and words", "narrate", "x" * 5000], ids=len
)
def test_a_line_that_is_no_move_changes_nothing(run, save, line):
    run(*SOLO, "--save", save)
    before = save.read_bytes()

    assert run("play", "mythender", "--save", save, typed=[line])[0] == 0
    assert save.read_bytes() == before


@pytest.mark.parametrize("leaving", [[], ["quit", ""], ["EXIT", ""]])
def test_a_battle_left_and_resumed_is_the_battle_played_straight_through(run, save, leaving):
    straight = save.with_name("straight.json")
    run(*SOLO, "--bot", "Mythmaster", "--save", straight, typed=[""] * 9)

    assert run(*SOLO, "--bot", "Mythmaster", "--save", save, typed=["", "", *leaving])[0] == 0
    run("play", "mythender", "--save", save, typed=[""] * 7)
    assert save.read_bytes() == straight.read_bytes()
    assert set(save.parent.iterdir()) == {save, straight}


def test_a_battle_resumes_in_the_middle_of_a_roll_and_can_undo(run, save):
    run(*SOLO, "--real-dice", "--save", save, typed=TO_THE_FIRST_ROLL)
    out = run("play", "mythender", "--save", save, typed=["undo"])[1]

    assert "Type the faces" in out
    assert "Sureness" in out


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: text.replace("Sigrun", "Gudrun", 1), "checksum"),
        (lambda text: text.replace('"version":', '"version":99', 1), "newer"),
        (lambda text: "Shopping list", "not a Mythcore save"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(run, save, spoil, cause):
    text = spoil(mythcore.new("mythender").save())
    save.write_text(text)
    status, out, err = run("play", "mythender", "--save", save, typed=[""])

    assert (status, out, save.read_text()) == (2, "", text)
    assert cause in err


def after_the_first_move(monkeypatch, event):
    """Press Enter twice, with something happening in between."""

    def lines():
        yield ""
        event()
        yield from ("", "quit")

    typed = lines()
    monkeypatch.setattr("builtins.input", lambda _: next(typed))


def test_a_write_that_fails_half_way_leaves_the_save_whole_and_play_goes_on(run, save, monkeypatch):
    def no_space(_):
        raise OSError(28, "No space left on device")

    after_the_first_move(monkeypatch, lambda: monkeypatch.setattr(os, "fsync", no_space))
    status, out, _ = run(*SOLO, "--save", save)

    assert (status, out.count("No space left on device")) == (0, 1)
    assert len(match_of(saved(save)).moves) == 1
    assert list(save.parent.iterdir()) == [save]


def test_a_save_that_something_else_has_changed_is_not_overwritten(run, save, monkeypatch):
    after_the_first_move(monkeypatch, lambda: save.write_text("Another terminal's"))
    out = run(*SOLO, "--save", save)[1]

    assert "battle-2.json" in out
    assert save.read_text() == "Another terminal's"
    assert len(match_of(saved(save.with_name("battle-2.json"))).moves) == 2


def test_a_private_save_stays_private(run, save):
    run(*SOLO, "--save", save)
    save.chmod(0o600)
    before = save.stat().st_mode
    run("play", "mythender", "--save", save, typed=[""])
    assert save.stat().st_mode == before


def test_a_new_set_up_never_replaces_a_saved_game(run, save):
    run(*SOLO, "--save", save, typed=[""])
    before = save.read_bytes()

    assert "holds a game already" in run(*SOLO, "--save", save)[2]
    assert save.read_bytes() == before


@pytest.mark.parametrize("name", [".", "no such folder/battle.json", "long" * 100], ids=len)
def test_a_path_that_cannot_hold_a_save_is_refused_before_play(run, tmp_path, name):
    status, out, err = run("play", "mythender", "--save", tmp_path / name, typed=[""])

    assert status == 2
    assert "> " not in out
    assert "The save could not be" in err


def test_names_and_stories_cannot_command_the_terminal(run):
    typed = ["narrate \x1b]0;title\x07\x9b31m", "\x1b[2J", "status", "log", *[""] * 20]
    out = run("play", "mythender", "mythenders=\x1b[2J九尾\u202e,<b>Bo</b>", typed=typed)[1]

    assert "[2J九尾 and <b>Bo</b> against" in out
    assert not set(out) & set("\x1b\x07\x9b\u202e")


def test_an_interrupt_leaves_quietly(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Room, "move_on", interrupt)
    assert run(*SOLO)[::2] == (130, "")


def test_a_seats_bot_is_chosen_by_name(run, save):
    run(
        "play",
        "mythender",
        "mythenders=Ada,B=o,Cy",
        "--save",
        save,
        "--bot",
        "ada=Random",
        "--bot",
        "B=o",
    )

    bots = Room.open(save.read_bytes(), "mythender").seating.bots
    assert bots == {"Ada": "random", "B=o": "sensible"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play chess", "no game called 'chess'"),
        ("play mythender --bot Thor", "no seat called 'Thor'"),
        ("play mythender --bot Sigrun=clever", "not 'clever'"),
        ("play mythender --seed soon", "seed must be a whole number"),
        ("play mythender dice=loaded", "rolled or manual"),
        ("play mythender myth=Thor myth=Odin", "given twice"),
        ("simulate chess", "no game called 'chess'"),
        ("simulate mythender --games 0", "from 1 to 1,000,000"),
        ("simulate mythender --games many", "from 1 to 1,000,000"),
        ("simulate mythender --bots clever", "not 'clever'"),
        ("simulate mythender --bots random,sensible", "one for each"),
        ("simulate mythender myth=Zeus", "no Myth called 'Zeus'"),
        ("simulate mythender colour=red", "no setting 'colour'"),
    ],
)
def test_bad_words_are_refused_with_their_cause(run, words, cause):
    status, out, err = run(*words.split())

    assert (status, out) == (2, "")
    assert cause in err


def test_a_refused_simulation_is_json_too(run):
    assert json.loads(run("simulate", "mythender", "--games", 0, "--json")[1])["field"] == "games"


def test_sensible_bots_beat_random_ones_on_either_side():
    def myths_wins(*bots):
        set_up = {"myth": "Frost Jötnar", "mythenders": 1, "bots": bots}
        return mythcore.simulate("mythender", games=40, seed=1, **set_up).wins["Mythmaster"]

    assert myths_wins("sensible", "random") > myths_wins("random", "sensible")


def test_a_bot_repeats_with_its_seed_and_leaves_the_game_alone():
    game = mythcore.new("mythender", seed=1)
    before = game.save()
    first, again, other = (
        [player.choose(game) for _ in range(20)]
        for player in (mythcore.bot(" Random", seed) for seed in (1, 1, 2))
    )

    assert first == again != other
    assert game.save() == before


def test_a_bot_rolls_for_chance_and_refuses_a_finished_game():
    game, player = mythcore.new("mythender", seed=1, dice="manual"), mythcore.bot()
    while game.prompt:
        assert (player.choose(game) == "roll") == (game.prompt.seat == "chance")
        game.play(player.choose(game))

    with pytest.raises(MythcoreError, match="over"):
        player.choose(game)


@pytest.mark.parametrize("arguments", [["clever"], [None], ["random", "soon"]])
def test_an_unknown_bot_or_seed_is_refused(arguments):
    with pytest.raises(MythcoreError):
        mythcore.bot(*arguments)


def test_a_room_undoes_a_persons_move_with_all_that_bots_did_after_it():
    room = solo(Sigrun="sensible")
    match = room.match
    while not any(move.seat == "Sigrun" for move in match.moves):
        before = repr(match.position)
        room.tap(DEVICE, Play([(match.prompt.default, "")]))

    reopened = Room.open(room.save(), "mythender")
    reopened.tap(DEVICE, Undo())
    assert repr(reopened.match.position) == before
    assert reopened.seating.bots == {"Sigrun": "sensible"}


def test_a_room_never_undoes_what_only_a_bot_has_done():
    room = solo(Mythmaster="sensible")
    room.move_on()

    assert room.asked == "Sigrun"
    with pytest.raises(MythcoreError, match="no move to take back"):
        room.tap(DEVICE, Undo())


def test_a_room_of_bots_stops_after_each_round_to_be_watched():
    room = solo(Mythmaster="sensible", Sigrun="sensible")
    room.move_on()

    assert room.match.position.state.round == 2


def test_a_copy_of_a_room_goes_its_own_way():
    room = solo(Mythmaster="sensible")
    before, copy = room.save(), room.copy()
    copy.move_on()
    copy.tap(DEVICE, Play([(copy.match.prompt.default, "")]))

    assert room.save() == before
