"""`mythcore build` and `mythcore serve`."""

import errno
import logging
import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from mythcore import MythcoreError
from mythcore.words import quoted
from site_plugins.addresses import (
    addresses_for_phones,
    check_relay,
    is_a_whole_address,
    site_address,
)
from site_plugins.output_folder import check_folder, replace_site
from site_plugins.portable import make_portable
from site_plugins.project import ROOT
from site_plugins.relay import Relay, listen_beside
from site_plugins.server import SiteServer

CONFIG = str(ROOT / "mkdocs.yml")
_HIGHEST_PORT = 65535


def build(
    folder: str, site_url: str | None, portable: bool = False, relay: str | None = None
) -> None:
    # Unlike `Path.resolve`, this does not raise on a loop of links.
    target = Path(os.path.realpath(folder))
    if site_url and portable:
        raise MythcoreError("A portable copy has no address. Leave out --site-url or --portable.")
    if site_url and not is_a_whole_address(site_url):
        raise MythcoreError(
            f"--site-url must be a whole address such as https://example.org/mythcore/, "
            f"not {quoted(site_url)}."
        )
    # The Pages workflow gives an empty address when its repository names no relay.
    relay = (relay or "").strip()
    if relay and portable:
        raise MythcoreError(
            "A portable copy has no address for guests to open. Leave out --relay or --portable."
        )
    if relay:
        relay = check_relay(relay, site_url)
    # The site is built in a temporary folder, so that a failed build leaves the last one intact.
    with _reporting(), tempfile.TemporaryDirectory() as draft:
        check_folder(target)
        config = load_config(CONFIG, site_dir=draft, site_url=site_url, strict=True)
        config.extra["mythcore_relay"] = relay
        _build(config, "build")
        if portable:
            make_portable(Path(draft))
        else:
            # Without this, GitHub Pages drops from a branch each file whose name starts with _.
            Path(draft, ".nojekyll").touch()
        replace_site(target, Path(draft))
    print(f"Open {target / 'index.html'}" if portable else f"The site is in {target}")


def serve(host: str, port: int) -> None:
    # An IPv6 address may be given in brackets.
    host = host.strip("[]")
    _check_port(host, port)
    with (
        _reporting(),
        closing(Relay(listen_beside(host, port))) as relay,
        tempfile.TemporaryDirectory() as site,
    ):
        config = load_config(CONFIG, site_dir=site, strict=True)
        path = urlsplit(config.site_url or "/").path
        config.site_url = site_address(host, port, path)
        for_phones = [site_address(each, port, path) for each in addresses_for_phones(host)]
        config.extra["mythcore_relay"] = f"ws://:{relay.port}/"
        config.extra["mythcore_invite_root"] = next(iter(for_phones), None)
        _build(config, "serve")
        print(_how_phones_join(for_phones, relay.port), flush=True)
        SiteServer(Path(site), host, port, path).run()


def _build(config: MkDocsConfig, command: Literal["build", "serve"]) -> None:
    config.plugins.on_startup(command=command, dirty=False)
    try:
        build_site(config)
    finally:
        config.plugins.on_shutdown()


def _how_phones_join(roots: list[str], relay_port: int) -> str:
    lines = [f"The relay is on port {relay_port}."]
    if roots:
        lines.append(f"Invitations send phones to {roots[0]}")
    else:
        lines.append("No phone can reach this site. Join a Wi-Fi network and use --host 0.0.0.0.")
    if len(roots) > 1:
        others = ", ".join(str(urlsplit(root).hostname) for root in roots[1:])
        lines.append(f"If the phones are on another network, give --host one of these: {others}")
    return "\n".join(lines)


def _check_port(host: str, port: int) -> None:
    """Refuse a bad or busy port now, since the server would notice only after the site is built.

    Any other fault in the address is reported when the relay starts.
    """
    if not 0 <= port <= _HIGHEST_PORT:
        raise MythcoreError(f"--port must be from 0 to {_HIGHEST_PORT}, not {quoted(port)}.")
    try:
        socket.create_server((host, port)).close()
    except (OSError, TypeError) as error:
        # A host's name that cannot be encoded is a TypeError.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise MythcoreError(f"Port {port} is in use. Choose another with --port.") from error


@contextmanager
def _reporting() -> Iterator[None]:
    """Show MkDocs' progress, and turn its failures into `MythcoreError`."""
    logger, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    except (MkDocsException, OSError) as error:
        raise MythcoreError(str(error).strip()) from error
    finally:
        logger.removeHandler(handler)
