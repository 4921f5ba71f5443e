"""The lesson: a very short legend, and then a scene that the learner guides.

A Stunt is one form of several questions, which `play.guide` would put one at a time. The lesson
therefore leaves every question to the table's usual controls, and writes a note above them.
"""

from collections.abc import Sequence

from mythcore.games.mythwatch.rules import legend_file
from mythcore.games.mythwatch.rules.party import ready_made
from mythcore.games.mythwatch.rules.state import Story
from mythcore.games.mythwatch.steps.resolve_loss import ChooseLoss
from mythcore.games.mythwatch.steps.story import NextMove
from mythcore.games.mythwatch.steps.telling import ChooseOption, first_steps
from mythcore.games.mythwatch.web.plan import Plan
from mythcore.kernel.steps import Step
from mythcore.play.lessons import Lesson, is_guided
from mythcore.web.emblems import emblem
from mythcore.web.markup import Html, tag

FAREWELL = (
    "You are ready",
    "Next, choose one of the three legends, which take about an hour each. Or gather some friends, "
    "and press Guide a story of your own.",
)

# fmt: off
#: Each `topic` is a part of the table that lesson.css outlines.
LESSONS = {
    "welcome": Lesson("You are a team.",
        "You play four Mythmakers, who step into history. Nobody wins: try to bring them all to "
        "the story's end. Read the page, then press Go on.",
        "", "mythwatch/legends#scenes"),
    "choices": Lesson("Choose.",
        "Tap a choice, then press Go on. The story remembers what you take, and it may earn you "
        "an extra die later.",
        "", "mythwatch/legends#memories", "choices"),
    "stunts": Lesson("Risk needs a Stunt.",
        "A Stunt is a dice roll. Its Threshold is the number of hits that you need, and the "
        "percentage is your chance.",
        "", "mythwatch/stunts#threshold", "choices"),
    "roller": Lesson("Pick who rolls.",
        "Each number on a card is that many dice. Each 4, 5 or 6 is a hit. Tap the best Body, "
        "then press Roll.",
        "", "mythwatch/stunts#hits", "ratings"),
    "weak-roller": Lesson("A weaker roller.",
        "{best} has more dice for this Stunt, and so a better chance. Pick a weaker roller only "
        "to spare someone who is low on Resolve.",
        "", "mythwatch/legends#stunts", "ratings"),
    "explode": Lesson("Count the hits.",
        "Each hit is ringed. Any 6 also explodes: it is rolled again, for the chance of another "
        "hit. Pass or fail, the story goes on.",
        "", "mythwatch/stunts#exploding", "roll"),
    "resolve": Lesson("Guard your Resolve.",
        "That is the number by each name. A failed Stunt costs some, and falling to 0 twice puts "
        "you out of the story. Pick the likelier choice.",
        "", "mythwatch/resolve#in-brief", "resolve"),
    "empty-handed": Lesson("You took nothing.",
        "The blanket or the wine would have added a die here. A failed Stunt costs Resolve, the "
        "number by each name.",
        "", "mythwatch/legends#memories", "resolve"),
    "fate": Lesson("Fate dice help.",
        "Each Mythmaker may spend one gold die on anyone's roll. The table has tilted those that "
        "it would add. Tap to add one, or to put it back.",
        "", "mythwatch/stunts#fate-dice", "fate"),
    "success": Lesson("A success.",
        "Your hits reached the Threshold. Any beyond it are excess hits, and with 3 of those the "
        "roller wins back a spent fate die.",
        "", "mythwatch/legends#stunts", "roll"),
    "failure": Lesson("A failure.",
        "You had fewer hits than the Threshold, so the roller loses Resolve. Any fate dice that "
        "you spent are gone.",
        "", "mythwatch/resolve#losing", "resolve"),
    "respite": Lesson("A Turning Point.",
        "This pause gives back some Resolve, and refills your fate dice. A legend refills them "
        "only once, so make them last.",
        "", "mythwatch/guiding#turning-points", "resolve"),
    "finale": Lesson("The last Stunt.",
        "This roll decides the ending. Compare the two chances, which do not count fate dice yet.",
        "", "mythwatch/legends#choices", "choices"),
    "long-shot": Lesson("A long shot.",
        "The other choice has a much better chance. You may still try this one, with all the fate "
        "dice that you can add.",
        "", "mythwatch/legends#choices", "choices"),
    "all-in": Lesson("Hold nothing back.",
        "The table picks at most two fate dice for you. This is the last roll, so tap the other "
        "cards' gold dice too.",
        "", "mythwatch/legends#stunts", "fate"),
    "ending": Lesson("An ending.",
        "Other choices and rolls lead to other endings. Every legend then tells you what was true.",
        "", "mythwatch/legends#endings"),
    "facts": Lesson("That was a legend.",
        "You can also make up a story, with one player as the Guide. Close the legend to try that.",
        "", "mythwatch/guiding#moves"),
    "recover": Lesson("Back from 0.",
        "{fallen} fell to 0 Resolve and took a Major Setback. A second Setback means leaving the "
        "story. Roll Mind: each hit restores 1 Resolve.",
        "", "mythwatch/setbacks#recovery"),
    "cascade": Lesson("A cascade.",
        "Each Major Setback costs every ally 2 Resolve, so more than one of you fell. {fallen} "
        "rolls Mind first, to regain Resolve.",
        "", "mythwatch/setbacks#cascade"),
    "no-fall": Lesson("Nobody falls.",
        "A small loss only wears a Mythmaker down. To see what happens at 0 Resolve, pick a "
        "larger amount.",
        "", "mythwatch/resolve#losing", "numbers"),
    # The rest are named for the Guide's moves.
    "stunt": Lesson("Now you are the Guide.",
        "Say that weary Anouk must leap a ditch. Tap the rating that fits, and a Threshold: "
        "the harder the leap, the higher. Then Roll.",
        "", "mythwatch/guiding#moves", "numbers"),
    "lose": Lesson("You set the cost.",
        "{verdict} Under Lose Resolve, tap a card and an amount. 0 brings a Major Setback.",
        "", "mythwatch/setbacks#setback", "numbers"),
    "turning-point": Lesson("Give them a rest.",
        "The tabs are the Guide's moves. At a Turning Point, you choose how much Resolve comes "
        "back, and whether fate dice refill.",
        "", "mythwatch/guiding#turning-points", "moves"),
    "sleep": Lesson("Sleep.",
        "A night's sleep gives back 5 Resolve, but no fate dice.",
        "", "mythwatch/resolve#sleep"),
    "turns": Lesson("Turns.",
        "Use turns only in a fight or a chase. The players choose the order.",
        "", "mythwatch/turns#order"),
    "new-story": Lesson("A new story.",
        "Everyone starts again with full Resolve, 3 fate dice and no Setbacks.",
        "", "mythwatch/guiding#stories"),
    "end": Lesson("Home again.",
        "Try the other tabs if you like. Your own story is over when you say so, with End the "
        "story.",
        "", "mythwatch/guiding#moves", "bookmark"),
}
# fmt: on
#: For each of the legend's scenes, the lesson at its choice, and at its Stunt if it has one.
_BY_SCENE = {
    "London, 1666": ("welcome", ""),
    "Mother Tabb": ("choices", ""),
    "The cellar": ("stunts", "roller"),
    "Tower Street": ("resolve", "fate"),
    "The churchyard": ("respite", ""),
    "Seething Lane": ("finale", "all-in"),
}


def lay_out() -> tuple[Story, Sequence[Step[Story]]]:
    story = Story.of(ready_made())
    story.begin_legend(legend_file.read(legend_file.source("The Great Cheese")), has_guide=False)
    story.taught = ()
    return story, first_steps(story)


def picture(story: Story) -> Html | None:
    """Draw the scene, since the lesson's few words leave its page nearly empty."""
    if not is_guided(story) or story.told.is_closed:
        return None
    return emblem("mythwatch.lesson", story.told.scene.title)


def note(plan: Plan) -> Html | None:
    """Draw the lesson for the move that the form holds, if this story is the lesson."""
    if not is_guided(plan.story) or not plan.fields:
        return None
    lesson = LESSONS[_due(plan)]
    text = lesson.text.format_map(_words(plan.story))
    return tag(
        "div.mc-lesson",
        tag("p", tag("b", lesson.title, data_cites=lesson.rule), " ", text),
        data_topic=lesson.topic,
        aria_live="polite",
        id=plan.form.id("lesson"),
    )


def _due(plan: Plan) -> str:
    story = plan.story
    if story.attempt and story.attempt.threshold is None:
        at_zero = [who for who in story.present if not story.party[who].resolve]
        return "cascade" if len(at_zero) > 1 else "recover"
    if story.telling:
        return _in_the_legend(plan)
    if (loss := plan.first(ChooseLoss)) and loss.chosen and not loss.chosen.detail:
        return "no-fall"
    move = plan.first(NextMove)
    name = move.answer.partition(":")[0] if move else "stunt"
    return name if name in LESSONS else "turns"


def _in_the_legend(plan: Plan) -> str:
    story, telling = plan.story, plan.story.told
    if telling.ending:
        return "facts" if telling.is_closed else "ending"
    at_the_choice, at_the_stunt = _BY_SCENE.get(telling.scene.title, ("choices", "fate"))
    if challenge := story.challenge:
        is_weak = plan.attempt and plan.attempt.dice < story.best_pool(challenge)
        return "weak-roller" if is_weak else at_the_stunt
    if not plan.first(ChooseOption):
        if story.stunts == 1:
            return "explode"
        return "success" if _has_succeeded(story) else "failure"
    if at_the_choice == "resolve" and not telling.memories:
        return "empty-handed"
    if at_the_choice == "finale" and plan.ahead.told.trying != 0:
        return "long-shot"
    return at_the_choice


def _has_succeeded(story: Story) -> bool:
    stunt = story.last_stunt
    return bool(stunt and stunt.threshold and stunt.hits >= stunt.threshold)


def _words(story: Story) -> dict[str, str]:
    verdict = ""
    if story.last_move == "stunt":
        verdict = "Suppose it failed." if _has_succeeded(story) else "The Stunt failed."
    return {
        "verdict": verdict,
        "best": story.party[story.best_at(story.challenge)].name if story.challenge else "",
        "fallen": story.party[story.attempt.who].name if story.attempt else "",
    }
