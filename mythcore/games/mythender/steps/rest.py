"""Resting after a battle."""

from mythcore.games.mythender.rules.state import Battle
from mythcore.games.mythender.rules.weapons import MIGHT_TO_KEEP_A_CHARGE
from mythcore.games.mythender.steps.base import Decide, Play, paid_choice
from mythcore.kernel.prompts import Choice, Prompt


class Rest(Decide, id="mythender.rest", rule="mythender/aftermath#resting"):
    def ask(self, state: Battle) -> Prompt:
        choices = [
            Choice("rest", "Rest", "Wounds and Weapons clear; fleeting Blights go", True),
            Choice("press-on", "Press on", "Wounds, Weapons and Blights stay as they are", False),
        ]
        seats = state.living_seats
        return self.prompt(seats[0], "Do the Mythenders rest?", choices, shared=seats)

    def answer(self, play: Play, value: bool) -> None:
        battle = play.state
        if not value:
            play.say("The Mythenders press on, with their Wounds, Weapons and Blights as they are.")
            return
        play.say("The Mythenders rest. Wounds heal, Weapons clear and fleeting Blights fade.")
        battle.blights = [blight for blight in battle.blights if blight.lasting]
        keeping = []
        for who in battle.living:
            mythender = battle[who]
            mythender.wounds = 0
            for index, weapon in enumerate(mythender.weapons):
                mythender.weapons[index] = weapon.with_mark("free", *weapon.marked("drained"))
                if "intrinsic" not in weapon.types:
                    keeping += [KeepCharge(who, index, box) for box in weapon.marked("charged")]
                elif weapon.marked("charged"):
                    text = f"{mythender.name}'s {weapon.name} is Intrinsic, and keeps its charges."
                    play.say(text, "mythender/aftermath#keeping-charges")
        play.then(*keeping)


class KeepCharge(Decide, id="mythender.keep-charge", rule="mythender/aftermath#keeping-charges"):
    who: int
    weapon: int
    box: int

    def ask(self, state: Battle) -> Prompt:
        owner = state[self.who]
        weapon = owner.weapons[self.weapon]
        label, gives = f"{owner.name} keeps {weapon.boxes[self.box]}", weapon.name
        choice = paid_choice(owner, MIGHT_TO_KEEP_A_CHARGE, "keep", label, True, gives)
        text = f"Does {owner.name} keep the {weapon.boxes[self.box]} charge on {weapon.name}?"
        return self.prompt(owner.seat, text, [choice], decline="Lose the charge")

    def answer(self, play: Play, value: bool | None) -> None:
        owner = play.state[self.who]
        weapon = owner.weapons[self.weapon]
        if value:
            owner.gain(might=-MIGHT_TO_KEEP_A_CHARGE)
            kept = f"the {weapon.boxes[self.box]} charge on {weapon.name}"
            play.say(f"{owner.name} pays {MIGHT_TO_KEEP_A_CHARGE} Might to keep {kept}.")
        else:
            owner.weapons[self.weapon] = weapon.with_mark("free", self.box)
