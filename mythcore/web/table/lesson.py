"""Draw a guided game's controls: one lesson at a time, and at the end the offer of another game."""

from collections.abc import Iterator
from typing import Any

from mythcore.kernel.prompts import Choice
from mythcore.play.guide import CoachedQuestion, LessonPrompt
from mythcore.play.lessons import is_guided
from mythcore.play.screen import Screen
from mythcore.web import dice_tray
from mythcore.web.emblems import emblem
from mythcore.web.form import Form
from mythcore.web.markup import Content, Html, join, tag
from mythcore.web.table import buttons, move_form
from mythcore.web.table.board import Controls, Illustration, SeatView
from mythcore.web.table.draft import Field
from mythcore.web.table.table import Table


def draw(table: Table, screen: Screen, view: SeatView[Any]) -> Controls | None:
    """Give None if the usual controls are needed, as they are for real dice."""
    form, step = table.form, view.lesson
    undo = buttons.undo(form, can_undo=screen.can_undo)
    if isinstance(step, CoachedQuestion):
        usual = move_form.draw(table, screen, view)
        words = tag("p", tag("b", step.content.title), " ", step.text(view.state))
        card = tag("div.mc-lesson.mc-coaching", words, aria_live="polite", id=form.id("lesson"))
        return usual._replace(choice=[card, usual.choice])
    if step and view.draft:
        field = view.draft.fields[0]
        # Drawing a field records its label, which a refusal among the buttons is worded with.
        choice = join(_lesson(table, view, step, field))
        # The first choice is the main button, so that Enter takes the guide's advice.
        main = buttons.main(form, _face(field.prompt.choices[0]))
        bar = [move_form.refusal(form), undo, main, _rule_link(form, field)]
        return Controls(view.draft.stage.title, choice, bar)
    if is_guided(screen.state) and not screen.prompt:
        label = f"Play a real {table.board.noun}"
        play = tag("a.mc-submit.mc-onward", label, href=_address(table, "start"), data_main=True)
        return Controls("The lesson is over", _farewell(table), [undo, play])
    return None


def _lesson(
    table: Table, view: SeatView[Any], step: LessonPrompt, field: Field
) -> Iterator[Content]:
    form = table.form
    yield _card(table, tag("p", field.prompt.text), table.board.illustration(view, step))
    if step.content.writes and field.chosen and field.chosen.writes:
        name = f"{field.name}-text"
        words = form.words(name, field.text, placeholder=field.chosen.writes)
        yield form.field(name, words, label=step.content.writes, hint="optional")
    others = [
        tag(
            "button.mc-other",
            _face(choice),
            type="button",
            data_picks=field.name,
            value=choice.id,
            data_commits=True,
            data_choice=choice.id,
        )
        for choice in field.prompt.choices[1:]
    ]
    yield _alternatives(others)
    yield table.board.hand(view)


def _card(table: Table, text: Content, illustration: Illustration) -> Html:
    picture = illustration.picture or emblem(f"{table.rules.id}.game")
    exhibit = illustration.exhibit
    return tag(
        "div.mc-lesson", picture, text, exhibit, aria_live="polite", id=table.form.id("lesson")
    )


def _alternatives(others: list[Html]) -> Html | None:
    if not others:
        return None
    return tag("div.mc-others", tag("span", "Or"), others, role="group", aria_label="Other choices")


def _face(choice: Choice) -> Content:
    detail = [" ", tag("small.mc-detail", choice.detail)] if choice.detail else None
    return [tag("b.mc-choice-name", tag("bdi", choice.label)), detail]


def _rule_link(form: Form, field: Field) -> Html:
    address = dice_tray.address(field.prompt.rule, form.root)
    return tag("a.mc-tool", emblem("shared.tool", "rule"), "Rule", href=address)


def _farewell(table: Table) -> Content:
    title, text = table.board.farewell
    offers = [
        tag("a.mc-other", tag("b", preset.label), href=_address(table, name))
        for name, preset in table.board.presets.items()
    ]
    card = _card(table, [tag("p.mc-title", title), tag("p", text)], Illustration())
    return [card, _alternatives(offers)]


def _address(table: Table, screen: str) -> str:
    return f"{table.form.root}{table.rules.id}/play/?screen={screen}"
