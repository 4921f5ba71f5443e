"""The guide's advice on each of the learner's questions, and the rival's scripted moves."""

from collections.abc import Iterable

from mythcore.games.dimensions.rules import ratings
from mythcore.games.dimensions.rules.state import BAZAARS, FOE, World
from mythcore.games.dimensions.steps.base import Decide, Retrieve
from mythcore.games.dimensions.steps.card_play import OfferNegation
from mythcore.games.dimensions.steps.contest_roll import OfferBonuses, OfferEscape, lead_of, sides
from mythcore.games.dimensions.steps.encounters import (
    MOST_FROM_SCAMS,
    ClaimPrize,
    Counterattack,
    ScamAgain,
)
from mythcore.games.dimensions.steps.foes import OfferNatives, PickWares
from mythcore.games.dimensions.steps.travel import ChooseDirection, Travel
from mythcore.games.dimensions.steps.turns import Act, Dismiss
from mythcore.games.dimensions.steps.tutorial import script
from mythcore.kernel.prompts import Prompt, has_one_answer
from mythcore.play.lessons import Advice, taught

#: What the learner may do after drawing, best first, and the lesson that advises each.
_ACTS = {
    "play": "draw",
    "scam": "scam",
    "attempt": "mission",
    "recruit": "recruit",
    "place": "spell",
    "no": "end",
    "equip": "",
    "locals": "",
}
#: The lesson for each question on which the guide's advice is the sensible bot's.
_LEFT_TO_THE_BOT = {
    Counterattack: "counter",
    Dismiss: "dismiss",
    PickWares: "wares",
    Retrieve: "restore",
}
#: The guide advises bonus cards until a roll is at least this likely to be won.
_SAFE_CHANCE = 0.9


def _offered(prompt: Prompt, verbs: Iterable[str]) -> tuple[str, ...]:
    """List the prompt's answers that begin with these verbs, in the verbs' order."""
    answers = [choice.id for choice in prompt.choices]
    return tuple(each for verb in verbs for each in answers if each.partition(":")[0] == verb)


def _ways(world: World, prompt: Prompt) -> tuple[str, ...]:
    aim = script.aim(world)
    ways = sorted(prompt.choices, key=lambda choice: choice.value.space not in aim)
    return tuple(choice.id for choice in ways)


def for_rival(world: World, step: Decide, prompt: Prompt) -> Advice | None:
    if isinstance(step, OfferBonuses) and sides(world, step.who)[0].kind == "scam":
        # She answers a scam with a card, so that the learner has something to negate.
        return Advice(_offered(prompt, ["play", "no"])) if "negate" not in taught(world) else None
    match step:
        case Travel():
            return Advice(("move",))
        case ChooseDirection():
            return Advice(_ways(world, prompt))
        case Act():
            plans = {1: ["fight", "no"], 2: ["no"]}
            return Advice(_offered(prompt, plans.get(world.round, ["attempt", "no"])))
        case OfferBonuses() if sides(world, step.who)[0].kind in ("natives", "mission"):
            return Advice(("no",))
    return None


def for_learner(world: World, step: Decide, prompt: Prompt) -> Advice | None:
    match step:
        case Travel():
            return _travel(world, prompt)
        case ChooseDirection():
            return Advice(_ways(world, prompt), "way" if world.round == 1 else "which way")
        case Act():
            return _act(world, prompt)
        case OfferBonuses():
            return _bonuses(world, step, prompt)
        case _ if has_one_answer(prompt):
            return None
        case OfferEscape():
            return _escape(world, step, prompt)
        case OfferNatives():
            return Advice(_offered(prompt, ["play", "no"]), "natives")
        case OfferNegation():
            return Advice(_offered(prompt, ["play", "no"]), "negate")
        case ClaimPrize():
            return Advice(_offered(prompt, ["reputation", "gold", "take"]), "prize")
        case ScamAgain():
            return Advice(("again", "no"), "again")
    if lesson := _LEFT_TO_THE_BOT.get(type(step)):
        return Advice(lesson=lesson)
    # Only a card from beyond the stacked deck can raise any other question.
    return Advice(_offered(prompt, ["no"]))


def _travel(world: World, prompt: Prompt) -> Advice:
    lesson = script.purpose(world)
    ways = ["home", "move"] if world.active.home in script.aim(world) else ["move", "home"]
    poor = {"stay": "stayed"} if lesson in ("to a mission", "to the rival") else {}
    return Advice(_offered(prompt, [*ways, "stay"]), lesson, poor)


def _act(world: World, prompt: Prompt) -> Advice:
    best, *others = answers = _offered(prompt, _ACTS)
    if best == "no" and "locals" in others and "locals" not in taught(world):
        return Advice(("locals", *(each for each in answers if each != "locals")), "locals")
    lesson = _ACTS[best.partition(":")[0]]
    if lesson == "end" and world.active.space in BAZAARS and "discards" not in taught(world):
        return Advice(answers, "discards")
    poor = {}
    if lesson in ("scam", "mission"):
        later_phases = ["recruit", "place", "no", "equip", "locals"]
        poor = dict.fromkeys(_offered(prompt, later_phases), "skipped")
    elif lesson in ("recruit", "spell"):
        poor = dict.fromkeys(["no", "locals"], "unused")
    return Advice(answers, lesson, poor)


def _escape(world: World, step: OfferEscape, prompt: Prompt) -> Advice:
    _, _, attacker = sides(world, step.who)
    is_behind = lead_of(world, step.who)[0] < 0
    if is_behind and attacker.pawn.who != FOE:
        return Advice(_offered(prompt, ["play", "no"]), "escape", {"no": "stood"})
    return Advice(_offered(prompt, ["play", "no"] if is_behind else ["no", "play"]), "flee")


def _bonuses(world: World, step: OfferBonuses, prompt: Prompt) -> Advice:
    bout, own, _ = sides(world, step.who)
    cards, given = _offered(prompt, ["cast", "play"]), taught(world)
    if bout.kind == "locals" and own is bout.attacker:
        lesson = "enough" if "contest" in given else "contest"
        if cards or lesson == "contest":
            return Advice(("no", *cards), lesson, dict.fromkeys(cards, "wasted"))
    if bout.kind == "deveel" and "deveel" not in given:
        return Advice((*cards, "no"), "deveel")
    if not cards:
        return Advice(("no",), "roll")
    lead, attacking = lead_of(world, step.who)
    # Each later roll keeps as many cards as this roll has had.
    later_rolls = bout.rolls - 1
    if bout.kind == "scam" and attacking:
        later_rolls = min(world.goal - world[step.who].reputation, MOST_FROM_SCAMS) - 1
    has_had_its_share = later_rolls and len(own.terms) >= len(cards) / later_rolls
    if has_had_its_share or ratings.chance(lead, attacking=attacking) >= _SAFE_CHANCE:
        return Advice(("no", *cards), "enough")
    is_new = bout.kind == "mission" and "mission roll" not in given
    return Advice((*cards, "no"), "mission roll" if is_new else "bonus")
