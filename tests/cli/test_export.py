import json
import re
from hashlib import sha256
from html import unescape
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from yomiai.cli import app
from yomiai.web.export import ExportError, write, write_zip

FILES = {"index.html": b"new", "static/new/kit.js": b""}


def export(*arguments):
    return CliRunner().invoke(app, ["export", *map(str, arguments)])


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def host(runtime, tmp_path_factory):
    """The top folder of a site, with the games in a folder of their own."""
    host = tmp_path_factory.mktemp("host")
    done = export(host / "games", "--root-path", "games/", "--origin", "example.org")
    assert "https://example.org/games/" in done.output
    return host


def test_every_address_in_a_page_is_a_file_of_the_export_and_relative_if_it_can_be(host):
    pages = list(host.rglob("*.html"))
    assert host / "games/bell/index.html" in pages
    for page in pages:
        html = page.read_text("utf-8")
        assert page.name == "404.html" or not re.search(r'(href|src|action)="/', html), page
        html = html.replace("https://example.org/", "/")
        for address in set(re.findall(r'(?:href|src|action|content)="([./][^"]*)"', html)):
            path = urlsplit(urljoin(f"/{page.relative_to(host)}", unescape(address))).path
            assert (host / re.sub("/$", "/index.html", path)[1:]).is_file(), (page, address)
        assert not re.search(r'(src=|<link[^>]*href=)"https?:', html), page
        assert 'value="open"' not in html
        assert '<html lang="ja">' in html
        assert '<template lang="en"' in html


def test_it_has_no_source_maps_and_names_none(host):
    assert not list(host.rglob("*.map"))
    for code in [*host.rglob("*.js"), *host.rglob("*.css")]:
        assert b"# sourceMappingURL" not in code.read_bytes(), code


def test_the_service_worker_lists_each_files_hash_by_a_relative_address(host):
    line = (host / "games/service-worker.js").read_text("utf-8").partition(";\n")[0]
    release = json.loads(line.removeprefix("self.release="))
    listed = {release["statics"] + name: check for name, check in release["files"].items()}
    listed |= {f".{path}/index.html": check for path, check in release["pages"].items()}
    assert {release["statics"] + "kit.js", "./bell/index.html"} <= listed.keys()
    for name, (size, start) in listed.items():
        content = (host / "games" / name).read_bytes()
        assert content[size:].split() == ([b"</body>", b"</html>"] if ".html" in name else [])
        assert sha256(content[:size]).hexdigest().startswith(start), name


def test_a_link_preview_has_a_whole_address_for_its_picture(host):
    html = (host / "games/bell/review/index.html").read_text("utf-8")
    assert re.search(r'og:image" content="https://example\.org/games/static/\S+\.png"', html)


def test_it_carries_its_licences_and_keeps_jekyll_off(host):
    assert (host / "games/.nojekyll").is_file()
    licences = (host / "games/licences.txt").read_text("utf-8-sig")
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy", "comlink"):
        assert name in licences


def test_an_earlier_export_is_replaced_and_its_repository_left(tmp_path):
    write(tmp_path, {"index.html": b"old", "static/old/kit.js": b""})
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/HEAD").touch()
    (tmp_path / "CNAME").touch()
    write(tmp_path, FILES)
    assert (tmp_path / "index.html").read_bytes() == b"new"
    assert names(tmp_path) >= {".git/HEAD", "CNAME", *FILES}
    assert "static/old" not in names(tmp_path)


@pytest.mark.parametrize("other", ["index.html", "photos/cat.jpg", ".profile"])
def test_a_folder_with_other_files_is_refused_untouched(runtime, tmp_path, other):
    (tmp_path / other).parent.mkdir(exist_ok=True)
    (tmp_path / other).write_text("mine")
    before = names(tmp_path)
    done = export(tmp_path)
    assert done.exit_code == 1
    assert f"holds other files, such as {other.split('/')[0]}" in done.output
    assert names(tmp_path) == before
    assert (tmp_path / other).read_text() == "mine"


def test_a_file_added_to_an_export_is_not_lost(tmp_path):
    write(tmp_path, FILES)
    (tmp_path / "static/new/mine.css").touch()
    with pytest.raises(ExportError, match=r"static/new/mine\.css"):
        write(tmp_path, FILES)


@pytest.mark.parametrize(
    "option", [("--root-path", "/a b"), ("--origin", "example.org/games"), ("--origin", "*.a.org")]
)
def test_a_bad_address_is_named(tmp_path, option):
    done = export(tmp_path, *option)
    assert done.exit_code == 2
    assert option[0] in done.output
    assert not names(tmp_path)


@pytest.mark.parametrize("name", ["~nobody-here", "x" * 300], ids=["no such user", "too long"])
def test_a_folder_that_cannot_be_is_named(runtime, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    done = export(name)
    assert done.exception is None or isinstance(done.exception, SystemExit)
    assert name[:12] in done.output


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ExportError, match="cannot write"):
        write(tmp_path / "file", FILES)


def test_a_zip_of_one_game_has_its_front_page_on_top_and_replaces_only_its_like(runtime, tmp_path):
    file, site = tmp_path / "site.zip", tmp_path / "site.toml"
    site.write_text('name = "Dice"\ngames = ["million"]')
    write_zip(file, FILES)
    assert export(file, "--site", site).exit_code == 0
    with ZipFile(file, "a") as archive:
        assert b"| Dice</title>" in archive.read("index.html")
        assert "million/index.html" in archive.namelist()
        assert not [name for name in archive.namelist() if re.search(r"bell|\.(map|br)$", name)]
        archive.writestr("mine.txt", "mine")
    for other in (file.read_bytes(), b"my notes"):
        file.write_bytes(other)
        with pytest.raises(ExportError, match="not an earlier export"):
            write_zip(file, FILES)
        assert file.read_bytes() == other
