"""What each keyword is known for, as a rule, by the name of its row in the phrasebook.

A keyword goes in one of four tables: `PLAIN` if its rule is always the same, `NUMBERED` if a number
follows it, `SUMMONING` if it makes a token, and `WITHOUT_EFFECT` if it has no rule of its own.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Act,
    Amount,
    Choose,
    Condition,
    Damage,
    Draw,
    Duration,
    Effect,
    ForEach,
    Heal,
    If,
    Modify,
    Raise,
    Summon,
    Tally,
    Target,
)
from mtg_dungeon.model.rule import Cost, Event, Price, Rule, Trigger, Uses

_ALLY, _OTHER_ALLY = Target("ally"), Target("ally", is_other=True)
_THAT_ALLY, _OTHER_ALLIES = Target("ally", is_named=True), Target("ally", None, is_other=True)
_EACH_FOE = Target("foe", None)
_ONCE = Uses(times=1)


def _build_rule(*effects: Effect) -> Rule:
    """Return the rule of a standing ability, or of a spell."""
    return Rule(effects=effects)


def _build_triggered(event: Event, *effects: Effect, who: Target = SELF) -> Rule:
    """Return the rule of effects that an event sets off."""
    return Rule(Trigger(event, who), effects=effects)


def _build_once(event: Event, *effects: Effect) -> Rule:
    """Return the rule of effects that only the first such event of a fight sets off."""
    return Rule(Trigger(event), uses=_ONCE, effects=effects)


def _build_action(*effects: Effect, times: int | None = None) -> Rule:
    """Return the rule of effects that take an action."""
    return Rule(uses=Uses("action", times=times), effects=effects)


def _grow(count: int, target: Target = SELF) -> Modify:
    """Return the effect of some +1/+1 counters."""
    return Modify(target, count, count, duration="fight", cause="counters")


def _grant(keyword: str, duration: Duration = "round") -> Modify:
    """Return the effect of gaining a keyword."""
    return Modify(SELF, grants=(keyword,), duration=duration)


def _summon_double(count: int = 1, *, is_brief: bool = False) -> Summon:
    """Return the effect of making tokens that copy the card."""
    return Summon(count=Amount(count), cause="copy", of=SELF, is_brief=is_brief)


_RISE, _POISON = Raise(SELF), Condition(THAT_FOE, "poisoned", "fight")
_TRANSFORM, _RECAST = Act(SELF, "transform"), Act(SELF, "recast")
_SACRIFICE_ALLY = Damage(_OTHER_ALLY, Amount(), cause="sacrifice")
_WITHER = Condition(THAT_FOE, "weakened", "fight")

_ELUSIVE = _build_rule(Condition(SELF, "elusive", "always"))
_FEARSOME = _build_rule(Condition(Target("foe"), "frightened"))
_RISES_ONCE = _build_once("dies", _RISE)
_ACTS_SOONER = _build_triggered("enters", _grant("haste"))
_DISGUISED = _build_triggered("enters", Condition(SELF, "hidden"))
_SWAPS_IN = _build_triggered("enters", Condition(SELF, "elusive"))
_REPEATS = _build_triggered("turn starts", _RECAST)
_FINDS_CARD = _build_triggered("enters", Draw(SELF, cause="impulse"))

PLAIN: Mapping[str, Rule] = {
    "Deathtouch": _build_triggered("hits", Damage(THAT_FOE, Amount(dice="1d4"), "poison")),
    "Fear": _FEARSOME,
    "Intimidate": _FEARSOME,
    # Ways of fighting
    **dict.fromkeys(("Shadow", "Skulk", "Horsemanship", "Stride"), _ELUSIVE),
    **{
        f"{land} stride": _ELUSIVE
        for land in ("Plains", "Island", "Swamp", "Mountain", "Forest", "Desert")
    },
    "Hexproof from a kind": _build_rule(_grant("hexproof", "always")),
    "Triple strike": _build_rule(_grant("double strike", "always")),
    "Flanking": _build_triggered("attacked", Condition(THAT_FOE, "weakened")),
    "Banding": _build_triggered("hurt", Act(SELF, "redirect")),
    "Exalted": _build_triggered("attacks", Modify(_THAT_ALLY, 1, 1), who=_ALLY),
    "Battle cry": _build_triggered("attacks", Modify(_OTHER_ALLIES, 1)),
    "Melee": _build_triggered("attacks", Modify(SELF, 1, 1)),
    "Mentor": _build_triggered("attacks", _grow(1, _OTHER_ALLY)),
    "Training": _build_triggered("attacks", _grow(1)),
    "Dethrone": _build_triggered("attacks", _grow(1)),
    "Provoke": _build_triggered("attacks", Condition(THAT_FOE, "taunted")),
    "Enlist": Rule(
        Trigger("attacks"), Cost(prices=(Price("helpers"),)), effects=(Modify(SELF, 2),)
    ),
    "Myriad": _build_triggered("attacks", _summon_double(2, is_brief=True)),
    "Double team": _build_once("attacks", _summon_double()),
    "Infect": _build_triggered("hits", _POISON, _WITHER),
    "Toxic": _build_triggered("hits", _POISON),
    "Wither": _build_triggered("hits", _WITHER),
    "Ingest": _build_triggered("hits", Condition(THAT_FOE, "dazed")),
    "Extort": _build_triggered(
        "casts", Damage(_EACH_FOE, Amount(), cause="drain"), Heal(SELF, Amount()), who=_ALLY
    ),
    "Phasing": _build_triggered("turn starts", Condition(SELF, "hidden")),
    "Changeling": _build_action(Act(SELF, "mimic"), times=1),
    # Growing
    "Evolve": _build_triggered("enters", _grow(1), who=_OTHER_ALLY),
    "Increment": _build_triggered("casts", _grow(1), who=_ALLY),
    "Graft": _build_triggered("enters", _grow(1, _THAT_ALLY), who=_OTHER_ALLY),
    "Riot": _build_triggered("enters", Choose(((_grow(1),), (_grant("haste", "fight"),)))),
    "Unleash": _build_triggered("enters", _grow(1)),
    "Sunburst": _build_triggered("enters", _grow(2)),
    "Outlast": _build_action(_grow(1)),
    "Level up": _build_action(_grow(1)),
    "Specialize": _build_action(_grow(1), times=1),
    "Mutate": _build_action(_grow(2, _OTHER_ALLY), times=1),
    "Augment": _build_action(_grow(1, _OTHER_ALLY), times=1),
    # Dying and returning
    **dict.fromkeys(("Persist", "Unearth", "Embalm", "Eternalize"), _RISES_ONCE),
    "Undying": _build_once("dies", _RISE, _grow(1)),
    "Disturb": _build_once("dies", _RISE, _TRANSFORM),
    "Dredge": _build_once("dies", Raise(SELF, to_hand=True)),
    "Encore": _build_once("dies", _summon_double(3, is_brief=True)),
    "Scavenge": _build_once("dies", _grow(2, _OTHER_ALLY)),
    "Soulshift": _build_triggered(
        "dies", Raise(Target("ally", filter=("Spirit",), kind="corpse"), to_hand=True)
    ),
    "Haunt": _build_triggered("dies", Condition(Target("foe"), "marked", "fight")),
    "Shielding spirit": _build_once("hurt", Condition(SELF, "shielded", "instant")),
    # Doubles and repeats
    "Squad": _build_triggered("enters", If("kicked", (_summon_double(),))),
    "Offspring": _build_triggered("enters", If("kicked", (_summon_double(),))),
    "Storm": _build_rule(ForEach(Tally("spells", "any"), (_RECAST,))),
    "Gravestorm": _build_rule(ForEach(Tally("corpses", "any"), (_RECAST,))),
    "Cipher": _build_triggered("hits", _RECAST, who=_ALLY),
    **dict.fromkeys(("Epic", "Paradigm"), _REPEATS),
    **dict.fromkeys(("Cascade", "Ripple", "Hideaway"), _FINDS_CARD),
    # Ways in
    **dict.fromkeys(("Ninjutsu", "Sneak"), _SWAPS_IN),
    **dict.fromkeys(("Morph", "Disguise"), _DISGUISED),
    "Megamorph": _build_triggered("enters", Condition(SELF, "hidden"), _grow(1)),
    **dict.fromkeys(("Dash", "Blitz"), _ACTS_SOONER),
    "Transfigure": replace(
        _build_action(Summon(cause="arrival"), times=1), cost=Cost(prices=(Price("self"),))
    ),
    # Second forms
    "Daybound": _build_triggered("turn starts", _TRANSFORM),
    "Craft": _build_action(_TRANSFORM, times=1),
}

NUMBERED: Mapping[str, Callable[[int], Rule]] = {
    "Bushido": lambda n: _build_triggered("attacked", Modify(SELF, n, n)),
    "Rampage": lambda n: _build_triggered("attacked", Modify(SELF, n, n)),
    "Frenzy": lambda n: _build_triggered("attacks", Modify(SELF, n)),
    "Afflict": lambda n: _build_triggered("attacked", Damage(THAT_FOE, Amount(n), cause="drain")),
    "Annihilator": lambda n: _build_triggered(
        "attacks", Damage(Target("foe", n), Amount(), cause="sacrifice")
    ),
    "Absorb": lambda _: _build_triggered("hurt", Condition(SELF, "shielded", "instant")),
    "Firebending": lambda n: _build_triggered("attacks", Heal(_ALLY, Amount(n), "mana")),
    "Renown": lambda n: _build_once("hits", _grow(n)),
    "Modular": lambda n: _build_triggered(
        "dies", _grow(n, Target("ally", filter=("Artifact",), is_other=True))
    ),
    "Bloodthirst": lambda n: _build_once("hits", _grow(n)),
    "Devour": lambda n: _build_triggered("enters", _SACRIFICE_ALLY, If("done", (_grow(n),))),
    "Backup": lambda n: _build_triggered("enters", _grow(n, _ALLY)),
    "Tribute": lambda n: _build_triggered("enters", _grow(n)),
    "Amplify": lambda n: _build_triggered("enters", ForEach(Tally("creatures"), (_grow(n),))),
    "Reinforce": lambda n: _build_action(_grow(n, _ALLY), times=1),
}

# Each is given the keyword's number and its token's name.
SUMMONING: Mapping[str, Callable[[int, str], Rule]] = {
    "Afterlife": lambda n, name: _build_triggered("dies", Summon(name, Amount(n))),
    "Mobilize": lambda n, name: _build_triggered("attacks", Summon(name, Amount(n), is_brief=True)),
    "Fabricate": lambda n, name: _build_triggered(
        "enters", Choose(((_grow(n),), (Summon(name, Amount(n)),)))
    ),
    "Awaken": lambda _, name: _build_rule(If("kicked", (Summon(name),))),
    **dict.fromkeys(
        ("Living weapon", "Rallying cry", "Job select"),
        lambda _, name: _build_triggered("enters", Summon(name)),
    ),
}

WITHOUT_EFFECT = frozenset({
    # The method's own and their near kin, which are known by name wherever they matter.
    "Double strike", "First strike", "Flash", "Flying", "Haste", "Hexproof", "Indestructible",
    "Lifelink", "Menace", "Prowess", "Reach", "Shroud", "Trample", "Vigilance", "Ward",
    # Other ways to pay, or to pay for more.
    "Affinity", "Assist", "Bargain", "Bestow", "Casualty", "Cleave", "Compleated", "Conspire",
    "Convoke", "Delve", "Demonstrate", "Emerge", "Entwine", "Escalate", "Evoke", "Foretell",
    "Freerunning", "Fuse", "Gift", "Impending", "Improvise", "Kicker", "Madness", "Mayhem",
    "Miracle", "More than meets the eye", "Multikicker", "Offering", "Overload", "Plot",
    "Prototype", "Prowl", "Replicate", "Spectacle", "Splice", "Spree", "Surge", "Suspend",
    "Teamwork", "Undaunted", "Warp", "Web-slinging",
    # Ways to use a card again, or to swap it.
    "Aftermath", "Buyback", "Cycling", "Escape", "Flashback", "Harmonize", "Jump-start", "Rebound",
    "Recover", "Retrace", "Swap", "Transmute",
    # What it takes to use gear, a mount or a machine.
    "Crew", "Hand over", "Living metal", "Reconfigure", "Saddle", "Station",
    # Drawbacks.
    "Champion", "Decayed", "Echo", "Fading", "Fleeting", "Nightbound",
    # Those that only feed the card's other abilities, or are already in its numbers.
    "Ascend", "Exploit", "Gathering speed", "Ravenous", "Read ahead", "Soulbond",
    "Starting intensity", "Storied",
    # Those that mean nothing in a fight.
    "Devoid", "Hidden agenda", "Partner", "Split second",
})  # fmt: skip
