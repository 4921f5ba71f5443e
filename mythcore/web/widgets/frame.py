"""Draw what every widget has around its own controls and charts."""

from typing import Any

from mythcore.kernel.text import tidy
from mythcore.web import dice_tray
from mythcore.web.form import button
from mythcore.web.markup import Content, Html, folded, join, tag
from mythcore.web.widgets.widget import Widget


def draw(widget: Widget[Any]) -> Html:
    form = widget.form
    share = button("Copy link", data_shares=True)
    head = tag("div.mc-head", tag("p.mc-title", widget.heading), share)
    notice = tag("p.mc-notice", widget.notice, role="alert") if widget.notice else None
    answer = [_forecast(widget), _roll_controls(widget), _status(widget), _working(widget)]
    body = tag(
        "div.mc-body",
        tag("div.mc-ask", widget.controls(), id=form.id("ask")),
        tag("div.mc-answer", answer, id=form.id("answer")),
        tag("div.mc-charts", _charts(widget), id=form.id("odds")),
        data_tall=widget.tall,
    )
    return join([None if widget.request.brief else head, notice, body, widget.afterword()])


def _forecast(widget: Widget[Any]) -> Html | None:
    if widget.question and widget.odds:
        text = widget.forecast(widget.question, widget.odds)
    elif widget.rolls:
        # The line is never left out, so that the button below it does not jump while the reader
        # types.
        text = str(widget.no_odds or "No odds until the inputs are right.")
    else:
        text = None
    return tag("p.mc-forecast", text) if text else None


def _roll_controls(widget: Widget[Any]) -> Content:
    """Draw the main button, after a field for real dice if the widget rolls any."""
    form, request, question = widget.form, widget.request, widget.question
    typed = widget.rolls and tidy(widget.values["faces"])
    label = "Use these dice" if typed else widget.submit
    submit = tag("button.mc-submit", label, type="submit", id=form.id("submit"))
    if not widget.rolls:
        return submit
    pad = not request.brief and (question is None or question.most_sides <= 6)
    faces = form.faces(
        widget.faces_hint(), pad=pad, used=widget.throw_is_over, keys=widget.face_keys()
    )
    return [faces, submit]


def _status(widget: Widget[Any]) -> Html:
    form, events = widget.form, widget.events()
    dice = None
    if widget.result and widget.result.faces:
        dice = dice_tray.pools(widget.result.pools)
    elif widget.shortfall:
        dice = dice_tray.waiting_pools(widget.shortfall)

    if form.error:
        kind, text, rule = "refusal", str(form.error), form.error.rule
    elif events:
        kind, text, rule = "verdict", events[-1].text, events[-1].rule
    else:
        kind, text, rule = "prompt", widget.prompt(), None
    example = dice and widget.request.action == "example"
    return tag(
        "div.mc-status",
        tag("span.mc-example", "Example roll") if example else None,
        dice,
        tag(
            "div.mc-message",
            tag("p", text, id=form.id("message")),
            dice_tray.citation(rule, form.root) if rule else None,
        ),
        role="status",
        id=form.id("status"),
        data_kind=kind,
    )


def _working(widget: Widget[Any]) -> Html | None:
    lines = dice_tray.working(widget.events()[:-1], widget.form.root)
    return folded("Working", lines) if lines and widget.request.brief else lines


def _charts(widget: Widget[Any]) -> Content:
    if not widget.question or not widget.odds or widget.request.brief:
        return None
    charts = widget.charts(widget.question, widget.odds)
    if not widget.rolls:
        return charts
    lines = dice_tray.working(widget.odds.events, widget.form.root)
    return [charts, folded("How the odds are found", lines)]
