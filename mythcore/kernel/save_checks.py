"""What every save must pass before anyone plays on from it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from mythcore.dice import limits
from mythcore.dice.generator import Generator
from mythcore.kernel.match import Match, Move
from mythcore.kernel.prompts import CHANCE
from mythcore.kernel.rules import Rules
from mythcore.kernel.serialization import clone
from mythcore.kernel.soundness import are_distinct, confine, require
from mythcore.kernel.steps import Entry, Position
from mythcore.kernel.text import is_harmless, one_line

#: A log entry's rule becomes a link, so it must name a page of this site and nothing else.
#: A designer's own game cites nothing.
_CITATION = re.compile(r"([a-z-]+(/[a-z-]+)?#[a-z0-9-]+)?")
_MOST_PENDING = 1_000
_SEEDS = range(2**53)
#: This many moves are enough to finish the action or the turn that is under way.
_MOVES_REHEARSED = 40


def vet_history(log: Sequence[Entry], moves: Sequence[Move]) -> None:
    require(all(map(_CITATION.fullmatch, {entry.rule for entry in log})), "a log cites our rules")
    require(all(is_harmless(entry.text) for entry in log), "a log is plain text")
    thrown = [pool for entry in log for pool in entry.dice]
    dice = {die for pool in thrown for die in pool.dice}
    confine([*dice, *{pool.name for pool in thrown}], {"sides": range(limits.SIDES + 1)}, "pool")
    require(all(1 <= die.face <= die.sides for die in dice), "no die shows an impossible face")
    marks = [0, *(move.logged for move in moves), len(log)]
    require(all(a <= b for a, b in pairwise(marks)), "the moves keep step with the log")


def vet_position(
    rules: Rules[Any], position: Position[Any], start: Position[Any], moves: Sequence[Move]
) -> None:
    _check(rules, start)
    try:
        _check(rules, position)
        _rehearse(rules, position)
    except Exception:
        # If the save's own moves lead to this position, the save is honest and the bug is in our
        # rules or checks. A bug of ours must not stop anyone from opening their game.
        if not (moves and _leads_to(Match(rules, clone(start)), moves, position)):
            raise


def _check(rules: Rules[Any], position: Position[Any]) -> None:
    require(len(position.pending) <= _MOST_PENDING, "a game has only a few steps waiting")
    confine([position.chance, position.out_of_reach], {"seed": _SEEDS, "drawn": _SEEDS})
    seats = rules.seats(position.state)
    require(all(seat == one_line(seat) != "" for seat in seats), "each seat has a name")
    require(are_distinct([CHANCE, *seats]), "each seat's name is its own")
    require({*position.winners} <= {*seats}, "only a player wins")
    rules.check(position)


def _rehearse(rules: Rules[Any], position: Position[Any]) -> None:
    """Play random moves on a copy, to find pending steps that cannot run.

    A step cannot be checked alone, because it needs the state that earlier steps will leave.
    """
    trial, chance = Match(rules, clone(position)), Generator(0)
    rules.describe(trial.seen(None))
    for _ in range(_MOVES_REHEARSED):
        if prompt := trial.prompt:
            trial.play(prompt.choices[chance.below(len(prompt.choices))].id)
    rules.check(trial.position)


def _leads_to(replay: Match[Any], moves: Sequence[Move], position: Position[Any]) -> bool:
    """Whether playing the moves on `replay` reaches the position."""
    for move in moves:
        replay.play(move.answer, move.text)
    return replace(replay.position, out_of_reach=position.out_of_reach) == position
