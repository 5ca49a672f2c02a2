"""A room's key."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mtg_dungeon.book.blocks import Blocks, worth
from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Heading,
    Part,
    Span,
    Text,
    Tone,
    bold,
    joined,
    paragraph,
    text,
)
from mtg_dungeon.book.ways import Wayfinder, hazard_box
from mtg_dungeon.english import capital, counted, listed
from mtg_dungeon.generate.rooms.tables.gauntlet import LADDER
from mtg_dungeon.model.dungeon import (
    Challenge,
    Furnishing,
    HarderFight,
    Hoard,
    Monster,
    Offer,
    Room,
)
from mtg_dungeon.model.entry import Entry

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


def anchor_of(room: int) -> str:
    return f"room-{room}"


def room_key(room: Room, blocks: Blocks, ways: Wayfinder | None) -> Iterator[Part]:
    grade = room.rating.grade if room.rating else ""
    tags = (ways.size(room) if ways else "", "boss" if room.holds == "boss" else "", grade)
    words = f"{room.number}. {room.name}"
    yield Heading(3, words, anchor_of(room.number), tuple(filter(None, tags)), grade)
    if room.read_aloud:
        yield Aloud(room.read_aloud)
    yield from ways.surroundings(room) if ways else ()
    if room.note:
        yield paragraph(room.note)
    yield from _encounter(room, blocks)
    if room.saying:
        yield paragraph(f"{room.saying.setting} ", Span(room.saying.words, "italic"))
    groups: dict[object, list[Monster]] = {}
    for monster in room.monsters:
        likeness = monster.block, monster.boss, monster.gear, monster.spells
        groups.setdefault(likeness, []).append(monster)
    for group in groups.values():
        yield _monsters(room.blocks[group[0].block], group, blocks)
        yield from _carried(group, blocks)
    for furnishing in room.furnishings:
        yield _furnishing(furnishing, blocks)
    if room.hazard:
        yield hazard_box(room.hazard)
    if room.challenge:
        yield _challenge(room.challenge)
    yield from _offers(room.offers, blocks)
    yield from ways.keys(room) if ways else ()
    yield from _afterwards(room, blocks)


def _encounter(room: Room, blocks: Blocks) -> Iterator[Part]:
    if room.mood:
        wants = "Wants" if len(room.monsters) == 1 else "They want"
        mood = bold(f"{capital(room.mood)}.")
        yield paragraph(mood, room.want and f" {wants} {room.want}.", MOOD_NOTES.get(room.holds))
    elif room.monsters:
        yield paragraph("With no crew, nothing here moves until a character climbs aboard.")
    if room.tactics:
        yield paragraph(bold("Tactics:"), f" {room.tactics}")
    if rating := room.rating:
        basis = f" ({rating.basis})" if rating.basis else ""
        warning = f" {rating.warning}" if rating.warning else ""
        yield paragraph(bold("Danger:"), f" {rating.grade}{basis}.{warning}")
    if room.held_back:
        yield paragraph(
            Span("Held back for balance:", "mark"),
            " ",
            _linked(room.held_back, blocks),
            ". Bring them in only if the fight is too easy.",
        )


def _afterwards(room: Room, blocks: Blocks) -> Iterator[Part]:
    if room.draws:
        cards = _linked(room.draws, blocks)
        yield paragraph(bold("If it draws,"), " the room gets, in order: ", cards, ".")
    if room.harder:
        yield _harder(room.harder, blocks)
    if room.hoard:
        yield paragraph(bold("Hoard:"), f" {_hoard(room.hoard)}.")
    if room.reshuffled:
        note = "The deck ran low here, so the dealt cards, less the legends, were reshuffled."
        yield paragraph(Span(note, "quiet"))


def _linked(names: Sequence[str], blocks: Blocks) -> Text:
    return joined((text(Span(name, link=blocks.anchor(name))) for name in names), "; ")


def summary(room: Room) -> str:
    """What a room holds, in a line."""
    counts = Counter(monster.name for monster in room.monsters)
    things = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
    things += (f"{f.name} ({f.role})" for f in room.furnishings)
    things += [f"{room.hazard.name} (trap)"] if room.hazard else []
    things += [f"{room.offers[0].name} (boon)"] if room.holds == "boon" and room.offers else []
    things += [f"{room.guest} (NPC)"] if room.guest else []
    things = things or [HOLDING_WORDS.get(room.holds, "nothing")]
    return "; ".join(things) + ("; a hoard" if room.hoard else "")


def _monsters(block: Entry, group: Sequence[Monster], blocks: Blocks) -> Box:
    first = group[0]
    count = f"{len(group)} × " if len(group) > 1 else ""
    boss = ", the boss" if first.boss else None
    title = text(bold(f"{count}{block.title}"), blocks.introduction(block), boss)
    carried = [blocks.entries[name] for name in (*first.gear, *first.spells)]
    parts = list(blocks.body(block, [monster.hit_points for monster in group], carried, first.boss))
    if changes := dict.fromkeys((*first.gear, *first.boosted_by)):
        parts.append(paragraph(Span(f"Already counted in: {listed(changes)}.", "quiet")))
    if first.change:
        parts.append(paragraph(Span(first.change, "mark")))
    labels = [f"no. {n}" for n in range(1, len(group) + 1)] if len(group) > 1 else [""]
    points = tuple(zip(labels, (monster.hit_points for monster in group), strict=True))
    tone: Tone = "boss" if first.boss else "monster"
    return Box(title, tuple(parts), tone, hit_points=points, printed=blocks.printed(block))


def _carried(group: Sequence[Monster], blocks: Blocks) -> Iterator[Box]:
    for index, monster in enumerate(group, 1):
        who = blocks.entries[monster.name].title + (f" no. {index}" if len(group) > 1 else "")
        for verb, names in (("borne", monster.gear), ("cast", monster.spells)):
            for name, count in Counter(names).items():
                card = blocks.entries[name]
                copies = f"{count} × " if count > 1 else ""
                loot = ", and dropped as loot" if card.kind == "gear" else ""
                name_of = bold(f"{copies}{card.title}")
                title = text(name_of, blocks.introduction(card), f", {verb} by {who}{loot}")
                parts = (*blocks.body(card), *worth(card))
                yield Box(title, parts, "thing", printed=blocks.printed(card))


def _furnishing(furnishing: Furnishing, blocks: Blocks) -> Box:
    card = blocks.entries[furnishing.name]
    copies = f"{furnishing.count} × " if furnishing.count > 1 else ""
    role = ROLE_WORDS.get(furnishing.role, furnishing.role)
    title = text(bold(f"{copies}{card.title}"), f", level {card.level} {role}")
    parts = [paragraph(furnishing.note)]
    if trap := furnishing.trap:
        parts = [
            paragraph(bold("Sign:"), f" {trap.sign} ", bold("Trigger:"), f" {trap.trigger}"),
            paragraph(bold("Find or disarm:"), f" DC {trap.dc}. {trap.reset} {furnishing.note}"),
        ]
    tone: Tone = "trap" if trap or furnishing.role == "curse" else "thing"
    return Box(
        title, (*parts, *blocks.body(card), *worth(card)), tone, printed=blocks.printed(card)
    )


def _challenge(challenge: Challenge) -> Box:
    ways = (
        text(f"{capital(way)}: DC {dc} ({LADDER.get(dc, 'hard')}).") for way, dc in challenge.ways
    )
    failure = paragraph(f"A failure means {challenge.failure}, and another try.")
    return Box(
        text(bold("Challenge."), f" {challenge.obstacle}"), (Bullets(tuple(ways)), failure), "trap"
    )


def _offers(offers: Sequence[Offer], blocks: Blocks) -> Iterator[Part]:
    lines = []
    for offer in offers:
        price = f" ({offer.price_gp:,} gp)" if offer.price_gp else ""
        if offer.text is None:
            yield blocks.stat_block(blocks.entries[offer.name], "For sale: ")
        else:
            lines.append(text(bold(offer.name), f"{price}. {offer.text}"))
    if lines:
        yield Bullets(tuple(lines))


def _harder(harder: HarderFight, blocks: Blocks) -> Part:
    guard = harder.bodyguard and text(
        ", and a bodyguard: ",
        Span(harder.bodyguard, link=blocks.anchor(harder.bodyguard)),
        ", from the reserve",
    )
    return paragraph(
        bold("For a harder fight:"), f" the boss has {harder.hit_points} hp", guard, "."
    )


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
