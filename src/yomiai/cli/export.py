"""`yomiai export`"""

from pathlib import Path
from typing import Annotated

import typer

from yomiai.cli.addresses import parse_origin, parse_root_path
from yomiai.cli.paths import expanded
from yomiai.cli.records import fail


def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
    root_path: Annotated[
        str, typer.Option(help="The sub-path that it will be served under, such as /games.")
    ] = "",
    origin: Annotated[
        str, typer.Option(help="Its site, such as https://example.org, for link previews.")
    ] = "",
) -> None:
    """Write the solo games as a static site, for any plain file server."""
    from yomiai.web.export import ExportError, site_files, write

    root = parse_root_path(root_path)
    site = origin and parse_origin(origin, "--origin")
    if "*" in site:
        fail(f"--origin takes one site, such as https://example.org, not {origin!r}")
    try:
        files = site_files(root, site)
        write(expanded(folder), files)
    except ExportError as error:
        fail(str(error), status=1)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files ({megabytes:.1f} MB) to {folder}")
    print(f"Serve that folder at {site}{root}/")
    if not site:
        print("For pictures in link previews, add --origin https://YOUR-SITE")
