// The list of kept adventures, and the bin.

import { Adventure } from "./adventure.js";
import { Sheet } from "./dialog.js";
import { button, byId, fill, make } from "./dom.js";
import { saveRecord } from "./files.js";
import { tell } from "./notices.js";
import { eraseRecord, listRecords, listRefused, markDeleted, storageEvents } from "./storage.js";

const MOST_UNFOLDED = 6;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

storageEvents.addEventListener("elsewhere", () => byId("start").hidden || showShelf());

export async function showShelf() {
  const records = await listRecords();
  const kept = records.filter((record) => !record.isDeleted);
  byId("shelf").hidden = !records.length;
  fill(byId("kept"), kept.slice(0, MOST_UNFOLDED).map(drawKept));
  fillFold(byId("older"), "Older", kept.slice(MOST_UNFOLDED).map(drawKept));
  fillFold(byId("bin"), "Deleted", records.filter((record) => record.isDeleted).map(drawBinned));
}

function fillFold(fold, name, spines) {
  fold.hidden = !spines.length;
  fill(fold.querySelector("summary"), `${name} (${spines.length})`);
  fill(fold.querySelector("ul"), spines);
}

function drawKept(record) {
  const remove = async () => {
    await move(record, true);
    tell(`“${record.title}” is deleted.`, { actions: [["Bring it back", () => move(record, false)]] });
  };
  return drawSpine(record, make("a", { href: `#${record.id}` }, record.title), [
    ["Save a file", () => saveRecord(record)],
    ["Delete", remove],
  ]);
}

function drawBinned(record) {
  return drawSpine(record, make("b", {}, record.title), [
    ["Restore", () => move(record, false)],
    ["Delete for good", () => confirmErasing(record)],
  ]);
}

function drawSpine(record, title, actions) {
  const facts = [WHEN.format(record.changed), record.copyOf && "a copy, from a second tab"].filter(Boolean);
  const isRefused = listRefused().some(({ id }) => id === record.id);
  const buttons = actions.map(([label, act]) => button(label, act, { class: "link", "aria-label": `${label}: ${record.title}` }));
  return make(
    "li",
    {},
    title,
    make("p", {}, record.subtitle),
    make("p.hint", {}, make("span", {}, isRefused ? make("mark", {}, "Not stored") : facts.join(" · ")), buttons),
  );
}

async function move(record, isDeleted) {
  try {
    await markDeleted(record.id, isDeleted);
  } catch (error) {
    // Full storage refuses even this write, and deleting is how room is made.
    if (!isDeleted) throw error;
    confirmErasing(record);
    throw new Error(`${error.message} So “${record.title}” can only be deleted for good.`);
  }
  await showShelf();
}

function confirmErasing(record) {
  const erase = async () => {
    await eraseRecord(record.id);
    await Adventure.keepRefused();
    await showShelf();
  };
  const sheet = new Sheet(
    "Delete for good?",
    [
      make("p", {}, `“${record.title}” cannot be brought back after this, except from a save.`),
      make("p.row.end", {}, button("Save a file first", () => saveRecord(record)), make("button.primary", {}, "Delete for good")),
    ],
    () => sheet.run("Deleting", erase),
  );
}
