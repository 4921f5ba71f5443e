"""The Mythenders whom this browser keeps: their list, their form, and their files."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from mythcore.errors import MythcoreError
from mythcore.games.mythender.adventure import roster
from mythcore.games.mythender.adventure.roster import Kept
from mythcore.games.mythender.party import LONGEST_NAME, read_sheet, read_sheets
from mythcore.games.mythender.ready_made import READY_MADE
from mythcore.games.mythender.state import Battle
from mythcore.table.board import Desk, Download
from mythcore.table.mythender import keeping, printed, shelf
from mythcore.table.mythender.sheet_form import SheetForm
from mythcore.widgets.form import Form, button, file_button
from mythcore.widgets.markup import Content, Html, folded, tag
from mythcore.words import series

SCREEN = "roster"
#: Fields that say whose form is open, who is to be removed, what to print, and what has happened.
_EDITING, _REMOVING, _PRINTING, _NEWS = (f"roster-{n}" for n in ("edit", "remove", "print", "news"))
_CARDS = keeping.Cards("board:roster", "Remove", _REMOVING)
_PREFIX = "sheet."
#: The field that marks the kept sheet which the form last agreed with.
_AGREED = "roster-agreed"


@lru_cache(maxsize=roster.LARGEST)
def read(text: str) -> list[Kept]:
    try:
        return roster.read(text)
    except MythcoreError:
        return []


def kept(desk: Desk) -> list[Kept]:
    return [sheet for text in shelf.kept(desk, SCREEN) for sheet in read(text)]


def _keep(desk: Desk, sheets: list[Kept]) -> None:
    """Each has a text of its own, and one that will not open is left for a version that can."""
    roster.write(sheets)
    unreadable = [text for text in shelf.kept(desk, SCREEN) if not read(text)]
    shelf.keep(desk, SCREEN, [*(roster.write([sheet]) for sheet in sheets), *unreadable])


def add(desk: Desk, newcomers: Iterable[Kept]) -> list[str]:
    """Keep each under a name of their own, so that nobody is replaced. Gives the names."""
    sheets, added = kept(desk), []
    for sheet in newcomers:
        if sheet not in sheets:
            added.append(keeping.unused(sheet["name"], LONGEST_NAME, partial(roster.find, sheets)))
            sheets.append(sheet | {"name": added[-1]})
    _keep(desk, sheets)
    return added


def follow(desk: Desk, before: Battle, after: Battle) -> None:
    if after.adventure and after.adventure.on_roster:
        pairs = zip(map(roster.kept, before.party), map(roster.kept, after.party), strict=True)
        for was, now in pairs:
            if was != now:
                _keep(desk, roster.followed(kept(desk), was, now))


def ready_made(desk: Desk) -> list[Kept]:
    """Those who are not on the roster yet come first."""
    sheets = kept(desk)
    ready = map(roster.kept, read_sheets([{}] * len(READY_MADE)))
    return sorted(ready, key=lambda sheet: bool(roster.find(sheets, sheet["name"])))


def take_in(desk: Desk, newcomers: list[Kept]) -> None:
    added = add(desk, newcomers)
    news = f"Added {series(added)}." if added else "Nobody is new to the roster."
    if {*added} - {sheet["name"] for sheet in newcomers}:
        news += " A namesake got a number, so that nobody was replaced."
    _show(desk, **{_NEWS: news})


def _show(desk: Desk, **fields: str) -> None:
    blank = dict.fromkeys((_EDITING, _REMOVING, _PRINTING, _NEWS), "")
    desk.form.values.update(blank | fields, screen=SCREEN)


def _edit(desk: Desk, sheet: Kept) -> None:
    values = desk.form.values
    values.update({name: "" for name in values if name.startswith(_PREFIX)})
    values.update(SheetForm(desk.form, _PREFIX).texts(sheet))
    _show(desk, **{_EDITING: sheet["name"], _AGREED: shelf.mark(sheet)})


def act(desk: Desk, action: str, state: Battle | None) -> None:
    sheets, (verb, _, name) = kept(desk), action.partition(":")
    sheet = roster.find(sheets, name)
    if verb == "import":
        take_in(desk, roster.read(desk.file))
    elif verb == "add-party" and state:
        take_in(desk, [roster.kept(mythender) for mythender in state.party])
    elif verb == "new":
        newcomer = ready_made(desk)[0] | {"name": "New Mythender", "past": "", "fate_of": ""}
        add(desk, [newcomer])
        _edit(desk, newcomer if newcomer in sheets else kept(desk)[-1])
    elif verb == "edit" and sheet:
        _edit(desk, sheet)
    elif verb == "remove" and sheet:
        _keep(desk, [each for each in sheets if each is not sheet])
        _show(desk, **{_NEWS: f"Removed {name}."})
    elif verb == "export":
        text = roster.write([sheet] if sheet else sheets)
        desk.download = Download(f"{name or roster.FORMAT}.json", "application/json", text)
    else:
        _show(desk, **{_PRINTING: name * (verb == "print")})


def screen(desk: Desk, state: Battle | None) -> Content:
    values, sheets = desk.form.values, kept(desk)
    back = tag("div.mc-chips", button("The whole roster", data_action="board:roster list"))
    if printing := values.get(_PRINTING):
        living = (sheet for sheet in sheets if sheet["standing"] == "mortal")
        party = state.party if state and printing == "party" else read_sheets(living)
        return [back, printed.playsheets(party) if party else printed.blank_playsheet()]
    if sheet := roster.find(sheets, values.get(_EDITING, "")):
        return [list(_editor(desk, sheets, sheet)), back]
    return list(_list(desk, sheets))


def _editor(desk: Desk, sheets: list[Kept], old: Kept) -> Iterator[Content]:
    """Each change is kept at once, for as long as the sheet has no fault."""
    if desk.form.values.get(_AGREED) != shelf.mark(old):
        _edit(desk, old)
    fields = SheetForm(desk.form, _PREFIX)
    try:
        others = read_sheets(sheet for sheet in sheets if sheet is not old)
        new = roster.kept(read_sheet(fields.read(), others))
        _keep(desk, [new if sheet is old else sheet for sheet in sheets])
        as_kept = roster.find(kept(desk), new["name"])
        desk.form.values.update({_EDITING: new["name"], _AGREED: shelf.mark(as_kept)})
        look, verdict = "p.mc-notice", keeping.SAVED
    except MythcoreError as error:
        look, verdict = "p.mc-refusal", f"{error} Until then, the last sound sheet is kept."
    yield tag(f"{look}.mc-verdict", verdict, aria_live="polite", id=desk.form.id("verdict"))
    parts = {
        "Who they are": [
            fields.words("name", "Name"),
            fields.heart(),
            fields.weapons(greater=True),
        ],
        "What they become": fields.story(),
        "Bonds": fields.bonds(breakable=True),
        "From earlier adventures": folded("Permanent boxes", tag("div.mc-stack", fields.legacy())),
    }
    yield tag(
        "div.mc-party",
        (
            tag("div.mc-sheet", tag("p.mc-title", title), part, role="group", aria_label=title)
            for title, part in parts.items()
        ),
    )


def _list(desk: Desk, sheets: list[Kept]) -> Iterator[Content]:
    form = desk.form
    guide = tag("a", "how to make one", href=f"{form.root}mythender/characters/")
    yield tag("p", "Take these Mythenders on an adventure under Set up your own. See ", guide, ".")
    if news := form.values.get(_NEWS):
        yield tag("p.mc-notice", news, aria_live="polite")
    cards = (_card(form, sheet) for sheet in sheets)
    yield tag("div.mc-party", cards) if sheets else tag("p.mc-echo", "Nobody is kept here yet.")
    yield tag(
        "div.mc-chips",
        button("Make a Mythender", data_action="board:roster new"),
        file_button("Import a roster", "board:roster import", 4 * roster.LONGEST),
        button("Export the roster", data_action="board:roster export") if sheets else None,
        button("Print playsheets", data_action="board:roster print:roster"),
    )


def described(sheet: Kept) -> str:
    return (
        f"{series(sheet['weapons'])}. Permanent Corruption {sheet['permanent_corruption']} "
        f"and Fate {sheet['permanent_fate']}, with {series(sheet['gifts'])}."
    )


def _card(form: Form, sheet: Kept) -> Html:
    gone = sheet["standing"] != "mortal"
    kind = sheet["standing"].capitalize() if gone else f"{sheet['past']} {sheet['heart']}"
    return _CARDS.draw(form, sheet["name"], kind, described(sheet), data_gone=gone)
