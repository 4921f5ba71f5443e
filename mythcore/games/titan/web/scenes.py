"""A position to play with for each rules page that needs a whole battle."""

from collections.abc import Mapping, Sequence
from functools import partial

from mythcore.games.titan.rules.position import lay_out
from mythcore.games.titan.rules.state import Battle
from mythcore.games.titan.steps import tutorial
from mythcore.games.titan.steps.moves import ChoosePiece
from mythcore.games.titan.steps.rounds import EndBattle, after_the_move
from mythcore.kernel.scenes import Scene
from mythcore.kernel.steps import Step


def attackers_round(
    battleland: str, attacker: Mapping[str, str], defender: Mapping[str, str]
) -> tuple[Battle, Sequence[Step[Battle]]]:
    battle = lay_out(battleland, attacker, defender)
    battle.turn, battle.phase, battle.attacker_has_moved = 2, "move", True
    return battle, [ChoosePiece(), *after_the_move(), EndBattle()]


def _scene(
    title: str, land: str, attacker: Mapping[str, str], defender: Mapping[str, str]
) -> Scene:
    return Scene(title, partial(attackers_round, land, attacker, defender))


SCENES = {
    "learn": Scene("Lesson", tutorial.lay_out, bots={"Defender": "sensible"}),
    "first-blows": _scene(
        "The attacker's round",
        "Plains",
        {"D2": "Lion", "B1": "Ogre"},
        {"D5": "Centaur", "B4": "Gargoyle"},
    ),
    "withdrawal": _scene(
        "A typed Harpy that forces withdrawal",
        "Plains",
        {"D3": "Harpy 4-3* withdrawal", "E3": "Hydra"},
        {"D4": "Titan", "E4": "Ogre"},
    ),
    "carry-over": _scene(
        "A Hydra among three enemies",
        "Plains",
        {"D3": "Hydra"},
        {"D4": "Gargoyle", "C3": "Ogre", "E3": "Centaur"},
    ),
    "magic": _scene(
        "A typed Harpy, marked as a Sorcerer",
        "Woods",
        {"D3": "Harpy 4-3* sorcerer"},
        {"D4": "Basilisk", "E2": "Warlock"},
    ),
    "new-creatures": _scene(
        "New creatures in the Jungle",
        "Jungle",
        {"B1": "Roc", "D1": "Phoenix", "E1": "Snake"},
        {"D3": "Gorilla", "C4": "Knight", "E4": "Basilisk", "B3": "Marten"},
    ),
}
