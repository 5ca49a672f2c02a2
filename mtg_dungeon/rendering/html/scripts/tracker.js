// Hit points and spent abilities, which are kept in the browser where it allows that.

const MOST_PIPS_TO_TAP = 8;
const MOST_PIPS_TO_PRINT = 40;
const MOST_COPIES = 30;
const storageKey = `mtg-dungeon:${document.body.dataset.book}`;
const painters = [];
let ticks = stored();

function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(storageKey)) };
  } catch {
    return {};
  }
}

const within = (number, most) => Math.max(0, Math.min(most, number));
const count = (key, most) => (Number.isInteger(ticks[key]) ? within(ticks[key], most) : 0);

function repaint() {
  for (const paint of painters) paint();
}

function keep(next) {
  ticks = next;
  repaint();
  try {
    localStorage.setItem(storageKey, JSON.stringify(ticks));
  } catch {
    // The ticks still last as long as the page is open.
  }
}

const set = (key, number) => keep({ ...ticks, [key]: number });

// Boxes to tick, which a keyboard works as one slider.
function pipsFor(name, total, lost, lose) {
  const pips = make("span", { className: "pips", tabIndex: 0, role: "slider" });
  Object.assign(pips, { ariaLabel: `Hit points of ${name}`, ariaValueMin: 0, ariaValueMax: total });
  for (let place = 1; place <= total; place++) {
    pips.append(make("i", { onclick: () => lose(place === lost() ? place - 1 : place) }));
  }
  pips.onkeydown = (event) => {
    const steps = { ArrowLeft: 1, ArrowDown: 1, ArrowRight: -1, ArrowUp: -1, Home: total, End: -total };
    if (!steps[event.key]) return;
    event.preventDefault();
    lose(lost() + steps[event.key]);
  };
  return pips;
}

function countersFor(name, total, lost, lose) {
  const field = make("input", { inputMode: "numeric", placeholder: "damage", autocomplete: "off" });
  field.ariaLabel = field.title = `Damage to ${name}. A plus sign heals.`;
  field.onchange = () => {
    const [, sign, amount] = field.value.trim().match(/^([-+−]?)(\d{1,6})$/) ?? [];
    const before = lost();
    field.value = "";
    if (!amount) return announce("?", "Type the damage as a number, such as 7, or +7 to heal.");
    lose(before + (sign === "+" ? -amount : +amount));
    const words = `hp left. ${name} ${sign === "+" ? "heals" : "takes"} ${+amount}.`;
    announce(total - lost(), words, { undo: () => lose(before) });
  };
  const step = (by, words, verb) =>
    button(words, `${name} ${verb} ${Math.abs(by)}`, () => lose(lost() + by));
  return [step(1, "−1", "takes"), step(5, "−5", "takes"), field, step(-1, "+1", "heals")];
}

function track(row, key, monster, total, label) {
  const name = `${monster} ${label}`.trim();
  const lost = () => count(key, total);
  const lose = (number) => set(key, within(number, total));
  const left = make("b");
  const readout = make("output", {}, label && `${label}: `, left, `/${total}\u00a0hp`);
  const pips = total <= MOST_PIPS_TO_PRINT ? pipsFor(name, total, lost, lose) : null;
  const isMany = row.classList.toggle("many", total > MOST_PIPS_TO_TAP);
  row.append(readout, pips ?? "", ...(isMany ? countersFor(name, total, lost, lose) : []));
  let painted;
  painters.push(() => {
    if (painted === lost()) return;
    painted = lost();
    left.textContent = total - painted;
    row.classList.toggle("down", painted >= total);
    readout.style.setProperty("--left", `${100 - (100 * painted) / total}%`);
    if (!pips) return;
    pips.ariaValueNow = total - painted;
    [...pips.children].forEach((pip, place) => pip.classList.toggle("lost", place < painted));
  });
}

// A block outside any room may stand for a band, or for the same wanderer met twice.
function allowCopies(box, first) {
  const key = `${box.id}/copies`;
  const copies = [];
  const more = () => set(key, count(key, MOST_COPIES) + 1);
  const another = button("Add another", `Add another ${box.ariaLabel}`, more);
  another.className = "another";
  first.after(another);
  painters.push(() => {
    while (copies.length < count(key, MOST_COPIES)) {
      const row = make("div", { className: "hp" });
      const number = copies.push(row) + 1;
      track(row, `${box.id}/copy${number}`, box.ariaLabel, +first.dataset.total, `no. ${number}`);
      another.before(row);
    }
    copies.forEach((row, place) => (row.hidden = place >= count(key, MOST_COPIES)));
  });
}

for (const box of all(".box")) {
  const rows = all(".hp", box);
  rows.forEach((row, place) => {
    track(row, `${box.id}/hp${place}`, box.ariaLabel, +row.dataset.total, row.dataset.label);
  });
  if (rows.length === 1 && "anyNumber" in box.dataset) allowCopies(box, rows[0]);
}

const usesSeen = new Map();
for (const tick of all(".recharge input")) {
  const { id } = tick.closest(".box, section");
  usesSeen.set(id, (usesSeen.get(id) ?? 0) + 1);
  const key = `${id}/use${usesSeen.get(id)}`;
  tick.onchange = () => set(key, +tick.checked);
  painters.push(() => (tick.checked = count(key, 1) === 1));
}

let beforeReset = {};
const reset = document.getElementById("reset");
reset.hidden = !painters.length;
reset.onclick = () => {
  // A second press must not lose what Undo would bring back.
  if (Object.keys(ticks).length) beforeReset = ticks;
  keep({});
  const undo = () => keep(beforeReset);
  announce("", "Every monster is healed, and every ability is ready.", { undo });
};

// The same book may be open in another tab.
addEventListener("storage", () => {
  ticks = stored();
  repaint();
});
repaint();
