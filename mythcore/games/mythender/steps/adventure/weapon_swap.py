"""Swapping a Weapon in the course of an adventure."""

from dataclasses import replace

from mythcore.games.mythender.rules.state import Battle
from mythcore.games.mythender.rules.weapons import WEAPON_TYPES, WeaponType
from mythcore.games.mythender.steps.adventure.base import can_interrupt
from mythcore.games.mythender.steps.adventure.denouement import read_weapon_name
from mythcore.games.mythender.steps.base import Decide, Play
from mythcore.kernel.prompts import Choice, Prompt, Stage


def may_swap(battle: Battle) -> bool:
    in_hand = battle.action and battle.action.wielded
    return bool(battle.adventure and battle.living and not in_hand and can_interrupt(battle))


class SwapDecision(Decide):
    def stage(self, state: Battle) -> Stage:
        return Stage("Swap a Weapon")


class SwapWeapon(SwapDecision, id="mythender.swap", rule="mythender/characters#swapping"):
    def ask(self, state: Battle) -> Prompt | None:
        choices = [
            Choice(f"weapon:{who}:{i + 1}", f"{state[who].whose} {weapon.name}", "", (who, i))
            for who in state.living
            for i, weapon in enumerate(state[who].weapons)
            if not weapon.is_greater
        ]
        if not choices:
            return None
        seats = state.living_seats
        text = "Which Weapon is given up? The story must give a good reason for the swap."
        return self.prompt(seats[0], text, choices, shared=seats)

    def answer(self, play: Play, value: tuple[int, int]) -> None:
        play.then(NewWeapon(*value))


class NewWeapon(SwapDecision, id="mythender.new-weapon", rule="mythender/characters#swapping"):
    who: int
    weapon: int

    def ask(self, state: Battle) -> Prompt | None:
        owner = state[self.who]
        if not owner.fighting:
            return None
        kept = {kind for i, w in enumerate(owner.weapons) if i != self.weapon for kind in w.types}
        choices = []
        for kind in WEAPON_TYPES:
            barred = "Your Weapons must include at least two types." if kept == {kind} else ""
            choices.append(Choice(kind, kind.capitalize(), "", kind, barred, writes="Its name"))
        default = owner.weapons[self.weapon].types[0]
        return self.prompt(owner.seat, "What type is the new Weapon?", choices, default=default)

    def answer(self, play: Play, value: tuple[WeaponType, str]) -> None:
        owner, (kind, words) = play.state[self.who], value
        old, name = owner.weapons[self.weapon], read_weapon_name(owner.weapons, self.weapon, words)
        new = replace(old, name=name, types=(kind,)).with_mark("free", *old.marked("charged"))
        owner.weapons[self.weapon] = new
        lost = ", and loses its charges" if old.marked("charged") else ""
        play.say(f"{owner.name} swaps {old.name} for {name} ({new.kind}){lost}.", kind="result")
