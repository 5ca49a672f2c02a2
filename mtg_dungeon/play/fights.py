"""The moves of a fight. The engine in `battle` does what follows from each."""

from collections import Counter
from collections.abc import Sequence

from mtg_dungeon.combat.combatant import Lasting
from mtg_dungeon.combat.effects import perform
from mtg_dungeon.combat.fight import LAST_ROUND
from mtg_dungeon.combat.rooms import list_working_features
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.effects import Save
from mtg_dungeon.play.arguments import Words, choose_by_name
from mtg_dungeon.play.battle.boons import BoonFight
from mtg_dungeon.play.battle.paper import PaperFight
from mtg_dungeon.play.battle.running import close_fight, open_fight, reopen_fight
from mtg_dungeon.play.clock import pass_noisy_turn
from mtg_dungeon.play.foes import add_foe, label_of, list_lurkers, monster_of, reveal_foes
from mtg_dungeon.play.game import Game, RefusalError, entries_by_name
from mtg_dungeon.play.hidden import list_unknown_in_room
from mtg_dungeon.play.scheme import conclude
from mtg_dungeon.play.state import Foe
from mtg_dungeon.play.summons import find_summonable

CHARM_DC = 13


def run_round(game: Game, focus: Foe | None = None) -> None:
    """Run one round, in which the characters' attacks go to `focus` while it stands."""
    if not game.standing_foes:
        raise RefusalError("no foes")
    is_opening = game.state.fight is None
    fight = open_fight(game)
    is_on_paper = isinstance(fight, PaperFight)
    if not (is_on_paper and is_opening and game.has_boon(Boon.EARLY_RISER)):
        fight.focus = fight.piece_of(focus) if focus else None
        fight.finish_round()
        if is_on_paper and not fight.is_over():
            fight.start_round()  # so that the player sees who has come before acting
    _settle(fight)


def run_fight(game: Game, focus: Foe | None = None) -> None:
    """Run rounds until the fight ends, or has gone on so long that the player should look."""
    if not game.state.heroes:
        raise RefusalError("no characters")
    for _ in range(LAST_ROUND):
        run_round(game, focus)
        if game.state.fight is None:
            return
    game.report("stalemate")


def hurt(game: Game, foes: Sequence[Foe], damage: int | None) -> None:
    """Deal the player's own damage to each of these monsters, or with None slay them.

    To slay all at once is the player's word on how the fight went, and nothing follows from it.
    """
    if damage is None and all(any(f is s for f in foes) for s in game.standing_foes):
        _slay_all(game, foes)
        return
    fight = open_fight(game)
    fight.state.has_party_acted = True
    pieces = [fight.piece_of(foe) for foe in foes]
    # They are struck at once, so none may flee from the fall of another.
    with fight.putting_off_morale():
        for piece in pieces:
            if damage is not None:
                fight.hurt(piece, damage, None)
            elif piece.status == "up":
                fight.drop(piece, None)
    if damage == 0:
        fight.tell("no damage")
    if isinstance(fight, PaperFight) and len(pieces) == 1:
        for event in ("attacked", "struck"):
            fight.tell_reflexes(pieces[0], event, "if in melee")
    _settle(fight)


def heal(game: Game, foes: Sequence[Foe], points: int) -> None:
    """Give each of these monsters hit points, which brings back the fallen and the spared."""
    for foe in foes:
        if not foe.hit_points and game.has_boon(Boon.COLD_IRON):
            raise RefusalError("barred", name=Boon.COLD_IRON)
        foe.hit_points = min(foe.hit_points + points, foe.max_hit_points)
        foe.is_spared = foe.serves_until is not None
        game.report("hurt", name=label_of(game, foe), left=foe.hit_points, most=foe.max_hit_points)


def spare(game: Game, foes: Sequence[Foe]) -> None:
    """Take these monsters out of the fight alive. If none is left, nobody else comes."""
    for foe in foes:
        foe.is_spared = True
        game.report("spared", name=label_of(game, foe))
    if game.state.fight and not game.standing_foes:
        _end_fight(reopen_fight(game))
        return
    _report_victory(game)
    if not game.standing_foes:
        game.report("exits")


def make_peace(game: Game, foes: Sequence[Foe]) -> None:
    """Have these monsters leave the party alone from now on, which may end the fight here."""
    for foe in foes:
        foe.is_spared = True
    spare(game, ())


def charm(game: Game, foe: Foe, dc: int) -> None:
    """Cast a charm. A monster that fails its save leaves the fight, and a boss holds its blows."""
    fight = open_fight(game)
    if game.state.heroes:
        casters = [hero for hero in fight.list_heroes() if hero.slots and hero.status == "up"]
        if not casters:
            raise RefusalError("no spell")
        casters[-1].slots.pop()
        casters[-1].record.has_acted = True
        fight.tell("uses", name=casters[-1].label, verb="casts", what="a charm", outcome="")
    target = fight.piece_of(foe)
    is_boss = target.profile.role == "boss"
    is_lesser = not is_boss if game.is_adapted else target.profile.level < game.party_level
    if is_lesser and game.has_boon(Boon.SILVER_TONGUE):
        fight.tell("boon acts", name=Boon.SILVER_TONGUE)
    elif fight.roll_save(target, Save("Mind", dc)):
        _settle(fight)
        return
    if is_boss:
        fight.add_lasting(target, Lasting("Charm", ("pacified",), "turn end"))
    else:
        fight.tell("charmed", name=target.label)
        fight.flee(target)
    _settle(fight)


def use_move(game: Game, foe: Foe, words: Words) -> None:
    """Have a monster make the move that the words name, now, or refuse if it cannot."""
    fight = open_fight(game)
    user = fight.piece_of(foe)
    actions = {name: action for action, name in user.names.items() if action.cost != "standing"}
    limited = {name: action for name, action in actions.items() if name in user.limited}
    noun = "move to use" if game.is_adapted else "ability to spend"
    action = choose_by_name(actions if words or not limited else limited, words, noun)
    if boon := fight.find_ban(user, action):
        raise RefusalError("barred", name=boon)
    if not user.is_ready(action):
        kind = "spent" if action in user.waiting else "no uses left"
        raise RefusalError(kind, name=user.names[action])
    perform(fight, user, action)
    user.record.has_acted |= action.cost == "turn"
    _settle(fight)


def smash(game: Game, words: Words) -> None:
    """Break the fixture that the words name, which then works no more."""
    cards = list_working_features(game.room, entries_by_name(game.level)) if game.room else []
    unknown = {one.thing.name for one in list_unknown_in_room(game)}
    whole = (c for c in cards if not (c.name in unknown or game.has_done("smash", c.name)))
    card = choose_by_name({c.title or c.name: c for c in whole}, words, "fixture to break")
    game.record_deed("smash", card.name)
    game.report("smashed", name=card.title or card.name)


def borrow_time(game: Game) -> None:
    """Spend the boon Borrowed Time: the party acts again now, and the boss is owed a turn."""
    if not game.has_boon(Boon.BORROWED_TIME):
        raise RefusalError("no boon", name=Boon.BORROWED_TIME)
    if not game.standing_foes:
        raise RefusalError("no foes")
    fight = open_fight(game)
    del game.progress.boons[Boon.BORROWED_TIME]
    game.progress.is_boss_owed_a_turn = True
    fight.tell("time borrowed")
    has_acted, fight.state.has_party_acted = fight.state.has_party_acted, False
    for hero in fight.list_heroes():
        if hero.status == "up" and fight.standing_monsters:
            fight.take_turn(hero)
    fight.state.has_party_acted = has_acted
    _settle(fight)


def summon(game: Game, name: str) -> None:
    """Bring on what `find_summonable` names, unless a literal game's room has its fill."""
    most = game.level.options.rules.max_summons
    if not game.is_adapted and sum(bool(foe.token) for foe in game.standing_foes) >= most:
        raise RefusalError("too many summons", most=most)
    fight = _open_for_newcomers(game)
    summoned = find_summonable(game).get(name)
    if summoned is None:  # it has come by itself, as the fight began
        _settle(fight)
        return
    if summoned.minion is None:
        fight.latecomers = [each for each in fight.latecomers if each[1].card != summoned.card]
        game.progress.drawn.append(summoned.card)
        fight.tell("arrival", name=summoned.card)
    foes = [
        add_foe(game, summoned.card, "hostile", summoned.minion) for _ in range(summoned.number)
    ]
    fight.tell("foes arrive", foes=foes)
    fight.admit_newcomers()
    _settle(fight)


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
    fight = _open_for_newcomers(game)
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
    drawn.append(name)
    game.state.draws += 1
    if game.entry_of(name).kind == "monster":
        fight.tell("monster drawn")
        fight.tell("foes arrive", foes=[add_foe(game, name, "hostile")])
        fight.admit_newcomers()
    else:
        fight.tell("card drawn")
        fight.tell("card", name=name)
    _settle(fight)


def _slay_all(game: Game, foes: Sequence[Foe]) -> None:
    """Slay every monster in sight, with no dying move, and no other coming but those in wait."""
    for foe in foes:
        foe.hit_points = 0
        game.state.slain += 1
        game.report("falls", name=label_of(game, foe))
    if reveal_foes(game, list_lurkers(game), "ambush"):
        _settle(open_fight(game))
    else:
        _end_fight(reopen_fight(game))


def _open_for_newcomers(game: Game) -> BoonFight:
    """Return the fight here, or refuse the move if Quiet Halls lets nobody be called to it."""
    fight = open_fight(game)
    if fight.round == 1 and game.has_boon(Boon.QUIET_HALLS):
        raise RefusalError("barred", name=Boon.QUIET_HALLS)
    return fight


def _settle(fight: BoonFight) -> None:
    """Store a fight after a move, or end it. With nobody to fight, skip to whoever comes next."""
    while not (fight.is_over() or fight.is_any_monster_up()):
        fight.start_round()
    if fight.is_over():
        _end_fight(fight)
    else:
        fight.store()
        _report_victory(fight.game)
        fight.game.report("foes")


def _end_fight(fight: BoonFight) -> None:
    """Close a fight that is over, and pass its turn."""
    game = fight.game
    if not fight.is_lost():
        fight.tell("fight over")
    close_fight(fight)
    if not game.is_party_dead:
        _report_victory(game)
        is_bereaved = any(hero.status == "dead" for hero in game.state.heroes)
        if is_bereaved and game.level.options.layout != "gauntlet":
            game.report("mourning")
        pass_noisy_turn(game)
        game.report("party")
        game.report("exits")


def _report_victory(game: Game) -> None:
    """Report a win, once, when no boss here is up or about to be, and at peace, the ending."""
    bosses = [foe for foe in game.foes if (monster := monster_of(game, foe)) and monster.boss]
    is_any_left = any(foe.is_up or (foe.fighting and foe.fighting.rises_with) for foe in bosses)
    if bosses and not is_any_left and game.record_deed("boss"):
        game.report("won" if game.state.depth == len(game.levels) else "level won")
    if game.has_done("boss") and not (game.state.fight or game.standing_foes):
        conclude(game, "force")
