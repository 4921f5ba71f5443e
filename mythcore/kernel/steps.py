"""A game in progress is plain data and a stack of pending steps.

A step runs (`Do`), asks a seat one question (`Ask`), or asks chance for dice (`Throw`). Its id and
fields go into saves, so they must keep their meaning, and hold nothing that a seat may not know.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, dataclass_transform

from mythcore.dice.generator import Generator
from mythcore.dice.sources import Pool
from mythcore.kernel.answers import Event, Odds, Thrown
from mythcore.kernel.prompts import CHANCE, ROLL, Choice, Prompt, Stage

S = TypeVar("S")

Kind = Literal["line", "heading", "turn", "result", "story", "mark"]

#: Every step of the games imported so far, by id.
STEPS: dict[str, type["Step[Any]"]] = {}


@dataclass(frozen=True, init=False)
class Entry(Event):
    """A line of a game's log."""

    kind: Kind = field(default="line", repr=False)
    dice: tuple[Thrown, ...] = field(default=(), repr=False)
    #: The seats that may read it, or none for everyone.
    secret_to: tuple[str, ...] = field(default=(), repr=False)
    #: Whether someone learnt from it what taking the move back cannot make them forget.
    reveals: bool = field(default=False, repr=False)

    def __init__(
        self,
        text: str,
        rule: str,
        kind: Kind = "line",
        dice: tuple[Thrown, ...] = (),
        secret_to: tuple[str, ...] = (),
        reveals: bool = False,
    ) -> None:
        # A frozen dataclass's own takes twice as long, and a game makes more of these than moves.
        own = self.__dict__
        own["text"], own["rule"], own["kind"] = text, rule, kind
        own["dice"], own["secret_to"], own["reveals"] = dice, secret_to, reveals

    def is_seen_by(self, seat: str | None) -> bool:
        return not self.secret_to or seat in self.secret_to


class OutOfReach(NamedTuple):
    """A barred choice of a prompt that was passed over, for having no other answer."""

    stage: str
    seat: str
    label: str
    why: str


@dataclass_transform(frozen_default=True)
class Step(Generic[S]):
    """Each subclass is a frozen dataclass. Those with an id can be saved."""

    id: ClassVar[str]
    rule: ClassVar[str]

    def __init_subclass__(cls, id: str = "", rule: str = "") -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
        if id:
            cls.id, cls.rule = id, rule
            STEPS[id] = cls

    def stage(self, state: S) -> Stage:
        return Stage("")


@dataclass
class Position(Generic[S]):
    """All that decides how a game goes on, and the few things that a step can do to it."""

    state: S
    #: The last is next.
    pending: list[Step[S]]
    chance: Generator
    winners: tuple[str, ...] = ()
    out_of_reach: list[OutOfReach] = field(default_factory=list)

    def __post_init__(self) -> None:
        # These last only for one move, so they are no fields.
        self.said: list[Entry] = []
        self._rule = ""

    def then(self, *steps: Step[S]) -> None:
        """Take these steps next, in order, ahead of all that was pending."""
        self.pending += steps[::-1]

    def skip_to(self, kind: type[Step[S]]) -> None:
        """Drop whatever is pending ahead of the next step of this kind, if there is one."""
        while any(isinstance(step, kind) for step in self.pending):
            if isinstance(self.pending[-1], kind):
                return
            self.pending.pop()

    def say(
        self,
        text: str,
        rule: str = "",
        *,
        kind: Kind = "line",
        dice: Iterable[Thrown] = (),
        secret_to: tuple[str, ...] = (),
        reveals: bool = False,
    ) -> None:
        """Add a line to the log. It cites the present step's rule unless given another."""
        pools = tuple([pool for pool in dice if pool.dice]) if dice else ()
        entry = Entry(text, rule or self._rule, kind, pools, secret_to, reveals or bool(pools))
        self.said.append(entry)

    def take(self) -> Step[S]:
        step = self.pending.pop()
        self._rule = step.rule
        return step

    def advance(self) -> Prompt | None:
        """Run steps until one needs an answer, or the game is over."""
        pending = self.pending
        while pending:
            step = pending.pop()
            self._rule = step.rule
            if isinstance(step, Do):
                step.run(self)
                continue
            assert isinstance(step, (Ask, Throw))
            prompt = step.ask(self.state)
            if prompt is None:
                continue
            if isinstance(step, Throw) or step.needs_answer(prompt):
                pending.append(step)
                return prompt
            for choice in prompt.barred:
                stage = step.stage(self.state).title
                self.out_of_reach.append(
                    OutOfReach(stage, prompt.seat, choice.label, choice.barred)
                )
            step.answer(self, prompt.choices[0].value)
        return None


class Do(Step[S]):
    def run(self, play: Position[S]) -> None:
        raise NotImplementedError


class Ask(Step[S]):
    #: Set where passing over the prompt would show that a hidden hand holds no answer.
    always_asks: ClassVar[bool] = False

    def ask(self, state: S) -> Prompt | None:
        """The question, or None where it does not arise. It alone defines what is legal."""
        raise NotImplementedError

    def answer(self, play: Position[S], value: Any) -> None:
        """Apply a choice's value, or a number. A choice that `writes` gives (value, words).

        It may refuse the words, but only before it changes anything.
        """
        raise NotImplementedError

    def needs_answer(self, prompt: Prompt) -> bool:
        only = prompt.choices[0]
        if len(prompt.choices) > 1 or only.writes or self.always_asks:
            return True
        numbers = prompt.numbers
        return numbers is not None and any(str(number) != only.id for number in numbers)

    def prompt(
        self,
        seat: str,
        text: str,
        options: Iterable[Choice],
        *,
        decline: str = "",
        default: str = "",
        numbers: range | None = None,
        shared: tuple[str, ...] = (),
    ) -> Prompt:
        """Offer the options that are not barred. To `decline` is a first choice, of value None."""
        choices, barred = [_declining(decline)] if decline else [], []
        for option in options:
            if option.barred:
                barred.append(option)
            else:
                choices.append(option)
        if not default or default not in [choice.id for choice in choices]:
            default = choices[0].id
        offered, withheld, optional = tuple(choices), tuple(barred), bool(decline)
        return Prompt(
            seat, text, self.rule, offered, withheld, default, numbers, (), optional, shared
        )


@lru_cache(maxsize=256)
def _declining(label: str) -> Choice:
    return Choice("no", label)


class Throw(Step[S]):
    def ask(self, state: S) -> Prompt | None:
        raise NotImplementedError

    def rolled(self, play: Position[S], faces: list[list[int]]) -> None:
        """Apply the faces of each pool, and put them in the log."""
        raise NotImplementedError

    def odds(self, state: S) -> Odds | None:
        """What a page can show before the throw. Each outcome's name is the title of a chart."""
        return None

    def comes_unasked(self, state: S) -> bool:
        """Whether no question led here, so that a table should let its roller see it coming."""
        return False

    def prompt(self, rollers: Iterable[str], text: str, pools: Sequence[Pool], verb: str) -> Prompt:
        choices, shared = _only_to_roll(verb), tuple(rollers)
        return Prompt(CHANCE, text, self.rule, choices, (), ROLL, None, tuple(pools), False, shared)


@lru_cache(maxsize=256)
def _only_to_roll(verb: str) -> tuple[Choice]:
    return (Choice(ROLL, verb),)


class Rethrow(Throw[S]):
    """More of the throw before it, so that whoever threw real dice there throws these too."""
