"""Articles, plurals and lists."""

import re
import unicodedata
from collections.abc import Iterable

NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip

_ENDINGS = {
    "elf": "elves", "wolf": "wolves", "dwarf": "dwarves", "mouse": "mice", "fungus": "fungi",
    "homunculus": "homunculi", "pegasus": "pegasi", "cyclops": "cyclopes", "child": "children",
    "hero": "heroes", "folk": "folk", "fish": "fish", "sheep": "sheep", "kin": "kin",
    "myr": "myr", "kor": "kor", "eldrazi": "eldrazi", "samurai": "samurai", "djinn": "djinn",
    "elk": "elk", "vedalken": "vedalken", "astartes": "astartes", "equipment": "equipment",
    "spacecraft": "spacecraft", "plains": "plains", "gear": "gear", "efreet": "efreet",
    "kavu": "kavu", "half": "halves", "cyberman": "cybermen", "born": "born", "resolve": "resolve",
}  # fmt: skip
_IRREGULAR = tuple(_ENDINGS)
_CONSONANT_SOUND = re.compile(r"uni(?!m|n)|us[eu]|eu|one\b|once\b|ur[ai]|uti", re.I)
_VOWEL_SOUND = re.compile(r"[aeiouæ]|hour|honou?r|honest|heir|8|1[18]\b", re.I)


def a(noun: str) -> str:
    """Return the noun behind its indefinite article: `an elf`."""
    vowel = _VOWEL_SOUND.match(noun) and not _CONSONANT_SOUND.match(noun)
    return f"an {noun}" if vowel else f"a {noun}"


def plural(noun: str) -> str:
    """Return a noun's plural, with Magic's irregular ones."""
    head, of, tail = noun.partition(" of ")
    if of:
        return noun if head.endswith("s") else plural(head) + of + tail
    lower = noun.lower()
    if lower == "ox" or lower.endswith(" ox"):
        return noun + "en"
    if lower.endswith(_IRREGULAR):
        one = next(filter(lower.endswith, _IRREGULAR))
        return noun[: len(noun) - len(one) + 1] + _ENDINGS[one][1:]
    if lower.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    if lower.endswith("y") and lower[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s"


def spelled(number: int) -> str:
    """Return a number as a word up to twelve, and in figures above that."""
    return NUMBERS[number] if 0 <= number <= 12 else f"{number:,}"


def counted(number: int, noun: str) -> str:
    """Return a count in figures with its noun: `1 card`, `3 cards`."""
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def some(number: int, noun: str) -> str:
    """Return a count in words with its noun: `a card`, `three cards`."""
    return a(noun) if number == 1 else f"{spelled(number)} {plural(noun)}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """Return the items as an English list: `a, b and c`."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def capital(text: str) -> str:
    """Return the text with its first letter in upper case, and the rest as it was."""
    return text[:1].upper() + text[1:]


def as_mid_sentence(name: str) -> str:
    """Return a name with any leading "The" in lower case."""
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


def possessive(noun: str) -> str:
    """Return a noun's or a pronoun's possessive: `elf's`, `its`."""
    return {"it": "its", "they": "their", "them": "their"}.get(noun) or (
        noun + ("'" if noun.endswith("s") else "'s")
    )


def singulars(word: str) -> set[str]:
    """Return the word, and each word that it could be the plural of."""
    guesses = {word[:-1], word[:-2], word[:-3] + "y", word.removesuffix("en")}
    guesses |= {word[: -len(many)] + one for one, many in _ENDINGS.items() if word.endswith(many)}
    return {word, *(guess for guess in guesses if len(guess) > 1 and plural(guess) == word)}


def folded(text: str) -> str:
    """Return the text in lower case and without accents, for comparing and sorting."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def as_spoken(name: str) -> str:
    """Return a card's name without the `Summon:` that some have, which would read as an order."""
    return name.removeprefix("Summon: ")
