"""Refuse a roll that can be read but cannot be made, or that is over a limit."""

from collections.abc import Iterable
from math import isinf

from mythcore.dice import limits
from mythcore.games.roller.notation.expressions import (
    Expression,
    Quotient,
    Sum,
    added,
    bounds_of,
    constant,
    number,
)
from mythcore.games.roller.notation.scanner import refusal
from mythcore.games.roller.notation.terms import Term
from mythcore.games.roller.notation.wording import written


def check_term(term: Term) -> None:
    if term.failure and not term.hit:
        raise refusal(f"{term} takes hits away, but counts none. Write it like 5d10>=6f1.")
    for bound in (term.least, term.most):
        if bound is not None and abs(bound) > limits.SIDES:
            raise refusal(f"The limit for a die's min or max is {limits.SIDES:,}.")
    if term.least is not None and term.most is not None and term.least > term.most:
        raise refusal(f"{term} has a min above its max. Swap them.")
    if term.rerolls and not term.stretches:
        raise refusal(f"{term} would be rerolled forever. Leave a face that is not rerolled.")
    if term.explodes_on and term.explosion != "once" and not term.weight(exploding=False):
        raise refusal(f"{term} would explode forever. Leave a face that does not explode.")


def check_dice(terms: list[Term], repeats: int) -> None:
    if len(terms) > limits.TERMS:
        raise refusal(f"The limit for one roll is {limits.TERMS} groups of dice.")
    if not 1 <= repeats <= limits.REPEATS:
        raise refusal(f"A roll can be repeated from 1 to {limits.REPEATS} times.")
    limits.check_roll(repeats * sum([term.dice for term in terms]), field="notation")
    if repeats * sum(map(_average_throws, terms)) > limits.THROWS:
        raise refusal(
            "These dice would be rerolled or explode too often. "
            f"The limit for one roll is an average of {limits.THROWS:,} throws."
        )


def _average_throws(term: Term) -> float:
    throws = float(term.dice)
    if term.rerolls or term.explodes_on:
        stopping = term.weight(exploding=False)
        standing = stopping + term.weight(exploding=True)
        throws *= 2 if term.rerolls_once else len(term.faces) / standing
        throws *= 2 if term.explosion == "once" else standing / stopping
    return throws


def checked_sum(signed: Iterable[tuple[int, Expression]]) -> Expression:
    total = added(signed)
    return checked(total) if isinstance(total, Sum) else total


def checked(expression: Expression) -> Expression:
    """Check one step of arithmetic, and work it out if it has no dice."""
    if isinstance(expression, Term):
        return expression
    if isinstance(expression, Sum):
        if abs(expression.modifier) > limits.MODIFIER:
            raise refusal(f"The limit for a modifier is {limits.MODIFIER:,} either way.")
        return expression
    if isinstance(expression, Quotient):
        lowest, highest = bounds_of(expression.parts[1])
        if lowest <= 0 <= highest:
            raise refusal(
                f"{written(expression)} could divide by 0. "
                "Divide by something that is always above 0, or always below."
            )
    values = [value for part in expression.parts if (value := constant(part)) is not None]
    if len(values) == len(expression.parts):
        return checked(number(expression.apply(*values)))
    if any(abs(end) > limits.TOTAL and not isinf(end) for end in bounds_of(expression)):
        raise refusal(f"The limit for a total is {limits.TOTAL:,} either way.")
    return expression
