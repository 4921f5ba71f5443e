"""Run a designer's file, which registers what it holds. Only its owner ever names such a file."""

import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from mythcore.errors import MythcoreError
from mythcore.play import registry
from mythcore.sdk import ids, mistakes


def load_rules(path: Path, source: bytes | None = None) -> None:
    """Run a file once, as `import` would. It may import the files that lie beside it."""
    path = path.absolute()
    if any(getattr(sys.modules.get(name), "__file__", "") == str(path) for name in _names(path)):
        return
    try:
        source = path.read_bytes() if source is None else source
    except OSError as error:
        raise MythcoreError(f"The rules in {path} cannot be read: {error.strerror}.") from error

    own_name, spare_name = _names(path)
    module = ModuleType(own_name if _may_be_named(own_name, path) else spare_name)
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    mistakes.FILES.add(str(path))
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    try:
        # The source is always compiled afresh, since cached bytecode can miss a quick edit.
        exec(compile(source, path, "exec", dont_inherit=True, optimize=0), vars(module))
    except BaseException as error:
        # In a browser, an import that must wait for a download ends this run, and another follows.
        del sys.modules[module.__name__]
        if isinstance(error, Exception):
            raise mistakes.located(error) from error
        raise


def forget_rules(paths: Iterable[Path]) -> None:
    """Drop every designer's registration, so that these files can be run again after an edit."""
    files = {str(path.absolute()) for path in paths}
    for name, module in list(sys.modules.items()):
        if isinstance(module, ModuleType) and vars(module).get("__file__") in files:
            del sys.modules[name]
    registry.forget_designers()
    ids.OWNERS.clear()


def _may_be_named(name: str, path: Path) -> bool:
    """Whether the file can take this name without hiding another module."""
    if name in sys.modules or name in sys.stdlib_module_names or not name.isidentifier():
        return False
    spec = find_spec(name)
    return spec is None or spec.origin in (None, str(path))


def _names(path: Path) -> tuple[str, str]:
    """A file's name as a module, and a spare in case another module has that name."""
    return path.stem, f"rules in {path}"
