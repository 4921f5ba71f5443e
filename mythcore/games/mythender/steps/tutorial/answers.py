"""How each of the guided battle's questions may be answered, and the lesson that puts it."""

from mythcore.games.mythender.rules.corruption import FATE_BOXES, apotheosis_number
from mythcore.games.mythender.rules.state import MYTH, Battle
from mythcore.games.mythender.steps import (
    action,
    action_roll,
    blight_use,
    corruption_boxes,
    death,
    effects,
    payment,
    rest,
    rounds,
    slots,
    spoils,
    weapon_use,
    wound_responses,
    wound_roll,
)
from mythcore.games.mythender.steps.base import uses
from mythcore.games.mythender.steps.tutorial.script import (
    LAST_ROUND,
    is_the_free_action,
    is_the_last_action,
    turn,
)
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.steps import Step
from mythcore.play.lessons import Advice, taught

#: The Myth spares one Mythender with this much Thunder, for a Titanic action.
_WORTH_SPARING = 6
_FEWEST_VICTIMS = 2
#: The tutorial offers these Gifts because they lead to no further questions.
_SIMPLE_GIFTS = ("harbinger_of_storm", "surge_of_might", "blaze_of_glory")


def advise(battle: Battle, step: Step[Battle], prompt: Prompt) -> Advice:
    """A question that the script leaves out is declined, or else takes its first answer."""
    if prompt.seat == battle.myth.seat:
        found = _for_the_myth(battle, step, prompt)
    else:
        found = _for_a_mythender(battle, step, prompt) or _for_a_gift(battle, step, prompt)
    advice, offered = found or Advice(("no",)), [choice.id for choice in prompt.choices]
    allowed = tuple(answer for answer in advice.answers if answer in offered)
    if not allowed:
        return Advice((offered[0],))
    return Advice(allowed) if allowed == ("no",) else advice._replace(answers=allowed)


def _any(prompt: Prompt) -> tuple[str, ...]:
    """Allow every choice. Declining comes last, so as not to be the default."""
    return tuple(choice.id for choice in sorted(prompt.choices, key=lambda c: c.id == "no"))


def _once(battle: Battle, lesson: str) -> str:
    return "" if lesson in taught(battle) else lesson


def _victims(battle: Battle) -> list[int]:
    *weaker, strongest = sorted(battle.living, key=lambda who: battle[who].thunder)
    is_spared = len(weaker) >= _FEWEST_VICTIMS and battle[strongest].thunder >= _WORTH_SPARING
    return weaker if is_spared else [*weaker, strongest]


def _next_actor(battle: Battle) -> int:
    """In the last round, a holder of Grievous Harm waits for the Myth's higher Wound numbers."""
    if battle.round < LAST_ROUND:
        return battle.waiting[0]
    if turn(battle):
        return max(battle.waiting, key=lambda who: battle[who].thunder)
    others = [who for who in battle.waiting if "grievous_harm" not in battle[who].gifts]
    return min(others or battle.waiting, key=lambda who: battle[who].thunder)


def _own_blight(battle: Battle, verb: str) -> tuple[str, ...]:
    side = battle.actor.side if battle.action else "myth"
    return tuple(f"{verb}:{index + 1}" for index, _ in blight_use.owned(battle, side))


def _for_the_myth(battle: Battle, step: Step[Battle], prompt: Prompt) -> Advice | None:
    last = battle.round == LAST_ROUND
    match step:
        case weapon_use.ChooseWeapon():
            weapons = battle.myth.weapons
            return Advice(tuple(c.id for c in prompt.choices if "relic" in weapons[c.value].types))
        case weapon_use.ChargeOrDrain() if last:
            return Advice(("drain",), "drain")
        case weapon_use.ChargeOrDrain():
            lesson = "weapon" if battle.round == 1 else "recharge"
            return Advice((f"charge:{battle.round}",), lesson)
        case weapon_use.StormOrThunder():
            return Advice(("storm",))
        case blight_use.UseBlight():
            return Advice(_own_blight(battle, "charge"))
        case action_roll.Relentlessness() if last:
            return Advice(("thunder",), "myth's reroll")
        case effects.CreateBlight() if battle.round == 2:
            return Advice(("create",), "myth's blight")
        case effects.ChooseTarget() if last:
            return Advice((f"wound:{_victims(battle)[0]}",), "myth's wound")
        case effects.ExtraTarget() if step.target in _victims(battle):
            return Advice(("might",))
        case wound_responses.Bloodlust() if _once(battle, "myth's bloodlust"):
            return Advice(("bloodlust",), "myth's bloodlust")
        case spoils.MythsLastingBlight() if battle.adventure:
            return Advice(tuple(c.id for c in prompt.choices if c.id != "create"), "worst blight")
        case spoils.MythsLastingBlight():
            return Advice(_own_blight(battle, "claim"), "lasting")
    return None


def _for_a_mythender(battle: Battle, step: Step[Battle], prompt: Prompt) -> Advice | None:
    last, nth = battle.round == LAST_ROUND, turn(battle)
    match step:
        case rounds.ChooseActor():
            return Advice((f"act:{_next_actor(battle)}",))
        case action.ChooseScale():
            return _scale(battle)
        case weapon_use.ChooseWeapon() if battle.round == 1:
            return Advice(_any(prompt), "choose weapon")
        case weapon_use.ChooseWeapon():
            # The default is the Weapon with the most dice stored.
            return Advice((prompt.default,))
        case weapon_use.ChargeOrDrain():
            return Advice(_box_to_mark(battle))
        case weapon_use.StormOrThunder():
            return Advice(("storm",) if nth == 1 else ("thunder", "storm"))
        case blight_use.UseBlight():
            drains = last and (nth == 1 or is_the_free_action(battle))
            return Advice(_own_blight(battle, "drain" if drains else "charge"))
        case action_roll.GainedNothing() if battle.round == 1:
            return Advice(_any(prompt), "nothing", poor={"no": "kept nothing"})
        case action_roll.Consolation():
            return Advice(_any(prompt), "consolation")
        case corruption_boxes.EmbraceFate() if not last and _may_safely_embrace(battle):
            return Advice(_any(prompt), "embrace")
        case effects.CreateBlight() if battle.round == 2 and nth == 1:
            return Advice(("create",), "blight")
        case payment.Lend():
            return Advice((prompt.default,), _once(battle, "sharing"))
        case effects.ChooseTarget() if last:
            return Advice((f"wound:{MYTH}",), "wound")
        case effects.DoubleDown() if is_the_last_action(battle):
            return Advice(_any(prompt), "double down")
        case wound_responses.ChargeCompanion():
            return Advice((prompt.default,), _once(battle, "companion"))
        case death.FaceDeath():
            return Advice(("survive",), "death")
        case rest.Rest():
            return Advice(("rest",), "rest")
        case rest.KeepCharge():
            return Advice(_any(prompt), "keep")
    return None


def _for_a_gift(battle: Battle, step: Step[Battle], prompt: Prompt) -> Advice | None:
    """Teach the Hearts' first Gifts. A veteran's other Gifts wait for the next battle."""
    last = battle.round == LAST_ROUND
    match step:
        # A Gift can be for good, so an adventure's party chooses later, from the whole list.
        case slots.FillSlot() if battle.round == 2 and battle.action_is_rolled:
            return None if battle.adventure else Advice(_SIMPLE_GIFTS, "gift")
        case action_roll.Relentlessness() if last and step.holder == battle.now.actor:
            return Advice(("thunder", "storm", "no"), "reroll")
        case wound_roll.GrievousHarm() if step.buyer == battle.now.actor and not step.late:
            return Advice(_any(prompt), "grievous harm")
        case wound_responses.Bloodlust() if _once(battle, "bloodlust"):
            return Advice(_any(prompt), "bloodlust")
        case weapon_use.FastStrike() if last and len(battle.now.wielded) == 1:
            return Advice(("fast_strike",), "fast strike")
        case weapon_use.DualWield() if last:
            return Advice(_any(prompt), "dual wield")
    return None


def _box_to_mark(battle: Battle) -> tuple[str, ...]:
    if battle.round < LAST_ROUND:
        return (f"charge:{battle.round}",)
    if len(battle.now.wielded) > 1:
        return ("charge:1", "charge:2", "charge:3")
    fast_strikes = uses(battle.actor, "drain after charging")
    if any(use.might <= battle.actor.might for use in fast_strikes):
        return ("charge:3", "drain")
    return ("drain",)


def _may_safely_embrace(battle: Battle) -> bool:
    fate = battle.mythender(battle.now.actor).fate
    return not apotheosis_number(min(fate + 1, FATE_BOXES))


def _scale(battle: Battle) -> Advice:
    nth, scales = turn(battle), ("titanic", "mythic", "legendary")
    if battle.round == 1:
        return Advice(("legendary",), "legendary" if nth == 1 else "")
    if battle.round < LAST_ROUND:
        return Advice(("mythic",), "mythic" if nth == 1 else "charge blight")
    if nth == 1:
        return Advice(("mythic",), "strike back")
    if nth == 2:
        return Advice(("titanic",), "titanic")
    if is_the_free_action(battle):
        return Advice(scales, "finish", poor={"legendary": "held back"})
    return Advice(("mythic", "titanic", "legendary"), "join in")
