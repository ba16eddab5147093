"""Entrants' pages, and a clock that runs out when a test says so."""

from playwright.sync_api import expect

from tests.players import ok


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def hall_of(member):
    return f"{member.http.base_url}/tournaments/{member.id}"


def enter(page, player):
    page.goto(f"{hall_of(player)}#seat={player.token}")
    expect(page.locator(".welcome")).to_be_visible()


def sit(page, seat):
    page.goto(f"{seat.http.base_url}/t/{seat.id}#seat={seat.token}")
    expect(page.locator(".bell-table, .table, .result-front")).to_be_visible()


def peek(seat):
    """The seat's view, without a sign that its owner is there."""
    headers = {"Authorization": f"Bearer {seat.token}"}
    return ok(seat.http.get(f"/api/tables/{seat.id}?idle=true", headers=headers))


def first_table(host, players):
    """Start round 1. Gives the first player's seat, and the others' at that table."""
    ok(host.pair(1))
    own, *rest = (player.table() for player in players)
    return own, *(seat for seat in rest if seat.id == own.id)


def play(seat, pick=min):
    """A single weight, the lightest unless asked otherwise."""
    view = seat.view()
    ok(seat.send(view["turn"], pick(each for each in view["legal"] if "+" not in each)))


def run_out(clock, seat):
    clock.advance(seconds=peek(seat)["tournament"]["seconds_left"] + 1)
    return peek(seat)
