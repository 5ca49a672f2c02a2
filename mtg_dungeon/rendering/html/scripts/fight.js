// The panel that runs a fight: opening it, passing turns, and adding characters and monsters.

const fightPanel = byId("fight");
const hasMonsters = (section) => blocksIn(section).some((block) => block.initiative);
const ADVICE = {
  each: "The monsters have rolled. Type each character’s roll, then Start.",
  "monsters together": "The monsters have rolled as one. Type each character’s roll, then Start.",
  sides: "Each side has rolled a d6, and rolls again every round.",
};

function openFight(section) {
  set({ "fight/open": section.id, "fight/hidden": undefined });
  rollForNewcomers();
  foldFight(false);
  fightPanel.focus();
}

// A fight that has started comes back. Otherwise the one that opens is where the reader is.
function toggleFight() {
  if (!fightPanel.hidden) return set({ "fight/hidden": true });
  const [first] = blocks.values();
  openFight(roundNow() ? openSection() : (sceneBeingRead() ?? first.section));
}

function foldFight(isFolded) {
  byId("fight-body").hidden = isFolded;
  byId("fight-fold").ariaExpanded = !isFolded;
}

function takeTurn(step) {
  clearTray();
  const fighter = passTurn(step);
  byId("turns").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  fighter?.block?.element.scrollIntoView();
}

function addCharacter() {
  const field = byId("new-character");
  const [name, party] = [field.value.trim(), get("party", [])];
  field.focus();
  if (party.includes(name)) return announce("", `${name} is in the party already.`);
  field.value = "";
  if (!name) return;
  set({ party: [...party, name] });
  rollForNewcomers();
}

// Joins a copy that is not yet in the fight. A list, unlike a room, never runs out of them.
function joinFight(block) {
  const idle = copiesOf(block).find((each) => !isDown(each) && !listJoined().includes(each.key));
  const creature = idle ?? (block.isLoose && addCopy(block));
  if (!creature) return announce("", `No other ${block.name} is left there.`);
  set({ [fightKey("joined")]: [...listJoined(), creature.key] });
  rollForNewcomers();
}

function addMonster() {
  const [block, section] = [blocks.get(byId("new-monster").value), openSection()];
  if (!block) return byId("new-monster").focus();
  if (isAtHome(block)) addCopy(block);
  else if (block.section !== section && blankBoxes.has(block.element.id)) bringIn(section, block.element.id);
  else joinFight(block);
}

// Who could be added: this room's own, those of the rooms that it links to, and the bestiary's.
function listReinforcements(section) {
  const linked = new Set(all('a[href^="#room-"]', section).map((link) => byId(link.hash.slice(1))));
  const others = [...linked].filter((room) => room && room !== section && section.matches(".room"));
  const groups = [section, ...others].map((each) => [
    each === section ? "Here" : `From ${titleOf(each)}`,
    blocksIn(each).filter((block) => block.initiative),
  ]);
  const bestiary = [...blocks.values()].filter((block) => blankBoxes.has(block.element.id));
  groups.push(["From the bestiary", bestiary.filter((block) => block.section !== section)]);
  return groups.filter(([, members]) => members.length);
}

function paintReinforcements(section) {
  const select = byId("new-monster");
  const facts = `${section.id} ${blocks.size}`;
  if (select.facts === facts) return;
  select.facts = facts;
  const makeOption = ({ name, key, totals }) => new Option(`${name} (${totals[0]} hp)`, key);
  const groups = listReinforcements(section).map(([label, members]) =>
    make("optgroup", { label }, ...members.map(makeOption)),
  );
  select.replaceChildren(new Option("Monster…", ""), ...groups);
}

function paintFight() {
  const section = openSection();
  fightPanel.hidden = !section || get("fight/hidden", false);
  byId("bar-fight").ariaExpanded = !fightPanel.hidden;
  if (fightPanel.hidden) return;
  const [order, round] = [listOrder(), roundNow()];
  const acting = order.find(isActing);
  byId("fight-place").href = `#${section.id}`;
  setText(byId("fight-place"), titleOf(section));
  setText(byId("fight-round"), round ? `Round ${round}` : "");
  setText(byId("fight-turn"), acting ? nameOf(acting) : "Initiative");
  setText(byId("fight-next"), round ? "Next" : "Start");
  byId("fight-previous").disabled = !round;
  const advice = listCharacters().length ? ADVICE[wayOfRolling()] : "Add the characters below. This book remembers them.";
  setText(byId("fight-advice"), round ? "" : advice);
  showEach(byId("turns"), order, makeTurn);
  paintReinforcements(section);
}

function wireFight() {
  Object.assign(byId("bar-fight"), { hidden: !blocks.size, onclick: toggleFight });
  for (const room of all(".room").filter(hasMonsters)) {
    const open = button("Initiative", `Initiative for ${titleOf(room)}`, () => openFight(room), "bring");
    room.querySelector(".tags").append(open);
  }
  byId("fight-next").onclick = () => takeTurn(1);
  byId("fight-previous").onclick = () => takeTurn(-1);
  byId("fight-fold").onclick = () => foldFight(!byId("fight-body").hidden);
  byId("fight-end").onclick = () => {
    byId("bar-fight").focus();
    announce("", "The fight is over. Wounds are kept.", { undo: endFight() });
  };
  byId("add-character").onclick = addCharacter;
  onEnter(byId("new-character"), addCharacter);
  byId("add-monster").onclick = addMonster;
  painters.push(paintFight);
}
