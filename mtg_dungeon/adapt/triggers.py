"""Choosing when an idea happens, from among the moments that a fight is sure to have."""

from mtg_dungeon.adapt.ideas import Idea
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.adapt.tables import HARMS
from mtg_dungeon.games.scales import XP_SYSTEMS
from mtg_dungeon.model.effects import SELF, Act, Condition, Modify, Summon, Target
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.rule import Trigger

FINALE_ROUND = 3
FINALE_LOYALTY = -6  # a planeswalker's ability that costs this much is its last

EACH_ROUND, OPENING, BLOODIED = Trigger("turn starts"), Trigger("enters"), Trigger("bloodied")
_SECOND_ROUND = Trigger("round", round=2)
_FAR_FOE = Target("foe", range=60)
_ANYONE_DIES = Trigger("dies", Target("any", range=30, is_other=True))
_ANYONE_CASTS = Trigger("casts", Target("any", range=60))
_SPELL_FILTERS = frozenset({"Instant", "Sorcery", "non-Creature"})


def choose_trigger(idea: Idea, entry: Entry, scene: Scene) -> Trigger | None:
    """Return what sets off an idea's move, or None if it is standing or is used on purpose."""
    trigger = _trigger_of_role(idea, scene) or _adapt_trigger(idea, scene)
    if trigger and trigger.event == "heals" and "lifelink" not in entry.keywords:
        trigger = _trigger_for_engine(idea)  # a whole fight may pass with no healing
    if trigger and trigger.event == "casts" and not scene.meets_spells:
        trigger = _trigger_for_engine(idea)
    if trigger == OPENING and idea.role == "heal":  # when nobody is hurt yet
        trigger = _SECOND_ROUND if scene.voice == "fixture" else None
    if trigger == Trigger("attacked") and "flying" in entry.keywords:
        trigger = Trigger("hurt")  # it keeps out of a blade's reach
    if scene.voice != "fixture":
        return trigger
    # A thing in the room has no turn, takes no blows and makes none.
    if trigger is None:
        return None if is_standing(idea) or idea.role == "alert" else EACH_ROUND
    if trigger.who.side != "self" or trigger.event in ("enters", "turn starts", "round"):
        return trigger
    if trigger.event in ("hits", "hurt", "attacked", "dies"):
        return Trigger(trigger.event, Target("ally"))
    return _SECOND_ROUND


def is_standing(idea: Idea) -> bool:
    """Whether an idea is a bonus to allies that is always on, or is renewed every turn."""
    deed = idea.deeds[0]
    if idea.role != "rally" or not isinstance(deed, Modify):
        return False
    own = idea.rule.trigger
    is_renewed = own is not None and own.event.startswith("turn") and deed.cause == "pump"
    return deed.duration == "always" or is_renewed


def _trigger_of_role(idea: Idea, scene: Scene) -> Trigger | None:
    """Return the one trigger that an idea of this role can have, if there is only one."""
    deed = idea.deeds[0]
    if idea.role == "return":
        return Trigger("dies")
    if idea.role == "negate":
        return Trigger("attacks", _FAR_FOE, also=("casts",))
    if idea.role == "echo":
        return Trigger("casts", _FAR_FOE)
    if isinstance(deed, Act) and deed.deed in ("transform", "crown"):
        if deed.deed == "crown":
            return OPENING
        return BLOODIED if _when_pressed(scene) == BLOODIED else _SECOND_ROUND
    if idea.role == "guard" and isinstance(deed, Condition):
        if deed.target.side == "self" or scene.is_alone:
            return Trigger("hurt")
        return Trigger("hurt", Target("ally", range=30))
    if idea.role == "guard":
        return Trigger("attacked")
    if (idea.rule.cost.loyalty or 0) <= FINALE_LOYALTY:
        return Trigger("round", round=FINALE_ROUND)
    if isinstance(deed, Summon) and deed.cause == "arrival":
        own = idea.rule.trigger
        if scene.voice == "caster":
            return None
        is_by_death = own and own.event == "dies" and own.who == SELF
        return Trigger("dies") if is_by_death else _when_pressed(scene)
    return None


def _adapt_trigger(idea: Idea, scene: Scene) -> Trigger | None:
    """Return the nearest trigger to the card's own that can happen in this room."""
    own = idea.rule.trigger
    if (
        scene.voice == "caster"
        or idea.role in ("alert", "change")
        or idea.name
        or is_standing(idea)
    ):
        return None
    if own is None:
        return None if idea.rule.uses.use else _trigger_for_standing(idea, scene)
    events, side = (own.event, *own.also), own.who.side
    if own.event == "round":
        return Trigger("round", round=min(own.round, FINALE_ROUND)) if own.round > 1 else OPENING
    if side == "foe":
        return _trigger_by_foes(own, idea)
    if "attacks" in events or "hits" in events or "kills" in events:
        is_shared = side != "self" and not scene.is_alone
        return Trigger("hits", Target("ally", range=30) if is_shared else SELF)
    if own.event == "enters" and side == "self":
        return OPENING if idea.role == "summon" or scene.voice == "fixture" else None
    if own.event == "dies" and side != "self" and idea.role == "raise":
        return EACH_ROUND  # it comes with corpses, so it need not wait for a death
    if own.event == "dies":
        return _trigger_for_death(idea, scene) if side == "self" else _ANYONE_DIES
    if own.event in ("attacked", "hurt"):
        return Trigger(own.event)
    if own.event == "casts" and (_SPELL_FILTERS.intersection(own.who.filter) or not own.who.filter):
        return _ANYONE_CASTS
    if own.event == "heals" and not scene.is_boss:
        return Trigger("heals", Target("any", range=30))
    return EACH_ROUND if own.event.startswith("turn") else _trigger_for_engine(idea)


def _trigger_for_engine(idea: Idea) -> Trigger:
    """Return the trigger for one of the card game's own engines, which run about once a turn."""
    return Trigger("hits") if idea.role in ("strike", "hinder") else EACH_ROUND


def _when_pressed(scene: Scene) -> Trigger:
    """Return falling to half hit points, or the fight's start for one that a blow may well kill."""
    options = scene.book.options
    is_sturdy = scene.is_boss or (options.balance and options.system in XP_SYSTEMS)
    return BLOODIED if is_sturdy else OPENING


def _trigger_for_standing(idea: Idea, scene: Scene) -> Trigger | None:
    """Return when an ability that is always on shows itself."""
    if idea.role == "grow":
        if idea.tally is None:
            return _when_pressed(scene)
        return _ANYONE_DIES if idea.tally.what == "corpses" else EACH_ROUND
    if idea.role in ("strike", "slay"):
        return Trigger("hits")
    return EACH_ROUND if idea.role == "blast" else None


def _trigger_by_foes(own: Trigger, idea: Idea) -> Trigger:
    """Return the thing that a character does which stands for what an opponent does."""
    if own.event in ("attacks", "hits", "attacked"):
        return Trigger("attacked")
    if own.event == "heals":
        return _trigger_for_engine(idea)
    if own.event in ("dies", "hurt"):
        return Trigger("hits")  # characters seldom die, but they are hit
    if own.event.startswith("turn") or own.event == "enters":
        return EACH_ROUND
    return Trigger("casts", _FAR_FOE)


def _trigger_for_death(idea: Idea, scene: Scene) -> Trigger | None:
    """Return its own death, unless nobody would be left for the idea to help."""
    if idea.role in HARMS or idea.role in ("summon", "raise"):
        return Trigger("dies")
    return _when_pressed(scene) if scene.is_alone or scene.is_boss else Trigger("dies")
