"""The stored shape of a move's rule. Its parts leave out each field that has its default."""

from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import (
    Discriminator,
    Field,
    SerializerFunctionWrapHandler,
    Tag,
    model_serializer,
)

from mtg_dungeon.model import effects as working_effects
from mtg_dungeon.model import rule as working_rule
from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.values import Count, DiceText, Number, RechargeOver

StoredUse = Literal["action", "reaction", "with its attack", "free"]
StoredSide = Literal["self", "ally", "foe", "any"]
StoredDuration = Literal["instant", "round", "save ends", "while it lives", "fight", "always"]
StoredEvent = Literal[
    "enters", "attacks", "hits", "kills", "attacked", "hurt", "bloodied", "dies", "rises", "casts",
    "turn starts", "turn ends", "round", "heals", "draws", "discards", "grows", "land", "taps",
    "other",
]  # fmt: skip

_EFFECT_KEY = "effect"


class StoredRulePart(Stored):
    """A rule or a part of one, which is written without its defaults."""

    # Effects share field names, so a part cannot be known by its fields, and names its class.
    working: ClassVar[type]

    def as_data(self) -> Any:
        """Return this as an instance of its working class."""
        return self.working(**super().as_data())

    @model_serializer(mode="wrap")
    def _write_briefly(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Return the fields that differ from their defaults, after an effect's tag."""
        defaults = _written_defaults_of(type(self))
        tag = {_EFFECT_KEY: _TAGS[self.working]} if self.working in _TAGS else {}
        fields = write(self).items()
        return tag | {k: v for k, v in fields if k not in defaults or v not in defaults[k]}


@cache
def _written_defaults_of(shape: type[StoredRulePart]) -> dict[str, tuple[object, ...]]:
    """Return, for each field that has a default, the forms in which that default is written."""
    defaults: dict[str, tuple[object, ...]] = {}
    for name, field in shape.model_fields.items():
        if field.default_factory:
            defaults[name] = ({},)
        elif not field.is_required():
            defaults[name] = ((), []) if field.default == () else (field.default,)
    return defaults


class StoredTarget(StoredRulePart):
    """Whom or what an effect falls on."""

    working = working_effects.Target

    side: StoredSide
    count: Number | None = 1
    range: Count = 0
    filter: tuple[str, ...] = ()
    kind: Literal["creature", "item", "magic", "spell", "land", "card", "corpse"] = "creature"
    is_other: bool = False
    is_named: bool = False


class StoredTally(StoredRulePart):
    """Something that is counted in play."""

    working = working_effects.Tally

    what: Literal[
        "creatures", "items", "magic", "corpses", "cards", "spells", "lands", "counters",
        "power", "toughness", "level", "damage", "life", "other",
    ]  # fmt: skip
    side: StoredSide = "ally"
    filter: tuple[str, ...] = ()


class StoredAmount(StoredRulePart):
    """How much there is of something."""

    working = working_effects.Amount

    points: Number = 1
    tally: StoredTally | None = None
    dice: DiceText | None = None
    share: float = Field(default=0, ge=0, le=1e6)
    basis: Literal["round", "blow", "health", "character"] = "round"


class StoredSave(StoredRulePart):
    """A roll to resist."""

    working = working_effects.Save

    kind: Literal["Body", "Reflex", "Mind", "Might"]
    dc: Number
    on_success: Literal["half", "none"] = "none"


class StoredDamage(StoredRulePart):
    """Hit points lost."""

    working = working_effects.Damage

    target: StoredTarget
    amount: StoredAmount = Field(default_factory=StoredAmount)
    type: str = ""
    cause: Literal["damage", "drain", "destroy", "sacrifice", "fight", "wither"] = "damage"
    feeds: bool = False


class StoredHeal(StoredRulePart):
    """Hit points regained."""

    working = working_effects.Heal

    target: StoredTarget
    amount: StoredAmount = Field(default_factory=StoredAmount)
    cause: Literal["life", "mana", "land"] = "life"


class StoredCondition(StoredRulePart):
    """A state that a creature is put in."""

    working = working_effects.Condition

    target: StoredTarget
    state: Literal[
        "restrained", "banished", "charmed", "goaded", "taunted", "dazed", "disarmed", "cracked",
        "robbed", "forgetful", "dispelled", "frightened", "pacified", "silenced", "transformed",
        "poisoned", "weakened", "slowed", "marked", "unhealing", "prone", "blinded", "shielded",
        "hidden", "elusive", "inspired", "alert",
    ]  # fmt: skip
    duration: StoredDuration = "round"
    shape: str = ""


class StoredModify(StoredRulePart):
    """A change to a creature's numbers or keywords."""

    working = working_effects.Modify

    target: StoredTarget
    attack: Number = 0
    armor: Number = 0
    damage: StoredAmount | None = None
    grants: tuple[str, ...] = ()
    duration: StoredDuration = "round"
    stacks: Count = 1
    cause: Literal["pump", "counters", "base", "double", "cheaper", "attach"] = "pump"


class StoredPush(StoredRulePart):
    """A creature flung back."""

    working = working_effects.Push

    target: StoredTarget
    feet: Count = 15


class StoredSummon(StoredRulePart):
    """Monsters that join the fight."""

    working = working_effects.Summon

    name: str = ""
    count: StoredAmount = Field(default_factory=StoredAmount)
    cause: Literal["token", "copy", "animate", "arrival"] = "token"
    of: StoredTarget | None = None
    is_brief: bool = False
    most: Count = 0


class StoredDraw(StoredRulePart):
    """Cards drawn, found or seen."""

    working = working_effects.Draw

    target: StoredTarget
    count: StoredAmount = Field(default_factory=StoredAmount)
    cause: Literal["draw", "search", "scry", "impulse", "mill", "discard", "spy"] = "draw"
    filter: tuple[str, ...] = ()
    knack: working_effects.Knack | None = None


class StoredRaise(StoredRulePart):
    """Something brought back from a graveyard."""

    working = working_effects.Raise

    target: StoredTarget
    to_hand: bool = False
    name: str = ""
    amount: StoredAmount | None = None


class StoredAct(StoredRulePart):
    """Something that a creature gets to do, or that is done to a spell."""

    working = working_effects.Act

    target: StoredTarget
    deed: Literal["attack", "recast", "negate", "redirect", "escape", "mimic", "transform", "crown"]


class StoredGift(StoredRulePart):
    """Things that are made, and can be looted."""

    working = working_effects.Gift

    noun: str
    count: StoredAmount = Field(default_factory=StoredAmount)
    side: StoredSide = "self"


class StoredOnSave(StoredRulePart):
    """Effects that one roll may resist."""

    working = working_effects.OnSave

    save: StoredSave
    effects: tuple["StoredEffect", ...]


class StoredIf(StoredRulePart):
    """Effects that depend on something."""

    working = working_effects.If

    test: Literal["done", "unpaid", "kicked", "has", "died", "attacking", "own turn", "is"]
    then: tuple["StoredEffect", ...]
    otherwise: tuple["StoredEffect", ...] = ()
    tally: StoredTally | None = None


class StoredChoose(StoredRulePart):
    """Modes."""

    working = working_effects.Choose

    options: tuple[tuple["StoredEffect", ...], ...]
    labels: tuple[str, ...] = ()


class StoredForEach(StoredRulePart):
    """Effects that are multiplied by a count."""

    working = working_effects.ForEach

    tally: StoredTally
    effects: tuple["StoredEffect", ...]


class StoredManual(StoredRulePart):
    """What has no type."""

    working = working_effects.Manual

    parts: tuple["StoredEffect", ...] = ()
    cause: Literal["untyped", "unread", "ruling"] = "untyped"


_TaggedEffect = (
    Annotated[StoredDamage, Tag("damage")]
    | Annotated[StoredHeal, Tag("heal")]
    | Annotated[StoredCondition, Tag("condition")]
    | Annotated[StoredModify, Tag("modify")]
    | Annotated[StoredPush, Tag("push")]
    | Annotated[StoredSummon, Tag("summon")]
    | Annotated[StoredDraw, Tag("draw")]
    | Annotated[StoredRaise, Tag("raise")]
    | Annotated[StoredAct, Tag("act")]
    | Annotated[StoredGift, Tag("gift")]
    | Annotated[StoredOnSave, Tag("on save")]
    | Annotated[StoredIf, Tag("if")]
    | Annotated[StoredChoose, Tag("choose")]
    | Annotated[StoredForEach, Tag("for each")]
    | Annotated[StoredManual, Tag("manual")]
)
# Each effect's tag in the file, by its working class.
_TAGS: dict[type, str] = {
    shape.working: tag.tag for shape, tag in map(get_args, get_args(_TaggedEffect))
}


def _tag_of(effect: object) -> str | None:
    """Return the tag of an effect, be it a file's object, a stored shape or a working value."""
    if isinstance(effect, dict):
        tag = effect.get(_EFFECT_KEY)
        return tag if isinstance(tag, str) else None
    return _TAGS.get(effect.working if isinstance(effect, StoredRulePart) else type(effect))


StoredEffect = Annotated[
    _TaggedEffect,
    Discriminator(
        _tag_of,
        custom_error_type="unknown_effect",
        custom_error_message=f'its "{_EFFECT_KEY}" should be one of: {", ".join(_TAGS.values())}',
    ),
]


class StoredTrigger(StoredRulePart):
    """What sets a move off."""

    working = working_rule.Trigger

    event: StoredEvent
    who: StoredTarget
    also: tuple[StoredEvent, ...] = ()
    round: Count = 0


class StoredPrice(StoredRulePart):
    """Something that is given up for each use."""

    working = working_rule.Price

    kind: Literal["self", "ally", "item", "life", "card", "corpse", "counters", "helpers", "other"]
    amount: StoredAmount = Field(default_factory=StoredAmount)
    filter: tuple[str, ...] = ()


class StoredCost(StoredRulePart):
    """What a move costs."""

    working = working_rule.Cost

    mana: Number = 0
    loyalty: Number | None = None
    prices: tuple[StoredPrice, ...] = ()


class StoredUses(StoredRulePart):
    """When a move may be used, and how often."""

    working = working_rule.Uses

    use: StoredUse | None = None
    recharge_over: RechargeOver | None = None
    times: Count | None = None
    per: Literal["round", "fight", "day", "ever"] = "fight"


class StoredRule(StoredRulePart):
    """The meaning of one move."""

    working = working_rule.Rule

    trigger: StoredTrigger | None = None
    cost: StoredCost = Field(default_factory=StoredCost)
    uses: StoredUses = Field(default_factory=StoredUses)
    effects: tuple[StoredEffect, ...] = ()
    grants: tuple[tuple[StoredTarget, "StoredRule"], ...] = ()
