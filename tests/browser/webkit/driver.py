"""WebKit, as Debian's WebKitGTK under Selenium, on a virtual screen of its own.

with webkit(390, 664) as page:
    page.goto(f"{server.url}/bell?lang=ja")
    page.click(".start-play")
    page.screenshot().save("bell.png")
"""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.webkitgtk.service import Service

from tests.servers import wait_until

# The browser's own toolbar would keep its window at least 447 px wide.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px }"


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
        # The driver can return before the page's modules have run.
        self.until("document.readyState === 'complete'")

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
                window["width"] + width - inner[0],
                window["height"] + height - inner[1],
            )
            self.run("return new Promise((done) => setTimeout(done, 150))")
        raise AssertionError(f"the viewport stays at {inner}")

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
            except StaleElementReferenceException:
                return False

        wait_until(attempt)

    def text(self, selector):
        return self.run("return arguments[0].innerText", self.find(selector))

    def box(self, selector):
        """`left`, `top`, `right`, `bottom`, `width` and `height`, in CSS pixels."""
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        return SimpleNamespace(**self.run(script, self.find(selector)))

    def screenshot(self):
        return Image.open(BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")


@contextmanager
def _screen():
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "2000x1300x24",
        "-dpi",
        "96",
        "-nolisten",
        "tcp",
    ]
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
    with _screen() as display, tempfile.TemporaryDirectory() as config:
        Path(config, "gtk-3.0").mkdir()
        Path(config, "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
        environment = {**os.environ, "DISPLAY": display, "XDG_CONFIG_HOME": config}
        service = Service(driver_path, env=environment, log_output=subprocess.DEVNULL)
        with webdriver.WebKitGTK(options, service) as driver:
            page = Page(driver)
            page.resize(width, height)
            yield page
