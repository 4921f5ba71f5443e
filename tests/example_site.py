"""What a built site of someone else's holds, and a visit to the one in `examples/`."""

import gzip
import io
import os
import re
import zipfile

from playwright.sync_api import expect, sync_playwright

from mythcore.play.registry import GAMES
from tests.browser.any_game import move, play_bots_at_once, save_of
from tests.browser.conftest import PATIENCE_MS, THRIFTY
from tests.browser.pages import Reader


def games_shipped(site):
    """Give each game of ours that has code, data, a style, a picture or a typeface in the site."""
    traces = []
    for path in site.glob("mythcore/**/*.*"):
        traces.append(path.name)
        if path.suffix == ".css":
            traces.append(path.read_text("utf-8"))
        elif path.suffix == ".bin":
            traces += zipfile.ZipFile(io.BytesIO(gzip.decompress(path.read_bytes()))).namelist()
    assert "core.bin" in traces
    return {game for game in GAMES if any(game in trace for trace in traces)}


def play_offline(host):
    """Open one page, lose the host, and then use every page on the real engine."""
    with sync_playwright() as playwright:
        program = os.environ.get("MYTHCORE_HEADLESS_SHELL") or os.environ.get("MYTHCORE_BROWSER")
        browser = playwright.chromium.launch(executable_path=program, args=THRIFTY)
        reader = Reader(browser.new_context(reduced_motion="reduce"), host.url)
        reader.context.set_default_timeout(PATIENCE_MS)
        reader.read_without("snapshot")
        reader.open("")
        reader.wait_until_saved()
        expect(reader.page.get_by_text("Ready offline")).to_be_visible()
        host.faults[""] = "down"

        # 3 + 5 and an Edge of 1 are 9.
        roll(reader, "3 5", "Weak hit")
        reader.open("heist/")
        roll(reader, "6 2 6", "Critical")
        reader.open("pig/")
        assert start(reader) != move(reader)
        reader.open("tricks/")
        play_tricks(reader)

        assert reader.errors == []
        assert [url for url in reader.requests if not url.startswith((host.url, "data:"))] == []


def roll(reader, faces, outcome):
    reader.field("faces").fill(faces)
    reader.submit.click()
    reader.expect_outcome(outcome)


def start(reader):
    reader.press("Quick start")
    expect(reader.widget.locator(".mc-now")).to_be_visible()
    play_bots_at_once(reader)
    return save_of(reader)


def play_tricks(reader):
    start(reader)
    expect(reader.widget.get_by_label(re.compile("^Swap [1-8]"))).to_have_count(7)
    for _move in range(40):
        reader.widget.locator(":scope:not([data-busy], [data-waiting])").wait_for()
        if reader.is_over():
            break
        reader.main.click()
    expect(reader.button("Rematch")).to_be_visible()
