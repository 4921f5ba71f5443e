"""`mythcore roll` and `mythcore odds`."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import asdict

from mythcore.cli.arguments import by_name, head_and_values
from mythcore.cli.streams import with_rule
from mythcore.dice.distribution import Distribution, likely_values
from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Event
from mythcore.kernel.question import Question
from mythcore.play import registry
from mythcore.words import decimal, percent, quoted

_BAR_WIDTH = 30
# Notation can begin with these, though they look like the id of a question.
_NOTATION_WORDS = ("df", "roll", ".r", "floor", "ceil", "round", "abs", "min", "max")
# In notation, an = can follow these, though it then looks like an input: d6=6, or 2d6 ro=1.
_COMPARED = re.compile(r"[dw](?:[0-9]|f)[\w-]*|r[or]?|xo?|f", re.IGNORECASE)


def _read_words(args: argparse.Namespace) -> tuple[type[Question], dict[str, object]]:
    head, given = head_and_values(args)
    first, _, rest = head.strip().partition(" ")
    if first.lower() not in _NOTATION_WORDS and re.fullmatch(
        r"[A-Za-z_.]{2,}|[A-Za-z][\w-]*\.[A-Za-z][\w-]*", first
    ):
        question = registry.find_question(first)
    else:
        question, rest = registry.find_question("dice"), head
    while question.id == "dice" and given and _COMPARED.fullmatch(given[0][0]):
        rest += " " + "=".join(given.pop(0))
    if rest and question.id != "dice":
        raise MythcoreError(f"{quoted(rest)} is not an input. Write each one as name=value.")
    if rest or not args.words:
        given.append(("notation", rest))
    return question, by_name(given)


def roll(args: argparse.Namespace) -> None:
    question, inputs = _read_words(args)
    faces, seed = inputs.pop("faces", None), inputs.pop("seed", None)
    result = question.ask(inputs).resolve(faces, seed)
    if args.json:
        _print_json(question, result.events, outcomes=result.outcomes, faces=result.faces)
    else:
        _print_events(result.events)


def odds(args: argparse.Namespace) -> None:
    question, inputs = _read_words(args)
    odds = question.ask(inputs).odds()
    if args.json:
        # Exact fractions can pass Python's usual limit on digits.
        sys.set_int_max_str_digits(0)
        outcomes = {name: _as_json(distribution) for name, distribution in odds.items()}
        _print_json(question, odds.events, outcomes=outcomes)
        return
    _print_events(odds.events)
    for name, distribution in odds.items():
        print()
        _print_table(name, distribution)


def _as_json(distribution: Distribution) -> dict[str, object]:
    return {
        "chances": {value: str(chance) for value, chance in distribution.items()},
        "mean": str(distribution.mean),
        "open_ended": distribution.open_ended,
    }


def _print_json(question: type[Question], events: Sequence[Event], **answer: object) -> None:
    print(json.dumps({"question": question.id, **answer, "events": list(map(asdict, events))}))


def _print_events(events: Sequence[Event]) -> None:
    for event in events:
        print(with_rule(event))


def _print_table(name: str, distribution: Distribution) -> None:
    if len(distribution) == 1:
        print(f"{name}: always {min(distribution)}")
        return
    # Leave out the far tails, which for a large pool run to hundreds of empty rows.
    chances = {value: distribution[value] for value in likely_values(distribution, 1000)}
    likeliest, at_least = max(chances.values()), distribution.at_least(min(chances))
    print(f"{name}: mean {decimal(distribution.mean, 2)}")
    print(f"{'value':>8}  {'chance':>10}  {'at least':>10}")
    for value, chance in chances.items():
        bar = "#" * round(_BAR_WIDTH * chance / likeliest)
        print(f"{value:>8}  {percent(chance):>10}  {percent(at_least):>10}  {bar}".rstrip())
        at_least -= chance
    if len(chances) < len(distribution):
        print("Rarer values are left out; --json gives them all.")
