"""Write the service worker that keeps the whole site for use with no network."""

import json
import re
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority

from site_plugins.engine import MANIFEST, RUNTIME, integrity, short_hash
from site_plugins.project import HERE

SERVICE_WORKER = "sw.js"
# Files that no reader's browser asks for. The folders are those of the theme's search.
_UNUSED_ENDINGS = (".map", ".gz", "CNAME", "_headers", "_redirects", SERVICE_WORKER)
_UNUSED_FOLDERS = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
# A browser escapes the rest of an address by itself.
_ESCAPES = str.maketrans({"%": "%25", "#": "%23", "?": "%3F"})
_RELEASE_LINE = re.compile(rb"self\.release = (\{.*\});")


def write_service_worker(site: Path, *, serving: bool = False, folder: str = "") -> None:
    """In someone else's site the engine has a `folder`, and the theme's search is in use."""
    unused_starts = (".",) if folder else (".", *_UNUSED_FOLDERS)
    paths = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    hashes = {
        # Some hosts redirect index.html to its folder, and a redirect cannot be replayed.
        path.removesuffix("index.html").translate(_ESCAPES): integrity((site / path).read_bytes())
        for path in paths
        if not path.endswith(_UNUSED_ENDINGS) and not path.startswith(unused_starts)
    }
    runtime = {path: hashes[path] for path in hashes if path.startswith(folder + RUNTIME)}
    release = {
        "version": short_hash(repr(hashes).encode()),
        "engine": json.loads((site / folder / MANIFEST).read_bytes())["release"],
        "folder": folder,
        # Live reload changes each page as it sends it, so a served page has no hash to match.
        "pages": {path: "" if serving else hashes[path] for path in hashes if path not in runtime},
        "runtime": runtime,
        # Under `serve`, an author must see each edit, and the port may later serve another site.
        "networkFirst": serving,
    }
    script = (HERE / "service_worker.js").read_text("utf-8")
    (site / SERVICE_WORKER).write_text(f"self.release = {json.dumps(release)};\n{script}", "utf-8")


def read_hashes(site: Path) -> dict[str, str]:
    """The hash of each file that a built site's service worker keeps, or nothing if it has none."""
    try:
        line = _RELEASE_LINE.match((site / SERVICE_WORKER).read_bytes())
        release = json.loads(line[1]) if line else {}
        hashes = {**release["pages"], **release["runtime"]}
    except (FileNotFoundError, KeyError, ValueError):
        return {}
    return {
        f"{address}index.html" if address == "" or address.endswith("/") else address: digest
        for address, digest in hashes.items()
    }


class OfflinePlugin(BasePlugin[LegacyConfig]):
    _serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    # Last of all, once the search index and every other file is written.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_service_worker(Path(config.site_dir), serving=self._serving)
