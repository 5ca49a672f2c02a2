// Wires the page up. Blocks are painted before the fight, which lists them.

const main = document.querySelector("main");
load();
keepBlankBoxes();
wireDice(main);
painters.push(...findBlocks(main).map(wireBlock));
wireOtherUses(main);
wireArrivals();
wireScheme();
wireFight();
wireReset();
document.querySelector(".bar .hint").hidden = false;
repaint();
