"""The table's noun for a thing, and the adjectives that stand before and after it."""

from typing import NamedTuple

from mtg_dungeon.english import listed, plural
from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.noun_words import is_adjective
from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, UnreadableText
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
from mtg_dungeon.translate.wording.object_kinds import (
    FORM_NOUNS,
    base_kind_of,
    head_of,
    kind_of_noun,
    object_kind_of,
)
from mtg_dungeon.translate.wording.state import WordingState

SIDE_NOUNS = {"ally": "ally", "foe": "foe"}
SIDE_WORDS = {"ally": "allied", "foe": "enemy"}
_FOLDED_INTO_CREATURES = frozenset({"planeswalker", "battle", "Vehicle", "Spacecraft"})


class NounWords(NamedTuple):
    """The words for a noun phrase, and whether they take a plural verb."""

    words: str
    plural: bool = False


def word_adjectives(noun_phrase: NounPhrase) -> tuple[list[str], list[str]]:
    """Return the table's adjectives for a noun phrase: those before its noun, and those after."""
    before = ["set-aside"] if noun_phrase.zone == "exile" else []
    after = []
    head = head_of(noun_phrase)
    for group in noun_phrase.words:
        if is_adjective(group[0]):
            pairs = [ADJECTIVES.get(word, (word, "")) for word in group]
            if any(late for _, late in pairs):
                lates = dict.fromkeys(late or early for early, late in pairs)
                after.append(
                    "in melee" if {*lates} == {"attacking", "in melee"} else listed(lates, "or")
                )
            else:
                before.append(listed((early for early, _ in pairs if early), "or"))
        elif group == ("token",) and base_kind_of(noun_phrase) == "creature":
            before.append("summoned")
        elif group == ("token",) and ("artifact",) in noun_phrase.words:
            before.append("conjured")
        elif group != head and not FORM_NOUNS.issuperset(group):
            before.append(listed((_word_noun_as_adjective(word) for word in group), "or"))
    return before, [" and ".join(after)]


def _word_noun_as_adjective(word: str) -> str:
    """Return the table's word for a noun that describes another. Raises Unreadable if none."""
    if word in AS_MODIFIER or word not in NOUNS:
        return AS_MODIFIER.get(word, TRIBES.get(word, word))
    raise UnreadableText(f"{word} as an adjective")


def word_head_noun(
    state: WordingState, noun_phrase: NounPhrase, side: Side, is_plural: bool = False
) -> str:
    """Return the table's nouns for a noun phrase, with its side: `Elf ally`, `enemy item`."""
    object_kind = object_kind_of(noun_phrase, state.owner.object_kind)
    head = [noun for noun in head_of(noun_phrase) if kind_of_noun(noun) != "land"]
    if not head:
        raise UnreadableText("land")
    if SPELL_SCHOOLS.intersection(head):
        state.approximations.append("school")
    if {"creature", "player", "opponent", "permanent"}.intersection(head):
        head = [noun for noun in head if noun not in _FOLDED_INTO_CREATURES]
    if {"instant", "sorcery"}.issubset(head):
        head = ["spell", *(noun for noun in head if noun not in ("instant", "sorcery"))]
    if "noncreature" in nouns_of(noun_phrase) and head[0] in ("permanent", "card"):
        head = ["artifact", "enchantment", *(["spell"] if head[0] == "card" else [])]
    if "noncreature" in nouns_of(noun_phrase) and head == ["source"]:
        head = ["spell", "artifact"]
    if (object_kind, head) == ("card", ["creature"]) and _was_fallen(state, noun_phrase):
        object_kind, side = "fallen", ""  # a fallen character is no monster card
    if side == "foe" and any(q.phrase in HOLDERS.values() for q in noun_phrase.qualifiers):
        side = ""  # the holder says whose it is
    tribes = [TRIBES.get(noun, noun) for noun in head if noun not in NOUNS]
    nouns = [_word_single_noun(noun, object_kind, side) for noun in head if noun in NOUNS]
    if head == ["creature", "thing"] and any(word_adjectives(noun_phrase)[0]):
        # In "wintry allies and allied things", only the allies would seem to be wintry.
        is_sided = object_kind == "creature" and side in SIDE_WORDS
        nouns = [f"{SIDE_WORDS[side]} creature" if is_sided else nouns[0], "thing"]
    if (
        object_kind in ("spell", "ability")
        and noun_phrase.side == side == "ally"
        and not noun_phrase.zone
    ):
        nouns = [noun if noun.startswith("allied") else f"allied {noun}" for noun in nouns]
    joiner = _choose_joiner(noun_phrase, is_plural)
    if tribes and not SIDE_NOUNS.get(side) and object_kind == "creature":
        nouns = [*tribes, *nouns]
    elif tribes:
        position = len(nouns) if object_kind == "spell" else 0
        nouns.insert(position, _word_single_noun(listed(tribes, joiner), object_kind, side))
    return listed((plural(noun) if is_plural else noun for noun in dict.fromkeys(nouns)), joiner)


def _choose_joiner(noun_phrase: NounPhrase, is_plural: bool) -> str:
    """Return "and" between nouns that are all meant, and "or" between alternatives."""
    return (
        "and" if is_plural and noun_phrase.det in ("", "all") and not noun_phrase.number else "or"
    )


def _was_fallen(state: WordingState, noun_phrase: NounPhrase) -> bool:
    """Return whether it is one of the cards that the ability set aside from among the fallen."""
    if not any(
        "exiled this way" in qualifier.phrase.pattern for qualifier in noun_phrase.qualifiers
    ):
        return False
    zones = {mention.noun_phrase.zone for mention in state.mentions} - {""}
    return zones == {"graveyard"} or (not zones and "Final rest" in state.name_candidates)


def _word_single_noun(noun: str, object_kind: str, side: Side) -> str:
    """Return the table's words for one of Magic's nouns, as this kind of object on this side."""
    base, word = NOUNS.get(noun, ("creature", ""))
    tribe = "" if noun in NOUNS else noun
    if object_kind == "held" and side == "foe":
        return "held item"
    if object_kind in ("card", "held"):
        kind = tribe or AS_CARD.get(noun, word)
        return " ".join(filter(None, ("unused" if object_kind == "held" else "", kind, "card")))
    if base == "creature":
        if object_kind == "spell":
            if tribe or noun == "permanent":
                return f"{tribe or 'non-spell'} card"
            return word or "monster"
        person = word or " ".join(filter(None, (tribe, SIDE_NOUNS.get(side)))) or "creature"
        person = (
            f"{SIDE_WORDS[side]} {person}"
            if word and (word, side) != ("boss", "ally") and side in SIDE_WORDS
            else person
        )
        return f"fallen {person}" if object_kind == "fallen" else person
    if object_kind == "fallen":
        if side == "foe":
            return "fallen foe" if noun == "card" else f"{AS_FALLEN[base]} enemy {word}"
        return f"{AS_FALLEN[base]} {word}"
    owned = side == "foe" or (side == "ally" and base in ("item", "magic"))
    return f"{SIDE_WORDS[side]} {word}" if owned else word
