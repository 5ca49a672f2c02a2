"""An ability's name, which comes from its main effect and not from a price or a rider."""

from mtg_dungeon.english import capital
from mtg_dungeon.translate.parsing.abilities import Parsed
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, Side
from mtg_dungeon.translate.phrasebook import Aim, ability_names
from mtg_dungeon.translate.wording.state import WordingState

_MAIN, _RIDER, _STEP = range(3)
_RANKS = {
    **dict.fromkeys(ability_names.RIDERS, _RIDER),
    **dict.fromkeys(ability_names.WEAK_NAMES, _STEP),
}


def ability_name(parsed: Parsed, speaker: WordingState, text: str) -> str:
    label = parsed.line.label
    letters = (label or "").replace(" ", "").replace("-", "").replace("'", "")
    if label and label not in ability_names.ABILITY_WORDS and letters.isalpha():
        return capital(label)
    if parsed.line.gate and parsed.line.gate.value == "To solve":
        return "Solution"
    for cue, name in ability_names.BY_CUE:
        if cue in parsed.line.text:
            return name
    fitting = [name for name in speaker.names if _fits(name, text)]
    if "Reinforce" in fitting and " the fight at once" in text:  # more than a card drawn
        fitting[fitting.index("Reinforce")] = ability_names.BROUGHT_IN
    if "conditional" not in speaker.tags and "“" not in text:
        fitting.sort(key=lambda name: name not in ability_names.CHIEF_NAMES)
    best = min(fitting, key=lambda name: _RANKS.get(name, _MAIN), default=None)
    if best == "Damage":
        return ability_names.BY_DAMAGE[speaker.setting.damage_type]
    by_tag = (
        n for tag, n in ability_names.BY_TAG.items() if tag in speaker.tags and not speaker.names
    )
    by_sign = (name for words, name in ability_names.STAND_INS if words in text)
    return best or next(by_tag, None) or next(by_sign, ability_names.NAMELESS)


def _fits(name: str, text: str) -> bool:
    return name not in ability_names.SIGNS or any(
        sign in text for sign in ability_names.SIGNS[name]
    )


def phrase_name(reading: PhraseMatch, who: NounPhrase | None, aim: Aim) -> str:
    """What a phrase would call its ability, before it is known whom it falls on."""
    if reading.phrase.tag == "damage":
        return "Damage"
    if reading.phrase.name or reading.sort not in ("act", "state"):
        name = reading.phrase.name
        return ability_names.IF_HARMFUL.get(name, name) if aim == "harm" else name
    role = next((role for role in ("boost", "counter") if role in reading.roles), "")
    if role == "boost" and aim == "help" and who:
        several = who.plural or who.det == "each"
        return (
            ability_names.BY_BOOSTED.get(who.ref)
            or ability_names.BY_BOOSTED["group" if several else "one"]
        )
    if role == "counter" and reading.verb.startswith("remove"):
        role = "removal"
    return ability_names.BY_CHANGE.get((role, aim), "")


def sided_name(name: str, side: Side) -> str:
    """A harm to its own side is a price, and a price that a foe pays is an attack."""
    return ability_names.BY_SIDE.get(side, {}).get(name, name)
