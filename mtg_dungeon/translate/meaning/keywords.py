"""The rule of a keyword, with the number, the cost and the token that one card gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.model.effects import THAT_FOE, Amount, Condition, Damage, Tally, Target
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.rule import Rule, Trigger
from mtg_dungeon.translate.meaning.keyword_rules import NUMBERED, PLAIN, SUMMONING, WITHOUT_EFFECT
from mtg_dungeon.translate.options import count_mana, require_x
from mtg_dungeon.translate.parsing.tree import AmountPhrase, PhraseMatch


def rule_of_keyword(
    match: PhraseMatch, x: int | None, summons: Sequence[Entry], die: str | None = None
) -> Rule:
    """Return the rule of a keyword, which is empty for one with no effect of its own.

    `summons` are the tokens that its wording made. `die` is its owner's damage die, which a
    defender deals. Raises KeyError for a row that is in none of the tables.
    """
    name = match.phrase.name
    if name in WITHOUT_EFFECT:
        return Rule()
    if name == "Defender":
        amount = Amount(tally=Tally("power", "self"), dice=die)
        return Rule(Trigger("attacked"), effects=(Damage(THAT_FOE, amount),))
    if name == "Protection":
        shielded = Target("self", filter=tuple(_list_colors(match)))
        return Rule(effects=(Condition(shielded, "shielded", "always"),))
    if name in SUMMONING:
        return SUMMONING[name](_number_of(match, x), summons[0].name if summons else "")
    rule = NUMBERED[name](_number_of(match, x)) if name in NUMBERED else PLAIN[name]
    if rule.uses.use is None:
        return rule
    mana = count_mana(match.roles.get("mana", ""), x).value
    uses = rule.uses if rule.uses.times else replace(rule.uses, recharge_over=mana or None)
    return replace(rule, cost=replace(rule.cost, mana=mana), uses=uses)


def _number_of(match: PhraseMatch, x: int | None) -> int:
    """Return the number that follows a keyword, or `x` if the card prints no plain one."""
    amount = match.roles.get("n")
    if isinstance(amount, AmountPhrase) and isinstance(amount.value, int):
        return amount.value
    return require_x(x)


def _list_colors(match: PhraseMatch) -> Iterator[str]:
    """Yield each colour that a protection names, in lower case."""
    if "color" in match.roles:
        yield match.roles["color"].lower()
    if "shield" in match.roles:
        yield from _list_colors(match.roles["shield"])
