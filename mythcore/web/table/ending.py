"""Draw the end of a game: who won and how, its chart, its turning point, the luck, and Rematch."""

from collections.abc import Iterator
from typing import Any

from mythcore.play import review as reviews
from mythcore.play.review import Record, Review, Verdict
from mythcore.play.screen import Screen
from mythcore.web.emblems import emblem
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import buttons, game_chart, luck_table, move_form
from mythcore.web.table.board import Controls, SeatView
from mythcore.web.table.table import Table

#: The field that asks for the final position in the ending's place.
_SHOWS_POSITION = "final-position"
#: A headline with more characters than this is set smaller.
_LONG_HEADLINE = 26
_WHY_NO_HISTORY = {
    "missing": "This {noun} came without its log, so there is no chart, and no account of luck.",
    "outdated": (
        "The rules have been corrected since this {noun} was played, so it cannot be replayed "
        "for a chart or an account of luck."
    ),
    "late": "This {noun} came without its earlier log, so only its last part is counted.",
}


def draw(table: Table, screen: Screen, view: SeatView[Any]) -> Controls:
    if own := table.board.ending(view):
        return own
    form, review, record = table.form, reviews.find(table.rules), screen.record
    title, epilogue = f"The {table.noun} is over", table.board.epilogue(view)
    verdict = banner(table.rules.id, review.verdict(screen.state, screen.winners), brief=not record)
    bar = [move_form.refusal(form), buttons.undo(form, can_undo=screen.can_undo)]
    if not record:
        again = buttons.main(form, "Start again", data_action="restart")
        return Controls(title, [verdict, epilogue], [*bar, again])

    shows_position = table.values.get(_SHOWS_POSITION) == "yes"
    rematch = buttons.main(form, "Rematch", data_action="rematch")
    if table.context.is_for_a_guest:
        rematch = buttons.main(form, "The host can call a rematch", aria_disabled="true")
    bar += [
        _position_switch(table, is_on=shows_position),
        buttons.tool("dice", f"New {table.noun}", data_picks="screen", value="start"),
        rematch,
    ]
    note = review.rematch_note(screen.state, table.context.links)
    turning_point = _turning_point(record)
    choice = [
        turning_point if view.is_wide else None,
        luck_table.draw(review, screen.state, record.luck),
        tag("p.mc-end-note", note) if note else None,
        epilogue,
    ]
    ending = tag(
        "div.mc-ending",
        verdict,
        _chart(table, screen, review, record),
        None if view.is_wide else turning_point,
        id=form.id("ending"),
        data_record=record.status,
        data_bare=not record.points and record.status != "pending",
    )
    return Controls(title, choice, bar, None if shows_position else ending)


def _position_switch(table: Table, *, is_on: bool) -> Html:
    return tag(
        "button.mc-tool",
        emblem(f"{table.rules.id}.game"),
        "Board",
        type="button",
        id=table.form.id("final-position"),
        aria_pressed=str(is_on).lower(),
        data_picks=_SHOWS_POSITION,
        value="" if is_on else "yes",
    )


def banner(game: str, verdict: Verdict, *, brief: bool = False) -> Html:
    crests = [tag("span", each) for each in verdict.emblems or [emblem(f"{game}.game")]]
    return tag(
        "div.mc-end-banner",
        tag("div.mc-crests", crests, style=f"--crests:{len(crests)}"),
        tag(
            "p.mc-victor",
            tag("bdi", verdict.headline),
            data_long=len(verdict.headline) > _LONG_HEADLINE,
        ),
        tag("p.mc-how", verdict.how, data_cites=verdict.rule or None) if verdict.how else None,
        data_tone=verdict.tone,
        data_short=brief,
    )


def _chart(table: Table, screen: Screen, review: Review[Any], record: Record) -> Iterator[Content]:
    if not review.charted:
        return
    if record.status == "pending":
        yield tag("p.mc-replaying", f"Looking back over the {table.noun}…")
    if record.points:
        yield game_chart.draw(review, screen.state, screen.winners, record)
    if why := _WHY_NO_HISTORY.get(record.status):
        yield tag("p.mc-end-note", why.format(noun=table.noun))


def _turning_point(record: Record) -> Html | None:
    if not (turn := record.turning_point):
        return None
    point = record.points[turn.place]
    when = " · ".join(filter(None, [point.moment, turn.title]))
    return tag(
        "p.mc-turning", tag("b", "Turning point"), tag("small", when), tag("span", point.text)
    )
