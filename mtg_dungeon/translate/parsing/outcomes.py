"""What a phrase does or brings about, which later words can speak of."""

import re
from typing import Any

from mtg_dungeon.translate.parsing.antecedents import NOT_CREATURES, SPELLS, is_player, nouns_of
from mtg_dungeon.translate.parsing.memory import DONE, Memory
from mtg_dungeon.translate.parsing.tree import DOUBLE, Amount, NounPhrase, PhraseMatch, Token

_USED = {"cast": "spell", "activate": "ability", "discard": "card"}
_A_CREATURE = re.compile(r"[^~<]*(?:creature card|commander)[^~]*(?:on)?to the battlefield")
_ARRIVAL = re.compile(r"to\)? the battlefield(?!\))")


def note_use(memory: Memory, event: PhraseMatch) -> None:
    """In "whenever you cast your second spell, copy it", no noun phrase names the spell."""
    if used := _USED.get(event.verb.removesuffix("s")):
        memory.remember(NounPhrase("", ((used,),), key=memory.new_key()))


def note_deed(memory: Memory, reading: PhraseMatch, roles: dict[str, Any]) -> None:
    """What is exiled here is "the exiled card" afterwards."""
    if (deed := DONE.get(reading.verb.removesuffix("s"))) and "what" in roles:
        what = roles["what"]
        memory.record(deed, what, *(what.parts if what.ref in ("and", "or") else ()))


def note_outcome(memory: Memory, reading: PhraseMatch, roles: dict[str, Any]) -> None:
    """What a phrase brings in, or names in its own words, can be spoken of afterwards."""
    tag, pattern, is_act = reading.phrase.tag, reading.phrase.pattern, reading.sort == "act"
    if tag == "summons":
        made = _made(memory, tag, roles)
        memory.remember(made._replace(det=DOUBLE) if "populate" in reading.verb else made)
    elif tag == "copies":
        memory.seen.append(_made(memory, tag, roles))  # "the copy", while "it" is the original
    elif is_act and "what" in roles and _ARRIVAL.search(pattern):
        _note_risen(memory, roles["what"], memory.subject)
    elif is_act and not roles.keys() & {"what", "n"} and _A_CREATURE.match(pattern):
        _note_risen(memory, NounPhrase("", (("creature",), ("card",))), memory.subject)
    elif reading.verb == "discards" and is_act and "n" in roles and memory.subject:
        card = _made(memory, tag, roles)._replace(zone="hand", side="theirs")
        memory.remember(card._replace(parts=(memory.subject,)))
    elif tag == "picks":
        memory.remember(NounPhrase("", (("card",),), side="foe", zone="hand", key=memory.new_key()))
    elif is_act and reading.verb.startswith(("draft", "conjure")):
        memory.remember(_made(memory, tag, roles))
    elif tag in ("mills", "draws") and "what" not in roles:
        counted = {} if reading.verb.startswith("discover") else roles
        memory.seen.append(_made(memory, tag, counted))  # "that card", but never "it"
        memory.record(tag, memory.seen[-1])
    elif is_act and tag == "from beyond":
        memory.name_the_card()


def _note_risen(memory: Memory, card: NounPhrase, raiser: NounPhrase | None) -> None:
    """A creature card that has come into the fight is a creature from then on."""
    words = tuple(group for group in card.words if group != ("card",))
    words = words or (("permanent",),)
    if "card" in nouns_of(card) and not nouns_of(card) & (NOT_CREATURES | SPELLS):
        side = "ally" if raiser and raiser.ref == "you" else card.side
        risen = NounPhrase(
            "risen", words, card.det, card.number, plural=card.plural, key=memory.new_key()
        )
        memory.remember(risen._replace(side=side, parts=card.parts))


def _made(memory: Memory, tag: str, roles: dict[str, Any]) -> NounPhrase:
    """What a token, a copy or a drawn card is called afterwards."""
    noun = "copy" if tag == "copies" else "card"
    words = ((_token_noun(roles),), ("token",)) if tag == "summons" else ((noun,),)
    several = bool(roles.get("n")) and roles["n"] != Amount(1)
    made = NounPhrase("", words, side="ally", plural=several, key=memory.new_key())
    if tag != "summons":
        return made
    if "what" in roles and not roles.get("token"):
        made = made._replace(det=DOUBLE)
    maker = memory.subject
    is_theirs = maker and maker.ref != "you" and is_player(maker)
    return made._replace(side="theirs", parts=(maker,)) if maker and is_theirs else made


def _token_noun(roles: dict[str, Any]) -> str:
    """A plain double of an item is an item."""
    token = roles.get("token")
    if isinstance(token, Token):
        return "creature" if token.body else token.words[-1]
    is_plain = "what" in roles and roles.keys() <= {"what", "n"}
    return "artifact" if is_plain and roles["what"].words[-1:] == (("artifact",),) else "creature"
