"""The strong bot plays each answer out through the enemy's reply, and weighs what is left."""

from collections.abc import Sequence

from mythcore.games.titan import sensible
from mythcore.games.titan.battlelands import ENEMY, Side
from mythcore.games.titan.state import Battle
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.steps import Step
from mythcore.kernel.strategy import Sign, Strategy, likelihood


class General(Strategy[Battle]):
    budget = 1_500

    def __init__(self, start: Battle, seat: str) -> None:
        super().__init__(start, seat)
        self.side: Side = "attacker" if seat == "Attacker" else "defender"

    def candidates(self, step: Step[Battle], prompt: Prompt) -> Sequence[str]:
        first = sensible.choose(self.start, step, prompt)
        return [first, *(choice.id for choice in prompt.choices if choice.id != first)][:4]

    def habit(self, state: Battle, step: Step[Battle], prompt: Prompt) -> str:
        return sensible.choose(state, step, prompt)

    def judge(self, state: Battle, step: Step[Battle]) -> float | None:
        if _round(state) < _round(self.start) + 2:
            return None
        ours, theirs = (_strength(state, side) for side in (self.side, ENEMY[self.side]))
        return likelihood(3 * (ours - theirs) / (ours + theirs))

    def signs(self, state: Battle) -> Sequence[Sign]:
        dealt, taken = (
            _hits(state, side) - _hits(self.start, side) for side in (ENEMY[self.side], self.side)
        )
        return (
            Sign("deals about {} hits over two rounds", dealt, 1),
            Sign("takes about {} hits over two rounds", taken, -1),
        )


def _round(battle: Battle) -> int:
    return 2 * battle.turn + (battle.active == "attacker")


def _hits(battle: Battle, side: Side) -> int:
    return sum(each.hits for each in battle.fighters if each.side == side)


def _strength(battle: Battle, side: Side) -> int:
    return sum(f.hits_left * f.piece.skill for f in battle.legion(side, "waiting", "fighting"))
