"""A battle as plain data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mythcore.games.titan.rules.battlelands import BATTLELANDS, ENEMY, Battleland, Side, touching
from mythcore.games.titan.rules.notation import LARGEST_LEGION
from mythcore.games.titan.rules.pieces import Piece
from mythcore.games.titan.rules.strikes import ToHit

LAST_TURN = 7
REINFORCEMENT_TURN = 4

#: A piece in reserve is a reinforcement or an Angel that has not been called.
Standing = Literal["reserve", "waiting", "fighting", "slain", "withdrawn"]
Ending = Literal["fought", "fled", "conceded", "timed-out"]


@dataclass
class Fighter:
    piece: Piece
    side: Side
    #: The piece's name, with a number if its legion has several of that name.
    name: str
    standing: Standing = "waiting"
    #: Empty while the piece is off the board.
    hex: str = ""
    hits: int = 0
    #: Whether the piece began in reserve.
    latecomer: bool = False
    moved: bool = False
    #: The hex that the piece left in its side's latest move.
    came_from: str = ""
    struck: bool = False
    #: Whether a Sorcerer's hit has cancelled the piece's magic.
    cancelled: bool = False
    #: Whether a paralysing hit will take hold when this round ends.
    stung: bool = False
    #: The rounds of paralysis left, this one included.
    paralysis: int = 0

    @property
    def hits_left(self) -> int:
        return self.piece.toughness - self.hits

    @property
    def lives(self) -> bool:
        """Whether the piece is alive. A slain piece stays on the board until the round ends."""
        return self.hits < self.piece.toughness

    @property
    def seat(self) -> str:
        return self.side.capitalize()

    def __str__(self) -> str:
        return f"{self.seat}'s {self.name}"


class Blow(NamedTuple):
    """A strike as it is rolled, with any penalty. `striker` and `target` index `fighters`."""

    striker: int
    target: int
    dice: int
    needs: ToHit
    ranged: bool


@dataclass
class Battle:
    battleland: str
    entry: str = "bottom"
    mytho: bool = True
    ones_miss: bool = True
    fighters: list[Fighter] = field(default_factory=list)
    turn: int = 0
    #: Whose round it is.
    active: Side = "attacker"
    phase: Literal["before", "move", "strike", "strikeback", "over"] = "before"
    blow: Blow | None = None
    summons: Literal["unearned", "due", "past"] = "unearned"
    attacker_has_moved: bool = False
    #: How a legion left the battle, if not by fighting to the end.
    endings: dict[str, Ending] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    eliminated: list[Side] = field(default_factory=list)
    #: The lessons given so far, if this is the guided battle.
    taught: tuple[str, ...] | None = None

    @property
    def land(self) -> Battleland:
        return BATTLELANDS[self.battleland]

    @property
    def acting(self) -> Side:
        """The side that is moving or striking. In a strikeback, that is not the active side."""
        return ENEMY[self.active] if self.phase == "strikeback" else self.active

    def __getitem__(self, who: int) -> Fighter:
        return self.fighters[who]

    def index(self, fighter: Fighter) -> int:
        for who, each in enumerate(self.fighters):
            if each is fighter:
                return who
        raise ValueError(f"The {fighter} is not in this battle.")

    def enlist(self, side: Side, pieces: tuple[Piece, ...]) -> list[Fighter]:
        """Add a side's pieces, numbering those that share a name."""
        names = [piece.label for piece in pieces]
        for place, (piece, name) in enumerate(zip(pieces, names, strict=True)):
            number = f" {names[: place + 1].count(name)}" if names.count(name) > 1 else ""
            self.fighters.append(Fighter(piece, side, name + number))
        return [each for each in self.fighters if each.side == side]

    def legion(self, side: Side, *standings: Standing) -> list[Fighter]:
        return [each for each in self.fighters if each.side == side and each.standing in standings]

    def has_room(self, side: Side) -> bool:
        return len(self.legion(side, "waiting", "fighting", "withdrawn")) < LARGEST_LEGION

    def at(self, hex_: str) -> list[Fighter]:
        """List the pieces in a hex. There are two only when a Roc has landed on an enemy."""
        return [each for each in self.fighters if each.hex == hex_]

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        """List a piece's enemies on the board, living or slain."""
        return [each for each in self.fighters if each.hex and each.side != fighter.side]

    def in_contact(self, fighter: Fighter) -> list[Fighter]:
        """The enemies, living or slain, that are next to a piece with no cliff between."""
        near, side = touching(self.battleland, fighter.hex), fighter.side
        return [each for each in self.fighters if each.hex in near and each.side != side]
