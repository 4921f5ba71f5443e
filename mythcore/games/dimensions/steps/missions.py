"""Missions and Jobs, and the bets on them."""

from mythcore.games.dimensions.rules import ratings
from mythcore.games.dimensions.rules.cards import CARDS, effect_of, of_kind
from mythcore.games.dimensions.rules.effects import Bet, Mission
from mythcore.games.dimensions.rules.secrets import may_hold
from mythcore.games.dimensions.rules.state import BAZAARS, MISSION, RECRUIT, Bout, Cast, World
from mythcore.games.dimensions.steps.base import (
    Choices,
    Decide,
    GainReputation,
    Happen,
    Play,
    ResponseWindow,
    Retrieve,
    card_choice,
    lose_everything,
)
from mythcore.games.dimensions.steps.card_play import play_choice, playable
from mythcore.games.dimensions.steps.contest_roll import Outcome, contest
from mythcore.games.dimensions.steps.dice_roll import Roll, blank_cast, take_totals
from mythcore.kernel.prompts import Choice, Prompt

HIGHEST_ROLL_THAT_LOSES_A_JOB = 3


def may_attempt(world: World) -> bool:
    player, turn = world.active, world.turn
    # An encounter can remove a lone Companion, but the space was not empty when it was landed on.
    occupied = turn.busy or world.enemies_at(player.space, turn.who)
    return turn.moved and player.space not in BAZAARS and not occupied


def missions(world: World) -> Choices:
    player = world.active
    for card in of_kind(player.hand, "Mission", "Job") if may_attempt(world) else ():
        if player.qualifies_for(card):
            yield card_choice("Attempt", card, Attempt(card))


class Attempt(Happen, id="dimensions.attempt", rule="dimensions/missions#attempt"):
    card: str

    def run(self, play: Play) -> None:
        world, turn, card = play.state, play.state.turn, CARDS[self.card]
        world.active.give_up(card.id)
        turn.facing, turn.busy, turn.phase = card.id, True, MISSION
        play.say(f"{world.active.does('attempts')} {card.name}.", kind="result", reveals=True)
        play.say(f"{card.text}.")
        task = effect_of(card.id, Mission)
        own = Stake(turn.who, task.least_bet) if task.bets else OfferBet(turn.who)
        play.then(own, *map(OfferBet, world.after(turn.who)), MissionRoll(0), DiscardFacing())


class Stake(Decide, id="dimensions.stake", rule="dimensions/missions#bets"):
    least: int

    def ask(self, state: World) -> Prompt:
        gold = state[self.who].gold
        choices = (Choice(str(n), f"Bet {n} Gold", "", n) for n in sorted({self.least, gold}))
        text = f"How much of your {gold} Gold do you bet? Success pays double."
        return self.offer(state, text, choices, numbers=range(self.least, gold + 1))

    def choose(self, play: Play, value: int) -> None:
        if value:
            play.state[self.who].gold -= value
            play.state.turn.stakes.append((self.who, value))
            play.say(f"{play.state[self.who].does('bets')} {value} Gold on success.")


class OfferBet(ResponseWindow, id="dimensions.offer-bet", rule="dimensions/missions#bets"):
    def ask(self, state: World) -> Prompt | None:
        player, card = state[self.who], state.turn.facing
        has_bet = any(who == self.who for who, _ in state.turn.stakes)
        if has_bet or not player.gold or not may_hold(state, self.who, Bet):
            return None
        cards = (play_choice(self.who, each, Stake(self.who, 1)) for each in playable(player, Bet))
        text = f"Bet that {state.active.name} will succeed in {CARDS[card].name}?"
        return self.offer(state, text, cards, decline="No bet")


class MissionRoll(Happen, id="dimensions.mission-roll", rule="dimensions/missions#attempt"):
    won: int

    def run(self, play: Play) -> None:
        turn = play.state.turn
        contest(play, ratings.mission(turn.who, turn.facing, self.won), MissionOutcome(self.won))


class MissionOutcome(Outcome, id="dimensions.mission-outcome", rule="dimensions/missions#results"):
    won: int

    def settle(self, play: Play, bout: Bout, attacker_won: bool, margin: int) -> None:
        if attacker_won and bout.rolls > 1:
            play.then(MissionRoll(self.won + 1))
            return
        world, card = play.state, CARDS[play.state.turn.facing]
        deed = world.active.does("succeeds" if attacker_won else "fails")
        play.say(f"{deed} in {card.name}.", kind="result")
        for who, stake in world.turn.stakes:
            if attacker_won:
                world[who].gold += 2 * stake
            deed = world[who].does("wins" if attacker_won else "loses")
            play.say(f"{deed} the bet of {stake} Gold.", "dimensions/missions#bets")
        world.turn.stakes = []
        if attacker_won:
            self._reward(play, card.id)
        elif card.kind != "Job":
            lose_everything(play, world.turn.who)
            if world.active.job:
                play.then(RollForJob(), KeepJob())

    def _reward(self, play: Play, card: str) -> None:
        player, who, task = play.state.active, play.state.turn.who, effect_of(card, Mission)
        if task.income:
            player.job, player.pay_rise = card, 0
        if task.income or task.pay_rise:
            player.pay_rise += task.pay_rise
            text = f"{player.does('earns')} {player.income} Gold a turn from now on."
            play.say(text, "dimensions/missions#jobs")
        if task.restores:
            play.then(Retrieve(who, task.restores))
        if task.reputation:
            play.then(GainReputation(who, task.reputation))


class RollForJob(Roll, id="dimensions.roll-job", rule="dimensions/missions#jobs"):
    def dice(self, world: World) -> tuple[str, list[Cast]]:
        return "Roll to keep the Job", [blank_cast(world, "Job", 1)]


class KeepJob(Happen, id="dimensions.keep-job", rule="dimensions/missions#jobs"):
    def run(self, play: Play) -> None:
        (roll,), player = take_totals(play.state), play.state.active
        fired = roll <= HIGHEST_ROLL_THAT_LOSES_A_JOB
        play.say(f"{player.does('loses' if fired else 'keeps')} the Job.")
        if fired:
            player.job, player.pay_rise = "", 0


class DiscardFacing(Happen, id="dimensions.clear-away", rule="dimensions/missions#results"):
    def run(self, play: Play) -> None:
        turn = play.state.turn
        play.state.discards.append(turn.facing)
        turn.facing, turn.phase = "", max(turn.phase, RECRUIT)
