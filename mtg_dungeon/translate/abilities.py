"""A face's abilities, and what they make of its entry."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_dungeon.english import capital
from mtg_dungeon.model.card import Face
from mtg_dungeon.model.elements import COLORLESS_DAMAGE, ELEMENTS
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.mana import COLORS
from mtg_dungeon.translate import kind_notes
from mtg_dungeon.translate.lines import RulesLine, split_lines
from mtg_dungeon.translate.normalise import short_name
from mtg_dungeon.translate.numbers import BODILY, with_body
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.parsing.abilities import Parsed, parse_line
from mtg_dungeon.translate.parsing.referents import nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, Quote
from mtg_dungeon.translate.phrasebook.ability_names import BY_OPENING, SECOND_NAMES, SYNONYMS
from mtg_dungeon.translate.phrasebook.vocabulary import TRIBES
from mtg_dungeon.translate.standing import bonuses, needs_of, starting_buffs
from mtg_dungeon.translate.wording.abilities import NO_EFFECT, word_ability
from mtg_dungeon.translate.wording.state import AbilityOwner, WordingState, banishes_cards

Worded = list[tuple[Ability, WordingState | None]]

# For text that could not be read, a guess at whether it is dangerous.
_HARM = re.compile(
    r"destroy|damage to|exile (?:target|each|all)|loses? \w+ life|discards|sacrifices|gets? -"
    r"|\btap (?:target|enchanted)|can't (?:attack|block)|doesn't untap|loses all abilities",
    re.I,
)
# Whatever else such an Aura gives, it is meant for an enemy.
_BINDS = re.compile(
    "loses all (other )?abilities|You control enchanted|is goaded|can't attack you"
    "|damage that would be dealt by enchanted"
)


def with_abilities(
    entry: Entry, face: Face, table: TranslationOptions, summon: Callable[[Face], Entry]
) -> Entry:
    parsed = [ability for line in split_lines(face) for ability in parse_line(line)]
    buffs = [starting_buffs(ability, table.x) for ability in parsed]
    if entry.kind == "monster" and any(buffs):
        power, toughness = (sum(buffs) + (n or 0) for n in (entry.power, entry.toughness))
        entry = with_body(entry, power, toughness, table.rules)
    bearer = next((ability.enchants for ability in parsed if ability.enchants), None)
    setting = _setting(entry, face, table, summon)
    worded = [word_ability(ability, setting) for ability in parsed]
    if entry.kind == "aura" and _is_curse(face, bearer, worded):
        setting = setting._replace(
            cursed=True, you="the caster", bearer="the victim", itself="this curse"
        )
        worded = [word_ability(ability, setting) for ability in parsed]
        entry = replace(
            entry,
            description="curse",
            note=kind_notes.CURSE.format(dc=entry.save_dc),
            use="action",
            limit="one use",
        )
    if entry.kind == "monster":
        worded = [
            _counted_in(pair) if _is_counted_in(p, n) else pair
            for pair, n, p in zip(worded, buffs, parsed, strict=True)
        ]
    if any(ability.keyword == "defender" for ability, _ in worded):
        worded = [(_with_no_attack(ability), speaker) for ability, speaker in worded]
    speakers = [speaker for _, speaker in worded if speaker]
    tags = {tag for speaker in speakers for tag in speaker.tags}
    standing = [
        p
        for p, (_, speaker) in zip(parsed, worded, strict=True)
        if speaker and entry.kind != "spell"
    ]
    entry = replace(
        entry,
        abilities=_apart(_without_dearer_twins(worded)),
        summons=tuple(dict.fromkeys(token for s in speakers for token in s.summons)),
        bonuses=tuple(b for p in standing for b in bonuses(p, lambda g: _keyword(g, setting))),
        draws="draws" in tags,
        fits=_fits(bearer),
        harmful=setting.cursed if entry.kind == "aura" else _is_harmful(tags, worded),
        loot_limit=next(
            (words for tag, words in kind_notes.LOOT_LIMITS if tag in tags and entry.price_gp), None
        ),
    )
    if entry.kind != "monster" or (BODILY.isdisjoint(entry.keywords) and not table.rules.cards):
        return entry
    return with_body(entry, entry.power or 0, entry.toughness or 0, table.rules)


def _setting(
    entry: Entry, face: Face, table: TranslationOptions, summon: Callable[[Face], Entry]
) -> AbilityOwner:
    sort, itself, you = kind_notes.VOICES[entry.kind]
    if "Stickers" in face.types:  # they speak for whoever wears them
        sort, itself = "creature", you
    if entry.kind == "monster":
        tribes = [tribe for tribe in face.subtypes if tribe not in TRIBES]
        noun = tribes[-1].lower() if tribes and "Creature" in face.types else "monster"
        itself = you = short_name(face) if entry.is_legendary else f"this {noun}"
    color = next((COLORS[letter] for letter in face.colors if letter in COLORS), None)
    return AbilityOwner(
        sort=sort,
        itself=itself,
        you=you,
        bearer="its bearer" if entry.kind == "monster" else "the bearer",
        cursed=False,
        one_use=entry.limit == "one use",
        dc=entry.save_dc or table.rules.base_dc,
        power=entry.power or 0,
        damage_type=ELEMENTS[color][1] if color else COLORLESS_DAMAGE,
        table=table,
        summon=summon,
        quote=_quote,
        banishes_cards=banishes_cards(face.oracle_text),
    )


def _quote(text: str, setting: AbilityOwner, sort: str = "creature") -> Worded:
    """A granted ability, which speaks for whatever has it."""
    sort, itself, you = kind_notes.GRANTED_VOICES.get(sort, kind_notes.GRANTED_VOICES["creature"])
    owner = setting._replace(sort=sort, itself=itself, you=you, one_use=False, power=0)
    return [word_ability(ability, owner) for ability in parse_line(RulesLine(text, text))]


def _keyword(grant: Quote, setting: AbilityOwner) -> Ability | None:
    ability, _ = _quote(capital(grant.text), setting)[0]
    return ability if ability.keyword and ability.status != "inert" else None


def _with_no_attack(ability: Ability) -> Ability:
    if ability.keyword == "flying":
        return replace(ability, text=ability.text.replace(", and attacks at range", ""))
    return replace(ability, use="reaction") if ability.use == "with its attack" else ability


def _is_counted_in(parsed: Parsed, buffs: int) -> bool:
    if parsed.keyword:
        return parsed.keyword.phrase.tag == "counted in" and not parsed.line.gate
    return bool(buffs)


def _counted_in(pair: tuple[Ability, WordingState | None]) -> tuple[Ability, WordingState | None]:
    ability, speaker = pair
    first, stop, rest = ability.text.partition(". ")  # what follows is for a special case
    text = f"{first}{stop or ' '}That is already counted in. {rest}".strip()
    return replace(ability, text=text) if speaker else ability, speaker


def _is_curse(face: Face, bearer: NounPhrase | None, worded: Worded) -> bool:
    """An Aura is harmful if the first thing that it does to its bearer is."""
    if "Curse" in face.subtypes or (
        bearer and (bearer.side == "foe" or "opponent" in nouns_of(bearer))
    ):
        return True
    if bearer and bearer.side == "ally":
        return False
    if _BINDS.search(face.oracle_text):
        return True
    if re.search(r"(?m)^Enchanted creature gets \+\d+/\+\d+\.$", face.oracle_text) and re.search(
        "enters[^.]*, tap enchanted creature", face.oracle_text
    ):
        return False  # Colossification's tapping is the price of a gift
    for ability, speaker in worded:
        if speaker and speaker.bearer_aims:
            return speaker.bearer_aims[0] == "harm"
        own_words = ability.source.partition('"')[0]  # what it grants harms someone else
        if ability.status == "untranslated" and _HARM.search(own_words):
            return True
    return False


def _is_harmful(tags: set[str], worded: Worded) -> bool:
    unread = (ability.source for ability, _ in worded if ability.status == "untranslated")
    return bool(tags & {"harms", "monsters"}) or any(map(_HARM.search, unread))


def _fits(bearer: NounPhrase | None) -> tuple[tuple[str, ...], ...]:
    if bearer and any(group[0] in kind_notes.LAND_WORDS for group in bearer.words):
        return (("Land",),)
    return (needs_of(bearer) or ()) if bearer else ()


def _without_dearer_twins(worded: Worded) -> list[Ability]:
    """Two ways to make mana may differ only in its colour, which the table does not have."""
    kept: list[Ability] = []
    for ability, speaker in worded:
        is_twin = (
            ability.use == "action"
            and speaker
            and not speaker.summons
            and any(
                (other.text, other.use, other.limit) == (ability.text, ability.use, ability.limit)
                and (other.recharge_over or 0) <= (ability.recharge_over or 0)
                for other in kept
            )
        )
        kept.append(
            Ability("Twin", NO_EFFECT, ability.source, "inert", reason="twin")
            if is_twin
            else ability
        )
    return kept


def _apart(abilities: Sequence[Ability]) -> tuple[Ability, ...]:
    """No two abilities of a face that pages show have one name."""
    if len(abilities) < 2:
        return tuple(abilities)
    taken: set[str] = set()
    named = []
    for ability in abilities:
        name = ability.name
        is_shown = ability.status in ("translated", "approximated")
        if name in taken and is_shown and not ability.keyword:
            is_shared = any(other.keyword and other.name == name for other in abilities)
            timely = (word for start, word in BY_OPENING if ability.text.startswith(start))
            words = (*["Shared"] * is_shared, *timely, *SECOND_NAMES)
            later = (f"{word} {name[0].lower()}{name[1:]}" for word in words)
            again = [name.replace("Summon", "Call")] if name.startswith("Summon ") else []
            choices = (*SYNONYMS.get(name, again), *later)
            name = next((choice for choice in choices if choice not in taken), name)
        taken.add(name)
        named.append(ability if name == ability.name else replace(ability, name=name))
    return tuple(named)
