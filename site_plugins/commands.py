"""`mythcore build` and `mythcore serve`."""

import errno
import logging
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.commands.build import build as build_site
from mkdocs.commands.serve import serve as serve_site
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from mythcore import MythcoreError
from mythcore.words import quoted
from site_plugins.engine import MANIFEST
from site_plugins.portable import make_portable
from site_plugins.project import ROOT

CONFIG = str(ROOT / "mkdocs.yml")


def build(folder: str, site_url: str | None, portable: bool = False) -> None:
    target = Path(folder).resolve()
    _check_target(target)
    if site_url and portable:
        raise MythcoreError("A portable copy has no address. Leave out --site-url or --portable.")
    if site_url and not (
        site_url.startswith(("http://", "https://")) and urlsplit(site_url).netloc
    ):
        raise MythcoreError(
            f"--site-url must be a whole address such as https://example.org/mythcore/, "
            f"not {quoted(site_url)}."
        )
    # Built aside and then copied, so that a failed build leaves the last one as it was.
    with _reporting(), tempfile.TemporaryDirectory() as draft:
        config = load_config(CONFIG, site_dir=draft, site_url=site_url, strict=True)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build_site(config)
        finally:
            config.plugins.on_shutdown()
        if portable:
            make_portable(Path(draft))
        target.mkdir(parents=True, exist_ok=True)
        for old in _visible(target):
            shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()
        for new in Path(draft).iterdir():
            shutil.move(new, target)
    print(f"Open {target / 'index.html'}" if portable else f"The site is in {target}")


def serve(host: str, port: int) -> None:
    _check_port(host, port)
    with _reporting():
        serve_site(CONFIG, livereload=False, dev_addr=f"{host}:{port}", strict=True)


def _check_port(host: str, port: int) -> None:
    """MkDocs would find this out only after building. Any other fault is left for it to name."""
    try:
        socket.create_server((host, port)).close()
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise MythcoreError(f"Port {port} is in use. Choose another with --port.") from error


def _visible(folder: Path) -> list[Path]:
    """What a build replaces. Hidden files stay, since one may be the folder's `.git`."""
    return [path for path in folder.iterdir() if not path.name.startswith(".")]


def _check_target(target: Path) -> None:
    if not target.exists():
        return
    if not target.is_dir() or (_visible(target) and not (target / MANIFEST).is_file()):
        raise MythcoreError(
            f"{target} holds something other than a Mythcore site, and building would replace it. "
            "Name a new or empty folder."
        )


@contextmanager
def _reporting() -> Iterator[None]:
    """Show MkDocs' progress, and turn its failures into the command's own."""
    logger, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    except (MkDocsException, OSError) as error:
        raise MythcoreError(str(error).strip()) from error
    finally:
        logger.removeHandler(handler)
