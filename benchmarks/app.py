"""How soon an edit reaches the app's page, run by the command and as the static site.

    python -m benchmarks.app

It needs Chromium, Node and npm. Cards come from the stand-in that the tests use.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page

from static_site.build import build_site
from tests.app.running import Visit, host_folder, run_app, run_scryfall
from tests.rendering.browser import chromium

# Gives the milliseconds from an act in a room until the page has been drawn with its result.
TIME_AN_EDIT = """async ([act, words]) => {
  const desk = document.getElementById("desk");
  const room = document.getElementById("room-2");
  const text = room.querySelector("[aria-label^='The text to read aloud']");
  const deal = [...room.querySelectorAll("button")].find((b) => b.textContent.startsWith("Deal"));
  const idle = new Promise((resolve) => {
    const watcher = new MutationObserver(() => "busy" in desk.dataset || resolve(watcher));
    watcher.observe(desk, { attributeFilter: ["data-busy"] });
  });
  if (act === "Rewrite a text") {
    text.focus();
    text.textContent = words;
    text.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }
  const start = performance.now();
  if (act === "Rewrite a text") text.blur();
  else deal.click();
  (await idle).disconnect();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""
ACTS = ("Rewrite a text", "Deal a room again")


def build_first_book(visit: Visit, decklist: str) -> Page:
    """Open the app, build a tuned book of eight rooms, and print how long that took."""
    start = time.perf_counter()
    page = visit.open()
    page.get_by_label("Your list of cards").fill(decklist)
    page.get_by_text("More choices").click()
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Exact rooms").fill("8")
    page.get_by_text("cards found").wait_for()
    page.locator("#build").click()
    page.locator("#room-2").wait_for()
    print(f"{time.perf_counter() - start:.1f} s from an empty start to the first book")
    return page


def main() -> None:
    """Make the same edits in both ways, in turn, and print the medians."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch, run_scryfall() as (scryfall, decklist):
        build_site(Path(scratch, "site"), scryfall)
        with (
            run_app(Path(scratch, "cache"), scryfall) as command,
            host_folder(Path(scratch, "site")) as (site, sent),
            chromium() as browser,
        ):
            pages = []
            for name, address in (("Command", command), ("Site", site)):
                print(name, end=": ")
                pages.append(build_first_book(Visit(browser, address, scryfall), decklist))
            print(f"Downloaded by then: {sum(p.stat().st_size for p in sent) / 1e6:.1f} MB")
            for act in ACTS:
                rounds = [
                    [page.evaluate(TIME_AN_EDIT, [act, f"Words {run}."]) for page in pages]
                    for run in range(runs)
                ]
                served, static = map(statistics.median, zip(*rounds, strict=True))
                print(f"{act}: {served:.0f} ms, site {static:.0f} ms ({static / served:.1f} times)")


if __name__ == "__main__":
    main()
