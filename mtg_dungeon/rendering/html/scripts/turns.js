// One fighter's row in the initiative order, which unfolds to its controls.

let unfoldedKey = null;

function makeRollField(fighter) {
  const field = make("input", { className: "initiative", inputMode: "numeric", placeholder: "roll" });
  field.onfocus = () => field.select();
  field.onchange = () => {
    const typed = field.value.trim().replace("−", "-");
    if (/^(-?\d{1,3})?$/.test(typed)) return setRoll(fighter, typed ? Number(typed) : undefined);
    field.value = rollOf(fighter) ?? "";
    announce("?", "Type the initiative as a whole number, such as 14.");
  };
  onEnter(field, () => {
    const next = field.closest("li").nextElementSibling;
    (next?.matches(".character") ? next.querySelector("input") : byId("fight-next")).focus();
  });
  let painted = null;
  field.paint = () => {
    field.ariaLabel = `Initiative of ${nameOf(fighter)}`;
    if (painted !== rollOf(fighter)) field.value = (painted = rollOf(fighter)) ?? "";
  };
  return field;
}

function removeFighter(fighter) {
  byId("fight").focus();
  if (fighter.block && isAtHome(fighter.block)) return removeCopy(fighter);
  if (fighter.block) {
    return announce("", `${nameOf(fighter)} leaves the fight.`, { undo: sendAway(fighter) });
  }
  if (isActing(fighter)) passTurn(1);
  const undo = setForNow({ party: get("party", []).filter((name) => name !== fighter.name) });
  announce("", `${fighter.name} leaves the party.`, { undo });
}

function makeTurn(fighter) {
  const { block } = fighter;
  const name = make("span", { className: "name" });
  const first = block?.initiative.isFirst ? make("small", {}, "acts first") : "";
  const [gauge, wounder] = block ? [makeGauge(fighter), makeWounder(fighter)] : ["", ""];
  const toggle = () => {
    unfoldedKey = unfoldedKey === fighter.key ? null : fighter.key;
    paintFight();
    row.scrollIntoView({ block: "nearest" });
    if (unfoldedKey) controls.querySelector("input").focus();
  };
  const opener = make("button", { type: "button", className: "opener", onclick: toggle }, name, first, gauge);
  const chips = makeConditionChips(fighter, () => opener.focus());
  const [rollField, condition] = [makeRollField(fighter), makeConditionField(fighter)];
  const show = () => {
    leaveTrail();
    block.element.scrollIntoView();
  };
  const actions = [
    block ? button("Block", `Show the block of ${block.name}`, show) : "",
    button("Remove", "Remove", () => removeFighter(fighter)),
  ];
  const controls = make("div", { className: "controls" }, wounder, condition, ...actions);
  const row = make("li", { className: block ? "" : "character" }, rollField, opener, chips, controls);
  row.paint = () => {
    setText(name, nameOf(fighter));
    controls.hidden = unfoldedKey !== fighter.key;
    opener.ariaExpanded = !controls.hidden;
    row.ariaCurrent = isActing(fighter) ? "true" : null;
    row.classList.toggle("down", isDown(fighter));
    for (const part of [rollField, gauge, chips, wounder, condition]) part.paint?.();
  };
  return row;
}
