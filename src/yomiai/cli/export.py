"""`yomiai export`"""

from pathlib import Path
from typing import Annotated

import typer

from yomiai.cli.addresses import parse_origin, parse_root_path
from yomiai.cli.paths import expanded
from yomiai.cli.records import fail
from yomiai.cli.site_file import SiteOption, read_site


def export(
    place: Annotated[
        Path,
        typer.Argument(
            metavar="DIR", help="A new or empty folder, an earlier export, or FILE.zip."
        ),
    ],
    site: SiteOption = None,
    origin: Annotated[
        str, typer.Option(help="Its site, such as https://example.org, for link previews.")
    ] = "",
    root_path: Annotated[
        str, typer.Option(help="Its folder there, such as /games, for previews and 404.html.")
    ] = "",
) -> None:
    """Write the solo games as a static site, for any folder of any plain file server."""
    from yomiai.web.export import ExportError, site_files, write, write_zip

    root = parse_root_path(root_path)
    host = origin and parse_origin(origin, "--origin")
    if "*" in host:
        fail(f"--origin takes one site, such as https://example.org, not {origin!r}")
    try:
        files = site_files(root, host, publisher=read_site(site))
        (write_zip if place.suffix.lower() == ".zip" else write)(expanded(place), files)
    except ExportError as error:
        fail(str(error), status=1)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files ({megabytes:.1f} MB) to {place}")
    if host:
        print(f"Upload it to {host}{root}/")
    else:
        print("Upload it to any folder of a web site.")
        print("For pictures in link previews, add --origin https://YOUR-SITE --root-path /FOLDER")
