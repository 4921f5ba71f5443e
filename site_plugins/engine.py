"""Ship the compiled engine, Pyodide and the other npm files with the site."""

import base64
import gzip
import hashlib
import json
from functools import lru_cache
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from mythcore.play import registry
from site_plugins import bundle, node, phones
from site_plugins.bundle import Bundle
from site_plugins.project import SCRIPTS

# Every file below this folder has its version or its hash in its path, and so never changes.
RUNTIME = "assets/runtime"
MANIFEST = "assets/engine.json"
_VENDORED = {
    "idb.js": "idb/build/index.js",
    "idb-licence.txt": "idb/LICENSE",
    "idiomorph.js": "idiomorph/dist/idiomorph.esm.js",
    "minisearch-licence.txt": "minisearch/LICENSE.txt",
    "stemmer-licence.txt": "stemmer/license",
    "alegreya-700.woff2": "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2",
    "alegreya-licence.txt": "@fontsource/alegreya/LICENSE",
}


def integrity(content: bytes) -> str:
    """A file's hash, as the browser's subresource integrity writes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


# A site in several languages ships the engine once for each, and `serve` does for every edit.
@lru_cache(maxsize=32)
def _packed(archive: bytes) -> bytes:
    return gzip.compress(archive, mtime=0)


def widgets_by_package() -> dict[str, list[str]]:
    """The `data-widget` ids that each game's archive serves: its table's and its questions'."""
    return {
        package: [game, *registry.registration(game).questions]
        for package, game in bundle.game_packages().items()
    }


def files(compiled: Bundle, widgets: dict[str, list[str]]) -> dict[str, bytes]:
    """The engine's files, and the manifest that lists them, by their addresses."""
    shipped = {}

    def ship(content: bytes, address: str) -> dict[str, object]:
        shipped[address] = content
        return {"url": address, "bytes": len(content), "integrity": integrity(content)}

    def ship_stock(name: str) -> dict[str, object]:
        folder = f"{RUNTIME}/pyodide-{node.pinned_versions()['pyodide']}"
        return ship((pyodide / name).read_bytes(), f"{folder}/{name}")

    def ship_packed(archive: Path, name: str) -> dict[str, object]:
        # Hosts do not compress archives, and some would unpack a file that was named .gz.
        packed = _packed(archive.read_bytes())
        return ship(packed, f"{RUNTIME}/{short_hash(packed)}/{name}.bin")

    pyodide, stdlib, core, archives, _ = compiled
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    manifest: dict[str, object] = {
        "loader": ship_stock("pyodide.mjs"),
        "glue": ship_stock("pyodide.asm.mjs"),
        "wasm": ship_stock("pyodide.asm.wasm"),
        "stdlib": ship_packed(stdlib, "stdlib"),
        "core": ship_packed(core, "core"),
        "archives": {
            package: {**ship_packed(archive, package), "widgets": widgets.get(package, [])}
            for package, archive in archives.items()
        },
        # Pyodide insists on a lock file, but the engine loads none of its packages.
        "lock": {"info": lock["info"], "packages": {}},
    }
    # A snapshot of Python's memory is good only for the very files and scripts that made it.
    scripts = [path.read_bytes() for path in sorted(SCRIPTS.rglob("*.js"))]
    manifest["release"] = short_hash(repr((manifest, scripts)).encode())
    ship(json.dumps(manifest).encode(), MANIFEST)
    for name, source in _VENDORED.items():
        ship((pyodide.parent / source).read_bytes(), f"assets/vendor/{name}")
    return shipped


class EnginePlugin(BasePlugin[LegacyConfig]):
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # This runs before MkDocs empties the site's folder, so a failure leaves the last build.
        self._bundle = bundle.build()

    def on_files(self, site_files: Files, /, *, config: MkDocsConfig) -> None:
        shipped = files(self._bundle, widgets_by_package())
        config.extra["mythcore_release"] = json.loads(shipped[MANIFEST])["release"]
        for address, content in (shipped | phones.files()).items():
            site_files.append(File.generated(config, address, content=content))
