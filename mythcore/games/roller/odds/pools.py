"""Plan the counting of one term's dice."""

from collections.abc import Sequence
from itertools import groupby
from math import inf, log2

from mythcore.dice import combinatorics
from mythcore.games.roller.notation.terms import Keep, Stretch, Term
from mythcore.games.roller.odds import counting, plans
from mythcore.games.roller.odds.counting import Ways, as_list, from_list
from mythcore.games.roller.odds.explosions import Explosions, exploded, weights_of
from mythcore.games.roller.odds.plans import Plan, addition, division, multiplication


def explodes_endlessly(term: Term) -> bool:
    return term.explodes_on is not None and term.die_bounds[1] == inf


def even_scores(term: Term) -> range | None:
    """The scores on which a die stops, if they are neighbours and each has a weight of 1."""
    if term.is_plain:
        return term.faces
    if term.explosion == "once":
        return None
    stopping = [stretch for stretch in term.stretches if not stretch.explodes]
    start = stop = stopping[0].scores.start
    for scores, weight, _ in stopping:
        if weight != 1 or scores.start != stop:
            return None
        stop = scores.stop
    return range(start, stop)


def plain_sum(dice: int, scores: range, modifier: int = 0) -> Plan:
    sides, lowest = len(scores), dice * scores[0] + modifier
    spread, bits = dice * (sides - 1), dice * log2(sides)

    def count() -> Ways:
        ways = combinatorics.ways_to_sum(dice, sides) if dice > 1 else [1] * sides
        return dict(enumerate(ways, lowest))

    return Plan(lowest, lowest + spread, spread + 1, bits, spread * 5 * division(bits), count)


def with_plain_dice(plan: Plan, dice: int, scores: range) -> Plan:
    """Add plain dice one at a time, which is cheap even for a long list of ways."""
    if plan.span > plan.size * dice * len(scores):
        return plans.added(plan, plain_sum(dice, scores))
    sides, lowest = len(scores), plan.lowest + dice * scores[0]
    spread, bits = dice * (sides - 1), dice * log2(sides)
    # The list and its numbers both grow with each die, so the later dice cost more.
    effort = dice * (plan.span + (spread + sides) / 2) * addition(plan.bits + bits * 2 / 3)

    def count() -> Ways:
        ways = as_list(plan.ways(), plan.lowest, plan.span)
        return from_list(combinatorics.add_dice(ways, dice, sides), lowest)

    size = plan.span + spread
    return Plan(lowest, lowest + size - 1, size, plan.bits + bits, plan.effort + effort, count)


def summed(term: Term) -> Plan:
    """Plan a term whose dice are all added, leaving out any endless explosions."""
    return _summed(_last_face(term), term.dice)


def whole_dice(term: Term, cap: int) -> Plan:
    """Plan a term whose dice are ranked or counted with their explosions."""
    scores = None if term.explodes_on or term.hit else even_scores(term)
    if scores and term.keep and 0 in term.keep:
        return _kept_plain_dice(term, scores, term.keep)
    die = _last_face(term)
    if explodes_endlessly(term):
        # Past this value, a die that is kept brings the total to the cap, or scores as any would.
        targets = [target.number + 1 for target in (term.hit, term.failure) if target]
        enough = max(targets) if targets else cap - (term.kept - 1) * die.lowest
        die = exploded(die, [Explosions.of(term, dice=1)], enough)
    if term.keep:
        return _kept(die, term, term.keep, cap if term.bounds()[1] == inf else inf)
    return _summed(plans.mapped(die, term.score_of, -1, 1), term.dice)


def _last_face(term: Term) -> Plan:
    """Plan one die, leaving out any endless explosions."""
    stopping = [stretch for stretch in term.stretches if not stretch.explodes]
    if term.explosion != "once" or len(stopping) == len(term.stretches):
        return _one_throw(stopping)
    throw = _one_throw(term.stretches)
    again = plans.added(_one_throw([each for each in term.stretches if each.explodes]), throw)
    every_face = term.weight(exploding=False) + term.weight(exploding=True)

    def count() -> Ways:
        ways = again.ways()
        for score, weight in weights_of(stopping).items():
            ways[score] = ways.get(score, 0) + weight * every_face
        return ways

    lowest, highest = map(int, term.die_bounds)
    return Plan(lowest, highest, highest - lowest + 1, 2 * throw.bits, 2 * again.effort, count)


def _one_throw(stretches: Sequence[Stretch]) -> Plan:
    lowest, highest, size, weights = stretches[0].scores[0], stretches[0].scores[-1], 0, 0
    for scores, weight, _ in stretches:
        lowest, highest = min(lowest, scores[0]), max(highest, scores[-1])
        size, weights = size + len(scores), weights + len(scores) * weight
    size = min(size, highest - lowest + 1)
    return Plan(lowest, highest, size, log2(weights), 200 * size, lambda: weights_of(stretches))


def _summed(die: Plan, dice: int) -> Plan:
    if dice == 1:
        return die
    size, bits = dice * (die.span - 1) + 1, dice * die.bits
    step = 100 + addition(bits) + multiplication(bits, die.bits + 30)
    effort = die.effort + size * (die.size * step + 2 * division(bits))

    def count() -> Ways:
        return counting.summed(die.ways(), dice)

    return Plan(dice * die.lowest, dice * die.highest, size, bits, effort, count)


def _kept_plain_dice(term: Term, scores: range, keep: Keep) -> Plan:
    dice, sides, kept = term.dice, len(scores), term.kept
    bits = dice * log2(sides)
    for_each_kept_die = 1_500 + 60 * min(kept, dice - kept) + 2 * multiplication(dice, bits)
    additions = (kept - 1) * (kept + 2) * sides / 4
    effort = multiplication(bits, bits) + kept * for_each_kept_die + additions * addition(bits)

    def count() -> Ways:
        ways = combinatorics.ways_to_keep_highest(dice, sides, kept)
        return dict(enumerate(ways[::-1] if keep.highest_dropped else ways, kept * scores[0]))

    size = kept * (sides - 1) + 1
    return Plan(kept * scores[0], kept * scores[-1], size, bits, sides * effort, count)


def _kept(die: Plan, term: Term, keep: Keep, cap: float) -> Plan:
    # Ranking starts from the end at which fewer dice are dropped, since the others are not visited.
    highest_first, skipped, kept = keep.highest_dropped <= keep.lowest_dropped, min(keep), term.kept
    lowest, highest, ranks = die.lowest, die.highest, die.size
    if term.hit:
        lowest, highest, ranks = -1 if term.failure else 0, 1, _runs_of_scores(term)
    top = int(min(max(cap, kept * lowest), kept * highest))
    size, bits, needed = top - kept * lowest + 1, term.dice * die.bits, skipped + kept
    # The first rank and the last each take one step for each number of dice.
    steps = 2 * needed + max(ranks - 2, 0) * needed * (needed + 1) / 2
    packed_bits = size * (bits + 8)
    step = 1_000 + multiplication(bits, bits) + packed_bits * (0.12 + needed * die.bits / 3_000)
    last_steps = ranks * needed * packed_bits * bits / 2_500

    def count() -> Ways:
        faces = sorted(die.ways().items(), reverse=highest_first)
        runs = groupby(faces, key=lambda face: term.score_of(face[0]))
        ranked = [(score, sum([weight for _, weight in run])) for score, run in runs]
        return counting.kept_dice(ranked, term.dice, skipped, kept, top)

    effort = die.effort + die.size * 1_000 + steps * step + last_steps
    return Plan(kept * lowest, top, size, bits, effort, count)


def _runs_of_scores(term: Term) -> int:
    """The most runs of equal scores that a die's faces can make, from its lowest to its highest."""
    targets = [target for target in (term.hit, term.failure) if target]
    return 1 + sum(2 if target.comparison in ("=", "<>") else 1 for target in targets)
