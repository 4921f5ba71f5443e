"""Read the keywords of a new battle. A ready-made battle supplies any that are left out."""

from collections.abc import Mapping
from functools import lru_cache

from mythcore.errors import MythcoreError
from mythcore.games.titan.rules.battlelands import ENTRIES, SIDES, Side
from mythcore.games.titan.rules.notation import check_legion, read_piece, read_pieces
from mythcore.games.titan.rules.pieces import Piece
from mythcore.games.titan.rules.position import empty_battle
from mythcore.games.titan.rules.puzzles import read_puzzle
from mythcore.games.titan.rules.ready_made import READY_MADE, ReadyMade
from mythcore.games.titan.rules.state import Battle
from mythcore.kernel.inputs import OneOf, Switch
from mythcore.kernel.text import as_keyword, tidy
from mythcore.words import quoted, series

SUMMONABLE = ("Angel", "Archangel")
KEYWORDS = ("battle", *ReadyMade._fields[1:], "mytho", "ones_miss", "puzzle", "tutorial")
_RESERVES: dict[Side, str] = {"attacker": "summons", "defender": "reinforcement"}


def new_battle(given: Mapping[str, object]) -> Battle:
    chosen = {**_ready_made(given.get("battle"))._asdict(), **given}
    battle = empty_battle(chosen["battleland"], given.get("mytho", True), given.get("ones_miss"))
    battle.entry = OneOf("Entry", tuple(ENTRIES)).read("entry", chosen["entry"])
    if battle.land.walled and battle.entry != "bottom":
        if "entry" in given:
            text = "The Tower can be attacked only from the bottom."
            raise MythcoreError(text, field="entry", rule="titan/movement#entering")
        battle.entry = "bottom"

    for side in SIDES:
        typed = chosen[side]
        pieces = _typed_legion(typed, side) if isinstance(typed, str) else _legion(typed, side)
        reserve = _reserve(_RESERVES[side], chosen[_RESERVES[side]])
        for latecomer in battle.enlist(side, pieces + reserve)[len(pieces) :]:
            latecomer.standing, latecomer.latecomer = "reserve", True
    return battle


def new_puzzle(given: Mapping[str, object]) -> Battle:
    puzzle = read_puzzle(given["puzzle"])
    _refuse_others(given, "puzzle", "A puzzle")
    return puzzle.lay_out()


def wants_tutorial(given: Mapping[str, object]) -> bool:
    is_wanted = Switch("tutorial").read("tutorial", given.get("tutorial", False))
    if is_wanted:
        _refuse_others(given, "tutorial", "The guided battle")
    return is_wanted


def _refuse_others(given: Mapping[str, object], keyword: str, battle: str) -> None:
    if others := [name for name in given if name not in (keyword, "tutorial")]:
        text = f"{battle} is already set up, so leave out {series(others)}."
        raise MythcoreError(text, field=others[0])


def _legion(given: object, side: Side) -> tuple[Piece, ...]:
    pieces = read_pieces(given, side)
    check_legion(pieces, side)
    return pieces


# A simulation sets up the same battle many times over.
_typed_legion = lru_cache(maxsize=16)(_legion)


def _ready_made(name: object) -> ReadyMade:
    for title, battle in READY_MADE.items():
        if name is None or (isinstance(name, str) and as_keyword(name) == as_keyword(title)):
            return battle
    raise MythcoreError(
        f"There is no ready-made battle called {quoted(name)}. Choose {series(READY_MADE, 'or')}.",
        field="battle",
    )


def _reserve(field: str, typed: object) -> tuple[Piece, ...]:
    if typed is None or (isinstance(typed, str) and not tidy(typed)):
        return ()
    piece = read_piece(typed, field)
    if field == "summons" and piece.name not in SUMMONABLE:
        text = f"Only an Angel or an Archangel can be summoned, not {piece}."
        raise MythcoreError(text, field=field, rule="titan/battle#summons")
    if field == "reinforcement" and piece.rank == "lord":
        text = f"The {piece.name or 'piece'} is a lord, and no lord can be a reinforcement."
        raise MythcoreError(text, field=field, rule="titan/battle#reinforcement")
    return (piece,)
