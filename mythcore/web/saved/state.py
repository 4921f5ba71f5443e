"""The state of the page of saved games and items, during one request."""

from mythcore.play import registry
from mythcore.web.collection.items import Collection
from mythcore.web.collection.kinds import Kind
from mythcore.web.context import Download, PageContext
from mythcore.web.form import Form
from mythcore.web.saved.messages import SavedPageRequest
from mythcore.web.table import board

#: Fields that hold the row being renamed and the name typed for it.
RENAMING, NAME = "renaming", "name"


class SavedPage:
    def __init__(self, request: SavedPageRequest) -> None:
        self.request = request
        self.form = Form(request.key, request.root, {}, {**request.values, **request.edits})
        #: The context of each game whose collection this request has read, by the game's id.
        self.contexts: dict[str, PageContext] = {}
        #: New names for saved games, by id.
        self.names: dict[str, str] = {}
        self.download: Download | None = None
        self.focus = ""
        #: Paragraphs that tell the reader what the tap has done.
        self.news: list[str] = []

    def context(self, game: str) -> PageContext:
        if game not in self.contexts:
            collection = Collection(game, self.request.collections.get(game, ""))
            self.contexts[game] = PageContext(self.form, collection)
        return self.contexts[game]

    @property
    def changed_collections(self) -> dict[str, str]:
        texts = {game: context.collection.text for game, context in self.contexts.items()}
        before = self.request.collections
        return {game: text for game, text in texts.items() if text != before.get(game, "")}


def kinds_of(game: str) -> tuple[Kind, ...]:
    """List a game's kinds of item. A game from a newer release's backup has none that we know."""
    if game == registry.ROLLER:
        roller = registry.registration(game)
        return tuple(roller.load(roller.kinds))
    return board.find(game).kinds if game in registry.GAMES else ()
