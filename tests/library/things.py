"""One of each thing that a shelf can hold, put there through its game's table."""

from functools import cache

from mythcore.games.storyfight import sets
from tests.table.visitor import Visitor

MAZE = sets.source("Maze of the Minotaur").decode()


def own_set(title, opening="Every ninth year"):
    return MAZE.replace("Maze of the Minotaur", title, 1).replace("Every ninth year", opening, 1)


def mythender_shelf(name="Ada", myth="Grendel", powers="A smith", storm="3"):
    table = Visitor("mythender")
    table.send("board:roster new")
    table.send(**{"sheet.name": name, "sheet.powers": powers})
    table.send("board:myth new", screen="myths")
    table.send(**{"own.name": myth, "own.storm": storm})
    return table.kept["shelf"]


def mythwatch_shelf(name="Ann", second="Body", anchor="A bell"):
    table = Visitor("mythwatch")
    named = {f"characteristics.{n}": word for n, word in enumerate((second, "B", "C", "D"), 1)}
    table.press("Set up your own")
    table.send("board:keep", **named, **{"mythmakers.1.name": name, "mythmakers.1.anchor": anchor})
    return table.kept["shelf"]


def storyfight_shelf(myth="Cellar", deck="Rush", opening="Every ninth year"):
    table = Visitor("storyfight")
    table.send("board:myth load", file=own_set(myth, opening), screen="decks")
    table.send("board:deck save", **{"deck-name": deck})
    return table.kept["shelf"]


@cache
def _stocked():
    return mythender_shelf(), mythwatch_shelf(), storyfight_shelf()


def stocked():
    """Ada and Grendel; Ann; the Myth Cellar, and Rush, a deck for it."""
    return dict(zip(("mythender", "mythwatch", "storyfight"), _stocked(), strict=True))
