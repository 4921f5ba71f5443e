"""The built site beside stock Pyodide, and a browser to open them in."""

import atexit
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from site_plugins import bundle, commands, node

HERE = Path(__file__).parent
PATIENCE_MS = 120_000
STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # As GitHub Pages does, so that stock Pyodide starts from the browser's cache too.
        self.send_header("Cache-Control", "max-age=600")
        # Only an isolated page may measure its workers' memory.
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


@cache
def laid_out() -> Path:
    """A folder with `site`, and `stock`: stock Pyodide with the engine as plain source."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    with redirect_stdout(sys.stderr):
        commands.build(str(folder / "site"), None)
    stock = folder / "stock"
    stock.mkdir()
    for name in STOCK_FILES:
        shutil.copy(node.packages() / "pyodide" / name, stock)
    bundle.write_wheel(bundle.engine_sources(), stock).rename(stock / "mythcore.whl")
    for script in HERE.glob("*.js"):
        shutil.copy(script, stock)
    (stock / "index.html").write_text("<!doctype html><title>Benchmark</title>")
    return folder


@contextmanager
def returning_reader() -> Iterator[BrowserContext]:
    """A phone-sized browser that has been to the site before, and so has its snapshot."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(laid_out())))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server, sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        # A profile on disk has a real HTTP cache; a private one is too small for the runtime.
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=os.environ.get("MYTHCORE_BROWSER"),
            channel="chromium",
            args=["--enable-blink-features=ForceEagerMeasureMemory"],
            base_url=f"http://127.0.0.1:{server.server_port}/",
            viewport={"width": 390, "height": 844},
        )
        try:
            _visit(browser.new_page())
            yield browser
        finally:
            browser.close()
            server.shutdown()


def _visit(page: Page) -> None:
    page.context.set_default_timeout(PATIENCE_MS)
    with page.expect_worker(lambda worker: "snapshot" in worker.url) as starting:
        page.goto("site/dice/")
    while starting.value in page.workers:
        page.wait_for_timeout(100)
    page.wait_for_selector("html[data-offline=ready]")
    page.close()
