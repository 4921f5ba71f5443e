"""Draw what is shown in place of a game: the start menu, the set-up, or a board's screens."""

from collections.abc import Iterator

from mythcore.kernel import saves
from mythcore.kernel.text import one_line
from mythcore.web.collection import actions, screens
from mythcore.web.emblems import emblem
from mythcore.web.form import button, file_button
from mythcore.web.markup import Content, Html, folded, tag
from mythcore.web.table import buttons
from mythcore.web.table.move_form import refusal
from mythcore.web.table.table import Table


def draw(table: Table) -> Html:
    key = table.form.id(table.menu)
    if table.menu in table.board.screens:
        return tag("div.mc-start", _boards_menu(table), id=key)
    if table.menu == "set-up":
        return tag("div.mc-start", _set_up(table), id=key)
    ways = tag("div.mc-ways-in", _warning(table), _ways_to_start(table))
    return tag("div.mc-start", _cover(table), ways, id=key, data_cover=True)


def saved_link(table: Table) -> Html:
    return tag("a.mc-button", "Saved games", href=f"{table.form.root}saved/")


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _warning(table: Table) -> Content:
    noun = table.noun
    if table.save_fault:
        text = f"The {noun} kept here will not open. {table.save_fault} It stays as it is."
        way = button("Export it", data_action="export")
    elif table.screen:
        fate = "is replaced" if table.context.is_in_a_rules_page else "stays among your saved games"
        text = f"If you start another, the present {noun} {fate}."
        way = button(f"Back to the {noun}", data_picks="screen", value="")
    else:
        return None
    return tag("div.mc-notice", tag("p", text), tag("div.mc-chips", way))


def _banner(table: Table, title: str, *, is_editing: bool = False) -> Html:
    return tag(
        "div.mc-banner",
        emblem(f"{table.rules.id}.game"),
        tag("p.mc-title", title, role="status", data_editing=is_editing),
    )


def _cover(table: Table) -> Html:
    name = tag("p.mc-cover-name", table.rules.name)
    address = f"{table.form.root}{table.rules.id}/learn/"
    lesson = tag("a.mc-button.mc-to-lesson", "New here? Learn to play", href=address)
    offer = lesson if "learn" in table.board.scenes else None
    return tag("div.mc-plate.mc-cover", emblem(f"{table.rules.id}.game"), name, offer)


def _ways_to_start(table: Table) -> Iterator[Content]:
    form, board = table.form, table.board
    yield board.featured(table.context)
    yield buttons.main(form, "Quick start", type="submit")
    yield tag("p.mc-invitation", board.invitation, role="status")
    if screen := board.preparation:
        label = board.screens[screen]
        yield tag("button.mc-button.mc-prepare", label, type="button", **_leading_to(screen))
    yield tag(
        "div.mc-starts",
        button("Play solo", data_action="solo") if board.solo else None,
        button("Set up your own", data_picks="screen", value="set-up"),
        [button(label, data_action=f"start:{label}") for label in board.starts],
        [button(p.label, data_picks="screen", value=name) for name, p in board.presets.items()],
    )
    yield _other_games(table)
    yield refusal(form)
    yield tag(
        "div.mc-kept-things",
        [button(kind.title, data_picks="screen", value=kind.screen) for kind in board.kinds],
        file_button("Import a file", "import", saves.LONGEST),
        saved_link(table),
    )


def _other_games(table: Table) -> Iterator[Content]:
    """List the other saved games. A site that embeds a table has no Saved page to list them."""
    games = [
        button(
            tag("b", tag("bdi", one_line(game.name))),
            " ",
            tag("small", f"Played {game.when}"),
            data_picks="saved-game",
            value=game.id,
        )
        for game in table.other_games
    ]
    if games:
        yield folded(f"Go on with another game ({len(games)})", tag("div.mc-other-games", games))


def _boards_menu(table: Table) -> Iterator[Content]:
    form, name, context = table.form, table.menu, table.context
    kind = next((kind for kind in table.board.kinds if kind.screen == name), None)
    editor = screens.open_editor(context, kind) if kind else None
    title = editor.kind.editor_title if editor else table.board.screens[name]
    yield _banner(table, title, is_editing=bool(editor))
    way_back = form.values.get(actions.WAY_BACK, "")
    # A screen that opens an editor makes itself the way back.
    done = _leading_to("" if way_back == name else way_back)
    if editor:
        yield screens.draw_editor(editor)
        done = {"data_action": actions.action("done", editor.kind)}
    elif kind:
        yield screens.draw_list(context, kind)
    else:
        yield table.board.screen(context, name, table.state)
    yield refusal(form)
    can_leave = editor or table.screen or name != table.first_menu
    if onward := table.board.main_button(context, name):
        leave = tag("button.mc-button", "Done", type="button", **done) if can_leave else None
        yield tag("div.mc-commit", leave, onward)
    elif can_leave:
        yield tag("div.mc-commit", buttons.main(form, "Done", **done))


def _leading_to(screen: str) -> dict[str, str]:
    return {"data_picks": "screen", "value": screen}


def _set_up(table: Table) -> Iterator[Content]:
    form, noun = table.form, table.board.called(table.context, None)
    came_from_start = table.screen or table.first_menu != "set-up"
    yield _banner(table, f"Set up {_with_article(noun)}")
    yield _warning(table)
    yield table.board.set_up_form(table.context)
    if table.board.rolls_dice:
        yield form.toggle("real-dice", "We roll real dice", form.values.get("real-dice") == "yes")
    yield refusal(form)
    yield tag(
        "div.mc-commit",
        button("Back", data_picks="screen", value="start") if came_from_start else None,
        buttons.main(form, f"Begin the {noun}", type="submit"),
    )
