"""The strong bot plays each answer out to the end of the game, and minds who Falls on the way."""

from collections.abc import Sequence

from mythcore.games.mythender import sensible
from mythcore.games.mythender.state import MYTHMASTER, Battle
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.steps import Step
from mythcore.kernel.strategy import Sign, Strategy

#: What it would cost, as a share of a win, if the whole party Fell.
_FALLING = 0.3


class Tactician(Strategy[Battle]):
    budget = 4_000

    def candidates(self, step: Step[Battle], prompt: Prompt) -> Sequence[str]:
        first = sensible.choose(self.start, step, prompt)
        return [first, *(choice.id for choice in prompt.choices if choice.id != first)][:3]

    def habit(self, state: Battle, step: Step[Battle], prompt: Prompt) -> str:
        return sensible.choose(state, step, prompt)

    def judge(self, state: Battle, step: Step[Battle]) -> None:
        return None

    def cost(self, state: Battle) -> float:
        return self._side * _FALLING * _count(state, "fallen") / len(state.party)

    def signs(self, state: Battle) -> Sequence[Sign]:
        side, ended = self._side, state.myth.standing == "dead"
        return (
            Sign("sees the Myth Ended {} of the time", ended, side, True),
            Sign("sees about {} Mythenders Fall", _count(state, "fallen"), -0.3 * side),
            Sign("sees about {} Mythenders die", _count(state, "dead"), -0.3 * side),
        )

    @property
    def _side(self) -> int:
        return -1 if self.seat == MYTHMASTER else 1


def _count(battle: Battle, standing: str) -> int:
    return sum(mythender.standing == standing for mythender in battle.party)
