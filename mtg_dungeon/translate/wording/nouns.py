"""The table's noun for a thing, and the adjectives that stand before and after it."""

from mtg_dungeon.english import listed, plural
from mtg_dungeon.translate.parsing.kinds import is_adjective
from mtg_dungeon.translate.parsing.referents import nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, Unreadable
from mtg_dungeon.translate.phrasebook.qualifiers import HOLDERS
from mtg_dungeon.translate.phrasebook.vocabulary import (
    ADJECTIVES,
    AS_CARD,
    AS_FALLEN,
    AS_MODIFIER,
    NOUNS,
    SPELL_SCHOOLS,
    TRIBES,
)
from mtg_dungeon.translate.wording.sorts import (
    FORMS,
    base_sort,
    head_of,
    noun_sort,
    sort_of,
)
from mtg_dungeon.translate.wording.state import WordingState

SIDE_NOUNS = {"ally": "ally", "foe": "foe"}
SIDE_WORDS = {"ally": "allied", "foe": "enemy"}
_FOLDED_INTO_CREATURES = frozenset({"planeswalker", "battle", "Vehicle", "Spacecraft"})


def adjectives_of(thing: NounPhrase) -> tuple[list[str], list[str]]:
    before, after = ["set-aside"] * (thing.zone == "exile"), []
    head = head_of(thing)
    for group in thing.words:
        if is_adjective(group[0]):
            pairs = [ADJECTIVES.get(word, (word, "")) for word in group]
            if any(late for _, late in pairs):
                lates = dict.fromkeys(late or early for early, late in pairs)
                after.append(
                    "in melee" if {*lates} == {"attacking", "in melee"} else listed(lates, "or")
                )
            else:
                before.append(listed((early for early, _ in pairs if early), "or"))
        elif group == ("token",) and base_sort(thing) == "creature":
            before.append("summoned")
        elif group == ("token",) and ("artifact",) in thing.words:
            before.append("conjured")
        elif group != head and not FORMS.issuperset(group):
            before.append(listed((_modifier(word) for word in group), "or"))
    return before, [" and ".join(after)]


def _modifier(word: str) -> str:
    if word in AS_MODIFIER or word not in NOUNS:
        return AS_MODIFIER.get(word, TRIBES.get(word, word))
    raise Unreadable(f"{word} as an adjective")


def noun_for(speaker: WordingState, thing: NounPhrase, side: Side, several: bool = False) -> str:
    sort = sort_of(thing, speaker.setting.sort)
    head = [noun for noun in head_of(thing) if noun_sort(noun) != "land"]
    if not head:
        raise Unreadable("land")
    if SPELL_SCHOOLS.intersection(head):
        speaker.looser.append("school")
    if {"creature", "player", "opponent", "permanent"}.intersection(head):
        head = [noun for noun in head if noun not in _FOLDED_INTO_CREATURES]
    if {"instant", "sorcery"}.issubset(head):
        head = ["spell", *(noun for noun in head if noun not in ("instant", "sorcery"))]
    if "noncreature" in nouns_of(thing) and head[0] in ("permanent", "card"):
        head = ["artifact", "enchantment", *(["spell"] if head[0] == "card" else [])]
    if "noncreature" in nouns_of(thing) and head == ["source"]:
        head = ["spell", "artifact"]
    if (sort, head) == ("card", ["creature"]) and _was_fallen(speaker, thing):
        sort, side = "fallen", ""  # a fallen character is no monster card
    if side == "foe" and any(q.phrase in HOLDERS.values() for q in thing.qualifiers):
        side = ""  # the holder says whose it is
    tribes = [TRIBES.get(noun, noun) for noun in head if noun not in NOUNS]
    nouns = [_one_noun(noun, sort, side) for noun in head if noun in NOUNS]
    if head == ["creature", "thing"] and any(adjectives_of(thing)[0]):
        # In "wintry allies and allied things", only the allies would seem to be wintry.
        is_sided = sort == "creature" and side in SIDE_WORDS
        nouns = [f"{SIDE_WORDS[side]} creature" if is_sided else nouns[0], "thing"]
    if sort in ("spell", "ability") and thing.side == side == "ally" and not thing.zone:
        nouns = [noun if noun.startswith("allied") else f"allied {noun}" for noun in nouns]
    joiner = _joiner(thing, several)
    if tribes and not SIDE_NOUNS.get(side) and sort == "creature":
        nouns = [*tribes, *nouns]
    elif tribes:
        nouns.insert(len(nouns) * (sort == "spell"), _one_noun(listed(tribes, joiner), sort, side))
    return listed((plural(noun) if several else noun for noun in dict.fromkeys(nouns)), joiner)


def _joiner(thing: NounPhrase, several: bool) -> str:
    return "and" if several and thing.det in ("", "all") and not thing.number else "or"


def _was_fallen(speaker: WordingState, thing: NounPhrase) -> bool:
    """Whether it is one of the cards that the ability has set aside from among the fallen."""
    if not any("exiled this way" in qualifier.phrase.pattern for qualifier in thing.qualifiers):
        return False
    zones = {mention.thing.zone for mention in speaker.mentions} - {""}
    return zones == {"graveyard"} or (not zones and "Final rest" in speaker.names)


def _one_noun(noun: str, sort: str, side: Side) -> str:
    base, word = NOUNS.get(noun, ("creature", ""))
    tribe = "" if noun in NOUNS else noun
    if sort == "held" and side == "foe":
        return "held item"
    if sort in ("card", "held"):
        kind = tribe or AS_CARD.get(noun, word)
        return " ".join(filter(None, ("unused" if sort == "held" else "", kind, "card")))
    if base == "creature":
        if sort == "spell":
            if tribe or noun == "permanent":
                return f"{tribe or 'non-spell'} card"
            return word or "monster"
        person = word or " ".join(filter(None, (tribe, SIDE_NOUNS.get(side)))) or "creature"
        person = (
            f"{SIDE_WORDS[side]} {person}"
            if word and (word, side) != ("boss", "ally") and side in SIDE_WORDS
            else person
        )
        return f"fallen {person}" if sort == "fallen" else person
    if sort == "fallen":
        if side == "foe":
            return "fallen foe" if noun == "card" else f"{AS_FALLEN[base]} enemy {word}"
        return f"{AS_FALLEN[base]} {word}"
    owned = side == "foe" or (side == "ally" and base in ("item", "magic"))
    return f"{SIDE_WORDS[side]} {word}" if owned else word
