"""The odds shown beside a choice. They assume that nobody plays another card."""

from fractions import Fraction

from mythcore.dice.combinatorics import add_dice
from mythcore.dice.distribution import Distribution
from mythcore.games.dimensions.rules import ratings
from mythcore.games.dimensions.rules.cards import effect_of
from mythcore.games.dimensions.rules.characters import Stat
from mythcore.games.dimensions.rules.contests import attacker_wins
from mythcore.games.dimensions.rules.effects import Standing
from mythcore.games.dimensions.rules.state import BAZAARS, FOE, LOCALS, Bout, Cast, World
from mythcore.games.dimensions.steps import (
    contest_roll,
    dice_roll,
    encounters,
    foes,
    missions,
    travel,
)
from mythcore.games.dimensions.steps.base import Play, ResponseWindow
from mythcore.games.dimensions.steps.card_play import OfferNegation, PlayCard
from mythcore.games.dimensions.steps.turns import Act
from mythcore.kernel.oddsmaker import Figures, Oddsmaker, average, chance
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Step
from mythcore.play.guide import unwrapped

#: The steps that may ask something between the choice of a contest and its roll.
_BEFORE_THE_ROLL = (
    *(contest_roll.OfferEscape, contest_roll.OfferBonuses, contest_roll.AimAtEscort),
    *(contest_roll.PayBribe, contest_roll.PayCards),
    *(missions.Stake, missions.OfferBet, dice_roll.AimJinx),
)
_CONTEST_OFFERS = (
    encounters.Strike,
    encounters.ScamAgain,
    encounters.Counterattack,
    foes.OfferNatives,
)
#: A turn's menus, most of whose choices roll nothing.
_MENUS = (Act, travel.Travel, travel.TravelOn)
_ROLLS = (
    encounters.Encounter,
    missions.Attempt,
    foes.ScamLocals,
    travel.RollToMove,
    dice_roll.RollForGold,
)


class ContestOdds(Oddsmaker[World]):
    def weighs(self, state: World, step: Step[World]) -> bool:
        if isinstance(step, OfferNegation):
            return state.bout is not None and not state.casts
        return isinstance(step, (*_BEFORE_THE_ROLL, *_CONTEST_OFFERS, *_MENUS, dice_roll.OfferJinx))

    def of_choice(self, state: World, step: Step[World], choice: Choice) -> Figures | None:
        action = choice.value
        if action is None and isinstance(step, Act):
            meets_a_deveel = step.last_phase == LOCALS and state.active.space in BAZAARS
            return None if meets_a_deveel else ()
        if isinstance(step, _MENUS):
            if isinstance(action, PlayCard):
                action = action.effect
            if isinstance(action, travel.Hop):
                action = action.move
            return None if isinstance(action, _ROLLS) else ()
        if isinstance(step, contest_roll.OfferEscape):
            return None if action is None else ()
        if action is None and isinstance(step, (*_CONTEST_OFFERS, dice_roll.OfferJinx)):
            return ()
        return None

    def meanwhile(self, position: Play, prompt: Prompt, seat: str | None) -> str | None:
        world, step = position.state, position.pending[-1]
        if isinstance(step, dice_roll.AimJinx) and world.bout:
            # A caster in the contest helps their own side. Any other hinders the active player.
            who = _side_of(world, world.bout, seat)
            attacking = world.bout.attacker.pawn.who == who
            sign = 1 if attacking == (world[who].name == seat) else -1
            best = max(range(len(world.casts)), key=lambda n: sign * _after_a_jinx(world.casts, n))
            return prompt.choices[best].id
        if isinstance(step, contest_roll.AimAtEscort):
            assert world.bout
            stats = [side.stat for side in world.bout.sides]
            return max(prompt.choices, key=lambda c: _bonus_to(c.value[0], stats)).id
        return prompt.default if isinstance(step, (*_BEFORE_THE_ROLL, ResponseWindow)) else None

    def of_roll(self, position: Play, prompt: Prompt, seat: str | None) -> Figures:
        world, step = position.state, unwrapped(position.pending[-1])
        assert isinstance(step, dice_roll.Roll)
        if world.bout:
            return _contest_figures(world, world.bout, step, seat)
        _, (cast, *_) = step.dice(world)
        totals = _totals(cast)
        # A Jinx's reroll has no purpose of its own, so look for the step that awaits the total.
        for each in map(unwrapped, reversed(position.pending)):
            match each:
                case travel.RollToMove(lone) | travel.ChooseDirection(_, lone):
                    return _travel_figures(world, lone, totals)
                case dice_roll.RollForGold() | dice_roll.GainGold():
                    return (average(totals.mean, "Gold"),)
                case missions.KeepJob():
                    kept = totals.at_least(missions.HIGHEST_ROLL_THAT_LOSES_A_JOB + 1)
                    return (chance("Keeps the Job", kept),)
        return ()

    def caveat(self, state: World, step: Step[World]) -> str:
        return "Odds are as things stand."


def _bonus_to(card: str, stats: list[Stat]) -> int:
    return sum(getattr(effect_of(card, Standing), stat) for stat in stats)


def _totals(cast: Cast) -> Distribution:
    dice = len(cast.faces)
    return Distribution(enumerate(add_dice([1], dice, sides=6), dice + cast.bonus))


def _after_a_jinx(casts: list[Cast], jinxed: int) -> Fraction:
    """The attacker's chance, when one side rolls again."""
    attack, defence = (cast.total for cast in casts)
    wins = (
        likelihood
        for total, likelihood in _totals(casts[jinxed]).items()
        if (attacker_wins(attack, total) if jinxed else attacker_wins(total, defence))
    )
    return sum(wins, Fraction(0))


def _side_of(world: World, bout: Bout, seat: str | None) -> int:
    """Choose whose chance to show: the seat's own if it is in the bout, or the active player's."""
    players = [side.pawn.who for side in bout.sides if side.pawn.who != FOE]
    own = [who for who in players if world[who].name == seat]
    return own[0] if own else world.turn.who


def _contest_figures(world: World, bout: Bout, step: Step[World], seat: str | None) -> Figures:
    if isinstance(step, dice_roll.RollAgain):
        now = _after_a_jinx(world.casts, int(world.played[-1].target))
    else:
        now = ratings.chance(ratings.lead(world, bout))
    attack, who = now * ratings.chance_of_later_rolls(world, bout), _side_of(world, bout, seat)
    verb = {"mission": "succeeds", "deveel": "beats the Deveel"}.get(bout.kind, "wins")
    wins = verb[0].upper() + verb[1:] if world[who].name == seat else world[who].does(verb)
    return (chance(wins, attack if bout.attacker.pawn.who == who else 1 - attack),)


def _travel_figures(world: World, lone: str, totals: Distribution) -> Figures:
    player, who = world.active, world.turn.who
    ends = [
        (travel.destinations(player.space_of(lone), spaces), likelihood)
        for spaces, likelihood in totals.items()
    ]
    bazaar = sum((p for to, p in ends if any(n in BAZAARS for n in to)), Fraction(0))
    rival = sum((p for to, p in ends if any(world.enemies_at(n, who) for n in to)), Fraction(0))
    meeting = chance("Can reach a rival", rival)
    return (meeting,) if lone else (chance("Can reach a Bazaar", bazaar), meeting)
