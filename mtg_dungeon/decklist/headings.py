"""The words that head a part of a list, or a column of a table."""

import re
from enum import Enum

from mtg_dungeon.decklist.model import Zone


class SectionHeading(Enum):
    """A heading that names no zone."""

    GROUP = "group"
    TOKENS = "tokens"  # a player's category of token makers as often as a list of tokens
    METADATA = "metadata"


_WORDS: dict[Zone | SectionHeading, str] = {
    Zone.MAIN: "deck, main, mainboard, main board, maindeck, main deck, decklist, deck list",
    Zone.SIDEBOARD: "sideboard, side board, side, sb, sideboard cards",
    Zone.COMMANDER: "commander, commanders, commander(s), cmdr, command zone, oathbreaker",
    Zone.COMPANION: "companion, companions",
    Zone.IGNORED: (
        "maybeboard, maybe board, considering, display commander, planar deck, scheme deck, "
        "planes, schemes, attractions, contraptions, stickers"
    ),
    SectionHeading.TOKENS: "token, tokens, tokens & extras, emblems",
    SectionHeading.METADATA: "about, metadata",
    SectionHeading.GROUP: (
        "creature, creatures, land, lands, instant, instants, sorcery, sorceries, artifact, "
        "artifacts, enchantment, enchantments, planeswalker, planeswalkers, battle, battles, "
        "spell, spells, other spells, noncreature spells, instants and sorceries, "
        "instants and sorc., basic lands, nonbasic lands, nonlands, other, ramp, removal, draw, "
        "card draw, counterspells, board wipes, equipment, vehicles, mana base"
    ),
}
# Words that head a part of a list, but as a card's own category may mean something else.
# Among them are Arena's headings in its other languages.
_HEADING_ONLY_WORDS: dict[Zone | SectionHeading, str] = {
    Zone.MAIN: (
        "the deck, the list, card list, full list, full decklist, the 99, main deck cards, mb, md, "
        "mazo, mazo principal, baraja, mazzo, mazzo principale, baralho, deck principal, "
        "principal, hauptdeck, talia, колода, основная колода, デッキ, メイン, メインデッキ, "
        "メインボード, 덱, 套牌, 主牌, 牌组"
    ),
    Zone.SIDEBOARD: (
        "side deck, sidedeck, side-board, the sideboard, sideboards, wishboard, banquillo, "
        "banca, reserva, réserve, reserve, riserva, nebendeck, сайдборд, сайд, "
        "дополнительная колода, サイドボード, サイド, 사이드보드, 备牌, 備牌"
    ),
    Zone.COMMANDER: (
        "background, partner, partner commander, partner commanders, co-commander, choose a "
        "background, second commander, commander & background, commander and background, "
        "signature spell, signature, oathbreakers, doctor's companion, friends forever, "
        "general, generals, the commander, my commander, command, cmd, comandante, "
        "comandantes, comandanti, commandant, commandants, général, kommandeur, kommandeure, "
        "kommandant, dowódca, командир, 統率者, 사령관, 指挥官, 指揮官"
    ),
    Zone.COMPANION: (
        "compañero, compagnon, compagno, companheiro, gefährte, напарник, 相棒, 단짝, 行侣, 行侶"
    ),
    Zone.IGNORED: "maybe-board, maybeboard cards, acquireboard, planes/schemes, attraction deck",
    SectionHeading.TOKENS: "fichas, jetons, spielsteine, pedine, トークン",
    SectionHeading.GROUP: (
        "common, commons, uncommon, uncommons, rare, rares, mythic, mythics, "
        "criaturas, tierras, instantáneos, conjuros, artefactos, encantamientos, hechizos, "
        "créatures, terrains, éphémères, rituels, artefacts, enchantements, sorts, "
        "kreaturen, länder, spontanzauber, hexereien, artefakte, verzauberungen, "
        "terre, istantanei, stregonerie, artefatti, incantesimi, magie, "
        "terrenos, mágicas instantâneas, feitiços, artefatos, encantamentos, "
        "существа, земли, クリーチャー, 土地, 呪文, 生物"
    ),
}
CATEGORIES = {word: meaning for meaning, words in _WORDS.items() for word in words.split(", ")}
HEADINGS = CATEGORIES | {
    word: meaning for meaning, words in _HEADING_ONLY_WORDS.items() for word in words.split(", ")
}
# A heading over cards that are not in the deck. With nothing to mark it as a heading, a line must
# be these words alone, since Ideas Unbound and Cut are cards.
_NOTES_WORDS = (
    r"notes|cuts|upgrades|ideas|suggestions|wish ?list|change ?log|changes|swaps|replacements"
    r"|alternatives|substitut(?:es|ions)|match-?ups|sideboarding|side ?board (?:guide|plans?|notes)"
    r"|honou?rable mentions|exclusions|candidates|considerations|(?:shopping|buy|watch) ?list"
    r"|to (?:buy|get|add|cut|try|test|consider|acquire|remove)|to-?do|(?:sample|opening) hands?"
    r"|upgrade (?:ideas|paths?|options|plans?)|budget options|removed|rejected|notas|notizen"
)
_BARE_NOTES = re.compile(
    rf"(?:(?:possible|potential|future|recent|budget|deck|cards|notable) )?(?:{_NOTES_WORDS})"
)
_MARKED_NOTES = re.compile(
    rf"\b(?:{_NOTES_WORDS}|upgrade|additions|considering|considered|maybes|cut cards|cards? cut"
    r"|(?:took|taken|left|swapped) out|not (?:included|in the deck)|didn.t make)\b"
    r"|^(?:in|out|cut|adds?|added|note|vs\.? .*|versus .*)$"
)
# Forge's sections need their brackets, since Conspiracy is also a card.
_FORGE_SECTIONS: dict[str, Zone | SectionHeading] = {
    "[general]": SectionHeading.METADATA,
    "[avatar]": Zone.IGNORED,
    "[conspiracy]": Zone.IGNORED,
    "[dungeon]": Zone.IGNORED,
}
# What a column's heading may be, as `normalize_label` gives it. The earlier word wins.
COLUMNS = {
    "name": "cardname name card cardtitle simplename productname englishname kartenname karte "
    "nom carte nombre carta nome cardnames title product itemname titel nazwa название カード名",
    "count": "count quantity qty amount copies cardcount totalqty regqty totalquantity anzahl "
    "menge quantité cantidad quantità quantidade quantite qté qte qtd qnty quant cnt aantal "
    "stück ilość количество 枚数 numberofcopies cardquantity",
    "foil count": "foilqty foilquantity foilcount",
    "set": "setcode editioncode setid set edition printing expansion",
    "set name": "setname editionname edition set",
    "number": "collectornumber collectorsnumber cardnumber collectorno cn",
    "board": "board section zone boardtype boardname decksection deckzone deckpart mainside "
    "mainsideboard mainorside mdsb",
    "category": "category categories role group type cardtype",
    "commander": "commander iscommander cmdr",
    "companion": "companion iscompanion",
    "maybeboard": "maybeboard ismaybeboard maybe",
    "sideboard": "sideboard issideboard sideboarded insideboard side sb sideboardcount "
    "sideboardqty sideboardquantity sideqty sbqty sidecount",
    "main": "main maindeck mainboard md mb ismain ismaindeck inmaindeck maincount mainqty "
    "maindeckcount maindeckqty mainboardcount mainboardqty mainquantity",
}
DELIMITERS = ",;\t|"
_EDGES = re.compile(r"^[\W_]+|(?:[^\w)]|_)+$")  # rules, brackets, colons and emoji
_SIZE = re.compile(r"(?:[(\[（]\s*)?(?:\bx|×)?\d+(?: ?cards?|枚)?(?:\s*[)\]])?$| \([^()]*\)$")
_WORD = re.compile(r"[^\W\d_]+")
_FIRST_WORDS = frozenset(_WORD.findall(heading)[0] for heading in HEADINGS)
_LEADING_SIZE = re.compile(r"\d+\s+(?=.*(?:s|sideboard|sorc\.)$)")
_LONGEST_HEADING = 60


def heading_of(text: str) -> Zone | SectionHeading | None:
    """Return what `Sideboard (15)`, `// Lands` or `[Main]` announces, or None if no heading."""
    if len(text) > _LONGEST_HEADING:
        return None
    words = " ".join(text.lower().split())
    if words in _FORGE_SECTIONS:
        return _FORGE_SECTIONS[words]
    if _FIRST_WORDS.isdisjoint(_WORD.findall(words)):
        return None  # most lines are cards, and this measures far quicker than the trimming
    words = _EDGES.sub("", words)
    if words in HEADINGS:
        return HEADINGS[words]
    words = _EDGES.sub("", _SIZE.sub("", words))
    if size := _LEADING_SIZE.match(words):
        heading = HEADINGS.get(words[size.end() :])
        return None if heading is Zone.IGNORED else heading  # 20 Planes is a slip for Plains
    return HEADINGS.get(words)


def is_notes_heading(text: str, *, is_marked: bool) -> bool:
    """Return whether a line heads remarks or cards outside the deck, as `## Upgrade ideas` does.

    `is_marked` says that it stood in bold or the like.
    """
    if len(text) > _LONGEST_HEADING or text[0].isdigit():
        return False
    is_heading = is_marked or text.startswith(("#", "//", "==")) or text.endswith(":")
    if not (is_heading or _BARE_NOTES.search(text.lower())):
        return False
    words = _EDGES.sub("", _SIZE.sub("", _EDGES.sub("", " ".join(text.lower().split()))))
    if _BARE_NOTES.fullmatch(words):
        return True
    # A comment such as "// 1 Opt to cut" or "#DESC: my notes" heads nothing.
    if ":" in words or words[:1].isdigit() or text.endswith("."):
        return False
    if words in ("maybe", "future", "later"):
        return is_marked or text.startswith("##")  # in Deckstats, //Maybe is part of the deck
    return is_heading and bool(_MARKED_NOTES.search(words))


def normalize_label(label: str) -> str:
    """Return a column's or a key's label in lower case, without spaces or punctuation."""
    return "".join(filter(str.isalnum, label[:_LONGEST_HEADING].lower()))
