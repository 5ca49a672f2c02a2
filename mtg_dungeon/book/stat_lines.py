"""A monster's numbers laid out as each game lays them out. games/ works the numbers out.

Throughout, `totals` are the hit points to print, of which there are several if monsters that share
a block rolled differently. A lean block, as an adventure prints it, leaves out what goes without
saying.
"""

from collections.abc import Sequence

from mtg_dungeon.book.fields import (
    Field,
    as_attack_span,
    describe_speed,
    describe_unusual_speed,
    join_fields,
    join_totals,
)
from mtg_dungeon.book.lean_fifth import lay_out_lean_block, list_lean_minion_fields
from mtg_dungeon.book.page import Grid, Paragraph, Span, Text, bold, join_texts, paragraph, text
from mtg_dungeon.english import capital
from mtg_dungeon.games import dcc, fifth, ose, shadowdark
from mtg_dungeon.games.attacks import (
    REACH_FEET,
    AttackOption,
    is_common_attack,
    list_attack_options,
)
from mtg_dungeon.games.defences import KindTrait, derive_defences, find_kind_trait
from mtg_dungeon.games.threat import Fighter, count_attacks
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System

_FIFTH_SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_SHADOWDARK_SCORES = ("S", "D", "C", "I", "W", "Ch")
_OSE_WAYS = {"fly": "flying", "swim": "swimming", "climb": "climbing"}
_BETWEEN = {"d20": " · ", "5e": " · ", "ose": ", ", "dcc": "; ", "shadowdark": ", "}
# The fields that a minion's line does without.
_FULL_BLOCK_FIELDS = frozenset({"AL", "XP", "Crit", "Save DC"})
FLYBY = "Flying out of reach provokes no Opportunity Attack."
_SWOOP = KindTrait("Swoop", "flies in, attacks and is out of reach again, all in one round")


def lay_out_block(
    system: System, fighter: Fighter, totals: Sequence[int], *, is_boss: bool, is_lean: bool
) -> list[Paragraph | Grid]:
    """Return a monster's numbers: several parts in 5e, and elsewhere a line and notes."""
    if system == "5e" and is_lean:
        return list(lay_out_lean_block(fighter, totals))
    if system == "5e":
        return _lay_out_fifth_block(fighter, totals)
    fields = _list_fields(system, fighter, totals, is_boss=is_boss, is_lean=is_lean)
    parts: list[Paragraph | Grid] = [Paragraph(join_fields(_BETWEEN[system], *fields), "numbers")]
    traits = _list_traits(fighter.block)
    if traits and system != "dcc":  # which has them in its line, under SP
        stop = ":" if system == "ose" else "."
        notes = (text(bold(f"{t.label}{stop}"), f" {capital(t.words)}.") for t in traits)
        parts.append(Paragraph(join_texts(notes, " "), "numbers"))
    return parts


def lay_out_line(system: System, fighter: Fighter, totals: Sequence[int], *, is_lean: bool) -> Text:
    """Return a summoned monster's numbers on one line, which is shorter if it is adapted."""
    fields = _list_fields(system, fighter, totals, is_boss=False, is_lean=is_lean)
    if fighter.block.adapted:
        fields = [field for field in fields if field[0] not in _FULL_BLOCK_FIELDS]
    return join_fields(_BETWEEN[system], *fields)


def _list_fields(
    system: System, fighter: Fighter, totals: Sequence[int], *, is_boss: bool, is_lean: bool
) -> list[Field]:
    """Return the fields of a monster's one-line block, in the game's order."""
    match system:
        case "d20":
            return _list_d20_fields(fighter.block, totals, is_lean=is_lean)
        case "5e" if is_lean:
            return list_lean_minion_fields(fighter, totals)
        case "5e":
            return _list_fifth_fields(fighter, totals)
        case "ose":
            return _list_ose_fields(fighter, totals, is_boss=is_boss, is_lean=is_lean)
        case "dcc":
            return _list_dcc_fields(fighter, totals, is_lean=is_lean)
        case "shadowdark":
            return _list_shadowdark_fields(fighter, totals)


def _list_traits(block: Entry) -> list[KindTrait]:
    """Return the notes that go with a stat line: on the monster's kind, and on its swoop."""
    swoops = count_attacks(block) and list_attack_options(block)[0].swoops
    return [trait for trait in (find_kind_trait(block), _SWOOP if swoops else None) if trait]


def _list_d20_fields(block: Entry, totals: Sequence[int], *, is_lean: bool) -> list[Field]:
    """Return the method's own numbers."""
    damage = block.damage if "d" in (block.damage or "") else f"{block.damage} damage"
    # A literal block's keywords give it any second blow in their own words.
    count = count_attacks(block) if block.adapted else block.attacks
    bonus = as_attack_span(block.attack_bonus)
    attacks = (
        text(bold(option.name), " ", bonus, f", {damage}{_describe_distance(block, option, ' ft')}")
        for option in list_attack_options(block)
    )
    attack = text(f"{count} × " if count > 1 else "", join_texts(attacks, " or "))
    states_each_dc = all(move.voice for move in block.moves)  # a house rule may not
    return [
        ("AC", block.armor_class),
        ("HD", f"{block.hit_dice} ({join_totals(totals)} hp)"),
        ("", attack if count_attacks(block) else "no attack"),
        ("Speed", describe_unusual_speed(block) if block.adapted else ""),
        ("Save DC", "" if is_lean and states_each_dc else block.save_dc),
        ("Saves", f"+{block.save_bonus}"),
    ]


def _lay_out_fifth_block(fighter: Fighter, totals: Sequence[int]) -> list[Paragraph | Grid]:
    """Return the parts of a 5e stat block, from its size and type down to its attacks."""
    block, stats = fighter.block, fifth.derive_stats(fighter)
    kind = f"{stats.type} ({stats.tag})" if stats.tag else stats.type
    numbers = join_fields(
        " · ",
        ("AC", block.armor_class),
        ("Initiative", f"{stats.initiative:+}"),
        ("HP", f"{join_totals(totals)} ({block.hit_dice})"),
        ("Speed", describe_speed(stats.speed)),
    )
    scores = tuple(f"{score} ({fifth.modifier_of(score):+})" for score in stats.scores)
    return [
        paragraph(Span(f"{stats.size} {kind}, {stats.alignment}", "italic"), role="size"),
        Paragraph(numbers, "numbers"),
        Grid(_FIFTH_SCORES, (scores,)),
        Paragraph(_lay_out_fifth_details(stats), "details"),
        *(Paragraph(line, "attack") for line in _lay_out_fifth_attacks(block)),
    ]


def _lay_out_fifth_details(stats: fifth.FifthStats) -> Text:
    """Return a 5e block's saves, defences, senses, languages and challenge rating."""
    defences = stats.defences
    ranges = (("blindsight", defences.blindsight), ("darkvision", defences.darkvision))
    senses = "".join(f"{sense} {feet} ft, " for sense, feet in ranges if feet)
    immunities = filter(None, map(", ".join, (defences.immunities, defences.condition_immunities)))
    return join_fields(
        " · ",
        ("Saves", ", ".join(f"{capital(name[:3])} {bonus:+}" for name, bonus in stats.saves)),
        ("Resistances", ", ".join(defences.resistances).title()),
        ("Immunities", "; ".join(immunities).title()),
        ("Senses", f"{senses}passive Perception {stats.passive_perception}"),
        ("Languages", ", ".join(defences.languages)),
        ("CR", f"{stats.challenge} ({stats.xp:,} XP; PB {stats.proficiency:+})"),
    )


def _lay_out_fifth_attacks(block: Entry) -> list[Text]:
    """Return a line for a 5e block's Multiattack and each attack. A literal block has just one."""
    count = count_attacks(block)
    if not count:
        return []
    lines = (
        [text(bold("Multiattack."), f" {fifth.describe_multiattack(block)}")] if count > 1 else []
    )
    if not block.adapted:
        attack = text(_lay_out_literal_attack(fifth.derive_attack(block)), ".")
        return [join_texts((*lines, attack), " ")]
    return [*lines, *map(_lay_out_attack_roll, fifth.derive_attacks(block))]


def _lay_out_attack_roll(attack: fifth.FifthAttack) -> Text:
    """Return an attack as SRD 5.2 prints it."""
    return text(
        bold(f"{attack.name}."),
        " ",
        Span(attack.label, "italic"),
        " ",
        as_attack_span(attack.bonus),
        f", {attack.distance}. ",
        Span("Hit:", "italic"),
        f" {attack.hit}.",
        text(" ", bold("Flyby."), f" {FLYBY}") if attack.swoops else None,
    )


def _lay_out_literal_attack(attack: fifth.FifthAttack) -> Text:
    """Return a literal 5e attack's name, bonus and words, with no closing full stop."""
    bonus = as_attack_span(attack.bonus)
    return text(bold(f"{attack.name}."), " ", bonus, f" {fifth.describe_attack(attack)}")


def _list_fifth_fields(fighter: Fighter, totals: Sequence[int]) -> list[Field]:
    """Return a 5e stat block cut down to one line. An adapted one has one bonus for all saves."""
    block, stats = fighter.block, fifth.derive_stats(fighter)
    attack, times = fifth.derive_attack(block), f"{stats.attacks} × " if stats.attacks > 1 else ""
    fields: list[Field] = [
        ("", f"{stats.size} {stats.type}"),
        ("AC", block.armor_class),
        ("HP", f"{join_totals(totals)} ({block.hit_dice})"),
    ]
    if block.adapted:
        distance = "" if attack.reach == REACH_FEET else f", {attack.distance}"
        bonus = as_attack_span(attack.bonus)
        line = text(bold(attack.name), " ", bonus, f"{distance}, {attack.hit}")
        fields += [
            ("Speed", describe_unusual_speed(block)),
            ("Saves", f"{fifth.derive_minion_save(stats):+}"),
        ]
    else:
        line = _lay_out_literal_attack(attack)
        scores = zip(_FIFTH_SCORES, map(fifth.modifier_of, stats.scores), strict=True)
        modifiers = ", ".join(f"{name.title()} {modifier:+}" for name, modifier in scores)
        fields += [("CR", stats.challenge), ("", modifiers)]
    return [*fields, ("", text(times, line) if stats.attacks else "")]


def _list_ose_fields(
    fighter: Fighter, totals: Sequence[int], *, is_boss: bool, is_lean: bool
) -> list[Field]:
    """Return the fields of an Old-School Essentials stat line."""
    block, stats = fighter.block, ose.derive_stats(fighter, is_boss=is_boss)
    # The block's own dice are named only where they are not the d8s that HD stands for.
    is_d8s = Dice.parse(block.hit_dice or "1") == Dice.of(stats.hit_dice, 8)
    own_dice = "" if is_d8s or is_lean else f"{block.hit_dice}: "
    hit_dice = f"{stats.hit_dice or '½'}{'*' * stats.asterisks}"
    attacks = (
        f"{count_attacks(block)} × {_name_attack(option)}"
        f" ({block.damage}{_describe_distance(block, option, '′')})"
        for option in list_attack_options(block)
    )
    speeds = [(stats.speed.walk, "")]
    speeds += ((feet, f" {_OSE_WAYS[way]}") for way, feet in stats.speed.other_ways)
    moves = (f"{ose.EXPLORING_MULTIPLE * feet}′ ({feet}′){way}" for feet, way in speeds)
    saves = " ".join(f"{letter}{roll}" for letter, roll in zip("DWPBS", stats.saves, strict=True))
    return [
        ("AC", f"{stats.descending_armor} [{block.armor_class}]"),
        ("HD", f"{hit_dice} ({own_dice}{join_totals(totals)}hp)"),
        ("Att", " or ".join(attacks) if count_attacks(block) else "none"),
        ("THAC0", text(f"{stats.thac0} [", as_attack_span(block.attack_bonus), "]")),
        ("MV", " / ".join(moves)),
        ("SV", f"{saves} ({stats.hit_dice or 'NH'})"),
        ("ML", stats.morale),
        ("AL", stats.alignment),
        ("XP", f"{stats.xp:,}"),
    ]


def _list_dcc_fields(fighter: Fighter, totals: Sequence[int], *, is_lean: bool) -> list[Field]:
    """Return the fields of a Dungeon Crawl Classics stat line."""
    block, stats = fighter.block, dcc.derive_stats(fighter)
    attacks = (_lay_out_dcc_attack(block, option) for option in list_attack_options(block))
    moves = (f"{stats.speed.walk}’", *(f"{way} {feet}’" for way, feet in stats.speed.other_ways))
    return [
        ("Init", f"{stats.initiative:+}"),
        ("Atk", join_texts(attacks, " or ") if count_attacks(block) else "none"),
        ("Crit", stats.crit if count_attacks(block) else ""),
        ("AC", block.armor_class),
        ("HD", block.hit_dice),
        ("hp", join_totals(totals)),
        ("MV", " or ".join(moves)),
        ("Act", f"{stats.action_dice}d20"),
        ("SP", _describe_dcc_specials(fighter, is_lean=is_lean)),
        ("SV", f"Fort {stats.fortitude:+}, Ref {stats.reflex:+}, Will {stats.will:+}"),
        ("AL", stats.alignment[0]),
    ]


def _lay_out_dcc_attack(block: Entry, option: AttackOption) -> Text:
    """Return one attack as Dungeon Crawl Classics prints it: `bite +3 melee (1d6)`."""
    mode = "missile fire" if option.range else "melee"
    distance = _describe_distance(block, option, "’") if block.adapted else ""
    bonus = as_attack_span(block.attack_bonus)
    return text(f"{_name_attack(option)} ", bonus, f" {mode} ({block.damage}{distance})")


def _describe_dcc_specials(fighter: Fighter, *, is_lean: bool) -> str:
    """Return what follows SP: a monster's senses, its kind's traits and the names of its moves."""
    block = fighter.block
    if not block.adapted:
        has_more = fighter.carried or any(ability.status != "inert" for ability in block.abilities)
        return "as follows" if has_more else ""
    sight = derive_defences(block).darkvision
    specials = [f"infravision {sight}’"] if sight else []
    for trait in _list_traits(block):
        # The game spells it so, and keeps semicolons for the ends of fields.
        label = trait.label.lower().replace("undead", "un-dead")
        specials.append(f"{label} ({trait.words.replace(';', ',')})")
    if not is_lean:  # whose moves are listed just below
        specials += (move.name.lower() for move in block.moves if not move.keyword)
    return ", ".join(dict.fromkeys(specials))


def _list_shadowdark_fields(fighter: Fighter, totals: Sequence[int]) -> list[Field]:
    """Return the fields of a Shadowdark stat line."""
    block, stats = fighter.block, shadowdark.derive_stats(fighter)
    attacks = (_lay_out_shadowdark_attack(block, option) for option in list_attack_options(block))
    ways = ", ".join(way for way, _ in stats.speed.other_ways)
    pace = "near" if stats.speed.walk else "none"
    modifiers = zip(_SHADOWDARK_SCORES, stats.modifiers.values(), strict=True)
    return [
        ("AC", block.armor_class),
        ("HP", join_totals(totals, "/")),
        ("ATK", join_texts(attacks, " or ") if count_attacks(block) else "none"),
        ("MV", f"near ({ways})" if ways else pace),
        *((letter, f"{bonus:+}") for letter, bonus in modifiers),
        ("AL", stats.alignment[0]),
        ("LV", stats.level),
    ]


def _lay_out_shadowdark_attack(block: Entry, option: AttackOption) -> Text:
    """Return one attack as Shadowdark prints it: `2 bow (far) +3 (1d6)`."""
    distance = " (near)" if option.reach > REACH_FEET else ""
    return text(
        f"{count_attacks(block)} {_name_attack(option)}{' (far)' if option.range else distance} ",
        as_attack_span(block.attack_bonus),
        f" ({block.damage})",
    )


def _describe_distance(block: Entry, option: AttackOption, feet: str) -> str:
    """Return an attack's range or long reach after a comma, or "". `feet` is the game's sign."""
    if not block.adapted:
        return f", {block.attack_range}" if block.attack_range else ""
    if option.range:
        return f", range {option.range}{feet}"
    return f", reach {option.reach}{feet}" if option.reach > REACH_FEET else ""


def _name_attack(option: AttackOption) -> str:
    """Return an attack's name: in lower case, unless it is an item's name."""
    return option.name.lower() if is_common_attack(option.name) else option.name
