"""Rewrites rules text to have one spelling for each idea, whatever year the card was printed."""

import re
from functools import partial

from mtg_dungeon.model.card import Face

SELF = "~"

_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
_THIS = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|permanent|spell|card|token|land|planeswalker"
    r"|battle|conspiracy|sorcery|instant|Aura|Equipment|Vehicle|Spacecraft|Saga|Class|Case|Room|Siege|Mount"
    r"|Contraption|Attraction)\b(?! type)"
)
# In an ability that is granted to another, the card's name is not whoever has the ability.
_QUOTE = re.compile(r'"[^"]*"')
_NAMED = re.compile(r"~(?! deals)")
_TO_ANOTHER = re.compile(
    r"(?:[Ee]quipped|[Ee]nchanted) \w+ (?:has|gets|gains|is|can't|loses)|\btokens? (?:named|with)\b"
    r"|(?<!may )\b(?:have|gain|you control (?:has|gains))\b(?! control| \d)"
    r"|^(?:The token|It) has|perpetually gains"
)
# Old or rare words, and the usual ones. Some lack their first letter, to match it in either case.
_SPELLINGS = (
    ("’", "'"),
    ("“", '"'),
    ("”", '"'),
    ("−", "-"),
    ("enters the battlefield", "enters"),
    ("enter the battlefield", "enter"),
    ("entered the battlefield", "entered"),
    ("entering the battlefield", "entering"),
    ("comes into play", "enters"),
    ("converted mana cost", "mana value"),
    ("his or her", "their"),
    ("he or she", "they"),
    ("huffle your library", "huffle"),
    ("huffles their library", "huffles"),
    (" to your mana pool", ""),
    ("another creature, each of those creatures has", "another creature, the pair have"),
    ("another creature, each of those creatures gets", "another creature, the pair get"),
    ("another creature, both creatures", "another creature, the pair"),
    ("activated ability, or triggered ability", "or ability"),
    # A cheaper or a quicker arrival means something only for a creature.
    ("egendary spells you cast", "egendary creature spells you cast"),
    ("istoric spells you cast", "istoric creature spells you cast"),
    ("egendary spells as though", "egendary creature spells as though"),
    ("egendary spells and ", "egendary creature spells and "),
    ("istoric spells as though", "istoric creature spells as though"),
    ("permanent you control face up", "creature you control face up"),
    ("encore {X}, where X is its mana value", "encore. The encore cost is equal to its mana cost"),
    ("They're ", "They are "),
    (", you may instead ", ", instead you may "),
    (" into play", " onto the battlefield"),
    ("until the end of turn", "until end of turn"),
    ("there's an additional", "there is an additional"),
    ("Totem armor", "Umbra armor"),
    ("totem armor", "umbra armor"),
    ("precombat main phase", "first main phase"),
    ("postcombat main phase", "second main phase"),
    ("any time you could cast a sorcery", "as a sorcery"),
    ("ctivate this ability only", "ctivate only"),
)
_OLD_ENTERS = re.compile(
    r"((?:[Ww]hen(?:ever)?|[Ii]f|[Aa]s long as|[Uu]nless) (?!~ (?:ent|die))[^,.]+?)"
    r" (enters?|entered|died|left the battlefield) under your control"
)
_THAT_ENTERED = re.compile(r" (that (?:died|entered)) under your control")
# Only a creature has a creature type at the table.
_KIN_SPELL = re.compile(
    r"(^|\b(?:a|next|cast|[Ee]ach) )(?=[Ss]pells? (?:you cast )?"
    r"(?:of the chosen type|of that type|that shares? a creature type))"
)
_SPELL_OF_KIN = re.compile(r"\b(?<!creature )(spell (?:you cast )?that's an? [A-Z])")
# No character is of a monster's kind, so what befalls all of that kind befalls its own side.
_ALL_OF_A_KIND = re.compile(r"ll ([A-Z]\w+?)(?:s| creatures)(?= have | and each )")
_OLD_MILL = re.compile(
    r"\b([Pp])ut(s?) the top (?:(\w+) cards|card) of (?:your|their) library into"
    r" (?:your|their) graveyard"
)
# An Aura token's abilities come in a sentence of their own (Estrid, the Masked).
_AURA_TOKEN = re.compile(
    r"(Aura enchantment token named [\w ]+?) (attached to [^.]+)\. (?:The token|That token|It) has"
    r' enchant \w+ and ("[^"]*"$|[\w ]+)\.?'
)
# Older cards say in a second ability how long the first one holds its victim.
_RELEASES = re.compile(
    r"leaves the battlefield, (?:each player )?returns? (?:the exiled cards?|all cards exiled with"
    r" [^.]*?) to the battlefield|leaves the battlefield, each player returns to the battlefield"
    r"|leaves the battlefield, put each card exiled with it into its owner's hand"
)
_IMPRISONS = re.compile(r"([Ee]xile [\w ]*target (?:(?!card|until|\bland| and )[^.,])*)\.")
_ALL_EXILED = re.compile(
    r"return all cards exiled with (?:it|~) to the battlefield"
    r"|each player returns to the battlefield all cards they own exiled with it"
    r"|put each card exiled with it into its owner's hand"
)
_PRONOUNS = {"he": "it", "she": "it", "his": "its", "he's": "it's", "she's": "it's"}
_PRONOUN = re.compile(r"\b(?:[Ss]?[Hh]e(?:'s)?|him(?:self)?|[Hh]is|[Hh]er(?:self)?)\b")
_OBJECT_AFTER = re.compile(r"[.,\"]|$| (?:to|and|for|from|on|onto|into|at|until|if|unless|this)\b")
_SET_PHRASE = re.compile(r"(?:[Rr]eturn|(?:enters|with|has|no|from|for each|number of) [^.]* on) $")
_DEEDS = (" deals ", " gets ", " gains ", " fights ")
_NOT_A_NAME = frozenset({"The", "A", "An", "Of", "When", "Target", "Each", "You", "Other"})
# A one-word name is the card only where it is neither a plain word nor the start of a longer name.
# Regenerate's text is "Regenerate target creature."
_AFTER_NAME = re.compile(
    r"(?! (?:target|all|each|an?|up|the|X|\d+|counters?|tokens?|creature tokens?)\b)"
    r"(?! [A-Z][a-z])"
)


def normalise_text(text: str, face: Face) -> str:
    """Return `text` without reminders, in today's wording, and with `~` for the card itself."""
    if "(" in text and "(" in face.name:  # or part of the name would pass for a reminder
        text = _replace_own_names(text, face)
    text = _REMINDER.sub("", text)
    for old, new in _SPELLINGS:
        text = text.replace(old, new)
    text = _replace_own_names(text, face)
    text = _QUOTE.sub(_rewrite_granter, text)
    text = _THIS.sub(SELF, text)
    if "under your control" in text:
        text = _THAT_ENTERED.sub(r" you control \1", text)
        text = _OLD_ENTERS.sub(r"\1 you control \2", text)
    if "creature type" in face.oracle_text:
        text = _KIN_SPELL.sub(r"\1creature ", text)
    text = _SPELL_OF_KIN.sub(r"creature \1", text)
    if "All " in text or "Destroy all " in text:
        text = _ALL_OF_A_KIND.sub(partial(_rewrite_all_of_type, face), text)
    if " named ~" in text and "Creature" not in face.types and "Vehicle" not in face.subtypes:
        text = _rewrite_named_permanent(text, face)
    if " has enchant " in text:
        text = _AURA_TOKEN.sub(r"\1 with \3 \2.", text)
    text = _OLD_MILL.sub(_rewrite_as_mill, text)
    if "exiled" in face.oracle_text and _RELEASES.search(face.oracle_text):
        text = _rewrite_old_exile(text, face)
    if "Legendary" in face.types:
        text = _PRONOUN.sub(_rewrite_gendered_pronoun, text)
    return " ".join(text.split())


def short_name_of(face: Face) -> str:
    """Return what a legend is called for short, such as `Krenko`, or else its whole name."""
    name = face.name.removeprefix("A-")
    rest = face.oracle_text.replace(name, "")
    for shorter in _list_short_names(face):
        if shorter in rest and _replace_name(rest, shorter) != rest:
            return shorter
    head = re.split(r", | the | (?:of|on|in|at|from|under) the ", name)[0]
    return name if head in _NOT_A_NAME or head in face.subtypes[1:] else head


def _list_short_names(face: Face) -> list[str]:
    """Return the leading words of a legend's name that may stand for it, longest first."""
    if "Legendary" not in face.types:
        return []
    words = face.name.removeprefix("A-").partition(",")[0].split()
    heads = [" ".join(words[:count]) for count in range(len(words), 0, -1)]
    kinds = () if "Planeswalker" in face.types else face.subtypes  # Sliver Queen is no "Sliver"
    return [h for h in heads if h not in _NOT_A_NAME and h not in kinds and h[0].isupper()]


def _replace_own_names(text: str, face: Face) -> str:
    """Return text with `~` in place of the card's name, whole or shortened."""
    for name in (face.name, face.name.removeprefix("A-"), *_list_short_names(face)):
        if name and name in text:
            text = _replace_name(text, name)
    return text


def _replace_name(text: str, name: str) -> str:
    """Return text with `~` in place of `name`, wherever that means the card itself."""
    # Searched by hand: a pattern compiled for each card's name would cost more than its parse.
    pieces = text.split(name)
    result = pieces[0]
    for after in pieces[1:]:
        inside_word = result[-1:].isalnum() or after[:1].isalnum() or after[:1] == "-"
        inside_word |= result.endswith("non-")  # on a Spirit token, "non-Spirit creatures"
        is_self = not inside_word and (" " in name or _AFTER_NAME.match(after))
        result += (SELF if is_self else name) + after
    return result


def _rewrite_granter(quote: re.Match[str]) -> str:
    """Return a quoted ability with "the granter" for `~`, if it is given to another object."""
    sentence = _QUOTE.sub("", quote.string[: quote.start()]).rpartition(". ")[2]
    return _NAMED.sub("the granter", quote[0]) if _TO_ANOTHER.search(sentence) else quote[0]


def _rewrite_old_exile(text: str, face: Face) -> str:
    """Return an older card's exile as lasting "until ~ leaves the battlefield", as today's do."""
    if not _IMPRISONS.search(face.oracle_text):
        return text
    text = _ALL_EXILED.sub("return the exiled cards to the battlefield", text)
    return _IMPRISONS.sub(r"\1 until ~ leaves the battlefield.", text)


def _rewrite_all_of_type(face: Face, match: re.Match[str]) -> str:
    """Return "all Slivers" with "you control" added, if the card is of that type or makes them."""
    is_summoned = re.search(rf"{match[1]} (?:artifact )?creature token", face.oracle_text)
    return f"{match[0]} you control" if match[1] in face.subtypes or is_summoned else match[0]


def _rewrite_named_permanent(text: str, face: Face) -> str:
    """Return text with the card's own type in "permanent named ~", lest it pass for a creature."""
    noun = next((kind for kind in ("Artifact", "Enchantment") if kind in face.types), "permanent")
    return re.sub(r"permanent(?=s? named ~)", noun.lower(), text)


def _rewrite_as_mill(match: re.Match[str]) -> str:
    """Return an old "put the top two cards of your library into your graveyard" as a mill."""
    initial = "M" if match[1] == "P" else "m"
    return f"{initial}ill{match[2]} " + (f"{match[3]} cards" if match[3] else "a card")


def _rewrite_gendered_pronoun(match: re.Match[str]) -> str:
    """Return the form of "it", or the `~`, that replaces a legend's "he", "her" and the like."""
    word = match[0].lower()
    if word.endswith("self"):
        return "itself"
    if word == "her" and not _OBJECT_AFTER.match(match.string, match.end()):
        return "its"
    # Only the legend is ever "he" or "she", but set phrases are read with "it".
    if word in ("her", "him"):
        return "it" if _SET_PHRASE.search(match.string, 0, match.start()) else SELF
    if word in ("he", "she") and match.string.startswith(_DEEDS, match.end()):
        return SELF
    return _PRONOUNS[word]
