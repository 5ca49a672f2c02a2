"""How a card that is a trap shows, what sets it off, and how to pass it.

The card gives the harm, so a row promises none of its own.
"""

from typing import NamedTuple


class TrapRow(NamedTuple):
    """A tell with its *noun* marked, and the trigger and the way round that follow from it."""

    tell: str
    trigger: str
    way_round: str


T = TrapRow
TRAP_ROWS = {
    "white": (
        T("One broad strip of *floor* is spotless.", "Dirtying it", "Cross in bare feet"),
        T("A thin *sunbeam* crosses at waist height.", "Breaking the beam", "Crawl under it"),
        T("A marble *sentry* holds out one open palm.", "Passing it armed", "Offer weapons hilt first"),
        T("Knees have worn two *hollows* under a low beam.", "Passing it upright", "Shuffle through kneeling"),
        T("Silver *bells* hang overhead, their clappers trembling.", "Speaking under them", "Pass in silence"),
        T("Hats are heaped below a carved *judge*.", "Passing with covered head", "Take hats and helms off"),
        T("A *turnstile* of white wood has a worn slot.", "Vaulting or forcing it", "Pay a copper each"),
        T("Dust marks only the black *tiles* with footprints.", "Treading on white", "Keep to the black"),
    ),
    "blue": (
        T("A wall-to-wall *puddle* lies perfectly still.", "Rippling it", "Jump it, or lay a plank"),
        T("A glass *eye* in the wall follows any light.", "Carrying light past it", "Hood the lamps"),
        T("An *hourglass* on a bracket starts to run.", "Letting it run out (a minute)", "Lay it on its side"),
        T("Soap *bubbles* hang motionless across the room.", "Bursting one", "Fan them aside"),
        T("Empty boots stand before an open *book*.", "Reading it", "Shut it without looking"),
        T("Two tall *mirrors* face each other across the way.", "Stepping between them", "Drape a cloak over one"),
        T("Wet *footprints* cross the middle, all heel first.", "Crossing there forwards", "Walk backwards"),
        T("Overhead, a brimming *bowl* balances on a taut cord.", "Brushing the cord", "Lift the bowl down"),
    ),
    "black": (
        T("Dead *flies* lie in a neat ring mid-floor.", "Stepping inside the ring", "Keep to the walls"),
        T("A stone *nose* juts from the wall, nostrils flaring.", "Breathing within 5 ft", "Hold breath, or plug it"),
        T("A *skeleton* still reaches for a nailed-down purse.", "Tugging the empty purse", "Leave it be"),
        T("A corpse lies across a line of *salt*.", "Disturbing the salt", "Step high over it"),
        T("Human *shadows* are burnt onto one whitewashed wall.", "Casting a shadow there", "Carry lights along that wall"),
        T("A carved *corpse* lacks a coin on one eye.", "Passing without paying", "Put any coin there"),
        T("One black *candle* gutters beside the way on.", "The draught of walking past", "Shield the flame"),
        T("Finger *bones* carpet the floor, all unbroken.", "Cracking one", "Sweep a path"),
    ),
    "red": (
        T("*Soot* fans out from one raised flagstone.", "Treading on it", "Stride over it"),
        T("A tarred *fuse* zigzags across the ceiling.", "Carrying flame beneath it", "Wet it, or douse torches"),
        T("A brass *dragon* sleeps, one ear cocked.", "Any loud noise", "Stuff its ear"),
        T("Black *grit* is strewn over a floor of flints.", "Crossing in boots", "Wrap feet in cloth"),
        T("A *drumskin* is stretched across the floor.", "Walking on it", "Slit it first"),
        T("A *sword* stands in a cracked, blackened anvil.", "Pulling the fake sword", "Leave it be"),
        T("Nails and buckles cling to a quivering *lodestone*.", "Bringing iron within 5 ft", "Keep wide"),
        T("A carved *imp* trails its tongue across the floor.", "Stepping over the tongue", "Tickle it aside"),
    ),
    "green": (
        T("Fat *puffballs* stud the floor, some already burst.", "Kicking one", "Step on the burst ones"),
        T("A *sapling* is bent double, tied to a peg.", "Tripping on its cord", "Cut it from the side"),
        T("One perfect *apple* hangs above a heap of bones.", "Picking it", "Shake it down from afar"),
        T("A curtain of *creepers* twitches at every footfall.", "Pushing through", "Toss meat aside"),
        T("A ring of red *toadstools* encloses a flattened hat.", "Entering the ring", "Go round, or kick a gap"),
        T("Animal *tracks* all swerve round one patch of moss.", "Treading on the moss", "Follow the tracks"),
        T("Huge closed *flowers* turn towards any warmth.", "Passing within 5 ft", "Toss a torch aside"),
        T("A single *cobweb* strand, thick as twine, bars the way.", "Touching it", "Duck under it"),
    ),
    "colorless": (
        T("Something ticks under a *grating*, pausing every tenth beat.", "Crossing while it ticks", "Cross in the pauses"),
        T("A *wire* glints at shin height.", "Snagging it", "Step over it"),
        T("The middle of the floor is one great *scale pan*.", "Crossing together", "Cross one by one"),
        T("A polished *handrail* runs beside a dented floor.", "Gripping it", "Keep hands off"),
        T("A chipped *pendulum* sweeps the way.", "Touching it", "Follow just behind its swing"),
        T("A new *rug* lies dead centre, nailed at one end.", "Stepping on it", "Walk round it"),
        T("Scorched gloves grip a *lever* marked “Safe”.", "Pulling it", "Leave it be"),
        T("Stone *heads* line one wall, gaping at chest height.", "Passing their mouths", "Crawl below them"),
    ),
}
