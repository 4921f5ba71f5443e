"""Draw the panels: the whole chain with the discards, a seat, the Hero, and one story card."""

from collections.abc import Iterator

from mythcore.games.storyfight.rules import chain, tale
from mythcore.games.storyfight.rules.myths import SEATS, Seat, bonuses
from mythcore.games.storyfight.rules.state import Story
from mythcore.games.storyfight.web import faces
from mythcore.web.dice_tray import citation
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table.board import Panel
from mythcore.words import count, numerals, series

_ASPECT_RULES = {
    "Win ties": "storyfight/aspects#win-ties",
    "Match fate": "storyfight/aspects#match-fate",
    "Extra turn": "storyfight/aspects#extra-turn",
}


def whole_chain(story: Story, root: str) -> Html:
    cards = [faces.myth_card(story.myth), faces.hero_card(story.hero)]
    cards += (_told(story, at) for at in range(len(story.chain)))
    if story.contest:
        place = story.contest.card
        outcomes = faces.outcomes_now(story, place)
        cards.append(faces.story_card(story.card(place), outcomes, "Being fought over"))
    elif not story.winner:
        cards.append(
            faces.face("open", f"The next card must be {chain.with_article(chain.label(story))}.")
        )
    discards = numerals(sorted(story.discards)) or "none"
    deck = f"{count(len(story.pile), 'card')}. Discards: {discards}."
    return tag(
        "div.sf-story-so-far",
        tag("p", tag("b", "Fate deck: "), deck),
        tag("ol.mc-chain", (tag("li", card) for card in cards), aria_label="The chain"),
        _rules(root, "storyfight/chain#labels", "storyfight/chain#concluding"),
    )


def _told(story: Story, at: int) -> Html:
    link = story.chain[at]
    card, winner = story.card(link.card), link.winner
    lead = f"{winner} +{story.gain(link.card, winner)}"
    if card.is_twisted_by(winner):
        lead += ", twisted"
    told = faces.outcome(winner, tale.told(story, at).text, lead)
    return faces.story_card(card, told, f"Played by {link.owner}")


def panel(story: Story, name: str, root: str) -> Panel | None:
    if name == "hero":
        rules = _rules(root, "storyfight/influence#qualities", "storyfight/influence#winner")
        return Panel("The Hero", [faces.hero_card(story.hero), faces.myth_card(story.myth), rules])
    for seat in SEATS:
        if name == seat:
            return Panel(seat, _seat(story, seat, root))
    for place in _cards_in_sight(story):
        if name == f"card-{place}":
            return Panel("Story card", _card(story, place, root))
    return None


def _cards_in_sight(story: Story) -> list[int]:
    """A panel can stay open while the device is passed, and must not go on showing a held card."""
    places = [link.card for link in story.chain]
    if story.contest:
        places.append(story.contest.card)
    # The state has no cards in a deck that the viewer may not see.
    return places + [place for seat in SEATS for place in story[seat].deck]


def _seat(story: Story, seat: Seat, root: str) -> Iterator[Content]:
    player = story[seat]
    held = count(len(player.hand), "fate card")
    yield tag("p", f"{seat} has {story.influence(seat)} influence, and holds {held}.")
    yield faces.aspect_card(seat, player.aspect, "Used" if player.aspect_used else "Not used yet")
    yield _rules(root, _ASPECT_RULES[player.aspect], "storyfight/influence#winner")
    if player.deck:
        yield tag("p.mc-subtitle", "Your story cards")
        cards = (faces.story_card(story.card(p), None, _worth(story, p)) for p in player.deck)
        yield tag("div.mc-pieces", cards)


def _worth(story: Story, place: int) -> str:
    return ", ".join(f"{seat} +{story.gain(place, seat)}" for seat in SEATS)


def _card(story: Story, place: int, root: str) -> Iterator[Content]:
    card = story.card(place)
    played = [link.card for link in story.chain]
    then = tale.before_card(story, played.index(place)) if place in played else story
    yield faces.story_card(card, faces.outcomes_now(then, place))
    for seat in SEATS:
        extras = (f"{bonus} for {why}" for why, bonus in bonuses(card, story.hero, seat))
        parts = series([f"{card.influence} for the card", *extras])
        yield tag("p", tag("b", f"{seat} +{story.gain(place, seat)}: "), f"{parts}.")
    yield _rules(
        root, "storyfight/fate#bidding", "storyfight/influence#worth", "storyfight/chain#labels"
    )


def _rules(root: str, *rules: str) -> Html:
    return tag("div.sf-rules", (citation(rule, root) for rule in rules))
