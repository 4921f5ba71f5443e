"""A host and its guests, with the host's script played by a few lines of Python."""

from mythcore import new
from tests.web.table.visitor import Page, Visitor


class Party:
    def __init__(self, game, save=""):
        self.host = Visitor(game, save=save)
        if not save:
            self.host.press("Quick start")
        self.guests = []

    @classmethod
    def of_people(cls, game, seed=1, **keywords):
        return cls(game, new(game, seed=seed, **keywords).save())

    def ask(self, kind, **parts):
        host = self.host
        form = {**host._form({}), "values": {}, **parts}
        answer = host.request(kind, **form, family="phones")
        if answer.get("unsaved"):
            host.kept |= {"save_id": answer["at"], "collection": answer["collection"], "values": {}}
            host._store_save()
        return answer

    def invite(self, seat=""):
        """Let a guest into a seat, or with none, in to watch."""
        if seat:
            self.host.kept["phones"] = [*self.host.kept["phones"], seat]
            self.ask("reseat", seat=seat, to_a_bot=False)
        self.guests.append(Guest(self, seat))
        self.redraw()
        return self.guests[-1]

    def invite_all(self):
        return [self.invite(seat) for seat in self.host.game.seats]

    def redraw(self):
        for each in (self.host, *self.guests):
            each.send()


class Guest(Visitor):
    def __init__(self, party, seat):
        self.party, self.seat = party, seat
        self.answer = {"at": "", "values": {}, "controls": []}

    def send(self, action="", **edits):
        last = self.answer
        form = {"values": last["values"], "controls": last["controls"], "drawn_at": last["at"]}
        tap = {"action": action, "edits": edits, "at": last["at"]}
        self.answer = self.party.ask("tap", **form, **tap, seat=self.seat)
        self.elements = Page(self.answer["html"]).elements

    is_asked = property(lambda self: self.answer["is_asked"])
