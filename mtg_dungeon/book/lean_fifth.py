"""A 5e monster's numbers as a module prints them: only what differs from a plain person's."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.fields import (
    Field,
    as_attack_span,
    describe_unusual_speed,
    join_fields,
    join_totals,
)
from mtg_dungeon.book.page import Paragraph, Text, bold, join_texts, text
from mtg_dungeon.english import capital
from mtg_dungeon.games import fifth
from mtg_dungeon.games.attacks import REACH_FEET
from mtg_dungeon.games.threat import Fighter, count_attacks
from mtg_dungeon.model.entry import Entry

_FLYBY = "Flying out of reach provokes no attack"


def lay_out_lean_block(fighter: Fighter, totals: Sequence[int]) -> Iterator[Paragraph]:
    """Yield a line with what every round needs, one with the rest, and one with the attacks."""
    block, stats = fighter.block, fifth.derive_stats(fighter)
    numbers = join_fields(
        " · ",
        ("AC", block.armor_class),
        ("HP", join_totals(totals)),
        ("Init", f"{stats.initiative:+}"),
        ("Speed", describe_unusual_speed(block)),
        ("CR", f"{stats.challenge} ({stats.xp:,} XP)"),
    )
    yield Paragraph(numbers, "numbers")
    yield Paragraph(join_fields(" · ", *_list_details(stats)), "details")
    if count_attacks(block):
        yield Paragraph(text(_lay_out_attacks(block), "."), "attack")


def list_lean_minion_fields(fighter: Fighter, totals: Sequence[int]) -> list[Field]:
    """Return the fields of a minion's line, which has one bonus for all saves."""
    block, stats = fighter.block, fifth.derive_stats(fighter)
    saves = fifth.derive_minion_save(stats)
    return [
        ("", _name_kind(stats)),
        ("AC", block.armor_class),
        ("HP", join_totals(totals)),
        ("Speed", describe_unusual_speed(block)),
        ("Saves", f"{saves:+}" if saves else ""),
        ("", _lay_out_attacks(block) if count_attacks(block) else ""),
    ]


def _name_kind(stats: fifth.FifthStats) -> str:
    """Return a monster's type, after its size unless that is Medium."""
    return stats.type if stats.size == "Medium" else f"{stats.size} {stats.type}"


def _list_details(stats: fifth.FifthStats) -> list[Field]:
    """Return a monster's kind and senses, and its modifiers, saves and defences if it has any."""
    defences = stats.defences
    ranges = (("blindsight", defences.blindsight), ("darkvision", defences.darkvision))
    facts = [capital(_name_kind(stats)), *(f"{sense} {feet} ft" for sense, feet in ranges if feet)]
    if defences.languages and stats.type != "humanoid":
        facts.append("speaks")
    modifiers = ((name, fifth.modifier_of(score)) for name, score in stats.scores._asdict().items())
    return [
        ("", ", ".join(facts)),
        ("", _join_bonuses([(name, bonus) for name, bonus in modifiers if bonus])),
        ("Saves", _join_bonuses(stats.saves)),
        ("Resists", ", ".join(defences.resistances)),
        ("Immune", ", ".join((*defences.immunities, *defences.condition_immunities))),
    ]


def _join_bonuses(bonuses: Sequence[tuple[str, int]]) -> str:
    """Return abilities' bonuses, where neighbours that are equal share one: `Int/Wis +1`."""
    runs: list[tuple[list[str], int]] = []
    for name, bonus in bonuses:
        if not runs or runs[-1][1] != bonus:
            runs.append(([], bonus))
        runs[-1][0].append(capital(name[:3]))
    return ", ".join(f"{'/'.join(names)} {bonus:+}" for names, bonus in runs)


def _lay_out_attacks(block: Entry) -> Text:
    """Return `2 × Cutlass +3, 4 (1d8) slashing`, and any other weapon in the same form."""
    count, attacks = count_attacks(block), fifth.derive_attacks(block)
    return text(
        f"{count} × " if count > 1 else "",
        join_texts(map(_lay_out_attack, attacks), ", or "),
        f". {_FLYBY}" if attacks[0].swoops else None,
    )


def _lay_out_attack(attack: fifth.FifthAttack) -> Text:
    """Return one weapon's name, bonus, any unusual reach or range, and damage."""
    rolled = f" ({attack.damage})" if attack.damage.terms else ""
    distance = "" if attack.reach == REACH_FEET and not attack.range else f", {attack.distance}"
    return text(
        bold(attack.name),
        " ",
        as_attack_span(attack.bonus),
        f"{distance}, {attack.average}{rolled} {attack.damage_type}",
    )
