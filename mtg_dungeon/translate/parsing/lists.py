"""Noun phrases that are joined, and what the last of them says of the others."""

from typing import Any

from mtg_dungeon.translate.parsing.referents import is_player, nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.qualifiers import MIXED
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS


def joined(roles: dict[str, Any], _: str) -> NounPhrase:
    parts = tuple(
        roles[role] for role in ("one", "second", "third", "fourth", "last") if role in roles
    )
    last, joiner = parts[-1], roles["joiner"]
    if joiner == "and/or":  # "a Goblin card and/or an Elf card" allows one of each
        each = [part for part in parts if not (part.plural or part.ref or _names_land(part))]
        joiner = "and" if len(each) > 1 else "or"
    parts = tuple(_placed_like(last, part) for part in parts)
    if joiner == "and" and _is_aimed(parts[0]) and not is_player(parts[0]):
        # "Target creature and target player" are two characters.
        parts = tuple(p._replace(other=True) if _is_aimed(p) and is_player(p) else p for p in parts)
    return NounPhrase(joiner, parts=parts, plural=joiner == "and" or last.plural)


def _is_aimed(thing: NounPhrase) -> bool:
    return bool(thing.number or thing.det == "target") and not (thing.side or thing.ref)


def _placed_like(last: NounPhrase, part: NounPhrase) -> NounPhrase:
    """Whose the last thing in a list is, and where, is said of the others too."""
    if part.det == last.det == "the next" and not (part.side or part.qualifiers):
        return part._replace(side=last.side, qualifiers=last.qualifiers)
    is_placed = part.zone or any("this way" in q.phrase.pattern for q in part.qualifiers)
    if last.zone and not is_placed and part.words[-1:] == (("card",),):
        is_said_once = last.zone == "among" and not _names_land(last)
        return part if is_said_once else part._replace(zone=last.zone, side=last.side)
    are_bare = not any(
        thing.ref or thing.det or thing.number or thing.zone for thing in (part, last)
    )
    if are_bare and not part.side and not is_player(part):
        return part._replace(side=last.side)
    return part


def either(roles: dict[str, Any], word: str) -> NounPhrase:
    """`target creature or nonbasic land`: one determiner, and two nouns that are not alike."""
    first, last = roles["one"], roles["last"]
    shared = {
        "det": first.det,
        "number": first.number,
        "plural": first.plural,
        "other": first.other,
    }
    parts = {role: part._replace(**shared) for role, part in roles.items()}
    parts = {role: _beside(last, part) for role, part in parts.items()}
    others = [part for role, part in roles.items() if role != "last"]
    levels = tuple(q for q in last.qualifiers if "mana value" in q.phrase.pattern)
    if levels and not any(p.qualifiers or nouns_of(p) >= nouns_of(last) for p in others):
        parts = {role: p._replace(qualifiers=p.qualifiers or levels) for role, p in parts.items()}
    if first.number and first.plural and not any(map(_names_land, parts.values())):
        mix = (*parts["last"].qualifiers, PhraseMatch("qualifier", MIXED, {}))
        parts["last"] = parts["last"]._replace(qualifiers=mix)
    return joined(parts | {"joiner": "and" if first.det in ("all", "each") else "or"}, word)


def _beside(last: NounPhrase, part: NounPhrase) -> NounPhrase:
    """In "creature you control or creature card in a graveyard", the first is in the room."""
    is_apart = part.side == "ally" or nouns_of(part) < nouns_of(last)
    if last.zone and is_apart and "card" not in nouns_of(part):
        return part
    return part._replace(side=part.side or last.side, zone=part.zone or last.zone)


def _names_land(thing: NounPhrase) -> bool:
    return any(NOUNS.get(noun, ("",))[0] == "land" for noun in nouns_of(thing))
