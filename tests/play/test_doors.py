"""A seat can play only its own moves, and a refused tap changes nothing."""

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.kernel.game import match_of
from mythcore.play.access import DEVICE
from mythcore.play.room import Room
from mythcore.play.taps import Advance, ChangeSettings, Play, PutDownDevice, TakeDevice, Undo
from mythcore.web.table.draft import Draft
from tests.kernel.conftest import toy  # noqa: F401


def play(*answers):
    return Play([(answer, "") for answer in answers])


@pytest.fixture
def room(toy):  # noqa: F811
    """It is Ann's turn."""
    hands = {"ann": ["bet", "strike", "strike"], "bob": ["nope"] * 3}
    return Room(match_of(mythcore.new("toy", seed=1, dice="manual", **hands)))


def refusal(room, caller, tap):
    save = room.save()
    with pytest.raises(MythcoreError) as refused:
        room.tap(caller, tap)
    assert room.save() == save
    return str(refused.value)


@pytest.mark.parametrize("answer", ["strike", "nonsense"])
def test_a_seat_cannot_answer_anothers_prompt_or_learn_its_choices_by_trying(room, answer):
    assert refusal(room, "Bob", play(answer)) == "That is Ann's to decide. Wait for them."


def test_a_tap_that_runs_on_into_anothers_prompt_is_refused_whole(room):
    assert "Bob's to decide" in refusal(room, "Ann", play("strike", "no"))


def test_a_seat_cannot_throw_anothers_dice(room):
    for seat, answer in (("Ann", "bet"), ("Bob", "no"), ("Ann", 2)):
        room.tap(seat, play(answer))
    assert "not yours to throw" in refusal(room, "Bob", play("6"))

    room.tap("Ann", play("6"))
    assert room.screen(None).state.scores["Ann"] == 2


def test_onlookers_bots_and_strangers_cannot_play(room):
    room.seat_bots({"Ann": "sensible"})

    assert "Only a person with a seat" in refusal(room, None, Advance())
    assert "Only a person with a seat" in refusal(room, "Ann", play("strike"))
    assert "no seat called 'Cy'" in refusal(room, "Cy", play("strike"))
    assert "Ann's to decide" in refusal(room, DEVICE, play("strike"))


def test_a_seat_cannot_concede_for_another():
    room = Room(match_of(mythcore.new("titan", seed=1, battleland="Plains", defender="Ogre")))
    room.tap("Defender", play("fight"))
    (own,) = (aside for aside in room.screen("Attacker").asides if aside.seat)

    assert own.label == "Attacker concedes"
    assert refusal(room, "Defender", play(own.id)) == "That is Attacker's to decide."


def test_a_seat_takes_back_only_its_own_move_and_changes_no_settings(room):
    room.tap("Ann", play("strike"))
    assert "not yours to take back" in refusal(room, "Bob", Undo())
    assert "only at the device" in refusal(room, "Bob", ChangeSettings(bots={"Ann": "sensible"}))
    assert "only at the device" in refusal(room, "Bob", TakeDevice())

    room.tap("Ann", Undo())
    assert room.screen("Ann").may_answer


def test_the_shared_device_shows_and_plays_a_hand_only_while_its_owner_has_it(room):
    assert refusal(room, DEVICE, play("strike")) == "Pass the device to Ann first."
    room.tap(DEVICE, TakeDevice())
    assert room.screen(DEVICE).viewer == "Ann"

    room.tap(DEVICE, PutDownDevice())
    assert (room.screen(DEVICE).viewer, room.screen(DEVICE).awaited) == (None, "Ann")


def test_a_seats_form_holds_only_its_own_prompts_and_the_room_accepts_it():
    room = Room(match_of(mythcore.new("mythender", seed=1, mythenders=2)))
    room.tap(DEVICE, Advance())
    seats_asked = set()
    for _ in range(12):
        seat = room.screen(None).asked
        draft = Draft(room.screen(seat), {})
        assert all(seat in (field.prompt.seat, *field.prompt.shared) for field in draft.fields)
        room.tap(seat, Play(draft.own_moves))
        seats_asked.add(seat)

    assert len(seats_asked) == 3
