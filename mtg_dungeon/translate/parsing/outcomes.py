"""Records what a phrase does or brings about, so that later words can refer to it."""

import re
from typing import Any

from mtg_dungeon.translate.parsing.antecedents import NOT_CREATURES, SPELLS, is_player, nouns_of
from mtg_dungeon.translate.parsing.memory import DEED_OF_VERB, MentionMemory
from mtg_dungeon.translate.parsing.tree import DOUBLE, AmountPhrase, NounPhrase, PhraseMatch, Token

_OBJECT_OF_VERB = {"cast": "spell", "activate": "ability", "discard": "card"}
_A_CREATURE = re.compile(r"[^~<]*(?:creature card|commander)[^~]*(?:on)?to the battlefield")
_ARRIVAL = re.compile(r"to\)? the battlefield(?!\))")


def remember_used_object(memory: MentionMemory, event: PhraseMatch) -> None:
    """Remember the spell, ability or card that a cast, activate or discard event implies.

    In "whenever you cast your second spell, copy it", no noun phrase names the spell.
    """
    if used := _OBJECT_OF_VERB.get(event.verb.removesuffix("s")):
        memory.remember(NounPhrase("", ((used,),), key=memory.take_key()))


def record_deed(memory: MentionMemory, match: PhraseMatch, roles: dict[str, Any]) -> None:
    """Record what a verb such as "exile" did to its object, which is then "the exiled card"."""
    if (deed := DEED_OF_VERB.get(match.verb.removesuffix("s"))) and "what" in roles:
        what = roles["what"]
        memory.record(deed, what, *(what.parts if what.ref in ("and", "or") else ()))


def remember_outcome(memory: MentionMemory, match: PhraseMatch, roles: dict[str, Any]) -> None:
    """Remember what a phrase brings in with no noun phrase for it: a token, copy or drawn card."""
    tag, pattern, is_act = match.phrase.tag, match.phrase.pattern, match.symbol == "act"
    if tag == "summons":
        made = _build_made_object(memory, tag, roles)
        memory.remember(made._replace(det=DOUBLE) if "populate" in match.verb else made)
    elif tag == "copies":
        # "the copy", while "it" is the original
        memory.mentions.append(_build_made_object(memory, tag, roles))
    elif is_act and "what" in roles and _ARRIVAL.search(pattern):
        _remember_risen_creature(memory, roles["what"], memory.subject)
    elif is_act and not roles.keys() & {"what", "n"} and _A_CREATURE.match(pattern):
        _remember_risen_creature(memory, NounPhrase("", (("creature",), ("card",))), memory.subject)
    elif match.verb == "discards" and is_act and "n" in roles and memory.subject:
        card = _build_made_object(memory, tag, roles)._replace(zone="hand", side="theirs")
        memory.remember(card._replace(parts=(memory.subject,)))
    elif tag == "picks":
        memory.remember(
            NounPhrase("", (("card",),), side="foe", zone="hand", key=memory.take_key())
        )
    elif is_act and match.verb.startswith(("draft", "conjure")):
        memory.remember(_build_made_object(memory, tag, roles))
    elif tag in ("mills", "draws") and "what" not in roles:
        counted = {} if match.verb.startswith("discover") else roles
        # "that card", but never "it"
        memory.mentions.append(_build_made_object(memory, tag, counted))
        memory.record(tag, memory.mentions[-1])
    elif is_act and tag == "from beyond":
        memory.remember_self()


def _remember_risen_creature(
    memory: MentionMemory, card: NounPhrase, raiser: NounPhrase | None
) -> None:
    """Remember a card that is put onto the battlefield as a creature, if it can be one."""
    words = tuple(group for group in card.words if group != ("card",))
    words = words or (("permanent",),)
    if "card" in nouns_of(card) and not nouns_of(card) & (NOT_CREATURES | SPELLS):
        side = "ally" if raiser and raiser.ref == "you" else card.side
        risen = NounPhrase(
            "risen", words, card.det, card.number, plural=card.plural, key=memory.take_key()
        )
        memory.remember(risen._replace(side=side, parts=card.parts))


def _build_made_object(memory: MentionMemory, tag: str, roles: dict[str, Any]) -> NounPhrase:
    """Build a noun phrase, with a new key, for the token, copy or card that a phrase produces."""
    noun = "copy" if tag == "copies" else "card"
    words = ((_choose_token_noun(roles),), ("token",)) if tag == "summons" else ((noun,),)
    several = bool(roles.get("n")) and roles["n"] != AmountPhrase(1)
    made = NounPhrase("", words, side="ally", plural=several, key=memory.take_key())
    if tag != "summons":
        return made
    if "what" in roles and not roles.get("token"):
        made = made._replace(det=DOUBLE)
    maker = memory.subject
    is_theirs = maker and maker.ref != "you" and is_player(maker)
    return made._replace(side="theirs", parts=(maker,)) if maker and is_theirs else made


def _choose_token_noun(roles: dict[str, Any]) -> str:
    """Return the noun for a new token: "creature", or its type if it has no body.

    A plain copy of an artifact is an artifact.
    """
    token = roles.get("token")
    if isinstance(token, Token):
        return "creature" if token.body else token.words[-1]
    is_plain = "what" in roles and roles.keys() <= {"what", "n"}
    return "artifact" if is_plain and roles["what"].words[-1:] == (("artifact",),) else "creature"
