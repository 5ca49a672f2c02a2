"""A tuned monster's word-for-word abilities, with new dice and DCs in their rules and text."""

from mtg_dungeon.games.powers import is_on_foes
from mtg_dungeon.generate.balance.amounts import choose_dice, dampen_growth, sides_of
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import mean_roll
from mtg_dungeon.model.effects import (
    Choose,
    Damage,
    Effect,
    ForEach,
    If,
    Manual,
    OnSave,
    walk_effects,
)
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.rule import Rule


def scale_ability(ability: Ability, factor: float, old: Entry, new: Entry) -> Ability:
    """Return the ability with its damage to foes scaled, and with the new block's DC."""
    if ability.status == "untranslated":
        return ability
    if ability.keyword == "defender" or any(map(_is_area, walk_effects(ability.rule.effects))):
        factor = dampen_growth(factor)
    scaler = _AbilityScaler(ability.text, factor, old.save_dc, new.save_dc)
    rule = scaler.scale_rule(ability.rule)
    text = scaler.text.replace(f"DC {old.save_dc} ", f"DC {new.save_dc} ")
    return ability if text == ability.text else replace(ability, text=text, rule=rule)


def _is_area(effect: Effect) -> bool:
    """Whether an effect is damage to the whole party."""
    return isinstance(effect, Damage) and is_on_foes(effect.target) and not effect.target.count


class _AbilityScaler:
    """Scales one ability's rule, and puts each new roll in its text in place of the old one.

    The text gives its rolls in the rule's order, which tells two of the same dice apart.
    """

    def __init__(self, text: str, factor: float, old_dc: int | None, new_dc: int | None) -> None:
        self._done, self._rest = "", text
        self._factor, self._old_dc, self._new_dc = factor, old_dc, new_dc

    @property
    def text(self) -> str:
        """The ability's text, with the rolls that have been scaled so far."""
        return self._done + self._rest

    def scale_rule(self, rule: Rule) -> Rule:
        """Return a rule with its effects scaled, and those of the rules that it grants."""
        effects = self._scale_all(rule.effects)
        grants = tuple((target, self.scale_rule(granted)) for target, granted in rule.grants)
        return replace(rule, effects=effects, grants=grants)

    def _scale_all(self, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        """Return the effects scaled, in their order."""
        return tuple(map(self._scale, effects))

    def _scale(self, effect: Effect) -> Effect:
        """Return an effect with its dice or its DC changed, and those of all that it holds."""
        match effect:
            case Damage():
                return self._scale_damage(effect)
            case OnSave(save, effects):
                if save.dc == self._old_dc and self._new_dc:
                    save = replace(save, dc=self._new_dc)
                return OnSave(save, self._scale_all(effects))
            case If(test, then, otherwise, tally):
                return If(test, self._scale_all(then), self._scale_all(otherwise), tally)
            case Choose(options, labels):
                return Choose(tuple(map(self._scale_all, options)), labels)
            case ForEach(tally, effects):
                return ForEach(tally, self._scale_all(effects))
            case Manual(parts, cause):
                return Manual(self._scale_all(parts), cause)
        return effect

    def _scale_damage(self, damage: Damage) -> Damage:
        """Return damage with new dice if it falls on foes, and pass its place in the text."""
        dice = damage.amount.dice
        noun = f"{damage.type} damage".lstrip()
        before, found, after = self._rest.partition(f" {dice} {noun}")
        if not found:
            return damage
        average = mean_roll(dice)
        if is_on_foes(damage.target) and abs(average * self._factor - average) >= 1:
            dice = str(choose_dice(average * self._factor, max(sides_of(dice), 6)))
        self._done, self._rest = f"{self._done}{before} {dice} {noun}", after
        return replace(damage, amount=replace(damage.amount, dice=dice))
