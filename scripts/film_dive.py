"""Film the READMEs' pictures from the real page: python -m scripts.film_dive

It needs Chromium and a Japanese font.
"""

from base64 import b64decode
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import Page

from tests.browser.bell.support import after
from tests.browser.support import site_in_chromium

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
WIDTH, HEIGHT = 360, 640
FRAME_SECONDS = 1 / 20
CARGO = "2c 5 3m 4 1h 3 4b 2 5"


def film(page: Page, path: Path) -> None:
    """The second dive of a game, in which the player rings the bell."""
    page.goto("/bell?" + urlencode({"cargo": CARGO}))
    page.locator(".start-play").click()
    page.locator("button.slot").nth(5).click()
    page.keyboard.press("Enter")
    page.wait_for_timeout(5500)

    shots: list[tuple[float, str]] = []
    devtools = page.context.new_cdp_session(page)

    def keep(shot: dict[str, Any]) -> None:
        shots.append((shot["metadata"]["timestamp"], shot["data"]))
        devtools.send("Page.screencastFrameAck", {"sessionId": shot["sessionId"]})

    devtools.on("Page.screencastFrame", keep)
    devtools.send("Page.startScreencast", {"format": "png"})
    for key in ("b", "3", "8", "Enter"):
        page.wait_for_timeout(600)
        page.keyboard.press(key)
    page.wait_for_timeout(5500)
    devtools.send("Page.stopScreencast")

    frames, due = [], shots[0][0]
    for at, data in shots:
        while due <= at:
            frames.append(Image.open(BytesIO(b64decode(data))).convert("RGB"))
            due += FRAME_SECONDS
    ms = round(FRAME_SECONDS * 1000)
    frames[0].save(path, save_all=True, append_images=frames[1:], kmax=0, duration=ms, loop=0)


def photograph(page: Page, path: Path) -> None:
    """The daily puzzle, the review at night and the Million Game, side by side."""
    strip = Image.new("RGBA", (3 * WIDTH + 16, HEIGHT))
    review = "/bell/review?" + urlencode({"record": after(9), "dive": 5})
    screens = [("/daily", ".example p"), (review, ".verdict"), ("/million#play", ".buzzer")]
    for place, (address, ready) in enumerate(screens):
        page.emulate_media(color_scheme="dark" if address == review else "light")
        page.goto(address)
        page.wait_for_selector(ready, timeout=120_000)
        page.wait_for_timeout(1000)
        strip.paste(Image.open(BytesIO(page.screenshot())), (place * (WIDTH + 8), 0))
    strip.save(path, quality=88)


if __name__ == "__main__":
    with site_in_chromium() as (server, browser):
        for lang in ("en", "ja"):
            screen = {"width": WIDTH, "height": HEIGHT}
            page = browser.new_page(viewport=screen, locale=lang, base_url=server.url)
            page.add_init_script("localStorage.setItem('yomiai:setting:bell_pointers', 'false')")
            page.add_init_script(
                "localStorage.setItem('yomiai:setting:million.hints', '[\"move\"]')"
            )
            film(page, PICTURES / f"dive.{lang}.webp")
            photograph(page, PICTURES / f"screens.{lang}.webp")
