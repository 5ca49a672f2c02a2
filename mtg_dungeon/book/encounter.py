"""The paragraph of a room's key on its monsters: their mood, their want, and how it goes."""

from collections.abc import Iterator

from mtg_dungeon.book.danger import describe_rating
from mtg_dungeon.book.page import Editable, Paragraph, Span, Text, bold, paragraph, text
from mtg_dungeon.book.room_links import link_editable, link_rooms
from mtg_dungeon.english import capital
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.own import TextPart

# In a gauntlet, by what its table put in the room.
_MOOD_NOTES = {
    "passive": " There is no fight unless the party starts one.",
    "wary": " It comes to a fight if that is refused.",
}


def build_encounter(room: Room, dungeon: Dungeon, wanter: str = "") -> Iterator[Paragraph]:
    """Yield a paragraph on meeting a room's monsters, and one on the fight or the traps.

    `wanter` names the one monster whose want the room's is, if it is not everyone's.
    """
    numbers = range(1, len(dungeon.rooms) + 1)

    def link(part: TextPart, words: str) -> Text:
        return link_editable(Editable(part, words, room.number), numbers)

    saying = (
        text(f"{room.saying.setting} ", Span(room.saying.words, "italic")) if room.saying else ()
    )
    if room.mood and room.monsters:
        wants = "They want" if room.monsters[1:] else "Wants"
        wants = f"{capital(wanter)} wants" if wanter else wants
        yield paragraph(
            bold(f"{_describe_stance(room, dungeon)}."),
            room.want and text(f" {wants} ", link("want", room.want), "."),
            _MOOD_NOTES.get(room.holds),
            room.way_round and text(" ", link("way_round", room.way_round)),
            text(" ", saying) if saying else None,
        )
    elif room.monsters:
        yield paragraph("With no crew, nothing here moves until a character climbs aboard.")
    if saying and not room.mood:
        yield paragraph(saying)
    if room.rating or room.tactics or room.alarm:
        yield paragraph(
            bold("Fight:" if room.mood else "Danger:"),
            f" {describe_rating(room.rating, is_fight=bool(room.mood))}" if room.rating else None,
            room.tactics and text(" ", link("tactics", room.tactics)),
            _describe_alarm(room, dungeon),
        )


def _describe_stance(room: Room, dungeon: Dungeon) -> str:
    """Return the monsters' mood, and their side if it is not the boss's."""
    rivals = dungeon.plan.rivals if dungeon.plan else None
    mood = capital(room.mood or "")
    if rivals is None or room.number not in rivals.rooms:
        return mood
    is_last = len(rivals.rooms) == len(room.monsters) == 1
    return f"{mood} ({'last of ' if is_last else ''}{rivals.name})"


def _describe_alarm(room: Room, dungeon: Dungeon) -> Text:
    """Return a sentence on who comes to a room's fight, or no words if nobody does."""
    if room.alarm is None:
        return ()
    neighbour = dungeon.rooms[room.alarm.room - 1]
    coming = [monster for monster in neighbour.monsters if monster.id in room.alarm.monsters]
    if not coming:  # a game master has taken them out of the save
        return ()
    who = "everyone"
    if len(coming) == 1:
        who = neighbour.blocks[coming[0].block].title or coming[0].name
        who = f"one {who}" if sum(m.name == coming[0].name for m in neighbour.monsters) > 1 else who
    words = f" {who}, from room {neighbour.number}, in round {room.alarm.round}."
    return text(" ", bold("Alarm:"), link_rooms(words, [neighbour.number]))
