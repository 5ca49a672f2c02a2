"""One face of a block as a creature."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from mtg_dungeon.book.blocks import STATUS_MARKS
from mtg_dungeon.book.statistics import introduce_entry
from mtg_dungeon.english import capital, spelled
from mtg_dungeon.exports.roster.model import Attack, Creature, Feature, Save, Section
from mtg_dungeon.games.fifth import FifthAttack, derive_attack, derive_stats, describe_attack
from mtg_dungeon.games.harm import DAMAGE_PHRASE, is_on_foes
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.entry import Ability, Entry, usage
from mtg_dungeon.saves.prose import reword_rolls

_SECTIONS: dict[str | None, Section] = {"action": "action", "reaction": "reaction"}
_SAVE = re.compile(
    r"DC (?P<dc>\d+) (?P<ability>Constitution|Dexterity|Wisdom) save(?P<halves> halves)?"
)


@lru_cache(maxsize=512)  # a monster is met in several places, and in several exports
def build_creature(fighter: Fighter, hit_points: int, own_spells: tuple[Entry, ...]) -> Creature:
    """Build the creature for one face of a block, with its features in 5e's words.

    `fighter` sets its CR, which the book gives once for monsters that rolled different
    `hit_points`. `own_spells` are the faces of its own card that are no monsters.
    """
    face, stats = fighter.block, derive_stats(fighter)
    features = [Feature("trait", "Nature", reword_rolls(face.note, "5e"))] if face.note else []
    if stats.attacks > 1:
        many = f"It makes {spelled(stats.attacks)} attacks."
        features.append(Feature("action", "Multiattack", many))
    if stats.attacks:
        attack = _export_attack(derive_attack(face))
        features.append(Feature("action", attack.name, attack.words, attack=attack))
    features += (_build_feature(a.name, _describe_ability(a), a) for a in _shown_abilities_of(face))
    features += (
        feature for side in own_spells for feature in _build_card_features(side, side.title)
    )
    for card, count in Counter(fighter.carried).items():
        for side in (side for side in card.faces() if side.kind != "monster"):
            features += _build_card_features(
                side, f"{count} × {side.title}" if count > 1 else side.title
            )
    return Creature(
        face.title or face.name,
        introduce_entry(face, "5e"),
        stats,
        face.armor_class or 0,
        hit_points,
        face.hit_dice or "1",
        tuple(features),
    )


def build_lair_features(cards: Sequence[Entry]) -> Iterator[Feature]:
    """Yield a lair action for each card, labelled with the round in which it is used."""
    for number, card in enumerate(cards, 1):
        text = reword_rolls(_describe_abilities(_shown_abilities_of(card)), "5e")
        yield Feature("lair", f"Round {number}: {card.title}", text, saves=_read_saves(text))


def _export_attack(attack: FifthAttack) -> Attack:
    """Return an attack as the exports take it, with the same words that the book gives it."""
    return Attack(
        name=attack.name,
        bonus=attack.bonus,
        damage=attack.damage,
        average=attack.average,
        damage_type=attack.damage_type,
        reach=attack.reach,
        range=attack.range,
        words=f"{attack.bonus:+} {describe_attack(attack)}.",
    )


def _build_card_features(face: Entry, name: str) -> Iterator[Feature]:
    """Yield a feature for a spell or an item, and one for each ability with a use of its own."""
    shown = _shown_abilities_of(face)
    main = [ability for ability in shown if not usage(ability)]
    sentences = [f"{capital(introduce_entry(face, '5e'))}.", face.note, _describe_abilities(main)]
    if any(ability.status == "untranslated" for ability in shown):
        sentences.append(f"If your ruling calls for a save, it is DC {face.save_dc}.")
    if face.price_gp:
        sentences += (f"Worth {face.price_gp:,} gp.", face.loot_limit)
    yield _build_feature(name, " ".join(filter(None, sentences)), face)
    yield from (
        _build_feature(f"{face.title}: {a.name}", _describe_ability(a), a)
        for a in shown
        if usage(a)
    )


def _build_feature(name: str, words: str, used: Ability | Entry) -> Feature:
    """Return a feature with these words put into 5e's, filed by how `used` is used."""
    text, how = reword_rolls(words, "5e"), usage(used)
    if used.use in _SECTIONS:
        how = usage(replace(used, use=None))  # its section says that much
    section = _SECTIONS.get(used.use, "trait")
    return Feature(section, name, text, how, _read_saves(text), used.recharge_over)


def _shown_abilities_of(face: Entry) -> list[Ability]:
    """Return a face's abilities, less the inert ones."""
    return [ability for ability in face.abilities if ability.status != "inert"]


def _describe_ability(ability: Ability) -> str:
    """Return an ability's text, with the book's mark if it is not fully translated."""
    return f"{ability.text} {STATUS_MARKS.get(ability.status, '')}".strip()


def _describe_abilities(abilities: Sequence[Ability]) -> str:
    """Return the marked texts of several abilities as one paragraph."""
    return " ".join(map(_describe_ability, abilities))


def _read_saves(text: str) -> tuple[Save, ...]:
    """Read the different saves that a text in 5e's words calls for.

    Damage belongs to a save only when it comes just before: `1 for each` is no fixed roll.
    """
    rolls = {
        phrase.end() + len(" ("): Dice.parse(phrase[1])
        for phrase in DAMAGE_PHRASE.finditer(text)
        if phrase[1] and not phrase[0].startswith("share") and is_on_foes(text, phrase)
    }
    saves = (
        Save(save["ability"], int(save["dc"]), rolls.get(save.start()), bool(save["halves"]))
        for save in _SAVE.finditer(text)
    )
    return tuple(dict.fromkeys(saves))
