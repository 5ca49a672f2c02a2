// Resetting a room or the whole book, and undoing that at any later time.

const MOST_RESETS_KEPT = 10;
const resetDialog = byId("resetting");

// The values whose keys start with a prefix. The characters' names are never reset.
function valuesUnder(prefix) {
  const entries = Object.entries(state.values);
  return Object.fromEntries(entries.filter(([key]) => key.startsWith(prefix) && key !== "party"));
}

const without = (values) => Object.fromEntries(Object.keys(values).map((key) => [key, undefined]));

function reset(prefix, name) {
  resetDialog.close();
  const values = valuesUnder(prefix);
  if (!Object.keys(values).length) return announce("", `There is nothing to reset in ${name}.`);
  state.resets = [...state.resets, { prefix, name, values }].slice(-MOST_RESETS_KEPT);
  set(without(values));
  rollForNewcomers();
  announce("", `You have reset ${name}.`, { undo: undoReset });
}

function undoReset() {
  resetDialog.close();
  const last = state.resets.pop();
  if (last) set({ ...without(valuesUnder(last.prefix)), ...last.values });
}

function askToReset() {
  const [scene, last] = [sceneBeingRead(), state.resets.at(-1)];
  Object.assign(byId("reset-room"), {
    hidden: !scene,
    textContent: scene && `Only “${titleOf(scene)}”`,
    onclick: () => reset(`${scene.id}/`, `“${titleOf(scene)}”`),
  });
  Object.assign(byId("reset-undo"), { hidden: !last, textContent: `Undo the reset of ${last?.name}` });
  clearTray();
  resetDialog.showModal();
  byId("reset-cancel").focus(); // so that a stray Enter loses nothing
}

function wireReset() {
  const hasState = blocks.size || document.querySelector(".recharge, .tick");
  Object.assign(byId("reset"), { hidden: !hasState, onclick: askToReset });
  byId("reset-book").onclick = () => reset("", "the whole book");
  byId("reset-undo").onclick = undoReset;
  byId("reset-cancel").onclick = () => resetDialog.close();
}
