"""Tokens and granted abilities, which are translated in their own right."""

from collections.abc import Sequence

from mtg_dungeon.cards.mana import COLORS
from mtg_dungeon.cards.model import Face
from mtg_dungeon.data.types import ELEMENTS, NOUNS
from mtg_dungeon.dice import Dice
from mtg_dungeon.english import a, capital, listed, plural
from mtg_dungeon.translate.entry import Ability, usage
from mtg_dungeon.translate.parsing.tree import Boost, Quote, Token, Unreadable
from mtg_dungeon.translate.wording.amounts import body_words
from mtg_dungeon.translate.wording.speaker import Speaker

_TYPES = ("artifact", "enchantment", "creature")


def token_noun(speaker: Speaker, token: Token) -> str:
    """What a token is called. A creature's block joins the ability's summons."""
    subtypes = [word for word in token.words if word[0].isupper()]
    if not token.body and "creature" in token.words:  # its own text gives its size
        token = token._replace(body=Boost("*", "*"))
    if not token.body:
        if len(subtypes) != 1 or token.grants or NOUNS.get(subtypes[0], ("",))[0] != "item":
            raise Unreadable(f"a {' '.join(token.words)} token")
        speaker.names.append(capital(NOUNS[subtypes[0]][1]))
        return NOUNS[subtypes[0]][1]
    if "land" in token.words:
        raise Unreadable("a land token")
    x = str(speaker.setting.table.x)
    if "X" in token.body and speaker.x_is_defined and token.body != ("X", "X"):
        speaker.looser.append("sized")
    types = " ".join(capital(word) for word in _TYPES if word in token.words)
    entry = speaker.setting.summon(
        Face(
            name=token.name or " ".join(subtypes) or "Creature",
            type_line=f"Token {types} — {' '.join(subtypes)}",
            oracle_text="\n".join(g.text.replace("~", "this creature") for g in token.grants),
            power=token.body.power.replace("X", x).replace("*", x),
            toughness=token.body.toughness.replace("X", x).replace("*", x),
            colors=tuple(letter for letter, color in COLORS.items() if color in token.words),
        )
    )
    _inherit(speaker, entry.abilities)
    speaker.summons += (entry, *entry.summons)
    speaker.names.append(f"Summon {entry.name}")
    speaker.tags.add("monsters")
    return entry.name


def new_shape(speaker: Speaker, shape: Token, several: bool) -> str:
    """What something becomes: `a water-aligned Frog, with AC 11, +1 to hit and 1d4 damage`."""
    colors = listed(f"{ELEMENTS[word][0]}-aligned" for word in shape.words if word in ELEMENTS)
    kinds = [word for word in shape.words if word[0].isupper()]
    if any(kind.removesuffix("s") in NOUNS or kind in NOUNS for kind in kinds) or not (
        kinds or colors or "creature" in shape.words
    ):
        raise Unreadable("becoming a thing")
    if not kinds and "creature" not in shape.words:
        return colors
    noun = " ".join(kinds) or ("construct" if "artifact" in shape.words else "monster")
    noun = f"{colors} {noun}".strip()
    is_plural = noun.endswith("s") and not noun.endswith(("us", "ops"))  # "become Zombies"
    noun = a(noun) if not several else noun if is_plural else plural(noun)
    if not shape.body:
        return noun
    toughness = shape.body.toughness
    health = f"{Dice.of(max(int(toughness), 1), 4).average} hp, " if toughness.isdecimal() else ""
    health = "" if speaker.setting.sort == "creature" or "creature" not in shape.words else health
    return f"{noun} ({health}{body_words(speaker, shape.body)})"


def quoted(speaker: Speaker, grants: Sequence[Quote], *, to_a_thing: bool = False) -> str:
    """Granted abilities, worded for whoever gets them."""
    texts = []
    setting = speaker.setting
    for grant in grants:
        for ability, inner in setting.quote(grant.text, setting, to_a_thing):
            _inherit(speaker, [ability])
            speaker.summons += inner.summons if inner else ()
            speaker.tags |= {"monsters", "mana"} & inner.tags if inner else set()
            speaker.names.append(ability.name)
            how = f"({usage(ability)}) " if usage(ability) else ""
            texts += [] if ability.status == "inert" else [f"“{how}{ability.text}”"]
    if not texts:
        raise Unreadable("a grant of nothing")
    return f"{'this ability' if len(texts) == 1 else 'these abilities'}: {listed(texts)}"


def _inherit(speaker: Speaker, abilities: Sequence[Ability]) -> None:
    """An ability is no better translated than those that it grants."""
    for ability in abilities:
        if ability.status == "untranslated":
            raise Unreadable(ability.reason)
        if ability.status == "approximated":
            speaker.looser += (ability.reason or "").split(", ")
