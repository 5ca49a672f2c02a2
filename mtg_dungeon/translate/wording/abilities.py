"""Wording a whole parsed ability: its price, effects and modes, its name, use and status."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mtg_dungeon.english import capital, listed
from mtg_dungeon.model.entry import Ability
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.model.rule import Use
from mtg_dungeon.translate.lines import Gate
from mtg_dungeon.translate.meaning.rules import (
    ROMAN,
    build_rule,
    build_ruling,
    build_unread_rule,
    uses_of,
)
from mtg_dungeon.translate.options import count_mana
from mtg_dungeon.translate.parsing.abilities import Mode, ParsedAbility, ParsedCost
from mtg_dungeon.translate.parsing.memory import SELF_KEY
from mtg_dungeon.translate.parsing.tree import UnreadableText
from mtg_dungeon.translate.phrasebook.ability_names import GATES, LABELS
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES
from mtg_dungeon.translate.standing import is_self_boost
from mtg_dungeon.translate.wording.amounts import substitute_x
from mtg_dungeon.translate.wording.naming import choose_ability_name
from mtg_dungeon.translate.wording.polish import polish_text
from mtg_dungeon.translate.wording.sentences import SentenceWriter
from mtg_dungeon.translate.wording.sides import AssumedSide, SideConflict
from mtg_dungeon.translate.wording.state import AbilityOwner, WordingState
from mtg_dungeon.translate.wording.tags import INERT_PREFIX, Fate, Tag

NO_EFFECT = "No effect at the table."

_OR_NOTHING = " If that roll fails, nothing more happens."
_DEFINES_X = re.compile(r"(?:where |\. |^)X is")
_ROUNDS_DOWN = re.compile(r"[Rr]ounded down|Round down")
_AFTER_MILLING = re.compile(
    r"[Mm]ills? .*(?:milled|from among|th(?:ose|at) card|this way|graveyard)"
)
_RETURNS = re.compile(
    r"[Ee]xile [^.]*\. (?!If (?!you do|it |that )).*[Rr]eturn (?:it|them|th)[^.]* battlefield"
)
# A boost to itself for a round, such as Shivan Dragon's. It comes with the monster's attack,
# because as an action it would be over before the monster could use it.
_FOR_ITS_ATTACK = re.compile(
    r"(?:~ (?:becomes|loses defender|gets \+|gets \S+ and gains|gains|and [^.]* gets? \+)"
    r"|(?:Switch|Double) ~'s|on ~\. It (?:gains|gets \+))[^.]* until end of turn"
    r"|Until end of turn, ~ (?:becomes|has)"
)
# These never come with the card's attack: only foes use them, or they let a vehicle attack.
_NOT_ITS_OWN_ACT = re.compile(r"your opponents may activate|(?:~|It) becomes an artifact creature")
_AT_A_SPELL = re.compile(r": \w+ target (?:\w+,? ){0,4}spell\b")
_READIES = re.compile(r": (?:Untap ~\.|If ~ is tapped)")
_X_BY_PRICE = re.compile(r"(?!.*\{X\})[^:]*with mana value X[^:]*:")
_AFTER_A_BLOW = re.compile(r"if ~ is attacking|dealt (?:combat )?damage by ~ this turn(?! dies)")
_NO_RECHARGE = re.compile(r" The recharge roll for this [^.]*\.")
_OWN_TURN = re.compile(r"(?:^D|strike d)uring your turn|s long as it's your turn")


def word_ability(parsed: ParsedAbility, owner: AbilityOwner) -> tuple[Ability, WordingState | None]:
    """Return the worded ability, and the state that wording it left, or None if inert or unread.

    Text that cannot be worded gives an ability whose status is "untranslated". Raises TemplateError
    only if a phrasebook row is itself at fault.
    """
    inert = parsed.inert or _find_inert_keyword_reason(parsed) or _find_inert_enchant_reason(parsed)
    if inert:
        return _build_inert(parsed, inert), None
    settled: dict[int, AssumedSide] = {}
    while not parsed.unread:
        state = WordingState(owner, settled)
        try:
            return _build_ability(parsed, state), state
        except SideConflict as conflict:  # this ends, since each thing is settled at most twice
            settled[conflict.key] = conflict.assumed
        except UnreadableText as error:
            parsed = parsed._replace(unread=str(error) or "?")
    return _build_untranslated(parsed, owner), None


def _build_ability(parsed: ParsedAbility, state: WordingState) -> Ability:
    """Make one try at wording the ability. Raises SideConflict or Unreadable if the try fails."""
    line, keyword = parsed.line, parsed.keyword
    _look_ahead(state, parsed)
    writer = SentenceWriter(state)
    name = keyword.phrase.name if keyword else ""
    house = dict(state.owner.options.rules.keywords).get(name.lower())
    if parsed.enchants:
        bearer = writer.word_as_kind(parsed.enchants)
        name, texts = "Choosy", [f"It can be put only on {bearer}."]
    elif keyword:
        texts = [house or writer.word_sentence(keyword)]
    else:
        may_return = "return" in line.text.lower()
        texts = [_word_price(parsed.cost, writer, may_return)] if parsed.cost else []
        state.trace.end_price()
        state.name_candidates.clear()  # an ability is named for what it does, not for what it costs
        effects = _word_sentences(parsed.sentences, writer)
        if not any(effects) and not parsed.modes and (parsed.cost or state.approximations):
            return _build_inert(parsed, "land" if "landless" in state.approximations else "nothing")
        if parsed.cost and "{X}" in parsed.cost.mana and state.x_is_defined:
            twice = "twice " if "{X}{X}" in parsed.cost.mana else ""
            effects.append(f"It recharges on a roll over {twice}X on a d10.")
        texts += ["Choose one."] if line.text == "Tiered" and parsed.modes else effects
        texts = _append_modes(texts, parsed.modes, writer)
    text = _prefix_gate(
        line.gate, " ".join(filter(None, texts)), state, has_price=bool(parsed.cost)
    )
    if (
        Tag.TRIES in state.tags
        and line.text.startswith("As an additional cost")
        and " may " not in text
    ):
        text += _OR_NOTHING
    text = polish_text(text, state.owner.is_curse)
    is_lasting = state.owner.object_kind in ("item", "magic")
    if (
        Tag.CHEAPER in state.tags
        and (state.owner.is_one_use or is_lasting)
        and not parsed.sentences[1:]
    ):
        return _build_inert(parsed, "no recharge")
    if not text:
        if not state.limits:
            return _build_inert(parsed, "reminder")
        name, text = "Timing", f"It can be used only {listed(state.limits)}."
        state.limits.clear()
        text = (
            text.replace("its own", "its caster's") if state.owner.object_kind == "spell" else text
        )
    use, recharge, limit = _decide_usage(parsed, state)
    if parsed.cost and not recharge and "The recharge roll" in text:
        text = _NO_RECHARGE.sub("", text)
    uses = uses_of(use, recharge, limit)
    return Ability(
        name=name or choose_ability_name(parsed, state, text),
        text=text,
        source=parsed.source,
        status="approximated" if state.approximations and not house else "translated",
        recharge_over=recharge,
        use=use,
        limit=limit,
        reason=", ".join(dict.fromkeys(state.approximations))
        if state.approximations and not house
        else None,
        keyword=name.lower() if keyword and not line.gate else None,
        rule=build_ruling(uses) if house else build_rule(parsed, state, uses),
    )


def _look_ahead(state: WordingState, parsed: ParsedAbility) -> None:
    """Record in the state what the end of the card's line changes in the wording of its start."""
    text = "\n".join(line.text for line in (parsed.line, *parsed.line.modes))
    state.x_is_defined = bool(_DEFINES_X.search(parsed.line.source) or _X_BY_PRICE.match(text))
    state.rounds_down = bool(_ROUNDS_DOWN.search(text))
    state.uses_milled_cards = bool(_AFTER_MILLING.search(text))
    state.returns_later = bool(_RETURNS.search(text))
    state.only_on_own_turn = not parsed.cost and bool(_OWN_TURN.search(text))
    is_fallen = "~ from your graveyard" in text and (parsed.cost or "sacrifice" in text)
    if is_fallen and state.owner.object_kind == "creature":
        state.fates[SELF_KEY] = Fate.DEAD  # so that another pays its price


def _word_price(cost: ParsedCost, writer: SentenceWriter, may_return: bool) -> str:
    """Return the sentence for what a cost asks besides mana, or "" if it asks nothing more.

    `may_return` says that the ability may bring the card back after the price has removed it.
    """
    if cost.loyalty not in ("", "0"):
        points = substitute_x(writer.state, cost.loyalty)
        return f"It {'earns' if points[0] == '+' else 'spends'} {points[1:]} resolve."
    if cost.price is None:
        return ""
    was_fallen = SELF_KEY in writer.state.fates
    words = writer.word_sentence(cost.price)
    if Tag.TRIES in writer.state.tags:
        words += _OR_NOTHING
    if "landless" in writer.state.approximations:
        raise UnreadableText("a price in lands")
    has_left = Tag.INSTEAD in writer.state.tags or writer.state.fates.get(SELF_KEY) == Fate.PHASED
    if has_left and not may_return:
        writer.state.fates[SELF_KEY] = Fate.DEAD
    is_condition = Tag.FROM_BEYOND in writer.state.tags
    if writer.state.is_dead(SELF_KEY) and (is_condition or not was_fallen):
        writer.state.tags.add(Tag.LAST_USE)
    is_condition |= Tag.REQUIRES in writer.state.tags
    return words if is_condition else f"As the price, {_lower_first_letter(words, writer.state)}"


def _word_sentences(sentences: Sequence[Any], writer: SentenceWriter) -> list[str]:
    """Return the words of each sentence, and mark where each ends in the trace."""
    texts = []
    for sentence in sentences:
        texts.append(writer.word_sentence(sentence))
        writer.state.trace.end_sentence()
    return texts


def _append_modes(texts: list[str], modes: tuple[Mode, ...], writer: SentenceWriter) -> list[str]:
    """Return the sentences, followed by a numbered or labelled item for each mode."""
    if not modes:
        return texts
    state = writer.state
    texts = [text for text in texts if text] or ["Choose one or more."]
    texts.sort(key=lambda text: not text.startswith("It can be used only"))
    if modes[0].roll and texts[-1].startswith("If "):
        texts.append("By the result.")
    texts[-1] = texts[-1].removesuffix(".") + ":"
    fates_before = state.fates
    for number, mode in enumerate(modes, 1):
        state.last_key, state.fates = 0, dict(fates_before)  # modes are alternatives
        state.trace.start_mode()
        words = " ".join(filter(None, _word_sentences(mode.sentences, writer)))
        words = words or "Nothing happens."
        cost = count_mana(mode.mana, state.owner.options.x).value
        price = f", for {cost} hp" if cost else ""
        is_named = f"“{mode.label}”" in texts[0]
        head = mode.label if is_named else mode.roll.replace("—", "-") or number
        texts.append(f"({head}{price}) {words}")
    state.name_candidates[:] = ["Gamble" if modes[0].roll else "Choice"]
    return texts


def _prefix_gate(gate: Gate | None, text: str, state: WordingState, has_price: bool) -> str:
    """Return the text with its gate, such as a Saga's chapter, in front, and record any limit."""
    if not gate or not text:
        return text
    value = gate.value.replace("+", " or more").replace("-", " to ")
    if gate.kind == "chapter":
        rounds = [str(ROMAN.get(numeral, numeral)) for numeral in value.split(", ")]
        value = f"{'rounds' if len(rounds) > 1 else 'round'} {listed(rounds)}"
    opening, limit = LABELS[gate.value] if gate.kind == "label" else (GATES[gate.kind], "")
    if limit:
        state.limits.append(limit)
    if gate.value == "Visit":
        state.approximations.append("cycle")
    if gate.kind == "tickets":
        state.approximations.append("sticker")
    if gate.kind == "tickets" and "holder" not in text and not has_price:
        opening += " for its holder,"
    if has_price and opening.endswith(","):
        return f"It can be used only {opening[0].lower()}{opening[1:-1].format(value)}. {text}"
    if gate.value == "Max speed" and ". " in text and not text.startswith(("When", "At ")):
        opening = f"{opening[:-1]}, all of this holds:"
    return f"{opening.format(value)} {_lower_first_letter(text, state)}" if opening else text


def _lower_first_letter(text: str, state: WordingState) -> str:
    """Return a sentence with its first letter in lower case, unless it begins with a name."""
    is_name = state.owner.itself[0].isupper() and text.startswith(state.owner.itself)
    is_name |= text.partition(" ")[0] in CREATURE_TYPES
    return text if is_name else text[0].lower() + text[1:]


def _decide_usage(
    parsed: ParsedAbility, state: WordingState
) -> tuple[Use | None, int | None, str | None]:
    """Return how the ability is used, the number that a recharge must beat, and its limits."""
    use, recharge, limits = state.use, state.recharge, state.limits
    if parsed.cost:
        recharge = count_mana(parsed.cost.mana, state.owner.options.x).value
        if Tag.LAST_USE in state.tags or ("{X}" in parsed.cost.mana and state.x_is_defined):
            recharge = None
        use = "action"
        if "{Q}" in parsed.cost.mana and "{T}" not in parsed.cost.mana:
            limits.append("only while spent, and it is then ready")
        is_answer = Tag.REACTION in state.tags or any("a foe's" in limit for limit in limits)
        is_answer |= bool(_AT_A_SPELL.search(parsed.line.text))
        if is_answer and "on its own turn" not in limits and not parsed.cost.loyalty:
            use = "reaction"
        elif (is_self_boost(parsed) and not state.owner.is_curse) or _requires_its_attack(parsed):
            use = "with its attack"
        elif _READIES.search(parsed.line.text) and parsed.sentences:
            # Spending its action to become ready again would gain it nothing (Morphling).
            use, limits = "free", limits or ["once a turn"]
        elif _prepares_its_attack(parsed, state):
            use = "with its attack"
        if use != "reaction" and _NOT_ITS_OWN_ACT.search(parsed.line.text):
            use = "free" if "becomes" in parsed.line.text else "action"
    if recharge and recharge >= RECHARGE_DIE:
        limits = [*limits, "once a fight"]
    if "once a fight" in limits:
        recharge = None
    if use == "action":
        limits = [limit for limit in limits if limit != "on its own turn"]  # as every action is
    return use, recharge or None, ", ".join(dict.fromkeys(limits)) or None


def _prepares_its_attack(parsed: ParsedAbility, state: WordingState) -> bool:
    """Return whether a creature's ability only strengthens it for a round, and harms no one."""
    text = parsed.line.text
    if state.owner.object_kind != "creature":
        return False
    if not parsed.sentences or text[0] in "+-0" or "{T}" in text or '"' in text:
        return False
    return not state.tags & {Tag.HARMS, Tag.LAST_USE} and bool(_FOR_ITS_ATTACK.search(text))


def _requires_its_attack(parsed: ParsedAbility) -> bool:
    """Return whether the ability can be used only while or after the card attacks."""
    return parsed.line.gate == Gate("label", "Boast") or bool(
        _AFTER_A_BLOW.search(parsed.line.text)
    )


def _find_inert_keyword_reason(parsed: ParsedAbility) -> str | None:
    """Return why a keyword has no effect at the table, or None if it is no such keyword."""
    tag = parsed.keyword.phrase.tag if parsed.keyword else ""
    return tag.removeprefix(INERT_PREFIX) if tag.startswith(INERT_PREFIX) else None


def _find_inert_enchant_reason(parsed: ParsedAbility) -> str | None:
    """Return "attachment" for an Enchant line with no qualifier, and None for any other line."""
    return "attachment" if parsed.enchants and not parsed.enchants.qualifiers else None


def _build_inert(parsed: ParsedAbility, reason: str) -> Ability:
    """Return an ability that has no effect at the table, for a reason in `INERT`."""
    name = parsed.keyword.phrase.name if parsed.keyword else capital(reason)
    return Ability(name, NO_EFFECT, parsed.source, "inert", reason=reason)


def _build_untranslated(parsed: ParsedAbility, owner: AbilityOwner) -> Ability:
    """Return an ability in the card's own words. A cost in mana still gives its recharge."""
    ability = Ability(
        parsed.line.label or "Card text",
        parsed.source,
        parsed.source,
        "untranslated",
        reason=parsed.unread,
        rule=build_unread_rule(parsed.line),
    )
    cost, colon, _ = parsed.line.text.partition(": ")
    if not colon or '"' in cost or "." in cost:
        return ability
    use, recharge, limit = _decide_usage(
        ParsedAbility(parsed.line, "", cost=ParsedCost(cost)), WordingState(owner, {})
    )
    rule = replace(ability.rule, uses=uses_of(use, recharge, limit))
    return replace(ability, use=use, recharge_over=recharge, limit=limit, rule=rule)
