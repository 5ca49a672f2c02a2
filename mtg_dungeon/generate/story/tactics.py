"""One line on how a room's monsters fight, from what their blocks and cards really say."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from mtg_dungeon.english import capital
from mtg_dungeon.generate.story.creatures import called, hiding, nature_of
from mtg_dungeon.generate.story.picker import Slots, TextPicker
from mtg_dungeon.generate.story.sighting import spot
from mtg_dungeon.generate.story.tables import tactics as tables
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import View
from mtg_dungeon.generate.story.wants import is_cast_led, leader_of
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.attacks import shoots

MOST_MOVES = 2
BOSS_WEIGHT = 10
_SIGNS = [(sign, key) for key, signs in tables.EFFECTS for sign in signs]
Move = tuple[str, str]  # a key of the table, and the name of what is used


def tactics_of(
    dungeon: Dungeon,
    room: Room,
    view: View,
    theme: Theme,
    entries: Mapping[str, Entry],
    cards: Mapping[str, Card],
    pen: TextPicker,
) -> str | None:
    if room.mood is None or not room.monsters:
        return None
    plans = _plans(room, entries)
    slots: Slots = {
        "at": lambda: spot(view, pen),
        "boss": theme.boss,
        "work": theme.plot.work,
        **_ways_out(dungeon, room),
    }
    many = len(room.monsters) > 1
    is_boss = any(monster.boss for monster in room.monsters)
    ending = tables.ENDING_OF_NATURES.get(nature_of(leader_of(room)), "mindless")
    endings = () if is_cast_led(dungeon, room) else tables.ENDINGS["boss" if is_boss else ending]

    def compose(_: int) -> str:
        clauses = []
        for monster, moves in plans:
            said = (pen.say(tables.MOVES[key][1], {**slots, "name": name}) for key, name in moves)
            if deeds := [*filter(None, said)]:
                who = _who(monster, room, cards, moves, entries)
                joint = "; it also " if any(" and " in d or ", " in d for d in deeds) else " and "
                clauses.append(f"{who} {joint.join(deeds)}")
        when = {"when": lambda: pen.say(tables.BREAKS["many" if many else "one"])}
        clauses.append(pen.say(endings, {**slots, **when}, many))
        line = "; ".join(filter(None, clauses))
        return line and f"{pen.say(tables.PROVOKED) if room.mood != 'hostile' else ''}{line}."

    return capital(pen.fresh(compose, room.name)) or None


def _plans(room: Room, entries: Mapping[str, Entry]) -> list[tuple[Monster, list[Move]]]:
    """The moves that matter most: one for each of two monsters, or two for one."""
    ranked: dict[str, tuple[int, Monster, list[Move]]] = {}
    for monster in room.monsters:
        moves = [move for move in _moves(monster, room, entries) if move[0] in tables.MOVES]
        moves.sort(key=lambda move: -tables.MOVES[move[0]][0])
        weight = tables.MOVES[moves[0][0]][0] + BOSS_WEIGHT * monster.boss
        if weight > ranked.get(monster.name, (0,))[0]:
            ranked[monster.name] = weight, monster, moves
    best = sorted(ranked.values(), key=lambda row: -row[0])[:MOST_MOVES]
    _, monster, (first, *rest) = best[0]
    if len(best) > 1:
        _, other, moves = best[1]
        unlike = next((move for move in moves if move[0] != first[0]), moves[0])
        return [(monster, [first]), (other, [unlike])]
    more = (
        m for m in rest if m[0] != "plain" and _stance(m) != _stance(first) and m[1] != first[1]
    )
    pair = [first, *islice(more, 1)]
    return [(monster, sorted(pair, key=lambda move: _stance(move) != "opening"))]


def _stance(move: Move) -> str:
    return tables.STANCES.get(move[0], move[0].split()[0])


def _moves(monster: Monster, room: Room, entries: Mapping[str, Entry]) -> Iterator[Move]:
    block = room.blocks[monster.block]
    if block.needs_crew and not monster.boss:
        yield "crew", block.title
        return
    if hidden := hiding(block):
        yield "disguise" if "disguised" in hidden.text else "ambush", hidden.name
    for spell in map(entries.__getitem__, monster.spells):
        words = " ".join(a.text for a in spell.abilities if a.form is None and not a.keyword)
        effect = "hinder" if spell.kind == "aura" else effect_of(words)
        yield _usable(spell.use, effect, room), spell.title
    for ability in block.abilities:
        if ability.form or ability.status in ("inert", "untranslated"):
            continue
        if ability.use in ("action", "reaction"):
            yield _usable(ability.use, effect_of(ability.text), room), ability.name
        elif ability.keyword:
            yield ability.keyword, ability.name
        elif effect := effect_of(ability.text):
            starts = (key for start, key in tables.TRIGGERS if ability.text.startswith(start))
            key = next(starts, "")
            is_alone = key in tables.TEAMWORK and len(room.monsters) == 1
            yield "" if is_alone or (key, effect) in tables.WASTED else key, ability.name
    if any(block.name in other.boosted_by for other in room.monsters if other.name != block.name):
        yield "leader", block.title
    for item in map(entries.__getitem__, monster.gear):
        yield "weapon" if item.title == block.attack else "gear", item.title
    for thing in room.furnishings if nature_of(block) == "folk" else ():
        if thing.role == "feature" and any(
            a.use == "action" for a in entries[thing.name].abilities
        ):
            yield "feature", entries[thing.name].title
    if block.attack:
        yield "shooter" if shoots(block.attack) else "plain", block.attack
    else:
        yield "idle", block.title


def _usable(use: str | None, effect: str, room: Room) -> str:
    """A monster that is alone has no one to raise."""
    return "" if effect == "raise" and len(room.monsters) == 1 else f"{use} {effect}"


def effect_of(text: str) -> str:
    return next((key for sign, key in _SIGNS if sign in text), "")


def _who(
    monster: Monster,
    room: Room,
    cards: Mapping[str, Card],
    moves: list[Move],
    entries: Mapping[str, Entry],
) -> str:
    block = room.blocks[monster.block]
    names = Counter(called(room.blocks[other.block], cards) for other in room.monsters)
    name = called(block, cards)
    if names[name] == 1:
        return name
    if block.is_legendary:
        return block.title
    carried = {entries[card].title for card in (*monster.gear, *monster.spells)}
    is_alone = monster.gear or any(used in carried or key == "feature" for key, used in moves)
    return f"{'one' if is_alone else 'each'} {name.removeprefix('the ')}"


def _ways_out(dungeon: Dungeon, room: Room) -> dict[str, str]:
    """The doors that a monster could leave by."""
    ways = {}
    for way in reversed(room.exits) if dungeon.map else ():
        door = dungeon.map.doors[way.door] if dungeon.map else None
        if door and door.kind in ("arch", "plain"):
            ways["exit"] = f"the {way.side} {'arch' if door.kind == 'arch' else 'door'}"
        elif door and door.kind == "secret" and door.one_way in (None, way.side):
            ways["secret"] = f"the secret door in the {way.side} wall"
    return ways
