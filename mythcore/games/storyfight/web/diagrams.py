"""The diagrams of Story Fight's pages."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from mythcore.games.storyfight.rules import sets
from mythcore.games.storyfight.rules.bid_odds import Bid, chance_to_make
from mythcore.games.storyfight.rules.chain import FIRST_ROUND_TO_CONCLUDE, LONG_ENOUGH
from mythcore.games.storyfight.rules.myths import (
    ALIGNED_BONUS,
    INFLUENCE,
    QUALITY_BONUS,
    SEATS,
    TWIST_BONUS,
    Seat,
)
from mythcore.games.storyfight.steps.rounds import REFILL
from mythcore.web.diagrams import WIDTH, Box, Canvas, Tone, shape
from mythcore.web.markup import Content, Html, tag
from mythcore.words import percent

_MIDDLE = WIDTH / 2
_PICTURES = {"Eros": "cupidon-arrow", "Thanatos": "grim-reaper"}


def _words(words: str | int, x: float, y: float, style: str = "mc-diagram-title") -> Html:
    return tag(f"text.{style}", words, " ", x=f"{x:g}", y=f"{y:g}", text_anchor="middle")


def _card(x: float, y: float, width: float, height: float) -> Html:
    """Draw a card's outline, centred on `x`."""
    return shape("rect", x=x - width / 2, y=y, width=width, height=height, rx=6)


def _chain_and_bidding(canvas: Canvas) -> None:
    slab = next(c for c in sets.find(sets.BUILT_IN[0]).cards if c.title == "The Falling Slab")
    canvas.add(_words("1. Add a story card to the chain", _MIDDLE, 12), bottom=16)
    links = (
        ("Hero", "spartan-helmet", "mc-tone-note", "storyfight/rounds#set-up"),
        ("Motivation", "compass", "sf-tone-eros", "storyfight/chain#labels"),
        (slab.type, "crossed-swords", "mc-tone-strong", "storyfight/chain#story-cards"),
        ("Conclusion", "drama-masks", "sf-tone-to-come", "storyfight/chain#concluding"),
    )
    places = (28, 112, 196, 284)
    for x, (name, picture, tone, rule) in zip(places, links, strict=True):
        face: list[Content] = [_card(x, 26, 54, 72), canvas.icon(picture, (x, 62), 38)]
        if name == slab.type:
            face[1:] = canvas.icon(picture, (x, 49), 32), _figure(slab.value, x, 89)
        canvas.add(
            [tag(f"g.{tone}", face), _words(name, x, 115, "mc-diagram-note")], bottom=120, rule=rule
        )
    for left, right in pairwise(places):
        canvas.arrow((left + 31, 62), (right - 32, 62), dashed=right == places[-1])

    canvas.arrow((places[2], 122), (places[2], 142))
    canvas.add(_words(f"2. Both bid fate cards, up to {slab.value}", _MIDDLE, 160), bottom=164)
    bids: dict[Seat, Sequence[int]] = {"Eros": (7, 3), "Thanatos": (11,)}
    for x, (seat, cards) in zip((78, 242), bids.items(), strict=True):
        _bid(canvas, seat, cards, x, 172)

    winner = max(SEATS, key=lambda seat: sum(bids[seat]))
    canvas.arrow((242, 278), (242, 298))
    canvas.add(_words("3. The higher bid wins the card", _MIDDLE, 316), bottom=320)
    verdict = f"{winner} gains {slab.influence} influence"
    box = Box(
        verdict,
        "The Conflict goes badly for the hero.",
        "storyfight/influence#worth",
        "open-book",
        "tint",
    )
    canvas.box(box, 0, 328, WIDTH)


def _figure(number: int, x: float, y: float) -> Html:
    return _words(number, x, y, "sf-diagram-figure")


def _bid(canvas: Canvas, seat: Seat, cards: Sequence[int], x: float, y: float) -> None:
    parts: list[Content] = [
        _card(x, y, 156, 102),
        _words(f"{seat} bids {sum(cards)}", x, y + 22),
        canvas.icon(_PICTURES[seat], (x - 46, y + 63), 44),
    ]
    for number, card in enumerate(cards):
        left = x + 27 + 42 * number - 21 * (len(cards) - 1)
        parts.append(
            tag("g.sf-tone-card", _card(left, y + 37, 37, 52), _figure(card, left, y + 70))
        )
    canvas.add(
        tag(f"g.sf-tone-{seat.lower()}", parts), bottom=y + 102, rule="storyfight/fate#bidding"
    )


def _round(canvas: Canvas) -> None:
    turn, width = "One story card, and its bidding", WIDTH - 26
    draw = f"Both draw {REFILL} fate cards"
    first, _, closer, _ = canvas.flow(
        Box(draw, "Except in round 1", "storyfight/fate#refill", "card-draw"),
        Box("The leader's turn", turn, "storyfight/chain#labels", "crown", "tint"),
        Box("The closer's turn", turn, "storyfight/chain#labels", "hourglass", "tint"),
        "If that card was a Conclusion",
        Box(
            "The story ends",
            "More influence wins",
            "storyfight/influence#winner",
            "drama-masks",
            "strong",
        ),
        width=width,
    )
    start, end = sum(closer) / 2, sum(first) / 2
    canvas.arrow((width + 2, start), (WIDTH - 2, start), (WIDTH - 2, end), (width + 4, end))


def _contest(canvas: Canvas) -> None:
    width = 232
    _, behind, _ = canvas.flow(
        Box("The owner opens", "With one or more cards", "storyfight/fate#opening", "card-play"),
        Box(
            "Whoever is behind",
            "Passes, or adds cards, up to the fate value",
            "storyfight/fate#overbidding",
            "card-random",
            "tint",
        ),
        "A pass, or a bid that falls short",
        Box(
            "Higher total wins",
            "The owner wins a tie",
            "storyfight/fate#influence",
            "scales",
            "strong",
        ),
        width=width,
    )
    top, bottom = behind[0] + 14, behind[1] - 14
    canvas.arrow((width + 2, bottom), (width + 22, bottom), (width + 22, top), (width + 4, top))
    canvas.label(
        "A bid that takes the lead", (width + 29, sum(behind) / 2), width=60, align="start"
    )


def _ending(canvas: Canvas) -> None:
    canvas.label("Leader's card", (126, 8))
    canvas.label("Closer's card", (250, 8))
    for round_ in range(1, LONG_ENOUGH // len(SEATS) + 2):
        y, before = round_ * 50 - 28, round_ * len(SEATS) - 1
        closing = Box(f"Card {before + 1}", "Cannot conclude", "storyfight/chain#concluding")
        if before >= LONG_ENOUGH:
            closing = closing._replace(note="Must conclude", tone="strong")
        elif round_ >= FIRST_ROUND_TO_CONCLUDE:
            closing = closing._replace(note="May conclude", tone="tint")
        y += 4 * (round_ - 1)
        canvas.label(f"Round {round_}", (0, y + 24), align="start")
        canvas.box(Box(f"Card {before}", rule="storyfight/rounds#order"), 88, y, 76, 48)
        canvas.arrow((166, y + 24), (177, y + 24))
        canvas.box(closing, 180, y, 140)


def _room_to_block(canvas: Canvas) -> None:
    value, held = 9, 2
    step = WIDTH / value
    canvas.add(_words(f"Totals up to a fate value of {value}", _MIDDLE, 14), bottom=18)
    for row, cards in enumerate([(3,), (7,), (5, 3, 1)]):
        bid, y = Bid(value, cards), 28 + row * 88
        chance = chance_to_make(bid.needed, bid.unseen, held)
        risk = f"{percent(chance)} of hands can block" if chance else "no hand can block"
        canvas.label(f"A bid of {sum(cards)}: {risk}", (0, y + 10), align="start")
        for total in range(1, value + 1):
            tone: Tone = "bad" if total in bid.needed else "plain"
            at = (total - 0.5) * step, y + 38
            canvas.square(total, at, "strong" if total == sum(cards) else tone, step - 3)
        canvas.label("bid", ((sum(cards) - 0.5) * step, y + 65))
        if chance:
            canvas.label("these block", ((sum(cards) + value) / 2 * step, y + 65))


def _score(canvas: Canvas) -> None:
    middle, high = INFLUENCE[2], INFLUENCE[3]
    worth, side = "storyfight/influence#worth", "storyfight/influence#alignment"
    quality = "storyfight/influence#qualities"
    rows = {
        "What is the card's fate value?": (
            Box(f"{middle - 1} or less", "Gain 1 influence", worth, tone="tint"),
            Box(f"{middle} to {high - 1}", "Gain 2 influence", worth, tone="tint"),
            Box(f"{high} or more", "Gain 3 influence", worth, tone="tint"),
        ),
        "Which side is it aligned to?": (
            Box("Neither", "No bonus", side),
            Box("Yours", f"Gain {ALIGNED_BONUS} more", side),
            Box("Rival's", f"Gain {TWIST_BONUS} more", side),
        ),
        "Does your Hero quality match its tag?": (
            Box("No", "No bonus", quality),
            Box("Yes", f"Gain {QUALITY_BONUS} more", quality),
        ),
    }
    y = 0.0
    for heading, boxes in rows.items():
        width = (WIDTH + 6) / len(boxes)
        canvas.add(_words(heading, _MIDDLE, y + 14), bottom=y + 18)
        edges = [canvas.box(box, n * width, y + 24, width - 6) for n, box in enumerate(boxes)]
        y = max(edges) + 12


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {
    "The chain and the bidding": _chain_and_bidding,
    "A round": _round,
    "A contest": _contest,
    "When a story can end": _ending,
    "The room to block": _room_to_block,
    "What a card scores": _score,
}
