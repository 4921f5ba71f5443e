"""The screen that loads Myth sets of one's own."""

from collections.abc import Iterator

from mythcore.games.storyfight import sets
from mythcore.kernel.text import as_keyword
from mythcore.table.board import Desk, Download
from mythcore.table.storyfight.shelf import Shelf
from mythcore.widgets.form import button, file_button
from mythcore.widgets.markup import Content, tag


def draw(desk: Desk) -> Iterator[Content]:
    shelf = Shelf.of(desk)
    yield tag(
        "p",
        "A Myth is one TOML file. To write your own, export one of these and change it. ",
        "A Myth that you load is kept in this browser, and offered under Set up your own.",
    )
    for title in shelf.titles:
        remove = button("Remove", label=f"Remove {title}", data_action=f"board:myth remove {title}")
        yield tag(
            "div.mc-kept",
            tag("bdi", title),
            button("Export", label=f"Export {title}", data_action=f"board:myth export {title}"),
            remove if title in shelf.myths else None,
        )
    # The page counts bytes, of which a character can take four.
    yield tag(
        "div.mc-ways", file_button("Load a Myth file", "board:myth load", 4 * sets.SET_FILE.longest)
    )


def own_title(file: str) -> str:
    title = sets.read(file).title
    if as_keyword(title) in map(as_keyword, sets.BUILT_IN):
        raise sets.SET_FILE.refusal(f"{title} is built in. Give yours a title of its own.")
    return title


def act(desk: Desk, verb: str, title: str) -> None:
    shelf = Shelf.of(desk)
    if verb == "load":
        title = own_title(desk.file)
        shelf.myths[title] = desk.file
        shelf.keep(desk)
        desk.form.values["myth"] = title
    elif verb == "remove" and title in shelf.myths:
        del shelf.myths[title]
        shelf.keep(desk)
    elif verb == "export" and title in shelf.titles:
        text = shelf.myths.get(title) or sets.source(title).decode()
        desk.download = Download(sets.file_name(title), "application/toml", text)
