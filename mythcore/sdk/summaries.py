"""What the lab counts in a designer's game, and what its ending shows."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.measures import Figures, Measures, Side
from mythcore.kernel.steps import Position
from mythcore.play.review import Rematch, Review, Verdict
from mythcore.sdk import secrets
from mythcore.sdk.design import Design
from mythcore.sdk.state import State
from mythcore.sdk.steps import steps_of
from mythcore.words import count, how_often, series


class DesignedMeasures(Measures[State]):
    design: ClassVar[Design]
    labels: ClassVar = {"turns": "Turns", "moves": "Moves"}

    def title(self, state: State) -> str:
        options = (f"{name.replace('_', ' ')} {text}" for name, text in state.options.items())
        return ", ".join([f"{self.design.name} for {len(state.players)}", *options])

    def sides(self, state: State) -> list[Side]:
        return [Side(player, (player,)) for player in state.players]

    def take(self, state: State) -> dict[str, int]:
        # Setting up counts as a move in the state.
        return {"turns": state.turns, "moves": state.moves - 1}

    def verdict(self, state: State, figures: Figures) -> str:
        share, player = max(zip(figures.shares, state.players, strict=True), key=lambda s: s[0])
        if not share:
            return "Nobody has won a game."
        if len(set(figures.shares)) == 1:
            return (
                f"{player if len(state.players) == 1 else 'Each player'} wins {how_often(share)}."
            )
        if figures.even:
            return "The seats are as even as these games can tell."
        return f"{player} wins most, {how_often(share)}."

    def forget(self, state: State, chance: Generator) -> None:
        secrets.redeal(state.own, self.design.secrets, None, chance)


class DesignedReview(Review[State]):
    design: ClassVar[Design]

    def __init_subclass__(cls) -> None:
        cls.charted = "The score" if cls.design.keeps_score else ""

    def verdict(self, state: State, winners: Sequence[str]) -> Verdict:
        scores = zip(state.players, self._public_scores(state), strict=False)
        tally = [f"{player} {score:,}" for player, score in scores]
        how = f"After {count(state.turns, 'turn')}" + (f": {series(tally)}." if tally else ".")
        return super().verdict(state, winners)._replace(how=how)

    def scores(self, state: State, before: Sequence[int]) -> Sequence[int]:
        # The chart has no room below zero.
        scores = [max(score, 0) for score in self._public_scores(state)]
        return scores or before or [0] * len(state.players)

    def _public_scores(self, state: State) -> list[int]:
        try:
            return self.design.scores(state) if self.design.keeps_score else []
        except MythcoreError:
            # The score depends on cards that are face down.
            return []

    def moment(self, state: State) -> str:
        return moment(state)

    def is_under_way(self, state: State) -> bool:
        return state.moves > 1

    def rematch(self, start: Position[State], end: State, links: Mapping[str, str]) -> Rematch:
        again = self.design.state_type(None, end.players, end.options)
        return Rematch(again, [steps_of(self.design).begin()])


def moment(state: State) -> str:
    return f"Turn {max(state.turns, 1)}"
