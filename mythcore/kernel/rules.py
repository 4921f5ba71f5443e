"""What a game gives the kernel: how it begins, what a seat may know, and how to play it well."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from mythcore.dice.generator import Generator
from mythcore.kernel.oddsmaker import Oddsmaker
from mythcore.kernel.prompts import Answer, Choice, Prompt
from mythcore.kernel.serialization import clone
from mythcore.kernel.steps import Position, Step
from mythcore.kernel.strategy import Strategy

S = TypeVar("S")


class Rules(ABC, Generic[S]):
    id: ClassVar[str]
    name: ClassVar[str]
    #: The set-up keywords that `mythcore.new` takes for this game.
    keywords: ClassVar[tuple[str, ...]] = ()
    #: Whether seats hide things from each other, so that a shared device must be handed over.
    keeps_secrets: ClassVar[bool] = False
    #: Whether a page shows bots' moves one at a time.
    paced: ClassVar[bool] = False
    #: A mutable dataclass, of the types that `kernel.serialization` can copy and save.
    state_type: type[S]
    oddsmaker: Oddsmaker[S] = Oddsmaker()
    #: The strong bot's strategy. It is None in a game that nobody wins.
    strategy: type[Strategy[S]] | None = None
    #: With this, the sensible bot makes a short search, and does not call `sensible`.
    sensible_strategy: type[Strategy[S]] | None = None

    @abstractmethod
    def set_up(self, given: Mapping[str, object]) -> tuple[S, Sequence[Step[S]]]:
        """Read the values of some `keywords`, and give the first state and steps."""

    @abstractmethod
    def seats(self, state: S) -> tuple[str, ...]: ...

    @abstractmethod
    def describe(self, state: S) -> dict[str, object]:
        """Give this game's keys of `Game.view`, from a state that has been through `seen`."""

    @abstractmethod
    def status(self, state: S) -> Iterable[str]:
        """The position in a few lines for a terminal, from a state that has been through `seen`."""

    @abstractmethod
    def sensible(self, state: S, step: Step[S], prompt: Prompt) -> Answer:
        """Give the sensible bot's answer, from a state that has been through `seen`."""

    def seat_name(self, state: S, seat: str) -> str:
        """Name whoever is played from a seat now, since a seat's own name never changes."""
        return seat

    def check(self, position: Position[S]) -> None:
        """Refuse, with `kernel.soundness`, a saved position that these rules cannot reach."""

    def upgrade(self, position: dict[str, Any], version: int) -> None:
        """Rewrite a saved position's JSON, in place, from this version of saves to the next.

        Only add keys. The page relies on that to tell that an old save and its link are one game.
        """

    def seen(self, state: S, seat: str | None) -> S:
        """Give the state with everything hidden from the seat blanked. None is an onlooker."""
        return state

    def redeal(self, state: S, seat: str, chance: Generator) -> None:
        """Draw afresh, in place, all that a seat may not know."""

    def stand_in(self, state: S, seat: str) -> S:
        """Give a playable copy of the state that depends only on what `seen` shows the seat."""
        copy = clone(state)
        self.redeal(copy, seat, Generator(0))
        return copy

    def automatic(
        self, options: Mapping[str, str], state: S, step: Step[S], prompt: Prompt
    ) -> Answer | None:
        """The answer that a person has asked the table to give for them, if there is one.

        Everyone can see that a question was not asked. So unless the person has chosen otherwise,
        go only by what is public in the state.
        """
        return None

    def preselected(self, state: S, step: Step[S], prompt: Prompt) -> Answer:
        """Give the answer that a page's form starts on. The state holds stand-ins for secrets."""
        return prompt.default

    def asides(self, state: S) -> Iterable[Choice]:
        """List the moves allowed at any moment. Each value is a step that is to run next."""
        return ()
