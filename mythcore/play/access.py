"""Who may see and answer what: a seat at its own phone, an onlooker, or the shared device."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from mythcore.errors import MythcoreError
from mythcore.kernel.game import find_seat
from mythcore.kernel.prompts import CHANCE, Choice, Prompt
from mythcore.play.seated_match import SeatedMatch

#: The option which records that seats have changed between people and bots during the game.
RESEATED = "reseated"


class SharedDevice:
    """Stands for whoever has the device that runs the game. The Room decides who that is."""


DEVICE = SharedDevice()
#: Who is at a door: one seat, an onlooker (None), or the shared device.
Caller: TypeAlias = str | SharedDevice | None


class Access(NamedTuple):
    """What a caller may see and do. `Screen` explains the first three fields."""

    viewer: str | None
    own_seats: tuple[str, ...]
    awaited: str | None = None
    is_device: bool = False

    @property
    def phone(self) -> str | None:
        """The caller's seat, or None for the shared device."""
        return None if self.is_device else self.viewer


@dataclass
class AccessRules(SeatedMatch):
    """The part of a `Room` that knows where each person is."""

    #: Who last said that they have the shared device. It is not saved, so a game that is opened
    #: again starts with every hand hidden.
    holder: str | None = None
    #: The seats whose people are at devices of their own. It is not saved either, so any save can
    #: go on at one device.
    phones: tuple[str, ...] = ()

    @property
    def _people_at_device(self) -> list[str]:
        return [seat for seat in self.people if seat not in self.phones]

    @property
    def _asked_at_device(self) -> str | None:
        """The person at the shared device, if any, who has a say in what the game is waiting on."""
        prompt, people = self.match.prompt, self._people_at_device
        seats = (prompt.seat, *prompt.shared) if prompt and self.asked else ()
        return next((seat for seat in seats if seat in people), None)

    @property
    def _hands_over(self) -> bool:
        # After seats have changed, whoever has the device may not be the one person still playing.
        several = len(self._people_at_device) > 1 or RESEATED in self.seating.options
        return several and self.match.rules.keeps_secrets and self.script is None

    def _access(self, caller: Caller) -> Access:
        if caller is None:
            return Access(None, ())
        if isinstance(caller, str):
            seat = find_seat(self.match.seats, caller)
            return Access(seat, () if seat in self.seating.bots else (seat,))

        people, prompt, asked = self._people_at_device, self.match.prompt, self._asked_at_device
        awaited = None
        if not self._hands_over:
            viewer = people[0] if len(people) == 1 else asked
        else:
            # While bots play, and once the game is over, all the people are looking at the device.
            holder_is_asked = prompt and asked and self.holder in (prompt.seat, *prompt.shared)
            is_private = self.holder in people and (holder_is_asked or len(people) == 1)
            viewer = self.holder if is_private else None
            # Dice show no hand, so they are thrown without passing the device.
            if prompt and prompt.seat != CHANCE and asked != self.holder:
                awaited = asked
        if not self.match.rules.keeps_secrets:
            own_seats = tuple(people)
        else:
            own_seats = (viewer,) if viewer else ()
        return Access(viewer, own_seats, awaited, is_device=True)

    def _may_answer(self, access: Access, prompt: Prompt) -> bool:
        if prompt.seat == CHANCE and access.is_device:
            return self.script is not None or self._asked_at_device is not None
        has_a_say = any(seat in access.own_seats for seat in (prompt.seat, *prompt.shared))
        return has_a_say and not access.awaited

    def _check_aside(self, access: Access, aside: Choice) -> None:
        if aside.seat in self.seating.bots:
            raise MythcoreError("That is a bot's to decide.", field="seat")
        if not may_take(access, aside):
            raise MythcoreError(f"That is {aside.seat}'s to decide.", field="seat")

    def _check_answer(self, access: Access, prompt: Prompt) -> None:
        # The match's own refusal would list the choices, which may show a hand.
        if self._may_answer(access, prompt):
            return
        if access.awaited:
            raise MythcoreError(f"Pass the device to {access.awaited} first.", field="seat")
        if prompt.seat == CHANCE:
            raise MythcoreError("These dice are not yours to throw.", field="seat")
        raise MythcoreError(f"That is {prompt.seat}'s to decide. Wait for them.", field="seat")


def may_take(access: Access, aside: Choice) -> bool:
    """An aside with no seat belongs to the whole table, but not to onlookers."""
    if aside.seat:
        return aside.seat in access.own_seats
    return access.is_device or bool(access.own_seats)
