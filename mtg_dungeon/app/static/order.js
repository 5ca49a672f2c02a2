// The start form, which reads the cards and builds an adventure, a campaign or stat blocks.

import { Adventure } from "./adventure.js";
import { build, describe, openSave, readDeck, writeBlocks } from "./api.js";
import { makeMenus, readBlockChoices, readOrder, readSource } from "./choices.js";
import { numberLines, showReport } from "./deck-list.js";
import { button, byId, fill, make } from "./dom.js";
import { openDownloads } from "./downloads.js";
import { readDraft, writeDraft } from "./drafts.js";
import { acceptDrops, readAsBase64 } from "./files.js";
import { showProgress, tell } from "./notices.js";
import { openReader } from "./reader.js";

const PAUSE_MS = 900; // of typing, before a list is checked
const THEMES = ["goblin", "zombie", "vampire", "dragon", "pirate", "faerie", "dinosaur", "merfolk"];
const ACTIONS = { dungeon: "Build the adventure", campaign: "Build the campaign", blocks: "Write the stat blocks" };
const EMPTY = {
  list: "There are no cards yet. Paste a list, or use the starter deck.",
  search: "There is no theme yet. Type or pick one, or use the starter deck.",
};

const form = byId("order");
const controls = form.elements;
const readValues = () => Object.fromEntries(new FormData(form));
const readFirstLine = () => controls.list.value.split("\n", 1)[0];
const nameDeck = () => (readFirstLine() === origin.firstLine ? origin.name : "");
let origin = {}; // the `name` of the file that the list came from, and its `firstLine`
let reported = null; // the list whose problems are on show
let checking;
let isBusy = false;

export function prepareOrder() {
  const draft = readDraft("order");
  if (draft) restore(draft);
  form.addEventListener("input", noteInput);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run("Building", placeOrder);
  });
  fill(byId("themes"), THEMES.map((theme) => button(theme, () => setControl("theme", theme))));
  for (const each of form.querySelectorAll("[data-picks-file]")) each.onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) takeFile(file);
  };
  acceptDrops(takeFile);
  arrange();
  numberLines();
  run("Starting", fillMenus).then(checkList);
}

async function fillMenus() {
  const menus = makeMenus(await describe(), readDraft("order") ?? {});
  for (const [name, menu] of Object.entries(menus)) if (!controls[name].length) controls[name].replaceWith(menu);
}

function restore(draft) {
  origin = draft.origin ?? {};
  for (const control of form.querySelectorAll("[name]")) {
    if (control.type === "checkbox") control.checked = control.name in draft;
    else if (control.type === "radio") control.checked = control.value === draft[control.name];
    else control.value = draft[control.name] ?? control.value;
  }
}

function setControl(name, value) {
  controls[name].value = value;
  noteInput({ target: { name } });
}

function noteInput({ target }) {
  writeDraft("order", { ...readValues(), origin });
  fill(byId("order-fault"));
  arrange();
  if (!["list", "source"].includes(target.name)) return;
  if (target.name === "source") showReport((reported = null));
  clearTimeout(checking);
  checking = setTimeout(checkList, PAUSE_MS);
}

/** Show only the controls that suit the product and the source. */
function arrange() {
  const values = readValues();
  for (const key of ["product", "source"]) {
    for (const each of form.querySelectorAll(`[data-${key}]`)) each.hidden = !each.dataset[key].includes(values[key]);
  }
  fill(byId("build"), ACTIONS[values.product]);
}

/** Report on a pasted list without being asked. Any failure waits to be told at the build. */
async function checkList() {
  const readList = () => readSource(readValues(), nameDeck());
  const deck = readList();
  if (deck?.kind !== "text") return showReport((reported = null));
  if (isBusy || deck.text === reported) return;
  const report = await showProgress("Looking up the cards", (step) => readDeck(deck, step), byId("report")).catch(() => null);
  if (readList()?.text !== deck.text) return;
  showReport(report);
  reported = report && deck.text;
}

/** Do one slow thing at a time, and show its progress or its failure by the button. */
async function run(label, work) {
  if (isBusy) return;
  isBusy = true;
  byId("build").setAttribute("aria-disabled", "true");
  fill(byId("order-fault"));
  try {
    await showProgress(label, work, byId("order-progress"));
  } catch (error) {
    const isOfCards = error.isEmpty || error.kind === "network";
    const offer = isOfCards && button("Use the starter deck", useStarter);
    fill(byId("order-fault"), make("p", {}, error.message), offer);
    byId("order-fault").scrollIntoView({ block: "nearest" });
  } finally {
    isBusy = false;
    byId("build").removeAttribute("aria-disabled");
  }
}

function useStarter() {
  setControl("source", "starter");
  form.requestSubmit();
}

async function placeOrder(onProgress) {
  await fillMenus();
  const values = readValues();
  const deck = readSource(values, nameDeck());
  if (!deck) throw Object.assign(new Error(EMPTY[values.source]), { isEmpty: true });
  try {
    if (deck.kind === "text") await requireFitList(deck, onProgress);
    if (values.product === "blocks") await showBlocks({ deck, ...readBlockChoices(values) }, onProgress);
    else await openAsNew(await build({ deck, ...readOrder(values) }, onProgress));
  } catch (error) {
    if (error.kind !== "is_save") throw error;
    await openAsNew(await openSave(values.list, onProgress));
  }
}

/** Report on a list, and throw if it is unfit or has unknown cards that the user has not seen. */
async function requireFitList(deck, onProgress) {
  const wasSeen = deck.text === reported;
  const report = await readDeck(deck, onProgress);
  showReport(report);
  reported = deck.text;
  if (report.refusal) throw new Error(report.refusal);
  if (!wasSeen && report.problems.some(({ unknown }) => unknown)) {
    throw new Error("Some cards are unknown. Mend their lines, or press the button again to go on without them.");
  }
}

async function showBlocks(blocks, onProgress) {
  const { page } = await writeBlocks(blocks, onProgress);
  if (!page) throw new Error("None of these cards has a stat block. Lands have none.");
  openReader("Stat blocks", new Blob([page], { type: "text/html" }), () => openDownloads({ blocks }));
}

async function openAsNew(reply) {
  const adventure = await Adventure.create(reply);
  location.hash = adventure.record.id;
  if (reply.notes.length) tell(reply.notes.join(" "), { topic: "notes", stays: true });
}

/** Put a file's list in the form, or if it is a save, open it. */
function takeFile(file) {
  if (location.hash) location.hash = "";
  if (isBusy) return tell("The app is still at work. Give it the file again in a moment.");
  run(`Reading ${file.name}`, async (onProgress) => {
    const { limits } = await describe();
    // A save may be larger than any list.
    if (file.size > limits.file_bytes && !file.name.endsWith(".json")) {
      throw new Error("That file is too large to be a decklist. Check that it is the right one.");
    }
    try {
      if (file.size > limits.file_bytes) throw Object.assign(new Error(), { kind: "is_save" });
      const report = await readDeck({ kind: "file", name: file.name, data: await readAsBase64(file) }, onProgress);
      takeList(report);
    } catch (error) {
      if (error.kind !== "is_save") throw error;
      await openAsNew(await openSave(await file.text(), onProgress));
    }
  });
}

function takeList(report) {
  const before = controls.list.value;
  controls.list.value = report.text ?? report.cards.join("\n");
  origin = { name: report.name, firstLine: readFirstLine() };
  setControl("source", "list");
  showReport(report, report.text !== null);
  reported = controls.list.value;
  if (before.trim()) tell("The file took the place of your list.", { actions: [["Put my list back", () => setControl("list", before)]] });
}
