"""Giving a move its dice and its DCs, from its owner's block and from the party."""

from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.scales import plain_character_for
from mtg_dungeon.games.threat import estimate_attack_damage
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Dice, die_at, mean_roll
from mtg_dungeon.model.effects import Amount, Damage, Effect, Heal, Modify, OnSave, Raise
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.options import Options

# A card with no block of its own has these in place of a monster's, as shares of a character's
# hit points, when the dungeon is tuned.
_WITHOUT_A_BLOCK = {"round": 0.55, "blow": 0.25, "health": 1.1}
_WHERE_DEATH_IS_FINAL = 0.65  # of those, in a game where a character dies at 0 hit points
# No move of a tuned monster takes more of a character's hit points: of one, and of each.
_MOST_TO_ONE, _MOST_TO_EACH = 0.6, 0.45
_LEAST_BONUS = 2
_SMALL_DICE = ((3, Dice.of(1, 4)), (4, Dice.of(1, 6)), (5, Dice.of(1, 8)), (6.2, Dice.of(1, 10)))
_MOST_SIXES = 10


def size_moves(entry: Entry, options: Options) -> Entry:
    """Return the entry with the dice and DCs of its adapted moves worked out from its numbers.

    It is called again whenever those numbers change. The moves' text is left as it was.
    """
    sizer = _Sizer(entry, options)
    return replace(entry, moves=tuple(map(sizer.size_move, entry.moves)))


def choose_dice(average: float) -> Dice:
    """Return plain dice, with no bonus, that average about this much. The least is 1d4."""
    for limit, dice in _SMALL_DICE:
        if average < limit:
            return dice
    sixes = round(average / 3.5)
    return Dice.of(sixes, 6) if sixes <= _MOST_SIXES else Dice.of(round(average / 5.5), 10)


class _Sizer:
    """Works out the amounts of one entry's moves."""

    def __init__(self, entry: Entry, options: Options) -> None:
        self._options, self._dc = options, entry.save_dc or options.rules.base_dc
        self._character = points = plain_character_for(options.system, options.level).hit_points
        if entry.kind == "monster":
            blow = mean_roll(entry.damage)
            attacks = max(estimate_attack_damage(entry), blow * entry.attacks)
            self._bases = {"round": attacks, "blow": blow, "health": entry.hit_points or 1}
        else:
            scale: float = points if options.balance else 0
            if game_of(options.system).fights.dying == "at once":
                scale *= _WHERE_DEATH_IS_FINAL
            self._bases = {basis: share * scale for basis, share in _WITHOUT_A_BLOCK.items()}
            if options.balance:
                usual = 12 + options.level // 4
                self._dc = min(max(self._dc, usual - 1), usual + 2)
        self._bases["character"] = points

    def size_move(self, move: Move) -> Move:
        """Return a move with its amounts and DCs set, unless its text is not worded from them."""
        if move.voice is None or not move.rule.effects:
            return move
        effects = tuple(map(self._size_effect, move.rule.effects))
        return replace(move, rule=replace(move.rule, effects=effects))

    def _size_effect(self, effect: Effect) -> Effect:
        """Return an effect with its dice, or its DC and the dice of what it holds."""
        match effect:
            case OnSave(save, effects):
                return OnSave(replace(save, dc=self._dc), tuple(map(self._size_effect, effects)))
            case Damage(target, amount):
                most = _MOST_TO_ONE if target.count == 1 else _MOST_TO_EACH
                return replace(effect, amount=self._roll(amount, most * self._character, True))
            case Heal(_, amount):
                return replace(effect, amount=self._roll(amount, self._character))
            case Raise(amount=Amount() as amount):
                points = max(round(amount.share * self._bases[amount.basis]), 3)
                return replace(effect, amount=replace(amount, dice=str(points)))
            case Modify(damage=Amount() as amount) if amount.share:
                bonus = max(round(amount.share * self._bases[amount.basis]), _LEAST_BONUS)
                return replace(effect, damage=replace(amount, dice=str(bonus)))
        return effect

    def _roll(self, amount: Amount, most: float, is_damage: bool = False) -> Amount:
        """Return an amount with dice for its share. Untuned, the method's own die is the least."""
        average = min(amount.share * self._bases[amount.basis], most)
        if not self._options.balance and is_damage:
            printed = die_at(amount.points, self._options.rules.chain)
            if printed.terms and printed.mean >= average:
                return replace(amount, dice=str(printed))
        least = 3.5 if self._options.balance and self._options.level > 2 else 0
        return replace(amount, dice=str(choose_dice(max(average, least))))
