import pytest

from mythcore import load, new
from mythcore.play import registry
from tests.web.phones.party import Party
from tests.web.table.visitor import Visitor


def duel():
    """A Story Fight between two phones. The guest who is asked comes first."""
    party = Party.of_people("storyfight")
    return party, *sorted(party.invite_all(), key=lambda guest: not guest.is_asked)


def hand(party, seat):
    """The titles of a seat's story cards."""
    return {card["title"] for card in party.host.game.view(seat)["players"][seat]["deck"]}


def names_shown(visitor, names):
    return {name for name in names if name in visitor.answer["html"]}


def test_a_hand_is_on_its_own_phone_and_on_no_other_screen():
    party, first, second = duel()
    watcher, cards = party.invite(), hand(party, first.seat) - hand(party, second.seat)

    for panel in ("", "pieces", "log"):
        for each in (party.host, first, second, watcher):
            each.show(panel)
        assert names_shown(first, cards)
        assert [names_shown(each, cards) for each in (party.host, second, watcher)] == [set()] * 3


def test_the_one_person_at_the_hosts_device_need_not_say_who_they_are():
    party = Party("storyfight")
    (own,) = (seat for seat, _, is_a_bots in party.ask("seats")["seats"] if not is_a_bots)
    guest = party.invite(next(seat for seat in party.host.game.seats if seat != own))

    assert names_shown(party.host, hand(party, own))
    assert names_shown(party.host, hand(party, guest.seat) - hand(party, own)) == set()
    assert "Pass the device" not in party.host.text


def test_a_guest_whose_seat_has_gone_to_a_bot_no_longer_sees_its_hand():
    party, first, second = duel()
    party.ask("reseat", seat=second.seat, to_a_bot=True)
    second.send()

    assert names_shown(second, hand(party, second.seat) - hand(party, first.seat)) == set()
    assert "Watching" in second.text


def test_only_the_seat_that_is_asked_can_move():
    party, first, second = duel()
    watcher, before = party.invite(), party.host.save
    for other in (party.host, second, watcher):
        other.go_on()
    assert party.host.save == before

    first.go_on()
    assert party.host.save != before


def test_a_tap_on_an_old_screen_is_not_played_on_the_new_position():
    party, first, _ = duel()
    old = first.answer
    first.go_on()
    first.answer, after = old, party.host.save
    first.go_on()

    assert first.refusal == "The game moved on before your tap arrived, so it was not played."
    assert party.host.save == after


@pytest.mark.parametrize(
    "action", ["export", "rematch", "advance", "import", "solo", "board:paste", "item:x", "start:x"]
)
def test_an_action_that_the_screen_does_not_offer_is_refused(action):
    party, first, _ = duel()
    before = party.host.save
    first.send(action)

    assert first.refusal == "That cannot be done from this screen."
    assert party.host.save == before


def test_a_field_that_the_screen_does_not_offer_is_left_out():
    party, first, _ = duel()
    before = party.host.save
    first.show("menu")
    first.send(screen="link", **{"seat-0": "sensible", "real-dice": "yes", "option-odds": "no"})

    assert first.answer["values"] == {"panel": "menu"}
    assert party.host.save == before


def test_a_text_that_is_far_too_long_is_refused():
    _, first, _ = duel()
    first.send(story="a" * 2_001)

    assert first.refusal == "That text is too long. Use at most 1,000 characters."
    assert first.answer["values"] == {}


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_guests_menu_leads_to_none_of_the_hosts_files_or_settings(game):
    party = Party(game)
    guest = party.invite(party.host.game.seats[0])
    guest.show("menu")

    assert "Change seat" in guest.buttons()
    assert not [b for b in guest.buttons() if b.startswith(("Export", "Print", "Send", "Invite"))]
    assert not [name for name in guest.answer["controls"] if "seat-" in name or "screen" in name]


def test_a_guest_takes_back_their_own_move_without_asking():
    party, first, _ = duel()
    before = party.host.game.view(first.seat)
    first.go_on()
    first.press("Undo")

    assert party.host.game.view(first.seat)["players"] == before["players"]
    assert first.is_asked


@pytest.mark.parametrize("asker", ["guest", "host"])
def test_undoing_anothers_move_asks_that_person_and_nobody_else(asker):
    party, first, second = duel()
    asker, bystander = (second, party.host) if asker == "guest" else (party.host, second)
    first.go_on()
    party.redraw()
    moved = party.host.save

    asker.press("Undo")
    party.redraw()
    assert "has been asked whether you may take it back" in asker.text
    assert "Allow" not in asker.buttons() + bystander.buttons()
    for other in (asker, bystander):
        other.send("undo-allow")
    first.press("Refuse")
    party.redraw()
    assert "would rather keep that move" in asker.text
    assert party.host.save == moved

    asker.press("Undo")
    party.redraw()
    first.press("Allow")
    assert party.host.save != moved
    assert first.is_asked


def test_a_guest_enters_their_own_real_dice():
    party = Party("mythender", new("mythender", seed=1, dice="manual").save())
    guests = party.invite_all()
    while not (throwers := [each for each in guests if "field faces" in each.answer["controls"]]):
        next(each for each in guests if each.is_asked).go_on()
        party.redraw()
    count = sum(pool.size for pool in party.host.game.prompt.pools)
    throwers[0].send("submit", faces="5" * count)

    assert throwers[0].refusal == ""
    assert " ".join("5" * count) in party.host.save


def test_a_suggestion_is_worked_out_for_the_guest_who_asks():
    party, first, second = duel()
    first.press("Suggest")
    form = {name: first.answer[name] for name in ("values", "controls", "at")}
    while party.ask("think", **form, action="", drawn_at=form["at"], seat=first.seat)["thinking"]:
        pass
    party.redraw()

    assert "Play it" in first.buttons()
    assert "Play it" not in second.buttons()


def test_the_save_is_an_ordinary_one_that_goes_on_at_one_device():
    party, first, _ = duel()
    first.go_on()
    alone = Visitor("storyfight", save=party.host.save)

    assert f"Pass the device to {load(party.host.save).prompt.seat}" in alone.text


def test_a_table_offers_invite_and_with_no_relay_says_how_to_get_one():
    host = Party("titan").host
    host.press("Invite")

    assert "mythcore serve --host 0.0.0.0" in host.text
    assert "Invite" not in Visitor("titan", "learn").buttons()
