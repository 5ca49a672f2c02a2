"""The stat blocks of 5e and the old-school games, each in its own order of fields."""

from mtg_dungeon.book.page import Grid, Paragraph, Span, Text, bold, joined, paragraph, text
from mtg_dungeon.english import capital, spelled
from mtg_dungeon.games.fifth import fifth, modifier
from mtg_dungeon.games.old_school import dcc, ose, shadowdark
from mtg_dungeon.games.threat import Fighter, attacks_of
from mtg_dungeon.model.dice import Dice, mean_roll
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System
from mtg_dungeon.translate.attack_names import BODIES, PEOPLES, TRADES, WEAPONS
from mtg_dungeon.translate.attacks import shoots, weapon_in

SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
ROUNDS_OF_EXPLORING = 3  # OSE gives a move for a turn, and a third of it for a round

_PIERCING = "Bite Gore Sting Spear Lance Trident Dagger Knife Bow Crossbow Gun Harpoon Pick Hook"
_SLASHING = "Claws Talons Sword Axe Scythe Whip Lash"
_DAMAGE_TYPES = {
    **dict.fromkeys((*_PIERCING.split(), "Pitchfork"), "piercing"),
    **dict.fromkeys(_SLASHING.split(), "slashing"),
    "Chill touch": "necrotic",
    "Smite": "force",
}
_COMMON_ATTACKS = frozenset({"Strike", *BODIES, *PEOPLES, *TRADES, *WEAPONS})
_OSE_WAYS = {"fly": "flying", "swim": "swimming", "climb": "climbing"}


def block_in(system: System, fighter: Fighter, points: str, boss: bool) -> list[Paragraph | Grid]:
    if system == "5e":
        return _fifth_block(fighter, points)
    return [Paragraph(line_in(system, fighter, points, boss))]


def line_in(system: System, fighter: Fighter, points: str, boss: bool = False) -> Text:
    if system == "ose":
        return _ose(fighter, points, boss)
    return {"5e": _fifth_line, "dcc": _dcc, "shadowdark": _shadowdark}[system](fighter, points)


def _fields(between: str, *fields: tuple[str, object]) -> Text:
    """Each label in bold, with its value. One without a value is left out."""
    values = ((label, v if isinstance(v, tuple) else str(v)) for label, v in fields if v != "")
    return joined((text(bold(label), " ", value) for label, value in values), between)


def _to_hit(block: Entry) -> Span:
    return Span(f"{block.attack_bonus or 0:+}", "attack")


def _weapon(block: Entry) -> str:
    """In lower case, unless it is an item's name."""
    name = block.attack or "Strike"
    return name.lower() if name in _COMMON_ATTACKS else name


def _fifth_block(fighter: Fighter, points: str) -> list[Paragraph | Grid]:
    block, game = fighter.block, fifth(fighter)
    speeds = (f"{game.speed.walk} ft", *(f"{way} {feet} ft" for way, feet in game.speed.others()))
    saves = ", ".join(f"{capital(name[:3])} {bonus:+}" for name, bonus in game.saves)
    sight = f"darkvision {game.darkvision} ft, " if game.darkvision else ""
    defences = _fields(
        " · ",
        ("AC", block.armor_class),
        ("Initiative", f"{game.initiative:+}"),
        ("HP", f"{points} ({block.hit_dice})"),
        ("Speed", ", ".join(speeds)),
    )
    details = _fields(
        " · ",
        ("Saves", saves),
        ("Senses", f"{sight}passive Perception {game.passive_perception}"),
        ("CR", f"{game.challenge} ({game.xp:,} XP; PB {game.proficiency:+})"),
    )
    parts: list[Paragraph | Grid] = [
        paragraph(Span(f"{game.size} {game.type}, {game.alignment}", "italic")),
        Paragraph(defences),
        Grid(SCORES, (tuple(f"{score} ({modifier(score):+})" for score in game.scores),)),
        Paragraph(details),
    ]
    if game.attacks:
        many = text(bold("Multiattack."), f" It makes {spelled(game.attacks)} attacks. ")
        parts.append(paragraph(many if game.attacks > 1 else None, _fifth_attack(block), "."))
    return parts


def _fifth_attack(block: Entry) -> Text:
    name = block.attack or "Strike"
    kind = _DAMAGE_TYPES.get(weapon_in(name) or name, "bludgeoning")
    reach = block.attack_range or "reach 5 ft"
    if reach == "ranged":
        reach = "range 60 ft" if shoots(name) else "reach 5 ft or range 60 ft"
    rolled = f" ({block.damage})" if "d" in (block.damage or "") else ""
    hit = f"{int(mean_roll(block.damage))}{rolled} {kind} damage"
    return text(bold(f"{name}."), " ", _to_hit(block), f" to hit, {reach}. Hit: {hit}")


def _fifth_line(fighter: Fighter, points: str) -> Text:
    block, game = fighter.block, fifth(fighter)
    scores = zip(SCORES, game.scores, strict=True)
    line = _fields(
        " · ",
        ("AC", block.armor_class),
        ("HP", f"{points} ({block.hit_dice})"),
        ("CR", game.challenge),
    )
    modifiers = ", ".join(f"{name.title()} {modifier(score):+}" for name, score in scores)
    times = f"{game.attacks} × " if game.attacks > 1 else ""
    attack = text(" · ", times, _fifth_attack(block)) if game.attacks else None
    return text(f"{game.size} {game.type} · ", line, f" · {modifiers}", attack)


def _ose(fighter: Fighter, points: str, boss: bool) -> Text:
    block, game = fighter.block, ose(fighter, boss)
    own = "" if Dice.parse(block.hit_dice or "1") == Dice.of(game.hit_dice, 8) else block.hit_dice
    reach = f", {block.attack_range}" if block.attack_range else ""
    attack = f"{attacks_of(block)} × {_weapon(block)} ({block.damage}{reach})"
    moves = [(game.speed.walk, ""), *((f, f" {_OSE_WAYS[w]}") for w, f in game.speed.others())]
    saves = " ".join(f"{letter}{roll}" for letter, roll in zip("DWPBS", game.saves, strict=True))
    return _fields(
        ", ",
        ("AC", f"{game.descending_armor} [{block.armor_class}]"),
        ("HD", f"{game.hit_dice or '½'}{'*' * game.asterisks} ({own and f'{own}: '}{points}hp)"),
        ("Att", attack if attacks_of(block) else "none"),
        ("THAC0", text(f"{game.thac0} [", _to_hit(block), "]")),
        ("MV", " / ".join(f"{ROUNDS_OF_EXPLORING * feet}′ ({feet}′){way}" for feet, way in moves)),
        ("SV", f"{saves} ({game.hit_dice or 'NH'})"),
        ("ML", game.morale),
        ("AL", game.alignment),
        ("XP", f"{game.xp:,}"),
    )


def _dcc(fighter: Fighter, points: str) -> Text:
    block, game = fighter.block, dcc(fighter)
    way = "missile fire" if block.attack_range == "ranged" else "melee"
    attack = text(f"{_weapon(block)} ", _to_hit(block), f" {way} ({block.damage})")
    moves = (f"{game.speed.walk}’", *(f"{way} {feet}’" for way, feet in game.speed.others()))
    has_more = fighter.carried or any(ability.status != "inert" for ability in block.abilities)
    return _fields(
        "; ",
        ("Init", f"{game.initiative:+}"),
        ("Atk", attack if attacks_of(block) else "none"),
        ("Crit", game.crit if attacks_of(block) else ""),
        ("AC", block.armor_class),
        ("HD", block.hit_dice),
        ("hp", points),
        ("MV", " or ".join(moves)),
        ("Act", f"{game.action_dice}d20"),
        ("SP", "as follows" if has_more else ""),
        ("SV", f"Fort {game.fortitude:+}, Ref {game.reflex:+}, Will {game.will:+}"),
        ("AL", game.alignment[0]),
    )


def _shadowdark(fighter: Fighter, points: str) -> Text:
    block, game = fighter.block, shadowdark(fighter)
    reach = (
        "" if not block.attack_range else " (far)" if block.attack_range == "ranged" else " (near)"
    )
    attack = text(
        f"{attacks_of(block)} {_weapon(block)}{reach} ", _to_hit(block), f" ({block.damage})"
    )
    ways = ", ".join(way for way, _ in game.speed.others())
    modifiers = zip(("S", "D", "C", "I", "W", "Ch"), game.modifiers, strict=True)
    return _fields(
        ", ",
        ("AC", block.armor_class),
        ("HP", points.replace(", ", "/")),
        ("ATK", attack if attacks_of(block) else "none"),
        ("MV", f"near ({ways})" if ways else "near"),
        *((letter, f"{bonus:+}") for letter, bonus in modifiers),
        ("AL", game.alignment[0]),
        ("LV", game.level),
    )
