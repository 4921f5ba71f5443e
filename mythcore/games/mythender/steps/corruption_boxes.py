"""Checking Corruption and Fate boxes."""

from mythcore.games.mythender.rules.action_dice import MYTHIC
from mythcore.games.mythender.rules.corruption import (
    FATE_BOXES,
    apotheosis_number,
    corrupt,
    corruption_number,
    forces_fate,
    form,
)
from mythcore.games.mythender.rules.state import MYTH, Battle, Mythender
from mythcore.games.mythender.steps.base import Decide, Play
from mythcore.kernel.prompts import Choice, Prompt


def suffer_corruption(play: Play, mythender: Mythender) -> None:
    before, mythender.corruption = mythender.corruption, corrupt(mythender.corruption)
    name, number = mythender.name, corruption_number(mythender.corruption)
    if before == mythender.corruption:
        text = f"{name}'s Corruption track is full, so the Corruption number stays {number}."
    else:
        box = mythender.corruption
        text = f"{name} checks Corruption box {box}, and has Corruption number {number}."
    play.say(text, "mythender/corruption#corruption")
    if form(before) != (now := form(mythender.corruption)):
        play.say(f"{name} takes {now.name} Form.", "mythender/corruption#forms")


def advance_fate(play: Play, mythender: Mythender, *, by_action: bool) -> None:
    name = mythender.name
    if mythender.fate < FATE_BOXES:
        mythender.fate += 1
        text = f"{name} checks Fate box {mythender.fate}, and opens a Gift slot."
        if number := apotheosis_number(mythender.fate):
            text += f" The Apotheosis number is now {number}."
        play.say(text, "mythender/corruption#fate")
    elif by_action:
        mythender.borrowed_slot = True
        text = f"{name}'s Fate track is full, so {name} may borrow a Gift for this action."
        play.say(text, "mythender/corruption#full-track")
    else:
        play.say(f"{name}'s Fate track is already full.", "mythender/corruption#full-track")


def say_permanent_boxes(play: Play, mythender: Mythender) -> None:
    corruption, fate = mythender.permanent_corruption, mythender.permanent_fate
    text = f"{mythender.name} now has {corruption} permanent Corruption and {fate} permanent Fate."
    play.say(text, "mythender/corruption#permanent-boxes")


def actors_corruption(battle: Battle) -> int:
    """Find the Corruption box that the action's Mythic die, if it has one, is compared with."""
    if battle.now.actor == MYTH:
        return 1
    # An override may have emptied the track since the action checked its box.
    return max(battle.mythender(battle.now.actor).corruption, 1)


def check_fate(play: Play) -> None:
    """Compare the Mythic die just rolled with the actor's Corruption number."""
    action = play.state.now
    mythender, mythic = play.state.mythender(action.actor), sum(action.faces[MYTHIC])
    corruption = actors_corruption(play.state)
    die, number = f"The Mythic die's {mythic}", f"Corruption number {corruption_number(corruption)}"
    rule = "mythender/corruption#fate"
    if forces_fate(mythic, corruption):
        play.say(f"{die} reaches {number}, so Fate must advance.", rule)
        advance_fate(play, mythender, by_action=True)
    else:
        play.say(f"{die} is under {number}, so Fate need not advance.", rule)
        play.then(EmbraceFate())


class EmbraceFate(Decide, id="mythender.embrace-fate", rule="mythender/corruption#fate"):
    def ask(self, state: Battle) -> Prompt:
        mythender = state.mythender(state.now.actor)
        gives = "lends a Gift for this action"
        if mythender.fate < FATE_BOXES:
            number = apotheosis_number(mythender.fate + 1)
            gives = "+1 Fate, opens a Gift slot" + (f" · Falls on {number}+" if number else "")
        text = f"Does {mythender.name} check a Fate box anyway?"
        embrace = Choice("embrace", "Embrace Fate", gives, True)
        return self.prompt(mythender.seat, text, [embrace], decline="No")

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            advance_fate(play, play.state.mythender(play.state.now.actor), by_action=True)
