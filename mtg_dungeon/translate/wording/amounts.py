"""Numbers, dice, saves and bonuses in words. A game system that differs will differ here."""

from collections.abc import Callable

from mtg_dungeon.english import counted, listed, plural, some, spelled
from mtg_dungeon.model.dice import die_at, half_up
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.translate.parsing.tree import Amount, Boost, PhraseMatch, Unreadable
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.state import WordingState

Measure = Callable[[PhraseMatch], str]

_HALVES_OF_X = {"half X": 1, "X": 2, "twice X": 4}
_X_IS_OWED = "X is owed"
_IN_FIGURES = frozenset({"hit point", "resolve"})


def known(speaker: WordingState, amount: Amount) -> int | None:
    """Its value, if settled before play. X is the party's level unless the card defines it."""
    if isinstance(amount.value, int):
        return amount.value
    if isinstance(amount.value, str) and amount.value in _HALVES_OF_X and not speaker.x_is_defined:
        halves = speaker.setting.table.x * _HALVES_OF_X[amount.value]
        speaker.tags |= {"halved"} if amount.value == "half X" else set()
        value = halves // 2 if speaker.rounds_down else half_up(halves)
        return max(value + amount.shift, 0)
    return None


def count_words(speaker: WordingState, amount: Amount, figures: bool = False) -> str:
    """`two`, `up to X`, `3 or more`."""
    value = known(speaker, amount)
    if isinstance(amount.value, PhraseMatch):
        raise Unreadable("a measured count")
    if amount.value == "that many" and speaker.quantity and not speaker.x_is_defined:
        speaker.tags.add(_X_IS_OWED)
        amount = amount._replace(value="X")
    words = str(amount.value if value is None else value if figures else spelled(value))
    words += _shift(amount) if value is None else ""
    bound = "or fewer" if amount.bound == "or less" and not figures else amount.bound
    return f"{words} {bound}" if bound.startswith("or") else f"{bound} {words}".strip()


def pending_x(speaker: WordingState) -> str:
    """Where "that many" had to be a count, X stands for it, and is explained at the end."""
    is_owed = _X_IS_OWED in speaker.tags
    speaker.tags.discard(_X_IS_OWED)
    return f", where X is {speaker.quantity}" if is_owed else ""


def _shift(amount: Amount) -> str:
    return f" {'plus' if amount.shift > 0 else 'minus'} {abs(amount.shift)}" if amount.shift else ""


def number_words(speaker: WordingState, amount: Amount, measure: Measure) -> str:
    if isinstance(amount.value, PhraseMatch):
        words = measure(amount.value)
        speaker.quantity = ""  # a later "that many" means this, which has just been said
        return words
    if amount.value == "that many":
        return (speaker.quantity or "that much") + _shift(amount)
    return count_words(speaker, amount, figures=True)


def counted_noun(speaker: WordingState, amount: Amount, noun: str, measure: Measure) -> str:
    """`two cards`, `3 hit points`, `cards equal to its level`."""
    value = known(speaker, amount)
    if value is not None and not amount.bound:
        return counted(value, noun) if noun in _IN_FIGURES else some(value, noun)
    if isinstance(amount.value, PhraseMatch) or (
        amount[:2] == ("that many", "") and speaker.quantity
    ):
        return f"{plural(noun)} equal to {number_words(speaker, amount, measure)}"
    single = value == 1 and not amount.bound.startswith("or")
    return f"{count_words(speaker, amount, noun in _IN_FIGURES)} {noun if single else plural(noun)}"


def drawn_words(speaker: WordingState, amount: Amount, measure: Measure) -> str:
    words = counted_noun(speaker, amount, "card", measure)
    count = words.removeprefix("cards equal to ")
    return (
        f"{words} from the reserve"
        if count == words
        else f"as many cards from the reserve as {count}"
    )


def damage_words(speaker: WordingState, amount: Amount, kind: str, measure: Measure) -> str:
    """A printed number is the die at that place, and a counted one is that many points."""
    damage = f"{kind} damage".strip()
    if isinstance(amount.value, int) and not amount.bound:
        return f"{die_at(amount.value, speaker.setting.table.rules.chain)} {damage}"
    if isinstance(amount.value, PhraseMatch) or (amount.value == "that many" and speaker.quantity):
        points = number_words(speaker, amount, measure)
        return f"{points} {damage}" if points.isdecimal() else f"{damage} equal to {points}"
    return f"{count_words(speaker, amount, figures=True).replace('many', 'much')} {damage}"


def roll_words(cost: int) -> str:
    """The roll that stands for paying mana."""
    return f"{min(cost + 1, RECHARGE_DIE)}+ on a d{RECHARGE_DIE}"


def signed(speaker: WordingState, printed: str) -> str:
    return printed if speaker.x_is_defined else printed.replace("X", str(speaker.setting.table.x))


def boost_words(speaker: WordingState, boost: Boost) -> str:
    power, toughness = signed(speaker, boost.power), signed(speaker, boost.toughness)
    if power[1:] == "0":
        return f"{toughness} AC"
    if power == toughness:
        return f"{power} to hit, damage steps and AC"
    parts = [f"{power} to hit", f"{power} damage step{'s' * (power[1:] != '1')}"]
    return listed(parts if toughness[1:] == "0" else [*parts, f"{toughness} AC"])


def boost_aim(boost: Boost) -> Aim:
    signs = {part[0] for part in boost if part[1:] != "0"}
    return "help" if signs == {"+"} else "harm" if signs == {"-"} else ""


def body_words(speaker: WordingState, body: Boost) -> str:
    """The numbers that follow from a power and toughness."""
    rules = speaker.setting.table.rules
    power, toughness = signed(speaker, body.power), signed(speaker, body.toughness)
    if "*" in (power, toughness):
        raise Unreadable("a body of */*")
    armor = f"{rules.base_ac} + X" if toughness == "X" else rules.base_ac + int(toughness)
    damage = (
        "the damage die at step X" if power == "X" else f"{die_at(int(power), rules.chain)} damage"
    )
    return f"AC {armor}, +{power} to hit and {damage}"


def pending_saves(speaker: WordingState) -> str:
    """One save for all the harm since the last, which is such as `Body` or `Reflex halves`."""
    if not speaker.saves:
        return ""
    keys, kinds = zip(*speaker.saves, strict=True)
    halves = [kind for kind in kinds if kind.endswith("halves")]
    outcome = "halves" if len(halves) == len(kinds) else "negates"
    if halves and outcome == "negates":
        outcome = "halves the damage and negates the rest"
    repeated = speaker.saved.issuperset(keys)
    save = "the same save" if repeated else f"DC {speaker.setting.dc} {kinds[0].split()[0]}"
    speaker.saved.update(keys)
    speaker.saves = []
    return f"({save} {outcome})"
