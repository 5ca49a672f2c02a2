"""What the fields of one template share while it is filled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.state import WordingState

NodeWriter = Callable[..., str]  # `SentenceWriter.word_node`


@dataclass
class FieldContext:
    """The roles of the template that is being filled, and the grammar of its sentence so far."""

    state: WordingState
    roles: Mapping[str, Any]
    aimed_role: str  # the role that the row's harm or help falls on
    aim: Aim
    word_node: NodeWriter
    # Fills a keyword's short template from that keyword's roles, to follow the same subject.
    fill_brief: Callable[["FieldContext", str, Mapping[str, Any]], str]
    used_roles: set[str] = field(default_factory=set)
    is_plural: bool | None = None  # None until the subject has been named
    follows_may: bool = False
    has_said_subject: bool = False  # an event or a fact has named it, so the next leaves it out
    has_empty_effect: bool = False  # the effect that this row frames came to no words
