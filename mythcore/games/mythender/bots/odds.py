"""The odds shown beside each choice of a battle or an adventure."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules import wounds
from mythcore.games.mythender.rules.action_dice import MYTHIC, THUNDER, Scoring
from mythcore.games.mythender.rules.adventure import moments, murder
from mythcore.games.mythender.rules.corruption import FATE_BOXES, chance_of_falling
from mythcore.games.mythender.rules.gifts import GIFTS
from mythcore.games.mythender.rules.powers import Always
from mythcore.games.mythender.rules.state import MYTH, Battle, PendingWound
from mythcore.games.mythender.steps import (
    action_roll,
    effects,
    master_tactician,
    swiftness,
    weapon_use,
    wound_roll,
)
from mythcore.games.mythender.steps.action import ChooseScale
from mythcore.games.mythender.steps.adventure import (
    denouement,
    feats,
    mortals,
    murder_attempt,
    wrath,
)
from mythcore.games.mythender.steps.adventure.base import adventure, moment_taker
from mythcore.games.mythender.steps.adventure.mythenders_time import ChooseMoment
from mythcore.games.mythender.steps.base import Play
from mythcore.games.mythender.steps.battle_end import Apotheosis, LastBreath, at_risk
from mythcore.games.mythender.steps.blight_use import UseBlight
from mythcore.games.mythender.steps.corruption_boxes import EmbraceFate, actors_corruption
from mythcore.games.mythender.steps.death import FaceDeath, would_rise
from mythcore.games.mythender.steps.payment import ViciousDenial
from mythcore.games.mythender.steps.rage import RageWound
from mythcore.games.mythender.steps.rounds import ChooseActor
from mythcore.games.mythender.steps.slots import FillSlot
from mythcore.games.mythender.steps.wound_responses import RerollWound, Unrepentant
from mythcore.kernel.oddsmaker import Figure, Figures, Oddsmaker, average, average_change, chance
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Step
from mythcore.play.guide import unwrapped

#: The answers to these steps change the odds of an action that has not been rolled yet.
_ACTION_STEPS = (
    *(ChooseActor, swiftness.Swiftness, swiftness.FirstStrike, ChooseScale, FillSlot, UseBlight),
    *(weapon_use.Sunder, weapon_use.SunderReward, weapon_use.ChooseWeapon, weapon_use.DualWield),
    *(weapon_use.ChargeOrDrain, weapon_use.FastStrike, weapon_use.StormOrThunder),
    *(master_tactician.MoveThunder, master_tactician.HowManyDice, master_tactician.GiveDice),
    *(action_roll.Sureness, action_roll.Surging),
)
_WOUND_STEPS = (
    *(effects.ChooseTarget, effects.ExtraTarget, effects.DoubleDown),
    *(wound_roll.GrievousHarm, wound_roll.Resist, RageWound),
)
_REROLLS = (action_roll.Relentlessness, action_roll.GainedNothing, Unrepentant)
_FATE_STEPS = (EmbraceFate, FaceDeath, mortals.HealFate)
_OTHER_STEPS = (
    *(LastBreath, wrath.VeryLong, ChooseMoment, mortals.MakeEffort, feats.ChooseStance),
    *(murder_attempt.MurderDecision, denouement.JudgeConcept),
)
#: The Gifts that change an action's roll as soon as they are taken.
_PASSIVE = frozenset(
    gift.id
    for gift in GIFTS.values()
    for power in gift.powers
    if isinstance(power, Always)
    and power.point in ("storm", "mythic dice", "titanic lightning", "chain dice")
)


class BattleOdds(Oddsmaker[Battle]):
    terse = True

    def weighs(self, state: Battle, step: Step[Battle]) -> bool:
        if isinstance(step, _ACTION_STEPS):
            return bool(state.round) and not state.over and not state.is_resolving_dice
        if isinstance(step, _WOUND_STEPS):
            return not any(wound.faces for wound in state.wounds)
        return isinstance(step, (*_REROLLS, *_FATE_STEPS, *_OTHER_STEPS))

    def of_choice(self, state: Battle, step: Step[Battle], choice: Choice) -> Figures | None:
        match step:
            case FillSlot() if choice.value not in _PASSIVE and choice.value is not None:
                return ()
            case _ if isinstance(step, _REROLLS) and choice.value is None:
                return ()
            case EmbraceFate():
                fate = state.mythender(state.now.actor).fate
                return _fall(fate + 1 if choice.value else fate)
            case FaceDeath():
                return _fall(state.mythender(step.who).fate + 1) if choice.value else ()
            case mortals.HealFate():
                return _fall(choice.value)
            case wrath.VeryLong():
                earlier = len(adventure(state).moments) - 1
                modifier = wrath.modifier(earlier, very_long=bool(choice.value))
                added = sum(wrath.added(face, modifier) for face in range(1, 7))
                return (average(Fraction(added, 6), "Wrath"),)
            case murder_attempt.CommitMurder() if not choice.value:
                return ()
        return None

    def meanwhile(self, position: Play, prompt: Prompt, seat: str | None) -> str | None:
        return prompt.default if isinstance(position.pending[-1], ViciousDenial) else None

    def of_roll(self, position: Play, prompt: Prompt, seat: str | None) -> Figures:
        return tuple(_of_roll(position.state, unwrapped(position.pending[-1]), prompt.pools))

    def is_about(self, step: Step[Battle], choice: Choice) -> int | None:
        if isinstance(step, effects.ExtraTarget | effects.DoubleDown | wound_roll.GrievousHarm):
            return step.target
        if isinstance(step, RageWound):
            return step.who
        return choice.value if isinstance(step, effects.ChooseTarget) else None

    def caveat(self, state: Battle, step: Step[Battle]) -> str:
        if isinstance(step, _WOUND_STEPS):
            return "Odds are as things stand: Gifts may yet answer the Wound."
        action_rerolls = (action_roll.Relentlessness, action_roll.GainedNothing)
        if isinstance(step, _ACTION_STEPS + action_rerolls):
            return "The Thunder and Lightning that a roll brings are averages."
        return "A Fall is rolled after the battle." if isinstance(step, _FATE_STEPS) else ""


def _fall(fate: int) -> Figures:
    return (chance("Falls", chance_of_falling(min(fate, FATE_BOXES))),)


def _of_roll(battle: Battle, step: Step[Battle], pools: Sequence[Pool]) -> Iterator[Figure]:
    dice = sum(pool.size for pool in pools)
    match step:
        case action_roll.RollAction() | action_roll.RerollFailures() | action_roll.RollAgain():
            yield from _action(battle, tuple(pools))
        case wound_roll.RollWounds():
            for wound in battle.wounds:
                figures = _wound(battle, wound, battle[wound.target].thunder)
                yield from (figure._replace(about=wound.target) for figure in figures)
        case RerollWound():
            yield from _wound(battle, battle.wound_on(step.who), dice)
        case Apotheosis():
            for who, pool in zip(at_risk(battle), pools, strict=True):
                falling = chance_of_falling(battle.mythender(who).fate, pool.size)
                yield chance(f"{battle[who].name} Falls", falling)
        case mortals.RollSympathy():
            yield chance("Sympathy", moments.chance_to_stay_mortal(dice))
        case feats.ResistCorruption():
            yield chance("Resists", moments.chance_to_stay_mortal(dice))
        case mortals.RollTerror():
            mythender = moment_taker(battle)
            fates = moments.Terrorize(mythender.corruption, mythender.fate).odds()["fate"]
            yield average(fates.mean - mythender.fate, "more Fate")
        case murder_attempt.RollMurder():
            wins = murder.chances_to_win([pool.size for pool in pools])
            yield from (chance(f"{p.name} wins", w) for p, w in zip(pools, wins, strict=True))
            yield chance("All die", Fraction(1) - sum(wins))
        case denouement.RollCulling():
            yield chance("Culls", denouement.chance_to_cull(dice, step.sixes))


def _action(battle: Battle, pools: tuple[Pool, ...]) -> Figures:
    scoring = action_roll.scoring_with_gifts(battle)
    # A Titanic action has already discarded the dice that a reroll may win back.
    in_hand = 0 if battle.now.faces and scoring.titanic else pools[THUNDER].size
    all_in = battle.actor.thunder == in_hand
    return _gains(scoring, pools, actors_corruption(battle), in_hand, all_in)


@lru_cache(maxsize=256)
def _gains(
    scoring: Scoring, pools: tuple[Pool, ...], corruption: int, in_hand: int, all_in: bool
) -> Figures:
    odds = scoring.odds(pools, corruption)
    figures = [
        average_change(odds["thunder"].mean - in_hand, "Thunder"),
        average_change(odds["lightning"].mean, "Lightning"),
    ]
    if pools[MYTHIC].size:
        figures.append(chance("Fate", odds["fate_forced"][1]))
    if scoring.titanic and all_in:
        figures.append(chance("Faces death", odds["thunder"][0]))
    return tuple(figures)


def _wound(battle: Battle, wound: PendingWound, dice: int) -> Iterator[Figure]:
    target, passed = battle[wound.target], wounds.dice_passing(wound.faces, wound.number)
    left = wounds.odds_of_thunder_left(dice, wound.number, passed)
    if wound.target == MYTH:
        yield chance("Fells" if would_rise(battle) else "Ends", left[0])
        yield average(left.mean, "Thunder left")
    else:
        yield chance(f"Fells {target.name}", left[0])
        yield average(left.mean, f"left to {target.name}")
