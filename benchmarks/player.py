"""Someone who plays one game on one copy of the site, by touching the main button."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext

SLOWDOWN = 4
#: How long the player looks at a position before tapping. A person takes longer.
LOOKING_MS = 400
#: A story with no end of its own is stopped after this many taps.
MOST_TAPS = 300

# Chromium's throttle misses workers, so the engine's worker sleeps before it sends each answer.
PREPARE_THE_WORKER = """(foreseesWrongly) => {
    const [receive, send] = [self.onmessage, self.postMessage];
    const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
    let began = 0;
    self.slowdown = 1;
    self.onmessage = (event) => {
        const { json } = event.data;
        began = performance.now();
        if (foreseesWrongly && json.includes('"table.foresee"')) {
            event.data.json = JSON.stringify({ ...JSON.parse(json), root: "/elsewhere/" });
        }
        receive(event);
    };
    self.postMessage = (report) => {
        Atomics.wait(neverSignalled, 0, 0, (performance.now() - began) * (self.slowdown - 1));
        send(report);
    };
}"""
# Python takes a new game's seed from here.
_FIX_THE_SEED = """(seed) => {
    crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, n) => (bytes[n] = (seed = (seed * 48271) % 2147483647) >> 8));
        return bytes;
    };
}"""
_WORKER_BYTES = """async (url) => (await performance.measureUserAgentSpecificMemory()).breakdown
    .filter((part) => part.attribution.some((owner) => owner.url === url))
    .reduce((sum, part) => sum + part.bytes, 0)"""
# That leaves out WebAssembly's memory. Pyodide keeps it private, but cuts each answer out of it.
_WATCH_THE_HEAP = """() => {
    const { subarray } = Uint8Array.prototype;
    Uint8Array.prototype.subarray = function (from, to) {
        self.heapBytes = Math.max(self.heapBytes ?? 0, this.buffer.byteLength);
        return subarray.call(this, from, to);
    };
}"""


class Tap(NamedTuple):
    #: Milliseconds until the new position is saved and painted, and the page is free again.
    answer_ms: float
    #: Milliseconds until the first frame after the tap is painted.
    first_frame_ms: float
    #: Whether that frame shows the button pressed, or the answer itself.
    shows_press: bool


class Player:
    def __init__(
        self, browser: BrowserContext, site: str, game: str, *, surprises: bool = False
    ) -> None:
        """`site` is the folder of a copy of the site.

        If the player `surprises` the engine, the tap that it works out beforehand is never the one
        that comes, and the player taps as soon as the table will take another tap.
        """
        self._looking_ms = 0 if surprises else LOOKING_MS
        self.page = page = browser.new_page()
        page.goto(f"{site}/{game}/play/")
        page.wait_for_selector("mythcore-game[data-state=ready]")
        # The release's search builds its index on arrival, and would compete with the first taps.
        if page.query_selector(".md-search"):
            page.wait_for_selector("text=Type to start searching", state="attached")
        self._worker = next(each for each in page.workers if each.url.endswith("/js/worker.js"))
        self._worker.evaluate(PREPARE_THE_WORKER, surprises)
        self._devtools = browser.new_cdp_session(page)
        self.taps: list[Tap] = []
        #: The seed of the present game, and the taps made in it.
        self._seed = self._taps_in_game = 0
        #: The taps and the rounds of the games that have ended.
        self._taps_in_all = self._rounds_in_all = 0
        self._begin_next_game()

    @contextmanager
    def on_a_slow_phone(self) -> Iterator[None]:
        self.page.bring_to_front()
        self._slow_down(SLOWDOWN)
        yield
        self._call("ourTurn()")
        self._slow_down(1)

    def tap(self, linger_ms: int = 0) -> Tap:
        if not self._call("ourTurn()"):
            self._count_the_game()
            self._begin_next_game()
        self._call(f"look({self._looking_ms})")
        self.page.touchscreen.tap(*self._call(f"aim({linger_ms})"))
        self._taps_in_game += 1
        return Tap(*self._call("times()"))

    def finish(self, games: int) -> float:
        """Play on, untimed, until so many games have ended. Gives the taps for each round."""
        self.page.bring_to_front()
        while True:
            self._taps_in_game += self._call(f"finish({MOST_TAPS - self._taps_in_game})")
            self._count_the_game()
            if self._seed >= games:
                return self._taps_in_all / self._rounds_in_all
            self._begin_next_game()

    @property
    def games_begun(self) -> int:
        return self._seed

    def worker_bytes(self) -> int:
        self._worker.evaluate(_WATCH_THE_HEAP)
        self._call("quickStart()")
        heap: int = self._worker.evaluate("heapBytes")
        rest: int = self.page.evaluate(_WORKER_BYTES, self._worker.url)
        return heap + rest

    def _begin_next_game(self) -> None:
        self._seed, self._taps_in_game = self._seed + 1, 0
        self._worker.evaluate(_FIX_THE_SEED, self._seed)
        self._call("quickStart()")
        self._call("ourTurn()")

    def _count_the_game(self) -> None:
        self._taps_in_all += self._taps_in_game
        self._rounds_in_all += self._call("rounds()")

    def _slow_down(self, rate: int) -> None:
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        self._worker.evaluate("(rate) => (self.slowdown = rate)", rate)

    def _call(self, call: str) -> Any:
        return self.page.evaluate(f"async () => (await import('/stock/tap-timer.js')).{call}")
