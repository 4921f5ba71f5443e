"""Draw each `mythcore-table`, `-catalogue` and `-printable` fence from the engine's own data."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

from mythcore import MythcoreError
from mythcore.play import registry
from mythcore.web import data_tables
from mythcore.web.data_tables import DataTables
from mythcore.web.markup import Html, tag
from mythcore.words import quoted, series
from site_plugins import fences, guide_tables

T = TypeVar("T")


def _merged(*mappings: Mapping[str, T]) -> dict[str, T]:
    """Merge mappings, refusing a shared name, which would put a table on the wrong game's page."""
    names = Counter(name for each in mappings for name in each)
    if shared := [quoted(name) for name, uses in names.items() if uses > 1]:
        raise ValueError(f"Two games have a table called {series(shared)}.")
    return {name: drawn for each in mappings for name, drawn in each.items()}


_GAMES_TABLES: list[DataTables] = [
    game.load(game.data_tables)
    for game in map(registry.registration, registry.GAMES)
    if game.data_tables
]
TABLES = _merged(guide_tables.TABLES, *(game.tables for game in _GAMES_TABLES))
CATALOGUES = _merged(*(game.catalogues for game in _GAMES_TABLES))
PRINTABLES = _merged(*(game.printables for game in _GAMES_TABLES))


class TablesPlugin(BasePlugin[LegacyConfig]):
    def on_config(self, config: MkDocsConfig) -> None:
        fences.register(config, "mythcore-table", ("name",), _table)
        fences.register(config, "mythcore-printable", ("name",), _printable)
        fences.register(config, "mythcore-catalogue", ("name", "rulings"), self._catalogue)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        self._root = "../" * page.url.count("/")

    def _catalogue(self, options: fences.Options) -> Html:
        catalogue = fences.find("catalogue", CATALOGUES, options.get("name", ""))(self._root)
        rulings = options.get("rulings", {})
        if not isinstance(rulings, dict) or not all(isinstance(r, dict) for r in rulings.values()):
            raise MythcoreError("Its rulings must map an entry's anchor to {a rule: its reason}.")
        for anchor in rulings:
            fences.find("entry", {entry.anchor: entry for entry in catalogue.entries}, anchor)
        return data_tables.catalogue(catalogue, rulings)


def _table(options: fences.Options) -> Html:
    name = options.get("name", "")
    return tag("div.mc.mc-data", data_tables.table(name, fences.find("table", TABLES, name)()))


def _printable(options: fences.Options) -> Html:
    return fences.find("printable", PRINTABLES, options.get("name", ""))()
