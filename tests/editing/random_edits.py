"""Edits at random, and the checks that any edited adventure must pass."""

from mtg_dungeon import edits as e
from mtg_dungeon import load, render
from mtg_dungeon.model.campaign import Campaign, levels_of
from tests.generate.adventure_checks import assert_references_hold, list_written_lines

SYSTEMS = ("d20", "5e", "ose", "dcc", "shadowdark")


def draw_edit(adventure, random, mark):
    """Return an edit that a user might ask for. Its text, if it has any, holds `mark`."""
    levels = levels_of(adventure)
    depth = random.randint(1, len(levels))
    level = levels[depth - 1]
    room, other = random.choice(level.rooms), random.choice(level.rooms)
    n, at = room.number, {"depth": depth}
    held = random.choice([*room.cards, *(m.name for m in room.monsters)] or ["Nobody"])
    new = random.choice(random.choice(levels).entries).name
    moves = [m.name for c in (*room.blocks, *room.things) if c.name == held for m in c.moves]
    feature = random.choice([f.name for f in room.features] or ["Nothing"])
    of_cards = [
        e.AddCard(n, new, **at),
        e.RemoveCard(n, held, **at),
        e.SwapCard(n, held, new, **at),
        e.MoveCard(n, held, other.number, **at),
    ]
    others = [
        e.SetText(random.choice(["title", "hook", "aim", "setting"]), mark, **at),
        e.SetText(random.choice(["name", "read_aloud", "tactics"]), mark, n, **at),
        e.SetText("feature", mark, n, feature, **at),
        e.AddNote(mark, random.choice([n, None]), **at),
        e.RenameCard(held, f"Old {mark.swapcase()}", random.random() < 0.5),
        e.SetNumbers(n, held, hit_points=random.randint(1, 60), damage="2d4", save_dc=12, **at),
        e.SetMove(n, held, random.choice(moves or ["Nothing"]), f"Trick {mark}", "It bites.", **at),
        e.RerollRoom(n, **at),
        e.RedrawHook(),
        e.RedrawMap(**at),
        e.SetParty(random.randint(1, 9), random.randint(2, 6), random.choice(SYSTEMS)),
    ]
    return random.choice([*of_cards, *of_cards, *others])


def assert_is_whole(adventure):
    """Assert that an adventure saves, loads as it is, and speaks of nothing that is gone."""
    save = render(adventure, format="json")
    assert render(load(save.encode()), format="json") == save
    assert render(adventure, format="md")
    for level in levels_of(adventure):
        assert_rooms_agree(level)
        if level.plan:
            assert_no_card_is_missed(level)
            if not isinstance(adventure, Campaign) and not level.own.texts:
                assert_references_hold(level)


def assert_rooms_agree(level):
    """Assert that each room's monsters, rating, alarm and meeting are of what it now holds."""
    for room in level.rooms:
        carried = [name for m in room.monsters for name in (*m.gear, *m.spells)]
        assert {*carried, *room.held_back, *(f.name for f in room.furnishings)} <= set(room.cards)
        assert len({m.id for m in room.monsters}) == len(room.monsters)
        assert {m.block for m in room.monsters} == set(range(len(room.blocks)))
        assert all(room.blocks[m.block].name == m.name for m in room.monsters)
        assert all(set(m.boosted_by) <= set(room.cards) for m in room.monsters)
        assert not room.mood or (room.monsters and room.rating)
        assert all(level.rooms[n - 1].mood for n in room.heard_in)
        if room.alarm:
            assert set(room.alarm.monsters) <= {
                m.id for m in level.rooms[room.alarm.room - 1].monsters
            }
    if level.plan:
        assert {m.room for m in level.plan.meetings} == {
            r.number for r in level.rooms if r.monsters
        }
        assert all(
            level.rooms[n - 1].mood for n in (level.plan.rivals.rooms if level.plan.rivals else ())
        )


def assert_no_card_is_missed(level):
    """Assert that the story names no card that is in no room."""
    present = {name for r in level.rooms for name in (*r.cards, *r.draws)}
    present |= {card.name for r in level.rooms for card in (*r.blocks, *r.things)}
    own = {own.text for own in level.own.texts}
    lines = [line for line in list_written_lines(level) if line not in own]
    gone = [
        entry.title for entry in level.entries if entry.name not in present and " " in entry.title
    ]
    gone = [title for title in gone if not any(title in name for name in present)]
    assert not [(title, line) for title in gone for line in lines if title in line]
