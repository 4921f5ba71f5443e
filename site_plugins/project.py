"""Where the site's sources are, and where a build may keep things."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

HERE = Path(__file__).resolve().parent
# A wheel carries the site's sources inside this package; a checkout has them beside it.
ROOT = HERE / "project" if (HERE / "project").is_dir() else HERE.parent
SCRIPTS = ROOT / "docs/assets/js"


def cache_folder() -> Path:
    return Path(
        os.environ.get("MYTHCORE_CACHE") or platformdirs.user_cache_dir("mythcore")
    ).resolve()


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder in the cache, filled by `make` if it is not there yet.

    It appears whole or not at all, so an interrupted or simultaneous build does no harm.
    """
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="draft-"))
    try:
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder
