"""The page that lists all that a browser keeps: games, characters, decks and Myths."""

from mythcore.library import page, tidying
from mythcore.library.library import Library
from mythcore.library.messages import LibraryRequest, LibraryResponse


def respond(parts: object) -> LibraryResponse:
    library = Library(LibraryRequest.read(parts))
    tidying.answer(library)
    before = library.request.shelves
    return LibraryResponse(
        html=page.draw(library),
        values=library.form.values,
        shelves={
            game: text for game, text in library.shelves.items() if text != before.get(game, "")
        },
        names=library.names,
        download=library.download,
        focus=library.focus,
    )
