"""Choosing what the boss is doing, from what the deck's cards do and who its monsters are."""

from collections import Counter
from collections.abc import Sequence

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creatures import can_speak, kinds_of
from mtg_dungeon.generate.plan.drives import rank_drives
from mtg_dungeon.generate.plan.tables.motives import HEROIC, MOTIVES, VILLAINOUS
from mtg_dungeon.generate.plan.tables.names import MEN, WOMEN
from mtg_dungeon.generate.plan.tables.rows import Motive, Scheme
from mtg_dungeon.generate.plan.tables.schemes import SCHEMES_BY_DRIVE
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Plot, Temper

# A scheme's lots in the draw: by the rank of its drive, and if it is made for the deck's tribe.
DRIVE_LOTS = (4, 1)
TRIBE_LOTS = 12
TRIBE_SHARE = 3  # a tribe is one in this many of a deck's monsters, or more


def choose_plot(
    entries: Sequence[Entry], bosses: Sequence[Entry], avoid: AvoidFilter, stream: Stream
) -> Plot | None:
    """Return a scheme that suits a deck and its bosses, with a patron and a motive.

    It is None only if every scheme holds an avoided word.
    """
    temper = temper_of(bosses)
    lots = _draw_up_lots(entries, bosses, temper, avoid)
    if not lots:
        return None
    drive, scheme = stream.pick(lots)
    motive = (avoid.pick(stream, MOTIVES[temper]) if bosses else None) or Motive("", "", "")
    return Plot(
        scheme=scheme.id,
        drive=drive,
        temper=temper,
        title=scheme.title,
        patron=avoid.pick(stream, MEN if scheme.is_patron_man else WOMEN) or "",
        patron_is=scheme.patron,
        trouble=scheme.trouble,
        doing=scheme.doing,
        work=scheme.work,
        truth=scheme.truth,
        told=scheme.told,
        undoing=scheme.undoing,
        clock=scheme.clock,
        doom=scheme.doom,
        aftermath=scheme.aftermath,
        why=motive.why,
        token=motive.token,
        parley=motive.ending,
    )


def temper_of(bosses: Sequence[Entry]) -> Temper:
    """Return whether the bosses are villains, mean well, or have no wits to mean anything."""
    if not any(map(can_speak, bosses)):
        return "beast"
    traits = {trait for boss in bosses for trait in boss.traits}
    if traits & VILLAINOUS:
        return "villain"
    is_kindly = "black" not in traits and ("white" in traits or "red" not in traits)
    return "hero" if is_kindly or traits & HEROIC else "villain"


def _draw_up_lots(
    entries: Sequence[Entry], bosses: Sequence[Entry], temper: Temper, avoid: AvoidFilter
) -> list[tuple[str, Scheme]]:
    """Return each scheme that may be drawn, with its drive, as many times as it has lots."""
    monsters = [entry for entry in entries if entry.kind == "monster"]
    kinds = Counter(kind for monster in monsters for kind in kinds_of(monster))
    lots: list[tuple[str, Scheme]] = []
    drive_lots = iter(DRIVE_LOTS)
    for drive in rank_drives(entries, bosses):
        fitting = [scheme for scheme in SCHEMES_BY_DRIVE[drive] if temper in scheme.tempers]
        for scheme in avoid.keep_allowed([scheme for scheme in fitting if scheme.tribes]):
            if TRIBE_SHARE * sum(kinds[kind] for kind in scheme.tribes.split()) > len(monsters):
                lots += [(drive, scheme)] * TRIBE_LOTS
        if general := avoid.keep_allowed([scheme for scheme in fitting if not scheme.tribes]):
            lots += [(drive, scheme) for scheme in general] * next(drive_lots, 0)
    return lots
