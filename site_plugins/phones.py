"""Bundle the scripts for playing on several devices. No page loads them until someone invites."""

from site_plugins import node
from site_plugins.project import ROOT

FOLDER = "assets/bundles"
#: The guest's page, which the theme draws from `overrides/`.
PAGE = "join.html"
_SOURCES = ROOT / "docs/assets/phones"
_APART = ["./mqtt.js", "../vendor/idiomorph.js"]
_COPIED = {
    "mqtt.js": "mqtt/dist/mqtt.esm.js",
    "mqtt-licence.txt": "mqtt/LICENSE.md",
    "dompurify-licence.txt": "dompurify/LICENSE",
    "fflate-licence.txt": "fflate/LICENSE",
    "noble-ciphers-licence.txt": "@noble/ciphers/LICENSE",
    "noble-curves-licence.txt": "@noble/curves/LICENSE",
    "noble-hashes-licence.txt": "@noble/hashes/LICENSE",
    "uqr-licence.txt": "uqr/LICENSE",
}


def files() -> dict[str, bytes]:
    """The host's script, the guest's, and what they need from npm, by their addresses."""
    made = {name: (node.packages() / source).read_bytes() for name, source in _COPIED.items()}
    for name in ("host.js", "guest.js"):
        script = node.bundled(_SOURCES / name, format="esm", minify=True, external=_APART)
        made[name] = script.encode()
    return {f"{FOLDER}/{name}": content for name, content in made.items()}
