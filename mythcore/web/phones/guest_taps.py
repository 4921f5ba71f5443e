"""Check a guest's tap against the screen that it was made on, and then play it for their seat."""

from mythcore.errors import MythcoreError
from mythcore.kernel.prompts import LONGEST_TEXT
from mythcore.play.taps import ChangeSettings
from mythcore.web.phones import controls
from mythcore.web.phones.messages import GuestRequest
from mythcore.web.table import taps
from mythcore.web.table.host import Host
from mythcore.web.table.table import links_as_options, links_in

#: Twice what any field takes, so that a text which is a little too long gets its own field's error.
_LONGEST_EDIT = 2 * LONGEST_TEXT
#: These fields only say what the guest is looking at, and so hold good in any position.
_VIEWING = ("panel", "final-position")


def answer(host: Host, request: GuestRequest) -> None:
    """If the tap is refused, put the refusal in the form. The game is then as it was."""
    table = host.table
    if request.drawn_at != host.cached.save_id:
        _forget_half_made_move(host)
    try:
        _press(host, request)
    except MythcoreError as refusal:
        table.form.error, table.form.invalid = refusal, True
    if table.context.links != links_in(table.screen):
        host.tap(ChangeSettings(links_as_options(table.context.links)))


def _forget_half_made_move(host: Host) -> None:
    """Someone else has moved. An aside's form stays, since it answers no prompt of the game's."""
    values = host.table.values
    if not host.table.aside:
        for name in values.keys() - _VIEWING:
            del values[name]


def _press(host: Host, request: GuestRequest) -> None:
    table, action, edits = host.table, request.action, request.edits
    assert table.screen
    if any(len(text) > _LONGEST_EDIT for text in edits.values()):
        raise MythcoreError(f"That text is too long. Use at most {LONGEST_TEXT:,} characters.")
    table.values.update({name: edits[name] for name in _VIEWING if name in edits})
    if not action and edits.keys() <= set(_VIEWING):
        return
    if request.at != host.cached.save_id:
        raise MythcoreError("The game moved on before your tap arrived, so it was not played.")
    if action not in controls.ALWAYS and controls.action(action) not in request.controls:
        raise MythcoreError("That cannot be done from this screen.")
    if not table.screen.own_seats and action != "export-log":
        raise MythcoreError("Only a person with a seat can play.")

    # A field may have left the form while a quick second tap was on its way, which is no fault.
    table.values.update(
        {n: text for n, text in edits.items() if controls.field(n) in request.controls}
    )
    if "aside" in edits:
        table.values.pop("panel", None)
    taps.press(host, action, request.at)
