"""Ship the compiled engine, Pyodide and the other npm files with the site."""

import base64
import gzip
import hashlib
import json
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from mythcore.play import registry
from site_plugins import bundle, node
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


class EnginePlugin(BasePlugin[LegacyConfig]):
    #: Where in the site the files go.
    folder = ""

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # This runs before MkDocs empties the site's folder, so a failure leaves the last build.
        self._bundle = bundle.build()

    def _widgets_by_package(self) -> dict[str, list[str]]:
        """The `data-widget` ids that each game's archive serves: its table's and its questions'."""
        return {
            package: [game, *registry.registration(game).questions]
            for package, game in bundle.game_packages().items()
        }

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        def ship(content: bytes, address: str) -> dict[str, object]:
            files.append(File.generated(config, self.folder + address, content=content))
            return {"url": address, "bytes": len(content), "integrity": integrity(content)}

        def ship_stock(name: str) -> dict[str, object]:
            folder = f"{RUNTIME}/pyodide-{node.pinned_versions()['pyodide']}"
            return ship((pyodide / name).read_bytes(), f"{folder}/{name}")

        def ship_packed(archive: Path, name: str) -> dict[str, object]:
            # Hosts do not compress archives, and some would unpack a file that was named .gz.
            packed = gzip.compress(archive.read_bytes(), mtime=0)
            return ship(packed, f"{RUNTIME}/{short_hash(packed)}/{name}.bin")

        pyodide, stdlib, core, archives, _ = self._bundle
        widgets = self._widgets_by_package()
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
        config.extra["mythcore_release"] = manifest["release"]
        ship(json.dumps(manifest).encode(), MANIFEST)
        for name, source in _VENDORED.items():
            ship((pyodide.parent / source).read_bytes(), f"assets/vendor/{name}")
        return files
