"""A fight that is built from a game's state, run a part at a time, told, and written back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from mtg_dungeon.combat.attacking import ALOFT
from mtg_dungeon.combat.combatant import Combatant, Lasting
from mtg_dungeon.combat.encounter import Encounter, FightEvent
from mtg_dungeon.combat.fight import Fight
from mtg_dungeon.combat.profile import Attack, Profile
from mtg_dungeon.combat.rooms import EncounterBuilder
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.generate.story.sabotage import ROUNDS_AWAY
from mtg_dungeon.play.battle.narration import describe_lasting, tell_events
from mtg_dungeon.play.battle.pieces import (
    Piece,
    as_piece,
    build_foe_profile,
    make_foe_piece,
    make_hero_piece,
)
from mtg_dungeon.play.foes import (
    add_foe,
    call_alarmed,
    call_helpers_back,
    find_minion,
    list_alarmed,
    list_helpers_away,
)
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.setbacks import is_aimed_at, list_setbacks
from mtg_dungeon.play.state import Fighting, FightState, Foe


class TableFight(Fight):
    """The fight where the party is, or with `trap`, the moment in which that goes off."""

    def __init__(self, game: Game, state: FightState, trap: Encounter | None = None) -> None:
        self.game, self.state, self.is_trap = game, state, trap is not None
        self.builder = EncounterBuilder.for_level(game.level, game.lair_actions)
        self.pieces: dict[str, Piece] = {}  # by the key under which a condition names its source
        self.focus: Piece | None = None  # whom the characters have been told to attack
        self._untold: list[FightEvent] = []
        self._put_off: list[str] | None = None  # the reasons for morale checks that must wait
        self._unseen: list[Foe] = []  # newcomers whose blocks are yet to be shown
        party, rules = self.make_party(), game_of(game.level.options.system).fights
        encounter = trap or self._build_encounter()
        super().__init__(party, encounter, rules, game.next_stream("fights").random, self._untold)
        self.pieces |= {f"character {number}": piece for number, piece in enumerate(party)}
        if not self.is_trap:
            self._place_all()
        for piece in self.pieces.values():
            piece.restore(self.pieces)
            if "banished" in piece.states and piece in piece.allies:
                piece.allies.remove(piece)
        self.order.sort(key=lambda each: each.order, reverse=True)
        self.round, self.morale_checks = game.state.round, state.morale_checks
        self.is_party_surprised, self.damage_taken = state.is_surprised, state.damage_taken
        self.party_hit_points = state.party_hit_points or self.party_hit_points
        roamer = self.builder.monsters.build_roamer
        self.latecomers = [(due, roamer(card)) for card, due in state.coming.items()]
        self.rising = [
            (p, p.record.rises_with) for p in self.pieces.values() if p.record.rises_with
        ]

    def make_party(self) -> list[Piece]:
        """Return the characters."""
        return [make_hero_piece(self.game, hero) for hero in self.game.state.heroes]

    def _build_encounter(self) -> Encounter:
        """Return this place's fixtures and limits. Its monsters come from the game's records."""
        game = self.game
        if not (game.room and self.state.is_room_roused):
            return self.builder.build_band(())
        encounter = self.builder.build_fight(game.room)
        whole = (each for each in encounter.fixtures if not game.has_done("smash", each.card))
        return encounter._replace(monsters=(), fixtures=tuple(whole))

    def _place_all(self) -> None:
        """Put back the fixtures, and each monster that is in the fight already."""
        for profile in self.encounter.fixtures:
            self.place(profile)
        for foe in self.game.foes:
            if foe.fighting and foe.serves_until is None:
                self.place_foe(foe)
        if turncoat := self.game.turncoat:
            self.place_turncoat(turncoat)

    def place(self, profile: Profile) -> Combatant:
        """Put a fixture in the fight, or a monster that a move brings, which becomes a foe."""
        game = self.game
        if profile.role == "fixture":
            record = self.state.fixtures.setdefault(profile.name, Fighting())
            piece = Piece(profile, profile.name, record)
            self.add_piece(f"fixture {profile.name}", piece)
            return piece
        if profile.role == "minion":
            card, minion = find_minion(game, profile.card, profile.name)
            foe = add_foe(game, card, "hostile", minion)
        else:
            foe = add_foe(game, profile.card, "hostile")
            game.progress.drawn.append(foe.card)
            game.state.draws += not game.is_adapted
        if [(each.card, each.token) for each in game.foes].count((foe.card, foe.token)) == 1:
            self._unseen.append(foe)
        return self.place_foe(foe, profile)

    def place_foe(self, foe: Foe, profile: Profile | None = None) -> Piece:
        """Return a monster's piece, which is put in the fight unless it is one that lies still."""
        profile = profile or build_foe_profile(self.game, foe, self.builder)
        piece = make_foe_piece(self.game, foe, profile)
        self.add_piece(self._key_of(foe), piece, takes_part=foe.mood is not None)
        return piece

    def place_turncoat(self, foe: Foe) -> None:
        """Put a monster on the party's side, where it has its attacks and no moves."""
        profile = build_foe_profile(self.game, foe, self.builder)
        plain = replace(profile, role="minion", actions=(), reflexes=(), second_form=None)
        piece = make_foe_piece(self.game, foe, plain)
        piece.allies, piece.foes = self.standing_party, self.standing_monsters
        self.add_piece(self._key_of(foe), piece, takes_part=False)
        self.order.append(piece)
        self.standing_party.append(piece)

    def add_piece(self, key: str, piece: Piece, *, takes_part: bool = True) -> None:
        """Keep a piece under its key, and give it a side and a turn if it takes part."""
        self.pieces[key] = piece
        if takes_part:
            self.enrol(piece)

    def _key_of(self, foe: Foe) -> str:
        """Return a monster's key. No monster leaves the level's list while a fight lasts."""
        return f"foe {[each is foe for each in self.game.progress.foes].index(True)}"

    def piece_of(self, foe: Foe) -> Piece:
        """Return the piece of a monster that is here."""
        return self.pieces.get(self._key_of(foe)) or self.place_foe(foe)

    def begin(self) -> None:
        """Place the monsters, do what opens the fight, roll initiative, and begin round 1."""
        for foe in self.game.standing_foes:
            self.piece_of(foe)
        self.tell("round", round=1)
        self.tell_opening()
        self._take_first_turn_away()
        for each in (*self.monsters, *self.fixtures):
            self.enter(each)
        self.roll_initiative()
        self.start_round()

    def tell_opening(self) -> None:
        """Say how the fight starts."""
        if self.is_party_waiting():
            self.tell("caught out")

    def _take_first_turn_away(self) -> None:
        """Have the boss do nothing in its first turn, if sabotage has cost it that."""
        game = self.game
        level = game.levels[game.state.depth - 1]
        for setback in list_setbacks(level, game.progress.sabotaged):
            for foe in game.standing_foes if game.is_in_last_room else ():
                if setback.kind == "first turn" and is_aimed_at(setback, foe, level):
                    self.piece_of(foe).record.has_acted = True
                    self.tell("turn lost", name=self.piece_of(foe).label)

    def admit_newcomers(self) -> None:
        """Bring into the fight, last in the order, each monster here that is not yet in it."""
        for foe in self.game.standing_foes:
            if foe.fighting is None:
                monster = self.place_foe(foe)
                monster.order = -1
                self.enter(monster)

    @property
    def alarm_round(self) -> int | None:
        """The round in which monsters come to the noise, or None if none will."""
        room = self.game.room
        if room and room.alarm and self.state.is_room_roused and list_alarmed(self.game):
            return room.alarm.round
        return None

    def start_round(self) -> None:
        """Begin a round, with the lair's action and whoever comes to the alarm."""
        game, number = self.game, self.round + 1
        self.state.is_round_over = self.state.has_party_acted = False
        if number > 1:
            self.tell("round", round=number)
        if self.state.is_room_roused and self.standing_monsters and number > 1:
            for card in game.lair_actions[number - 2 : number - 1]:
                self.tell("lair", card=card)
        super().start_round()
        if (due := self.alarm_round) is not None and due <= number:
            self.tell("alarm")
            self.tell("foes arrive", foes=call_alarmed(game))
            self.admit_newcomers()
        if number > ROUNDS_AWAY and self.standing_monsters and list_helpers_away(game):
            self.tell("helpers return")
            self.tell("foes arrive", foes=call_helpers_back(game))
            self.admit_newcomers()

    def is_party_waiting(self) -> bool:
        """Whether surprise costs the party this round."""
        return self.round <= 1 and self.is_party_surprised and self.rules.surprise_costs_a_round

    def list_turns(self) -> list[Combatant]:
        """Return those who act in this round, in order."""
        is_waiting = self.is_party_waiting()
        return [each for each in self.order if not (is_waiting and each.is_character)]

    def finish_round(self) -> None:
        """Run the turns of the round that is under way, and end it."""
        for combatant in self.list_turns():
            if self.is_lost() or not self.is_any_monster_up():
                break
            self.take_turn(combatant)
        if self.is_any_monster_up() and not self.is_lost():
            self.end_round()
        self.state.is_round_over = True

    def take_turn(self, combatant: Combatant) -> None:
        """Run a creature's turn, less its action if the player has already chosen that."""
        record = as_piece(combatant).record
        if record.has_acted or (combatant.is_character and self.state.has_party_acted):
            record.has_acted = False
            self.start_turn(combatant)
            self.end_turn(combatant)
        else:
            super().take_turn(combatant)

    def attack(self, attacker: Combatant, target: Combatant, attack: Attack) -> None:
        """Make an attack, which a character with a free choice aims where the player said."""
        is_free = attacker.is_character and target in attacker.foes and not attacker.lasting
        if is_free and self.focus and self.focus in attacker.foes and target is not self.focus:
            target = self.focus
            is_aloft = not target.states.isdisjoint(ALOFT)
            attack = (attacker.profile.missile if is_aloft else attacker.profile.attack) or attack
        super().attack(attacker, target, attack)

    def drop(self, target: Combatant, source: Combatant | None, spare_damage: int = 0) -> None:
        """Bring a creature down, and count a monster as slain."""
        foe = as_piece(target).foe
        self.game.state.slain += foe is not None and foe.serves_until is None
        super().drop(target, source, spare_damage)

    def add_lasting(self, holder: Combatant, lasting: Lasting) -> None:
        """Put a condition or a bonus on a creature, and say so."""
        super().add_lasting(holder, lasting)
        for kind, words in describe_lasting(lasting):
            self.tell(kind, name=as_piece(holder).label, what=words)

    def remove_lasting(self, holder: Combatant, ended: Sequence[Lasting]) -> None:
        """Take conditions or bonuses off a creature, and say so."""
        super().remove_lasting(holder, ended)
        for kind, words in (line for each in ended for line in describe_lasting(each)):
            self.tell(f"no longer {kind}", name=as_piece(holder).label, what=words)

    def check_morale(self, reason: str) -> None:
        """Have each monster hold or flee, now or when the checks are no longer put off."""
        if self._put_off is None:
            super().check_morale(reason)
        else:
            self._put_off.append(reason)

    @contextmanager
    def putting_off_morale(self) -> Iterator[None]:
        """Make only the last of the morale checks that are called for within, and that after."""
        reasons: list[str] = []
        self._put_off = reasons
        yield
        self._put_off = None
        if reasons:
            self.morale_checks += sorted({*reasons} - {reasons[-1], *self.morale_checks})
            self.check_morale(reasons[-1])

    def is_lost(self) -> bool:
        """Whether no character is left standing."""
        return not any(character.status == "up" for character in self.party)

    def is_any_monster_up(self) -> bool:
        """Whether a monster is still in the fight, even if banished for now."""
        return any(monster.status == "up" for monster in self.monsters)

    def is_over(self) -> bool:
        """Whether a side is beaten, with no monster about to rise or to come."""
        is_more_to_come = self.latecomers or self.rising or self.alarm_round is not None
        return self.is_lost() or not (self.is_any_monster_up() or is_more_to_come)

    def tell(self, kind: str, /, **facts: Any) -> None:
        """Report an event, after all that the engine has done before it."""
        self.catch_up()
        self.game.report(kind, **facts)

    def catch_up(self) -> None:
        """Report what the engine has done since it was last told."""
        for event in self._untold:
            if event.actor and event.action and event.kind == "uses":
                user = as_piece(event.actor)
                if name := user.names.get(event.action):
                    user.record.last_used[name] = self.round
        tell_events(self.game, self._untold)
        self._untold.clear()
        for piece in self.pieces.values():
            piece.told_hit_points = piece.hit_points

    def store(self) -> None:
        """Tell the rest, and write the fight back into the game's state."""
        self.catch_up()
        if self._unseen and not self.game.state.heroes:
            self.game.report("blocks", foes=self._unseen)
        keys: dict[Combatant, str] = {piece: key for key, piece in self.pieces.items()}
        rising = dict(self.rising)
        for piece in self.pieces.values():
            piece.record.rises_with = rising.get(piece, 0)
            piece.store(keys)
        state = self.state
        state.coming = {profile.card: due for due, profile in self.latecomers}
        state.damage_taken, state.party_hit_points = self.damage_taken, self.party_hit_points
        self.game.state.round = self.round

    def list_heroes(self) -> Iterator[Piece]:
        """Yield the pieces of the characters that the player has brought."""
        return (piece for piece in map(as_piece, self.party) if piece.hero)
