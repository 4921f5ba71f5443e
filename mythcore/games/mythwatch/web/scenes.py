"""A position to play with for each rules page."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mythcore.games.mythwatch.rules.party import ready_made
from mythcore.games.mythwatch.rules.state import Story
from mythcore.games.mythwatch.steps.base import ChooseWho
from mythcore.games.mythwatch.steps.override import Override, OverrideNumber, OverrideSheet
from mythcore.games.mythwatch.steps.recovery import GrantFateDice, GrantResolve
from mythcore.games.mythwatch.steps.resolve_loss import ChooseLoss
from mythcore.games.mythwatch.steps.story import NextMove, rest_of_the_story
from mythcore.games.mythwatch.steps.turns import PlaceInOrder
from mythcore.games.mythwatch.web import lesson
from mythcore.kernel.scenes import Cue, Scene
from mythcore.kernel.steps import Step

Layout = tuple[Story, Sequence[Step[Story]]]


def _party(*resolve: int, fate_dice: int = 3, set_back: int | None = None) -> Callable[[], Layout]:
    """Lay out a story of Anouk, Bram and Chidi, who have the given amounts of Resolve."""

    def lay_out() -> Layout:
        story = Story.of(ready_made(len(resolve)))
        for who, each in enumerate(story.party):
            each.resolve, each.fate_dice = resolve[who], fate_dice
            each.setbacks = ["A sprained ankle"] if who == set_back else []
        return story, rest_of_the_story()

    return lay_out


def _awarding_experience() -> Layout:
    story, steps = _party(10, 10, 10)()
    story.party[0].sheet = replace(story.party[0].sheet, experience=2)
    return story, [Override(), *steps]


def _loss(who: int, loss: int, note: str) -> tuple[Cue, ...]:
    return Cue(NextMove, "lose", note), Cue(ChooseWho, f"only:{who}"), Cue(ChooseLoss, str(loss))


SCENES = {
    "learn": Scene("Lesson", lesson.lay_out),
    "stunt": Scene("A Stunt, with friends to help", _party(10, 10, 10)),
    "experience": Scene(
        "Anouk earns Experience",
        _awarding_experience,
        script=(
            Cue(OverrideSheet, "experience", "The Guide awards Anouk 3 more Experience."),
            Cue(OverrideNumber, "5"),
        ),
        closing="The change is on her sheet, and in the log.",
    ),
    "loss": Scene(
        "A bad landing",
        _party(9, 6, 7),
        script=_loss(2, 3, "Bram misses his jump. Choose how much Resolve he loses."),
        closing="Bram is shaken, and nobody else loses Resolve.",
    ),
    "sleep": Scene(
        "A night at the inn",
        _party(2, 7, 10, fate_dice=1, set_back=0),
        script=(Cue(NextMove, "sleep", "All three sleep well."), Cue(ChooseWho, "everyone")),
        closing="The Setback and the spent fate dice stay as they were.",
    ),
    "cascade": Scene(
        "One blow, two Setbacks",
        _party(3, 2, 7),
        script=_loss(
            1, 5, "Anouk is about to lose 5 Resolve. Change the amount to see who falls to 0."
        ),
        closing="The cascade is over, so those at 0 Resolve roll to recover.",
    ),
    "leaving": Scene(
        "A second Setback",
        _party(6, 2, 8, set_back=1),
        script=_loss(2, 2, "Bram has one Setback already, and 2 Resolve."),
        closing="Bram makes no Mind Stunt, and the others go on without him.",
    ),
    "turns": Scene(
        "The granary is on fire",
        _party(8, 10, 7),
        prelude=(Cue(NextMove, "turns"), Cue(PlaceInOrder, "next:2"), Cue(PlaceInOrder, "next:3")),
    ),
    "turning-point": Scene(
        "Before the last door",
        _party(4, 6, 9, fate_dice=0),
        script=(
            Cue(
                NextMove, "turning-point", "The Guide is generous.", "A breath before the last door"
            ),
            Cue(GrantResolve, "3"),
            Cue(GrantFateDice, "refill"),
        ),
        closing="Nobody goes above their full Resolve.",
    ),
}
