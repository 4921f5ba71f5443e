"""Draw each `mythcore-diagram` fence, with a function from its game's `web/diagrams.py`."""

from collections.abc import Callable, Mapping

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

from mythcore import MythcoreError
from mythcore.play import registry
from mythcore.web.diagrams import Canvas
from mythcore.web.markup import Html, tag
from site_plugins import fences, looks


class DiagramsPlugin(BasePlugin[LegacyConfig]):
    def on_config(self, config: MkDocsConfig) -> None:
        fences.register(config, "mythcore-diagram", ("name", "says"), self._diagram)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        self._root = "../" * page.url.count("/")
        self._game = page.file.src_uri.partition("/")[0]

    def _diagram(self, options: fences.Options) -> Html:
        game, name = registry.registration(self._game), options.get("name", "")
        diagrams: Mapping[str, Callable[[Canvas], None]] = game.load(game.diagrams)
        draw = fences.find("diagram", diagrams, name)
        if "says" not in options:
            raise MythcoreError("It needs `says`: what the diagram shows, in words.")
        canvas = Canvas(self._root, looks.icon_markup)
        draw(canvas)
        return tag("figure.mc-diagram", canvas.svg(name), tag("figcaption", options["says"]))
