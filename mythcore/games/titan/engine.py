"""Mytho TITAN's implementation of the kernel's `Rules`. A battle has no hidden information."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mythcore.games.titan.bots import sensible
from mythcore.games.titan.bots.odds import StrikeOdds
from mythcore.games.titan.bots.strong import BattleStrategy
from mythcore.games.titan.rules.battlelands import SIDES
from mythcore.games.titan.rules.setup import KEYWORDS, new_battle, new_puzzle, wants_tutorial
from mythcore.games.titan.rules.state import Battle, Fighter
from mythcore.games.titan.steps import checks, tutorial
from mythcore.games.titan.steps.base import placed
from mythcore.games.titan.steps.rounds import BeginBattle, BeginRound, Concede, EndBattle
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Position, Step
from mythcore.play.lessons import is_guided
from mythcore.words import count


class BattleRules(Rules[Battle]):
    id = "titan"
    name = "Mytho TITAN"
    keywords = KEYWORDS
    paced = True
    state_type = Battle
    oddsmaker = StrikeOdds()
    strategy = BattleStrategy

    def set_up(self, given: Mapping[str, object]) -> tuple[Battle, Sequence[Step[Battle]]]:
        if wants_tutorial(given):
            return tutorial.lay_out()
        if given.get("puzzle") is not None:
            return new_puzzle(given), [BeginRound(), EndBattle()]
        return new_battle(given), [BeginBattle(), EndBattle()]

    def seats(self, state: Battle) -> tuple[str, ...]:
        return tuple(side.capitalize() for side in SIDES)

    def check(self, position: Position[Battle]) -> None:
        checks.check(position)

    def upgrade(self, position: dict[str, Any], version: int) -> None:
        if version == 2:
            position["state"]["taught"] = None

    def sensible(self, state: Battle, step: Step[Battle], prompt: Prompt) -> str:
        return sensible.choose(state, step, prompt)

    def preselected(self, state: Battle, step: Step[Battle], prompt: Prompt) -> str:
        """A learner who only presses the main button makes the sensible bot's moves."""
        return self.sensible(state, step, prompt) if is_guided(state) else prompt.default

    def asides(self, state: Battle) -> Iterator[Choice]:
        # The defender's chance to flee comes before any concession.
        for side in SIDES if state.turn and not is_guided(state) else ():
            seat = side.capitalize()
            yield Choice(f"concede:{side}", f"{seat} concedes", value=Concede(side), seat=seat)

    def status(self, state: Battle) -> Iterator[str]:
        yield f"{state.battleland}, turn {state.turn}"
        for each in state.fighters:
            condition = count(each.hits, "hit") if each.hex else each.standing
            yield f"{each.seat}'s {placed(each)}, {each.piece.factors}: {condition}"

    def describe(self, state: Battle) -> dict[str, object]:
        keys = ("battleland", "entry", "mytho", "ones_miss", "turn", "active", "phase")
        return {
            **{key: getattr(state, key) for key in keys},
            "pieces": [_describe(each) for each in state.fighters],
            "points": {side.capitalize(): points for side, points in state.points.items()},
            "eliminated": [side.capitalize() for side in state.eliminated],
        }


def _describe(fighter: Fighter) -> dict[str, object]:
    keys = ("name", "side", "standing", "hits", "cancelled", "paralysis")
    piece = fighter.piece
    return {
        **{key: getattr(fighter, key) for key in keys},
        "hex": fighter.hex or None,
        "power": piece.power,
        "skill": piece.skill,
        "abilities": list(piece.abilities),
    }
