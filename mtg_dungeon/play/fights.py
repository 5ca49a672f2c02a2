"""Keeping a fight: hit points, rounds, recharges, summons and draws."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mtg_dungeon.model.entry import Ability, Entry, is_single_use
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.play.clock import make_noise
from mtg_dungeon.play.foes import block_of, bring, lurking, monster_of, name_of, unmask
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.hidden import unknown_here
from mtg_dungeon.play.state import Foe


class LimitedUse(NamedTuple):
    """Something that is spent when used. With no `over`, it does not come back in this fight."""

    name: str
    over: int | None


def powers(game: Game, foe: Foe) -> list[LimitedUse]:
    """Its own, its gear's and its spells'. Two of one name are told apart by a number."""
    monster = monster_of(game, foe)
    things: list[Ability | Entry] = [*block_of(game, foe).abilities]
    for name in (*monster.gear, *monster.spells) if monster else ():
        card = game.card(name)
        things += (card,) if card.kind == "spell" else card.abilities
    found: list[LimitedUse] = []
    copies: Counter[str] = Counter()
    for thing in things:
        if thing.recharge_over or is_single_use(thing):
            copies[thing.name] += 1
            number = f" {copies[thing.name]}" if copies[thing.name] > 1 else ""
            found.append(LimitedUse(thing.name + number, thing.recharge_over))
    return found


def tokens(game: Game) -> dict[str, tuple[str, Entry]]:
    """What can be summoned here, by name, each with its card."""
    cards = [foe.card for foe in game.foes if foe.letter]
    for monster in filter(None, (monster_of(game, foe) for foe in game.foes if foe.letter)):
        cards += (*monster.gear, *monster.spells)
    unknown = [one.thing for one in unknown_here(game)]
    cards += (f.name for f in (game.room.furnishings if game.room else ()) if f not in unknown)
    cards += game.progress.drawn[len(game.progress.drawn) - game.state.draws :]
    known = {entry.name for entry in game.level.entries}
    cards += (card.name for card in game.lair if card.name in known)
    summons = ((card, token) for card in cards for token in game.card(card).summons)
    return {token.name: (card, token) for card, token in summons if token.kind == "monster"}


def hurt(game: Game, foes: Sequence[Foe], damage: int | None) -> None:
    """With no `damage`, they are slain."""
    _begin(game)
    for foe in foes:
        foe.hit_points = 0 if damage is None else max(foe.hit_points - damage, 0)
        game.state.slain += not foe.hit_points
        kind = "hurt" if foe.hit_points else "falls"
        game.tell(kind, name=name_of(game, foe), left=foe.hit_points, most=foe.most)
    side = [foe for foe in game.foes if foe.mood]
    down = sum(not foe.hit_points for foe in side)
    shaken = down > 0 if "Long Shadow" in game.progress.boons else 2 * down >= len(side)
    led = (monster_of(game, foe) for foe in game.standing)
    if shaken and not all(one and one.boss for one in led) and game.first_time("morale"):
        game.tell("morale")
    _end(game, foes)


def heal(game: Game, foes: Sequence[Foe], points: int) -> None:
    for foe in foes:
        foe.hit_points, foe.spared = min(foe.hit_points + points, foe.most), False
        game.tell("hurt", name=name_of(game, foe), left=foe.hit_points, most=foe.most)


def spare(game: Game, foes: Sequence[Foe]) -> None:
    for foe in foes:
        foe.spared = True
        game.tell("spared", name=name_of(game, foe))
    _end(game, foes)


def use(game: Game, foe: Foe, power: LimitedUse) -> None:
    if power.name in foe.spent:
        raise RefusalError("spent", name=power.name)
    _begin(game)
    foe.spent.append(power.name)
    kind = "used" if power.over else "used up"
    game.tell(kind, name=name_of(game, foe), power=power.name, needs=(power.over or 0) + 1)


def next_round(game: Game) -> None:
    if not game.standing:
        raise RefusalError("no foes")
    if _begin(game):
        return
    if game.state.round <= len(game.lair):
        game.tell("lair", card=game.lair[game.state.round - 1])
    game.state.round += 1
    game.tell("round", round=game.state.round)
    rolls = 2 if "Spark Thief" in game.progress.boons else 1
    for foe in game.standing:
        for name, over in powers(game, foe):
            if over and name in foe.spent:
                stream = game.stream("recharges")
                die = min(stream.die(RECHARGE_DIE) for _ in range(rolls))
                if die > over:
                    foe.spent.remove(name)
                kind = "recharged" if die > over else "not recharged"
                game.tell(kind, name=name_of(game, foe), power=name, die=die, needs=over + 1)


def summon(game: Game, name: str) -> None:
    most = game.level.options.rules.max_summons
    if sum(bool(foe.token) for foe in game.standing) >= most:
        raise RefusalError("too many summons", most=most)
    card, token = tokens(game)[name]
    _begin(game)
    game.tell("foes arrive", foes=[bring(game, card, "hostile", token)])


def draw(game: Game) -> None:
    """The cards that the room's key names come first. Legends and hoards' items are skipped."""
    level, drawn = game.level, game.progress.drawn
    if not game.standing:
        raise RefusalError("no foes")
    if game.state.draws >= level.options.rules.max_draws:
        raise RefusalError("too many draws", most=level.options.rules.max_draws)
    left = Counter(level.reserve) - Counter(drawn)
    left -= Counter(room.hoard.item for room in level.rooms if room.hoard and room.hoard.item)
    order = (*(game.room.draws[game.state.draws :] if game.room else ()), *level.reserve)
    name = next((name for name in order if left[name] and not game.card(name).is_legendary), None)
    if name is None:
        raise RefusalError("no reserve")
    _begin(game)
    drawn.append(name)
    game.state.draws += 1
    if game.card(name).kind == "monster":
        game.tell("monster drawn")
        game.tell("foes arrive", foes=[bring(game, name, "hostile")])
    else:
        game.tell("card drawn")
        game.tell("card", name=name)


def _begin(game: Game) -> bool:
    """Whether this starts the fight."""
    if game.state.round:
        return False
    game.state.round = 1
    game.tell("round", round=1)
    for foe in game.foes:
        foe.mood = foe.mood and "hostile"
    unmask(game, lurking(game), "ambush")
    return True


def _end(game: Game, beaten: Sequence[Foe]) -> None:
    def is_boss(foe: Foe) -> bool:
        monster = monster_of(game, foe)
        return bool(monster and monster.boss)

    bosses_left = any(is_boss(foe) and foe.is_up for foe in game.foes)
    if any(map(is_boss, beaten)) and not bosses_left and game.first_time("boss"):
        game.tell("won" if game.state.depth == len(game.levels) else "level won")
    if game.state.round and not game.standing:
        game.state.round = game.state.draws = 0
        game.tell("fight over")
        make_noise(game)
    if not game.standing:
        game.tell("exits")
