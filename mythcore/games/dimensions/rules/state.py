"""Everything on the table. Players are referred to by their place in the seating."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mythcore.games.dimensions.rules.cards import CARDS, effect_of
from mythcore.games.dimensions.rules.characters import CHARACTERS, Character, Stat
from mythcore.games.dimensions.rules.effects import Mission
from mythcore.words import plural_verb

SPACES = range(1, 13)
BAZAARS = (3, 6, 9, 12)
STARTING_GOLD = 10
REPUTATION_TO_WIN = 25
#: Stands in for a player's number when the side is a Mission's foe, locals, Natives or the Deveel.
FOE = -1

PHASES = (
    "Expenses",
    "Travel",
    "Opportunity",
    "Encounter",
    "Mission",
    "Recruit",
    "Scam the Locals",
    "Hostile Natives",
    "Deal with a Deveel",
)
EXPENSES, TRAVEL, OPPORTUNITY, ENCOUNTER, MISSION, RECRUIT, LOCALS, NATIVES, DEVEEL = range(9)


@dataclass
class Player:
    name: str
    character: str
    home: int
    space: int
    gold: int = STARTING_GOLD
    reputation: int = 0
    #: How much of that Reputation the player began a short game with.
    head_start: int = 0
    hand: list[str] = field(default_factory=list)
    #: The Spells that have been placed face down.
    spells: list[str] = field(default_factory=list)
    companions: list[str] = field(default_factory=list)
    objects: list[str] = field(default_factory=list)
    #: The space of each Companion that Isstvan has sent off.
    roaming: dict[str, int] = field(default_factory=dict)
    job: str = ""
    pay_rise: int = 0
    #: Cards that this player has seen, and can follow through the deck and into others' hands.
    seen: list[str] = field(default_factory=list)
    #: The cards of this hand and these Spells that the viewer has seen. Only `seen_by` fills it.
    known: list[str] = field(default_factory=list)

    @property
    def role(self) -> Character:
        return CHARACTERS[self.character]

    @property
    def income(self) -> int:
        pay = effect_of(self.job, Mission).income + self.pay_rise if self.job else 0
        return pay + self.role.shop_income

    @property
    def in_play(self) -> list[str]:
        """The Companions and Objects, which lie face up in front of the player."""
        return self.companions + self.objects

    @property
    def escort(self) -> list[str]:
        """The Companions who travel with the character."""
        return [card for card in self.companions if card not in self.roaming]

    def space_of(self, lone: str) -> int:
        """Find a Companion, who is with the character unless roaming. "" finds the character."""
        return self.roaming.get(lone, self.space)

    def qualifies_for(self, card: str) -> bool:
        """Whether the player may attempt a Mission or a Job.

        A Job must pay more than the one held. A pay rise needs a Job, and a bet needs the Gold.
        """
        task = effect_of(card, Mission)
        if task.income:
            return not self.job or task.income > effect_of(self.job, Mission).income
        return self.gold >= task.least_bet and bool(self.job or not task.pay_rise)

    def does(self, deed: str) -> str:
        """Put the player's name before a verb, which is made plural for Aahz & Skeeve."""
        return f"{self.name} {plural_verb(deed) if ' & ' in self.name else deed}"

    def give_up(self, card: str) -> None:
        """Remove a card from whichever of this player's piles holds it."""
        piles = self.hand, self.spells, self.companions, self.objects
        next(pile for pile in piles if card in pile).remove(card)
        self.roaming.pop(card, None)


class Pawn(NamedTuple):
    who: int
    #: The id of a roaming Companion, or "" if the pawn is the player's character.
    lone: str = ""


@dataclass
class Side:
    pawn: Pawn
    stat: Stat
    #: A foe's name and rating, then what each card has added.
    terms: list[tuple[str, int]] = field(default_factory=list)


@dataclass
class Bout:
    """One roll of a contest."""

    kind: Literal["scam", "combat", "mission", "locals", "natives", "deveel"]
    attacker: Side
    defender: Side
    #: How many rolls the attacker must still win, counting this roll.
    rolls: int = 1
    escaped: bool = False

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender

    @property
    def is_between_characters(self) -> bool:
        """Whether neither side is a foe or a roaming Companion."""
        return not any(side.pawn.who == FOE or side.pawn.lone for side in self.sides)


class Cast(NamedTuple):
    """One side's dice, which a Jinx can still change."""

    name: str
    who: int
    faces: tuple[int, ...]
    bonus: int

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus


@dataclass
class Played:
    """An Event or a Spell that has been played, and whose effect is not yet finished."""

    card: str
    who: int
    #: A card's id, a player's number, or an index into `World.casts`.
    target: str = ""
    #: How many points were bought with Gold, or how many cards were discarded, for the bonus.
    paid: int = 0
    negated: bool = False


@dataclass
class Turn:
    who: int
    phase: int = EXPENSES
    moved: bool = False
    halted: bool = False
    #: Whether there has been an encounter or a Mission.
    busy: bool = False
    #: The once-a-turn actions that have been taken.
    used: list[str] = field(default_factory=list)
    #: Isstvan's Companions that have moved.
    sent: list[str] = field(default_factory=list)
    #: The true owner of each Companion that has changed sides for this encounter.
    borrowed: dict[str, int] = field(default_factory=dict)
    stakes: list[tuple[int, int]] = field(default_factory=list)
    #: The Mission or the Natives on the table.
    facing: str = ""
    searching_deck: bool = False


@dataclass
class World:
    players: list[Player]
    goal: int = REPUTATION_TO_WIN
    #: The last card is the top of the deck.
    deck: list[str] = field(default_factory=lambda: list(CARDS))
    discards: list[str] = field(default_factory=list)
    #: The cards being played. Each card was played in answer to the card before it.
    played: list[Played] = field(default_factory=list)
    round: int = 0
    first: int = 0
    turn: Turn = field(default_factory=lambda: Turn(0))
    bout: Bout | None = None
    casts: list[Cast] = field(default_factory=list)
    decisions: int = 0
    #: The lessons given so far, if this is the guided game.
    taught: tuple[str, ...] | None = None

    def __getitem__(self, who: int) -> Player:
        return self.players[who]

    @property
    def active(self) -> Player:
        return self.players[self.turn.who]

    @property
    def has_head_starts(self) -> bool:
        return any(player.head_start for player in self.players)

    def after(self, who: int) -> list[int]:
        """List the opponents of `who`, in turn order."""
        return [(who + step) % len(self.players) for step in range(1, len(self.players))]

    def name_of(self, pawn: Pawn) -> str:
        return CARDS[pawn.lone].name if pawn.lone else self[pawn.who].name

    def enemies_at(self, space: int, who: int) -> list[Pawn]:
        return [
            Pawn(other, lone)
            for other in self.after(who)
            for lone, at in (("", self[other].space), *self[other].roaming.items())
            if at == space
        ]

    def deal(self, who: int, hand: str = "", in_play: str = "") -> None:
        """Give a player cards from the deck. `hand` and `in_play` list ids, split by spaces."""
        player = self[who]
        piles = {"Companion": player.companions, "Object": player.objects, "Spell": player.spells}
        player.hand += hand.split()
        for card in in_play.split():
            piles[CARDS[card].kind].append(card)
        for card in f"{hand} {in_play}".split():
            self.deck.remove(card)

    def discard(self, who: int, *cards: str) -> None:
        for card in cards:
            self[who].give_up(card)
        self.discards += cards


def space_name(space: int) -> str:
    return f"the {space} o'clock Bazaar" if space in BAZAARS else f"{space} o'clock"
