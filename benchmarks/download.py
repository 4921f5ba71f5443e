"""Weigh what a new browser fetches before a rules page's first answer, beside stock Pyodide."""

import gzip
import json
from pathlib import Path

from benchmarks.browser import STOCK_FILES, Request, laid_out, new_reader
from benchmarks.markdown import at_most, heading, row
from site_plugins.bundle import game_packages
from site_plugins.engine import MANIFEST, RUNTIME
from site_plugins.offline import SERVICE_WORKER, read_hashes

TARGET = 0.80
# gzip's usual level, since a host compresses as it sends.
LEVEL = 6
WORKER = "assets/js/worker.js"
NOTE_FIRST_ANSWER = """window.Worker = class extends Worker {
    constructor(url, options) {
        super(url, options);
        this.addEventListener("message", ({ data }) => {
            if (data.kind === "answer") window.firstAnswerAt ??= Date.now() / 1000;
        });
    }
}"""


def size_as_sent(path: Path) -> int:
    # Our archives are gzipped already, and a host gains nothing on them.
    if path.suffix == ".bin":
        return path.stat().st_size
    return len(gzip.compress(path.read_bytes(), LEVEL))


def heaviest_pages(site: Path) -> dict[str, str]:
    """Find the largest rules page of each kind, in the game that has the largest archive."""
    archives = json.loads((site / MANIFEST).read_bytes())["archives"]
    games = game_packages()
    game = games[max(games, key=lambda package: archives[package]["bytes"])]
    pages = {}
    for page in sorted((site / game).glob("*/index.html"), key=size_as_sent):
        html, address = page.read_text("utf-8"), f"{game}/{page.parent.name}/"
        if "data-scene=" in html:
            pages["A page with a table's scene"] = address
        elif "<mythcore-widget" in html:
            pages["A page with a widget"] = address
    return pages


def fetched_before_first_answer(address: str) -> list[str]:
    """List the site's files in the order in which the server was asked for them."""
    requests: list[Request] = []
    with new_reader(requests) as browser:
        page = browser.new_page()
        page.add_init_script(NOTE_FIRST_ANSWER)
        # A widget asks at once if the address gives it an input. A scene waits for a tap.
        page.goto(f"site/{address}?seed=1")
        if not page.query_selector("mythcore-widget"):
            page.locator("[data-main]").first.dispatch_event("click")
        answered_at = page.wait_for_function("() => window.firstAnswerAt").json_value()
    paths = [
        request.path.removeprefix("/site/") for request in requests if request.at < answered_at
    ]
    return [f"{path}index.html" if path.endswith("/") else path for path in paths]


def engine_files(fetched: list[str]) -> list[str]:
    """Pick what the worker fetched. The page's own scripts have all loaded before it starts."""
    since_the_worker = fetched[fetched.index(WORKER) :]
    return [path for path in since_the_worker if path.startswith(("assets/js/", MANIFEST, RUNTIME))]


def main() -> None:
    site = laid_out() / "site"
    stock = sum(size_as_sent(laid_out() / "stock" / name) for name in STOCK_FILES)

    def report(measure: str, paths: list[str], *, has_target: bool = False) -> None:
        ours = sum(size_as_sent(site / path) for path in paths)
        verdict = at_most(ours / stock, TARGET) if has_target else ""
        row(
            measure, f"{stock / 1e6:.2f} MB", f"{ours / 1e6:.2f} MB", f"{ours / stock:.3f}", verdict
        )

    heading("Download, gzipped", "Stock", "Mythcore", "Ratio", "Target")
    for kind, address in heaviest_pages(site).items():
        fetched = fetched_before_first_answer(address)
        report(f"{kind} ({address}): the engine", engine_files(fetched), has_target=True)
        report("The same, with the page and its theme", fetched)
    report("The whole first visit, with every page saved", [*read_hashes(site), SERVICE_WORKER])
