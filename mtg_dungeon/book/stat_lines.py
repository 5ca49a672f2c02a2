"""A monster's numbers laid out as each game lays them out. games/ works the numbers out.

Throughout, `totals` are the hit points to print, of which there are several if monsters that share
a block rolled differently.
"""

from collections.abc import Sequence

from mtg_dungeon.book.page import Grid, Paragraph, Span, Text, bold, join_texts, paragraph, text
from mtg_dungeon.english import capital, spelled
from mtg_dungeon.games import dcc, fifth, ose, shadowdark
from mtg_dungeon.games.threat import Fighter, count_attacks
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System
from mtg_dungeon.translate.attack_names import BODIES, PEOPLES, TRADES, WEAPONS

_FIFTH_SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_SHADOWDARK_SCORES = ("S", "D", "C", "I", "W", "Ch")
_COMMON_ATTACKS = frozenset({"Strike", *BODIES, *PEOPLES, *TRADES, *WEAPONS})
_OSE_WAYS = {"fly": "flying", "swim": "swimming", "climb": "climbing"}


def lay_out_block(
    system: System, fighter: Fighter, totals: Sequence[int], *, is_boss: bool
) -> list[Paragraph | Grid]:
    """Return a monster's numbers in full: several parts in 5e, and one line in any other game."""
    if system == "5e":
        return _lay_out_fifth_block(fighter, totals)
    return [Paragraph(lay_out_line(system, fighter, totals, is_boss=is_boss))]


def lay_out_line(
    system: System, fighter: Fighter, totals: Sequence[int], *, is_boss: bool = False
) -> Text:
    """Return a monster's numbers on one line, in the game's order of fields."""
    match system:
        case "d20":
            return _lay_out_d20_line(fighter.block, totals)
        case "5e":
            return _lay_out_fifth_line(fighter, totals)
        case "ose":
            return _lay_out_ose_line(fighter, totals, is_boss=is_boss)
        case "dcc":
            return _lay_out_dcc_line(fighter, totals)
        case "shadowdark":
            return _lay_out_shadowdark_line(fighter, totals)


def _lay_out_d20_line(block: Entry, totals: Sequence[int]) -> Text:
    """Return the method's own numbers on one line."""
    reach = f", {block.attack_range}" if block.attack_range else ""
    damage = block.damage if "d" in (block.damage or "") else f"{block.damage} damage"
    times = f"{block.attacks} × " if block.attacks > 1 else ""
    bonus = _as_attack_span(block.attack_bonus)
    attack = text(times, bold(block.attack or ""), " ", bonus, f", {damage}{reach}")
    figures = (
        text(bold("AC"), f" {block.armor_class}"),
        text(bold("HD"), f" {block.hit_dice} ({_join_totals(totals)} hp)"),
        text("no attack") if "defender" in block.keywords else attack,
        text(bold("Save DC"), f" {block.save_dc}"),
        text(bold("Saves"), f" +{block.save_bonus}"),
    )
    return join_texts(figures, " · ")


def _lay_out_fifth_block(fighter: Fighter, totals: Sequence[int]) -> list[Paragraph | Grid]:
    """Return the parts of a 5e stat block, from its size and type down to its attack."""
    block, stats = fighter.block, fifth.derive_stats(fighter)
    speeds = [f"{stats.speed.walk} ft"]
    speeds += (f"{way} {feet} ft" for way, feet in stats.speed.other_ways)
    saves = ", ".join(f"{capital(name[:3])} {bonus:+}" for name, bonus in stats.saves)
    sight = f"darkvision {stats.darkvision} ft, " if stats.darkvision else ""
    defences = _join_fields(
        " · ",
        ("AC", block.armor_class),
        ("Initiative", f"{stats.initiative:+}"),
        ("HP", f"{_join_totals(totals)} ({block.hit_dice})"),
        ("Speed", ", ".join(speeds)),
    )
    details = _join_fields(
        " · ",
        ("Saves", saves),
        ("Senses", f"{sight}passive Perception {stats.passive_perception}"),
        ("CR", f"{stats.challenge} ({stats.xp:,} XP; PB {stats.proficiency:+})"),
    )
    scores = tuple(f"{score} ({fifth.modifier_of(score):+})" for score in stats.scores)
    parts: list[Paragraph | Grid] = [
        paragraph(Span(f"{stats.size} {stats.type}, {stats.alignment}", "italic")),
        Paragraph(defences),
        Grid(_FIFTH_SCORES, (scores,)),
        Paragraph(details),
    ]
    if stats.attacks:
        many = text(bold("Multiattack."), f" It makes {spelled(stats.attacks)} attacks. ")
        attack = _lay_out_fifth_attack(fifth.derive_attack(block))
        parts.append(paragraph(many if stats.attacks > 1 else None, attack, "."))
    return parts


def _lay_out_fifth_attack(attack: fifth.FifthAttack) -> Text:
    """Return an attack's name, bonus and words, with no closing full stop."""
    bonus = _as_attack_span(attack.bonus)
    return text(bold(f"{attack.name}."), " ", bonus, f" {fifth.describe_attack(attack)}")


def _lay_out_fifth_line(fighter: Fighter, totals: Sequence[int]) -> Text:
    """Return a 5e stat block cut down to one line."""
    block, stats = fighter.block, fifth.derive_stats(fighter)
    scores = zip(_FIFTH_SCORES, stats.scores, strict=True)
    line = _join_fields(
        " · ",
        ("AC", block.armor_class),
        ("HP", f"{_join_totals(totals)} ({block.hit_dice})"),
        ("CR", stats.challenge),
    )
    modifiers = ", ".join(f"{name.title()} {fifth.modifier_of(score):+}" for name, score in scores)
    attack = None
    if stats.attacks:
        times = f"{stats.attacks} × " if stats.attacks > 1 else ""
        attack = text(" · ", times, _lay_out_fifth_attack(fifth.derive_attack(block)))
    return text(f"{stats.size} {stats.type} · ", line, f" · {modifiers}", attack)


def _lay_out_ose_line(fighter: Fighter, totals: Sequence[int], *, is_boss: bool) -> Text:
    """Return an Old-School Essentials stat line."""
    block, stats = fighter.block, ose.derive_stats(fighter, is_boss=is_boss)
    # The block's own dice are named only where they are not the d8s that HD stands for.
    is_d8s = Dice.parse(block.hit_dice or "1") == Dice.of(stats.hit_dice, 8)
    own_dice = "" if is_d8s else f"{block.hit_dice}: "
    hit_dice = f"{stats.hit_dice or '½'}{'*' * stats.asterisks}"
    reach = f", {block.attack_range}" if block.attack_range else ""
    attack = f"{count_attacks(block)} × {_name_attack(block)} ({block.damage}{reach})"
    speeds = [(stats.speed.walk, "")]
    speeds += ((feet, f" {_OSE_WAYS[way]}") for way, feet in stats.speed.other_ways)
    moves = (f"{ose.EXPLORING_MULTIPLE * feet}′ ({feet}′){way}" for feet, way in speeds)
    saves = " ".join(f"{letter}{roll}" for letter, roll in zip("DWPBS", stats.saves, strict=True))
    return _join_fields(
        ", ",
        ("AC", f"{stats.descending_armor} [{block.armor_class}]"),
        ("HD", f"{hit_dice} ({own_dice}{_join_totals(totals)}hp)"),
        ("Att", attack if count_attacks(block) else "none"),
        ("THAC0", text(f"{stats.thac0} [", _as_attack_span(block.attack_bonus), "]")),
        ("MV", " / ".join(moves)),
        ("SV", f"{saves} ({stats.hit_dice or 'NH'})"),
        ("ML", stats.morale),
        ("AL", stats.alignment),
        ("XP", f"{stats.xp:,}"),
    )


def _lay_out_dcc_line(fighter: Fighter, totals: Sequence[int]) -> Text:
    """Return a Dungeon Crawl Classics stat line."""
    block, stats = fighter.block, dcc.derive_stats(fighter)
    bonus = _as_attack_span(block.attack_bonus)
    attack = text(f"{_name_attack(block)} ", bonus, f" {stats.attack_mode} ({block.damage})")
    moves = (f"{stats.speed.walk}’", *(f"{way} {feet}’" for way, feet in stats.speed.other_ways))
    has_more = fighter.carried or any(ability.status != "inert" for ability in block.abilities)
    return _join_fields(
        "; ",
        ("Init", f"{stats.initiative:+}"),
        ("Atk", attack if count_attacks(block) else "none"),
        ("Crit", stats.crit if count_attacks(block) else ""),
        ("AC", block.armor_class),
        ("HD", block.hit_dice),
        ("hp", _join_totals(totals)),
        ("MV", " or ".join(moves)),
        ("Act", f"{stats.action_dice}d20"),
        ("SP", "as follows" if has_more else ""),
        ("SV", f"Fort {stats.fortitude:+}, Ref {stats.reflex:+}, Will {stats.will:+}"),
        ("AL", stats.alignment[0]),
    )


def _lay_out_shadowdark_line(fighter: Fighter, totals: Sequence[int]) -> Text:
    """Return a Shadowdark stat line."""
    block, stats = fighter.block, shadowdark.derive_stats(fighter)
    distance = f" ({stats.attack_distance})" if stats.attack_distance else ""
    attack = text(
        f"{count_attacks(block)} {_name_attack(block)}{distance} ",
        _as_attack_span(block.attack_bonus),
        f" ({block.damage})",
    )
    ways = ", ".join(way for way, _ in stats.speed.other_ways)
    modifiers = zip(_SHADOWDARK_SCORES, stats.modifiers.values(), strict=True)
    return _join_fields(
        ", ",
        ("AC", block.armor_class),
        ("HP", _join_totals(totals, "/")),
        ("ATK", attack if count_attacks(block) else "none"),
        ("MV", f"near ({ways})" if ways else "near"),
        *((letter, f"{bonus:+}") for letter, bonus in modifiers),
        ("AL", stats.alignment[0]),
        ("LV", stats.level),
    )


def _join_fields(between: str, *fields: tuple[str, object]) -> Text:
    """Join fields, each as its label in bold and its value. One whose value is "" is left out."""
    values = ((label, v if isinstance(v, tuple) else str(v)) for label, v in fields if v != "")
    return join_texts((text(bold(label), " ", value) for label, value in values), between)


def _join_totals(totals: Sequence[int], between: str = ", ") -> str:
    """Join totals of hit points into one string."""
    return between.join(map(str, totals))


def _as_attack_span(bonus: int | None) -> Span:
    """Return a bonus to hit as a span that a web page can roll."""
    return Span(f"{bonus or 0:+}", "attack")


def _name_attack(block: Entry) -> str:
    """Return the name of a block's attack: in lower case, unless it is an item's name."""
    name = block.attack or "Strike"
    return name.lower() if name in _COMMON_ATTACKS else name
