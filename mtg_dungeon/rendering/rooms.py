"""A room's key."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mtg_dungeon.data.gauntlet import LADDER
from mtg_dungeon.dungeon.model import (
    Challenge,
    Furnishing,
    HarderFight,
    Hoard,
    Monster,
    Offer,
    Room,
)
from mtg_dungeon.english import capital, counted, listed
from mtg_dungeon.rendering import blocks
from mtg_dungeon.rendering.page import Box, Bullets, Heading, Part, Span, bold, paragraph, text
from mtg_dungeon.rendering.ways import Wayfinder, hazard_box
from mtg_dungeon.translate.entry import Entry

HOLDING_WORDS = {
    "weird": "something weird",
    "rest": "a place to rest",
    "shop": "a shop",
    "treasure": "a challenge",
    "nothing": "no danger",
}
MOOD_NOTES = {
    "passive": " There is no fight unless the party starts one.",
    "wary": " It comes to a fight if that is refused.",
}
ROLE_WORDS = {"quality": "quality of the place"}


def room_key(room: Room, entries: Mapping[str, Entry], ways: Wayfinder | None) -> Iterator[Part]:
    boss = " · boss" if room.harder else ""
    yield Heading(3, f"{room.number}. {room.name}{ways.size(room) if ways else ''}{boss}")
    yield from ways.surroundings(room) if ways else ()
    if room.note:
        yield paragraph(room.note)
    if room.reshuffled:
        note = "The deck ran low here, so the dealt cards, less the legends, were reshuffled."
        yield paragraph(Span(note, "quiet"))
    if room.mood:
        wants = "Wants" if len(room.monsters) == 1 else "They want"
        mood = bold(f"{capital(room.mood)}.")
        yield paragraph(mood, room.want and f" {wants} {room.want}.", MOOD_NOTES.get(room.holds))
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
    if room.hazard:
        yield hazard_box(room.hazard)
    if room.challenge:
        yield _challenge(room.challenge)
    yield from _offers(room.offers, entries)
    yield from ways.keys(room) if ways else ()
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
    things += [f"{room.hazard.name} (trap)"] if room.hazard else []
    things += [f"{room.offers[0].name} (boon)"] if room.holds == "boon" and room.offers else []
    things = things or [HOLDING_WORDS.get(room.holds, "nothing")]
    return "; ".join(things) + ("; a hoard" if room.hoard else "")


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


def _challenge(challenge: Challenge) -> Box:
    ways = (
        text(f"{capital(way)}: DC {dc} ({LADDER.get(dc, 'hard')}).") for way, dc in challenge.ways
    )
    failure = paragraph(f"A failure means {challenge.failure}, and another try.")
    return Box(
        text(bold("Challenge."), f" {challenge.obstacle}"), (Bullets(tuple(ways)), failure), "trap"
    )


def _offers(offers: Sequence[Offer], entries: Mapping[str, Entry]) -> Iterator[Part]:
    lines = []
    for offer in offers:
        price = f" ({offer.price_gp:,} gp)" if offer.price_gp else ""
        if offer.text is None:
            yield blocks.stat_block(entries[offer.name], "For sale: ")
        else:
            lines.append(text(bold(offer.name), f"{price}. {offer.text}"))
    if lines:
        yield Bullets(tuple(lines))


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
