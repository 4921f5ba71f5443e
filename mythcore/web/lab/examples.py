"""Questions that the lab asks with one tap. Each game's registration may offer some."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mythcore.play import registry
from mythcore.web.collection.items import Collection


class Example(NamedTuple):
    #: Unique among all the games' examples.
    id: str
    question: str
    #: What will be tried.
    detail: str
    #: The fields of each set-up, as the game's set-up form names them.
    set_ups: tuple[dict[str, str], ...]


def offered(
    collections: Mapping[str, str], games: Iterable[str] = registry.GAMES
) -> dict[str, tuple[str, Example]]:
    """Give each example and its game by the example's id, using the reader's items if possible."""
    found = {}
    for game in games:
        registered = registry.registration(game)
        if registered.examples:
            collection = Collection(game, collections.get(game, ""))
            for example in registered.load(registered.examples)(collection):
                found[example.id] = game, example
    return found
