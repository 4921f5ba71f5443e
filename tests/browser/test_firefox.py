"""A smoke test in Firefox, on the real engine. Playwright drives only its own build of that."""

import shutil

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import FOLLOW

STATUS, READY = "[data-widget] [role=status]", "[data-widget][data-state=ready]:not([data-busy])"


class Firefox:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, 180, 0.1, [StaleElementReferenceException])

    def find(self, selector):
        found = self._wait.until(lambda d: d.find_elements(By.CSS_SELECTOR, selector), selector)
        return found[0]

    def text(self, selector):
        self.find(READY)
        return self.find(selector).get_property("textContent")

    def expect(self, selector, words):
        self._wait.until(lambda _: words in self.text(selector), f"{selector} lacks {words!r}")

    def press(self, selector):
        """By key, since a driver's click would be taken for half of a double tap."""
        self.find(READY)
        self.find(selector).send_keys(Keys.ENTER)


@pytest.fixture
def firefox(site, monkeypatch):
    """Selenium fetches whichever program is not on the PATH. If it cannot, the test fails."""
    site.reset()
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if program := shutil.which("firefox-esr") or shutil.which("firefox"):
        options.binary_location = program
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_script_timeout(180)
        yield Firefox(driver)


def test_a_widget_answers_a_game_outlasts_a_reload_and_the_site_is_saved(firefox, site):
    driver = firefox.driver
    driver.get(f"{site.url}mythender/wounds/?thunder=4&wound_number=4")
    firefox.find(READY)
    firefox.find("[name=faces]").send_keys("1 5 5 6", Keys.ENTER)
    firefox.expect(STATUS, "3 Thunder dice kept, 1 lost.")

    driver.execute_script(f"return ({FOLLOW})(arguments[0])", f"{site.url}mythender/play/")
    firefox.press("[data-widget=mythender] [type=submit]")
    firefox.expect(STATUS, "Draugr act.")
    shown = [firefox.text(".mc-now")]
    for _ in range(3):
        firefox.press("[data-choice=submit]")
        shown.append(firefox.text(".mc-now"))
    assert len(set(shown)) == 4

    driver.refresh()
    firefox.expect(".mc-now", shown[-1])
    firefox.press("[data-action=undo]")
    firefox.expect(".mc-now [aria-label=Pools]", "Draugr")
    assert firefox.text(".mc-now") != shown[-1]

    firefox.press("[data-picks=suggest]")
    firefox.expect(".mc-suggestion", "Estimated chance of winning")
    firefox.find("html[data-offline=ready]")
