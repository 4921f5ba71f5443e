"""The effects that a card can have. Each effect is data, and its `str` is the card's text."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from mythcore.games.dimensions.rules.characters import Stat, Tag
from mythcore.words import count, series

GOLD_FOR_A_POINT = 3

Per = Literal["", "bribe", "discard", "hand", "their hand", "ally", "assassin", "anyone", "fight"]
_FOR_EACH: dict[Per, str] = {
    "bribe": f"{GOLD_FOR_A_POINT} Gold that you pay",
    "discard": "card that you discard",
    "hand": "other card in your hand",
    "their hand": "card in your opponent's hand",
    "ally": "Companion with you",
    "assassin": "Assassin with you",
    "anyone": "Companion in play, anyone's",
    "fight": "point of your Fight",
}
_ON_YOUR_TURN = "On your turn", "dimensions/playing-cards#on-your-turn"


class Effect:
    #: When the card can be played, and the rule that says so.
    timing: ClassVar[tuple[str, str]]


@dataclass(frozen=True)
class Boost(Effect):
    timing = "In a contest", "dimensions/playing-cards#bonuses"
    #: The card adds to any one of these ratings.
    stats: tuple[Stat, ...]
    amount: int
    per: Per = ""
    needs: Tag | None = None

    def __str__(self) -> str:
        text = f"{series(map(str.capitalize, self.stats), 'or')} +{self.amount}"
        if self.needs:
            article = "an" if self.needs == "Imp" else "a"
            return f"{text} if your side has {article} {self.needs}"
        return f"{text} for each {_FOR_EACH[self.per]}" if self.per else text


@dataclass(frozen=True)
class TakeControl(Effect):
    timing = "In a contest", "dimensions/playing-cards#take-control"

    def __str__(self) -> str:
        return "An enemy Companion joins you for this encounter"


@dataclass(frozen=True)
class Escape(Effect):
    timing = "When attacked", "dimensions/playing-cards#escape"

    def __str__(self) -> str:
        return "Call off a fight"


@dataclass(frozen=True)
class Negate(Effect):
    timing = "After a rival's card", "dimensions/playing-cards#negate"

    def __str__(self) -> str:
        return "Negate an opponent's Event or Spell"


@dataclass(frozen=True)
class Reroll(Effect):
    timing = "After a roll", "dimensions/playing-cards#jinx"

    def __str__(self) -> str:
        return "Anyone's dice are rolled again"


@dataclass(frozen=True)
class Halt(Effect):
    timing = "Before an opponent travels", "dimensions/travel#halt"
    only_at_a_bazaar: bool = False

    def __str__(self) -> str:
        target = "An opponent at a Bazaar" if self.only_at_a_bazaar else "An opponent"
        return f"{target} cannot move this turn"


@dataclass(frozen=True)
class Move(Effect):
    timing = "After you travel", "dimensions/travel#further"

    def __str__(self) -> str:
        return "Roll a die and move again"


@dataclass(frozen=True)
class Bet(Effect):
    timing = "As a Mission begins", "dimensions/missions#bets"

    def __str__(self) -> str:
        return "Bet on anyone's Mission"


@dataclass(frozen=True)
class Draw(Effect):
    timing = _ON_YOUR_TURN
    cards: int

    def __str__(self) -> str:
        return f"Draw {count(self.cards, 'card')}"


@dataclass(frozen=True)
class LookAtHand(Effect):
    timing = _ON_YOUR_TURN

    def __str__(self) -> str:
        return "See an opponent's hand, then draw a card"


@dataclass(frozen=True)
class LookAtDeck(Effect):
    timing = _ON_YOUR_TURN
    cards: int

    def __str__(self) -> str:
        return f"See the top {self.cards} cards of the deck"


@dataclass(frozen=True)
class Restore(Effect):
    timing = _ON_YOUR_TURN
    kind: str
    cards: int = 1

    def __str__(self) -> str:
        return f"Take {count(self.cards, self.kind)} from the discards"


@dataclass(frozen=True)
class Discard(Effect):
    timing = _ON_YOUR_TURN
    kind: str

    def __str__(self) -> str:
        return f"Discard any one {self.kind} in play"


@dataclass(frozen=True)
class Loot(Effect):
    timing = _ON_YOUR_TURN
    dice: int

    def __str__(self) -> str:
        return f"Roll {self.dice} dice and gain that much Gold"


@dataclass(frozen=True)
class Standing(Effect):
    """What a Companion or an Object gives for as long as it is in play."""

    timing = "Recruit phase", "dimensions/turn#recruit"
    guile: int = 0
    savvy: int = 0
    fight: int = 0
    magic: int = 0
    tags: tuple[Tag, ...] = ()
    #: Whether the bonus counts only in Missions and against Natives.
    translates: bool = False
    hops: bool = False

    def __str__(self) -> str:
        if self.hops:
            return "Travel twice in a turn"
        stats = {"Guile": self.guile, "Savvy": self.savvy, "Fight": self.fight, "Magic": self.magic}
        text = ", ".join(f"{stat} +{amount}" for stat, amount in stats.items() if amount)
        if self.translates:
            text += " in Missions and against Natives"
        return f"{text} · {' '.join(self.tags)}" if self.tags else text


@dataclass(frozen=True)
class Mission(Effect):
    timing = "Mission phase", "dimensions/missions#attempt"
    #: The rating that the foe rolls with.
    stat: Stat
    rating: int
    rolls: int
    reputation: int
    bets: bool = False
    least_bet: int = 0
    restores: str = ""
    #: A Job's pay.
    income: int = 0
    #: The Gold that success adds to the pay of the player's Job.
    pay_rise: int = 0

    def __str__(self) -> str:
        rewards = {
            f"{self.reputation} Reputation": self.reputation,
            f"pay of {self.income} Gold a turn": self.income,
            f"{self.pay_rise} more Gold a turn from your Job": self.pay_rise,
            f"a discarded {self.restores}": self.restores,
        }
        won = series(reward for reward, given in rewards.items() if given)
        text = (
            f"Beat {self.stat.capitalize()} {self.rating} in each of {self.rolls} rolls for {won}"
        )
        if self.least_bet:
            return f"{text} · Bet {self.least_bet} or more"
        return f"{text} · Bets" if self.bets else text


@dataclass(frozen=True)
class Natives(Effect):
    timing = "On an opponent's turn", "dimensions/foes#natives"
    savvy: int
    fight: int

    def __str__(self) -> str:
        return f"Waylay an opponent: Savvy {self.savvy}, Fight {self.fight}"
