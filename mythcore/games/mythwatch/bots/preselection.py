"""The answers that the table starts on in a legend or the lesson. They play fairly well."""

from fractions import Fraction

from mythcore.games.mythwatch.bots import sensible
from mythcore.games.mythwatch.rules import resolve
from mythcore.games.mythwatch.rules.legend import Challenge
from mythcore.games.mythwatch.rules.state import Story
from mythcore.games.mythwatch.rules.stunts import hits_from
from mythcore.games.mythwatch.steps.recovery import GrantFateDice, GrantResolve
from mythcore.games.mythwatch.steps.resolve_loss import ChooseLoss
from mythcore.games.mythwatch.steps.story import END, NextMove
from mythcore.games.mythwatch.steps.stunt_roll import (
    ChooseThreshold,
    OfferFateDie,
    attempt_of,
    stunt_id,
)
from mythcore.games.mythwatch.steps.telling import ChooseOption, ChooseRoller
from mythcore.kernel.prompts import Answer, Prompt
from mythcore.kernel.steps import Step
from mythcore.play.lessons import is_guided

#: The move that the lesson suggests after each. It begins with Anouk's Agility.
_LESSONS_PLOT = {"": stunt_id(0, 2), "stunt": "lose", "lose": "turning-point"}


def choose(story: Story, step: Step[Story], prompt: Prompt) -> Answer:
    if is_guided(story) and not story.telling:
        return _for_a_new_guide(story, step, prompt)
    if not story.telling or story.telling.is_off_script:
        return prompt.default
    match step:
        case ChooseOption():
            return _likeliest_option(story, prompt)
        case ChooseRoller():
            return _safest_roller(story, story.told.challenge)
        case OfferFateDie() if is_guided(story) and not story.stunts:
            # The lesson explains fate dice at its second Stunt.
            return prompt.default
        case OfferFateDie(who) if story.challenge:
            return "spend" if who in _givers(story) else prompt.default
        case OfferFateDie():
            return sensible.choose(story, step, prompt)
    return prompt.default


def _for_a_new_guide(story: Story, step: Step[Story], prompt: Prompt) -> Answer:
    """Lead the lesson's last scene through a hard Stunt, a cascade and a rest to its end."""
    match step:
        case NextMove():
            move = _LESSONS_PLOT.get(story.last_move, END)
            return move if any(choice.id == move for choice in prompt.choices) else END
        case ChooseThreshold():
            return 4
        case ChooseLoss():
            return min(story.party[who].resolve for who in story.chosen)
        case GrantResolve():
            return 3
        case GrantFateDice():
            return "refill"
    return prompt.default


def _likeliest_option(story: Story, prompt: Prompt) -> str:
    """Keep a first choice that needs no roll, since only the story can weigh it against a Stunt."""
    options = story.told.open_options()
    chances = {
        choice.id: _chance(story, option.challenge)
        for choice in prompt.choices
        if (option := options.get(choice.value)) and option.challenge
    }
    return max(chances, key=chances.__getitem__) if prompt.default in chances else prompt.default


def _chance(story: Story, challenge: Challenge) -> Fraction:
    return hits_from(story.best_pool(challenge)).at_least(challenge.threshold)


def _givers(story: Story) -> list[int]:
    """Pick the fate dice all at once, so that putting one back does not pick up another."""
    attempt = attempt_of(story)
    able = [who for who in story.present if story.party[who].fate_dice or who in attempt.givers]
    able.sort(key=lambda who: who != attempt.who)
    return [who for spent, who in enumerate(able) if sensible.wants_another_die(attempt, spent)]


def _safest_roller(story: Story, challenge: Challenge) -> str:
    """Find the best roller among those whose failure would do the least harm."""
    using = story.told.stand_ins[challenge.calls_for]

    def drawbacks(who: int) -> tuple[int, ...]:
        fallen = resolve.brought_down(story.party, story.losses(challenge.failure, who))
        leaving = [each for each in fallen if each.is_on_last_chance]
        roller = story.party[who]
        return len(leaving), len(fallen), -roller.sheet.ratings[using], -roller.resolve

    return stunt_id(min(story.present, key=drawbacks), using)
