"""Call a designer's methods: to set a game up, to list a player's moves, and to make one."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from typing import Any

from mythcore.errors import MythcoreError
from mythcore.sdk.design import Design
from mythcore.sdk.mistakes import MisuseError, located
from mythcore.sdk.proceedings import Proceedings
from mythcore.sdk.state import State
from mythcore.sdk.table import Move, Table


def set_up(design: Design, state: State, proceedings: Proceedings) -> None:
    own: Any = object.__new__(design.own_type)
    state.own = own
    vars(own).update(deepcopy(design.starts))
    options = design.options.keywords(state.options)
    _call(design, state, state.active, proceedings, own.set_up, **options)


def listed(design: Design, state: State, seat: str, method: str) -> dict[str, Move]:
    """Give the moves that a method offers, by their ids. Two that do the same are one."""
    lister, by_id = design.methods[method], dict[str, Move]()
    try:
        for move in lister(state.own, Table(state.players, seat, state.active)) or ():
            if not isinstance(move, Move):
                raise MisuseError(f"`{method}` must yield Move(label, method), not {move!r}")
            id_ = _id_of(move)
            while id_ in by_id and not _do_the_same(move, by_id[id_]):
                id_ += "+"
            by_id.setdefault(id_, move)
        if not by_id:
            raise MisuseError(
                f"A dead end: `{method}` offers {seat} no move, and the game is not over. "
                "Offer a pass, or call `table.end_game`"
            )
    except MythcoreError:
        raise
    except Exception as error:
        raise located(error, lister) from error
    return by_id


def label_of(move: Move) -> str:
    return move._label


def action_of(move: Move) -> Callable[..., Any]:
    return move._action


def arguments_of(move: Move) -> tuple[object, ...]:
    return move._arguments


def make(design: Design, state: State, seat: str, move: Move, proceedings: Proceedings) -> object:
    """Change the designer's fields by a move, and give whatever its method returns."""
    return _call(design, state, seat, proceedings, move._action, *move._arguments)


def _call(
    design: Design,
    state: State,
    seat: str,
    proceedings: Proceedings,
    action: Callable[..., Any],
    /,
    *arguments: object,
    **options: object,
) -> object:
    try:
        returned = action(
            Table(state.players, seat, state.active, proceedings), *arguments, **options
        )
        if hasattr(returned, "__next__"):
            raise MisuseError("A move cannot yield moves. Pass such a method to `table.ask`")
        if len(vars(state.own)) != len(design.fields):
            _refuse_fields(design, state.own)
        for name in design.collections:
            if getattr(state.own, name) is None:
                raise MisuseError(
                    f"`self.{name}` has been set to None. `table.shuffle` and `sort` change a list "
                    "in place, so do not assign what they return"
                )
        if any(method not in design.methods for _, method in proceedings.asks):
            raise MisuseError("Give `table.ask` one of the game's methods, without calling it")
    except MythcoreError:
        raise
    except Exception as error:
        raise located(error, action) from error
    return returned


def _refuse_fields(design: Design, own: object) -> None:
    for name in vars(own):
        if name not in design.fields:
            raise MisuseError(
                f"`self.{name}` would not be saved. Declare it at the top of the class, with its "
                f"type, such as `{name}: int` or `{name}: dict[str, int]`"
            )
    unset = next(name for name in design.fields if name not in vars(own))
    raise MisuseError(f"The field {unset!r} has no value. Set it in set_up")


def _id_of(move: Move) -> str:
    """Name a move after its method and its arguments, as in `play-7♠`."""
    name = getattr(move._action, "__name__", "")
    if not name.isidentifier():
        return _as_id(move._label)
    return _as_id(" ".join([name, *map(str, move._arguments)]))


def is_made_with(id_: str, argument: object) -> bool:
    """Whether this is the only argument of the move that has this id."""
    return id_.partition("-")[2] == _as_id(str(argument))


def square_of(design: Design, id_: str) -> tuple[int, int] | None:
    """Give the square that a move is made on, if its method takes only a `row` and a `column`."""
    found = re.fullmatch(r"(\w+)-(\d+)-(\d+)", id_)
    if not found or found[1] not in design.methods:
        return None
    code = design.methods[found[1]].__code__
    match code.co_varnames[2 : code.co_argcount]:
        case ("row", "column" | "col"):
            return int(found[2]), int(found[3])
    return None


def kind_of(id_: str) -> str:
    """Give the name of the method of the move that has this id."""
    return id_.partition("-")[0]


@lru_cache(maxsize=1_000)
def _as_id(words: str) -> str:
    return "-".join(words.lower().split())


def _do_the_same(first: Move, second: Move) -> bool:
    return (first._action, first._arguments) == (second._action, second._arguments)
