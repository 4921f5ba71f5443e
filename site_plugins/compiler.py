"""Compile the engine and the part of the standard library it needs. Runs inside Pyodide.

pyodide-build's compiler writes the bytecode of whichever Python runs it, so it is run here and not
on the host. /build holds the engine's wheel and gets the results; /host holds pyodide-build.
"""

import ast
import sys
import zipfile
from importlib import import_module
from pathlib import Path

BUILD = Path("/build")
# What Python imports only when it meets a warning, a traceback, a big number or odd text.
ON_DEMAND = (
    "_pylong",
    "copyreg",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "linecache",
    "traceback",
    "warnings",
)
# What the library tries to import and can do without. The engine has no use for them.
OPTIONAL = ("_ssl", "bz2", "compression.zstd", "lzma", "ssl")


def import_engine(wheel: Path) -> None:
    sys.path.insert(0, str(wheel))
    with zipfile.ZipFile(wheel) as archive:
        sources = [name.removesuffix(".py") for name in archive.namelist() if name.endswith(".py")]
    for name in (*sources, *ON_DEMAND):
        import_module(name.removesuffix("/__init__").replace("/", "."))


def write_trimmed_library(path: Path) -> None:
    """Keep the modules that starting Pyodide and importing the whole engine have loaded."""
    stock = next(entry for entry in sys.path if entry.endswith(".zip"))
    loaded = {
        name.replace(".", "/")
        for name, module in sys.modules.items()
        # The interpreter has its own copy of a frozen module, and never looks for another.
        if getattr(getattr(module, "__spec__", None), "origin", None) != "frozen"
        and not name.startswith(OPTIONAL)
    }
    with zipfile.ZipFile(stock) as source, zipfile.ZipFile(path, "w") as trimmed:
        for name in sorted(source.namelist()):
            if name.removesuffix(".py").removesuffix("/__init__") in loaded:
                trimmed.writestr(name, source.read(name))


def drop_signatures(path: Path) -> None:
    """Python compiles each function's annotations into a function too, which nothing calls."""
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, _unannotated(content) if name.endswith(".py") else content)


def _unannotated(source: bytes) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return ast.unparse(tree)


def main() -> None:
    (wheel,) = BUILD.glob("*.whl")
    library = BUILD / "python_stdlib.zip"
    import_engine(wheel)
    write_trimmed_library(library)
    drop_signatures(wheel)
    drop_signatures(library)

    # Imported last, so that its own needs do not end up in the trimmed library.
    sys.path += sorted(map(str, Path("/host").iterdir()))
    from pyodide_build._py_compile import _py_compile_archive

    # Members are stored as they are, since each archive compresses better as a whole.
    for archive in (wheel, library):
        _py_compile_archive(archive, keep=False, verbose=False, compression_level=0)


if __name__ == "__main__":
    main()
