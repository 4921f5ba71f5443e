"""The Guide's override, which sets anything on a sheet by hand and logs the change."""

from dataclasses import replace
from typing import Any, NamedTuple

from mythcore.games.mythwatch.rules.party import GUIDE, NOTES, NUMBERS, RATING
from mythcore.games.mythwatch.rules.state import FATE_DICE, SETBACKS_TO_LEAVE, Mythmaker, Story
from mythcore.games.mythwatch.steps.base import Play, StoryAsk
from mythcore.kernel.inputs import Whole
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Step

_RATING = "rating:"


class _Number(NamedTuple):
    kind: Whole
    now: int


def _numbers(story: Story, who: int) -> dict[str, _Number]:
    each, numbers = story.party[who], {}
    if each.in_story:
        # Resolve cannot be set to 0, because that would skip a Setback or deal one by accident.
        numbers["resolve"] = _Number(Whole("Resolve", 1, each.sheet.max_resolve), each.resolve)
        numbers["fate_dice"] = _Number(Whole("Fate dice", 0, FATE_DICE), each.fate_dice)
    numbers["setbacks"] = _Number(Whole("Setbacks", 0, SETBACKS_TO_LEAVE), len(each.setbacks))
    for key, kind in reversed(NUMBERS.items()):
        numbers[key] = _Number(kind, getattr(each.sheet, key))
    for index, name in enumerate(story.characteristics):
        kind = replace(RATING, label=name)
        numbers[f"{_RATING}{index + 1}"] = _Number(kind, each.sheet.ratings[index])
    return numbers


def _rewrite(each: Mythmaker, key: str, value: Any) -> None:
    each.sheet = replace(each.sheet, **{key: value})


class OverrideStep(StoryAsk):
    def stage(self, state: Story) -> Stage:
        return Stage("Override", "Override")


class OverrideMenu(OverrideStep):
    """A question whose choices each hold, as their value, the step that asks the next question."""

    def answer(self, play: Play, value: Step[Story]) -> None:
        play.then(value)


class Override(OverrideMenu, id="mythwatch.override", rule="mythwatch/guiding#override"):
    def ask(self, state: Story) -> Prompt:
        choices = (
            Choice(f"sheet:{who + 1}", each.name, "", OverrideSheet(who))
            for who, each in enumerate(state.party)
        )
        return self.prompt(GUIDE, "Whose sheet changes?", choices)


class OverrideSheet(OverrideMenu, id="mythwatch.override-sheet", rule="mythwatch/guiding#override"):
    who: int

    def ask(self, state: Story) -> Prompt:
        numbers = (
            Choice(key, number.kind.label, "", OverrideNumber(self.who, key))
            for key, number in _numbers(state, self.who).items()
        )
        notes = (Choice(key, n.label, "", OverrideNote(self.who, key)) for key, n in NOTES.items())
        return self.prompt(GUIDE, "Which part of the sheet?", [*numbers, *notes])


class OverrideNumber(
    OverrideStep, id="mythwatch.override-number", rule="mythwatch/guiding#override"
):
    who: int
    key: str

    def ask(self, state: Story) -> Prompt | None:
        # A second override, made during this one, may have put the Mythmaker out of the story.
        if not (number := _numbers(state, self.who).get(self.key)):
            return None
        kind, now = number
        allowed = range(kind.lowest, kind.highest + 1)
        text = f"{kind.label}, now {now}"
        return self.ask_number(text, allowed, now, label=lambda now: f"Leave it at {now}")

    def answer(self, play: Play, value: int) -> None:
        each, (kind, before) = play.state.party[self.who], _numbers(play.state, self.who)[self.key]
        if value == before:
            return
        play.say(f"Override: {each.name}'s {kind.label}, from {before} to {value}.", kind="mark")
        was_in_story, had = each.in_story, each.resolve
        if self.key == "setbacks":
            each.setbacks = (each.setbacks + [""] * value)[:value]
        elif self.key in NUMBERS:
            _rewrite(each, self.key, value)
        elif self.key.startswith(_RATING):
            ratings = list(each.sheet.ratings)
            ratings[int(self.key.removeprefix(_RATING)) - 1] = value
            _rewrite(each, "ratings", tuple(ratings))
        else:
            setattr(each, self.key, value)

        each.resolve = min(max(each.resolve, 1), each.sheet.max_resolve) if each.in_story else 0
        if each.in_story != was_in_story:
            news = "is back in the story, with 1 Resolve" if each.in_story else "leaves the story"
            play.say(f"{each.name} {news}.", kind="mark")
        elif self.key != "resolve" and each.resolve != had:
            text = f"{each.name}'s Resolve falls from {had} to the new maximum of {each.resolve}."
            play.say(text, "mythwatch/resolve#full", kind="mark")


class OverrideNote(OverrideStep, id="mythwatch.override-note", rule="mythwatch/guiding#override"):
    who: int
    key: str

    def ask(self, state: Story) -> Prompt:
        label, now = NOTES[self.key].label, getattr(state.party[self.who].sheet, self.key)
        choices = [Choice("write", f"Write the {label}", "", "", writes=label)]
        if now:
            choices = [
                Choice("add", f"Add to the {label}", "", now, writes="What to add"),
                Choice("write", f"Replace the {label}", "no text erases it", "", writes=label),
            ]
        return self.prompt(GUIDE, f"{label}, now {now or 'blank'}", choices)

    def answer(self, play: Play, value: tuple[str, str]) -> None:
        each, kind = play.state.party[self.who], NOTES[self.key]
        before, after = getattr(each.sheet, self.key), "; ".join(filter(None, value))
        if kind.read(self.key, after) != before:
            _rewrite(each, self.key, after)
            change = f"from “{before}” to “{after}”" if before else f"now “{after}”"
            play.say(f"Override: {each.name}'s {kind.label}, {change}.", kind="mark")
