"""Writing the games as a static site."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from yomiai.web.app import create_app
from yomiai.web.game_site import GameSite, SoloPage
from yomiai.web.games import SITES
from yomiai.web.settings import Publisher, Settings
from yomiai.web.site.edition import NOT_FOUND, RUNTIME, Edition
from yomiai.web.site.named_files import manifest

LISTING = ".yomiai-export"
"""Names the files of an export, which a later one may replace."""
PUBLISHING = (".git", "CNAME")
"""What publishing adds beside an export. It is left alone."""
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")

_NOT_FOUND = SoloPage("problem.html", {"status": 404, "code": "not_found", "details": {}})


class ExportError(Exception):
    pass


def site_files(
    root_path: str,
    origin: str,
    games: Sequence[GameSite] = SITES,
    publisher: Publisher = Publisher(),  # noqa: B008 (it is frozen)
) -> dict[str, bytes]:
    app = create_app(Settings(root_path=root_path, publisher=publisher), games=games)
    return edition_files(Edition(app, static=True, origin=origin))


def edition_files(edition: Edition) -> dict[str, bytes]:
    """By name, in an order in which no file needs a later one."""
    assets = edition.files
    if RUNTIME not in assets:
        raise ExportError("this copy has no runtime for the browser: install it with pip")
    licences = [
        f"===== {Path(name).stem} =====\n\n".encode() + text + b"\n\n"
        for name, text in assets.items()
        if name.startswith("licences/")
    ]
    return {
        # Or GitHub Pages would run the files through Jekyll.
        ".nojekyll": b"",
        **{f"static/{edition.assets.build}/{name}": each for name, each in assets.items()},
        # The mark tells a browser the encoding, which a plain file server does not.
        "licences.txt": b"".join(["\ufeff".encode(), *licences, assets["runtime/licences.txt"]]),
        "favicon.ico": assets["icons/favicon.ico"],
        "manifest.webmanifest": json.dumps(manifest(edition.request("/"))).encode(),
        **{f"{path}/index.html".lstrip("/"): page for path, page in edition.pages.items()},
        "404.html": edition.page(NOT_FOUND, _NOT_FOUND),
        "service-worker.js": edition.service_worker,
    }


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Into a new or empty folder, or over an earlier export. Raises `ExportError`."""
    try:
        earlier = _earlier_export(folder)
        folder.mkdir(parents=True, exist_ok=True)
        # Listed first, so that an export that is cut short can still be replaced.
        _list(folder, earlier | files.keys())
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for name in earlier - files.keys():
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # It still holds something.
                    (folder / parent).rmdir()
        _list(folder, set(files))
    except OSError as error:
        raise ExportError(f"cannot write {error.filename or folder}: {error.strerror}") from None


def write_zip(file: Path, files: Mapping[str, bytes]) -> None:
    """As a new file, or in place of an earlier export. Raises `ExportError`."""
    try:
        if file.exists() and not _is_export(file):
            raise ExportError(f"{file} is not an earlier export: give a new name")
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=file.parent) as folder:
            whole = Path(folder) / "site.zip"
            with ZipFile(whole, "w", ZIP_DEFLATED) as archive:
                for name, content in {**files, LISTING: _listing(files).encode()}.items():
                    archive.writestr(name, content)
                    # So that a web server can read them, once they are unpacked.
                    archive.getinfo(name).external_attr = 0o100644 << 16
            whole.replace(file)
    except OSError as error:
        raise ExportError(f"cannot write {file}: {error.strerror}") from None


def _is_export(file: Path) -> bool:
    """Whether this is a zip of ours, with nothing added."""
    try:
        with ZipFile(file) as archive:
            listed = archive.read(LISTING).decode(errors="replace").splitlines()
            return set(archive.namelist()) <= {LISTING, *listed}
    except (BadZipFile, KeyError):
        return False


def _listing(names: Iterable[str]) -> str:
    return "".join(f"{name}\n" for name in sorted(names))


def _list(folder: Path, names: set[str]) -> None:
    (folder / LISTING).write_text(_listing(names), "utf-8")


def _earlier_export(folder: Path) -> set[str]:
    """The files of it that are there. Any other file is refused, as soon as it is found."""
    if not folder.exists():
        return set()
    listing = folder / LISTING
    exported = listing.is_file() and not listing.is_symlink()
    listed = set(listing.read_text("utf-8", "replace").splitlines()) if exported else set()
    beside = (LISTING, *PUBLISHING) if exported else ()
    found, waiting = set(), [path for path in folder.iterdir() if path.name not in beside]
    while waiting:
        path = waiting.pop()
        name = path.relative_to(folder).as_posix()
        if exported and path.is_dir() and not path.is_symlink():
            waiting += path.iterdir()
        elif name in listed and not path.is_symlink():
            found.add(name)
        elif path.name not in LITTER:
            raise ExportError(
                f"{folder} holds other files, such as {name}: give a new or empty folder"
            )
    return found
