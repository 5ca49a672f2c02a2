"""One line on how a room's monsters fight, from what their moves really do."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from mtg_dungeon.combat.rooms import find_card, list_working_features
from mtg_dungeon.english import capital
from mtg_dungeon.generate.story.creatures import name_in_sentence, nature_of
from mtg_dungeon.generate.story.picker import Slots, TextPicker
from mtg_dungeon.generate.story.purposes import classify_rule
from mtg_dungeon.generate.story.sighting import pick_position
from mtg_dungeon.generate.story.tables import tactics as tables
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import RoomView
from mtg_dungeon.generate.story.wants import is_cast_led, leader_of
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import SHOWN_IN_NUMBERS, Move
from mtg_dungeon.translate.attacks import is_ranged_attack

MOST_MOVES = 2
BOSS_WEIGHT = 10
SIGNATURE_WEIGHT = 5


class Tactic(NamedTuple):
    """One thing that a monster does in a fight."""

    key: str  # of the table `MOVES`
    name: str  # of the move, spell or item that it uses; empty if the book prints none
    is_signature: bool = False


def write_tactics(
    dungeon: Dungeon,
    room: Room,
    view: RoomView,
    theme: Theme,
    entries: Mapping[str, Entry],
    cards: Mapping[str, Card],
    picker: TextPicker,
) -> str | None:
    """Return a sentence on how a room's monsters fight and give up, or None with no fight."""
    if room.mood is None or not room.monsters:
        return None
    plans = _choose_tactics(room, entries)
    slots: Slots = {
        "at": lambda: pick_position(view, picker),
        "boss": theme.boss,
        "work": theme.plot.work,
        **_build_escape_slots(dungeon, room),
    }
    is_plural = len(room.monsters) > 1
    is_boss = any(monster.boss for monster in room.monsters)
    ending = tables.ENDING_OF_NATURES.get(nature_of(leader_of(room)), "mindless")
    endings = () if is_cast_led(dungeon, room) else tables.ENDINGS["boss" if is_boss else ending]

    def compose(_: int) -> str:
        """Return one try at the sentence, or "" if no row fits."""
        clauses = []
        for monster, moves in plans:
            said = (picker.pick(_rows_of(m), {**slots, "name": m.name}) for m in moves)
            if deeds := [*filter(None, said)]:
                who = _name_actor(monster, room, cards, moves, entries)
                joint = "; it also " if any(" and " in d or ", " in d for d in deeds) else " and "
                clauses.append(f"{who} {joint.join(deeds)}")
        when = {"when": lambda: picker.pick(tables.BREAKS["many" if is_plural else "one"])}
        clauses.append(picker.pick(endings, {**slots, **when}, is_plural))
        line = "; ".join(filter(None, clauses))
        return line and f"{picker.pick(tables.PROVOKED) if room.mood != 'hostile' else ''}{line}."

    return capital(picker.compose_unique(compose, room.name)) or None


def _choose_tactics(room: Room, entries: Mapping[str, Entry]) -> list[tuple[Monster, list[Tactic]]]:
    """Return the tactics that matter most: one for each of two monsters, or up to two for one."""
    ranked: dict[str, tuple[int, Monster, list[Tactic]]] = {}
    for monster in room.monsters:
        moves = [t for t in _list_tactics(monster, room, entries) if t.key in tables.MOVES]
        moves.sort(key=_weigh_tactic, reverse=True)
        weight = _weigh_tactic(moves[0]) + (BOSS_WEIGHT if monster.boss else 0)
        if weight > ranked.get(monster.name, (0,))[0]:
            ranked[monster.name] = weight, monster, moves
    best = sorted(ranked.values(), key=lambda row: -row[0])[:MOST_MOVES]
    _, monster, (first, *rest) = best[0]
    if len(best) > 1:
        _, other, moves = best[1]
        unlike = next((move for move in moves if move.key != first.key), moves[0])
        return [(monster, [first]), (other, [unlike])]
    more = (
        m
        for m in rest
        if m.key != "plain" and _stance_of(m) != _stance_of(first) and m.name != first.name
    )
    pair = [first, *islice(more, 1)]
    return [(monster, sorted(pair, key=lambda move: _stance_of(move) != "opening"))]


def _stance_of(move: Tactic) -> str:
    """Return a tactic's stance, such as "opening". A monster has only one tactic of each."""
    return tables.STANCES.get(move.key, move.key.split()[0])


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
    if move.keyword in tables.HIDING or move.keyword in tables.MOVES:
        return tables.HIDING.get(move.keyword, move.keyword)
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


def _build_escape_slots(dungeon: Dungeon, room: Room) -> dict[str, str]:
    """Return the slots `exit` and `secret`, naming doors that a monster could leave by, if any."""
    if dungeon.map is None:
        return {}
    ways = {}
    for way in reversed(room.exits):
        door = dungeon.map.doors[way.door]
        if door.kind in ("arch", "plain"):
            ways["exit"] = f"the {way.side} {'arch' if door.kind == 'arch' else 'door'}"
        elif door.kind == "secret" and door.one_way in (None, way.side):
            ways["secret"] = f"the secret door in the {way.side} wall"
    return ways
