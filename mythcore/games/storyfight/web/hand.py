"""Draw what a player holds: the story cards that can follow, the fate cards, and the aspect."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from mythcore.games.storyfight.rules import chain
from mythcore.games.storyfight.rules.myths import SEATS, Card, Hero, Seat, gain
from mythcore.games.storyfight.rules.state import Story
from mythcore.games.storyfight.steps.contests import PASS, bid_id
from mythcore.games.storyfight.steps.rounds import LAST_ROUND_FOR_AN_EXTRA_TURN
from mythcore.games.storyfight.web import emblems, faces
from mythcore.games.storyfight.web.move import Move, forecast, loses_story, way_to_lead
from mythcore.web.form import Form, button
from mythcore.web.markup import Content, Html, tag, unseen
from mythcore.web.table import odds
from mythcore.web.table.board import SeatView
from mythcore.web.table.draft import Field

_CARDS_IN_A_ROW = 4


def draw(view: SeatView[Story], move: Move, seat: Seat) -> Iterator[Content]:
    form, story = view.context.form, view.state
    asks = move.bid_field or move.extra_turn_field
    if move.card_field:
        yield _story_cards(form, story, seat, move.card_field)
    elif view.is_wide or not asks:
        yield _cards_to_come(story, seat)
    if move.extra_turn_field:
        yield _extra_turn(move.extra_turn_field, story.round)
    elif move.bid_field and not move.card_field:
        yield _call_to_bid(move, move.bid_field)
    yield _fate_hand(
        form,
        seat,
        _fate_cards(form, story[seat].hand, move.bid_field),
        _aspect(form, story[seat].aspect, move.aspect_field) if move.aspect_field else None,
    )
    yield tag("p.mc-unseen", forecast(view, move), aria_live="polite", id=form.id("forecast"))


def fate_cards_alone(form: Form, story: Story, seat: Seat) -> Html:
    """Draw the fate cards to look at, for a screen that has no room for the story cards."""
    return _fate_hand(form, seat, _fate_cards(form, story[seat].hand, None))


def _fate_hand(form: Form, seat: Seat, *cards: Content) -> Html:
    names = {"aria_label": "Your fate cards", "id": form.id("fate-cards")}
    return tag("div.sf-fate-hand", *cards, role="group", data_seat=seat, **names)


@lru_cache(maxsize=256)
def _small_face(card: Card, place: int, hero: Hero, note: str) -> Html:
    gains = (
        tag("b", unseen(f" {seat} "), f"+{gain(card, hero, seat)}", data_seat=seat)
        for seat in SEATS
    )
    return tag(
        "span.sf-card",
        emblems.of_card(card),
        tag("bdi", card.title),
        " ",
        faces.fate_value(card),
        tag("span.sf-gains", gains),
        " ",
        tag("small", note) if note else None,
        data_seat=card.side,
        data_moves=f"held-{place}",
    )


def _story_cards(form: Form, story: Story, seat: Seat, field: Field) -> Html:
    cards = {}
    for choice in field.prompt.choices:
        figure = odds.tiny(field.odds.get(choice.id, ()))
        note = f"{figure} safe" if figure else ""
        if loses_story(story, seat, choice.value, winner=seat):
            note = "You would lose"
        cards[choice.id] = _small_face(story.card(choice.value), choice.value, story.hero, note)
    radios = form.radios(field.name, field.prompt.text, cards, field.answer, look="story-cards")
    return tag("div.sf-story-hand", radios, data_scrolls=len(cards) > _CARDS_IN_A_ROW)


def _cards_to_come(story: Story, seat: Seat) -> Html:
    """Draw the viewer's story cards of the type that the chain calls for next, to read."""
    label = story.card(story.contest.card).label if story.contest else chain.label(story)
    told = {link.card for link in story.chain}
    cards = [
        tag(
            "button",
            _small_face(story.card(place), place, story.hero, label or ""),
            type="button",
            data_picks="panel",
            value=f"card-{place}",
        )
        for place in story[seat].deck
        if story.card(place).type == label and place not in told
    ]
    if not label:
        return tag("p.sf-call", "This is the story's last card.")
    if not cards:
        return tag("p.sf-call", f"You have no {label} card left.")
    return tag("div.sf-story-hand", tag("div.sf-to-come", cards))


def _call_to_bid(move: Move, field: Field) -> Html:
    assert move.contest
    assert move.bid
    if not any(choice.value for choice in field.prompt.choices):
        advice = f"{way_to_lead(move.contest)} Each of your fate cards would go over."
    elif move.contest.bids:
        advice = way_to_lead(move.contest)
    else:
        advice = "Tap fate cards to add or remove them."
    can_pass = any(choice.id == PASS for choice in field.prompt.choices)
    passing = button("Pass", data_picks=field.name, value=PASS, data_commits=True, data_choice=PASS)
    return tag(
        "div.sf-call",
        tag("div", tag("p", tag("b", field.prompt.text), " ", advice), odds.caveats(field)),
        # With no cards chosen, the main button passes.
        passing if can_pass and move.bid.cards else None,
    )


def _extra_turn(field: Field, round_: int) -> Html:
    declining, taking = field.prompt.choices
    other = declining if field.answer == taking.id else taking
    words = f"{taking.detail.capitalize()}."
    if round_ == LAST_ROUND_FOR_AN_EXTRA_TURN:
        words += " This is your last chance."
    return tag(
        "div.sf-call",
        emblems.of_aspect("Extra turn"),
        tag("p", tag("b", field.prompt.text), " ", words),
        button(
            other.label,
            data_picks=field.name,
            value=other.id,
            data_commits=True,
            data_choice=other.id,
        ),
    )


def _aspect(form: Form, aspect: str, field: Field) -> Html | None:
    """Draw the aspect as a card that a tap declares with the bid, or takes back."""
    choices = field.prompt.choices
    using = next((choice for choice in choices if choice.value), None)
    if not using:
        return None
    is_declared = field.answer == using.id
    figures = field.odds.get(using.id, ())
    return tag(
        "button.sf-aspect-card",
        emblems.of_aspect(aspect),
        using.label,
        unseen(f": {using.detail}. {odds.phrase(figures)}"),
        type="button",
        id=form.id("aspect"),
        aria_pressed=str(is_declared).lower(),
        data_picks=field.name,
        # A bid that needs the aspect has no other choice, so a tap leaves the aspect declared.
        value=choices[0].id if is_declared else using.id,
    )


def _fate_cards(form: Form, hand: Sequence[int], field: Field | None) -> Iterator[Html]:
    for index, card in enumerate(hand):
        copies_before = hand[:index].count(card)
        key = f"fate-{card}-{copies_before}"
        if field:
            yield _fate_button(form, field, card, copies_before, key)
        else:
            yield tag("span.sf-fate", card, " ", data_moves=key, data_pip=card)


def _fate_button(form: Form, field: Field, card: int, copies_before: int, key: str) -> Html:
    """Draw a fate card that a tap adds to the bid or takes out of it.

    Tapping a card that would make the bid illegal starts a new bid with that card alone.
    """
    assert field.chosen
    legal, chosen = {choice.id for choice in field.prompt.choices}, Counter(field.chosen.value)
    raised = copies_before < chosen[card]
    toggled = chosen - Counter([card]) if raised else chosen + Counter([card])
    candidates = (bid_id(list(toggled.elements())), bid_id([card]))
    bid_after_tap = next((id_ for id_ in candidates if id_ in legal), None)
    # A card in the bid shows the current bid's odds, and any other card those of the bid with it
    # added. A card that would start a new bid shows none, or two alike could seem to disagree.
    figures = field.odds.get(field.answer if raised else candidates[0], ())
    return tag(
        "button.sf-fate",
        card,
        [" ", tag("small", odds.tiny(figures))] if figures else None,
        type="button",
        aria_label=odds.key_name(f"Fate card {card}", figures),
        id=form.id(key),
        aria_pressed=str(raised).lower(),
        data_picks=field.name,
        value=bid_after_tap or field.answer,
        disabled=bid_after_tap is None,
        data_moves=key,
        data_pip=card,
    )
