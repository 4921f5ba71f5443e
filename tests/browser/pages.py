"""The site's pages, and someone reading them."""

from pathlib import Path
from unittest import mock

from playwright.sync_api import expect

from mythcore import api
from mythcore.web.table import room_cache

ROOT = Path(__file__).parents[2]
WIDGET_PAGES = {
    "dice": "dice/",
    "mythender.action": "mythender/actions/",
    "mythender.wound": "mythender/wounds/",
    "mythwatch.stunt": "mythwatch/stunts/",
    "storyfight.fate": "storyfight/fate/",
    "storyfight.bid": "storyfight/blocking/",
    "titan.strike": "titan/strikes/",
    "dimensions.contest": "dimensions/contests/",
}
WORKERS = {
    "engine": "/js/worker.js",
    "snapshot": "/snapshot-worker.js",
}
NO_WORKER = """window.Worker = class extends Worker {
    constructor(url, options) {
        if (!String(url).includes("SCRIPT")) return super(url, options);
        return Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
    }
}"""
NATIVE_WORKER = """window.Worker = class extends Worker {
    constructor(url, options) {
        if (!String(url).includes("/js/worker.js")) return super(url, options);
        const worker = { terminate: () => (worker.onmessage = () => {}) };
        worker.postMessage = async ({ kind, id, json }) => {
            const answer = await nativeEngine(json);
            const reply = { kind: "answer", id, json: answer };
            worker.onmessage({ data: kind === "start" ? { kind: "ready" } : reply });
        };
        return worker;
    }
}"""
# A script taps faster than any finger, and a table would take that for double taps.
UNHURRIED = """{
    let taps = 0;
    const later = (tap) => Object.defineProperty(tap, "timeStamp", { value: ++taps * 1000 });
    addEventListener("click", (tap) => window.hurried || later(tap), { capture: true });
}"""
FOLLOW = """async (href) => {
    const old = document.querySelector("main");
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
    while (old.isConnected) await new Promise((resolve) => setTimeout(resolve, 20));
}"""
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => {
    reportError(new Error(`The policy's ${event.effectiveDirective} refused ${event.blockedURI}`));
})"""
SAFARI_16_3 = "delete window.DecompressionStream"
TOO_OLD = "This browser is too old"


def every_page(site):
    files = sorted(site.folder.rglob("index.html"))
    return [path.relative_to(site.folder).as_posix().removesuffix("index.html") for path in files]


class Reader:
    def __init__(self, context, root):
        self.context, self.root = context, root
        self.errors, self.requests, self.engines = [], [], []
        self._is_native = False
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", lambda request: self.requests.append(request.url))
        context.add_init_script(UNHURRIED)
        context.add_init_script(REPORT_VIOLATIONS)
        self.page = context.new_page()
        self.page.on("worker", lambda w: w.url.endswith("/worker.js") and self.engines.append(w))
        self.heading = self.page.locator("main h1")
        self.attend()

    def attend(self, name=None):
        """Use this question's or game's widget from now on, or else each page's first."""
        self.widget = self.page.locator(
            f"[data-widget='{name}']" if name else "[data-widget]"
        ).first
        self.status = self.widget.get_by_role("status")
        self.submit = self.widget.locator("[type=submit]")
        self.main = self.widget.locator("[data-main]")

    def open(self, path, state="ready"):
        self.page.goto(self.root + path, wait_until="commit")
        if state:
            self.expect_state(state)
        else:
            self.page.wait_for_load_state()

    def go_to(self, path, state="ready"):
        """Follow a link by instant navigation, which keeps the engine running."""
        self.page.evaluate(FOLLOW, self.root + path)
        if state:
            self.expect_state(state)

    def read_without(self, *parts):
        """From the next page on, leave these workers unstarted. Each takes seconds."""
        for part in parts:
            self.context.add_init_script(NO_WORKER.replace("SCRIPT", WORKERS[part]))

    def use_native_engine(self):
        """Answer from this process, which is far quicker to start. Each tab keeps its own games."""
        if self._is_native:
            return
        self._is_native, kept = True, {}

        def answer(source, request):
            if request is None:
                kept[source["page"]] = {}
            with mock.patch.object(room_cache, "_rooms", kept[source["page"]]):
                return request and api.handle(request)

        self.context.expose_binding("nativeEngine", answer)
        self.context.add_init_script(NATIVE_WORKER)

    def wipe_storage(self):
        """As the browser does when it is short of room."""
        wanted = {"origin": self.page.evaluate("origin"), "storageTypes": "indexeddb"}
        self.context.new_cdp_session(self.page).send("Storage.clearDataForOrigin", wanted)

    def expect_state(self, state):
        expect(self.widget).to_have_attribute("data-state", state)

    def expect_outcome(self, text):
        expect(self.status).to_contain_text(text)

    def settle(self):
        # `expect` would describe the whole widget each time that it found it busy, which is slow.
        self.widget.locator(":scope:not([data-busy])").wait_for(state="attached")

    def is_over(self):
        return self.widget.get_attribute("data-over") is not None

    def wait_until_saved(self):
        expect(self.page.locator("html")).to_have_attribute("data-offline", "ready")

    def wait_for_snapshot(self):
        self.page.evaluate(
            """async (name) => {
                const kept = async () => await caches.has(name) && (await caches.open(name)).keys();
                for (let tries = 0; !(await kept()).length; tries++) {
                    if (tries > 600) throw new Error("No snapshot was kept.");
                    await new Promise((resolve) => setTimeout(resolve, 100));
                }
            }""",
            f"mythcore {self.root} snapshot",
        )

    def started_from_snapshot(self):
        script = f"{self.root}assets/js/engine.js"
        return self.page.evaluate("async (url) => (await import(url)).engine.fromSnapshot", script)

    def field(self, name):
        return self.widget.locator(f"[name={name}]")

    def button(self, name):
        return self.widget.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def open_menu(self):
        self.settle()
        if self.button("Menu").get_attribute("aria-expanded") == "false":
            self.press("Menu")
            self.settle()

    def press_in_menu(self, *names):
        self.open_menu()
        self.press(*names)

    def choose(self, name, value):
        self.widget.locator(f"[name={name}][value='{value}']").check()

    def follow(self, rule, within=None):
        self.click_through((within or self.widget).get_by_role("link", name=f"Rule: {rule}").first)

    def click_through(self, link):
        link.scroll_into_view_if_needed()
        # The theme notes the scroll position a moment after it changes, and would return there.
        self.page.wait_for_function("() => Math.abs((history.state?.y ?? 0) - scrollY) < 1")
        link.click()

    def history(self):
        return self.widget.get_by_role("list", name="History").get_by_role("listitem")

    def search(self, words):
        """Open the search if it is shut, and give its first result."""
        if not self.page.locator("dialog.mc-search[open]").count():
            self.page.get_by_role("button", name="Search", exact=True).click()
        self.page.get_by_role("searchbox", name="Search").fill(words)
        expect(self.page.locator("[data-results]")).to_have_attribute("data-results", words)
        return self.page.locator("[data-result]").first
