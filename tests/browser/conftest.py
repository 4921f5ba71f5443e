import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.home_network import at_home, home, keys  # noqa: F401
from tests.browser.pages import Reader

# Starting Python is slow on a busy machine. No test depends on how long anything takes.
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)
# Each new window would spend a second drawing an address bar. Chromium heeds only the last such
# list, so those of Playwright's that steady a test or keep it off the network are repeated.
UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
    PreloadTopChromeWebUI AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
    ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect OptimizationHints
    NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
"""
# Imitating a graphics card, and optimising Python for a test that is soon over, cost a third.
THRIFTY = [
    f"--disable-features={','.join(UNWANTED.split())}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--wasm-tiering-budget=1000000000",
]
# A page under this made-up name is not a secure context, just like one on a laptop's Wi-Fi address.
AS_ON_WI_FI = ["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        program = os.environ.get("MYTHCORE_HEADLESS_SHELL") or os.environ.get("MYTHCORE_BROWSER")
        yield playwright.chromium.launch(executable_path=program, args=THRIFTY + AS_ON_WI_FI)


@pytest.fixture
def new_reader(browser, site, request):
    """Open a fresh browser profile. A script error, a policy violation or a stray request fails."""
    site.reset()
    readers = []
    marks = {mark.name for mark in request.node.iter_markers()}
    saves_site = "saves_site" in marks

    def new_reader(root=site.url, snapshots=False, **options):
        usual = {"reduced_motion": "reduce", "service_workers": "allow" if saves_site else "block"}
        readers.append(Reader(browser.new_context(**{**usual, **options}), root))
        readers[-1].context.set_default_timeout(PATIENCE_MS)
        if "native_engine" in marks and "pyodide" not in marks:
            readers[-1].use_native_engine()
        if not snapshots:
            readers[-1].read_without("snapshot")
        return readers[-1]

    yield new_reader
    site.reset()
    for reader in readers:
        reader.context.close()
        assert reader.errors == []
        own = reader.root, "data:", "blob:"
        assert [url for url in reader.requests if not url.startswith(own)] == []
    if "pyodide" in marks:
        assert any(reader.engines for reader in readers), "The real engine never started."


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture
def phone(new_reader):
    return new_reader(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
