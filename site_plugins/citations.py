"""Fail the build if the engine can cite a rule that the site lacks."""

import ast
import re
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

from site_plugins.bundle import ENGINE, is_shipped

_CITATION = re.compile(r"[a-z][a-z0-9/-]*#[a-z0-9-]+")
_ANCHOR = re.compile(r'<(?:h\d|dt|tr) id="([^"]+)"')


def citations(package: Path = ENGINE) -> set[str]:
    """Find every citation in the engine's source, where each is one whole string literal."""
    return {
        node.value
        for path in package.rglob("*.py")
        if is_shipped(path.relative_to(package)) or path.name == "diagrams.py"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and _CITATION.fullmatch(node.value)
    }


class CitationsPlugin(BasePlugin[LegacyConfig]):
    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._dirty = dirty

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._anchors: set[str] = set()

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> None:
        # MkDocs does not see the ids that fences write, and would report a link to one as broken.
        page.present_anchor_ids = {*(page.present_anchor_ids or ()), *_ANCHOR.findall(html)}
        self._anchors.update(f"{page.url.rstrip('/')}#{id_}" for id_ in page.present_anchor_ids)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # A dirty build renders only the pages that changed, so it has not seen every anchor.
        if getattr(self, "_dirty", False):
            return
        if missing := sorted(citations() - self._anchors):
            raise PluginError(f"The engine cites rules that the site lacks: {', '.join(missing)}")
