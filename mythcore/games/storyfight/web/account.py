"""Tell what has just happened: a row for each settled card, its passage, and any other news.

The table itself shows the rest, such as the open contest and the size of each hand. A screen reader
cannot take that in at a glance, so it is given every line of the log instead.
"""

import re
from collections.abc import Iterator, Sequence

from mythcore.games.storyfight.rules import tale
from mythcore.games.storyfight.rules.myths import SEATS
from mythcore.games.storyfight.rules.state import Link, Story
from mythcore.games.storyfight.steps.contests import Lay
from mythcore.games.storyfight.steps.rounds import OfferExtraTurn, Resolve, Turn
from mythcore.kernel.steps import Entry
from mythcore.web.markup import Content, Html, tag
from mythcore.words import series

# The state forgets a contest's bids once the card is settled, so they are read from the log.
_BID = re.compile(
    rf"({'|'.join(SEATS)}) (?:opens(?: the bidding)? with|lays) (\d+(?:(?:, | and )\d+)*)"
)
_RULES_OF_NEWS = ("storyfight/aspects#once", "storyfight/fate#discards", OfferExtraTurn.rule)


def draw(story: Story, entries: Sequence[Entry]) -> Content:
    contests = _bids_of_settled_cards(entries)
    links = story.chain[len(story.chain) - len(contests) :]
    rows = [_row(story, link, bids) for link, bids in zip(links, contests, strict=True)]
    if not rows and story.chain:
        rows = [_row(story, story.chain[-1], [])]
    news = list(_news(entries))
    spoken = " ".join(entry.text for entry in entries)
    return [
        tag(
            "div.sf-account",
            rows,
            _passage(story),
            tag("p.sf-news", news) if news else None,
            aria_hidden="true",
        ),
        tag("p.mc-told.mc-unseen", spoken),
    ]


def _bids_of_settled_cards(entries: Sequence[Entry]) -> list[list[Html]]:
    """For each story card that these entries settle, draw the fate cards that they lay on it."""
    contests: list[list[Html]] = []
    laid: list[Html] = []
    for entry in entries:
        is_a_bid = entry.rule in (Lay.rule, "storyfight/fate#opening")
        if is_a_bid and (bid := _BID.match(entry.text)):
            cards = re.findall(r"\d+", bid[2])
            laid += (tag("span.sf-laid", card, data_seat=bid[1]) for card in cards)
        elif entry.kind == "result" and entry.rule == Resolve.rule:
            contests.append(laid)
            laid = []
    return contests


def _row(story: Story, link: Link, bids: Sequence[Html]) -> Html:
    card, winner = story.card(link.card), link.winner
    verb = "twists" if card.is_twisted_by(winner) else "wins"
    return tag(
        "p.sf-settled",
        tag("b", f"+{story.gain(link.card, winner)}"),
        tag("span", f" {winner} {verb} ", tag("bdi", card.title)),
        " ",
        bids,
        data_seat=winner,
        data_cites=Resolve.rule,
    )


def _passage(story: Story) -> Html:
    # Before the first card the tale ends with the Hero, but the Myth's opening sets the scene.
    text = tale.paragraphs(story)[-1] if story.chain else story.myth.opening
    # The ending follows the last card's row, and the other side may have won that card.
    lead = tag("b", f"{story.winner}'s ending: ") if story.winner else None
    return tag("p.sf-passage", lead, text, dir="auto")


def _news(entries: Sequence[Entry]) -> Iterator[Html]:
    """Tell of the aspects used, a hand that was shown, a new fate deck, and the viewer's draws."""
    drawn: list[str] = []
    for entry in entries:
        is_a_shown_hand = entry.rule == Turn.rule and entry.reveals
        if entry.secret_to:
            drawn += re.findall(r"\d+", entry.text)
        elif is_a_shown_hand or (entry.rule in _RULES_OF_NEWS and " draws " not in entry.text):
            yield tag("span", entry.text, " ", data_cites=entry.rule)
    if drawn:
        yield tag("span", f"You drew {series(drawn)}.", data_cites="storyfight/fate#refill")
