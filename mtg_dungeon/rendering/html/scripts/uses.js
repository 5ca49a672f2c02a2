// The ticks of a move that gets used up, of which each copy of a monster has its own.

// By a `.recharge` element: its number within its owner, and a function to list who has the move.
const moves = new WeakMap();

const useKey = (usage, user) => `${user.key}/used${moves.get(usage).number}`;
const countUsed = (usage, user) => get(useKey(usage, user), 0);

function makeTicks(usage, user, times) {
  const die = usage.querySelector("[data-least]");
  const ticks = range(times).map((place) =>
    make("input", {
      type: "checkbox",
      onchange: ({ target }) => set({ [useKey(usage, user)]: target.checked ? place : place - 1 }),
    }),
  );
  const [number, again] = [make("small"), button("↻", "", () => roll(die, user))];
  const group = make("span", {}, number, ...ticks, again);
  group.paint = () => {
    const isOneOfMany = Boolean(user.block) && countMade(user.block) > 1;
    setText(number, isOneOfMany ? user.number : "");
    ticks.forEach((tick, place) => {
      tick.checked = place < countUsed(usage, user);
      tick.ariaLabel = tick.title = user.block ? `Used by ${nameOf(user)}` : "Used";
    });
    again.hidden = !(die && isOneOfMany && countUsed(usage, user));
    if (!again.hidden) again.ariaLabel = again.title = `Recharge for ${nameOf(user)}`;
  };
  return group;
}

// Makes the ticks of some moves, and returns their painter.
function wireUses(usages, listUsers) {
  usages.forEach((usage, number) => moves.set(usage, { number, listUsers }));
  return () => {
    for (const usage of usages) {
      const holder = usage.querySelector(".uses");
      showEach(holder, listUsers(), (user) => makeTicks(usage, user, +holder.dataset.times));
    }
  };
}

// The moves of what has no hit points, such as a shrine, have one set of ticks.
function wireOtherUses(within) {
  const usages = all(".recharge", within).filter((usage) => !usage.closest("[data-block]"));
  const ownerOf = (usage) => usage.closest(".box, section");
  for (const owner of new Set(usages.map(ownerOf))) {
    const user = { key: `${owner.closest("section").id}/${owner.id}` };
    painters.push(wireUses(usages.filter((usage) => ownerOf(usage) === owner), () => [user]));
  }
}

// A recharge die brings back a use: for the copy named, or whose turn it is, or the first to need it.
function recharge(control, total, creature) {
  const { least } = control.dataset;
  if (!least) return "";
  const usage = control.closest(".recharge");
  const users = moves.get(usage).listUsers();
  const user =
    creature ?? users.find(isActing) ?? users.find((each) => countUsed(usage, each)) ?? users[0];
  const who = users.length > 1 ? `${nameOf(user)}: ` : "";
  if (!user || !countUsed(usage, user)) return `${who}It is ready already.`;
  if (total < Number(least)) return `${who}Not ready yet.`;
  set({ [useKey(usage, user)]: countUsed(usage, user) - 1 });
  return `${who}Ready again.`;
}
