"""What sort of thing a monster is, what it looks like, and whether it can be seen."""

import re
from collections.abc import Mapping

from mtg_dungeon.cards.model import Card
from mtg_dungeon.data.lore import creatures as tables
from mtg_dungeon.data.lore.peoples import HABITS, Habits
from mtg_dungeon.data.lore.tactics import HIDING
from mtg_dungeon.data.types import ELEMENTS
from mtg_dungeon.dungeon.lore.pen import mid_sentence
from mtg_dungeon.dungeon.model import Monster, Room
from mtg_dungeon.translate.entry import Ability, Entry
from mtg_dungeon.translate.normalise import short_name

_NATURES = {kind: nature for nature, kinds in tables.NATURES.items() for kind in kinds.split()}
_SINGULAR_ENDINGS = ("ss", "us", "is", "os", "as", "ops", "ochs")
_NOT_KINDS = frozenset(
    "creature legendary artifact enchantment snow land kindred tribal token summon saga equipment "
    "food clue treasure shrine forest host basic world time".split()
).union(ELEMENTS)


def kinds_of(monster: Entry) -> list[str]:
    """Its creature types. A planeswalker's own type is only its name."""
    if "Planeswalker" in monster.traits:
        return ["planeswalker"]
    kinds = [kind for trait in monster.traits if (kind := trait.lower()) not in _NOT_KINDS]
    return kinds or ["artifact" if "Artifact" in monster.traits else "creature"]


def race_and_trade(monster: Entry) -> tuple[str, str]:
    kinds = kinds_of(monster)
    races = [kind for kind in kinds if kind not in tables.TRADES]
    races.sort(key=lambda kind: (kind != "wall", kind in tables.VAGUE, kind in tables.STATES))
    return races[0] if races else "", next((k for k in kinds if k in tables.TRADES), "")


def nature_of(monster: Entry) -> str:
    kinds, (race, trade) = kinds_of(monster), race_and_trade(monster)
    nature = "folk" if race in ("", "planeswalker") else _NATURES.get(race, "beast")
    if race in ("artifact", "creature"):
        return "made" if race == "artifact" else "strange"
    if race == "wall" or nature in ("made", "mighty"):
        return nature
    if "zombie" in kinds or "skeleton" in kinds:
        has_wits = trade in tables.LEARNED or (monster.is_legendary and (trade or race in _NATURES))
        return "folk" if has_wits else "dead"
    if "spirit" in kinds and (trade or nature != "beast"):
        return "ghost"
    if trade or ("human" in kinds and nature == "beast"):
        return "folk"
    return "made" if nature == "beast" and "Artifact" in monster.traits else nature


def speaks(monster: Entry) -> bool:
    return nature_of(monster) in tables.SPEAKERS


def is_still(monster: Entry) -> bool:
    return monster.needs_crew or nature_of(monster) == "rooted"


def precedence(monster: Monster, block: Entry) -> tuple[bool, bool, bool]:
    """Least for whoever leads a room: the boss, else one that can talk, else one that moves."""
    return not monster.boss, not speaks(block), is_still(block)


def look_of(monster: Entry) -> str:
    """What an onlooker would call it: `goblin warrior`, `undead dragon`."""
    race, trade = race_and_trade(monster)
    states = (tables.STATES[k] for k in kinds_of(monster) if k in tables.STATES and k != race)
    is_metal = "Artifact" in monster.traits and _NATURES.get(race, "beast") in ("beast", "mighty")
    state = next(states, "metal" if is_metal and race not in ("", *tables.LOOKS) else "")
    if not trade or race == "wall":
        words = (state, tables.LOOKS.get(race, race))
    else:
        is_plain = race not in tables.VAGUE and race not in tables.LOOKS
        people = tables.PEOPLES.get(race, race if is_plain else "")
        words = (state or people, tables.LOOKS.get(trade, trade))
    return " ".join(filter(None, words))


def habits_of(monster: Entry) -> list[Habits]:
    """The rows of its people and its trade. The dead and the made have lost such habits."""
    kinds = race_and_trade(monster) if nature_of(monster) in ("folk", "mighty") else ()
    return [HABITS[kind] for kind in kinds if kind in HABITS]


def hiding(card: Entry) -> Ability | None:
    """The ability that keeps it from being seen for what it is."""
    own = (a for a in card.abilities if a.form is None and a.status != "inert")
    return next((a for a in own if any(words in a.text for words in HIDING)), None)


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
    return f"the band of {name}" if is_several else f"the {name}"


def color_in(card: Entry) -> str:
    return next((trait for trait in card.traits if trait in ELEMENTS), "colorless")
