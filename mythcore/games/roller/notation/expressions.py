"""The arithmetic that joins terms into a roll. Its terms are always taken from left to right."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import inf, isinf
from typing import TypeAlias

from mythcore.games.roller.notation.terms import COMPARISONS, Bounds, Keep, Term

Expression: TypeAlias = "Term | Sum | Product | Quotient | Absolute | Group | Comparison"

#: The divisions, by the name of the function that asks for each. A bare `/` has no name.
ROUNDINGS: dict[str, Callable[[int, int], int]] = {
    "": operator.floordiv,
    "floor": operator.floordiv,
    "ceil": lambda top, bottom: -(-top // bottom),
    "round": lambda top, bottom: (2 * top + bottom) // (2 * bottom),
}


@dataclass
class Sum:
    """Parts that are each added or subtracted, and a flat modifier. A number has no parts."""

    signs: tuple[int, ...] = ()
    parts: tuple[Expression, ...] = ()
    modifier: int = 0

    def apply(self, *values: int) -> int:
        return sum(map(operator.mul, self.signs, values)) + self.modifier


@dataclass
class Product:
    parts: tuple[Expression, Expression]

    def apply(self, *values: int) -> int:
        return values[0] * values[1]


@dataclass
class Quotient:
    parts: tuple[Expression, Expression]
    rounding: str = ""

    def apply(self, *values: int) -> int:
        return ROUNDINGS[self.rounding](*values)


@dataclass
class Absolute:
    parts: tuple[Expression]

    def apply(self, *values: int) -> int:
        return abs(values[0])


@dataclass
class Group:
    """The sum of the highest or the lowest of several totals."""

    parts: tuple[Expression, ...]
    keep: Keep

    def apply(self, *values: int) -> int:
        return sum(values[place] for place in self.keep.places(values))


@dataclass
class Comparison:
    """A total against a target, which makes 1 for a success and 0 for a failure."""

    parts: tuple[Expression, Expression]
    comparison: str

    def apply(self, *values: int) -> int:
        return int(COMPARISONS[self.comparison][0](*values))


def number(value: int) -> Sum:
    return Sum(modifier=value)


def constant(expression: Expression) -> int | None:
    """The value of a plain number, or None for anything that has dice."""
    return expression.modifier if isinstance(expression, Sum) and not expression.parts else None


def as_sum(expression: Expression) -> Sum:
    return expression if isinstance(expression, Sum) else Sum((1,), (expression,))


def added(signed: Iterable[tuple[int, Expression]]) -> Expression:
    """Make one flat sum, whose numbers are gathered into its modifier."""
    signs: list[int] = []
    parts: list[Expression] = []
    modifier = 0
    for sign, part in signed:
        if isinstance(part, Sum):
            signs += [sign * inner for inner in part.signs]
            parts += part.parts
            modifier += sign * part.modifier
        else:
            signs.append(sign)
            parts.append(part)
    return parts[0] if signs == [1] and not modifier else Sum(tuple(signs), tuple(parts), modifier)


def terms_of(expression: Expression) -> list[Term]:
    if isinstance(expression, Term):
        return [expression]
    return [term for part in expression.parts for term in terms_of(part)]


def value_of(expression: Expression, term_values: Iterator[int]) -> int:
    if isinstance(expression, Term):
        return next(term_values)
    return expression.apply(*[value_of(part, term_values) for part in expression.parts])


def bounds_of(expression: Expression, of_term: Callable[[Term], Bounds] = Term.bounds) -> Bounds:
    """Give two values that every total lies between, if each term lies within `of_term`."""
    if isinstance(expression, Term):
        return of_term(expression)
    inner = [bounds_of(part, of_term) for part in expression.parts]
    match expression:
        case Sum(signs, _, modifier):
            lowest: float = modifier
            highest: float = modifier
            for sign, (low, high) in zip(signs, inner, strict=True):
                lowest += low if sign > 0 else -high
                highest += high if sign > 0 else -low
            return lowest, highest
        case Product():
            corners = [a * b if a and b else 0 for a in inner[0] for b in inner[1]]
            return min(corners), max(corners)
        case Quotient():
            corners = [_divided(expression, a, b) for a in inner[0] for b in inner[1]]
            return min(corners), max(corners)
        case Absolute():
            ((low, high),) = inner
            return max(low, -high, 0), max(high, -low)
        case Group(_, keep):
            lows, highs = (
                [ends[p] for p in keep.places(ends)] for ends in zip(*inner, strict=True)
            )
            return sum(lows), sum(highs)
        case Comparison():
            return 0, 1


def _divided(quotient: Quotient, top: float, bottom: float) -> float:
    if isinf(top):
        return inf if (top > 0) == (bottom > 0) else -inf
    if isinf(bottom):
        # Any divisor this large rounds as an endless one does.
        bottom = (2 * abs(top) + 1) * (1 if bottom > 0 else -1)
    return quotient.apply(int(top), int(bottom))
