"""The state of a story. `who` is always a Mythmaker's index in the party."""

from dataclasses import dataclass, field
from typing import Literal

from mythcore.games.mythwatch.rules.legend import (
    SMALL_PARTY_DICE,
    Challenge,
    Legend,
    Outcome,
    Telling,
    rollers_loss,
)
from mythcore.games.mythwatch.rules.party import Party, Sheet

FATE_DICE = 3
SETBACKS_TO_LEAVE = 2
SECONDS_IN_A_TURN = 5

Move = Literal[
    "", "stunt", "lose", "sleep", "turning-point", "turns", "next-turn", "stop-turns", "new-story"
]


@dataclass
class Mythmaker:
    sheet: Sheet
    resolve: int
    fate_dice: int = FATE_DICE
    #: The note on each Major Setback card, which may be blank.
    setbacks: list[str] = field(default_factory=list)

    @classmethod
    def fresh(cls, sheet: Sheet) -> "Mythmaker":
        return cls(sheet, sheet.max_resolve)

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def in_story(self) -> bool:
        return len(self.setbacks) < SETBACKS_TO_LEAVE

    @property
    def is_on_last_chance(self) -> bool:
        """Whether one more Setback would end their story."""
        return len(self.setbacks) + 1 >= SETBACKS_TO_LEAVE

    def recover(self, resolve: int) -> int:
        """Restore Resolve, up to the Mythmaker's full Resolve, and return the amount gained."""
        gained = min(resolve, self.sheet.max_resolve - self.resolve)
        self.resolve += gained
        return gained


@dataclass
class Attempt:
    """A Stunt, from the choice of who makes it to its last explosion."""

    who: int
    characteristic: int
    #: None for the Mind Stunt that recovers Resolve.
    threshold: int | None
    #: The number of dice, not counting fate dice.
    dice: int
    #: The Mythmakers who each add a fate die.
    givers: list[int] = field(default_factory=list)
    hits: int = 0

    @property
    def pool(self) -> int:
        return self.dice + len(self.givers)


@dataclass
class Turns:
    order: list[int]
    place: int = 0
    round: int = 1
    taken: int = 0

    @property
    def who(self) -> int:
        return self.order[self.place]

    @property
    def clock(self) -> str:
        """The time that has passed in the story, as minutes and seconds."""
        minutes, seconds = divmod(self.taken * SECONDS_IN_A_TURN, 60)
        return f"{minutes}:{seconds:02}"


@dataclass
class Story:
    characteristics: tuple[str, ...]
    party: list[Mythmaker]
    title: str = ""
    #: The story's number among those that the party has played in this game.
    number: int = 1
    turns: Turns | None = None
    over: bool = False

    #: The Guide's move that is under way, and the Mythmakers chosen for it so far.
    move: Move = ""
    chosen: list[int] = field(default_factory=list)
    attempt: Attempt | None = None

    #: How many moves the Guide has finished, and the last of them.
    moves: int = 0
    last_move: Move = ""
    #: The last Stunt against a Threshold, from which the next form takes its defaults.
    last_stunt: Attempt | None = None
    stunts: int = 0
    successes: int = 0
    #: The legend that is being played, if this story is one.
    telling: Telling | None = None
    #: None in an ordinary story. Anything else tells the table that this story is the lesson.
    taught: tuple[str, ...] | None = None

    @classmethod
    def of(cls, party: Party, title: str = "") -> "Story":
        return cls(party.characteristics, [Mythmaker.fresh(sheet) for sheet in party.sheets], title)

    def begin_legend(self, legend: Legend, *, has_guide: bool) -> None:
        self.title = self.title or legend.title
        # Every party has Mind, and has it first.
        self.telling = Telling(legend, has_guide, stand_ins=[0])

    @property
    def told(self) -> Telling:
        """The legend, for the steps that come only in one."""
        assert self.telling
        return self.telling

    @property
    def has_guide(self) -> bool:
        return not self.telling or self.telling.has_guide

    @property
    def challenge(self) -> Challenge | None:
        """The legend's Stunt that is being set up or rolled, if there is one."""
        telling = self.telling
        if telling and telling.trying is not None and not telling.is_off_script:
            return telling.challenge
        return None

    @property
    def kept(self) -> Party:
        """The party as it is kept after the story, without its current Resolve or Setbacks."""
        return Party(self.characteristics, tuple(each.sheet for each in self.party))

    @property
    def heading(self) -> str:
        return self.title or f"Story {self.number}"

    @property
    def present(self) -> list[int]:
        """Who is still in the story."""
        return [who for who, each in enumerate(self.party) if each.in_story]

    @property
    def spotlight(self) -> int:
        """The Mythmaker whom the next move most likely concerns, for use as a default."""
        present = self.present
        likely = self.last_stunt.who if self.last_stunt else 0
        if self.turns:
            likely = self.turns.who
        return likely if likely in present else present[0]

    def modifier(self, attempt: Attempt) -> int:
        """Count the dice that the Guide has added to a Stunt, or removed from it if negative."""
        return attempt.dice - self.dice_for(attempt.who, attempt.characteristic, self.challenge)

    def dice_for(self, who: int, characteristic: int, challenge: Challenge | None) -> int:
        """Count the dice of a rating, with those that a legend adds to one of its own Stunts."""
        dice = self.party[who].sheet.ratings[characteristic]
        if challenge:
            dice += len(self.told.helps(challenge)) + SMALL_PARTY_DICE.get(len(self.party), 0)
        return dice

    def best_at(self, challenge: Challenge) -> int:
        """Find who has the most dice for a legend's Stunt, and among equals the most Resolve."""
        using = self.told.stand_ins[challenge.calls_for]
        party = self.party
        return max(self.present, key=lambda w: (party[w].sheet.ratings[using], party[w].resolve))

    def best_pool(self, challenge: Challenge) -> int:
        """Count the best roller's dice for a legend's Stunt, before any fate dice."""
        using = self.told.stand_ins[challenge.calls_for]
        return self.dice_for(self.best_at(challenge), using, challenge)

    def losses(self, outcome: Outcome, roller: int | None) -> dict[int, int]:
        """Give the Resolve that a legend's outcome takes from each Mythmaker who loses some."""
        losses = dict.fromkeys(self.present, outcome.everyone_loses)
        if roller is not None:
            losses[roller] += rollers_loss(outcome.roller_loses, len(self.party))
        return {who: loss for who, loss in losses.items() if loss}

    def names(self, whom: list[int] | tuple[int, ...]) -> list[str]:
        return [self.party[who].name for who in whom]
