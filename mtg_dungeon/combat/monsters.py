"""Monsters, minions and fixtures as the engine runs them, from their blocks and moves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from mtg_dungeon.combat.dice import roll_of
from mtg_dungeon.combat.profile import (
    UNLIMITED,
    Action,
    ActionCost,
    ActionKind,
    ActionStep,
    Attack,
    Profile,
    build_steps,
)
from mtg_dungeon.games.attacks import list_attack_options
from mtg_dungeon.games.defences import derive_defences
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.moves.usage import recharge_roll, uses_in_game
from mtg_dungeon.games.threat import Fighter, count_attacks
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Amount,
    Condition,
    Damage,
    Deed,
    Draw,
    Modify,
    OnSave,
    Raise,
    Save,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import CHARACTER_VOICES, Move
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rule import Rule, Trigger

MonsterRole = Literal["boss", "monster", "minion"]

_METHOD_POISON = "1d4"  # what deathtouch deals, word for word
_DEAREST_LOYALTY = -5  # a planeswalker cannot pay more within a fight
_STOCKED_PRICES = frozenset({"item", "corpse", "counters"})
# What a card may bring back from a graveyard that is no body.
_THINGS = frozenset(
    {"Artifact", "Aura", "Enchantment", "Equipment", "Instant", "Land", "Sorcery", "non-Aura"}
)
_PROWESS = Rule(Trigger("casts", Target("ally")), effects=(Modify(SELF, 1, 1, Amount(0)),))


class MonsterBuilder:
    """Makes the profiles of one level's monsters, each minion's and each arrival's only once."""

    def __init__(self, system: System, loose: Mapping[str, Entry]) -> None:
        """`loose` has by name each card as it is outside any room."""
        self._system, self._loose = system, loose
        self._minions: dict[tuple[str, str, int | None], Profile] = {}
        self._roamers: dict[str, Profile] = {}

    def build_monster(
        self, fighter: Fighter, role: MonsterRole = "monster", draws: Sequence[str] = ()
    ) -> Profile:
        """Return a monster's profile, with the moves of all that it carries.

        `draws` names the cards that its word-for-word abilities would draw.
        """
        block = fighter.block
        rolls, options = game_of(self._system).derive_rolls(fighter), list_attack_options(block)
        attacks = [
            Attack(
                option.name,
                block.attack_bonus or 0,
                roll_of(block.damage or "0"),
                count_attacks(block),
                is_ranged=bool(option.range) or option.swoops,
            )
            for option in options
            if count_attacks(block)
        ]
        missile = next((attack for attack in attacks if attack.is_ranged), None)
        defences = derive_defences(block)
        spells = (form for form in block.forms if form.kind != "monster")
        actions = list(self._list_actions((block, *spells, *fighter.carried), draws))
        form = next((form for form in block.forms if form.kind == "monster"), None)
        return Profile(
            block.title or block.name,
            role,
            fighter.hit_points,
            block.armor_class or 0,
            # A flyer keeps its distance, as the method has it.
            attack=missile or next(iter(attacks), None),
            missile=missile,
            saves=rolls.saves,
            initiative=rolls.initiative,
            nerve=1 if role == "boss" else rolls.nerve,
            traits=block.keywords.union(block.traits, _list_keyword_states(block)),
            resistances=frozenset((*defences.resistances, *defences.immunities)),
            level=block.level,
            actions=tuple(action for action in actions if _is_chosen(action)),
            reflexes=tuple(action for action in actions if not _is_chosen(action)),
            second_form=self.build_monster(fighter._replace(block=form), role) if form else None,
            card=block.name,
        )

    def build_roamer(self, name: str) -> Profile:
        """Return the profile of a monster that is in no room."""
        if name not in self._roamers:
            block = self._loose[name]
            self._roamers[name] = self.build_monster(Fighter(block, block.hit_points or 1))
        return self._roamers[name]

    def build_minion(self, block: Entry, summoner: str) -> Profile:
        """Return the profile of a minion or a token, which the card named `summoner` brings."""
        key = (summoner, block.name, block.hit_points)
        if key not in self._minions:
            profile = self.build_monster(Fighter(block, block.hit_points or 1), "minion")
            self._minions[key] = replace(profile, card=summoner)
        return self._minions[key]

    def list_kin(self, cards: Iterable[Entry]) -> list[Profile]:
        """Return a profile for each minion that these cards' moves start the room with."""
        return [
            self.build_minion(minion, card.name)
            for card in cards
            for move in card.moves
            if move.prop and move.prop.kind == "kin"
            for minion in card.minions
            if minion.name == move.prop.noun
            for _ in range(move.prop.count)
        ]

    def build_fixture(self, card: Entry, draws: Sequence[str] = ()) -> Profile:
        """Return the profile of a thing that works for the monsters. It acts as each round ends."""
        actions = tuple(
            replace(action, trigger=Trigger("turn starts")) if _is_chosen(action) else action
            for action in self._list_actions((card,), draws)
        )
        return Profile(card.title or card.name, "fixture", reflexes=actions, card=card.name)

    def build_event(self, card: Entry, trigger: Trigger) -> Profile:
        """Return the profile of a trap or a lair action, which does all that it can just once."""
        actions = tuple(
            Action(
                card.title or card.name,
                steps,
                "nothing",
                "move",
                trigger,
                1,
                card=card.name,
                move=move,
            )
            for move in card.moves
            if (steps := self._build_steps(move.rule, card, ()))
        )
        return Profile(card.title or card.name, "fixture", reflexes=actions, card=card.name)

    def _list_actions(self, cards: Iterable[Entry], draws: Sequence[str]) -> Iterator[Action]:
        """Yield an action for each of these cards' moves that can do something in a fight."""
        for card in cards:
            for move in card.moves:
                granted = (rule for target, rule in move.rule.grants if target.side != "foe")
                for rule in (_rule_of(move, card), *granted):
                    steps = self._build_steps(rule, card, draws)
                    if steps and not _is_counted_in(rule, move, card):
                        action = self._build_action(rule, steps, move, card)
                        if action.times:
                            yield action

    def _build_steps(self, rule: Rule, card: Entry, draws: Sequence[str]) -> tuple[ActionStep, ...]:
        """Return a rule's steps, less those that change nothing in a fight."""
        steps = build_steps(rule.effects, lambda deed: self._find_creatures(deed, card, draws))
        return tuple(step for step in steps if _can_matter(step))

    def _find_creatures(self, deed: Deed, card: Entry, draws: Sequence[str]) -> tuple[Profile, ...]:
        """Return those that a card's deed can bring into a fight."""
        match deed:
            case Summon(name, cause="arrival"):
                names: Sequence[str] = (name,)
            case Draw(cause="draw" | "search" | "impulse") if not card.adapted:
                names = draws
            case Summon(name) | Raise(name=name):
                blocks = card.minions if card.adapted else card.summons
                named = (b for b in blocks if b.name == name and b.kind == "monster")
                return tuple(self.build_minion(block, card.name) for block in named)[:1]
            case _:
                return ()
        known = (name for name in names if name in self._loose and name != card.name)
        return tuple(self.build_roamer(n) for n in known if self._loose[n].kind == "monster")

    def _build_action(
        self, rule: Rule, steps: tuple[ActionStep, ...], move: Move, card: Entry
    ) -> Action:
        """Return a move's rule as an action, with its uses as the game counts them."""
        move_in_use = move if rule is move.rule else replace(move, rule=rule)
        uses, roll = (
            uses_in_game(move_in_use, self._system),
            recharge_roll(move_in_use, self._system),
        )
        recharge = (roll[1] + 1 - roll[0]) / roll[1] if roll else None
        # Word for word, a trigger fires once a turn.
        if recharge is None and (uses.per == "round" or (rule.trigger and move.voice is None)):
            recharge = 1.0
        prices = {price.kind for price in rule.cost.prices}
        limits = [UNLIMITED, uses.times if uses.times and uses.per != "round" else UNLIMITED]
        if move.prop and move.prop.kind != "kin":
            limits.append(move.prop.count)
        elif prices & _STOCKED_PRICES:
            limits.append(1)
        if (loyalty := rule.cost.loyalty or 0) < 0:
            limits.append(1 if loyalty >= _DEAREST_LOYALTY else 0)
        kind: ActionKind = "spell" if card.kind == "spell" or move.voice == "caster" else "move"
        is_optional = move.voice is None or move.voice in CHARACTER_VOICES
        return Action(
            move.name or card.title,
            steps,
            _find_cost(rule, move),
            "loot" if is_optional and kind == "move" else kind,
            rule.trigger,
            min(limits),
            recharge,
            "self" if "self" in prices else "ally" if "ally" in prices and not move.prop else None,
            card.name,
            move,
        )


def _list_keyword_states(block: Entry) -> Iterator[str]:
    """Yield the keywords among a block's moves. Protection from no colour is from spells."""
    for move in block.moves:
        if move.keyword:
            yield move.keyword
        if move.keyword == "protection" and move.voice:
            wards = (effect for effect in move.rule.effects if isinstance(effect, Condition))
            yield from ("spell ward" for ward in wards if not ward.target.filter)


def _rule_of(move: Move, card: Entry) -> Rule:
    """Return what a move does. A keyword that needs only its name has a rule with no effect."""
    match move.keyword:
        case "deathtouch":
            blows = (effect for effect in move.rule.effects if isinstance(effect, Damage))
            dice = next((blow.amount.dice for blow in blows), None) or _METHOD_POISON
            poison = Damage(THAT_FOE, Amount(dice=dice), "poison", "wither")
            return Rule(Trigger("hits"), effects=(poison,))
        case "intimidate":
            fear = Condition(Target("foe", None, 5), "dazed" if move.voice else "frightened")
            return Rule(
                Trigger("enters"), effects=(OnSave(Save("Mind", card.save_dc or 0), (fear,)),)
            )
        case "prowess":
            return _PROWESS
        case "protection" | "hexproof" | "indestructible" | "lifelink":
            return Rule()
    return move.rule


def _is_counted_in(rule: Rule, move: Move, card: Entry) -> bool:
    """Whether a rule is a standing bonus that the blocks' numbers already have."""
    if rule.trigger or rule.uses.use:
        return False
    if move.voice is None:  # word for word, only a spell's own text is more than that
        return card.kind != "spell"
    return move.voice in CHARACTER_VOICES and bool(card.bonuses)


def _can_matter(step: ActionStep) -> bool:
    """Whether any outcome of a step can change a fight."""
    if step.target.kind not in ("creature", "corpse") and not any(
        isinstance(outcome.deed, Condition | Draw) or step.target.kind == "spell"
        for outcome in step.outcomes
    ):
        return False
    for outcome in step.outcomes:
        match outcome.deed:
            case Summon() | Draw():
                if outcome.creatures:
                    return True
            case Raise(target=target):
                if "Creature" in target.filter or _THINGS.isdisjoint(target.filter):
                    return True
            case deed if hasattr(deed, "target"):
                return True
    return False


def _find_cost(rule: Rule, move: Move) -> ActionCost:
    """Return the part of a turn that a rule takes."""
    use = rule.uses.use
    if rule.trigger:
        return "reaction" if use == "reaction" else "nothing"
    if use == "action":
        return "attack" if move.voice == "caster" else "turn"
    return "quick" if use else "standing"


def _is_chosen(action: Action) -> bool:
    """Whether a creature takes an action on purpose, on its own turn."""
    return action.cost in ("turn", "attack", "quick")
