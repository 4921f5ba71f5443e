"""The diagrams of MythWatch's pages."""

from collections.abc import Callable

from mythcore.web.diagrams import Canvas

DIAGRAMS: dict[str, Callable[[Canvas], None]] = {}
