"""The exact distribution of the total that some notation rolls.

Exploding dice have no highest total, so they are counted up to a *cap*. A plan is exact for the
values below its cap, and for the chance of reaching the cap. Each part of an expression is given
a cap beyond which its value can no longer matter.
"""

from fractions import Fraction
from functools import partial
from math import ceil, comb, inf, prod

from mythcore.dice import limits
from mythcore.dice.distribution import Distribution, EndlessDistribution
from mythcore.errors import MythcoreError
from mythcore.games.roller.notation.expressions import (
    Absolute,
    Comparison,
    Expression,
    Group,
    Product,
    Quotient,
    Sum,
    added,
    as_sum,
    bounds_of,
    terms_of,
)
from mythcore.games.roller.notation.terms import Bounds, Term
from mythcore.games.roller.notation.wording import written
from mythcore.games.roller.odds import plans, pools
from mythcore.games.roller.odds.counting import as_list
from mythcore.games.roller.odds.explosions import Explosions, exploded, reach
from mythcore.games.roller.odds.plans import Plan

# Storing a value takes about this many bits, however small its weight.
_LEAST_BITS = 200


def distribution_of(expression: Expression) -> Distribution:
    """Work out the chance of every total, or refuse before starting if that would take too long."""
    whole, cap = _whole_plan(expression)
    if cap == inf:
        return Distribution(whole.ways().items())
    length = int(cap) - whole.lowest
    expand = partial(_expand, expression, whole, length)
    return EndlessDistribution(whole.lowest, _exact_mean(expression), expand, length)


def effort_of(expression: Expression) -> float:
    """Estimate the work in `distribution_of`, and refuse as that would."""
    return _whole_plan(expression)[0].effort


def _whole_plan(expression: Expression) -> tuple[Plan, float]:
    terms = terms_of(expression)
    limits.check_odds(sum([term.dice for term in terms]))
    limits.check_odds(sum([term.dice for term in terms if term.explodes_on]), exploding=True)
    lowest, highest = bounds_of(expression)
    cap = inf
    if highest == inf and lowest > -inf:
        cap = _rarely_reached(expression)
        # A chart's last column can end a little past the last total that is listed.
        cap += (cap - lowest) // 30 + 4
    whole = _plan(expression, cap)
    # Each chance is stored, and may be written out in lowest terms.
    effort = whole.effort + whole.size * (9_000 + 10 * whole.bits + whole.bits**2 / 400)
    if cap < inf:
        effort += (cap - lowest) * (500 + plans.division(whole.bits))
    limits.check_effort(effort, whole.size * whole.bits)
    return whole._replace(effort=effort), cap


def _plan(expression: Expression, cap: float) -> Plan:
    lowest, highest = bounds_of(expression)
    cap = min(cap, highest + 1)
    if lowest == -inf or cap == inf:
        raise MythcoreError(
            f"There are no exact odds for {written(expression)} in this roll, since its exploding "
            "dice are subtracted, divide a total or meet other exploding dice in a comparison. "
            "You can still roll it.",
            rule="dice#odds",
        )
    match expression:
        case Term() if expression.scores_whole_dice:
            plan = pools.whole_dice(expression, cap)
        case Term() | Sum():
            plan = _sum(as_sum(expression), int(lowest), int(cap))
        case Product((left, right)):
            caps = [max(ceil(cap / max(bounds_of(each)[0], 1)), 0) for each in (right, left)]
            plan = plans.paired(_part(left, caps[0]), _part(right, caps[1]), int.__mul__)
        case Quotient((top, bottom)):
            divisor = _plan(bottom, inf)
            enough = (max(cap, 0) + 1) * divisor.highest
            plan = plans.paired(_part(top, enough), divisor, expression.apply)
        case Absolute((part,)):
            inner = _part(part, max(cap, 0))
            plan = plans.mapped(inner, abs, int(lowest), max(inner.highest, -inner.lowest))
        case Group(parts, keep):
            others = (keep.kept(len(parts)) - 1) * min(bounds_of(part)[0] for part in parts)
            plan = plans.kept([_part(part, cap - others) for part in parts], keep)
        case Comparison(parts):
            sign = -1 if bounds_of(parts[1])[1] == inf else 1
            lead = _part(added([(sign, parts[0]), (-sign, parts[1])]), cap=1)
            plan = plans.mapped(lead, lambda value: expression.apply(sign * value, 0), 0, 1)
    limits.check_effort(plan.effort, plan.size * max(plan.bits, _LEAST_BITS))
    return plan


def _part(part: Expression, cap: float) -> Plan:
    """Only a part that has no highest value is capped."""
    return _plan(part, cap if bounds_of(part)[1] == inf else inf)


def _sum(total: Sum, lowest: int, cap: int) -> Plan:
    plain: list[tuple[int, range]] = []
    others: list[Plan] = []
    explosions: list[Explosions] = []
    for sign, part in zip(total.signs, total.parts, strict=True):
        if isinstance(part, Term) and not part.scores_whole_dice:
            if pools.explodes_endlessly(part):
                explosions.append(Explosions.of(part, part.dice))
            if scores := pools.even_scores(part):
                plain.append((part.dice, scores if sign > 0 else range(-scores[-1], 1 - scores[0])))
                continue
            plan = pools.summed(part)
        else:
            plan = _part(part, cap - lowest + bounds_of(part)[0])
        others.append(plan if sign > 0 else plans.negated(plan))

    if plain and not others:
        plan = pools.plain_sum(*plain.pop(0), total.modifier)
    elif others and not total.modifier:
        plan = others.pop(0)
    else:
        plan = plans.certain(total.modifier)
    for other in others:
        plan = plans.added(plan, other)
    for dice, scores in plain:
        plan = pools.with_plain_dice(plan, dice, scores)
    return exploded(plan, explosions, cap) if explosions else plan


def _rarely_reached(expression: Expression) -> float:
    """Find a total that is beyond those that an endless distribution lists."""
    total = as_sum(expression)
    added_up = [p for p in total.parts if isinstance(p, Term) and _adds_explosions(p)]

    def bounds(term: Term) -> Bounds:
        lowest, highest = term.bounds()
        if highest < inf:
            return lowest, highest
        last_faces = term.kept * max(s.scores[-1] for s in term.stretches if not s.explodes)
        if any(term is each for each in added_up):
            return lowest, last_faces
        # Any of the sets of dice that could be kept might be the one that goes far.
        alone = reach([Explosions.of(term, term.kept)], comb(term.dice, term.kept))
        return lowest, last_faces + alone + len(term.faces)

    together = reach([Explosions.of(term, term.dice) for term in added_up]) if added_up else 0
    cap = bounds_of(expression, bounds)[1] + together
    limits.check_effort(cap - bounds_of(expression)[0], 0)
    return cap


def _adds_explosions(term: Term) -> bool:
    return pools.explodes_endlessly(term) and not term.scores_whole_dice


def _expand(
    expression: Expression, first: Plan, planned: int, length: int
) -> tuple[list[int], int]:
    plan = first
    if length > planned:
        limits.check_far_tail(length * 100)
        try:
            plan = _plan(expression, first.lowest + length)
        except MythcoreError:
            limits.check_far_tail(inf)
        limits.check_far_tail(plan.effort)
    ways = plan.ways()
    return as_list(ways, first.lowest, length), sum(ways.values())


def _exact_mean(expression: Expression) -> Fraction | None:
    """Give None where exploding dice are kept or divided, whose mean has no simple form."""
    if bounds_of(expression)[1] < inf:
        return Distribution(_plan(expression, inf).ways().items()).mean
    if isinstance(expression, Term):
        if expression.scores_whole_dice:
            return None
        scores = sum([sum(each.scores) * each.weight for each in expression.stretches])
        return Fraction(expression.dice * scores, expression.weight(exploding=False))
    if not isinstance(expression, Sum | Product):
        return None
    means = [mean for part in expression.parts if (mean := _exact_mean(part)) is not None]
    if len(means) < len(expression.parts):
        return None
    if isinstance(expression, Product):
        return prod(means, start=Fraction(1))
    signed = (sign * mean for sign, mean in zip(expression.signs, means, strict=True))
    return sum(signed, Fraction(expression.modifier))
