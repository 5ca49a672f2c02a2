"""Changes what "it" may mean as a phrase is read, both within the phrase and after it."""

from typing import Any

from mtg_dungeon.translate.parsing.antecedents import (
    as_repeat_mention,
    is_first_mention,
    is_only_counted,
    is_player,
    nouns_of,
)
from mtg_dungeon.translate.parsing.memory import FIXED_KEYS, MentionMemory
from mtg_dungeon.translate.parsing.tree import DESCRIBED, DOUBLE, NounPhrase, PhraseMatch

# What is named inside these is not what a later "it" means.
_ASIDES = frozenset({"measure", "qualifier", "modifier", "condition", "counter", "keyword"})
_IF_USED = "(a spell|a card|it) this way , <then>"


def focus_cast_spell(memory: MentionMemory, match: PhraseMatch) -> None:
    """Make "it" one of the spells that were allowed, after "if you cast a spell this way"."""
    if match.verb == "if" and _IF_USED in match.phrase.pattern:
        spells = [
            mention
            for mention in memory.mentions
            if mention.plural and "spell" in nouns_of(mention)
        ]
        memory.it_candidates += [as_repeat_mention(spell, several=False) for spell in spells[-1:]]


def narrow_candidates(memory: MentionMemory, match: PhraseMatch) -> None:
    """Adjust what "it" may mean before a phrase is read, mostly by ruling out what it cannot."""
    candidates = memory.it_candidates
    if match.symbol == "sentence":  # "each creature" is "it" only within its own sentence
        goes_on = any(getattr(role, "verb", "") == "otherwise" for role in match.roles.values())
        memory.it_candidates = [
            mention for mention in candidates if goes_on or mention.det != "each"
        ]
    elif match.symbol == "state" and "copy" in match.phrase.pattern:
        memory.it_candidates = [mention for mention in candidates if mention.det != DOUBLE]
    elif match.verb == "otherwise":  # it did not come into the fight after all
        memory.it_candidates = [mention for mention in candidates if mention.ref != "risen"]
    elif match.symbol in _ASIDES:
        memory.subject = None
        if _is_asking_card_type(match):
            memory.it_candidates = [
                mention for mention in candidates if "token" not in nouns_of(mention)
            ]
        elif match.symbol == "measure":  # "sacrifice a creature; life equal to its power"
            recent = memory.mentions[-1:] if candidates else memory.mentions
            measurable = [mention for mention in recent if _has_numbers(memory, mention)]
            memory.it_candidates += measurable[-1:]


def shift_subject(
    memory: MentionMemory, match: PhraseMatch, role: str, noun_phrase: NounPhrase
) -> None:
    """Make a role just read the subject, where a later "it" in the phrase cannot mean it."""
    if role in ("by", "what") and match.symbol == "act":  # "attach this to it" is two
        memory.subject = noun_phrase
    elif role == "who" and match.symbol == "condition":
        is_deed = "fact" in match.roles and match.roles["fact"].verb == "dealt"
        # "If an Assassin crewed it" is two as well.
        memory.subject = noun_phrase if is_deed or is_first_mention(noun_phrase) else None


def demote_asides(memory: MentionMemory, match: PhraseMatch, start: int) -> None:
    """Forget what a phrase only counted, and make what it only asked about the least likely.

    The phrase's own mentions are those from index `start` on.
    """
    if match.symbol not in ("measure", "condition", "modifier"):
        return
    is_measure = match.symbol == "measure"
    memory.mentions[start:] = [
        mention for mention in memory.mentions[start:] if not is_only_counted(mention, is_measure)
    ]
    is_question = "who" in match.roles or "this way" not in match.phrase.pattern
    if match.symbol == "condition" and is_question:
        # After "if a creature died", "that creature" is still the one named before.
        asked = {mention.key for mention in memory.mentions[start:] if is_first_mention(mention)}
        memory.mentions.sort(key=lambda noun_phrase: noun_phrase.key not in asked)


def settle_candidates(
    memory: MentionMemory, match: PhraseMatch, roles: dict[str, Any], candidates: list[NounPhrase]
) -> None:
    """Set what "it" may mean after a phrase. `candidates` is what it could mean before."""
    who = roles.get("who")
    if match.symbol in _ASIDES or match.phrase.tag == "spends":
        memory.it_candidates = candidates
        named = who or roles.get("what")
        # "if an Aura is attached to ~, it has"
        if who and is_first_mention(who) and "fact" in roles:
            named = roles["fact"].roles.get("what")
        is_topic = match.symbol != "measure" or not candidates
        is_known = named and (named.again or named.ref in (*FIXED_KEYS, "discarded"))
        if is_topic and named and is_known and not is_player(named):
            memory.it_candidates.append(named)
    elif match.symbol == "trigger" and who and not is_player(who):
        memory.it_candidates.append(who)
    elif match.symbol == "state" and "copy of" in match.phrase.pattern:
        memory.it_candidates = candidates  # "it" is still the one that copies


def _is_asking_card_type(match: PhraseMatch) -> bool:
    """Return whether a condition asks what kind of card something is: "if it's a land card"."""
    kind = match.roles["fact"].roles.get("what") if "fact" in match.roles else None
    return isinstance(kind, NounPhrase) and kind.det == DESCRIBED and "card" in nouns_of(kind)


def _has_numbers(memory: MentionMemory, noun_phrase: NounPhrase) -> bool:
    """Return whether "its power" and the like can be about this noun phrase.

    A player has none, and a card that was just drawn is unseen.
    """
    return not is_player(noun_phrase) and (
        noun_phrase.again or not memory.has_record(noun_phrase, "draws")
    )
