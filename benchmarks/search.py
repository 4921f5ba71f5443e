"""How often search puts the right page first, how quickly it answers, and what it downloads."""

import gzip
import statistics
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks import browser
from benchmarks.markdown import at_least, at_most, heading, row
from mythcore.play.registry import GAMES
from site_plugins.search import SCRIPT

SLOWDOWN = 4
KINDS = ("question", "keywords", "misspelling")
_ADDRESSES = """async ([game, query]) => {
    const main = document.querySelector("script[src$='js/main.js']").src;
    const { loadScript } = await import(new URL("load-script.js", main));
    window.searcher ??= (await loadScript(new URL("../search.js", main))).search;
    return searcher(query, game).map(({ address }) => address);
}"""
_MILLISECONDS = """(field, query) => {
    const started = performance.now();
    field.value = query;
    field.dispatchEvent(new Event("input"));
    // Reading a size has the browser lay the results out.
    document.querySelector("[data-results]").offsetHeight;
    return performance.now() - started;
}"""


class Question(NamedTuple):
    game: str
    kind: str
    query: str
    #: Every page that answers it.
    pages: list[str]


def questions(name: str) -> list[Question]:
    games = tomllib.loads((Path(__file__).parent / f"questions/{name}.toml").read_text("utf-8"))
    return [
        Question(game, kind, query, [_address(game, page) for page in pages.split()])
        for game, rows in games.items()
        for kind, query, pages in rows
    ]


def _address(game: str, page: str) -> str:
    return f"{game}/" if page == "index" else f"{game}/{page}/"


def addresses(page: Page, game: str, query: str) -> list[str]:
    found: list[str] = page.evaluate(_ADDRESSES, [game, query])
    return found


def ranks(page: Page, asked: Sequence[Question]) -> list[float]:
    """Give the place of the first right result for each question, counting from 1."""
    places: list[float] = []
    for each in asked:
        pages = [address.partition("#")[0] for address in addresses(page, each.game, each.query)]
        right = [place for place, found in enumerate(pages, 1) if found in each.pages]
        places.append(min(right, default=float("inf")))
    return places


def shares(places: Sequence[float]) -> tuple[float, float]:
    """Give the shares of the questions that were answered first, and among the first three."""
    first, three = (sum(place <= most for place in places) / len(places) for most in (1, 3))
    return first, three


def main() -> None:
    unseen = questions("unseen")
    with browser.new_reader([]) as reader:
        page = reader.new_page()
        page.goto("site/mythender/")
        page.wait_for_selector("html[data-offline=ready]")
        _report_speed(page, unseen)
        print()
        _report_accuracy(page, unseen)


def _report_speed(page: Page, asked: Sequence[Question]) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    started = page.evaluate("performance.now()")
    page.get_by_role("button", name="Search").click()
    page.wait_for_selector("text=Ask in your own words")
    loading = page.evaluate("performance.now()") - started
    times = [page.get_by_role("searchbox").evaluate(_MILLISECONDS, each.query) for each in asked]
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    size = len(gzip.compress((browser.laid_out() / "site" / SCRIPT).read_bytes(), 6)) / 1000
    slow = statistics.quantiles(times, n=20)[-1]
    heading("Measure", "Figure", "Target")
    row("Download, gzipped", f"{size:.0f} kB", at_most(size, 300))
    row("Opening for the first time", f"{loading:.0f} ms", "")
    row("An answer: median", f"{statistics.median(times):.0f} ms", "")
    row("An answer: 95th percentile", f"{slow:.0f} ms", at_most(slow, 50))


def _report_accuracy(page: Page, unseen: Sequence[Question]) -> None:
    groups = {
        "Unseen": unseen,
        **{kind: [q for q in unseen if q.kind == kind] for kind in KINDS},
        **{game: [q for q in unseen if q.game == game] for game in GAMES},
        "Used for tuning": questions("tuning"),
    }
    heading("Queries", "How many", "First", "In the first three", "Targets")
    for name, group in groups.items():
        first, three = shares(ranks(page, group))
        targets = f"{at_least(first, 0.85)}; {at_least(three, 0.95)}" if group is unseen else ""
        row(name, len(group), f"{first:.1%}", f"{three:.1%}", targets)
