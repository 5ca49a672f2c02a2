"""Pairs of factions that want the same thing. Each must suit any scheme, site and monsters."""

from typing import NamedTuple


class Side(NamedTuple):
    """One faction of a feud. `helped` and `crossed` are what it does at the last fight."""

    name: str
    who: str
    leader: str  # follows a name, of either sex
    why: str  # follows the thing that it wants
    view: str  # of the `{other}`
    helped: str
    crossed: str


class Feud(NamedTuple):
    """A thing that can be carried, and the two who cannot both have it."""

    thing: str
    sides: tuple[Side, Side]


FEUDS = (
    Feud("the only key to the old granary", (
        Side("the Stayers", "those who lived here before {work}, and will not budge", "a beekeeper who shouts", "to sit out a siege", "They call {other} rats off a ship.", "a hive drops on {boss}, for -2 to hit for three rounds", "they wedge the door behind the party, until it is forced ({force})"),
        Side("the Bundle Carriers", "those who have packed, and need only food for the road", "a midwife with a list", "to feed the march out", "They think that {other} will get the children killed.", "stretcher bearers carry out anyone who falls, and stop the bleeding", "they have bought their passage with a warning, and the party acts last in the first round"))),
    Feud("a brass speaking trumpet", (
        Side("the Day Shift", "salvagers who pick over what {work} leaves", "a foreman in three waistcoats", "since whoever holds it gives the orders", "They say that {other} leave the tools dirty.", "they pull out a roof prop, for {hurt} damage to {boss}", "they have greased the threshold, and each who enters falls prone ({dodge} avoids)"),
        Side("the Night Shift", "salvagers who get the leavings of the leavings", "a whispering lamp trimmer", "to be heard for once", "They have never seen {other}, and believe the worst.", "they flash mirrors at the party's foes, who get -2 to hit for a round", "they put out every light in the second round"))),
    Feud("a saint's jawbone", (
        Side("the Welcomers", "pilgrims who take {work} for the end of the world, and are glad", "a beaming former hangman", "to make it announce the date", "They pity {other}, loudly.", "they mob {boss} for a blessing, which wastes the first turn", "one throws a body in the way of the first blow that would hit {boss}"),
        Side("the Postponers", "pilgrims who agree, but have things to finish first", "an anxious almanac maker", "to bind it shut", "They shared a pew with {other} until last spring.", "their chant gives the party +2 on saves", "they toll a bell, and the party cannot hear one another"))),
    Feud("a surveyor's chart of every level", (
        Side("the Claim Jumpers", "prospectors who mean to own all this afterwards", "a lawyer with a pickaxe", "to file at the land office", "They are suing {other}.", "they break in through a wall, and the party may enter there, behind {boss}", "they have undermined the doorway, and the first through takes {hurt} damage ({dodge} avoids)"),
        Side("the Unmapped", "debtors and runaways, who came here to be lost", "a bankrupt dancing teacher", "to burn it before a bailiff sees it", "They move the boundary pegs of {other} every night.", "they hide the party in the room beforehand, for a free first round", "they turn the signs about, and one character arrives two rounds late"))),
    Feud("a chest of fever bark", (
        Side("the Sick Bay", "those whom {work} has hurt, and their nurses", "a horse doctor who has not slept", "for thirty who have the fever now", "They have stopped treating {other}.", "a nurse runs in once, and heals {mend} for each character", "the fever has spread, and each character gets -1 to hit ({endure} negates)"),
        Side("the Clean Hands", "those who are still well, behind a chalk line", "a laundry keeper in a beaked mask", "for the hundred who will have it next", "They have cousins among {other}, and throw food to them.", "they fling quicklime, and {boss} <is/are> blinded for a round", "they smoke the room with sulphur, and nobody can see beyond 10 ft"))),
    Feud("a small iron crown", (
        Side("the Old Line", "the household of the last ruler of these parts", "a butler of ninety", "for an heir who is not yet born", "They do not admit that {other} exist.", "they work the room's old portcullis, which shuts one helper of {boss} out, or else pins {boss} for a round", "the butler announces the party by name, and it acts last in the first round"),
        Side("the Show of Hands", "servants who now vote on everything", "a scullion, chair for this week", "to melt it into spoons", "They still get up when {other} ring, and hate it.", "they arrive in round 3, after a debate, and hold {boss} down for a round", "they have voted to take away the party's spare weapons and arrows, and have"))),
    Feud("a keg of blasting powder", (
        Side("the Stoppers", "miners who would seal {boss} in, and everyone else too", "a deaf shot firer", "to bring down the roof", "They think {other} soft.", "they settle for a small charge, and each foe takes {hurt} damage", "they start on the roof by hand, and from round 4 a stone hits one character a round ({dodge}, or {hurt} damage)"),
        Side("the Diggers Out", "the families of miners trapped when {work} began", "a pit cook with bleeding hands", "to open the fallen gallery", "They have hidden all the fuses of {other}.", "the rescued miners rope {boss}, who cannot move for two rounds", "they stand in the doorway in mourning, and the party must enter one a round"))),
    Feud("a white goose in a basket", (
        Side("the Augurs", "fortune tellers who came to see how {work} turns out", "a prophet who has been wrong twice", "to read its liver", "They foresee a bad end for {other}.", "they call out each blow before it falls, for +2 to the party's armour for two rounds", "they have told {boss} whom to fear, and the best fighter gets -2 to hit"),
        Side("the Goose Guard", "deserters whom it once woke just in time", "a sergeant with a soft heart", "to give it a pension", "They have sworn to pluck {other}.", "they form a shield wall, which stops the first two hits on the party", "they shoot from the door at whoever hangs back, for {hurt} damage, once"))),
    Feud("a ledger of who informed on whom", (
        Side("the Reckoners", "escaped prisoners with long memories", "a schoolteacher with a shaved head", "to read out in {town}", "They are sure that {other} are all in it.", "they pass in a file-sharpened blade, whose first hit on {boss} does double damage", "they have named the party as spies, and no hireling or ally will enter"),
        Side("the Clean Slate", "those who did what they had to, and want it forgotten", "a well-liked baker", "to pulp it", "They leave bread for {other}, out of guilt.", "they have spoilt the last meal of {boss}, for -2 on saves", "they inform once more, and {boss} <starts/start> the fight behind the party"))),
    Feud("the master valve wheel", (
        Side("the Uphill Folk", "squatters whose cistern {work} has drained", "a cooper with cracked lips", "to turn the water their way", "They have seen {other} washing things.", "they let a torrent through the room, and every foe falls prone", "they have drained the party's flasks, and one potion is now sand"),
        Side("the Downhill Folk", "squatters who grow cress and eels", "an eel wife's eldest, in waders", "to keep the water where it is", "They know what {other} put in the stream.", "they tip eels down a shaft, and no foe can run or charge", "they flood the party's end of the room knee deep, which halves its speed"))),
    Feud("a painted stage curtain", (
        Side("the Tragedians", "half of a company of players, stranded by {work}", "a lead who dies beautifully", "for a farewell performance", "They hold that {other} left the art, and not the company.", "they enter dressed as the party, and draw the first round's attacks", "they cry “Behind you!” to {boss}, who cannot be surprised or flanked"),
        Side("the Tumblers", "the other half, who can earn a living", "a morose clown", "to cut up for tents", "They do a cruel and exact copy of {other}.", "they lower ropes, and each character may once swing anywhere in the room", "they have tied bells to the party's gear, so that nobody can hide"))),
    Feud("a sack of seed corn", (
        Side("the Hungry Gap", "carters, cut off here since {work} began", "a drover down to the last belt hole", "to eat this week", "They say that {other} love next year more than people.", "they run a blazing cart into the room, for {hurt} damage to one foe of the party's choice", "they have eaten the party's rations, and each character starts {hurt} hit points down, but never below 1"),
        Side("the Spring Sowers", "farmers from {town}, whose barns were emptied", "a reeve with a tally stick", "to plant", "They count {other} among the mice.", "they line the door with pitchforks, so that no foe can flee or be reinforced", "they have scattered harrow teeth, and the first to charge takes {hurt} damage"))),
)
STANCE = "They want {thing} ({where}), {why}."
# Each is what a faction gives for a promise, and what it gives once helped.
OFFERS = (
    ("say what waits in the next room", "hide the party for a safe rest"),
    ("tell what that level's mini-boss wants", "heal {mend} for each character"),
    ("lend a rope and a lantern", "lure one room's monsters away for ten minutes"),
    ("warn of the nearest trap", "draw a map of that level"),
    ("feed the party", "give the answer to that level's puzzle"),
    ("carry a message to {town}", "have opened every locked door on that level"),
    ("point out the quietest way on", "keep wandering monsters off for the rest of that level"),
    ("mend one broken thing", "show where that level's secret hiding place is"),
)
DEAL = "For a promise, they {promise}. Once helped, in each of their rooms they {gift}."
AT_THE_END = "If helped, {helped}. If crossed, {crossed}."
# Who is in a faction's first room, and in its others, by the room's monsters.
LEADERS = {
    "calm": "The monsters here are with them. Their leader does not fight: {leader}.",
    "hostile": "Their leader hides here until the monsters are dealt with: {leader}.",
    "alone": "Their leader camps here, and does not fight: {leader}.",
}
LOOKOUTS = {
    "calm": "The monsters here are with them, and a runner speaks for them.",
    "hostile": "Their runner hides here until the monsters are dealt with.",
    "alone": "Their runner waits here, and does not fight.",
}
