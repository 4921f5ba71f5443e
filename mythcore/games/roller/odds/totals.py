"""The exact distribution of the total that some notation rolls.

Exploding dice have no highest total, so they are counted up to a *cap*. A plan is exact for the
values below its cap, and for the chance of reaching the cap. Each part of an expression is given
a cap beyond which its value can no longer matter.
"""

from fractions import Fraction
from functools import partial
from math import ceil, comb, inf, prod
from operator import mul

from mythcore.dice import limits
from mythcore.dice.distribution import Distribution, EndlessDistribution
from mythcore.errors import MythcoreError
from mythcore.games.roller.notation.expressions import (
    ROUNDINGS,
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
from mythcore.games.roller.odds.counting import Ways, as_list
from mythcore.games.roller.odds.explosions import Explosions, exploded, reach
from mythcore.games.roller.odds.plans import Plan

# Storing a value takes about this many bits, however small its weight.
_LEAST_BITS = 200


def distribution_of(expression: Expression) -> Distribution:
    """Work out the chance of every total, or refuse before starting if that would take too long."""
    whole, _, cap = _whole_plan(expression)
    ways = whole.ways()
    if max(ways) < cap:
        return Distribution(ways.items())
    planned = range(whole.lowest, int(cap))
    expand = partial(_expand, expression, ways, planned)
    return EndlessDistribution(whole.lowest, _exact_mean(expression), expand, len(planned))


def effort_of(expression: Expression) -> float:
    """Estimate the work in `distribution_of`, and refuse as that would."""
    return _whole_plan(expression)[1]


def _whole_plan(expression: Expression) -> tuple[Plan, float, float]:
    """Give the plan, all the effort that the odds will take, and the cap."""
    dice = exploding = 0
    for term in terms_of(expression):
        dice += term.dice
        if term.explodes_on:
            exploding += term.dice
    limits.check_odds(dice)
    cap = inf
    if exploding:
        limits.check_odds(exploding, exploding=True)
        lowest, highest = bounds_of(expression)
        if highest == inf and lowest > -inf:
            cap = _rarely_reached(expression)
            # A chart's last column can end a little past the last total that is listed.
            cap += (cap - lowest) // 30 + 4
    whole = _plan(expression, cap) if exploding else _plan_parts(expression, None)
    # Each chance is stored, and may be written out in lowest terms.
    effort = whole.effort + whole.size * (9_000 + 10 * whole.bits + whole.bits**2 / 400)
    if cap < inf:
        effort += (cap - whole.lowest) * (500 + plans.division(whole.bits))
    limits.check_effort(effort, whole.size * whole.bits)
    return whole, effort, cap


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
    return _plan_parts(expression, int(cap))


def _plan_parts(expression: Expression, cap: int | None) -> Plan:
    """The cap is None in a roll that has no exploding dice, which then needs no bounds."""
    if isinstance(expression, Term) and expression.scores_whole_dice:
        plan = pools.whole_dice(expression, cap or 0)
    elif isinstance(expression, Term | Sum):
        plan = _sum(as_sum(expression), cap)
    elif isinstance(expression, Comparison):
        total, target = expression.parts
        # Only what is added can be capped, so a target that explodes changes sides.
        sign = -1 if cap is not None and bounds_of(target)[1] == inf else 1
        lead = added([(sign, total), (-sign, target)])
        leads = _plan_parts(lead, None) if cap is None else _part(lead, cap=1)
        plan = plans.mapped(leads, lambda value: expression.apply(sign * value, 0), 0, 1)
    else:
        if cap is None:
            parts = [_plan_parts(part, None) for part in expression.parts]
        else:
            parts = list(map(_part, expression.parts, _caps_of_parts(expression, cap)))
        plan = _joined(expression, parts)
    limits.check_effort(plan.effort, plan.size * max(plan.bits, _LEAST_BITS))
    return plan


def _joined(expression: Product | Quotient | Absolute | Group, parts: list[Plan]) -> Plan:
    match expression:
        case Product():
            return plans.paired(parts[0], parts[1], mul)
        case Quotient():
            return plans.paired(parts[0], parts[1], ROUNDINGS[expression.rounding])
        case Absolute():
            lowest, highest = parts[0].lowest, parts[0].highest
            return plans.mapped(parts[0], abs, max(lowest, -highest, 0), max(highest, -lowest))
        case Group():
            return plans.kept(parts, expression.keep)


def _caps_of_parts(expression: Product | Quotient | Absolute | Group, cap: int) -> list[float]:
    bounds = list(map(bounds_of, expression.parts))
    match expression:
        case Product():
            return [max(ceil(cap / max(lowest, 1)), 0) for lowest, _ in reversed(bounds)]
        case Quotient():
            return [(max(cap, 0) + 1) * bounds[1][1], inf]
        case Absolute():
            return [max(cap, 0)]
        case Group(parts, keep):
            return [cap - (keep.kept(len(parts)) - 1) * min(bounds)[0]] * len(parts)


def _part(part: Expression, cap: float) -> Plan:
    """Only a part that has no highest value is capped."""
    return _plan(part, cap if bounds_of(part)[1] == inf else inf)


def _sum(total: Sum, cap: int | None) -> Plan:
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
        elif cap is None:
            plan = _plan_parts(part, None)
        else:
            plan = _part(part, cap - bounds_of(total)[0] + bounds_of(part)[0])
        others.append(plan if sign > 0 else plans.negated(plan))

    if plain and not others:
        plan = pools.plain_sum(*plain.pop(0), total.modifier)
    elif others:
        plan = plans.shifted(others.pop(0), total.modifier)
    else:
        plan = plans.certain(total.modifier)
    for other in others:
        plan = plans.added(plan, other)
    for dice, scores in plain:
        plan = pools.with_plain_dice(plan, dice, scores)
    return exploded(plan, explosions, cap) if explosions and cap is not None else plan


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
    expression: Expression, ways: Ways, planned: range, length: int
) -> tuple[list[int], int]:
    """Give the weights of the lowest totals. `ways` is exact for the `planned` ones."""
    if length > len(planned):
        limits.check_far_tail(length * 100)
        try:
            plan = _plan(expression, planned.start + length)
        except MythcoreError:
            limits.check_far_tail(inf)
            raise
        limits.check_far_tail(plan.effort)
        ways = plan.ways()
    return as_list(ways, planned.start, length), sum(ways.values())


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
