"""Turn a built site into one that works from `file://`.

A browser gives such a page no fetch, no module scripts, no workers from files and no index pages.
Classic scripts do load, so everything travels in those.
"""

import base64
import gzip
import json
import re
import shutil
from pathlib import Path

from site_plugins import node, phones, policy
from site_plugins.engine import MANIFEST, RUNTIME
from site_plugins.offline import SERVICE_WORKER
from site_plugins.project import SCRIPTS

_HERE = Path(__file__).parent
_ALIAS = {"site": str(SCRIPTS)}
_POLICY = {
    **policy.HOSTED,
    # Browsers disagree on whether one file is of the same origin as another.
    "default-src": "'self' file:",
    "style-src": "'self' file: 'unsafe-inline'",
    "img-src": "'self' file: data:",
    "connect-src": "'self' data:",
    "worker-src": "data: blob:",
    "script-src": "'self' file: blob: 'wasm-unsafe-eval'",
}
_HOSTED_FILES = (SERVICE_WORKER, "404.html", phones.PAGE, "manifest.webmanifest", "sitemap.xml.gz")
_HOSTED_TAGS = re.compile(
    r'<link rel="(?:manifest|canonical)"[^>]*>|<meta name="mythcore-release"[^>]*>'
    r"|<mythcore-offline[^>]*></mythcore-offline>"
)
_MAIN_SCRIPT = re.compile(r'<script type="module" src="([^"]*)main\.js"></script>')
_CLASSIC_SCRIPTS = r'<script src="\1portable.js"></script><script defer src="\1main.js"></script>'
_ARTICLE = re.compile(r"<article .*</article>", re.DOTALL)
_LINK_TO_FOLDER = re.compile(r'(<(?:a|link) [^>]*?\bhref=")([^":?#]*/|(?:\.\./)*\.\.?)(?=["?#])')


def make_portable(site: Path) -> None:
    _bundle_scripts(site)
    _pack_runtime_into_script(site)

    # The licences beside these stay, since the credits link to them.
    for script in (site / phones.FOLDER).glob("*.js"):
        script.unlink()
    for name in _HOSTED_FILES:
        (site / name).unlink(missing_ok=True)
    for page in site.rglob("*.html"):
        html = _HOSTED_TAGS.sub("", page.read_text("utf-8"))
        html = _MAIN_SCRIPT.sub(_CLASSIC_SCRIPTS, html)
        html = _LINK_TO_FOLDER.sub(lambda to: f"{to[1]}{to[2].rstrip('/')}/index.html", html)
        page.write_text(html, "utf-8")
        _pack_article_into_script(page, html)
    policy.set_policy(site, _POLICY)


def _pack_article_into_script(page: Path, html: str) -> None:
    """Let the panel beside a game read this page. page.js loads the script."""
    if article := _ARTICLE.search(html):
        script = f"document.currentScript.article = {json.dumps(article[0])};"
        page.with_name("article.js").write_text(script, "utf-8")


def _bundle_scripts(site: Path) -> None:
    scripts = site / "assets/js"
    engine = node.bundled(_HERE / "worker.js", format="esm", alias=_ALIAS)
    worker = _data_url("text/javascript", engine.encode())
    page = node.bundled(_HERE / "page.js", alias=_ALIAS)
    main = node.bundled(scripts / "main.js", define={"import.meta.url": "mythcorePortable.script"})

    shutil.rmtree(scripts)
    scripts.mkdir()
    (scripts / "main.js").write_text(main, "utf-8")
    (scripts / "portable.js").write_text(
        f"var mythcorePortable = {{ script: document.currentScript.src, "
        f"worker: {json.dumps(worker)} }};\n{page}",
        "utf-8",
    )


def _pack_runtime_into_script(site: Path) -> None:
    def as_data_url(address: str) -> str:
        content = (site / address).read_bytes()
        # The archives are gzipped already.
        if not address.endswith(".bin"):
            content = gzip.compress(content, 6)
        return _data_url("application/gzip", content)

    manifest = json.loads((site / MANIFEST).read_bytes())
    parts = ("loader", "glue", "wasm", "stdlib", "core")
    runtime = {
        **{part: as_data_url(manifest[part]["url"]) for part in parts},
        "archives": {name: as_data_url(file["url"]) for name, file in manifest["archives"].items()},
        "lock": manifest["lock"],
    }
    shutil.rmtree(site / RUNTIME)
    (site / "assets/js/runtime.js").write_text(f"mythcorePortable.runtime = {json.dumps(runtime)};")


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
