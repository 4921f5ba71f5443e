"""A loss of Resolve, the Setbacks that follow, and the way back from 0."""

from mythcore.games.mythwatch.rules import resolve
from mythcore.games.mythwatch.rules.party import GUIDE, NUMBERS
from mythcore.games.mythwatch.rules.state import Attempt, Story
from mythcore.games.mythwatch.steps.base import Play, StoryAsk
from mythcore.games.mythwatch.steps.stunt_roll import attempt_of, stunt_steps
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Do
from mythcore.words import series

LOSSES = range(1, NUMBERS["max_resolve"].highest + 1)
_FEWEST_OFFERED = 6


class ChooseLoss(StoryAsk, id="mythwatch.loss", rule="mythwatch/resolve#losing"):
    def ask(self, state: Story) -> Prompt | None:
        if not state.chosen:
            return None
        # A greater loss is not listed, because it has the same effect as a loss of `most`.
        most = max(_FEWEST_OFFERED, *(state.party[who].resolve for who in state.chosen))
        return self.ask_number(
            "How much Resolve is lost?",
            LOSSES,
            1,
            offered=range(1, most + 1),
            label=lambda loss: f"Lose {loss} Resolve",
            detail=lambda loss: resolve.warning(state.party, state.chosen, loss),
        )

    def answer(self, play: Play, value: int) -> None:
        play.then(*lose_resolve(play, dict.fromkeys(play.state.chosen, value)))


def lose_resolve(play: Play, losses: dict[int, int]) -> list["Recover"]:
    """Take Resolve from each of these Mythmakers at once, and list who must then recover."""
    if not losses:
        return []
    story, rule = play.state, "mythwatch/resolve#losing"
    first, *setbacks = resolve.cascade(story.party, losses)
    for amount in sorted(set(losses.values()), reverse=True):
        losers = [who for who in first.left if losses[who] == amount]
        play.say(f"{_lose(story, losers, amount)}.", rule, kind="turn")
    play.say(_apply(story, first.left), rule)

    recovering = []
    for who, left in setbacks:
        assert who is not None
        fallen = story.party[who]
        fallen.setbacks.append("")
        which = "a" if fallen.in_story else "a second"
        text = f"{fallen.name} is at 0 Resolve, and takes {which} Major Setback."
        play.say(text, "mythwatch/setbacks#setback", kind="result")
        if left:
            text = f"{_lose(story, list(left), resolve.ALLIES_LOSE)}. {_apply(story, left)}"
            play.say(text, "mythwatch/setbacks#cascade")
        elif len(story.party) > 1:
            play.say("No ally has any Resolve to lose.", "mythwatch/setbacks#cascade")
        if fallen.in_story:
            recovering.append(Recover(who))
        else:
            text = f"The story ends for {fallen.name}."
            play.say(text, "mythwatch/setbacks#leaving", kind="mark")
    return recovering


def _lose(story: Story, losers: list[int], loss: int) -> str:
    verb = "loses" if len(losers) == 1 else "each lose"
    return f"{series(story.names(losers))} {verb} {loss} Resolve"


def _apply(story: Story, left: dict[int, int]) -> str:
    changes = []
    for who, now in left.items():
        each = story.party[who]
        changes.append(f"{each.name} {each.resolve} → {now}")
        each.resolve = now
    return f"{', '.join(changes)}."


class Recover(Do[Story], id="mythwatch.recover", rule="mythwatch/setbacks#recovery"):
    who: int

    def run(self, play: Play) -> None:
        story = play.state
        story.attempt = Attempt(self.who, 0, None, story.party[self.who].sheet.ratings[0])
        play.then(*stunt_steps(story))
        if story.has_guide:
            play.then(NoteSetback())


class NoteSetback(StoryAsk, id="mythwatch.setback-note", rule="mythwatch/setbacks#cards"):
    def ask(self, state: Story) -> Prompt:
        name = state.party[attempt_of(state).who].name
        card = Choice("card", f"Give {name} the Setback card", writes="A note for the Setback card")
        return self.prompt(GUIDE, f"What is {name}'s Major Setback?", [card])

    def answer(self, play: Play, value: tuple[None, str]) -> None:
        fallen, (_, note) = play.state.party[attempt_of(play.state).who], value
        if note:
            fallen.setbacks[-1] = note
            play.say(f"{fallen.name}'s Major Setback: {note}", kind="story")
