"""What happens to a Myth or a Mythender with no Thunder left."""

from mythcore.games.mythender.rules.corruption import corrupt, form
from mythcore.games.mythender.rules.state import Battle
from mythcore.games.mythender.steps.base import Decide, Happen, Play
from mythcore.games.mythender.steps.corruption_boxes import (
    advance_fate,
    say_permanent_boxes,
    suffer_corruption,
)
from mythcore.kernel.prompts import Choice, Prompt, Stage

THUNDER_AFTER_PRACTICE_DEATH = 2
MIGHT_FOR_PRACTICE_DEATH = 2


def anyone_is_dying(battle: Battle) -> bool:
    return any(each.fighting and not each.thunder for each in battle.combatants)


def would_rise(battle: Battle) -> bool:
    """Whether Practice Death would bring the Myth back."""
    owed = battle.myth.bonus("actions owed")
    return any(battle.myth.actions_seen.count(who) < owed for who in battle.living)


def _practises_death(play: Play) -> bool:
    battle, myth = play.state, play.state.myth
    if not would_rise(battle):
        return False
    myth.thunder = THUNDER_AFTER_PRACTICE_DEATH
    text = f"{myth.does('falls')}, but {myth.verb('rises')} again with {myth.thunder} Thunder"
    play.say(f"{text}: Practice Death.", "mythender/gifts#practice-death", kind="result")
    if battle.action and battle.actor is not myth:
        battle.actor.gain(might=MIGHT_FOR_PRACTICE_DEATH)
        text = f"{battle.actor.name} gains {MIGHT_FOR_PRACTICE_DEATH} Might for that blow."
        play.say(text, "mythender/gifts#practice-death")
    return True


class CheckDeaths(Happen, id="mythender.reckon", rule="mythender/death#myths"):
    def run(self, play: Play) -> None:
        myth = play.state.myth
        if myth.fighting and not myth.thunder and not _practises_death(play):
            myth.standing = "dead"
            play.say(f"{myth.does('is')} Ended!", kind="result")
        play.then(*map(FaceDeath, play.state.living))


class DeathDecision(Decide):
    who: int

    def stage(self, state: Battle) -> Stage:
        return Stage(f"{state[self.who].name} faces death", "Choose", "Describe it")


class FaceDeath(DeathDecision, id="mythender.face-death", rule="mythender/death#the-choice"):
    def ask(self, state: Battle) -> Prompt | None:
        mythender = state.mythender(self.who)
        if mythender.thunder or not mythender.fighting:
            return None
        thunder = form(corrupt(mythender.corruption)).starting_thunder
        price = f"{thunder} Thunder · +1 Corruption and Fate, permanent"
        choices = [
            Choice("survive", f"{mythender.name} survives", price, True),
            Choice("die", f"{mythender.name} dies a mortal", "the story ends here", False),
        ]
        text = f"{mythender.name} has no Thunder left. Survive, or die?"
        return self.prompt(mythender.seat, text, choices)

    def answer(self, play: Play, value: bool) -> None:
        mythender = play.state.mythender(self.who)
        name = mythender.name
        if not value:
            mythender.standing = "dead"
            play.say(f"{name} dies a mortal.", "mythender/death#dying", kind="result")
            play.then(Bequeath(self.who))
            return
        suffer_corruption(play, mythender)
        advance_fate(play, mythender, by_action=False)
        corruption = min(mythender.permanent_corruption + 1, mythender.corruption)
        fate = min(mythender.permanent_fate + 1, mythender.fate)
        mythender.permanent_corruption, mythender.permanent_fate = corruption, fate
        say_permanent_boxes(play, mythender)
        mythender.thunder = form(mythender.corruption).starting_thunder
        text = f"{name} refuses to die, and returns with {mythender.thunder} Thunder."
        play.say(text, "mythender/death#surviving", kind="result")


class Bequeath(DeathDecision, id="mythender.bequeath", rule="mythender/death#dying"):
    def ask(self, state: Battle) -> Prompt | None:
        dead = state[self.who]
        if not dead.lightning or not state.living:
            return None
        heirs = [Choice(f"to:{who}", state[who].name, "", who) for who in state.living]
        text = f"Who gets {dead.name}'s {dead.lightning} Lightning?"
        return self.prompt(dead.seat, text, [*heirs, Choice("no", "Nobody")])

    def answer(self, play: Play, value: int | None) -> None:
        if value is not None:
            dead, heir = play.state[self.who], play.state[value]
            play.say(f"{dead.name} leaves {dead.lightning} Lightning to {heir.name}.")
            heir.gain(lightning=dead.lightning)
            dead.lightning = 0
