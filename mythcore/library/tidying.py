"""What a tap does to the things that a browser keeps."""

from collections import Counter

from mythcore.errors import MythcoreError
from mythcore.kernel.inputs import Words
from mythcore.library.library import DELETED, NAME, RENAMING, Library, shelving
from mythcore.library.messages import Card, Restoring
from mythcore.table.shelving import Merger
from mythcore.words import count, series

_GAMES_NAME = Words("The name", 80)
#: Fields that hold what the last tap had to say.
_NEWS, _REFUSAL = "news", "refusal"


def answer(library: Library) -> None:
    form, values = library.form, library.form.values
    if library.request.action == "follow":
        # Nobody tapped, as when a phone comes back from choosing a file, so what was said stands.
        library.news = values.get(_NEWS, "").splitlines()
        form.error = MythcoreError(values[_REFUSAL]) if values.get(_REFUSAL) else None
    else:
        _tap(library)
        values.update({_NEWS: "\n".join(library.news), _REFUSAL: str(form.error or "")})


def _tap(library: Library) -> None:
    request, form = library.request, library.form
    verb, _, row = request.action.partition(":")
    row = form.values.get(RENAMING, "") if verb == "submit" else row
    cards = (card for card in request.library if f"{card.game}:{card.id}" == row)
    try:
        if request.restoring:
            _restore(library, request.restoring)
        elif row:
            if verb != "submit":
                form.values.pop(RENAMING, None)
            if card := next(cards, None):
                _tap_a_game(library, verb, row, card)
            else:
                _tap_a_thing(library, verb, row)
            _go_on_from(library, verb, row)
    except MythcoreError as refusal:
        form.error = refusal
        library.focus = form.id(NAME if verb == "submit" else "message")


def _tap_a_game(library: Library, verb: str, row: str, card: Card) -> None:
    """The page itself deletes and exports a game, since it holds the save."""
    if verb == "rename":
        library.form.values.update({RENAMING: row, NAME: card.name or card.title})
    elif verb == "submit":
        library.names[card.id] = _GAMES_NAME.read(NAME, library.form.values.get(NAME, ""))


def _tap_a_thing(library: Library, verb: str, row: str) -> None:
    values, (game, _, key) = library.form.values, row.rpartition(":")
    shelf, binned = library.shelf(game), values.get(DELETED + row, "")
    its = shelving(game, shelf, binned)
    if verb == "rename":
        values.update({RENAMING: row, NAME: its.find(shelf, key).name})
    elif verb == "submit":
        library.shelves[game] = its.rename(shelf, key, values.get(NAME, ""))
    elif verb == "export":
        library.download = its.file(its.find(shelf, key))
    elif verb == "delete":
        library.shelves[game], values[DELETED + row] = its.remove(shelf, key)
    elif verb == "undo":
        merger = its.merge(shelf, binned)
        if merger.left_out:
            raise MythcoreError(f"It cannot be put back yet. {merger.left_out[0][1]}")
        library.shelves[game] = merger.shelf
        library.news += _namesakes([merger])
        values.pop(DELETED + row, None)


def _go_on_from(library: Library, verb: str, row: str) -> None:
    """The control that was used has gone, so a keyboard needs another."""
    after = {"cancel": "rename", "submit": "rename", "delete": "undo", "undo": "delete"}
    if verb == "submit":
        del library.form.values[RENAMING]
    library.focus = library.form.id(NAME if verb == "rename" else f"{after.get(verb, verb)}:{row}")


def _restore(library: Library, backup: Restoring) -> None:
    if backup.fault:
        raise MythcoreError(backup.fault)
    mergers = []
    for game, other in backup.shelves.items():
        shelf = library.shelf(game)
        mergers.append(shelving(game, shelf, other).merge(shelf, other))
        library.shelves[game] = mergers[-1].shelf

    added = Counter({"game": backup.games})
    added.update(thing.kind for merger in mergers for thing, _ in merger.added)
    left_out: dict[str, list[str]] = {}
    for merger in mergers:
        for thing, why in merger.left_out:
            left_out.setdefault(why, []).append(thing.name)
    if restored := [count(number, kind) for kind, number in added.items() if number]:
        library.news.append(f"Restored {series(restored)}.")
    elif not left_out:
        library.news.append("Everything in that backup is here already.")
    if backup.altered:
        library.news.append("That backup has been edited or garbled, so some of it may not open.")
    library.news += _namesakes(mergers)
    library.news += (
        f"Left in the backup: {series(names)}. {why} Make room, and restore it again."
        for why, names in left_out.items()
    )


def _namesakes(mergers: list[Merger]) -> list[str]:
    numbered = [new.name for merger in mergers for old, new in merger.added if old != new]
    return [f"So that nothing was replaced, namesakes became {series(numbered)}."] * bool(numbered)
