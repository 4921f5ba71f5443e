"""Whoever knows their way round one game knows it round the rest."""

from pathlib import Path

import pytest

import mythcore
from mythcore.catalogue import GAMES

PACKAGE = Path(mythcore.__file__).parent
RULES = ("state", "setup", "rules", "checks", "odds", "measures", "scenes", "sensible")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_keeps_the_same_things_in_the_same_files(game):
    wanted = [f"games/{game}/{name}.py" for name in (*RULES, "steps/__init__")]
    wanted += [f"table/{game}/{name}.py" for name in ("board", "setup")]

    assert [path for path in wanted if not (PACKAGE / path).exists()] == []
