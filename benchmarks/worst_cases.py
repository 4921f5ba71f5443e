"""Search every question's inputs for the slowest answer: `python -m benchmarks.worst_cases`.

Hypothesis draws inputs and steers towards those that took longest. Each case runs in a process of
its own, with cold caches, and is measured by that process's CPU time and growth in memory. The
search is seeded, but follows measured times, so runs can differ. It needs Linux or macOS.
"""

import argparse
import json
import multiprocessing
import os
import resource
import sys
import time
from bisect import bisect_left
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, given, seed, settings, target
from hypothesis import strategies as st

import mythcore
from benchmarks.markdown import at_most, heading, row
from mythcore import MythcoreError, api, cli
from mythcore.dice import limits
from mythcore.games.roller.notation.parser import parse
from mythcore.games.roller.odds import totals
from mythcore.games.storyfight.rules.cards import FATE_CARDS
from mythcore.games.titan.rules.notation import LARGEST_LEGION, MOST_POWER, MOST_SKILL
from mythcore.kernel.inputs import Input, Numbers, OneOf, Switch, Whole
from mythcore.play import registry
from mythcore.words import quoted

MOST_SECONDS = 2
MOST_MEGABYTES = 200
MOST_SECONDS_TO_REFUSE = 0.1
#: The examples of docs/guide/limits.md, and two that are short to type and vast to work out.
NAMED_NOTATION = (
    *("500d20", "300d100", "100d100!", "300d20kh150", "300d1000", "300d100kh150"),
    *("d2!+9d10000", "250d1850kh1+250d1850kh1"),
    *("d10000*d10000", "d6!*100000", "99d10000rr>1", "{d1000,d1000,d1000,d1000}kh2"),
)
#: The kinds of option that dice can have. A term takes at most one of each kind.
OPTIONS = (
    ("ro<={face}", "rr<{face}"),
    ("min{face}", "max{face}"),
    (">={face}", "={face}f1"),
    ("!", "!", "x>{face}", "xo>{face}", "!!", "x=1"),
    ("kh{kept}", "kl{kept}", "dl{ends}dh{ends}"),
)
#: The ways to join three terms.
SHAPES = (
    *("({0})", "({0})", "({0}) + ({1})", "({0}) - ({1}) + ({2})", "({0})" + " + ({1})" * 12),
    *("({0}) * ({1})", "({0}) * 1000 + ({1})", "({0}) / 3", "({0}) / (({1}) + 200)"),
    *("abs({0} - 50)", "({0}) > ({1})", "max({0}, {1}, {2})", "{{{0}, {1}, {2}}}kh2"),
    "{{{0}, {0}, {0}, {0}, {0}}}kl2",
)
MOST_BANDS = "; ".join(["Low: 9-", *(f"Row: {n}0-{n}9" for n in range(1, 199)), "High: 1990+"])

Inputs = dict[str, str]


def call_odds(question: str, inputs: Inputs) -> None:
    for distribution in mythcore.odds(question, **inputs).values():
        dict(distribution)


def call_resolve(question: str, inputs: Inputs) -> None:
    mythcore.resolve(question, seed=1, faces=None, **inputs)


def open_link(question: str, inputs: Inputs) -> None:
    """Draw the widget with its odds, and with a roll unless the link gives faces."""
    edits = inputs if "faces" in inputs else {**inputs, "seed": "1"}
    request = {"question": question, "values": {}, "edits": edits, "action": "open"}
    api.answer(json.dumps({"kind": "widget", **request}))


def print_odds(question: str, inputs: Inputs, *options: str) -> None:
    words = [f"{name}={text}" for name, text in inputs.items()]
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere), redirect_stderr(nowhere):
        status = cli.main(["odds", question, *words, *options])
    if status:
        raise MythcoreError("The command refused.")


def print_json(question: str, inputs: Inputs) -> None:
    print_odds(question, inputs, "--json")


USES: dict[str, Callable[[str, Inputs], None]] = {
    "odds()": call_odds,
    "resolve()": call_resolve,
    "widget": open_link,
    "mythcore odds": print_odds,
    "mythcore odds --json": print_json,
}


class Case(NamedTuple):
    question: str
    inputs: Inputs
    use: str

    def __str__(self) -> str:
        inputs = " ".join(f"{name}={quoted(text)}" for name, text in self.inputs.items())
        return f"{self.use}: {inputs}"


class Cost(NamedTuple):
    case: Case
    seconds: float
    megabytes: float
    refused: bool


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else peak * 1024
    return peak_bytes / 1e6


def measure_here(case: Case) -> Cost:
    # Importing a game is no part of an answer.
    registry.find_question(case.question)
    started, held_before, refused = time.process_time(), peak_megabytes(), False
    try:
        USES[case.use](case.question, case.inputs)
    except MythcoreError:
        refused = True
    seconds = time.process_time() - started
    return Cost(case, seconds, peak_megabytes() - held_before, refused)


def measure(case: Case) -> Cost:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        return process.submit(measure_here, case).result()


def sizes(lowest: int, highest: int) -> st.SearchStrategy[int]:
    """Whole numbers spread evenly over their orders of magnitude, with both ends included."""
    span = highest - lowest + 1
    return st.integers(0, 100).map(lambda step: lowest - 1 + round(span ** (step / 100)))


class Term(NamedTuple):
    """Dice whose options keep their proportions as the dice or the sides grow."""

    dice: int
    sides: int
    options: str
    #: Where the options' face, and the number of dice kept, lie in their ranges, from 0 to 1.
    face: float
    kept: float

    def __str__(self) -> str:
        face, kept = max(round(self.face * self.sides), 1), max(round(self.kept * self.dice), 1)
        options = self.options.format(face=face, kept=kept, ends=(self.dice - kept) // 2)
        return f"{self.dice}d{self.sides}{options}"


@st.composite
def terms(draw: st.DrawFn) -> Term:
    options = "".join(draw(st.sampled_from(["", "", *kind])) for kind in OPTIONS)
    dice, sides = draw(sizes(1, limits.EXPLODING_DICE_IN_ODDS)), draw(sizes(2, limits.SIDES))
    return Term(dice, sides, options, draw(st.floats(0, 1)), draw(st.floats(0, 1)))


def is_refused(notation: str) -> bool:
    try:
        totals.effort_of(parse(notation).expression)
    except MythcoreError:
        return True
    return False


@st.composite
def notations(draw: st.DrawFn) -> str:
    """Mostly notation at the edge of the budget, where a wrong estimate would show."""
    first, shape = draw(terms()), draw(st.sampled_from(SHAPES))
    others = [draw(terms()) for _ in range(2)]
    growing = draw(st.sampled_from(["sides", "dice", "sides", "dice", "nothing"]))
    if growing == "nothing":
        return shape.format(first, *others)
    if growing == "sides":
        grown = [first._replace(sides=sides) for sides in range(4, limits.SIDES + 1)]
    else:
        grown = [first._replace(dice=dice) for dice in range(1, limits.DICE_IN_ODDS + 1)]
    if is_refused(shape.format(grown[0], *others)):
        others = [each._replace(dice=min(each.dice, 3), sides=6) for each in others]
    accepted = bisect_left(grown, True, key=lambda term: is_refused(shape.format(term, *others)))
    return shape.format(grown[max(accepted - 1, 0)], *others)


def texts(name: str, kind: Input) -> st.SearchStrategy[str]:
    """What a person could type for one input."""
    if isinstance(kind, Whole):
        edges = [limits.EXPLODING_DICE_IN_ODDS, limits.DICE_IN_ODDS, kind.highest]
        in_range = [edge for edge in edges if edge in kind.numbers]
        return (sizes(kind.lowest, kind.highest) | st.sampled_from(in_range)).map(str)
    if isinstance(kind, Switch):
        return st.sampled_from(["yes", "no"])
    if isinstance(kind, OneOf):
        return st.sampled_from(kind.options)
    if isinstance(kind, Numbers):
        return st.lists(st.sampled_from(FATE_CARDS).map(str), max_size=6).map(" ".join)

    marks = st.sampled_from(["", "*", "~", "*~^"])
    piece = st.builds("{}-{}{}".format, sizes(1, MOST_POWER), sizes(1, MOST_SKILL), marks)
    western = ["A1", "A2", "A3", "B1", "B2", "B3", "C2"]
    eastern = ["C3", "D2", "D3", "D4", "E1", "E2", "E3"]

    def placed(hexes: list[str]) -> st.SearchStrategy[str]:
        pieces = st.lists(piece, min_size=1, max_size=LARGEST_LEGION)
        return pieces.map(lambda legion: ", ".join(map("{} {}".format, hexes, legion)))

    legion = st.lists(piece, max_size=3).map(", ".join)
    return {
        "notation": notations(),
        "bands": st.sampled_from(["", MOST_BANDS]),
        **dict.fromkeys(["piece", "striker", "target"], piece),
        **dict.fromkeys(["withdrawn", "slain", "standing"], legion),
        "battleland": st.sampled_from(["Plains", "Desert", "Brush"]),
        "attacker": placed(western),
        "defender": placed(eastern),
        "start": st.just(western[0]),
        "end": st.sampled_from(eastern),
    }[name]


def search(question: str, examples: int, search_seed: int) -> list[Cost]:
    kinds = registry.find_question(question).inputs()
    inputs = st.fixed_dictionaries({name: texts(name, kind) for name, kind in kinds.items()})
    costs = []

    @seed(search_seed)
    @settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.target],
        suppress_health_check=list(HealthCheck),
    )
    @given(inputs)
    def explore(drawn: Inputs) -> None:
        found = [measure(Case(question, drawn, use)) for use in USES]
        costs.extend(found)
        target(max(cost.seconds for cost in found), label="seconds")
        target(max(cost.megabytes for cost in found), label="megabytes")

    explore()
    return costs


def named_cases() -> list[Case]:
    cases = [Case("dice", {"notation": text}, use) for text in NAMED_NOTATION for use in USES]
    # Typed faces can explode far beyond any roll, and the widget gives the chance of that total.
    for explosions in (300, 3_000, 10_000, limits.TYPED_FACES - 1):
        faces = "2" * explosions + "1"
        cases.append(Case("dice", {"notation": "d2!", "faces": faces}, "widget"))
    return cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", nargs="*", default=list(registry.question_ids()))
    parser.add_argument("--examples", type=int, default=40, help="for each question")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    costs = []
    heading("Question", "Answered", "Refused", "Most seconds", "Most MB", "Slowest case")
    for question in args.questions:
        found = [measure(case) for case in named_cases() if case.question == question]
        found += search(question, args.examples, args.seed)
        costs += found
        refused = sum(cost.refused for cost in found)
        slowest = max(found, key=lambda cost: cost.seconds)
        figures = f"{slowest.seconds:.2f}", f"{max(cost.megabytes for cost in found):.0f}"
        row(question, len(found) - refused, refused, *figures, slowest.case)

    # A widget may have drawn the odds before it refuses typed faces.
    refusals = [cost for cost in costs if cost.refused and cost.case.use != "widget"]
    worst = [
        ("Seconds", max(cost.seconds for cost in costs), MOST_SECONDS),
        ("MB added", max(cost.megabytes for cost in costs), MOST_MEGABYTES),
        (
            "Seconds to refuse",
            max((c.seconds for c in refusals), default=0),
            MOST_SECONDS_TO_REFUSE,
        ),
    ]
    print()
    heading("Measure", "Worst", "Target")
    for name, figure, limit in worst:
        row(name, f"{figure:.2f}", at_most(figure, limit))


if __name__ == "__main__":
    main()
