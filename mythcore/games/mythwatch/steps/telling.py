"""The steps of a legend: its scenes, the party's choices, their Stunts, and its ending."""

from collections.abc import Iterable
from typing import Any, ClassVar

from mythcore.games.mythwatch.rules.legend import SMALL_PARTY_DICE, Option, Outcome
from mythcore.games.mythwatch.rules.party import EXAMPLES, GUIDE
from mythcore.games.mythwatch.rules.state import FATE_DICE, Attempt, Story
from mythcore.games.mythwatch.rules.stunts import EXCEPTIONAL_EXCESS, excess_hits
from mythcore.games.mythwatch.steps.base import Play, StoryAsk, stage_of
from mythcore.games.mythwatch.steps.recovery import refill_fate_dice, restore, sleep
from mythcore.games.mythwatch.steps.resolve_loss import lose_resolve
from mythcore.games.mythwatch.steps.story import BeginStory, EndStory, NextMove, rest_of_the_story
from mythcore.games.mythwatch.steps.stunt_roll import ChooseThreshold, stunt_id, stunt_steps
from mythcore.games.mythwatch.steps.turns import stop_turns
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.serialization import clone
from mythcore.kernel.steps import Ask, Do, Step
from mythcore.kernel.text import same_name
from mythcore.words import dice_count, series

IMPROVISE = Choice("improvise", "Leave the script", value="improvise")
SUCCEED = Choice("succeed", "Succeed with no roll", value=True)
FAIL = Choice("fail", "Fail with no roll", value=False)
#: What a legend means by each of our examples but Mind.
_MEANINGS = {
    "Body": "strength and stamina",
    "Agility": "speed and balance",
    "Senses": "noticing things",
    "Charm": "winning people over",
}


def first_steps(story: Story) -> list[Step[Story]]:
    if not story.telling:
        return [BeginStory(), *rest_of_the_story()]
    unmatched = range(len(story.telling.stand_ins), len(EXAMPLES))
    return [BeginStory(), *map(ChooseStandIn, unmatched), EnterScene(0), CloseLegend(), EndStory()]


class PartyAsk(Ask[Story]):
    """A question for the whole table. The Guide, if there is one, gives the answer."""

    def ask_party(
        self, story: Story, text: str, choices: Iterable[Choice], default: str = ""
    ) -> Prompt:
        players = story.names(story.present) or [story.party[0].name]
        seat, *others = [GUIDE, *players] if story.has_guide else players
        return self.prompt(seat, text, choices, default=default, shared=tuple(others))


class ChooseStandIn(PartyAsk, id="mythwatch.stand-in", rule="mythwatch/legends#characteristics"):
    calls_for: int

    def stage(self, state: Story) -> Stage:
        return Stage("Your Characteristics", "Begin the legend")

    def ask(self, state: Story) -> Prompt:
        example, own = EXAMPLES[self.calls_for], list(enumerate(state.characteristics))
        choices = [Choice(f"use:{index + 1}", name, "", index) for index, name in own]
        if namesake := [choice for choice in choices if same_name(choice.label, example)]:
            return self.ask_party(state, example, namesake)
        unused = (
            choice.id
            for choice in choices
            if choice.value not in state.told.stand_ins
            and not any(same_name(choice.label, each) for each in EXAMPLES)
        )
        text = f"Which Characteristic do you use for {_MEANINGS[example]}?"
        return self.ask_party(state, text, choices[1:], default=next(unused, ""))

    def answer(self, play: Play, value: int) -> None:
        play.state.told.stand_ins.append(value)


class EnterScene(Do[Story], id="mythwatch.scene", rule="mythwatch/legends#scenes"):
    scene: int
    #: Whether the page keeps the text of the choice that led here, above the scene's own.
    keeps_page: bool = False

    def run(self, play: Play) -> None:
        story, telling = play.state, play.state.told
        story.move, story.moves = "", story.moves + 1
        if not story.present and self.scene != telling.legend.lost_ending:
            return
        is_a_return = self.scene in telling.visited
        telling.visited.append(self.scene)
        telling.trying, telling.is_closed, scene = None, False, telling.scene
        play.say(scene.title, kind="heading")
        text = scene.again if is_a_return and scene.again else scene.text
        _read_out(play, telling.worded(text), keeps_page=self.keeps_page)
        if scene.sleep and not is_a_return:
            sleep(play, story.present)
        if scene.turning_point and not is_a_return:
            rule = "mythwatch/guiding#turning-points"
            play.say("A Turning Point.", rule, kind="turn")
            restore(play, story.present, scene.turning_point.restores, rule)
            if scene.turning_point.refills_fate_dice:
                refill_fate_dice(play, story.present)
        play.then(ChooseOption() if scene.options else ReadOn())


class Beat(PartyAsk):
    """A point at which the table stops to read, and the Guide may leave the script."""

    always_asks: ClassVar = True

    def stage(self, state: Story) -> Stage:
        title = "Fact and legend" if state.told.is_closed else state.told.scene.title
        return Stage(title, "Go on", serial=state.moves)

    def ask_party(
        self, story: Story, text: str, choices: Iterable[Choice], default: str = ""
    ) -> Prompt:
        # While a move is under way, someone is at 0 and has yet to recover.
        if story.has_guide and story.present and not story.move:
            choices = [*choices, IMPROVISE]
        return super().ask_party(story, text, choices, default)

    def answer(self, play: Play, value: Any) -> None:
        if value != IMPROVISE.value:
            self.go_on(play, value)
            return
        play.state.told.is_off_script = True
        play.state.moves += 1
        play.say("The Guide leaves the script.", "mythwatch/legends#improvising", kind="turn")
        play.then(NextMove(), ReturnToScript(), self)

    def go_on(self, play: Play, value: Any) -> None:
        raise NotImplementedError


class ReadOn(Beat, id="mythwatch.read-on", rule="mythwatch/legends#scenes"):
    def ask(self, state: Story) -> Prompt:
        label = "What was true?" if state.told.ending else "Go on"
        label = "Close the legend" if state.told.is_closed else label
        return self.ask_party(state, "Go on when you have read this.", [Choice("go-on", label)])

    def go_on(self, play: Play, value: None) -> None:
        play.state.moves += 1


class ChooseOption(Beat, id="mythwatch.choice", rule="mythwatch/legends#choices"):
    def ask(self, state: Story) -> Prompt | None:
        if not state.present:
            return None
        choices = (
            Choice(f"choice:{index + 1}", option.label, _price(state, option), index)
            for index, option in state.told.open_options().items()
        )
        text, note = "What do you do?", state.told.scene.guide_note
        if state.has_guide and note:
            text = f"For the Guide: {note} What does the party do?"
        return self.ask_party(state, text, choices)

    def go_on(self, play: Play, value: int) -> None:
        telling = play.state.told
        option = telling.scene.options[value]
        if option.once:
            telling.taken.append((telling.visited[-1], value))
        play.say(option.label, kind="turn")
        if option.challenge:
            telling.trying = value
            _read_out(play, telling.worded(option.challenge.text))
            play.then(ChooseRoller())
            return
        _follow(play, option.outcome, roller=None)


class ChooseRoller(Beat, id="mythwatch.roller", rule="mythwatch/legends#stunts"):
    def stage(self, state: Story) -> Stage:
        return stage_of(state)

    def ask(self, state: Story) -> Prompt | None:
        if not state.present:
            return None
        challenge = state.told.challenge
        written = state.told.stand_ins[challenge.calls_for]
        choices = [
            Choice(
                stunt_id(who, using),
                f"{state.party[who].name}: {state.characteristics[using]} Stunt",
                dice_count(dice := state.dice_for(who, using, challenge)),
                Attempt(who, using, challenge.threshold, dice),
            )
            for who in state.present
            for using in (range(len(EXAMPLES)) if state.has_guide else [written])
        ]
        if state.has_guide:
            choices += [SUCCEED, FAIL]
        default = stunt_id(state.best_at(challenge), written)
        return self.ask_party(state, "Who rolls?", choices, default)

    def go_on(self, play: Play, value: Attempt | bool) -> None:
        story, telling = play.state, play.state.told
        if not isinstance(value, Attempt):
            play.say(
                f"The Guide rules that the Stunt {'succeeds' if value else 'fails'}.", kind="result"
            )
            _settle(play, story.best_at(telling.challenge), succeeded=value)
            return
        story.move, story.attempt = "stunt", clone(value)
        if helps := telling.helps(telling.challenge):
            play.say(f"The Stunt gains {dice_count(len(helps))} for {series(helps)}.")
        if extra := SMALL_PARTY_DICE.get(len(story.party)):
            text = f"The Stunt gains {dice_count(extra)} because the party is small."
            play.say(text, "mythwatch/legends#small-parties")
        play.then(*stunt_steps(story), SettleStunt())
        if story.has_guide:
            play.then(ChooseThreshold())


class SettleStunt(Do[Story], id="mythwatch.settle", rule="mythwatch/legends#stunts"):
    def run(self, play: Play) -> None:
        stunt = play.state.last_stunt
        assert stunt
        assert stunt.threshold
        roller = play.state.party[stunt.who]
        is_exceptional = excess_hits(stunt.hits, stunt.threshold) >= EXCEPTIONAL_EXCESS
        if is_exceptional and roller.fate_dice < FATE_DICE:
            roller.fate_dice += 1
            play.say(f"{roller.name} wins back a fate die for an exceptional success.")
        _settle(play, stunt.who, succeeded=stunt.hits >= stunt.threshold)


class ReturnToScript(StoryAsk, id="mythwatch.return", rule="mythwatch/legends#improvising"):
    def ask(self, state: Story) -> Prompt:
        telling = state.told
        choices = [Choice("here", "Where we left off", telling.scene.title)]
        if state.present:
            scenes = enumerate(telling.legend.scenes[: telling.legend.lost_ending])
            choices += [Choice(f"scene:{n + 1}", scene.title, "", n) for n, scene in scenes]
        return self.prompt(GUIDE, "Where does the legend go on?", choices)

    def answer(self, play: Play, value: int | None) -> None:
        stop_turns(play)
        play.state.told.is_off_script = False
        play.state.moves += 1
        play.say("The Guide returns to the script.", kind="turn")
        if value is not None:
            play.skip_to(EndStory)
            play.then(EnterScene(value), CloseLegend())


class CloseLegend(Do[Story], id="mythwatch.close", rule="mythwatch/legends#endings"):
    def run(self, play: Play) -> None:
        telling, legend = play.state.told, play.state.told.legend
        if not telling.ending:
            # Only the loss of the last Mythmaker stops a legend short of an ending.
            play.then(EnterScene(legend.lost_ending), self)
            return
        telling.is_closed = True
        for heading, paragraphs in (("Fact", legend.facts), ("Legend", legend.inventions)):
            play.say(heading, kind="heading")
            for paragraph in paragraphs:
                play.say(paragraph, kind="story")
        play.then(ReadOn())


def _price(story: Story, option: Option) -> str:
    """Say what a choice asks of the party before its outcome is known."""
    if challenge := option.challenge:
        using = story.characteristics[story.told.stand_ins[challenge.calls_for]]
        return f"{using} Stunt, Threshold {challenge.threshold}"
    loss = option.outcome.everyone_loses
    return f"Everyone loses {loss} Resolve" if loss else ""


def _read_out(play: Play, paragraphs: list[str], *, keeps_page: bool = False) -> None:
    telling = play.state.told
    telling.page = telling.page + paragraphs if keeps_page else paragraphs
    for paragraph in paragraphs:
        play.say(paragraph, "mythwatch/legends#scenes", kind="story")


def _settle(play: Play, roller: int, *, succeeded: bool) -> None:
    telling = play.state.told
    outcome = telling.option.outcome if succeeded else telling.challenge.failure
    telling.trying, play.state.move = None, ""
    _follow(play, outcome, roller)


def _follow(play: Play, outcome: Outcome, roller: int | None) -> None:
    """Read an outcome, take its toll, and go on to its scene."""
    story, telling = play.state, play.state.told
    story.moves += 1
    name = "" if roller is None else story.party[roller].name
    _read_out(play, telling.worded(outcome.text, name))
    if new := [each for each in dict.fromkeys(outcome.memories) if each not in telling.memories]:
        telling.memories += new
        play.say(f"Remembered: {series(new)}.", "mythwatch/legends#memories")

    recoveries = lose_resolve(play, story.losses(outcome, roller))
    if recoveries:
        story.move = "lose"
    if roller is None and not outcome.everyone_loses:
        play.then(EnterScene(outcome.next_scene, keeps_page=True))
    else:
        play.then(ReadOn(), *recoveries, EnterScene(outcome.next_scene))
