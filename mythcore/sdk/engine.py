"""A designer's game as the kernel runs it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from mythcore.dice import limits
from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.inputs import Words, listed, whole_number
from mythcore.kernel.oddsmaker import Figures, Oddsmaker
from mythcore.kernel.prompts import Answer, Choice, Prompt, check_seat_is_free
from mythcore.kernel.rules import Rules
from mythcore.kernel.soundness import require
from mythcore.kernel.steps import Position, Step
from mythcore.sdk import odds, secrets, values
from mythcore.sdk.design import COLOURS, Design
from mythcore.sdk.parameters import label_of
from mythcore.sdk.state import Attempt, State
from mythcore.sdk.steps import Begin, Choose, Roll, steps_of
from mythcore.sdk.strategy import DeepSearch, QuickSearch
from mythcore.words import series

_NAME = Words("A player's name", 30)


class MoveOdds(Oddsmaker[State]):
    def weighs(self, state: State, step: Step[State]) -> bool:
        return True

    def of_choice(self, state: State, step: Step[State], choice: Choice) -> Figures:
        assert isinstance(step, Choose)
        return odds.figures(step.design, state, Attempt(step.seat, step.method, choice.id))

    def of_roll(self, position: Position[State], prompt: Prompt, seat: str | None) -> Figures:
        step = position.pending[-1]
        assert isinstance(step, Roll)
        if step.design.secrets and seat != step.attempt.seat:
            # The odds would show which move another player has chosen.
            return ()
        return odds.figures(step.design, position.state, step.attempt)


class DesignedRules(Rules[State]):
    design: ClassVar[Design]
    paced = True
    oddsmaker = MoveOdds()

    def __init_subclass__(cls) -> None:
        design = cls.design
        cls.id, cls.name, cls.keeps_secrets = design.id, design.name, bool(design.secrets)
        cls.keywords = ("players", *design.options.inputs)
        # A save may be opened before any game has begun, and must find the steps.
        steps_of(design)

    def __init__(self) -> None:
        self.state_type = self.design.state_type
        self.strategy, self.sensible_strategy = DeepSearch, QuickSearch

    def set_up(self, given: Mapping[str, object]) -> tuple[State, Sequence[Step[State]]]:
        design = self.design
        chosen = {**design.options.defaults, **given}
        options = {n: str(kind.read(n, chosen[n])) for n, kind in design.options.inputs.items()}
        players = self._players(given.get("players", design.players[0]))
        return design.state_type(None, players, options), [steps_of(design).begin()]

    def _players(self, given: object) -> tuple[str, ...]:
        """Read a number of players, or their names."""
        number, allowed = whole_number(given), self.design.players
        typed = listed("players", given) if number is None else COLOURS[:number]
        if (len(typed) if number is None else number) not in allowed:
            raise MythcoreError(
                f"{self.name} is for {series(allowed, 'or')} players.", field="players"
            )
        names: list[str] = []
        for colour, each in zip(COLOURS, typed, strict=False):
            name = _NAME.read("players", each) or colour
            check_seat_is_free(name, names, "players")
            names.append(name)
        return tuple(names)

    def seats(self, state: State) -> tuple[str, ...]:
        return state.players

    def describe(self, state: State) -> dict[str, object]:
        shown = {name: values.as_json(value) for name, value in values.shown(state).items()}
        return {"active": state.active, "state": shown}

    def status(self, state: State) -> Iterator[str]:
        for name, value in values.shown(state).items():
            yield f"{label_of(name)}: {values.in_words(value)}"

    def sensible(self, state: State, step: Step[State], prompt: Prompt) -> Answer:
        """The sensible bot uses `sensible_strategy`, since a designer writes no rules of thumb."""
        return prompt.default

    def check(self, position: Position[State]) -> None:
        state, design = position.state, self.design
        require(len(state.players) in design.players, "the game has a number of players that fits")
        require(state.options.keys() == design.options.inputs.keys(), "a game has its options")
        design.options.keywords(state.options)
        seats = [state.active, state.next_up or state.active]
        for step in position.pending:
            require(not isinstance(step, Begin), "a game has been set up")
            asked: Any = step.attempt if isinstance(step, Roll) else step
            if isinstance(step, Choose | Roll):
                seats.append(asked.seat)
                require(asked.method in design.methods, "the game's own methods list its moves")
            if isinstance(step, Roll):
                is_in_range = step.count <= limits.DICE_IN_A_ROLL and step.sides <= limits.SIDES
                require(is_in_range and min(step.count, step.sides) > 0, "dice can be rolled")
        require({*seats} <= {*state.players}, "only players are asked")

    def seen(self, state: State, seat: str | None) -> State:
        if not self.keeps_secrets:
            return state
        return replace(state, own=secrets.face_down(state.own, self.design.secrets, seat))

    def redeal(self, state: State, seat: str, chance: Generator) -> None:
        if self.keeps_secrets:
            secrets.redeal(state.own, self.design.secrets, seat, chance)
