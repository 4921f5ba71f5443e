"""Rounds, and who acts when."""

from mythcore.games.mythender.rules.state import MYTH, Battle
from mythcore.games.mythender.steps import swiftness
from mythcore.games.mythender.steps.action import TakeAction
from mythcore.games.mythender.steps.base import Decide, Happen, Play, amounts
from mythcore.games.mythender.steps.battle_end import EndBattle
from mythcore.games.mythender.steps.death import CheckDeaths, anyone_is_dying
from mythcore.games.mythender.steps.rage import GatherRage
from mythcore.games.mythender.steps.slots import ChooseGifts, FillSlot
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Step
from mythcore.words import series

LARGE_PARTY = 5
ACTIONS_BEFORE_THE_MYTHS_SECOND = 3
SECOND_ACTION = "second action"


def rest_of_the_battle() -> list[Step[Battle]]:
    """List the steps that are pending between two actions, for a scene that starts there."""
    return [BetweenActions(), EndRound(), EndBattle()]


class BeginBattle(Happen, id="mythender.begin", rule="mythender/rounds#setup"):
    def run(self, play: Play) -> None:
        battle, myth = play.state, play.state.myth
        party = series(battle[who].name for who in battle.living)
        play.say(f"The battle begins: {party} against {myth.name}.", kind="heading")
        play.then(
            FillSlot(MYTH) if myth.gifts else ChooseGifts(MYTH),
            *(FillSlot(who) for who in battle.living),
            *map(swiftness.FirstStrike, battle.living),
            CheckDeaths(),
            BeginRound(),
        )


class BeginRound(Happen, id="mythender.round", rule="mythender/rounds#rounds"):
    def run(self, play: Play) -> None:
        battle, myth = play.state, play.state.myth
        if battle.decided:
            return
        battle.round += 1
        battle.waiting, battle.turns = battle.living, []
        play.say(f"Round {battle.round}", kind="heading")
        # What was done before the battle counts as done in its first round.
        if battle.round > 1:
            for combatant in battle.combatants:
                combatant.this_round = ()
            myth.gain(might=myth.recharge)
            recharge = amounts(might=myth.recharge)
            text = f"{myth.does('recharges')} {recharge}, for a total of {myth.might}."
            play.say(text, "mythender/myths#might-recharge")
            if doom := myth.bonus("storm each round"):
                myth.base_storm += doom
                text = f"Building Doom raises {myth.whose} Storm to {myth.storm}."
                play.say(text, "mythender/gifts#building-doom")
        play.then(TakeAction(MYTH), BetweenActions(), EndRound())


class BetweenActions(Happen, id="mythender.between", rule="mythender/rounds#party-size"):
    def run(self, play: Play) -> None:
        battle, myth = play.state, play.state.myth
        battle.waiting = [who for who in battle.waiting if battle[who].fighting]
        if anyone_is_dying(battle):
            play.then(CheckDeaths(), self)
        elif battle.decided:
            return
        elif self._second_action_is_due(battle):
            myth.this_round += (SECOND_ACTION,)
            play.say(f"{myth.does('gets')} a second action against so large a party.")
            play.then(TakeAction(MYTH), self)
        else:
            offers = swiftness.offers_after_an_action(battle)
            play.then(*offers, ChooseActor(), AfterChoosing(len(battle.turns)))

    @staticmethod
    def _second_action_is_due(battle: Battle) -> bool:
        return (
            len(battle.party) >= LARGE_PARTY
            and len(set(battle.turns) - {MYTH}) >= ACTIONS_BEFORE_THE_MYTHS_SECOND
            and SECOND_ACTION not in battle.myth.this_round
        )


class AfterChoosing(swiftness.EndOfGap, id="mythender.chosen", rule="mythender/rounds#order"):
    """The round goes on for as long as someone acts."""

    turns_before: int

    def run(self, play: Play) -> None:
        if len(play.state.turns) > self.turns_before:
            play.then(BetweenActions())


class ChooseActor(Decide, id="mythender.actor", rule="mythender/rounds#order"):
    def ask(self, state: Battle) -> Prompt | None:
        waiting = [who for who in state.waiting if state[who].fighting]
        if not waiting:
            return None
        choices = (Choice(f"act:{who}", state[who].name, "", who) for who in waiting)
        seats = tuple(state[who].seat for who in waiting)
        return self.prompt(seats[0], "Who acts next?", choices, shared=seats)

    def answer(self, play: Play, value: int) -> None:
        play.state.waiting.remove(value)
        play.then(TakeAction(value))


class Forfeit(Happen, id="mythender.forfeit", rule="mythender/rounds#order"):
    def run(self, play: Play) -> None:
        play.state.waiting = []
        play.say("The Mythenders cannot agree who is next, and give up the rest of the round.")


class EndRound(Happen, id="mythender.end-round", rule="mythender/rounds#rounds"):
    def run(self, play: Play) -> None:
        due = [rage for rage in play.state.myth.rage if rage.round == play.state.round]
        play.then(*map(GatherRage, due), BeginRound())
