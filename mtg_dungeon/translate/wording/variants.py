"""Choosing among a row's templates, by who acts and what is acted on."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.memory import SELF_KEY
from mtg_dungeon.translate.parsing.tree import (
    SELF,
    NounPhrase,
    PhraseMatch,
    Side,
    UnreadableLandText,
    UnreadableText,
)
from mtg_dungeon.translate.phrasebook import Aim, Wording
from mtg_dungeon.translate.wording.aims import aim_of
from mtg_dungeon.translate.wording.markup import FIELD, SILENT
from mtg_dungeon.translate.wording.object_kinds import (
    base_kind_of,
    head_of,
    kind_of_noun,
    object_kind_of,
    split_by_kind,
)
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Tag
from mtg_dungeon.translate.wording.variant_keys import CaseKey, KeySubject, generate_keys

_SELF = SELF._replace(key=SELF_KEY)
_ABOUT_THE_SUBJECT = frozenset({"state", "event", "fact"})


class Variant(NamedTuple):
    """A template, with the roles that fill it and the name of the one that it is aimed at."""

    template: str
    roles: Mapping[str, Any]
    aimed_role: str


def choose_variants(
    state: WordingState, match: PhraseMatch, who: NounPhrase | None
) -> tuple[str, list[Variant]]:
    """Return a joining word, and a variant for each kind of object that the match acts on.

    Raises Unreadable if the row has no template for one of them.
    """
    phrase, aim = match.phrase, aim_of(match)
    roles = {"who": who, **match.roles} if who else dict(match.roles)
    focus = "what" if "what" in roles else "who" if match.symbol in _ABOUT_THE_SUBJECT else ""
    aimed_role = "what" if "what" in roles and phrase.foe is None else "who"
    wording = _choose_wording_by_actor(state, match, roles, aim)
    if who and "what" in roles:
        roles["what"] = _adjust_object(state, match, who, roles["what"], wording)
    if not isinstance(wording, str):
        wording = _apply_case_keys(state, wording, who, roles)
    if phrase.tag == Tag.DEFECTS and state.sides.resolve(roles["what"]) == "foe":
        raise UnreadableText("no wording for: a foe that joins the foes")
    if phrase.tag == Tag.CHARMS:
        state.sides.resolve(roles[aimed_role], aim, insist=True)
    strict = match.symbol in ("act", "state") and bool(focus)
    joiner, parts = "", [roles.get(focus, _SELF)]
    if strict or not isinstance(wording, str):
        joiner, parts = _split_without_lands(state, match, who, parts[0])
    own_aim = aim if aimed_role == focus else ""
    if len(parts) == 1:
        roles |= {focus: parts[0]} if focus else {}
        return joiner, [
            Variant(
                _choose_template_or_omit(state, wording, parts[0], own_aim, strict),
                roles,
                aimed_role,
            )
        ]
    templates = [_choose_template_or_omit(state, wording, part, own_aim, strict) for part in parts]
    if len({*templates}) == 1:
        return "", [Variant(templates[0], roles, aimed_role)]
    return joiner, [
        Variant(template, roles | {focus: part} if focus else roles, aimed_role)
        for template, part in zip(templates, parts, strict=True)
    ]


def _choose_wording_by_actor(
    state: WordingState, match: PhraseMatch, roles: dict[str, Any], aim: Aim
) -> Wording:
    """Return the row's `foe` wording if a foe acts, and otherwise its usual one.

    Where the row has both, `roles["what"]` is also put on the side of whoever acts.
    """
    phrase = match.phrase
    if phrase.foe is None or "who" not in roles:
        return phrase.say
    side = state.sides.resolve(roles["who"], aim)
    group = roles["who"].parts if roles["who"].ref in ("and", "or") else ()
    if len({state.sides.resolve(part, aim) for part in group}) > 1:
        raise UnreadableText("no wording for: both sides at once")
    if "what" in roles and not roles["what"].side and side != "either":
        if match.symbol != "fact":
            state.sides.settle(roles["what"], side)
        roles["what"] = _put_on_side(roles["what"], side)
    return phrase.foe if side == "foe" else phrase.say


def _adjust_object(
    state: WordingState, match: PhraseMatch, who: NounPhrase, what: NounPhrase, wording: Wording
) -> NounPhrase:
    """Return `what` as the template should name it, and settle any side that the act implies."""
    aim = aim_of(match)
    if aim == "help" and match.symbol == "act" and who.det in ("a", "each", "target"):
        # A help that any player may give itself, such as a search, is given only to allies.
        state.sides.resolve(who, aim)
    if what.zone == "hand" and match.verb == "reveals":
        state.sides.resolve(who, "harm")
    if who.ref == "you" and what.side == "theirs" and what.zone == "graveyard":
        # "You" are the one who raises them, so they are named by their side and not their owner.
        return what._replace(side=state.sides.resolve(what, aim))
    return what._replace(again=False) if _is_named_only_by_owner(who, what, wording) else what


def _apply_case_keys(
    state: WordingState,
    wording: Mapping[str, str],
    who: NounPhrase | None,
    roles: Mapping[str, Any],
) -> Wording:
    """Return the wording narrowed by whichever CaseKey applies, or unchanged if none does."""
    what = roles.get("what")
    if who and what and CaseKey.OWN in wording and who.ref == "controller" and who.key == what.key:
        return {**wording, "creature": wording[CaseKey.OWN]}
    if who and what and CaseKey.BY_ANOTHER in wording:
        return _choose_by_damage_source(wording, who, what)
    if CaseKey.USED_LAND in wording and _grants_action(roles):
        return {**wording, "land": wording[CaseKey.USED_LAND]}
    return (
        wording[CaseKey.MILLED]
        if state.uses_milled_cards and CaseKey.MILLED in wording
        else wording
    )


def _split_without_lands(
    state: WordingState, match: PhraseMatch, who: NounPhrase | None, target: NounPhrase
) -> tuple[str, list[NounPhrase]]:
    """Return a joining word and the target split by kind, with lands left out of a choice."""
    joiner, parts = split_by_kind(target, state.owner.object_kind, match.symbol == "act")
    is_terrain = match.symbol == "fact" and match.verb.startswith("control")
    is_price = match.phrase.tag == Tag.SPENDS and bool(who and who.ref == "you")
    if joiner == "or" and not (is_terrain or is_price):
        parts = [part for part in parts if object_kind_of(part, state.owner.object_kind) != "land"]
    if not parts:
        raise UnreadableText("a choice of lands")
    return joiner, parts


def _choose_template_or_omit(
    state: WordingState, wording: Wording, part: NounPhrase, aim: Aim, acted_on: bool
) -> str:
    """Return the template for one part, or "" for an act on lands, which is then left out.

    A harm to the allies' own lands is a price, and so raises Landless instead.
    """
    try:
        return choose_template(state, wording, part, aim, acted_on)
    except UnreadableLandText:
        if not acted_on or (aim == "harm" and state.sides.resolve(part) == "ally"):
            raise
        state.approximations.append("landless")
        return ""


def _choose_by_damage_source(
    wording: Mapping[str, str], who: NounPhrase, what: NounPhrase
) -> Wording:
    """Return the wording that names a source of damage, unless it is the card or hurts itself."""
    if who.ref in ("self", "you"):
        return wording
    if what.ref == "controller" and what.key == who.key and object_kind_of(who, "") == "creature":
        return {"creature": wording["creature"].replace("{what}", "{who:harm}{what:skip}")}
    return {"creature": wording[CaseKey.BY_ANOTHER]}


def _grants_action(roles: Mapping[str, Any]) -> bool:
    """Return whether any granted ability has a cost."""
    return any(": " in grant.text for grant in roles["grants"])


def _put_on_side(noun_phrase: NounPhrase, side: Side) -> NounPhrase:
    """Return the noun phrase, and each part of a list that has no side, on this side."""
    is_list = noun_phrase.ref in ("and", "or")
    parts = tuple(p if p.side or p.ref else p._replace(side=side) for p in noun_phrase.parts)
    return noun_phrase._replace(side=side, parts=parts if is_list else noun_phrase.parts)


def _is_named_only_by_owner(who: NounPhrase, what: NounPhrase, wording: Wording) -> bool:
    """Return whether `what` was first named within a `who` that the template leaves out.

    That is so in "target creature's owner puts it on top".
    """
    if who.ref != "controller" or who.parts[0].again or who.parts[0].key != what.key:
        return False
    templates = [wording] if isinstance(wording, str) else wording.values()
    return any(SILENT in template for template in templates)


def _base_kind_of_fallen(noun_phrase: NounPhrase) -> str:
    """Return the base kind of fallen cards, which is "card" for creatures mixed with others."""
    if "noncreature" in nouns_of(noun_phrase):
        return "item"
    parts = noun_phrase.parts if noun_phrase.ref in ("and", "or") else (noun_phrase,)
    object_kinds = {kind_of_noun(noun) for part in parts for noun in head_of(part)} - {"land"}
    return (
        "card" if len(object_kinds) > 1 and "creature" in object_kinds else base_kind_of(parts[0])
    )


def choose_template(
    state: WordingState, wording: Wording, focus: NounPhrase, aim: Aim, strict: bool
) -> str:
    """Return the template for what is acted on, or raise Unreadable, or Landless, if none fits.

    With `strict`, a wording that has no variants fits only creatures.
    """
    if isinstance(wording, str) and not strict:
        return wording
    object_kind = object_kind_of(focus, state.owner.object_kind)
    fault = (
        UnreadableLandText
        if object_kind == "land" and "card" not in nouns_of(focus)
        else UnreadableText
    )
    if isinstance(wording, str):
        if object_kind != "creature":
            raise fault(f"no wording for: {object_kind}, “{FIELD.sub('_', wording)}”")
        return wording
    side = state.sides.resolve(focus, aim)
    base = _base_kind_of_fallen(focus) if object_kind == "fallen" else base_kind_of(focus)
    for key in generate_keys(
        KeySubject(focus, side, object_kind, base, state.fates.get(focus.key))
    ):
        if key in wording:
            if not wording[key]:  # the row refuses this case
                fault = UnreadableText
                break
            return wording[key]
    nearest = FIELD.sub("_", next(iter(wording.values()), ""))
    raise fault(f"no wording for: {side} {object_kind}, “{nearest}”")
