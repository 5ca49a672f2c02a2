"""What the API answers. Every string but `book`, `page` and `map` is plain text."""

from typing import Literal

from mtg_dungeon.app.page_views import PagesView
from mtg_dungeon.app.reply import Reply
from mtg_dungeon.model.options import System
from mtg_dungeon.model.own import TextPart
from mtg_dungeon.model.rating import Grade, Odds

FailureKind = Literal[
    "request", "too_large", "choice", "edit", "deck", "unknown_cards", "is_save", "network",
    "cache", "save", "output", "bug",
]  # fmt: skip


class Failure(Reply):
    """Why a request failed. `field` is the part of the request at fault, if that is known."""

    kind: FailureKind
    message: str
    field: str | None = None


class Step(Reply):
    """What slow work is doing now."""

    message: str
    percent: int | None = None


class Game(Reply):
    """A game that an adventure can be written for."""

    id: System
    name: str


class Format(Reply):
    """A format to download. One that `is_map` takes a campaign's `depth`."""

    id: str
    name: str
    suffix: str
    is_map: bool
    has_players_version: bool
    suits_blocks: bool


class Description(Reply):
    """What this version can do. `limits` has the largest value of each number."""

    version: str
    games: list[Game]
    formats: list[Format]
    limits: dict[str, int]


class Suggestion(Reply):
    """A card that may have been meant, and the whole line as it would then read."""

    name: str
    line_text: str | None


class LineProblem(Reply):
    """A line, counted from 1, that gave no card or another than it seemed to."""

    line: int
    text: str
    message: str
    unknown: str | None = None  # the name that matched no card
    suggestions: tuple[Suggestion, ...] = ()


class DeckReport(Reply):
    """What was read of a deck. `text` is the list whose lines `problems` counts."""

    name: str
    text: str | None
    count: int
    commanders: list[str]
    cards: list[str]
    problems: list[LineProblem]
    refusal: str | None  # why it cannot be built as it stands
    notes: list[str]


class TextView(Reply):
    """A text that a `set_text` edit with the same `part`, `room`, `item` and `depth` rewrites."""

    part: TextPart
    room: int | None
    item: str | int | None
    depth: int | None
    label: str
    text: str
    is_own: bool


class MoveView(Reply):
    """A move of a monster or a thing."""

    name: str
    text: str
    usage: str
    is_keyword: bool


class MonsterView(Reply):
    """A monster. Its numbers have the names that `set_numbers` takes."""

    id: str
    name: str
    card: str
    is_boss: bool
    hit_points: int
    armor_class: int | None
    attack_bonus: int | None
    damage: str | None
    attacks: int
    save_dc: int | None
    carries: list[str]  # the cards of its gear and spells
    moves: list[MoveView]


class CardView(Reply):
    """A card of a room. Only one that is no monster has its `moves` here."""

    name: str
    count: int
    kind: str
    moves: list[MoveView]


class DeckCardView(Reply):
    """A card that a level holds, in a room or not."""

    name: str
    kind: str
    level: int


class RatingView(Reply):
    """How hard a room is."""

    grade: Grade
    text: str
    odds: Odds | None


class RoomView(Reply):
    """A room. `anchor` is the id of its heading in the book."""

    number: int
    name: str
    anchor: str
    texts: list[TextView]
    features: list[TextView]
    monsters: list[MonsterView]
    cards: list[CardView]
    rating: RatingView | None


class DayView(Reply):
    """How the whole way to the boss goes. `cleared` is a chance, from 0 to 1."""

    cleared: float
    route: list[int]
    rests_after: list[int]
    text: str
    warning: str | None


class LevelView(Reply):
    """A dungeon, or a level of a campaign, which then has a `depth`. `map` is an SVG file."""

    depth: int | None
    title: str
    system: System
    level: int
    party: int
    is_tuned: bool
    boss: str | None
    texts: list[TextView]
    rooms: list[RoomView]
    reserve: list[str]
    cards: list[DeckCardView]
    day: DayView | None
    map: str | None


class AdventureView(Reply):
    """An adventure for the editor. `texts` are a campaign's own, and `book` is a web page."""

    kind: Literal["dungeon", "campaign"]
    title: str
    deck_name: str
    seed: str
    texts: list[TextView]
    levels: list[LevelView]
    book: str | None
    pages: PagesView | None = None


class Adventure(Reply):
    """A save's text, its view, and whatever its user should be told."""

    save: str
    view: AdventureView
    notes: list[str]


class BlocksPage(Reply):
    """Stat blocks as a web page, which is None if no card was found."""

    page: str | None
    cards: list[str]
    problems: list[LineProblem]
    notes: list[str]


class File(Reply):
    """A file to download, with its `data` in base 64. Several files come as one zip."""

    name: str
    media_type: str
    data: str
