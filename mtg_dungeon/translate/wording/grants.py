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
from mtg_dungeon.translate.parsing.tree import Boost, Quote, Token, Unreadable
from mtg_dungeon.translate.phrasebook.ability_names import BY_KEYWORD
from mtg_dungeon.translate.phrasebook.polish import FOR_A_FOE
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES, NOUNS, TRIBES
from mtg_dungeon.translate.wording.amounts import body_words
from mtg_dungeon.translate.wording.state import WordingState

_X = re.compile(r"\bX\b")
_TYPES = ("artifact", "enchantment", "creature")


def token_noun(speaker: WordingState, token: Token) -> str:
    """What a token is called. A creature's block joins the ability's summons."""
    subtypes = [word for word in token.words if word[0].isupper()]
    if not token.body and "creature" in token.words:  # its own text gives its size
        token = token._replace(body=Boost("*", "*"))
    if not token.body and token.name and token.grants:
        return _named_thing(speaker, token)
    if not token.body:
        if len(subtypes) != 1 or token.grants or NOUNS.get(subtypes[0], ("",))[0] != "item":
            raise Unreadable(f"a {' '.join(token.words)} token")
        speaker.names.append(capital(NOUNS[subtypes[0]][1]))
        return NOUNS[subtypes[0]][1]
    x = str(speaker.setting.table.x)
    if "X" in token.body and speaker.x_is_defined and token.body != ("X", "X"):
        speaker.looser.append("sized")
    types = " ".join(capital(word) for word in _TYPES if word in token.words)
    face = Face(
        name=token.name or " ".join(TRIBES.get(word, word) for word in subtypes) or "Creature",
        type_line=f"Token {types} — {' '.join(subtypes)}",
        oracle_text="\n".join(g.text.replace("~", "this creature") for g in token.grants),
        power=token.body.power.replace("X", x).replace("*", x),
        toughness=token.body.toughness.replace("X", x).replace("*", x),
        colors=tuple(letter for letter, color in COLORS.items() if color in token.words),
    )
    entry = speaker.setting.summon(face)
    twin = next((e for e in speaker.summons if e.name == entry.name and e != entry), None)
    if twin:
        entry = speaker.setting.summon(replace(face, name=f"{_unlike(entry, twin)} {face.name}"))
    _inherit(speaker, entry.abilities)
    speaker.summons += (entry, *entry.summons)
    speaker.names.append(f"Summon {entry.name}")
    speaker.tags.add("monsters")
    return entry.name


def _unlike(entry: Entry, twin: Entry) -> str:
    """A word that tells one summoned monster from another of its name."""
    if entry.level != twin.level:
        return "Greater" if entry.level > twin.level else "Lesser"
    own = (a.keyword for a in entry.abilities if a.keyword not in twin.keywords)
    return next((BY_KEYWORD[word] for word in own if word in BY_KEYWORD), "Strange")


def _named_thing(speaker: WordingState, token: Token) -> str:
    """An item or a charm that has a name and abilities of its own, and so an entry."""
    types = " ".join(capital(word) for word in _TYPES if word in token.words)
    subtypes = " ".join(word for word in token.words if word[0].isupper())
    text = "\n".join(capital(g.text).replace("~", "this token") for g in token.grants)
    entry = speaker.setting.summon(Face(token.name, "", f"Token {types} — {subtypes}", text))
    _inherit(speaker, entry.abilities)
    speaker.summons += (entry, *entry.summons)
    speaker.names.append(entry.name)
    return entry.name


def new_shape(speaker: WordingState, shape: Token, several: bool, is_alive: bool) -> str:
    """What something becomes: `a water-aligned Frog, with AC 11, +1 to hit and 1d4 damage`."""
    colors = listed(f"{ELEMENTS[word][0]}-aligned" for word in shape.words if word in ELEMENTS)
    colors = colors or ("unaligned" if shape.words == ("colorless",) else "")
    kinds = [TRIBES.get(word, word) for word in shape.words if word[0].isupper()]
    things = [NOUNS[one] for kind in kinds for one in singulars(kind) if one in NOUNS]
    if len(things) == len(kinds) == 1 and things[0][0] == "item" and not shape.body:
        noun = things[0][1]
        return plural(noun) if several else a(noun)
    if things or not (kinds or colors or "creature" in shape.words):
        raise Unreadable("becoming a thing")
    if not kinds and not {"creature", "artifact"}.intersection(shape.words):
        return colors
    plurals = [kind not in CREATURE_TYPES and kind.endswith("s") for kind in kinds]
    is_plural = any(plurals[-1:])  # "become Zombies"
    noun = listed(kinds) if all(plurals) else " ".join(kinds)
    noun = f"{colors} {noun or ('construct' if 'artifact' in shape.words else 'monster')}".strip()
    noun = a(noun) if not several else noun if is_plural else plural(noun)
    if not shape.body:
        return noun
    health = "" if is_alive or "creature" not in shape.words else hit_points_of(shape.body)
    return f"{noun} ({health}{body_words(speaker, shape.body)})"


def hit_points_of(body: Boost) -> str:
    """For a thing that comes alive, and so has none of its own."""
    if not body.toughness.isdecimal():
        return "a d4 of hp for each point of its attack bonus, "
    return f"{Dice.of(max(int(body.toughness), 1), 4).average} hp, "


def quoted(speaker: WordingState, grants: Sequence[Quote], sort: str = "creature") -> str:
    """Granted abilities, worded for whoever gets them."""
    texts = []
    setting = speaker.setting
    for grant in grants:
        if speaker.x_is_defined and _X.search(grant.text) and "X is" not in grant.text:
            raise Unreadable("an X that is defined outside the ability that uses it")
        for ability, inner in setting.quote(grant.text, setting, sort):
            _inherit(speaker, [ability])
            speaker.summons += inner.summons if inner else ()
            speaker.tags |= {"monsters", "mana"} & inner.tags if inner else set()
            speaker.names += [] if ability.status == "inert" else [ability.name]
            how = f"({usage(ability)}) " if usage(ability) else ""
            texts += [] if ability.status == "inert" else [f"“{how}{ability.text}”"]
    if not texts:
        raise Unreadable("a grant of nothing")
    return f"{'this ability' if len(texts) == 1 else 'these abilities'}: {listed(texts)}"


def for_a_foe(speaker: WordingState, words: str) -> str:
    """A granted ability speaks as a monster's would, but a character is not so easily lost."""
    slays = speaker.setting.table.rules.destroy == "slay"
    for pattern, better in FOR_A_FOE:
        words = re.sub(
            pattern, better.format("drops to 0 hit points" if slays else "is maimed"), words
        )
    return words


def _inherit(speaker: WordingState, abilities: Sequence[Ability]) -> None:
    """An ability is no better translated than those that it grants."""
    for ability in abilities:
        if ability.status == "untranslated":
            raise Unreadable(ability.reason)
        if ability.status == "approximated":
            speaker.looser += (ability.reason or "").split(", ")
