"""What programs, forums and spreadsheets write, kind by kind, from bytes to cards."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest

from mtg_dungeon.errors import DeckError, UnknownCardsError
from mtg_dungeon.model.deck import Deck
from tests.cards.fakes import CARDS, card, load, write_cards
from tests.decklist.test_faults import summarize_deck

Reader = Callable[[str], Deck]
MORE = [*map(card, ("Shock", "Duress", "Ideas Unbound", "To Arms!")), card("Turn // Burn", "split")]
TYMNA = "Tymna the Weaver"
LED = f"commanders: 1 {TYMNA}"
BOTH = "4 Opt | sideboard: 2 Erase"
WHOLE = f"4 Opt | {LED} | sideboard: 2 Erase"
LIST = "4 Opt\n3 Shock\n2 Duress\n"
LISTED = "4 Opt | 3 Shock | 2 Duress"
PROSE = "Keep any hand with two lands.\nIt wins by going wide, and fast.\n"


def build_pile(label: str, *names: str) -> dict[str, object]:
    """Return a stack of cards as Tabletop Simulator saves it."""
    cards = [{"Name": "Card", "Nickname": name} for name in names]
    return {"Name": "DeckCustom", "Nickname": label, "ContainedObjects": cards}


def build_saved_object(*objects: object) -> str:
    """Return the JSON of a saved object of Tabletop Simulator."""
    return json.dumps({"SaveName": "", "ObjectStates": objects})


COUNTS = [
    *("Opt (XLN) *4", "Opt (*) * 4", "Opt (XLN) (*) * 4", "Opt *4", "Opt*4", "Opt (*) *4 #cheap"),
    *("4*Opt", "4 * Opt", "4 - Opt", "(4) Opt", "Opt (x4)", "Opt (4 copies)", "Opt [4]", "Opt ×4"),
    *("Opt - 4", "Opt: 4", "Opt - x4", "Opt x4 (XLN)", "Opt (XLN) 65 x4", "- Opt x4 - digs"),
    *("4 [card]Opt[/card]", "[b]4x[/b] [c]Opt[/c]", "4 [[Opt]] - digs", "4 [[Opt|XLN]]"),
    *("[*]4 [url=https://a.example/b]Opt[/url]", "4x [Opt](https://a.example/b)", "> 4 Opt"),
    *("- **4x Opt**: digs", "* 4 *Opt*", "- [ ] 4 `Opt`", "4 \\[\\[Opt\\]\\]", "4 Opt — digs"),
    *("[deck]4 Opt[/deck]", "<b>4</b> Opt<br>", "1. 4 Opt", "4x Opt (xln) `Draw` ^Have^"),
    *("4x Opt (xln) [Token]", "4x Opt (xln) [token]", "4 Opt [Token]", "4x Opt `Token`"),
]
KINDS = {
    "wagic zones": (f"#DESC:my notes\nOpt (*) *4\n#SB:Erase (*) *2\n#CMD:{TYMNA} (*) *1", WHOLE),
    "a commented-out sideboard card": ("4 Opt\n// SB: 2 Erase", "4 Opt"),
    "a commander in a comment": (f"// Commander: {TYMNA}\n1 {TYMNA}\n4 Opt", f"4 Opt | {LED}"),
    "zones as remarks": (f"1 {TYMNA} (Commander)\n4 Opt\n2 Erase - sideboard", WHOLE),
    "backticks": (
        f"1x {TYMNA} (c16) *F* `Commander`\n4x Opt `Background`\n2x Erase `Sideboard`",
        WHOLE,
    ),
    "a backticked maybeboard": ("4x Opt\n1x Shock (m21) `Maybeboard`", "4 Opt | ignored: 1 Shock"),
    "a token in its category": (
        "4 Opt\n1x Clue [Token]",
        "4 Opt | ignored: 1 Clue | problem: line 2",
    ),
    "french": (f"Commandant\n1 {TYMNA}\n\nDeck\n4 Opt\n\nRéserve (2)\n2 Erase", WHOLE),
    "german": (f"Kommandeur:\n1 {TYMNA}\n\nKreaturen\n4 Opt\nSideboard\n2 Erase", WHOLE),
    "japanese": (f"統率者\n1 {TYMNA}\n\nデッキ\n4 Opt\n\nサイドボード\n2 Erase", WHOLE),
    "a signature spell": (
        f"Oathbreaker\n1 {TYMNA}\nSignature Spell\n1 Shock\n\n4 Opt",
        f"4 Opt | {LED} | commanders: 1 Shock",
    ),
    "a partner on its line": (f"Partner: {TYMNA}\n4 Opt", f"4 Opt | {LED}"),
    "decorated headings": ("## 🔥 Spells — 4\n4 Opt\n## 🧰 Sideboard (vs. red)\n2 Erase", BOTH),
    "forum boxes": ("[deck=Tides]\n4 Opt\n[spoiler=Sideboard]\n2 Erase\n[/spoiler]\n[/deck]", BOTH),
    "a closed sideboard": ("[sideboard]\n2 Erase\n[/sideboard]\n4 Opt", BOTH),
    "nested tags": ("4 Opt\n[size=4][color=red][u]Sideboard:[/u][/color][/size]\n2 Erase", BOTH),
    "links with remarks": ("[[Opt]] - digs deep\n[[Shock]]: burns", "1 Opt | 1 Shock"),
    "a numbered list": ("1. Opt\n2. Shock", "1 Opt | 1 Shock"),
    "struck out": ("4 Opt\n~~2 Shock~~", "4 Opt | problem: line 2"),
    "a second count": ("9 Opt\n1 Shock (M21) *4", "9 Opt | 1 Shock (M21) *4 | problem: line 2"),
    "a comment after a whole deck": (
        "60 Opt\n// Spare\n2 Erase",
        "60 Opt | 2 Erase | problem: line 3",
    ),
    "a comment about a sideboard": (
        "4 Opt\n# my sideboard for Friday\n2 Erase",
        "4 Opt | 2 Erase | problem: line 3",
    ),
    "manalink": (";Tides\n;Blue\n\n.1\t4\tOpt\n\n.vNone\n.2\t2\tErase\n.vRed\n.2\t1\tErase", BOTH),
    "shandalar": ("Tides (Bl, 4th Edition)\n\n.188\t4\tOpt", "4 Opt"),
    "draftmancer": (
        '[CustomCards]\n[\n {"name": "A ] b",\n"subtypes": [\n"Elf"]}\n]\n[Settings]\n{"a": 1}\n'
        "[Layouts]\n- Main (1)\n 15 Blue\n[Blue(15)]\n4 Opt\n[Red]\nShock",
        "4 Opt | 1 Shock",
    ),
    "draftmancer sheets": ("[MainSlot(15)]\nOpt\n[Gold]\nShock", "1 Opt | 1 Shock"),
    "both names": (f"1 Cecil Harvey // {TYMNA}\n1 {TYMNA} / Cecil Harvey", f"2 {TYMNA}"),
    "an unknown flavour name": ("1 Big Zap // Shock", "1 Shock | problem: line 1"),
    "two cards": ("9 Opt\n1 Erase // Shock", "9 Opt | 1 Erase // Shock | problem: line 2"),
    "a misspelt face": ("9 Opt\n1 Fire // Icee", "9 Opt | 1 Fire // Icee | problem: line 2"),
    "a title after Deck": ("Deck: Blue Tides\n4 Opt", "4 Opt"),
    "remarks on every card": (
        f"## Commander\n\n**{TYMNA}** — draws on every turn.\n\n## Spells\n- **Opt**: it digs.\n",
        f"1 Opt | {LED}",
    ),
    # Spreadsheets
    "zones with no header": ("4,Opt,main\n2,Erase,sideboard", BOTH),
    "a question for a heading": ("Card,Qty,Is in sideboard?\nOpt,4,N\nErase,2,Y", BOTH),
    "lists side by side": ("Qty,Card,Qty,Card\n4,Opt,2,Erase", "4 Opt | problem: line 1"),
    "foils counted apart": ("Card,Reg Qty,Foil Qty\nOpt,4,1", "4 Opt | problem: line 1"),
    "letters": (f"where;n°;qty;card\nM;7;4;Opt\nS;8;2;Erase\nC;9;1;{TYMNA}", WHOLE),
    "words": (f"Qty,Card,Pile\n4,Opt,MD\n2,Erase,SB\n1,{TYMNA},Commander", WHOLE),
    "only the sideboard marked": ("Qty,Card,Where\n4,Opt,\n2,Erase,Side", BOTH),
    "a rarity": ("Qty,Card,Rarity\n4,Opt,C\n2,Erase,M", "4 Opt | 2 Erase"),
    "colours": ("Qty,Card,Hue\n4,Opt,U\n2,Erase,M\n1,Shock,C", "4 Opt | 2 Erase | 1 Shock"),
    "a format": ("Qty,Card,Format\n4,Opt,Commander", "4 Opt"),
    "sideboarded": ("Card Name,Quantity,Sideboarded\nOpt,4,No\nErase,2,Yes", BOTH),
    "not in the main deck": ("Card,Qty,Maindeck\nOpt,4,TRUE\nErase,2,FALSE", BOTH),
    "ones and noughts": ("Card,Qty,Main,Side\nOpt,4,1,0\nErase,2,0,1", BOTH),
    "a count for each zone": ("Card,Main,Side\nOpt,4,\nErase,0,2", BOTH),
    "one copy in each zone": ("Card,Main,Side\nOpt,1,1", "1 Opt | sideboard: 1 Opt"),
    "a count for the sideboard": ("Card,Qty,Sideboard\nOpt,4,0\nErase,0,2", BOTH),
    "a type that is a zone": (
        f"Card,Qty,Type\nOpt,4,Instant\n{TYMNA},1,Commander",
        f"4 Opt | {LED}",
    ),
    "an unknown board": (
        "Card,Qty,Board\nOpt,4,main\nErase,2,bench\nShock,1,bench",
        "4 Opt | 2 Erase | 1 Shock | problem: line 3",
    ),
    "an unknown flag": ("Card,Qty,Sideboard\nOpt,4,perhaps", "4 Opt | problem: line 2"),
    "titles": ("Title,Edition,Foil,Qty\nOpt (Promo),Ixalan,1,3\nOpt - Foil,Ixalan,0,1", "4 Opt"),
    # XML
    "octgn": (
        '<deck><section name="Main"><card qty="4">Opt</card></section><section name="Sideboard">'
        f'<card qty="2">Erase</card></section><section name="Command Zone"><card qty="1">{TYMNA}'
        "</card></section><notes><![CDATA[fun]]></notes></deck>",
        WHOLE,
    ),
    "child elements": (
        f"<Deck><Name>Tides</Name><Commander>{TYMNA}</Commander><Cards count='1'><Card><Name>Opt"
        "</Name><Quantity>4</Quantity></Card></Cards><Sideboard><Card><Quantity>2</Quantity>"
        "<Name>Erase</Name></Card></Sideboard></Deck>",
        WHOLE,
    ),
    "magic assistant": (
        "<cards><list><mcp><card><name>Opt</name></card><count>4</count></mcp></list></cards>",
        "4 Opt",
    ),
    "an unknown section": (
        '<deck><section name="Bench"><card qty="4">Opt</card></section></deck>',
        "4 Opt | problem: line 1",
    ),
    # JSON
    "a commander outside the wrapper": (
        json.dumps({"commander": TYMNA, "deck": {"mainboard": [TYMNA, "4 Opt"]}}),
        f"4 Opt | {LED}",
    ),
    "a commander named and listed": (
        json.dumps({"commander": {"name": TYMNA}, "cards": [f"1 {TYMNA}", "4 Opt"]}),
        f"4 Opt | {LED}",
    ),
    "zones beside a map of counts": (
        json.dumps({"commanders": [TYMNA], "cards": {TYMNA: 1, "Opt": 4}, "side": {"Erase": 2}}),
        WHOLE,
    ),
    "flags": (
        json.dumps(
            [
                {"name": TYMNA, "is_commander": True},
                {"name": "Opt", "qty": 4, "category": "token"},
                {"name": "Erase", "qty": 2, "category": "Sideboard"},
            ]
        ),
        WHOLE,
    ),
    "lists by type": (json.dumps({"commander": TYMNA, "instants": ["4 Opt"]}), f"4 Opt | {LED}"),
    "lands beside the cards": (
        json.dumps({"cards": ["4 Opt"], "lands": ["9 Mountain"]}),
        "4 Opt | problem: line 2",
    ),
    "tappedout": (
        json.dumps(
            {
                "inventory": [
                    ["Opt (XLN)", {"b": "main", "qty": 4}],
                    [TYMNA, {"b": "main", "qty": 1, "cmdr": True}],
                    ["Erase", {"b": "side", "qty": 2}],
                ]
            }
        ),
        WHOLE,
    ),
    "pairs": ('[["Opt", 3], [1, "Opt"]]', "4 Opt"),
    "named piles": (
        build_saved_object(
            build_pile("Tides - Sideboard", "Erase", "Erase"),
            {"Name": "Bag", "ContainedObjects": [build_pile("Tides", *["Opt\nInstant 1CMC"] * 4)]},
            build_pile("Commander", f"[b]{TYMNA}[/b]"),
        ),
        WHOLE,
    ),
    "a card beside its pile": (
        build_saved_object(build_pile("", *["Opt"] * 99), {"Name": "Card", "Nickname": TYMNA}),
        f"99 Opt | {LED}",
    ),
    "an unnamed pile": (
        build_saved_object(build_pile("", "Opt", "Opt"), build_pile("", "Clue")),
        "2 Opt | ignored: 1 Clue | problem: line 3",
    ),
}
# Each has one warning, about all that was passed over.
GUIDES = {
    "prose around": (f"My deck\n\n{PROSE * 9}\n{LIST}\nThanks for reading!\nBye", LISTED),
    "a long paragraph": (f"{'It goes on and on. ' * 40}\n\n{LIST}", LISTED),
    "a sentence with a count": (f"{PROSE}2 lands are enough to keep a hand.\n\n{LIST}", LISTED),
    "upgrades": (f"{LIST}\n## Possible upgrades\n### Instants\n- 2 Erase\n- Shock", LISTED),
    "plain cuts": (f"{LIST}\nCuts:\n2 Erase", LISTED),
    "bold ideas": (f"{LIST}\n**Cards I am considering**\n- Erase", LISTED),
    "notes above": (f"# Tides\n## Notes\n- Erase\n## Good stuff\n{LIST}", LISTED),
    "a deck under notes": (f"## Notes\n{PROSE}\n{LIST}", LISTED),
    "key cards": (f"## Key cards\n- **Opt**: digs\n- Erase\n\n## List\n```\n{LIST}```", LISTED),
    "a sideboard guide": (
        f"{LIST}Sideboard\n2 Erase\n\nSideboard guide\nBurn\nIn:\n2 Erase\nOut:\n2 Opt",
        f"{LISTED} | sideboard: 2 Erase",
    ),
    "a mention with no counts": (
        "## Instants\n- Opt\n- To Arms!\n- Ideas Unbound\n## Combos\n- Opt - with anything",
        "1 Opt | 1 To Arms! | 1 Ideas Unbound",
    ),
    "a commander introduced": (
        f"## Commander\n\nShe draws cards.\n\n- {TYMNA}\n\n## Deck\n1 {TYMNA}\n{LIST}{PROSE}",
        f"{LISTED} | {LED}",
    ),
    "a background that is a story": (f"## Background\n{PROSE}\n{LIST}", LISTED),
    "quoted lines": (f"## Plan\n- 4 Opt to dig\n- 3 Shock\n## Decklist\n{LIST}", LISTED),
    "notes that go on": (
        "## Lands\n- Mountain x20\n## Maybe\n- Opt\n## Some day\n- Shock",
        "20 Mountain",
    ),
    "the deck twice": (f"## Spells\n{LIST}\n## To paste\n```\n{LIST}```", LISTED),
    "tables": (
        f"# Tides\n{PROSE}\n| # | Card | Why |\n|-|-|-|\n| 4 | **Opt** | digs |\n\n## Sideboard\n"
        "| Card | Qty |\n|:-|-:|\n| [[Erase]] | 2 |\n\n| Foe | Odds |\n|-|-|\n| Burn | bad |",
        BOTH,
    ),
}


@pytest.fixture
def read(tmp_path: Path) -> Reader:
    """A function from a list's text to its deck, among made-up cards."""
    cards = write_cards(
        tmp_path / "cards.json", [*MORE, *(c for c in CARDS if "Filler" not in c["name"])]
    )
    return lambda text: load(text, offline=True, card_files=[cards])


@pytest.mark.parametrize("text", COUNTS)
def test_a_count_and_a_name_are_found_in_their_markup(text: str, read: Reader) -> None:
    assert summarize_deck(read(text)) == "4 Opt"


@pytest.mark.parametrize(("text", "expected"), KINDS.values(), ids=KINDS)
def test_each_kind_gives_its_deck_or_warns(text: str, expected: str, read: Reader) -> None:
    assert summarize_deck(read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), GUIDES.values(), ids=GUIDES)
def test_a_guide_gives_its_deck_and_one_warning(text: str, expected: str, read: Reader) -> None:
    deck = read(text)
    assert summarize_deck(deck).partition(" | problem")[0] == expected
    assert len(deck.problems) == 1


def test_a_guide_says_where_its_prose_is_and_still_reports_a_typo(read: Reader) -> None:
    prose, typo = read(f"{PROSE}\n{LIST}Lightnig Bolt\n\nGood luck to you all!").problems
    assert prose.message.endswith("(lines 1-2, 9).")
    assert typo.message.endswith("did you mean Lightning Bolt?")


@pytest.mark.parametrize("text", [PROSE, f"{PROSE}Shock", "It rained all day long."])
def test_prose_alone_is_no_deck(text: str, read: Reader) -> None:
    with pytest.raises(UnknownCardsError):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        ";Tides\n;Blue\n.1\t4\tOpt",
        '[Settings]\n{\n"name": "Tides"\n}\n[Common]\nOpt',
        "[deck=Tides]\n4 Opt\n[/deck]",
        build_saved_object(build_pile("Tides", "Opt")),
    ],
)
def test_a_title_is_found(text: str, read: Reader) -> None:
    assert read(text).name == "Tides"


def test_a_saved_object_of_pictures_alone_is_refused(read: Reader) -> None:
    with pytest.raises(DeckError, match="no cards with names"):
        read(build_saved_object(build_pile("Tides", "", "")))
