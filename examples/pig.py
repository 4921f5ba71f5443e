"""Pig, the dice game. Try: mythcore play pig --rules pig.py --bot Blue"""

from collections.abc import Iterator
from typing import Annotated

from mythcore.sdk import Move, Table, game


@game("pig", players=range(2, 7))
class Pig:
    """Roll a die as often as you dare, and hold to bank what you have rolled.

    A 1 loses all that is at stake, and ends your turn. The first to bank the goal wins.
    """

    banked: dict[str, int]
    at_stake: int = 0
    goal: int

    def set_up(self, table: Table, goal: Annotated[int, range(10, 501)] = 100) -> None:
        self.banked = dict.fromkeys(table.players, 0)
        self.goal = goal

    def moves(self, table: Table) -> Iterator[Move]:
        """Roll, or hold?"""
        yield Move("Roll", self.roll)
        if self.at_stake:
            yield Move(f"Hold {self.at_stake}", self.hold)

    def roll(self, table: Table) -> None:
        (face,) = table.roll(1, sides=6)
        if face == 1:
            table.say(f"{table.player} rolls a 1, and loses {self.at_stake}.")
            self.at_stake = 0
            table.end_turn()
        else:
            self.at_stake += face
            table.say(f"{table.player} has {self.at_stake} at stake.")

    def hold(self, table: Table) -> None:
        self.banked[table.player] += self.at_stake
        table.say(f"{table.player} banks {self.at_stake}, for {self.banked[table.player]}.")
        self.at_stake = 0
        if self.banked[table.player] >= self.goal:
            table.end_game(table.player)
        else:
            table.end_turn()

    def score(self, player: str) -> int:
        return self.banked[player]
