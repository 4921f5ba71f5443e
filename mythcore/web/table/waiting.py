"""Draw the controls while the move is someone else's: a bot's, or another person's."""

from typing import Any

from mythcore.play.screen import Screen
from mythcore.web.emblems import emblem
from mythcore.web.markup import Content, tag
from mythcore.web.table import buttons, move_form, suggestion_panel
from mythcore.web.table.board import Controls, SeatView
from mythcore.web.table.table import Table


def draw(table: Table, screen: Screen, view: SeatView[Any]) -> Controls:
    assert screen.prompt
    form, choice = table.form, table.board.hand(view)
    main: dict[str, str] = {"type": "submit", "data_choice": "submit"}
    thinking: Content = None
    if screen.awaited:
        title, label = f"Pass the device to {screen.awaited}", f"I am {screen.awaited}"
        words = f"Every hand is hidden. Only {screen.awaited} should see the next screen."
        choice = tag("p.mc-hand-over", emblem(f"{table.rules.id}.game"), words)
        main["data_hands_over"] = ""
    elif screen.asked:
        title, label = f"{screen.asked} is deciding", "Waiting"
        main["aria_disabled"] = "true"
    elif screen.bot_is_thinking:
        title, label = "The bots are playing", "Thinking"
        thinker = table.rules.seat_name(view.state, screen.prompt.seat)
        thinking = suggestion_panel.thinking_line(f"{thinker} is thinking")
        main["aria_disabled"] = "true"
    elif table.context.is_for_a_guest and not screen.own_seats:
        title, label = "The bots are playing", "Waiting"
        main["aria_disabled"] = "true"
    else:
        title, label = "The bots are playing", "Skip ahead" if table.wait else "Continue"
    undo = buttons.undo(form, can_undo=screen.can_undo)
    bar = [move_form.refusal(form), thinking, undo, buttons.main(form, label, **main)]
    return Controls(title, choice, bar)
