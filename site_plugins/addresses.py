"""The addresses of a site and of its relay."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

from mythcore import MythcoreError
from mythcore.words import quoted

# A security policy can name no other kind of host: no IPv6 address, and no letter outside ASCII.
_RELAY = re.compile(r"wss?://[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?(/[\w./~%-]*)?", re.I | re.ASCII)


def is_a_whole_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host_and_port = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # Each page's path is added to the end of the address, and pages hold it unescaped.
    has_stray_marks = not url.isprintable() or any(mark in url for mark in '?#"<>')
    return url.startswith(("http://", "https://")) and has_host_and_port and not has_stray_marks


def check_relay(url: str, site_url: str | None) -> str:
    """Return a relay's address with its scheme and host in lower case, or refuse it."""
    if "@" in url:
        raise MythcoreError("Every reader can see --relay, so it must hold no name or password.")
    if not _RELAY.fullmatch(url) or not is_a_whole_address("http" + url[2:].lower()):
        raise MythcoreError(
            f"--relay must be a broker's WebSocket address such as wss://relay.example.org:8884/, "
            f"not {quoted(url)}."
        )
    parts = urlsplit(url)
    if parts.scheme == "ws" and site_url and site_url.startswith("https://"):
        raise MythcoreError(
            "A browser opens no ws:// relay from an https:// site. Give --relay a wss:// address."
        )
    return parts._replace(netloc=parts.netloc.lower()).geturl()


def site_address(host: str, port: int, path: str) -> str:
    return f"http://[{host}]:{port}{path}" if ":" in host else f"http://{host}:{port}{path}"


def addresses_for_phones(host: str) -> list[str]:
    """Where another device may find a server that listens on `host`, the likeliest first."""
    try:
        address = ip_address(host or "0.0.0.0")
    except ValueError:
        return [] if host.lower() == "localhost" else [host]
    if address.is_unspecified:
        return _own_addresses()
    return [] if address.is_loopback else [host]


def _own_addresses() -> list[str]:
    """Read this computer's IPv4 addresses from its network interfaces, which sends nothing."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    usable = [str(each) for each in addresses if not each.is_loopback and not each.is_link_local]
    # Home routers mostly give out 192.168.x.x, and then 10.x.x.x. Docker takes 172.x.x.x.
    return sorted(usable, key=lambda text: (not text.startswith("192.168."), text[:3] != "10."))
