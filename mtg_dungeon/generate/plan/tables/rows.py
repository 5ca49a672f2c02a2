"""The shapes of the rows that adventures are made of."""

from typing import Literal, NamedTuple

from mtg_dungeon.model.map import DecorKind
from mtg_dungeon.model.plan import Temper

# What a deck's cards mostly do.
Drive = Literal[
    "raise", "swarm", "steal", "grow", "build", "sacrifice", "burn", "feed", "study",
    "war", "arm", "enchant", "land", "mimic", "forget", "stir", "fly", "giant",
]  # fmt: skip


class Scene(NamedTuple):
    """The main thing in a room, which gives the room its name and its first words."""

    room: str
    sight: str  # safe to read out, with the *thing* marked
    text: str  # what happens when the party meddles with it
    sign: str  # what is heard or smelt of it from the room before
    decor: DecorKind | None = None  # how the map draws it


class Detail(NamedTuple):
    """A lesser thing, which can share any room with a scene."""

    sight: str
    text: str


class Person(NamedTuple):
    """Someone to talk to. The scene's text gives their manner, their want and their return."""

    is_man: bool
    role: str  # follows the name: "a pot boy"
    wants: str  # a thing that can be carried, which is put in another room
    scene: Scene


class Landmark(NamedTuple):
    """The particular building or place that a dungeon is."""

    noun: str  # for its name
    what: str  # follows "is"
    history: str
    front: str  # the way in
    back: str  # the second way in


class Site(NamedTuple):
    """A kind of place that a deck can become, with all that is found there."""

    tribes: str  # the creature types that speak for it
    lands: str  # words in the names of lands that could be this place
    roots: tuple[str, ...]  # first halves of a name, for a deck with no such land
    landmarks: tuple[Landmark, ...]
    scenes: tuple[Scene, ...]
    puzzles: tuple[Scene, ...]  # each gives up a {prize}
    bargains: tuple[Scene, ...]
    people: tuple[Person, ...]
    secrets: tuple[Detail, ...]  # each hides a {prize}
    havens: tuple[Detail, ...]
    secret_doors: tuple[Detail, ...]
    hiding_places: tuple[str, ...]  # of a hoard
    valuables: tuple[str, ...]
    errands: tuple[str, ...]  # what a wandering monster is doing


class Scheme(NamedTuple):
    """What the boss is doing, and all the parts of it that lie about the dungeon."""

    id: str  # stored in saves, and so never changed
    tempers: tuple[Temper, ...]  # the bosses that it suits
    tribes: str  # creature types, of which a deck must have one; empty if any will do
    title: str
    patron: str  # follows a name: "a magistrate who came by the back door"
    is_patron_man: bool
    trouble: str  # in the patron's words
    doing: str  # follows the boss's name
    work: str  # the scheme, as a thing
    lair: Scene
    # The three things to sabotage. Each text ends in its {effect} on the last fight.
    power: Scene  # feeds the boss's best move
    ward: Scene  # keeps the boss whole
    watch: Scene  # spoiling it draws off the boss's helpers, or else the boss's attention
    truth: str  # what must be learned
    clues: tuple[Detail, Detail]
    told: str  # the third clue, in the words of whoever the party befriends
    undoing: str  # the ending that the truth allows
    clock: tuple[str, str, str]  # what the party notices as time runs out
    doom: str  # what follows if it does
    aftermath: str  # what follows a win


class Motive(NamedTuple):
    """Why a boss is at it, and the thing that could change the boss's mind."""

    why: str
    token: str  # a thing that can be carried, which is put in a room
    ending: str


class Quarrel(NamedTuple):
    """What sets some of a level's monsters against the rest."""

    rivals: str  # what they are called
    grievance: str
    wants: str  # a thing that can be carried, which is put in a room
    offer: str  # what they do for it


class Doing(NamedTuple):
    """What a room's monsters are at, and what follows from it."""

    pose: str  # follows the words for who they are, and is read out
    want: str = ""  # follows "They want"
    way_round: str = ""  # how to get past without a fight
