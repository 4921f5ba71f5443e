"""The positions that a reader can play from on Mythender's rules pages."""

from mythcore.games.mythender.rules.blights import Blight
from mythcore.games.mythender.rules.setup import new_battle
from mythcore.games.mythender.rules.state import MYTH, Battle
from mythcore.games.mythender.steps.action import ChooseScale, TakeAction
from mythcore.games.mythender.steps.action_roll import RollAction
from mythcore.games.mythender.steps.battle_end import EndBattle
from mythcore.games.mythender.steps.effects import ChooseTarget, DoubleDown, ExtraTarget
from mythcore.games.mythender.steps.rounds import BeginBattle, rest_of_the_battle
from mythcore.games.mythender.steps.tutorial import start
from mythcore.games.mythender.steps.weapon_use import (
    ChargeOrDrain,
    ChooseWeapon,
    Sunder,
    SunderReward,
)
from mythcore.games.mythender.web import adventure_scenes as adventure
from mythcore.games.mythender.web import book_example
from mythcore.games.mythender.web.book_example import Layout
from mythcore.kernel.scenes import Cue, Scene


def _in_round(number: int, waiting: list[int], myth: str = "Valkyries") -> Battle:
    """Make a battle where everyone has extra Thunder and Lightning. `waiting` have yet to act."""
    battle = new_battle({"myth": myth})
    battle.round, battle.waiting = number, waiting
    battle.turns = [MYTH, *(who for who in battle.living if who not in waiting)]
    for combatant in (battle.myth, *battle.party):
        combatant.has_acted = True
        combatant.gain(thunder=3, lightning=1)
    return battle


def _myth_to_act(battle: Battle) -> Layout:
    battle.turns, battle.waiting = [], battle.living
    return battle, [TakeAction(MYTH), *rest_of_the_battle()]


def _opening() -> Layout:
    return new_battle({"myth": "Valkyries"}), [BeginBattle(), EndBattle()]


def _weapons() -> Layout:
    battle = _in_round(3, [1])
    fury, axe, sisters = battle[1].weapons
    battle[1].weapons = [fury.with_mark("charged", 0, 2), axe.with_mark("charged", 0, 1), sisters]
    return battle, rest_of_the_battle()


def _blights() -> Layout:
    battle = _in_round(3, [2])
    battle[2].lightning = 6
    battle.blights = [
        Blight("A rain of embers", "mythenders", battle[1].name, charges=3),
        Blight("The splitting earth", "mythenders", battle[3].name),
        Blight("The killing frost", "myth", battle.myth.name, charges=2),
    ]
    return battle, rest_of_the_battle()


def _sharing() -> Layout:
    battle = _in_round(2, [2])
    battle[1].lightning, battle[3].lightning = 2, 3
    return battle, rest_of_the_battle()


def _corruption() -> Layout:
    battle = _in_round(3, [3])
    battle.mythender(3).corruption, battle.mythender(3).last_scale = 3, "mythic"
    return battle, rest_of_the_battle()


def _gifts() -> Layout:
    battle = _in_round(3, [1])
    sigrun = battle.mythender(1)
    sigrun.corruption, sigrun.fate, sigrun.might = 2, 4, 10
    return battle, rest_of_the_battle()


def _death() -> Layout:
    battle = _in_round(3, [1, 2, 3])
    eamon = battle.mythender(2)
    eamon.thunder, eamon.lightning, eamon.wounds, eamon.corruption = 0, 6, 2, 3
    return battle, rest_of_the_battle()


def _rage() -> Layout:
    return _in_round(2, [], "Freyja"), rest_of_the_battle()


def _serpent() -> Layout:
    battle = _in_round(2, [], "Jörmungandr")
    battle.myth.thunder, battle.myth.lightning, battle.myth.might = 6, 6, 18
    return _myth_to_act(battle)


def _odin() -> Layout:
    battle = _in_round(2, [], "Odin")
    battle.myth.may_sunder = True
    battle.myth.weapons[3] = battle.myth.weapons[3].with_mark("charged", 0)
    return _myth_to_act(battle)


def _thor() -> Layout:
    return new_battle({"myth": "Thor"}), [BeginBattle(), EndBattle()]


def _aftermath() -> Layout:
    battle = _in_round(4, [])
    battle.myth.thunder, battle.myth.standing = 0, "dead"
    battle.aftermath = battle.myth.rage[:2]
    battle.blights = [
        Blight("A rain of embers", "mythenders", battle[1].name, charges=3),
        Blight("The killing frost", "myth", battle.myth.name, charges=2),
    ]
    for mythender in battle.party:
        mythender.gain(thunder=4, lightning=7)
        mythender.weapons[1] = mythender.weapons[1].with_mark("charged", 0)
    battle.mythender(2).corruption, battle.mythender(2).fate = 4, 5
    return battle, [EndBattle()]


SCENES = {
    "opening": Scene("The first round", _opening),
    "weapons": Scene("Three Weapons to choose from", _weapons),
    "blights": Scene("Three Blights in play", _blights),
    "sharing": Scene(
        "Short of Lightning",
        _sharing,
        prelude=(Cue(ChooseScale, "legendary"), Cue(RollAction, "2 5 1 4 6 3 2")),
    ),
    "corruption": Scene("One box from a new Form", _corruption),
    "gifts": Scene("Three empty slots", _gifts),
    "death": Scene("No Thunder left", _death),
    "rage": Scene("Freyja's second Rage", _rage),
    "several-targets": Scene(
        "Jörmungandr Wounds all three",
        _serpent,
        prelude=(Cue(RollAction, "4 2 6 1 5 3 5 4 1 6 2 4"),),
        script=(
            Cue(ChooseTarget, "wound:1", "The first Wound takes Lightning, and the others Might."),
            Cue(DoubleDown, "1", "Doubling down on two of them takes Lightning for each."),
            Cue(ExtraTarget, "might"),
            Cue(DoubleDown, "1"),
            Cue(ExtraTarget, "might"),
        ),
    ),
    "sundering": Scene(
        "Odin sunders his wolves",
        _odin,
        script=(
            Cue(Sunder, "weapon:4", "Odin gives up Geri and Freki, who hold one charge."),
            Cue(SunderReward, "thunder", "He rolls the new dice at once, and keeps them."),
            Cue(ChooseWeapon, "weapon:2", "He charges Gungnir as usual."),
            Cue(ChargeOrDrain, "charge:1"),
        ),
    ),
    "thor": Scene("Thor comes", _thor),
    "aftermath": Scene("The Valkyries are Ended", _aftermath),
    "learn": Scene("Lesson", start.lay_out),
    **book_example.SCENES,
    **adventure.SCENES,
}
