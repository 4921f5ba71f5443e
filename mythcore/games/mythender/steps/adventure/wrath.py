"""Mythic Wrath: Mythenders may take any number of Moments, but a secret total rises with each."""

from dataclasses import replace

from mythcore.dice.generator import Generator
from mythcore.dice.sources import Pool
from mythcore.games.mythender.rules.state import MYTHMASTER, Battle
from mythcore.games.mythender.steps.adventure.base import MomentDecision, adventure, moment
from mythcore.games.mythender.steps.base import Decide, Happen, Play, Roll, amounts
from mythcore.games.mythender.steps.blight_use import create, new_name
from mythcore.kernel.answers import marked
from mythcore.kernel.prompts import Choice, Prompt

#: What is added to the Wrath rolls of the first two Moments. Later Moments add nothing.
EARLY_MODIFIERS = (-3, -2)
FOR_A_LONG_MOMENT = 1
#: Each point of Wrath above this gives the next Myth a Thunder die.
HARMLESS = 5
MIGHT_IF_SIMMERING, MIGHT_IF_BOILING = 1, 2


def limit(mythenders: int) -> int:
    return 10 if mythenders <= 3 else 13


def modifier(earlier_moments: int, *, very_long: bool) -> int:
    early = EARLY_MODIFIERS[earlier_moments] if earlier_moments < len(EARLY_MODIFIERS) else 0
    return early + FOR_A_LONG_MOMENT if very_long else early


def added(face: int, modifier: int) -> int:
    return max(face + modifier, 0)


def boils_over(battle: Battle) -> bool:
    return adventure(battle).wrath >= limit(len(battle.party))


def hidden(battle: Battle) -> Battle:
    """The battle as the Mythenders know it."""
    if not battle.adventure or not battle.adventure.wrath:
        return battle
    return replace(battle, adventure=replace(battle.adventure, wrath=0))


def redraw(battle: Battle, chance: Generator) -> None:
    """Replace the secret Wrath with a random total that fits what the Mythenders have seen."""
    if now := battle.adventure:
        wrath = sum(added(chance.below(6) + 1, each) for each in now.wrath_modifiers)
        now.wrath = min(wrath, limit(len(battle.party)) - 1)


class VeryLong(MomentDecision, id="mythender.very-long", rule="mythender/optional#wrath"):
    def ask(self, state: Battle) -> Prompt | None:
        if "wrath" not in state.options:
            return None
        choice = Choice("yes", "A very long Moment", f"+{FOR_A_LONG_MOMENT} Wrath", True)
        return self.prompt(MYTHMASTER, "Is this a very long Moment?", [choice], decline="No")

    def answer(self, play: Play, value: bool | None) -> None:
        moment(play.state).very_long = bool(value)


class RollWrath(Roll, id="mythender.roll-wrath", rule="mythender/optional#wrath"):
    modifier: int

    def ask(self, state: Battle) -> Prompt | None:
        text = "Roll for Mythic Wrath, where the Mythenders cannot see."
        return self.prompt([MYTHMASTER], text, [Pool("Wrath", 1)], "Roll") if state.living else None

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        now, ((face,),) = adventure(play.state), faces
        now.wrath += added(face, self.modifier)
        now.wrath_modifiers += (self.modifier,)
        play.say("The Mythmaster rolls for Wrath, in secret.")
        text = f"A {face} adds {added(face, self.modifier)} Wrath, making {now.wrath} in all."
        play.say(text, dice=[marked("Wrath", [face])], secret_to=(MYTHMASTER,))


class UnleashWrath(Happen, id="mythender.unleash-wrath", rule="mythender/optional#wrath"):
    """Give the Wrath's gains to the next Myth, which must already be `battle.myth`."""

    def run(self, play: Play) -> None:
        now, myth, boiling = adventure(play.state), play.state.myth, boils_over(play.state)
        wrath, rolled = now.wrath, bool(now.wrath_modifiers)
        now.wrath, now.wrath_modifiers = 0, ()
        if not rolled:
            return
        thunder = max(wrath - HARMLESS, 0)
        might = MIGHT_IF_SIMMERING if wrath >= HARMLESS and not boiling else 0
        myth.gain(thunder=thunder, might=might)
        text = f"Wrath had reached {wrath}: {myth.does('gains')} {amounts(thunder, 0, might)}."
        play.say(text, kind="result", reveals=True)
        if boiling:
            play.then(WrathsBoon())


class WrathsBoon(Decide, id="mythender.wraths-boon", rule="mythender/optional#wrath"):
    def ask(self, state: Battle) -> Prompt:
        choices = [
            Choice("might", amounts(might=MIGHT_IF_BOILING)),
            Choice("blight", "A Blight", "in play from the start", writes="Its name"),
        ]
        return self.prompt(MYTHMASTER, f"What else does Wrath give {state.myth.name}?", choices)

    def answer(self, play: Play, value: tuple[None, str] | None) -> None:
        myth = play.state.myth
        if value:
            create(play, myth, new_name(play.state, "myth", value[1]))
        else:
            myth.gain(might=MIGHT_IF_BOILING)
            play.say(f"{myth.does('gains')} {MIGHT_IF_BOILING} Might from Wrath.")
