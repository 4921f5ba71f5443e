"""Run a designer's file, which registers what it holds. Only its owner ever names such a file."""

import sys
from collections.abc import Iterable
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
    is_taken = own_name in sys.modules or own_name in sys.stdlib_module_names
    module = ModuleType(spare_name if is_taken else own_name)
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    mistakes.FILES.add(str(path))
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    try:
        # The source is always compiled afresh, since cached bytecode can miss a quick edit.
        exec(compile(source, path, "exec", dont_inherit=True, optimize=0), vars(module))
    except Exception as error:
        del sys.modules[module.__name__]
        raise mistakes.located(error) from error


def forget_rules(paths: Iterable[Path]) -> None:
    """Drop every designer's registration, so that these files can be run again after an edit."""
    files = {str(path.absolute()) for path in paths}
    for name, module in list(sys.modules.items()):
        if isinstance(module, ModuleType) and vars(module).get("__file__") in files:
            del sys.modules[name]
    registry.forget_designers()
    ids.OWNERS.clear()


def _names(path: Path) -> tuple[str, str]:
    """A file's name as a module, and a spare in case another module has that name."""
    return path.stem, f"rules in {path}"
