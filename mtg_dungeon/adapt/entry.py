"""One card's moves: the best few of its ideas, for the scene that it is met in."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import get_args

from mtg_dungeon.adapt.amounts import size_moves
from mtg_dungeon.adapt.bosses import crown_moves
from mtg_dungeon.adapt.draws import settle_draw
from mtg_dungeon.adapt.flatten import add_spell_uses
from mtg_dungeon.adapt.gist import find_gist
from mtg_dungeon.adapt.ideas import Idea, as_bolt, find_ideas, improvise_idea
from mtg_dungeon.adapt.keywords import build_keyword_moves, is_ruling, plain_keyword_of
from mtg_dungeon.adapt.literal import add_literal_moves, as_literal_move
from mtg_dungeon.adapt.looks import describe_monster
from mtg_dungeon.adapt.loot import build_loot_move
from mtg_dungeon.adapt.naming import dress_moves
from mtg_dungeon.adapt.scene import BookContext, Scene
from mtg_dungeon.adapt.things import describe_thing
from mtg_dungeon.adapt.timing import build_move
from mtg_dungeon.adapt.traps import build_trap_move, can_be_trap
from mtg_dungeon.english import as_spoken
from mtg_dungeon.games.moves.writer import word_moves
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import Damage, Raise, Summon
from mtg_dungeon.model.entry import Entry, is_single_use
from mtg_dungeon.model.moves import CHARACTER_VOICES, Move, Voice
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rule import Trigger
from mtg_dungeon.translate.house.lookup import find_override, fold_name

MOST_FOR_A_MONSTER, MOST_FOR_A_LEGEND, MOST_FOR_A_THING = 2, 3, 2

LEAST_WORTH_OF_A_SECOND = 4  # below this, an idea is kept only for want of any other
# A room has many of these, so each gets one move, unless it offers the players a choice.
_ONE_MOVE_VOICES = frozenset({"caster", "host", "fixture", "user"})
_OWN_DEATH = Trigger("dies")


def adapt_loose_entry(entry: Entry, book: BookContext) -> Entry:
    """Return a card with its moves as they are outside any room."""
    return adapt_entry(entry, Scene(book, choose_loose_voice(entry)))


def choose_loose_voice(entry: Entry) -> Voice:
    """Return who uses a card that is in no room."""
    if entry.kind == "monster":
        return "monster"
    if entry.kind == "spell" or (entry.kind == "aura" and entry.harmful):
        return "caster"
    if entry.kind == "aura":
        return "host"
    return "bearer" if "Artifact" in entry.traits or entry.kind == "curiosity" else "fixture"


def adapt_entry(entry: Entry, scene: Scene) -> Entry:
    """Return a card with each face's moves, which in a literal book are its abilities."""
    options = scene.book.options
    if options.literal:
        return add_literal_moves(entry)
    front, *others = entry.faces()
    forms = []
    for form, face in zip(entry.forms, others, strict=True):
        is_alike = (face.kind == "monster") == (entry.kind == "monster")
        voice = scene.voice if is_alike else choose_loose_voice(face)
        adapted = _adapt_face(
            replace(face, summons=entry.summons), replace(scene, voice=voice, is_boss=False)
        )
        if scene.voice in ("fixture", "trap") and is_alike:  # nobody is there to choose a face
            adapted = replace(adapted, moves=(), minions=())
        forms.append(replace(adapted, abilities=form.abilities, summons=form.summons))
    adapted = _adapt_face(replace(front, forms=entry.forms), scene)
    adapted = replace(adapted, title=as_spoken(adapted.title))
    return finish_moves(replace(adapted, abilities=entry.abilities, forms=tuple(forms)), options)


def list_move_names(entry: Entry, options: Options) -> set[str]:
    """Return the names of a card's moves in the scenes that it is usually met in."""
    book = BookContext(options)
    scenes = (
        Scene(book, voice, allies, is_boss)
        for voice, allies, is_boss in product(get_args(Voice), (None, ()), (False, True))
        if (voice == "monster") == (entry.kind == "monster") and (voice == "monster" or not is_boss)
    )
    cards = (adapt_entry(entry, scene) for scene in scenes)
    return {move.name for card in cards for face in (card, *card.forms) for move in face.moves}


def finish_moves(entry: Entry, options: Options) -> Entry:
    """Return the entry with its adapted moves sized to its numbers as they now are, and worded."""
    return word_moves(_size_all(entry, options), options.system) if entry.adapted else entry


def _size_all(entry: Entry, options: Options) -> Entry:
    """Return the entry with the moves of each face and each minion sized."""
    return replace(
        size_moves(entry, options),
        forms=tuple(size_moves(form, options) for form in entry.forms),
        minions=tuple(size_moves(minion, options) for minion in entry.minions),
    )


def _adapt_face(face: Entry, scene: Scene) -> Entry:
    """Return one face with its moves chosen and named, its minions, and its look."""
    book = scene.book
    keywords = build_keyword_moves(face, scene) if face.kind == "monster" else ()
    rulings = [as_literal_move(ability, face) for ability in face.abilities if is_ruling(ability)]
    moves = _choose_moves(face, scene, has_others=bool(keywords or rulings))
    if scene.is_boss and moves:
        moves = crown_moves(moves, face, scene)
    named = _drop_overruled(dress_moves(face, moves, book.is_allowed), face, book)
    minions = tuple(book.minions[name] for name in dict.fromkeys(list_minion_names(named)))
    face = replace(face, moves=(*keywords, *named, *rulings), minions=minions, adapted=True)
    if face.kind == "monster":
        return describe_monster(face, book.is_allowed)
    seen_as = "fixture" if scene.is_shrine else scene.voice
    return describe_thing(face, seen_as, book.options, book.is_allowed)


def _choose_moves(face: Entry, scene: Scene, *, has_others: bool) -> list[Move]:
    """Return moves for a face's best ideas, no two alike, or else one that is improvised."""
    most = MOST_FOR_A_THING
    if face.kind == "monster":
        most = MOST_FOR_A_LEGEND if face.is_legendary or scene.is_boss else MOST_FOR_A_MONSTER
        most -= scene.spells > 1  # they take room in its block
    moves: list[Move] = []
    kept: list[Idea] = []
    repeats: list[Move] = []
    for idea in _rank_ideas(face, scene):
        if len(moves) == most or (moves and idea.worth < LEAST_WORTH_OF_A_SECOND):
            break
        if moves and scene.voice in _ONE_MOVE_VOICES and not (idea.mode and scene.voice == "user"):
            break
        if idea.role == "draw" and scene.voice not in CHARACTER_VOICES:
            idea = settle_draw(idea, face, scene)
        if idea.role == "echo" and not (scene.voice in CHARACTER_VOICES or scene.meets_spells):
            idea = as_bolt(idea, face)
        if any(_is_alike(idea, other, face) for other in kept):
            continue
        move = _build_move(idea, face, scene)
        if _is_second_of_its_trigger(move, moves):
            continue
        nouns = (*list_minion_names([move]), move.prop.noun if move.prop else "")
        if not scene.book.is_allowed(" ".join(nouns)):
            continue
        if find_gist(move) in scene.taken and not scene.is_boss:
            repeats.append(move)
            continue
        moves.append(move)
        kept.append(idea)
        scene = replace(scene, has_prop=scene.has_prop or move.prop is not None)
        if _brings_company(move):
            scene = replace(scene, allies=None if scene.is_alone else scene.allies)
    if repeats and not moves:  # a monster can do without, but a thing is only its move
        return [] if face.kind == "monster" else repeats[:1]
    sources = [a.source for a in face.abilities if a.status != "inert" and not plain_keyword_of(a)]
    is_wanted = scene.is_boss or face.kind != "monster" or (sources and not has_others)
    if moves or not is_wanted or (has_others and not scene.is_boss):
        return moves
    move = _build_move(improvise_idea(face, "\n".join(sources)), face, scene)
    return [move if sources else replace(move, from_=())]


def _rank_ideas(face: Entry, scene: Scene) -> list[Idea]:
    """Return the ideas of a face that suit its scene, the best first."""
    ideas = []
    for ability in face.abilities:
        if is_ruling(ability) or (face.kind == "monster" and plain_keyword_of(ability)):
            continue
        if face.use and not ability.use:
            rule = add_spell_uses(ability.rule, face.use, face.recharge_over, is_single_use(face))
            ability = replace(ability, rule=rule)
        ideas += find_ideas(ability, face)
    if scene.voice == "trap":
        return sorted(filter(can_be_trap, ideas), key=lambda idea: -idea.worth)[:1]
    if scene.voice == "fixture":
        ideas = [idea for idea in ideas if idea.role != "change"]
    return sorted(ideas, key=lambda idea: -idea.worth)


def _build_move(idea: Idea, face: Entry, scene: Scene) -> Move:
    """Return an idea's move for whoever uses the card in this scene."""
    if scene.voice == "trap":
        return build_trap_move(idea, face, scene)
    if scene.voice in CHARACTER_VOICES:
        return build_loot_move(idea, face, scene)
    return build_move(idea, face, scene)


def _is_alike(idea: Idea, other: Idea, face: Entry) -> bool:
    """Whether two ideas would give moves of which one is enough."""
    first, second = idea.deeds[0], other.deeds[0]
    if idea.name and other.name:
        return True  # one borrowed spell is enough
    if isinstance(first, Summon) and isinstance(second, Summon):
        return first.name == second.name or not face.is_legendary
    if isinstance(first, Damage) and isinstance(second, Damage):
        return idea.role == other.role or face.kind != "monster"
    return idea.role == other.role or {idea.role, other.role} == {"grow", "rally"}


def _is_second_of_its_trigger(move: Move, moves: Sequence[Move]) -> bool:
    """Whether an earlier move already rides on the same hit, or takes the same reaction."""
    trigger = move.rule.trigger
    is_crowded = trigger is not None and (
        trigger.event == "hits" or move.rule.uses.use == "reaction"
    )
    return is_crowded and any(other.rule.trigger == trigger for other in moves)


def _brings_company(move: Move) -> bool:
    """Whether a move puts minions beside its owner, who is then no longer alone."""
    return move.rule.trigger != _OWN_DEATH and any(list_minion_names([move]))


def list_minion_names(moves: Sequence[Move]) -> Iterator[str]:
    """Yield the name of each minion that these moves summon, raise or start with."""
    for move in moves:
        if move.prop and move.prop.kind == "kin":
            yield move.prop.noun
        for effect in move.rule.effects:
            if isinstance(effect, Raise) or (
                isinstance(effect, Summon) and effect.cause != "arrival"
            ):
                yield from filter(None, [effect.name])


def _drop_overruled(moves: Sequence[Move], face: Entry, book: BookContext) -> list[Move]:
    """Return the moves less those that a house rule removes or replaces by name."""
    rulings = find_override(face.title, book.options.rules).abilities
    overruled = {fold_name(ruling.replaces or ruling.name) for ruling in rulings}
    return [move for move in moves if fold_name(move.name) not in overruled]
