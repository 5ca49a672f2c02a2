"""A parsed ability in the table's words, with its name, its use and its status."""

import re
from dataclasses import replace
from typing import Any

from mtg_dungeon.english import capital, listed
from mtg_dungeon.model.entry import Ability
from mtg_dungeon.model.house_rules import RECHARGE_DIE, Use
from mtg_dungeon.model.mana import read_mana
from mtg_dungeon.translate.lines import Gate
from mtg_dungeon.translate.parsing.abilities import Cost, Mode, Parsed
from mtg_dungeon.translate.parsing.referents import SELF_KEY
from mtg_dungeon.translate.parsing.tree import Side, Unreadable
from mtg_dungeon.translate.phrasebook.ability_names import GATES, LABELS
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES
from mtg_dungeon.translate.standing import boosts_itself
from mtg_dungeon.translate.wording.amounts import signed
from mtg_dungeon.translate.wording.naming import ability_name
from mtg_dungeon.translate.wording.polish import polished
from mtg_dungeon.translate.wording.sentences import SentenceWriter
from mtg_dungeon.translate.wording.state import AbilityOwner, SideConflict, WordingState

NO_EFFECT = "No effect at the table."

_OR_NOTHING = " If that roll fails, nothing more happens."
_DEFINES_X = re.compile(r"(?:where |\. |^)X is")
_AFTER_MILLING = re.compile(
    r"[Mm]ills? .*(?:milled|from among|th(?:ose|at) card|this way|graveyard)"
)
_RETURNS = re.compile(
    r"[Ee]xile [^.]*\. (?!If (?!you do|it |that )).*[Rr]eturn (?:it|them|th)[^.]* battlefield"
)
# What lasts a round would be over before a monster that spent its action on it could attack.
_FOR_ITS_ATTACK = re.compile(
    r"(?:~ (?:becomes|loses defender|gets \+|gets \S+ and gains|gains|and [^.]* gets? \+)"
    r"|(?:Switch|Double) ~'s|on ~\. It (?:gains|gets \+))[^.]* until end of turn"
    r"|Until end of turn, ~ (?:becomes|has)"
)
# Only foes use it, or it is what lets a vehicle attack at all.
_NOT_ITS_OWN_ACT = re.compile(r"your opponents may activate|(?:~|It) becomes an artifact creature")
_AT_A_SPELL = re.compile(r": \w+ target (?:\w+,? ){0,4}spell\b")
_READIES = re.compile(r": (?:Untap ~\.|If ~ is tapped)")
_X_BY_PRICE = re.compile(r"(?!.*\{X\})[^:]*with mana value X[^:]*:")
_AFTER_A_BLOW = re.compile(r"if ~ is attacking|dealt (?:combat )?damage by ~ this turn(?! dies)")
_NO_RECHARGE = re.compile(r" The recharge roll for this [^.]*\.")
_OWN_TURN = re.compile(r"(?:^D|strike d)uring your turn|s long as it's your turn")
_ROMAN = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}


def word_ability(parsed: Parsed, setting: AbilityOwner) -> tuple[Ability, WordingState | None]:
    """The ability, and what was learned in wording it, if it could be worded."""
    inert = parsed.inert or _inert_keyword(parsed) or (parsed.enchants and _plain_bearer(parsed))
    if inert:
        return _inert(parsed, inert), None
    settled: dict[int, tuple[Side, bool]] = {}
    while not parsed.unread:
        speaker = WordingState(setting, settled)
        try:
            return _ability(parsed, speaker), speaker
        except SideConflict as found:  # each thing is settled at most twice
            settled[found.key] = found.side, found.final
        except Unreadable as error:
            parsed = parsed._replace(unread=str(error) or "?")
    return _untranslated(parsed, setting), None


def _ability(parsed: Parsed, speaker: WordingState) -> Ability:
    line, keyword = parsed.line, parsed.keyword
    _look_ahead(speaker, parsed)
    writer = SentenceWriter(speaker)
    name = keyword.phrase.name if keyword else ""
    house = dict(speaker.setting.table.rules.keywords).get(name.lower())
    if parsed.enchants:
        bearer = writer.kind(parsed.enchants)
        name, texts = "Choosy", [f"It can be put only on {bearer}."]
    elif keyword:
        texts = [house or writer.sentence(keyword)]
    else:
        texts = [_price(parsed.cost, writer, "eturn" in line.text)] if parsed.cost else []
        speaker.names.clear()  # an ability is named for what it does, not for what it costs
        effects = list(map(writer.sentence, parsed.sentences))
        if not any(effects) and not parsed.modes and (parsed.cost or speaker.looser):
            return _inert(parsed, "land" if "landless" in speaker.looser else "nothing")
        if parsed.cost and "{X}" in parsed.cost.mana and speaker.x_is_defined:
            twice = "twice " * ("{X}{X}" in parsed.cost.mana)
            effects.append(f"It recharges on a roll over {twice}X on a d10.")
        texts += ["Choose one."] if line.text == "Tiered" and parsed.modes else effects
        texts = [*_with_modes(texts, parsed.modes, writer)]
    text = _gated(line.gate, " ".join(filter(None, texts)), speaker, priced=bool(parsed.cost))
    if (
        "tries" in speaker.tags
        and line.text.startswith("As an additional cost")
        and " may " not in text
    ):
        text += _OR_NOTHING
    text = polished(text, speaker.setting.cursed)
    stays = speaker.setting.sort in ("item", "magic")
    if (
        "cheaper" in speaker.tags
        and (speaker.setting.one_use or stays)
        and not parsed.sentences[1:]
    ):
        return _inert(parsed, "no recharge")
    if not text:
        if not speaker.limits:
            return _inert(parsed, "reminder")
        name, text = "Timing", f"It can be used only {listed(speaker.limits)}."
        speaker.limits.clear()
        text = text.replace("its own", "its caster's") if speaker.setting.sort == "spell" else text
    use, recharge, limit = _usage(parsed, speaker)
    if parsed.cost and not recharge and "The recharge roll" in text:
        text = _NO_RECHARGE.sub("", text)
    return Ability(
        name=name or ability_name(parsed, speaker, text),
        text=text,
        source=parsed.source,
        status="approximated" if speaker.looser and not house else "translated",
        recharge_over=recharge,
        use=use,
        limit=limit,
        reason=", ".join(dict.fromkeys(speaker.looser)) if speaker.looser and not house else None,
        keyword=name.lower() if keyword and not line.gate else None,
    )


def _look_ahead(speaker: WordingState, parsed: Parsed) -> None:
    """What the end of an ability changes in the wording of its start."""
    text = "\n".join(line.text for line in (parsed.line, *parsed.line.modes))
    speaker.x_is_defined = "X is" in parsed.line.source and bool(
        _DEFINES_X.search(parsed.line.source)
    )
    speaker.x_is_defined |= "value X" in text and bool(_X_BY_PRICE.match(text))
    speaker.rounds_down = "ounded down" in text or "Round down" in text
    speaker.cards_matter = "ill" in text and bool(_AFTER_MILLING.search(text))
    speaker.returns_later = "xile" in text and bool(_RETURNS.search(text))
    speaker.on_own_turn = "your turn" in text and not parsed.cost and bool(_OWN_TURN.search(text))
    is_fallen = "~ from your graveyard" in text and (parsed.cost or "sacrifice" in text)
    if is_fallen and speaker.setting.sort == "creature":
        speaker.gone[SELF_KEY] = "dead"  # so that another pays its price


def _price(cost: Cost, writer: SentenceWriter, may_return: bool) -> str:
    if cost.loyalty not in ("", "0"):
        points = signed(writer.speaker, cost.loyalty)
        return f"It {'earns' if points[0] == '+' else 'spends'} {points[1:]} resolve."
    if cost.price is None:
        return ""
    was_fallen = SELF_KEY in writer.speaker.gone
    words = writer.sentence(cost.price)
    if "tries" in writer.speaker.tags:
        words += _OR_NOTHING
    if "landless" in writer.speaker.looser:
        raise Unreadable("a price in lands")
    has_left = "instead" in writer.speaker.tags or writer.speaker.gone.get(SELF_KEY) == "phased"
    if has_left and not may_return:
        writer.speaker.gone[SELF_KEY] = "dead"
    is_condition = "from beyond" in writer.speaker.tags
    if writer.speaker.gone.get(SELF_KEY) == "dead" and (is_condition or not was_fallen):
        writer.speaker.tags.add("last use")
    is_condition |= "requires" in writer.speaker.tags
    return words if is_condition else f"As the price, {_lowered(words, writer.speaker)}"


def _with_modes(texts: list[str], modes: tuple[Mode, ...], writer: SentenceWriter) -> list[str]:
    if not modes:
        return texts
    speaker = writer.speaker
    texts = [text for text in texts if text] or ["Choose one or more."]
    texts.sort(key=lambda text: not text.startswith("It can be used only"))
    texts += ["By the result."] * bool(modes[0].roll and texts[-1].startswith("If "))
    texts[-1] = texts[-1].removesuffix(".") + ":"
    gone = speaker.gone
    for number, mode in enumerate(modes, 1):
        speaker.last, speaker.gone = 0, dict(gone)
        words = " ".join(filter(None, map(writer.sentence, mode.sentences)))
        words = words or "Nothing happens."
        cost = read_mana(mode.mana, speaker.setting.table.x).value
        price = f", for {cost} hp" if cost else ""
        is_named = f"“{mode.label}”" in texts[0]
        head = mode.label if is_named else mode.roll.replace("—", "-") or number
        texts.append(f"({head}{price}) {words}")
    speaker.names[:] = ["Gamble" if modes[0].roll else "Choice"]
    return texts


def _gated(gate: Gate | None, text: str, speaker: WordingState, priced: bool) -> str:
    if not gate or not text:
        return text
    value = gate.value.replace("+", " or more").replace("-", " to ")
    if gate.kind == "chapter":
        rounds = [str(_ROMAN.get(numeral, numeral)) for numeral in value.split(", ")]
        value = f"round{'s' * (len(rounds) > 1)} {listed(rounds)}"
    opening, limit = LABELS[gate.value] if gate.kind == "label" else (GATES[gate.kind], "")
    speaker.limits += [limit] if limit else []
    speaker.looser += ["cycle"] if gate.value == "Visit" else []
    speaker.looser += ["sticker"] if gate.kind == "tickets" else []
    if gate.kind == "tickets" and "holder" not in text and not priced:
        opening += " for its holder,"
    if priced and opening.endswith(","):
        return f"It can be used only {opening[0].lower()}{opening[1:-1].format(value)}. {text}"
    if gate.value == "Max speed" and ". " in text and not text.startswith(("When", "At ")):
        opening = f"{opening[:-1]}, all of this holds:"
    return f"{opening.format(value)} {_lowered(text, speaker)}" if opening else text


def _lowered(text: str, speaker: WordingState) -> str:
    """A sentence that no longer comes first, unless it begins with a name."""
    is_name = speaker.setting.itself[0].isupper() and text.startswith(speaker.setting.itself)
    is_name |= text.partition(" ")[0] in CREATURE_TYPES
    return text if is_name else text[0].lower() + text[1:]


def _usage(parsed: Parsed, speaker: WordingState) -> tuple[Use | None, int | None, str | None]:
    use, recharge, limits = speaker.use, speaker.recharge, speaker.limits
    if parsed.cost:
        recharge = read_mana(parsed.cost.mana, speaker.setting.table.x).value
        if "last use" in speaker.tags or ("{X}" in parsed.cost.mana and speaker.x_is_defined):
            recharge = None
        use = "action"
        limits += ["only while spent, and it is then ready"] * (
            "{Q}" in parsed.cost.mana and "{T}" not in parsed.cost.mana
        )
        is_answer = "reaction" in speaker.tags or any("a foe's" in limit for limit in limits)
        is_answer |= " spell" in parsed.line.text and bool(_AT_A_SPELL.search(parsed.line.text))
        if is_answer and "on its own turn" not in limits and not parsed.cost.loyalty:
            use = "reaction"
        elif (boosts_itself(parsed) and not speaker.setting.cursed) or _is_in_its_attack(parsed):
            use = "with its attack"
        elif _READIES.search(parsed.line.text) and parsed.sentences:  # or it would gain nothing
            use, limits = "free", limits or ["once a turn"]
        elif _is_for_its_attack(parsed, speaker):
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


def _is_for_its_attack(parsed: Parsed, speaker: WordingState) -> bool:
    text = parsed.line.text
    if speaker.setting.sort != "creature" or "ntil end of turn" not in text:
        return False
    if not parsed.sentences or text[0] in "+-0" or "{T}" in text or '"' in text:
        return False
    return not speaker.tags & {"harms", "last use"} and bool(_FOR_ITS_ATTACK.search(text))


def _is_in_its_attack(parsed: Parsed) -> bool:
    return parsed.line.gate == Gate("label", "Boast") or bool(
        _AFTER_A_BLOW.search(parsed.line.text)
    )


def _inert_keyword(parsed: Parsed) -> str | None:
    tag = parsed.keyword.phrase.tag if parsed.keyword else ""
    return tag.removeprefix("inert ") if tag.startswith("inert") else None


def _plain_bearer(parsed: Parsed) -> str | None:
    thing: Any = parsed.enchants
    return None if thing.qualifiers else "attachment"


def _inert(parsed: Parsed, reason: str) -> Ability:
    name = parsed.keyword.phrase.name if parsed.keyword else capital(reason)
    return Ability(name, NO_EFFECT, parsed.source, "inert", reason=reason)


def _untranslated(parsed: Parsed, setting: AbilityOwner) -> Ability:
    """The card's words. A cost in mana still gives its recharge."""
    ability = Ability(
        parsed.line.label or "Card text",
        parsed.source,
        parsed.source,
        "untranslated",
        reason=parsed.unread,
    )
    cost, colon, _ = parsed.line.text.partition(": ")
    if not colon or '"' in cost or "." in cost:
        return ability
    use, recharge, limit = _usage(
        Parsed(parsed.line, "", cost=Cost(cost)), WordingState(setting, {})
    )
    return replace(ability, use=use, recharge_over=recharge, limit=limit)
