"""The one plugin that someone else's MkDocs site needs for live widgets."""

import itertools
import re
from pathlib import Path

from mkdocs.config import config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from mythcore.play import registry
from mythcore.web.markup import Html, tag
from mythcore.words import quoted
from site_plugins import embedded_files, fences, looks
from site_plugins.addresses import is_a_whole_address
from site_plugins.embedded_files import FOLDER, START, STYLES, EmbeddedFiles
from site_plugins.fences import Options
from site_plugins.offline import SERVICE_WORKER, write_service_worker
from site_plugins.own_rules import OwnRules
from site_plugins.widgets import FENCE_KEYS, WidgetsPlugin

# Stands for the site of rules when there is none. embedded.js takes such links away too.
_NOWHERE = "nowhere:"
_LINK_TO_NOWHERE = re.compile(f' href="{_NOWHERE}[^"]*"')
# A widget or a table names its game, and the lab lists all that it offers.
_GAME_ATTRIBUTE = re.compile(' data-games?="([^"]*)"')
_END_OF_HEAD = re.compile("(?=</head>)", re.IGNORECASE)


class EmbeddingPlugin(WidgetsPlugin):
    config_scheme = (
        ("rules_url", config_options.Type(str, default="")),
        ("rules", config_options.ListOfItems(config_options.File(exists=True), default=[])),
        ("offline", config_options.Type(bool, default=False)),
    )
    _is_serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.read_options()
        fences.register(config, "mythcore", FENCE_KEYS, self.draw)
        # A site in several languages is configured again for each of them.
        if FOLDER + STYLES not in config.extra_css:
            # First, so that the site's own styles can override ours.
            config.extra_css.insert(0, FOLDER + STYLES)
            # Pages have it in their heads too. This is for a theme's own, such as 404.html.
            config.extra_javascript.append(FOLDER + START)
            # `mkdocs serve` watches these, and makes a new configuration for each build.
            config.watch += map(str, self.own_rules.files)

    def read_options(self) -> None:
        rules = self.config["rules_url"].strip()
        if rules and not is_a_whole_address(rules):
            raise PluginError(
                "rules_url must be the whole address of a Mythcore site, such as "
                f"https://example.org/mythcore/, not {quoted(rules)}."
            )
        self._root = rules.rstrip("/") + "/" if rules else _NOWHERE
        self.own_rules = OwnRules(map(Path, self.config["rules"]))
        #: Those of our games that the pages have drawn so far.
        self.games: set[str] = set()
        self._ids_by_page: dict[str, list[str]] = {}

    def on_pre_build(self, **_: object) -> None:
        # This runs before MkDocs empties the site's folder, so a failure leaves the last build.
        self.own_rules.load()
        self.files = EmbeddedFiles(self.own_rules)

    def on_files(self, files: Files, /, **_: object) -> None:
        if self.config["offline"] and files.get_file_from_path(SERVICE_WORKER):
            raise PluginError(f"`offline` writes {SERVICE_WORKER}, but your site has its own.")

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        self.begin_page(fills_page=bool(page.meta.get("table_fills_page")))
        self._ids_by_page[page.file.src_uri] = self._ids

    def begin_page(self, *, fills_page: bool) -> None:
        self._ids = []
        self._is_a_games_page = fills_page
        self._draws_excerpts = False

    def on_page_content(self, html: str, /, **_: object) -> str:
        if not self.config["offline"]:
            return html
        return html + tag("p.mc-offline", tag("mythcore-offline", aria_live="polite"))

    # Before the blog plugin, which now draws each post again for a page that lists it.
    @event_priority(100)
    def on_page_context(self, context: object, /, *, page: Page, **_: object) -> None:
        self.begin_page(fills_page=False)
        self._ids += self._ids_by_page.get(page.file.src_uri, [])
        self._draws_excerpts = True

    # Before a minifier, which may take the head's end tag away.
    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        # The script must run before the theme's, and `extra_javascript` runs after it.
        script = tag("script", src=get_relative_url(FOLDER + START, page.url))
        mark = '<meta name="mythcore-offline">' if self.config["offline"] else ""
        return _END_OF_HEAD.sub(lambda _end: f"{mark}{script}", output, count=1)

    # Only now are the games known. Other plugins may look for the files, so this comes first.
    @event_priority(100)
    def _write_files(self, *, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir, FOLDER)
        # Another language, or a page that a dirty build skipped, may have drawn other games.
        games = self.games | embedded_files.games_in(folder)
        embedded_files.write(self.files.for_games(games), folder)

    # Last of all, even after the i18n plugin has built the other languages.
    @event_priority(-200)
    def _write_service_worker(self, *, config: MkDocsConfig) -> None:
        if self.config["offline"]:
            write_service_worker(Path(config.site_dir), serving=self._is_serving, folder=FOLDER)

    on_post_build = CombinedEvent(_write_files, _write_service_worker)

    def draw(self, options: Options) -> Html:
        is_a_lab = options.get("scene") == "lab" and "game" in options
        drawn = self._lab(options) if is_a_lab else super().draw(options)
        live = Html(_LINK_TO_NOWHERE.sub("", drawn))
        named = " ".join(_GAME_ATTRIBUTE.findall(live)).split()
        games = [game for game in registry.GAMES if game in named]
        self.games.update(games)
        emblems = looks.emblem_loader(games)
        # Our styles are written to outweigh Material's, and so name its class under any theme.
        return tag("div.md-typeset.mc-embedded", live, emblems, data_rules=self._root)

    def _claim_id(self, options: Options) -> str:
        """Two posts may use one id, and a page that lists both must tell their widgets apart."""
        if not self._draws_excerpts:
            return super()._claim_id(options)
        name = str(options.get("id", ""))
        numbered = (f"{name}-{number}".lstrip("-") for number in itertools.count(2))
        free = next(each for each in itertools.chain([name], numbered) if each not in self._ids)
        return super()._claim_id({"id": free})
