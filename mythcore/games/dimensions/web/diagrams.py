"""The diagrams of Myth Dimensions's pages."""

from collections.abc import Callable

from mythcore.web.diagrams import Canvas

DIAGRAMS: dict[str, Callable[[Canvas], None]] = {}
