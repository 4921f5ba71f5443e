"""Give every page a Content-Security-Policy that allows no other origin, except for a relay.

The policy is a meta tag, because GitHub Pages does not let a site set headers.
"""

import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority

from site_plugins.engine import integrity

HOSTED = {
    "default-src": "'self'",
    # The engine places pieces and sizes bars with style attributes.
    "style-src": "'self' 'unsafe-inline'",
    # The theme's icons are written into its styles.
    "img-src": "'self' data:",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'self'",
    "script-src": "'self' 'wasm-unsafe-eval'",
}
_CHARSET = '<meta charset="utf-8">'
_TAG = '<meta http-equiv="Content-Security-Policy" content="{}">'
_ANY_TAG = re.compile(_TAG.format('[^"]*'))
_RELAY_TAGS = re.compile(r'<meta name="mythcore-(?:relay|invite-root)"[^>]*>')
_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)


def set_policy(site: Path, sources: Mapping[str, str] | None) -> None:
    """Replace the policy of each page, allowing the pages' own inline scripts too."""
    pages = {path: _ANY_TAG.sub("", path.read_text("utf-8")) for path in site.rglob("*.html")}
    tag = ""
    if sources:
        # Instant navigation runs a page's scripts under the first page's policy, so all share one.
        scripts = {script for html in pages.values() for script in _INLINE_SCRIPT.findall(html)}
        hashes = "".join(sorted(f" '{integrity(script.encode())}'" for script in scripts))
        whole = {**sources, "script-src": sources["script-src"] + hashes}
        tag = _TAG.format("; ".join(f"{kind} {allowed}" for kind, allowed in whole.items()))
    for path, html in pages.items():
        # A policy governs only what follows it.
        path.write_text(html.replace(_CHARSET, _CHARSET + tag, 1), "utf-8")


def name_relay(site: Path, relay: str, invite_root: str | None = None) -> dict[str, str]:
    """Tell each page its relay, and return the sources of a policy that allows it.

    A relay with no host, such as `ws://:9000/`, is on whichever host served the page.
    Invitations are built on `invite_root`, for when the host's own address is no use to a phone.
    """
    tags = f'<meta name="mythcore-relay" content="{escape(relay)}">'
    if invite_root:
        tags += f'<meta name="mythcore-invite-root" content="{escape(invite_root)}">'
    for path in site.rglob("*.html"):
        html = _RELAY_TAGS.sub("", path.read_text("utf-8"))
        path.write_text(html.replace(_CHARSET, _CHARSET + tags, 1), "utf-8")
    address = urlsplit(relay)
    host_and_port = address.netloc if address.hostname else f"*:{address.port}"
    return {**HOSTED, "connect-src": f"'self' {address.scheme}://{host_and_port}"}


class PolicyPlugin(BasePlugin[LegacyConfig]):
    _live_reload = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Do nothing. MkDocs keeps a plugin between builds only if it has this method."""

    # This must run before the service worker's plugin records each page's hash.
    @event_priority(-50)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site, sources = Path(config.site_dir), HOSTED
        if relay := config.extra.get("mythcore_relay"):
            sources = name_relay(site, relay, config.extra.get("mythcore_invite_root"))
        set_policy(site, None if self._live_reload else sources)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: object) -> None:
        # Live reload adds a different script to each page that it sends, which no hash can allow.
        self._live_reload = True
        set_policy(Path(config.site_dir), None)
