"""What is worth keeping in a card's rules: each of Magic's habits as something in the world."""

from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.flatten import FlatDeed, flatten_rule, list_rules
from mtg_dungeon.adapt.minions import first_color_of
from mtg_dungeon.adapt.tables import Role
from mtg_dungeon.adapt.themes import find_theme, find_tribe
from mtg_dungeon.games.moves.words import GRANTS
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import (
    HELPFUL_STATES,
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Deed,
    Draw,
    Gift,
    Heal,
    Modify,
    Push,
    Raise,
    State,
    Summon,
    Tally,
    Target,
)
from mtg_dungeon.model.elements import COLORLESS_DAMAGE, ELEMENTS
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.moves import How, PropKind
from mtg_dungeon.model.rule import Price, Rule
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES

ONE_FOE, EACH_FOE = Target("foe"), Target("foe", count=None)
_SIDE_EFFECT_PENALTY = 3  # an ability's second idea gives way to another ability's first
_FIERCEST_FIRST = ("red", "black", "green", "white", "blue")
_SPELL_TRAITS = frozenset({"Instant", "Sorcery"})


@dataclass(frozen=True)
class Idea:
    """Something that a card does which could be a move, before it has a time or a size."""

    role: Role
    deeds: tuple[Deed, ...]  # all on one target; the first is the main one
    worth: int = 0  # how much the card is known for it
    rule: Rule = Rule()  # the card's own, that it comes from
    source: str = ""
    how: How = "adapted"
    tally: Tally | None = None
    mode: int = 0  # which of a card's modes it is in, if it has them
    prices: tuple[Price, ...] = ()
    theme: PropKind | None = None  # what it feeds on
    tribe: str = ""  # the creature type that it cares about
    name: str = ""  # set where another card gives it, as a drawn spell does


def find_ideas(ability: Ability, entry: Entry) -> list[Idea]:
    """Return the ideas in one of an entry's abilities, the best first."""
    ideas = [idea for rule in list_rules(ability.rule) for idea in _find_in_rule(rule, entry)]
    ideas.sort(key=lambda idea: -idea.worth)
    own = 1 if ability.keyword is None else 0  # what is written out is the card's own
    return [
        replace(
            idea,
            source=ability.source,
            worth=idea.worth + own - (_SIDE_EFFECT_PENALTY if place else 0),
        )
        for place, idea in enumerate(ideas)
    ]


def improvise_idea(entry: Entry, source: str) -> Idea:
    """Return an idea from a card's colour and name alone, for text that gave none."""
    choices = tables.BY_COLOR[first_color_of(entry)]
    choice = choices[crc32(entry.title.encode("utf-8", "replace")) % len(choices)]
    if choice in ("strike", "drain"):
        deed: Deed = Damage(ONE_FOE, Amount(2), damage_type_of(entry), feeds=choice == "drain")
        return Idea("strike", (deed,), source=source, how="improvised")
    deed = Push(ONE_FOE) if choice == "push" else Condition(ONE_FOE, choice)
    return Idea("hinder", (deed,), source=source, how="improvised")


def as_bolt(idea: Idea, entry: Entry) -> Idea:
    """Return an idea that has no spell to cast or copy as a plain bolt of the card's colour."""
    bolt = Damage(ONE_FOE, Amount(2), damage_type_of(entry))
    how = "adapted" if idea.how == "exact" else idea.how
    return replace(idea, role="strike", deeds=(bolt,), how=how)


def damage_type_of(entry: Entry) -> str:
    """Return the type of the damage that a card of this colour deals."""
    colors = (color for color in _FIERCEST_FIRST if color in entry.traits)
    return next((ELEMENTS[color][1] for color in colors), COLORLESS_DAMAGE)


def _find_in_rule(rule: Rule, entry: Entry) -> Iterator[Idea]:
    """Yield the ideas of one rule, with those that belong together made one."""
    flats = flatten_rule(rule)
    prices = (*rule.cost.prices, *filter(None, (_as_price(flat.deed) for flat in flats)))
    by_mode: dict[int, list[Idea]] = {}
    for flat in flats:
        idea = _shape_deed(flat, entry)
        if idea is None:
            continue
        is_exact = idea.deeds == (flat.deed,) and len(flats) == 1 and not flat.is_loosened
        idea = replace(
            idea,
            worth=idea.worth + tables.WORTH[idea.role],
            rule=rule,
            how="improvised" if flat.is_guess else "exact" if is_exact else "adapted",
            tally=flat.tally,
            mode=flat.mode,
            prices=prices,
            theme=find_theme(rule, flat) or idea.theme,
            tribe=find_tribe(rule, flat),
        )
        _add_idea(by_mode.setdefault(flat.mode, []), idea)
    for ideas in by_mode.values():
        yield from ideas


def _add_idea(ideas: list[Idea], new: Idea) -> None:
    """Add an idea to those of its rule, merging it into one that it belongs with."""
    for place, old in enumerate(ideas):
        if merged := _merge(old, new) or _merge(new, old):
            ideas[place] = replace(merged, worth=max(old.worth, new.worth))
            return
    ideas.append(new)


def _merge(main: Idea, other: Idea) -> Idea | None:
    """Return two ideas as one, if the second adds to the first or repeats it."""
    first, second = main.deeds[0], other.deeds[0]
    if isinstance(first, Damage) and isinstance(second, Heal) and second.cause == "life":
        return replace(main, deeds=(replace(first, feeds=True), *main.deeds[1:]))
    if isinstance(first, Damage) and other.role == "hinder" and not main.deeds[1:]:
        return replace(main, deeds=(first, other.deeds[-1]))
    if isinstance(first, Modify) and isinstance(second, Modify) and main.role == other.role:
        both = replace(
            first,
            attack=max(first.attack, second.attack),
            armor=max(first.armor, second.armor),
            grants=(*first.grants, *second.grants)[:2],
        )
        return replace(main, deeds=(both,))
    is_repeat = main.role == other.role and main.worth >= other.worth
    return main if is_repeat else None


def _as_price(deed: Deed) -> Price | None:
    """Return the price that a harm to its own side amounts to, if it is one."""
    if isinstance(deed, Damage) and deed.cause == "sacrifice" and deed.target.side == "ally":
        return Price("item" if deed.target.kind == "item" else "ally")
    return None


def _shape_deed(flat: FlatDeed, entry: Entry) -> Idea | None:
    """Return what one deed becomes, or None for a drawback, or for what means nothing here."""
    match deed := flat.deed:
        case Damage():
            return _shape_damage(deed, entry)
        case Condition():
            return _shape_condition(deed)
        case Push(target) if target.side in ("self", "ally"):
            return Idea("guard", (Act(SELF, "escape"),), -2)
        case Push(target) if target.kind == "creature":
            return Idea("hinder", (Push(_aim_at_foes(target)),))
        case Push(target):
            return _hinder(target, "disarmed")
        case Modify():
            return _shape_change(deed, entry)
        case Heal(target, amount, cause) if target.side != "foe":
            return Idea(
                "heal", (Heal(Target("ally"), amount, cause),), 0 if cause == "life" else -1
            )
        case Summon():
            return _shape_summons(deed, entry)
        case Draw():
            return _shape_draw(deed)
        case Raise():
            return _shape_raising(deed, entry)
        case Act():
            return _shape_act(deed, entry)
        case Gift() if deed.side != "foe":
            return _shape_gift(deed)
    return None


def _aim_at_foes(target: Target) -> Target:
    """Return a plain target of one foe, two, or each, with whatever narrowed it dropped."""
    if target.count is None and not target.is_named:
        return EACH_FOE
    return Target("foe", count=min(target.count or 1, 2))


def _aim_at_allies(target: Target) -> Target:
    """Return a plain target of itself, one ally or each, keeping only a tribe's name."""
    if target.side == "self":
        return SELF
    tribes = tuple(word for word in target.filter if word in CREATURE_TYPES)[:1]
    count = 1 if target.count == 1 else None
    return Target("ally", count, filter=tribes, is_other=target.is_other)


def _hinder(target: Target, state: State, worth: int = 0, shape: str = "") -> Idea:
    """Return the idea of putting foes in a state."""
    return Idea("hinder", (Condition(_aim_at_foes(target), state, shape=shape),), worth)


def _shape_damage(deed: Damage, entry: Entry) -> Idea | None:
    """Return damage as a strike, a blast or a slaying, or as what it does to a thing."""
    if deed.target.side in ("self", "ally"):
        return None
    if deed.target.kind != "creature":
        return _hinder(deed.target, tables.INSTEAD_ON_ITEMS[deed.target.kind])
    if deed.cause == "fight":
        return Idea("command", (Act(SELF, "attack"),), 1)
    kind = "necrotic" if deed.cause in ("drain", "wither") else damage_type_of(entry)
    damage = replace(deed, target=_aim_at_foes(deed.target), type=kind)
    if deed.cause in ("destroy", "sacrifice"):
        return Idea("slay", (replace(damage, type=tables.SLAYING_TYPES.get(kind, kind)),))
    return Idea("blast" if damage.target.count is None else "strike", (damage,))


def _shape_condition(deed: Condition) -> Idea | None:
    """Return a state as a hindrance to foes or a guard for its own side."""
    target, state = deed.target, deed.state
    is_ours = target.side in ("self", "ally")
    if state in HELPFUL_STATES:
        if target.side == "foe":
            return None
        if state == "alert":
            return Idea("alert", (Condition(SELF, state),))
        role: Role = "guard" if state in ("shielded", "hidden") else "grow"
        state = "hidden" if state == "elusive" else state
        return Idea(
            role, (Condition(SELF if role == "grow" else _aim_at_allies(target), state),), -1
        )
    if is_ours:
        return None
    if target.kind != "creature" and state in ("banished", "restrained", "charmed"):
        state = "disarmed" if target.kind == "item" else tables.INSTEAD_ON_ITEMS[target.kind]
    is_grave = tables.HINDRANCES[state].is_grave
    return _hinder(target, state, 1 if is_grave else -1, deed.shape)


def _shape_change(deed: Modify, entry: Entry) -> Idea | None:
    """Return a change of numbers as growth, a rally, or a withering of foes."""
    target = deed.target
    is_harm = deed.cause != "base" and deed.attack <= 0 and min(deed.attack, deed.armor) < 0
    if target.side == "foe" or (target.side == "any" and is_harm):
        if deed.cause == "base":
            return _hinder(target, "transformed", 2)
        if deed.armor < 0:
            withering = Damage(target, Amount(-deed.armor), cause="wither")
            idea = _shape_damage(replace(withering, target=_aim_at_foes(target)), entry)
            weakness = Condition(_aim_at_foes(target), "weakened")
            return idea and replace(idea, deeds=(*idea.deeds, weakness))
        return _hinder(target, "weakened") if is_harm else None
    if is_harm and deed.armor <= 0:
        return None
    if deed.cause == "cheaper":
        if _SPELL_TRAITS.intersection(target.filter):
            return Idea("draw", (Draw(SELF, cause="impulse"),), -2)
        return Idea("command", (Act(_aim_at_allies(replace(target, count=1)), "attack"),), -3)
    grants = tuple(tables.KEYWORD_ALIASES.get(word, word) for word in deed.grants)
    known = tuple(word for word in grants if word in GRANTS)[:2]
    is_numberless = not (deed.attack > 0 or deed.armor > 0) and tables.SLIGHT_GRANTS.issuperset(
        known
    )
    change = replace(
        deed,
        target=_aim_at_allies(target),
        attack=1 if is_numberless else max(deed.attack, 0),
        armor=max(deed.armor, 0),
        grants=known,
    )
    worth = -3 if deed.cause == "attach" else -1 if is_numberless and deed.cause != "double" else 0
    role: Role = "grow" if change.target.side == "self" else "rally"
    return Idea(role, (change,), worth, theme="arms" if deed.cause == "attach" else None)


def _shape_summons(deed: Summon, entry: Entry) -> Idea | None:
    """Return a token, a double or something animated as minions, and a card put in as a draw."""
    if deed.cause == "arrival":
        return Idea("draw", (Draw(SELF, cause="search", filter=("Creature",)),), 2)
    name = deed.name
    if deed.cause == "copy":
        is_of_a_thing = deed.of and (deed.of.kind == "item" or "Artifact" in deed.of.filter)
        has_token = any(token.kind == "monster" for token in entry.summons)
        name = "" if has_token else "Scrapling" if is_of_a_thing else "Mirror Double"
    elif deed.cause == "animate" and deed.of and deed.of.side == "self" and entry.kind == "monster":
        return None  # a vehicle's way of waking up
    elif deed.cause == "animate":
        name = "Scrapling" if deed.of and deed.of.kind == "item" else "Living Ground"
    tokens = [token.name for token in entry.summons if token.kind == "monster"]
    name = name or next(iter(tokens), "Spirit")
    return Idea("summon", (Summon(name, deed.count, is_brief=deed.is_brief),))


def _shape_draw(deed: Draw) -> Idea | None:
    """Return a draw as help to come, a look ahead as watchfulness, and milling as the dead."""
    if deed.target.side == "foe" and deed.cause != "spy":
        return None
    if deed.cause in ("scry", "spy"):
        return Idea("alert", (deed,))
    if deed.cause == "discard":
        return None
    return Idea("draw", (deed,), -2 if deed.cause == "mill" else 0)


def _shape_raising(deed: Raise, entry: Entry) -> Idea | None:
    """Return a return from the graveyard as its own rising, a corpse's, or a spell regained."""
    traits = set(deed.target.filter)
    if deed.target.side == "self" and deed.target.kind != "corpse":
        return Idea("return", (Raise(SELF),)) if entry.kind == "monster" else None
    if traits & _SPELL_TRAITS:
        return Idea("draw", (Act(SELF, "recast"),), 1, theme="pages")
    if "Land" in traits:
        return Idea("heal", (Heal(Target("ally"), Amount(), "land"),), -1)
    if "Artifact" in traits and "Creature" not in traits:
        return Idea("summon", (Summon("Scrapling"),), -1)
    if traits & {"Enchantment", "Aura", "Equipment"} and "Creature" not in traits:
        return Idea("grow", (Modify(SELF, 1, cause="counters"),))
    tribe = next((word for word in deed.target.filter if word in CREATURE_TYPES), "")
    if deed.to_hand and not (tribe or "black" in entry.traits or "Creature" in traits):
        return Idea("draw", (Draw(SELF),))  # any card, which need not be a body
    name = next(filter(None, map(tables.RISEN.get, entry.traits)), tables.PLAIN_RISEN)
    if tribe:
        name = tribe if tribe in ("Zombie", "Skeleton", "Spirit") else f"{name.split()[-1]} {tribe}"
    corpse = Target("ally", 1 if deed.target.count == 1 else None, 30, kind="corpse")
    return Idea("raise", (Raise(corpse, deed.to_hand, name),), -1 if deed.to_hand else 0)


def _shape_act(deed: Act, entry: Entry) -> Idea | None:
    """Return an extra act as a command, a counter as a reaction, and so on."""
    if deed.deed == "negate":
        return Idea("negate", (Act(Target("foe", is_named=True), "negate"),))
    if deed.target.side == "foe" and deed.deed in ("attack", "escape", "transform"):
        return None
    if deed.deed == "attack":
        target = _aim_at_allies(replace(deed.target, count=1))
        return Idea("command", (Act(target, "attack"),), 0 if target.kind == "creature" else -3)
    if deed.deed == "recast":
        return Idea("echo", (Act(SELF, "recast"),))
    if deed.deed in ("redirect", "escape"):
        return Idea("guard", (Act(SELF, deed.deed),), -1)
    if deed.deed == "crown":
        return Idea("grow", (Act(SELF, "crown"),))
    if deed.deed == "transform":
        has_form = any(form.kind == "monster" for form in entry.forms) and entry.kind == "monster"
        return Idea("change", (Act(SELF, "transform"),)) if has_form else None
    return Idea("change", (Act(SELF, "mimic"),), -1)


def _shape_gift(deed: Gift) -> Idea:
    """Return a made thing as what a monster would do with one."""
    if deed.noun in ("Treasure", "Gold"):
        return Idea("hinder", (Condition(ONE_FOE, "robbed"),), -2)
    if deed.noun in ("Clue", "Map"):
        return Idea("hinder", (Condition(ONE_FOE, "marked"),), -3)
    if deed.noun == "energy":
        return Idea("strike", (Damage(ONE_FOE, deed.count, "lightning"),), -4)
    if deed.noun == "experience":
        return Idea("grow", (Modify(SELF, 1, cause="counters"),), -1)
    if deed.noun in ("Food", "Blood"):
        return Idea("heal", (Heal(Target("ally"), deed.count, "mana"),), 1)
    return Idea("grow", (Modify(SELF, 1, cause="counters"),), -2, theme="scrap")
