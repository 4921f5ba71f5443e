"""One action, from its scale to its end."""

from functools import cache
from typing import get_args

from mythcore.games.mythender.rules.action_dice import Scale, Scoring
from mythcore.games.mythender.rules.corruption import corrupt, corruption_number
from mythcore.games.mythender.rules.gifts import GIFTS
from mythcore.games.mythender.rules.state import MYTH, Action, Battle, Mythender
from mythcore.games.mythender.steps.action_roll import Recount, RollAction, Sureness, Surging
from mythcore.games.mythender.steps.base import Decide, Happen, Play
from mythcore.games.mythender.steps.blight_use import UseBlight
from mythcore.games.mythender.steps.corruption_boxes import suffer_corruption
from mythcore.games.mythender.steps.master_tactician import move_thunder_offers
from mythcore.games.mythender.steps.payment import PushForward
from mythcore.games.mythender.steps.slots import FillSlot
from mythcore.games.mythender.steps.weapon_use import (
    ChooseWeapon,
    CollectDrained,
    DualWield,
    Sunder,
)
from mythcore.kernel.prompts import Choice, Prompt


class TakeAction(Happen, id="mythender.action", rule="mythender/rounds#order"):
    who: int
    #: Whether this is an extra action, bought with Swiftness.
    extra: bool = False

    def run(self, play: Play) -> None:
        battle, who = play.state, self.who
        battle.action = Action(who, self.extra)
        battle.turns.append(who)
        battle.myth.actions_seen += (who,)
        if who == MYTH:
            play.say(f"{battle.myth.does('acts')}.", kind="turn")
        play.then(
            Sunder() if who == MYTH else ChooseScale(),
            FillSlot(who),
            ChooseWeapon(),
            DualWield(),
            CollectDrained(),
            UseBlight(),
            *move_thunder_offers(battle),
            Sureness(),
            Surging(),
            RollAction(),
            Recount(),
            *move_thunder_offers(battle),
            PushForward(),
            EndAction(),
        )


class ChooseScale(Decide, id="mythender.scale", rule="mythender/actions#scales"):
    def ask(self, state: Battle) -> Prompt:
        mythender = state.mythender(state.now.actor)
        choices = _scales(corruption_number(corrupt(mythender.corruption)), state.now.extra)
        default = "legendary" if mythender.last_scale == "legendary" else "mythic"
        text = f"At what scale does {mythender.name} act?"
        return self.prompt(mythender.seat, text, choices, default=default)

    def answer(self, play: Play, value: Scale) -> None:
        mythender = play.state.mythender(play.state.now.actor)
        play.state.now.scoring, mythender.last_scale = Scoring(value), value
        play.say(f"{mythender.name} takes a {value.capitalize()} action.", kind="turn")
        if value != "legendary":
            suffer_corruption(play, mythender)


@cache
def _scales(number: int, extra: bool) -> list[Choice]:
    risks = {"legendary": "safe", "mythic": f"Fate on {number}+", "titanic": "risks death"}
    choices = [Choice(s, s.capitalize(), risks[s], s) for s in get_args(Scale)]
    if extra:
        choices[0] = choices[0]._replace(barred="An extra action must be Mythic or Titanic.")
    return choices


class EndAction(Happen, id="mythender.end-action", rule="mythender/corruption#full-track"):
    def run(self, play: Play) -> None:
        actor, play.state.action = play.state.actor, None
        play.state.chain_broken = False
        if isinstance(actor, Mythender) and actor.borrowed_slot:
            actor.borrowed_slot = False
            for gift in actor.gifts[actor.fate :]:
                play.say(f"{actor.does('loses')} the borrowed {GIFTS[gift].name}.")
            actor.gifts = actor.gifts[: actor.fate]
