"""Put back in the trimmed library the modules that a designer's rules need. Runs inside Pyodide.

/build holds the trimmed library, and the environment's WANTED names the modules.
"""

import ast
import json
import marshal
import os
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

BUILD = Path("/build")
# A method may import these from C, or from a module that every site has already.
ON_DEMAND = {"collections": ["heapq"], "datetime": ["_strptime"], "time": ["_strptime"]}
# Modules import these only to test or to explain themselves, and they would bring in all the rest.
TOOLS = ("argparse", "doctest", "pdb", "pickletools", "pydoc", "test", "unittest")
# The rest of a .pyc header. Its zeros say that there is no source to compare it with.
UNCHECKED = bytes(12)


def imports_in_functions(source: bytes) -> Iterator[str]:
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield node.module


def module_in(file: str) -> str:
    return os.path.splitext(file)[0].removesuffix("/__init__").replace("/", ".")  # noqa: PTH122


def main() -> None:
    stock = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
    library = zipfile.ZipFile(BUILD / "python_stdlib.zip", "a")
    files = {module_in(name): name for name in stock.namelist() if name.endswith(".py")}
    present = set(map(module_in, library.namelist()))

    # What this script has imported is forgotten, so that it is counted only if it is needed.
    for name in (files.keys() - present) & sys.modules.keys():
        if getattr(sys.modules[name].__spec__, "origin", None) != "frozen":
            del sys.modules[name]
    missing = []
    for name in os.environ["WANTED"].split():
        try:
            import_module(name)
        except ImportError:
            missing.append(name)
            continue
        # `from package import name` may mean a module, and a function may import when it is called.
        inside = [module for module in files if module.rpartition(".")[0] == name]
        late = imports_in_functions(stock.read(files[name])) if name in files else ()
        for extra in (*inside, *late, *ON_DEMAND.get(name, ())):
            if extra.partition(".")[0] not in TOOLS and not extra.endswith(("__main__", ".tool")):
                with suppress(ImportError):
                    import_module(extra)

    for name in sorted((files.keys() - present) & sys.modules.keys()):
        if getattr(sys.modules[name].__spec__, "origin", None) != "frozen":
            code = compile(
                stock.read(files[name]), files[name], "exec", dont_inherit=True, optimize=2
            )
            member = zipfile.ZipInfo(f"{files[name]}c")
            library.writestr(member, MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
    library.close()
    (BUILD / "missing.json").write_text(json.dumps(missing))


if __name__ == "__main__":
    main()
