"""The move that a person is making: its story card, aspect and bid, and the words for them."""

from typing import NamedTuple

from mythcore.games.storyfight.bots.odds import beatable
from mythcore.games.storyfight.rules.bid_odds import sums_in_words
from mythcore.games.storyfight.rules.myths import SEATS, Seat, rival
from mythcore.games.storyfight.rules.state import Bid, Contest, Story
from mythcore.games.storyfight.steps.contests import Declare, Lay, usable_aspect
from mythcore.games.storyfight.steps.rounds import OfferExtraTurn, PlayCard
from mythcore.play.guide import unwrapped
from mythcore.web.table.board import SeatView
from mythcore.web.table.draft import Field
from mythcore.words import percent, series


class Move(NamedTuple):
    """The form's fields by their job. Each is None if the form lacks it."""

    card_field: Field | None
    aspect_field: Field | None
    bid_field: Field | None
    extra_turn_field: Field | None
    #: The contest that is on the table, or the one that the chosen story card would begin.
    contest: Contest | None
    #: The bid that the form holds. A pass has no cards.
    bid: Bid | None

    @property
    def contest_after(self) -> Contest | None:
        if self.contest and self.bid and self.bid.cards:
            return self.contest.after(self.bid)
        return self.contest


def read(view: SeatView[Story]) -> Move:
    asked = view.draft.fields if view.draft else []
    fields = {type(unwrapped(field.step)): field for field in asked}
    card_field, bid_field = fields.get(PlayCard), fields.get(Lay)
    contest, bid = view.state.contest, None
    if (
        card_field
        and card_field.chosen
        and isinstance(step := unwrapped(card_field.step), PlayCard)
    ):
        contest = view.state.new_contest(card_field.chosen.value, step.seat)
    if bid_field and bid_field.chosen and isinstance(step := unwrapped(bid_field.step), Lay):
        bid = Bid(step.seat, bid_field.chosen.value, step.aspect)
    return Move(
        card_field, fields.get(Declare), bid_field, fields.get(OfferExtraTurn), contest, bid
    )


def title(move: Move) -> str | None:
    """Title a form that begins at the opening bid, because the only playable card is down."""
    if move.contest and not move.contest.bids and not move.card_field:
        return f"{move.contest.owner}: make a bid"
    return None


def verb(move: Move) -> str | None:
    if move.contest and move.bid and move.bid.aspect == "Match fate" and move.bid.cards:
        bid = f"{move.bid.cards[0]} as {move.contest.value}"
        return f"Play, and bid {bid}" if move.card_field else f"Bid {bid}"
    if move.card_field and move.bid:
        return f"Play, and bid {series(move.bid.cards)}"
    field = move.bid_field or move.extra_turn_field
    return field.chosen.label if field and field.chosen else None


def way_to_lead(contest: Contest) -> str:
    needed = contest.needed
    return f"You need to add {sums_in_words(needed)}." if needed else "No bid can take the lead."


def loses_story(story: Story, seat: Seat, place: int, winner: Seat) -> bool:
    """Whether the story would end in defeat for `seat`, if `winner` won this card now."""
    return story.card(place).type == "Conclusion" and story.winner_after(place, winner) != seat


def forecast(view: SeatView[Story], move: Move) -> str:
    """Say what may come of the bid, in words that fit one line of a phone."""
    after = move.contest_after
    if not after or not move.bid:
        return ""
    story, seat, other = view.state, move.bid.seat, rival(move.bid.seat)
    gain = story.gain(after.card, after.ahead)
    if loses_story(story, seat, after.card, after.ahead):
        scores = {each: story.influence(each) for each in SEATS}
        scores[after.ahead] += gain
        return f"This ends the story, and you lose, {scores[seat]} to {scores[other]}."
    if after.ahead != seat:
        return f"{other} will win the card, and {gain} influence."
    total = f"Total {after.total(seat)} of {after.value}"
    return f"{total}: {_risk(story, seat, after)}." if view.shows_odds else f"{total}."


def _risk(story: Story, seat: Seat, after: Contest) -> str:
    other = rival(seat)
    if not story[other].hand:
        return f"{other} has no fate cards"
    chance = beatable(story, seat, after)
    aspect = usable_aspect(story[other], after.total(other))
    threat = aspect == "Win ties" or (aspect and after.needed)
    if threat and chance < 1:
        return f"{percent(1 - chance)} safe, barring {aspect}"
    return f"safe {percent(1 - chance)} of the time" if chance else "no hand can beat it"
