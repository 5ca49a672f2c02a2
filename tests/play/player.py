"""A scripted player, who types commands and knows only what the party knows."""

from functools import cache

import mtg_dungeon
from mtg_dungeon.play.chart import draw_known_map
from mtg_dungeon.play.commands import make_move, parse_line
from mtg_dungeon.play.event_text import MapView, describe_events, describe_refusal
from mtg_dungeon.play.exits import is_known, is_one_way, list_exits
from mtg_dungeon.play.game import Game, RefusalError, make_starting_state
from mtg_dungeon.play.party import bring_characters
from mtg_dungeon.play.spoils import has_loot
from mtg_dungeon.saves.places import RoomPlace


@cache
def deck(name="starter"):
    return mtg_dungeon.load_deck(name, offline=True)


@cache
def dealt(seed=1, **choices):
    return mtg_dungeon.build_dungeon(deck(), seed=seed, **choices)


@cache
def campaign(layout="cards"):
    return mtg_dungeon.build_campaign(
        deck("starter-commander"), seed=1, levels=2, rooms=3, layout=layout
    )


class Player:
    """`said` is all that the last command showed, and `kinds` its events or its refusal."""

    def __init__(self, adventure, watch=None, seed=None, characters=None):
        self.game = Game(adventure, make_starting_state(adventure, seed))
        if characters:
            bring_characters(self.game, str(characters))
        self.watch, self.typed, self.history = watch, [], []

    def type(self, *lines):
        for line in lines:
            self.typed.append(line)
            try:
                self.game = make_move(self.game, *parse_line(line))
                self.events = self.game.events
                page = list(describe_events(self.game, self.events))
            except RefusalError as error:
                self.events, page = [error.event], [describe_refusal(error.event)]
            self.kinds = [event.kind for event in self.events]
            self.history += self.kinds
            self.said = repr(
                [draw_known_map(self.game, 80) if type(p) is MapView else p for p in page]
            )
            if self.watch:
                self.watch(self)
        return self.kinds

    def stand_in(self, place):
        self.game.state.place = place
        self.game.progress.visited.append(place)
        return self

    def number_of(self, fits):
        return next(str(n) for n, way in enumerate(list_exits(self.game), 1) if fits(way))

    def reach_the_boss(self, most=400):
        last = len(self.game.levels), RoomPlace(len(self.game.levels[-1].rooms))
        while (self.game.state.depth, self.game.state.place) != last:
            assert len(self.typed) < most, self.typed[-20:]
            self.type(self.next_move())
        return self

    def next_move(self):
        game = self.game
        if game.standing_foes:
            return "kill all"
        if game.room and game.room.challenge and not game.has_done("challenge"):
            return "try 1 +10"
        if has_loot(game):
            return "loot"
        way = self._toward_the_unknown()
        number = self.number_of(way.__eq__)
        return f"force {number} +5" if game.progress.doors.get(way.key) == "tried" else number

    def _toward_the_unknown(self):
        game = self.game
        firsts = {game.state.place: None}
        queue = [game.state.place]
        for place in queue:
            for way in list_exits(game, place):
                if way.kind in ("out", "up", "home", "retreat") or is_one_way(way):
                    continue
                if not is_known(game, way):
                    return firsts[place] or way
                if way.to not in firsts:
                    firsts[way.to] = firsts[place] or way
                    queue.append(way.to)
        raise AssertionError("Nothing is left to explore.")
