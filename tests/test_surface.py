"""What docs/guide/public.md promises."""

import pytest

import mythcore
from mythcore.games.titan import Position
from tests.surface import PINNED, surface


def test_the_public_surface_changes_only_on_purpose():
    advice = "To add to it, run `python -m tests.surface`. Removing a line breaks someone's work."
    assert surface().splitlines() == PINNED.read_text("utf-8").splitlines(), advice


def test_the_package_lists_only_its_public_names():
    assert set(dir(mythcore)) == {*mythcore.__all__, "__version__"}


def _prompt():
    return mythcore.new("titan").prompt


def _pool():
    game = mythcore.new("mythwatch", dice="manual")
    while not game.prompt.pools:
        game.play(mythcore.bot("sensible").choose(game))
    return game.prompt.pools[0]


def _strike():
    return Position("Hills", {"D4": "Ranger"}, {"D2": "Ogre"}).strike("D4", "D2")


RETURNED = {
    "outcomes events faces": lambda: mythcore.resolve("dice", notation="d6"),
    "text rule": lambda: mythcore.new("titan").log()[0],
    "events": lambda: mythcore.odds("dice", notation="d6"),
    "seat text rule choices numbers pools": _prompt,
    "id label detail writes": lambda: _prompt().choices[0],
    "name size sides": _pool,
    "games seed wins draws unfinished measures interval": lambda: mythcore.simulate(
        "titan", games=1, bots="random"
    ),
    "dice number confirms_on ranged modifiers": _strike,
    "field rule": lambda: mythcore.MythcoreError("No."),
}


@pytest.mark.parametrize("names", RETURNED)
def test_what_is_returned_keeps_its_public_attributes(names):
    returned = RETURNED[names]()
    assert [name for name in names.split() if not hasattr(returned, name)] == []
