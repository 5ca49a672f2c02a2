"""The edge: a card from outside is checked and cleaned here, once."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    model_validator,
)

from mtg_dungeon.cards.records.convert import Record
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.errors import CardFileError

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_TYPED_DASH = re.compile(r" (?:--?|–) ")


def _text(value: object) -> object:
    if isinstance(value, str):
        return printable(value)
    # People who write their own cards give a power as a number.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if type(value) in (int, float) else value


def _one_line(value: object) -> object:
    text = _text(value)
    return " ".join(text.split()) if isinstance(text, str) else text


def _layout(value: str) -> str:
    return "_".join(re.findall(r"[a-z]+", unicodedata.normalize("NFKC", value).lower()))


def _web_address(value: str) -> str:
    return value if value.startswith(("https://", "http://")) else ""


Text = Annotated[str, BeforeValidator(_text)]
# Scryfall writes rules with straight quotes, and word processors do not.
Rules = Annotated[Text, AfterValidator(lambda text: text.translate(_STRAIGHT_QUOTES))]
Words = Annotated[str, BeforeValidator(_one_line)]
Upper = Annotated[Words, AfterValidator(str.upper)]
Number = Annotated[Words, AfterValidator(lambda number: number or None)]
Link = Annotated[Words, AfterValidator(_web_address)]
TypeLine = Annotated[Words, AfterValidator(lambda line: _TYPED_DASH.sub(" — ", line))]


class _Images(BaseModel):
    normal: Link | None = None
    large: Link | None = None
    art_crop: Link | None = None
    art: Link | None = None


class _Part(BaseModel):
    id: Words | None = None
    component: Words | None = None
    name: Words | None = None
    type_line: Words | None = None


class _Face(BaseModel):
    name: Words = Field(min_length=1)
    oracle_id: Words | None = None
    mana_cost: Upper | None = None
    cmc: float | None = None
    type_line: TypeLine | None = None
    oracle_text: Rules | None = None
    power: Number | None = None
    toughness: Number | None = None
    loyalty: Number | None = None
    defense: Number | None = None
    colors: list[Upper] | None = None
    color_indicator: list[Upper] | None = None
    flavor_text: Text | None = None
    flavor_name: Words | None = None
    printed_name: Words | None = None
    artist: Words | None = None
    image_uris: _Images | None = None


class _Card(_Face):
    id: Words | None = None
    layout: Annotated[Words, AfterValidator(_layout)] | None = None
    lang: Words | None = None
    card_faces: list[_Face] | None = None
    all_parts: list[_Part] | None = None
    keywords: list[Words] | None = None
    color_identity: list[Upper] | None = None
    produced_mana: list[Words] | None = None
    set: Words | None = None
    set_name: Words | None = None
    set_type: Words | None = None
    collector_number: Words | None = None
    rarity: Words | None = None
    released_at: Words | None = None
    mtgo_id: Words | None = None
    arena_id: Words | None = None
    scryfall_uri: Link | None = None

    @model_validator(mode="after")
    def _is_a_card(self) -> Self:
        if not (self.type_line or self.card_faces or self.layout):
            raise ValueError("it needs a type_line, or card_faces")
        return self


def clean_record(obj: object) -> Record:
    """The fields worth keeping, in Scryfall's shape and with no nulls."""
    if not isinstance(obj, Mapping):
        raise CardFileError("a card must be a JSON object")
    try:
        return _Card.model_validate(obj).model_dump(exclude_none=True)
    except ValidationError as error:
        first = error.errors()[0]
        name = obj.get("name")
        where = [printable(name)[:80] if isinstance(name, str) else ""]
        where.append(".".join(map(str, first["loc"])))
        reason = first["msg"].removeprefix("Value error, ")
        raise CardFileError(": ".join(filter(None, (*where, reason)))) from error
