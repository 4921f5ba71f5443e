"""Draw what a legend asks of the table: a scene's choices, and what is at stake in a Stunt."""

from collections.abc import Iterator, Sequence

from mythcore.games.mythwatch.rules import resolve
from mythcore.games.mythwatch.rules.legend import Option, Outcome, Telling, rollers_loss
from mythcore.games.mythwatch.rules.state import Attempt, Mythmaker, Story
from mythcore.games.mythwatch.steps.telling import (
    FAIL,
    SUCCEED,
    ChooseOption,
    ChooseRoller,
    ChooseStandIn,
    ReadOn,
    ReturnToScript,
)
from mythcore.games.mythwatch.web import legend_page
from mythcore.games.mythwatch.web.plan import Plan
from mythcore.web.form import button
from mythcore.web.markup import Content, Html, folded, tag
from mythcore.web.table import move_fields, odds
from mythcore.web.table.draft import Field
from mythcore.words import dice_count, series


def above(plan: Plan, *, is_wide: bool) -> Iterator[Content]:
    """Draw what goes above the Guide's usual keys."""
    if is_wide and plan.first(ReadOn) and not legend_page.notes(plan):
        yield legend_page.people_met(plan)
    elif is_wide:
        yield legend_page.notes(plan)
    if field := plan.first(ChooseOption):
        yield _options(plan, field)
    if plan.story.challenge:
        yield _challenge(plan)


def below(plan: Plan) -> Iterator[Content]:
    form = plan.form
    if questions := plan.all(ChooseStandIn) + plan.all(ReturnToScript):
        yield tag("div.mc-override", move_fields.fields(form, questions, lambda field: None))
    roller = plan.first(ChooseRoller)
    if roller and plan.is_guided:
        rulings = (
            button(
                each.label,
                data_picks=roller.name,
                value=each.id,
                data_commits=True,
                data_choice=each.id,
            )
            for each in (SUCCEED, FAIL)
        )
        outcomes = tag("div.mc-guide-notes", _both_outcomes(plan), tag("div.mc-chips", rulings))
        yield folded("See both outcomes, or skip the roll", outcomes)


def verb(plan: Plan) -> str | None:
    if field := plan.first(ReadOn):
        return field.prompt.choices[0].label
    if plan.first(ChooseOption):
        return "Try the Stunt" if plan.ahead.challenge else "Go on"
    return None


def _options(plan: Plan, field: Field) -> Html:
    form, telling = plan.form, plan.story.told
    options, drawn = telling.open_options(), []
    for choice in field.prompt.choices:
        if not (option := options.get(choice.value)):
            continue
        chance = odds.tiny(field.odds.get(choice.id, ()))
        about = " · ".join(filter(None, [choice.detail, chance]))
        if plan.is_guided:
            about = f"{about} {_leads_to(option, telling)}".strip()
        drawn.append(
            button(
                tag("span", choice.label, dir="auto"),
                " ",
                tag("small", about) if about else None,
                id=form.id(choice.id),
                aria_pressed=str(choice.id == field.answer).lower(),
                data_picks=field.name,
                value=choice.id,
            )
        )
    return tag("div.mc-ways-on", drawn, role="group", aria_label="What do you do?")


def _leads_to(option: Option, telling: Telling) -> str:
    onward = (telling.legend.scenes[outcome.next_scene] for outcome in option.outcomes)
    titles = dict.fromkeys(scene.title for scene in onward if scene is not telling.scene)
    return f"→ {series(titles, 'or')}" if titles else ""


def _challenge(plan: Plan) -> Html:
    story, telling = plan.story, plan.story.told
    challenge = telling.challenge
    using = story.characteristics[telling.stand_ins[challenge.calls_for]]
    terms = f"{using}, Threshold {challenge.threshold}."
    if helps := telling.helps(challenge):
        terms += f" +{dice_count(len(helps))} for {series(helps)}."
    if toll := _toll(challenge.failure, "the roller", len(story.party)):
        terms += f" If it fails, {toll}."
    if any(story.party[who].fate_dice for who in story.present):
        terms += " Tap gold dice to spend or keep them."
    return tag(
        "div.mc-challenge",
        tag("p", tag("b", telling.option.label), dir="auto"),
        _warning(story, plan.attempt.who) if plan.attempt else None,
        _why_not_the_best(story, plan.attempt) if plan.attempt else None,
        legend_page.paragraphs(telling.page),
        tag("p.mc-echo", terms, data_cites=ChooseRoller.rule),
    )


def _why_not_the_best(story: Story, attempt: Attempt) -> Html | None:
    """The table starts on a weaker roller if the best one's failure would do more harm."""
    challenge = story.told.challenge
    best = story.best_at(challenge)
    is_spared = len(_brought_down(story, best)) > len(_brought_down(story, attempt.who))
    if not is_spared or attempt.dice >= story.best_pool(challenge):
        return None
    text = f"{story.party[best].name} has more dice, but would fall to 0 Resolve by failing."
    return tag("p.mc-echo", text, data_cites="mythwatch/setbacks#setback")


def _brought_down(story: Story, roller: int) -> Sequence[Mythmaker]:
    return resolve.brought_down(story.party, story.losses(story.told.challenge.failure, roller))


def _warning(story: Story, roller: int) -> Html | None:
    """Say whom this roller's failure would bring down, with any cascade."""
    fallen = _brought_down(story, roller)
    harms = []
    if set_back := [each.name for each in fallen if not each.is_on_last_chance]:
        harms.append(f"give {series(set_back)} a Major Setback")
    if leaving := [each.name for each in fallen if each.is_on_last_chance]:
        harms.append(f"put {series(leaving)} out of the story")
    if not harms:
        return None
    text = f"A failure would {', and '.join(harms)}."
    return tag("p.mc-at-stake", text, data_cites="mythwatch/setbacks#setback")


def _both_outcomes(plan: Plan) -> Iterator[Html]:
    story, telling = plan.story, plan.story.told
    roller = story.party[plan.attempt.who if plan.attempt else story.best_at(telling.challenge)]
    for heading, outcome in zip(("Success", "Failure"), telling.option.outcomes, strict=True):
        text = " ".join(telling.worded(outcome.text, roller.name))
        toll = _toll(outcome, roller.name, len(story.party))
        cost = [" ", tag("i", f"Then {toll}.")] if toll else None
        yield tag("p", tag("b", heading), " ", text, cost, dir="auto")


def _toll(outcome: Outcome, roller: str, party_size: int) -> str:
    losses = (
        (roller, rollers_loss(outcome.roller_loses, party_size)),
        ("everyone", outcome.everyone_loses),
    )
    return series(f"{who} loses {loss} Resolve" for who, loss in losses if loss)
