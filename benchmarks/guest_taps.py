"""Time a guest's taps against local ones. docs/guide/phones.md gives the method."""

import shutil
from contextlib import closing
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page

import mythcore
from benchmarks.browser import laid_out, returning_reader
from benchmarks.markdown import at_most, heading, row
from benchmarks.player import LOOKING_MS, PREPARE_THE_WORKER, SLOWDOWN, Tap
from mythcore.kernel.game import match_of
from mythcore.play.registry import GAMES, find_game
from mythcore.play.room import Room
from site_plugins import policy
from site_plugins.offline import write_service_worker
from tests.relay import Relay

MOST_TIMES_AS_LONG = 1.5
#: At each speed. A short game gives fewer.
TAPS = 10
LONGEST_WITHOUT_A_SCREEN = 700
_IS_OUR_TURN = """() => {
    const table = document.querySelector("mythcore-game");
    if (table.matches("[data-busy]")) return false;
    if (!table.matches("[data-waiting]") || table.matches("[data-over]")) return true;
    table.querySelector("[data-main]").click();
}"""


class Device:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        self._engines = [each for each in page.workers if each.url.endswith("/js/worker.js")]
        for engine in self._engines:
            engine.evaluate(PREPARE_THE_WORKER, False)

    def slow_down(self, rate: int) -> None:
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        for engine in self._engines:
            engine.evaluate("(rate) => (self.slowdown = rate)", rate)

    def skip_to_our_turn(self) -> bool:
        """Say whether the game goes on."""
        self.page.bring_to_front()
        self.page.wait_for_function(_IS_OUR_TURN, polling=100)
        return not self.page.query_selector("mythcore-game[data-over]")

    def tap(self, rate: int, *helpers: "Device") -> float:
        """Time a tap, while this device and any that work for it are so many times slower."""
        self._call(f"look({LOOKING_MS})")
        for device in (self, *helpers):
            device.slow_down(rate)
        self.page.touchscreen.tap(*self._call("aim(0)"))
        milliseconds = Tap(*self._call("times()")).answer_ms
        for device in (self, *helpers):
            device.slow_down(1)
        return milliseconds

    def _call(self, call: str) -> Any:
        timer = "await import('/stock/tap-timer.js?real-pauses')"
        return self.page.evaluate(f"async () => ({timer}).{call}")


def against_bots(game: str) -> tuple[str, str]:
    """A new game's save, and the one seat in it that is a person's."""
    room = Room(match_of(mythcore.new(game, seed=1)))
    *others, seat = room.match.seats
    room.seat_bots(dict.fromkeys(others, "sensible"))
    room.move_on()
    return room.save(), seat


def open_table(browser: BrowserContext, site: str, game: str, save: str) -> Device:
    page = browser.new_page()
    page.goto(f"{site}/{game}/play/")
    page.wait_for_selector("mythcore-game[data-state=ready]:not([data-busy])")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
    file: Any = {"name": "game.json", "mimeType": "application/json", "buffer": save.encode()}
    chooser.value.set_files(file)
    page.wait_for_selector(".mc-now")
    return Device(page)


def seat_a_guest(host: Page, seat: str, sizes: list[int]) -> Device:
    """The size of each message that the guest gets is added to the list."""
    for name in ("Menu", "Invite"):
        host.get_by_role("button", name=name, exact=True).click()
    link = host.locator("[data-invite]").get_attribute("href")
    guest = host.context.new_page()
    guest.on("websocket", lambda line: line.on("framereceived", lambda f: sizes.append(len(f))))
    guest.goto(str(link))
    guest.locator(f'[data-seat="{seat}"]').click()
    host.get_by_role("button", name="Let in").click()
    guest.wait_for_selector(".mc-now")
    host.get_by_role("button", name="Close", exact=True).click()
    return Device(guest)


def measure(browser: BrowserContext, game: str) -> None:
    save, seat = against_bots(game)
    alone, host = (open_table(browser, site, game, save) for site in ("site", "with-relay"))
    sizes: list[int] = []
    guest = seat_a_guest(host.page, seat, sizes)
    times: dict[int, list[tuple[float, float]]] = {1: [], SLOWDOWN: []}
    for rate in [*times] * TAPS:
        if not alone.skip_to_our_turn():
            break
        local_ms = alone.tap(rate)
        alone.skip_to_our_turn()
        guest.skip_to_our_turn()
        times[rate].append((local_ms, guest.tap(rate, host)))
        guest.skip_to_our_turn()
    screen = f"{median(size for size in sizes if size > LONGEST_WITHOUT_A_SCREEN) / 1e3:.1f} kB"
    for rate, pairs in times.items():
        local, remote = (median(column) for column in zip(*pairs, strict=True))
        figures = f"{local:.0f} ms", f"{remote:.0f} ms", f"{remote / local:.2f}"
        target = at_most(remote / local, MOST_TIMES_AS_LONG)
        row(find_game(game).name, rate, len(pairs), *figures, target, screen)
    for device in (alone, guest, host):
        device.page.close()


def main() -> None:
    with closing(Relay()) as relay:
        site = shutil.copytree(laid_out() / "site", laid_out() / "with-relay")
        policy.set_policy(site, policy.name_relay(site, relay.url))
        write_service_worker(site)
        with returning_reader("site", "with-relay") as browser:
            columns = "Local", "A guest's", "Ratio", "Target", "A screen"
            heading("Game", "Times slower", "Taps", *columns)
            for game in GAMES:
                measure(browser, game)


if __name__ == "__main__":
    main()
