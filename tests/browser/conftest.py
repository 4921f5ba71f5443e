import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import Reader

# Starting Python is slow on a busy machine. No test depends on how long anything takes.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("MYTHCORE_BROWSER"))


@pytest.fixture
def new_reader(browser, site, request):
    """Open a fresh browser profile. A script error, a policy violation or a stray request fails."""
    site.reset()
    readers = []
    whole_site = request.node.get_closest_marker("whole_site")

    def new_reader(root=site.url, snapshots=False, **options):
        usual = {"reduced_motion": "reduce", "service_workers": "allow" if whole_site else "block"}
        readers.append(Reader(browser.new_context(**{**usual, **options}), root))
        if not whole_site:
            readers[-1].read_without("search")
        if not snapshots:
            readers[-1].read_without("snapshot")
        return readers[-1]

    yield new_reader
    site.reset()
    for reader in readers:
        reader.context.close()
        assert reader.errors == []
        assert [url for url in reader.requests if not url.startswith(reader.root)] == []


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture
def phone(new_reader):
    return new_reader(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
