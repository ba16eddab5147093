"""Languages, static files and sub-paths, for every page."""

import os
import re
import shutil
from urllib.request import urlopen

import pytest
from starlette.testclient import TestClient

from tests.players import sit
from tests.servers import make_app, wait_until
from tests.support import PAGES, ROOT
from tests.third_game.site import SITE
from yomiai.web.render.assets import Assets
from yomiai.web.render.languages import LANGUAGES, Catalogue
from yomiai.web.render.sources import DIST

SOURCE = ROOT / "src/yomiai"


def strings(lang):
    return Catalogue(lang).strings


def local_links(page):
    return set(re.findall(r'(?:href|src)="(/[^"#]*)', page.replace("&amp;", "&")))


def once_ready(client, path):
    """A worker that is too slow is stopped, and its page says to try again."""

    def attempt():
        answer = client.get(path)
        return answer.status_code != 503 and answer

    return wait_until(attempt, 300)


def test_no_string_is_missing_from_either_catalogue():
    def holes(words):
        return set(re.findall(r"\{\w+\}", words if isinstance(words, str) else words[-1]))

    ja, en = (
        {key: holes(words) for key, words in strings(lang).items() if words} for lang in LANGUAGES
    )
    assert ja == en


def test_a_plural_takes_its_form_from_n():
    def stars(lang):
        return [Catalogue(lang).text("site.daily.stars", {"n": n}) for n in (0, 1, 2)]

    assert stars("en") == ["Today: 0 stars", "Today: 1 star", "Today: 2 stars"]
    assert len({re.sub(r"\d", "", text) for text in stars("ja")}) == 1


def test_an_old_link_preview_keeps_its_picture(client):
    for name in ("preview", "preview-bell", "preview-daily", "preview-million"):
        assert client.get(f"/static/{'0' * 12}/site/{name}.png").content.startswith(b"\x89PNG")


def test_every_key_that_a_page_or_script_names_exists():
    files = [*SOURCE.rglob("static/**/*.js"), *SOURCE.rglob("*.html")]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    named = set(re.findall(r"""\b(?:t|rich)\(\s*["']([\w.-]+)["']\s*[,)]""", text))
    assert len(named) > 100
    assert named <= set(strings("ja"))


def test_every_error_code_has_its_wording():
    text = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    raised = r"(?:GameError|IllegalAction|BadOption|BadRecord|TableError|Allowance|OverLimit)"
    codes = set(re.findall(rf'{raised}\(\s*"(\w+)"', text))
    assert len(codes) > 30
    only_for_commands = {
        "bad_encoding",
        "bad_toml",
        "empty_file",
        "file_too_large",
        "bad_policy",
        "too_many_positions",
    }
    assert {f"error.{code}" for code in codes - only_for_commands} <= set(strings("ja"))


@pytest.mark.parametrize(
    ("header", "lang"),
    [
        ("ja-JP,ja;q=0.9,en;q=0.8", "ja"),
        ("en-GB,ja;q=0.5", "en"),
        ("fr, en;q=0.3, JA;q=0.7", "ja"),
        ("de", "en"),
        ("*", "ja"),
        ("", "ja"),
    ],
)
def test_the_browser_picks_the_language(client, header, lang):
    assert f'<html lang="{lang}"' in client.get("/", headers={"Accept-Language": header}).text


def test_the_switch_is_remembered(client):
    client.get("/faq?lang=en")
    assert '<html lang="en"' in client.get("/", headers={"Accept-Language": "ja"}).text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("prefix", ["/games", ""], ids=["kept", "stripped"])
def test_every_link_works_under_a_sub_path(database, prefix, lang):
    with TestClient(make_app(database, root_path="/games")) as client:
        client.headers["Accept-Language"] = lang
        links = set()
        for path in (*PAGES, f"/t/{sit(client, 'you', 'open').id}"):
            page = once_ready(client, prefix + path)
            assert page.status_code == 200, path
            links |= local_links(page.text)
        for link in links:
            assert link.startswith("/games/")
            assert client.get(prefix + link.removeprefix("/games")).status_code == 200, link


def test_scripts_are_compressed_and_cached_but_never_served_to_an_older_page(client):
    page = client.get("/bell")
    assert page.headers["Cache-Control"] == "no-cache"
    link = next(link for link in local_links(page.text) if link.endswith("/kit.js"))
    script = client.get(link, headers={"Accept-Encoding": "gzip, br;q=0"})
    with client.stream("GET", link, headers={"Accept-Encoding": "gzip, br"}) as smaller:
        assert smaller.headers["Content-Encoding"] == "br"
        assert b"".join(smaller.iter_raw()) == (DIST / "kit.js.br").read_bytes()
    assert script.headers["Content-Encoding"] == "gzip"
    assert "immutable" in script.headers["Cache-Control"]
    assert client.get(link.replace(page.headers["X-Build"], "0" * 12)).status_code == 404


def test_a_page_carries_no_string_that_only_templates_use(client):
    page = client.get("/bell").text
    assert '"common.close"' in page
    assert '"common.promise"' not in page


def test_a_change_to_any_file_changes_the_build(tmp_path):
    (tmp_path / "a.js").write_text("1")
    before = Assets({"": tmp_path})
    (tmp_path / "a.js").write_text("2")
    assert Assets({"": tmp_path}).build != before.build


def test_a_script_leads_to_its_sources(client):
    static = f"/static/{client.get('/healthz').headers['x-build']}/"
    name = client.get(f"{static}kit.js").text.rpartition("sourceMappingURL=")[2].strip()
    assert any("class Table" in text for text in client.get(static + name).json()["sourcesContent"])


def test_every_picture_that_a_script_names_is_built():
    text = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("static/**/*.js"))
    named = re.findall(r'staticUrl\("([^"?]+)', text)
    assert named
    assert [name for name in named if not (DIST / name).is_file()] == []


def test_the_bundler_adds_the_prefixes_that_ios_16_needs():
    assert "-webkit-user-select:none" in (DIST / "games/bell/play.css").read_text(encoding="utf-8")


def test_a_drawing_in_a_page_is_the_file_itself(tmp_path):
    drawing = '<svg fill="#fff"><text>50% &amp; 海?</text></svg>'
    (tmp_path / "a.svg").write_text(drawing, encoding="utf-8")
    with urlopen(Assets({"": tmp_path}).data_url("a.svg")) as opened:
        assert opened.read().decode() == drawing


def test_a_link_checker_may_ask_with_head(client):
    assert client.head("/bell").status_code == 200


def test_only_with_reload_does_a_page_watch_for_edits(client, tmp_path):
    assert "reload.js" not in client.get("/").text
    assert client.get("/edited").status_code == 404
    folder = shutil.copytree(SITE.folder, tmp_path / "pebbles")
    app = make_app(tmp_path / "other.db", games=[SITE._replace(elsewhere=folder)], reload=True)
    with TestClient(app) as watched:
        before, page = watched.get("/edited").text, watched.get("/pebbles").text
        assert "reload.js" in page
        assert before in page
        (folder / "templates/play.html").write_text("Edited")
        os.utime(folder / "templates/play.html", ns=(0, int(before) + 10**9))
        assert watched.get("/edited").text != before
        assert watched.get("/pebbles").text == "Edited"
