"""What is going on, who minds, and how the adventure's opening is put together."""

from typing import NamedTuple


class Plot(NamedTuple):
    """What is going on in a dungeon, as the phrases that tell of it."""

    title: str
    patron: str
    trouble: str  # in the patron's words
    doing: str  # follows the boss's name
    otherwise: str  # follows "If nobody stops it,"
    work: str  # the scheme, as a thing
    sight: str  # what shows of it in the last room


# By site, for a boss with the wits to scheme.
PLOTS = {
    "warren": (
        Plot("The Big Bang at {site}", "a miller with no eyebrows", "They have taken every pot, bell and barrel of lamp oil in {town}, and last night the hill coughed", "<is/are> melting stolen metal into the largest cannon ever cast", "it is fired at {town}, and takes half the hill with it", "the great cannon", "a half-cast cannon as long as a barge points at the roof"),
        Plot("Thieves Under {town}", "an innkeeper who has lost her cellar", "First the cheeses went, then the barrels, and on Tuesday the whole bakery sank to its eaves", "<is/are> tunnelling under {town}, to steal it one building at a time", "the market square drops sixty feet, with the market on it", "the great tunnel", "a model of a town, made of cheese rinds, is stuck all over with flags")),
    "drowned": (
        Plot("The Tide That Stayed", "a harbour pilot wet to the waist", "The tide has come in nine times at {town} and gone out only eight", "<is/are> singing the sea inland, a yard a night, to take back a coast that was once seabed", "the sea wall fails, and fish swim in the streets of {town}", "the tide-song", "a conch the size of a cart moans one rising note"),
        Plot("The Bells Below {site}", "a net-mender whose sons are missing", "A bell rings under the water at dusk, and whoever hears it walks down the beach and keeps walking", "<is/are> calling the people of {town} into the sea, to dig out a drowned throne", "the great bell is raised, and the whole coast hears it", "the raising of the bell", "a green bronze bell hangs half out of the silt")),
    "manor": (
        Plot("An Invitation to {site}", "a physician with a high collar", "Twelve of our young people were asked to dinner, and the three who came home cannot bear the sun", "<is/are> preparing a wedding feast, at which {town} is to be the wine", "the guests arrive from six counties, and they arrive thirsty", "the wedding feast", "place cards are laid out by the hundred, each with a name from the town"),
        Plot("The Long Night of {town}", "a lamplighter who has not slept", "Dawn came an hour late on Monday, and two hours late today", "<is/are> distilling night from stolen blood, and letting it out over the valley", "the sun sets on {town} and does not rise", "the distilling of the night", "darkness drips from a tall glass still")),
    "necropolis": (
        Plot("The Empty Graves of {town}", "a gravedigger with nothing to do", "Every grave in {town} is open, and they were all dug from underneath", "<is/are> calling the dead by name from the parish registers, and drilling them in ranks", "the last page is read, and the dead march home", "the roll of the dead", "parish registers lie open in a ring, their names struck through"),
        Plot("A Crown for the Dead", "a badly shaken tax collector", "A dead herald has nailed up a demand for four hundred years of back taxes, payable in bodies", "<is/are> restoring a dead kingdom, and count<s> the living as subjects in arrears", "the collectors come to {town} with carts", "the coronation", "a crown of finger bones waits on a rotted cushion")),
    "haunt": (
        Plot("The Sleepers of {town}", "a schoolteacher grey with tiredness", "We all dream of the same corridor, and each morning one more of us does not wake", "<is/are> drawing sleepers out of their bodies, to fill the empty rooms with company", "every bed in {town} holds someone who will never wake", "the gathering of the sleepers", "dozens of nightshirts hang in the air, gently breathing"),
        Plot("No Rest at {site}", "a priest who has run out of prayers", "Our dead have started coming home at night, and they want their old chairs back", "<is/are> wedging open the door that the dead leave by", "it comes off its hinges, and nobody in {town} can ever quite die", "the opening of the last door", "a line of grey light stands in the air, a hand wide")),
    "works": (
        Plot("The Engine Under {town}", "a clockmaker whose clocks all run backward", "Every nail in {town} is working its way out of the wood and rolling uphill", "<is/are> building a walking foundry, which will eat iron and give birth to more of itself", "it stands up, with {town} on its back", "the walking foundry", "an iron leg as thick as a tower rises through the roof"),
        Plot("The Spare Parts of {site}", "a blacksmith who no longer trusts her neighbours", "The mayor came back from that place much improved, and when he is quiet you can hear him tick", "<is/are> replacing the people of {town} with tireless copies, one household at a time", "the last copy is wound, and the originals are scrapped", "the making of the copies", "rows of unpainted faces hang from a rack")),
    "wood": (
        Plot("The Wood Walks to {town}", "a woodcutter whose axe has sprouted", "The forest was a mile from my door at harvest, and this morning it was in my kitchen", "<is/are> waking the old trees, to take back every field that was ever cleared", "oaks stand in the streets of {town}, with the people inside them", "the waking of the trees", "a heart of green wood, taller than you, beats slowly"),
        Plot("The Stolen Spring", "a farmer with a sack of dead seed", "Nothing has sprouted in {town} this year, yet there is blossom blowing out of that hole", "<is/are> hoarding the valley's whole spring, to ripen a single seed", "the seed splits, and nothing else grows here for a hundred years", "the ripening of the seed", "a seed the size of a calf glows in a cradle of vines")),
    "wilds": (
        Plot("The Great Hunt of {site}", "a drover with no herd left", "Something took forty cattle in a night, and now our own dogs have gone to join it", "<is/are> gathering every fanged thing in the province into one pack", "the pack is loosed on {town}, and the people are the game", "the great hunt", "a hunting horn as long as a man hangs from a frame of tusks"),
        Plot("What Hatches at {site}", "a naturalist with her arm in a sling", "I sold them an egg that I took for a fossil, and I have since heard it was warm", "<is/are> hatching a brood of giants that the world was well rid of", "they hatch hungry, an hour's walk from {town}", "the hatching", "eggs as tall as barrels steam in a bank of rotting leaves")),
    "peak": (
        Plot("The Tribute of {town}", "a reeve with an empty strongbox", "We have paid every year for sixty years, and this year the demand is for our children", "<is/are> bleeding the valley of tribute, to outshine a rival beyond the mountains", "{town} is burned as a lesson to the other towns", "the gathering of the tribute", "a pair of scales big enough to weigh oxen hangs from the roof"),
        Plot("Fire Under {site}", "a well-digger with scalded hands", "The wells of {town} are boiling, and the snow has gone from the peak in midwinter", "<is/are> breaking the seven seals that keep the mountain asleep", "the mountain wakes, and {town} lies under ten feet of ash", "the breaking of the seals", "six great iron seals lie split, and a seventh glows red")),
    "temple": (
        Plot("The Judgement of {town}", "a frightened baker", "Shining strangers are marking our doors, and those who are marked get taken up for trial", "<is/are> trying the people of {town} for every fault, and <has/have> yet to acquit anyone", "sentence is passed on the whole town, and carried out by lightning", "the great trial", "a list of names unrolls from the roof to the floor"),
        Plot("The Endless Hymn", "a bell-ringer with wax in his ears", "The pilgrims go up singing and never come down, and now our own folk have caught the tune", "<is/are> gathering a choir whose hymn will end all strife, by ending all choice", "the last verse is sung, and {town} kneels for ever", "the hymn", "organ pipes climb out of sight, all sounding softly")),
    "keep": (
        Plot("The Last War of {site}", "a carter whose horses were requisitioned", "They have pressed everyone in {town} who can lift a pike, for a war that nobody else has heard of", "<is/are> raising an army, to bring order to a realm that has not asked for it", "the army marches, and {town} is stripped bare to feed it", "the muster", "a map of the realm covers one wall, stuck with little flags"),
        Plot("The Pretender's Banner", "a royal herald in disguise", "Three lords have gone in there to demand a surrender, and all three have come out sworn to the other side", "<is/are> binding captains to an old war banner, whose oath cannot be broken", "the banner is raised over {town}, and a civil war begins", "the swearing of the oaths", "a ragged banner streams in a wind that you cannot feel")),
    "college": (
        Plot("The Unwriting of {town}", "a clerk clutching his blank ledger", "The ink is leaving our books, and yesterday my wife had to ask my name", "<is/are> draining the valley of words and memories, to write one perfect spell", "the spell is finished, and nobody in {town} knows their own door", "the perfect spell", "threads of ink stream through the air into one huge book"),
        Plot("The Same Day Twice", "an apprentice who says that you have met before", "It has been market day in {town} eleven times running, and I am the only one who notices", "<is/are> winding one day back again and again, to get an experiment right", "the day wears through, and {town} drops out of the calendar", "the experiment", "a pendulum hangs motionless at the top of its swing")),
    "hideout": (
        Plot("The Price of {town}", "a magistrate who came by the back door", "Every key in {town} went missing for one night, and came back smelling of wax", "<is/are> planning to rob every house in {town} in the same hour", "the town wakes with nothing, and its own watch is hanged for it", "the great robbery", "hundreds of new-cut keys hang on a street plan"),
        Plot("The Black Ledger", "a banker's veiled widow", "Someone knows all our secrets, and those who stop paying are found in the canal", "<is/are> buying the council of {town}, one shameful secret at a time", "the council signs over the town's charter, and the law is for sale", "the buying of the council", "portraits of councillors are joined by a web of red thread")),
    "hive": (
        Plot("The Swarming of {site}", "a beekeeper whose hives have fled", "The ground hums at night, and the sheep that we find are only wool and wax", "<is/are> fattening a new brood on the flocks of {town}", "the brood swarms, and there are ten nests where there was one", "the brood", "a mound of eggs rises to the roof, each with something turning in it"),
        Plot("One Mind in {town}", "a midwife who drinks only rainwater", "My neighbours have begun to turn their heads all at the same moment", "<is/are> seeding the wells of {town}, so that all who drink join the nest", "the whole town walks in at the entrance, in step", "the seeding of the wells", "pale tubes climb into the roof, pumping steadily")),
    "rift": (
        Plot("The Hole in the Sky", "a surveyor whose maps have stopped agreeing", "The road to {town} is a mile shorter than it was, and the farms that stood on that mile are gone", "<is/are> widening a crack in the world, for something far larger to come through", "it comes through, and {town} has never existed", "the widening of the crack", "a split in the air shows a white, enormous elsewhere"),
        Plot("The Changing of {town}", "a shepherd who keeps one hand in his coat", "The lambs were born wrong this year, and now it has started on us", "<is/are> remaking all that lives nearby, after a pattern from somewhere else", "the change takes for good, and begins to spread downriver", "the remaking", "shapes that were once sheep hang in columns of slow light")),
    "pit": (
        Plot("The Debt of {town}", "a notary with a burnt right hand", "Our grandparents signed something, and it falls due this month", "<is/are> calling in a bargain that names every soul born in {town}", "the debt is collected, youngest first", "the collection of the debt", "a contract as long as a street hangs in loops from the roof"),
        Plot("Nine Black Candles", "a runaway cultist", "They light one candle for each person that they take, and I was to be the ninth", "<is/are> burning lives like candles, to light the way up for something worse", "the ninth is lit, and {town} becomes the top floor of the abyss", "the rite of the candles", "eight man-high candles burn beside a ninth, unlit")),
    "revel": (
        Plot("The Changelings of {town}", "a mother carrying a doll of twigs", "This was in the cradle on Sunday, and there is one like it in every cradle in {town}", "<is/are> collecting children, to have a court that never grows dull", "the children taste the feast, and forget that they had homes", "the naming feast", "a score of empty cradles swing from the roof"),
        Plot("The Dance at {site}", "a fiddler with bandaged fingers", "I played there for one night and came home seven years late, and now the tune has followed me", "<is/are> stealing years from the people of {town}, to keep one night from ending", "the whole town joins the dance, and is dust by morning", "the endless dance", "a great moon-faced clock strains at one minute to midnight")),
}
# These sites' plots need no wits.
INSTINCTIVE = ("hive", "rift")
# For a boss that cannot scheme, by its nature.
URGES = {
    "beast": (
        Plot("The Hunger of {site}", "a shepherd with an empty fold", "It took the sheep, then the horses, and last night it tried the door of the schoolhouse", "<is/are> feeding up to breed, and range<s> further every night", "there is a litter to feed, and {town} is the nearest meat", "the nest", "a nest of torn thatch and fleeces fills one corner"),
        Plot("What Woke at {site}", "a quarry foreman with a guilty look", "We blasted too deep, and everything that lived down there is being driven up into {town}", "<has/have> woken from a long sleep, and <is/are> clearing a territory", "that territory takes in {town}", "the marking of a territory", "a hollow in the floor shows where something slept for centuries")),
    "other": (
        Plot("The Last Order", "an antiquary who wishes that he had not read it aloud", "I only spoke the words on the lintel, and now something is pulling down {town} a house a night", "<is/are> obeying a dead master's last order, to clear the land for a palace", "the land is cleared, with the people still on it", "the clearing of the land", "doors and roof beams from the town are stacked by size"),
        Plot("The Blight from {site}", "an orchard keeper with a basket of grey apples", "There is a ring of dead ground around that place, and it is forty paces wider every day", "<is/are> drawing the strength out of the land, and growing on it", "the ring closes over {town}", "the draining of the land", "grey veins run together from every wall, pulsing")),
}
# For a deck with no boss. The place itself is the subject.
MASTERLESS = (
    Plot("The Waking of {site}", "a surveyor who came back alone", "Nobody has lived there for years, but the lights have come on, and each night they are brighter", "has no master, but the spells left in it are waking one another", "they all go off together, and take {town} with them", "the waking of the old spells", "a knot of light the size of a fist beats in the air, easy to smother"),
    Plot("What Leaks from {site}", "a laundress whose sheets have started to talk", "Something is seeping out of that place into our stream, and nothing it touches stays ordinary", "has no master, and its stored magic is leaking into the stream", "the stream carries it to every well in {town}", "the leak", "bright water wells from a crack that a cloak would plug"),
)

TOWNS = ("Ashby", "Harrowford", "Nether Cray", "Dunmarket", "Oxlode", "Tarn End", "Wendlow", "Marl Cross", "Saltby", "Kettlewick", "Eddering", "Coldharbour", "Stoke Amery", "Fenny Drayle", "Highwater", "Long Marrick", "Thistlebridge", "Yarnmouth")
WOMEN = ("Maud Tolliver", "Ysolde Crake", "Bettany Rook", "Hester Quill", "Odile Marsh", "Nan Pellow", "Isaura Venn", "Marit Holloway", "Temperance Oake", "Zillah Brandt", "Petra Lusk", "Amara Tye")
MEN = ("Osric Vane", "Tam Hobday", "Corwin Slee", "Jory Fenn", "Anselm Pike", "Dunstan Orr")
TITLES = ("{title}", "{title}", "{title}", "{lord_s} {noun}", "The {epithet} {noun} of {lord}")
COVER_LINES = ("{folk} and {mood} in {what}", "a tale of {folk} and {mood}", "a descent into {what}, among {folk}")
COLOR_MOODS = {
    "white": ("merciless order", "old vows"), "blue": ("cold cunning", "deep secrets"), "black": ("grave ambition", "slow decay"),
    "red": ("short tempers", "fire and fury"), "green": ("wild growth", "old hungers"), "colorless": ("forgotten craft", "things that should have stopped"),
}
BARE_COVER_LINES = ("a descent into {what}", "a tale of {mood}")
LOCATIONS = ("{site} is {what}, [half a day|a day|two hours] on foot from {town}.", "[A morning's walk|Three miles|A day's ride] from {town} lies {site}, {what}.")
HOLDERS = ("Now it is held by {folk}, with {others} among them.", "Today {folk} have the run of it, along with {others}.", "These days {folk} share it with {others}.")
LONE_HOLDERS = ("Now it is held by {folk}.", "Today {folk} have the run of it.")
NO_HOLDERS = ("Nothing lives there now, and the danger is in what was left behind.",)
COLOR_SIGNS = {
    "white": "thunder out of a clear sky", "blue": "frost out of season", "black": "a ring of dead grass",
    "red": "a smell of smoke", "green": "weeds as high as a rider", "colorless": "a hum in the ground",
}
APPROACHES = ("It announces itself with {signs}.", "The way in is marked by {signs}.")
DEADLINES = ("If nobody stops it, then [in three days|at the new moon|within the week|in five nights] {otherwise}.",)
LAIRS = ("The party can end it in room {last}, the heart of the place.", "It can be stopped only in room {last}.")
MEETINGS = (
    "{name}, {patron}, finds you at the inn in {town} and does not wait to be asked to sit.",
    "On the road into {town} you are stopped by {name}, {patron}.",
    "The notice in {town} said only “Armed help wanted”, and it has led you to {name}, {patron}.",
    "It is past midnight in {town} when {name}, {patron}, knocks at your door.",
)
ASKS = (
    "Go to {site} and put a stop to {boss}, and you will have {reward} gp and {extra}.",
    "It all comes from {boss}, in {site}: end it, and you shall have {reward} gp and {extra}.",
    "We have scraped together {reward} gp, and it is yours, with {extra}, if you go into {site} and deal with {boss}.",
)
MASTERLESS_ASKS = ("Find the heart of {site} and make it stop, and you shall have {reward} gp and {extra}.",)
EXTRAS = ("whatever you can carry out", "free beds here for life", "the deed to the old mill", "the four best horses that we have left", "a map that my grandmother would never explain", "no questions about your past")
