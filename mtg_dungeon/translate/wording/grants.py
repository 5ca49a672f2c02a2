"""Tokens and granted abilities, which are translated in their own right."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.english import a, capital, listed, plural, singulars
from mtg_dungeon.model.card import Face
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Ability, Entry, usage
from mtg_dungeon.model.mana import COLORS
from mtg_dungeon.translate.options import require_x
from mtg_dungeon.translate.parsing.tree import Boost, GrantedAbility, Token, UnreadableText
from mtg_dungeon.translate.phrasebook.ability_names import BY_KEYWORD
from mtg_dungeon.translate.phrasebook.polish import GRANT_RULE_REWRITES
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES, NOUNS, TRIBES
from mtg_dungeon.translate.wording.amounts import word_body
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Tag

_X = re.compile(r"\bX\b")
_TYPES = ("artifact", "enchantment", "creature")


def word_token(state: WordingState, token: Token) -> str:
    """Return what a token is called, and add its entry, if it has one, to the ability's summons."""
    subtypes = [word for word in token.words if word[0].isupper()]
    if token.is_only_named:
        if state.owner.explains_item:
            raise UnreadableText(f"a {subtypes[0]} token")
        state.approximations.append("named")
    if not token.body and "creature" in token.words:  # its own text gives its size
        token = token._replace(body=Boost("*", "*"))
    if not token.body and token.name and token.grants:
        return _summon_named_item(state, token)
    if not token.body:
        if len(subtypes) != 1 or token.grants or NOUNS.get(subtypes[0], ("",))[0] != "item":
            raise UnreadableText(f"a {' '.join(token.words)} token")
        state.name_candidates.append(capital(NOUNS[subtypes[0]][1]))
        return NOUNS[subtypes[0]][1]
    if "X" in token.body and state.x_is_defined and token.body != ("X", "X"):
        state.approximations.append("sized")
    types = " ".join(capital(word) for word in _TYPES if word in token.words)
    face = Face(
        name=token.name or " ".join(TRIBES.get(word, word) for word in subtypes) or "Creature",
        type_line=f"Token {types} — {' '.join(subtypes)}",
        oracle_text="\n".join(g.text.replace("~", "this creature") for g in token.grants),
        power=_settle_size(state, token.body.power),
        toughness=_settle_size(state, token.body.toughness),
        colors=tuple(letter for letter, color in COLORS.items() if color in token.words),
    )
    entry = state.owner.translate_token(face)
    twin = next((e for e in state.summons if e.name == entry.name and e != entry), None)
    if twin:
        entry = state.owner.translate_token(
            replace(face, name=f"{_choose_distinguishing_word(entry, twin)} {face.name}")
        )
    _inherit_status(state, entry.abilities)
    state.summons += (entry, *entry.summons)
    state.trace.current.summons.append(entry)
    state.name_candidates.append(f"Summon {entry.name}")
    state.tags.add(Tag.MONSTERS)
    return entry.name


def _settle_size(state: WordingState, printed: str) -> str:
    """Return a token's power or toughness with the value of X for any `X` or `*` in it."""
    size = printed.replace("*", "X")
    return size.replace("X", str(require_x(state.owner.options.x))) if "X" in size else size


def _choose_distinguishing_word(entry: Entry, twin: Entry) -> str:
    """Return a word that tells one summoned monster from another of its name."""
    if entry.level != twin.level:
        return "Greater" if entry.level > twin.level else "Lesser"
    own = (a.keyword for a in entry.abilities if a.keyword not in twin.keywords)
    return next((BY_KEYWORD[word] for word in own if word in BY_KEYWORD), "Strange")


def _summon_named_item(state: WordingState, token: Token) -> str:
    """Add an entry for a noncreature token with a name and abilities, and return that name."""
    types = " ".join(capital(word) for word in _TYPES if word in token.words)
    subtypes = " ".join(word for word in token.words if word[0].isupper())
    text = "\n".join(capital(g.text).replace("~", "this token") for g in token.grants)
    entry = state.owner.translate_token(Face(token.name, "", f"Token {types} — {subtypes}", text))
    if entry.kind == "aura" and entry.harmful:  # the row would put it on an ally (The Rani)
        raise UnreadableText("a token that is a curse")
    _inherit_status(state, entry.abilities)
    state.summons += (entry, *entry.summons)
    state.trace.current.summons.append(entry)
    state.name_candidates.append(entry.name)
    return entry.name


def word_new_shape(state: WordingState, shape: Token, several: bool, is_alive: bool) -> str:
    """Return what something becomes: `a water-aligned Frog (AC 11, +1 to hit and 1d4 damage)`."""
    colors = listed(f"{ELEMENTS[word][0]}-aligned" for word in shape.words if word in ELEMENTS)
    colors = colors or ("unaligned" if shape.words == ("colorless",) else "")
    kinds = [TRIBES.get(word, word) for word in shape.words if word[0].isupper()]
    things = [NOUNS[one] for kind in kinds for one in singulars(kind) if one in NOUNS]
    if len(things) == len(kinds) == 1 and things[0][0] == "item" and not shape.body:
        noun = things[0][1]
        return plural(noun) if several else a(noun)
    if things or not (kinds or colors or "creature" in shape.words):
        raise UnreadableText("becoming a thing")
    if not kinds and not {"creature", "artifact"}.intersection(shape.words):
        return colors
    plurals = [kind not in CREATURE_TYPES and kind.endswith("s") for kind in kinds]
    is_plural = any(plurals[-1:])  # "become Zombies"
    noun = listed(kinds) if all(plurals) else " ".join(kinds)
    noun = f"{colors} {noun or ('construct' if 'artifact' in shape.words else 'monster')}".strip()
    noun = a(noun) if not several else noun if is_plural else plural(noun)
    if not shape.body:
        return noun
    health = "" if is_alive or "creature" not in shape.words else word_hit_points(shape.body)
    return f"{noun} ({health}{word_body(state, shape.body)})"


def word_hit_points(body: Boost) -> str:
    """Return the hit points, with a comma after, of a thing that comes alive with this body."""
    if not body.toughness.isdecimal():
        return "a d4 of hp for each point of its attack bonus, "
    return f"{Dice.of(max(int(body.toughness), 1), 4).average} hp, "


def quote_abilities(
    state: WordingState, grants: Sequence[GrantedAbility], object_kind: str = "creature"
) -> str:
    """Return `this ability: “...”` for granted abilities, worded for a holder of this kind."""
    texts = []
    owner = state.owner
    for grant in grants:
        if state.x_is_defined and _X.search(grant.text) and "X is" not in grant.text:
            raise UnreadableText("an X that is defined outside the ability that uses it")
        for ability, inner in owner.translate_grant(grant.text, owner, object_kind):
            _inherit_status(state, [ability])
            if inner:
                state.summons += inner.summons
                state.tags |= inner.tags & {Tag.MONSTERS, Tag.MANA}
            if ability.status != "inert":
                state.name_candidates.append(ability.name)
                state.trace.current.quoted.append(ability)
                how = f"({usage(ability)}) " if usage(ability) else ""
                texts.append(f"“{how}{ability.text}”")
    if not texts:
        raise UnreadableText("a grant of nothing")
    return f"{'this ability' if len(texts) == 1 else 'these abilities'}: {listed(texts)}"


def reword_for_a_foe(state: WordingState, words: str) -> str:
    """Return a granted ability reworded for a character, who is not so easily lost as a monster."""
    slays = state.owner.options.rules.destroy == "slay"
    fate = "drops to 0 hit points" if slays else "is maimed"
    for rewrite in GRANT_RULE_REWRITES:
        words = re.sub(rewrite.pattern, rewrite.replacement.format(fate), words)
    return words


def _inherit_status(state: WordingState, abilities: Sequence[Ability]) -> None:
    """Take on the approximations of granted abilities; raise Unreadable if one is untranslated."""
    for ability in abilities:
        if ability.status == "untranslated":
            raise UnreadableText(ability.reason)
        if ability.status == "approximated":
            state.approximations += (ability.reason or "").split(", ")
