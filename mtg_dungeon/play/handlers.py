"""A function for each command, which reads the words after it and makes the move."""

import re
from itertools import dropwhile, takewhile

from mtg_dungeon.english import folded
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.play import (
    clock,
    doors,
    endings,
    features,
    fights,
    hidden,
    party,
    spoils,
    talking,
    walking,
)
from mtg_dungeon.play.arguments import (
    UsageError,
    Words,
    choose_by_name,
    choose_exit,
    choose_foes,
    find_hero,
    parse_check,
    parse_number,
    split_check,
)
from mtg_dungeon.play.exits import is_unopened_door, list_all_exits, list_exits
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.rolling import roll_sum, split_rolls
from mtg_dungeon.play.state import Foe
from mtg_dungeon.play.summons import find_summonable
from mtg_dungeon.saves.places import RoomPlace

_SMALL_WORDS = ("at", "by", "in", "the")


def handle_go(game: Game, words: Words) -> None:
    """Take the exit that is named, or the only way on. `go back` and `go to` are passed on."""
    if list(words) == ["back"]:
        handle_back(game, ())
    elif len(words) > 1 and words[0] in ("to", "room"):
        handle_to(game, words[1:])
    else:
        has_one_exit, behind = len(list_exits(game)) == 1, game.state.behind
        way = choose_exit(game, words, lambda way: has_one_exit or way.key not in (behind, "rear"))
        walking.take_exit(game, way)


def handle_back(game: Game, words: Words) -> None:
    """Take the exit by which the party came."""
    way = next((way for way in list_exits(game) if way.key == game.state.behind), None)
    if way is None:
        raise RefusalError("no way back")
    walking.take_exit(game, way)


def handle_to(game: Game, words: Words) -> None:
    """Walk to a room by its number, or to the nearest known way `out`, `up` or `down`."""
    words = [word for word in words if word != "room"]
    if words in (["out"], ["up"], ["down"]):
        walking.travel(
            game, lambda place: any(way.kind == words[0] for way in list_all_exits(game, place))
        )
    elif number := parse_number(words, 0):
        walking.travel(game, lambda place: place == RoomPlace(number))
    else:
        raise UsageError


def handle_listen(game: Game, words: Words) -> None:
    """Listen at the door that is named, or at the only unopened one."""
    way = choose_exit(game, words, lambda way: is_unopened_door(game, way), "unopened door")
    doors.listen(game, way)


def handle_force(game: Game, words: Words, *, is_picking: bool = False) -> None:
    """Try to break or pick a door that has proved shut, and go through if no monster is here."""
    words, check = split_check(words)
    tried = [key for key, state in game.progress.doors.items() if state == "tried"]
    way = choose_exit(game, words, lambda way: way.key in tried, "door that you found fast")
    if way.key not in tried:
        raise RefusalError("not fast")
    if doors.force_door(game, way, check, is_picking=is_picking) and not game.standing_foes:
        walking.take_exit(game, way)


def handle_pick(game: Game, words: Words) -> None:
    """Try to pick the lock of a door that has proved shut, and go through if no monster is here."""
    handle_force(game, words, is_picking=True)


def handle_search(game: Game, words: Words) -> None:
    """Search this place, with the bonus or total that is given."""
    hidden.search(game, parse_check(words))


def handle_disarm(game: Game, words: Words) -> None:
    """Try to disarm a trap that has been found, with the bonus or total that is given."""
    hidden.disarm(game, parse_check(words))


def handle_loot(game: Game, words: Words) -> None:
    """Take all that this room has to give."""
    spoils.loot(game)


def handle_wait(game: Game, words: Words) -> None:
    """Let the given number of turns pass, or one."""
    clock.wait(game, parse_number(words, 1))


def handle_rest(game: Game, words: Words) -> None:
    """Have the characters rest. With a number of turns, or on paper with no plan, only wait."""
    if (game.state.heroes or game.level.plan) and list(words) in ([], ["night"]):
        party.rest(game, is_night=bool(words))
        return
    handle_wait(game, words)
    if game.room and game.room.holds == "rest" and game.has_boon(Boon.DEEP_WELL):
        game.report("boon works", name=Boon.DEEP_WELL)


def handle_talk(game: Game, words: Words) -> None:
    """Talk to all who are here, whoever is named, with the bonus or total that is given."""
    talking.talk(game, split_check(words)[1])


def handle_give(game: Game, words: Words) -> None:
    """Hand over the prize that is named, or give up on a puzzle."""
    if list(words) == ["up"]:
        features.answer(game)
    else:
        talking.give(game, _drop_small_words(list(takewhile(lambda word: word != "to", words))))


def handle_answer(game: Game, words: Words) -> None:
    """Show a puzzle's answer, against which the player judges their own."""
    features.answer(game)


def handle_sabotage(game: Game, words: Words) -> None:
    """Spoil the thing that is named."""
    features.sabotage(game, _drop_small_words(words))


def handle_end(game: Game, words: Words) -> None:
    """List the endings that the party has earned, or take the one that is named."""
    endings.choose_ending(game, _drop_small_words(words))


def handle_try(game: Game, words: Words) -> None:
    """Attempt this room's challenge by the approach whose number is given."""
    words, check = split_check(words)
    spoils.attempt_challenge(game, parse_number(words, 0), check)


def handle_buy(game: Game, words: Words) -> None:
    """Buy the ware that is named."""
    wares = {offer.name: offer for offer in spoils.list_wares(game)}
    spoils.buy(game, choose_by_name(wares, words, "ware"))


def handle_hit(game: Game, words: Words) -> None:
    """Deal the given damage to the monsters, or the character, that are named."""
    names, dice = _split_amount(words)
    if (place := find_hero(game, names)) is not None:
        party.hurt(game, place, max(roll_sum(game, dice), 0))
    else:
        fights.hurt(game, choose_foes(game, names), max(roll_sum(game, dice), 0))


def handle_heal(game: Game, words: Words) -> None:
    """Give hit points to the monsters, or the character, that are named, fallen or not."""
    names, dice = _split_amount(words)
    if (place := find_hero(game, names)) is not None:
        party.heal(game, place, max(roll_sum(game, dice), 0))
    else:
        foes = choose_foes(game, names, include_fallen=True)
        fights.heal(game, foes, max(roll_sum(game, dice), 0))


def handle_kill(game: Game, words: Words) -> None:
    """Slay the monsters that are named."""
    fights.hurt(game, choose_foes(game, words), None)


def handle_spare(game: Game, words: Words) -> None:
    """Take the monsters that are named out of the fight alive."""
    fights.spare(game, choose_foes(game, words))


def handle_use(game: Game, words: Words) -> None:
    """Spend the named ability or spell of one monster, whose letter comes first if it is needed."""
    letter, name = (words[:1], words[1:]) if _starts_with_letter(game, words) else ((), words)
    fights.use_move(game, _choose_one_foe(game, letter), name)


def handle_round(game: Game, words: Words) -> None:
    """Run a round of the fight, in which the characters go for the monster that is named."""
    fights.run_round(game, _choose_one_foe(game, words) if words else None)


def handle_fight(game: Game, words: Words) -> None:
    """Run the fight to its end. The characters go first for the monster that is named."""
    fights.run_fight(game, _choose_one_foe(game, words) if words else None)


def handle_charm(game: Game, words: Words) -> None:
    """Cast a charm on the monster that is named, against the DC that may follow its letter."""
    numbers = [word for word in words if word.isdecimal()]
    foe = _choose_one_foe(game, [word for word in words if word not in numbers])
    fights.charm(game, foe, parse_number(numbers, fights.CHARM_DC))


def handle_borrow(game: Game, words: Words) -> None:
    """Spend the boon Borrowed Time."""
    fights.borrow_time(game)


def handle_summon(game: Game, words: Words) -> None:
    """Bring on the summoned creature that is named."""
    names = {name: name for name in find_summonable(game)}
    fights.summon(game, choose_by_name(names, words, "creature to summon"))


def handle_draw(game: Game, words: Words) -> None:
    """Draw a card from the reserve for the monsters."""
    fights.draw_from_reserve(game)


def handle_roll(game: Game, words: Words) -> None:
    """Roll and report each sum that is given. No sum, or a bare bonus, means a d20."""
    for dice in split_rolls(words) or ["d20"]:
        roll_sum(game, f"d20{dice}" if dice[0] in "+-" else dice, always_report=True)


def handle_look(game: Game, words: Words) -> None:
    """Show this place again, or the monsters, the thing here or the known card that is named."""
    name = _drop_small_words(words)
    if name in ([], ["around"]):
        game.report("scene", in_full=True)
    elif _starts_with_letter(game, name):
        game.report("blocks", foes=choose_foes(game, name, include_fallen=True))
    else:
        _look_at_thing(game, words)


def _look_at_thing(game: Game, words: Words) -> None:
    """Show the things here that the words name, or else the known card that they do."""
    cards = {entry.name for entry in game.level.entries}
    speakers = (figure.name for figure in talking.list_speakers(game))
    known = (*game.state.pack, *game.progress.drawn, *speakers)
    names = {name: name for name in known if name in cards}
    if things := features.find_features(game, _drop_small_words(words)):
        for thing in things:
            features.examine(game, thing)
    elif any(" ".join(words) in folded(name) for name in names):
        game.report("card", name=choose_by_name(names, words, "thing of that name"))
    else:
        raise features.refuse_unknown_thing(game)


def _drop_small_words(words: Words) -> list[str]:
    """Return the words without those that come before a name, as in `look at the well`."""
    return list(dropwhile(_SMALL_WORDS.__contains__, words))


def _starts_with_letter(game: Game, words: Words) -> bool:
    """Return whether the first word is the letter of a monster here."""
    return bool(words) and any(foe.letter == words[0] for foe in game.foes)


def _choose_one_foe(game: Game, words: Words) -> Foe:
    """Return the one monster that the words pick, or raise `UsageError` if they pick several."""
    foe, *others = choose_foes(game, words)
    if others:
        raise UsageError
    return foe


def _split_amount(words: Words) -> tuple[list[str], str]:
    """Return the words that name a target, and the number or dice that end them."""
    words = split_rolls(words)
    if not words or not re.search("[0-9]", words[-1]):
        raise UsageError
    return words[:-1], words[-1]
