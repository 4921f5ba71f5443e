"""Story Fight's implementation of the kernel's `Rules`. Decks and hands are hidden."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.games.storyfight.bots import sensible
from mythcore.games.storyfight.bots.odds import BidOdds
from mythcore.games.storyfight.bots.strong import StoryStrategy
from mythcore.games.storyfight.rules import chain, secrets, tale
from mythcore.games.storyfight.rules.myths import SEATS, Seat
from mythcore.games.storyfight.rules.setup import KEYWORDS, new_story
from mythcore.games.storyfight.rules.state import FACE_DOWN, Story
from mythcore.games.storyfight.steps import checks, tutorial
from mythcore.games.storyfight.steps.contests import BidStep
from mythcore.games.storyfight.steps.rounds import BeginRound, Deal, End, PlayCard
from mythcore.kernel.inputs import Switch
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Position, Step
from mythcore.words import count, numerals


class StoryRules(Rules[Story]):
    id = "storyfight"
    name = "Story Fight"
    keywords = (*KEYWORDS, "tutorial")
    keeps_secrets = True
    paced = True
    state_type = Story
    oddsmaker = BidOdds()
    strategy = StoryStrategy

    def set_up(self, given: Mapping[str, object]) -> tuple[Story, Sequence[Step[Story]]]:
        if Switch("tutorial").read("tutorial", given.get("tutorial", False)):
            if other := next((key for key in KEYWORDS if given.get(key) is not None), None):
                text = f"The guided story has its own set-up. Leave out {other}, or tutorial=True."
                raise MythcoreError(text, field=other, rule=tutorial.GuidedStory.rule)
            return tutorial.lay_out()
        story, hero, aspects = new_story(given)
        return story, [Deal(hero, aspects), BeginRound(), End()]

    def seats(self, state: Story) -> tuple[str, ...]:
        return SEATS

    def check(self, position: Position[Story]) -> None:
        checks.check(position)

    def upgrade(self, position: dict[str, Any], version: int) -> None:
        if version == 1:
            position["state"] |= {"echoes": [], "echoed": []}
        elif version == 2:
            position["state"] |= {"taught": None}

    def sensible(self, state: Story, step: Step[Story], prompt: Prompt) -> str:
        return sensible.choose(state, step, prompt)

    def preselected(self, state: Story, step: Step[Story], prompt: Prompt) -> str:
        """A Conclusion ends the game, so the form does not start on one just for being first."""
        if isinstance(step, PlayCard):
            first = next(choice for choice in prompt.choices if choice.id == prompt.default)
            if state.card(first.value).type == "Conclusion":
                return sensible.choose(state, step, prompt)
        return prompt.default

    def automatic(
        self, options: Mapping[str, str], state: Story, step: Step[Story], prompt: Prompt
    ) -> str | None:
        passes = isinstance(step, BidStep) and step.hopeless and options.get("pass") != "no"
        return prompt.choices[0].id if passes else None

    def seen(self, state: Story, seat: str | None) -> Story:
        return secrets.seen_by(state, seat)

    def redeal(self, state: Story, seat: str, chance: Generator) -> None:
        secrets.redeal(state, seat, chance)

    def status(self, state: Story) -> Iterator[str]:
        for seat in SEATS:
            player = state[seat]
            shown = player.hand and FACE_DOWN not in player.hand
            hand = numerals(player.hand) if shown else count(len(player.hand), "fate card")
            aspect = f"{player.aspect} (used)" if player.aspect_used else player.aspect
            yield f"{seat}: {state.influence(seat)} influence, {aspect}, holding {hand}"
        qualities = (f"{q.name} ({q.seat}, {q.tag})" for q in state.hero.qualities)
        yield f"{state.hero.title}: {', '.join(qualities)}"
        yield f"Discards: {numerals(sorted(state.discards)) or 'none'}"

    def describe(self, state: Story) -> dict[str, object]:
        contest = state.contest
        return {
            "myth": state.myth.title,
            "hero": state.hero.title,
            "round": state.round,
            "leader": state.leader,
            "label": chain.label(state),
            "players": {seat: _player(state, seat) for seat in SEATS},
            "fate_deck": len(state.pile),
            "discards": sorted(state.discards),
            "chain": [
                {**_card(state, link.card), "owner": link.owner, "winner": link.winner}
                for link in state.chain
            ],
            "contest": contest
            and {
                **_card(state, contest.card),
                "owner": contest.owner,
                "totals": {seat: contest.total(seat) for seat in SEATS},
                "bids": [{**bid._asdict(), "cards": list(bid.cards)} for bid in contest.bids],
            },
            "tale": tale.paragraphs(state),
        }


def _card(story: Story, place: int) -> dict[str, object]:
    card = story.card(place)
    return {key: getattr(card, key) for key in ("title", "type", "value", "side", "tag", "label")}


def _player(story: Story, seat: Seat) -> dict[str, object]:
    player = story[seat]
    return {
        "influence": story.influence(seat),
        "aspect": player.aspect,
        "aspect_used": player.aspect_used,
        "hand": [card or None for card in player.hand],
        "deck": [_card(story, place) for place in player.deck] or None,
    }
