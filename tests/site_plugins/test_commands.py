import gzip
import re
import socket
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from mythcore import MythcoreError
from site_plugins import addresses, commands, relay
from site_plugins.server import SiteServer
from tests.peer import Peer
from tests.relay import free_port


@pytest.fixture
def docs(tmp_path, monkeypatch):
    """The pages of a small project, which the command builds in place of the whole site."""
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/dice.md").write_text("# Dice")
    (tmp_path / "mkdocs.yml").write_text("site_name: Test\nplugins: [mythcore-policy]")
    monkeypatch.setattr(commands, "CONFIG", str(tmp_path / "mkdocs.yml"))
    return tmp_path / "docs"


@pytest.mark.parametrize("names", [["thesis.txt"], ["thesis.txt", "assets/engine.json"]])
def test_building_refuses_a_folder_of_other_things(tmp_path, names):
    (tmp_path / "assets").mkdir()
    for name in names:
        (tmp_path / name).write_text("years of work")

    with pytest.raises(MythcoreError, match="new or empty folder"):
        commands.build(str(tmp_path), None)
    assert {(tmp_path / name).read_text() for name in names} == {"years of work"}


@pytest.mark.parametrize("name", ["file", "file/site", "loop", "x" * 300])
def test_a_path_that_cannot_be_a_folder_is_refused(tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")

    with pytest.raises(MythcoreError, match="cannot go in"):
        commands.build(str(tmp_path / name), None)


def test_building_again_replaces_the_site_and_keeps_other_files(tmp_path, docs):
    site = tmp_path / "public"
    (site / ".git").mkdir(parents=True)
    commands.build(str(site), None)
    (site / "CNAME").write_text("example.org")
    (docs / "dice.md").rename(docs / "cards.md")
    commands.build(str(site), "https://example.org/rules")

    assert not (site / "dice").exists()
    assert "https://example.org/rules/cards/" in (site / "sitemap.xml").read_text()
    assert (site / ".git").is_dir()
    assert (site / ".nojekyll").is_file()
    assert (site / "CNAME").read_text() == "example.org"


def test_a_file_put_in_the_folder_during_the_build_stays(tmp_path, docs, monkeypatch):
    site, build_site = tmp_path / "public", commands.build_site

    def build_while_someone_saves(config):
        site.mkdir()
        (site / "thesis.txt").write_text("years of work")
        build_site(config)

    monkeypatch.setattr(commands, "build_site", build_while_someone_saves)
    commands.build(str(site), None)

    assert (site / "thesis.txt").read_text() == "years of work"
    assert (site / "dice/index.html").is_file()


@pytest.mark.parametrize(
    "url",
    [
        "example.org",
        "http://[oops",
        "https://:80/",
        "https://example.org:port/",
        "https://example.org/?page=1",
        'https://example.org/"',
        "https://example.org/\udcff",
    ],
    ids=ascii,
)
def test_a_site_url_must_be_a_whole_address(tmp_path, url):
    with pytest.raises(MythcoreError, match="whole address"):
        commands.build(str(tmp_path), url)


def test_a_portable_copy_takes_no_address(tmp_path):
    with pytest.raises(MythcoreError, match="no address"):
        commands.build(str(tmp_path), "https://example.org/", portable=True)


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_port_that_cannot_exist_is_refused(port):
    with pytest.raises(MythcoreError, match="from 0 to 65535"):
        commands.serve("127.0.0.1", port)


def test_a_port_in_use_is_named():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(MythcoreError, match="in use"),
    ):
        commands.serve("127.0.0.1", taken.getsockname()[1])


@pytest.mark.parametrize(
    ("typed", "named", "allowed"),
    [
        ("wss://relay.test/", "wss://relay.test/", "wss://relay.test"),
        (" WSS://Relay.Test:8884/Mqtt\n", "wss://relay.test:8884/Mqtt", "wss://relay.test:8884"),
        ("ws://127.0.0.1:9001", "ws://127.0.0.1:9001", "ws://127.0.0.1:9001"),
    ],
)
def test_each_page_names_the_relay_and_its_policy_allows_it(tmp_path, docs, typed, named, allowed):
    commands.build(str(tmp_path / "site"), None, relay=typed)
    page = (tmp_path / "site/dice/index.html").read_text()

    assert f'<meta name="mythcore-relay" content="{named}">' in page
    assert f"connect-src 'self' {allowed}\"" in page


@pytest.mark.parametrize("typed", [None, ""])
def test_with_no_relay_a_page_may_connect_only_to_its_own_origin(tmp_path, docs, typed):
    commands.build(str(tmp_path / "site"), None, relay=typed)
    page = (tmp_path / "site/dice/index.html").read_text()

    assert "default-src 'self';" in page
    assert "mythcore-relay" not in page
    assert "connect-src" not in page


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("relay.test", "WebSocket address"),
        ("mqtts://relay.test:8883", "WebSocket address"),
        ("wss://:8884/", "WebSocket address"),
        ("wss://*/", "WebSocket address"),
        ("wss://[::1]/", "WebSocket address"),
        ("wss://relay.test:99999/", "WebSocket address"),
        ("wss://relay.test; script-src *", "WebSocket address"),
        ('wss://relay.test/"><script>', "WebSocket address"),
        ("wss://me:secret@relay.test/", "no name or password"),
        ("ws://relay.test/", "from an https:// site"),
    ],
)
def test_a_relay_that_would_not_work_is_refused(tmp_path, typed, reason):
    with pytest.raises(MythcoreError, match=reason):
        commands.build(str(tmp_path), "https://example.org/", relay=typed)


def test_a_portable_copy_takes_no_relay(tmp_path):
    with pytest.raises(MythcoreError, match="Leave out --relay or --portable"):
        commands.build(str(tmp_path), None, portable=True, relay="wss://relay.test/")


@pytest.fixture
def serve(docs, monkeypatch):
    """Run the command up to where it would wait for readers, and give the page that it built."""
    pages = []

    def try_the_relay(server, **_):
        pages.append(Path(server.root, "dice/index.html").read_text())
        port = re.search(r'"mythcore-relay" content="ws://:(\d+)/"', pages[0])[1]
        with Peer(f"ws://127.0.0.1:{port}/"):
            assert f"connect-src 'self' ws://*:{port}\"" in pages[0]

    def serve(host, port):
        commands.serve(host, port)
        return pages[0]

    monkeypatch.setattr(SiteServer, "serve", try_the_relay)
    return serve


def test_serve_starts_a_relay_and_says_that_no_phone_can_reach_loopback(serve, capsys):
    assert "mythcore-invite-root" not in serve("127.0.0.1", free_port())
    assert "--host 0.0.0.0" in capsys.readouterr().out


def test_serve_builds_invitations_on_an_address_that_phones_can_reach(serve, monkeypatch, capsys):
    monkeypatch.setattr(commands, "addresses_for_phones", lambda _: ["laptop.test", "vpn.test"])
    port = free_port()

    assert f'invite-root" content="http://laptop.test:{port}/"' in serve("127.0.0.1", port)
    assert "give --host one of these: vpn.test" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "accepted", "status", "encoding"),
    [
        ("page.js", "gzip, deflate", "200 OK", "gzip"),
        ("page.js", "", "200 OK", None),
        ("engine.bin", "gzip", "200 OK", None),
        ("missing.js", "gzip", "404 Not Found", "gzip"),
    ],
)
def test_serve_compresses_text_for_those_who_ask(tmp_path, name, accepted, status, encoding):
    for each in ("page.js", "engine.bin", "404.html"):
        (tmp_path / each).write_text("content")
    request, respond = {"PATH_INFO": f"/{name}", "HTTP_ACCEPT_ENCODING": accepted}, mock.Mock()
    with SiteServer(tmp_path, "127.0.0.1", 0, "/") as server:
        body = b"".join(server.serve_request(request, respond))
    headers = dict(respond.call_args.args[1])

    assert (respond.call_args.args[0], headers.get("Content-Encoding")) == (status, encoding)
    assert int(headers["Content-Length"]) == len(body)
    assert (gzip.decompress(body) if encoding else body) == b"content"


def test_the_relay_takes_its_usual_port_or_else_any_free_one():
    usual = free_port()
    with (
        relay.listen_beside("127.0.0.1", usual - 1000) as first,
        relay.listen_beside("127.0.0.1", usual - 1000) as second,
    ):
        assert first.getsockname() == ("127.0.0.1", usual)
        assert second.getsockname()[1] != usual


def test_a_host_that_is_not_this_computer_is_refused(monkeypatch):
    monkeypatch.setattr(socket, "create_server", mock.Mock(side_effect=OSError))
    with pytest.raises(MythcoreError, match="one of this computer's addresses"):
        commands.serve("elsewhere.test", 8000)


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("0.0.0.0", ["192.168.1.20", "10.8.0.2", "172.17.0.1"]),
        ("10.8.0.2", ["10.8.0.2"]),
        ("laptop.local", ["laptop.local"]),
        ("127.0.0.1", []),
        ("::1", []),
        ("localhost", []),
    ],
)
def test_phones_are_sent_to_the_likeliest_of_the_computers_addresses(monkeypatch, host, expected):
    interfaces = {
        "lo": "127.0.0.1",
        "docker": "172.17.0.1",
        "vpn": "10.8.0.2",
        "unplugged": "192.168.0.9",
        "no router": "169.254.3.3",
        "wifi": "192.168.1.20",
    }
    fake = mock.Mock()
    fake.net_if_stats.return_value = {n: SimpleNamespace(isup=n != "unplugged") for n in interfaces}
    fake.net_if_addrs.return_value = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    monkeypatch.setattr(addresses, "psutil", fake)

    assert addresses.addresses_for_phones(host) == expected
