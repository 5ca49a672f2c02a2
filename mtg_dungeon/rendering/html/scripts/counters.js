// The rows in a block: one with the hit points of each copy, and a button to add another.

const MOST_PIPS_TO_TAP = 8;
const MOST_PIPS_TO_PRINT = 40;

function makeCounter(creature, afterRemoval) {
  const { block } = creature;
  const [label, gauge] = [make("span", { className: "label" }), makeGauge(creature)];
  const pips = totalOf(creature) <= MOST_PIPS_TO_PRINT ? makePips(creature) : null;
  const wounder = !pips || totalOf(creature) > MOST_PIPS_TO_TAP ? makeWounder(creature) : null;
  const leave = () => {
    afterRemoval();
    removeCopy(creature);
  };
  const remove = block.initiative && button("×", "", leave, "remove");
  const parts = [label, gauge, pips, wounder, remove].filter(Boolean);
  const row = make("div", { className: wounder ? "hp many" : "hp" }, ...parts);
  let painted;
  // A long book has hundreds of rows, and a change touches few of them.
  row.paint = () => {
    const facts = `${[nameOf(creature), leftOf(creature), totalOf(creature), isActing(creature)]}`;
    if (facts === painted) return;
    painted = facts;
    setText(label, countMade(block) > 1 ? creature.number : "");
    if (remove) remove.ariaLabel = remove.title = `Remove ${nameOf(creature)}`;
    row.classList.toggle("down", isDown(creature));
    row.classList.toggle("acting", isActing(creature));
    for (const part of parts) part.paint?.();
  };
  return row;
}

// Adds a block's rows and ticks, and returns their painter.
function wireBlock(block) {
  const { element } = block;
  const rows = make("div");
  const add = button("", `Add ${block.name}`, () => addCopy(block), "another");
  const counters = make("div", { className: "counters" }, rows, block.initiative ? add : "");
  // A monster's own rows come before its minions' blocks.
  element.insertBefore(counters, element.querySelector(":scope > :is(.minion, details)"));
  const usages = all(".recharge", element).filter((use) => use.closest("[data-block]") === element);
  const paintUses = wireUses(usages, () => copiesOf(block));
  return () => {
    const copies = copiesOf(block);
    showEach(rows, copies, (creature) => makeCounter(creature, () => focusOn(counters)));
    add.hidden = element.matches(".boss") && copies.length > 0;
    setText(add, copies.length ? "Add another" : "Add one");
    element.classList.toggle("acting", copies.some(isActing));
    paintUses();
  };
}
