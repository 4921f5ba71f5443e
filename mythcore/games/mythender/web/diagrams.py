"""The diagrams of Mythender's pages."""

from collections.abc import Callable

from mythcore.web.diagrams import Box, Canvas


def _storm_to_wound(canvas: Canvas) -> None:
    edges = canvas.flow(
        Box("Storm dice", "You roll them in every action", "mythender/actions#titanic", "tornado"),
        "Each success adds a die",
        Box("Thunder dice", "Your life", "mythender/wounds#roll", "lightning-storm", "tint"),
        Box("Wound", "", "mythender/wounds#cost", "bleeding-wound", "bad"),
        width=200,
    )
    canvas.box(Box("Might", "Pays for Gifts", tone="strong"), 220, edges[1][0], 100)
    canvas.die(6, (240, 20), "good")


DIAGRAMS: dict[str, Callable[[Canvas], None]] = {"From Storm to Wound": _storm_to_wound}
