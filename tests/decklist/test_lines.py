"""Single card lines, in every dialect."""

import pytest

from mtg_dungeon.decklist.model import DeckLine, NameGuess, Zone
from mtg_dungeon.decklist.read import read_decklist


def line_of(text: str) -> DeckLine:
    """Read a list of one line, and return that line."""
    (line,) = read_decklist(text.encode(), name="deck").lines
    return line


@pytest.mark.parametrize(
    "text",
    [
        *("4 Opt", "4x Opt", "4X Opt", "4 x Opt", "4× Opt", "x4 Opt", "4xOpt", "  4   Opt  "),
        *("4\tOpt", "4;Opt", "4,Opt", "4\xa0Opt", "4 Opt;;", '"4 Opt"', "- 4 Opt", "4 \ufeffOpt"),
        *("Opt x4", "Opt 4x", "Opt\t4", "Opt (4)", "4 Opt *", "4 Opt**", "4 Opt [foil] [XLN:65a]"),
        *("4 Opt (XLN) 65", "4 Opt (XLN)", "4 Opt (Xln) 65", "4 Opt (PLST) DDD-27 *E*"),
        *("4 Opt (SLD) 1494★ *F* #Draw #!Card Advantage", "4x Opt (xln) 65 *F* [Tokens]"),
        *("4x Opt (xln) 65 [Draw] ^Have,#37d67a^", "4 [XLN] Opt #good [early]", "4 [] Opt"),
        *("4 [XLN:65] Opt", "4 [2XM#310] Opt", "4 [RIX] Opt (2)", "4 Opt <showcase> [XLN] (F)"),
        *("4 Opt|XLN", "4 Opt|XLN|2", "4 Opt+|XLN|[65]", "4 O\x1bpt\u202e", "\x1b[31m4 Opt\x1b[0m"),
    ],
)
def test_a_count_and_a_name_survive_their_decoration(text: str) -> None:
    line = line_of(text)
    assert (line.count, line.name, line.zone) == (4, "Opt", Zone.MAIN)


@pytest.mark.parametrize(
    "name",
    [
        *("Hazmat Suit (Used)", "Fear, Fire, Foes!", "Borrowing 100,000 Arrows", "+2 Mace"),
        *("Fire // Ice", "Wear/Tear", "Summon: Choco/Mog", "Vault 101: Birthday Party", "TL;DR"),
        *("B.F.M. (Big Furry Monster)", "Spider-Man 2099", "17-Year Cicadas", "Conspiracy", "X"),
        *('"Ach! Hans, Run!"', "Commander's Sphere", "Name Sticker Goblin", "_____"),
    ],
)
@pytest.mark.parametrize("form", ["{}", "1 {}", "1 {} (UST) 12"])
def test_an_odd_name_stays_whole(name: str, form: str) -> None:
    line = line_of(form.format(name))
    assert (line.count, line.name, line.counted) == (1, name, form != "{}")


@pytest.mark.parametrize(
    ("text", "printing"),
    [
        ("1 Sol Ring (SLD) 1494★ *F*", ("sld", "1494★")),
        ("1 Delver of Secrets [ISD:51a] [foil]", ("isd", "51a")),
        ("1 [C13:203] Oloro", ("c13", "203")),
        ("1 Opt|XLN|[65]", ("xln", "65")),
        ("1 Hazmat Suit (Used)", ("", "")),
    ],
)
def test_the_printing_is_kept_as_text(text: str, printing: tuple[str, str]) -> None:
    line = line_of(text)
    assert (line.set_code, line.collector_number) == printing


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("1996 World Champion", NameGuess("1996 World Champion")),
        ("2 A-Unholy Heat", NameGuess("Unholy Heat", 2)),
        ("2 hazmat suit (used)", NameGuess("hazmat suit (used)", 2)),
        ("2 Opt (Ixalan)", NameGuess("Opt", 2)),
        ("2 Opt (XLN) 65 to buy", NameGuess("Opt", 2)),
        ("1 Urza&#39;s Saga", NameGuess("Urza's Saga")),
        ("Opt 4", NameGuess("Opt", 4)),
        ("1 Lim-DÃ»l's Vault", NameGuess("Lim-Dûl's Vault")),
    ],
)
def test_a_doubtful_line_passes_on_its_other_reading(text: str, other: NameGuess) -> None:
    assert other in line_of(text).guesses[1:]


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("SB:  2 [NPH] Opt", Zone.SIDEBOARD),
        ("sb: 2 Opt", Zone.SIDEBOARD),
        ("1x Opt [Sideboard,Ramp]", Zone.SIDEBOARD),
        ("COMMANDER: 1 Opt [foil]", Zone.COMMANDER),
        ("Commander: Opt", Zone.COMMANDER),
        ("1x Opt *CMDR*", Zone.COMMANDER),
        ("1 Opt # !Commander", Zone.COMMANDER),
        ("1x Opt (xln) 65 [Commander{top}]", Zone.COMMANDER),
        ("1 Opt #Commander damage", Zone.MAIN),
        ("1x Opt (xln) 65 [Ideas{noDeck}]", Zone.IGNORED),
        ("1x Opt [Maybeboard{noDeck}{noPrice},Ramp]", Zone.IGNORED),
        ("2 Opt [SLD:1835] [token] [foil]", Zone.IGNORED),
    ],
)
def test_a_line_can_name_its_own_zone(text: str, zone: Zone) -> None:
    line = line_of(text)
    assert (line.name, line.zone) == ("Opt", zone)
