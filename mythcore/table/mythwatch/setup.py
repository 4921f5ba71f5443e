"""The form in which a group writes its party, and the shelf that keeps it between stories."""

from collections.abc import Iterator
from dataclasses import replace

from mythcore.errors import MythcoreError
from mythcore.games.mythwatch import party_file
from mythcore.games.mythwatch.party import (
    EXAMPLES,
    LARGEST_PARTY,
    MIND,
    NOTES,
    NUMBERS,
    RATING,
    Party,
    Sheet,
    caveat,
    ready_made,
)
from mythcore.games.mythwatch.setup import read_party
from mythcore.kernel.inputs import whole_number
from mythcore.kernel.text import one_line, same_name
from mythcore.table.board import Desk, SetUp
from mythcore.table.shelving import unreadable
from mythcore.widgets.form import Form, button, file_button, row
from mythcore.widgets.markup import Content, Html, folded, tag
from mythcore.words import series

_INDEXES = range(len(EXAMPLES))
_BLANK = Party((MIND, "", "", "", ""), (Sheet(""),))


def kept(desk: Desk) -> Party | None:
    """The party on the shelf, if there is one that will open."""
    try:
        return party_file.read(desk.shelf)
    except MythcoreError:
        return None


def keep(desk: Desk, party: Party) -> None:
    if desk.shelf and not kept(desk):
        raise unreadable("Mythmakers")
    desk.shelf = party_file.write(party)


def keep_changes(desk: Desk, before: Party, after: Party) -> None:
    """A kept sheet follows a story only while they agree, so no namesake can overwrite it."""
    party = kept(desk) if before != after else None
    if party and party.characteristics == before.characteristics:
        changed = dict(zip(before.sheets, after.sheets, strict=True))
        sheets = tuple(changed.get(sheet, sheet) for sheet in party.sheets)
        desk.shelf = party_file.write(replace(party, sheets=sheets))


def fill(form: Form, party: Party) -> None:
    """Put a party in the fields, in place of whatever they held."""
    form.values.update({f"characteristics.{i}": party.characteristics[i] for i in _INDEXES})
    form.values["size"] = str(len(party.sheets))
    for number, sheet in enumerate(party.sheets, 1):
        form.values.update(_texts(number, sheet))


def with_absent_friends(desk: Desk, party: Party) -> Party:
    """A story's party, with any kept friends who sit that story out."""
    shelved = kept(desk)
    if not shelved or shelved.characteristics != party.characteristics:
        return party
    return shelved if set(party.sheets) <= set(shelved.sheets) else party


def _texts(number: int, sheet: Sheet) -> dict[str, str]:
    texts = {key: str(getattr(sheet, key)) for key in ("name", *NOTES, *NUMBERS)}
    texts.update({f"ratings.{i}": str(sheet.ratings[i]) for i in _INDEXES}, plays="yes")
    return {f"mythmakers.{number}.{key}": text for key, text in texts.items()}


def _numbers(desk: Desk) -> range:
    """Each sheet's number in the form, after giving every untouched field its default."""
    values = desk.form.values
    typed = dict(values)
    unwritten = ready_made() if desk.trying else _BLANK
    fill(desk.form, _BLANK if "size" in typed else kept(desk) or unwritten)
    size = min(max(whole_number(typed.get("size", values["size"])) or 1, 1), LARGEST_PARTY)
    for number in range(1, size + 1):
        values.update({**_texts(number, Sheet("")), **values})
    values.update(typed, size=str(size))
    return range(1, size + 1)


def add(desk: Desk) -> None:
    size = len(_numbers(desk))
    if size < LARGEST_PARTY:
        desk.form.values.update(_texts(size + 1, Sheet("")), size=str(size + 1))


def remove(desk: Desk, number: int | None) -> None:
    values, numbers = desk.form.values, _numbers(desk)
    if number is not None and number in numbers and len(numbers) > 1:
        for n in numbers[number - 1 : -1]:
            for name, below in zip(_texts(n, Sheet("")), _texts(n + 1, Sheet("")), strict=True):
                values[name] = values[below]
        values["size"] = str(len(numbers) - 1)


def written(desk: Desk) -> Party:
    """The party in the fields, with those who sit this story out."""
    numbers, values = _numbers(desk), desk.form.values
    sheets = [
        {
            **{key: values[f"mythmakers.{n}.{key}"] for key in ("name", *NOTES, *NUMBERS)},
            "ratings": [values[f"mythmakers.{n}.ratings.{i}"] for i in _INDEXES],
        }
        for n in numbers
    ]
    return read_party([values[f"characteristics.{i}"] for i in _INDEXES[1:]], sheets)


def read(desk: Desk) -> SetUp:
    party, values = written(desk), desk.form.values
    playing = [s for n, s in enumerate(party.sheets, 1) if values[f"mythmakers.{n}.plays"] == "yes"]
    if not playing:
        raise MythcoreError("Nobody is in this story. Turn on at least one Mythmaker.")
    if kept(desk) or not desk.shelf:
        keep(desk, party)
    file = party_file.write(replace(party, sheets=tuple(playing)))
    return SetUp({"party": file, "title": values.get("title", "")})


def fields(desk: Desk) -> Iterator[Content]:
    form, numbers = desk.form, _numbers(desk)
    names = [one_line(form.values[f"characteristics.{i}"]) for i in _INDEXES]
    people = [form.values[f"mythmakers.{n}.name"] for n in numbers]
    ready = button("Use our ready-made party", data_action="board:ready-made")
    yield tag(
        "div.mc-ways",
        file_button("Import a party", "board:import", party_file.LONGEST),
        # One stray tap must not wipe out what has been typed.
        None if any(people) or any(names[1:]) else ready,
    )
    yield form.field("title", form.words("title"), label="Title", hint="optional")
    explained = "Mind is the only Characteristic that the game names. Name the other four."
    yield tag("p.mc-echo", caveat(tuple(names)) or explained)
    yield row(
        *(
            form.field(n := f"characteristics.{i}", form.words(n), label=f"Characteristic {i + 1}")
            for i in _INDEXES[1:]
        )
    )
    yield tag("div.mc-party", (_sheet(form, n, names, len(numbers) > 1) for n in numbers))
    more = button(
        "Add a Mythmaker", data_action="board:add", disabled=len(numbers) == LARGEST_PARTY
    )
    if desk.trying:
        yield tag("div.mc-chips", more)
        return
    yield tag(
        "div.mc-chips",
        more,
        button("Keep for later", data_action="board:keep"),
        button("Export party", data_action="board:export-written"),
        button("Print sheets", data_picks="screen", value="sheets"),
    )
    yield _shelf_notice(desk, people)


def _shelf_notice(desk: Desk, names: list[str]) -> Html | None:
    """No kept sheet is dropped or rewritten without a chance to keep it."""
    party = kept(desk)
    if not desk.shelf:
        return tag("p.mc-echo", "This browser will keep the party for your next story.")
    if party is None:
        text = f"{unreadable('Mythmakers')} Until then, no other party is kept."
    elif dropped := [s.name for s in party.sheets if not any(same_name(s.name, n) for n in names)]:
        text = f"Going on replaces the party kept in this browser, and forgets {series(dropped)}."
    elif changed := _rewritten(desk, party):
        text = f"Going on changes what this browser has kept for {series(changed)}."
    else:
        return tag("p.mc-echo", f"Kept in this browser: {series(s.name for s in party.sheets)}.")
    ways = [
        button("Export kept party", data_action="board:export-kept"),
        button("Go back to it", data_action="board:restore") if party else None,
    ]
    return tag("div.mc-notice", tag("p", text), tag("div.mc-chips", ways))


def _rewritten(desk: Desk, party: Party) -> list[str]:
    """Whose kept sheets differ from those in the fields."""
    try:
        new = written(desk)
    except MythcoreError:
        # Such a form is refused, and so replaces nothing.
        return []
    renamed = new.characteristics != party.characteristics
    return [sheet.name for sheet in party.sheets if renamed or sheet not in new.sheets]


def _sheet(form: Form, number: int, characteristics: list[str], removable: bool) -> Html:
    def named(key: str) -> str:
        return f"mythmakers.{number}.{key}"

    ratings = (
        form.field(
            field := named(f"ratings.{i}"),
            form.text(field, inputmode="numeric", data_min=RATING.lowest, data_max=RATING.highest),
            label=name or f"No. {i + 1}",
        )
        for i, name in enumerate(characteristics)
    )
    notes = (form.field(named(k), form.words(named(k)), label=n.label) for k, n in NOTES.items())
    numbers = (
        form.field(
            named(key), form.stepper(named(key), n.label, n.lowest, n.highest), label=n.label
        )
        for key, n in NUMBERS.items()
    )
    plays = form.toggle(named("plays"), "In this story", form.values[named("plays")] == "yes")
    drop = button(
        "Remove", label=f"Remove Mythmaker {number}", data_action=f"board:remove:{number}"
    )
    return tag(
        "div.mc-sheet",
        form.field(named("name"), form.words(named("name")), label="Name"),
        tag("div.mc-five", ratings),
        folded("Origin, Anchor, Talents and more", tag("div.mc-stack", notes, row(*numbers))),
        tag("div.mc-line", plays, drop if removable else None),
        role="group",
        aria_label=f"Mythmaker {number}",
        id=form.id(f"sheet-{number}"),
    )
