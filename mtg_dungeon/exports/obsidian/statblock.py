"""A monster's note, with its block for the Fantasy Statblocks plugin."""

import json
import re
from collections.abc import Iterator

from mtg_dungeon.book.page import BlockSection, Bullets, Heading, Part, Span, bold, paragraph, text
from mtg_dungeon.exports.obsidian.vault import NOTICES, Vault
from mtg_dungeon.exports.obsidian.writer import NoteWriter
from mtg_dungeon.exports.roster.model import Creature
from mtg_dungeon.exports.roster.text import defuse_as_markdown, defuse_name

# The plugin's name for the list of each section's features.
_YAML_KEYS: dict[BlockSection, str] = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus_actions",
    "reaction": "reactions",
    "legendary": "legendary_actions",
    "lair": "lair_actions",
}


def format_monster_note(creature: Creature, source: str, vault: Vault, path: str) -> str:
    """Return the text of a monster's note at `path`: its stat block, then its notes and links.

    `source` is the title of the adventure that it comes from.
    """
    block = "\n".join(_format_yaml(creature, source))
    about = NoteWriter(path, vault.targets).format_note(_build_remarks(creature, vault))
    # The plugin's bestiary takes only a note with this front matter, and only its first block.
    return f"---\nstatblock: inline\n---\n\n```statblock\n{block}\n```\n\n{about}"


def _build_remarks(creature: Creature, vault: Vault) -> Iterator[Part]:
    """Yield what follows a creature's block: look, notes, places, kin, terms and notices."""
    if creature.look:
        yield paragraph(Span(creature.look, "italic"))
    yield from map(paragraph, creature.notes)
    if creature.places:
        yield paragraph(bold("Where:"), " ", vault.link_places(creature.places), ".")
    if creature.kin:
        yield paragraph(bold("See also:"), " ", vault.link_monsters(creature.kin), ".")
    if creature.terms:
        yield Heading(2, "Terms")
        yield Bullets(tuple(map(text, creature.terms)))
    yield paragraph(Span("Notices", link=NOTICES))


def _format_yaml(creature: Creature, source: str) -> Iterator[str]:
    """Yield the lines of a creature's block, in the plugin's YAML.

    No list is in brackets, since the plugin rewrites whatever looks like a link before it parses.
    """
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
        "speed": ", ".join(creature.describe_speeds()),
        "damage_resistances": ", ".join(game.defences.resistances),
        "damage_immunities": ", ".join(game.defences.immunities),
        "condition_immunities": ", ".join(game.defences.condition_immunities),
        "senses": ", ".join(creature.describe_senses()),
        "languages": ", ".join(game.defences.languages),
        "cr": game.challenge,
    }
    yield from (
        f"{key}: {_quote_yaml(defuse_name(value))}" for key, value in words.items() if value
    )
    yield from (f"ac: {creature.armor_class}", f"hp: {creature.hit_points}", "stats:")
    yield from (f"  - {score}" for score in game.scores)
    if game.saves:
        yield "saves:"
        yield from (f"  - {name}: {bonus}" for name, bonus in game.saves)
    for section, key in _YAML_KEYS.items():
        if features := creature.features_in(section):
            yield f"{key}:"
        for feature in features:
            yield f"  - name: {_quote_yaml(defuse_name(feature.label))}"
            yield f"    desc: {_quote_yaml(defuse_as_markdown(feature.text))}"


def _quote_yaml(words: str) -> str:
    """Return words as a YAML string in double quotes."""
    # JSON's strings are YAML's too, but for two characters that YAML refuses.
    return json.dumps(re.sub("[\ufffe\uffff]", " ", words), ensure_ascii=False)
