"""A story in progress."""

from collections import Counter
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from mythcore.games.storyfight.rules import influence
from mythcore.games.storyfight.rules.bid_odds import needed_at
from mythcore.games.storyfight.rules.cards import deck_without
from mythcore.games.storyfight.rules.echoes import Echo
from mythcore.games.storyfight.rules.influence import Side
from mythcore.games.storyfight.rules.myths import Card, Hero, Myth, Seat, gain, rival

Aspect = Literal["Win ties", "Match fate", "Extra turn"]
WIN_TIES_DRAW = 2
ASPECTS: dict[Aspect, str] = {
    "Win ties": f"win ties for the rest of a contest, and draw {WIN_TIES_DRAW}",
    "Match fate": "one fate card counts as exactly the fate value",
    "Extra turn": "in rounds 1 to 3, fill your hand and play another story card",
}
#: Stands for a fate card that a seat may not see.
FACE_DOWN = 0


@dataclass
class Player:
    #: Unplayed story cards, as indexes into the Myth's cards.
    deck: list[int]
    hand: list[int] = field(default_factory=list)
    aspect: Aspect = "Win ties"
    aspect_used: bool = False

    def can_use(self, aspect: Aspect) -> bool:
        return self.aspect == aspect and not self.aspect_used


class Link(NamedTuple):
    """A story card in the chain."""

    card: int
    owner: Seat
    winner: Seat


class Echoed(NamedTuple):
    """An echo that has been told."""

    #: The index in the chain of the card that it was told on.
    at: int
    #: Its index in the story's echoes.
    echo: int


class Bid(NamedTuple):
    seat: Seat
    cards: tuple[int, ...]
    aspect: Aspect | None = None


class Contest(NamedTuple):
    """The story card being fought over, and the bids so far."""

    card: int
    value: int
    owner: Seat
    bids: tuple[Bid, ...] = ()

    def side(self, seat: Seat) -> Side:
        return "owner" if seat == self.owner else "opponent"

    def after(self, bid: Bid) -> "Contest":
        return Contest(self.card, self.value, self.owner, (*self.bids, bid))

    def worth(self, cards: tuple[int, ...], aspect: Aspect | None) -> int:
        return self.value * len(cards) if aspect == "Match fate" else sum(cards)

    @property
    def spent(self) -> list[int]:
        return [card for bid in self.bids for card in bid.cards]

    @property
    def ties(self) -> Side:
        for bid in reversed(self.bids):
            if bid.aspect == "Win ties":
                return self.side(bid.seat)
        return "owner"

    @property
    def ahead(self) -> Seat:
        owner, opponent = self.owner, rival(self.owner)
        leader = influence.leader_at(self.total(owner), self.total(opponent), self.ties)
        return owner if leader == "owner" else opponent

    @property
    def needed(self) -> range:
        """The sums that the side behind could add to take the lead."""
        owner, opponent = self.total(self.owner), self.total(rival(self.owner))
        return needed_at(owner, opponent, self.value, self.ties)

    def total(self, seat: Seat) -> int:
        total = 0
        for bidder, cards, aspect in self.bids:
            if bidder == seat:
                total += self.worth(cards, aspect)
        return total


@dataclass
class Story:
    unchanging: ClassVar = ("myth", "echoes")

    myth: Myth
    players: dict[str, Player]
    #: The Hero's index in the Myth.
    hero_number: int = 0
    #: The fate deck, with its top card last.
    pile: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    round: int = 0
    leader: Seat = "Eros"
    chain: list[Link] = field(default_factory=list)
    #: Who is choosing a story card, and whether on an extra turn.
    choosing: tuple[Seat, bool] | None = None
    contest: Contest | None = None
    winner: Seat | None = None
    #: All the echoes of the Myth's set.
    echoes: tuple[Echo, ...] = ()
    echoed: list[Echoed] = field(default_factory=list)
    #: The ids of the lessons given so far. This is None outside the guided story.
    taught: tuple[str, ...] | None = None

    def __getitem__(self, seat: Seat) -> Player:
        return self.players[seat]

    @property
    def hero(self) -> Hero:
        return self.myth.heroes[self.hero_number]

    @property
    def closer(self) -> Seat:
        return rival(self.leader)

    @property
    def contested(self) -> Contest:
        assert self.contest
        return self.contest

    def card(self, place: int) -> Card:
        return self.myth.cards[place]

    def new_contest(self, place: int, owner: Seat) -> Contest:
        return Contest(place, self.card(place).value, owner)

    def gain(self, place: int, winner: Seat) -> int:
        return gain(self.card(place), self.hero, winner)

    def influence(self, seat: Seat) -> int:
        cards, hero = self.myth.cards, self.hero
        return sum([gain(cards[card], hero, seat) for card, _, won in self.chain if won == seat])

    def winner_after(self, conclusion: int, winner: Seat) -> Seat:
        """Who wins the story, if `winner` wins this Conclusion now. That side wins a tie."""
        total = self.influence(winner) + self.gain(conclusion, winner)
        return winner if total >= self.influence(rival(winner)) else rival(winner)

    def unseen_by(self, seat: Seat) -> Counter[int]:
        """The fate cards that could be in the other hand."""
        laid = self.contest.spent if self.contest else []
        return deck_without([*self[seat].hand, *self.discards, *laid])
