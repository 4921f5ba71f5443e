"""The four kernel steps by which any designer's game is played.

A move rolls its dice in the middle of its method, but real dice must be waited for. So a move that
meets a roll is taken back, and is made again from its start once the faces are known.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from types import new_class
from typing import Any, ClassVar, NamedTuple

from mythcore.dice.generator import Generator
from mythcore.dice.sources import Pool
from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Odds
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.serialization import clone
from mythcore.kernel.steps import Ask, Do, Entry, Position, Rethrow
from mythcore.kernel.text import one_line
from mythcore.sdk import moves, odds
from mythcore.sdk.design import Design
from mythcore.sdk.dice import name_of
from mythcore.sdk.parameters import paragraphs_of
from mythcore.sdk.proceedings import Proceedings
from mythcore.sdk.state import Attempt, Rolled, State

#: Each move shuffles with a stretch of numbers of its own, far beyond those that dice use.
_DRAWS_FOR_A_MOVE = 2**32


class Begin(Do[State]):
    design: ClassVar[Design]

    def run(self, play: Position[State]) -> None:
        state = play.state
        state.active = state.next_up = state.players[0]
        proceedings = Proceedings(state.active, play.chance.roll, lambda: _unseen_chance(play))
        moves.set_up(self.design, state, proceedings)
        if proceedings.next_up:
            state.active = proceedings.next_up
        play.then(steps_of(self.design).go_on())
        play.said += proceedings.entries
        _conclude(self.design, play, proceedings)


class GoOn(Do[State]):
    """Lies under every other step. It asks whoever's turn it is for a move."""

    design: ClassVar[Design]

    def run(self, play: Position[State]) -> None:
        state = play.state
        if state.next_up:
            state.active, state.next_up = state.next_up, None
            state.turns += 1
            play.say(f"{state.active}’s turn.", kind="turn")
        play.then(steps_of(self.design).choose(state.active, "moves"), self)


class Choose(Ask[State]):
    design: ClassVar[Design]
    # A lone move is still the player's to make, and skipping it could show what a hand lacks.
    always_asks = True

    seat: str
    #: The designer's method that lists the moves.
    method: str

    def stage(self, state: State) -> Stage:
        return Stage(f"{self.seat} to play", serial=state.moves)

    def ask(self, state: State) -> Prompt:
        offered = moves.listed(self.design, state, self.seat, self.method)
        choices = [Choice(id_, moves.label_of(move), value=id_) for id_, move in offered.items()]
        return self.prompt(self.seat, _question(self.design.methods[self.method]), choices)

    def answer(self, play: Position[State], value: str) -> None:
        _make_move(self.design, play, Attempt(self.seat, self.method, value))


class Roll(Rethrow[State]):
    design: ClassVar[Design]

    attempt: Attempt
    count: int
    sides: int

    def stage(self, state: State) -> Stage:
        return Stage(f"{self.attempt.seat} to play", serial=state.moves)

    def ask(self, state: State) -> Prompt:
        seat, pool = self.attempt.seat, Pool(name_of(self.sides), self.count, self.sides)
        return self.prompt([seat], f"{seat} rolls {pool.size}{pool.name}.", [pool], "Roll")

    def rolled(self, play: Position[State], faces: list[list[int]]) -> None:
        rolled = (*self.attempt.rolled, Rolled(self.sides, tuple(faces[0])))
        _make_move(self.design, play, self.attempt._replace(rolled=rolled))

    def odds(self, state: State) -> Odds | None:
        # These odds are the same for every seat, and could show which secret move was chosen.
        return None if self.design.secrets else odds.charted(self.design, state, self.attempt)


class Steps(NamedTuple):
    begin: type[Begin]
    go_on: type[GoOn]
    choose: type[Choose]
    roll: type[Roll]


@cache
def steps_of(design: Design) -> Steps:
    """Give a game steps of its own, since a save takes only steps whose ids begin with its game."""

    def own(name: str, base: type) -> Any:
        attributes = {"design": design, "__module__": __name__}
        id_ = f"{design.id}.{name}"
        return new_class(base.__name__, (base,), {"id": id_}, lambda body: body.update(attributes))

    return Steps(*map(own, Steps._fields, (Begin, GoOn, Choose, Roll)))


@cache
def _question(method: object) -> str:
    return next(iter(paragraphs_of(method)), "Your move")


class _NeedsDice(BaseException):
    """Leaves the designer's method. It is not an `Exception`, which the method might catch."""


def _make_move(design: Design, play: Position[State], attempt: Attempt) -> None:
    state, seat = play.state, attempt.seat
    move = moves.listed(design, state, seat, attempt.method).get(attempt.move)
    if move is None:
        # The cards have been dealt again since the move was chosen, as a simulation does.
        play.then(steps_of(design).choose(seat, attempt.method))
        return
    used: list[Rolled] = []

    def throw(count: int, sides: int) -> list[int]:
        for known in attempt.rolled[len(used) : len(used) + 1]:
            if (len(known.faces), known.sides) == (count, sides):
                used.append(known)
                return list(known.faces)
        raise _NeedsDice(count, sides)

    before, proceedings = clone(state.own), Proceedings(seat, throw, lambda: _unseen_chance(play))
    try:
        moves.make(design, state, seat, move, proceedings)
    except _NeedsDice as pool:
        state.own = before
        play.said += proceedings.entries[attempt.told :]
        so_far = Attempt(seat, attempt.method, attempt.move, tuple(used), len(proceedings.entries))
        play.then(steps_of(design).roll(so_far, *pool.args))
        return
    except MythcoreError:
        state.own = before
        raise

    entries = proceedings.entries[attempt.told :]
    if all(entry.secret_to or entry.dice for entry in proceedings.entries):
        # In a game with secrets, a move's label may name a card.
        words = f"{seat} moves." if design.secrets else f"{seat}: {moves.label_of(move)}."
        entries.append(Entry(one_line(words), "", "result"))
    if proceedings.chance or _has_changed(before, state.own, design.secrets):
        entries[-1] = replace(entries[-1], reveals=True)
    play.said += entries
    _conclude(design, play, proceedings)


def _has_changed(before: object, after: object, fields: Iterable[str]) -> bool:
    return any(getattr(before, name) != getattr(after, name) for name in fields)


def _conclude(design: Design, play: Position[State], proceedings: Proceedings) -> None:
    state = play.state
    state.moves += 1
    state.next_up = proceedings.next_up or state.next_up
    if proceedings.winners is None:
        play.then(*[steps_of(design).choose(*each) for each in proceedings.asks])
    else:
        state.winners = play.winners = proceedings.winners
        play.pending.clear()


def _unseen_chance(play: Position[State]) -> Generator:
    """Give a move the same shuffles each time that it is made again, whatever dice come between."""
    return Generator(play.chance.seed, (play.state.moves + 1) * _DRAWS_FOR_A_MOVE)
