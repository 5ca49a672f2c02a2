"""What monsters are doing when they are met, by their nature and their mood.

Verbs agree with the number of monsters, so the boss is never the subject of one.
"""

from mtg_dungeon.generate.plan.tables.rows import Doing
from mtg_dungeon.model.dungeon import Mood

# By nature, with "swimmer" and "flier" for some beasts.
DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {
    "folk": {
        "hostile": (
            Doing("play<s> dice, weapons within reach", "fresh stakes, such as your boots", "Stake {gold} on one throw (even odds). Win or lose, you pass."),
            Doing("<studies/study> a badly drawn wanted poster", "the bounty on one of you", "Point out that the nose is wrong ({sway})."),
            Doing("finish<es> chalking a line across the floor", "a toll, in coin or teeth", "Pay {gold}. The receipt is good for one return trip."),
            Doing("look<s> up from stuffing a sack", "no witnesses to this pilfering", "Swear silence and pocket a stolen spoon, to share the guilt."),
            Doing("bark<s> for the password", "to hear “Mind your own business”", "Any rude refusal is close enough."),
            Doing("glare<s>, puffy with toothache", "someone else to hurt for a change", "Offer to pull the tooth ({deft})."),
            Doing("<is/are> halfway into some armour", "to kill you before anyone hears of this", "Run through now: the buckles take two rounds."),
            Doing("scrape<s> at a burnt stewpot", "your rations, and no argument", "Cook a decent meal (ten minutes, and a day's food)."),
            Doing("rehearse<s> a blood-curdling challenge", "to try it out on real intruders", "Cower convincingly ({sway}), and be spared to spread the word."),
            Doing("rattle<s> a set of empty manacles", "any prisoner, to replace one who escaped", "Lend a volunteer, who can slip the manacles in ten minutes."),
            Doing("mop<s> the last corner of the floor", "blood for every muddy footprint", "Cross barefoot, apologising."),
            Doing("cut<s> another notch in a tally stick", "one more kill, to win a bet", "Let one character be seen to die, loudly ({sway})."),
            Doing("wave<s> a bottle, and roar<s> a song", "a brawl, to round off the evening", "Match three toasts ({endure}, or -2 to hit next fight)."),
            Doing("squint<s> at a list, then at you", "to throw out anyone not listed", "Read a name upside down ({notice}), and claim it."),
            Doing("jerk<s> awake, and grab<s> for weapons", "to look alert, by killing something", "Act as inspectors from {boss}, and overlook the nap ({sway})."),
            Doing("<is/are> wearing half a farmer's clothes", "your outfits, for spying in {town}", "Swap clothes. Yours are later seen at a robbery."),
            Doing("tear<s> up a letter, red-eyed", "to take bad news out on someone", "Ask who wrote it, and hear the whole jilting (ten minutes)."),
            Doing("throw<s> knives at a turnip", "a moving target", "Split the turnip first ({deft}), and the challenge is hastily dropped."),
            Doing("shout<s> “Plague!” through <a wet rag/wet rags>", "to burn everything that came from {town}", "Submit to a vinegar scrubbing, which ruins your rations."),
            Doing("<is/are> stringing a tripwire, and freeze<s>", "to silence whoever saw the wire", "Step over it gravely, and suggest a better knot ({wits})."),
            Doing("tap<s> an hourglass, packed to leave", "a quick kill before the shift ends", "Keep talking for ten minutes, and it is somebody else's problem."),
            Doing("count<s> you aloud, and fetch<es> rope", "live captives to show {boss}", "Go quietly. The knots are bad, and the escort soon wanders."),
            Doing("scrub<s> the word “Coward” off a shield", "a victory, to live down last time", "Sign a paper saying that you lost. {town} will see it."),
            Doing("pore<s> over fortune cards, and turn<s> pale", "to kill the foretold stranger first", "Deal again, and palm the Gallows ({deft})."),
        ),
        "wary": (
            Doing("back<s> away, hiding a pie", "to keep a stolen pie secret", "Look pointedly elsewhere. Mention the pie, and it is a fight."),
            Doing("bandage<s> a leg, watching your hands", "no more fighting today", "Any healing buys a true account of the next room."),
            Doing("hold<s> up a lantern to your faces", "to know who sent you", "Any dull answer will do. Naming {town} starts a fight."),
            Doing("hiss<es> for quiet, cradling a jar", "not to wake a jar of hornets", "Tiptoe ({deft}), or the hornets deal everyone {hurt} damage."),
            Doing("turn<s> a map round and round", "directions, without having to ask", "Mention the way you came, as if in passing."),
            Doing("cough<s>, and hold<s> out a palm", "a reason to have seen nothing", "Pay {gold}. Haggling doubles it."),
            Doing("<is/are> hastily folding a white flag", "to know which side is winning", "Boast of one real victory here, and be waved through."),
            Doing("hold<s> out a string of garlic", "proof that you are alive", "Each character must eat a raw clove."),
            Doing("stand<s> guard over a tiny cake", "an undisturbed birthday", "Sing, and you are guests. Guests bring presents."),
            Doing("open<s> a ledger, and lick<s> a pencil", "your names, trades and next of kin", "Lies pass, if everyone can repeat them afterwards."),
            Doing("search<es> the floor on hands and knees", "nobody to tread on a glass eye", "Spot it ({notice}), or wait ten minutes."),
            Doing("eye<s> you over a tray of trinkets", "customers, or else an excuse", "Buy a worthless charm for {gold}."),
            Doing("hold<s> out a ball of twine", "every weapon tied into its sheath", "Agree. Untying takes the first round of your next fight."),
            Doing("stop<s> whistling, and stand<s> very straight", "to know if you are the relief", "Say yes, and be left holding the post."),
            Doing("sniff<s> a flask, then beckon<s>", "a taster for some doubtful wine", "Drink. It is merely dreadful."),
            Doing("shield<s> a half-written letter", "news of a sweetheart in {town}", "Promise to deliver the letter, unread."),
            Doing("wring<s> out wet socks, scowling", "dry footwear", "One pair of boots buys passage for all."),
            Doing("raise<s> a horn, ready to blow", "you gone before anyone comes", "Keep moving. Linger, and the horn sounds: check for wanderers."),
            Doing("size<s> you up, rolling up a sleeve", "to see what you are made of", "Arm-wrestle ({force}). Lose, and passage costs a weapon."),
            Doing("peer<s> over <a dented shield/dented shields>", "a hostage while you cross", "Send one character over unarmed, to be returned unharmed."),
        ),
        "passive": (
            Doing("snore<s> under a heap of coats", "ten more minutes", "Any question gets one true, mumbled answer. A second wakes the room."),
            Doing("peel<s> a mountain of onions, weeping", "help with the onions", "Ten minutes' peeling earns aprons, which fool the next sentry."),
            Doing("lounge<s> behind an “On Strike” sign", "shorter hours", "Only being called lazy will start a fight."),
            Doing("frown<s> over a game of draughts", "a decent opponent", "Win ({wits}) to learn where the nearest trap is."),
            Doing("darn<s> socks without looking up", "you to stand out of the light", "Anything torn is mended in return for gossip."),
            Doing("practise<s> one bar on the fiddle", "an honest opinion", "An honest opinion starts a fight."),
            Doing("toast<s> cheese over a candle", "company at supper", "Sharing takes ten minutes, and heals one character {mend}."),
            Doing("sketch<es> you as you stand there", "you to hold still", "Pose, and by tomorrow your likeness is on a wanted poster."),
            Doing("shiver<s> in blankets, covered in spots", "water, and a kind word", "Nursing earns a sketch of the adjoining rooms."),
            Doing("coax<es> a mouse through a hoop", "applause for the mouse", "Clap, and it will fetch you one small thing, once."),
        ),
    },
    "beast": {
        "hostile": (
            Doing("crack<s> a bone, and turn<s> towards you", "fresher meat", "Throw down a day's rations, and cross while <it eats/they eat>."),
            Doing("circle<s> a clutch of stolen helmets", "to defend the helmets, mistaken for eggs", "Go bareheaded, or add your own to the clutch."),
            Doing("rear<s> up, and sway<s>", "to be the biggest thing here", "Stand on shoulders and spread cloaks ({deft}): <it backs/they back> down."),
            Doing("thrash<es> about, trailing snare wire", "to hurt whatever is nearest", "Cut the wire ({deft}, or {hurt} damage), and the rage ends."),
            Doing("track<s> your light, low to the ground", "to put out every flame", "Douse your lights, and cross holding hands."),
            Doing("shred<s> a red cloak", "to destroy anything that flaps", "Toss a cloak aside, and walk past slowly."),
            Doing("cast<s> about blindly, following each sound", "to attack the loudest noise", "Throw something that clatters, then creep ({deft})."),
            Doing("pace<s> round a reeking patch of floor", "to drive off anything that smells foreign", "Roll in the muck. You can surprise nobody until washed."),
            Doing("stalk<s> towards the smallest of you", "an easy straggler", "Bunch tightly, with the smallest in the middle."),
            Doing("toss<es> an empty boot, and catch<es> it", "a plaything that squeals", "Throw the boot, hard ({force}), and go the other way."),
            Doing("gather<s> for a charge", "to run down anything that moves", "Freeze for a minute ({resist}), and <it loses/they lose> interest."),
            Doing("lurch<es> about, sticky with rotten plums", "a drunken fight", "Put down wine or beer, and <it sleeps/they sleep> in ten minutes."),
            Doing("<shies/shy> from a scorch mark, then advance<s>", "meat, but no more burns", "Two lit torches hold <it/them> off. One does not."),
            Doing("drag<s> <a chewed leash/chewed leashes> towards you", "revenge on anyone holding a stick", "Lay down staves and spears, and crawl by."),
        ),
        "wary": (
            Doing("crouch<es> over a carcass, watching", "to finish eating", "Keep to the far wall, and show no food."),
            Doing("limp<s> backwards, never looking away", "room to nurse a wound", "Leave a clear way out. Cornered, <it fights/they fight>."),
            Doing("edge<s> closer, tasting the air", "to smell each of you", "Hold still. Anyone who flinches ({resist}) is attacked."),
            Doing("scrape<s> off patches of dead skin", "privacy while moulting", "Look away, and go round."),
            Doing("stare<s> at your packs, drooling", "salt", "Leave salt meat, or let <it/them> lick your sweaty arms."),
            Doing("match<es> your every step sideways", "to stay between you and the way on", "Split up, and <it retreats/they retreat> in confusion."),
            Doing("rush<es> forward, and stop<s> short", "to see whether you run", "Stand your ground. Anyone who runs is prey."),
            Doing("hunch<es> over a heap of buttons", "to keep every shiny thing", "Add a coin to the heap. Take nothing."),
            Doing("flinch<es> at each clink of your gear", "the noise of metal to stop", "Muffle weapons and armour in cloth (ten minutes)."),
            Doing("nudge<s> an empty bucket at you", "water", "Empty two waterskins into it."),
            Doing("shelter<s> something small and squeaking", "you away from an adopted piglet", "Stay ten feet off. The piglet will try to follow you."),
            Doing("strut<s> and bob<s> at your tallest", "an answer to a courtship dance", "Dance back, badly, and be rejected in peace."),
        ),
        "passive": (
            Doing("sleep<s>, twitching", "to sleep", "Only a touch or the smell of blood wakes <it/them>."),
            Doing("lie<s> bloated beside a split feed sack", "to digest in peace", "For an hour, <it/they> can be climbed over."),
            Doing("roll<s> about, trying to reach an itch", "a good scratch", "Oblige, and <it follows/they follow> you for one room."),
            Doing("heave<s>, and cough<s> up a buckle", "to be rid of a bad meal", "Wait ten minutes for the purse, which holds {gold}."),
            Doing("chew<s> placidly on a coil of rope", "more rope", "Any that you carry is tugged gently from your pack."),
            Doing("lie<s> in the one warm spot", "warmth", "Light a fire, and <it keeps/they keep> watch while you rest."),
        ),
    },
    "mighty": {
        "hostile": (
            Doing("pronounce<s> sentence before you can speak", "to punish trespass", "Demand a trial, and plead well ({sway})."),
            Doing("look<s> you over, and sigh<s>", "one opponent worth the trouble", "Send a champion to stand one blow ({hurt} damage) without crying out."),
            Doing("demand<s> that you kneel", "worship, or else an example", "Kneel, and each give up the best thing in your pockets."),
            Doing("recite<s> a long list of conquests", "to add you to the list", "Keep asking for details while the others slip by ({deft})."),
            Doing("drag<s> a thin silver chain", "to kill you, as the chain compels", "The order is that none may walk past. Crawl, or hop."),
            Doing("break<s> off a century of counting", "vengeance for losing count", "Supply a likely number, with total confidence ({sway})."),
            Doing("crush<es> a hero's helmet, slowly", "an end to visits from heroes", "Prove that you are in it only for the money."),
            Doing("ask<s> what breaks when it is named", "an answer, or your lives", "The answer is silence. Saying nothing also counts."),
            Doing("loom<s> up, naming one of you", "payment of a great-grandparent's debt", "Pay {gold}, or sign it on to your own heirs."),
        ),
        "wary": (
            Doing("wait<s> to be addressed properly", "a title of sufficient grandeur", "Each character must offer one, grander than the last."),
            Doing("regard<s> you through half-closed eyes", "to hear something new", "Tell a true secret. It will reach {boss} by tomorrow."),
            Doing("ask<s> what year it is", "to know if a century's service is over", "Say that it is ({sway}), and the post is abandoned."),
            Doing("turn<s> to hide a fresh wound", "nobody to know that mortals did it", "Swear silence. A show of pity starts the fight."),
            Doing("<studies/study> your shadows instead of you", "one good deed from each of you", "True ones pass, however small. A lie starts the fight."),
            Doing("name<s> a price before you ask", "a favour, to be called in later", "Agree. In a year, you must mind a very difficult child."),
            Doing("demand<s> to know who is mightiest here", "to be ranked above {boss}", "Say so loudly: check for wanderers."),
            Doing("sort<s> tribute into two heaps", "a gift that cost the giver something", "Anything handmade or much loved will do. Coins insult."),
        ),
        "passive": (
            Doing("gaze<s> through you, deep in thought", "another decade to think", "One question is answered truly, an hour later."),
            Doing("doze<s>, shaking dust down with each breath", "to finish a dream", "Only the name of {boss}, spoken aloud, breaks the sleep."),
            Doing("compose<s> an epitaph aloud", "a rhyme for “magnificent”", "Any brave attempt earns a blessing that heals {mend}."),
            Doing("watch<es> an ant carry a crumb", "to see how it turns out", "Only treading on the ant starts a fight."),
        ),
    },
    "ghost": {
        "hostile": (
            Doing("shriek<s> “Murderer!” at one of you", "revenge on someone with that face", "Ask the date of the murder, and prove you were unborn."),
            Doing("drift<s> nearer, spreading frost", "the warmth in your blood", "Leave a fire burning, with a night's fuel."),
            Doing("sound<s> the alarm for a forgotten war", "to hold this post against the enemy", "Report, with a salute, that the war is won ({sway})."),
            Doing("grope<s> about, wailing for a lost head", "a head, and yours will do", "Offer any substitute with a face drawn on it."),
            Doing("drip<s> water that never lands", "someone else to drown for a change", "Hold your breath all the way across ({endure})."),
            Doing("turn<s> out empty pockets, and advance<s>", "the ferry fare, off your corpses", "Lay down two coins for each ghost, unasked."),
            Doing("scream<s> at you to wipe your feet", "all lodgers out", "Ask humbly for a room, and pay a week ahead."),
            Doing("measure<s> each of you by eye", "a body to wear", "Cough, limp and compare ailments ({sway})."),
            Doing("relive<s> a stabbing, then notice<s> you", "to punish those who only watched", "Shout a warning when the scene begins again."),
        ),
        "wary": (
            Doing("insist<s> on being perfectly well", "nobody to mention death", "Chat about the weather. Step round, and never through."),
            Doing("flicker<s> at the edge of your light", "the lamps turned down", "Cross by a single candle."),
            Doing("hold<s> out an undelivered letter", "a messenger to {town}", "Swear to carry it. The addressee is ninety, and still waiting."),
            Doing("ask<s> whether anyone still visits the grave", "to be missed", "Promise flowers. Break your word, and the nightmares begin."),
            Doing("sing<s> half a lullaby, and wait<s>", "the forgotten second half", "Make up two lines that rhyme."),
            Doing("sniff<s> longingly at your packs", "to remember how food tasted", "Eat a meal slowly, describing every mouthful."),
            Doing("guard<s> a scatter of finger bones", "nobody to tread on the remains", "Gather them into a clean cloth (ten minutes)."),
            Doing("accuse<s> you of being ghosts", "this haunting to stop", "Moan a little, and agree to be banished onwards."),
        ),
        "passive": (
            Doing("sweep<s> the floor, moving no dust", "to finish the chores, and rest", "Sweep it yourselves, and the room is haunted no more."),
            Doing("walk<s> into a wall, and reappear<s>", "a door that was bricked up", "Chalk one there, and be told truly what the next room holds."),
            Doing("queue<s> patiently for nothing", "to be called", "Say “Next!” and the wait is over for good. Pushing in enrages."),
            Doing("weep<s> over a faded portrait", "to hear that the likeness is good", "Agree, and a cold touch warns you of the next trap."),
        ),
    },
    "dead": {
        "hostile": (
            Doing("turn<s> at the sound of your breathing", "to stop that breathing", "Cross without taking a breath ({endure})."),
            Doing("gnaw<s> a bone that is long bare", "something with meat on it", "Raw meat, thrown, holds <it/them> for two rounds."),
            Doing("lurch<es> forward, trailing a burial sheet", "to drag the living underground", "Shroud yourselves and shuffle ({deft})."),
            Doing("trudge<s> round a groove in the floor", "to kill whatever interrupts the round", "Watch one circuit, then cross behind <it/them>."),
            Doing("<tries/try> on a stranger's leg", "better parts, such as yours", "Toss over any bone or limb, and a fitting begins."),
            Doing("claw<s> up from under loose rubble", "to pull someone down", "Run now: the digging out takes one more round."),
            Doing("reach<es> towards your light, jaws working", "whoever holds the light", "Set a lamp down, and go round in the dark."),
            Doing("advance<s>, jangling with grave bells", "to silence everything that rings", "Throw a handful of coins, and <it attacks/they attack> those."),
            Doing("stand<s> bristling with old arrows, then charge<s>", "to reach one archer at last", "Drop every bow, and be ignored."),
        ),
        "wary": (
            Doing("clutch<es> a withered wreath", "to keep the only gift from the funeral", "Bare your heads and walk slowly, like mourners."),
            Doing("sway<s> in your path, sniffing", "to tell if you are dead", "A smear of grave dirt or rotten food settles it."),
            Doing("grope<s> about for a dropped jaw", "the jaw, which is by your foot", "Slide it over. Picking it up looks like theft."),
            Doing("cringe<s> from your footsteps", "no more blows", "Keep weapons and holy symbols out of sight."),
            Doing("scrape<s> at a shallow hole", "to be buried again", "Help dig (ten minutes), and <it lies/they lie> down for good."),
            Doing("fall<s> into step beside you", "a procession to follow", "March once round the room, and leave <it/them> circling."),
            Doing("hold<s> still, a wren nesting inside", "nothing to frighten the wren", "Whisper, and keep flames well back."),
            Doing("stare<s> at your rings and buckles", "stolen grave goods back", "Any trinket will do, laid on the floor."),
        ),
        "passive": (
            Doing("lie<s> neatly, tagged for collection", "to be left lying", "Only removing a tag rouses <it/them>."),
            Doing("walk<s> steadily into a corner", "to go straight on", "Turned round, <it blunders/they blunder> ahead and spring<s> the next trap."),
            Doing("chew<s> at an empty bowl", "one more supper", "Food falls straight through, and can be used again."),
            Doing("stand<s> gathering cobwebs", "nothing at all", "Spilt blood wakes <it/them> in one round."),
        ),
    },
    "made": {
        "hostile": (
            Doing("click<s>, swivel<s>, and lock<s> on to you", "to destroy anything with a face", "Cover your faces, or walk backwards."),
            Doing("scour<s> a clean path towards you", "to remove all dirt, you included", "Fling flour or mud elsewhere, and cross during the cleaning."),
            Doing("hammer<s> a breastplate flat", "more scrap metal", "Leave a shield or sword, and pass while it is flattened."),
            Doing("patrol<s> in perfectly straight lines", "to clear the route of obstacles", "Learn the pattern ({wits}), and keep to the gaps."),
            Doing("judder<s> forward, spitting sparks", "to obey a jammed order to attack", "Pull a nail from the gears ({deft}), and the order ends."),
            Doing("flash<es> a lamp twice, and wait<s>", "the countersign, at once", "Flash a light twice in return."),
            Doing("advance<s> with string and packing straw", "to parcel you up, in pieces", "Tie labels on yourselves, and count as already packed."),
            Doing("batter<s> a straw dummy, then turn<s>", "the next sparring partner", "Lie flat, which ends the bout."),
            Doing("grind<s> towards your torches, dripping oil", "fuel", "Roll a flask of oil away, and <it follows/they follow>."),
        ),
        "wary": (
            Doing("tick<s> faster as you come closer", "ten feet of clear space", "Hug the wall. The ticking gives fair warning."),
            Doing("extend<s> a slotted collecting box", "one token for each visitor", "Any coin works. So does a button."),
            Doing("<copies/copy> your movements, a moment late", "to learn what you are for", "Mime harmless work. Draw a weapon, and that is copied too."),
            Doing("squeal<s> at every joint, turning to watch", "oil", "One flask buys passage. Rough handling starts a fight."),
            Doing("hold<s> out a measuring rod", "nothing over four feet tall to pass", "Go on your knees."),
            Doing("stand<s> over a broken twin", "to keep scavengers off", "Keep your tools packed, or mend a limb ({wits})."),
            Doing("chime<s> once for each of you", "the same number to come back out", "Pass freely. Return with more or fewer, and <it attacks/they attack>."),
            Doing("unfold<s> an inky stamp", "everything inspected and marked", "Queue up. The purple takes a month to fade."),
        ),
        "passive": (
            Doing("stand<s> run down, in mid-stride", "winding", "Once wound, <it marches/they march> ahead and spring<s> the next trap."),
            Doing("stack<s> bricks, then unstack<s> them", "to get the stack right", "Only taking a brick rouses <it/them>."),
            Doing("pour<s> tea from an empty pot", "guests", "Pretend to drink, and your gear is brushed and mended."),
            Doing("polish<es> one spot on the floor", "to finish polishing", "The spot is now like ice: anyone running falls prone."),
        ),
    },
    "strange": {
        "hostile": (
            Doing("ripple<s>, and put<s> on your face", "the rest of you", "Show a mirror, and <it is/they are> stuck for a minute."),
            Doing("surge<s> towards whoever spoke last", "to swallow every voice", "Cross without a word, players included."),
            Doing("drain<s> the colour from the floor", "your colours, down to the blood", "Throw down something brightly dyed, and hurry."),
            Doing("spit<s> out a boot, and come<s> on", "everything but the boots", "Smear yourselves with boot grease, and taste wrong."),
            Doing("<is/are> nearer every time you blink", "to arrive", "Have one character stare, unblinking ({resist}), while all cross."),
            Doing("pulse<s> in time with your hearts", "the fastest heartbeat", "Sit until calm (ten minutes), then stroll."),
            Doing("take<s> a chair apart, then notice<s> you", "to see how you come apart", "Hand over something more intricate, such as a lock."),
            Doing("slide<s> towards your shadows", "to eat your shadows, and their roots", "With no light you cast none. Cross in the dark."),
            Doing("swell<s> and shudder<s> as you come in", "to crush anything made of iron", "Throw a helmet aside, and cross while it is crumpled."),
        ),
        "wary": (
            Doing("echo<es> your footsteps back at you", "a reply", "Repeat each noise exactly. The third is a sneeze."),
            Doing("shrink<s> from your gaze", "not to be looked at", "Cross with your eyes shut."),
            Doing("arrange<s> pebbles in a spiral", "the pattern left whole", "Step between the lines ({deft}), or add a pebble."),
            Doing("reach<es> out, very slowly", "to touch one living face", "Allow it. That character's hair turns white."),
            Doing("<tries/try> to stand the way you do", "to pass for a person", "Give <it/them> a hat. Laughter starts a fight."),
            Doing("push<es> a wet lump towards you", "to trade", "Leave anything in exchange. The lump is amber, worth {gold}."),
            Doing("circle<s> you at an exact distance", "everything to stay in pairs", "Cross two by two. An odd one out must be carried."),
            Doing("quiver<s> at every sharp edge you carry", "all points and blades covered", "Wrap them up, and <it draws/they draw> aside."),
        ),
        "passive": (
            Doing("hang<s> a foot above the floor, asleep", "to go on dreaming", "Small things fall upwards nearby. Only a shove rouses <it/them>."),
            Doing("stare<s> raptly at a candle end", "the flame to last", "Give a fresh candle, and <it ignores/they ignore> even a battle."),
            Doing("shed<s> flakes that chime as they land", "to finish shedding", "A handful gives candlelight for a day."),
            Doing("slowly turn<s> inside out, and back", "to get comfortable", "Watching to the end means losing your lunch ({endure} negates)."),
        ),
    },
    "swimmer": {
        "hostile": (
            Doing("thrash<es> in a shrinking puddle", "water, even the water in you", "Empty every waterskin over <it/them>, and pass."),
            Doing("circle<s> in a shallow, bone-strewn pool", "whatever disturbs the water", "Throw something in at one end, and edge round the other."),
            Doing("heave<s> towards you through spreading slime", "the first meal in weeks", "<It turns/They turn> slowly. Draw <it/them> one way, then sprint."),
            Doing("lunge<s> about, trailing hooks and line", "revenge on anything with a pole", "Drop your poles and spears, or cut the line ({deft})."),
            Doing("churn<s> a pool of pink water", "more blood", "The unhurt may pass. Bind all wounds tightly first."),
        ),
        "wary": (
            Doing("sink<s> low in a muddy pool", "no shadow to cross the water", "Carry your lights low, on the pool's side."),
            Doing("squirt<s> a warning across your path", "the pool left alone", "Take a soaking quietly. It puts out torches."),
            Doing("strain<s> against a tangle of net", "to be loose", "Cut the net ({deft}), or keep ten feet away."),
            Doing("curl<s> round a puddle of spawn", "the spawn kept wet", "Pour in a waterskin, and step wide."),
        ),
        "passive": (
            Doing("lie<s> stranded, barely stirring", "a wetting", "Douse <it/them>, and <it spits/they spit> up a pearl worth {gold}."),
            Doing("blow<s> slow bubbles in a shallow pool", "to doze", "Only wading in rouses <it/them>."),
            Doing("nudge<s> a cork round a pool", "someone to throw it back", "Play, and be splashed with slime that heals {mend}."),
        ),
    },
    "flier": {
        "hostile": (
            Doing("wheel<s> overhead, and dive<s>", "to strike whatever stands tallest", "Hold a hat up on a pole, and crouch beneath."),
            Doing("drop<s> a skull, to crack it", "to try yours next", "Cross under raised shields, and <it gives/they give> up."),
            Doing("swoop<s> at every glint", "buckles, blades and eyes", "Scatter a fistful of silver, and run."),
            Doing("batter<s> at the ceiling, then at you", "a way out to the sky", "Leave the way behind you open, and lie flat."),
            Doing("take<s> wing from a nest of hair", "more lining for the nest", "Cut off your hair or beard, and leave it."),
        ),
        "wary": (
            Doing("hover<s> just out of reach", "to see what you drop", "Leave a trail of crumbs leading away from you."),
            Doing("spread<s> <its/their> wings over a kill", "to eat unwatched", "Turn your backs, and sidle past."),
            Doing("flap<s> in circles, one wing dragging", "to lure you from a hidden nest", "Follow, and be led politely to the way on."),
            Doing("shift<s> about overhead, ready to screech", "no sudden moves", "Go slowly ({deft}), or the din means a check for wanderers."),
        ),
        "passive": (
            Doing("roost<s> with wings folded tight", "darkness", "Only a light held high wakes <it/them>."),
            Doing("clean<s> one wing, then the other", "a burr pulled out", "Oblige, and <it carries/they carry> one small thing anywhere in sight."),
            Doing("snap<s> up moths in mid-air", "more moths", "<It follows/They follow> your lantern harmlessly for one room."),
        ),
    },
    "rooted": {
        "hostile": (
            Doing("lean<s> towards the tremor of your steps", "to seize whatever walks by", "Roll something heavy ahead, and dash behind it."),
            Doing("strain<s> at you from among old bones", "fresh compost", "Throw in a day's rations, and pass during the meal."),
            Doing("lash<es> out at a passing moth", "anything that comes in reach", "Inch along the far wall ({deft})."),
            Doing("swell<s>, and turn<s> to face your light", "to smother the flame and its bearer", "Leave a torch burning to one side."),
            Doing("give<s> off a smell of hot pie", "you to come a little closer", "Plug your noses, and rope the hungriest ({resist})."),
        ),
        "wary": (
            Doing("clench<es> tight as you come near", "no flames nearby", "Cover your lights, and <it relaxes/they relax>."),
            Doing("creak<s>, parched and cracking", "water", "Pour out a waterskin, and pass while it soaks in."),
            Doing("bristle<s> around a lodged axe", "no more chopping", "Hide your blades, or ease the axe out ({force})."),
            Doing("rustle<s> louder with each step you take", "to be passed slowly", "Take ten minutes, or check for wanderers."),
        ),
        "passive": (
            Doing("stand<s> dormant under thick dust", "to wait for spring", "Only fire or a blade rouses <it/them>."),
            Doing("ooze<s> a clear, sweet sap", "to be left to drip", "There is enough to heal one character {mend}."),
            Doing("sway<s> gently to your voices", "a song", "Sing, and a swallowed purse of {gold} works loose."),
        ),
    },
}
# For people and the mighty of these creature types. They are used before those of a nature.
TRIBAL_DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {
    "goblin kobold": {
        "hostile": (
            Doing("light<s> a fuse, then mislay<s> the bomb", "to throw it at you, once found", "Point out who is sitting on it, and walk through the panic."),
            Doing("wear<s> <a saucepan/saucepans>, and shriek<s> a challenge", "your much better hats", "Surrender one helmet, with ceremony."),
            Doing("wobble<s> towards you on stilts", "to be feared as <a giant/giants>", "Beg for mercy from a great height, and it is granted."),
        ),
        "wary": (
            Doing("stand<s> casually beside an obvious snare", "you to step just there", "Oblige, and admire it. The string snaps."),
            Doing("clutch<es> a wriggling sack", "to keep dinner, which is a ferret", "Trade any food that holds still."),
        ),
        "passive": (
            Doing("lick<s> a toad, and take<s> notes", "a second opinion", "A lick heals {mend}, and swells the tongue for an hour."),
        ),
    },
    "vampire": {
        "hostile": (
            Doing("tuck<s> in <a napkin/napkins>, smiling", "dinner", "Offer a cup of blood ({hurt} damage). Manners forbid seconds."),
            Doing("sniff<s> the air, and name<s> your birthplace", "a taste of a rare vintage", "Spill rice or coins. Every one must be counted."),
            Doing("dab<s> at a stained lace cuff", "to drink before anyone mentions the stain", "Speak as guests of {boss} ({sway}). Guests are not eaten first."),
        ),
        "wary": (
            Doing("stare<s> hard at anything but your necks", "to reach forty days without a drop", "Cover every cut, and be quick."),
            Doing("ask<s> whether it is dark out yet", "an invitation to a house in {town}", "Give one, and live with it, or invent an address ({sway})."),
        ),
        "passive": (
            Doing("attempt<s> a hairstyle without a reflection", "to be told how it looks", "Ten minutes' barbering earns a true account of the next room."),
        ),
    },
    "merfolk naga siren": {
        "hostile": (
            Doing("sing<s> one rising note, and beckon<s>", "to draw you within stabbing reach", "Drown the song with a worse one: check for wanderers."),
            Doing("cut<s> up a fishing net, furiously", "to gut whoever made it", "Help destroy it, and throw in your own rope."),
            Doing("scratch<es> at dry, flaking scales", "your water, all of it", "Hand over every waterskin, or two flasks of oil."),
        ),
        "wary": (
            Doing("hold<s> out a brimming shell", "you to share salt water, as friends do", "Drink it and keep smiling ({endure})."),
            Doing("puzzle<s> over a pair of boots", "to know what dry folk are hiding", "Explain socks, and leave a pair."),
        ),
        "passive": (
            Doing("listen<s> to a conch, homesick", "news of open water", "Describe any shore, and be given a pearl worth {gold}."),
        ),
    },
    "elf dryad centaur druid": {
        "hostile": (
            Doing("mourn<s> over a sawn log, then rise<s>", "a limb for a limb", "Bury one wooden weapon, with apologies."),
            Doing("finish<es> painting on hunting stripes", "worthy quarry", "Ask for the customary head start, which is ten minutes."),
            Doing("stare<s> coldly at your leather", "to avenge the cow, whose name was Clover", "Leave belts and boots for burial."),
        ),
        "wary": (
            Doing("cup<s> a seedling away from the draught", "nothing trampled", "Walk barefoot, in single file."),
            Doing("begin<s> a very long formal greeting", "the courtesies observed", "Answer with three generations of ancestors each (ten minutes)."),
        ),
        "passive": (
            Doing("watch<es> an acorn, waiting", "to see it through to an oak", "Water it, and be given berries that heal {mend}."),
        ),
    },
    "wizard warlock sorcerer planeswalker": {
        "hostile": (
            Doing("look<s> from a diagram to you, delighted", "live subjects", "Find the error in the diagram ({wits}), and be forgotten."),
            Doing("lose<s> the thread of a long incantation", "to punish nine wasted hours", "Prompt with the last words spoken ({notice}), and the chant resumes."),
            Doing("shout<s> “Begone!” from a chalk circle", "to banish the fiends just summoned: you", "Play the fiends: accept a command, bow, and leave."),
        ),
        "wary": (
            Doing("cover<s> a page of notes", "to know which rival sent you", "Prove that you are too ignorant to steal anything."),
            Doing("hold<s> a fizzing flask very level", "no draughts, and no surprises", "Creep by ({deft}), or it deals everyone {hurt} damage."),
        ),
        "passive": (
            Doing("lecture<s> to a row of hats", "one intelligent question", "Sit through it (ten minutes) to have one item identified."),
        ),
    },
    "artificer scientist": {
        "hostile": (
            Doing("aim<s> something with too many nozzles", "a field test", "Ask how it works. The answer lasts until you have left."),
            Doing("eye<s> your gear, and pick<s> up pliers", "parts", "Give up a lantern, a lock or a crossbow."),
            Doing("glare<s> through soot, holding a broken spring", "saboteurs to blame", "Show that it was in backwards ({wits})."),
        ),
        "wary": (
            Doing("shout<s> “Stay there!” amid scattered screws", "not one screw kicked", "Help to gather all ninety (ten minutes)."),
            Doing("throw<s> a cloth over something ticking", "the invention kept secret", "Sign a promise never to build an egg timer."),
        ),
        "passive": (
            Doing("reach<es> back blindly for a spanner", "the other spanner", "Pass it, and have one weapon trued: +2 to hit, one fight."),
        ),
    },
    "soldier knight samurai warrior": {
        "hostile": (
            Doing("salute<s>, and throw<s> down a glove", "an honourable fight", "Name a champion. First hit decides it; losers pay {gold}."),
            Doing("snap<s> from drill into fighting stance", "to let nobody pass, as ordered", "Wave any sealed paper, and bellow new orders ({sway})."),
            Doing("hold<s> out a pen and enlistment papers", "recruits, or else casualties", "Sign, and march on. You are deserters by nightfall."),
        ),
        "wary": (
            Doing("stand<s> at attention, swaying with tiredness", "to be relieved, after three days", "Say “Dismissed” as though you mean it."),
            Doing("point<s> to your weapons, then the floor", "your word that you come in peace", "Give it. Fight within earshot, and you are hunted as oathbreakers."),
        ),
        "passive": (
            Doing("polish<es> medals, reminiscing", "to refight an old battle, in crumbs", "Listen, and learn a trick: +2 to hit for one fight."),
        ),
    },
    "cleric monk": {
        "hostile": (
            Doing("begin<s> chanting your funeral service", "to make the service accurate", "Convert on the spot, which means shaving your heads."),
            Doing("rise<s> from prayer, and point<s>", "to purge the unwashed", "Confess one real sin each, and accept a cold dousing."),
            Doing("hold<s> out a collecting bowl, unsmiling", "a tenth of your goods, or blood", "Pay {gold}, or prove poverty by turning out your packs."),
        ),
        "wary": (
            Doing("raise<s> a finger for silence", "a nine-year vow of silence kept", "Ask by mime. One spoken word starts the fight."),
            Doing("leaf<s> anxiously through a holy book", "a sign that {work} is right", "Any coincidence will do. Arrange one."),
        ),
        "passive": (
            Doing("meditate<s>, upside down", "to want nothing", "Join in for ten minutes ({endure}) to heal {mend}."),
        ),
    },
    "pirate": {
        "hostile": (
            Doing("bellow<s> “Boarders!” and spill<s> the rum", "your valuables, and more rum", "Cry “Parley!” and stand a round, costing {gold}."),
            Doing("hold<s> half a map, eyeing your packs", "the other half", "Draw one quickly ({wits}), and sell it dearly."),
            Doing("lay<s> a plank flat on the floor", "someone to walk it, for old times' sake", "Walk it, and drown with feeling ({sway})."),
        ),
        "wary": (
            Doing("bite<s> coins, one by one", "no new claims on the loot", "Swear off your share, and spit on it."),
            Doing("stagger<s> about, green with land-sickness", "the floor to start moving again", "Rig a hammock, and give it a push."),
        ),
        "passive": (
            Doing("teach<es> a parrot to beg for mercy", "fresh phrases", "Whatever you say here is repeated to {boss}."),
        ),
    },
    "rogue assassin ninja mercenary": {
        "hostile": (
            Doing("check<s> your faces against a contract", "the fee on your heads", "Outbid it with {gold}."),
            Doing("oil<s> a blade with something green", "to find out if the dose is right", "Take a scratch ({endure}, or {hurt} damage), and report the symptoms."),
            Doing("pull<s> up <a mask/masks>, too late", "no living witnesses", "Describe, loudly, someone entirely different."),
        ),
        "wary": (
            Doing("lean<s> in the shadows, flipping a coin", "to know whose job this is", "Offer a tenth of your haul. It will be collected."),
            Doing("offer<s> a handshake, much too warmly", "your purses, without any fuss", "Lose {gold}, or catch the wrist ({notice}) and earn respect."),
        ),
        "passive": (
            Doing("pick<s> a practice lock, against a sandglass", "to beat a record", "Do better ({deft}), and win the picks."),
        ),
    },
    "faerie": {
        "hostile": (
            Doing("giggle<s>, and draw<s> very long pins", "to play Pincushion", "Propose hide-and-seek, and offer to hide first."),
            Doing("rattle<s> a bag of teeth", "yours", "One tooth, pulled here, pays for everyone."),
            Doing("wail<s> that you trod on something", "vengeance for an invisible palace", "Rebuild it in mime, exactly as directed (ten minutes)."),
        ),
        "wary": (
            Doing("offer<s> a plate of tiny cakes", "you to owe a favour", "Decline three times, politely. Eaters must obey one silly command."),
            Doing("demand<s> a forfeit, hands on hips", "to be amused", "Cross with your clothes on backwards, speaking in rhyme."),
        ),
        "passive": (
            Doing("sprawl<s> beside a thimble of cream", "more cream", "Any sweet buys one reroll. Saying “thank you” cancels it."),
        ),
    },
    "giant ogre troll cyclops": {
        "hostile": (
            Doing("salt<s> an enormous slice of bread", "a filling for the sandwich", "Swear that a fatter party is just behind you ({sway})."),
            Doing("heft<s> a boulder, and line<s> you up", "a game of skittles", "All fall down at the first roll ({dodge}, or {hurt} damage)."),
            Doing("hit<s> the ceiling, and roar<s>", "to flatten whoever builds so low", "Blame {boss}, and donate a bedroll as padding."),
        ),
        "wary": (
            Doing("lift<s> each foot nervously, peering down", "no small things running up a trouser leg", "Walk slowly, in plain view, and do not squeak."),
            Doing("count<s> you on thick fingers, twice", "to let only one person through", "Go in single file, each saying “It's me again.”"),
        ),
        "passive": (
            Doing("fumble<s> with a needle and thread", "small fingers", "Thread it, and one door or weight is shifted for you."),
        ),
    },
    "dragon": {
        "hostile": (
            Doing("inhale<s>, long and deep", "roast meat, and the metal off it", "Shout that you carry a priceless, flammable painting ({sway})."),
            Doing("count<s> coins, and come<s> up one short", "the thief", "Find it stuck under a scale ({notice}), or plant one ({deft})."),
            Doing("spit<s> out a piece of lance", "to discourage knights", "March your armoured friends through as prisoners, jeering at them."),
        ),
        "wary": (
            Doing("curl<s> round a rather small hoard", "no remarks about its size", "Gasp at it, and add {gold}."),
            Doing("open<s> one eye, and smoke<s> gently", "to hear what the ballads say", "Sing one. It must mention the wingspan."),
        ),
        "passive": (
            Doing("sleep<s>, chin on a dented crown", "another decade in bed", "The crown is worth {gold}. Swap it ({deft}), or fight."),
        ),
    },
    "angel archon": {
        "hostile": (
            Doing("read<s> out your misdeeds, with dates", "to carry out the sentence", "Let one character take the blame for all ({hurt} damage)."),
            Doing("blaze<s> with a terrible light", "to let no mortal enter, as sworn", "The oath forbids only entering. Walk in backwards, as if leaving."),
            Doing("weep<s>, and advance<s> anyway", "to take you while your souls are clean", "Confess enough to need more time for repenting ({sway})."),
        ),
        "wary": (
            Doing("bar<s> the way with one wing", "a promise to spare whoever yields", "Give it. Whoever breaks it fails their next save."),
            Doing("ask<s> why you came, and listen<s> hard", "the true reason", "Even greed passes, if admitted."),
        ),
        "passive": (
            Doing("gather<s> fallen feathers, one by one", "to be called home", "Help, and keep one. It stops one fall."),
        ),
    },
    "demon devil imp": {
        "hostile": (
            Doing("unroll<s> a contract, and bare<s> many teeth", "signatures, or else just the blood", "Find the misprint that voids it ({wits}), then sign."),
            Doing("step<s> over a smudged chalk line", "some fun before being sent back", "Close the line with chalk or salt ({deft})."),
            Doing("heat<s> a fork, checking a quota", "one more soul by midnight", "Name someone wicked in {town}, who then vanishes."),
        ),
        "wary": (
            Doing("applaud<s> your entrance, slowly", "to see one small betrayal", "Tell on a friend. It must be true, and news."),
            Doing("shuffle<s> three cups, grinning", "a wager: passage against your shadow", "The pea is under none of them. Say so."),
        ),
        "passive": (
            Doing("sulk<s> in a ring of salt", "someone to scuff it", "Do, for one true answer. {town} suffers the consequences."),
        ),
    },
    "dwarf": {
        "hostile": (
            Doing("look<s> you up in a thick book", "to settle your great-uncle's unpaid bill", "Pay {gold}, and insist on a receipt."),
            Doing("hammer<s> in a claim stake", "claim-jumpers dead", "Buy a day's licence, and leave all digging tools."),
            Doing("shake<s> an empty keg, darkly", "a fight, failing beer", "Produce any strong drink."),
        ),
        "wary": (
            Doing("tap<s> the wall, and wince<s>", "no loud noises under this roof", "Whisper, and agree that the workmanship is shocking."),
            Doing("frown<s> at the state of your weapons", "steel treated with respect", "Stand through a scolding and a sharpening (ten minutes)."),
        ),
        "passive": (
            Doing("sing<s> verse ninety of a mining song", "someone to take the chorus", "Join in, and be shown the nearest secret door."),
        ),
    },
}
# By the boss's temper. The way round a boss is in the endings, so these say how the fight starts.
BOSS_DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {
    "villain": {
        "hostile": (
            Doing("turn<s>, smiling, as if you were late", "to gloat, and then to kill you", "Each question buys one more round of gloating."),
            Doing("<does/do> not trouble to look round", "you dead without a pause in {work}"),
            Doing("look<s> you over, choosing", "one survivor, to carry the news to {town}"),
            Doing("start<s> up in a cold fury", "to repay every breakage, beginning now"),
            Doing("laugh<s> until the room rings", "to know who hired you, then your deaths"),
            Doing("count<s> you, and seem<s> insulted", "to teach {town} to send more"),
            Doing("welcome<s> you with dreadful courtesy", "your last words, kept short"),
            Doing("fix<es> on the strongest of you", "one traitor, and the rest dead", "Whoever accepts is attacked last."),
            Doing("<is/are> already coming for you", "this over before you can speak"),
            Doing("wait<s>, quite still, for your first move", "to let you try, and then answer"),
        ),
        "wary": (
            Doing("look<s> up, calculating", "to buy you off", "The offer is {gold} each. A second refusal starts the fight."),
            Doing("keep<s> well back, watching your hands", "to learn how much you know", "Any mention of stopping {work} starts the fight."),
            Doing("beckon<s> you closer", "new lieutenants, and a proof of loyalty", "The proof is to betray your patron. Refusal means a fight."),
            Doing("glance<s> past you, as if expecting more", "to keep you talking while {work} proceeds", "The fight starts when you notice, or in ten minutes."),
            Doing("offer<s> you one chance to leave", "you gone, at no cost", "A step forward starts the fight."),
        ),
        "passive": (
            Doing("<is/are> too absorbed to notice you", "no interruptions", "Touching anything here starts the fight."),
            Doing("greet<s> you as admirers", "to show off {work}", "The tour is safe until somebody criticises."),
            Doing("yawn<s>, and look<s> away", "you to grasp that you are too late", "Only a blow, or harm to {work}, starts the fight."),
            Doing("take<s> you for the servants", "the room tidied", "Play along to get anywhere here. A drawn weapon starts the fight."),
        ),
    },
    "hero": {
        "hostile": (
            Doing("square<s> up to you, looking wretched", "to apologise, and then to stop you"),
            Doing("call<s> one warning, and advance<s>", "you beaten, bandaged and sent home"),
            Doing("salute<s> you gravely", "a fair fight, begun when you are ready"),
            Doing("rise<s>, grey with lack of sleep", "no more arguments, having heard them all"),
            Doing("ask<s> your names, and repeat<s> them", "to know whose families to write to"),
            Doing("bar<s> your way, trembling but resolved", "to protect {work}, at any cost"),
            Doing("count<s> slowly down from five", "you gone before the count ends"),
            Doing("search<es> your faces, and harden<s>", "justice for those you hurt coming here"),
            Doing("see<s> your faces, and wince<s>", "this done quickly, and with little pain"),
            Doing("beg<s> you to turn back, already moving", "your surrender, and will ask every round"),
        ),
        "wary": (
            Doing("ask<s> you to stop just there", "to explain, and to be believed", "Listening is safe. Moving against {work} starts the fight."),
            Doing("watch<es> you with tired hope", "one more day, on your word", "Agree, and the clock moves on. Refuse, and fight."),
            Doing("ask<s> for news, dreading it", "to hear how bad things are in {town}", "The truth hurts, but only a threat starts the fight."),
            Doing("offer<s> a truce, and keep<s> well back", "to hear a better plan, if any", "Mockery, or a weapon drawn under truce, starts the fight."),
            Doing("look<s> first at your wounds", "to tend you, then see you out", "One character heals {mend}. Refusing to leave afterwards starts the fight."),
        ),
        "passive": (
            Doing("<carries/carry> on, too weary to turn", "to be left to finish", "Only harm to {work} starts the fight."),
            Doing("brighten<s>, taking you for volunteers", "help with {work}", "All is friendly until you hinder it."),
            Doing("<has/have> nodded off from sheer exhaustion", "one hour's peace", "Any noise brings a startled challenge; any damage, a fight."),
            Doing("bow<s> low, and wait<s>", "not to strike the first blow", "Meddling with {work} counts as one."),
        ),
    },
    "beast": {
        "hostile": (
            Doing("rear<s> up, shaking the floor", "to drive you from the lair"),
            Doing("swing<s> round at your scent", "whoever carries the most food"),
            Doing("come<s> straight at you", "to trample the foremost, and keep going"),
            Doing("circle<s> to cut off your retreat", "to pick off the hindmost"),
            Doing("make<s> a noise that loosens your teeth", "you to scatter, and be hunted singly"),
            Doing("go<es> utterly still, then spring<s>", "the first of you to move"),
            Doing("recoil<s> from your light, then lunge<s>", "the light out, and its bearer first"),
            Doing("gouge<s> the floor, working up a rage", "to fight the biggest of you"),
            Doing("thrash<es> awake, scattering debris", "to crush whatever made that noise"),
            Doing("creep<s> forward, lower and lower", "to drag one of you away"),
        ),
        "wary": (
            Doing("watch<es> you, swaying from side to side", "you to keep your distance", "Coming within ten feet starts the fight."),
            Doing("make<s> a short, bluffing rush", "you to back down", "Crouch, and you may stay. Running or shouting starts the fight."),
            Doing("stretch<es> towards you, tasting the air", "to learn whether you are food", "Hold still. Fresh blood or a flinch starts the fight."),
            Doing("back<s> away, bristling", "a clear way out", "Surrounding <it/them>, or blocking an exit, starts the fight."),
            Doing("follow<s> every gleam of your weapons", "no steel near", "Sheathed weapons are ignored. Drawing one starts the fight."),
        ),
        "passive": (
            Doing("sleep<s>, stirring dust with every breath", "to sleep", "A shout, a wound or a light held close starts the fight."),
            Doing("lie<s> sluggish, barely turning", "to be left alone", "Only pain, or meddling with the lair, starts the fight."),
            Doing("pay<s> you no more heed than flies", "to carry on undisturbed", "Getting in the way twice starts the fight."),
            Doing("lumber<s> over, curious and much too strong", "to play", "Play knocks you prone ({dodge} avoids). Hitting back starts the fight."),
        ),
    },
}
# The poses of the side that can be won over, whose want is its quarrel's.
RIVAL_POSES = {
    "speaking": (
        "break<s> off grumbling, and look<s> you over",
        "scratch<es> something rude on the wall",
        "sit<s> on packed bags, scowling",
        "unpick<s> a badge, stitch by stitch",
        "mutter<s> over a list of complaints",
        "see<s> you, and pointedly raise<s> no alarm",
        "kick<s> a bucket round the floor",
        "hide<s> a half-painted placard",
        "glare<s> past you, deeper into the place",
        "practise<s> an angry speech in whispers",
        "announce<s> that you are somebody else's problem",
        "stick<s> pins in a rag doll",
    ),
    "mute": (
        "keep<s> to one corner, scarred and watchful",
        "turn<s> towards you, then listlessly away",
        "scrape<s> at the same patch of wall",
        "flinch<es> at a noise from deeper in",
        "search<es> the same corner again and again",
        "huddle<s> apart, spattered with thrown filth",
        "strain<s> towards the inner rooms, quivering",
        "grind<s> a scrap of harness to shreds",
        "droop<s> beside a snapped tether",
        "thump<s> the floor, slowly and sullenly",
        "face<s> away from you, guarding against something",
        "make<s> a low, complaining noise",
    ),
}
# For monsters that are all out of sight, and so have no pose.
HIDDEN_DOINGS: dict[Mood, tuple[Doing, ...]] = {
    "hostile": (Doing("", "to catch a straggler"), Doing("", "the party's backs turned"), Doing("", "someone to come within reach")),
    "wary": (Doing("", "to stay unseen", "Only a search of the room starts a fight."),),
    "passive": (Doing("", "to watch, and not be noticed"),),
}
CREWLESS_POSES = (
    "stand<s> with nobody at the controls",
    "sit<s> idle, half under a tarpaulin",
    "wait<s> on chocks, unmanned",
    "lean<s> to one side, empty and dusty",
)
# What they do when they are losing, by nature.
FLIGHTS = {
    "folk": (
        "If losing, <flees/they flee> to {flee_room}.",
        "When badly hurt, <backs/they back> towards {flee_room}, yelling.",
        "If losing, <feigns/they feign> surrender, then run<s> for {flee_room}.",
        "If losing, <flings/they fling> coins and <flees/flee> to {flee_room}.",
        "If losing, <surrenders/they surrender>, blaming {boss}.",
        "When badly hurt, <plays/they play> dead, unconvincingly.",
        "If cornered, <trades/they trade> directions for mercy.",
        "At half hit points, <deserts/they desert> for good.",
    ),
    "mighty": (
        "If losing, <withdraws/they withdraw> to {flee_room}, with dignity.",
        "When badly hurt, <storms/they storm> off to {flee_room}.",
        "If outfought, <retires/they retire> to {flee_room}, vowing revenge.",
        "If losing, <declares/they declare> the test passed.",
        "When badly hurt, <yields/they yield>, if promised secrecy.",
        "If losing, <stops/they stop> when asked politely.",
    ),
    "ghost": (
        "If losing, <drifts/they drift> wailing to {flee_room}.",
        "When badly hurt, <sinks/they sink>, to rise in {flee_room}.",
        "At half hit points, <flickers/they flicker> off to {flee_room}.",
        "If losing, <fades/they fade> until next midnight.",
        "When badly hurt, <remembers/they remember> dying, and stop<s>.",
        "If losing, <begs/they beg> for a decent burial.",
    ),
    "beast": (
        "If losing, <bolts/they bolt> for {flee_room}.",
        "When badly hurt, <trails/they trail> blood to {flee_room}.",
        "If burnt, <stampedes/they stampede> to {flee_room}.",
        "If losing, <drags/they drag> a pack to {flee_room}.",
        "When badly hurt, <plays/they play> dead.",
        "If losing, <cowers/they cower>, and can be leashed.",
        "If outfought, <bolts/they bolt> past you, heading outside.",
    ),
    "dead": (
        "When badly broken, <crawls/they crawl> towards {flee_room}.",
        "If losing, <collapses/they collapse>, to rise in an hour.",
        "Even when losing, <fights/they fight> until in pieces.",
    ),
    "made": (
        "When badly damaged, <clanks/they clank> to {flee_room} for repair.",
        "If losing, <folds/they fold> up and <locks/lock> solid.",
        "When badly damaged, <spins/they spin> harmlessly in circles.",
    ),
    "strange": (
        "If losing, <pours/they pour> away towards {flee_room}.",
        "When badly hurt, <shrinks/they shrink> into a corner.",
        "If losing, <mimics/they mimic> your screams, and retreat<s>.",
    ),
}
