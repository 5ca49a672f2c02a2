import json
from io import BytesIO

import pytest
import responses
import typst
from pypdf import PdfReader

import mtg_dungeon
from mtg_dungeon.cards import art
from mtg_dungeon.cards.art import fetch_art
from mtg_dungeon.cards.scryfall import pace, session
from mtg_dungeon.cards.source import CardSource
from tests.cards.fakes import ADDRESS
from tests.makers import card

JPEG = b"\xff\xd8\xff\xe0 a picture"
HOST = "https://cards.scryfall.io"


@pytest.fixture
def mock(monkeypatch):
    """Every request ends here, and one with no reply set up is a failure to connect."""
    monkeypatch.setattr(pace, "GAP_SECONDS", 0)
    monkeypatch.setattr(session, "IMAGE_GAP_SECONDS", 0)
    with responses.RequestsMock(assert_all_requests_are_fired=False) as replies:
        yield replies


def fetch_with_warnings(*addresses, artist="A. Painter", **options):
    """Fetch the art at these addresses, and return the pictures and the warnings."""
    said = []
    cards = [card(art_url=address, artist=artist) for address in addresses]
    with CardSource(notify=said.append, **options) as source:
        return fetch_art(cards, source), [line for line in said if line.startswith("Warning")]


def list_requested_urls(mock):
    """Return the address of each request so far."""
    return [call.request.url for call in mock.calls]


def test_each_picture_is_fetched_once_from_the_image_host(mock, monkeypatch):
    monkeypatch.delenv("MTG_DUNGEON_SCRYFALL_URL")
    address = f"{HOST}/art_crop/a.jpg?1"
    mock.get(address, JPEG)
    assert fetch_with_warnings(address, address) == ({address: JPEG}, [])
    assert list_requested_urls(mock) == [address]
    assert mock.calls[0].request.headers["User-Agent"] == session.USER_AGENT


def test_a_stand_in_takes_the_place_of_the_image_host(mock):
    for name in "ab":
        mock.get(f"{ADDRESS}/{name}.jpg", JPEG)
    assert len(fetch_with_warnings(f"{HOST}/a.jpg", f"{ADDRESS}/b.jpg")[0]) == 2
    assert list_requested_urls(mock) == [f"{ADDRESS}/a.jpg", f"{ADDRESS}/b.jpg"]


@pytest.mark.parametrize(
    "address",
    [
        "https://example.invalid/a.jpg",
        f"{HOST}.example.invalid/a.jpg",
        f"{HOST}@example.invalid/a.jpg",
        f"{ADDRESS}@example.invalid/a.jpg",
        f"{HOST}/a\n.jpg",
        "a.jpg",
    ],
)
def test_no_other_address_is_asked(mock, address):
    pictures, [warning] = fetch_with_warnings(address)
    assert (pictures, list_requested_urls(mock)) == ({}, [])
    assert "only pictures on Scryfall" in warning


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ({"body": "<svg/>", "content_type": "image/jpeg"}, "not a picture"),
        ({"body": JPEG + bytes(art.LARGEST_BYTES)}, "over 2 MB"),
        ({"status": 404}, "no such picture"),
        ({"status": 503}, "out of service"),
        ({"status": 302, "headers": {"Location": f"{ADDRESS}/good.jpg"}}, "HTTP 302"),
    ],
)
def test_a_bad_reply_costs_one_picture_and_one_warning(mock, reply, reason):
    mock.get(f"{ADDRESS}/bad.jpg", **reply)
    mock.get(f"{ADDRESS}/good.jpg", JPEG)
    pictures, [warning] = fetch_with_warnings(f"{HOST}/bad.jpg", f"{HOST}/good.jpg")
    assert pictures == {f"{HOST}/good.jpg": JPEG}
    assert "1 of 2 pictures" in warning
    assert reason in warning


def test_a_host_that_is_down_is_soon_left_alone(mock):
    pictures, [warning] = fetch_with_warnings(*(f"{HOST}/{n}.jpg" for n in range(20)))
    assert (pictures, len(mock.calls)) == ({}, art.MOST_FAULTS_IN_A_ROW)
    assert "could not be reached" in warning


def test_nothing_is_sent_after_a_429_and_nothing_waits(mock, slept):
    mock.get(f"{ADDRESS}/0.jpg", status=429)
    pictures, warnings = fetch_with_warnings(*(f"{HOST}/{n}.jpg" for n in range(5)))
    assert (pictures, len(warnings), len(mock.calls), slept) == ({}, 1, 1, [])


def test_pictures_are_paced_and_their_number_is_capped(mock, slept, monkeypatch):
    monkeypatch.setattr(session, "IMAGE_GAP_SECONDS", 1.5)
    monkeypatch.setattr(art, "MOST_PICTURES", 3)
    for n in range(5):
        mock.get(f"{ADDRESS}/{n}.jpg", JPEG)
    pictures, [warning] = fetch_with_warnings(*(f"{HOST}/{n}.jpg" for n in range(5)))
    assert (len(pictures), len(slept)) == (3, 2)
    assert "3 at most" in warning


@pytest.mark.parametrize(
    ("options", "reason"), [({"offline": True}, "--offline"), ({"artist": ""}, "an artist")]
)
def test_no_request_is_made_offline_or_without_an_artist(mock, options, reason):
    pictures, [warning] = fetch_with_warnings(f"{HOST}/a.jpg", **options)
    assert (pictures, list_requested_urls(mock)) == ({}, [])
    assert reason in warning


def build_painted_dungeon(tmp_path):
    """Return a dungeon of one card, which has art."""
    ogre = {"name": "Cellar Ogre", "type_line": "Creature — Ogre", "power": "3", "toughness": "2"}
    ogre |= {"artist": "A. Painter", "image_uris": {"art_crop": f"{HOST}/a.jpg"}}
    (cards := tmp_path / "cards.json").write_text(json.dumps(ogre))
    (deck := tmp_path / "deck.txt").write_text("9 Cellar Ogre")
    return mtg_dungeon.build_dungeon(
        mtg_dungeon.load_deck(deck, cards=[cards], offline=True), seed=1, rooms=2
    )


def test_a_book_holds_its_art_with_the_credit_and_only_when_asked(mock, tmp_path):
    dungeon = build_painted_dungeon(tmp_path)
    mock.get(f"{ADDRESS}/a.jpg", JPEG)
    plain = mtg_dungeon.render(dungeon, format="html")
    assert "<img" not in plain
    assert mtg_dungeon.render(dungeon, format="html", art=True, offline=True) == plain
    assert not mock.calls
    book = mtg_dungeon.render(dungeon, format="html", art=True)
    credits = book.count("Art by A. Painter. ©Wizards of the Coast")
    assert book.count('<img src="data:image/jpeg;base64,/9j/') == credits > 0
    assert "cards.scryfall.io" not in book


@pytest.mark.parametrize("format", ["pdf", "cards"])
def test_each_page_of_a_pdf_that_has_art_has_its_credit(mock, tmp_path, format):
    dungeon = build_painted_dungeon(tmp_path)
    picture = typst.compile(b"#set page(width: 9pt, height: 5pt, fill: red)", format="png", ppi=72)
    mock.get(f"{ADDRESS}/a.jpg", picture)
    pages = PdfReader(BytesIO(mtg_dungeon.render(dungeon, format=format, art=True))).pages
    painted = [page for page in pages if len(page.images)]
    assert painted
    assert format == "pdf" or len(painted) > 1  # the cards, and the tokens
    for page in painted:
        assert "A. Painter" in page.extract_text()
        assert "©Wizards of the Coast" in page.extract_text()


def test_a_damaged_picture_does_not_stop_the_cards(mock, tmp_path):
    mock.get(f"{ADDRESS}/a.jpg", JPEG)
    cards = mtg_dungeon.render(build_painted_dungeon(tmp_path), format="cards", art=True)
    assert "Cellar Ogre" in PdfReader(BytesIO(cards)).pages[0].extract_text()
