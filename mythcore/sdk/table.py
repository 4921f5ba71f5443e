"""What a designer's game is played with: its moves, and the table that each move is given."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from mythcore.sdk.dice import Dice
from mythcore.sdk.mistakes import MisuseError
from mythcore.sdk.proceedings import Proceedings

T = TypeVar("T")


class Move:
    """A thing that a player may do. Choosing it calls `action(table, *arguments)`."""

    __slots__ = ("_action", "_arguments", "_label")

    def __init__(self, label: str, action: Callable[..., Any], *arguments: object) -> None:
        if not callable(action):
            raise MisuseError("Name a move's method without calling it: Move('Hold', self.hold)")
        self._label, self._action, self._arguments = str(label), action, arguments


class Table(Dice):
    """The players, the dice and the log. While moves are being listed, it can only be read."""

    def __init__(
        self, players: tuple[str, ...], player: str, active: str, move: Proceedings | None = None
    ) -> None:
        super().__init__(lambda count, sides: self._move.throw(count, sides))
        #: Everyone's name, in the order of play.
        self.players = players
        #: Who is choosing or making this move.
        self.player = player
        #: Whose turn it is. This differs from `player` only after `ask`.
        self.active = active
        self._proceedings = move

    def say(self, text: str, *, to: str | None = None) -> None:
        """Add a line to the log, for everyone or for one player's eyes."""
        self._move.say(str(text), () if to is None else (self._seated(to),))

    def shuffle(self, cards: list[Any]) -> None:
        """Shuffle a list in place."""
        if not isinstance(cards, list):
            raise MisuseError(f"Only a list can be shuffled, not a {type(cards).__name__}")
        self._move.unseen_chance().shuffle(cards)

    def pick(self, options: Sequence[T]) -> T:
        """Choose at random. Unlike a roll, this is not shown, and never uses real dice."""
        return options[self._move.unseen_chance().below(len(options))]

    def ask(self, player: str, moves: Callable[..., Any]) -> None:
        """After this move, have a player choose from the moves that another method lists."""
        self._move.asks.append((self._seated(player), getattr(moves, "__name__", "")))

    def end_turn(self, next_player: str | None = None) -> None:
        """Pass the turn on, once this move and all that it asks are done."""
        on_the_left = self.players[(self.players.index(self.active) + 1) % len(self.players)]
        self._move.next_up = on_the_left if next_player is None else self._seated(next_player)

    def end_game(self, *winners: str) -> None:
        """End the game after this move. With no winners, nobody wins."""
        self._move.winners = tuple(dict.fromkeys(map(self._seated, winners)))

    @property
    def _move(self) -> Proceedings:
        if self._proceedings is None:
            raise MisuseError("Listing the moves must change nothing. Do this in a move's method")
        return self._proceedings

    def _seated(self, player: object) -> str:
        if not isinstance(player, str) or player not in self.players:
            raise MisuseError(f"{player!r} is not one of `table.players`")
        return player
