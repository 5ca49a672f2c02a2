"""An ability's name, which comes from its main effect and not from a price or a rider."""

from mtg_dungeon.english import capital
from mtg_dungeon.translate.parsing.abilities import ParsedAbility
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, Side
from mtg_dungeon.translate.phrasebook import Aim, ability_names
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Tag

_MAIN, _RIDER, _STEP = range(3)  # the ranks of a name, of which the lowest is chosen
_RANKS = {
    **dict.fromkeys(ability_names.RIDERS, _RIDER),
    **dict.fromkeys(ability_names.WEAK_NAMES, _STEP),
}


def choose_ability_name(parsed: ParsedAbility, state: WordingState, text: str) -> str:
    """Return an ability's name: the card's own label, or else the best that its rows offered."""
    label = parsed.line.label
    letters = (label or "").replace(" ", "").replace("-", "").replace("'", "")
    if label and label not in ability_names.ABILITY_WORDS and letters.isalpha():
        return capital(label)
    if parsed.line.gate and parsed.line.gate.value == "To solve":
        return "Solution"
    for cue, name in ability_names.BY_CUE:
        if cue in parsed.line.text:
            return name
    fitting = [name for name in state.name_candidates if _is_borne_out(name, text)]
    if "Reinforce" in fitting and " the fight at once" in text:  # more than a card drawn
        fitting[fitting.index("Reinforce")] = ability_names.BROUGHT_IN
    if Tag.CONDITIONAL not in state.tags and "“" not in text:
        fitting.sort(key=lambda name: name not in ability_names.CHIEF_NAMES)
    best = min(fitting, key=lambda name: _RANKS.get(name, _MAIN), default=None)
    if best == "Damage":
        return ability_names.BY_DAMAGE[state.owner.damage_type]
    by_tag = (
        n
        for tag, n in ability_names.BY_TAG.items()
        if tag in state.tags and not state.name_candidates
    )
    by_sign = (name for words, name in ability_names.STAND_INS if words in text)
    return best or next(by_tag, None) or next(by_sign, ability_names.NAMELESS)


def _is_borne_out(name: str, text: str) -> bool:
    """Return whether the text holds the words, if any, that `SIGNS` requires for this name."""
    return name not in ability_names.SIGNS or any(
        sign in text for sign in ability_names.SIGNS[name]
    )


def propose_name(match: PhraseMatch, who: NounPhrase | None, aim: Aim) -> str:
    """Return what a match would call its ability, before it is known whom it falls on, or ""."""
    if match.phrase.tag == Tag.DAMAGE:
        return "Damage"
    if match.phrase.name or match.symbol not in ("act", "state"):
        name = match.phrase.name
        return ability_names.IF_HARMFUL.get(name, name) if aim == "harm" else name
    role = next((role for role in ("boost", "counter") if role in match.roles), "")
    if role == "boost" and aim == "help" and who:
        is_plural = who.plural or who.det == "each"
        return (
            ability_names.BY_BOOSTED.get(who.ref)
            or ability_names.BY_BOOSTED["group" if is_plural else "one"]
        )
    if role == "counter" and match.verb.startswith("remove"):
        role = "removal"
    return ability_names.BY_CHANGE.get((role, aim), "")


def adjust_name_for_side(name: str, side: Side) -> str:
    """Return the name to use when the effect falls on this side.

    A harm to its own side is a price, and a price that a foe pays is an attack.
    """
    return ability_names.BY_SIDE.get(side, {}).get(name, name)
