"""Numbers, dice, saves and bonuses in words. A game system that differs will differ here."""

from collections.abc import Callable

from mtg_dungeon.english import counted, listed, plural, some, spelled
from mtg_dungeon.model.dice import die_at, half_up
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.translate.options import require_x
from mtg_dungeon.translate.parsing.tree import AmountPhrase, Boost, PhraseMatch, UnreadableText
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.state import WordingState

MeasureWriter = Callable[[PhraseMatch], str]

_HALVES_OF_X = {"half X": 1, "X": 2, "twice X": 4}
_IN_FIGURES = frozenset({"hit point", "resolve"})


def known_value_of(state: WordingState, amount: AmountPhrase) -> int | None:
    """Return an amount's value, or None if it is settled only in play.

    X is the party's level unless the card defines it.
    """
    if isinstance(amount.value, int):
        return amount.value
    if isinstance(amount.value, str) and amount.value in _HALVES_OF_X and not state.x_is_defined:
        halves = require_x(state.owner.options.x) * _HALVES_OF_X[amount.value]
        state.x_was_halved |= amount.value == "half X"
        value = halves // 2 if state.rounds_down else half_up(halves)
        return max(value + amount.shift, 0)
    return None


def word_as_count(state: WordingState, amount: AmountPhrase, figures: bool = False) -> str:
    """Return an amount as a count, spelled out unless `figures`: `two`, `up to X`, `3 or more`."""
    value = known_value_of(state, amount)
    if isinstance(amount.value, PhraseMatch):
        raise UnreadableText("a measured count")
    if amount.value == "that many" and state.quantity and not state.x_is_defined:
        state.x_is_owed = True
        amount = amount._replace(value="X")
    words = str(amount.value if value is None else value if figures else spelled(value))
    words += _word_shift(amount) if value is None else ""
    bound = "or fewer" if amount.bound == "or less" and not figures else amount.bound
    return f"{words} {bound}" if bound.startswith("or") else f"{bound} {words}".strip()


def take_pending_x(state: WordingState) -> str:
    """Return ", where X is ..." if X has had to stand for "that many", and clear that debt."""
    is_owed = state.x_is_owed
    state.x_is_owed = False
    return f", where X is {state.quantity}" if is_owed else ""


def _word_shift(amount: AmountPhrase) -> str:
    """Return the " plus 2" or " minus 1" that follows an amount, or "" if it has none."""
    return f" {'plus' if amount.shift > 0 else 'minus'} {abs(amount.shift)}" if amount.shift else ""


def word_as_number(state: WordingState, amount: AmountPhrase, word_measure: MeasureWriter) -> str:
    """Return an amount in figures, or the words for what it measures or refers back to."""
    if isinstance(amount.value, PhraseMatch):
        words = word_measure(amount.value)
        state.quantity = ""  # a later "that many" means this, which has just been said
        return words
    if amount.value == "that many":
        return (state.quantity or "that much") + _word_shift(amount)
    return word_as_count(state, amount, figures=True)


def word_counted_noun(
    state: WordingState, amount: AmountPhrase, noun: str, word_measure: MeasureWriter
) -> str:
    """Return a noun with its amount: `two cards`, `3 hit points`, `cards equal to its level`."""
    value = known_value_of(state, amount)
    if value is not None and not amount.bound:
        return counted(value, noun) if noun in _IN_FIGURES else some(value, noun)
    if isinstance(amount.value, PhraseMatch) or (
        amount.value == "that many" and not amount.bound and state.quantity
    ):
        return f"{plural(noun)} equal to {word_as_number(state, amount, word_measure)}"
    single = value == 1 and not amount.bound.startswith("or")
    return f"{word_as_count(state, amount, noun in _IN_FIGURES)} {noun if single else plural(noun)}"


def word_damage(
    state: WordingState, amount: AmountPhrase, damage_type: str, word_measure: MeasureWriter
) -> str:
    """Return an amount as damage: a printed number is a die, and a measured one is points."""
    damage = f"{damage_type} damage".strip()
    if isinstance(amount.value, int) and not amount.bound:
        return f"{die_at(amount.value, state.owner.options.rules.chain)} {damage}"
    if isinstance(amount.value, PhraseMatch) or (amount.value == "that many" and state.quantity):
        points = word_as_number(state, amount, word_measure)
        return f"{points} {damage}" if points.isdecimal() else f"{damage} equal to {points}"
    return f"{word_as_count(state, amount, figures=True).replace('many', 'much')} {damage}"


def word_payment_roll(cost: int) -> str:
    """Return the roll that stands for paying this much mana: `3+ on a d10`."""
    return f"{min(cost + 1, RECHARGE_DIE)}+ on a d{RECHARGE_DIE}"


def substitute_x(state: WordingState, printed: str) -> str:
    """Return a printed number such as `+X` with X's value put in, unless the card defines X."""
    if state.x_is_defined or "X" not in printed:
        return printed
    return printed.replace("X", str(require_x(state.owner.options.x)))


def word_boost(state: WordingState, boost: Boost) -> str:
    """Return a change of power and toughness as bonuses to hit, damage steps and AC."""
    power, toughness = substitute_x(state, boost.power), substitute_x(state, boost.toughness)
    if power[1:] == "0":
        return f"{toughness} AC"
    if power == toughness:
        return f"{power} to hit, damage steps and AC"
    steps = "step" if power[1:] == "1" else "steps"
    parts = [f"{power} to hit", f"{power} damage {steps}"]
    return listed(parts if toughness[1:] == "0" else [*parts, f"{toughness} AC"])


def aim_of_boost(boost: Boost) -> Aim:
    """Return "help" if a boost only adds, "harm" if it only takes away, and otherwise ""."""
    signs = {part[0] for part in boost if part[1:] != "0"}
    return "help" if signs == {"+"} else "harm" if signs == {"-"} else ""


def word_body(state: WordingState, body: Boost) -> str:
    """Return the AC, attack bonus and damage that follow from a power and toughness."""
    rules = state.owner.options.rules
    power, toughness = substitute_x(state, body.power), substitute_x(state, body.toughness)
    if "*" in (power, toughness):
        raise UnreadableText("a body of */*")
    armor = f"{rules.base_ac} + X" if toughness == "X" else rules.base_ac + int(toughness)
    damage = (
        "the damage die at step X" if power == "X" else f"{die_at(int(power), rules.chain)} damage"
    )
    return f"AC {armor}, +{power} to hit and {damage}"


def take_pending_saves(state: WordingState) -> str:
    """Return one bracketed save for all the harm since the last, or "", and clear the queue."""
    if not state.pending_saves:
        return ""
    keys, kinds = zip(*state.pending_saves, strict=True)
    halves = [kind for kind in kinds if kind.endswith("halves")]
    outcome = "halves" if len(halves) == len(kinds) else "negates"
    if halves and outcome == "negates":
        outcome = "halves the damage and negates the rest"
    repeated = state.saved_keys.issuperset(keys)
    save = "the same save" if repeated else f"DC {state.owner.dc} {kinds[0].split()[0]}"
    state.saved_keys.update(keys)
    state.pending_saves = []
    return f"({save} {outcome})"
