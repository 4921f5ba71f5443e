"""Write a question as one function, or a whole game as one class. docs/guide/sdk.md explains."""

from collections.abc import Iterable
from importlib import import_module

from mythcore.sdk.dice import Dice
from mythcore.sdk.games import game
from mythcore.sdk.questions import question
from mythcore.sdk.secrets import hidden, private
from mythcore.sdk.table import Move, Table

__all__ = ["Dice", "Move", "Table", "check_game", "game", "hidden", "private", "question"]


def check_game(
    game: str, /, *, games: int = 20, reveals: Iterable[str] = (), **set_up: object
) -> None:
    """Play random games, and raise a `MythcoreError` at a dead end, a leak or a faulty save.

    Args:
        game: Its id.
        games: How many to play, with each number of players in turn.
        reveals: The names of methods that are meant to tell something of cards that stay hidden.
        **set_up: Keywords for `mythcore.new`.
    """
    # A browser has no use for the contract, and is not sent it.
    import_module("mythcore.sdk.contract.trials").check(game, games, reveals, set_up)
