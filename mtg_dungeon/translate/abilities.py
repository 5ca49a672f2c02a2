"""Translates a face's rules text into abilities, and adds what follows from them to its entry."""

import re
from collections.abc import Callable, Sequence

from mtg_dungeon.english import capital
from mtg_dungeon.model.card import Face
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.elements import COLORLESS_DAMAGE, ELEMENTS
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.mana import COLORS
from mtg_dungeon.translate import kind_notes
from mtg_dungeon.translate.abridging import abridge_ability
from mtg_dungeon.translate.lines import RulesLine, split_lines
from mtg_dungeon.translate.normalise import short_name_of
from mtg_dungeon.translate.numbers import apply_body
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.parsing.abilities import ParsedAbility, parse_line
from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.tree import GrantedAbility, NounPhrase
from mtg_dungeon.translate.phrasebook.ability_names import BY_OPENING, SECOND_NAMES, SYNONYMS
from mtg_dungeon.translate.phrasebook.vocabulary import TRIBES
from mtg_dungeon.translate.standing import count_starting_buffs, find_bonuses, needs_of
from mtg_dungeon.translate.wording.abilities import NO_EFFECT, word_ability
from mtg_dungeon.translate.wording.state import AbilityOwner, WordingState, is_banishing_only_cards

# Each ability, with the state that its wording left, or None if it was not worded.
WordedAbilities = list[tuple[Ability, WordingState | None]]

# For text that could not be read, a guess at whether it is dangerous.
_HARM = re.compile(
    r"destroy|damage to|exile (?:target|each|all)|loses? \w+ life|discards|sacrifices|gets? -"
    r"|\btap (?:target|enchanted)|can't (?:attack|block)|doesn't untap|loses all abilities",
    re.I,
)
_EXPLAINS_ITEM = re.compile(r"\([^)]*\b(?:artifact|enchantment|land)s?\b(?! creature)")
# Whatever else such an Aura gives, it is meant for an enemy.
_BINDS = re.compile(
    "loses all (other )?abilities|You control enchanted|is goaded|can't attack you"
    "|damage that would be dealt by enchanted"
)


def add_abilities(
    entry: Entry, face: Face, options: TranslationOptions, summon: Callable[[Face], Entry]
) -> Entry:
    """Return a face's entry with its rules text translated into abilities.

    What follows from them is set too: summons, standing bonuses, starting buffs, and whether an
    Aura is a curse. `summon` makes the entry of a token.
    """
    parsed = [ability for line in split_lines(face) for ability in parse_line(line)]
    buffs = [count_starting_buffs(ability, options.x) for ability in parsed]
    if entry.kind == "monster" and any(buffs):
        power, toughness = (sum(buffs) + (n or 0) for n in (entry.power, entry.toughness))
        entry = apply_body(entry, power, toughness, options.rules)
    bearer = next((ability.enchants for ability in parsed if ability.enchants), None)
    owner = _build_owner(entry, face, options, summon)
    worded = [word_ability(ability, owner) for ability in parsed]
    if entry.kind == "aura" and _is_curse(face, bearer, worded):
        owner = owner._replace(
            is_curse=True, you="the caster", bearer="the victim", itself="this curse"
        )
        worded = [word_ability(ability, owner) for ability in parsed]
        entry = replace(
            entry,
            description="curse",
            note=kind_notes.CURSE.format(dc=entry.save_dc),
            use="action",
            limit="one use",
        )
    if entry.kind == "monster":
        worded = [
            _add_counted_in_note(pair) if _is_counted_in(ability, count) else pair
            for pair, count, ability in zip(worded, buffs, parsed, strict=True)
        ]
    if any(ability.keyword == "defender" for ability, _ in worded):
        worded = [(_adapt_to_defender(ability), state) for ability, state in worded]
    worded, unread_summons = _abridge_unread(parsed, worded, owner)
    states = [state for _, state in worded if state]
    summons = [*(token for state in states for token in state.summons), *unread_summons]
    tags = {tag for state in states for tag in state.tags}
    standing = [
        ability
        for ability, (_, state) in zip(parsed, worded, strict=True)
        if state and entry.kind != "spell"
    ]
    entry = replace(
        entry,
        abilities=_make_names_unique(_silence_duplicate_actions(worded)),
        summons=tuple(dict.fromkeys(summons)),
        bonuses=tuple(
            bonus
            for ability in standing
            for bonus in find_bonuses(ability, lambda grant: _word_granted_keyword(grant, owner))
        ),
        draws="draws" in tags,
        fits=_bearer_needs_of(bearer),
        harmful=owner.is_curse if entry.kind == "aura" else _is_harmful(tags, worded),
        loot_limit=next(
            (words for tag, words in kind_notes.LOOT_LIMITS if tag in tags and entry.price_gp), None
        ),
    )
    if entry.kind != "monster":
        return entry
    # Keywords such as vigilance change its numbers, and its abilities may repeat those.
    return apply_body(entry, entry.power or 0, entry.toughness or 0, options.rules)


def _abridge_unread(
    parsed: Sequence[ParsedAbility], worded: WordedAbilities, owner: AbilityOwner
) -> tuple[WordedAbilities, list[Entry]]:
    """Return the abilities, with a read rule for each untranslated one whose main effect reads.

    The tokens that those rules summon are returned with them.
    """
    abridged: WordedAbilities = []
    summons: list[Entry] = []
    for original, (ability, state) in zip(parsed, worded, strict=True):
        is_unread = ability.status == "untranslated"
        found = abridge_ability(ability, original.line, owner) if is_unread else None
        abridged.append((replace(ability, rule=found.rule) if found else ability, state))
        summons += found.summons if found else ()
    return abridged, summons


def _build_owner(
    entry: Entry, face: Face, options: TranslationOptions, summon: Callable[[Face], Entry]
) -> AbilityOwner:
    """Build the `AbilityOwner` that tells wording a face's names, numbers and options."""
    words = kind_notes.OWNER_WORDS[entry.kind]
    if "Stickers" in face.types:  # they speak for whoever wears them
        words = words._replace(object_kind="creature", itself=words.you)
    if entry.kind == "monster":
        tribes = [tribe for tribe in face.subtypes if tribe not in TRIBES]
        noun = tribes[-1].lower() if tribes and "Creature" in face.types else "monster"
        name = short_name_of(face) if entry.is_legendary else f"this {noun}"
        words = words._replace(itself=name, you=name)
    color = next((COLORS[letter] for letter in face.colors if letter in COLORS), None)
    return AbilityOwner(
        object_kind=words.object_kind,
        itself=words.itself,
        you=words.you,
        bearer="its bearer" if entry.kind == "monster" else "the bearer",
        is_curse=False,
        is_one_use=entry.limit == "one use",
        dc=entry.save_dc or options.rules.base_dc,
        power=entry.power or 0,
        damage_type=ELEMENTS[color][1] if color else COLORLESS_DAMAGE,
        options=options,
        translate_token=summon,
        translate_grant=_word_granted_text,
        banishes_cards=is_banishing_only_cards(face.oracle_text),
        explains_item=bool(_EXPLAINS_ITEM.search(face.oracle_text)),
    )


def _word_granted_text(
    text: str, owner: AbilityOwner, object_kind: str = "creature"
) -> WordedAbilities:
    """Parse and word the text of a granted ability, as spoken by the kind of object given it."""
    words = kind_notes.GRANTEE_WORDS.get(object_kind, kind_notes.GRANTEE_WORDS["creature"])
    grantee = owner._replace(
        object_kind=words.object_kind, itself=words.itself, you=words.you, is_one_use=False, power=0
    )
    return [word_ability(ability, grantee) for ability in parse_line(RulesLine(text, text))]


def _word_granted_keyword(grant: GrantedAbility, owner: AbilityOwner) -> Ability | None:
    """Return a granted keyword as an ability, or None if it is no keyword or has no effect."""
    ability, _ = _word_granted_text(capital(grant.text), owner)[0]
    return ability if ability.keyword and ability.status != "inert" else None


def _adapt_to_defender(ability: Ability) -> Ability:
    """Return an ability as it is for a defender, which makes no attack to use it with."""
    if ability.keyword == "flying":
        return replace(ability, text=ability.text.replace(", and attacks at range", ""))
    if ability.use != "with its attack":
        return ability
    rule = replace(ability.rule, uses=replace(ability.rule.uses, use="reaction"))
    return replace(ability, use="reaction", rule=rule)


def _is_counted_in(parsed: ParsedAbility, buffs: int) -> bool:
    """Return whether an ability's effect is already part of its monster's numbers."""
    if parsed.keyword:
        return parsed.keyword.phrase.tag == "counted in" and not parsed.line.gate
    return bool(buffs)


def _add_counted_in_note(
    pair: tuple[Ability, WordingState | None],
) -> tuple[Ability, WordingState | None]:
    """Return a worded ability with "That is already counted in." after its first sentence."""
    ability, state = pair
    first, stop, rest = ability.text.partition(". ")  # what follows is for a special case
    text = f"{first}{stop or ' '}That is already counted in. {rest}".strip()
    return replace(ability, text=text) if state else ability, state


def _is_curse(face: Face, bearer: NounPhrase | None, worded: WordedAbilities) -> bool:
    """Return whether an Aura is meant for an enemy.

    Where its type and its "Enchant" line do not tell, the first thing that it does to its bearer
    mostly decides.
    """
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
    for ability, state in worded:
        if state and state.bearer_aims:
            return state.bearer_aims[0] == "harm"
        own_words = ability.source.partition('"')[0]  # what it grants harms someone else
        if ability.status == "untranslated" and _HARM.search(own_words):
            return True
    return False


def _is_harmful(tags: set[str], worded: WordedAbilities) -> bool:
    """Return whether a face's abilities harm or summon monsters, guessing at untranslated text."""
    unread = (ability.source for ability, _ in worded if ability.status == "untranslated")
    return bool(tags & {"harms", "monsters"}) or any(map(_HARM.search, unread))


def _bearer_needs_of(bearer: NounPhrase | None) -> tuple[tuple[str, ...], ...]:
    """Return the traits that an Aura's bearer must have, in the form of `Entry.fits`."""
    if bearer and any(group[0] in kind_notes.LAND_WORDS for group in bearer.words):
        return (("Land",),)
    return (needs_of(bearer) or ()) if bearer else ()


def _silence_duplicate_actions(worded: WordedAbilities) -> list[Ability]:
    """Return the abilities, with each action made inert that repeats an earlier, no dearer one.

    Two ways to make mana may differ only in its colour, which the table does not have.
    """
    kept: list[Ability] = []
    for ability, state in worded:
        is_twin = (
            ability.use == "action"
            and state
            and not state.summons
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


def _make_names_unique(abilities: Sequence[Ability]) -> tuple[Ability, ...]:
    """Return the abilities, with each shown one renamed whose name is taken, keywords aside."""
    taken: set[str] = set()
    named = []
    for ability in abilities:
        name = ability.name
        is_shown = ability.status in ("translated", "approximated")
        if name in taken and is_shown and not ability.keyword:
            is_shared = any(other.keyword and other.name == name for other in abilities)
            timely = (word for start, word in BY_OPENING if ability.text.startswith(start))
            shared = ["Shared"] if is_shared else []
            words = (*shared, *timely, *SECOND_NAMES)
            later = (f"{word} {name[0].lower()}{name[1:]}" for word in words)
            again = [name.replace("Summon", "Call")] if name.startswith("Summon ") else []
            choices = (*SYNONYMS.get(name, again), *later)
            name = next((choice for choice in choices if choice not in taken), name)
        taken.add(name)
        named.append(ability if name == ability.name else replace(ability, name=name))
    return tuple(named)
