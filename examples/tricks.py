"""A small game with hidden cards. Try: mythcore play tricks --rules tricks.py --bot Blue"""

from collections.abc import Iterator
from typing import NamedTuple

from mythcore.sdk import Move, Table, game, hidden, private

SUITS = "♠♥♦♣"
TRUMPS = "♠"
HAND_SIZE = 7


class Card(NamedTuple):
    suit: str
    rank: int

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"


@game("tricks", players=range(2, 5), name="Seven Tricks")
class Tricks:
    """Take the most tricks, with a hand of seven cards. Spades are trumps.

    First, each player may swap one card for the top of the deck.

    Follow the suit that was led if you can. The highest spade takes the trick, or with no spade,
    the highest card of the suit led. Whoever takes a trick leads the next. Ties share the win.
    """

    taken: dict[str, int]
    hand: dict[str, list[Card]] = private()
    deck: list[Card] = hidden()
    trick: list[Card]

    def set_up(self, table: Table) -> None:
        self.deck = [Card(suit, rank) for suit in SUITS for rank in range(1, 9)]
        table.shuffle(self.deck)
        self.taken, self.hand, self.trick = dict.fromkeys(table.players, 0), {}, []
        for player in table.players:
            self.hand[player] = sorted(self.deck.pop() for _ in range(HAND_SIZE))
            table.ask(player, self.swaps)

    def swaps(self, table: Table) -> Iterator[Move]:
        """Swap a card for the top of the deck?"""
        yield Move("Keep them all", self.keep)
        for card in self.hand[table.player]:
            yield Move(f"Swap {card}", self.swap, card)

    def keep(self, table: Table) -> None:
        table.say(f"{table.player} keeps their hand.")

    def swap(self, table: Table, card: Card) -> None:
        hand, drawn = self.hand[table.player], self.deck.pop()
        hand[hand.index(card)] = drawn
        hand.sort()
        self.deck.insert(0, card)
        table.say(f"{table.player} swaps a card.")
        table.say(f"You give up {card}, and draw {drawn}.", to=table.player)

    def moves(self, table: Table) -> Iterator[Move]:
        """Play a card."""
        hand = self.hand[table.player]
        following = [card for card in hand if self.trick and card.suit == self.trick[0].suit]
        for card in following or hand:
            yield Move(f"Play {card}", self.play, card)

    def play(self, table: Table, card: Card) -> None:
        self.hand[table.player].remove(card)
        self.trick.append(card)
        table.say(f"{table.player} plays {card}.")
        if len(self.trick) < len(table.players):
            table.end_turn()
        else:
            self.finish_trick(table)

    def finish_trick(self, table: Table) -> None:
        led = self.trick[0].suit
        best = max(self.trick, key=lambda card: (card.suit == TRUMPS, card.suit == led, card.rank))
        leader = table.players.index(table.player) + 1
        taker = table.players[(leader + self.trick.index(best)) % len(table.players)]
        table.say(f"{taker} takes the trick with {best}.")
        self.taken[taker] += 1
        self.trick = []
        if self.hand[taker]:
            table.end_turn(taker)
        else:
            most = max(self.taken.values())
            table.end_game(*(player for player, taken in self.taken.items() if taken == most))

    def score(self, player: str) -> int:
        return self.taken[player]
