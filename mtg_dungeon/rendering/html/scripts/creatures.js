// The blocks that have hit points, and the creatures that are copies of each.
//
// A block is what its `data-block` holds, with a `key`, its `element`, and the `section` that it
// is in. One with no `initiative` is a thing to break. A creature is { key, block, number }.

const MOST_COPIES = 40;
const blocks = new Map();

// Notes the blocks in an element, and returns them.
function findBlocks(within, keyPrefix = "") {
  return all("[data-block]", within).map((element) => {
    const [section, box] = [element.closest("section"), element.closest(".box") ?? element];
    const minion = element === box ? "" : `/minion${all("[data-block]", box).indexOf(element)}`;
    const key = `${section.id}/${keyPrefix}${box.id}${minion}`;
    // A loose block is one in a list, such as the bestiary, which is no fight of its own.
    const isLoose = !element.closest(".room, .arrival");
    const block = { ...JSON.parse(element.dataset.block), key, element, section, isLoose };
    blocks.set(key, block);
    return block;
  });
}

const copyOf = (block, number) => ({ key: `${block.key}/${number}`, block, number });
const countMade = (block) => get(`${block.key}/made`, block.present);
const numbersOf = (block) => get(`${block.key}/copies`, range(block.present));
const copiesOf = (block) => numbersOf(block).map((number) => copyOf(block, number));
const blocksIn = (section) => [...blocks.values()].filter((block) => block.section === section);

function nameOf({ block, number, name }) {
  return name ?? (countMade(block) > 1 ? `${block.name} ${number}` : block.name);
}

function totalOf({ block, number }) {
  return sabotagedTotalOf(block) ?? block.totals[number - 1] ?? block.totals[0];
}

const lostBy = (creature) => Math.min(get(`${creature.key}/lost`, 0), totalOf(creature));
const leftOf = (creature) => totalOf(creature) - lostBy(creature);
const isDown = (creature) => Boolean(creature.block) && leftOf(creature) <= 0;

// Adds a fresh copy, whose number no other has had, and returns it.
function addCopy(block) {
  if (numbersOf(block).length >= MOST_COPIES) {
    return announce("", `There are ${MOST_COPIES} of those already. Remove one first.`);
  }
  const number = countMade(block) + 1;
  set({ [`${block.key}/made`]: number, [`${block.key}/copies`]: [...numbersOf(block), number] });
  rollForNewcomers();
  return copyOf(block, number);
}

function removeCopy(creature) {
  const { block, number } = creature;
  const others = numbersOf(block).filter((each) => each !== number);
  const undo = setForNow({ [`${block.key}/copies`]: others });
  announce("", `${nameOf(creature)} is removed.`, { undo });
}
