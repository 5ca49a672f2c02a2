"""What sort of thing a monster is, what it looks like, and whether it can be seen."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mtg_dungeon.adapt.imagery import list_features, rotate_rows
from mtg_dungeon.english import as_mid_sentence
from mtg_dungeon.generate import creature_tables as tables
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.translate.normalise import short_name_of

_NATURES = {kind: nature for nature, kinds in tables.NATURES.items() for kind in kinds.split()}
_SINGULAR_ENDINGS = ("ss", "us", "is", "os", "as", "ops", "ochs")
_NOT_KINDS = frozenset(
    "creature legendary artifact enchantment snow land kindred tribal token summon saga equipment "
    "food clue treasure shrine forest host basic world time".split()
).union(ELEMENTS)


class _Profile(NamedTuple):
    """What the story makes of a monster's types: its race, trade, nature and look."""

    kinds: tuple[str, ...]
    race: str
    trade: str
    nature: str
    look: str


@cache
def _build_profile(traits: tuple[str, ...]) -> _Profile:
    """Return the profile of a monster with these traits."""
    is_artifact = "Artifact" in traits
    kinds = tuple(kind for trait in traits if (kind := trait.lower()) not in _NOT_KINDS)
    # A planeswalker's own type is only its name.
    kinds = ("planeswalker",) if "Planeswalker" in traits else kinds
    kinds = kinds or ("artifact" if is_artifact else "creature",)
    race = min(
        (kind for kind in kinds if kind not in tables.TRADES),
        key=lambda k: (k != "wall", k in tables.FAINT, k in tables.VAGUE, k in tables.STATES),
        default="",
    )
    trade = next((kind for kind in kinds if kind in tables.TRADES), "")
    nature = _choose_nature(kinds, race, trade, "Legendary" in traits)
    nature = "made" if nature == "beast" and is_artifact else nature
    return _Profile(kinds, race, trade, nature, _compose_look(kinds, race, trade, is_artifact))


def _choose_nature(kinds: tuple[str, ...], race: str, trade: str, is_legend: bool) -> str:
    """Return the nature, such as "folk", "beast" or "dead", that these creature types make."""
    nature = _NATURES.get(race, "beast") if race else "folk"
    if race == "wall" or nature in ("made", "mighty"):
        return nature
    if "zombie" in kinds or "skeleton" in kinds:
        has_wits = trade in tables.LEARNED or (is_legend and (trade or race in _NATURES))
        return "folk" if has_wits else "dead"
    if "spirit" in kinds and (trade or nature != "beast"):
        return "ghost"
    return "folk" if trade or ("human" in kinds and nature == "beast") else nature


def _compose_look(kinds: tuple[str, ...], race: str, trade: str, is_artifact: bool) -> str:
    """Return what an onlooker would call a monster of these types, such as "undead dragon"."""
    states = (tables.STATES[kind] for kind in kinds if kind in tables.STATES and kind != race)
    is_plain = bool(race) and race not in tables.LOOKS
    is_metal = is_artifact and is_plain and _NATURES.get(race, "beast") in ("beast", "mighty")
    state = next(states, "metal" if is_metal else "")
    if not trade or race == "wall":
        words = (state, tables.LOOKS.get(race, race))
    else:
        people = tables.PEOPLES.get(race, race if is_plain and race not in tables.VAGUE else "")
        words = (state or people, tables.LOOKS.get(trade, trade))
    return " ".join(filter(None, words))


def kinds_of(monster: Entry) -> tuple[str, ...]:
    """Return a monster's creature types in lower case, or a general word if it has none."""
    return _build_profile(monster.traits).kinds


def race_and_trade_of(monster: Entry) -> tuple[str, str]:
    """Return a monster's race and its trade, such as ("goblin", "warrior"). Either may be ""."""
    profile = _build_profile(monster.traits)
    return profile.race, profile.trade


def nature_of(monster: Entry) -> str:
    """Return a monster's nature, such as "folk", "beast" or "ghost", which picks its table rows."""
    return _build_profile(monster.traits).nature


def can_speak(monster: Entry) -> bool:
    """Return whether a monster is of a nature that can talk."""
    return nature_of(monster) in tables.SPEAKERS


def can_carry(monster: Entry) -> bool:
    """Return whether a monster is a person, or has hands, and so can be said to carry gear."""
    return nature_of(monster) == "folk" or "hands" in list_features(monster, "monster")


def is_still(monster: Entry) -> bool:
    """Return whether a monster cannot move by itself: it is rooted, or it needs a crew."""
    return monster.needs_crew or nature_of(monster) == "rooted"


def rank_for_leadership(monster: Monster, block: Entry) -> tuple[bool, bool, bool]:
    """Return a sort key that puts the boss first, then talkers, then those that can move."""
    return not monster.boss, not can_speak(block), is_still(block)


def look_of(monster: Entry) -> str:
    """Return what an onlooker would call a monster, such as "goblin warrior".

    Where that would be the card's very name, it is just "creature".
    """
    profile = _build_profile(monster.traits)
    look = profile.look
    if profile.race in tables.BODIES and not profile.trade:
        look = look.removesuffix(profile.race) + _choose_body(monster, profile.race)
    return "creature" if look == monster.title.lower() else look


def _choose_body(monster: Entry, race: str) -> str:
    """Return a body for a monster whose type, such as "beast", names none."""
    flies = "flying" in monster.keywords
    words = re.findall(r"[a-z]+", monster.title.lower())
    named = next((tables.BODIES_BY_NAME[w] for w in words if w in tables.BODIES_BY_NAME), "")
    if named:
        return f"{'flying' if flies else 'monstrous'} {named}"
    return next(iter(rotate_rows(tables.BODIES[race][flies], monster.title)))


def has_strange_race(monster: Entry) -> bool:
    """Return whether a monster's race is a word that a game master could not picture."""
    race = _build_profile(monster.traits).race
    return (
        monster.adapted
        and race not in ("human", *tables.FAINT)
        and (race in tables.LOOKS or race in tables.BODIES)
    )


def is_water_bound(monster: Entry) -> bool:
    """Return whether a monster is a beast that swims, and cannot walk or fly."""
    swims = nature_of(monster) == "beast" and not tables.SWIMMERS.isdisjoint(kinds_of(monster))
    return swims and "flying" not in monster.keywords


def find_keeper(room: Room) -> Monster | None:
    """Return the monster that a room was dealt for: a last level's mini-boss, or a gauntlet's."""
    dealt_for = (monster for monster in room.monsters if room.cards[:1] == (monster.name,))
    return next(dealt_for, None) if room.holds == "hostile" else None


def leader_of(room: Room) -> Entry:
    """Return the block of a room's leader: its boss, else one that talks, else one that moves.

    One that hides leads only if it is the boss, or if they all hide. A room that was dealt for one
    monster is led by that one.
    """
    if keeper := find_keeper(room):
        return room.blocks[keeper.block]
    seen = list_visible_monsters(room)
    able = [monster for monster in room.monsters if monster.boss or monster in seen]
    leader = min(able or room.monsters, key=lambda m: rank_for_leadership(m, room.blocks[m.block]))
    return room.blocks[leader.block]


def list_bosses(level: Dungeon) -> list[Entry]:
    """Return the blocks of a level's bosses, with the one that speaks for them first."""
    last = level.rooms[-1]
    blocks = [last.blocks[monster.block] for monster in last.monsters if monster.boss]
    return sorted(blocks, key=lambda block: (not can_speak(block), block.name))


def find_hiding_move(card: Entry) -> Move | None:
    """Return the move that keeps a card from being seen for what it is, or None."""
    return next((move for move in card.moves if move.keyword in tables.HIDING), None)


def list_visible_monsters(room: Room) -> list[Monster]:
    """Return the room's monsters that are not hidden, disguised or in ambush."""
    return [
        monster for monster in room.monsters if not find_hiding_move(room.blocks[monster.block])
    ]


def name_in_sentence(monster: Entry, cards: Mapping[str, Card]) -> str:
    """Return what a sentence calls a monster, such as "Krenko" or "the Goblin Guide"."""
    if monster.is_legendary:
        card = cards[monster.name]
        name = as_mid_sentence(short_name_of(card.front))
        return f"the team of {name}" if _has_joint_name(card) else name
    name = monster.title.removeprefix("The ")
    # One block can stand for several, as Wrathful Raptors does, and verbs are in the singular.
    head = re.split(" (?:of|at|from|in|with|on) ", name)[0]
    is_several = head.endswith("s") and not head.endswith(_SINGULAR_ENDINGS)
    return f"the band of {name}" if is_several else name if "'s " in name else f"the {name}"


def name_on_level(level: Dungeon, monster: Entry) -> str:
    """Return what a sentence calls a monster on this level: in full, if it has a namesake."""
    card = _find_card_for_short_name(level, monster)
    return name_in_sentence(monster, {card.name: card}) if card else as_mid_sentence(monster.title)


def is_called_team(level: Dungeon, monster: Entry) -> bool:
    """Return whether this level calls the monster a team: one legend that names two people."""
    card = _find_card_for_short_name(level, monster)
    return card is not None and monster.is_legendary and _has_joint_name(card)


def _find_card_for_short_name(level: Dungeon, monster: Entry) -> Card | None:
    """Return the monster's card, or None if the level lacks it or the monster has a namesake."""
    if level.tier and monster.name in level.tier.namesakes:
        return None
    return next((card for card in level.cards if card.name == monster.name), None)


def _has_joint_name(card: Card) -> bool:
    """Return whether a card's short name joins two names, as Pia and Kiran Nalaar's does."""
    name = short_name_of(card.front)
    return " and " in name or " & " in name
