"""Talking to people and monsters, and giving them what they want."""

from mtg_dungeon.english import capital
from mtg_dungeon.generate.creatures import can_speak, is_called_team, leader_of, name_on_level
from mtg_dungeon.model.campaign import Figure
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.plan import Prize
from mtg_dungeon.play import endings, fights, finds
from mtg_dungeon.play.arguments import Words, choose_by_name
from mtg_dungeon.play.foes import block_of
from mtg_dungeon.play.game import CheckInput, Game, RefusalError
from mtg_dungeon.play.scheme import count_clue
from mtg_dungeon.saves.places import RoomPlace

CONFIDING_DC = 15


def list_speakers(game: Game) -> list[Figure]:
    """Return those of the cast who are here and can be spoken to: NPCs, and seen, living foes."""
    seen = {foe.card for foe in game.foes if foe.letter and foe.hit_points}
    return [figure for figure in game.figures if figure.part == "NPC" or figure.name in seen]


def has_more_to_hear(game: Game) -> bool:
    """Return whether talk here could tell the party something new."""
    people = finds.list_features(game, "person")
    is_unmet = any(not game.has_done("look", person.name) for person in people)
    is_unheard = _can_parley(game) and not game.has_done("parley")
    return is_unmet or is_unheard or bool(list_speakers(game))


def talk(game: Game, check: CheckInput) -> None:
    """Hear out all who are here: the monsters, the person, and those of a campaign's cast."""
    people, figures = finds.list_features(game, "person"), list_speakers(game)
    if not (people or figures or _can_parley(game)):
        raise RefusalError("parley" if game.standing_foes else "nobody")
    if game.room and _can_parley(game):
        _parley(game, game.room)
    for person in people:
        finds.show_feature(game, person)
        if person.earned and game.has_done("secret", person.name):
            game.report("told", text=person.earned)
    for figure in figures:
        _sound_out(game, figure, check)


def list_wanted_here(game: Game) -> list[Prize]:
    """Return the prizes in the pack that someone here wants, and is alive to take."""
    plan, here = game.level.plan, game.room.number if game.room else 0
    rivals = plan.rivals.rooms if plan and plan.rivals else ()
    is_alive = any(foe.is_native and foe.letter and foe.hit_points for foe in game.foes)
    is_there = {
        "person": True,
        "rivals": is_alive,
        "factions": is_alive,
        "cast": bool(list_speakers(game)),
        "boss": "talk" in endings.list_earned_endings(game),
    }
    return [
        prize
        for depth, prize in finds.list_carried_prizes(game)
        if depth == game.state.depth
        and here in (rivals if prize.wanted_by == "rivals" else (prize.wanted_in,))
        and is_there[prize.wanted_by]
    ]


def give(game: Game, words: Words) -> None:
    """Hand over the prize that is named, or one that is wanted here, and get what it buys."""
    carried = {prize.thing: prize for _, prize in finds.list_carried_prizes(game)}
    if not carried:
        raise RefusalError("no prize")
    wanted = list_wanted_here(game)
    prize = choose_by_name(carried, words, "thing") if words else next(iter(wanted), None)
    if prize is None or prize not in wanted:
        raise RefusalError("unwanted")
    game.report("given", name=prize.thing)
    if prize.wanted_by == "boss":
        endings.end_in_peace(game, "talk")
        return
    game.state.pack.remove(prize.thing)
    if prize.wanted_by == "person":
        _repay_as_person(game)
    elif prize.wanted_by == "rivals":
        _win_rivals(game)
    elif prize.wanted_by == "cast":
        for figure in list_speakers(game):
            game.record_deed("secret", figure.name)
            game.report("confides", figure=figure)
    else:
        game.report("let by")
        fights.make_peace(game, [foe for foe in game.foes if not foe.is_wandering])


def _can_parley(game: Game) -> bool:
    """Return whether the room's own monsters are standing, and the plan has given them a want."""
    has_want = game.level.plan and game.room and game.room.want
    return bool(has_want) and any(foe.is_native for foe in game.standing_foes)


def _parley(game: Game, room: Room) -> None:
    """Tell what the room's monsters want, and when they are asked again, the way round them."""
    seen = [foe for foe in game.standing_foes if foe.is_native]
    leader, is_plural = leader_of(room), len(seen) > 1
    plan = game.level.plan
    is_rival = plan and plan.rivals and room.number in plan.rivals.rooms
    # The rivals' way round is their offer, which only their prize buys.
    way_round = None if is_rival else room.way_round
    if game.record_deed("talk") or not way_round:
        name = capital(name_on_level(game.level, block_of(game, seen[0])))
        if plan and plan.rivals and is_rival:
            name, is_plural = capital(plan.rivals.name), True
        elif room.holds == "boss" and any(foe.card == leader.name for foe in seen):
            name, is_plural = (
                capital(name_on_level(game.level, leader)),
                is_called_team(game.level, leader),
            )
        elif is_plural:
            name = "They"
        verb = ("want", "wants") if can_speak(leader) else ("seem to want", "seems to want")
        game.report("monsters want", name=name, verb=verb[not is_plural], want=room.want)
        if way_round:
            game.report("talk on")
            return
    else:
        game.report("way round", text=way_round)
    game.record_deed("parley")
    if room.holds != "boss":
        game.report("bring prize" if is_rival else "come to terms")


def _sound_out(game: Game, figure: Figure, check: CheckInput) -> None:
    """Tell what one of the cast wants, and their secret if the one check for it is won."""
    game.report("wants", name=figure.called, want=figure.want)
    if game.record_deed("talk", figure.name) and game.roll_check(check) >= CONFIDING_DC:
        game.record_deed("secret", figure.name)
    if game.has_done("secret", figure.name):
        game.report("confides", figure=figure)
    else:
        game.report("guarded words", name=figure.called, dc=CONFIDING_DC)


def _repay_as_person(game: Game) -> None:
    """Have the person here repeat what they promised, and tell their clue."""
    for person in finds.list_features(game, "person"):
        finds.show_feature(game, person)
        game.record_deed("secret", person.name)
        game.report("promise kept")
        if person.earned:
            game.report("told", text=person.earned)
            count_clue(game)


def _win_rivals(game: Game) -> None:
    """Make the rivals the party's allies, in all of their rooms, and tell their offer."""
    assert game.level.plan
    assert game.level.plan.rivals
    rivals = game.level.plan.rivals
    game.progress.has_allies = True
    offer = game.level.rooms[rivals.rooms[0] - 1].way_round or ""
    game.report("allies", name=capital(rivals.name), text=offer)
    places = [RoomPlace(number) for number in rivals.rooms]
    met = (foe for foe in game.progress.foes if foe.place in places and not foe.is_wandering)
    fights.make_peace(game, list(met))
