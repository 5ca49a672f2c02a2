"""An adventure as the editor sees it: all that can be changed, and how its fights will go."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from mtg_dungeon.api.pages import render
from mtg_dungeon.app import replies
from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.danger import describe_day, describe_misfit, describe_rating
from mtg_dungeon.model.campaign import Campaign, levels_of
from mtg_dungeon.model.dungeon import Dungeon, Lore, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.own import TextPart
from mtg_dungeon.rendering.anchor_ids import id_of

_Text = tuple[TextPart, str | int | None, str]  # a part, its item and its words

_LABELS: dict[TextPart, str] = {
    "title": "Title",
    "hook": "Hook",
    "aim": "What is going on",
    "setting": "Setting",
    "theme": "Theme",
    "rumour": "Rumour",
    "clock": "Clock, step",
    "aftermath": "Aftermath",
    "name": "Name",
    "read_aloud": "Read aloud",
    "want": "What they want",
    "way_round": "Without a fight",
    "tactics": "Tactics",
}
_UNTUNED = "Build it again with tuned fights to fit them to the party."


def view_adventure(
    adventure: Dungeon | Campaign, *, with_book: bool, with_maps: bool
) -> replies.AdventureView:
    """Return the view of a dungeon or a campaign."""
    is_campaign, texts = isinstance(adventure, Campaign), []
    if isinstance(adventure, Campaign):
        opening: list[_Text] = [("title", None, adventure.title), ("aim", None, adventure.overview)]
        texts = _view_texts(adventure, None, None, (*opening, *_list_passages(adventure)))
    return replies.AdventureView(
        kind="campaign" if is_campaign else "dungeon",
        title=adventure.title,
        deck_name=adventure.deck_name,
        seed=adventure.seed,
        texts=texts,
        levels=[
            _view_level(level, depth if is_campaign else None, with_maps)
            for depth, level in enumerate(levels_of(adventure), 1)
        ],
        book=render(adventure, format="html") if with_book else None,
    )


def _view_level(level: Dungeon, depth: int | None, with_map: bool) -> replies.LevelView:
    """Return the view of a dungeon, or of the level of a campaign at this depth."""
    options = level.options
    has_map = level.map is not None or options.layout == "gauntlet"
    return replies.LevelView(
        depth=depth,
        title=level.title,
        system=options.system,
        level=options.level,
        party=options.party,
        is_tuned=options.balance,
        boss=level.boss,
        texts=_view_texts(level, depth, None, _list_story(level)),
        rooms=[_view_room(room, level, depth) for room in level.rooms],
        reserve=sorted(set(level.reserve)),
        cards=[
            replies.DeckCardView(name=e.name, kind=e.kind, level=e.level) for e in level.entries
        ],
        day=_view_day(level),
        map=render(level, format="svg") if with_map and has_map else None,
    )


def _view_room(room: Room, level: Dungeon, depth: int | None) -> replies.RoomView:
    """Return the view of one room of a level."""
    view_texts = partial(_view_texts, level, depth, room.number)
    parts: list[TextPart] = ["name", "read_aloud"]
    if room.mood:
        parts += ("want", "way_round", "tactics")
    kinds = {entry.name: entry.kind for entry in level.entries}
    moves = {thing.name: _view_moves(thing) for thing in room.things}
    return replies.RoomView(
        number=room.number,
        name=room.name,
        anchor=id_of(Anchor("room", room.number, depth)),
        texts=view_texts((part, None, getattr(room, part) or "") for part in parts),
        features=view_texts(("feature", each.name, each.text) for each in room.features),
        monsters=[_view_monster(each, room.blocks[each.block]) for each in room.monsters],
        cards=[
            replies.CardView(
                name=name, count=count, kind=kinds.get(name, ""), moves=moves.get(name, [])
            )
            for name, count in Counter(room.cards).items()
        ],
        rating=_view_rating(room),
    )


def _view_day(level: Dungeon) -> replies.DayView | None:
    """Return the view of a level's day, which an old save lacks."""
    if level.day is None:
        return None
    return replies.DayView(
        cleared=level.day.cleared,
        route=list(level.day.route),
        rests_after=list(level.day.rests_after),
        text=describe_day(level.day, level.options.system),
        warning=describe_misfit(level, remedy=_UNTUNED),
    )


def _view_rating(room: Room) -> replies.RatingView | None:
    """Return the view of a room's rating, if it has a fight or a trap."""
    if room.rating is None:
        return None
    text = describe_rating(room.rating, is_fight=room.mood is not None)
    return replies.RatingView(grade=room.rating.grade, text=text, odds=room.rating.odds)


def _view_monster(monster: Monster, block: Entry) -> replies.MonsterView:
    """Return the view of a monster that has this block."""
    return replies.MonsterView(
        id=monster.id,
        name=block.title or monster.name,
        card=monster.name,
        is_boss=monster.boss,
        hit_points=monster.hit_points,
        armor_class=block.armor_class,
        attack_bonus=block.attack_bonus,
        damage=block.damage,
        attacks=block.attacks,
        save_dc=block.save_dc,
        carries=list(dict.fromkeys((*monster.gear, *monster.spells))),
        moves=_view_moves(block),
    )


def _view_moves(entry: Entry) -> list[replies.MoveView]:
    """Return the views of an entry's moves."""
    return [
        replies.MoveView(
            name=move.name, text=move.text, usage=move.usage, is_keyword=bool(move.keyword)
        )
        for move in entry.moves
    ]


def _view_texts(
    holder: Dungeon | Campaign, depth: int | None, room: int | None, texts: Iterable[_Text]
) -> list[replies.TextView]:
    """Return the views of some texts of a room, a level or a campaign."""
    own = {(each.part, each.item) for each in holder.own.texts if each.room == room}
    return [
        replies.TextView(
            part=part,
            room=room,
            item=item,
            depth=depth,
            label=item if isinstance(item, str) else f"{_LABELS[part]} {item or ''}".strip(),
            text=text,
            is_own=(part, item) in own,
        )
        for part, item, text in texts
    ]


def _list_story(level: Dungeon) -> Iterator[_Text]:
    """Yield the texts of a level that belong to no room."""
    yield "title", None, level.title
    if lore := level.lore:
        yield "hook", None, lore.hook
        yield "aim", None, lore.aim
        yield "setting", None, lore.setting
        yield "theme", None, lore.theme
        yield from (("rumour", n, rumour.text) for n, rumour in enumerate(lore.rumours, 1))
        yield from (("clock", n, step) for n, step in enumerate(lore.clock, 1))
        yield from _list_passages(lore)


def _list_passages(pages: Lore | Campaign) -> Iterator[_Text]:
    """Yield the named passages of the first and last pages, and the aftermath."""
    yield from (("passage", each.name, each.text) for each in (*pages.briefing, *pages.endings))
    yield from (("aftermath", n, line) for n, line in enumerate(pages.aftermath, 1))
