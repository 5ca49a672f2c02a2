// Rolls what the page has marked: dice, and attack bonuses.

const MOST_DICE_SHOWN = 12;
const earlierRolls = [];

const rollDie = (sides) => 1 + Math.floor(Math.random() * sides);

function rolled(expression) {
  const [sum, times = "1"] = expression.replace(/[ ,]/g, "").replaceAll("−", "-").split("×");
  const dice = [];
  let total = 0;
  for (const [, sign, count, sides] of sum.matchAll(/([-+]?)(?=[\dd])(\d*)(?:d(\d+|%))?/g)) {
    const die = () => rollDie(sides === "%" ? 100 : sides);
    const values = sides ? Array.from({ length: Number(count || 1) }, die) : [Number(count)];
    if (sides) dice.push(...values);
    for (const value of values) total += sign === "-" ? -value : value;
  }
  return { total: total * times, dice };
}

// Whether a row's label, such as "4", "3-5" or "2 or less", takes in a total.
function covers(label, total) {
  const [least, most = least] = (label.match(/\d+/g) ?? []).map(Number);
  return (total >= least || label.endsWith("less")) && (total <= most || label.endsWith("more"));
}

// A die that heads a table picks one of its rows.
function pickRow(control, total) {
  const rows = control.closest("th")?.closest("table").tBodies[0].rows ?? [];
  let picked = "";
  for (const row of rows) {
    const [first, ...rest] = [...row.cells].map((cell) => cell.textContent);
    if (row.classList.toggle("rolled", covers(first, total))) picked = rest.join(": ");
  }
  return picked;
}

// A recharge is rolled for `creature`, if one is given.
function roll(control, creature) {
  const { attack } = control.dataset;
  const expression = attack ? `d20${attack}` : (control.dataset.dice ?? control.textContent);
  const { total, dice } = rolled(expression);
  const isPlain = dice.length === 1 && dice[0] === total;
  const shown = isPlain || dice.length > MOST_DICE_SHOWN ? "" : ` (rolled ${dice.join(", ")})`;
  const natural = attack && [1, 20].includes(dice[0]) ? `Natural ${dice[0]}!` : "";
  const outcome = natural || recharge(control, total, creature) || pickRow(control, total);
  const name = attack ? "to hit" : expression;
  const aside = earlierRolls.length ? `Before: ${earlierRolls.join(" · ")}` : "";
  announce(total, `${attack ? "To hit, " : ""}${expression}${shown}. ${outcome}`, { aside });
  earlierRolls.unshift(`${total} (${name})`);
  earlierRolls.splice(3);
}

// Not a button element, which would let a line end between it and its bracket or comma.
function wireDice(within) {
  for (const control of all(".roll", within)) {
    const ariaLabel = `Roll ${control.dataset.attack ? "to hit, " : ""}${control.textContent}`;
    Object.assign(control, { role: "button", tabIndex: 0, ariaLabel, onclick: () => roll(control) });
    control.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      roll(control);
    };
  }
}
