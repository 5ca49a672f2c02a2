"""A campaign's factions. The slots are those of `cast.py`, and `{rival}` is another faction."""

# A tribe's name and who they are: for those that can speak, for beasts, and for the rest.
TRIBES = {
    "speaking": (
        ("The {Kinds} of the [Broken Stair|Low Lamp|Ninth Door]", "{folk} who have sworn to stand by one another"),
        ("The {Kinds} of the [Long Watch|Iron Key|Cold Hearth]", "{folk} who were here first, and let nobody forget it"),
        ("The {Kinds} of the [Knotted Cord|Chalk Hand|Split Coin]", "{folk} who came in search of better things, and know each other by a token"),
    ),
    "beast": (
        ("The [Hungry|Untamed] {Kinds}", "{folk} that hunt these rooms together"),
        ("The [Roaming|Teeming] {Kinds}", "{folk} that have bred in the dark"),
    ),
    "other": (
        ("The [Restless|Unsleeping] {Kinds}", "{folk} that keep to the same rounds, night after night"),
        ("The [Silent|Tireless] {Kinds}", "{folk} that move as if with one mind"),
    ),
}
# A tribe with no rival is parted in two, the weaker first.
HALVES = (("The Upper {Kinds}", "the lesser {folk}, pushed out towards the surface"), ("The Deep {Kinds}", "the greater {folk}, which have the best of everything"))
# By colour: for those that can speak, and those that cannot. A block says "of air", and so on.
CREEDS = {
    "white": (("The [Pale Banner|Order of the Lamp|Unbroken Line]", "creatures of air, who hold to law and rank"), ("The Pale Host", "creatures of air, which keep to their posts")),
    "blue": (("The [Deep Counsel|Glass Circle|Quiet School]", "creatures of water, who hoard what they know"), ("The Undertow", "creatures of water, which watch and wait")),
    "black": (("The [Last Creditors|Ashen Hand|Night Tithe]", "creatures of death, who look to themselves"), ("The Carrion Host", "creatures of death, which gather where others fall")),
    "red": (("The [Cinder Pact|Loud Company|Red Hour]", "creatures of fire, who act first and think later"), ("The Wildfire", "creatures of fire, which wreck what they cannot eat")),
    "green": (("The [Root and Claw|Old Growth|Moss Covenant]", "creatures of earth, who were here before the walls"), ("The Undergrowth", "creatures of earth, which were here before the walls")),
    "colorless": (("The [Unclaimed|Left-Behind]", "creatures of no element, whom nobody else would have"), ("The Leavings", "creatures of no element, made or called up and then forgotten")),
}
# Each is a stance and a deal. A faction takes the first that is free and can be told.
STANCES = (
    ("They serve {schemer} gladly, and want {rival} kept in their place.", "They cannot be bought, but they believe anyone who claims to bring orders from {schemer}, once."),
    ("They do the worst of the work for {schemer}, and want the credit that goes to {rival}.", "For proof that the party has beaten any of {rival}, they let it pass unharmed."),
    ("They were promised a share by {schemer}, have seen none of it, and want to be paid.", "For {bribe} gp, or a better promise, one room of them leaves for good."),
    ("They hold {brute} sacred, and want {rival} fed to it.", "They let by anyone who comes as a pilgrim, with an offering worth {bribe} gp."),
    ("They live in dread of {brute}, and want the safer rooms that are held by {rival}.", "For proof that the party has beaten any of {rival}, they let it pass unharmed."),
    ("They have lost too many to {brute}, and want to leave, but have nowhere to go.", "For a promise of shelter in {town}, one room of them leaves for good."),
    ("They keep their heads down, and want only to outlast {villain}.", "If the party spares one of them, they tell it what waits in the next room."),
)
# For a faction with NPCs in it, each of whom has a tie of their own.
LOOSE_STANCES = (
    ("They cannot agree what to do about {villain}, but they stand by one another.", "Help one of them, and the rest greet the party as friends."),
    ("Each has private reasons for being near {villain}, and all blame {rival} for their troubles.", "For news of what {rival} are doing, any of them tells another's secret."),
    ("They meet in secret, to share what they have learned of {villain}.", "For a true report of a room that the party has seen, they describe one that it has not."),
    ("They mean to have this place when {villain} is gone.", "For a promise to leave it to them, they give the party one safe night's rest."),
)
MUTE_STANCES = (
    ("They are stirred up by {villain}, and fall on {rival} whenever they meet.", "They cannot bargain, but a noise will lure a room of them next door, to fight anything there that is not of their faction."),
    ("They shrink from {villain}, and give {rival} a wide berth.", "They cannot bargain, but if they are left a clear way out, they take it at the first death."),
    ("They are drawn to {villain} as moths are to a lamp.", "They cannot bargain, but they ignore anyone who walks slowly among them, and carries no light."),
    ("They take no notice of {villain}, and only guard their own ground.", "They cannot bargain, but they let by those who keep to the walls and touch nothing."),
)
