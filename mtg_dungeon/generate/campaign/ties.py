"""How each level changes the next, and the one above."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mtg_dungeon.english import capital
from mtg_dungeon.generate.campaign.stage import Slots, Stage
from mtg_dungeon.generate.campaign.tables import ties as tables
from mtg_dungeon.generate.creatures import can_speak
from mtg_dungeon.generate.story.pieces import SABOTAGE
from mtg_dungeon.generate.story.sighted import split_sight
from mtg_dungeon.model.campaign import Tie
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Spot


class Charge(NamedTuple):
    """What a mini-boss does for the scheme, and the lines that put it in the rooms."""

    duty: str  # follows the mini-boss's name
    ties: tuple[Tie, ...] = ()


def write_charge(stage: Stage, depth: int) -> Charge:
    """Return a mini-boss's charge: a thing to sabotage, or else a post that serves the next foe."""
    entry, _, spot = stage.chiefs[depth]
    if spot is None:
        return Charge("")
    duty = tables.DUTIES[can_speak(entry)]
    for piece in stage.plans[depth].pieces:
        if piece.role in SABOTAGE and piece.room == spot.room:
            slots: Slots = {"thing": split_sight(piece.sight)[1], "where": spot}
            return Charge(
                stage.fill(depth, duty, {**slots, "use": stage.fill(depth, tables.SABOTAGE_USE)})
            )
    served, name, there = _find_next_leader(stage, depth)
    reader = name if can_speak(entry) and can_speak(served) else ""
    slots = {"next": name, "reader": reader, "there": there, "where": spot}
    if (post := stage.draw(depth, tables.POSTS, slots)) is None:
        return Charge("")
    slots = {**slots, "thing": post.thing, "use": stage.fill(depth, post.use, slots)}
    ties = (
        Tie("post", spot, capital(post.thing), stage.write(depth, post.text, slots)),
        Tie(
            "echo",
            there,
            stage.write(there.depth, tables.IF_SPOILT, slots),
            stage.write(there.depth, post.effect, slots),
        ),
    )
    return Charge(stage.fill(depth, duty, slots), tuple(tie for tie in ties if tie.name))


def write_echoes(stage: Stage, depth: int) -> Iterator[Tie]:
    """Yield what follows on a level from what the party did on the one above."""
    above = stage.list_slots(depth - 1)
    slots = {**stage.list_slots(depth), **{f"upper_{slot}": v for slot, v in above.items()}}
    speaks = bool(above.get("talker"))
    causes: Sequence[tuple[str, Sequence[tables.Echo]]] = (
        (tables.IF_ESCAPED, tables.ESCAPES[speaks]),
        (tables.IF_SPARED, tables.MERCIES[speaks]),
        (tables.IF_HELPED, tables.KINDNESSES) if depth % 2 else (tables.IF_STRUCK, tables.DEBTS),
    )
    for cause, rows in causes:
        name = stage.write(depth, cause, slots)
        if name and (echo := stage.draw(depth, rows, slots)):
            spot = slots[echo.room.strip("{}")]
            assert isinstance(spot, Spot)
            yield Tie("echo", spot, name, stage.write(depth, echo.text, slots))


def write_shaft(stage: Stage, depth: int) -> Iterator[Tie]:
    """Yield the two ends of something that is worked on one level, and changes the one above."""
    top, foot = (Spot(d, stage.grounds[d].choose_room().number) for d in (depth - 1, depth))
    slots = {"top": top, "foot": foot}
    if shaft := stage.draw(depth, tables.SHAFTS, slots):
        for spot, name, row in ((top, *shaft[:2]), (foot, *shaft[2:])):
            stage.grounds[spot.depth].add_load(spot.room)
            yield Tie("shaft", spot, name, stage.write(spot.depth, row, slots))


def _find_next_leader(stage: Stage, depth: int) -> tuple[Entry, str, Spot]:
    """Return the block, name and room of the next level's mini-boss, or else of the villain."""
    chief = stage.chiefs.get(depth + 1)
    if chief and chief.spot:
        return chief.entry, chief.name, chief.spot
    script = stage.scripts[stage.last]
    return script.bosses[0], script.slots["boss"], Spot(stage.last, len(script.dungeon.rooms))
