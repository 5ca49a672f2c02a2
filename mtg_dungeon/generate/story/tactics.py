"""One line on how a room's monsters fight, from what their moves really do."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mtg_dungeon.combat.rooms import find_card, list_working_features
from mtg_dungeon.generate.creature_tables import HIDING
from mtg_dungeon.generate.creatures import name_in_sentence, nature_of
from mtg_dungeon.generate.story.purposes import classify_rule
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.generate.story.tables import tactics as tables
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import SHOWN_IN_NUMBERS, Move
from mtg_dungeon.translate.attacks import is_ranged_attack

LEAST_WEIGHT = 8
BOSS_WEIGHT = 3
SIGNATURE_WEIGHT = 5


class Tactic(NamedTuple):
    """One thing that a monster does in a fight."""

    key: str  # of the table `MOVES`
    name: str  # of the move, spell or item that it uses; empty if the book prints none
    is_signature: bool = False


def write_tactic(room: Room, script: Script) -> str:
    """Return a sentence on the one thing that matters most in a room's fight, or "" if none does.

    Only a boss's plan and an ambush are told. Other monsters have few enough moves to need none.
    """
    tactics = [
        (monster, tactic)
        for monster in room.monsters
        for tactic in _list_tactics(monster, room, script.entries)
        if tactic.key in tables.MOVES and _weigh_tactic(tactic) >= LEAST_WEIGHT
        if monster.boss or tactic.key in HIDING.values()
    ]
    if not tactics:
        return ""
    monster, tactic = max(tactics, key=lambda t: _weigh_tactic(t[1]) + BOSS_WEIGHT * t[0].boss)
    deed = script.open_picker("tactic", room.number).pick(_rows_of(tactic), {"name": tactic.name})
    who = _name_actor(monster, room, script.cards, [tactic], script.entries)
    return f"{who} {deed}." if deed and not script.avoid.is_avoided(who) else ""


def _list_tactics(monster: Monster, room: Room, entries: Mapping[str, Entry]) -> Iterator[Tactic]:
    """Yield each thing that a monster could do in a fight. Some have no key of `MOVES`."""
    block = room.blocks[monster.block]
    if block.needs_crew and not monster.boss:
        yield Tactic("crew", block.title)
        return
    is_alone = len(room.monsters) == 1 and not block.minions
    for spell in (find_card(name, room, entries) for name in monster.spells):
        yield from (Tactic(_choose_key(move, is_alone), spell.title) for move in spell.moves)
    for move in block.moves:
        is_printed = not (block.adapted and move.keyword in SHOWN_IN_NUMBERS)
        name = move.name if is_printed else ""
        yield Tactic(_choose_key(move, is_alone), name, move.part == "signature")
    if any(block.name in other.boosted_by for other in room.monsters if other.name != block.name):
        yield Tactic("leader", block.title)
    for item in map(entries.__getitem__, monster.gear):
        yield Tactic("weapon" if item.title == block.attack else "gear", item.title)
    for feature in list_working_features(room, entries) if nature_of(block) == "folk" else ():
        if feature.kind == "feature" and any(m.rule.uses.use == "action" for m in feature.moves):
            yield Tactic("feature", feature.title)
    if block.attack:
        yield Tactic("shooter" if is_ranged_attack(block.attack) else "plain", block.attack)
    else:
        yield Tactic("idle", block.title)


def _choose_key(move: Move, is_alone: bool) -> str:
    """Return the key of `MOVES` that tells how a move is used, or "" if it is of no use here."""
    purpose, trigger, use = classify_rule(move.rule), move.rule.trigger, move.rule.uses.use
    if move.keyword in HIDING or move.keyword in tables.MOVES:
        return HIDING.get(move.keyword, move.keyword)
    if purpose is None or (purpose == "raise" and is_alone):
        return ""
    if purpose == "return":
        return "action return"
    if use == "reaction" and (trigger is None or purpose in ("disrupt", "guard")):
        return f"reaction {purpose}"
    if trigger is None:
        return f"action {purpose}" if use in ("action", "free") else ""
    if trigger.who.side == "foe":
        return "on foe"
    keys = tables.OWN_TRIGGERS if trigger.who.side == "self" else tables.OTHERS_TRIGGERS
    key = keys.get(trigger.event, "on cue")
    return "" if (is_alone and key in tables.TEAMWORK) or (key, purpose) in tables.WASTED else key


def _rows_of(tactic: Tactic) -> tuple[str, ...]:
    """Return the rows that can tell a tactic, without the bracket for a name if it has none."""
    _, rows = tables.MOVES[tactic.key]
    return rows if tactic.name else tuple(row.replace(" ({name})", "") for row in rows)


def _weigh_tactic(tactic: Tactic) -> int:
    """Return how much a tactic matters to the fight."""
    weight, _ = tables.MOVES[tactic.key]
    return weight + SIGNATURE_WEIGHT if tactic.is_signature else weight


def _name_actor(
    monster: Monster,
    room: Room,
    cards: Mapping[str, Card],
    moves: list[Tactic],
    entries: Mapping[str, Entry],
) -> str:
    """Return what the tactics call a monster, with "one" or "each" if others share its name."""
    block = room.blocks[monster.block]
    names = Counter(name_in_sentence(room.blocks[other.block], cards) for other in room.monsters)
    name = name_in_sentence(block, cards)
    if names[name] == 1:
        return name
    if block.is_legendary:
        return block.title
    carried = {entries[card].title for card in (*monster.gear, *monster.spells)}
    is_alone = monster.gear or any(m.name in carried or m.key == "feature" for m in moves)
    return f"{'one' if is_alone else 'each'} {name.removeprefix('the ')}"
