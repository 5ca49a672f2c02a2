"""A monster's note, with its block for the Fantasy Statblocks plugin."""

import json
import re
from collections.abc import Iterable, Iterator

from mtg_dungeon.book.page import Bullets, Heading, Part, Span, Text, bold, joined, paragraph, text
from mtg_dungeon.exports.obsidian.writer import NoteWriter
from mtg_dungeon.exports.roster.model import Creature, Roster, Section
from mtg_dungeon.exports.roster.text import as_markdown, as_name

_LISTS: dict[Section, str] = {
    "trait": "traits",
    "action": "actions",
    "reaction": "reactions",
    "lair": "lair_actions",
}


def monster_anchor(name: str) -> str:
    return f"monster:{name}"


def monster_links(names: Iterable[str]) -> Text:
    return joined((text(Span(n, link=monster_anchor(n))) for n in dict.fromkeys(names)), "; ")


def monster_note(creature: Creature, roster: Roster, writer: NoteWriter) -> str:
    """The plugin's bestiary takes only a note with this front matter, and only its first block."""
    block = "\n".join(_yaml(creature, roster.title))
    about = writer.note(_about(creature))
    return f"---\nstatblock: inline\n---\n\n```statblock\n{block}\n```\n\n{about}"


def _about(creature: Creature) -> Iterator[Part]:
    yield from map(paragraph, creature.notes)
    if creature.places:
        places = (text(Span(place.words, link=place.anchor)) for place in creature.places)
        yield paragraph(bold("Where:"), " ", joined(places, "; "), ".")
    if creature.kin:
        yield paragraph(bold("See also:"), " ", monster_links(creature.kin), ".")
    if creature.terms:
        yield Heading(2, "Terms")
        yield Bullets(tuple(map(text, creature.terms)))
    yield paragraph(Span("Notices", link="notices"))


def _yaml(creature: Creature, source: str) -> Iterator[str]:
    """No flow lists: the plugin rewrites whatever looks like a link before it parses."""
    game = creature.game
    words = {
        "layout": "Basic 5e Layout",
        "name": creature.name,
        "source": source,
        "size": game.size,
        "type": game.type,
        "subtype": creature.kind,
        "alignment": game.alignment,
        "hit_dice": creature.hit_dice,
        "speed": ", ".join(creature.speeds()),
        "senses": ", ".join(creature.senses()),
        "cr": game.challenge,
    }
    yield from (f"{key}: {_quoted(as_name(value))}" for key, value in words.items())
    yield from (f"ac: {creature.armor_class}", f"hp: {creature.hit_points}", "stats:")
    yield from (f"  - {score}" for score in game.scores)
    if game.saves:
        yield "saves:"
        yield from (f"  - {name}: {bonus}" for name, bonus in game.saves)
    for section, key in _LISTS.items():
        if features := creature.section(section):
            yield f"{key}:"
        for feature in features:
            yield f"  - name: {_quoted(as_name(feature.label))}"
            yield f"    desc: {_quoted(as_markdown(feature.text))}"


def _quoted(words: str) -> str:
    """JSON's strings are YAML's too, but for two characters that YAML refuses."""
    return json.dumps(re.sub("[\ufffe\uffff]", " ", words), ensure_ascii=False)
