"""A face's abilities: its keywords, what its other abilities cost, and its standing bonuses."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mtg_dungeon.cards.mana import COLORS, read_mana
from mtg_dungeon.cards.model import Face
from mtg_dungeon.data.keywords import ELEMENTS, KEYWORDS
from mtg_dungeon.dice import die_at
from mtg_dungeon.english import NUMBERS, capital, listed
from mtg_dungeon.translate.entry import Ability, Bonus, Entry
from mtg_dungeon.translate.lines import Line, split_lines
from mtg_dungeon.translate.numbers import with_body
from mtg_dungeon.translate.rules import RECHARGE_DIE, Table

_COUNTERS = re.compile(r"~ enters with (\w+) \+1/\+1 counters? on it\.$")
_STANDING = re.compile(
    r"(?:(?:Equipped|Enchanted) creature|(?P<other>Other )?(?P<kind>[\w-]+?)s?(?: creatures)?"
    r" you control) (?:gets? (?P<power>[+-]\d+)/(?P<toughness>[+-]\d+))?(?: and )?"
    r"(?:(?P<verb>has|have|loses) (?P<keywords>[a-z ,]+))?\.$"
)
_HARM = re.compile(
    r"\b(destroy|damage to|exile (target|each|all)|counter target|loses? \w+ life|discards"
    r"|sacrifices|gets? -|tap (target|enchanted)|can't (attack|block)|doesn't untap|Curse"
    r"|owner's hand|fights|creature tokens?)",
    re.I,
)


def with_abilities(entry: Entry, face: Face, table: Table) -> Entry:
    lines = split_lines(face)
    if entry.kind == "monster":
        entry = _with_counters(entry, lines, table)
    entry = replace(
        entry,
        abilities=tuple(a for line in lines for a in _abilities(line, entry, table)),
        bonuses=tuple(filter(None, (_bonus(line, entry, table) for line in lines))),
        harmful=bool(_HARM.search(face.oracle_text)),
        fits=(("Land",),) if face.oracle_text.startswith("Enchant land") else (),
    )
    if entry.kind != "monster":
        return entry
    return with_body(entry, entry.power or 0, entry.toughness or 0, table.rules)


def _with_counters(entry: Entry, lines: list[Line], table: Table) -> Entry:
    known = {"a": 1, "X": table.x} | {word: number for number, word in enumerate(NUMBERS)}
    buffs = sum(known.get(found[1], 0) for line in lines if (found := _COUNTERS.match(line.text)))
    return with_body(entry, (entry.power or 0) + buffs, (entry.toughness or 0) + buffs, table.rules)


def _abilities(line: Line, entry: Entry, table: Table) -> Iterator[Ability]:
    keywords = [_keyword(word, entry, table) for word in line.text.split(", ")]
    if not line.gate and all(keywords):
        sources = line.source.split(", ", len(keywords) - 1)
        for keyword, source in zip(filter(None, keywords), sources, strict=False):
            yield replace(keyword, source=source)
        return
    ability = Ability(line.label or "Card text", line.source, line.source, "untranslated")
    cost, colon, _ = line.text.partition(": ")
    if colon and '"' not in cost:
        mana = read_mana(cost, table.x).value
        ability = replace(ability, use="action")
        if mana >= RECHARGE_DIE:
            ability = replace(ability, limit="once a fight")
        elif mana:
            ability = replace(ability, recharge_over=mana)
    yield ability


def _keyword(word: str, entry: Entry, table: Table) -> Ability | None:
    colors = word.lower().removeprefix("protection from ").split(" and from ")
    if word.lower().startswith("protection") and all(color in ELEMENTS for color in colors):
        text = f"It takes half damage from {listed(ELEMENTS[color] for color in colors)}."
        return Ability("Protection", text, word, "translated", keyword=word.lower())
    if word.lower() not in KEYWORDS:
        return None
    die = die_at(max(entry.power or 0, 1), table.rules.chain)
    text = KEYWORDS[word.lower()].format(dc=entry.save_dc, die=die)
    return Ability(capital(word), text, word, "translated", keyword=word.lower())


def _bonus(line: Line, entry: Entry, table: Table) -> Bonus | None:
    found = None if line.gate else _STANDING.match(line.text)
    if not found:
        return None
    words = re.split(r",? and |, ", found["keywords"] or "")
    keywords = tuple(filter(None, (_keyword(word, entry, table) for word in words)))
    kind = found["kind"] or "Creature"
    kind = kind.lower() if kind.lower() in COLORS.values() else capital(kind)
    return Bonus(
        scope="other allies" if found["other"] else "allies" if found["kind"] else "bearer",
        power=int(found["power"] or 0),
        toughness=int(found["toughness"] or 0),
        gains=() if found["verb"] == "loses" else keywords,
        loses=tuple(words) if found["verb"] == "loses" else (),
        needs=((kind,),) if found["kind"] else (),
    )
