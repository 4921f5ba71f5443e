"""The guide's lines in the log, which explain each roll pool by pool."""

from dataclasses import replace

from mythcore.games.mythender.rules.action_dice import KINDS, MYTHIC
from mythcore.games.mythender.rules.state import Battle, PendingWound
from mythcore.games.mythender.rules.wounds import face_to_keep
from mythcore.games.mythender.steps.action_roll import RollAction, RollAgain
from mythcore.games.mythender.steps.base import Play
from mythcore.games.mythender.steps.wound_roll import RollWounds
from mythcore.kernel.steps import Step
from mythcore.words import count, dice_count


def add(play: Play, throw: Step[Battle]) -> None:
    if isinstance(throw, RollWounds):
        play.say(_on_a_wound(play.state.wounds[0]), kind="story")
    elif isinstance(throw, RollAction | RollAgain):
        # The commentary replaces the log's line of totals, which would only repeat it.
        total = next(n for n, entry in enumerate(play.said) if entry.kind == "result")
        entry = replace(play.said[total], kind="story")
        play.said[total : total + 1] = (replace(entry, text=t) for t in _on_an_action(play.state))


def _on_an_action(battle: Battle) -> list[str]:
    faces, scoring, gains = battle.now.faces, battle.now.scoring, battle.now.collected
    storm, thunder = (
        scoring.successes(*(faces[pool] for pool in KINDS[kind])) for kind in ("storm", "thunder")
    )
    mythic = sum(faces[MYTHIC])
    parts = [] if scoring.titanic else [_wins(storm, "Storm", dice_count(storm, "Thunder"))]
    parts.append(_wins(thunder, "Thunder", f"{gains.lightning} Lightning"))
    if scoring.titanic:
        if gains.thunder:
            parts.append(f"The failures lose {dice_count(-gains.thunder, 'Thunder')}.")
        parts.append(f"The Mythic die wins {mythic} Might.")
    elif mythic:
        parts.append(f"The Mythic die wins {dice_count(mythic, 'Thunder')}.")
    return parts


def _wins(successes: int, pool: str, prize: str) -> str:
    if not successes:
        return f"No {pool} die reached 4."
    return f"{count(successes, f'{pool} success wins', f'{pool} successes win')} {prize}."


def _on_a_wound(wound: PendingWound) -> str:
    keep = face_to_keep(wound.number)
    if wound.number > keep:
        return "Above 6, only 6s stay, and each extra point takes one of those too."
    return f"Dice under {keep} are gone. The rest stay."
