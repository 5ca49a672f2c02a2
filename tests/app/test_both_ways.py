"""The command's server and the static site, in a browser. The site needs `make site` first."""

import os
from base64 import b64decode

import pytest
from pypdf import PdfReader

from static_site.build import build_site
from static_site.runtime import locate_runtime
from tests.app.running import Visit, call_from, host_folder, run_app, run_scryfall
from tests.cli.running import call
from tests.rendering.browser import chromium
from tests.shared import long_sweep

pytestmark = long_sweep

MOST_FIRST_BYTES = 16_000_000
WORDS = "It smells of toast <b>here</b>."


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def scryfall():
    with run_scryfall() as address_and_list:
        yield address_and_list


@pytest.fixture(scope="module")
def site(tmp_path_factory, scryfall):
    if not locate_runtime().exists():  # a test does not fetch it
        stop = pytest.fail if os.environ.get("MTG_DUNGEON_NEEDS_BROWSER") else pytest.skip
        stop("The site's runtime has not been fetched. Run: make site")
    folder = tmp_path_factory.mktemp("host") / "site"
    build_site(folder, scryfall[0])
    with host_folder(folder) as address_and_sent:
        yield address_and_sent


def test_the_site_gives_the_commands_save(browser, site, scryfall, tmp_path, monkeypatch, capsys):
    (address, sent), (cards, text) = site, scryfall
    monkeypatch.setenv("MTG_DUNGEON_SCRYFALL_URL", cards)
    (deck := tmp_path / "Mine.txt").write_text(text, "utf-8")
    flags = ("--seed", "same", "--system", "5e", "--level", 4, "--balance")
    assert call(capsys, "build", deck, *flags, "-o", tmp_path / "save.json")[0] == 0
    order = {
        "op": "build",
        "deck": {"kind": "text", "text": text, "name": "Mine"},
        "choices": {"system": "5e", "level": 4},
        "seed": "same",
    }

    sent.clear()
    visit = Visit(browser, address, cards)
    page = visit.open()
    save = call_from(page, **order)["save"]
    assert save == (tmp_path / "save.json").read_text("utf-8")
    assert any(url.startswith(cards) for url in visit.asked)
    assert sum(path.stat().st_size for path in sent) <= MOST_FIRST_BYTES

    # Another tab finds the cards in the cache.
    visit.asked.clear()
    assert call_from(visit.open(), **order)["save"] == save
    assert not any(url.startswith(cards) for url in visit.asked)

    for format in call_from(page, op="describe")["formats"]:
        file = call_from(page, op="download", save=save, format=format["id"])
        assert len(b64decode(file["data"])) > 500
    assert visit.faults == []
    visit.context.close()


@pytest.fixture(params=["command", "site"])
def address(request, scryfall, tmp_path):
    if request.param == "site":
        yield request.getfixturevalue("site")[0]
    else:
        with run_app(tmp_path / "app-cache", scryfall[0]) as running:
            yield running


def test_a_pasted_list_becomes_an_edited_pdf(browser, address, scryfall):
    cards, text = scryfall
    # Under the command, it is the server that asks for cards, and the page may not.
    visit = Visit(browser, address, *([cards] if address.endswith("/site/") else []))
    page = visit.open()
    page.get_by_label("Your list of cards").fill(text)
    page.get_by_text("cards found").wait_for()
    page.locator("#build").click()
    page.get_by_role("textbox", name="The text to read aloud in room 1", exact=True).fill(WORDS)
    page.keyboard.press("Enter")
    page.locator("#room-1 .editable.own").wait_for()

    page.reload()
    page.locator("#play").click()
    book = page.frame_locator("iframe")
    book.get_by_text(WORDS).wait_for()
    page.keyboard.press("Escape")
    assert not any("typst" in url for url in visit.asked)

    page.locator("#download").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="PDF The whole book").click()
    assert started.value.suggested_filename.endswith(".pdf")
    printed = " ".join(each.extract_text() for each in PdfReader(started.value.path()).pages)
    assert WORDS in " ".join(printed.split())
    assert visit.faults == []
    visit.context.close()


def test_the_site_says_when_it_did_not_load_and_can_try_again(browser, site):
    address, _ = site
    visit = Visit(browser, address)
    visit.context.route("**/*.pack", lambda route: route.fulfill(status=503))
    page = visit.open()
    page.get_by_text("A part of the app did not load").wait_for()
    visit.context.unroute("**/*.pack")
    page.get_by_role("radio", name="The starter deck").check()
    page.locator("#build").click()
    page.locator("#room-1").wait_for()
    assert page.locator("#kept-state").inner_text() == "Saved"
    visit.context.close()
