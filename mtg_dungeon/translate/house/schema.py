"""The shape of a house rules file. Each field's description is what an error says to use."""

import re
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.house_rules import PUBLISHED, RECHARGE_DIE
from mtg_dungeon.model.rule import Use

VERSION = 1

_TERM = r"(?:(?:[1-9]\d?)?d[1-9]\d{0,2}|[1-9]\d{0,2})"
_WORDS = 'some words in quotes, such as "It bites twice."'
_NAME = 'a name in quotes, such as "Tail lash"'
_DICE = 'dice in quotes, such as "2d6" or "1d8+2"'


def _tidy_text(text: str) -> str:
    """Return text as one printable line. Raises `ValueError` if nothing is left."""
    line = " ".join(strip_unprintable(text).split())
    if not line:
        raise ValueError
    return line


def _reject_boolean(value: object) -> object:
    """Return a value unchanged, but raise `ValueError` for true or false."""
    if isinstance(value, bool):  # which pydantic would take for 1 or 0
        raise ValueError
    return value


def _fold_case(value: object) -> object:
    """Return a string stripped and in lower case, and any other value unchanged."""
    return value.strip().lower() if isinstance(value, str) else value


def _normalise_dice(value: object) -> str:
    """Return a roll such as "D6 + 2" as "1d6+2". Raises `ValueError` if it is not a roll."""
    text = "".join(str(value).lower().split())
    if not re.fullmatch(rf"{_TERM}(?:\+{_TERM}){{0,5}}", text):
        raise ValueError
    return str(Dice.parse(re.sub(r"\bd", "1d", text)))


def _strip_die_prefix(value: object) -> object:
    """Return a die written "d6" or "1d6" as "6", and a value that is no string unchanged."""
    return re.sub(r"^1?d", "", value.strip().lower()) if isinstance(value, str) else value


def _require_rising(chain: tuple[int, ...]) -> tuple[int, ...]:
    """Return a dice chain unchanged, but raise `ValueError` if it is empty or does not rise."""
    if not chain or any(small >= large for small, large in pairwise(chain)):
        raise ValueError
    return chain


def _as_list(value: object) -> object:
    """Return a lone string as a list of one, and any other value unchanged."""
    return [value] if isinstance(value, str) else value


def _as_table(value: object) -> object:
    """Return a lone string as a table with that `text`, and any other value unchanged."""
    return {"text": value} if isinstance(value, str) else value


def _make_number_field(least: int, most: int, default: int | None = None) -> Any:
    """Return a pydantic field for a whole number from `least` to `most`."""
    return Field(default, ge=least, le=most, description=f"a whole number from {least} to {most}")


WholeNumber = Annotated[int, BeforeValidator(_reject_boolean)]
TextLine = Annotated[str, AfterValidator(_tidy_text)]
Roll = Annotated[str, BeforeValidator(_normalise_dice)]
Die = Annotated[int, BeforeValidator(_strip_die_prefix), Field(ge=2, le=100)]


class TomlTable(BaseModel):
    """The base of every table of the file. It refuses keys that it does not know."""

    model_config = ConfigDict(extra="forbid")


class AbilitySection(TomlTable):
    """The table for one ability that a house rules file gives a card or rewrites on it."""

    text: TextLine = Field(description=_WORDS)
    replaces: TextLine | None = Field(None, description="an ability's name or words, in quotes")
    use: Annotated[Use, BeforeValidator(_fold_case)] | None = Field(
        None, description='"action", "reaction", "with its attack" or "free"'
    )
    recharge_over: WholeNumber | None = _make_number_field(0, RECHARGE_DIE - 1)
    limit: TextLine | None = Field(None, description='words in quotes, such as "once a fight"')


class CardSection(TomlTable):
    """The table under one `[cards."Name"]` heading: that card's own numbers and rulings."""

    level: WholeNumber | None = _make_number_field(0, 99)
    hit_dice: Roll | None = Field(None, description=_DICE)
    hit_points: WholeNumber | None = _make_number_field(1, 9999)
    armor_class: WholeNumber | None = _make_number_field(0, 99)
    attack_bonus: WholeNumber | None = _make_number_field(0, 99)
    damage: Roll | None = Field(None, description=_DICE)
    save_dc: WholeNumber | None = _make_number_field(1, 99)
    attack: TextLine | None = Field(None, description=_NAME)
    ruling: TextLine | None = Field(None, description=_WORDS)
    remove: Annotated[tuple[TextLine, ...], BeforeValidator(_as_list)] = Field(
        (), description='a list of abilities, such as ["Flying"]'
    )
    abilities: dict[TextLine, Annotated[AbilitySection, BeforeValidator(_as_table)]] = Field(
        {}, description='a line for each ability, such as abilities.Roar = "Each foe is dazed."'
    )


class RulesFile(TomlTable):
    """The top level of a house rules file: the method's settings, the keywords and the cards."""

    version: WholeNumber = Field(VERSION, ge=1, description=f"{VERSION}, or leave it out")
    chain: Annotated[tuple[Die, ...], AfterValidator(_require_rising)] = Field(
        PUBLISHED.chain,
        description="dice of 2 to 100 sides, smallest first, such as [4, 6, 8, 10, 12, 20]",
    )
    base_ac: WholeNumber = _make_number_field(0, 50, PUBLISHED.base_ac)
    base_dc: WholeNumber = _make_number_field(1, 50, PUBLISHED.base_dc)
    destroy: Annotated[Literal["halve", "slay"], BeforeValidator(_fold_case)] = Field(
        PUBLISHED.destroy, description='"halve" or "slay"'
    )
    max_summons: WholeNumber = _make_number_field(0, 99, PUBLISHED.max_summons)
    max_draws: WholeNumber = _make_number_field(0, 99, PUBLISHED.max_draws)
    keywords: dict[TextLine, TextLine] = Field(
        {}, description='lines such as flying = "It hovers.", under the heading [keywords]'
    )
    cards: dict[TextLine, CardSection] = Field(
        {}, description='a heading for each card, such as [cards."Serra Angel"]'
    )
