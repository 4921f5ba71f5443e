"""The Myths that someone has made: the list of them, and their way in and out as files."""

from collections.abc import Iterator
from functools import lru_cache, partial

from mythcore.errors import MythcoreError
from mythcore.games.mythender import myth_files
from mythcore.games.mythender.bestiary import MYTHS
from mythcore.games.mythender.myth_files import LONGEST_NAME, MYTH_FILE
from mythcore.games.mythender.myths import StatBlock
from mythcore.kernel.text import same_name
from mythcore.kernel.toml_files import FileError, Problem
from mythcore.table.board import Desk, Download
from mythcore.table.mythender import keeping, myth_form, shelf
from mythcore.table.mythender.playsheets import RANKS
from mythcore.widgets.form import button, file_button
from mythcore.widgets.markup import Content, tag
from mythcore.words import count

SCREEN = "myths"
MOST_KEPT = 50
#: A character of UTF-8 takes up to four.
_LONGEST_IN_BYTES = 4 * MYTH_FILE.longest
#: Fields that name the Myth in the form, the one to be deleted, and the one to be copied.
_EDITING, _DELETING, _MODEL = "own-editing", "own-deleting", "own-model"
_CARDS = keeping.Cards("board:myth", "Delete", _DELETING)
#: The field that marks the kept Myth which the form last agreed with.
_AGREED = "own-agreed"


@lru_cache(maxsize=MOST_KEPT)
def _read(text: str) -> StatBlock | None:
    try:
        return myth_files.read(text)
    except MythcoreError:
        return None


def _own(desk: Desk) -> dict[str, StatBlock]:
    return {myth.name: myth for myth in map(_read, shelf.kept(desk, SCREEN)) if myth}


def known(desk: Desk) -> dict[str, StatBlock]:
    """Every Myth that a set-up can offer, by name."""
    return {myth.name: myth for myth in MYTHS} | _own(desk)


def _replace(desk: Desk, name: str, *myths: StatBlock) -> None:
    texts = shelf.kept(desk, SCREEN)
    names = [myth and myth.name for myth in map(_read, texts)]
    place = names.index(name) if name in names else len(texts)
    texts[place : place + 1] = map(myth_files.write, myths)
    shelf.keep(desk, SCREEN, texts)


def _is_taken(desk: Desk, name: str, besides: str = "") -> bool:
    return any(same_name(name, other) for other in known(desk) if other != besides)


def check_room(myths: int) -> None:
    if myths > MOST_KEPT:
        raise MythcoreError(f"This device keeps {MOST_KEPT} Myths. Export one and delete it first.")


def _add(desk: Desk, myth: StatBlock) -> StatBlock:
    """Keep it under a name of its own, so that it never replaces another."""
    check_room(len(_own(desk)) + 1)
    myth = myth._replace(name=keeping.unused(myth.name, LONGEST_NAME, partial(_is_taken, desk)))
    _replace(desk, myth.name, myth)
    return myth


def take_in(desk: Desk) -> None:
    myth = myth_files.read(desk.file)
    if myth not in _own(desk).values():
        _add(desk, myth)
    desk.form.values.update({"screen": SCREEN, _EDITING: ""})


def is_a_myth(file: str) -> bool:
    """Whether a file is meant as one, sound or not."""
    return (
        not file.lstrip("\ufeff \t\r\n").startswith("{") and "wound" in file.lower() and "=" in file
    )


def act(desk: Desk, action: str) -> None:
    values, (verb, _, name) = desk.form.values, action.partition(":")
    myth = _own(desk).get(name)
    if verb == "import":
        take_in(desk)
    elif verb == "new":
        model = known(desk).get(values.get(_MODEL, ""), MYTHS[0])
        myth = _add(desk, model._replace(name=f"My {model.name}"[:LONGEST_NAME].strip()))
    if myth and verb in ("new", "edit"):
        _edit(desk, myth)
    elif myth and verb == "export":
        desk.download = Download(f"{name}.toml", "application/toml", myth_files.write(myth))
    elif myth and verb == "delete":
        _replace(desk, name)
    values.pop(_DELETING, None)


def _edit(desk: Desk, myth: StatBlock) -> None:
    myth_form.fill(desk.form.values, myth)
    desk.form.values.update({_EDITING: myth.name, _AGREED: shelf.mark(myth)})


def screen(desk: Desk) -> Content:
    editing = desk.form.values.get(_EDITING, "")
    return list(_editor(desk, editing) if editing in _own(desk) else _list(desk))


def _editor(desk: Desk, name: str) -> Iterator[Content]:
    """Each change is kept at once, for as long as the Myth has no problem."""
    form, myth, problems = desk.form, None, []
    if form.values.get(_AGREED) != shelf.mark(old := _own(desk)[name]):
        _edit(desk, old)
    fields = myth_form.read(form.values)
    if _is_taken(desk, fields["name"], besides=name):
        problems.append(Problem("name", "another Myth has this name."))
    try:
        myth = myth_files.from_fields(fields)
    except FileError as error:
        problems += error.problems
    verdict = f"{count(len(problems), 'problem')} to mend. Until then, the last sound Myth is kept."
    if myth and not problems:
        _replace(desk, name, myth)
        name = form.values[_EDITING] = myth.name
        form.values[_AGREED] = shelf.mark(_own(desk)[name])
        verdict = keeping.SAVED
    yield tag("p.mc-refusal" if problems else "p.mc-notice", verdict, aria_live="polite")
    yield myth_form.draw(form, problems)
    export = button("Export as a file", data_action=f"board:myth export:{name}")
    yield tag("div.mc-chips", button("All your Myths", data_picks=_EDITING, value=""), export)


def _list(desk: Desk) -> Iterator[Content]:
    form, own = desk.form, _own(desk)
    guide = tag("a", "how to make one", href=f"{form.root}mythender/own-myths/")
    yield tag("p", "Your Myths join the others under Set up your own. See ", guide, ".")
    cards = (
        _CARDS.draw(form, name, RANKS[myth.rank], described(myth), data_side="myth")
        for name, myth in own.items()
    )
    yield tag("div.mc-party", cards) if own else None
    models = form.select(_MODEL, ((n, n) for n in known(desk)), form.values.get(_MODEL, ""))
    yield form.field(_MODEL, models, label="Start from a copy of")
    yield tag(
        "div.mc-ways",
        button("Make a Myth", data_action="board:myth new"),
        file_button("Import a Myth", "board:myth import", _LONGEST_IN_BYTES),
    )


def described(myth: StatBlock) -> str:
    return (
        f"Storm {myth.storm}, Thunder {myth.thunder}, Might {myth.might}, "
        f"Wound cost {myth.wound_cost}"
    )
