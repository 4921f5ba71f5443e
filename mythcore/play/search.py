"""The strong bot's search: play out a few answers in the same random deals, and keep the best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import Any, NamedTuple

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.match import Match
from mythcore.kernel.prompts import CHANCE, Answer, Prompt, has_one_answer
from mythcore.kernel.rules import Rules
from mythcore.kernel.serialization import clone
from mythcore.kernel.steps import Ask, Position, Throw
from mythcore.kernel.strategy import Sign, Strategy

#: A chance of winning that is shown to a player rests on this many deals, if the budget allows.
_DEALS_FOR_AN_ESTIMATE = 100
#: An answer that trails the leader by this many standard errors is dropped.
_ERRORS_TO_DROP = 2.0
#: A difference is given as the reason for an answer only if it exceeds this many standard errors.
_ERRORS_FOR_A_REASON = 1.5
#: Two answers whose worth differs by less than this share of a win count as equally good.
_NEGLIGIBLE_LEAD = 0.002
#: A playout stops after this many moves, because some games can repeat for ever.
_LONGEST_PLAYOUT = 2_000
_CLOSE_CALL = "It is a close call, and nothing else did clearly better in playouts."


class Advice(NamedTuple):
    answer: Answer
    reason: str
    #: The estimated chance of winning, which is never exactly 0 or 1.
    chance: float


class _Playout(NamedTuple):
    """How a playout ended. `worth` is the chance of winning less the strategy's `cost`."""

    chance: float
    worth: float
    state: Any


@dataclass(eq=False)
class _Candidate:
    """An answer, and its playout in each deal so far."""

    answer: Answer
    playouts: list[_Playout] = field(default_factory=list)

    @property
    def worth(self) -> float:
        return _mean([playout.worth for playout in self.playouts])

    def lead_over(self, other: "_Candidate") -> tuple[float, float]:
        """Give the mean lead and its standard error, paired by deal so that luck cancels out."""
        gaps = [a.worth - b.worth for a, b in zip(self.playouts, other.playouts, strict=False)]
        return _mean_and_error(gaps)


def strategy_of(rules: Rules[Any]) -> type[Strategy[Any]]:
    if rules.strategy is None:
        raise MythcoreError(
            f"{rules.name} has no strong bot. Choose sensible or random.",
            field="bot",
        )
    return rules.strategy


class Search:
    """Finds an answer for the seat being asked.

    `go_on` does the work a little at a time, and the size of those portions never changes the
    answer. With `explains` off, the search gives the same answer, but skips the playouts that only
    `advice` needs.
    """

    def __init__(
        self,
        match: Match[Any],
        seed: int,
        *,
        explains: bool = True,
        strategy: type[Strategy[Any]] | None = None,
    ) -> None:
        prompt = match.prompt
        if prompt is None or prompt.seat == CHANCE:
            raise MythcoreError("There is no decision to think about.")
        self._rules, self._seat = match.rules, prompt.seat
        self._chance = Generator.seeded(seed)
        strategy = strategy or strategy_of(match.rules)
        self._strategy = strategy(clone(match.seen(prompt.seat)), prompt.seat)
        self._candidates = [
            _Candidate(each) for each in self._strategy.candidates(match.step, prompt)
        ]
        self._best, self._moves_played = self._candidates[0], 0
        is_forced = has_one_answer(prompt)
        self._maxim = "There is no other move." if is_forced else self._strategy.maxim(match.step)
        self._searches = len(self._candidates) > 1 and self._strategy.searches(match.step, prompt)
        if not self._searches:
            del self._candidates[2:]
        self._work: Iterator[None] = iter(())
        if explains or self._searches:
            self._root = clone(match.position)
            self._work = self._think(explains)

    def go_on(self, moves: int) -> bool:
        """Play out up to `moves` more moves, and say whether the search is finished."""
        return sum(1 for _ in zip(range(moves), self._work, strict=False)) < moves

    @property
    def answer(self) -> Answer:
        """The best answer. Reading it finishes the search first."""
        for _ in self._work:
            pass
        return self._best.answer

    @property
    def advice(self) -> Advice:
        answer, chances = self.answer, [playout.chance for playout in self._best.playouts]
        # Half a win and half a loss keep a few lucky playouts from promising a certainty.
        return Advice(answer, self._reason(), (fsum(chances) + 0.5) / (len(chances) + 1))

    def _think(self, explains: bool) -> Iterator[None]:
        racing = self._candidates
        budget, fewest = self._strategy.budget, self._strategy.fewest_deals
        while len(racing) > 1 and self._moves_played < budget:
            for _ in range(self._strategy.deals_at_a_time):
                yield from self._deal(racing)
            deals = len(racing[0].playouts)
            if deals >= fewest and deals % (fewest // 2) == 0:
                racing = _still_in_the_race(racing)
        if self._searches:
            self._best = self._choose_best(racing)
        while explains and len(self._best.playouts) < _DEALS_FOR_AN_ESTIMATE:
            if self._moves_played >= budget:
                break
            yield from self._deal([self._best])

    def _choose_best(self, racing: list[_Candidate]) -> _Candidate:
        def advantage(candidate: _Candidate) -> float:
            lead, error = candidate.lead_over(racing[0])
            return lead - self._strategy.doubt * error

        return max(racing, key=advantage) if len(racing) > 1 else racing[0]

    def _deal(self, candidates: list[_Candidate]) -> Iterator[None]:
        """Redeal the secrets and the dice, then play out each candidate in that deal.

        Playouts see only the redealt copy, so the bot cannot use the true cards or dice.
        """
        dealt = clone(self._root)
        dealt.chance = Generator(self._chance.next_seed())
        self._rules.redeal(dealt.state, self._seat, dealt.chance)
        deals = len(candidates[0].playouts)
        try:
            for candidate in candidates:
                position = dealt if candidate is candidates[-1] else clone(dealt)
                yield from self._play_out(position, candidate)
        except self._strategy.forgives:
            for candidate in candidates:
                candidate.playouts[deals:] = [_Playout(0.5, 0.5, dealt.state)]
            self._moves_played += 1
            yield

    def _play_out(self, position: Position[Any], candidate: _Candidate) -> Iterator[None]:
        strategy, state = self._strategy, position.state
        strategy.begin_playout(len(candidate.playouts), position.chance.seed)
        moves, pools, chance = 0, 0, None
        while prompt := position.advance():
            step = position.take()
            if moves and (chance := strategy.judge(state, step)) is not None:
                break
            if isinstance(step, Throw):
                numbered = enumerate(prompt.pools, pools + 1)
                faces = [strategy.throw(state, position.chance, pool, n) for n, pool in numbered]
                step.rolled(position, faces)
                pools += len(prompt.pools)
            else:
                assert isinstance(step, Ask)
                answer = strategy.habit(state, step, prompt) if moves else candidate.answer
                step.answer(position, _value_of_answer(prompt, answer))
            moves += 1
            self._moves_played += 1
            yield
            if moves == _LONGEST_PLAYOUT:
                break
        if chance is None:
            chance = float(self._seat in position.winners)
        candidate.playouts.append(_Playout(chance, chance - strategy.cost(state), state))

    def _reason(self) -> str:
        """Name the sign in which the answer most clearly outdoes the next best."""
        best = self._best
        others = [candidate for candidate in self._candidates if candidate is not best]
        if not others:
            return self._maxim
        rival = min(others, key=lambda other: (-len(other.playouts), best.lead_over(other)))
        deals = min(len(best.playouts), len(rival.playouts))
        pairs = zip(self._signs(best, deals), self._signs(rival, deals), strict=True)
        ours, theirs = max(pairs, key=lambda pair: _clear_gain(*pair))
        our_average, their_average = _average_as_text(ours), _average_as_text(theirs)
        if _clear_gain(ours, theirs) > 0 and our_average != their_average:
            claim = ours[0].text.format(our_average)
            lead_in = "In playouts" if ours[0].is_event else "On average"
            return f"{lead_in} it {claim}, against {their_average} for the next best move."
        return _CLOSE_CALL if self._searches else self._maxim

    def _signs(self, candidate: _Candidate, deals: int) -> Iterator[Sequence[Sign]]:
        """Give, for each of the strategy's signs, its value in each of the first `deals` deals."""
        by_deal = [self._strategy.signs(playout.state) for playout in candidate.playouts[:deals]]
        return zip(*by_deal, strict=True)


def _still_in_the_race(racing: list[_Candidate]) -> list[_Candidate]:
    """Drop the candidates that cannot catch the leader. Of two equal ones, the earlier stays."""
    leader = max(racing, key=lambda candidate: candidate.worth)

    def could_win(candidate: _Candidate) -> bool:
        lead, error = candidate.lead_over(leader)
        is_after_leader = racing.index(candidate) > racing.index(leader)
        enough = _NEGLIGIBLE_LEAD if is_after_leader else -_NEGLIGIBLE_LEAD
        return candidate is leader or lead + _ERRORS_TO_DROP * error > enough

    return list(filter(could_win, racing))


def _value_of_answer(prompt: Prompt, answer: Answer) -> object:
    for choice in prompt.choices:
        if choice.id == answer:
            return (choice.value, "") if choice.writes else choice.value
    return answer


def _mean(values: Sequence[float]) -> float:
    """Average with `fsum`, because `sum` rounds differently from Python 3.12 on.

    A seed must give the same game in every version.
    """
    return fsum(values) / len(values)


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    mean = _mean(values)
    spread = _mean([(value - mean) * (value - mean) for value in values])
    return mean, sqrt(spread / max(len(values) - 1, 1))


def _clear_gain(ours: Sequence[Sign], theirs: Sequence[Sign]) -> float:
    """Give the weighted gain in one sign, less the part that luck could account for."""
    gaps = [(a.amount - b.amount) * a.weight for a, b in zip(ours, theirs, strict=True)]
    gain, error = _mean_and_error(gaps)
    return gain - _ERRORS_FOR_A_REASON * error


def _average_as_text(signs: Sequence[Sign]) -> str:
    amount = _mean([sign.amount for sign in signs])
    if signs[0].is_event:
        return f"{amount:.0%}"
    return f"{round(amount, 1) or 0:.1f}".replace("-", "−")
