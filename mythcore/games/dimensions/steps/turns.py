"""The start of the game, and the nine phases of a turn in order."""

from mythcore.games.dimensions.rules import secrets, short_game
from mythcore.games.dimensions.rules.cards import names, of_kind
from mythcore.games.dimensions.rules.state import (
    BAZAARS,
    ENCOUNTER,
    LOCALS,
    MISSION,
    NATIVES,
    OPPORTUNITY,
    RECRUIT,
    TRAVEL,
    Cast,
    Pawn,
    Turn,
    World,
)
from mythcore.games.dimensions.steps.base import (
    Choices,
    Decide,
    Happen,
    Menu,
    Play,
    card_choices,
    draw,
    lose,
)
from mythcore.games.dimensions.steps.card_gain import opportunities, recruits
from mythcore.games.dimensions.steps.dice_roll import Roll
from mythcore.games.dimensions.steps.encounters import Encounter, Strike, attacks, strikes
from mythcore.games.dimensions.steps.foes import MeetDeveel, OfferNatives, ScamLocals
from mythcore.games.dimensions.steps.missions import missions
from mythcore.games.dimensions.steps.own_turn_cards import own_turn_choices
from mythcore.games.dimensions.steps.travel import OfferHalt, Travel, cards_drawn
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.words import series

STARTING_COMPANIONS = 2


class Deal(Happen, id="dimensions.deal", rule="dimensions/set-up#starting-companions"):
    companions: bool

    def run(self, play: Play) -> None:
        world = play.state
        secrets.shuffle_deck(world, play.chance)
        if self.companions:
            for player in world.players:
                player.companions = of_kind(world.deck, "Companion")[:STARTING_COMPANIONS]
                world.deck = [card for card in world.deck if card not in player.companions]
                play.say(f"{player.does('starts')} with {names(player.companions)}.")
            # The Companions came from the bottom, so the rest would otherwise lie too near the top.
            secrets.shuffle_deck(world, play.chance)
        play.then(RollForFirst(tuple(range(len(world.players)))))


class RollForFirst(Roll, id="dimensions.roll-first", rule="dimensions/set-up#first"):
    players: tuple[int, ...]

    def dice(self, world: World) -> tuple[str, list[Cast]]:
        return "Roll to go first", [Cast(world[who].name, who, (0,), 0) for who in self.players]

    def land(self, play: Play, casts: list[Cast]) -> None:
        highest = max(cast.total for cast in casts)
        best = tuple(cast.who for cast in casts if cast.total == highest)
        if len(best) > 1:
            play.then(RollForFirst(best))
        else:
            play.state.first = best[0]
            play.say(f"{play.state[best[0]].does('plays')} first.")
            _announce_head_starts(play)
            play.then(BeginTurn(best[0]))


def _announce_head_starts(play: Play) -> None:
    world = play.state
    if world.has_head_starts:
        starts = series(f"{player.name} {player.head_start}" for player in world.players)
        play.say(f"Head starts: {starts}.", short_game.RULE, kind="result")


class BeginTurn(Happen, id="dimensions.begin-turn", rule="dimensions/turn#phases"):
    who: int

    def run(self, play: Play) -> None:
        world, player = play.state, play.state[self.who]
        world.turn = Turn(self.who)
        if self.who == world.first:
            world.round += 1
            play.say(f"Round {world.round}", kind="heading")
        play.say(f"{player.name} to play.", kind="turn")
        if player.income:
            player.gold += player.income
            play.say(f"{player.does('earns')} {player.income} Gold.", "dimensions/turn#expenses")
        travel = *map(OfferHalt, world.after(self.who)), Travel(self.who)
        play.then(Dismiss(self.who), PayWages(), *travel, Opportunity(), *end_of_turn(world))


def end_of_turn(world: World) -> tuple[Happen, ...]:
    """Return the steps that end a turn, once its player has nothing more to choose."""
    return HostileNatives(), MeetDeveel(), BeginTurn(world.after(world.turn.who)[0])


class Dismiss(Decide, id="dimensions.dismiss", rule="dimensions/turn#expenses"):
    def ask(self, state: World) -> Prompt | None:
        player = state.active
        if not 0 < player.gold < len(player.companions):
            return None
        cards = card_choices("Dismiss", player.companions)
        text = f"You can pay only {player.gold} of your Companions. Who leaves?"
        return self.offer(state, text, cards)

    def choose(self, play: Play, value: str) -> None:
        _go_unpaid(play, [value])
        play.then(self)


def _go_unpaid(play: Play, companions: list[str]) -> None:
    play.say(f"{play.state.active.name} cannot pay every Companion's wages.")
    lose(play, play.state.turn.who, companions)


class PayWages(Happen, id="dimensions.pay-wages", rule="dimensions/turn#expenses"):
    def run(self, play: Play) -> None:
        player = play.state.active
        if player.companions and not player.gold:
            _go_unpaid(play, list(player.companions))
        if wages := len(player.companions):
            player.gold -= wages
            play.say(f"{player.does('pays')} {wages} Gold in wages.")
        play.state.turn.phase = TRAVEL


class Opportunity(Happen, id="dimensions.opportunity", rule="dimensions/turn#opportunity"):
    def run(self, play: Play) -> None:
        world, turn = play.state, play.state.turn
        turn.phase = OPPORTUNITY
        draw(play, turn.who, cards_drawn(world.active.space, moved=turn.moved))
        if strikes(world):
            play.then(Act(turn.who, ENCOUNTER), Strike(turn.who), ResumeTurn())
        else:
            play.then(Act(turn.who, LOCALS))


class ResumeTurn(Happen, id="dimensions.regroup", rule="dimensions/characters#assassins"):
    def run(self, play: Play) -> None:
        play.state.turn.phase = MISSION
        play.then(Act(play.state.turn.who, LOCALS))


class Act(Menu, id="dimensions.act", rule="dimensions/turn#phases"):
    """Offers the choices of all the remaining phases. Taking a choice skips any earlier phase."""

    last_phase: int

    def title(self, world: World) -> str:
        return f"{world.active.name}: your move"

    def ask(self, state: World) -> Prompt | None:
        if "locals" in state.turn.used:
            return None
        choices = [choice for _, offered in self.by_phase(state) for choice in offered]
        done = "End the turn" if self.last_phase == LOCALS else "Go on to your assassins"
        text = "What do you do next? You cannot go back to an earlier phase."
        return self.offer(state, text, [*choices, *own_turn_choices(state)], decline=done)

    def by_phase(self, world: World) -> list[tuple[int, Choices]]:
        phases = {
            OPPORTUNITY: opportunities,
            ENCOUNTER: _encounters,
            MISSION: missions,
            RECRUIT: recruits,
            LOCALS: _locals,
        }
        return [(n, phases[n](world)) for n in range(world.turn.phase, self.last_phase + 1)]


def _encounters(world: World) -> Choices:
    who = world.turn.who
    for enemy in world.enemies_at(world.active.space, who) if world.turn.moved else ():
        for attack in attacks(world, Pawn(who), enemy):
            yield attack._replace(value=Encounter(attack.value))


def _locals(world: World) -> Choices:
    if not world.turn.busy and world.active.space not in BAZAARS:
        yield Choice("locals", "Scam the locals", "to win some Gold", ScamLocals())


class HostileNatives(Happen, id="dimensions.natives", rule="dimensions/foes#natives"):
    def run(self, play: Play) -> None:
        play.state.turn.phase = NATIVES
        play.then(*map(OfferNatives, play.state.after(play.state.turn.who)))
