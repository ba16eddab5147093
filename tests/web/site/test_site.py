import re
from datetime import UTC, datetime
from html import unescape
from io import BytesIO

import pytest
from PIL import Image
from starlette.testclient import TestClient

from tests.servers import make_app

PAGES = ["/", "/bell/rules", "/bell/tips", "/faq", "/bell/review"]


def meta(html, name):
    return unescape(re.search(rf'<meta (?:name|property)="{name}" content="([^"]*)"', html)[1])


def size_of(response):
    assert response.status_code == 200
    return Image.open(BytesIO(response.content)).size


@pytest.fixture
def under_games(database):
    with TestClient(make_app(database, root_path="/games")) as client:
        yield client


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_each_page_has_its_own_title_description_and_preview(client, lang):
    titles, descriptions = set(), set()
    for path in PAGES:
        html = client.get(path, params={"lang": lang}).text
        assert f'<html lang="{lang}">' in html
        assert not re.search(r"\{\w+\}", html.partition("page-data")[0])
        titles.add(meta(html, "og:title"))
        descriptions.add(meta(html, "description"))
        assert size_of(client.get(meta(html, "og:image"))) == (1200, 630)
    assert len(titles) == len(descriptions) == len(PAGES)
    assert all(bool(re.search("[ぁ-ん]", text)) == (lang == "ja") for text in titles | descriptions)


@pytest.mark.parametrize("path", PAGES)
def test_every_link_and_picture_resolves_under_a_sub_path(under_games, path):
    html = under_games.get(f"/games{path}").text
    targets = set(re.findall(r'(?:href|src|action)="([/#][^"]*)"', html))
    assert targets
    for target in targets:
        address, _, anchor = unescape(target).partition("#")
        page = html
        if address:
            assert address.startswith("/games/")
            answer = under_games.get(address)
            assert answer.status_code == 200, address
            page = answer.text
        assert not anchor or f'id="{anchor}"' in page, target


def test_the_front_page_dates_the_puzzle_by_japan(client, clock):
    clock.now = datetime(2026, 3, 9, 15, 0, tzinfo=UTC)
    assert '<time datetime="2026-03-10">Tue, Mar 10</time>' in client.get("/?lang=en").text
    assert "3月10日(火)" in client.get("/?lang=ja").text


def test_the_home_screen_app_stays_inside_its_sub_path(under_games):
    answer = under_games.get("/games/manifest.webmanifest")
    assert answer.headers["content-type"] == "application/manifest+json"
    manifest = answer.json()
    assert manifest["start_url"] == manifest["scope"] == "/games/"
    assert manifest["theme_color"] == meta(under_games.get("/games/").text, "theme-color")
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        assert icon["src"].startswith("/games/static/")
        assert "{}x{}".format(*size_of(under_games.get(icon["src"]))) == icon["sizes"]


def test_there_is_a_favicon(client):
    assert size_of(client.get("/favicon.ico")) == (48, 48)


def test_crawlers_may_draw_an_invitations_card_but_are_kept_from_the_api(under_games):
    assert under_games.get("/games/robots.txt").text.splitlines() == [
        "User-agent: *",
        "Disallow: /games/api/",
    ]
