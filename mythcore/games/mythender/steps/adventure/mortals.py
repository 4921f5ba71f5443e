"""The Moments spent among mortals: Terrorizing them, or Seeking their Sympathy."""

from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules.adventure import moments
from mythcore.games.mythender.rules.adventure.moments import Sympathy, Terrorize, Toll
from mythcore.games.mythender.rules.gifts import GIFTS
from mythcore.games.mythender.rules.state import MYTHMASTER, Battle
from mythcore.games.mythender.steps.adventure.base import (
    MomentDecision,
    adventure,
    moment,
    moment_taker,
    move_tracks,
)
from mythcore.games.mythender.steps.base import Decide, Happen, Play, Roll
from mythcore.kernel.answers import Event, Odds, marked
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.words import dice_count, numerals, series

#: Each effort earns a die of Sympathy. Another die is earned if nobody has Terrorized mortals.
EFFORTS = (
    ("Listened", "try to understand the mortal's troubles"),
    ("Was humble", "earnestly play down their Mythic side"),
    ("Opened up", "leave themselves emotionally open"),
)


def take_toll(play: Play, toll: Toll, *, for_a_feat: bool) -> None:
    mythender, might = moment_taker(play.state), toll.might
    move_tracks(play, mythender, toll.corruption, toll.fate)
    if for_a_feat:
        earlier = adventure(play.state).feats.count(moment(play.state).who) - 1
        might = moments.might_from_a_feat(might, earlier)
    if might < toll.might:
        text = f"A repeated feat gives less: {might or 'no'} Might, instead of {toll.might}."
        play.say(text, "mythender/feats#repeated-feats")
    mythender.gain(might=might)
    play.say(f"{mythender.name} gains {might} Might, and now has {mythender.might}.", kind="result")


class RollTerror(Roll, id="mythender.terrorize", rule="mythender/moments#terrorizing"):
    for_a_feat: bool = False

    def ask(self, state: Battle) -> Prompt:
        mythender = moment_taker(state)
        text = f"Roll {mythender.whose} Mythic die."
        return self.prompt([mythender.seat], text, [Pool("Mythic", 1)], "Roll")

    def odds(self, state: Battle) -> Odds:
        mythender = moment_taker(state)
        fates = Terrorize(mythender.corruption, mythender.fate).odds()["fate"]
        return Odds({}, [Event(f"{moments.describe_fate_odds(fates)}.", self.rule)])

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        mythender, ((face,),) = moment_taker(play.state), faces
        adventure(play.state).terrorized = True
        play.say(f"{mythender.name} rolls Mythic {face}.", dice=[marked("Mythic", [face])])
        toll = moments.terrorized(mythender.corruption, mythender.fate, face)
        take_toll(play, toll, for_a_feat=self.for_a_feat)


class SeekSympathy(Happen, id="mythender.seek-sympathy", rule="mythender/moments#sympathy"):
    def run(self, play: Play) -> None:
        if not adventure(play.state).terrorized:
            moment(play.state).reasons += 1
            play.say("No Mythender has Terrorized mortals yet, which earns a Sympathy die.")
        play.then(*map(MakeEffort, range(len(EFFORTS))), CutShort())


class SympathyJudgement(MomentDecision):
    def judged(self, state: Battle, text: str, finding: Choice) -> Prompt:
        """Put a question to everyone but the player whose Moment it is."""
        others = tuple(seat for seat in state.party_seats if seat != moment_taker(state).seat)
        return self.prompt(MYTHMASTER, text, [finding], decline="No", shared=others)


class MakeEffort(SympathyJudgement, id="mythender.effort", rule="mythender/moments#sympathy"):
    effort: int

    def ask(self, state: Battle) -> Prompt:
        mythender, (label, deed) = moment_taker(state), EFFORTS[self.effort]
        finding = Choice("yes", label, "earns a die", True)
        return self.judged(state, f"Did {mythender.name} {deed}?", finding)

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            moment(play.state).reasons += 1


class CutShort(SympathyJudgement, id="mythender.cut-short", rule="mythender/moments#cut-short"):
    def ask(self, state: Battle) -> Prompt:
        text = f"Did {moment_taker(state).name} walk out of the scene, or use Mythic power?"
        return self.judged(state, text, Choice("yes", "Left, or used power", "nothing heals", True))

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            name = moment_taker(play.state).name
            play.say(f"{name} cuts the scene short, and heals nothing.", kind="result")
        else:
            play.then(RollSympathy(), Heal())


def _dice(battle: Battle) -> int:
    return min(moment(battle).reasons, moments.MOST_SYMPATHY_DICE)


class RollSympathy(Roll, id="mythender.sympathy", rule="mythender/moments#sympathy"):
    def ask(self, state: Battle) -> Prompt | None:
        mythender, pools = moment_taker(state), [Pool("Sympathy", _dice(state))]
        text = f"Roll {dice_count(_dice(state))} for {mythender.whose} Sympathy."
        return self.prompt([mythender.seat], text, pools, "Roll") if _dice(state) else None

    def odds(self, state: Battle) -> Odds:
        return Odds({}, Sympathy(_dice(state), moment_taker(state).corruption).odds().events)

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        name, (thrown,) = moment_taker(play.state).name, faces
        play.say(f"{name} rolls {numerals(thrown)}.", dice=[moments.mark_dice("Sympathy", thrown)])
        won = moments.stays_mortal(thrown)
        text = (
            f"{name} wins the mortal's sympathy."
            if won
            else f"{name} rolls no 5 or 6, and ruins the mortal."
        )
        play.say(text, kind="result")


class Heal(Happen, id="mythender.heal", rule="mythender/moments#healing"):
    def run(self, play: Play) -> None:
        mythender = moment_taker(play.state)
        if not _dice(play.state):
            text = f"With no dice to roll, {mythender.name} ruins the mortal."
            play.say(text, "mythender/moments#sympathy", kind="result")
        corruption = moments.healed(mythender.corruption, mythender.permanent_corruption)
        if corruption < mythender.corruption:
            play.say("Seeking Sympathy heals, whatever becomes of the mortal.")
        move_tracks(play, mythender, corruption, mythender.fate)
        play.then(HealFate())


class HealFate(Decide, id="mythender.heal-fate", rule="mythender/moments#healing"):
    def stage(self, state: Battle) -> Stage:
        return Stage(f"{moment_taker(state).name} heals")

    def ask(self, state: Battle) -> Prompt:
        mythender = moment_taker(state)
        choices = [Choice("no", f"Keep Fate {mythender.fate}", "", mythender.fate)]
        for fate in reversed(range(mythender.permanent_fate, mythender.fate)):
            lost = [GIFTS[gift].name for gift in mythender.gifts[fate:]]
            detail = f"loses {series(lost)}" if lost else "loses no Gift"
            choices.append(Choice(f"fate:{fate}", f"Down to Fate {fate}", detail, fate))
        return self.prompt(
            mythender.seat, f"Does {mythender.name} also uncheck any Fate boxes?", choices
        )

    def answer(self, play: Play, value: int) -> None:
        mythender = moment_taker(play.state)
        lost = [GIFTS[gift].name for gift in mythender.gifts[value:]]
        move_tracks(play, mythender, mythender.corruption, value)
        if lost:
            play.say(f"{mythender.name} loses {series(lost)}.")
