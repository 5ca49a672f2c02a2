"""What monsters are doing when they are met, by their nature and their mood.

Verbs agree with the number of monsters, so the boss is never the subject of one.
"""

from mtg_dungeon.generate.plan.tables.rows import Doing
from mtg_dungeon.model.dungeon import Mood

# By nature, with "swimmer" and "flier" for some beasts.
DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {
    "folk": {
        "hostile": (
            Doing("play<s> dice, weapons within reach", "something new to gamble for", "Stake {gold} (even odds). Win or lose, you pass."),
            Doing("<studies/study> a wanted poster", "to arrest one of you", "Show that the poster's nose is wrong ({sway})."),
            Doing("chalk<s> a line underfoot", "a toll", "Pay {gold}, good for both ways."),
            Doing("pocket<s> spoons, hissing “In, or dead?”", "no witnesses", "Share the guilt: pocket a stolen spoon."),
            Doing("bark<s> for the password", "the password, “Push off”", "Any rude refusal is close enough."),
            Doing("glare<s>, puffy with toothache", "someone else to suffer", "Pull the bad tooth ({deft})."),
            Doing("<is/are> halfway into some armour", "to kill you, once dressed", "Run now: the buckles take two rounds."),
            Doing("scrape<s> at a burnt stewpot", "your rations", "Hand over a day's food."),
            Doing("rehearse<s> a blood-curdling challenge", "someone to terrify", "Cower convincingly ({sway}), and be spared."),
            Doing("rattle<s> empty manacles", "to replace an escaped prisoner", "Lend a volunteer, who slips free in ten minutes."),
            Doing("mop<s> the floor, glowering", "blood for muddy footprints", "Cross barefoot, apologising."),
            Doing("notch<es> a tally, muttering “One more”", "one more kill", "Have one character fake a death ({sway})."),
            Doing("roar<s> a drinking song", "a brawl", "Match three toasts ({endure}, or -2 next fight)."),
            Doing("squint<s> at a list", "unlisted visitors thrown out", "Read a name upside down ({notice}); claim it."),
            Doing("jerk<s> awake, yelping “Inspectors?”", "a kill, to look alert", "Pose as inspectors, and overlook the nap ({sway})."),
            Doing("<tries/try> on a farmer's smock", "your clothes, as disguises", "Swap clothes. {town} later blames you for a robbery."),
            Doing("tear<s> up a letter, red-eyed", "someone to lash out at", "Ask why, and hear about the jilting (ten minutes)."),
            Doing("throw<s> knives, missing a turnip", "an easier target", "Split the turnip first ({deft})."),
            Doing("shout<s> “Plague! Fire or vinegar?”", "to burn you, as infected", "Accept a vinegar dousing, which ruins your rations."),
            Doing("curse<s> a slipping tripwire knot", "no witnesses to the tripwire", "Suggest a better knot ({wits})."),
            Doing("tap<s> an hourglass impatiently", "you dead before shift's end", "Keep <it/them> talking ({sway}) until the sand runs out."),
            Doing("fumble<s> a knot, ordering your surrender", "live captives", "Submit. Left badly tied, you escape in ten minutes."),
            Doing("scrub<s> “Coward” off a shield", "one victory", "Sign a surrender. {town} will see it."),
            Doing("turn<s> fortune cards, paling", "to kill an ill-omened stranger", "Deal again, and palm the Gallows ({deft})."),
        ),
        "wary": (
            Doing("back<s> away, hiding a pie", "to keep a stolen pie", "Mention the pie, and it is a fight."),
            Doing("bandage<s> a leg", "no more fighting", "Any healing buys a true account of the next room."),
            Doing("raise<s> a lantern at you", "to know who sent you", "Any answer but “{town}” will do."),
            Doing("cradle<s> a buzzing jar", "quiet, for the jarred hornets", "Tiptoe ({deft}), or everyone takes {hurt} damage."),
            Doing("frown<s> at an upside-down map", "directions, without asking", "Casually mention the way you came."),
            Doing("cough<s>, palm out", "a bribe", "Pay {gold}. Haggling doubles it."),
            Doing("fold<s> a white flag", "to back the winning side", "Boast of one real victory."),
            Doing("brandish<es> garlic", "proof that you are alive", "Each eat a raw clove."),
            Doing("guard<s> a tiny cake", "an undisturbed birthday", "Sing, and give any present."),
            Doing("open<s> a ledger", "your names and trades", "Lies pass, if everyone can repeat them afterwards."),
            Doing("search<es> the floor, crawling", "a dropped glass eye", "Spot it ({notice}), or wait ten minutes."),
            Doing("hold<s> out tawdry trinkets", "customers", "Buy a worthless charm for {gold}."),
            Doing("hold<s> out twine", "your weapons tied up", "Agree. Untying takes an action."),
            Doing("stop<s> whistling abruptly", "to go off duty", "Claim to be the relief, and <it leaves/they leave>."),
            Doing("sniff<s> a flask, then beckon<s>", "a wine taster", "Drink. It is merely dreadful."),
            Doing("shield<s> a half-written letter", "a love letter delivered", "Promise to take it to {town}'s baker."),
            Doing("wring<s> out wet socks, scowling", "dry footwear", "One pair of boots buys passage for all."),
            Doing("raise<s> a horn", "you gone", "Linger, and a horn sounds: check for wanderers."),
            Doing("roll<s> up a sleeve", "an arm-wrestle", "Win ({force}), or passage costs a weapon."),
            Doing("peer<s> over <a dented shield/dented shields>", "a hostage while you cross", "Send one character over unarmed, briefly."),
        ),
        "passive": (
            Doing("snore<s> under coats", "to sleep", "One question gets a true mumble. Two wake <it/them>."),
            Doing("peel<s> onions, weeping", "help with the onions", "Ten minutes' peeling earns a day's food."),
            Doing("wave<s> an “On Strike” sign", "shorter hours", "Only being called lazy will start a fight."),
            Doing("frown<s> over draughts", "a decent opponent", "Win ({wits}) to learn what the next room holds."),
            Doing("darn<s> socks without looking up", "you out of the light", "Gossip gets your clothes mended."),
            Doing("scrape<s> at a fiddle", "praise", "An honest opinion starts a fight."),
            Doing("toast<s> cheese over a candle", "company at supper", "Sharing takes ten minutes, and heals one character {mend}."),
            Doing("sketch<es> you", "you to hold still", "Pose, and be on tomorrow's wanted poster."),
            Doing("shiver<s>, covered in spots", "water and kindness", "Nursing earns a sketch of the adjoining rooms."),
            Doing("train<s> a mouse", "applause", "Clap, and be told what the next room holds."),
        ),
    },
    "beast": {
        "hostile": (
            Doing("crack<s> a bone", "fresher meat", "Throw a day's rations, and cross."),
            Doing("brood<s> on stolen helmets", "more helmets to hatch", "Add one to the clutch."),
            Doing("rear<s> up, matching your tallest", "to be biggest", "Look bigger: stand on shoulders, cloaks spread ({deft})."),
            Doing("thrash<es> about, trailing snare wire", "to hurt something", "Cut the wire ({deft}, or {hurt} damage)."),
            Doing("stalk<s> your light", "every flame out", "Cross in the dark."),
            Doing("shred<s> a red cloak", "to shred anything flapping", "Toss a cloak aside, and walk slowly."),
            Doing("listen<s>, head cocked", "to attack anything noisy", "Throw something that clatters, then creep ({deft})."),
            Doing("pace<s> round reeking muck", "strange smells driven off", "Roll in the muck. Surprise nobody until washed."),
            Doing("stalk<s> your smallest companion", "an easy straggler", "Bunch tightly round the smallest."),
            Doing("toss<es> an empty boot", "a plaything", "Throw a boot far ({force}), and cross."),
            Doing("gather<s> for a charge", "to chase anything moving", "Freeze ({resist}) until <it loses/they lose> interest."),
            Doing("lurch<es> among rotten plums", "a drunken fight", "Put down wine or beer, and cross."),
            Doing("<shies/shy> from a scorch mark", "meat, but no burns", "Two lit torches hold <it/them> off."),
            Doing("drag<s> <a leash/leashes>, eyeing your sticks", "revenge on anyone carrying sticks", "Lay down staves and spears, and crawl by."),
        ),
        "wary": (
            Doing("crouch<es> over a carcass, watching", "to finish eating", "Keep to the far wall."),
            Doing("limp<s> backwards, never looking away", "space to nurse a wound", "Stay ten feet off, or fight."),
            Doing("edge<s> closer, tasting the air", "to smell each of you", "Hold still ({resist}), or be attacked."),
            Doing("scrape<s> off dead skin", "privacy while moulting", "Look away, and go round."),
            Doing("stare<s> at your packs, drooling", "salt", "Leave salt meat, or submit to a licking."),
            Doing("match<es> your every step sideways", "to block your way", "Split up, and <it retreats/they retreat> in confusion."),
            Doing("rush<es> forward, and stop<s> short", "to see whether you run", "Stand your ground. Running starts a fight."),
            Doing("hunch<es> over shiny buttons", "shiny things", "Add a coin to the heap. Take nothing."),
            Doing("flinch<es> at every clink", "no clanking", "Muffle your gear in cloth (ten minutes)."),
            Doing("nudge<s> an empty bucket", "water", "Pour out two waterskins."),
            Doing("shelter<s> something small and squeaking", "an adopted piglet left alone", "Stay ten feet off."),
            Doing("strut<s> and bob<s>", "a mate", "Dance back, badly, and be rejected in peace."),
        ),
        "passive": (
            Doing("sleep<s>, twitching", "to sleep", "Only a touch or the smell of blood wakes <it/them>."),
            Doing("lie<s> bloated among feed sacks", "to digest in peace", "For an hour, <it/they> can be climbed over."),
            Doing("writhe<s> after an itch", "a good scratch", "Oblige, and <it falls/they fall> asleep."),
            Doing("cough<s> up a buckle", "to be sick", "In ten minutes, up comes a purse of {gold}."),
            Doing("chew<s> placidly on rope", "more rope", "Any in view is gently stolen."),
            Doing("huddle<s>, shivering", "warmth", "Light a fire, and <it sleeps/they sleep>."),
        ),
    },
    "mighty": {
        "hostile": (
            Doing("pronounce<s> you guilty, without trial", "to punish trespass", "Demand a trial, and plead well ({sway})."),
            Doing("ask<s> who dares stand one blow", "a worthy opponent", "Have a champion stand it ({hurt} damage)."),
            Doing("demand<s> that you kneel", "worship", "Kneel, and offer {gold}."),
            Doing("recite<s> past conquests", "another conquest", "Beg for details while edging past ({sway})."),
            Doing("intone<s> “None shall walk past”", "nobody to walk past", "The order forbids only walking. Crawl, or hop."),
            Doing("count<s> aloud, and falter<s>", "vengeance for losing count", "Supply a number confidently ({sway})."),
            Doing("sneer<s> “More heroes?”", "no more heroes", "Swear you are only here for money."),
            Doing("ask<s> what breaks when named", "a riddle answered", "“Silence.” Saying nothing also counts."),
            Doing("name<s> you, and your great-grandmother's debt", "the debt paid", "Pay {gold}, or sign it over to your heirs."),
        ),
        "wary": (
            Doing("wait<s> to be addressed properly", "a grand title", "Each offer one, grander than the last."),
            Doing("regard<s> you through half-closed eyes", "to hear something new", "Each tell a true secret."),
            Doing("ask<s> what year it is", "a century's service to end", "Say it has ({sway}), and <it leaves/they leave>."),
            Doing("hide<s> a fresh wound", "a wound kept secret", "Swear silence. Pity starts a fight."),
            Doing("<studies/study> your shadows", "to hear your good deeds", "Any true one passes. Lies start a fight."),
            Doing("say<s> “There is a price”", "a future favour", "Agree. Next year, you babysit for a month."),
            Doing("ask<s> who is mightiest", "to be ranked above {boss}", "Say so loudly: check for wanderers."),
            Doing("sort<s> tribute into two heaps", "a heartfelt gift", "Anything handmade or loved will do. Coins insult."),
        ),
        "passive": (
            Doing("gaze<s> through you", "another decade to think", "One question about this place gets a true answer."),
            Doing("doze<s>, rumbling", "to finish a dream", "Only harm, or the name of {boss}, wakes <it/them>."),
            Doing("compose<s> an epitaph aloud", "a rhyme for “magnificent”", "Any attempt heals its maker {mend}, once."),
            Doing("watch<es> an ant", "the ant left alone", "Only treading on it starts a fight."),
        ),
    },
    "ghost": {
        "hostile": (
            Doing("shriek<s> “You murdered me, centuries ago!”", "revenge for an old murder", "Point out that you were not yet born."),
            Doing("drift<s> nearer, spreading frost", "your warmth", "Leave a lit torch behind."),
            Doing("ask<s> “Is the war over?”, advancing", "to hold this post", "Report the war won ({sway})."),
            Doing("wail<s> for a lost head", "one of your heads", "Offer anything with a face drawn on."),
            Doing("drip<s>, gurgling “Who still breathes?”", "to drown someone", "Cross holding your breath ({endure})."),
            Doing("turn<s> out empty pockets", "the fare to the afterlife", "Lay down two coins a ghost."),
            Doing("scream<s> “Wipe your feet!”", "all lodgers out", "Pay a week's rent ({gold})."),
            Doing("ask<s> which of you is healthiest", "a healthy body to wear", "Cough, limp and compare ailments ({sway})."),
            Doing("relive<s> a stabbing", "to punish idle onlookers", "Shout a warning as the scene repeats."),
        ),
        "wary": (
            Doing("insist<s> on being perfectly well", "nobody to mention death", "Chat about the weather."),
            Doing("flicker<s> beyond your light", "the lamps turned down", "Cross by a single candle."),
            Doing("hold<s> out an undelivered letter", "a letter delivered", "Swear to take it to {town}'s oldest widow."),
            Doing("ask<s> “Am I missed?”", "to be remembered", "Promise flowers. Forget, and have nightmares."),
            Doing("sing<s> half a lullaby", "a lullaby finished", "Make up two lines that rhyme."),
            Doing("sniff<s> longingly at your packs", "to remember food", "Eat a meal slowly, describing every mouthful."),
            Doing("guard<s> scattered finger bones", "old bones left untrodden", "Gather them into a clean cloth (ten minutes)."),
            Doing("accuse<s> you of being ghosts", "you to stop haunting", "Moan a little, and be banished onwards."),
        ),
        "passive": (
            Doing("sweep<s>, moving no dust", "the floor swept", "Sweep it, and <it fades/they fade> for good."),
            Doing("walk<s> into a wall", "a bricked-up door back", "Chalk one, and learn what the next room holds."),
            Doing("queue<s> patiently for nothing", "to be called", "Say “Next!” and <it vanishes/they vanish> for good."),
            Doing("weep<s> over a faded portrait", "an old portrait admired", "Admire it, and learn the way to {boss_room}."),
        ),
    },
    "dead": {
        "hostile": (
            Doing("turn<s> towards your breathing", "your breathing stopped", "Cross holding your breath ({endure})."),
            Doing("gnaw<s> a bare bone", "meat", "Thrown meat holds <it/them> for two rounds."),
            Doing("sniff<s> at spare shrouds, then you", "to bury anything unshrouded", "Shroud yourselves and shuffle ({deft})."),
            Doing("trudge<s> round in circles", "to kill whoever interrupts", "Watch one circuit, then cross behind <it/them>."),
            Doing("<tries/try> on a stranger's leg", "your limbs", "Toss over any bone, and cross during the fitting."),
            Doing("claw<s> up through rubble", "to pull someone down", "Run now: digging out takes a round."),
            Doing("reach<es> for your light", "your light-bearer", "Set the light down, and go round."),
            Doing("advance<s>, jangling with grave bells", "to silence all jingling", "Throw some coins, and <it attacks/they attack> those."),
            Doing("advance<s>, bristling with arrows", "revenge on archers", "Hide every bow, and be ignored."),
        ),
        "wary": (
            Doing("clutch<es> a withered wreath", "a mourner or two", "Bare your heads, and walk slowly."),
            Doing("sway<s> in your path, sniffing", "to know if you're dead", "Smear on dirt or rotten food."),
            Doing("grope<s> along the floor", "a dropped jawbone", "It is by your foot. Slide it over."),
            Doing("cringe<s> from your footsteps", "no more blows", "Keep weapons and holy symbols out of sight."),
            Doing("scrape<s> at a shallow hole", "to be buried again", "Dig for ten minutes, and <it lies/they lie> down."),
            Doing("fall<s> into step beside you", "a procession to follow", "March round once, and leave <it/them> circling."),
            Doing("shelter<s> a nesting wren", "the wren undisturbed", "Whisper, and keep flames well back."),
            Doing("stare<s> at your buckles", "grave goods", "Any trinket will do, laid on the floor."),
        ),
        "passive": (
            Doing("lie<s> neatly, tagged for collection", "to be left lying", "Only removing a tag rouses <it/them>."),
            Doing("walk<s> steadily into a corner", "to go straight on", "Turned round, <it walks/they walk> into another corner."),
            Doing("chew<s> at an empty bowl", "one more supper", "Food satisfies <it/them>, and falls through unharmed."),
            Doing("stand<s> gathering cobwebs", "nothing at all", "Spilt blood wakes <it/them> in one round."),
        ),
    },
    "made": {
        "hostile": (
            Doing("smash<es> a doll's face, then swivel<s>", "to destroy anything with a face", "Cover your faces, or walk backwards."),
            Doing("scrub<s> a path towards you", "to scrub you out", "Fling mud elsewhere, and cross during the cleaning."),
            Doing("hammer<s> a breastplate flat", "more scrap metal", "Throw <it/them> a shield or sword."),
            Doing("patrol<s> in perfectly straight lines", "all obstacles removed", "Learn the pattern ({wits}), and keep to the gaps."),
            Doing("judder<s> forward, spitting sparks", "to smash everything", "A nail jams the works. Pull it ({deft})."),
            Doing("flash<es> a lamp twice", "the countersign", "Flash a light twice in return."),
            Doing("advance<s> with string, skirting labelled parcels", "to parcel you up", "Wear labels, and count as packed."),
            Doing("batter<s> a dummy until it falls", "a sparring partner", "Lie flat, which ends the bout."),
            Doing("grind<s> forward, dripping oil", "fuel", "Roll <it/them> a flask of oil."),
        ),
        "wary": (
            Doing("tick<s> faster as you approach", "ten feet of space", "Hug the wall."),
            Doing("extend<s> a slotted collecting box", "an entry fee", "Any coin works. So does a button."),
            Doing("<copies/copy> your movements", "to imitate you", "Mime harmless work. Drawn weapons start a fight."),
            Doing("squeal<s> at every joint", "oil", "One flask buys passage."),
            Doing("hold<s> out a measuring rod", "nobody over four feet", "Go on your knees."),
            Doing("stand<s> over a broken twin", "scavengers kept off", "Keep away, or mend the twin's arm ({wits})."),
            Doing("count<s> you, chiming", "a head count", "Pass freely. Return with a different number, and fight."),
            Doing("unfold<s> an inky stamp", "everyone stamped", "Queue up. The purple takes a month to fade."),
        ),
        "passive": (
            Doing("stand<s> run down, in mid-stride", "winding", "Wound, <it marches/they march> in circles for an hour."),
            Doing("stack<s> bricks, then unstack<s> them", "a perfect stack", "Only taking a brick rouses <it/them>."),
            Doing("pour<s> from an empty teapot", "guests", "Pretend to drink, and your gear is brushed and mended."),
            Doing("polish<es> the floor", "to finish polishing", "Anyone running here falls prone."),
        ),
    },
    "strange": {
        "hostile": (
            Doing("put<s> on your face, groping it", "to see how it looks", "A reflection, even in a blade, transfixes <it/them> for a minute."),
            Doing("surge<s> towards whoever spoke last", "to swallow voices", "Cross without a word, players included."),
            Doing("drain<s> the floor's colour", "to drink your colours", "Throw down something brightly dyed, and hurry."),
            Doing("spit<s> out a boot, revolted", "anything not tasting of boot", "Smear yourselves with boot grease."),
            Doing("<is/are> nearer whenever you blink", "to creep up on you", "Cross staring, unblinking ({resist})."),
            Doing("pulse<s> with your heartbeats", "to eat the most frightened", "Stroll across calmly ({resist})."),
            Doing("dismantle<s> a chair", "to take you apart", "Hand over something intricate, such as a lantern."),
            Doing("slide<s> towards your shadows", "to eat your shadows", "Cross in the dark, casting none."),
            Doing("crumple<s> an iron pot", "to crush iron", "Throw a helmet aside, and cross."),
        ),
        "wary": (
            Doing("echo<es> your footsteps", "a reply", "Copy three noises. The last is a sneeze."),
            Doing("shrink<s> from your gaze", "not to be looked at", "Cross with your eyes shut."),
            Doing("arrange<s> pebbles in a spiral", "a pebble pattern left whole", "Step between the lines ({deft}), or add a pebble."),
            Doing("reach<es> out, very slowly", "to touch one living face", "Allow it. That character's hair turns white."),
            Doing("<copies/copy> your posture, badly", "to pass for a person", "Give <it/them> a hat. Laughter starts a fight."),
            Doing("offer<s> a wet lump", "to trade", "Give anything. The lump is amber, worth {gold}."),
            Doing("sort<s> stones into pairs", "everything in pairs", "Cross two by two. Carry any odd one."),
            Doing("quiver<s> at your blades", "all blades covered", "Wrap them, and <it draws/they draw> aside."),
        ),
        "passive": (
            Doing("float<s>, asleep", "to go on dreaming", "Only a shove rouses <it/them>."),
            Doing("stare<s> at a candle end", "a fresh candle", "Give one, and <it ignores/they ignore> everything."),
            Doing("shed<s> glowing flakes", "to finish shedding", "A handful gives candlelight for a day."),
            Doing("turn<s> slowly inside out", "to get comfortable", "Watching is sickening, but harmless."),
        ),
    },
    "swimmer": {
        "hostile": (
            Doing("thrash<es> in a shrinking puddle", "water", "Empty every waterskin over <it/them>, and pass."),
            Doing("circle<s> a bone-strewn pool", "to eat whatever splashes", "Throw something in, and edge round."),
            Doing("heave<s> through slime", "a meal", "Draw <it/them> one way, then sprint ({deft})."),
            Doing("lunge<s>, trailing fishhooks", "revenge on anglers", "Put away all poles and spears."),
            Doing("churn<s> a pink pool", "blood", "Bind every wound before crossing."),
        ),
        "wary": (
            Doing("sink<s> into a muddy pool", "no shadows on the water", "Hold your lights on the pool's side."),
            Doing("squirt<s> a warning", "the pool left alone", "Take a soaking quietly. It puts out torches."),
            Doing("strain<s> against a net", "to be loose", "Cut the net ({deft}), or keep ten feet away."),
            Doing("curl<s> round some spawn", "the spawn kept wet", "Pour in a waterskin, and step wide."),
        ),
        "passive": (
            Doing("lie<s> stranded, barely stirring", "a wetting", "Douse <it/them>, and <it spits/they spit> up a pearl worth {gold}."),
            Doing("blow<s> bubbles in a pool", "to doze", "Only wading in rouses <it/them>."),
            Doing("nudge<s> a floating cork", "to play fetch", "One character is splashed with slime that heals {mend}."),
        ),
    },
    "flier": {
        "hostile": (
            Doing("dive<s> at whatever stands tallest", "to strike the tallest thing", "Crouch under a hat on a pole."),
            Doing("drop<s> a skull, cracking it", "to crack your skulls", "Cross under raised shields or packs."),
            Doing("swoop<s> at every glint", "anything shiny", "Scatter a fistful of silver, and run."),
            Doing("batter<s> at the ceiling", "to lash out, feeling trapped", "Lie flat until <it tires/they tire> (ten minutes)."),
            Doing("line<s> a nest with hair", "your hair", "Cut some off, and leave it."),
        ),
        "wary": (
            Doing("hover<s> just out of reach", "dropped food", "Scatter crumbs behind you."),
            Doing("hunch<es> over a kill", "to eat unwatched", "Turn your backs, and sidle past."),
            Doing("flap<s> about, feigning injury", "you away from a nest", "Follow <it/them> round the room's edge."),
            Doing("shift<s> restlessly overhead", "no sudden moves", "Go slowly ({deft}), or check for wanderers."),
        ),
        "passive": (
            Doing("roost<s> with wings folded tight", "darkness", "Only a light held high wakes <it/them>."),
            Doing("<worries/worry> at one wing", "a burr pulled out", "Oblige, and <it drops/they drop> a ring worth {gold}."),
            Doing("snap<s> up moths in mid-air", "more moths", "<It circles/They circle> your light harmlessly."),
        ),
    },
    "rooted": {
        "hostile": (
            Doing("lean<s> towards your footsteps", "to seize passers-by", "Roll something heavy ahead, and dash behind it."),
            Doing("strain<s> from among old bones", "fresh compost", "Throw in a day's rations, and pass."),
            Doing("lash<es> at a moth", "anything in reach", "Inch along the far wall ({deft})."),
            Doing("turn<s> towards your light", "to smother flames", "Leave a torch burning to one side."),
            Doing("smell<s> of hot pie", "to lure you close", "Plug your noses, and keep wide."),
        ),
        "wary": (
            Doing("clench<es> as you approach", "no flames nearby", "Cover your lights, and <it relaxes/they relax>."),
            Doing("creak<s>, parched and cracking", "water", "Pour out a waterskin, and pass."),
            Doing("bristle<s> around a lodged axe", "no more chopping", "Hide your blades, or ease the axe out ({force})."),
            Doing("rustle<s> at each step", "you to go slowly", "Take ten minutes, or check for wanderers."),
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
            Doing("light<s> a fuse, asking “Where's the bomb?”", "to bomb you", "Shout “You're sitting on it!” and run through."),
            Doing("shriek<s> from under <a saucepan/saucepans>", "your helmets", "Surrender one, with ceremony."),
            Doing("wobble<s> towards you on stilts", "to be feared", "Beg the “giant” for mercy."),
        ),
        "wary": (
            Doing("loiter<s> by an obvious snare", "you in the snare", "Oblige, and admire it. The string snaps."),
            Doing("clutch<es> a wriggling sack", "to keep dinner, a ferret", "Admire it, or trade food for it."),
        ),
        "passive": (
            Doing("lick<s> a toad thoughtfully", "a fellow toad-taster", "One lick heals {mend}, once each."),
        ),
    },
    "vampire": {
        "hostile": (
            Doing("tuck<s> in <a napkin/napkins>, smiling", "dinner", "Offer one cup of blood ({hurt} damage)."),
            Doing("count<s> your buttons aloud, helplessly", "your blood", "Spill rice or coins. All must be counted."),
            Doing("ask<s> “Guests, or refreshments?”", "a drink", "Claim to be guests of {boss} ({sway})."),
        ),
        "wary": (
            Doing("avoid<s> looking at your necks", "to stay off blood", "Cover every cut, and be quick."),
            Doing("ask<s> if it's dark yet", "an invitation into {town}", "Give one, or invent an address ({sway})."),
        ),
        "passive": (
            Doing("fuss<es> with a comb", "help, having no reflection", "Ten minutes' barbering earns a true account of the next room."),
        ),
    },
    "merfolk naga siren": {
        "hostile": (
            Doing("sing<s>, and beckon<s>", "you within stabbing reach", "Drown the song with yours: check for wanderers."),
            Doing("slash<es> a fishing net", "revenge on net-makers", "Give up your rope to be slashed."),
            Doing("scratch<es> at dry, flaking scales", "all your water", "Hand over every waterskin, or two flasks of oil."),
        ),
        "wary": (
            Doing("hold<s> out a brimming shell", "a salt-water toast", "Drink it and keep smiling ({endure})."),
            Doing("puzzle<s> over some boots", "to understand feet", "Explain socks, and leave a pair."),
        ),
        "passive": (
            Doing("listen<s> to a conch, homesick", "news of open water", "Describe any shore, and be given a pearl worth {gold}."),
        ),
    },
    "elf dryad centaur druid": {
        "hostile": (
            Doing("mourn<s> a sawn log", "revenge on woodcutters", "Bury one wooden weapon, with apologies."),
            Doing("paint<s> on stripes, counting to fifty", "to hunt you", "Take the head start, and run through."),
            Doing("stare<s> coldly at your leather", "revenge on leather-wearers", "Leave belts and boots for burial."),
        ),
        "wary": (
            Doing("shield<s> a seedling", "nothing trampled", "Walk barefoot, in single file."),
            Doing("begin<s> an endless greeting", "the courtesies observed", "Recite your ancestors in return (ten minutes)."),
        ),
        "passive": (
            Doing("watch<es> an acorn, waiting", "an acorn watered", "Do, for berries that heal {mend}."),
        ),
    },
    "wizard warlock sorcerer planeswalker": {
        "hostile": (
            Doing("chalk<s> “7 × 8 = 54”, delighted", "live test subjects", "Point out that it is 56, and be forgotten."),
            Doing("lose<s> the thread of a chant", "to punish the interruption", "Prompt with the last words ({notice})."),
            Doing("shout<s> “Begone, fiends!”", "to banish you", "Play the fiends: bow, and leave by any exit."),
        ),
        "wary": (
            Doing("cover<s> a page of notes", "no spying", "Prove yourselves too ignorant to steal ideas."),
            Doing("balance<s> a fizzing flask", "no jolts", "Creep ({deft}), or the flask deals everyone {hurt} damage."),
        ),
        "passive": (
            Doing("lecture<s> a row of hats", "an audience", "Listen ten minutes to have one item identified."),
        ),
    },
    "artificer scientist": {
        "hostile": (
            Doing("aim<s> a contraption, boasting of it", "test targets", "Ask how it works, and leave mid-answer."),
            Doing("eye<s> your gear, pliers ready", "spare parts", "Give up a lantern, a lock or a crossbow."),
            Doing("glare<s> at a broken spring", "saboteurs to blame", "Show that the spring was in backwards ({wits})."),
        ),
        "wary": (
            Doing("kneel<s> among scattered screws", "not one screw kicked", "Help to gather all ninety (ten minutes)."),
            Doing("cover<s> something ticking", "an invention kept secret", "Swear never to build an egg timer."),
        ),
        "passive": (
            Doing("grope<s> for a spanner", "a spanner passed", "Oblige: one weapon gets +2 to hit, one fight."),
        ),
    },
    "soldier knight samurai warrior": {
        "hostile": (
            Doing("throw<s> down a glove", "a duel", "One champion fences ({deft}). Losing costs {gold}; either way, pass."),
            Doing("bark<s> “Show your orders!”", "to hold this post", "Wave any paper with enough swagger ({sway})."),
            Doing("thrust<s> out enlistment papers", "recruits, or casualties", "Sign, and march on. You are deserters by nightfall."),
        ),
        "wary": (
            Doing("sway<s> at attention, exhausted", "to be relieved", "Bark “Dismissed!” and <it goes/they go>."),
            Doing("point<s> at your weapons", "a promise of peace", "Give it. Fighting next door brings <it/them> running."),
        ),
        "passive": (
            Doing("polish<es> medals, reminiscing", "to retell old battles", "One listener gains +2 to hit for one fight."),
        ),
    },
    "cleric monk": {
        "hostile": (
            Doing("chant<s> “Convert, or be buried”", "to bury unbelievers", "Convert, which means shaving your heads."),
            Doing("point<s> at you, crying “Confess!”", "to purge sinners", "Confess one real sin each."),
            Doing("thrust<s> out a collecting bowl", "alms, or blood", "Pay {gold}, or show empty purses."),
        ),
        "wary": (
            Doing("raise<s> a finger for silence", "total silence", "Mime. One spoken word starts a fight."),
            Doing("leaf<s> through a holy book", "an omen", "Stage any coincidence."),
        ),
        "passive": (
            Doing("meditate<s>, upside down", "peace", "Join in for ten minutes ({endure}) to heal {mend}, once."),
        ),
    },
    "pirate": {
        "hostile": (
            Doing("bellow<s> “Boarders!”", "your valuables", "Cry “Parley!” and stand drinks ({gold})."),
            Doing("clutch<es> half a map", "the rest of a map", "Draw it quickly ({wits})."),
            Doing("lay<s> out a plank", "someone to walk the plank", "Do, and drown with feeling ({sway})."),
        ),
        "wary": (
            Doing("bite<s> coins, one by one", "no rivals for the loot", "Swear off your share, and spit on it."),
            Doing("stagger<s> about, green with land-sickness", "relief from land-sickness", "Rig a hammock, and give it a push."),
        ),
        "passive": (
            Doing("coach<es> a parrot", "new phrases", "It repeats whatever you say, loudly, for ever."),
        ),
    },
    "rogue assassin ninja mercenary": {
        "hostile": (
            Doing("mention<s> a price on your heads", "{boss_s} bounty on intruders", "Outbid it with {gold}."),
            Doing("oil<s> a blade green, seeking volunteers", "to test a poison", "Accept a scratch ({endure}, or {hurt} damage)."),
            Doing("pull<s> up <a mask/masks>: “Seen anyone?”", "no living witnesses", "Swear you saw nobody ({sway})."),
        ),
        "wary": (
            Doing("flip<s> a coin", "a cut", "Pay {gold} now, or double on leaving."),
            Doing("offer<s> a warm handshake", "your purses", "Lose {gold}, unless noticed ({notice}). Either way, pass."),
        ),
        "passive": (
            Doing("pick<s> a practice lock", "a lockpicking race", "Win ({deft}), and keep the picks."),
        ),
    },
    "faerie": {
        "hostile": (
            Doing("draw<s> long pins, begging for games", "to stick pins in you", "Propose any other game, and slip off during it."),
            Doing("rattle<s> a bag of teeth", "your teeth", "One tooth, pulled here, pays for everyone."),
            Doing("wail<s> “Mind the palace!”", "an invisible palace avenged", "Rebuild it in mime (ten minutes)."),
        ),
        "wary": (
            Doing("offer<s> tiny cakes", "you to eat", "Decline politely. Eaters hiccup for an hour."),
            Doing("demand<s> a forfeit", "to be amused", "Cross backwards, speaking in rhyme."),
        ),
        "passive": (
            Doing("sprawl<s> beside spilt cream", "something sweet", "Any sweet buys one reroll, once in all."),
        ),
    },
    "giant ogre troll cyclops": {
        "hostile": (
            Doing("salt<s> bread, grumbling “Scrawny, these”", "to eat you", "Swear a fatter party is coming ({sway})."),
            Doing("heft<s> a boulder, roaring “Skittles!”", "to bowl you over", "All fall down ({dodge}, or {hurt} damage)."),
            Doing("hit<s> the ceiling, and roar<s>", "revenge for low ceilings", "Donate a bedroll as padding."),
        ),
        "wary": (
            Doing("peer<s> nervously underfoot", "nothing scurrying", "Walk slowly, and do not squeak."),
            Doing("count<s> you on thick fingers", "only one visitor", "File past, each saying “It's me again.”"),
        ),
        "passive": (
            Doing("fumble<s> with a needle", "a needle threaded", "Oblige, for a cheese worth three days' food."),
        ),
    },
    "dragon": {
        "hostile": (
            Doing("ask<s> if you carry anything fragile", "to eat you, sparing the valuables", "Claim a priceless vase that a fight would break ({sway})."),
            Doing("recount<s> coins, one short", "a stolen coin back", "Spot it under a scale ({notice}), or plant one ({deft})."),
            Doing("hiss<es> “Knights! I hate knights!”", "to bite knights", "Deny being knights, and insult chivalry ({sway})."),
        ),
        "wary": (
            Doing("curl<s> round a meagre hoard", "a hoard admired", "Gasp at its few coppers, and add {gold}."),
            Doing("preen<s>, and ask<s> for a song", "a flattering ballad", "Sing any praise, and pass."),
        ),
        "passive": (
            Doing("sleep<s> on a dented crown", "to sleep", "The crown is worth {gold}. Swap it ({deft}), or fight."),
        ),
    },
    "angel archon": {
        "hostile": (
            Doing("read<s> out your misdeeds", "to punish sinners", "One character may answer for all ({hurt} damage)."),
            Doing("proclaim<s> “None enter. All may leave”", "no mortal to enter", "Walk in backwards, or claim to be leaving ({sway})."),
            Doing("weep<s> “Die now, while still sinless”", "you safely in heaven", "Confess enough to need time for repenting ({sway})."),
        ),
        "wary": (
            Doing("spread<s> one barring wing", "a promise of mercy", "Give it. Killing anyone who yields costs {hurt} damage."),
            Doing("ask<s> why you came", "the truth", "Even greed passes, if admitted."),
        ),
        "passive": (
            Doing("gather<s> fallen feathers", "help gathering feathers", "Keep one: it stops one fall."),
        ),
    },
    "demon devil imp": {
        "hostile": (
            Doing("unroll<s> a contract", "your souls, signed over", "Spot the misprint that voids it ({wits}), then sign."),
            Doing("test<s> a smudged chalk circle", "to break out and kill", "Redraw it ({deft}), penning everyone here for an hour."),
            Doing("demand<s> one name by midnight", "a soul by midnight", "Name someone in {town}, who then vanishes."),
        ),
        "wary": (
            Doing("applaud<s> your entrance, slowly", "to see a betrayal", "Tell a friend's true secret."),
            Doing("shuffle<s> three cups, grinning", "a game of find-the-pea", "It is under no cup. Say so, and pass."),
        ),
        "passive": (
            Doing("sulk<s> in a salt ring", "to be let out", "Oblige, for one true answer. {town}'s milk sours for good."),
        ),
    },
    "dwarf": {
        "hostile": (
            Doing("consult<s> a book of grudges", "your great-uncle's bill paid", "Pay {gold}."),
            Doing("hammer<s> in a claim stake", "claim-jumpers dead", "Buy a day's licence ({gold})."),
            Doing("shake<s> an empty keg, darkly", "beer, or a fight", "Produce any strong drink."),
        ),
        "wary": (
            Doing("tap<s> the wall, and wince<s>", "no loud noises", "Whisper, and deplore the workmanship."),
            Doing("frown<s> at your weapons", "steel respected", "Endure a scolding and a sharpening (ten minutes)."),
        ),
        "passive": (
            Doing("drone<s> a mining song", "a chorus", "Join in, and learn what the next room holds."),
        ),
    },
}
# By the boss's temper. The way round a boss is in the endings, so these say how the fight starts.
BOSS_DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {
    "villain": {
        "hostile": (
            Doing("turn<s>, smiling", "to gloat, then kill you", "Each question, up to three, delays the fight a round."),
            Doing("<does/do> not look round", "you dead, without fuss"),
            Doing("look<s> you over, choosing", "one survivor, to warn {town}", "A volunteer is attacked last."),
            Doing("rise<s> in cold fury", "revenge for your meddling"),
            Doing("laugh<s> until the room rings", "your employer's name, then blood", "Told or not, the fight starts."),
            Doing("count<s> you, and seem<s> insulted", "to make you an example"),
            Doing("welcome<s> you with dreadful courtesy", "your last words, kept short", "The fight starts after a sentence each."),
            Doing("eye<s> your strongest", "one of you to turn traitor", "The fight starts regardless. Whoever accepts is attacked last."),
            Doing("<is/are> already coming for you", "you dead before you speak"),
            Doing("wait<s>, quite still", "you to strike first", "Waiting a round, or touching anything, also starts the fight."),
        ),
        "wary": (
            Doing("look<s> up, calculating", "to buy you off", "Leave with {gold} each, and the clock moves. Stay, and fight."),
            Doing("watch<es> your hands", "to learn what you know", "Three answers, true or not, or any meddling, start the fight."),
            Doing("beckon<s> you closer", "you as lieutenants", "Swearing buys one free round of meddling. Refusing starts the fight."),
            Doing("chat<s>, watching the time", "to stall you", "Ten minutes' talk moves the clock. Then, or on meddling, fight."),
            Doing("point<s> to the way out", "you gone", "Leaving is safe. A step forward, or returning, starts the fight."),
        ),
        "passive": (
            Doing("<is/are> too absorbed to notice", "no interruptions", "Touching anything here starts the fight."),
            Doing("greet<s> you as admirers", "to show off {work}", "The tour is safe until somebody criticises or meddles."),
            Doing("yawn<s>, and look<s> away", "you to give up", "Only a blow, or harm to {work}, starts the fight."),
            Doing("take<s> you for the servants", "the room tidied", "Play along to move freely. Weapons or meddling start the fight."),
        ),
    },
    "hero": {
        "hostile": (
            Doing("square<s> up, looking wretched", "to stop you, regretfully"),
            Doing("call<s> one warning, and advance<s>", "you beaten and sent home"),
            Doing("salute<s> you gravely", "a fair fight", "Return the salute, and nobody attacks the fallen."),
            Doing("rise<s>, grey with fatigue", "no more arguments"),
            Doing("ask<s> your names", "to know your next of kin", "Told or not, the fight starts."),
            Doing("bar<s> your way, trembling", "to protect {work}"),
            Doing("count<s> slowly down from five", "you gone at once", "Leaving is safe. Staying or returning starts the fight."),
            Doing("search<es> your faces, and harden<s>", "justice for your violence"),
            Doing("see<s> your faces, and wince<s>", "this over quickly"),
            Doing("beg<s> you to turn back", "your surrender", "Whoever yields is sent home unhurt, and the clock moves."),
        ),
        "wary": (
            Doing("raise<s> a warning hand", "to explain", "Listeners hear the motive. Moving against {work} starts the fight."),
            Doing("watch<es> you with tired hope", "one more day", "Agree, and the clock moves. Refuse, or return, and fight."),
            Doing("ask<s> for news, dreading it", "news of {town}", "No news changes anything. Threats or meddling start the fight."),
            Doing("offer<s> a truce", "to hear you out", "You have ten minutes. Weapons or meddling start the fight."),
            Doing("look<s> first at your wounds", "you healed and gone", "One character heals {mend}. Refusing to leave afterwards starts the fight."),
        ),
        "passive": (
            Doing("toil<s> on wearily", "to be left to finish", "Only harm to {work} starts the fight."),
            Doing("brighten<s>, taking you for volunteers", "help with {work}", "Helpers move freely. Hindering it starts the fight."),
            Doing("<has/have> nodded off", "one hour's peace", "Meddling ({deft} to be quiet) or damage starts the fight."),
            Doing("bow<s> low, and wait<s>", "not to strike the first blow", "Meddling with {work} starts the fight."),
        ),
    },
    "beast": {
        "hostile": (
            Doing("rear<s> up, scattering dust", "you out of the lair"),
            Doing("swing<s> round at your scent", "to eat your food-carrier"),
            Doing("come<s> straight at you", "to bring down your leader"),
            Doing("circle<s> to get behind you", "to catch your rearguard"),
            Doing("make<s> a tooth-loosening noise", "to scatter you"),
            Doing("go<es> utterly still, then spring<s>", "to kill whoever moves first"),
            Doing("recoil<s> from your light", "to kill your light-bearer"),
            Doing("gouge<s> the floor", "to fight your biggest"),
            Doing("thrash<es> awake, scattering debris", "to crush your noisiest"),
            Doing("creep<s> forward, lower and lower", "to drag someone away"),
        ),
        "wary": (
            Doing("watch<es> you, swaying", "you kept back", "Coming within ten feet, or meddling, starts the fight."),
            Doing("make<s> a short, bluffing rush", "you to back down", "Crouch, and you may stay. Running or meddling starts the fight."),
            Doing("stretch<es> closer, sniffing", "to smell you", "Hold still, and you may stay. Meddling starts the fight."),
            Doing("back<s> away, bristling", "space", "Following, or meddling, starts the fight."),
            Doing("watch<es> your weapons", "no bare steel", "Drawing a weapon, or meddling, starts the fight."),
        ),
        "passive": (
            Doing("sleep<s>, stirring the dust", "to sleep", "A wound, or meddling ({deft} to be quiet), starts the fight."),
            Doing("lie<s> sluggish, barely turning", "to be left alone", "Only pain, or meddling with the lair, starts the fight."),
            Doing("ignore<s> you", "to be undisturbed", "A blow, or a second round of meddling, starts the fight."),
            Doing("amble<s> over, curious", "to play", "Play knocks you prone ({dodge} avoids). Blows or meddling start the fight."),
        ),
    },
}
# The poses of the side that can be won over, whose want is its quarrel's.
RIVAL_POSES = {
    "speaking": (
        "break<s> off grumbling",
        "scratch<es> rude graffiti",
        "sit<s> on packed bags, scowling",
        "unpick<s> a badge",
        "mutter<s> over written complaints",
        "pointedly raise<s> no alarm",
        "kick<s> a bucket about",
        "hide<s> a half-painted placard",
        "glare<s> past you",
        "rehearse<s> an angry speech",
        "shrug<s> at you",
        "jab<s> a wax doll",
    ),
    "mute": (
        "cower<s> in one corner",
        "turn<s> listlessly away",
        "scrape<s> at the wall",
        "flinch<es> at distant noises",
        "search<es> one corner, endlessly",
        "huddle<s>, spattered with filth",
        "wait<s>, quivering",
        "shred<s> a scrap of sacking",
        "droop<s> in the dust",
        "thump<s> the floor sullenly",
        "face<s> the other way",
        "make<s> a low, complaining noise",
    ),
}
# For monsters that are all out of sight, and so have no pose.
HIDDEN_DOINGS: dict[Mood, tuple[Doing, ...]] = {
    "hostile": (Doing("", "to catch a straggler"), Doing("", "to strike from behind"), Doing("", "to ambush whoever comes close")),
    "wary": (Doing("", "to stay unseen", "Only a search of the room starts a fight."),),
    "passive": (Doing("", "to watch, and not be noticed"),),
}
CREWLESS_POSES = (
    "stand<s> unmanned",
    "sit<s> under a tarpaulin",
    "wait<s> on chocks, unmanned",
    "lean<s> aside, empty and dusty",
)
# What they do when they are losing, by nature.
FLIGHTS = {
    "folk": (
        "If losing, <flees/they flee> to {flee_room}.",
        "When badly hurt, <backs/they back> towards {flee_room}, yelling.",
        "If losing, <feigns/they feign> surrender, then run<s> for {flee_room}.",
        "If losing, <flings/they fling> grit and <flees/flee> to {flee_room}.",
        "If losing, <surrenders/they surrender>, blaming {boss}.",
        "When badly hurt, <plays/they play> dead, unconvincingly.",
        "If cornered, <trades/they trade> a rumour for mercy.",
        "If losing, <surrenders/they surrender> and <quits/quit> for good.",
    ),
    "mighty": (
        "If losing, <withdraws/they withdraw> to {flee_room}, with dignity.",
        "When badly hurt, <storms/they storm> off to {flee_room}.",
        "If outfought, <retires/they retire> to {flee_room}, vowing revenge.",
        "If losing, <calls/they call> it a draw.",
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
        "If losing, <slinks/they slink> off to {flee_room}.",
        "When badly hurt, <plays/they play> dead.",
        "If losing, <cowers/they cower> until you leave.",
        "If outfought, <backs/they back> into a corner.",
    ),
    "dead": (
        "When badly broken, <crawls/they crawl> towards {flee_room}.",
        "If losing, <collapses/they collapse>, to rise in an hour.",
        "Even when losing, <fights/they fight> until in pieces.",
    ),
    "made": (
        "When badly damaged, <clanks/they clank> off to {flee_room}.",
        "If losing, <folds/they fold> up and <locks/lock> solid.",
        "When badly damaged, <spins/they spin> harmlessly in circles.",
    ),
    "strange": (
        "If losing, <pours/they pour> away towards {flee_room}.",
        "When badly hurt, <shrinks/they shrink> into a corner.",
        "If losing, <mimics/they mimic> your screams, and stop<s>.",
    ),
}
