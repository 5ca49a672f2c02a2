"""Words for the cards that furnish a room: how each kind serves."""

# How a card serves when no monster carries it.
ROLE_NOTES = {
    "trap": "The room itself is the caster, and pays no costs.",
    "quality": "It happens once, when it would first matter. The room itself is the caster.",
    "scroll": "Whoever reads it is the caster. It then crumbles.",
    "shrine": "Whoever prays here is the caster. It answers each character once.",
    "blessing": "It serves the first to rest here, as its bearer, until the next fight ends.",
    "held blessing": "It lies on the room itself, and serves whichever side holds the room.",
    "curse": "It falls on the first to enter, unless they make a DC {dc} Mind save. It lifts when"
    " the next fight ends.",
    "feature": "Either side can use it: whoever stands beside it is its holder.",
    "glyph": "It serves whoever holds the room. It can be broken ({ac}, {hit_points} hp).",
    "treasure": "Whoever takes it is its holder.",
    "gear": "Whoever wears it is its bearer.",
    "curiosity": "An oddity, which serves whoever takes it.",
}
# The same for a book of moves, which say for themselves who uses them and what resists them.
ADAPTED_ROLE_NOTES = {
    "trap": "It strikes whoever sets it off.",
    "quality": "It works once, for whoever first needs it here.",
    "scroll": "Anyone can read it. It then crumbles.",
    "shrine": "It answers each character who prays here once.",
    "blessing": "It serves whoever holds the room.",
    "held blessing": "It serves whoever holds the room.",
    "curse": "It falls on the first to enter.",
    "feature": "It serves whoever holds the room.",
    "glyph": ROLE_NOTES["glyph"],
    "treasure": "Anyone can take it.",
    "gear": "Anyone can take it.",
    "curiosity": ROLE_NOTES["curiosity"],
}
