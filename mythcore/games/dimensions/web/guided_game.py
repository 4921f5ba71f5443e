"""What the guided game adds to the board: its farewell, and the part that a lesson points at."""

from mythcore.games.dimensions.rules.state import World
from mythcore.web.table.board import SeatView

FAREWELL = (
    "You are ready",
    "A real game has honest dice, a higher goal and no starting hand, so save cards before you "
    "risk a Mission. Tap any card to read it. The big button always offers a sensible move.",
)


def points_at(view: SeatView[World], topic: str) -> bool:
    return bool(view.lesson and view.lesson.content.topic == topic)
