"""Live widgets in a Zensical site. Zensical runs no plugins, so this Markdown extension runs ours.

Zensical empties the site's folder for each build, and does not draw an unchanged page again. Our
files therefore go into the docs folder, from which later builds copy them, and into the site too,
since the present build has already listed what it will copy.
"""

import json
import posixpath
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from mkdocs.exceptions import PluginError

from mythcore import MythcoreError
from mythcore.web.markup import Html, tag
from mythcore.words import series
from site_plugins import embedded_files
from site_plugins.embedded_files import FOLDER, START, STYLES
from site_plugins.embedding import EmbeddingPlugin
from site_plugins.fences import Fence, Options
from site_plugins.widgets import FENCE_KEYS

# Zensical keeps the page and the configuration on the preprocessor of this name.
_CONTEXT = "rendering_context"
# The games that each page drew. Zensical does not publish a file whose name begins with a dot.
_RECORD = "assets/.games.json"
_IGNORE = {"assets/.gitignore": b"# Mythcore writes this folder.\n*\n"}


class _Site:
    """What lasts from page to page, until Zensical reads its configuration again."""

    current: "_Site | None" = None

    def __init__(self, config: dict[str, Any], options: Options) -> None:
        self.config, self.page = config, None
        root = Path(config["root_dir"])
        self._docs, self._site = root / config["docs_dir"], root / config["site_dir"]
        self.plugin = EmbeddingPlugin()
        errors, warnings = self.plugin.load_config(options, str(root / "zensical.toml"))
        for option, fault in (*errors, *warnings):
            raise PluginError(f"The mythcore extension's option `{option}` is wrong: {fault}")
        if self.plugin.config["offline"]:
            raise PluginError("`offline` needs MkDocs, since Zensical runs nothing after a build.")
        self.plugin.read_options()
        self._check_watched()
        self.plugin.on_pre_build()
        self._games_by_page = self._read_record()
        self._shipped: set[str] | None = None

    def _check_watched(self) -> None:
        watched = {Path(path).resolve() for path, _time in self.config["watched_files"]}
        missed = [path for path in self.plugin.own_rules.files if path.resolve() not in watched]
        if missed:
            raise PluginError(
                f"Add {series([path.name for path in missed])} to `watch` in your configuration. "
                "Zensical would otherwise go on publishing the old rules after you edit them."
            )

    def _read_record(self) -> dict[str, list[str]]:
        ours = self._docs / FOLDER
        if (ours / _RECORD).is_file():
            record: dict[str, list[str]] = json.loads((ours / _RECORD).read_bytes())
            return record
        if (ours / "assets").exists():
            raise PluginError(f"Mythcore needs the folder {ours / 'assets'}. Move yours elsewhere.")
        return {}

    def begin(self, page: Any) -> None:
        # An extension such as mkdocstrings converts parts of one page separately.
        if page is not self.page:
            self.page = page
            self.plugin.games.clear()
            self.plugin.begin_page(fills_page=bool(page.meta.get("table_fills_page")))

    def ship(self, page: str) -> None:
        drawn = self._games_by_page | {page: sorted(self.plugin.games)}
        self._games_by_page = {
            path: games for path, games in drawn.items() if games and (self._docs / path).is_file()
        }
        record = {_RECORD: json.dumps(self._games_by_page, sort_keys=True).encode()}
        embedded_files.write(record | _IGNORE, self._docs / FOLDER)
        games = {game for games in self._games_by_page.values() for game in games}
        if games != self._shipped:
            files = self.plugin.files.for_games(games)
            for top in (self._docs, self._site):
                embedded_files.write(files, top / FOLDER)
                _remove_others(files, top / FOLDER)
            self._shipped = games


def _remove_others(files: dict[str, bytes], folder: Path) -> None:
    for path in list(folder.glob("assets/**/[!.]*")):
        if path.is_file() and path.relative_to(folder).as_posix() not in files:
            path.unlink(missing_ok=True)


class MythcoreExtension(Extension):
    """Zensical makes one of these for each page."""

    def __init__(self, **options: object) -> None:
        self._options = options
        self._has_drawn = False

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        if _CONTEXT not in md.preprocessors:
            # If MkDocs has the plugin too, the plugin takes this extension's place.
            Fence("mythcore", FENCE_KEYS, _refuse).extendMarkdown(md)
            return
        context: Any = md.preprocessors[_CONTEXT]
        if _Site.current is None or _Site.current.config is not context.config:
            _Site.current = _Site(context.config, self._options)
        self._site, self._page = _Site.current, context.page
        self._site.begin(context.page)
        Fence("mythcore", FENCE_KEYS, self._draw).extendMarkdown(md)
        md.preprocessors.register(_Shipper(self._site, context.page.path), "mythcore-files", 0)

    def _draw(self, options: Options) -> str:
        try:
            live = self._site.plugin.draw(options)
        except MythcoreError as error:
            # Zensical does not say which page has failed.
            raise MythcoreError(f"In {self._page.path}: {error}") from error
        if self._has_drawn:
            return live
        self._has_drawn = True
        # Zensical reads an address as MkDocs reads a link: from the page's source file.
        folder = posixpath.relpath(FOLDER, posixpath.dirname(self._page.path) or ".")
        styles = Html(f'<link rel="stylesheet" href="{folder}/{STYLES}">')
        return tag("div", styles, tag("script", src=f"{folder}/{START}"), live)


class _Shipper(Preprocessor):
    """Runs when all of a page's fences have been drawn."""

    def __init__(self, site: _Site, page: str) -> None:
        self._site, self._page = site, page

    def run(self, lines: list[str]) -> list[str]:
        self._site.ship(self._page)
        return lines


def _refuse(_options: Options) -> str:
    raise PluginError("The mythcore extension is for Zensical. With MkDocs, use the plugin.")
