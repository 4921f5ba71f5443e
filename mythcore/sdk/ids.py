"""Check the id that a designer gives to a question or a game."""

import re

from mythcore.play import registry
from mythcore.sdk.mistakes import MisuseError

_WORD = "[a-z][a-z0-9_-]*"
#: These name other parts of a page.
_RESERVED = ("dice", "lab", "saved", "shared")

#: The name of the function or class that has each id. Only that one may register the id again.
OWNERS: dict[str, str] = {}


def check_question(id_: object) -> None:
    _check(id_, rf"{_WORD}\.{_WORD}", '@question("heist.action")')


def check_game(id_: object) -> None:
    _check(id_, _WORD, '@game("pig")')


def _check(id_: object, pattern: str, example: str) -> None:
    if not isinstance(id_, str) or not re.fullmatch(pattern, id_):
        raise MisuseError(f"Give an id in lower case, shaped like the one in {example}")
    game = id_.partition(".")[0]
    if registry.is_ours(game) or game in _RESERVED:
        raise MisuseError(f"The name {game!r} is one of Mythcore's own. Choose another")


def claim(id_: str, owner: str) -> None:
    if OWNERS.setdefault(id_, owner) != owner:
        raise MisuseError(f"The id {id_!r} already belongs to {OWNERS[id_]}. Choose another")
