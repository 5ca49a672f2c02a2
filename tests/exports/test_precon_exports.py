"""The map and the book of real decks, made and parsed back."""

import gzip
import json
import re
from base64 import b64decode
from xml.etree import ElementTree

from mtg_dungeon import build_dungeon, load_deck, render
from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.exports import uvtt
from tests.exports.test_homebrewery import check_brew
from tests.generate.test_site_maps import check_walls
from tests.shared import PRECONS, REAL_CARDS, long_sweep, needs_shared

NAME = re.compile(r'"name":"(.*?)(?: //|",)')


@needs_shared
@long_sweep
def test_twenty_precons(tmp_path, monkeypatch):
    # Painting is the same for every deck, and would take most of the time.
    monkeypatch.setattr(uvtt, "paint_svg", lambda svg, *size: svg.encode())
    index = json.loads((PRECONS / "index.json").read_bytes())
    paths = [PRECONS / each["path"] for each in sorted(index, key=lambda each: each["main"])[:20]]
    lists = [read_decklist(path.read_bytes(), name="") for path in paths]
    names = {each.name for deck in lists for line in deck.lines for each in line.guesses}
    wanted = {name.partition(" //")[0] for name in names}
    rows = gzip.decompress(REAL_CARDS.read_bytes()).decode().strip().split("\n")
    cards = tmp_path / "cards.jsonl"
    cards.write_text("\n".join(row for row in rows if NAME.search(row)[1] in wanted), "utf-8")
    import_cards(cards, tmp_path)
    assert len(paths) == 20
    for seed, path in enumerate(paths):
        deck = load_deck(path, cache_dir=tmp_path, offline=True, strict=True)
        system = ("d20", "5e", "ose", "dcc", "shadowdark")[seed % 5]
        dungeon = build_dungeon(deck, seed=seed, rooms=2, system=system)
        check_brew(dungeon)
        scene = json.loads(next(iter(render(dungeon, format="uvtt").values())))
        check_walls(dungeon.map)
        leaves = [door for door in dungeon.map.doors if door.kind not in ("arch", "secret")]
        assert len(scene["portals"]) == len(leaves)
        side = scene["resolution"]["map_size"]["x"] * 70
        points = [point for line in scene["line_of_sight"] for point in line]
        assert points
        assert all(0 < 70 * figure < side for point in points for figure in point.values())
        picture = ElementTree.fromstring(b64decode(scene["image"]))
        assert picture.get("viewBox") == f"0 0 {side} {side}"
