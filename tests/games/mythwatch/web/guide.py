"""A Guide at MythWatch's table."""

import mythcore
from tests.web.table.visitor import Visitor


class Guide(Visitor):
    def __init__(self, scene="", save="", **set_up):
        save = mythcore.new("mythwatch", seed=1, **set_up).save() if set_up else save
        super().__init__("mythwatch", scene, save)

    said = property(lambda self: [event.text for event in self.game.log()])

    def tap(self, label):
        """Press the key that a screen reader would call so."""
        key = next(b for b in self.all("button") if (b["aria-label"] or "").startswith(label))
        self.send(**{key["data-picks"]: key["value"]})

    def write_a_party(self, *names):
        self.send(screen="set-up", party="new")
        self.send(**{f"characteristics.{n}": name for n, name in enumerate("ABCD", 1)})
        for number, name in enumerate(names, 1):
            if number > 1:
                self.press("Add a Mythmaker")
            self.set(number, name=name)

    def set(self, number, **texts):
        """Type in the fields of the form's nth Mythmaker."""
        sheet = next(e for e in self.elements if e["aria-label"] == f"Mythmaker {number}")
        id_ = sheet["id"].rpartition("-")[2]
        self.send(**{f"mythmakers.{id_}.{key}": text for key, text in texts.items()})

    def sit_out(self, number):
        switches = [e["name"] for e in self.all("input") if (e["name"] or "").startswith("plays")]
        self.send(**{switches[number - 1]: "no"})
