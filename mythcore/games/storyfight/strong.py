"""The strong bot plays each answer out to the end of the contest, and judges the story there."""

from collections.abc import Sequence

from mythcore.games.storyfight import sensible
from mythcore.games.storyfight.myths import Seat, rival
from mythcore.games.storyfight.state import Story
from mythcore.games.storyfight.steps.rounds import PlayCard
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.steps import Step
from mythcore.kernel.strategy import Sign, Strategy, likelihood


class Storyteller(Strategy[Story]):
    budget = 1_500

    def __init__(self, start: Story, seat: str) -> None:
        super().__init__(start, seat)
        self.side: Seat = "Eros" if seat == "Eros" else "Thanatos"

    def candidates(self, step: Step[Story], prompt: Prompt) -> Sequence[str]:
        first = sensible.choose(self.start, step, prompt)
        return [first, *(choice.id for choice in prompt.choices if choice.id != first)]

    def habit(self, state: Story, step: Step[Story], prompt: Prompt) -> str:
        return sensible.choose(state, step, prompt)

    def judge(self, state: Story, step: Step[Story]) -> float | None:
        if not isinstance(step, PlayCard) or len(state.chain) == len(self.start.chain):
            return None
        held = len(state[self.side].hand) - len(state[rival(self.side)].hand)
        return likelihood(0.08 * self._lead(state) + 0.08 * held)

    def signs(self, state: Story) -> Sequence[Sign]:
        fought, own, other = state.chain[len(self.start.chain)], self.side, rival(self.side)
        return (
            Sign("wins the next story card {} of the time", fought.winner == own, 6, True),
            Sign("leads on influence by about {} after that card", self._lead(state), 0.9),
            Sign("keeps about {} fate cards in hand", len(state[own].hand), 1),
            Sign(f"leaves {other} about {{}} fate cards", len(state[other].hand), -1),
            Sign("still has its aspect {} of the time", not state[own].aspect_used, 2, True),
        )

    def _lead(self, story: Story) -> int:
        return story.influence(self.side) - story.influence(rival(self.side))
