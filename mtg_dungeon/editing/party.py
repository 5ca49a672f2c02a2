"""Fitting a finished adventure to another party or game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast, get_args

from mtg_dungeon.editing.blocks import put_own_blocks
from mtg_dungeon.editing.checks import check_number
from mtg_dungeon.editing.following import follow_change, rate_again, retell
from mtg_dungeon.editing.respelling import respell
from mtg_dungeon.editing.restocking import (
    furnish_room,
    list_boss_names,
    list_working_cards,
    record_hand_edits,
    restock,
)
from mtg_dungeon.editing.rules import restore_rules
from mtg_dungeon.editing.setting import Setting
from mtg_dungeon.edits import SetParty
from mtg_dungeon.english import listed
from mtg_dungeon.errors import EditError
from mtg_dungeon.generate.adapting import adapt_dungeon
from mtg_dungeon.generate.balance import balance_and_rate
from mtg_dungeon.generate.campaign.blocks import match_roamers
from mtg_dungeon.generate.campaign.lair import choose_lair_actions
from mtg_dungeon.generate.campaign.mending import update_levers
from mtg_dungeon.generate.rooms.builder import BOSS_HP_A_LEVEL
from mtg_dungeon.generate.rooms.hazards import refit_hazard, trap_damage_at
from mtg_dungeon.generate.rooms.treasure import roll_hoard
from mtg_dungeon.generate.rooms.wealth import find_budget, settle_treasure
from mtg_dungeon.generate.story.script import GOLD_A_LEVEL, describe_rolls
from mtg_dungeon.model.campaign import Campaign, levels_of
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import LARGEST_PARTY, MOST_LEVELS, Options, System
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions


def set_party(
    adventure: Dungeon | Campaign, edit: SetParty, notify: Callable[[str], None]
) -> Dungeon | Campaign:
    """Return an adventure for another party or game, with the same cards, map and story.

    A campaign's levels rise or fall with its first, unless the edit picks one. Raises `EditError`.
    """
    old = levels_of(adventure)
    lair = adventure.lair if isinstance(adventure, Campaign) else ()
    levels: list[Dungeon] = []
    for before, options in zip(old, _choose_options(old, edit), strict=True):
        level, actions = replace(before, options=options), lair if before is old[-1] else ()
        setting = Setting(notify, tuple(levels), lair_actions=actions)
        if options != before.options and before.plan is None:
            level = rate_again(before, level, range(1, len(level.rooms) + 1), setting)
        elif options != before.options:
            level, actions = _refit_level(before, options, setting)
        lair = actions or lair
        levels.append(level)
    if old[0].plan is None:
        notify(
            "This save is from an earlier version, so its monsters, traps and treasure keep their"
            " numbers. Its fights are rated again. To fit them too, build it again."
        )
    if isinstance(adventure, Dungeon):
        return levels[0]
    return _refit_campaign(replace(adventure, lair=lair), levels)


def _choose_options(levels: Sequence[Dungeon], edit: SetParty) -> list[Options]:
    """Return each level's options after an edit, or raise `EditError`."""
    if edit.level is None and edit.party is None and edit.system is None:
        raise EditError("Give a level, a number of characters or a game.")
    picked = levels[(edit.depth or 1) - 1].options
    system, party, rise = picked.system, picked.party, 0
    if edit.system is not None:
        if edit.system.lower() not in get_args(System):
            raise EditError(
                f"No game is called {edit.system!r}. Use {listed(get_args(System), 'or')}."
            )
        system = cast(System, edit.system.lower())
    if edit.party is not None:
        party = check_number("The number of characters", edit.party, 1, LARGEST_PARTY)
    if edit.level is not None:
        rise = check_number("The party's level", edit.level, 1, MOST_LEVELS) - picked.level
    chosen = []
    for depth, level in enumerate(levels, 1):
        options = replace(level.options, system=system)  # a book has one game
        if edit.depth in (None, depth):
            own_level = min(max(options.level + rise, 1), MOST_LEVELS)
            options = replace(
                options, level=own_level, party=party if edit.party else options.party
            )
        chosen.append(options)
    return chosen


def _refit_level(
    before: Dungeon, options: Options, setting: Setting
) -> tuple[Dungeon, tuple[Entry, ...]]:
    """Return a level made again from the same cards under other options, and its lair actions."""
    numbers, level = range(1, len(before.rooms) + 1), before
    if not options.balance and replace(options, party=before.options.party) == before.options:
        level = _refit_treasure(before, replace(level, options=options), setting)
        return follow_change(before, level, numbers, setting), setting.lair_actions
    for room in before.rooms:
        level = record_hand_edits(level, room)
    level = _refit_treasure(before, _strip_level(replace(level, options=options)), setting)
    draws = {room.number: room.draws for room in level.rooms}
    level = adapt_dungeon(level, setting.others)
    if setting.lair_actions:
        above = map(restore_rules, setting.others)
        setting = setting._replace(lair_actions=choose_lair_actions((*above, level)))
    level = balance_and_rate(level, draws, setting.others, setting.lair_actions)
    rooms = (replace(r, cards=old.cards) for r, old in zip(level.rooms, before.rooms, strict=True))
    level = replace(level, rooms=tuple(rooms))  # with their guests again
    level = match_roamers(level) if level.tier else level
    own = replace(level, rooms=tuple(_bring_back(level, room, setting) for room in level.rooms))
    own = put_own_blocks(own)
    if changed := [r.number for r, old in zip(own.rooms, level.rooms, strict=True) if r != old]:
        own = rate_again(level, own, changed, setting)
    return retell(before, own, numbers), setting.lair_actions


def _bring_back(level: Dungeon, room: Room, setting: Setting) -> Room:
    """Return a tuned room with any monster that the user has worked on back in its fight."""
    worked_on = level.own.list_cards(room.number)
    wanted = [name for name in room.held_back if name in worked_on]
    if not wanted:
        return room
    room = replace(room, held_back=tuple(name for name in room.held_back if name not in wanted))
    return restock(
        level, room, [*list_working_cards(room), *wanted], list_boss_names(room), setting
    )


def _strip_level(level: Dungeon) -> Dungeon:
    """Return a level as it would have been dealt under its options, before any adapting."""
    options, cards = level.options, {card.name: card for card in level.cards}
    translation = TranslationOptions(options.level, options.sentient, options.rules)
    entries = tuple(translate_card(cards[entry.name], translation) for entry in level.entries)
    level = replace(level, entries=entries, roamers=())
    if plan := level.map:
        spots = (
            replace(s, hazard=s.hazard and refit_hazard(s.hazard, options)) for s in plan.spots
        )
        level = replace(level, map=replace(plan, spots=tuple(spots)))
    return replace(level, rooms=tuple(_strip_room(level, room) for room in level.rooms))


def _strip_room(level: Dungeon, old: Room) -> Room:
    """Return a room with all of its cards in play but its guest, and with its traps' own tells."""
    names = [name for name in old.cards if name != old.guest]
    room = furnish_room(level, old, () if old.holds == "shop" else names, list_boss_names(old))
    traps = {f.name: f.trap for f in old.furnishings if f.trap}
    furnishings = tuple(
        replace(f, trap=replace(traps[f.name], dc=f.trap.dc)) if f.trap and f.name in traps else f
        for f in room.furnishings
    )
    points = (
        BOSS_HP_A_LEVEL * level.options.level,
        *(m.hit_points for m in room.monsters if m.boss),
    )
    return replace(
        room,
        cards=tuple(names),
        furnishings=furnishings,
        held_back=(),
        harder=room.harder and replace(room.harder, hit_points=max(points)),
        hazard=room.hazard and refit_hazard(room.hazard, level.options),
    )


def _refit_treasure(before: Dungeon, level: Dungeon, setting: Setting) -> Dungeon:
    """Return a level whose hoards, and whose challenges' harm, suit its options."""
    was, now = before.options.level, level.options.level
    if was == now and find_budget(before) == find_budget(level):
        return level
    dice, rooms = {str(trap_damage_at(was)): str(trap_damage_at(now))}, []
    for room in level.rooms:
        hoard = roll_hoard(now, (), Stream(level.seed, "treasure", room.number))
        own = hoard if room.hoard else None
        rooms.append(replace(room, hoard=own, challenge=respell(room.challenge, dice)))
    numbers = range(1, len(rooms) + 1)
    settled = settle_treasure(
        replace(level, rooms=tuple(rooms)), numbers, level.seed, setting.others
    )
    for index, (old, room) in enumerate(zip(level.rooms, settled.rooms, strict=True)):
        item = old.hoard.item if old.hoard else None  # each card stays where it is
        rooms[index] = replace(room, hoard=room.hoard and replace(room.hoard, item=item))
    return replace(level, rooms=tuple(rooms))


def _refit_campaign(campaign: Campaign, levels: Sequence[Dungeon]) -> Campaign:
    """Return a campaign of these levels, in which all that joins them has their rolls and pay."""
    if not campaign.has_one_scheme:
        return replace(campaign, levels=tuple(levels))
    swaps = {
        depth: {words: describe_rolls(new)[slot] for slot, words in describe_rolls(old).items()}
        for depth, (old, new) in enumerate(zip(campaign.levels, levels, strict=True), 1)
    }
    pay = {_name_pay(campaign.levels): _name_pay(levels)}
    first = replace(levels[0], lore=respell(levels[0].lore, pay))
    pages = respell(replace(campaign, levels=()), swaps[len(levels)] | pay)
    return replace(
        pages,
        lair=campaign.lair,
        cast=tuple(respell(figure, swaps[figure.depth]) for figure in campaign.cast),
        ties=tuple(respell(tie, swaps[tie.spot.depth]) for tie in campaign.ties),
        levels=tuple(update_levers(level, levels[-1]) for level in (first, *levels[1:])),
    )


def _name_pay(levels: Sequence[Dungeon]) -> str:
    """Return what a campaign's patron offers for all of these levels."""
    return f"{GOLD_A_LEVEL * sum(each.options.party * each.options.level for each in levels):,} gp"
