"""The strong bot's search: race a few answers through the same redeals, and keep the best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import Any, NamedTuple

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.match import Match
from mythcore.kernel.plain import clone
from mythcore.kernel.prompts import CHANCE, Answer, Prompt
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Ask, Position, Throw
from mythcore.kernel.strategy import Sign, Strategy

#: No answer is dropped on fewer deals than this.
_FEWEST_DEALS = 8
#: A chance of winning that is shown to someone rests on so many, if the budget allows.
_DEALS_FOR_AN_ESTIMATE = 100
#: An answer that trails by so many standard errors is dropped.
_HOPELESS = 2.0
#: A smaller share of a win is not worth thinking about.
_TRIFLE = 0.002
#: Some games can go round in circles.
_LONGEST_PLAYOUT = 2_000
_DRAWS_FOR_A_POOL = 10_000


class Advice(NamedTuple):
    answer: Answer
    reason: str
    #: An estimate, which is never quite 0 or 1.
    chance: float


class _Ending(NamedTuple):
    chance: float
    worth: float
    state: Any


@dataclass(eq=False)
class _Line:
    """An answer, and where it led in each deal so far."""

    answer: Answer
    endings: list[_Ending] = field(default_factory=list)

    @property
    def worth(self) -> float:
        return _mean([ending.worth for ending in self.endings])

    def lead_over(self, other: "_Line") -> tuple[float, float]:
        """The average and its standard error, deal by deal, so that shared luck cancels out."""
        gaps = [a.worth - b.worth for a, b in zip(self.endings, other.endings, strict=False)]
        lead = _mean(gaps)
        spread = _mean([(gap - lead) * (gap - lead) for gap in gaps])
        return lead, sqrt(spread / max(len(gaps) - 1, 1))


def strategy_of(rules: Rules[Any]) -> type[Strategy[Any]]:
    if rules.strategy is None:
        raise MythcoreError(
            f"Nobody wins {rules.name}, so it has no strong bot. Choose sensible or random.",
            field="bot",
        )
    return rules.strategy


class Search:
    """Thinks for the seat being asked, a slice at a time. How it is sliced changes nothing.

    With `explains` off it gives the same answer, but stops as soon as that is known.
    """

    def __init__(self, match: Match[Any], seed: int, *, explains: bool = True) -> None:
        prompt = match.prompt
        if prompt is None or prompt.seat == CHANCE:
            raise MythcoreError("There is no decision to think about.")
        self._rules, self._seat = match.rules, prompt.seat
        self._chance = Generator.seeded(seed)
        self._strategy = strategy_of(match.rules)(clone(match.seen(prompt.seat)), prompt.seat)
        self._lines = [_Line(each) for each in self._strategy.candidates(match.step, prompt)]
        self._best, self._spent = self._lines[0], 0
        self._work: Iterator[None] = iter(())
        if explains or len(self._lines) > 1:
            self._root = clone(match.position)
            self._work = self._think(explains)

    def go_on(self, moves: int) -> bool:
        """Play out so many more moves, and say whether the search is finished."""
        return sum(1 for _ in zip(range(moves), self._work, strict=False)) < moves

    @property
    def answer(self) -> Answer:
        """This finishes the search, if need be."""
        for _ in self._work:
            pass
        return self._best.answer

    @property
    def advice(self) -> Advice:
        answer, chances = self.answer, [ending.chance for ending in self._best.endings]
        # Half a win and half a loss keep a few lucky playouts from promising a certainty.
        return Advice(answer, self._reason(), (fsum(chances) + 0.5) / (len(chances) + 1))

    def _think(self, explains: bool) -> Iterator[None]:
        racing, budget = self._lines, self._strategy.budget
        while len(racing) > 1 and self._spent < budget:
            yield from self._deal(racing)
            deals = len(racing[0].endings)
            if deals >= _FEWEST_DEALS and deals % 4 == 0:
                racing = _still_in_the_race(racing)
        self._best = self._verdict(racing)
        while explains and len(self._best.endings) < _DEALS_FOR_AN_ESTIMATE:
            if self._spent >= budget:
                break
            yield from self._deal([self._best])

    def _verdict(self, racing: list[_Line]) -> _Line:
        def advantage(line: _Line) -> float:
            lead, error = line.lead_over(racing[0])
            return lead - self._strategy.doubt * error

        return max(racing, key=advantage) if len(racing) > 1 else racing[0]

    def _deal(self, lines: list[_Line]) -> Iterator[None]:
        """The true secrets and dice go no further than this."""
        dealt = clone(self._root)
        dealt.chance = Generator(self._chance.next_seed())
        self._rules.redeal(dealt.state, self._seat, dealt.chance)
        for line in lines:
            yield from self._play_out(dealt if line is lines[-1] else clone(dealt), line)

    def _play_out(self, position: Position[Any], line: _Line) -> Iterator[None]:
        strategy, state = self._strategy, position.state
        moves, pools, chance = 0, 0, None
        while prompt := position.advance():
            step = position.take()
            if moves and (chance := strategy.judge(state, step)) is not None:
                break
            if isinstance(step, Throw):
                step.rolled(position, _throw(position.chance, prompt, pools))
                pools += len(prompt.pools)
            else:
                assert isinstance(step, Ask)
                answer = strategy.habit(state, step, prompt) if moves else line.answer
                step.answer(position, _value(prompt, answer))
            moves += 1
            self._spent += 1
            yield
            if moves == _LONGEST_PLAYOUT:
                break
        if chance is None:
            chance = float(self._seat in position.winners)
        line.endings.append(_Ending(chance, chance - strategy.cost(state), state))

    def _reason(self) -> str:
        """Name the sign in which the answer most outdoes the next best."""
        best, others = self._best, [line for line in self._lines if line is not self._best]
        signs = self._average_signs(best)
        if others:
            rival = min(others, key=lambda line: (-len(line.endings), best.lead_over(line)))
            pairs = zip(signs, self._average_signs(rival), strict=True)
            ours, theirs = max(pairs, key=lambda p: (p[0].amount - p[1].amount) * p[0].weight)
            if (ours.amount - theirs.amount) * ours.weight > 0 and _figure(ours) != _figure(theirs):
                return f"{_sentence(ours)}, against {_figure(theirs)} for the next best move."
        return f"{_sentence(signs[0])}."

    def _average_signs(self, line: _Line) -> list[Sign]:
        columns = zip(*(self._strategy.signs(end.state) for end in line.endings), strict=True)
        return [signs[0]._replace(amount=_mean([s.amount for s in signs])) for signs in columns]


def _still_in_the_race(racing: list[_Line]) -> list[_Line]:
    """Of two that come to the same thing, the earlier stays."""
    leader = max(racing, key=lambda line: line.worth)

    def could_win(line: _Line) -> bool:
        lead, error = line.lead_over(leader)
        enough = _TRIFLE if racing.index(line) > racing.index(leader) else -_TRIFLE
        return line is leader or lead + _HOPELESS * error > enough

    return list(filter(could_win, racing))


def _throw(chance: Generator, prompt: Prompt, thrown: int) -> list[list[int]]:
    """The nth pool of a deal begins with the same faces, however large those before it were."""
    faces = []
    for number, pool in enumerate(prompt.pools, thrown + 1):
        chance.drawn = number * _DRAWS_FOR_A_POOL
        faces.append(chance.roll(pool.size, pool.sides))
    return faces


def _value(prompt: Prompt, answer: Answer) -> object:
    for choice in prompt.choices:
        if choice.id == answer:
            return (choice.value, "") if choice.writes else choice.value
    return answer


def _mean(values: Sequence[float]) -> float:
    """`sum` rounds differently from Python 3.12 on, and a seed must play alike everywhere."""
    return fsum(values) / len(values)


def _figure(sign: Sign) -> str:
    if sign.is_event:
        return f"{sign.amount:.0%}"
    return f"{round(sign.amount, 1) or 0:.1f}".replace("-", "−")


def _sentence(sign: Sign) -> str:
    return f"In playouts it {sign.text.format(_figure(sign))}"
