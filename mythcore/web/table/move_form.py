"""Draw the form for the next move: its fields, its odds, real dice and the main button."""

from collections.abc import Iterator
from typing import Any

from mythcore.dice.sources import Pool, TooFewFacesError, TypedDice
from mythcore.errors import MythcoreError, for_readers
from mythcore.kernel.answers import Thrown, marked
from mythcore.kernel.inputs import read_faces
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.text import tidy
from mythcore.play.screen import Screen
from mythcore.web import dice_tray
from mythcore.web.emblems import emblem
from mythcore.web.form import Form
from mythcore.web.markup import Content, Html, join, tag, unseen
from mythcore.web.table import buttons, move_fields, suggestion_panel
from mythcore.web.table.board import Controls, SeatView
from mythcore.web.table.draft import Draft
from mythcore.web.table.odds import phrase
from mythcore.web.table.table import Table
from mythcore.words import series

# The summary has three lines. A longer forecast needs them all.
_LONGEST_FORECAST_WITH_A_GIST = 90


def draw(table: Table, screen: Screen, view: SeatView[Any]) -> Controls:
    draft = view.draft
    assert draft
    return Controls(
        _title(table, screen, view, draft),
        # Drawing a field records its label, which a refusal among the buttons is worded with.
        join(_choice(table, screen, view, draft)),
        _buttons(table, screen, view, draft),
    )


def _title(table: Table, screen: Screen, view: SeatView[Any], draft: Draft) -> str:
    if draft.aside:
        return draft.aside.label
    stage = draft.stage.title if draft.fields or draft.only_rolls else ""
    asked = screen.asked and table.rules.seat_name(view.state, screen.asked)
    return table.board.title(view) or stage or f"{asked} to play"


def _choice(table: Table, screen: Screen, view: SeatView[Any], draft: Draft) -> Iterator[Content]:
    form, board = table.form, table.board
    yield _example_notes(table, screen, draft)
    move_fields.note_faults(form, draft.fields)
    yield board.fields(view) or move_fields.fields(
        form, draft.fields, lambda field: board.field(view, field)
    )
    if draft.roll and draft.waits_for_faces:
        yield tag("p.mc-label", draft.roll.text)
        yield _real_dice(form, draft.roll)
    yield board.hand(view)
    if draft.fields and draft.stage.narration and not draft.aside and not table.scene:
        story = form.words(
            "story",
            aria_label=draft.stage.narration,
            placeholder=f"{draft.stage.narration} (optional)",
        )
        yield tag("div.mc-control.mc-narration", story)


def refusal(form: Form) -> Html | None:
    if not form.error:
        return None
    rule = dice_tray.citation(form.error.rule, form.root) if form.error.rule else None
    # A faulty file has a line for each of its problems.
    lines = (tag("p", line.removeprefix("- ")) for line in str(form.error).splitlines())
    text = tag("div", lines, id=form.id("message"))
    return tag("div.mc-refusal.mc-message", text, rule, role="alert")


def _example_notes(table: Table, screen: Screen, draft: Draft) -> Html | None:
    """Say what a worked example does here, for as long as the reader follows it."""
    if not table.scene:
        return None
    if screen.script.was_left or draft.departs:
        text = "You have taken over, so the dice are your own."
    elif screen.script.just_ended:
        text = f"{table.scene.closing} Play on from here, if you like."
    else:
        text = " ".join(filter(None, draft.notes))
    return tag("p.mc-notice", text) if text else None


def _real_dice(form: Form, roll: Prompt) -> Content:
    """Draw the dice to pick up, with the faces typed so far, and the field to type them in."""
    form.values.setdefault("faces", "")
    sixes = all(pool.sides <= 6 for pool in roll.pools)
    try:
        typed = TypedDice(read_faces(form.values["faces"], single_digits=sixes))
        faces = typed.throw(*roll.pools)
        typed.finish()
        pools: list[Thrown] = [marked(p.name, f) for p, f in zip(roll.pools, faces, strict=True)]
        dice = dice_tray.pools(pools)
    except TooFewFacesError as shortfall:
        dice = dice_tray.waiting_pools(shortfall)
    except MythcoreError as error:
        dice = tag("p.mc-refusal", for_readers(error), hidden=bool(form.error))
    return [dice, form.faces("in the order shown", pad=sixes, used=False)]


def _summary(table: Table, view: SeatView[Any], draft: Draft, label: str) -> Html:
    """Say what the main button will do. A tap on this opens the move's charts and rules."""
    line = table.board.gist(view) or draft.gist
    dice, chances = _forecast(draft, draft.roll) if draft.roll else ("", "")
    has_room = len(dice + chances) <= _LONGEST_FORECAST_WITH_A_GIST
    gist = tag("span.mc-gist", line) if has_room and line not in ("", label) else None
    forecast = tag("span.mc-chances", tag("b", dice), " ", chances) if dice else None
    words = [gist, " ", forecast] if gist or forecast else "The rules of this move"
    return tag(
        "button.mc-summary",
        tag("span", words),
        emblem("shared.tool", "rule"),
        unseen(" About this move"),
        type="button",
        id=table.form.id("open-move"),
        data_picks="panel",
        value="" if table.values.get("panel") == "move" else "move",
    )


def _forecast(draft: Draft, roll: Prompt) -> tuple[str, str]:
    """Say which dice will be rolled, and what they are likely to do."""
    dice = series(_in_words(pool) for pool in roll.pools if pool.size)
    chances = phrase(draft.figures)
    # Odds that have no charts are falsy but still have a sentence, so the test is for None.
    if not chances and (odds := draft.odds()) is not None:
        chances = odds.events[-1].text
    return f"Dice to roll: {dice}.", chances


def _in_words(pool: Pool) -> str:
    is_unnamed = pool.name == f"d{pool.sides}"
    return f"{pool.size}{pool.name}" if is_unnamed else f"{pool.size} for {pool.name}"


def _buttons(table: Table, screen: Screen, view: SeatView[Any], draft: Draft) -> Content:
    form, roll, waits_for_faces = table.form, draft.roll, draft.waits_for_faces
    verb = table.board.verb(view)
    is_a_persons_roll = roll is not None and any(seat in screen.people for seat in roll.shared)
    label, other = verb or (draft.stage.verb if draft.fields else "Continue"), None
    if draft.aside:
        label = "Confirm"
    elif roll and waits_for_faces and tidy(form.values.get("faces", "")):
        label = "Use these dice"
        other = buttons.tool("dice", "Roll for me", data_action="roll", data_choice="roll")
    elif roll and not waits_for_faces and screen.real_dice and is_a_persons_roll:
        label = "Enter the dice"
    elif roll and (is_a_persons_roll or not verb):
        label = "Roll as in the book" if draft.cue else roll.choices[0].label
        if not waits_for_faces and is_a_persons_roll:
            other = buttons.tool("dice", "Real dice", id=form.id("real"), data_action="real-dice")
    if draft.aside:
        back = buttons.tool("close", "Cancel", data_picks="aside", value="")
    else:
        back = buttons.undo(form, can_undo=screen.can_undo)
    does = {"type": "submit", "data_choice": "submit"}
    if not draft.aside and (picks := table.board.main_picks(view)):
        does |= {"data_picks": picks[0], "value": picks[1]}
    return [
        refusal(form),
        suggestion_panel.panel(table),
        _summary(table, view, draft, label),
        back,
        suggestion_panel.suggest_button(table),
        buttons.main(form, label, **does),
        other,
    ]
