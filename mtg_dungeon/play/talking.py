"""Talking to people and monsters, and giving them what they want."""

from mtg_dungeon.english import capital
from mtg_dungeon.generate.creatures import can_speak, is_called_team, leader_of, name_on_level
from mtg_dungeon.model.campaign import Faction, Figure
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.plan import Prize
from mtg_dungeon.play import endings, fights, finds
from mtg_dungeon.play.arguments import Words, choose_by_name
from mtg_dungeon.play.foes import block_of
from mtg_dungeon.play.game import CheckInput, Game, RefusalError
from mtg_dungeon.play.scheme import count_clue
from mtg_dungeon.play.ties import find_faction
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
    faction = find_faction(game)
    names = [
        *(figure.name for figure in _list_own_voices(game)),
        *([faction.name] if faction else ()),
    ]
    return is_unmet or is_unheard or any(not game.has_done("talk", name) for name in names)


def talk(game: Game, check: CheckInput) -> None:
    """Hear out all who are here: the monsters, the person, and a campaign's cast and faction."""
    people, figures = finds.list_features(game, "person"), _list_own_voices(game)
    faction = find_faction(game)
    if not (people or figures or faction or _can_parley(game)):
        raise RefusalError("parley" if game.standing_foes else "nobody")
    if game.room and _can_parley(game) and game.has_done("talk") and not game.has_done("parley"):
        _parley(game, game.room)  # the others have just been heard
        return
    for person in people:
        finds.show_feature(game, person)
        if person.earned and game.has_done("secret", person.name):
            game.report("told", text=person.earned)
    for figure in figures:
        if figure.part == "NPC" and _has_one_scheme(game):
            _hear_guest(game, figure)
        else:
            _sound_out(game, figure, check)
    if faction:
        game.record_deed("talk", faction.name)
        text = " ".join(filter(None, (faction.stance, faction.view, faction.deal)))
        game.report("faction", name=faction.name, who=faction.who, leader=faction.leader, text=text)
    if game.room and _can_parley(game):
        _parley(game, game.room)


def list_wanted_here(game: Game) -> list[Prize]:
    """Return the prizes in the pack that someone here wants, and is alive to take."""
    plan, here = game.level.plan, game.room.number if game.room else 0
    rivals = plan.rivals.rooms if plan and plan.rivals else ()
    is_alive = any(foe.is_native and foe.letter and foe.hit_points for foe in game.foes)
    is_there = {
        "person": True,
        "rivals": is_alive,
        "factions": find_faction(game) is not None,
        "cast": bool(list_speakers(game)),
        "boss": "talk" in endings.list_earned_endings(game),
    }

    def is_its_room(depth: int, prize: Prize) -> bool:
        rooms = rivals if prize.wanted_by == "rivals" else (prize.wanted_in,)
        return prize.wanted_by == "factions" or (depth == game.state.depth and here in rooms)

    carried = finds.list_carried_prizes(game)
    return [p for depth, p in carried if is_its_room(depth, p) and is_there[p.wanted_by]]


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
            game.report("favour", name=figure.called, text=figure.secret)
        if game.standing_foes:
            game.record_deed("parley")
            game.report("come to terms")
    elif faction := find_faction(game):
        _win_faction(game, faction)


def _has_one_scheme(game: Game) -> bool:
    """Return whether this is a campaign whose cast have prizes to want, as no older one's has."""
    return game.campaign is not None and game.campaign.has_one_scheme


def _list_own_voices(game: Game) -> list[Figure]:
    """Return the speakers here, less any leader whose want is told as that of the room."""
    figures = list_speakers(game)
    if _has_one_scheme(game):
        return [f for f in figures if f.part == "NPC" or (f.part == "villain" and f.tie)]
    return figures


def _is_price_asked(game: Game) -> bool:
    """Return whether one of the cast in this room wants a prize, wherever that now is."""
    here = game.state.depth, game.room.number if game.room else 0
    return any(
        prize.wanted_by == "cast" and (prize.wanted_on or depth, prize.wanted_in) == here
        for depth, level in enumerate(game.levels, 1)
        for prize in (level.plan.prizes if level.plan else ())
    )


def _hear_guest(game: Game, figure: Figure) -> None:
    """Tell an NPC's story and want, and what an errand earns. A prize's return waits for it."""
    game.record_deed("talk", figure.name)
    if figure.tie:
        game.report("story", name=figure.called, text=figure.tie)
    if figure.want:
        game.report("wants", name=figure.called, want=figure.want)
    if figure.secret and not _is_price_asked(game):
        game.report("favour", name=figure.called, text=figure.secret)


def _win_faction(game: Game, faction: Faction) -> None:
    """Side with a faction, whose calm monsters then let the party by on every level."""
    game.state.helped = faction.name
    game.report("allies", name=faction.name, text=faction.deal)
    for spot in faction.rooms:
        for foe in game.state.levels[spot.depth - 1].foes:
            if foe.place == RoomPlace(spot.room) and foe.mood != "hostile":
                foe.is_spared = True
    fights.make_peace(game, ())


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
    is_chief = any(figure.part == "mini-boss" for figure in game.figures)
    has_price = is_rival or (is_chief and _is_price_asked(game))  # which alone buys their offer
    way_round = None if has_price else room.way_round
    if game.record_deed("talk") or not way_round:
        name = capital(name_on_level(game.level, block_of(game, seen[0])))
        if plan and plan.rivals and is_rival:
            name, is_plural = capital(plan.rivals.name), True
        elif (is_chief or room.holds == "boss") and any(foe.card == leader.name for foe in seen):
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
    if has_price or room.holds != "boss":
        game.report("bring prize" if has_price else "come to terms")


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
