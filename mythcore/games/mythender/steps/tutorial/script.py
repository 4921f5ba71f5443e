"""The tutorial's three rounds, and the lessons that come between its questions."""

from mythcore.games.mythender.rules.action_dice import MYTHIC
from mythcore.games.mythender.rules.gifts import HEARTS
from mythcore.games.mythender.rules.state import MYTH, Battle
from mythcore.games.mythender.steps import (
    action,
    action_roll,
    battle_end,
    blight_use,
    corruption_boxes,
    death,
    effects,
    payment,
    rounds,
    slots,
    weapon_use,
    wound_responses,
    wound_roll,
)
from mythcore.games.mythender.steps.adventure.mythenders_time import BeginMoments
from mythcore.kernel.steps import Step

LAST_ROUND = 3
#: The questions of an action and its Wound that the learner answers as in an ordinary battle.
_PRACTISED = (
    action.ChooseScale,
    weapon_use.ChooseWeapon,
    weapon_use.StormOrThunder,
    blight_use.UseBlight,
    effects.ChooseTarget,
    payment.Lend,
    wound_roll.GrievousHarm,
)


def turn(battle: Battle) -> int:
    """How many Mythenders have begun their action in this round."""
    return len(battle.turns) - 1


def is_the_last_action(battle: Battle) -> bool:
    return battle.round == LAST_ROUND and turn(battle) == len(battle.party)


def is_the_free_action(battle: Battle) -> bool:
    """Whether the last action is free to choose, as it is once two have shown the scales."""
    return is_the_last_action(battle) and turn(battle) > 2


def _is_practice(battle: Battle) -> bool:
    """A first adventure keeps to the script, since all that is spent there stays spent."""
    return is_the_free_action(battle) and not battle.adventure


def has_the_real_controls(battle: Battle, step: Step[Battle]) -> bool:
    return _is_practice(battle) and isinstance(step, _PRACTISED)


def lessons_before(battle: Battle, step: Step[Battle]) -> tuple[str, ...]:
    is_alone = len(battle.party) == 1
    match step:
        case rounds.BeginBattle() if battle.adventure:
            return ("approach", "einherjar", "thunder")
        case rounds.BeginBattle():
            return ("welcome", "thunder")
        case action.ChooseScale() if _is_practice(battle):
            return ("real controls",)
        case action_roll.RollAction():
            return ("storm",)
        case action.EndAction() if battle.round == 1 and turn(battle) == 0:
            return ("lightning",)
        case action.EndAction() if battle.round == 1 and (turn(battle) == 2 or is_alone):
            return ("might",)
        case action.EndAction() if battle.round == 2 and _is_a_tempest(battle):
            return ("harbinger",)
        case corruption_boxes.EmbraceFate() | slots.FillSlot() if _has_a_mythic_die(battle):
            has_a_slot = battle.mythender(battle.now.actor).empty_slots
            return ("fate", "open slot") if battle.adventure and has_a_slot else ("fate",)
        case rounds.BeginRound() if battle.round == LAST_ROUND - 1:
            return ("lone blight", "rage") if is_alone else ("rage",)
        case wound_roll.RollWounds() if not _is_practice(battle):
            return ("wound roll", "last roll") if is_the_last_action(battle) else ("wound roll",)
        case wound_responses.CheckWoundDeaths() if _wants_a_volunteer(battle):
            return ("volunteer for good",) if battle.adventure else ("volunteer",)
        case death.FaceDeath() if battle.wounds and _has_risen(battle):
            return ("practice death",)
        case battle_end.EndBattle() if is_alone:
            return ("ended", "lone titanic")
        case battle_end.EndBattle():
            return ("ended", "crowd") if len(battle.party) >= rounds.LARGE_PARTY else ("ended",)
        case battle_end.Apotheosis() if battle_end.at_risk(battle):
            return ("apotheosis",)
        case BeginMoments():
            has_slots = any(battle.mythender(who).empty_slots for who in battle.living)
            parting = ("thorberge", "moments", "every rule")
            return (*parting, "slots") if has_slots else parting
    return ()


def _is_a_tempest(battle: Battle) -> bool:
    """A Tempest's Gift asks no question, so it needs a lesson of its own."""
    return battle.actor.gifts[0] == HEARTS["Tempest"]


def _has_a_mythic_die(battle: Battle) -> bool:
    return battle.action_is_rolled and bool(battle.now.faces[MYTHIC])


def _wants_a_volunteer(battle: Battle) -> bool:
    return battle.now.actor == MYTH and not death.anyone_is_dying(battle)


def _has_risen(battle: Battle) -> bool:
    wound = battle.wounds[0]
    return wound.target == MYTH and wound.lost == len(wound.faces) and battle.myth.fighting
