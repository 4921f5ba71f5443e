"""How often a bid is safe, over all the hands that the other side could hold."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from mythcore.games.storyfight.rules.bid_odds import chance_to_make
from mythcore.games.storyfight.rules.myths import Seat, rival
from mythcore.games.storyfight.rules.state import Aspect, Bid, Contest, Story
from mythcore.games.storyfight.steps.contests import Declare, Lay, legal_bids, usable_aspect
from mythcore.games.storyfight.steps.rounds import PlayCard
from mythcore.kernel.oddsmaker import Figures, Oddsmaker, chance
from mythcore.kernel.prompts import Choice
from mythcore.kernel.steps import Step
from mythcore.play.guide import unwrapped


class BidOdds(Oddsmaker[Story]):
    def weighs(self, state: Story, step: Step[Story]) -> bool:
        return isinstance(unwrapped(step), PlayCard | Declare | Lay)

    def of_choice(self, state: Story, step: Step[Story], choice: Choice) -> Figures:
        step = unwrapped(step)
        assert isinstance(step, PlayCard | Declare | Lay)
        if isinstance(step, PlayCard):
            return _best_bid_odds(
                state, state.new_contest(choice.value, step.seat), step.seat, None
            )
        if isinstance(step, Declare):
            return _best_bid_odds(state, state.contested, step.seat, choice.value)
        return _bid_odds("Safe", state, state.contested, Bid(step.seat, choice.value, step.aspect))

    def caveat(self, state: Story, step: Step[Story]) -> str:
        step = unwrapped(step)
        if not isinstance(step, Lay):
            return ""
        other = rival(step.seat)
        aspect = usable_aspect(state[other], state.contested.total(other))
        unless = f", as things stand, without {aspect}" if aspect else ""
        return f"A percentage is how often that bid is safe from {other}{unless}."


def beatable(story: Story, seat: Seat, contest: Contest) -> Fraction:
    """The chance that the other side holds cards to take the lead from this seat."""
    unseen = tuple(story.unseen_by(seat).items())
    return _beatable(contest.needed, unseen, len(story[rival(seat)].hand))


@lru_cache(maxsize=256)
def _beatable(needed: range, unseen: tuple[tuple[int, int], ...], held: int) -> Fraction:
    return chance_to_make(needed, Counter(dict(unseen)), held)


def _best_bid_odds(story: Story, contest: Contest, seat: Seat, aspect: Aspect | None) -> Figures:
    bids = legal_bids(story[seat].hand, contest.value - contest.total(seat), aspect)
    # The highest bid is the safest, because it leaves the fewest sums that could beat it.
    highest = max(bids, key=sum, default=())
    return _bid_odds("Best bid safe", story, contest, Bid(seat, highest, aspect))


def _bid_odds(label: str, story: Story, contest: Contest, bid: Bid) -> Figures:
    """Give the chance that a bid holds. A pass, or a bid that falls short, has no odds."""
    after = contest.after(bid)
    if not bid.cards or after.ahead != bid.seat:
        return ()
    return (chance(label, 1 - beatable(story, bid.seat, after)),)
