"""Gaining cards: restoring them in the Opportunity phase, and putting them into play."""

from mythcore.games.dimensions.rules.cards import CARDS, of_kind
from mythcore.games.dimensions.rules.ratings import rating
from mythcore.games.dimensions.rules.state import BAZAARS, RECRUIT, World
from mythcore.games.dimensions.steps.base import (
    Choices,
    Decide,
    Happen,
    Play,
    Retrieve,
    card_choice,
    card_choices,
    lose,
    take_openly,
)
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.words import count

OBJECT_PRICE = 5
CARDS_TO_TRADE = 2
_TRADED_FOR = "Companion", "Job"


def opportunities(world: World) -> Choices:
    player, used = world.active, world.turn.used
    can_trade = "trade" not in used and len(player.hand) >= CARDS_TO_TRADE
    if can_trade and of_kind(world.discards, *_TRADED_FOR):
        price = f"discard {CARDS_TO_TRADE} cards"
        yield Choice("trade", "Restore a Companion or Job", price, Trade(world.turn.who))
    can_buy = "buy" not in used and player.space in BAZAARS and player.gold >= OBJECT_PRICE
    if can_buy and of_kind(world.discards, "Object"):
        yield Choice("buy", "Restore an Object", f"{OBJECT_PRICE} Gold", Buy())


class Trade(Decide, id="dimensions.trade", rule="dimensions/turn#opportunity"):
    def ask(self, state: World) -> Prompt:
        cards = card_choices("Restore", of_kind(state.discards, *_TRADED_FOR))
        return self.offer(state, "Which card do you take from the discards?", cards)

    def choose(self, play: Play, value: str) -> None:
        play.state.turn.used.append("trade")
        play.then(PayForTrade(self.who, value, CARDS_TO_TRADE))


class PayForTrade(Decide, id="dimensions.pay-trade", rule="dimensions/turn#opportunity"):
    wanted: str
    owed: int

    def ask(self, state: World) -> Prompt:
        cards = card_choices("Discard", state.active.hand)
        text = f"Discard {count(self.owed, 'more card')} to pay for {CARDS[self.wanted].name}."
        return self.offer(state, text, cards)

    def choose(self, play: Play, value: str) -> None:
        lose(play, self.who, [value])
        if self.owed > 1:
            play.then(PayForTrade(self.who, self.wanted, self.owed - 1))
        else:
            take_openly(play, self.who, self.wanted, play.state.discards, "the discards")


class Buy(Happen, id="dimensions.buy", rule="dimensions/turn#opportunity"):
    def run(self, play: Play) -> None:
        world = play.state
        world.turn.used.append("buy")
        world.active.gold -= OBJECT_PRICE
        play.say(f"{world.active.does('pays')} {OBJECT_PRICE} Gold.")
        play.then(Retrieve(world.turn.who, "Object"))


def recruits(world: World) -> Choices:
    player = world.active
    for card in of_kind(player.hand, "Companion"):
        yield card_choice("Recruit", card, Recruit(card), "1 Gold a turn")
    for card in of_kind(player.hand, "Object") if player.gold >= OBJECT_PRICE else ():
        yield card_choice("Equip", card, Recruit(card), f"{OBJECT_PRICE} Gold")
    if not (spells := of_kind(player.hand, "Spell")):
        return
    if len(player.spells) < rating(player, "magic"):
        yield from (card_choice("Place", card, Recruit(card), "face down") for card in spells)
    else:
        for card in player.spells:
            yield card_choice("Discard", card, MakeRoom(card), "frees a Spell's place")


class Recruit(Happen, id="dimensions.recruit", rule="dimensions/turn#recruit"):
    card: str

    def run(self, play: Play) -> None:
        player, card = play.state.active, CARDS[self.card]
        play.state.turn.phase = RECRUIT
        player.give_up(card.id)
        if card.kind == "Spell":
            player.spells.append(card.id)
            play.say(f"{player.does('places')} a Spell face down.")
        elif card.kind == "Object":
            player.objects.append(card.id)
            player.gold -= OBJECT_PRICE
            play.say(f"{player.does('pays')} {OBJECT_PRICE} Gold for {card.name}.", reveals=True)
        else:
            player.companions.append(card.id)
            play.say(f"{player.does('recruits')} {card.name}.", reveals=True)


class MakeRoom(Happen, id="dimensions.make-room", rule="dimensions/turn#recruit"):
    card: str

    def run(self, play: Play) -> None:
        play.state.turn.phase = RECRUIT
        lose(play, play.state.turn.who, [self.card])
