"""What a battle's end means for a legion: the points that it gives up, and who returns to it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from mythcore.games.titan.rules.battlelands import SIDES, Side
from mythcore.games.titan.rules.pieces import Piece
from mythcore.games.titan.rules.state import Battle, Ending, Standing
from mythcore.kernel.answers import Event
from mythcore.words import count, series

_STANDINGS: tuple[Standing, ...] = get_args(Standing)


class Legion(NamedTuple):
    standing: tuple[Piece, ...]
    slain: tuple[Piece, ...]
    withdrawn: tuple[Piece, ...]
    ending: Ending = "fought"

    @classmethod
    def of(cls, battle: Battle, side: Side) -> "Legion":
        pieces: dict[Standing, tuple[Piece, ...]] = dict.fromkeys(_STANDINGS, ())
        for each in battle.fighters:
            if each.side == side:
                pieces["fighting" if each.standing == "waiting" else each.standing] += (each.piece,)
        ending = battle.endings.get(side, "fought")
        return cls(pieces["fighting"], pieces["slain"], pieces["withdrawn"], ending)

    @property
    def survives(self) -> bool:
        return self.ending == "fought" and bool(self.standing) and not _has_titan(self.slain)

    @property
    def eliminated(self) -> bool:
        """Whether the legion's owner is out of the game."""
        return not self.survives and _has_titan(self.standing + self.slain + self.withdrawn)


def winning_side(battle: Battle) -> Side | None:
    """Find the side whose legion has survived a finished battle, if either has."""
    return next((side for side in SIDES if Legion.of(battle, side).survives), None)


def _has_titan(pieces: Iterable[Piece]) -> bool:
    return any(piece.is_titan for piece in pieces)


def _worth(pieces: Iterable[Piece]) -> int:
    return sum(piece.value for piece in pieces)


def score(lost: Legion, *, enemy_survives: bool) -> tuple[int, Event]:
    """Count the points that a destroyed legion gives its enemy, and say what they are for."""
    fallen = _worth(lost.slain)
    half = _worth(lost.standing) // 2
    if not enemy_survives:
        return 0, Event("nothing, since both legions are gone", "titan/ending#scoring")
    if lost.ending == "fled":
        text = f"{count(half, 'point')}, half the value of the legion that fled"
        return half, Event(text, "titan/ending#fleeing")
    points = count(fallen, "point")
    if _has_titan(lost.withdrawn):
        text = f"{points} for the slain, with no half points and no legion markers"
        return fallen, Event(text, "titan/withdrawal#titan")
    if lost.ending == "timed-out":
        return 0, Event("nothing for a time loss", "titan/ending#time-loss")
    if lost.ending == "conceded":
        whole = fallen + _worth(lost.standing)
        text = f"{count(whole, 'point')} for the legion that conceded"
        return whole, Event(text, "titan/ending#conceding")
    if lost.standing:
        parts = f"{fallen} for the slain, and {half} for half the survivors' value"
        text = f"{count(fallen + half, 'point')}: {parts}"
        return fallen + half, Event(text, "titan/ending#titans")
    return fallen, Event(f"{points} for the slain", "titan/ending#scoring")


def consequences(legion: Legion, owner: str) -> Iterator[Event]:
    if legion.withdrawn:
        names = series(piece.label for piece in legion.withdrawn)
        if legion.survives:
            text = f"The legion gets back its withdrawn {names}, healed."
        else:
            text = f"The recruit pool takes back the withdrawn {names}, for no points."
        yield Event(text, "titan/withdrawal#afterwards")
    if legion.eliminated and _has_titan(legion.withdrawn):
        yield Event(
            f"The withdrawn Titan has lost its legion, so {owner} is out of the game. That player "
            "still fights this turn's other battles, and then their legions are removed.",
            "titan/withdrawal#titan",
        )
    elif legion.eliminated:
        yield Event(f"The Titan is lost, so {owner} is out of the game.", "titan/ending#titans")
