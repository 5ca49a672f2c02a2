"""The shape of a house rules file. Each field's description is what an error says to use."""

import re
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.house_rules import PUBLISHED, RECHARGE_DIE, Use

VERSION = 1

_TERM = r"(?:(?:[1-9]\d?)?d[1-9]\d{0,2}|[1-9]\d{0,2})"
_WORDS = 'some words in quotes, such as "It bites twice."'
_NAME = 'a name in quotes, such as "Tail lash"'
_DICE = 'dice in quotes, such as "2d6" or "1d8+2"'


def tidy(text: str) -> str:
    """One printable line, however the file wraps it."""
    line = " ".join(printable(text).split())
    if not line:
        raise ValueError
    return line


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):  # which pydantic would take for 1 or 0
        raise ValueError
    return value


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _dice(value: object) -> str:
    text = "".join(str(value).lower().split())
    if not re.fullmatch(rf"{_TERM}(?:\+{_TERM}){{0,5}}", text):
        raise ValueError
    return str(Dice.parse(re.sub(r"\bd", "1d", text)))


def _sides(value: object) -> object:
    return re.sub(r"^1?d", "", value.strip().lower()) if isinstance(value, str) else value


def _rising(chain: tuple[int, ...]) -> tuple[int, ...]:
    if not chain or any(small >= large for small, large in pairwise(chain)):
        raise ValueError
    return chain


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_table(value: object) -> object:
    return {"text": value} if isinstance(value, str) else value


def _number(least: int, most: int, default: int | None = None) -> Any:
    return Field(default, ge=least, le=most, description=f"a whole number from {least} to {most}")


Whole = Annotated[int, BeforeValidator(_not_a_switch)]
Words = Annotated[str, AfterValidator(tidy)]
Roll = Annotated[str, BeforeValidator(_dice)]
Die = Annotated[int, BeforeValidator(_sides), Field(ge=2, le=100)]


class TomlTable(BaseModel):
    model_config = ConfigDict(extra="forbid")


class AbilitySection(TomlTable):
    text: Words = Field(description=_WORDS)
    replaces: Words | None = Field(None, description="an ability's name or words, in quotes")
    use: Annotated[Use, BeforeValidator(_lower)] | None = Field(
        None, description='"action", "reaction", "with its attack" or "free"'
    )
    recharge_over: Whole | None = _number(0, RECHARGE_DIE - 1)
    limit: Words | None = Field(None, description='words in quotes, such as "once a fight"')


class CardSection(TomlTable):
    level: Whole | None = _number(0, 99)
    hit_dice: Roll | None = Field(None, description=_DICE)
    hit_points: Whole | None = _number(1, 9999)
    armor_class: Whole | None = _number(0, 99)
    attack_bonus: Whole | None = _number(0, 99)
    damage: Roll | None = Field(None, description=_DICE)
    save_dc: Whole | None = _number(1, 99)
    attack: Words | None = Field(None, description=_NAME)
    ruling: Words | None = Field(None, description=_WORDS)
    remove: Annotated[tuple[Words, ...], BeforeValidator(_as_list)] = Field(
        (), description='a list of abilities, such as ["Flying"]'
    )
    abilities: dict[Words, Annotated[AbilitySection, BeforeValidator(_as_table)]] = Field(
        {}, description='a line for each ability, such as abilities.Roar = "Each foe is dazed."'
    )


class RulesFile(TomlTable):
    version: Whole = Field(VERSION, ge=1, description=f"{VERSION}, or leave it out")
    chain: Annotated[tuple[Die, ...], AfterValidator(_rising)] = Field(
        PUBLISHED.chain,
        description="dice of 2 to 100 sides, smallest first, such as [4, 6, 8, 10, 12, 20]",
    )
    base_ac: Whole = _number(0, 50, PUBLISHED.base_ac)
    base_dc: Whole = _number(1, 50, PUBLISHED.base_dc)
    destroy: Annotated[Literal["halve", "slay"], BeforeValidator(_lower)] = Field(
        PUBLISHED.destroy, description='"halve" or "slay"'
    )
    max_summons: Whole = _number(0, 99, PUBLISHED.max_summons)
    max_draws: Whole = _number(0, 99, PUBLISHED.max_draws)
    keywords: dict[Words, Words] = Field(
        {}, description='lines such as flying = "It hovers.", under the heading [keywords]'
    )
    cards: dict[Words, CardSection] = Field(
        {}, description='a heading for each card, such as [cards."Serra Angel"]'
    )
