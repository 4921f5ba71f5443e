"""The action roll: Storm builds Thunder, and Thunder builds Lightning."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, get_args

from mythcore.dice import limits
from mythcore.dice.sources import Dice, Pool
from mythcore.games.mythender.rules.action_dice import SUCCEEDS_ON, Scale, Scoring
from mythcore.games.mythender.rules.corruption import (
    BOXES,
    corrupt,
    corruption_number,
    forces_fate,
    form,
)
from mythcore.kernel.answers import Event, Odds, Result
from mythcore.kernel.inputs import OneOf, Whole
from mythcore.kernel.question import Question
from mythcore.words import count, dice_count, numerals


@dataclass(frozen=True)
class Action(Question):
    id = "mythender.action"

    scale: Annotated[Scale, OneOf("Scale", get_args(Scale))]
    storm: Annotated[int, Whole("Storm", 0, limits.DICE_IN_A_ROLL)]
    thunder: Annotated[int, Whole("Thunder", 0, limits.DICE_IN_A_ROLL)]
    bonus_storm: Annotated[int, Whole("Bonus Storm", 0, limits.DICE_IN_A_ROLL)] = 0
    bonus_thunder: Annotated[int, Whole("Bonus Thunder", 0, limits.DICE_IN_A_ROLL)] = 0
    corruption: Annotated[int, Whole("Corruption", 0, BOXES)] = 0

    @property
    def scoring(self) -> Scoring:
        return Scoring(self.scale)

    @property
    def pools(self) -> tuple[Pool, ...]:
        return self.scoring.pools(self.storm, self.bonus_storm, self.thunder, self.bonus_thunder)

    def play(self, dice: Dice) -> Result:
        thrown = dice.throw(*self.pools)
        storm, bonus_storm, thunder, bonus_thunder, mythic_dice = thrown
        mythic = sum(mythic_dice)
        gained, lightning, might = self.scoring.gains(thrown)
        pool = self.thunder + gained
        fate_forced = bool(mythic) and forces_fate(mythic, corrupt(self.corruption))

        events = (
            *self._corruption_events(),
            *self._storm_events(storm + bonus_storm),
            *self._thunder_events(thunder, bonus_thunder),
            *self._mythic_events(mythic, fate_forced),
            *self._closing_events(pool, lightning, might, fate_forced),
        )
        outcomes = {
            "thunder": pool,
            "lightning": lightning,
            "might": might,
            "fate_forced": int(fate_forced),
        }
        return Result(outcomes, events, pools=self.scoring.mark_dice(thrown))

    def odds(self) -> Odds:
        outcomes = self.scoring.odds(self.pools, corrupt(self.corruption))
        events = [
            *self._corruption_events(),
            Event(
                f"Each Storm or Thunder die succeeds on {SUCCEEDS_ON} or more: half the time.",
                "mythender/actions#successes",
            ),
            Event(self.scoring.forecast(outcomes), "mythender/actions#scales"),
        ]
        return Odds(outcomes, events)

    def _corruption_events(self) -> Iterator[Event]:
        if self.scale == "legendary":
            return
        after = corrupt(self.corruption)
        text = f"Check Corruption box {after}" if after > self.corruption else "Corruption is full"
        text += f": the Corruption number is {corruption_number(after)}."
        if form(after) != form(self.corruption):
            text += f" You take your {form(after).name} Form."
        yield Event(text, "mythender/corruption#corruption")

    def _storm_events(self, storm: list[int]) -> Iterator[Event]:
        if self.scale == "titanic":
            yield Event("A Titanic action rolls no Storm dice.", "mythender/actions#titanic")
        elif storm:
            gained = dice_count(self.scoring.successes(storm), "Thunder")
            yield Event(
                f"Storm {self._scored(storm)}, for {gained}.", "mythender/actions#successes"
            )

    def _thunder_events(self, own: list[int], bonus: list[int]) -> Iterator[Event]:
        titanic = self.scale == "titanic"
        rule = "mythender/actions#titanic" if titanic else "mythender/actions#successes"
        for name, faces in (("Thunder", own), ("Bonus Thunder", bonus)):
            if faces:
                lightning = self.scoring.successes(faces) * self.scoring.lightning_per_success
                yield Event(f"{name} {self._scored(faces)}, for {lightning} Lightning.", rule)
        if titanic and (failed := len(own) - self.scoring.successes(own)):
            lost = dice_count(failed, "failed Thunder")
            yield Event(f"Discard {lost} from your pool.", "mythender/actions#titanic")
        if bonus or (self.bonus_storm and not titanic):
            yield Event("The bonus dice are now discarded.", "mythender/actions#bonus-dice")

    def _mythic_events(self, mythic: int, fate_forced: bool) -> Iterator[Event]:
        if not mythic:
            return
        gain = f"{mythic} Might" if self.scale == "titanic" else dice_count(mythic, "Thunder")
        yield Event(f"The Mythic die shows {mythic}, for {gain}.", "mythender/actions#mythic-die")
        number = corruption_number(corrupt(self.corruption))
        if fate_forced:
            text = f"{mythic} meets Corruption number {number}: check a Fate box."
        else:
            text = f"{mythic} is under Corruption number {number}: Fate advances only if you wish."
        yield Event(text, "mythender/corruption#fate")

    def _closing_events(self, pool: int, lightning: int, might: int, fate: bool) -> Iterator[Event]:
        gains = f"{lightning} Lightning and {might} Might" if might else f"{lightning} Lightning"
        text = f"You gain {gains}, and have {dice_count(pool, 'Thunder')}."
        if fate:
            text += " Your Fate advances."
        if not pool and self.scale == "titanic":
            text += " Finish the action, then choose to die or survive."
            yield Event(text, "mythender/wounds#death")
        elif self.scale == "legendary" and pool == self.thunder and not lightning:
            text += " Having gained nothing, you may pay 1 Might to roll again."
            yield Event(text, "mythender/actions#gaining-nothing")
        else:
            yield Event(text, "mythender/actions#scales")

    def _scored(self, faces: list[int]) -> str:
        successes = count(self.scoring.successes(faces), "success", "successes")
        return f"shows {numerals(faces)}: {successes}"
