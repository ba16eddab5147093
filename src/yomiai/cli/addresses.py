"""The parts of a site's address, as options give them."""

import re

from yomiai.cli.records import fail


def parse_root_path(text: str) -> str:
    path = f"/{text.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*", path):
        fail(f"--root-path must be a plain path such as /games, not {text!r}")
    return path


def parse_origin(site: str, option: str) -> str:
    """As a browser writes it. A bare name means its HTTPS site."""
    parts = re.fullmatch(r"(https?://)?(\*\.)?([\w.-]+)(:\d{1,5})?/?", site.lower())
    if parts is None:
        fail(f"{option} takes a site with no path, such as https://blog.example, not {site!r}")
    scheme, subdomains, host, port = parts.groups("")
    try:
        return f"{scheme or 'https://'}{subdomains}{host.encode('idna').decode()}{port}"
    except UnicodeError:
        fail(f"{option}: {host!r} is not a site's name")
