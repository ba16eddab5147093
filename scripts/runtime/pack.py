"""Runs in Pyodide. Imports what the device will, and packs just that, as bytecode.

`library` is what the games need to start, and `numpy` is all the rest, for the solver.
A pack is a line of JSON that lists each file's path and size, and then the files.
"""

import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable
from hashlib import sha256
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

WORK, CACHE = Path("/work"), Path("/cache/bytecode")
OURS, WHEEL = WORK / "ours", WORK / "wheel"
ARCHIVE = "/lib/python{}{}.zip".format(*sys.version_info)
HOME = "/python"
"""Where the files go on the device, whose python.js has it as PYTHONPATH."""

IMPORTED_LATE = ("encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
"""What the standard library may import only when it is used."""
OPTIONAL = {"_ssl", "bz2", "compression", "lzma", "ssl"}
"""What it imports if it can, and the device never uses."""
COMPILER = {"llvmlite", "numba", "platformdirs"}
"""Only a module that compiles kernels may need these. The device has its kernels ready made."""

standard = zipfile.ZipFile(ARCHIVE)


def bytecode(source: bytes, name: str) -> bytes:
    cached = CACHE / sha256(MAGIC_NUMBER + name.encode() + source).hexdigest()
    if not cached.exists():
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        cached.with_suffix(".part").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        cached.with_suffix(".part").replace(cached)
    return cached.read_bytes()


def carried(file: str) -> tuple[str, bytes]:
    """Where a file goes on the device, and what it holds there."""
    if file.startswith(ARCHIVE):
        name = file.removeprefix(f"{ARCHIVE}/")
        content = standard.read(name)
    else:
        name = file.removeprefix(f"{OURS}/").removeprefix(f"{WHEEL}/")
        content = Path(file).read_bytes()
    path = f"{HOME}/{name}"
    return (f"{path}c", bytecode(content, name)) if name.endswith(".py") else (path, content)


def pack(name: str, files: Iterable[str]) -> None:
    contents = dict(map(carried, sorted(files)))
    index = json.dumps([[path, len(content)] for path, content in contents.items()])
    (WORK / name).write_bytes(index.encode() + b"\n" + b"".join(contents.values()))


def imported() -> set[str]:
    """Without the modules that loaded inside a package that then did not."""
    return {
        spec.origin
        for module in list(sys.modules.values())
        if (spec := getattr(module, "__spec__", None)) and spec.has_location
        if spec.name.partition(".")[0] not in OPTIONAL
        if not spec.parent or spec.parent in sys.modules
    }


def import_each(names: Iterable[str], *, unless_missing: set[str]) -> None:
    for name in names:
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            if error.name not in unless_missing:
                raise


def main() -> None:
    CACHE.mkdir(exist_ok=True)
    files = sorted(path for path in OURS.rglob("*") if path.is_file())
    modules = [
        ".".join(path.relative_to(OURS).with_suffix("").parts).removesuffix(".__init__")
        for path in files
        if path.suffix == ".py"
    ]
    sys.path.append(str(OURS))
    games = [name for name in modules if re.fullmatch(r"yomiai\.games\.\w+\.game", name)]
    import_each(["yomiai.device.host", *games, *IMPORTED_LATE], unless_missing=set())
    classes = import_module("yomiai.games.contract").Game.__subclasses__()
    (WORK / "games.json").write_text(json.dumps([f"{c.__module__}:{c.__name__}" for c in classes]))
    import_each((name for name in modules if name.endswith(".tasks")), unless_missing={"numpy"})
    first = imported() | {str(path) for path in files if path.name == "brought.tsv"}
    pack("library", first)

    sys.path.append(str(WHEEL))
    import_each(modules, unless_missing=COMPILER)
    pack("numpy", (imported() | set(map(str, files))) - first)


main()
