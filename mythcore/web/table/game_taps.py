"""Turn a press on a game's screen, and the fields that go with it, into the Room's taps."""

from collections.abc import Mapping

from mythcore.kernel.match import NARRATE
from mythcore.kernel.prompts import CHANCE, ROLL
from mythcore.kernel.text import tidy
from mythcore.play.screen import Screen
from mythcore.play.taps import Advance, AnswerUndo, ChangeSettings, Play, TakeDevice, Tap, Undo
from mythcore.web.table import start_taps, suggestions
from mythcore.web.table.host import Host
from mythcore.web.table.table import Table


def tap(host: Host, action: str) -> None:
    table, before = host.table, host.table.screen
    assert before
    if action == "submit" and before.awaited:
        host.tap(TakeDevice())
        return
    if action in ("take-suggestion", "fill-suggestion"):
        suggestion = suggestions.ready(table)
        table.values.update(suggestion.values if suggestion else {})
        action = "submit" if suggestion and action == "take-suggestion" else ""
    _apply_settings(host, before)

    if action == "rematch" and not table.scene:
        start_taps.rematch(host)
        return
    if action == "restart" and table.scene:
        host.store(host.new_example())
    elif move := _move(host, action):
        host.tap(move)
        if table.screen and table.screen.undo_request:
            # The game has not moved, so a half-made move stays in the form.
            return
    else:
        return
    table.has_moved = True
    if not table.scene:
        public_states = (table.rules.seen(state, None) for state in (before.state, table.state))
        table.board.moved(table.context, *public_states)
    _clear_fields(table)
    if action != "advance" and not table.is_wide:
        # On a phone, an open panel would hide what the move did.
        table.values.pop("panel", None)
    if action == "real-dice":
        table.values["faces"] = ""


def _move(host: Host, action: str) -> Tap | None:
    """Give the Room's tap for an action, if the action moves the game now."""
    table, screen = host.table, host.table.screen
    assert host.room
    assert screen
    paced = bool(table.pause(screen.options))
    if action == "undo":
        return Undo()
    if action in ("undo-allow", "undo-refuse"):
        return AnswerUndo(allows=action == "undo-allow")
    if action in ("advance", "submit") and screen.is_a_bots_turn and not table.aside:
        if host.room.is_thinking:
            return None
        # While bots play, the main button skips their pauses.
        skips_ahead = action == "submit" and not screen.bot_is_thinking
        return Advance(paced=paced and not skips_ahead)
    if action in ("submit", "real-dice", "roll"):
        return _play(table, screen, action, paced=paced)
    return None


def _apply_settings(host: Host, screen: Screen) -> None:
    """Take the fields that are settings out of the form, and store them in the game."""
    table, values = host.table, host.table.values
    names = [name for name in values if name.startswith("option-")]
    options = {name.removeprefix("option-"): values.pop(name) for name in names}
    real_dice = screen.real_dice
    if switch := values.pop("real-dice", ""):
        real_dice = switch == "yes"
    bots = _take_bots(values, screen)
    before = screen.options, screen.real_dice, screen.bots
    if ({**screen.options, **options}, real_dice, bots) == before:
        return
    host.tap(ChangeSettings(options, real_dice, bots))
    if table.screen and table.screen.hands_over and table.screen.viewer is None:
        # A half-made move would name cards in the hand that has just been hidden.
        _clear_fields(table)


def _take_bots(values: dict[str, str], screen: Screen) -> Mapping[str, str]:
    players = {
        seat: values.pop(f"seat-{number}", screen.bots.get(seat, ""))
        for number, seat in enumerate(screen.seats)
    }
    return {seat: player for seat, player in players.items() if player}


def _play(table: Table, screen: Screen, action: str, *, paced: bool) -> Play | None:
    """Give the moves that the form holds, with its story and its dice."""
    draft = table.draft(is_drawn=False)
    if not draft or not screen.prompt:
        return None
    if draft.error:
        raise draft.error
    moves = list(draft.own_moves)
    if story := tidy(table.values.get("story", "")):
        # The story of an action comes between choosing it and rolling. Any other story comes first.
        moves.insert(len(moves) if draft.roll else 0, (NARRATE.id, story))

    scripted = draft.cue.answer if draft.cue else ""
    faces = tidy(table.values.get("faces", "")) if action == "submit" else ""
    if draft.only_rolls and action != "real-dice":
        moves.append((faces or scripted or ROLL, ""))
    elif scripted and action == "submit":
        moves.append((scripted, ""))
    picks_up_dice = action == "real-dice" and draft.roll is not None
    interrupts_a_roll = draft.aside is not None and screen.prompt.seat == CHANCE
    return Play(moves, paced, stops_at_dice=picks_up_dice or interrupts_a_roll)


def _clear_fields(table: Table) -> None:
    """Empty the form for the next move. An open panel stays open."""
    for name in [name for name in table.values if name != "panel"]:
        del table.values[name]
