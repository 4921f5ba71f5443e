"""Importing this module imports every installed package's rules. A browser has no such packages."""

import warnings
from importlib.metadata import entry_points

for entry_point in entry_points(group="mythcore.games"):
    try:
        entry_point.load()
    except Exception as error:
        # One broken package must not take the other games down with it.
        warnings.warn(f"The rules in {entry_point.value} did not load: {error}", stacklevel=1)
