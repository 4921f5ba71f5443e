"""Guide the bots' search in a game of which nothing is known but its rules and perhaps a score."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum
from typing import ClassVar, NamedTuple

from mythcore.dice.generator import Generator
from mythcore.dice.sources import Pool
from mythcore.kernel.match import Match
from mythcore.kernel.prompts import Answer, Prompt
from mythcore.kernel.steps import Step
from mythcore.kernel.strategy import Sign, Strategy, likelihood
from mythcore.play import registry
from mythcore.sdk.design import Design
from mythcore.sdk.mistakes import MistakeError
from mythcore.sdk.moves import kind_of
from mythcore.sdk.state import State
from mythcore.sdk.steps import Choose, steps_of

_TRIAL_GAMES, _LONGEST_TRIAL = 6, 400
#: A game that takes no more moves than this may be played out to its end.
_SHORT_GAME = 60
#: A playout in a game with no score is called a draw after this many moves.
_FARTHEST = 200
#: A playout that looks only some turns ahead stops after this many moves for each.
_MOVES_IN_A_TURN = 12
#: What the margin of a finished game is worth, as a share of winning it.
_WORTH_OF_A_MARGIN = 0.5
_DRAWS_FOR_A_TURN = 100_000


class Feel(NamedTuple):
    """What a few random games have shown about a set-up."""

    #: Where players only race each other, the score is a better guide than a random ending.
    plays_to_the_end: bool
    #: A typical winning score, by which a lead is measured.
    scale: float
    #: The average points that each kind of move scores at once.
    gains: Mapping[str, float]
    #: Whether anyone's score changes in another player's turn.
    is_interactive: bool


@lru_cache(maxsize=8)
def feel_for(
    design: Design, players: tuple[str, ...], options: tuple[tuple[str, str], ...]
) -> Feel:
    chance, lengths, spreads, is_interactive = Generator(0), [], [1], False
    gains = defaultdict[str, list[int]](list)
    for seed in range(_TRIAL_GAMES):
        state = design.state_type(None, players, dict(options))
        match = Match.begin(registry.find_game(design.id), state, [steps_of(design).begin()], seed)
        scores = design.scores(state)
        while (prompt := match.prompt) and state.moves < _LONGEST_TRIAL:
            move = prompt.choices[chance.below(len(prompt.choices))].id
            match.play(move)
            match.roll_on()
            before, scores = scores, design.scores(state)
            for player, old, new in zip(players, before, scores, strict=True):
                if player == prompt.seat:
                    gains[kind_of(move)].append(new - old)
                else:
                    is_interactive |= new != old
        lengths.append(state.moves)
        spreads.append(max(map(abs, scores)))
    means = {kind: sum(each) / len(each) for kind, each in gains.items()}
    return Feel(is_interactive and max(lengths) <= _SHORT_GAME, max(spreads), means, is_interactive)


class QuickSearch(Strategy[State]):
    """Plays each move out to the end of a short game, or to the score a little way ahead.

    Every move is tried with the same luck in each later turn, so that a few deals tell them apart.
    """

    #: The `budget` for playouts to the end, and for those that are cut short.
    budgets: ClassVar = (400, 20)
    doubt = 0.0
    fewest_deals = deals_at_a_time = 6
    #: How many rounds to look ahead in a long game, after this turn.
    rounds: ClassVar[int] = 0

    def candidates(self, step: Step[State], prompt: Prompt) -> Sequence[Answer]:
        assert isinstance(step, Choose)
        self._design, start = step.design, self.start
        # A guess at a secret may be one that the rules never allow, such as a bid beyond a purse.
        self.forgives = (MistakeError,) if self._design.secrets else ()
        self._feel = Feel(True, 1, {}, True)
        if self._design.keeps_score:
            self._feel = feel_for(self._design, start.players, tuple(start.options.items()))
        self.budget = self.budgets[0] if self._feel.plays_to_the_end else self.budgets[1]
        rounds = max(self.rounds, 1) if self._feel.is_interactive else self.rounds
        self._turns_ahead = max(rounds * len(start.players), 1)
        # A tie goes to the earlier move, and always taking the first could repeat for ever.
        ids = [choice.id for choice in prompt.choices]
        Generator(start.moves).shuffle(ids)
        return ids

    def begin_playout(self, deal: int, seed: int) -> None:
        self._deal, self._luck, self._turn = deal, Generator(seed), -1

    def habit(self, state: State, step: Step[State], prompt: Prompt) -> Answer:
        """Move at random. Where playouts are cut short, prefer the kind of move that scores."""
        ids, gains = [choice.id for choice in prompt.choices], self._feel.gains
        if not self._feel.plays_to_the_end:
            best = max(gains.get(kind_of(id_), 0) for id_ in ids)
            ids = [id_ for id_ in ids if gains.get(kind_of(id_), 0) == best]
        return ids[self._luck_of_turn(state).below(len(ids))]

    def throw(self, state: State, chance: Generator, pool: Pool, number: int) -> list[int]:
        luck = self._luck_of_turn(state)
        faces = luck.roll(pool.size, pool.sides)
        if number == 1 and state.turns == self.start.turns:
            # Over each six deals, the first die falls once in each sixth of its faces.
            sixth = self._deal % self.deals_at_a_time
            faces[0] = (sixth * pool.sides + faces[0] - 1) // self.deals_at_a_time + 1
        return faces

    def _luck_of_turn(self, state: State) -> Generator:
        if state.turns != self._turn:
            self._turn, self._luck.drawn = state.turns, state.turns * _DRAWS_FOR_A_TURN
        return self._luck

    def judge(self, state: State, step: Step[State]) -> float | None:
        turns, moves = state.turns - self.start.turns, state.moves - self.start.moves
        if self._feel.plays_to_the_end:
            is_far_enough = moves >= _FARTHEST
        else:
            is_far_enough = (
                turns >= self._turns_ahead or moves >= self._turns_ahead * _MOVES_IN_A_TURN
            )
        return self._prospects(state) if is_far_enough else None

    def cost(self, state: State) -> float:
        """A draw is better than a loss, and in a short game the margin tells like moves apart."""
        if state.winners is None:
            return 0.0
        worth = 1 / len(state.players) if not state.winners and len(state.players) > 1 else 0.0
        if self._feel.plays_to_the_end:
            worth += _WORTH_OF_A_MARGIN * self._prospects(state)
        return -worth

    def signs(self, state: State) -> Sequence[Sign]:
        return [
            Sign("wins {}", self.seat in (state.winners or ()), 1, is_event=True),
            Sign("leaves you a lead of {}", self._lead(state), 1 / self._feel.scale),
        ]

    def maxim(self, step: Step[State]) -> str:
        return "It did best in playouts."

    def _prospects(self, state: State) -> float:
        return likelihood(self._lead(state) / self._feel.scale)

    def _lead(self, state: State) -> float:
        """Compare the seat's score with the average of the others'."""
        if not self._design.keeps_score:
            return 0.0
        scores = self._design.scores(state)
        own = scores.pop(state.players.index(self.seat))
        return own - fsum(scores) / max(len(scores), 1)


class DeepSearch(QuickSearch):
    budgets: ClassVar = (6_000, 3_000)
    fewest_deals = 36
    rounds = 2
