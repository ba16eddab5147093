"""WebKit, as Debian's WebKitGTK under Selenium, on a virtual screen of its own.

with webkit(390, 664) as page:
    page.goto(f"{server.url}/bell?lang=ja")
    page.click(".start-play")
    page.screenshot().save("bell.png")
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.webkitgtk.service import Service

from tests.servers import wait_until

NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# A window is never under 447 px wide, so the page is zoomed until a phone's width fills one.
ZOOM = 1.5


def programs():
    """The driver and its browser, or None on a machine without them."""
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    return (driver, str(browser)) if driver and browser and shutil.which("Xvfb") else None


class Page:
    def __init__(self, driver):
        self.driver = driver

    def goto(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        """A function's body, which sees `arguments`. A promise that it returns is awaited."""
        return self.driver.execute_script(script, *arguments)

    def until(self, expression, seconds=60):
        return wait_until(lambda: self.run(f"return {expression}"), seconds)

    def resize(self, width, height):
        """To this viewport, in CSS pixels."""
        for _ in range(5):
            inner = self.run("return [innerWidth, innerHeight]")
            if inner == [width, height]:
                return
            window = self.driver.get_window_size()
            self.driver.set_window_size(
                window["width"] + round((width - inner[0]) * ZOOM),
                window["height"] + round((height - inner[1]) * ZOOM),
            )
            self.run("return new Promise((done) => setTimeout(done, 150))")
        assert abs(inner[0] - width) <= 1, inner
        assert abs(inner[1] - height) <= 1, inner

    def find(self, selector):
        """The first element that is drawn and matches, once there is one."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .find((each) => each.getClientRects().length)"""
        return wait_until(lambda: self.run(script, selector))

    def click(self, selector):
        """Once it is enabled, and nothing else is on top of it."""
        script = """const [element] = arguments;
            element.scrollIntoView({block: "nearest"});
            const {x, y, width, height} = element.getBoundingClientRect();
            const top = document.elementFromPoint(x + width / 2, y + height / 2);
            if (element.disabled || !element.contains(top)) return false;
            element.click();
            return true"""

        def attempt():
            try:
                return self.run(script, self.find(selector))
            except NOT_YET:
                return False

        wait_until(attempt)

    def text(self, selector):
        return self.run("return arguments[0].innerText", self.find(selector))

    def box(self, selector):
        """`left`, `top`, `right`, `bottom`, `width` and `height`, in CSS pixels."""
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        return SimpleNamespace(**self.run(script, self.find(selector)))

    def screenshot(self):
        """The viewport, with one pixel for each CSS pixel."""
        image = Image.open(BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        width = self.run("return innerWidth")
        return image.resize((width, round(image.height * width / image.width)), Image.LANCZOS)


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2000x1500x24", "-nolisten", "tcp"]
    command += ["-dpi", str(round(96 * ZOOM))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(width=390, height=664):
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    driver_path, browser = programs()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    with _screen() as display:
        environment = {**os.environ, "DISPLAY": display, "GDK_DPI_SCALE": str(ZOOM)}
        service = Service(driver_path, env=environment, log_output=subprocess.DEVNULL)
        with webdriver.WebKitGTK(options, service) as driver:
            page = Page(driver)
            page.resize(width, height)
            yield page
