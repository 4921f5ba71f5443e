"""The order of an adventure: its start, the way from each battle to the next, and its end."""

from mythcore.games.mythender.rules.adventure.state import Tribute
from mythcore.games.mythender.rules.corruption import form
from mythcore.games.mythender.rules.state import MYTHMASTER, Battle, Mythender
from mythcore.games.mythender.steps.adventure.base import adventure
from mythcore.games.mythender.steps.adventure.denouement import Denouement
from mythcore.games.mythender.steps.adventure.mythenders_time import BeginMoments, RestOrPressOn
from mythcore.games.mythender.steps.adventure.newcomers import OfferEmptySeats
from mythcore.games.mythender.steps.adventure.wrath import UnleashWrath
from mythcore.games.mythender.steps.base import Decide, Happen, Play, amounts
from mythcore.games.mythender.steps.battle_end import EndBattle
from mythcore.games.mythender.steps.rage import RageCharge
from mythcore.games.mythender.steps.rounds import BeginBattle
from mythcore.kernel.prompts import Stage
from mythcore.kernel.steps import Step
from mythcore.words import count, series


def rest_of_the_adventure() -> list[Step[Battle]]:
    """List the steps that follow a battle of an adventure."""
    return [AfterBattle(), EndAdventure()]


def describe_tribute(tribute: Tribute) -> str:
    gain, amount = tribute.rage.gods_gain, tribute.rage.amount
    return count(amount, "Weapon charge") if gain == "charge" else amounts(**{gain: amount})


class BeginAdventure(Happen, id="mythender.begin-adventure", rule="mythender/adventure#order"):
    def run(self, play: Play) -> None:
        battle = play.state
        party = series(f"{mythender.name} the {mythender.heart}" for mythender in battle.party)
        play.say(f"The adventure to End {battle.last_myth.name}", kind="heading")
        play.say(f"The party is {party}.")
        if "opening_moments" in battle.options:
            battle.over, adventure(battle).battle = True, 0
            play.then(BeginMoments(), OfferEmptySeats(), NextBattle(), EndAdventure())
        else:
            play.then(BeginBattle(), EndBattle(), *rest_of_the_adventure())


class AfterBattle(Happen, id="mythender.after-battle", rule="mythender/adventure#order"):
    def run(self, play: Play) -> None:
        battle, myth = play.state, play.state.myth
        # One battle does not settle an adventure.
        play.winners = ()
        if battle.living and battle.myths_to_come:
            earned = (rage for rage in battle.aftermath if rage.effect.startswith("god "))
            adventure(battle).tribute += tuple(Tribute(myth.name, rage) for rage in earned)
            play.then(RestOrPressOn(), OfferEmptySeats(), NextBattle())
        elif battle.living and myth.standing == "dead":
            play.then(Denouement())


class NextBattle(Happen, id="mythender.next-battle", rule="mythender/adventure#what-carries"):
    def run(self, play: Play) -> None:
        battle, now = play.state, adventure(play.state)
        if not battle.living:
            return
        if now.battle:
            battle.myth = battle.myths_to_come.pop(0)
        battle.round, battle.turns, battle.aftermath, battle.over = 0, [], (), False
        now.phase, now.battle = "battle", now.battle + 1
        for mythender in map(battle.mythender, battle.living):
            mythender.thunder, mythender.lightning = form(mythender.corruption).starting_thunder, 0
            mythender.has_acted, mythender.this_round = False, ()
        play.say(f"{battle.myth.does('comes')}", kind="heading")
        play.then(UnleashWrath(), BeginBattle(), EndBattle(), AfterBattle())
        if not battle.myths_to_come:
            self._pay_tribute(play)

    @staticmethod
    def _pay_tribute(play: Play) -> None:
        god = play.state.myth
        for tribute in adventure(play.state).tribute:
            gains = f"{god.does('gains')} {describe_tribute(tribute)}"
            text = f"From the Rage of {tribute.myth}, {gains}."
            play.say(text, "mythender/adventure#the-gods-gains")
            if tribute.rage.gods_gain == "charge":
                play.then(*[GodsCharge()] * tribute.rage.amount)
            else:
                god.gain(**{tribute.rage.gods_gain: tribute.rage.amount})


class GodsCharge(RageCharge, id="mythender.gods-charge", rule="mythender/adventure#the-gods-gains"):
    def stage(self, state: Battle) -> Stage:
        return Decide.stage(self, state)


class EndAdventure(Happen, id="mythender.end-adventure", rule="mythender/adventure#the-end"):
    def run(self, play: Play) -> None:
        battle, god = play.state, play.state.last_myth
        adventure(battle).phase = "denouement"
        play.say("The adventure is over", kind="heading")
        for mythender in battle.everyone:
            play.say(_epitaph(mythender), "mythender/characters#roster")
        if scars := [blight.name for blight in battle.blights if blight.lasting]:
            play.say(f"Lasting Blights remain in the world: {series(scars)}.")
        if god.standing == "dead" and battle.living:
            play.winners = battle.party_seats
            text = f"{god.does('is')} Ended, and the Mythenders have won."
        else:
            play.winners = (MYTHMASTER,)
            # A god that left on its own terms may have chosen to die.
            stands = god.does("is unbeaten" if god.standing == "fled" else "lives on")
            why = "No Mythender is left" if god.standing == "dead" else stands
            text = f"{why}, and the Mythic World has won."
        play.say(text, kind="result")


def _epitaph(mythender: Mythender) -> str:
    if not mythender.fighting:
        end = "is dead" if mythender.standing == "dead" else "has Fallen, and is a Myth"
        return f"{mythender.name} {end}."
    return (
        f"{mythender.name} lives, with {mythender.permanent_corruption} permanent Corruption "
        f"and {mythender.permanent_fate} permanent Fate."
    )
