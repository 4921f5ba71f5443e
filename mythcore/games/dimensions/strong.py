"""The strong bot plays each answer out to the end of the turn, and weighs what each player has."""

from collections.abc import Sequence

from mythcore.games.dimensions import sensible
from mythcore.games.dimensions.state import Player, World
from mythcore.games.dimensions.weighing import CARD, belongings
from mythcore.kernel.prompts import Answer, Prompt
from mythcore.kernel.steps import Step
from mythcore.kernel.strategy import Sign, Strategy, likelihood


class Schemer(Strategy[World]):
    budget = 600

    def __init__(self, start: World, seat: str) -> None:
        super().__init__(start, seat)
        self.who = [player.name for player in start.players].index(seat)

    def candidates(self, step: Step[World], prompt: Prompt) -> Sequence[Answer]:
        first = sensible.choose(self.start, step, prompt)
        return [first, *(choice.id for choice in prompt.choices if choice.id != first)][:3]

    def habit(self, state: World, step: Step[World], prompt: Prompt) -> Answer:
        return sensible.choose(state, step, prompt)

    def judge(self, state: World, step: Step[World]) -> float | None:
        if (state.round, state.turn.who) == (self.start.round, self.start.turn.who):
            return None
        best = max(_standing(state[other]) for other in state.after(self.who))
        return likelihood((_standing(state[self.who]) - best) / 12)

    def signs(self, state: World) -> Sequence[Sign]:
        now, before = state[self.who], self.start[self.who]
        return (
            Sign("gains about {} Reputation this turn", now.reputation - before.reputation, 1),
            Sign("ends the turn with about {} cards in hand", len(now.hand), CARD),
        )


def _standing(player: Player) -> float:
    return player.reputation + belongings(player) + CARD * len(player.hand + player.spells)
