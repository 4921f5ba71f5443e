"""The steps of a Stunt: its Threshold, its dice, the roll, and the result."""

from collections.abc import Iterator
from functools import lru_cache

from mythcore.dice.sources import Pool
from mythcore.games.mythwatch.rules import stunts
from mythcore.games.mythwatch.rules.party import Sheet
from mythcore.games.mythwatch.rules.resolve import recovered
from mythcore.games.mythwatch.rules.state import Attempt, Story
from mythcore.games.mythwatch.steps.base import Play, StoryAsk
from mythcore.kernel.answers import Event, Odds
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Do, Rethrow, Step, Throw
from mythcore.words import count, decimal, dice_count, series

THRESHOLDS = range(1, 31)
USUAL_THRESHOLDS = range(1, 7)
DICE = range(1, 31)
_FIRST_THRESHOLD = 2


def attempt_of(story: Story) -> Attempt:
    assert story.attempt
    return story.attempt


def stunt_steps(story: Story) -> list[Step[Story]]:
    """List the steps that build the pool and roll it. The roller is offered a fate die first."""
    attempt = attempt_of(story)
    givers = sorted(story.present, key=lambda who: who != attempt.who)
    modifier = [ChooseDice(attempt.who, attempt.characteristic)] if story.has_guide else []
    return [*modifier, *map(OfferFateDie, givers), Declare(), RollStunt()]


def stunt_id(who: int, characteristic: int) -> str:
    return f"stunt:{who + 1}:{characteristic + 1}"


def possible_stunts(story: Story) -> Iterator[Choice]:
    """Offer each Stunt as an Attempt, with the last Stunt's Threshold as its default."""
    threshold = story.last_stunt.threshold if story.last_stunt else _FIRST_THRESHOLD
    for who in story.present:
        sheet = story.party[who].sheet
        yield from _stunts_of(who, sheet, story.characteristics, threshold)


@lru_cache(maxsize=256)
def _stunts_of(
    who: int, sheet: Sheet, characteristics: tuple[str, ...], threshold: int | None
) -> list[Choice]:
    return [
        Choice(
            stunt_id(who, index),
            f"{sheet.name}: {name} Stunt",
            dice_count(dice),
            Attempt(who, index, threshold, dice),
        )
        for index, (name, dice) in enumerate(zip(characteristics, sheet.ratings, strict=True))
    ]


class ChooseThreshold(StoryAsk, id="mythwatch.threshold", rule="mythwatch/stunts#threshold"):
    def ask(self, state: Story) -> Prompt:
        attempt = attempt_of(state)
        return self.ask_number(
            "What is the Threshold?",
            THRESHOLDS,
            attempt.threshold or 1,
            offered=USUAL_THRESHOLDS,
            label=lambda threshold: f"Threshold {threshold}",
        )

    def answer(self, play: Play, value: int) -> None:
        attempt_of(play.state).threshold = value


class ChooseDice(StoryAsk, id="mythwatch.dice", rule="mythwatch/stunts#modifiers"):
    #: Holding these here makes the form drop a modifier when the Guide picks another Stunt.
    who: int
    characteristic: int

    def ask(self, state: Story) -> Prompt:
        rating = attempt_of(state).dice
        return self.ask_number("How many dice, with any modifier?", DICE, rating, label=dice_count)

    def answer(self, play: Play, value: int) -> None:
        attempt_of(play.state).dice = value


class OfferFateDie(StoryAsk, id="mythwatch.fate-die", rule="mythwatch/stunts#fate-dice"):
    who: int

    def ask(self, state: Story) -> Prompt | None:
        giver, attempt = state.party[self.who], attempt_of(state)
        if not giver.fate_dice:
            return None
        whose = "your" if self.who == attempt.who else f"{state.party[attempt.who].name}'s"
        spend = Choice("spend", f"{giver.name}'s fate die", "", True)
        text = f"Spend a fate die on {whose} Stunt? You have {giver.fate_dice}."
        return self.prompt(giver.name, text, [spend], decline="Keep the fate die")

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            play.state.party[self.who].fate_dice -= 1
            attempt_of(play.state).givers.append(self.who)


class Declare(Do[Story], id="mythwatch.declare", rule="mythwatch/stunts#hits"):
    def run(self, play: Play) -> None:
        story, attempt = play.state, attempt_of(play.state)
        roller, using = story.party[attempt.who], story.characteristics[attempt.characteristic]
        if attempt.threshold is None:
            text = f"{roller.name} makes a {using} Stunt to recover."
            play.say(text, "mythwatch/setbacks#recovery", kind="turn")
        else:
            text = (
                f"{roller.name} tries a Stunt with {using}, against Threshold {attempt.threshold}."
            )
            play.say(text, kind="turn")
        if modifier := story.modifier(attempt):
            text = f"The Guide {'adds' if modifier > 0 else 'removes'} {dice_count(abs(modifier))}."
            play.say(text, "mythwatch/stunts#modifiers")
        if attempt.givers:
            spend = "spends" if len(attempt.givers) == 1 else "each spend"
            text = f"{series(story.names(attempt.givers))} {spend} a fate die."
            play.say(text, "mythwatch/stunts#fate-dice")


class RollStunt(Throw[Story], id="mythwatch.roll", rule="mythwatch/stunts#hits"):
    def ask(self, state: Story) -> Prompt:
        attempt = attempt_of(state)
        name = state.party[attempt.who].name
        pools = [
            Pool(state.characteristics[attempt.characteristic], attempt.dice),
            Pool("Fate", len(attempt.givers)),
        ]
        return self.prompt([name], f"{name}'s Stunt", pools, "Roll")

    def odds(self, state: Story) -> Odds:
        return _odds(attempt_of(state), attempt_of(state).pool)

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        own, fate = faces
        using = play.state.characteristics[attempt_of(play.state).characteristic]
        dice = stunts.laid_out(using, own), stunts.laid_out("Fate", fate)
        shown = stunts.first_throw(own + fate)
        play.say(shown.text, shown.rule, dice=dice)
        _score(play, own + fate)


class Explode(Rethrow[Story], id="mythwatch.explode", rule="mythwatch/stunts#exploding"):
    sixes: int

    def ask(self, state: Story) -> Prompt:
        name = state.party[attempt_of(state).who].name
        text = f"{name} rolls {count(self.sixes, 'six', 'sixes')} again"
        return self.prompt([name], text, [Pool("Exploding 6s", self.sixes)], "Roll")

    def odds(self, state: Story) -> Odds:
        return _odds(attempt_of(state), self.sixes)

    def rolled(self, play: Play, faces: list[list[int]]) -> None:
        (again,) = faces
        shown = stunts.explosion(again)
        play.say(shown.text, shown.rule, dice=[stunts.laid_out("Exploding 6s", again)])
        _score(play, again)


def _odds(attempt: Attempt, pool: int) -> Odds:
    hits = stunts.hits_from(pool)
    if attempt.threshold is None:
        text = f"The average is {decimal(attempt.hits + hits.mean)} hits, each worth 1 Resolve."
        return Odds({"Hits": hits}, [Event(text, "mythwatch/setbacks#recovery")])
    return Odds({"Hits": hits}, [stunts.forecast(pool, attempt.threshold, attempt.hits)])


def _score(play: Play, faces: list[int]) -> None:
    story, attempt = play.state, attempt_of(play.state)
    attempt.hits += stunts.count_hits(faces)
    if sixes := faces.count(stunts.EXPLODES_ON):
        play.then(Explode(sixes))
        return
    story.attempt, roller = None, story.party[attempt.who]
    if attempt.threshold is None:
        roller.resolve = recovered(attempt.hits, roller.sheet.max_resolve)
        limit = ""
        if not attempt.hits:
            limit = ", the minimum"
        elif attempt.hits > roller.resolve:
            limit = ", the maximum"
        text = (
            f"{count(attempt.hits, 'hit')}: {roller.name} recovers {roller.resolve} Resolve{limit}."
        )
        play.say(text, "mythwatch/setbacks#recovery", kind="result")
        return
    outcome = stunts.verdict(attempt.hits, attempt.threshold)
    play.say(outcome.text, outcome.rule, kind="result")
    story.last_stunt = attempt
    story.stunts += 1
    if attempt.hits >= attempt.threshold:
        story.successes += 1
