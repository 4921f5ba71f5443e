import io
import json
import subprocess
import sys
from fractions import Fraction

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.cli import main
from mythcore.kernel import saves
from tests.web.table.visitor import Visitor, ask

DUEL = '''
    @game("duel")
    class Duel:
        wounds: dict[str, int]
        omens: list[int] = []

        def set_up(self, table):
            self.wounds = dict.fromkeys(table.players, 0)

        def moves(self, table):
            yield Move("Strike", self.strike)

        def strike(self, table):
            self.omens.append(table.pick(range(1000)))
            table.say(f"The omen is {self.omens[-1]}.")
            hit = table.roll(1, sides=20)[0] > 10
            if hit:
                self.wounds[table.player] += sum(table.roll(2, sides=12))
                table.ask(table.players[1], self.answers)
            table.end_turn()

        def answers(self, table):
            """Yield?"""
            yield Move("Fight on", lambda table: None)
            yield Move("Yield", self.give_up)

        def give_up(self, table):
            table.end_game(table.active)
'''
NIM = """
    @game("nim")
    class Nim:
        left: int

        def set_up(self, table, left: int = 7):
            self.left = left

        def moves(self, table):
            return [Move(f"Take {n}", self.take, n) for n in (1, 2, 3) if n <= self.left]

        def take(self, table, n):
            self.left -= n
            table.end_turn() if self.left else table.end_game(table.player)
"""


def play(game, *answers):
    for answer in answers:
        game.play(answer)
    return game


def test_pig_fits_in_sixty_lines(example):
    assert len(example("pig").read_text("utf-8").splitlines()) <= 60


def test_a_game_of_pig_with_real_dice(example):
    example("pig")
    game = mythcore.new("pig", players=["Ann", "Bo"], goal=10, dice="manual")

    play(game, "roll", [4], "hold", "roll", [6], "roll", [1], "roll", [5])
    assert game.view()["state"] == {"banked": {"Ann": 4, "Bo": 0}, "at_stake": 5, "goal": 10}
    play(game, "roll", [2], "hold")
    assert game.result.winners == ("Ann",)
    game.undo()
    assert [choice.label for choice in game.prompt.choices] == ["Roll", "Hold 7"]


@pytest.mark.parametrize(
    ("set_up", "message"),
    [
        ({"players": 7}, "Pig is for 2, 3, 4, 5 or 6 players"),
        ({"players": "Ann, ann"}, "'ann' is taken"),
        ({"goal": 5}, "Goal must be a whole number from 10 to 500"),
        ({"gaol": 50}, "It takes players and goal"),
    ],
)
def test_a_bad_set_up_is_refused(example, set_up, message):
    example("pig")
    with pytest.raises(MythcoreError, match=message):
        mythcore.new("pig", **set_up)


def test_a_move_that_waits_for_dice_twice_happens_once_even_across_a_save(rules):
    rules(DUEL)
    game = play(mythcore.new("duel", seed=1, dice="manual"), "strike", "roll")
    while game.prompt.seat != "chance":
        play(game, "strike", "roll")
    game = play(mythcore.load(game.save()), "12 11")
    state, lines = game.view()["state"], [event.text for event in game.log()]

    assert sum(state["wounds"].values()) == 23
    assert [line for line in lines if "omen" in line] == [
        f"The omen is {omen}." for omen in state["omens"]
    ]


def test_another_player_can_be_asked_before_the_turn_ends(rules):
    rules(DUEL)
    game = play(mythcore.new("duel", dice="manual"), "strike", [11], [1, 1])

    assert (game.prompt.seat, game.prompt.text, game.view()["active"]) == ("Blue", "Yield?", "Red")
    assert play(game.copy(), "fight-on").view()["active"] == "Blue"
    assert play(game, "give_up").result.winners == ("Red",)


def test_a_save_cannot_name_code_outside_the_games_own_methods(example):
    example("pig")
    save = json.loads(mythcore.new("pig").save())
    save["body"]["position"]["pending"][-1]["method"] = "__init__"
    save["check"] = saves._checksum(save["body"])

    with pytest.raises(MythcoreError, match="the game's own methods list its moves"):
        mythcore.load(json.dumps(save))


def test_a_seat_sees_only_its_own_hand_and_its_own_lines(example):
    example("tricks")
    game = mythcore.new("tricks", seed=3)
    game.play(game.prompt.choices[1].id)
    red, blue = (game.view(seat)["state"] for seat in game.seats)

    assert "?" not in red["hand"]["Red"] + blue["hand"]["Blue"]
    assert red["hand"]["Blue"] + red["deck"] == blue["hand"]["Red"] + blue["deck"] == ["?"] * 25
    assert [any("You give up" in e.text for e in game.log(s)) for s in game.seats] == [True, False]


def test_other_hidden_cards_change_neither_the_screen_nor_the_bots_move(example):
    example("tricks")
    game = mythcore.new("tricks", seed=3)
    twins = [game.redeal("Red", seed) for seed in (1, 2)]
    visitors = [Visitor("tricks", save=twin.save()) for twin in twins]
    for visitor in visitors:
        visitor.press("I am Red")

    assert twins[0].view("Blue") != twins[1].view("Blue")
    assert visitors[0].answer["html"] == visitors[1].answer["html"]
    assert len({mythcore.bot(seed=1).choose(twin) for twin in twins}) == 1


def test_secrets_are_dealt_again_within_their_pack_or_from_their_values(rules):
    rules("""
        @game("den")
        class Den:
            loot: list[str] = hidden(pack="loot")
            traps: list[str] = hidden()
            code: dict[str, int] = private(any_of=range(100))

            def set_up(self, table):
                self.loot, self.traps = list("abcdef"), list("uvwxyz")
                self.code = {"Red": 7, "Blue": 8}

            def moves(self, table):
                yield Move("Stop", lambda table: table.end_game())
    """)
    twins = [mythcore.new("den").redeal("Red", seed) for seed in range(5)]
    dealt = [json.loads(twin.save())["body"]["position"]["state"]["own"] for twin in twins]

    assert {"".join(sorted(each["loot"])) for each in dealt} == {"abcdef"}
    assert {each["code"]["Red"] for each in dealt} == {7}
    assert len({each["code"]["Blue"] for each in dealt}) > 1


def test_the_table_shows_exact_odds_takes_real_dice_and_ends_with_a_rematch(example):
    example("pig")
    game = play(mythcore.new("pig", goal=10, dice="manual"), "roll", [6])
    visitor = Visitor("pig", save=game.save())

    # Five faces add 4 on average, and one loses the 6: (20 - 6) / 6.
    assert "Turn ends 17% avg +2.3 at stake" in visitor.text
    visitor.press("Enter the dice")
    visitor.send("submit", faces="5")
    assert "At stake 11" in visitor.text
    visitor.choose("Hold 11")
    visitor.press("Hold 11")
    assert "Red wins After 1 turn: Red 11 and Blue 0." in visitor.text
    visitor.press("Rematch")
    assert visitor.game.view()["state"]["goal"] == 10
    assert not visitor.over


def test_a_move_may_name_its_own_odds(rules):
    rules(NIM.replace("self.left -= n", "return {'doubles': len({*table.roll(2)}) == 1}"))
    visitor = Visitor("nim")
    visitor.press("Quick start")

    assert f"Take 1 Doubles {round(100 * Fraction(1, 6))}%" in visitor.text


def test_a_card_is_played_by_tapping_it_and_the_set_up_form_seats_bots(example):
    example("tricks")
    visitor = Visitor("tricks")
    visitor.press("Set up your own")
    assert "real dice" not in visitor.text
    visitor.send(players="3", **{"name-0": "<Ann>"})
    visitor.press("Begin the game")
    card = next(each for each in visitor.all("button") if each["aria-pressed"] == "false")
    visitor.press(card.text.strip())
    visitor.press(f"Swap {card.text.strip()}")

    assert visitor.game.seats == ("<Ann>", "Blue", "Green")
    assert f"You give up {card.text.strip()}" in visitor.text


@pytest.mark.parametrize(("names", "squares"), [("row, column", 6), ("count, face", 0)])
def test_a_square_is_tapped_if_its_move_takes_a_row_and_a_column(rules, names, squares):
    rules(f"""
        @game("plots", players=1)
        class Plots:
            land: list[list[str]] = [["a", "b", "c"], ["d", "e", "f"]]

            def set_up(self, table): ...

            def moves(self, table):
                for n in range(7):
                    yield Move(f"Dig {{n}}", self.dig, *divmod(n, 3))

            def dig(self, table, {names}):
                table.say(f"Dug {{{names}}}.")
    """)
    visitor = Visitor("plots")
    visitor.press("Quick start")
    taps = [each for each in visitor.all("button") if (each["aria-label"] or "").startswith("Dig")]

    assert [each.text.strip() for each in taps] == list("abcdef"[:squares])
    # The seventh move is off the grid.
    assert "Dig 6" in visitor.text
    if taps:
        visitor.send(**{taps[5]["data-picks"]: taps[5]["value"]})
        visitor.press("Dig 5")
        assert "Dug (1, 2)." in visitor.text


def test_the_bot_holds_at_about_twenty_in_pig(example):
    """Rolling gains 4 five times in six, and loses the stake once, so it pays below 20."""
    example("pig")
    for faces, best in [([6, 4], "roll"), ([6, 6, 6, 6, 3], "hold")]:
        game = mythcore.new("pig", dice="manual")
        for face in faces:
            play(game, "roll", [face])
        assert {mythcore.bot(seed=seed).choose(game) for seed in range(5)} == {best}


def test_the_bots_find_the_winning_move_in_a_game_with_no_score(rules):
    rules(NIM)
    for name in ("sensible", "strong"):
        assert mythcore.bot(name, seed=1).choose(mythcore.new("nim", left=6)) == "take-2"


def test_the_sensible_bot_beats_the_random_one_from_the_second_seat(example):
    example("pig")
    result = mythcore.simulate("pig", games=12, seed=1, bots=["random", "sensible"])
    assert result.wins["Blue"] >= 9


def test_simulate_shares_a_files_game_among_workers_that_are_spawned():
    code = (
        "import multiprocessing, mythcore.cli;"
        "multiprocessing.set_start_method('spawn'); mythcore.cli.main()"
    )
    words = "simulate pig --games 4 --bots random --workers 2 --json --rules examples/pig.py"
    printed = subprocess.check_output([sys.executable, "-c", code, *words.split()], timeout=120)

    assert sum(json.loads(printed)["wins"].values()) == 4


def test_a_files_game_is_played_in_the_terminal(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("roll\n6\nroll\n5\nhold\n"))

    assert main(["play", "pig", "goal=10", "--real-dice", "--rules", "examples/pig.py"]) == 0
    assert "Red banks 11, for 11.\n" in capsys.readouterr().out


def test_the_lab_offers_only_the_designers_games(example):
    example("pig")
    request = {"values": {"lab-game": "pig"}, "edits": {}, "collections": {}, "saved": []}
    request |= {"kind": "lab.form", "action": "run", "file": "", "key": "lab", "root": ""}
    form = ask(request)
    batch = ask({"kind": "lab.play", "plan": form["plan"], "start": 0, "stop": 1})["batch"]

    assert "Pig for 2, goal 100" in form["html"]
    assert "Mythender" not in form["html"]
    assert json.loads(batch)[0][0][0] in (["Red"], ["Blue"])
