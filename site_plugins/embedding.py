"""The one plugin that someone else's MkDocs site needs for live widgets."""

import re
from pathlib import Path

from mkdocs.config import config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from mythcore.web.markup import Html, tag
from mythcore.words import quoted
from site_plugins import looks, styles
from site_plugins.addresses import is_a_whole_address
from site_plugins.engine import EnginePlugin
from site_plugins.fences import Options
from site_plugins.own_rules import OwnRules
from site_plugins.project import ROOT, SCRIPTS
from site_plugins.widgets import WidgetsPlugin

_STYLES = "assets/css/widgets.css"
# Our own pages have these scripts from overrides/ inline.
_CLASSIC_SCRIPTS = ("browser-check.js", "early-taps.js")
# This one must run before the theme's script, and `extra_javascript` runs after it.
_HEAD_SCRIPT = "early-back.js"
# Stands for the site of rules when there is none. embedded.js takes such links away too.
_NOWHERE = "nowhere:"
_LINK_TO_NOWHERE = re.compile(f' href="{_NOWHERE}[^"]*"')


class EmbeddingPlugin(EnginePlugin, WidgetsPlugin):
    config_scheme = (
        ("rules_url", config_options.Type(str, default="")),
        ("rules", config_options.ListOfItems(config_options.File(exists=True), default=[])),
    )
    # Apart from the site's own files, whose names may be the same as ours.
    folder = "mythcore/"

    def on_config(self, config: MkDocsConfig) -> None:
        self._register_public_fence(config)
        self._own_rules = OwnRules(map(Path, self.config["rules"]))
        # `mkdocs serve` watches these, and makes a new configuration for each build.
        config.watch += map(str, self._own_rules.files)
        rules = self.config["rules_url"].strip()
        if rules and not is_a_whole_address(rules):
            raise PluginError(
                "rules_url must be the whole address of a Mythcore site, such as "
                f"https://example.org/mythcore/, not {quoted(rules)}."
            )
        self._rules = rules.rstrip("/") + "/" if rules else _NOWHERE

        script = config_options.ExtraScriptValue(f"{self.folder}assets/js/embedded.js")
        script.type = "module"
        config.extra_javascript += [f"{self.folder}assets/js/{name}" for name in _CLASSIC_SCRIPTS]
        config.extra_javascript.append(script)
        # First, so that the site's own styles can override ours.
        config.extra_css.insert(0, self.folder + _STYLES)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._own_rules.load()
        super().on_pre_build(config=config)
        self._bundle = self._own_rules.added_to(self._bundle)

    def _widgets_by_package(self) -> dict[str, list[str]]:
        return super()._widgets_by_package() | self._own_rules.widgets_by_package()

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        shipped = {
            f"assets/js/{path.relative_to(SCRIPTS).as_posix()}": path.read_bytes()
            for path in SCRIPTS.rglob("*.js")
        }
        for name in (_HEAD_SCRIPT, *_CLASSIC_SCRIPTS):
            shipped[f"assets/js/{name}"] = (ROOT / "overrides" / name).read_bytes()
        all_looks = looks.read_all(ROOT / "docs")
        self._dressed = [look.name for look in all_looks if look.name != looks.SHARED]
        all_looks += self._own_rules.looks()
        shipped[_STYLES] = (_styles() + looks.colours_and_type(all_looks)).encode()
        shipped |= looks.files(all_looks)
        for address, content in shipped.items():
            files.append(File.generated(config, self.folder + address, content=content))
        return super().on_files(files, config=config)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        super().on_page_markdown(markdown, page=page)
        self._root = self._rules

    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        address = get_relative_url(f"{self.folder}assets/js/{_HEAD_SCRIPT}", page.url)
        return output.replace("</head>", tag("script", src=address) + "</head>", 1)

    def _live(self, options: Options) -> Html:
        is_a_lab = options.get("scene") == "lab" and "game" in options
        drawn = self._lab(options) if is_a_lab else super()._live(options)
        live = Html(_LINK_TO_NOWHERE.sub("", drawn))
        games = [game for game in self._dressed if f' data-game="{game}"' in live]
        emblems = looks.emblem_loader(games)
        # Our styles are written to outweigh Material's, and so name its class under any theme.
        return tag("div.md-typeset.mc-embedded", live, emblems, data_rules=self._rules)


def _styles() -> str:
    """Every game's styles are in the one file, since we cannot tell how a theme changes pages."""
    docs = ROOT / "docs"
    games = [path for sources in styles.sources_by_game(docs).values() for path in sources]
    return styles.joined([docs / "assets/css/embedded.css", *games])
