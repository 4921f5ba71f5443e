import socket

import pytest

from mythcore import MythcoreError
from site_plugins import commands
from site_plugins.engine import MANIFEST


def test_building_refuses_a_folder_of_other_things(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")

    with pytest.raises(MythcoreError, match="new or empty folder"):
        commands.build(str(tmp_path), None)
    assert (tmp_path / "thesis.txt").read_text() == "years of work"


def test_building_again_replaces_the_site_and_keeps_hidden_files(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / MANIFEST).parent.mkdir()
    (tmp_path / MANIFEST).touch()
    (tmp_path / "stale.html").touch()
    commands.build(str(tmp_path), "https://example.org/rules")

    assert not (tmp_path / "stale.html").exists()
    assert (tmp_path / ".git").is_dir()
    assert "https://example.org/rules/dice/" in (tmp_path / "sitemap.xml").read_text()


def test_a_site_url_must_be_a_whole_address(tmp_path):
    with pytest.raises(MythcoreError, match="whole address"):
        commands.build(str(tmp_path), "example.org")


def test_a_portable_copy_takes_no_address(tmp_path):
    with pytest.raises(MythcoreError, match="no address"):
        commands.build(str(tmp_path), "https://example.org/", portable=True)


def test_a_port_in_use_is_named():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(MythcoreError, match="in use"),
    ):
        commands.serve("127.0.0.1", taken.getsockname()[1])
