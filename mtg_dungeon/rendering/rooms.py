"""A room's key."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mtg_dungeon.dungeon.model import Furnishing, HarderFight, Hoard, Monster, Room
from mtg_dungeon.english import capital, counted, listed
from mtg_dungeon.rendering import blocks
from mtg_dungeon.rendering.page import Box, Heading, Part, Span, bold, paragraph, text
from mtg_dungeon.translate.entry import Entry

ROLE_WORDS = {"quality": "quality of the place"}


def room_key(room: Room, entries: Mapping[str, Entry]) -> Iterator[Part]:
    boss = " · boss" if room.harder else ""
    yield Heading(3, f"{room.number}. {room.name}{boss}")
    if room.reshuffled:
        note = "The deck ran low here, so the dealt cards, less the legends, were reshuffled."
        yield paragraph(Span(note, "quiet"))
    if room.mood:
        wants = "Wants" if len(room.monsters) == 1 else "They want"
        yield paragraph(bold(f"{capital(room.mood)}."), f" {wants} {room.want}.")
    elif room.monsters:
        yield paragraph("With no crew, nothing here moves until a character climbs aboard.")
    groups: dict[tuple[int, bool], list[Monster]] = {}
    for monster in room.monsters:
        groups.setdefault((monster.block, monster.boss), []).append(monster)
    for group in groups.values():
        yield _monsters(room.blocks[group[0].block], group)
        yield from _carried(group, entries)
    for furnishing in room.furnishings:
        yield _furnishing(furnishing, entries[furnishing.name])
    if room.draws:
        yield paragraph(bold("If it draws,"), f" the room gets, in order: {'; '.join(room.draws)}.")
    if room.harder:
        yield _harder(room.harder)
    if room.hoard:
        yield paragraph(bold("Hoard:"), f" {_hoard(room.hoard)}.")


def summary(room: Room) -> str:
    """What a room holds, in a line."""
    counts = Counter(monster.name for monster in room.monsters)
    things = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
    things += (f"{f.name} ({f.role})" for f in room.furnishings)
    return "; ".join(things)


def _monsters(block: Entry, group: Sequence[Monster]) -> Box:
    first = group[0]
    count = f"{len(group)} × " if len(group) > 1 else ""
    title = text(
        bold(f"{count}{block.title}"),
        f", {blocks.introduction(block)}",
        ", the boss" if first.boss else None,
    )
    parts = list(blocks.body(block, [monster.hit_points for monster in group]))
    if changes := dict.fromkeys((*first.gear, *first.boosted_by)):
        parts.append(paragraph(Span(f"Already counted in: {listed(changes)}.", "quiet")))
    return Box(title, (*parts, *blocks.flavor(block)), "boss" if first.boss else "monster")


def _carried(group: Sequence[Monster], entries: Mapping[str, Entry]) -> Iterator[Box]:
    for index, monster in enumerate(group, 1):
        who = entries[monster.name].title + (f" no. {index}" if len(group) > 1 else "")
        for verb, names in (("borne", monster.gear), ("cast", monster.spells)):
            for name, count in Counter(names).items():
                card = entries[name]
                copies = f"{count} × " if count > 1 else ""
                loot = ", and dropped as loot" if card.kind == "gear" else ""
                title = text(
                    bold(f"{copies}{card.title}"),
                    f", {blocks.introduction(card)}, {verb} by {who}{loot}",
                )
                yield Box(title, (*blocks.body(card), *blocks.worth(card)), "thing")


def _furnishing(furnishing: Furnishing, card: Entry) -> Box:
    copies = f"{furnishing.count} × " if furnishing.count > 1 else ""
    role = ROLE_WORDS.get(furnishing.role, furnishing.role)
    title = text(bold(f"{copies}{card.title}"), f", level {card.level} {role}")
    parts = [paragraph(furnishing.note)]
    if trap := furnishing.trap:
        parts = [
            paragraph(bold("Sign:"), f" {trap.sign} ", bold("Trigger:"), f" {trap.trigger}"),
            paragraph(bold("Find or disarm:"), f" DC {trap.dc}. {trap.reset} {furnishing.note}"),
        ]
    rest = (*blocks.body(card), *blocks.worth(card), *blocks.flavor(card))
    return Box(title, (*parts, *rest), "trap" if trap or furnishing.role == "curse" else "thing")


def _harder(harder: HarderFight) -> Part:
    guard = f", and a bodyguard: {harder.bodyguard}, from the reserve" if harder.bodyguard else ""
    return paragraph(bold("For a harder fight:"), f" the boss has {harder.hit_points} hp{guard}.")


def _hoard(hoard: Hoard) -> str:
    things = [f"{hoard.silver:,} sp"]
    if hoard.gold:
        things.append(f"{hoard.gold:,} gp")
    for values, noun in ((hoard.gems, "gem"), (hoard.jewellery, "jewel")):
        if values:
            things.append(f"{counted(len(values), noun)} ({', '.join(map(str, values))} gp)")
    if hoard.item:
        things.append(f"{hoard.item}, from the reserve")
    return listed(things)
