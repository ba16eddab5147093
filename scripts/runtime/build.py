"""Fill src/yomiai/web/dist/runtime/, unless it is up to date: python -m scripts.runtime.build"""

import gzip
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PACKAGE = ROOT / "src/yomiai"
RUNTIME = PACKAGE / "web/dist/runtime"
MODULES = ROOT / "node_modules"
CACHE = ".runtime_cache"

CARRIED = ("__init__.py", "device", "games", "tables/__init__.py", "tables/core")
"""What the device has of the package."""
PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
"""That of the Pyodide in package.json."""


def build(node: Sequence[str] = ("node",), cache: Path = ROOT / CACHE) -> None:
    made_from = _digest([*_carried(), *_files(HERE), MODULES / "pyodide/package.json"])
    manifest = RUNTIME / "manifest.json"
    if manifest.exists() and json.loads(manifest.read_bytes())["id"] == made_from:
        return
    wheel = _numpy(cache)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        _lay_out(work, wheel)
        for step in ("in_pyodide.js", "check_snapshot.js"):
            subprocess.run([*node, HERE / step, work, cache], check=True)
        parts = {
            "script": MODULES / "pyodide/pyodide.asm.mjs",
            "wasm": MODULES / "pyodide/pyodide.asm.wasm",
            "library": work / "library",
            "numpy": work / "numpy",
        }
        packed = {part: _packed(part, source, cache) for part, source in parts.items()}
        games = json.loads((work / "games.json").read_bytes())
    shutil.rmtree(RUNTIME, ignore_errors=True)
    RUNTIME.mkdir(parents=True)
    for file in packed.values():
        shutil.copyfile(file, RUNTIME / file.name)
    (RUNTIME / "licences.txt").write_bytes(_licences(wheel))
    files = {part: {"name": f.name, "bytes": f.stat().st_size} for part, f in packed.items()}
    manifest.write_text(json.dumps({"id": made_from, "games": games, "files": files}))


def _files(top: Path) -> list[Path]:
    found = [top] if top.is_file() else sorted(top.rglob("*"))
    return [path for path in found if path.is_file() and "__pycache__" not in path.parts]


def _carried() -> list[Path]:
    return [path for name in CARRIED for path in _files(PACKAGE / name)]


def _digest(paths: Sequence[Path]) -> str:
    digest = sha256()
    for path in paths:
        digest.update(path.name.encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def _numpy(cache: Path) -> Path:
    folder = cache / f"wheel-{_digest([HERE / 'numpy.txt'])}"
    if not any(folder.glob("*.whl")):
        pip = [sys.executable, "-m", "pip", "download", "-q", "--disable-pip-version-check"]
        wanted = ["--no-deps", "--only-binary=:all:", *PLATFORM, "-r", str(HERE / "numpy.txt")]
        subprocess.run([*pip, *wanted, "-d", folder], check=True)
    return next(folder.glob("*.whl"))


def _lay_out(work: Path, wheel: Path) -> None:
    for path in _carried():
        copy = work / "ours/yomiai" / path.relative_to(PACKAGE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(work / "wheel", [n for n in archive.namelist() if "/tests/" not in n])


def _packed(part: str, source: Path, cache: Path) -> Path:
    """Compressed here, since a plain file server compresses nothing.

    Not named `.gz`, which some servers take as a reason to unpack it on the way.
    """
    file = cache / f"{part}-{_digest([source])}.bin"
    if not file.exists():
        for old in cache.glob(f"{part}-*.bin"):
            old.unlink()
        whole = file.with_suffix(".part")
        whole.write_bytes(gzip.compress(source.read_bytes(), mtime=0))
        whole.replace(file)
    return file


def _licences(wheel: Path) -> bytes:
    texts = {path.stem: path.read_bytes() for path in _files(HERE / "licences")}
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if inner := name.partition(".dist-info/licenses/")[2]:
                texts[f"NumPy: {inner}"] = archive.read(name)
    return b"".join(f"===== {name} =====\n\n".encode() + t + b"\n\n" for name, t in texts.items())


if __name__ == "__main__":
    build()
