"""Schemes for decks that take what is another's, or heap up treasure."""

from mtg_dungeon.generate.plan.tables.rows import Detail, Scene, Scheme

SCHEMES = (
    Scheme(
        id="every-key", tempers=("villain",), tribes="",
        title="Every Key in {town}",
        patron="a magistrate who came by the back door", is_patron_man=False,
        trouble="Every key in {town} went missing for one night, and came back smelling of wax. Since then the {folk} have been counting our doors.",
        doing="<has/have> copied every key in {town}, and will open all its doors at once, from here, through one enchanted door frame",
        work="the great burglary",
        lair=Scene("The Room of One Door", "A *door frame* stands alone, hung with keys. Through it flicker other people's bedrooms.", "Anyone shoved through ({force}) lands in {town}, and takes a round to climb back.", "keys jingling", "device"),
        power=Scene("The Key Shop", "Brass filings drift like sand. A *grindstone* spins with nobody at the treadle.", "It grinds stolen luck into a master key. Jam it with a weapon, which is ruined: {effect}.", "a grinding whine", "device"),
        ward=Scene("The Wax Room", "Candle ends fill a warm vat. A *wax figure* sits beside it, dented all over.", "It has the face of {boss}, and takes wounds instead. Melt it (ten minutes, and a stink): {effect}.", "hot wax", "statue"),
        watch=Scene("The Bell Board", "A hundred small *bells* hang in rows, each labelled with a street.", "Each rings when a householder wakes. Set them all going, and it seems that {town} is up: {effect}.", "a faint tinkling", "shelves"),
        truth="The frame opens on whichever lock its topmost key fits, and one of the copies is the gaol's.",
        clues=(
            Detail("A *street plan* is pinned up, much stabbed.", "The gaol is ringed in red: “Black iron key. NEVER on top.”"),
            Detail("A *sketch* of a doorway lies underfoot.", "An arrow points to the highest hook: “This one picks the house.”"),
        ),
        told="They hung a black key on the top hook once, and two of them ended up in gaol.",
        undoing="Hang the black iron key on the frame's top hook (an action). The frame inhales, and {boss} <lands/land> in the town gaol.",
        clock=("Every lock here clicks, once.", "Empty sacks are dragged towards {boss_room}.", "Snoring from {town} echoes through the halls."),
        doom="{town} wakes with bare shelves and no broken lock, and hangs its own watchmen for it.",
        aftermath="The party now holds a key to every house in {town}, and everyone there knows it.",
    ),
)
