"""What the steps of a story share: their stages, and how the Guide picks people and numbers."""

from collections.abc import Callable
from typing import TypeAlias

from mythcore.games.mythwatch.rules.party import GUIDE
from mythcore.games.mythwatch.rules.state import Story
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask, Position

Play: TypeAlias = Position[Story]

_WHO = {
    "lose": "Who loses Resolve?",
    "sleep": "Who has a good night's sleep?",
    "turning-point": "Who gains from the Turning Point?",
}


def stage_of(story: Story) -> Stage:
    attempt = story.attempt
    if attempt and attempt.threshold is None:
        return Stage(f"{story.party[attempt.who].name} recovers")
    if story.challenge:
        return Stage("Who rolls?", serial=story.moves)
    return Stage("What next?", narration="Tell the story", serial=story.moves)


class StoryAsk(Ask[Story]):
    def stage(self, state: Story) -> Stage:
        return stage_of(state)

    def ask_number(
        self,
        text: str,
        numbers: range,
        default: int,
        *,
        offered: range | None = None,
        label: Callable[[int], str] = str,
        detail: Callable[[int], str] = lambda number: "",
    ) -> Prompt:
        """Ask for any of `numbers`. The default and the `offered` numbers are listed as choices."""
        listed = sorted({default, *(offered or ())})
        choices = (Choice(str(number), label(number), detail(number), number) for number in listed)
        return self.prompt(GUIDE, text, choices, default=str(default), numbers=numbers)


class ChooseWho(StoryAsk, id="mythwatch.who", rule="mythwatch/guiding#moves"):
    #: Holding the move here gives each move its own form field, with its own default.
    move: str

    def ask(self, state: Story) -> Prompt:
        present = state.present
        choices = [Choice(f"only:{w + 1}", state.party[w].name, "", [w]) for w in present]
        if len(present) > 1:
            choices.append(Choice("everyone", "Everyone", "", present))
        if len(present) > 2:
            choices.append(Choice("several", "Several", "", []))
        just_rolled = state.last_stunt if state.last_move == "stunt" else None
        likely = just_rolled.who if just_rolled else state.spotlight
        default = f"only:{likely + 1}" if self.move == "lose" else "everyone"
        return self.prompt(GUIDE, _WHO[self.move], choices, default=default)

    def answer(self, play: Play, value: list[int]) -> None:
        play.state.chosen = list(value)
        if not value:
            play.then(*map(Include, play.state.present))


class Include(StoryAsk, id="mythwatch.include", rule="mythwatch/guiding#moves"):
    who: int

    def ask(self, state: Story) -> Prompt:
        name = state.party[self.who].name
        choice = Choice("include", f"Include {name}", "", self.who)
        return self.prompt(GUIDE, f"Include {name}?", [choice], decline=f"Leave {name} out")

    def answer(self, play: Play, value: int | None) -> None:
        if value is not None:
            play.state.chosen.append(value)
