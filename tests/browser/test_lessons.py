"""Each game's lesson, taken on a phone by someone who only presses the main button."""

import pytest
from playwright.sync_api import expect

from mythcore.play.registry import GAMES
from tests.browser.test_one_screen import FAULTS

pytestmark = pytest.mark.native_engine

#: At ten seconds a screen, this is ten minutes.
MOST_TAPS = 60


@pytest.mark.parametrize("game", GAMES)
def test_the_main_button_finishes_a_lesson_and_then_leads_to_an_ordinary_game(phone, game):
    phone.open(f"{game}/learn/")
    for _ in range(MOST_TAPS):
        if phone.is_over():
            break
        assert phone.widget.evaluate(FAULTS) == []
        phone.main.dispatch_event("click")
        phone.settle()

    assert phone.is_over()
    phone.main.tap()
    expect(phone.page).to_have_url(f"{phone.root}{game}/play/")
    expect(phone.widget.get_by_role("button", name="Quick start")).to_be_visible()
