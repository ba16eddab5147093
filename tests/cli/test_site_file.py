"""`--site`: a publisher's own name, games and links."""

import json
import re

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from tests.players import ask, problem, sit
from tests.servers import make_app
from tests.support import ROOT
from yomiai.cli import app
from yomiai.cli.site_file import read_site
from yomiai.web.settings import Publisher

CLEAN = 'name = "海の「遊び場」１"\ngames = ["bell"]\n'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("cp932"),
        CLEAN.encode("utf-16"),
        "\u3000name\u3000＝\u3000“海の「遊び場」１”\ngames＝［”bell”］\u3000".encode(),
        "name = 「海の「遊び場」１」\ngames = 'bell'".encode(),
    ],
)
def test_a_file_as_people_save_it(tmp_path, data):
    (tmp_path / "site.toml").write_bytes(data)
    assert read_site(tmp_path / "site.toml") == Publisher("海の「遊び場」１", ("bell",))


def test_the_repositorys_own_changes_nothing_until_its_lines_are_switched_on(tmp_path):
    assert read_site(ROOT / "site.toml") == Publisher()
    text = re.sub(r"(?m)^# (?=\w+ =)", "", (ROOT / "site.toml").read_text("utf-8"))
    (tmp_path / "site.toml").write_text(text, "utf-8")
    assert all(vars(read_site(tmp_path / "site.toml")).values())


@pytest.mark.parametrize("command", [["export", "out"], ["serve", "--database", "y.db"]])
@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('nmae = "x"', "'nmae' is not a setting"),
        ("\nname = My site", "line 2"),
        ("name = 7", "name must be text"),
        (f'name = "{"x" * 41}"', "at most 40"),
        ('games = ["chess"]', "'chess' is not one of bell, million"),
        ("games = []", "games must list"),
        ('link = "javascript:alert(1)"', "link must be a whole address"),
        ('share = "blog.example"', "share must be a whole address"),
        pytest.param("#" * 20_000, "at most 16 KB", id="large"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, monkeypatch, command, text, named):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "site.toml").write_text(text)
    done = CliRunner().invoke(app, [*command, "--site", "site.toml"])
    assert (done.exit_code, named in done.output) == (2, True), done.output
    assert [path.name for path in tmp_path.iterdir()] == ["site.toml"]


def test_a_server_shows_the_name_as_text_and_only_the_named_game(database):
    with TestClient(make_app(database)) as client:
        earlier = sit(client, "you", "cpu:easy", game="million")
    marked = '</script><b id="x">{n}'
    publisher = Publisher(marked, ("bell",), marked, 'https://blog.example/?a="b')
    with TestClient(make_app(database, publisher=publisher)) as client:
        for path in ("/", "/bell", "/records", "/faq", "/tournaments"):
            page = client.get(path, params={"lang": "en"}).text
            assert "<b id" not in page
            assert "&lt;/script&gt;&lt;b id=&#34;x&#34;&gt;{n}</span>" in page
            assert 'href="https://blog.example/?a=&#34;b"' in page
            assert "published by Rinblog" in page
            assert not re.search("/million|Million Game|Two (\\w+ )?games", page), path
        assert json.loads(client.get("/manifest.webmanifest").text)["name"] == marked
        assert client.get("/million").status_code == 404
        assert ask(client, "you", "you", game="million").status_code == 422
        assert problem(earlier.via(client).get()) == (404, "unknown_table")
