"""The checking and cleaning of a card from outside, which happens here, once."""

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

from mtg_dungeon.cards.records.convert import CardRecord
from mtg_dungeon.cards.sets.symbols import brace_cost
from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.errors import CardFileError

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_TYPED_DASH = re.compile(r" (?:--?|–) ")


def _clean_text(value: object) -> object:
    """Return text without unprintable characters, a number as text, and anything else as it is."""
    if isinstance(value, str):
        return strip_unprintable(value)
    # People who write their own cards give a power as a number.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if type(value) in (int, float) else value


def _clean_line(value: object) -> object:
    """Clean a value as `_clean_text` does, and return any text on one line, singly spaced."""
    text = _clean_text(value)
    return " ".join(text.split()) if isinstance(text, str) else text


def _normalize_layout(value: str) -> str:
    """Return a layout's name as Scryfall writes it: `modal_dfc` for `Modal DFC`."""
    return "_".join(re.findall(r"[a-z]+", unicodedata.normalize("NFKC", value).lower()))


def _keep_web_address(value: str) -> str:
    """Return the value if it is an http or https address, else ""."""
    return value if value.startswith(("https://", "http://")) else ""


_CleanText = Annotated[str, BeforeValidator(_clean_text)]
# Scryfall writes rules with straight quotes, and word processors do not.
_RulesText = Annotated[_CleanText, AfterValidator(lambda text: text.translate(_STRAIGHT_QUOTES))]
_OneLine = Annotated[str, BeforeValidator(_clean_line)]
_UpperCase = Annotated[_OneLine, AfterValidator(str.upper)]
_ManaCost = Annotated[_OneLine, AfterValidator(brace_cost)]
_PrintedNumber = Annotated[_OneLine, AfterValidator(lambda number: number or None)]
_WebAddress = Annotated[_OneLine, AfterValidator(_keep_web_address)]
_TypeLine = Annotated[_OneLine, AfterValidator(lambda line: _TYPED_DASH.sub(" — ", line))]


class _ImagesSchema(BaseModel):
    """The addresses of a card's pictures."""

    normal: _WebAddress | None = None
    large: _WebAddress | None = None
    art_crop: _WebAddress | None = None
    art: _WebAddress | None = None


class _RelatedCardSchema(BaseModel):
    """An item of `all_parts`: a related card, such as a token or a meld result."""

    id: _OneLine | None = None
    component: _OneLine | None = None
    name: _OneLine | None = None
    type_line: _OneLine | None = None


class _FaceSchema(BaseModel):
    """The fields that are kept of one face of a card."""

    name: _OneLine = Field(min_length=1)
    oracle_id: _OneLine | None = None
    mana_cost: _ManaCost | None = None
    cmc: float | None = None
    type_line: _TypeLine | None = None
    oracle_text: _RulesText | None = None
    power: _PrintedNumber | None = None
    toughness: _PrintedNumber | None = None
    loyalty: _PrintedNumber | None = None
    defense: _PrintedNumber | None = None
    colors: list[_UpperCase] | None = None
    color_indicator: list[_UpperCase] | None = None
    flavor_text: _CleanText | None = None
    flavor_name: _OneLine | None = None
    printed_name: _OneLine | None = None
    artist: _OneLine | None = None
    image_uris: _ImagesSchema | None = None


class _CardSchema(_FaceSchema):
    """The fields that are kept of a whole card, which include those of a face."""

    id: _OneLine | None = None
    layout: Annotated[_OneLine, AfterValidator(_normalize_layout)] | None = None
    lang: _OneLine | None = None
    card_faces: list[_FaceSchema] | None = None
    all_parts: list[_RelatedCardSchema] | None = None
    keywords: list[_OneLine] | None = None
    color_identity: list[_UpperCase] | None = None
    produced_mana: list[_OneLine] | None = None
    set: _OneLine | None = None
    set_name: _OneLine | None = None
    set_type: _OneLine | None = None
    collector_number: _OneLine | None = None
    rarity: _OneLine | None = None
    released_at: _OneLine | None = None
    mtgo_id: _OneLine | None = None
    arena_id: _OneLine | None = None
    scryfall_uri: _WebAddress | None = None

    @model_validator(mode="after")
    def _check_is_card(self) -> Self:
        """Return the card, or raise `ValueError` if it has no type line, faces or layout."""
        if not (self.type_line or self.card_faces or self.layout):
            raise ValueError("it needs a type_line, or card_faces")
        return self


def clean_record(obj: object) -> CardRecord:
    """Check a card object, and return the fields worth keeping, cleaned and with no nulls.

    Raises `CardFileError`, naming the card and the field, if it is not in Scryfall's shape.
    """
    if not isinstance(obj, Mapping):
        raise CardFileError("a card must be a JSON object")
    try:
        return _CardSchema.model_validate(obj).model_dump(exclude_none=True)
    except ValidationError as error:
        first = error.errors()[0]
        name = obj.get("name")
        where = [strip_unprintable(name)[:80] if isinstance(name, str) else ""]
        where.append(".".join(map(str, first["loc"])))
        reason = first["msg"].removeprefix("Value error, ")
        raise CardFileError(": ".join(filter(None, (*where, reason)))) from error
