"""The files that widgets need in someone else's site: only those of the games that it uses."""

import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from mythcore.play import registry
from site_plugins import bundle, engine, looks, styles
from site_plugins.own_rules import OwnRules
from site_plugins.project import ROOT, SCRIPTS

#: Apart from the site's own files, whose names may be the same as ours.
FOLDER = "mythcore/"
STYLES = "assets/css/widgets.css"
#: A classic script, since not every theme can load a module. It may run more than once.
START = "assets/js/start.js"
# Our own pages have these scripts inline.
_EARLY_SCRIPTS = ("browser-check.js", "early-back.js", "early-taps.js")
_START = """if (!window.mythcoreStarted) {{
window.mythcoreStarted = true;
import(new URL("embedded.js", document.currentScript.src));
{}}}
"""
_DOCS = ROOT / "docs"


class EmbeddedFiles:
    def __init__(self, own_rules: OwnRules) -> None:
        self._own_rules = own_rules
        self._bundle = own_rules.added_to(bundle.build())

    def for_games(self, drawn: Collection[str]) -> dict[str, bytes]:
        """Give each file by its address in `FOLDER`, for a site whose pages draw these games."""
        unused = set(registry.GAMES) - set(drawn) - self._words_in_own_rules()
        # Such a site has no page for guests.
        packages = ("mythcore.web.phones", *(f"mythcore.games.{game}" for game in unused))
        archives = {
            name: path
            for name, path in self._bundle.archives.items()
            if not name.startswith(packages)
        }
        widgets = engine.widgets_by_package() | self._own_rules.widgets_by_package()
        all_looks = [look for look in looks.read_all(_DOCS) if look.name not in unused]
        all_looks += self._own_rules.looks()
        return {
            **engine.files(self._bundle._replace(archives=archives), widgets),
            **_scripts(),
            **looks.files(all_looks),
            STYLES: (_styles(unused) + looks.colours_and_type(all_looks)).encode(),
        }

    def _words_in_own_rules(self) -> set[str]:
        """A designer's file may import a game of ours, or ask its questions by their ids."""
        sources = (path.read_text("utf-8", "replace") for path in self._own_rules.files)
        return {word for source in sources for word in re.findall(r"\w+", source)}


def games_in(folder: Path) -> set[str]:
    """Give the games that an earlier build has left in a site's `FOLDER`."""
    manifest = folder / engine.MANIFEST
    archives = json.loads(manifest.read_bytes())["archives"] if manifest.is_file() else {}
    return {game for package, game in bundle.game_packages().items() if package in archives}


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Leave alone a file that is already right, so as not to wake whatever watches the folder."""
    for address, content in files.items():
        path = folder / address
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _scripts() -> dict[str, bytes]:
    modules = {
        f"assets/js/{path.relative_to(SCRIPTS).as_posix()}": path.read_bytes()
        for path in SCRIPTS.rglob("*.js")
    }
    early = "".join((ROOT / "overrides" / name).read_text("utf-8") for name in _EARLY_SCRIPTS)
    return {**modules, START: _START.format(early).encode()}


def _styles(unused: Collection[str]) -> str:
    """The games' styles are all in one file, since we cannot tell how a theme changes pages."""
    by_game = styles.sources_by_game(_DOCS)
    games = [path for game in by_game if game not in unused for path in by_game[game]]
    return styles.joined([_DOCS / "assets/css/embedded.css", *games])
