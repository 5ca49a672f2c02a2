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
HEADINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split(", ")}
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
    "nom carte nombre carta nome",
    "count": "count quantity qty amount copies cardcount totalqty regqty totalquantity anzahl "
    "menge quantité cantidad quantità quantidade",
    "set": "setcode editioncode setid set edition printing expansion",
    "set name": "setname editionname edition set",
    "number": "collectornumber collectorsnumber cardnumber collectorno cn",
    "board": "board section zone boardtype",
    "category": "category categories",
    "commander": "commander iscommander",
    "maybeboard": "maybeboard",
    "sideboard": "sideboard issideboard",
}
DELIMITERS = ",;\t|"
_TRIM = ' \t:;,/#*=_~-–—[]"'
_SIZE = re.compile(r"(?:[(\[]\s*)?\d+(?: cards?)?(?:\s*[)\]])?$")
_LEADING_SIZE = re.compile(r"\d+\s+(?=.*(?:s|sideboard|sorc\.)$)")
_LONGEST_HEADING = 60


def heading_of(text: str) -> Zone | SectionHeading | None:
    """Return what `Sideboard (15)`, `// Lands` or `[Main]` announces, or None if no heading."""
    if len(text) > _LONGEST_HEADING:
        return None
    words = " ".join(text.lower().split())
    if words in _FORGE_SECTIONS:
        return _FORGE_SECTIONS[words]
    words = _SIZE.sub("", words.strip(_TRIM)).strip(_TRIM)
    if size := _LEADING_SIZE.match(words):
        heading = HEADINGS.get(words[size.end() :])
        return None if heading is Zone.IGNORED else heading  # 20 Planes is a slip for Plains
    return HEADINGS.get(words)


def normalize_label(label: str) -> str:
    """Return a column's or a key's label in lower case, without spaces or punctuation."""
    return "".join(filter(str.isalnum, label[:_LONGEST_HEADING].lower()))
