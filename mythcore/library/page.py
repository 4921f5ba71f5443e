"""Draw the list: for each game, its saves and then what is on its shelf."""

from collections.abc import Iterator
from typing import NamedTuple

from mythcore import catalogue
from mythcore.kernel.text import folded, one_line
from mythcore.library.library import NAME, RENAMING, Library, shelving
from mythcore.library.messages import Card
from mythcore.table.deciding import refusal
from mythcore.table.shelving import Thing
from mythcore.widgets.form import button, file_button
from mythcore.widgets.markup import Content, Html, join, tag

_KEEPING = {
    "promised": "This browser has promised to keep all this until you clear it.",
    "unpromised": "This browser may clear all this if it runs short of room, so keep a backup.",
    "declined": "This browser will make no promise yet. Most do once the site is installed as an "
    "app. Until then, keep a backup.",
    "unstored": "This browser is not saving: its storage is full or switched off. "
    "Back up before you close the tab.",
}
#: In bytes. The page reads a backup, and refuses a longer one.
_LONGEST_BACKUP = 200_000_000


class _Row(NamedTuple):
    #: Its game and its key.
    address: str
    name: str
    label: str
    about: str
    #: What opens it, after its table's address. None where nothing can.
    query: str | None
    deleted: bool
    fault: str = ""


def draw(library: Library) -> Html:
    request, form = library.request, library.form
    others = {card.game for card in request.library} | set(library.shelves)
    games = [*catalogue.GAMES, *sorted(others - set(catalogue.GAMES))]
    rows = {game: list(_rows(library, game)) for game in games}
    renaming = any(row.address == form.values.get(RENAMING) for rs in rows.values() for row in rs)
    news = (tag("p", text) for text in library.news)
    return join(
        [
            _tools(library),
            tag("div.mc-news", news, role="status", id=form.id("status")),
            None if renaming else refusal(form),
            (_section(library, game, its) for game, its in rows.items() if its),
            None if any(rows.values()) else _nothing_yet(library),
        ]
    )


def _tools(library: Library) -> Html:
    keeping = library.request.keeping
    ask = button("Ask it not to", data_persists=True) if keeping == "unpromised" else None
    return tag(
        "div.mc-safekeeping",
        tag(
            "div.mc-ways",
            tag("button.mc-submit", "Back up everything", type="button", data_backs_up=True),
            file_button("Restore a backup", "restore", _LONGEST_BACKUP),
        ),
        tag(
            "div.mc-keeping",
            tag("p", _KEEPING.get(keeping), role="alert" if keeping == "unstored" else None),
            ask,
            data_keeping=keeping,
        ),
        id=library.form.id("tools"),
    )


def _nothing_yet(library: Library) -> Html:
    tables = (
        tag("a.mc-button", catalogue.find_game(game).name, href=_table(library, game))
        for game in catalogue.GAMES
    )
    invitation = tag("p", "Nothing is saved here yet. Any game that you begin saves itself.")
    return tag("div.mc-nothing", invitation, tag("div.mc-chips", tables))


def _table(library: Library, game: str) -> str:
    return f"{library.form.root}{game}/play/"


def _rows(library: Library, game: str) -> Iterator[_Row]:
    yield from (_of_a_game(library, card) for card in library.request.library if card.game == game)
    shelf = library.shelf(game)
    kept = shelving(game, shelf).things(shelf) if shelf else []
    rows = [_of_a_thing(game, thing, deleted=False) for thing in kept]
    rows += (_of_a_thing(game, thing, deleted=True) for thing in library.deleted(game))
    yield from sorted(rows, key=lambda row: (row.label, folded(row.name)))


def _of_a_game(library: Library, card: Card) -> _Row:
    name, known = library.names.get(card.id, card.name), card.game in catalogue.GAMES
    return _Row(
        f"{card.game}:{card.id}",
        one_line(name or card.title) or "A saved game",
        f"Played {card.when}",
        one_line(card.latest),
        f"?saved={card.id}" if known else None,
        card.deleted,
        "" if known else "It is from a newer Mythcore.",
    )


def _of_a_thing(game: str, thing: Thing, *, deleted: bool) -> _Row:
    query = None if thing.fault else f"?kept={thing.key}"
    label = thing.kind.capitalize()
    return _Row(f"{game}:{thing.key}", thing.name, label, thing.about, query, deleted, thing.fault)


def _section(library: Library, game: str, rows: list[_Row]) -> Html:
    name = catalogue.find_game(game).name if game in catalogue.GAMES else game
    return tag(
        "section.mc-shelf",
        tag("h2", name),
        tag("div.mc-saves", (_entry(library, game, row) for row in rows)),
        id=library.form.id(f"of-{game}"),
    )


def _entry(library: Library, game: str, row: _Row) -> Html:
    form = library.form

    def verb(name: str) -> Html:
        action = f"{name.lower()}:{row.address}"
        return button(name, id=form.id(action), data_action=action)

    title: Content = tag("p.mc-title", tag("bdi", row.name))
    ways: Content
    if row.deleted:
        about, ways = tag("p.mc-echo", "Deleted."), verb("Undo")
    elif form.values.get(RENAMING) == row.address:
        title = form.words(NAME, aria_label="New name")
        about = refusal(form) or tag("p.mc-echo", tag("bdi", row.about))
        ways = tag("button.mc-button.mc-first", "Save", type="submit"), verb("Cancel")
    elif row.query is None:
        about = tag("p.mc-fault", f"It will not open. {one_line(row.fault)}")
        ways = verb("Export"), verb("Delete")
    else:
        about = tag("p.mc-echo", tag("bdi", row.about))
        opens = tag("a.mc-button.mc-first", "Open", href=_table(library, game) + row.query)
        ways = opens, verb("Rename"), verb("Export"), verb("Delete")
    return tag(
        "div.mc-save",
        tag("p.mc-kicker", row.label),
        title,
        about,
        tag("div.mc-ways", ways),
        id=form.id(row.address + "-deleted" * row.deleted),
        role="group",
        aria_label=row.name,
        data_deleted=row.deleted,
        data_shelved=not row.query or row.query.startswith("?kept"),
    )
