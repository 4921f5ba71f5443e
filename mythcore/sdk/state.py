"""A designer's game as plain data: the fields of their class, and what every game keeps."""

from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass, make_dataclass
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from mythcore.sdk.mistakes import MisuseError

_PLAIN_DATA = (
    "Use int, str, bool, Literal, list[…], tuple[…], dict[str, …], a dataclass or a NamedTuple, "
    "any of them perhaps with `| None`"
)
_EXAMPLES = {list: "list[int]", dict: "dict[str, int]", tuple: "tuple[int, int]"}


@dataclass
class State:
    #: The designer's fields. Each game's subclass declares this again, with its type.
    own: Any
    players: tuple[str, ...]
    #: The set-up's options, as text.
    options: dict[str, str]
    #: Whose turn it is, and who is next if that turn has been ended.
    active: str = ""
    next_up: str | None = None
    turns: int = 0
    moves: int = 0
    #: None until the game is over.
    winners: tuple[str, ...] | None = None


class Rolled(NamedTuple):
    sides: int
    faces: tuple[int, ...]


class Attempt(NamedTuple):
    """A move that has been chosen, and how far it has got."""

    seat: str
    #: The designer's method that listed the move, and the move's id.
    method: str
    move: str
    rolled: tuple[Rolled, ...] = ()
    #: How many of its lines are in the log already.
    told: int = 0


def state_type(own_type: type) -> type[State]:
    return make_dataclass("State", [("own", own_type, field())], bases=(State,))


def as_dataclass(kind: type) -> tuple[type, dict[str, Any]]:
    """Give a subclass that the kernel can copy and save, and the fields' starting values."""
    hints = {
        n: hint for n, hint in get_type_hints(kind).items() if get_origin(hint) is not ClassVar
    }
    starts = {}
    for name, hint in hints.items():
        _check_type(hint, name)
        start = getattr(kind, "__dataclass_fields__", {}).get(name, getattr(kind, name, MISSING))
        if isinstance(start, Field):
            start = start.default if start.default_factory is MISSING else start.default_factory()
        if start is not MISSING:
            starts[name] = start
    # With no defaults here, a designer may declare the fields in any order.
    declared = [(name, hint, field()) for name, hint in hints.items()]
    return make_dataclass(kind.__name__, declared, bases=(kind,)), starts


def _check_type(hint: Any, name: str, *, is_shared: bool = False) -> None:
    """Refuse a type that a save cannot hold. Copies of a game share tuples and frozen records."""
    origin, args = get_origin(hint), get_args(hint)
    if hint in (int, str, bool) or origin is Literal:
        return
    if hint in _EXAMPLES:
        raise MisuseError(f"The field {name!r} must say what it holds, as in {_EXAMPLES[hint]}")
    is_mutable = origin in (list, dict)
    if origin in (Union, UnionType) and len(args) == 2 and NoneType in args:
        parts = [arg for arg in args if arg is not NoneType]
    elif origin is list or (origin is dict and args[0] is str):
        parts = [args[-1]]
    elif origin is tuple:
        parts, is_shared = [arg for arg in args if arg is not ...], True
    elif isinstance(hint, type) and (is_dataclass(hint) or hasattr(hint, "_fields")):
        parts = _resolve_fields(hint)
        is_mutable = is_dataclass(hint) and not vars(hint)["__dataclass_params__"].frozen
        is_shared = is_shared or not is_mutable
    else:
        written = hint.__name__ if isinstance(hint, type) else hint
        raise MisuseError(f"The field {name!r} holds {written}, which a save cannot. {_PLAIN_DATA}")
    if is_mutable and is_shared:
        raise MisuseError(
            f"The field {name!r} has a list, dict or dataclass inside a tuple or a frozen "
            "dataclass. Make the inner one a tuple, or the outer one a list or a plain dataclass"
        )
    for part in parts:
        _check_type(part, name, is_shared=is_shared)


def _resolve_fields(record: Any) -> list[Any]:
    """Give a record's types, and store them where `from __future__` has left only their names."""
    hints = get_type_hints(record)
    if not is_dataclass(record):
        record.__annotations__ = hints
        return list(hints.values())
    for each in fields(record):
        if each.kw_only or not each.init:
            raise MisuseError(
                f"A saved dataclass cannot use kw_only or init=False, as {each.name!r} does"
            )
        each.type = hints[each.name]
    return [each.type for each in fields(record)]
