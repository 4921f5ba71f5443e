"""What the host's page sends about its guests, and what it gets back. None of it holds a save."""

from dataclasses import dataclass
from typing import NamedTuple

from mythcore.web.table.messages import ScreenRequest, TapRequest


@dataclass(frozen=True)
class GuestRequest(TapRequest):
    """A guest's tap. With no action and no edits, it only draws the guest's screen.

    The guest supplies `action`, `edits` and `wide`. The host's page supplies all the rest.
    """

    #: Empty for a guest who only watches.
    seat: str
    #: The `controls` of the guest's last screen.
    controls: tuple[str, ...]
    #: The `at` of the guest's last screen, to which `values` belong.
    drawn_at: str


@dataclass(frozen=True)
class ReseatRequest(ScreenRequest):
    seat: str
    #: Whether a bot is to play the seat, or else a person.
    to_a_bot: bool


@dataclass(frozen=True)
class ChangeResponse:
    """The parts of a `ScreenResponse` that the page needs in order to store a change."""

    at: str
    unsaved: bool
    collection: str
    over: bool


@dataclass(frozen=True)
class GuestResponse(ChangeResponse):
    html: str
    values: dict[str, str]
    #: The actions and fields that the screen offers. The next tap may use no others.
    controls: list[str]
    waiting: bool
    is_asked: bool
    #: Whether a suggestion needs `phones.think`.
    thinking: bool
    refusal: str
    #: The public log as Markdown, if the guest asked for it.
    log: str


class Seat(NamedTuple):
    seat: str
    name: str
    is_a_bots: bool


@dataclass(frozen=True)
class SeatsResponse:
    #: The game's name.
    title: str
    seats: list[Seat]
