"""The Guide's keys, below the party: a tab for each move, and the little that each move asks."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from mythcore.games.mythwatch.rules.resolve import SLEEP_RESTORES
from mythcore.games.mythwatch.rules.state import Attempt
from mythcore.games.mythwatch.rules.stunts import hits_from
from mythcore.games.mythwatch.steps.base import ChooseWho, Include
from mythcore.games.mythwatch.steps.recovery import GrantFateDice, GrantResolve
from mythcore.games.mythwatch.steps.resolve_loss import ChooseLoss, NoteSetback
from mythcore.games.mythwatch.steps.story import END, NextMove
from mythcore.games.mythwatch.steps.stunt_roll import (
    DICE,
    ChooseDice,
    ChooseThreshold,
    OfferFateDie,
)
from mythcore.games.mythwatch.steps.turns import PlaceInOrder
from mythcore.games.mythwatch.web import legend_keys
from mythcore.games.mythwatch.web.plan import Plan
from mythcore.kernel.inputs import whole_number
from mythcore.web import charts
from mythcore.web.emblems import emblem
from mythcore.web.form import Form, button
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import move_fields, odds
from mythcore.web.table.draft import Field
from mythcore.words import dice_count, series

#: These moves ask no further question, so one tap plays them.
_ONE_TAP_MOVES = ("next-turn", "stop-turns")
_VERBS = {"turning-point": "Mark the Turning Point", "new-story": "Begin the new story"}
_KEYS = 6


def draw(plan: Plan, *, is_wide: bool) -> Iterator[Content]:
    form = plan.form
    if plan.story.telling:
        yield legend_keys.above(plan, is_wide=is_wide)
    if move := plan.first(NextMove):
        yield tag(
            "div.mc-moves",
            _moves(form, move),
            role="group",
            aria_label="Move",
            data_in_turns=bool(plan.story.turns),
        )
    # The row of numbers comes first, so that it is in the same place for every move.
    yield (_numbers(plan, field) for field in plan.fields)
    yield _instruction(plan)
    for field in plan.fields:
        match field.step:
            case ChooseDice():
                yield _modifier(plan, field)
            case ChooseWho():
                yield _groups(form, field)
            case GrantFateDice():
                yield _refill(form, field)
    yield (_words(form, field) for field in plan.all(NextMove) + plan.all(NoteSetback))
    if overriding := [f for f in plan.fields if f.step.id.startswith("mythwatch.override-")]:
        yield tag("div.mc-override", move_fields.fields(form, overriding, lambda field: None))
    yield legend_keys.below(plan)


def chart(plan: Plan) -> Html | None:
    """Draw the chance of each number of hits, for a screen that has room for it."""
    attempt = plan.attempt
    return _chart(attempt.pool, attempt.threshold) if attempt and plan.fields else None


@lru_cache(maxsize=64)
def _chart(pool: int, threshold: int | None) -> Html:
    drawn = charts.distribution(
        f"Hits from {dice_count(pool)}",
        hits_from(pool),
        stressed=lambda hits: threshold is not None and hits >= threshold,
        key="" if threshold is None else "success",
    )
    return tag("div.mc-hits-chart", drawn)


def verb(plan: Plan) -> str | None:
    if loss := plan.first(ChooseLoss):
        return loss.chosen.label if loss.chosen else "Lose the Resolve"
    if move := plan.first(NextMove):
        return _VERBS.get(move.answer, move.chosen.label) if move.chosen else None
    return legend_keys.verb(plan)


def gist(plan: Plan) -> str | None:
    """Say in one line what the main button would do."""
    story, ahead, attempt = plan.story, plan.ahead, plan.attempt
    included = [field.answer != "no" for field in plan.all(Include)]
    if included and not any(included):
        return "Nobody is included yet."
    if ahead.turns and not story.turns:
        return f"In the order {series(ahead.names(ahead.turns.order))}"
    if loss := plan.first(ChooseLoss):
        return _warning(loss, whole_number(loss.answer) or 1) or "Nobody falls to 0 Resolve."
    if not attempt or not plan.fields:
        return None
    roller = f"{story.party[attempt.who].name}: {story.characteristics[attempt.characteristic]}"
    if modifier := attempt.dice - story.party[attempt.who].sheet.ratings[attempt.characteristic]:
        roller += f" {_signed(modifier)}"
    if attempt.givers:
        roller += f" + {len(attempt.givers)} fate"
    if attempt.threshold is None:
        return f"{roller}, to recover"
    return f"{roller} · Threshold {attempt.threshold}"


def _signed(modifier: int) -> str:
    return f"+ {modifier}" if modifier > 0 else f"\N{MINUS SIGN} {-modifier}"


def _answer_button(
    form: Form, field: Field, answer: str, *face: Content, **attributes: str | None
) -> Html:
    return button(
        face,
        aria_pressed=str(answer == field.answer).lower(),
        data_picks=field.name,
        value=answer,
        **{"id": form.id(f"{field.name}-{answer}"), **attributes},
    )


def _moves(form: Form, field: Field) -> Iterator[Html]:
    """Draw a tab for each move. All the Stunts share one, since the cards tell them apart."""
    is_stunt = bool(field.chosen and isinstance(field.chosen.value, Attempt))
    stunt = field.answer if is_stunt else field.prompt.default
    picture = emblem("mythwatch.move", "stunt")
    yield _answer_button(form, field, stunt, picture, "Stunt", id=form.id("stunt"))
    for move in field.prompt.choices:
        if isinstance(move.value, Attempt) or move.id == END:
            continue
        face = emblem("mythwatch.move", move.id), move.label
        if move.id in _ONE_TAP_MOVES:
            yield button(
                face,
                id=form.id(move.id),
                data_picks=field.name,
                value=move.id,
                data_commits=True,
                data_choice=move.id,
            )
        else:
            yield _answer_button(form, field, move.id, face)


def _numbers(plan: Plan, field: Field) -> Html | None:
    attempt = plan.attempt
    match field.step:
        case ChooseThreshold() if attempt:
            return _number_keys(
                plan.form,
                field,
                "Threshold",
                lambda n: odds.tiny(plan.odds(field, str(n), attempt.pool, n)),
            )
        case ChooseLoss():
            return _number_keys(
                plan.form, field, "Lose", lambda loss: "falls" if _warning(field, loss) else ""
            )
        case GrantResolve():
            return _number_keys(plan.form, field, "Restore", lambda resolve: "")
    return None


def _number_keys(form: Form, field: Field, verb: str, caption: Callable[[int], str]) -> Html:
    """Draw a button for each of the lowest numbers, and a drop-down list of the higher ones."""
    prompt = field.prompt
    assert prompt.numbers
    keys = []
    for number in prompt.numbers[:_KEYS]:
        words = caption(number)
        face: Content = [number, " ", tag("small", words)] if words else number
        label = f"{verb} {number} {words}".strip()
        keys.append(_answer_button(form, field, str(number), face, label=label))
    higher = {str(number): str(number) for number in prompt.numbers[_KEYS:]}
    lowest, is_taken = prompt.numbers[_KEYS], field.answer in higher
    options = higher if is_taken else {field.answer: f"{lowest}+", **higher}
    rest = form.select(
        field.name,
        options.items(),
        field.answer,
        aria_label=f"{prompt.text} {lowest} or more",
        data_taken=is_taken,
    )
    return tag(
        "div.mc-keys",
        tag("span", verb, data_cites=prompt.rule),
        keys,
        rest,
        role="group",
        aria_label=prompt.text,
    )


def _warning(field: Field, loss: int) -> str:
    """Say who would fall. A loss above the highest choice brings down the same Mythmakers."""
    choices = field.prompt.choices
    return choices[min(max(loss, 1), len(choices)) - 1].detail


def _instruction(plan: Plan) -> Html | None:
    """Say what to do with the cards, for a move that has no row of numbers to show."""
    move = plan.first(NextMove)
    if plan.first(PlaceInOrder):
        text, rule = "Tap the cards in the order of their turns.", "mythwatch/turns#order"
    elif move and move.answer == "sleep":
        text, rule = f"Sleep restores {SLEEP_RESTORES} Resolve.", "mythwatch/resolve#sleep"
    elif move and move.answer == "new-story":
        text, rule = "The same party starts afresh.", "mythwatch/guiding#stories"
    elif not move and not plan.story.challenge and plan.first(OfferFateDie):
        text, rule = "Tap gold dice to spend or keep them.", "mythwatch/stunts#fate-dice"
        if plan.attempt and plan.attempt.threshold is None:
            text, rule = "Each hit restores 1 Resolve.", "mythwatch/setbacks#recovery"
    else:
        return None
    return tag("p.mc-instruction", text, data_cites=rule)


def _modifier(plan: Plan, field: Field) -> Html:
    form = plan.form
    modifier = plan.story.modifier(plan.attempt) if plan.attempt else 0
    stepper = form.stepper(field.name, "the dice", DICE[0], DICE[-1], value=field.answer)
    return tag(
        "details.mc-more.mc-modifier",
        tag("summary", f"Dice {_signed(modifier)}" if modifier else "Modifier"),
        form.field(field.name, stepper, label=field.prompt.text),
        # A new id shuts the fold again for the next move.
        id=form.id(f"modifier-{plan.story.moves}"),
    )


def _groups(form: Form, field: Field) -> Iterator[Html]:
    """Draw the answers that concern more than one card."""
    for choice in field.prompt.choices:
        if choice.id in ("everyone", "several"):
            yield _answer_button(form, field, choice.id, choice.label)


def _refill(form: Form, field: Field) -> Html:
    decline, refill = field.prompt.choices
    is_taken = field.answer == refill.id
    return button(
        "Refill fate dice",
        id=form.id("refill"),
        aria_pressed=str(is_taken).lower(),
        data_picks=field.name,
        value=decline.id if is_taken else refill.id,
    )


def _words(form: Form, field: Field) -> Html | None:
    if not field.chosen or not field.chosen.writes:
        return None
    name, label = f"{field.name}-text", field.chosen.writes
    control = form.words(name, field.text, placeholder=label)
    return tag("div.mc-jotting", form.field(name, control, label=label))
