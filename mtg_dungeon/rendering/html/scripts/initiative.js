// Who is in the open fight, what each rolled, and whose turn it is.
//
// A fighter is a creature, or a character: { key, name }. Each section keeps its own fight.

const openSection = () => byId(get("fight/open", ""));
const fightKey = (name) => `${get("fight/open", "")}/fight/${name}`;
const roundNow = () => get(fightKey("round"), 0);
const rollOf = (fighter) => get(fightKey("rolls"), {})[fighter.key];
const isActing = (fighter) => roundNow() > 0 && get(fightKey("turn"), "") === fighter.key;
const listCharacters = () =>
  get("party", []).map((name) => ({ key: `character/${name}`, name: `${name}` }));
// The keys of the creatures that came from another room, or from a list.
const listJoined = () => get(fightKey("joined"), []);
const isAtHome = (block) => block.section === openSection() && !block.isLoose;

// With `everyCopy`, those that were removed are listed too.
function listMonsters(everyCopy = false) {
  const joined = listJoined();
  return [...blocks.values()]
    .filter((block) => block.initiative && (joined.length || isAtHome(block)))
    .flatMap((block) => (everyCopy ? range(countMade(block)).map((n) => copyOf(block, n)) : copiesOf(block)))
    .filter(({ block, key }) => isAtHome(block) || joined.includes(key));
}

// "each", "monsters together" or "sides", which is the same for a whole book.
function wayOfRolling() {
  for (const { initiative } of blocks.values()) if (initiative) return initiative.way;
  return "each";
}

// Those who always act first, then the highest rolls. A character wins a tie.
function sortFighters(fighters) {
  const isFirst = ({ block }) => Number(Boolean(block?.initiative.isFirst));
  const score = (fighter) => rollOf(fighter) ?? -999;
  return [...fighters].sort((a, b) => isFirst(b) - isFirst(a) || score(b) - score(a));
}

// Until the fight starts, the characters stay at the top, where their rolls are being typed.
function listOrder(everyCopy = false) {
  const [characters, monsters] = [listCharacters(), listMonsters(everyCopy)];
  if (!roundNow()) return [...characters, ...sortFighters(monsters)];
  return sortFighters([...characters, ...monsters]);
}

function setRoll(fighter, total) {
  set({ [fightKey("rolls")]: { ...get(fightKey("rolls"), {}), [fighter.key]: total } });
}

// Rolls for each monster with no roll yet, and where whole sides roll, for the party too.
function rollForNewcomers() {
  if (!openSection()) return;
  const [rolls, way, monsters] = [{ ...get(fightKey("rolls"), {}) }, wayOfRolling(), listMonsters()];
  const rollTogether = (side, sides, bonus = 0) => {
    const shared = side.map(rollOf).find(Number.isInteger) ?? rollDie(sides) + bonus;
    for (const { key } of side) rolls[key] ??= shared;
  };
  if (way === "sides") {
    rollTogether(monsters, 6);
    rollTogether(listCharacters(), 6);
  } else if (way === "monsters together") {
    rollTogether(monsters, 20, Math.max(...monsters.map(({ block }) => block.initiative.bonus)));
  } else {
    for (const { key, block } of monsters) rolls[key] ??= rollDie(20) + block.initiative.bonus;
  }
  set({ [fightKey("rolls")]: rolls });
}

// Passes the turn on (1) or back (-1), over the fallen, and returns whose it is.
function passTurn(step) {
  const here = new Set(listOrder().map(({ key }) => key));
  const canAct = (fighter) => here.has(fighter.key) && !isDown(fighter);
  const inLine = () => {
    const order = sortFighters(listOrder(true));
    return step > 0 ? order : order.reverse();
  };
  if (!inLine().some(canAct)) return null;
  const place = inLine().findIndex(isActing);
  let [next, round] = [roundNow() ? inLine().slice(place + 1).find(canAct) : null, roundNow()];
  if (!next) {
    if (step > 0 && round && wayOfRolling() === "sides") {
      set({ [fightKey("rolls")]: undefined });
      rollForNewcomers();
    }
    [next, round] = [inLine().find(canAct), Math.max(0, round + step)];
  }
  set({ [fightKey("turn")]: next.key, [fightKey("round")]: round });
  return round ? next : null;
}

// Takes a creature that came from elsewhere out of the fight. It is still in its own room.
function sendAway(creature) {
  if (isActing(creature)) passTurn(1);
  return setForNow({ [fightKey("joined")]: listJoined().filter((key) => key !== creature.key) });
}

function endFight() {
  const keys = [...["round", "turn", "rolls", "joined"].map(fightKey), "fight/open"];
  return setForNow(Object.fromEntries(keys.map((key) => [key, undefined])));
}
