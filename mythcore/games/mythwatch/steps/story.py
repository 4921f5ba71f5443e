"""The story itself: its beginning, the Guide's choice of what happens next, and its end."""

from collections.abc import Iterator

from mythcore.games.mythwatch.rules.party import GUIDE, caveat
from mythcore.games.mythwatch.rules.resolve import SLEEP_RESTORES
from mythcore.games.mythwatch.rules.state import SECONDS_IN_A_TURN, Attempt, Move, Mythmaker, Story
from mythcore.games.mythwatch.steps.base import ChooseWho, Play, StoryAsk
from mythcore.games.mythwatch.steps.recovery import GrantFateDice, GrantResolve, Sleep
from mythcore.games.mythwatch.steps.resolve_loss import ChooseLoss
from mythcore.games.mythwatch.steps.stunt_roll import (
    ChooseThreshold,
    possible_stunts,
    stunt_id,
    stunt_steps,
)
from mythcore.games.mythwatch.steps.turns import NextTurn, PlaceInOrder, stop_turns
from mythcore.kernel.inputs import Words
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.serialization import clone
from mythcore.kernel.steps import Do, Step
from mythcore.play.lessons import is_guided
from mythcore.words import count, dice_count, series

TITLE = Words("Title", 80)
END = "end"
#: Each Mythmaker's Resolve in the scene that ends the lesson. Anouk's fall will take Bram with her.
_WORN_OUT = (3, 2, 7, 8)
RETURN = Choice("legend", "Resume script", value="legend")


def rest_of_the_story() -> list[Step[Story]]:
    return [NextMove(), EndStory()]


class BeginStory(Do[Story], id="mythwatch.begin", rule="mythwatch/guiding#stories"):
    def run(self, play: Play) -> None:
        story = play.state
        play.say(story.heading, kind="heading")
        play.say(f"The party: {series(story.names(story.present))}.", kind="turn")
        if story.number == 1 and (examples := caveat(story.characteristics)):
            play.say(examples, "mythwatch/mythmakers#characteristics")


class NextMove(StoryAsk, id="mythwatch.move", rule="mythwatch/guiding#moves"):
    def ask(self, state: Story) -> Prompt | None:
        if not state.present:
            return None
        others = _MOVES_IN_TURNS if state.turns else _MOVES_OUTSIDE_TURNS
        if state.telling:
            others = [RETURN if move.id == "new-story" else move for move in others]
        last = state.last_stunt.characteristic if state.last_stunt else 0
        choices, default = [*possible_stunts(state), *others], stunt_id(state.spotlight, last)
        return self.prompt(GUIDE, "What happens next?", choices, default=default)

    def answer(self, play: Play, value: Attempt | Move | tuple[Move, str]) -> None:
        if isinstance(value, Attempt):
            play.state.move, play.state.attempt = "stunt", clone(value)
            play.then(ChooseThreshold(), *stunt_steps(play.state), CarryOn())
            return
        move, words = value if isinstance(value, tuple) else (value, "")
        if move not in _STEPS:
            # A legend's steps are waiting below this one.
            if move != RETURN.value:
                play.skip_to(EndStory)
            return
        if move == "new-story":
            _start_afresh(play, words)
        elif move == "stop-turns":
            stop_turns(play)
        elif move == "turning-point":
            text = f"A Turning Point: {words}" if words else "A Turning Point."
            play.say(text, "mythwatch/guiding#turning-points", kind="turn")
        play.state.move = move
        play.then(*_STEPS[move], CarryOn())


def _other_moves(*, taking_turns: bool) -> Iterator[Choice]:
    yield Choice("lose", "Lose Resolve")
    yield Choice("sleep", "Sleep", f"restores {SLEEP_RESTORES} Resolve")
    yield Choice("turning-point", "Turning Point", writes="What the pause is for")
    if taking_turns:
        yield Choice("next-turn", "Next turn", f"{SECONDS_IN_A_TURN} seconds pass")
        yield Choice("stop-turns", "Stop turns")
    else:
        yield Choice("turns", "Take turns")
    yield Choice("new-story", "New story", "with the same party, refreshed", writes="Story title")
    yield Choice(END, "End the story")


_MOVES_IN_TURNS = [c._replace(value=c.id) for c in _other_moves(taking_turns=True)]
_MOVES_OUTSIDE_TURNS = [c._replace(value=c.id) for c in _other_moves(taking_turns=False)]
_STEPS: dict[Move, tuple[Step[Story], ...]] = {
    "lose": (ChooseWho("lose"), ChooseLoss()),
    "sleep": (ChooseWho("sleep"), Sleep()),
    "turning-point": (ChooseWho("turning-point"), GrantResolve(), GrantFateDice()),
    "turns": (PlaceInOrder(0),),
    "next-turn": (NextTurn(),),
    "stop-turns": (),
    "new-story": (BeginStory(),),
}


class CarryOn(Do[Story], id="mythwatch.carry-on", rule="mythwatch/guiding#moves"):
    def run(self, play: Play) -> None:
        story = play.state
        story.last_move, story.move, story.chosen = story.move, "", []
        story.moves += 1
        play.then(NextMove())


class EndStory(Do[Story], id="mythwatch.end", rule="mythwatch/guiding#journal"):
    def run(self, play: Play) -> None:
        if is_guided(play.state) and play.state.telling:
            _let_the_learner_guide(play)
            return
        _sum_up(play)
        play.state.over = True


def _let_the_learner_guide(play: Play) -> None:
    """Follow the lesson's legend with a free story."""
    story = play.state
    worn_out = zip(story.party, _WORN_OUT, strict=False)
    story.party = [Mythmaker(each.sheet, resolve, fate_dice=1) for each, resolve in worn_out]
    story.telling, story.title, story.last_stunt = None, "The way home", None
    play.say(story.heading, kind="heading")
    play.say("For this lesson, the party starts worn out.", "mythwatch/learn#script", kind="mark")
    play.then(*rest_of_the_story())


def _start_afresh(play: Play, title: str) -> None:
    story = play.state
    title = TITLE.read("title", title)
    _sum_up(play)
    story.party = [Mythmaker.fresh(each.sheet) for each in story.party]
    story.title, story.number, story.last_stunt = title, story.number + 1, None
    story.stunts = story.successes = 0


def _sum_up(play: Play) -> None:
    """Close the journal's account of a story."""
    story, rule = play.state, "mythwatch/guiding#journal"
    stop_turns(play)
    if not story.present:
        play.say("No Mythmaker is left in the story.", "mythwatch/setbacks#leaving", kind="mark")
    tally = f"{count(story.stunts, 'Stunt')}, with {count(story.successes, 'success', 'successes')}"
    play.say(f"The story ends after {tally}.", rule, kind="turn")
    for each in story.party:
        play.say(f"{standing(each)}.", rule, kind="mark")


def standing(each: Mythmaker) -> str:
    parts = [count(len(each.setbacks), "Setback"), f"{each.sheet.experience:,} Experience"]
    if not each.in_story:
        return f"{each.name}: out of the story, {', '.join(parts)}"
    resolve = f"{each.resolve} of {each.sheet.max_resolve} Resolve"
    return f"{each.name}: {resolve}, {dice_count(each.fate_dice, 'fate')}, {', '.join(parts)}"
