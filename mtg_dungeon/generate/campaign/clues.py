"""What draws the party from each level to the next, and warns it of the villain's room."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.generate.campaign.lair import omen_of
from mtg_dungeon.generate.campaign.stage import Stage
from mtg_dungeon.generate.campaign.tables import clues as tables
from mtg_dungeon.model.campaign import Clue
from mtg_dungeon.model.entry import Entry


def write_clues(stage: Stage, lair: Sequence[Entry]) -> Iterator[Clue]:
    """Yield a lead by each level's way down, and a warning of the first of any lair actions."""
    for depth in range(1, stage.last):
        below = {f"lower_{slot}": value for slot, value in stage.list_slots(depth + 1).items()}
        slots = {**stage.list_slots(depth), **below}
        if row := stage.draw(depth, tables.LEADS, slots) or stage.draw(
            depth, tables.SIGNPOSTS, slots
        ):
            room = len(stage.levels[depth].rooms)
            yield Clue(depth, room, *(stage.write(depth, part, slots) for part in row))
    if lair:
        omen = omen_of(lair[0])
        slots = {"omen": omen.warning, "omened": omen.memory}
        if row := stage.draw(stage.last, tables.LAIR_SIGNS, slots):
            room = stage.grounds[stage.last].choose_room().number
            yield Clue(stage.last, room, *(stage.write(stage.last, part, slots) for part in row))
