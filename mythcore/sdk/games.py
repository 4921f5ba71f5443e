"""`@game`, which makes a whole game of a class."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import getmembers, isfunction
from typing import Any, TypeVar, get_origin

from mythcore.play import registry
from mythcore.sdk import ids, mistakes, parameters
from mythcore.sdk.design import COLOURS, DESIGNS, Design
from mythcore.sdk.mistakes import MisuseError
from mythcore.sdk.secrets import Secret
from mythcore.sdk.state import as_dataclass, state_type

C = TypeVar("C", bound=type)

#: `new` and `simulate` take these beside a game's own options.
_RESERVED = ("players", "seed", "dice", "game", "games", "bots", "seat", "executor")
#: Each part of the registration is a subclass of one of these, which knows the game's design.
_PARTS = {
    "rules": ("engine", "DesignedRules"),
    "measures": ("summaries", "DesignedMeasures"),
    "review": ("summaries", "DesignedReview"),
    "board": ("board", "DefaultBoard"),
}


def game(id: str, *, players: int | range = 2, name: str = "") -> Callable[[C], C]:
    """Register a class, whose annotated fields are the state and whose methods are the rules."""
    ids.check_game(id)
    counts = range(players, players + 1) if isinstance(players, int) else players
    if not isinstance(counts, range) or not 0 < min(counts, default=0) <= max(counts) <= len(
        COLOURS
    ):
        raise MisuseError(f"players is a number or a range, from 1 to {len(COLOURS)}")

    def register(kind: C) -> C:
        design = _design(kind, id, name or parameters.label_of(id), counts)
        ids.claim(id, kind.__name__)
        DESIGNS[id] = design
        parts: Any = {part: _maker(design, *place) for part, place in _PARTS.items()}
        registry.register(id, registry.registration(id)._replace(**parts))
        return kind

    return register


def _design(kind: type, id_: str, name: str, players: range) -> Design:
    methods = {n: method for n, method in getmembers(kind, isfunction) if not n.startswith("__")}
    for method in methods.values():
        mistakes.note_file(method)
    for needed in ("set_up", "moves"):
        if needed not in methods:
            raise MisuseError(f"{kind.__name__} needs a method `{needed}(self, table)`")
    options = parameters.read(methods["set_up"], after=2, reserved=_RESERVED)
    if lacking := [option for option in options.inputs if option not in options.defaults]:
        raise MisuseError(f"The option {lacking[0]!r} of set_up needs a default")

    own_type, starts = as_dataclass(kind)
    declared = vars(own_type)["__dataclass_fields__"]
    if clashing := [field for field in declared if field in methods]:
        raise MisuseError(f"{clashing[0]!r} is both a field and a method. Rename one")
    secrets = {n: mark for n, mark in getmembers(kind) if isinstance(mark, Secret)}
    for field, secret in secrets.items():
        if field not in declared:
            raise MisuseError(
                f"The field {field!r} needs a type, as in `deck: list[str] = hidden()`"
            )
        if secret.is_private and get_origin(declared[field].type) is not dict:
            raise MisuseError(f"The private field {field!r} must be a dict by player")
        del starts[field]
    return Design(
        id=id_,
        name=name,
        about=parameters.paragraphs_of(kind),
        players=players,
        options=options,
        own_type=own_type,
        state_type=state_type(own_type),
        fields=tuple(declared),
        collections=tuple(n for n in declared if get_origin(declared[n].type) in (list, dict)),
        starts=starts,
        secrets=secrets,
        methods=methods,
    )


def _maker(design: Design, module: str, name: str) -> Callable[[], type]:
    """Put off the part's imports, so that a page with only a question need not wait for them."""

    @cache
    def make() -> type:
        base = getattr(import_module(f"mythcore.sdk.{module}"), name)
        return type(name, (base,), {"design": design})

    return make
