"""The method's own keywords as moves, which keep their meanings and share a line."""

from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.adapt.tables import KEYWORD_ALIASES
from mtg_dungeon.games.moves.words import KEYWORDS
from mtg_dungeon.model.effects import (
    THAT_FOE,
    Amount,
    Condition,
    Damage,
    Manual,
    OnSave,
    Save,
    Target,
    walk_effects,
)
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule, Trigger

_RULES = {
    "deathtouch": Rule(
        Trigger("hits"), effects=(Damage(THAT_FOE, Amount(share=0.3, basis="blow"), "poison"),)
    ),
    "defender": Rule(
        Trigger("attacked"), effects=(Damage(THAT_FOE, Amount(share=0.6, basis="blow")),)
    ),
    "intimidate": Rule(effects=(OnSave(Save("Mind", 0), (Condition(THAT_FOE, "frightened"),)),)),
}


def plain_keyword_of(ability: Ability) -> str | None:
    """Return the method's keyword that an ability is or stands for, unless a house rule has it."""
    keyword = KEYWORD_ALIASES.get(ability.keyword or "", ability.keyword)
    return keyword if keyword in KEYWORDS and not is_ruling(ability) else None


def is_ruling(ability: Ability) -> bool:
    """Whether an ability's text is the game master's own, which is printed as it is."""
    return any(isinstance(e, Manual) and e.cause == "ruling" for e in ability.rule.effects)


def build_keyword_moves(face: Entry, scene: Scene) -> tuple[Move, ...]:
    """Return a move for each plain keyword of a monster that can matter in its room."""
    moves: dict[str, Move] = {}
    for ability in face.abilities:
        keyword = plain_keyword_of(ability)
        if keyword is None or (keyword == "prowess" and not scene.has_spells):
            continue
        rule = _protect(ability) if keyword == "protection" else _RULES.get(keyword, Rule())
        move = Move(
            name=keyword.capitalize(),
            text="",
            from_=(ability.source,),
            how="exact" if keyword == ability.keyword else "adapted",
            keyword=keyword,
            rule=rule,
            voice="monster",
        )
        moves.setdefault(KEYWORDS[keyword], move)  # haste and first strike say the same
    return tuple(moves.values())


def _protect(ability: Ability) -> Rule:
    """Return the rule of protection, with the colours that the card names, if any."""
    shields = (e for e in walk_effects(ability.rule.effects) if isinstance(e, Condition))
    colors = tuple(word for shield in shields for word in shield.target.filter if word in ELEMENTS)
    return Rule(effects=(Condition(Target("self", filter=colors), "shielded", "always"),))
