"""What sort of thing a monster is, what it looks like, and whether it can be seen."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mtg_dungeon.generate.story.picker import mid_sentence
from mtg_dungeon.generate.story.tables import creatures as tables
from mtg_dungeon.generate.story.tables.peoples import HABITS, Habits
from mtg_dungeon.generate.story.tables.tactics import HIDING
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.translate.normalise import short_name

_NATURES = {kind: nature for nature, kinds in tables.NATURES.items() for kind in kinds.split()}
_SINGULAR_ENDINGS = ("ss", "us", "is", "os", "as", "ops", "ochs")
_NOT_KINDS = frozenset(
    "creature legendary artifact enchantment snow land kindred tribal token summon saga equipment "
    "food clue treasure shrine forest host basic world time".split()
).union(ELEMENTS)


class _Sort(NamedTuple):
    kinds: tuple[str, ...]
    race: str
    trade: str
    nature: str
    look: str


@cache
def _sort(traits: tuple[str, ...]) -> _Sort:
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
    nature = _nature(kinds, race, trade, "Legendary" in traits)
    nature = "made" if nature == "beast" and is_artifact else nature
    return _Sort(kinds, race, trade, nature, _look(kinds, race, trade, is_artifact))


def _nature(kinds: tuple[str, ...], race: str, trade: str, is_legend: bool) -> str:
    nature = _NATURES.get(race, "beast") if race else "folk"
    if race == "wall" or nature in ("made", "mighty"):
        return nature
    if "zombie" in kinds or "skeleton" in kinds:
        has_wits = trade in tables.LEARNED or (is_legend and (trade or race in _NATURES))
        return "folk" if has_wits else "dead"
    if "spirit" in kinds and (trade or nature != "beast"):
        return "ghost"
    return "folk" if trade or ("human" in kinds and nature == "beast") else nature


def _look(kinds: tuple[str, ...], race: str, trade: str, is_artifact: bool) -> str:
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
    return _sort(monster.traits).kinds


def race_and_trade(monster: Entry) -> tuple[str, str]:
    return _sort(monster.traits)[1:3]


def nature_of(monster: Entry) -> str:
    return _sort(monster.traits).nature


def speaks(monster: Entry) -> bool:
    return nature_of(monster) in tables.SPEAKERS


def is_still(monster: Entry) -> bool:
    return monster.needs_crew or nature_of(monster) == "rooted"


def precedence(monster: Monster, block: Entry) -> tuple[bool, bool, bool]:
    """Least for whoever leads a room: the boss, else one that can talk, else one that moves."""
    return not monster.boss, not speaks(block), is_still(block)


def look_of(monster: Entry) -> str:
    """What an onlooker would call it: `goblin warrior`, `undead dragon`."""
    look = _sort(monster.traits).look
    return "creature" if look == monster.title.lower() else look


def habits_of(monster: Entry) -> list[Habits]:
    """The rows of its people and its trade. The dead and the made have lost such habits."""
    kinds = race_and_trade(monster) if nature_of(monster) in ("folk", "mighty") else ()
    return [HABITS[kind] for kind in kinds if kind in HABITS]


def hiding(card: Entry) -> Ability | None:
    """The ability that keeps it from being seen for what it is."""
    for ability in card.abilities:
        for words in HIDING if ability.form is None else ():
            if words in ability.text:
                return ability
    return None


def in_sight(room: Room) -> list[Monster]:
    return [monster for monster in room.monsters if not hiding(room.blocks[monster.block])]


def called(monster: Entry, cards: Mapping[str, Card]) -> str:
    """As it is named in the middle of a sentence: `Krenko`, `the Goblin Guide`."""
    if monster.is_legendary:
        name = mid_sentence(short_name(cards[monster.name].front))
        return f"the team of {name}" if " and " in name or " & " in name else name
    name = monster.title.removeprefix("The ")
    # One block can stand for several, as Wrathful Raptors does, and verbs are in the singular.
    head = re.split(" (?:of|at|from|in|with|on) ", name)[0]
    is_several = head.endswith("s") and not head.endswith(_SINGULAR_ENDINGS)
    return f"the band of {name}" if is_several else name if "'s " in name else f"the {name}"


def name_on(level: Dungeon, monster: Entry) -> str:
    """As `called`, but in full where one of a campaign's cast has a namesake."""
    cards = {card.name: card for card in level.cards if card.name == monster.name}
    if not cards or (level.tier and monster.name in level.tier.namesakes):
        return mid_sentence(monster.title)
    return called(monster, cards)


def color_in(card: Entry) -> str:
    return next((trait for trait in card.traits if trait in ELEMENTS), "colorless")
