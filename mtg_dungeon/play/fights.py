"""Keeping track of a fight: hit points, rounds, recharges, summons and draws."""

from collections import Counter
from collections.abc import Sequence

from mtg_dungeon.model.boons import Boon
from mtg_dungeon.play.clock import pass_noisy_turn
from mtg_dungeon.play.foes import (
    add_foe,
    label_of,
    list_lurkers,
    monster_of,
    reveal_foes,
)
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.state import Foe
from mtg_dungeon.play.summons import Summonable, find_summonable, list_summoned
from mtg_dungeon.play.uses import LimitedUse, list_limited_uses


def hurt(game: Game, foes: Sequence[Foe], damage: int | None) -> None:
    """Deal damage to each of these monsters, or with None slay them, and call for morale if due."""
    _begin_fight(game)
    for foe in foes:
        foe.hit_points = 0 if damage is None else max(foe.hit_points - damage, 0)
        if not foe.hit_points:
            game.state.slain += 1
        _report_hit_points(game, foe, "hurt" if foe.hit_points else "falls")
    side = [foe for foe in game.foes if foe.mood]
    down = sum(not foe.hit_points for foe in side)
    is_shaken = down > 0 if game.has_boon(Boon.LONG_SHADOW) else 2 * down >= len(side)
    can_flee = any(not _is_boss(game, foe) for foe in game.standing_foes)
    if is_shaken and can_flee and game.record_deed("morale"):
        game.report("morale")
    _check_for_victory(game, foes)


def heal(game: Game, foes: Sequence[Foe], points: int) -> None:
    """Give each of these monsters hit points, which brings back the fallen and the spared."""
    for foe in foes:
        foe.hit_points = min(foe.hit_points + points, foe.max_hit_points)
        foe.is_spared = False
        _report_hit_points(game, foe, "hurt")


def spare(game: Game, foes: Sequence[Foe]) -> None:
    """Take these monsters out of the fight alive."""
    for foe in foes:
        foe.is_spared = True
        game.report("spared", name=label_of(game, foe))
    _check_for_victory(game, foes)


def spend_use(game: Game, foe: Foe, use: LimitedUse) -> None:
    """Spend one of a monster's limited uses and bring on what it summons, or refuse the move."""
    left = use.times - foe.spent.count(use.name) - 1
    if left < 0:
        raise RefusalError(
            "no uses left" if use.move and not use.recharge else "spent", name=use.name
        )
    _begin_fight(game)
    foe.spent.append(use.name)
    facts = {"name": label_of(game, foe), "power": use.name}
    if use.recharge:
        game.report("used", needs=use.recharge.least, **facts)
    else:
        game.report("used one" if left else "used up", left=left, **facts)
    for summoned in list_summoned(game, foe.card, use.move) if use.move else ():
        _bring_on(game, summoned)


def advance_round(game: Game) -> None:
    """Begin the fight, or go on to its next round with the lair's action and the recharge rolls."""
    if not game.standing_foes:
        raise RefusalError("no foes")
    if _begin_fight(game):
        return
    if game.state.round <= len(game.lair_actions):
        game.report("lair", card=game.lair_actions[game.state.round - 1])
    game.state.round += 1
    game.report("round", round=game.state.round)
    for foe in game.standing_foes:
        _roll_recharges(game, foe)


def _roll_recharges(game: Game, foe: Foe) -> None:
    """Roll for each of a monster's spent uses that can recharge, and restore those that do."""
    rolls = 2 if game.has_boon(Boon.SPARK_THIEF) else 1
    for use in list_limited_uses(game, foe):
        if use.recharge and use.name in foe.spent:
            least, sides = use.recharge
            stream = game.next_stream("recharges")
            die = min(stream.die(sides) for _ in range(rolls))
            if die >= least:
                foe.spent.remove(use.name)
            kind = "recharged" if die >= least else "not recharged"
            name = label_of(game, foe)
            game.report(kind, name=name, power=use.name, die=die, sides=sides, needs=least)


def summon(game: Game, name: str) -> None:
    """Bring on what `find_summonable` names, unless a literal game's room has its fill."""
    most = game.level.options.rules.max_summons
    if not game.is_adapted and sum(bool(foe.token) for foe in game.standing_foes) >= most:
        raise RefusalError("too many summons", most=most)
    summoned = find_summonable(game)[name]
    _begin_fight(game)
    _bring_on(game, summoned)


def _bring_on(game: Game, summoned: Summonable) -> None:
    """Place and announce the minions of one summons, or a monster that is called in."""
    if summoned.minion is None:
        game.progress.drawn.append(summoned.card)
        game.report("arrival", name=summoned.card)
    foes = [
        add_foe(game, summoned.card, "hostile", summoned.minion) for _ in range(summoned.number)
    ]
    game.report("foes arrive", foes=foes)


def draw_from_reserve(game: Game) -> None:
    """Draw the reserve's next card for the monsters and show it. A monster joins the fight.

    The cards that the room's key names come first. Legends and hoards' items are skipped. Only
    a literal game draws.
    """
    level, drawn = game.level, game.progress.drawn
    if game.is_adapted:
        raise RefusalError("no drawing")
    if not game.standing_foes:
        raise RefusalError("no foes")
    if game.state.draws >= level.options.rules.max_draws:
        raise RefusalError("too many draws", most=level.options.rules.max_draws)
    left = Counter(level.reserve) - Counter(drawn)
    left -= Counter(room.hoard.item for room in level.rooms if room.hoard and room.hoard.item)
    order = (*(game.room.draws[game.state.draws :] if game.room else ()), *level.reserve)
    name = next(
        (card for card in order if left[card] and not game.entry_of(card).is_legendary), None
    )
    if name is None:
        raise RefusalError("no reserve")
    _begin_fight(game)
    drawn.append(name)
    game.state.draws += 1
    if game.entry_of(name).kind == "monster":
        game.report("monster drawn")
        game.report("foes arrive", foes=[add_foe(game, name, "hostile")])
    else:
        game.report("card drawn")
        game.report("card", name=name)


def _begin_fight(game: Game) -> bool:
    """Start round 1 unless a fight is under way, and return whether this started one.

    Every monster here that can fight turns hostile, and those that lie in wait come out.
    """
    if game.state.round:
        return False
    game.state.round = 1
    game.report("round", round=1)
    for foe in game.foes:
        if foe.mood:
            foe.mood = "hostile"
    reveal_foes(game, list_lurkers(game), "ambush")
    return True


def _check_for_victory(game: Game, targets: Sequence[Foe]) -> None:
    """Report a win if the last boss fell among `targets`, and end a fight that has no foe left."""
    is_boss_up = any(_is_boss(game, foe) and foe.is_up for foe in game.foes)
    is_boss_beaten = not is_boss_up and any(_is_boss(game, foe) for foe in targets)
    if is_boss_beaten and game.record_deed("boss"):
        game.report("won" if game.state.depth == len(game.levels) else "level won")
    if game.state.round and not game.standing_foes:
        game.state.round = game.state.draws = 0
        game.report("fight over")
        pass_noisy_turn(game)
    if not game.standing_foes:  # the noise may have brought a wanderer
        game.report("exits")


def _is_boss(game: Game, foe: Foe) -> bool:
    """Return whether a monster here is a boss of its level."""
    monster = monster_of(game, foe)
    return monster is not None and monster.boss


def _report_hit_points(game: Game, foe: Foe, kind: str) -> None:
    """Report an event of this kind, with a monster's name and its hit points."""
    game.report(kind, name=label_of(game, foe), left=foe.hit_points, most=foe.max_hit_points)
