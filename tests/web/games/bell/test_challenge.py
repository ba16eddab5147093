from random import Random
from urllib.parse import urlencode

import pytest

from tests.players import ok, problem
from tests.web.games.bell.support import codes, link_in
from yomiai.games.bell.challenge import code as codec
from yomiai.games.bell.challenge.letter import Challenge
from yomiai.games.bell.challenge.line import line_of
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import start
from yomiai.games.errors import BadOption

CARGO = "2c 4 3m 5 1h 3 4b 2 5"
LINE = "3 1 8+9 - 2 7 4 6 5"
READING = "4 2 1 3 5 8 6 7 9"
"""Against `LINE`, it loses only the bell's chart: 26 to 3."""
RISING, FALLING = "1 2 3 4 5 6 7 8 9", "9 8 7 6 5 4 3 2 1"

STORED = "ggRNhovwgq7mqfYwj3QAChO2hZ"
STORED_REPLY = "8tLc1MvWvVvyiC6sMmaUOfO1VUBWvJzrK7y9pGC4ws09fq48Z2GWk"
"""Version 1, as chats hold it. Never regenerate these."""


def ask(host, **body):
    return host.post(
        "/api/bell/challenge", json={"cargo": CARGO, "line": LINE, "name": "Aki"} | body
    )


def sealed(host, **body):
    return ok(ask(host, **body))["code"]


def sit(host, seats=("you", "challenger"), **options):
    return host.post("/api/tables", json={"game": "bell", "seats": seats, "options": options})


def play(host, code, line, **options):
    """Every view of a game against a challenge."""
    made = ok(sit(host, challenge=code, **options))
    views, headers = [made["view"]], {"Authorization": f"Bearer {made['token']}"}
    for action in line.split():
        move = {"turn": views[-1]["turn"], "action": action}
        views.append(ok(host.post(f"/api/tables/{made['id']}/actions", json=move, headers=headers)))
    return views


def opened(host, code, glue=""):
    query = f"?{urlencode({'challenge': code})}{glue}"
    return ok(host.post("/api/bell/link", json={"page": "start", "query": query}))


def record(own, theirs):
    return f"{CARGO} | " + " ".join(map(":".join, zip(own.split(), theirs.split(), strict=False)))


@pytest.mark.parametrize("line", [READING, RISING, "1 2 7+9 - 3 4 5 6 8"])
def test_side_one_drops_the_line_whatever_it_meets_and_no_view_tells_of_it(host, line):
    code = sealed(host)
    *during, last = play(host, code, line)
    assert last["record"] == record(line, LINE)
    assert last["challenge"]["code"] == code
    assert all(view["challenge"]["name"] == "Aki" and code not in str(view) for view in during)
    assert not any(view["practice"] for view in during)


def test_the_reader_gets_a_charts_reading_of_the_sealed_weight(host):
    assert 4 in play(host, sealed(host, line=RISING), "9 8 7")[-1]["reading"]


def test_codes_in_old_chats_still_open(host):
    assert sealed(host, name="あき") == STORED
    assert play(host, STORED, READING)[-1]["record"] == record(READING, LINE)
    letter = opened(host, STORED_REPLY)["challenge"]
    assert (letter["name"], letter["score"]["lead"]) == ("Fuyu", -23)
    assert letter["answered"][-1]["record"] == record(LINE, READING)
    assert play(host, STORED_REPLY, FALLING)[-1]["record"] == record(FALLING, RISING)


def test_a_round_is_one_game_each_way_and_its_score_travels_in_the_link(host):
    def score(seen):
        return tuple(seen["score"][key] for key in ("won", "lost", "drawn", "lead", "total"))

    code, rallies, seen = sealed(host, line=RISING), set(), []
    for own in ("2 3 4 5 6 7 8 9 1", RISING, RISING, RISING, RISING):
        before, last = opened(host, code)["challenge"], play(host, code, own)[-1]
        seen.append((score(before), score(last["challenge"])))
        rallies.add(last["challenge"]["rally"])
        code = sealed(host, line=RISING, reply_to=code, record=last["record"])
    margin = seen[0][1][3]
    assert margin > 0
    assert len(rallies) == 1
    # All but the first game are nine collisions, which is 0 to 0.
    assert seen == [
        ((0, 0, 0, None, None), (0, 0, 0, margin, None)),
        ((0, 0, 0, -margin, None), (0, 1, 0, None, -margin)),
        ((1, 0, 0, None, margin), (1, 0, 0, 0, None)),
        ((0, 1, 0, 0, None), (0, 1, 1, None, 0)),
        ((1, 0, 1, None, 0), (1, 0, 1, 0, None)),
    ]


def test_two_readers_of_one_challenge_begin_two_rallies(host):
    first, second = (play(host, sealed(host), own)[-1]["challenge"] for own in (READING, RISING))
    assert first["rally"] != second["rally"]


def test_signing_a_line_again_gives_no_second_try(host):
    ids = [ok(ask(host, **body))["id"] for body in ({}, {"name": "Haru"}, {"line": RISING})]
    assert ids[0] == ids[1] != ids[2]


def test_a_try_is_taken_up_from_its_own_record_alone(host):
    code = sealed(host)
    last = play(host, code, "1 3 5 8 6 7 9", record=record("4 2", LINE))[-1]
    assert (last["record"], last["practice"]) == (record(READING, LINE), False)
    refused = sit(host, challenge=code, record=record("4 2", RISING))
    assert problem(refused) == (422, "not_that_challenge")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"line": "3 1 8+9 2 7 4 6 5"}, "line_length"),
        ({"line": "3 3 8+9 - 2 7 4 6 5"}, "weight_spent"),
        ({"line": "3 1 8+9 2 - 7 4 6 5"}, "must_be_empty"),
        ({"line": "1 2 3 4 5 6 7 8+9 -"}, "bell_too_late"),
        ({"line": "1 2 3 4 5 6 7 8 x"}, "bad_play"),
        ({"line": "1 " * 300}, "record_too_long"),
        ({"cargo": "1 5", "line": "1 2"}, "deal_count"),
        ({"name": "あ" * 21}, "bad_name"),
        ({"reply_to": STORED}, "bad_request"),
        ({"record": record(READING, LINE)}, "bad_request"),
        ({"reply_to": STORED[:-1], "record": record(READING, LINE)}, "bad_challenge"),
        ({"reply_to": STORED, "record": record(READING, RISING)}, "not_that_challenge"),
        ({"reply_to": STORED, "record": record("4 2", LINE)}, "not_that_challenge"),
    ],
)
def test_a_challenge_that_could_not_be_played_is_refused(host, body, code):
    assert problem(ask(host, **body)) == (422, code)


@pytest.mark.parametrize(
    ("seats", "options", "code"),
    [
        (["you", "challenger"], {}, "bad_option"),
        (["you", "cpu:easy"], {"challenge": STORED}, "bad_option"),
        (["challenger", "you"], {"challenge": STORED}, "bad_option"),
        (["you", "challenger"], {"challenge": STORED, "cargo": CARGO}, "bad_option"),
        (["you", "challenger"], {"challenge": STORED[:-3]}, "bad_challenge"),
        (["you", "challenger"], {"challenge": ""}, "bad_challenge"),
    ],
)
def test_a_table_needs_a_whole_code_and_its_seat(host, seats, options, code):
    assert problem(sit(host, seats, **options)) == (422, code)


@pytest.mark.parametrize("code", [STORED, STORED_REPLY])
def test_every_cut_and_every_changed_letter_is_noticed(code):
    spoilt = {f"0{code}", f"{code}0", code.lower(), "あ" * 30, "z" * 255, "z" * 10_000}
    for at in range(len(code)):
        spoilt |= {code[:at], code[at + 1 :], code[:at] + code[at + 1 :]}
        spoilt |= {code[:at] + letter + code[at + 1 :] for letter in "0aZ-"}
    for each in spoilt - {code}:
        with pytest.raises(BadOption, match="cut short or altered"):
            codec.unseal(each)


def test_a_later_version_is_told_from_damage(host, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codec, "VERSION", 2)
        code = sealed(host)
    assert codes(opened(host, code)) == ["newer_challenge"]


def test_any_challenge_comes_back_whole_from_a_short_code():
    def game(manifest, theirs=None):
        position = start(manifest)
        for dive in range(len(manifest)):
            other = theirs[dive] if theirs else rng.choice(position.legal(1))
            position = position.dive(rng.choice(position.legal(0)), other)
        return position

    rng, answered = Random(0), None
    for name in ["", "Aki", "あき", "🐙" * 20] * 25:
        manifest = deal(rng)
        challenge = Challenge(manifest, line_of(game(manifest), 0), name, answered)
        code = codec.seal(challenge)
        assert codec.unseal(code) == challenge
        assert code.isalnum()
        assert len(code) <= (165 if len(name) == 20 else 60)
        answered = challenge.answer(game(manifest, challenge.line))


@pytest.mark.parametrize("glue", ["", "%E3%80%82", "です。", ")&openExternalBrowser=1"])
def test_a_link_opens_with_whatever_a_chat_has_glued_to_it(host, glue):
    offer = opened(host, STORED, glue)
    assert (offer["challenge"]["code"], offer["cargo"], codes(offer)) == (STORED, CARGO, [])


def test_the_preview_names_the_sender_as_text_and_holds_no_line(client):
    page = client.get("/bell", params={"challenge": sealed(client, name="<b>\u202eAki")})
    assert 'og:title" content="&lt;b&gt;Akiからの挑戦状' in page.text.replace("\u2068", "")
    assert link_in(page)["challenge"]["answered"] is None
    assert LINE not in page.text
    assert codes(link_in(client.get("/bell", params={"challenge": "x"}))) == ["bad_challenge"]


def test_a_reply_is_laid_under_a_cargo_that_a_reload_does_not_change(host):
    def blank(**body):
        return ok(host.post("/api/bell/challenge/blank", json=body))

    assert blank(seed="a") == blank(seed="a") != blank(seed="b")
    assert replay(blank(seed="a")["cargo"]).manifest
    assert blank(cargo=CARGO)["plan_rules"]["may_ring"] == [True] * 7 + [False] * 2
