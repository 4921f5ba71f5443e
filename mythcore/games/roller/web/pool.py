"""Tap dice and numbers into some notation, or out of it."""

import re
from dataclasses import replace

from mythcore.games.roller.notation.expressions import Comparison, Expression, added, as_sum, number
from mythcore.games.roller.notation.parser import Notation, parse
from mythcore.games.roller.notation.terms import Keep, Term
from mythcore.games.roller.web import recipes

_TARGET_OR_COMMENT = re.compile(r"(?<=[})])\s*[<>=≤≥]|\s*#")


def changed(typed: str, tapped: str, step: int) -> str:
    """Add one of `tapped` to the notation, or with a `step` of -1, take one away."""
    if recipes.names_in(typed):
        # Notation with fields cannot be written back, so its text is added to, before any target.
        end = _TARGET_OR_COMMENT.search(typed)
        place = end.start() if end else len(typed)
        return f"{typed[:place]} {'+' if step > 0 else '-'} {tapped}{typed[place:]}"
    pool = parse(typed) if typed else Notation(number(0), [])
    expression = _changed(pool.expression, parse(tapped).expression, step)
    return "" if expression == number(0) else str(pool._replace(expression=expression))


def removable(notation: Notation) -> list[Term]:
    """The terms that are added to the roll's total as they stand."""
    whole = notation.expression
    total = as_sum(whole.parts[0] if isinstance(whole, Comparison) else whole)
    signed = zip(total.signs, total.parts, strict=True)
    return [part for sign, part in signed if sign > 0 and isinstance(part, Term)]


def _changed(pool: Expression, tapped: Expression, step: int) -> Expression:
    if isinstance(pool, Comparison):
        return replace(pool, parts=(_changed(pool.parts[0], tapped, step), pool.parts[1]))
    if not isinstance(tapped, Term):
        return added([(1, pool), (step, tapped)])
    total = as_sum(pool)
    signed = [*zip(total.signs, total.parts, strict=True), (1, number(total.modifier))]
    for place, (sign, part) in enumerate(signed):
        if sign > 0 and isinstance(part, Term) and _is_like(part, tapped):
            signed[place] = 1, _resized(part, part.dice + step)
            return added(signed)
    return added([*signed, (1, tapped)]) if step > 0 else pool


def _is_like(term: Term, tapped: Term) -> bool:
    return term == tapped or replace(term, dice=tapped.dice) == tapped


def _resized(term: Term, dice: int) -> Expression:
    if not dice:
        return number(0)
    keep = term.keep
    if keep:
        # As many dice are kept as before, if there are enough.
        low, high = keep
        keep = Keep(low, high - 1) if high else Keep(max(low - 1, 0), 0)
    return replace(term, dice=dice, keep=keep)
