"""A plan says how some ways will be counted, and what that will cost, before any counting.

Effort is in nanoseconds of CPython on a desktop. The cost of a step grows with the length of its
numbers, which reach thousands of digits, so each estimate follows their size in bits. The
constants are measured, and `scripts/bench worst_cases` searches for notation that they misjudge.
"""

from collections.abc import Callable
from math import comb
from typing import NamedTuple

from mythcore.dice import combinatorics
from mythcore.games.roller.notation.terms import Keep
from mythcore.games.roller.odds import counting
from mythcore.games.roller.odds.counting import Ways, as_list, from_list


class Plan(NamedTuple):
    lowest: int
    highest: int
    #: The most values that it can give.
    size: int
    #: The size of the sum of its weights.
    bits: float
    effort: float
    ways: Callable[[], Ways]

    @property
    def span(self) -> int:
        return self.highest - self.lowest + 1


def addition(bits: float) -> float:
    return 70 + bits / 12


def division(bits: float) -> float:
    return 70 + bits / 5


def multiplication(bits: float, other_bits: float) -> float:
    return addition(bits + other_bits) + bits * other_bits / 1_200


def certain(value: int) -> Plan:
    return Plan(value, value, 1, 0, 0, lambda: {value: 1})


def mapped(plan: Plan, change: Callable[[int], int], lowest: int, highest: int) -> Plan:
    effort = plan.effort + plan.size * (400 + addition(plan.bits))
    size = min(plan.size, highest - lowest + 1)
    return Plan(
        lowest, highest, size, plan.bits, effort, lambda: counting.mapped(plan.ways(), change)
    )


def negated(plan: Plan) -> Plan:
    return mapped(plan, int.__neg__, -plan.highest, -plan.lowest)


def shifted(plan: Plan, by: int) -> Plan:
    return mapped(plan, by.__add__, plan.lowest + by, plan.highest + by) if by else plan


def paired(first: Plan, second: Plan, apply: Callable[[int, int], int]) -> Plan:
    """Plan to try every pair of values. `apply` must be at its extremes where they are."""
    ends = (first.lowest, first.highest), (second.lowest, second.highest)
    corners = [apply(a, b) for a in ends[0] for b in ends[1]]
    lowest, highest, pairs = min(corners), max(corners), first.size * second.size
    effort = first.effort + second.effort + pairs * (300 + multiplication(first.bits, second.bits))

    def count() -> Ways:
        return counting.paired(first.ways(), second.ways(), apply)

    size = min(pairs, highest - lowest + 1)
    return Plan(lowest, highest, size, first.bits + second.bits, effort, count)


def added(first: Plan, second: Plan) -> Plan:
    if first.span * second.span > 4 * first.size * second.size:
        return paired(first, second, int.__add__)
    lowest, highest = first.lowest + second.lowest, first.highest + second.highest
    effort = first.span * second.span * multiplication(first.bits, second.bits)

    def count() -> Ways:
        lists = (as_list(plan.ways(), plan.lowest, plan.span) for plan in (first, second))
        return from_list(combinatorics.add(*lists), lowest)

    effort += first.effort + second.effort
    return Plan(lowest, highest, highest - lowest + 1, first.bits + second.bits, effort, count)


def kept(members: list[Plan], keep: Keep) -> Plan:
    """Plan the sum of the highest or the lowest of several totals."""
    number = keep.kept(len(members))
    lows, highs = [each.lowest for each in members], [each.highest for each in members]
    lowest, highest = (sum(ends[place] for place in keep.places(ends)) for ends in (lows, highs))
    values = min(sum(each.size for each in members), max(highs) - min(lows) + 1)
    bits, effort = sum(each.bits for each in members), sum(each.effort for each in members)
    step = 1_000 + multiplication(bits, max(each.bits for each in members))
    if number == 1:
        size, effort = values, effort + values * len(members) * step
    else:
        held = min(number, len(members) - number)
        most_states = comb(values + held, held)
        if held < number:
            most_states *= number * (max(highs) - min(lows)) + 1
        size = 1
        for member in members:
            effort += min(size * member.size, 10**18) * (step + 100 * held)
            size = min(size * member.size, most_states)

    def count() -> Ways:
        counted = [member.ways() for member in members]
        return counting.kept_totals(counted, number, highest=not keep.highest_dropped)

    return Plan(lowest, highest, min(size, highest - lowest + 1), bits, effort, count)
