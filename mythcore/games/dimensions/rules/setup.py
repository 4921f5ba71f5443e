"""Check the keywords of a new game, and seat the players."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from mythcore.errors import MythcoreError
from mythcore.games.dimensions.rules import short_game
from mythcore.games.dimensions.rules.characters import CHARACTERS
from mythcore.games.dimensions.rules.state import (
    BAZAARS,
    REPUTATION_TO_WIN,
    SPACES,
    Player,
    World,
    space_name,
)
from mythcore.kernel.inputs import Numbers, Switch, Whole, Words, listed, whole_number
from mythcore.kernel.prompts import check_seat_is_free
from mythcore.kernel.text import as_keyword, tidy
from mythcore.words import count, quoted, series

T = TypeVar("T")

KEYWORDS = ("players", "characters", "homes", "companions", "goal", "short", "tutorial")
PLAYERS = Whole("Players", 2, len(CHARACTERS))
GOAL = Whole("Reputation to win", 1, 100)
SHORT = Switch("Short game")
NAME = Words("A name", 40)
USUAL_PLAYERS = 3
HOMES = tuple(space for space in SPACES if space not in BAZAARS)
#: Players take these homes in order, which spreads any number of players round the board.
USUAL_HOMES = (1, 7, 4, 10, 5, 11)
_CHARACTERS = {as_keyword(name): name for name in CHARACTERS}
_CHARACTERS |= dict.fromkeys(["aahz", "skeeve", "aahzandskeeve"], "Aahz & Skeeve")


def new_world(given: Mapping[str, object]) -> World:
    chosen = [_character(name) for name in listed("characters", given.get("characters", ()))]
    _distinct("characters", chosen, "Each player needs a different character")
    names = _names(given.get("players", len(chosen) or USUAL_PLAYERS))
    characters = _one_each("characters", chosen, names) or list(CHARACTERS)
    homes = _one_each("homes", _homes(given.get("homes", ())), names) or list(USUAL_HOMES)

    players = [
        Player(name or character, character, home, home)
        for name, character, home in zip(names, characters, homes, strict=False)
    ]
    for number, player in enumerate(players):
        check_seat_is_free(player.name, (other.name for other in players[:number]), "players")

    short = SHORT.read("short", given.get("short", False))
    goal = GOAL.read("goal", given.get("goal", usual_goal(len(players), short=short)))
    if short:
        for player in players:
            player.reputation = player.head_start = short_game.head_start(player.character, goal)
    return World(players, goal)


def wants_tutorial(given: Mapping[str, object]) -> bool:
    is_wanted = Switch("tutorial").read("tutorial", given.get("tutorial", False))
    if is_wanted and (others := [name for name in given if name != "tutorial"]):
        text = f"The guided game is already set up, so leave out {series(others)}."
        raise MythcoreError(text, field=others[0])
    return is_wanted


def usual_goal(players: int, *, short: bool) -> int:
    return short_game.GOALS[players] if short else REPUTATION_TO_WIN


def _names(given: object) -> list[str]:
    """Read a number of players, or their names. An empty name stands for the character's name."""
    if whole_number(given) is not None:
        return [""] * PLAYERS.read("players", given)
    names = [NAME.read("players", name) for name in listed("players", given)]
    PLAYERS.read("players", len(names))
    return names


def _character(name: object) -> str:
    if isinstance(name, str) and as_keyword(name) in _CHARACTERS:
        return _CHARACTERS[as_keyword(name)]
    typed = tidy(name) if isinstance(name, str) else name
    raise MythcoreError(
        f"There is no character called {quoted(typed)}. Choose {series(CHARACTERS, 'or')}.",
        field="characters",
    )


def _homes(given: object) -> list[int]:
    homes = list(Numbers("Homes", len(CHARACTERS)).read("homes", given))
    for home in homes:
        if home not in HOMES:
            raise MythcoreError(
                f"A home cannot be at {home} o'clock. Choose {series(HOMES, 'or')}.",
                field="homes",
                rule="dimensions/set-up#homes",
            )
    _distinct("homes", list(map(space_name, homes)), "Each player needs a different home")
    return homes


def _distinct(key: str, items: Sequence[object], rule: str) -> None:
    for item in items:
        if items.count(item) > 1:
            raise MythcoreError(f"{rule}, and {item} is chosen twice.", field=key)


def _one_each(key: str, items: list[T], names: list[str]) -> list[T]:
    if items and len(items) != len(names):
        raise MythcoreError(
            f"There are {count(len(names), 'player')}, so give {len(names)} {key}, "
            f"not {len(items)}.",
            field=key,
        )
    return items
