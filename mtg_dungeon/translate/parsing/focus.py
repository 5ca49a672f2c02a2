"""How a phrase changes what "it" may mean, within the phrase and after it."""

from typing import Any

from mtg_dungeon.translate.parsing.antecedents import (
    is_new,
    is_player,
    is_tally,
    nouns_of,
    once_more,
)
from mtg_dungeon.translate.parsing.memory import FIXED_KEYS, Memory
from mtg_dungeon.translate.parsing.tree import DESCRIBED, DOUBLE, NounPhrase, PhraseMatch

# What is named inside these is not what a later "it" means.
_ASIDES = frozenset({"measure", "qualifier", "modifier", "condition", "counter", "keyword"})
_IF_USED = "(a spell|a card|it) this way , <then>"


def recall_spell(memory: Memory, reading: PhraseMatch) -> None:
    """After "if you cast a spell this way", "it" is one of the spells that were allowed."""
    if reading.verb == "if" and _IF_USED in reading.phrase.pattern:
        spells = [t for t in memory.seen if t.plural and "spell" in nouns_of(t)]
        memory.its += [once_more(spell, several=False) for spell in spells[-1:]]


def narrow(memory: Memory, reading: PhraseMatch) -> None:
    """Rules out what "it" cannot mean within this phrase."""
    its = memory.its
    if reading.sort == "sentence":  # "each creature" is "it" only within its own sentence
        goes_on = any(getattr(role, "verb", "") == "otherwise" for role in reading.roles.values())
        memory.its = [thing for thing in its if goes_on or thing.det != "each"]
    elif reading.sort == "state" and "copy" in reading.phrase.pattern:
        memory.its = [thing for thing in its if thing.det != DOUBLE]
    elif reading.verb == "otherwise":  # it did not come into the fight after all
        memory.its = [thing for thing in its if thing.ref != "risen"]
    elif reading.sort in _ASIDES:
        memory.subject = None
        if _asks_what_card(reading):
            memory.its = [thing for thing in its if "token" not in nouns_of(thing)]
        elif reading.sort == "measure":  # "sacrifice a creature; life equal to its power"
            memory.its += [t for t in memory.seen[-1 if its else 0 :] if _has_numbers(memory, t)][
                -1:
            ]


def shift_subject(memory: Memory, reading: PhraseMatch, role: str, thing: NounPhrase) -> None:
    """A later "it" in the same phrase is something other than this."""
    if role in ("by", "what") and reading.sort == "act":  # "attach this to it" is two
        memory.subject = thing
    elif role == "who" and reading.sort == "condition":
        is_deed = "fact" in reading.roles and reading.roles["fact"].verb == "dealt"
        # "If an Assassin crewed it" is two as well.
        memory.subject = thing if is_deed or is_new(thing) else None


def pass_over(memory: Memory, reading: PhraseMatch, known: int) -> None:
    """Drops or demotes what was only counted or asked about, past the first `known` things."""
    if reading.sort not in ("measure", "condition", "modifier"):
        return
    is_measure = reading.sort == "measure"
    memory.seen[known:] = [t for t in memory.seen[known:] if not is_tally(t, is_measure)]
    is_question = "who" in reading.roles or "this way" not in reading.phrase.pattern
    if reading.sort == "condition" and is_question:
        # After "if a creature died", "that creature" is still the one named before.
        asked = {thing.key for thing in memory.seen[known:] if is_new(thing)}
        memory.seen.sort(key=lambda thing: thing.key not in asked)


def refocus(
    memory: Memory, reading: PhraseMatch, roles: dict[str, Any], its: list[NounPhrase]
) -> None:
    """Settles what "it" may mean after the phrase. `its` is what it could mean before."""
    who = roles.get("who")
    if reading.sort in _ASIDES or reading.phrase.tag == "spends":
        memory.its = its
        named = who or roles.get("what")
        if who and is_new(who) and "fact" in roles:  # "if an Aura is attached to ~, it has"
            named = roles["fact"].roles.get("what")
        is_topic = reading.sort != "measure" or not its
        if is_topic and named and (named.again or named.ref in (*FIXED_KEYS, "discarded")):
            memory.its += [] if is_player(named) else [named]
    elif reading.sort == "trigger" and who and not is_player(who):
        memory.its.append(who)
    elif reading.sort == "state" and "copy of" in reading.phrase.pattern:
        memory.its = its  # "it" is still the one that copies


def _asks_what_card(reading: PhraseMatch) -> bool:
    kind = reading.roles["fact"].roles.get("what") if "fact" in reading.roles else None
    return isinstance(kind, NounPhrase) and kind.det == DESCRIBED and "card" in nouns_of(kind)


def _has_numbers(memory: Memory, thing: NounPhrase) -> bool:
    """A card that was drawn is unseen, so "its power" is another's."""
    return not is_player(thing) and (thing.again or not memory.was(thing, "draws"))
