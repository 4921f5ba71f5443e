"""The exact odds of a move, found by making it once for each way that its dice can fall.

The move is made on what a seat may know. One that reads a hidden card, or shuffles, has no odds.
"""

from typing import Any, NoReturn

from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Odds
from mythcore.kernel.oddsmaker import Figure, Figures, average, average_change, chance
from mythcore.kernel.serialization import clone
from mythcore.sdk import cases, moves
from mythcore.sdk.cases import Outcomes, Tally, Throw
from mythcore.sdk.design import Design
from mythcore.sdk.mistakes import MisuseError, located
from mythcore.sdk.parameters import label_of
from mythcore.sdk.proceedings import Proceedings
from mythcore.sdk.state import Attempt, State
from mythcore.sdk.tallied_odds import TalliedOdds

#: Odds are worked out for every move on offer, within a tap. Eight six-sided dice fit.
_MOST_ROLLS = 1_500
_MOST_FIGURES = 3
#: Begins the name of an outcome that is a change in a field.
_CHANGE = "change in "


def figures(design: Design, state: State, attempt: Attempt) -> Figures:
    tally = _tally(design, state, attempt)
    found = [_figure(tally, name) for name in tally.chances] if tally else []
    return tuple(found[:_MOST_FIGURES])


def charted(design: Design, state: State, attempt: Attempt) -> Odds | None:
    if not (tally := _tally(design, state, attempt)):
        return None
    titled = {label_of(name): chances for name, chances in tally.chances.items()}
    yes_or_no = frozenset(map(label_of, tally.yes_or_no))
    return TalliedOdds.exact(Tally(titled, yes_or_no, tally.runs))


def _figure(tally: Tally, name: str) -> Figure:
    chances, words = tally.chances[name], name.replace("_", " ")
    if name in tally.yes_or_no:
        return chance(label_of(name), chances[1])
    if name.startswith(_CHANGE):
        figure = average_change(chances.mean, words.removeprefix(_CHANGE))
        return figure._replace(wording=f"avg {figure.wording}")
    return average(chances.mean, words)


def _tally(design: Design, state: State, attempt: Attempt) -> Tally | None:
    def run(throw: Throw) -> Outcomes:
        known = [list(rolled.faces) for rolled in reversed(attempt.rolled)]
        trial, seat = clone(state), attempt.seat
        proceedings = Proceedings(
            seat, lambda *pool: known.pop() if known else throw(*pool), _refuse
        )
        move = moves.listed(design, trial, seat, attempt.method)[attempt.move]
        if (named := moves.make(design, trial, seat, move, proceedings)) is not None:
            try:
                return cases.checked(named)
            except MisuseError as error:
                raise located(error, moves.action_of(move)) from error
        return _usual_outcomes(design, state.own, trial.own, seat, proceedings)

    try:
        tally = cases.exactly(run, _MOST_ROLLS)
    except (MythcoreError, MisuseError, KeyError):
        # Making the move for real will report any mistake in it.
        return None
    varying = {name: chances for name, chances in tally.chances.items() if len(chances) > 1}
    return tally._replace(chances=varying) if varying else None


def _usual_outcomes(
    design: Design, before: Any, after: Any, seat: str, proceedings: Proceedings
) -> Outcomes:
    """Say what a move did, if its method does not: whether it won, and how it changed numbers."""
    outcomes: dict[str, int] = {
        "wins": seat in (proceedings.winners or ()),
        "turn ends": proceedings.next_up is not None,
    }
    for name in design.fields:
        old, new = getattr(before, name), getattr(after, name)
        if isinstance(old, dict) and isinstance(new, dict):
            old, new = old.get(seat), new.get(seat)
        if type(old) is int and type(new) is int and not name.startswith("_"):
            outcomes[_CHANGE + name] = new - old
    return outcomes


def _refuse() -> NoReturn:
    raise MythcoreError("A move that shuffles has no exact odds.")
