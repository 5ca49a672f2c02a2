"""The one word by which an onlooker tells a monster from others of its kind."""

from mtg_dungeon.adapt.gist import find_gist
from mtg_dungeon.adapt.imagery import rotate_rows, split_title
from mtg_dungeon.games import nature
from mtg_dungeon.generate import creature_tables as tables
from mtg_dungeon.generate.creatures import look_of, race_and_trade_of
from mtg_dungeon.model.entry import Entry


def describe_look(monster: Entry) -> str:
    """Return what an onlooker would call a monster, with its mark: `winged hive beast`."""
    return f"{find_mark(monster)} {look_of(monster)}".lstrip()


def find_mark(monster: Entry) -> str:
    """Return words for a monster's size if that is striking, and for its body if many are alike."""
    is_huge = nature.nature_of(monster).size in ("Huge", "Gargantuan")
    stature = "huge" if is_huge else nature.describe_stunting(monster)
    race, trade = race_and_trade_of(monster)
    is_lookalike = race in tables.LOOKALIKES and not trade and monster.adapted
    return f"{stature} {_choose_feature(monster) if is_lookalike else ''}".strip()


def _choose_feature(monster: Entry) -> str:
    """Return what stands out on a monster: from its name, keywords, moves or size, or else any."""
    _, words = split_title(monster)
    keywords = _list_own_keywords(monster)
    gists = {find_gist(move) for move in monster.moves if not move.keyword}
    by_name = tables.MARKS_BY_NAME.items()
    marks = [
        *(mark for start, mark in by_name if any(word.startswith(start) for word in words)),
        *(mark for keyword, mark in tables.MARKS_BY_KEYWORD.items() if keyword in keywords),
        *(mark for gist, mark in tables.MARKS_BY_GIST.items() if gist in gists),
        *([tables.SMALL_MARK] if nature.nature_of(monster).size == "Tiny" else []),
        *rotate_rows(tables.PLAIN_MARKS, monster.title),
    ]
    is_stunted = bool(nature.describe_stunting(monster))
    return next(mark for mark in marks if not (is_stunted and mark in tables.MARKS_OF_SIZE))


def _list_own_keywords(monster: Entry) -> frozenset[str]:
    """Return a monster's keywords, less those that the others of its race are likely to share."""
    if "Sliver" in monster.traits:  # each has all that the others give
        gifts = (ability for bonus in monster.bonuses for ability in bonus.gains)
        return frozenset(ability.keyword for ability in gifts if ability.keyword)
    return monster.keywords - {"flying"} if "Dragon" in monster.traits else monster.keywords
