"""Notice a comparison that counts dice, where its writer may have meant the total."""

from typing import NamedTuple

from mythcore.games.roller.notation.expressions import Expression, as_sum
from mythcore.games.roller.notation.scanner import DisputedError, Offer, Scanner
from mythcore.games.roller.notation.terms import Term


class Count(NamedTuple):
    """A term whose hits are counted, and the places of it and its comparison in the text."""

    term: Term
    start: int
    comparison_start: int
    comparison_end: int
    end: int


class Doubt(NamedTuple):
    reason: str
    offer: Offer


def doubt_about(count: Count, scanner: Scanner, start: int, whole: Expression) -> Doubt | None:
    """Doubt a count that ends the roll, whose text begins at `start`.

    Our first release took any `>=` after dice for a count, so that is only doubted. Any other
    comparison is refused.
    """
    term, text = count.term, scanner.typed
    if term.hit is None or term.failure:
        return None
    dice = text[start : count.comparison_start] + text[count.comparison_end : count.end]
    total = f"{text[:start]}({dice.strip()}){term.hit}{text[count.end :]}"
    offer = Offer(total, f"for the total against {term.hit.number}")
    offers = [offer]
    parts, modifier = as_sum(whole).parts, as_sum(whole).modifier
    only_counts = all(isinstance(part, Term) and part.hit for part in parts)
    adds_only_counts = only_counts and (len(parts) > 1 or not modifier)
    is_alone = not text[start : count.start].strip()
    outcomes = _outcomes(term)
    if is_alone and term.kept == 1 and not term.explodes_on:
        # One die's count is the same as its total against the target.
        return None
    if outcomes == {0}:
        reason = f"No die can show {term.hit.in_words()}, so {term} never scores a hit."
    elif outcomes == {1} and term.hit.comparison != ">=":
        reason = f"Every die shows {term.hit.in_words()}, so every die of {term} would be a hit."
    elif not is_alone and not adds_only_counts:
        reason = f"{term.hit} here counts the hits of {term.dice}{term.die} alone."
        counted = f"({text[count.start : count.end].strip()})"
        offers.append(Offer(text[: count.start] + counted + text[count.end :], "to count hits"))
    else:
        return None
    if term.hit.comparison != ">=":
        raise DisputedError(reason, *offers)
    return Doubt(reason, offer)


def _outcomes(term: Term) -> set[int]:
    """Which of a miss and a hit a die can score."""
    if term.scores_whole_dice and term.explodes_on:
        return {0, 1}
    ends = [end for stretch in term.stretches for end in (stretch.scores[0], stretch.scores[-1])]
    return set(map(term.score_of, ends) if term.scores_whole_dice else ends)
