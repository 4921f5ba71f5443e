"""Someone at a table with a keyboard, a screen reader and no pointer."""

from pathlib import Path

import pytest

import mythcore
from mythcore.kernel.game import match_of

SENSES = Path(__file__).with_name("senses.js")


class Typist:
    """After every key, the focus must be in the table, and on something that can be used."""

    def __init__(self, reader):
        self.reader, self.table, self.page = reader, reader.widget, reader.page
        self.main = self.table.locator(".mc-submit")
        self.page.evaluate(f"() => {{ {SENSES.read_text('utf-8')} }}")
        # The way here, past the theme's own links, is tested with the widgets.
        self.main.focus()

    def press(self, key):
        """Gives the next key on the way to the control that is wanted."""
        self.page.keyboard.press(key)
        fault, next_key = self.page.evaluate("(key) => senses.after(key)", key)
        assert not fault, f"After {key}, the focus is {fault}"
        return next_key

    def tab_to(self, control):
        """Gives the key that would work it."""
        key = control.evaluate("(control) => senses.aimAt(control)")
        for _ in range(150):
            if "Tab" not in key:
                return key
            key = self.press(key)
        return pytest.fail(f"Tab never reached {control}")

    def use(self, control):
        self.press(self.tab_to(control))

    def heard(self):
        """All that has been announced since this was last asked."""
        return self.page.evaluate("() => senses.heard.splice(0).join(' ')")

    def results(self):
        """The results in the saved game's own log that anyone may hear, and whether it is over."""
        game = mythcore.load(self.page.evaluate("() => senses.table.save"))
        log = match_of(game).seen_log(None)
        return [entry.text for entry in log if entry.kind == "result"], bool(game.result)
