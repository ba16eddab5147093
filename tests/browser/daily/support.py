"""Playing the puzzle of 6 March 2026 by keyboard."""

from playwright.sync_api import expect

PAR_LINE = ["9", "8", "7", "1+6", "-", "2", "3", "4", "5"]
LOSING_LINE = list("123456789")


def open_daily(page, query="", unfolded=True):
    page.goto(f"/daily{query}")
    expect(page.locator(".launch button")).to_be_visible()
    if unfolded:
        page.locator(".fold").evaluate_all("folds => folds.forEach(fold => fold.open = true)")


def type_play(page, play):
    page.keyboard.type("b" * ("+" in play) + play.replace("+", "").replace("-", ""))


def dive(page, *plays):
    for play in plays:
        expect(page.locator(".hand-drop:not(.is-skip)")).to_be_visible()
        type_play(page, play)
        logged = page.locator(".log tbody tr")
        dives = logged.count() + 1
        page.keyboard.press("Enter")
        expect(page.locator(".is-diving").or_(logged.nth(dives - 1)).first).to_be_attached()
        page.keyboard.press("Escape")
        expect(logged).to_have_count(dives)
        expect(page.locator(".is-diving")).to_have_count(0)


def row(page, whose="you"):
    return page.locator(f".plan-{whose} .plan-box")


def figures(page):
    return page.locator(".haul-figures dd")
