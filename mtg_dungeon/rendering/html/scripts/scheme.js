// The scheme's clock, each sabotage, and the list of them in the boss's room.

const sabotageKey = (role) => `sabotage/${role}`;
const isSabotaged = (role) => get(sabotageKey(role), false);
const reckonings = all("[data-reckoning]").map((words) => ({
  words,
  spots: JSON.parse(words.dataset.reckoning),
  section: words.closest("section"),
}));

// The hit points with which a sabotage leaves a boss, if one does.
function sabotagedTotalOf(block) {
  const spots = reckonings.find(({ section }) => section === block.section)?.spots;
  const spot = spots?.find(({ boss, role }) => boss === block.name && isSabotaged(role));
  return spot && block.element.matches(".boss") ? spot.hitPoints : undefined;
}

function makeTick(ariaLabel, isTicked, change) {
  const tick = make("input", { type: "checkbox", className: "tick", ariaLabel, title: ariaLabel });
  tick.onchange = () => change(tick.checked);
  painters.push(() => (tick.checked = isTicked()));
  return tick;
}

function makeSabotageTick(role, label) {
  return makeTick(label, () => isSabotaged(role), (isDone) => set({ [sabotageKey(role)]: isDone }));
}

function wireReckoning({ words, spots }) {
  const line = words.parentElement;
  const links = all("a", line);
  for (const { role, room, roomIds } of spots) {
    const tick = makeSabotageTick(role, `Sabotaged in room ${room}`);
    const place = links.findIndex((link) => roomIds.includes(link.hash.slice(1)));
    // A game master's own words may not name the room.
    if (place < 0) line.append(" ", make("label", {}, tick, `Room ${room}`));
    else links.splice(place, 1)[0].before(make("br"), tick);
  }
  const count = make("span", { className: "tag fact done" });
  words.after(" ", count);
  painters.push(() => {
    setText(count, `${spots.filter(({ role }) => isSabotaged(role)).length} of ${spots.length} done`);
  });
}

function wireClock(clock, place) {
  const [key, steps] = [`clock/${place}`, all("[data-step]", clock)];
  for (const words of steps) {
    const step = Number(words.dataset.step);
    const move = (isReached) => set({ [key]: isReached ? step : step - 1 });
    const tick = makeTick(`Clock step ${step}`, () => get(key, 0) >= step, move);
    if (words.matches("label")) words.prepend(tick);
    else words.before(make("br"), tick);
  }
  if (place) return;
  clock.id = "clock";
  const link = Object.assign(byId("bar-clock"), { href: "#clock", hidden: false });
  painters.push(() => setText(link, `Clock ${get(key, 0)}/${steps.length}`));
}

// Gives a clock whose steps have no words a number for each.
function addSteps(words) {
  words.parentElement.append(make("br"));
  for (const step of range(Number(words.dataset.clock))) {
    const label = make("label", { className: "tick-label" }, step);
    label.dataset.step = step;
    words.parentElement.append(label, " ");
  }
}

function wireScheme() {
  for (const words of all("[data-sabotage]")) {
    const tick = makeSabotageTick(JSON.parse(words.dataset.sabotage), "Sabotaged");
    words.parentElement.append(" ", make("label", { className: "tick-label" }, tick, "Sabotaged"));
  }
  reckonings.forEach(wireReckoning);
  all("[data-clock]").forEach(addSteps);
  all('[data-step="1"]').forEach((words, place) => wireClock(words.parentElement, place));
}
