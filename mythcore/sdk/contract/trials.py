"""Play a designer's game at random, and report what would go wrong at a table."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import is_dataclass
from typing import Any

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.game import Game, match_of
from mythcore.kernel.json_text import from_json
from mythcore.kernel.serialization import clone, read, to_json
from mythcore.play import registry
from mythcore.play.new_game import load, new
from mythcore.sdk import moves, values
from mythcore.sdk.contract import leaks
from mythcore.sdk.design import DESIGNS, Design
from mythcore.sdk.mistakes import MistakeError, mistake_in
from mythcore.sdk.state import State
from mythcore.sdk.steps import Choose
from mythcore.sdk.table import Move
from mythcore.words import count

#: A game that random play has not ended in this many moves is given up.
_LONGEST_GAME = 5_000
#: The slower checks are made at each of a game's first moves, and then only now and then.
_MOVES_CHECKED, _THEN_EVERY = 60, 25
_MOVES_QUOTED = 8


def check(game: str, games: int, reveals: Iterable[str], set_up: Mapping[str, Any]) -> None:
    design = _design_of(game)
    revealing = [reveals] if isinstance(reveals, str) else list(reveals)
    for seed in range(games):
        trial = _Trial(design, seed, set_up, revealing)
        if not trial.play(_LONGEST_GAME):
            why = f"random play did not reach `table.end_game` in {_LONGEST_GAME:,} moves"
            raise trial.with_history(mistake_in(design.methods["moves"], f"A dead end: {why}."))


def try_out(game: str, moves: int) -> None:
    """Play a little of a few games, and report only what is surely a mistake."""
    design = _design_of(game)
    for seed in range(max(len(design.players), 3)):
        _Trial(design, seed, {}, revealing=None).play(moves)


def _design_of(game: str) -> Design:
    id_ = registry.find_game(game).id
    if id_ not in DESIGNS:
        raise MythcoreError(f"{id_} was not written with `@game`, so it cannot be checked here.")
    return DESIGNS[id_]


class _Trial:
    """One random game. With None for `revealing`, any move may tell of hidden cards."""

    def __init__(
        self,
        design: Design,
        seed: int,
        set_up: Mapping[str, Any],
        revealing: Collection[str] | None,
    ) -> None:
        self._design, self._seed, self._revealing = design, seed, revealing
        self._set_up = {"players": design.players[seed % len(design.players)], **set_up}
        self._chance, self._played = Generator(seed, drawn=2**40), list[str]()

    def play(self, most_moves: int) -> bool:
        """Say whether the game came to an end."""
        try:
            game = self._begin()
            while game.prompt and len(self._played) < most_moves:
                self._move(game)
            if self._played:
                self._check_save(game)
        except MistakeError as error:
            # The message is repeated, so only its cause is worth chaining.
            raise self.with_history(error) from error.__cause__
        return game.prompt is None

    def with_history(self, error: MythcoreError) -> MythcoreError:
        set_up = "".join(f", {name}={value!r}" for name, value in self._set_up.items())
        where = f"mythcore.new({self._design.id!r}, seed={self._seed}{set_up})"
        if self._played:
            last = ", ".join(self._played[-_MOVES_QUOTED:])
            where += f", after {count(len(self._played), 'random move')} ending with {last}"
        return MythcoreError(f"{error} This happened in {where}.")

    def _new(self, seed: int) -> Game:
        return new(self._design.id, seed=seed, **self._set_up)

    def _begin(self) -> Game:
        game, set_up = self._new(self._seed), self._design.methods["set_up"]
        if _state(self._new(self._seed)) != _state(game):
            raise mistake_in(set_up, _UNREPEATABLE)
        self._check_fields(game, set_up)
        if self._looks_for_leaks_in("set_up"):
            other_deal = self._new(self._chance.next_seed())
            if card := leaks.in_the_deal(self._design, game, other_deal):
                raise _leak(set_up, f"everyone is told of {card}, which is hidden")
        return game

    def _move(self, game: Game) -> None:
        prompt, number = game.prompt, len(self._played)
        assert prompt
        choice = prompt.choices[self._chance.below(len(prompt.choices))].id
        if number >= _MOVES_CHECKED and number % _THEN_EVERY:
            self._played.append(choice)
            game.play(choice)
            return
        move, before = self._check_listing(game)[choice], game.copy()
        action = moves.action_of(move)
        self._played.append(choice)
        game.play(choice)
        again = before.copy()
        again.play(choice)
        self._check_fields(game, action)
        if _state(again) != _state(game):
            raise mistake_in(action, _UNREPEATABLE)
        if self._design.keeps_score:
            self._design.scores(_state(game))
        if self._revealing is not None and (
            name := leaks.to_the_bots(self._design, before, game, moves.arguments_of(move))
        ):
            raise mistake_in(
                action,
                f"A leak: the bots can work out {name!r}, which is not dealt from a pack. "
                "List what it could be, as in `private(any_of=range(10))`.",
            )
        if game.prompt and self._looks_for_leaks_in(getattr(action, "__name__", "")):
            for seat in game.seats:
                if what := leaks.in_a_move(self._design, before, choice, game, seat):
                    raise _leak(action, f"{what} tells {seat} about something that stays hidden")

    def _check_listing(self, game: Game) -> dict[str, Move]:
        """Check the moves on offer, and give them by their ids."""
        step, state = match_of(game).step, _state(game)
        assert isinstance(step, Choose)
        lister, before = self._design.methods[step.method], clone(state)
        offered = moves.listed(self._design, state, step.seat, step.method)
        if state != before:
            raise mistake_in(lister, f"Listing the moves changed {_difference(before, state)}.")
        if game.redeal(step.seat, self._chance.next_seed()).prompt != game.prompt:
            complaint = f"A leak: {step.seat}'s moves depend on cards that they cannot see."
            raise mistake_in(lister, complaint)
        return offered

    def _check_fields(self, game: Game, action: Any) -> None:
        own = _state(game).own
        for name, field in vars(self._design.own_type)["__dataclass_fields__"].items():
            value = getattr(own, name)
            try:
                is_whole = read(field.type, from_json(to_json(value))) == value
            except (TypeError, ValueError):
                is_whole = False
            if not is_whole:
                raise mistake_in(
                    action,
                    f"A save would not restore {name!r}. It holds {value!r:.80}, "
                    "which is not of its declared type.",
                )
        if name := _shared_twice(own):
            raise mistake_in(
                action,
                f"A save would not restore {name!r}. It holds a list, dict or dataclass that is "
                "also held elsewhere, and a save would make two of it. Store a copy.",
            )

    def _check_save(self, game: Game) -> None:
        try:
            loaded = load(game.save())
            is_whole = _state(loaded) == _state(game)
            loaded.undo()
        except (MythcoreError, TypeError):
            is_whole = False
        if not is_whole:
            raise mistake_in(
                self._design.methods["moves"],
                "The game did not come back from its save, or its moves did not replay for an "
                "undo. Keep all that changes in declared fields, with their declared types.",
            )

    def _looks_for_leaks_in(self, method: str) -> bool:
        if self._revealing is None or not self._design.secrets:
            return False
        return method not in self._revealing


_UNREPEATABLE = (
    "The same seed gave two different games, so undo and saves cannot work. Take all chance from "
    "`table`, and keep all that changes in declared fields."
)


def _leak(method: Any, what: str) -> MistakeError:
    advice = f"If that is meant, pass reveals=[{getattr(method, '__name__', '')!r}] to check_game."
    return mistake_in(method, f"A leak: {what}. {advice}")


def _state(game: Game) -> State:
    state: State = match_of(game).position.state
    return state


def _difference(before: State, after: State) -> str:
    old, new_ = values.parts_of(before.own), values.parts_of(after.own)
    return next(repr(name) for name in old if old[name] != new_[name])


def _shared_twice(own: object) -> str:
    """Name a field that holds a mutable thing which has been met already, if any does."""
    met: set[int] = set()

    def repeats(value: Any) -> bool:
        if isinstance(value, list | dict):
            parts = list(value.values() if isinstance(value, dict) else value)
        elif is_dataclass(value) and not vars(type(value))["__dataclass_params__"].frozen:
            parts = list(values.parts_of(value).values())
        else:
            return False
        is_a_repeat = id(value) in met
        met.add(id(value))
        return is_a_repeat or any(map(repeats, parts))

    return next((name for name, value in values.parts_of(own).items() if repeats(value)), "")
