// Monsters of the bestiary that come to a room, which then gets a block of its own for them.

// By a box's id: the box as it was before any script changed it.
const blankBoxes = new Map();

const arrivalsKey = (section) => `${section.id}/arrivals`;
const blockOfArrival = (section, id) => blocks.get(`${section.id}/arrived-${id}`);

function keepBlankBoxes() {
  for (const box of all('.box.monster[id^="card-"][data-block]')) {
    blankBoxes.set(box.id, box.cloneNode(true));
  }
}

function bringIn(section, id) {
  const block = blockOfArrival(section, id);
  if (block) addCopy(block);
  else set({ [arrivalsKey(section)]: [...get(arrivalsKey(section), []), id] });
  rollForNewcomers();
  return blockOfArrival(section, id);
}

// Makes an arrival's box inside `shelf`, where its blocks can learn their section.
function makeArrival(shelf, id) {
  const box = blankBoxes.get(id).cloneNode(true);
  const arrival = shelf.appendChild(make("div", { className: "arrival" }, box));
  const paintBlocks = findBlocks(arrival, "arrived-").map(wireBlock);
  box.removeAttribute("id");
  wireDice(box);
  offerArrivals(box);
  arrival.paint = () => paintBlocks.forEach((paint) => paint());
  return arrival;
}

// Puts a button after each link to a monster of the bestiary.
function offerArrivals(within) {
  for (const link of all('a[href^="#card-"]', within)) {
    const [id, section] = [link.hash.slice(1), link.closest("section")];
    const isInFight = link.closest('.room, .arrival, [id^="halls"], [id^="wanderers"]');
    if (!blankBoxes.has(id) || !isInFight) continue;
    const bring = () => {
      const { element } = bringIn(section, id);
      leaveTrail(control);
      goTo(element, "nearest");
    };
    const control = button("Bring in", `Bring in ${link.textContent}`, bring, "bring");
    link.after(control);
  }
}

function wireArrivals() {
  offerArrivals(document);
  for (const section of all("main section")) {
    let shelf;
    painters.push(() => {
      const ids = get(arrivalsKey(section), []).filter((id) => blankBoxes.has(id));
      if (!ids.length && !shelf) return;
      shelf ??= placeShelf(section);
      showEach(shelf, ids.map((key) => ({ key })), ({ key }) => makeArrival(shelf, key));
      for (const { key, element } of blocksIn(section)) if (!element.isConnected) blocks.delete(key);
    });
  }
}

// Arrivals follow a section's own monsters.
function placeShelf(section) {
  const last = all(":scope > .box:is(.monster, .boss)", section).at(-1);
  const next = last ? last.nextSibling : section.querySelector(":scope > section");
  return section.insertBefore(make("div"), next);
}
