"""Inside floor, ceil and round, division is exact, and only the result is rounded."""

from math import lcm

from mythcore.games.roller.notation.checks import checked, checked_sum
from mythcore.games.roller.notation.expressions import (
    Expression,
    Product,
    Quotient,
    Sum,
    constant,
    number,
)
from mythcore.games.roller.notation.scanner import refusal
from mythcore.games.roller.notation.terms import Term


def rounded(expression: Expression, rounding: str) -> Expression:
    """Rewrite an expression as a single division, so that every step stays a whole number."""
    if isinstance(expression, Quotient) and not any(map(_divides, expression.parts)):
        return checked(Quotient(expression.parts, expression.rounding or rounding))
    top, bottom = _as_fraction(expression)
    return top if bottom == 1 else checked(Quotient((top, number(bottom)), rounding))


def _divides(expression: Expression) -> bool:
    if isinstance(expression, Term) or (isinstance(expression, Quotient) and expression.rounding):
        return False
    return isinstance(expression, Quotient) or any(map(_divides, expression.parts))


def _as_fraction(expression: Expression) -> tuple[Expression, int]:
    if not _divides(expression):
        return expression, 1
    match expression:
        case Sum(signs, parts, modifier):
            fractions = [_as_fraction(part) for part in parts]
            common = lcm(*[bottom for _, bottom in fractions])
            tops = [_times(top, common // bottom) for top, bottom in fractions]
            signed = [*zip(signs, tops, strict=True), (1, number(modifier * common))]
            return checked_sum(signed), common
        case Product(parts):
            (left, under_left), (right, under_right) = map(_as_fraction, parts)
            return checked(Product((left, right))), _small(under_left * under_right)
        case Quotient(parts):
            (left, under_left), (right, under_right) = map(_as_fraction, parts)
            if divisor := constant(right):
                return _times(left, under_right), _small(under_left * divisor)
    raise refusal("This has divisions that cannot be rounded as one. Round each by itself.")


def _times(expression: Expression, factor: int) -> Expression:
    return expression if factor == 1 else checked(Product((expression, number(_small(factor)))))


def _small(factor: int) -> int:
    checked(number(factor))
    return factor
