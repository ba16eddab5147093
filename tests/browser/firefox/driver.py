"""Firefox, driven over WebDriver BiDi, which it speaks with no other program."""

import json
import re
import shutil
import subprocess
import tempfile
from base64 import b64decode
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException
from websocket import create_connection

from tests.browser.webkit.driver import Page
from tests.servers import wait_until


def program():
    return shutil.which("firefox-esr") or shutil.which("firefox")


class Driver:
    """The methods of Selenium's that `Page` uses. Scripts take and give JSON, or one element."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": 390, "height": 664}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        if answer.get("error") == "no such node":
            raise StaleElementReferenceException
        assert "result" in answer, answer
        return answer["result"]

    def get(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def execute_script(self, script, *arguments):
        wrapped = f"""async (...all) => {{
            const given = all.map((each) => each instanceof Node ? each : JSON.parse(each));
            const found = await (function () {{ {script} }})(...given);
            return found instanceof Node ? found : JSON.stringify(found ?? null) }}"""
        given = [
            each if "sharedId" in str(each) else {"type": "string", "value": json.dumps(each)}
            for each in arguments
        ]
        ran = self._ask(
            "script.callFunction",
            functionDeclaration=wrapped,
            arguments=given,
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert ran["type"] == "success", ran["exceptionDetails"]["text"]
        found = ran["result"]
        if found["type"] == "node":
            return {"sharedId": found["sharedId"]}
        return json.loads(found["value"])

    def get_screenshot_as_png(self):
        return b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])


@contextmanager
def firefox():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        log = Path(profile, "log")
        command = [program(), "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with log.open("w") as out, subprocess.Popen(command, stdout=out, stderr=out) as browser:
            try:
                listening = wait_until(lambda: re.search(r"(ws://\S+)\n", log.read_text()), 120)
                address = f"{listening[1]}/session"
                with closing(create_connection(address, 120, suppress_origin=True)) as socket:
                    yield Page(Driver(socket))
            finally:
                browser.terminate()
