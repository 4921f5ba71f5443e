"""Write an expression back as notation, and say in words what it means."""

from collections.abc import Callable

from mythcore.games.roller.notation.expressions import (
    Absolute,
    Comparison,
    Expression,
    Group,
    Product,
    Quotient,
    Sum,
)
from mythcore.games.roller.notation.terms import COMPARISONS, Term
from mythcore.words import series

_ROUNDED = {"": "down", "floor": "down", "ceil": "up", "round": "to the nearest whole number"}


def labelled(term: Term) -> str:
    return f"{term}[{term.label}]" if term.label else str(term)


def written(expression: Expression, show: Callable[[Term], str] = labelled) -> str:
    """Write notation that reads back as the same roll, or with `show`, the working of a roll."""

    def operand(part: Expression, *, is_bare: bool) -> str:
        text = written(part, show)
        return text if is_bare or text.isdigit() else f"({text})"

    match expression:
        case Term():
            return show(expression)
        case Sum(_, parts):
            texts = [operand(p, is_bare=_is_bare_in_sum(parts, i)) for i, p in enumerate(parts)]
            return _signed(expression, texts, " + ", " - ", "-")
        case Product(parts) | Quotient(parts):
            left, right = (operand(part, is_bare=_is_one_piece(part)) for part in parts)
            if isinstance(expression, Product):
                return f"{left} × {right}"
            text = f"{left} / {right}"
            return f"{expression.rounding}({text})" if expression.rounding else text
        case Absolute((inner,)):
            return f"abs({written(inner, show)})"
        case Group(parts, keep):
            members = ", ".join(written(part, show) for part in parts)
            if keep.kept(len(parts)) == 1:
                return f"{'min' if keep.highest_dropped else 'max'}({members})"
            return f"{{{members}}}{keep.written(len(parts))}"
        case Comparison((total, target), comparison):
            # A comparison that follows dice would count those dice.
            ends_in_a_number = isinstance(total, Sum) and total.modifier != 0
            left = operand(total, is_bare=ends_in_a_number)
            return f"{left} {comparison} {operand(target, is_bare=_is_one_piece(target))}"


def _is_one_piece(part: Expression) -> bool:
    if isinstance(part, Term):
        return part.hit is None
    if isinstance(part, Quotient):
        return bool(part.rounding)
    return isinstance(part, Absolute | Group)


def _is_bare_in_sum(parts: tuple[Expression, ...], place: int) -> bool:
    part = parts[place]
    if isinstance(part, Term) and part.hit and part.hit.comparison != ">=":
        return all(isinstance(other, Term) and other.hit for other in parts[:place])
    return not isinstance(part, Comparison)


def _signed(total: Sum, texts: list[str], plus: str, minus: str, first_minus: str) -> str:
    """Write one text for each part, then the modifier, each after its sign."""
    signed = list(zip(total.signs, texts, strict=True))
    if total.modifier or not signed:
        signed.append((total.modifier, str(abs(total.modifier))))
    (first_sign, first), *others = signed
    rest = "".join((minus if sign < 0 else plus) + text for sign, text in others)
    return (first_minus if first_sign < 0 else "") + first + rest


def in_words(expression: Expression) -> str:
    match expression:
        case Term():
            return expression.in_words()
        case Sum(_, parts):
            texts = [_bracketed(p) if isinstance(p, Comparison) else in_words(p) for p in parts]
            return _signed(expression, texts, "; plus ", "; minus ", "minus ")
        case Product((left, right)):
            return f"{_bracketed(left)}, times {_bracketed(right)}"
        case Quotient((left, right), rounding):
            divided = f"{_bracketed(left)}, divided by {_bracketed(right)}"
            return f"{divided} and rounded {_ROUNDED[rounding]}"
        case Absolute((inner,)):
            return f"{_bracketed(inner)}, without its sign"
        case Group(parts, keep):
            return f"{keep.in_words(len(parts))} of {series(map(_bracketed, parts))}"
        case Comparison((total, target), comparison):
            wanted = COMPARISONS[comparison][1].format(_bracketed(target))
            return f"a success if the total of {_bracketed(total)} is {wanted}"


def _bracketed(part: Expression) -> str:
    words = in_words(part)
    is_simple = isinstance(part, Term | Sum) and "," not in words and ";" not in words
    return words if is_simple else f"({words})"
