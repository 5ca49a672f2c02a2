"""The command's server and the static site, in a browser. Building the site needs npm and pip."""

from base64 import b64decode

import pytest

from static_site.build import build_site
from tests.app.running import Visit, call_from, host_folder, run_scryfall
from tests.cli.running import call
from tests.rendering.browser import chromium
from tests.shared import long_sweep

pytestmark = long_sweep

MOST_FIRST_BYTES = 16_000_000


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
