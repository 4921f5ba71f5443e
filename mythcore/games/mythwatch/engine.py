"""MythWatch's implementation of the kernel's `Rules`. A story has no hidden information."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mythcore.errors import MythcoreError
from mythcore.games.mythwatch.bots import preselection, sensible
from mythcore.games.mythwatch.bots.odds import StuntOdds
from mythcore.games.mythwatch.rules import legend_file, party_file
from mythcore.games.mythwatch.rules.legend import Telling
from mythcore.games.mythwatch.rules.party import GUIDE
from mythcore.games.mythwatch.rules.setup import read_party
from mythcore.games.mythwatch.rules.state import SECONDS_IN_A_TURN, Mythmaker, Story
from mythcore.games.mythwatch.steps import checks
from mythcore.games.mythwatch.steps.override import Override
from mythcore.games.mythwatch.steps.story import TITLE, standing
from mythcore.games.mythwatch.steps.telling import first_steps
from mythcore.kernel.inputs import Switch
from mythcore.kernel.prompts import Answer, Choice, Prompt
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Position, Step
from mythcore.words import series


class StoryRules(Rules[Story]):
    id = "mythwatch"
    name = "MythWatch"
    keywords = ("characteristics", "mythmakers", "party", "title", "legend", "guide")
    state_type = Story
    oddsmaker = StuntOdds()

    def set_up(self, given: Mapping[str, object]) -> tuple[Story, Sequence[Step[Story]]]:
        keywords = dict(given)
        title = TITLE.read("title", keywords.pop("title", ""))
        legend = keywords.pop("legend", None)
        has_guide = Switch("Guide").read("guide", keywords.pop("guide", True))
        if legend is None and not has_guide:
            raise MythcoreError(
                "Only a legend can be played with no Guide. Name a legend, or keep the Guide.",
                field="guide",
            )
        if "party" in keywords and len(keywords) > 1:
            raise MythcoreError(
                "A party file has its own Characteristics and Mythmakers. "
                "Leave out `characteristics` and `mythmakers`.",
                field="party",
            )
        party = (
            party_file.read(keywords["party"]) if "party" in keywords else read_party(**keywords)
        )
        story = Story.of(party, title)
        if legend is not None:
            story.begin_legend(legend_file.find(legend), has_guide=has_guide)
        return story, first_steps(story)

    def seats(self, state: Story) -> tuple[str, ...]:
        players = tuple(each.name for each in state.party)
        return (GUIDE, *players) if state.has_guide else players

    def check(self, position: Position[Story]) -> None:
        checks.check(position)

    def upgrade(self, position: dict[str, Any], version: int) -> None:
        if version == 1:
            position["state"]["telling"] = None
        if version == 2:
            position["state"]["taught"] = None

    def sensible(self, state: Story, step: Step[Story], prompt: Prompt) -> Answer:
        return sensible.choose(state, step, prompt)

    def preselected(self, state: Story, step: Step[Story], prompt: Prompt) -> Answer:
        return preselection.choose(state, step, prompt)

    def asides(self, state: Story) -> Iterator[Choice]:
        # An override during a move could remove the Mythmaker or fate die that the move uses.
        if state.has_guide and not state.move:
            yield Choice("override", "Override", "", Override())

    def status(self, state: Story) -> Iterator[str]:
        yield from map(standing, state.party)
        if turns := state.turns:
            yield f"Round {turns.round}, {turns.clock}: {state.party[turns.who].name}'s turn"
        if state.telling and state.telling.memories:
            yield f"Remembered: {series(state.telling.memories)}"

    def describe(self, state: Story) -> dict[str, object]:
        turns = state.turns and {
            "order": state.names(state.turns.order),
            "now": state.party[state.turns.who].name,
            "round": state.turns.round,
            "seconds": state.turns.taken * SECONDS_IN_A_TURN,
        }
        return {
            "story": state.number,
            "title": state.title,
            "stunts": state.stunts,
            "successes": state.successes,
            "characteristics": list(state.characteristics),
            "mythmakers": [_describe(state, each) for each in state.party],
            "turns": turns,
            "legend": state.telling and _describe_legend(state.telling),
        }


def _describe_legend(telling: Telling) -> dict[str, object]:
    return {
        "title": telling.legend.title,
        "scene": telling.scene.title,
        "text": list(telling.page),
        "remembered": list(telling.memories),
        "off_script": telling.is_off_script,
        "ending": telling.ending and telling.ending.title,
    }


def _describe(story: Story, each: Mythmaker) -> dict[str, object]:
    return {
        **each.sheet.as_dict(story.characteristics),
        "resolve": each.resolve,
        "fate_dice": each.fate_dice,
        "setbacks": list(each.setbacks),
        "in_story": each.in_story,
    }
