"""Bidding for a story card, and the two aspects that bear on it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from mythcore.games.storyfight.rules.influence import total_to_lead
from mythcore.games.storyfight.rules.myths import Seat, rival
from mythcore.games.storyfight.rules.state import ASPECTS, WIN_TIES_DRAW, Aspect, Bid, Player, Story
from mythcore.games.storyfight.steps.fate_draw import Play, draw
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask, Step
from mythcore.words import numerals, series

PASS = "pass"
_PASS_CHOICE = Choice(PASS, "Pass", value=())


def bid_id(cards: Sequence[int]) -> str:
    return numerals(sorted(cards, reverse=True), "+") or PASS


def legal_bids(hand: Sequence[int], room: int, aspect: Aspect | None) -> list[tuple[int, ...]]:
    """Every different bid from a hand: the fewest cards first, and of those, the lowest.

    >>> legal_bids([3, 3, 5], room=7, aspect=None)
    [(3,), (5,), (3, 3)]
    """
    if aspect == "Match fate":
        return [(card,) for card in sorted(set(hand))]
    return [bid for bid, total in _every_bid(tuple(hand)) if total <= room]


@lru_cache(maxsize=256)
def _every_bid(hand: tuple[int, ...]) -> list[tuple[tuple[int, ...], int]]:
    cards = sorted(hand, reverse=True)
    bids = {bid for size in range(len(cards)) for bid in combinations(cards, size + 1)}
    return [(bid, sum(bid)) for bid in sorted(bids, key=lambda b: (len(b), sum(b), b))]


@lru_cache(maxsize=2048)
def _bid_choice(cards: tuple[int, ...], total: int) -> Choice:
    return Choice(bid_id(cards), f"Bid {series(cards)}", f"total {total}", cards)


def usable_aspect(player: Player, total: int) -> Aspect | None:
    """Find the aspect that a player could declare with their next bid, given their total so far."""
    if player.can_use("Match fate") and not total:
        return "Match fate"
    return "Win ties" if player.can_use("Win ties") else None


def bid_steps(story: Story, seat: Seat) -> list[Step[Story]]:
    """List the steps of one bid. They depend only on public facts, so they reveal no secret."""
    contest, player = story.contested, story[seat]
    if not player.hand:
        return []
    aspect = usable_aspect(player, contest.total(seat))
    hopeless = bool(contest.bids) and not contest.needed and aspect != "Win ties"
    return [Declare(seat, aspect, hopeless) if aspect else Lay(seat, None, hopeless)]


def turn_stage(story: Story, seat: Seat) -> Stage:
    return Stage(f"{seat}: play a card", "Play", serial=len(story.chain))


class BidStep(Ask[Story]):
    seat: Seat
    aspect: Aspect | None
    #: Whether no hand at all could take the lead.
    hopeless: bool
    always_asks = True

    def stage(self, state: Story) -> Stage:
        if not state.contested.bids:
            return turn_stage(state, self.seat)
        return Stage(f"{self.seat}: bid or pass", "Bid", serial=len(state.contested.bids))

    def bids(self, state: Story, aspect: Aspect | None) -> list[tuple[int, ...]]:
        contest = state.contested
        return legal_bids(state[self.seat].hand, contest.value - contest.total(self.seat), aspect)


class Declare(BidStep, id="storyfight.aspect", rule="storyfight/aspects#once"):
    def ask(self, state: Story) -> Prompt:
        assert self.aspect
        why = "" if self.bids(state, self.aspect) else "You have no bid to declare it with."
        id_ = self.aspect.lower().replace(" ", "-")
        use = Choice(id_, f"Use {self.aspect}", ASPECTS[self.aspect], self.aspect, why)
        needs_it = not state.contested.bids and not self.bids(state, None)
        decline = "" if needs_it else "Save your aspect"
        return self.prompt(self.seat, f"Use {self.aspect} with this bid?", [use], decline=decline)

    def answer(self, play: Play, value: Aspect | None) -> None:
        play.then(Lay(self.seat, value, self.hopeless))


class Lay(BidStep, id="storyfight.bid", rule="storyfight/fate#bidding"):
    def ask(self, state: Story) -> Prompt:
        contest, seat = state.contested, self.seat
        so_far = contest.total(seat)
        bids = legal_bids(state[seat].hand, contest.value - so_far, self.aspect)
        totals = [so_far + contest.worth(cards, self.aspect) for cards in bids]
        options = list(map(_bid_choice, bids, totals))
        if not contest.bids:
            text = f"Make the first bid, of up to {contest.value}."
            return self.prompt(seat, text, options, default=options[totals.index(max(totals))].id)

        to_beat, side = contest.total(rival(seat)), contest.side(seat)
        enough = total_to_lead(side, to_beat, side if self.aspect == "Win ties" else contest.ties)
        leading = (bid.id for bid, total in zip(options, totals, strict=True) if total >= enough)
        cheapest = next(leading, PASS)
        # A player who declared an aspect must bid, unless a bot's redeal has left them no legal
        # bid.
        if not self.aspect or not bids:
            options = [_PASS_CHOICE, *options]
        standing = "leads on a tie" if to_beat == so_far else "leads the bidding"
        text = (
            f"{rival(seat)} {standing}, {to_beat} to {so_far}. The fate value is {contest.value}."
        )
        return self.prompt(seat, text, options, default=cheapest)

    def answer(self, play: Play, value: tuple[int, ...]) -> None:
        story, seat = play.state, self.seat
        if not value:
            play.say(f"{seat} cannot beat that bid." if self.hopeless else f"{seat} passes.")
            return
        story.contest = contest = story.contested.after(Bid(seat, value, self.aspect))
        opening, player = len(contest.bids) == 1, story[seat]
        for card in value:
            player.hand.remove(card)

        laid, total, leads = series(value), contest.total(seat), contest.ahead == seat
        if self.aspect == "Match fate" and total != value[0]:
            laid += f", which counts as {total}"
        elif total != value[0]:
            laid += f", for a total of {total}"
        if self.aspect:
            player.aspect_used = True
            play.say(f"{seat} uses {self.aspect}.", "storyfight/aspects#once")
        if opening:
            play.say(
                f"{seat} opens the bidding with {laid}.", "storyfight/fate#opening", reveals=True
            )
        else:
            effect = "takes the lead" if leads else "falls short"
            play.say(f"{seat} lays {laid}, and {effect}.", reveals=True)
        if self.aspect == "Win ties":
            draw(play, seat, WIN_TIES_DRAW, "storyfight/aspects#win-ties")
        if leads:
            play.then(*bid_steps(story, rival(seat)))
