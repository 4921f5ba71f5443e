"""The Mythenders' time: a rest, and then their Moments."""

from mythcore.games.mythender.rules.adventure.moments import CORRUPTION_HEALED
from mythcore.games.mythender.rules.adventure.state import Moment
from mythcore.games.mythender.rules.state import MYTHMASTER, Battle
from mythcore.games.mythender.steps.adventure import wrath
from mythcore.games.mythender.steps.adventure.base import (
    MomentDecision,
    adventure,
    moment,
    moment_taker,
    next_myth,
)
from mythcore.games.mythender.steps.adventure.feats import ChooseStance
from mythcore.games.mythender.steps.adventure.mortals import RollTerror, SeekSympathy
from mythcore.games.mythender.steps.adventure.newcomers import OfferEmptySeats
from mythcore.games.mythender.steps.base import Happen, Play
from mythcore.games.mythender.steps.rest import Rest
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Step

#: A Moment's Wrath roll adds about this much, so an extra Moment without Wrath costs the same.
THUNDER_FOR_A_MOMENT = 3
MOVE_ON = "move-on"


class RestOrPressOn(Rest, id="mythender.rest-between", rule="mythender/adventure#order"):
    """Only a party that rests has Moments."""

    def answer(self, play: Play, value: bool) -> None:
        if value:
            play.then(BeginMoments())
        super().answer(play, value)


class BeginMoments(Happen, id="mythender.begin-moments", rule="mythender/moments#moments"):
    def run(self, play: Play) -> None:
        now = adventure(play.state)
        now.phase, now.moments, now.feats = "moments", [], []
        play.say("The Mythenders' time", kind="heading")
        play.then(OfferEmptySeats(), NextMoment())


class NextMoment(MomentDecision, id="mythender.next-moment", rule="mythender/moments#moments"):
    def ask(self, state: Battle) -> Prompt | None:
        had, foe = adventure(state).moments, next_myth(state).name
        due = [who for who in state.living if who not in had]
        has_wrath = "wrath" in state.options
        may = due if due and not has_wrath else state.living
        if not may:
            return None
        choices = [
            Choice(f"moment:{who}", state[who].name, "an extra Moment" if who in had else "", who)
            for who in may
        ]
        move_on = Choice(MOVE_ON, "Move on", f"to face {foe}")
        if not due and not has_wrath:
            text = "Everyone has had a Moment. Does the Mythmaster allow an extra Moment?"
            # Moving on comes first, or a program that takes each first choice would never finish.
            return self.prompt(MYTHMASTER, text, [move_on, *choices])
        seats = tuple(state[who].seat for who in due or may)
        default = f"moment:{due[0]}" if due else MOVE_ON
        text = "Whose Moment is next?"
        return self.prompt(seats[0], text, [*choices, move_on], default=default, shared=seats)

    def answer(self, play: Play, value: int | None) -> None:
        if not value:
            return
        now = adventure(play.state)
        play.then(wrath.VeryLong(), ChooseMoment(), EndMoment())
        if value in now.moments and "wrath" not in play.state.options:
            play.then(StrengthenMyth())
        now.moment = Moment(value)
        now.moments.append(value)


class StrengthenMyth(MomentDecision, id="mythender.strengthen", rule="mythender/moments#more"):
    """The Mythmaster sets the price of an extra Moment."""

    def ask(self, state: Battle) -> Prompt:
        gains = {
            "thunder": f"{THUNDER_FOR_A_MOMENT} Thunder",
            "storm": "1 Storm",
            "wound-cost": "1 Wound cost",
            "gift": "1 Gift slot",
        }
        choices = [Choice(id_, f"+{gain}", "", (id_, gain)) for id_, gain in gains.items()]
        text = f"What {next_myth(state).verb('does')} {next_myth(state).name} gain from the delay?"
        return self.prompt(MYTHMASTER, text, [*choices, Choice("no", "Nothing")])

    def answer(self, play: Play, value: tuple[str, str] | None) -> None:
        if not value:
            return
        myth, (kind, gain) = next_myth(play.state), value
        match kind:
            case "thunder":
                myth.thunder += THUNDER_FOR_A_MOMENT
            case "storm":
                myth.base_storm += 1
            case "wound-cost":
                myth.wound_cost += 1
            case "gift":
                myth.empty_slots += 1
        play.say(f"The party lingers, and {myth.does('gains')} {gain}.")


class ChooseMoment(MomentDecision, id="mythender.moment", rule="mythender/moments#moments"):
    def ask(self, state: Battle) -> Prompt:
        mythender = moment_taker(state)
        choices = [
            Choice(
                "sympathy",
                "Seek Sympathy",
                f"heals {CORRUPTION_HEALED} Corruption",
                (SeekSympathy(), "seeks Sympathy"),
            ),
            Choice(
                "terrorize",
                "Terrorize mortals",
                "gain Might, Corruption, Fate",
                (RollTerror(), "Terrorizes mortals for power"),
            ),
            Choice(
                "feat", "An epic feat", "can change a Blight", (ChooseStance(), "does an epic feat")
            ),
        ]
        return self.prompt(
            mythender.seat, f"What does {mythender.name} do in this Moment?", choices
        )

    def answer(self, play: Play, value: tuple[Step[Battle], str]) -> None:
        step, deed = value
        play.say(f"{moment_taker(play.state).name} {deed}.", step.rule, kind="turn")
        play.then(step)


class EndMoment(Happen, id="mythender.end-moment", rule="mythender/moments#moments"):
    def run(self, play: Play) -> None:
        now = adventure(play.state)
        modifier = wrath.modifier(len(now.moments) - 1, very_long=moment(play.state).very_long)
        now.moment = None
        if "wrath" in play.state.options:
            play.then(wrath.RollWrath(modifier), CheckWrath())
        else:
            play.then(NextMoment())


class CheckWrath(Happen, id="mythender.check-wrath", rule="mythender/optional#wrath"):
    def run(self, play: Play) -> None:
        if wrath.boils_over(play.state):
            play.say(
                "The Mythic World's Wrath reaches its limit, so the battle starts now.",
                kind="result",
            )
        else:
            play.then(NextMoment())
