// The screen of an open adventure: its bar, its book and its map, and the way between places.

import { Adventure } from "./adventure.js";
import { printFile } from "./api.js";
import { clearBook, drawBook } from "./book.js";
import { byId, fill } from "./dom.js";
import { openDownloads } from "./downloads.js";
import { showProgress, tell, withdraw } from "./notices.js";
import { openReader } from "./reader.js";
import { compareOdds, drawSide, markPlace } from "./side.js";
import { storageEvents } from "./storage.js";
import { makeTools } from "./tools.js";
import { keepWriting, sendDrafts, startWriting } from "./writing.js";

const READING_LINE = 150; // pixels down the window, where the section being read lies

let adventure = null;
let tools;
let drawn; // the view on show
let depth = null; // of the level whose map is on show
let place = ""; // the id of the section being read
let visit = new AbortController();

const findLevel = () => adventure.view.levels.find((level) => level.depth === depth) ?? adventure.view.levels[0];

export async function openDesk(id, startAt) {
  closeDesk();
  const { signal } = visit;
  const opened = await showProgress("Opening the adventure", (onProgress) => Adventure.open(id, onProgress));
  if (signal.aborted) return;
  adventure = opened;
  const apply = (...change) => applyTo(opened, ...change);
  tools = makeTools(opened, { apply, findLevel, goTo, play });
  startWriting(opened.record.copyOf ?? id, (label, edits) => showProgress("Keeping your words", () => apply(label, edits, { isQuiet: true })));
  opened.addEventListener("change", update, { signal });
  opened.addEventListener("fork", tellOfFork, { signal });
  byId("start").hidden = true;
  byId("desk").hidden = false;
  fill(byId("book-tools"), tools.forBook());
  fill(byId("map-tools"), tools.forMap());
  update();
  scrollTo(0, 0);
  if (startAt) goTo(startAt);
  sendDrafts();
}

export function closeDesk() {
  visit.abort();
  visit = new AbortController();
  [adventure, drawn, depth, place] = [null, null, null, ""];
  byId("desk").hidden = true;
  delete byId("desk").dataset.busy;
  showMap(false);
  clearBook();
  withdraw("change");
}

/** Make edits as one step, and say what came of them. One that `isQuiet` speaks only of warnings. */
async function applyTo(target, label, edits, { onProgress, isQuiet = false } = {}) {
  const { before, after, notes } = await target.edit(label, edits, onProgress);
  if (target !== adventure) return;
  if (before === after && !isQuiet) tell("That changed nothing.", { topic: "change" });
  else if (isQuiet && !notes.length) withdraw("change"); // its Undo would now undo something else
  else {
    const message = [`${label}.`, compareOdds(before, after), ...notes].join(" ");
    tell(message, { topic: "change", actions: [["Undo", () => step("undo")]], stays: notes.length > 0 });
  }
}

async function step(way) {
  const target = adventure;
  const change = await target[way]();
  if (!change || target !== adventure) return;
  const [verb, label, back] = way === "undo" ? ["Undone", target.redoLabel, "redo"] : ["Redone", target.undoLabel, "undo"];
  const action = [back === "redo" ? "Redo" : "Undo", () => step(back)];
  tell(`${verb}: ${label}. ${compareOdds(change.before, change.after)}`, { topic: "change", actions: [action] });
}

function update() {
  const { view, pending, isKept, undoLabel, redoLabel } = adventure;
  byId("desk").toggleAttribute("data-busy", pending > 0);
  fill(byId("kept-state"), pending ? "Working…" : isKept ? "Saved" : "Not saved").classList.toggle("warning", !isKept);
  for (const [id, label] of [["undo", undoLabel], ["redo", redoLabel]]) {
    Object.assign(byId(id), { ariaDisabled: String(!label), title: label ?? "" });
  }
  if (view === drawn) return;
  drawn = view;
  document.title = view.title;
  const section = document.activeElement.closest("#sections > section");
  keepWriting(() => drawBook(view, tools));
  if (section && document.activeElement === document.body) section.focus({ preventScroll: true });
  drawSide(view, findLevel());
  markPlace(place);
}

function tellOfFork() {
  writeAddress();
  tell("Another tab changed this adventure at the same time, so yours is now a copy. Both are in your list.", { topic: "tabs", stays: true });
}

function writeAddress() {
  history.replaceState(null, "", `#${adventure.record.id}${place && `/${place}`}`);
}

function goTo(id) {
  const target = byId(id);
  if (!target || !byId("book").contains(target)) return;
  showMap(false);
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

/** Follow the section being read, with the map, the list of rooms and the address. */
function followReading() {
  // Leaving scrolls the page before it is told that the address has changed.
  if (!adventure || !location.hash.startsWith(`#${adventure.record.id}`)) return;
  const section = [...byId("sections").children].findLast((each) => each.getBoundingClientRect().top < READING_LINE);
  if ((section?.id ?? "") === place) return;
  place = section?.id ?? "";
  const now = Number(section?.dataset.depth) || depth;
  if (now !== depth) {
    depth = now;
    drawSide(adventure.view, findLevel());
  }
  markPlace(place);
  writeAddress();
}

function showMap(isShown) {
  byId("show-map").ariaExpanded = String(isShown);
  byId("side").classList.toggle("shown", isShown);
}

function download() {
  return openDownloads({ adventure, depth: findLevel().depth });
}

async function play() {
  await adventure.settle();
  const { view, state } = adventure;
  const page = await showProgress("Laying out the book", (onProgress) => printFile({ format: "html", save: state.save }, onProgress));
  openReader(view.title, page, download);
}

byId("undo").onclick = () => step("undo");
byId("redo").onclick = () => step("redo");
byId("download").onclick = download;
byId("play").onclick = play;
byId("show-map").onclick = () => showMap(!byId("side").classList.contains("shown"));
addEventListener("scroll", followReading, { passive: true });

// The address names the adventure, so a link within the book is followed by hand.
for (const area of [byId("book"), byId("side")]) {
  area.addEventListener("mousedown", (event) => event.target.closest(".editable:not(:focus) a") && event.preventDefault());
  area.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link) return;
    event.preventDefault();
    if (!link.closest(".editable:focus")) goTo(link.getAttribute("href").slice(1));
  });
}

addEventListener("keydown", (event) => {
  // In a text, these keys undo the typing.
  if (!adventure || event.target.closest(".editable, dialog")) return;
  const key = event.key.toLowerCase();
  if (key === "escape") showMap(false);
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});

storageEvents.addEventListener("elsewhere", async ({ detail: id }) => {
  if (id !== adventure?.record.id || !(await adventure.catchUp())) return;
  tell("This adventure was changed in another tab, and now shows that change.", { topic: "change", actions: [["Undo", () => step("undo")]] });
});
