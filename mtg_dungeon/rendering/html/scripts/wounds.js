// The controls that show and change a creature's hit points.

function setLost(creature, lost) {
  return setForNow({ [`${creature.key}/lost`]: Math.max(0, Math.min(totalOf(creature), lost)) });
}

// Boxes to tick, which a keyboard works as one slider.
function makePips(creature) {
  const pips = make("span", { className: "pips", tabIndex: 0, role: "slider", ariaValueMin: 0 });
  const makePip = ({ key: place }) =>
    make("i", { onclick: () => setLost(creature, place === lostBy(creature) ? place - 1 : place) });
  pips.onkeydown = (event) => {
    const total = totalOf(creature);
    const steps = { ArrowLeft: 1, ArrowDown: 1, ArrowRight: -1, ArrowUp: -1, Home: total, End: -total };
    if (!steps[event.key]) return;
    event.preventDefault();
    setLost(creature, lostBy(creature) + steps[event.key]);
  };
  pips.paint = () => {
    const [total, lost] = [totalOf(creature), lostBy(creature)];
    showEach(pips, range(total).map((key) => ({ key })), makePip);
    [...pips.children].forEach((pip, place) => pip.classList.toggle("lost", place < lost));
    pips.ariaLabel = `Hit points of ${nameOf(creature)}`;
    Object.assign(pips, { ariaValueMax: total, ariaValueNow: total - lost });
  };
  return pips;
}

// A field for an amount, with a button to hurt and one to heal, since a phone's keypad has no plus.
function makeWounder(creature) {
  const field = make("input", { inputMode: "numeric", placeholder: "1", autocomplete: "off" });
  const apply = (isHealing) => {
    const [, sign, digits] = (field.value.trim() || "1").match(/^([-+−]?)(\d{1,6})$/) ?? [];
    if (!digits) return announce("?", "Type a whole number, such as 7, and then Hurt or Heal.");
    const heals = isHealing || sign === "+";
    field.value = "";
    const undo = setLost(creature, lostBy(creature) + (heals ? -digits : +digits));
    const words = `hp left. ${nameOf(creature)} ${heals ? "heals" : "takes"} ${+digits}.`;
    announce(leftOf(creature), words, { undo });
  };
  onEnter(field, () => field.value && apply(false));
  const [hurt, heal] = [button("Hurt", "", () => apply(false)), button("Heal", "", () => apply(true))];
  const wounder = make("span", { className: "wounder" }, field, hurt, heal);
  wounder.paint = () => {
    const name = nameOf(creature);
    field.ariaLabel = `Amount for ${name}`;
    [hurt.ariaLabel, heal.ariaLabel] = [`Hurt ${name}`, `Heal ${name}`];
  };
  return wounder;
}

// What is left of the total, over a bar.
function makeGauge(creature) {
  const [left, total] = [make("b"), make("span")];
  const gauge = make("span", { className: "gauge" }, left, total);
  gauge.paint = () => {
    setText(left, leftOf(creature));
    setText(total, `/${totalOf(creature)}\u00a0hp`);
    gauge.style.setProperty("--left", `${(100 * leftOf(creature)) / totalOf(creature)}%`);
  };
  return gauge;
}
