"""Bonds in play: which of them count in a Murder, and writing one that was left blank."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import permutations

from mythcore.games.mythender.rules.creation import quick
from mythcore.games.mythender.rules.party import LONGEST_NOTE, MOST_REMEMBERED
from mythcore.games.mythender.rules.persona import Bond
from mythcore.games.mythender.rules.state import Battle, Mythender
from mythcore.games.mythender.steps.adventure.base import can_interrupt
from mythcore.games.mythender.steps.base import Decide, Play
from mythcore.kernel.inputs import Words
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.text import normalized, same_name


def are_on_paper(battle: Battle) -> bool:
    """If those who set out have no Bond written here, trust them to keep their Bonds elsewhere."""
    first_party = (each for each in battle.everyone if not each.inherited_seat)
    return not any(bond.text for each in first_party for bond in each.persona.bonds)


def _idea(mythender: Mythender) -> str:
    """The Bond that is written if the player types none."""
    persona = mythender.persona
    return quick.suggest_bond(persona.past, [bond.text for bond in persona.bonds])


def may_break(battle: Battle, who: int, other: int) -> bool:
    mythender, name = battle.mythender(who), battle[other].name
    is_written = bool(mythender.persona.bond_with(name)) or are_on_paper(battle)
    return is_written and mythender.persona.is_bonded_to(name)


def blanks(battle: Battle, pairs: Iterable[tuple[int, int]]) -> Iterator[Choice]:
    """Offer to write each of these Bonds, unless it has been written or broken already."""
    for who, other in pairs:
        mythender, name = battle.mythender(who), battle[other].name
        if mythender.persona.is_bonded_to(name) and not mythender.persona.bond_with(name):
            label = f"{mythender.whose} Bond with {name}"
            writes = f"I hesitate to murder {name} because… (blank means “{_idea(mythender)}”)"
            yield Choice(f"bond:{who}:{other}", label, "", (who, other), writes=writes)


def may_write(battle: Battle) -> bool:
    if "murder" not in battle.options or not can_interrupt(battle):
        return False
    return any(blanks(battle, permutations(battle.living, 2)))


class WriteBond(Decide, id="mythender.write-bond", rule="mythender/murder#bonds"):
    def stage(self, state: Battle) -> Stage:
        return Stage("Write a Bond")

    def ask(self, state: Battle) -> Prompt | None:
        choices, seats = list(blanks(state, permutations(state.living, 2))), state.living_seats
        text = "Which Bond do you write? It must be warm and personal, and both players must agree."
        return self.prompt(seats[0], text, choices, shared=seats) if choices else None

    def answer(self, play: Play, value: tuple[tuple[int, int], str] | None) -> None:
        if not value:
            return
        (who, other), words = value
        mythender, name = play.state.mythender(who), play.state[other].name
        reason = normalized(Words("A Bond", LONGEST_NOTE).read("text", words)) or _idea(mythender)
        bond = Bond(name, reason)
        others = (each for each in mythender.persona.bonds if not same_name(each.towards, name))
        mythender.persona = replace(mythender.persona, bonds=(*others, bond)[-MOST_REMEMBERED:])
        text = f"{mythender.name} writes a Bond: “I hesitate to murder {name} because {reason}”."
        play.say(text, "mythender/murder#bonds")
