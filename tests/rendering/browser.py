"""Chromium, and a tab that notes every error and request."""

import os
import shutil
from contextlib import contextmanager

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        stop = pytest.fail if os.environ.get("MTG_DUNGEON_NEEDS_BROWSER") else pytest.skip
        stop("Chromium is not on the PATH. On Debian: apt-get install chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # No name resolves, so the browser's own services reach nothing either.
        flags = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


class Tab:
    """Each page is a file of its own, as a user would open it."""

    def __init__(self, browser, folder, **options):
        self.page = browser.new_page(offline=True, viewport=PHONE, **options)
        self.page.set_default_timeout(10_000)
        self.faults, self._folder, self._opened = [], folder, []
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("pageerror", self._note)
        self.page.on("request", self._asked)

    def open(self, html, viewport=PHONE):
        path = self._folder / f"{id(self)}-{len(self._opened)}.html"
        path.write_text(html, "utf-8")
        self._opened.append(path.as_uri())
        self.page.set_viewport_size(viewport)
        self.page.goto(path.as_uri())
        return self.page

    def _note(self, error):
        self.faults.append(str(error))

    def _asked(self, request):
        if request.url.partition("#")[0] not in self._opened:
            self.faults.append(f"A request for {request.url}")
