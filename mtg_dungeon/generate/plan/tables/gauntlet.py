"""The scenes of a gauntlet's rooms that its own table fills, by what they hold."""

from mtg_dungeon.generate.plan.tables.rows import Scene

SCENES_OF_HOLDINGS = {
    "rest": (
        Scene("The Warm Room", "Blankets hang drying round a banked *stove*.", "The kettle on it is always just boiling. Nothing hostile will come near.", "woodsmoke", "brazier"),
        Scene("The Porters' Bench", "A long *bench* has been worn into six comfortable hollows.", "Carved along the back: “Truce while seated.” Everything here honours it.", "old pipe smoke", "table"),
        Scene("The Spring", "Clear water fills a stone *trough*, with a cup on a chain.", "The water is good, and its noise hides sleepers.", "running water", "water"),
    ),
    "shop": (
        Scene("The Hatch", "Prices are chalked round a *hatch*, with many corrections.", "A gloved hand takes coin and passes out goods. It snaps shut on thieves.", "a counting voice", "shelves"),
        Scene("The Pedlar's Pitch", "A *pedlar* dozes against a pack twice her size.", "She has been lost here for years, and finds it good for trade. She gives no credit.", "clinking pans", "table"),
        Scene("The Honesty Stall", "Goods lie under a net, beside a *money box* with teeth.", "The net lifts for the right coins, and for nothing else.", "a small bell", "table"),
    ),
    "boon": (
        Scene("The Wishing Step", "One *step* leads up to nothing, and is polished by knees.", "Whoever kneels on it gains the boon below for the party.", "candle wax", "altar"),
        Scene("The Lucky Nose", "A dull bronze *bust* has a brilliantly shiny nose.", "A rub gives the party the boon below, and the bust sneezes.", "metal polish", "statue"),
        Scene("The Ribbon Tree", "A dead *sapling* flutters with strips of travellers' shirts.", "Tie on another, and the party gains the boon below.", "fluttering", "roots"),
    ),
}
