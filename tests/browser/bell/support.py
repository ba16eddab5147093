"""Playing the Salvage Bell page as a person would."""

from urllib.parse import urlencode

from playwright.sync_api import expect

CARGO = "2c 4b 3m 5 1h 3 4 2 5"
DIVES = ["4:3", "3:4", "5:6", "9:9", "1:7+8", "6:-", "2:2", "7:1", "8:5"]
"""A chain, a buoy, a chart, a collision, a bell, an empty hand and a harpoon: 19 to 10."""
SMALL = {"width": 360, "height": 640}
BUTTONS = {"cpu": "Play the CPU", "shared": "Two on one device", "friend": "Invite a friend"}


def after(dives):
    return f"{CARGO} | {' '.join(DIVES[:dives])}"


def start(page, against="cpu", *, pointers=False, motion="reduce", **link):
    """Calm unless asked otherwise, because drawing frames is most of what a test costs."""
    page.emulate_media(reduced_motion=motion)
    if not pointers:
        page.add_init_script("localStorage.setItem('yomiai:setting:bell_pointers', 'false')")
    page.goto(f"/bell?{urlencode(link)}")
    page.get_by_role("button", name=BUTTONS[against]).click()
    expect(page.locator(".lobby" if against == "friend" else ".bell-table")).to_be_visible()


def weight(page, n):
    return page.get_by_role("button", name=f"Weight {n}", exact=True)


def choose(page, play):
    if "+" in play:
        page.locator(".hand-bell").click()
    for n in play.split("+"):
        weight(page, n).click()


def drop(page, play):
    choose(page, play)
    page.get_by_role("button", name="Drop").click()


def lift_cover(page, name):
    page.get_by_role("button", name=f"I am {name}").click()


def finish_dive(page, number):
    """Skip the dive, unless a slow machine has let it end already."""
    page.wait_for_function(
        """number => {
            document.querySelector(".is-diving .seascape")?.click();
            return document.querySelectorAll(".logbook tbody tr").length >= number
                && !document.querySelector(".is-diving");
        }""",
        arg=number,
    )


def expect_scores(page, scores):
    for side, score in enumerate(scores):
        expect(page.locator(f".crew.side-{side} .crew-score")).to_have_text(str(score))


def expect_status(page, text):
    expect(page.locator(".status")).to_contain_text(text)


def overflow(page):
    """How far the page scrolls sideways, and down."""
    return page.evaluate(
        """() => [document.documentElement.scrollWidth - innerWidth,
                  document.documentElement.scrollHeight - innerHeight]"""
    )
