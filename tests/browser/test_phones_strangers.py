"""A mock guest and a mock host send what no page of ours would, through the tests' own broker."""

import time
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.home_network import SEATS, position
from tests.browser.keys import Channel
from tests.browser.phones import PHONE
from tests.peer import PATIENCE_SECONDS, Peer

pytestmark = pytest.mark.native_engine

NOISE = [Random(size).randbytes(size) for size in (0, 1, 24, 57, 600, 20_000, 260_000)]
NOT_MESSAGES = [None, [], "text", 7, {}, {"serial": "1"}]
HOSTILE_HTML = """<p class="mc-now" onclick="window.harmed = 1">Harmless words</p>
    <script>window.harmed = 1</script><img src="bait" onerror="window.harmed = 1">
    <meta http-equiv="refresh" content="0; url=bait"><base href="bait/"><iframe src="bait"></iframe>
    <link rel="stylesheet" href="bait"><style>main { display: none }</style>
    <a href="javascript:window.harmed = 1">A link</a><a href="//laptop.test/bait">Another</a>
    <svg><image href="bait"/><use href="bait#x"/></svg><input type="password">
    <form action="bait"><button formaction="bait">Send</button></form>"""


def spoiled(message):
    """Cut short, made longer, and with one bit changed."""
    return [message[:-1], message + b"!", message[:-1] + bytes([message[-1] ^ 1])]


class MockGuest:
    def __init__(self, table, peer, keys):
        self._page, self._peer, self._numbers = table.host.page, peer, count(1)
        self._topic = keys("hostTopic", table.invitation)
        self.channel = Channel(keys, "toHost", table.invitation, keys("newKey"))
        peer.subscribe(self.channel.topic)

    def call(self, request):
        serial = next(self._numbers)
        return {"serial": serial, "has": 0, "wide": False, "leaving": False, "request": request}

    def send(self, *messages):
        for message in messages:
            self._peer.publish(self._topic, message)

    def sealed(self, **request):
        return self.channel.seal_call(self.call({"id": next(self._numbers), **request}))

    def ask(self, **request):
        """Repeat a request until it is answered, and give the view that answers it."""
        request["id"], began = next(self._numbers), time.monotonic()
        while time.monotonic() < began + PATIENCE_SECONDS:
            self.send(self.channel.seal_call(self.call(request)))
            # The host's engine is in this process, and answers only while Playwright waits.
            self._page.wait_for_timeout(100)
            with suppress(TimeoutError):
                while reply := self.channel.open_reply(self._peer.receive(seconds=0.01)[1]):
                    if reply["view"] and reply["view"]["answered"] == request["id"]:
                        return reply["view"]
        pytest.fail(f"The host never answered {request}.")

    def tap(self, action, at, **edits):
        return self.ask(kind="tap", action=action, at=at, edits=edits)

    def sit(self, table, seat):
        """Be let in, and give the seat's screen."""
        self.ask(kind="sit", seat=seat)
        table.host.press("Let in")
        while not (view := self.tap("", ""))["screen"] or view["seat"] != seat:
            pass
        return view["screen"]


def test_the_host_plays_nothing_but_a_listed_tap_from_the_seat_to_move(at_home, home, keys):
    table = at_home()
    (other_seat,) = set(SEATS) - {table.seat_to_move}
    with Peer(home.broker.url) as peer:
        guest = MockGuest(table, peer, keys)
        assert guest.tap("submit", "1")["screen"] is None
        assert guest.ask(kind="sit", seat="__proto__")["status"] == "new"
        for seat in ("", other_seat):
            guest.tap("submit", guest.sit(table, seat)["at"])
            assert position(table.save) == position(table.expected[0])

        at = guest.sit(table, table.seat_to_move)["at"]
        tap = {"kind": "tap", "action": "submit", "at": at, "edits": {}}
        guest.send(
            *NOISE, *spoiled(guest.sealed(**tap)), *map(guest.channel.seal_call, NOT_MESSAGES)
        )
        for fault in ({"kind": "save"}, {"edits": []}, {"edits": {"story": "x" * 20_000}}):
            guest.send(guest.sealed(**tap | fault))
        # Someone else with the link seals a tap, and puts this guest's public key on it.
        forger = MockGuest(table, peer, keys)
        forged = forger.channel.seal_call(guest.call({"id": 10**6, **tap}))
        guest.send(guest.sealed(**tap)[:32] + forged[32:])
        for action in ("export", "link", "import", "rematch", "screen", "advance", "no such"):
            screen = guest.tap(action, at)["screen"]
            assert screen["refusal"]
            assert not screen["log"]
        assert guest.tap("submit", "an old screen")["screen"]["refusal"]
        assert guest.tap("submit", at, story="x" * 5000)["screen"]["refusal"]
        assert position(table.save) == position(table.expected[0])

        # None of that has jammed the seat. Its tap is played, but only once.
        assert not guest.tap("submit", at)["screen"]["refusal"]
        assert guest.tap("submit", at)["screen"]["refusal"]
        table.expect_one_move()


def test_a_guest_shows_only_a_well_formed_screen_and_runs_nothing_in_it(home, new_reader, keys):
    key = keys("newKey")
    invitation = keys("newInvitation", key)
    guest = new_reader(home.phones_root, **PHONE)
    screen = {"html": HOSTILE_HTML, "at": "1", "refusal": "", "log": ""}
    screen |= {"over": False, "waiting": False, "isAsked": True}
    seats = [{"seat": "Eros", "name": "<img src=bait>", "player": "away"}]
    view = {"game": "storyfight", "title": "Story Fight", "seats": seats, "screen": screen}
    view |= {"status": "in", "seat": "Eros", "answered": 0}
    with Peer(home.broker.url) as host:
        host.subscribe(keys("hostTopic", invitation))
        guest.open(f"join.html#{invitation}", state=None)
        channel = Channel(keys, "toGuest", invitation, key, host.receive()[1].hex())

        def reply(serial, **changes):
            return channel.seal_reply({"serial": serial, "version": serial, "view": view | changes})

        # Had the guest taken any of these, it would drop the last reply for its low serial.
        for message in (
            *NOISE,
            *map(channel.seal_reply, NOT_MESSAGES),
            *spoiled(reply(9, screen=None)),
            reply(9, game="../bait"),
            reply(9, seats=seats * 1000, screen=None),
            reply(9, screen=screen | {"html": 7}),
            reply(9, screen=screen | {"html": "x" * 5_000_000}),
            reply(1),
        ):
            host.publish(channel.topic, message)
        guest.page.get_by_text("Harmless words").click()

    expect(guest.page.get_by_text("<img src=bait> is away.")).to_be_visible()
    harmful = "script, img, meta, base, iframe, link, style, image, use, form"
    harmful += ", [href], [onclick], [formaction], [type=password]"
    expect(guest.widget.locator("form").locator(harmful)).to_have_count(0)
    assert guest.page.evaluate("window.harmed") is None
    assert [url for url in guest.requests if "bait" in url] == []
    # The policy objects even as DOMPurify parses the HTML, in a document that is never shown.
    guest.errors[:] = [error for error in guest.errors if not error.startswith("The policy's")]
