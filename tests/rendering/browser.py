"""Chromium, and a tab that notes every error and request."""

import os
import shutil
from contextlib import contextmanager

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
MARKUP = '<img src=x onerror="alert(1)"></script><u>&amp;'
# The lowest ratio of any visible words to the nearest solid colour behind them, by WCAG's formula.
CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((v) => v / 255)
    .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
    .reduce((sum, v, n) => sum + v * [0.2126, 0.7152, 0.0722][n], 0.05);
  const behind = (e, colour = getComputedStyle(e).backgroundColor) =>
    colour.startsWith("rgb(") ? colour : behind(e.parentElement);
  return Math.min(...[...document.querySelectorAll("body *")]
    .filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim()))
    .map((e) => light(getComputedStyle(e).color) / light(behind(e)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        stop = pytest.fail if os.environ.get("MTG_DUNGEON_NEEDS_BROWSER") else pytest.skip
        stop("Chromium is not on the PATH. On Debian: apt-get install chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # No name resolves, so the browser's own services reach nothing either.
        flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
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

    def forget(self):
        """Empty the storage, which every file shares."""
        if self._opened:
            self.page.evaluate("localStorage.clear()")

    def _note(self, error):
        self.faults.append(str(error))

    def _asked(self, request):
        if request.url.partition("#")[0] not in self._opened:
            self.faults.append(f"A request for {request.url}")


def left(page, within="main"):
    return [
        int(words) for words in page.locator(f"{within} .hp:visible .gauge b").all_inner_texts()
    ]


def ticked(page):
    return page.eval_on_selector_all(".recharge input", "ticks => ticks.map((t) => t.checked)")


def is_in_sight(page, selector):
    return 0 <= page.locator(selector).bounding_box()["y"] < page.viewport_size["height"] / 2


def press(page, label, within="body"):
    page.locator(within).get_by_role("button", name=label, exact=True).click()


def wound(page, name, amount, within="main"):
    field = page.locator(within).get_by_label(f"Amount for {name}", exact=True)
    field.fill(str(amount))
    field.press("Enter")


def load_dice(page, *chances):
    """Make the page's dice follow these chances, and then repeat the last."""
    script = "all => { Math.random = () => (all.length > 1 ? all.shift() : all[0]) }"
    page.evaluate(script, list(chances))
