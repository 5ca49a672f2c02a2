"""Builds lists of noun phrases, sharing among the members what the card says only once."""

from typing import Any

from mtg_dungeon.translate.parsing.antecedents import category_of, is_player, nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.qualifiers import MIXED


def build_noun_list(roles: dict[str, Any], _: str) -> NounPhrase:
    """Build one noun phrase whose `parts` are those that "and", "or" or "and/or" joins."""
    parts = tuple(
        roles[role] for role in ("one", "second", "third", "fourth", "last") if role in roles
    )
    last, joiner = parts[-1], roles["joiner"]
    if joiner == "and/or":  # "a Goblin card and/or an Elf card" allows one of each
        each = [part for part in parts if not (part.plural or part.ref or _has_land_noun(part))]
        joiner = "and" if len(each) > 1 else "or"
    parts = tuple(_inherit_from_last(last, part) for part in parts)
    if joiner == "and" and _is_open_target(parts[0]) and not is_player(parts[0]):
        # "Target creature and target player" are two characters.
        parts = tuple(
            p._replace(other=True) if _is_open_target(p) and is_player(p) else p for p in parts
        )
    return NounPhrase(joiner, parts=parts, plural=joiner == "and" or last.plural)


def _is_open_target(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase is a target or a counted pick, with no side named for it."""
    return bool(noun_phrase.number or noun_phrase.det == "target") and not (
        noun_phrase.side or noun_phrase.ref
    )


def _inherit_from_last(last: NounPhrase, part: NounPhrase) -> NounPhrase:
    """Return a member of a list with the last member's side and zone, where those cover it too."""
    if part.det == last.det == "the next" and not (part.side or part.qualifiers):
        return part._replace(side=last.side, qualifiers=last.qualifiers)
    is_placed = part.zone or any("this way" in q.phrase.pattern for q in part.qualifiers)
    if last.zone and not is_placed and part.words[-1:] == (("card",),):
        is_said_once = last.zone == "among" and not _has_land_noun(last)
        return part if is_said_once else part._replace(zone=last.zone, side=last.side)
    are_bare = not any(
        noun_phrase.ref or noun_phrase.det or noun_phrase.number or noun_phrase.zone
        for noun_phrase in (part, last)
    )
    if are_bare and not part.side and not is_player(part):
        return part._replace(side=last.side)
    return part


def build_shared_determiner_list(roles: dict[str, Any], word: str) -> NounPhrase:
    """Build a list of unlike nouns that share a determiner: "target creature or nonbasic land"."""
    first, last = roles["one"], roles["last"]
    shared = {
        "det": first.det,
        "number": first.number,
        "plural": first.plural,
        "other": first.other,
    }
    parts = {role: part._replace(**shared) for role, part in roles.items()}
    parts = {role: _inherit_place(last, part) for role, part in parts.items()}
    others = [part for role, part in roles.items() if role != "last"]
    levels = tuple(q for q in last.qualifiers if "mana value" in q.phrase.pattern)
    if levels and not any(p.qualifiers or nouns_of(p) >= nouns_of(last) for p in others):
        parts = {role: p._replace(qualifiers=p.qualifiers or levels) for role, p in parts.items()}
    if first.number and first.plural and not any(map(_has_land_noun, parts.values())):
        mix = (*parts["last"].qualifiers, PhraseMatch("qualifier", MIXED, {}))
        parts["last"] = parts["last"]._replace(qualifiers=mix)
    return build_noun_list(
        parts | {"joiner": "and" if first.det in ("all", "each") else "or"}, word
    )


def _inherit_place(last: NounPhrase, part: NounPhrase) -> NounPhrase:
    """Return `part` with the last member's side and zone, where it has none of its own.

    In "creature you control or creature card in a graveyard", the first stays in the room.
    """
    is_apart = part.side == "ally" or nouns_of(part) < nouns_of(last)
    if last.zone and is_apart and "card" not in nouns_of(part):
        return part
    return part._replace(side=part.side or last.side, zone=part.zone or last.zone)


def _has_land_noun(noun_phrase: NounPhrase) -> bool:
    """Return whether any word of a noun phrase is "land" or a type of land."""
    return any(category_of(noun) == "land" for noun in nouns_of(noun_phrase))
