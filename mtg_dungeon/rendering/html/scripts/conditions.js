// The conditions of a creature or a character, each with the round in which it began.

const conditionsKey = (fighter) => `${fighter.key}/conditions`;
const conditionsOf = (fighter) => get(conditionsKey(fighter), []).filter((each) => each?.name);
const otherConditions = (fighter, name) => conditionsOf(fighter).filter((each) => each.name !== name);

function makeConditionChips(fighter, afterRemoval) {
  const chips = make("span", { className: "chips" });
  const makeChip = ({ name, round }) => {
    const end = () => {
      afterRemoval();
      set({ [conditionsKey(fighter)]: otherConditions(fighter, name) });
    };
    const since = round ? ` (round ${round})` : "";
    return button(`${name}${since} ×`, `End ${name} on ${nameOf(fighter)}`, end);
  };
  chips.paint = () => {
    const items = conditionsOf(fighter).map((each) => ({ ...each, key: `${each.round} ${each.name}` }));
    showEach(chips, items, makeChip);
  };
  return chips;
}

// A field that suggests the common conditions, and takes any words.
function makeConditionField(fighter) {
  const field = make("input", { className: "condition", placeholder: "Condition", maxLength: 40 });
  Object.assign(field, { autocapitalize: "none", enterKeyHint: "done" });
  field.setAttribute("list", "conditions");
  const add = () => {
    const name = field.value.trim();
    field.value = "";
    if (!name) return;
    set({ [conditionsKey(fighter)]: [...otherConditions(fighter, name), { name, round: roundNow() }] });
  };
  field.onchange = add;
  onEnter(field, add);
  field.paint = () => (field.ariaLabel = `Condition for ${nameOf(fighter)}`);
  return field;
}
