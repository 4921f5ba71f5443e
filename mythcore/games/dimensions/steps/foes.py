"""The last three phases: locals, Natives and the Deveel."""

from mythcore.games.dimensions.rules import secrets
from mythcore.games.dimensions.rules.cards import CARDS, effect_of
from mythcore.games.dimensions.rules.effects import Natives
from mythcore.games.dimensions.rules.ratings import foe
from mythcore.games.dimensions.rules.state import BAZAARS, DEVEEL, LOCALS, Bout, Pawn, Side, World
from mythcore.games.dimensions.steps.base import (
    Decide,
    Happen,
    Play,
    ResponseWindow,
    card_choice,
    card_choices,
    lose,
    lose_everything,
    take_openly,
)
from mythcore.games.dimensions.steps.card_play import playable
from mythcore.games.dimensions.steps.contest_roll import Outcome, contest
from mythcore.games.dimensions.steps.dice_roll import RollForGold
from mythcore.games.dimensions.steps.missions import DiscardFacing
from mythcore.kernel.prompts import Prompt

LOCALS_SAVVY, LOCALS_FIGHT = 1, 3
DEVEEL_GUILE = 4
MARGIN_FOR_A_BARGAIN = 5


def against_locals(who: int) -> Bout:
    return Bout("locals", Side(Pawn(who), "guile"), foe("Locals", "savvy", LOCALS_SAVVY))


class ScamLocals(Happen, id="dimensions.scam-locals", rule="dimensions/foes#locals"):
    def run(self, play: Play) -> None:
        turn = play.state.turn
        turn.phase = LOCALS
        turn.used.append("locals")
        play.say(f"{play.state.active.does('scams')} the locals.")
        contest(play, against_locals(turn.who), LocalsOutcome())


class LocalsOutcome(Outcome, id="dimensions.locals-outcome", rule="dimensions/foes#locals"):
    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        if attacker_won:
            play.then(RollForGold(1))
        else:
            _start_brawl(play, bout, LOCALS_FIGHT)


def _start_brawl(play: Play, failed: Bout, fight: int) -> None:
    name = failed.defender.terms[0][0]
    play.say(f"{play.state.active.does('is')} attacked by the {name}.")
    own = Side(failed.attacker.pawn, "fight")
    contest(play, Bout(failed.kind, foe(name, "fight", fight), own), BrawlOutcome())


class BrawlOutcome(Outcome, id="dimensions.brawl-outcome", rule="dimensions/foes#losing"):
    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        if attacker_won:
            lose_everything(play, play.state.turn.who)


class OfferNatives(ResponseWindow, id="dimensions.offer-natives", rule="dimensions/foes#natives"):
    def ask(self, state: World) -> Prompt | None:
        turn = state.turn
        if turn.busy or "natives" in turn.used or not secrets.may_hold(state, self.who, Natives):
            return None
        natives = playable(state[self.who], Natives)
        cards = (card_choice("Play", card, PlayNatives(self.who, card)) for card in natives)
        text = f"Play a Natives card on {state.active.name}?"
        return self.offer(state, text, cards, decline="Leave them be")


class PlayNatives(Happen, id="dimensions.waylay", rule="dimensions/foes#natives"):
    who: int
    card: str

    def run(self, play: Play) -> None:
        world, turn, name = play.state, play.state.turn, CARDS[self.card].name
        world[self.who].give_up(self.card)
        turn.facing = self.card
        turn.used.append("natives")
        text = f"{world[self.who].does('sets')} the {name} on {world.active.name}."
        play.say(text, kind="result", reveals=True)
        natives = foe(name, "savvy", effect_of(self.card, Natives).savvy)
        play.then(DiscardFacing())
        contest(play, Bout("natives", Side(Pawn(turn.who), "guile"), natives), NativesOutcome())


class NativesOutcome(Outcome, id="dimensions.natives-outcome", rule="dimensions/foes#natives"):
    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        if attacker_won:
            play.say(f"{play.state.active.does('slips')} past the {bout.defender.terms[0][0]}.")
        else:
            _start_brawl(play, bout, effect_of(play.state.turn.facing, Natives).fight)


class MeetDeveel(Happen, id="dimensions.meet-deveel", rule="dimensions/foes#deveel"):
    def run(self, play: Play) -> None:
        world = play.state
        if world.active.space in BAZAARS:
            world.turn.phase = DEVEEL
            play.say(f"A Deveel merchant tries to scam {world.active.name}.")
            own = Side(Pawn(world.turn.who), "savvy")
            deveel = foe("The Deveel", "guile", DEVEEL_GUILE)
            contest(play, Bout("deveel", deveel, own), DeveelOutcome())


class DeveelOutcome(Outcome, id="dimensions.deveel-outcome", rule="dimensions/foes#deveel"):
    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        world, player = play.state, play.state.active
        if attacker_won and player.gold:
            play.say(f"{player.does('loses')} {player.gold} Gold to the Deveel.")
            player.gold = 0
        elif attacker_won and player.objects:
            lose(play, world.turn.who, [player.objects[play.chance.below(len(player.objects))]])
        elif attacker_won:
            play.say(f"{player.does('has')} nothing for the Deveel to take.")
        elif margin >= MARGIN_FOR_A_BARGAIN:
            world.turn.searching_deck = True
            secrets.show(secrets.WARES.intersection(world.deck), player)
            text = f"{player.does('beats')} the Deveel by {margin}, and may choose a free card."
            play.say(text, reveals=True)
            play.then(PickWares(world.turn.who), EndSearch())


class PickWares(Decide, id="dimensions.pick-wares", rule="dimensions/foes#deveel"):
    always_asks = True

    def ask(self, state: World) -> Prompt:
        wares = sorted(secrets.WARES.intersection(state.deck))
        cards = card_choices("Take", wares)
        text = "Take an Object or a dragon from the deck."
        return self.offer(state, text, cards, decline="" if wares else "Take nothing")

    def choose(self, play: Play, value: str) -> None:
        take_openly(play, self.who, value, play.state.deck, "the deck")


class EndSearch(Happen, id="dimensions.end-search", rule="dimensions/foes#deveel"):
    def run(self, play: Play) -> None:
        play.state.turn.searching_deck = False
        secrets.shuffle_deck(play.state, play.chance)
        play.say("The deck is shuffled.")
