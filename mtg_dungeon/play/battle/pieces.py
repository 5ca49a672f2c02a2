"""The engine's creatures, made from a game's records of them and written back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from mtg_dungeon.combat.characters import build_character
from mtg_dungeon.combat.combatant import Combatant, Lasting
from mtg_dungeon.combat.dice import roll_of
from mtg_dungeon.combat.profile import UNLIMITED, Action, Profile
from mtg_dungeon.combat.rooms import EncounterBuilder
from mtg_dungeon.model.effects import Damage, Save
from mtg_dungeon.play.characters import complete_sheet
from mtg_dungeon.play.foes import block_of, home_of, label_of, monster_of
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import Fighting, Foe, Hero, KeptCondition
from mtg_dungeon.play.uses import LimitedUse, list_limited_uses


class Piece(Combatant):
    """A combatant that has a name at the table, and a record in which it is kept between moves."""

    def __init__(
        self, profile: Profile, label: str, record: Fighting, uses: Sequence[LimitedUse] = ()
    ) -> None:
        super().__init__(profile)
        self.label, self.record = label, record
        self.first_form = profile
        self.names = _name_actions(profile, uses)
        self.limited = {use.name for use in uses}
        self.foe: Foe | None = None
        self.hero: Hero | None = None
        self.damage_dice = ""  # of its usual attack
        self.told_hit_points = self.hit_points  # as far as the fight has been told
        self.is_barred: Callable[[Piece, Action], bool] = lambda *_: False

    def is_ready(self, action: Action) -> bool:
        """Whether an action has a use left, and no boon forbids it."""
        return super().is_ready(action) and not self.is_barred(self, action)

    def restore(self, pieces: Mapping[str, "Piece"]) -> None:
        """Take up what the record holds. `pieces` has by key each that can be a source."""
        record = self.record
        spent = self.foe.spent if self.foe else record.waiting
        actions = {name: action for action, name in self.names.items()}
        self.used = {actions[name]: n for name, n in record.used.items() if name in actions}
        self.waiting = [a for a, name in self.names.items() if a.recharge and name in spent]
        self.order, self.has_reacted = record.initiative, record.has_reacted
        self.spells_cast, self.luck = record.spells_cast, record.luck
        self.death_clock = record.death_clock
        self.lasting = [
            _as_lasting(kept, pieces)
            for kept in record.conditions
            if kept.ending != "source" or kept.source in pieces
        ]
        self.refresh()
        self.told_hit_points = self.hit_points

    def store(self, keys: Mapping[Combatant, str]) -> None:
        """Write all that has happened to it into its records. `keys` names each source."""
        record = self.record
        record.used = {self.names[a]: count for a, count in self.used.items() if a in self.names}
        record.initiative, record.has_reacted = self.order, self.has_reacted
        record.spells_cast, record.luck = self.spells_cast, self.luck
        record.death_clock = max(self.death_clock, 0)
        record.is_transformed = self.profile is not self.first_form or record.is_transformed
        record.conditions = [_as_kept(each, keys) for each in self.lasting]
        waiting = [self.names[action] for action in self.waiting if action in self.names]
        if self.foe:
            self.foe.hit_points = self.hit_points
            self.foe.is_spared = self.status == "fled" or self.foe.serves_until is not None
            self.foe.spent = [*waiting, *self._list_gone()]
        else:
            record.waiting = waiting
        if self.hero and self.profile.sheet and self.status != "fled":
            self.hero.wounds, self.hero.status = self.wounds, self.status
            self.hero.spent_spells = _subtract(self.profile.sheet.spells.slots, self.slots)
            self.hero.spent_hit_dice = self.profile.level - self.hit_dice

    def _list_gone(self) -> Iterator[str]:
        """Yield a limited use's name for each time that it was used, if it cannot recharge."""
        for action, name in self.names.items():
            if name in self.limited and not action.recharge:
                yield from [name] * self.used.get(action, 0)


def as_piece(combatant: Combatant) -> Piece:
    """Return a combatant of a fight at the table as the piece that it is."""
    assert isinstance(combatant, Piece)
    return combatant


def make_hero_piece(game: Game, hero: Hero) -> Piece:
    """Return a character with its wounds and its spells. `restore` gives it the rest."""
    sheet = complete_sheet(hero.sheet, game.level.options.system, game.party_level)
    piece = Piece(build_character(sheet), sheet.name, hero.fighting)
    piece.hero, piece.status, piece.damage_dice = hero, hero.status, sheet.weapon.damage
    piece.hit_points = max(sheet.hit_points - hero.wounds, 1) if hero.status == "up" else 0
    piece.slots = _subtract(sheet.spells.slots, hero.spent_spells)
    piece.hit_dice = max(sheet.level - hero.spent_hit_dice, 0)
    return piece


def load_party(game: Game) -> list[Piece]:
    """Return the characters as they stand outside a fight."""
    party = [make_hero_piece(game, hero) for hero in game.state.heroes]
    for piece in party:
        piece.restore({})
    return party


def store_party(party: Sequence[Piece]) -> None:
    """Write the characters back, outside a fight."""
    for piece in party:
        piece.store({})


def make_foe_piece(game: Game, foe: Foe, profile: Profile) -> Piece:
    """Return a monster with its wounds, and give it a record of this fight if it has none."""
    foe.fighting = foe.fighting or Fighting()
    piece = Piece(profile, label_of(game, foe), foe.fighting, list_limited_uses(game, foe))
    if foe.fighting.is_transformed and profile.second_form:
        piece.profile = profile.second_form
    piece.foe, piece.damage_dice = foe, block_of(game, foe).damage or ""
    piece.hit_points = piece.told_hit_points = max(foe.hit_points, 0)
    if not piece.hit_points:
        piece.status = "dead"
    elif foe.is_spared and foe.serves_until is None:
        piece.status = "fled"
    return piece


def build_foe_profile(game: Game, foe: Foe, builder: EncounterBuilder) -> Profile:
    """Return what the engine knows of a monster that has been placed."""
    room, monster = home_of(game, foe), monster_of(game, foe)
    if room and monster:
        profile = builder.build_monster(monster, room)
    elif foe.token:
        profile = builder.monsters.build_minion(block_of(game, foe), foe.card)
    else:
        profile = builder.monsters.build_roamer(foe.card)
    # The engine knows who has been called in already by their very profiles, so copy seldom.
    if profile.hit_points != foe.max_hit_points:
        return replace(profile, hit_points=foe.max_hit_points)
    return profile


def _name_actions(profile: Profile, uses: Sequence[LimitedUse]) -> dict[Action, str]:
    """Return a distinct name for each action, which for a limited use is the one that is shown.

    A limited use that the engine cannot run becomes an action with no steps, to be counted too.
    """
    forms = filter(None, (profile, profile.second_form))
    actions = [action for form in forms for action in (*form.actions, *form.reflexes)]
    actions += (spell for book in profile.spells.values() for spell in book.values())
    names: dict[Action, str] = {}
    for use in uses:
        fits = (a for a in actions if a not in names and _is_action_of(a, use))
        names[next(fits, None) or _build_bare_action(use)] = use.name
    for action in (action for action in actions if action not in names):
        name, copies = action.name, 1
        while name in names.values():
            copies += 1
            name = f"{action.name} {copies}"
        names[action] = name
    return names


def _is_action_of(action: Action, use: LimitedUse) -> bool:
    """Whether an action is the engine's form of a limited use, with the same kind of limit."""
    is_same = action.move == use.move if use.move else use.name in (action.name, action.card)
    return is_same and bool(action.recharge if use.recharge else action.times < UNLIMITED)


def _build_bare_action(use: LimitedUse) -> Action:
    """Return a limited use as an action that does nothing but run out."""
    if use.recharge:
        least, sides = use.recharge
        return Action(use.name, (), "nothing", recharge=(sides + 1 - least) / sides, move=use.move)
    return Action(use.name, (), "nothing", times=use.times, move=use.move)


def _subtract(spells: Sequence[int], others: Sequence[int]) -> list[int]:
    """Return some spells' levels, less one for each of `others` that is among them."""
    left = list(spells)
    for level in others:
        if level in left:
            left.remove(level)
    return left


def _as_lasting(kept: KeptCondition, pieces: Mapping[str, Piece]) -> Lasting:
    """Return a stored condition as the engine's."""
    return Lasting(
        kept.name,
        tuple(kept.states),
        kept.ending,
        source=pieces.get(kept.source or ""),
        turns=kept.turns,
        save=Save(kept.save_kind, kept.save_dc) if kept.save_kind else None,
        bonus=kept.bonus,
        damage=kept.damage,
        armor=kept.armor,
        poison=roll_of(kept.poison) if kept.poison else None,
        forgets=kept.forgets,
    )


def _as_kept(lasting: Lasting, keys: Mapping[Combatant, str]) -> KeptCondition:
    """Return one of the engine's conditions as it is stored."""
    return KeptCondition(
        lasting.name,
        list(lasting.states),
        lasting.ending,
        source=keys.get(lasting.source) if lasting.source else None,
        turns=lasting.turns,
        save_kind=lasting.save.kind if lasting.save else None,
        save_dc=lasting.save.dc if lasting.save else 0,
        bonus=lasting.bonus,
        damage=lasting.damage,
        armor=lasting.armor,
        poison=_find_poison_dice(lasting),
        forgets=lasting.forgets,
    )


def _find_poison_dice(lasting: Lasting) -> str | None:
    """Return the dice of a poison, from the move that gave it, since a `Roll` has only odds."""
    if lasting.poison is None:
        return None
    actions = as_piece(lasting.source).names if lasting.source else ()
    for outcome in (o for action in actions for step in action.steps for o in step.outcomes):
        if outcome.roll == lasting.poison and isinstance(outcome.deed, Damage):
            return outcome.deed.amount.dice or str(outcome.roll.least)
    return str(round(lasting.poison.mean))
