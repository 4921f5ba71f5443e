"""The contract passes sound games, and finds each fault that is planted in one."""

import re
from pathlib import Path

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.sdk import check_game

# The lines are numbered from 2.
SOUND = """
@game("draw")
class Draw:
    deck: list[int] = hidden()
    hand: dict[str, list[int]] = private()
    played: list[int] = []
    note: int = 0

    def set_up(self, table):
        self.deck = list(range(101, 113))
        table.shuffle(self.deck)
        self.hand = {player: [self.deck.pop()] for player in table.players}

    def moves(self, table):
        yield Move("Draw", self.draw)
        yield Move("Play", self.play)

    def draw(self, table):
        self.hand[table.player].append(self.deck.pop())
        table.say(f"You draw {self.hand[table.player][-1]}.", to=table.player)
        self.play(table)

    def play(self, table):
        self.played.append(self.hand[table.player].pop(0))
        self.hand[table.player].append(self.deck.pop())
        table.end_turn()
        if len(self.deck) < 2:
            table.end_game(table.player)
"""
FAULTS = [
    (
        "    def moves(self, table):\n",
        "        if self.played: return\n",
        "14: A dead end: `moves`",
    ),
    ("    def moves(self, table):\n", "        self.note += 1\n", "14: Listing the moves changed"),
    ("    def moves(self, table):\n", "        table.roll()\n", "15: Listing the moves must"),
    (
        "    def moves(self, table):\n",
        "        if self.deck[-1] % 2: yield Move('Odd', self.play)\n",
        "14: A leak: .*moves depend on cards",
    ),
    (
        "    def play(self, table):\n",
        "        self.note = self.deck[0]\n",
        "A leak: the field 'note'",
    ),
    ("    def play(self, table):\n", "        table.say(self.deck[0] % 2)\n", "A leak: the line"),
    (
        "for player in table.players}\n",
        "        table.say(self.hand['Red'])\n",
        "9: A leak: every",
    ),
    (
        "    def play(self, table):\n",
        "        self.note = 0.5\n",
        "A save would not restore 'note'",
    ),
    ("    def play(self, table):\n", "        self.turn = 1\n", "`self.turn` would not be saved"),
    ("    def play(self, table):\n", "        self.deck[99]\n", "24: IndexError.*seed=0"),
    (
        "for player in table.players}\n",
        "        self.hand = dict.fromkeys(table.players, [1])\n",
        "9: A save would not restore 'hand'. It holds a list",
    ),
    (
        "    def play(self, table):\n",
        "        import random; self.note = random.getrandbits(60)\n",
        "The same seed gave two different games",
    ),
    ("    note: int = 0\n", "    seen: set[int]\n", "2: The field 'seen' holds set"),
    ("    note: int = 0\n", "    seen: list\n", "2: The field 'seen' must say what it holds"),
    (
        "for player in table.players}\n",
        "        self.deck = table.shuffle(self.deck)\n",
        "9: `self.deck` has been set to None",
    ),
    ("    note: int = 0\n", "    seen: int\n", "10: The field 'seen' has no value"),
    ("    note: int = 0\n", "    seen: list[int] = private()\n", "2: The private field 'seen'"),
    ("    def play(self, table):\n", "        table.end_game(0)\n", "24: 0 is not one of"),
]


@pytest.mark.parametrize("name", ["pig", "tricks"])
def test_the_examples_pass(example, name):
    example(name)
    check_game(name, games=5)


def test_the_game_that_the_faults_are_planted_in_passes(rules):
    rules(SOUND)
    check_game("draw")


@pytest.mark.parametrize(("after", "fault", "message"), FAULTS)
def test_a_planted_fault_is_found(rules, after, fault, message):
    def load_and_check():
        rules(SOUND.replace(after, after + fault))
        check_game("draw")

    with pytest.raises(MythcoreError, match=f"^mine.py, line .*{message}"):
        load_and_check()


def test_a_game_that_never_ends_is_a_dead_end(rules):
    rules(SOUND.replace('yield Move("Draw", self.draw)', "").replace("self.play)", "id)"))
    with pytest.raises(MythcoreError, match=r"did not reach `table\.end_game` in 5,000 moves"):
        check_game("draw", games=1)


def test_a_move_may_be_declared_to_tell_of_hidden_cards(rules):
    rules(SOUND.replace("table.end_turn()", "table.end_turn(); table.say(self.deck[:1])"))
    with pytest.raises(MythcoreError, match=r"pass reveals=\['(draw|play)'\]"):
        check_game("draw")
    check_game("draw", reveals=["draw", "play"])


AUCTION = """
@game("auction")
class Auction:
    purse: int = 2
    bid: dict[str, int | None] = private(any_of=range(50))

    def set_up(self, table):
        self.bid = dict.fromkeys(table.players)

    def moves(self, table):
        for coins in range(self.purse + 1):
            yield Move(f"Bid {coins}", self.seal, coins)

    def seal(self, table, coins):
        self.bid[table.player] = coins
        if table.player == "Blue":
            assert self.bid["Red"] <= self.purse
            table.end_game(max(self.bid, key=self.bid.get))
        table.end_turn()
"""


def test_an_impossible_guess_at_a_sealed_bid_stops_neither_the_contract_nor_a_bot(rules):
    rules(AUCTION)
    check_game("auction", games=3)
    game = mythcore.new("auction")
    game.play("seal-1")
    game.play(mythcore.bot(seed=1).choose(game))

    assert game.result


def test_a_sealed_bid_must_list_what_it_could_be(rules):
    rules(AUCTION.replace("any_of=range(50)", ""))
    with pytest.raises(MythcoreError, match="line 14: A leak: the bots can work out 'bid'"):
        check_game("auction", reveals=["seal"])


def test_the_guides_game_passes(rules):
    blocks = re.findall(r"```python\n(.*?)```", Path("docs/guide/sdk.md").read_text("utf-8"), re.S)
    rules("\n" + "".join(block for block in blocks if block.startswith("from")))
    check_game("sticks", games=3)
