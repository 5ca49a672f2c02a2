// Rewriting the book's texts where they stand.
//
// What is typed is a draft until the adventure has it. A draft outlasts a failed request, a
// redrawing of the book and a reload.

import { byId, fill, make } from "./dom.js";
import { readDraft, writeDraft } from "./drafts.js";
import { tell, withdraw } from "./notices.js";

const NAMES = {
  title: "The title", hook: "The hook", aim: "What is going on", setting: "The setting", theme: "The theme",
  rumour: "Rumour", clock: "Step of the clock", aftermath: "Aftermath", name: "The name",
  read_aloud: "The text to read aloud", want: "What they want", way_round: "The way round", tactics: "The tactics",
};

const fields = new WeakMap(); // each editable element's {key, edit, name, text, isOwn, draw}
const sent = new Map(); // by key, the text that is on its way to the adventure
let drafts = {}; // by key, {edit, name, text}
let desk; // {draftName, apply(label, edits)}
let isRedrawing = false;

const readText = (element) => element.textContent.replace(/\s+/g, " ").trim();
const findField = (key) => [...document.querySelectorAll(".editable")].find((each) => fields.get(each).key === key);

/** Return an element that rewrites a `target` of the API's pages. `draw` gives its words. */
export function makeEditable({ text, is_own: isOwn, ...place }, draw) {
  const what = typeof place.item === "string" ? `“${place.item}”` : `${NAMES[place.part]} ${place.item ?? ""}`.trim();
  const name = place.room ? `${what} in room ${place.room}` : what;
  return makeField({ edit: { kind: "set_text", ...place }, name, text, isOwn, draw }, "Write something here…");
}

/** Return a blank line, whose words become a note in a room or, with none, on the first page. */
export function makeNoteLine(room, depth) {
  const name = room ? `A new note in room ${room}` : "A new note";
  return makeField({ edit: { kind: "add_note", room, depth }, name, text: "", draw: () => [] }, "Add a note of your own…");
}

function makeField(field, placeholder) {
  const element = make(
    field.isOwn ? "span.editable.own" : "span.editable",
    { contenteditable: "plaintext-only", role: "textbox", enterkeyhint: "done", spellcheck: "false" },
    field.draw(),
  );
  Object.assign(element, { ariaLabel: field.name }).dataset.placeholder = placeholder;
  fields.set(element, { ...field, key: JSON.stringify(field.edit) });
  return element;
}

/** Start on an adventure, whose `apply(label, edits)` makes a change. Then draw its book. */
export function startWriting(id, apply) {
  desk = { draftName: `texts of ${id}`, apply };
  Object.keys(drafts).forEach(withdraw);
  drafts = readDraft(desk.draftName) ?? {};
  sent.clear();
}

/** Send the drafts that a reload left behind. */
export function sendDrafts() {
  Object.keys(drafts).forEach(send);
}

/** Call `redraw`, and put the drafts and the caret back in whatever it replaced. */
export function keepWriting(redraw) {
  const active = document.activeElement;
  const caret = fields.has(active) ? measureCaret(active) : null;
  isRedrawing = true;
  redraw();
  isRedrawing = false;
  for (const [key, { text }] of Object.entries(drafts)) {
    const element = sent.get(key) !== text && findField(key);
    if (element && readText(element) !== text) fill(element, text).classList.add("changed");
  }
  if (caret !== null && !active.isConnected) placeCaret(findField(fields.get(active).key), caret);
  showPen();
}

function measureCaret(element) {
  const { focusNode, focusOffset } = getSelection();
  if (!element.contains(focusNode)) return 0;
  const range = new Range();
  range.setStart(element, 0);
  range.setEnd(focusNode, focusOffset);
  return range.toString().length;
}

function placeCaret(element, offset) {
  if (!element) return;
  element.focus({ preventScroll: true });
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (offset <= walker.currentNode.length) return getSelection().collapse(walker.currentNode, offset);
    offset -= walker.currentNode.length;
  }
}

function noteTyping(element) {
  const { key, edit, name, text } = fields.get(element);
  if (!element.textContent.trim()) fill(element); // a browser leaves a line break in it
  const isChanged = readText(element) !== text || sent.has(key);
  element.classList.toggle("changed", isChanged);
  if (isChanged) drafts[key] = { edit, name, text: readText(element) };
  else delete drafts[key];
  writeDraft(desk.draftName, drafts);
}

/** Forget a draft, and show the adventure's own words again. */
function discard(key) {
  delete drafts[key];
  writeDraft(desk.draftName, drafts);
  withdraw(key);
  const element = findField(key);
  if (element) fill(element, fields.get(element).draw()).classList.remove("changed");
}

async function send(key) {
  const [own, { draftName, apply }] = [drafts, desk];
  const draft = own[key];
  if (!draft || sent.get(key) === draft.text) return;
  sent.set(key, draft.text);
  withdraw(key);
  try {
    await apply(draft.name, [{ ...draft.edit, text: draft.text }]);
    if (own[key] !== draft) return; // more has been typed since
    delete own[key];
    writeDraft(draftName, own);
    if (own === drafts) discard(key);
  } catch (error) {
    const isOnPage = own === drafts && findField(key);
    const actions = own === drafts ? [["Try again", () => send(key)], ["Discard it", () => discard(key)]] : [];
    const words = isOnPage ? "" : ` You wrote: ${draft.text}`;
    tell(`${draft.name} is not kept yet. ${error.message}${words}`, { topic: key, isFault: true, actions });
  } finally {
    if (sent.get(key) === draft.text) sent.delete(key);
  }
}

/** Leave a text, and keep the keyboard's place in the book. */
function leave(element) {
  element.blur();
  getSelection().removeAllRanges();
}

function cancel(element) {
  discard(fields.get(element).key);
  leave(element);
}

function restore(element) {
  const { edit, name } = fields.get(element);
  cancel(element);
  return desk.apply(name, [{ ...edit, text: null }]);
}

function showPen() {
  const field = fields.get(document.activeElement);
  byId("pen").hidden = !field;
  byId("pen-restore").hidden = !field?.isOwn;
}

function listen(type, act) {
  byId("book").addEventListener(type, (event) => fields.has(event.target) && act(event.target, event));
}

listen("input", noteTyping);
listen("focusin", showPen);
listen("focusout", (element) => {
  // A text that is still the active one has only lost its window, perhaps to copy from another.
  if (isRedrawing || document.activeElement === element) return;
  byId("pen").hidden = true;
  send(fields.get(element).key);
});
listen("keydown", (element, event) => {
  if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  (event.key === "Enter" ? leave : cancel)(element);
});
// A phone's keyboard may send Enter only as input.
listen("beforeinput", (element, event) => {
  if (!["insertParagraph", "insertLineBreak"].includes(event.inputType)) return;
  event.preventDefault();
  leave(element);
});

byId("pen").addEventListener("mousedown", (event) => event.preventDefault()); // the text keeps the focus
for (const [id, act] of Object.entries({ "pen-done": leave, "pen-cancel": cancel, "pen-restore": restore })) {
  byId(id).onclick = () => fields.has(document.activeElement) && act(document.activeElement);
}
