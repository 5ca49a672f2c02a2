// The book's state, which is kept in the browser where it allows that.
//
// It is stored as { version, values, resets }. The key of a value that belongs to a room starts
// with that room's id and a slash. `resets` holds what each recent reset cleared.

const STATE_VERSION = 1;
const storageKey = `mtg-dungeon:book:${document.body.dataset.book}`;
const painters = [];
let state = { values: {}, resets: [] };
let hasUnsavedChanges = false;

const UNSAVED = {
  refused: "Not saving: this browser’s storage is full or turned off.",
  newer: "Not saving: a newer copy of this book has saved here.",
};

function warn(reason) {
  setText(byId("unsaved"), reason ? `${UNSAVED[reason]} Changes last until this page closes.` : "");
}

// Returns what is stored, or null for nothing readable. It throws if storage is forbidden.
function readStored() {
  const text = localStorage.getItem(storageKey);
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function load() {
  try {
    const stored = readStored();
    if (stored?.version > STATE_VERSION) return warn("newer");
    const resets = Array.isArray(stored?.resets) ? stored.resets : [];
    state = { values: { ...stored?.values }, resets: resets.filter((reset) => reset?.values) };
  } catch {
    warn("refused");
  }
}

function save() {
  hasUnsavedChanges = true;
  try {
    if (readStored()?.version > STATE_VERSION) return warn("newer");
    localStorage.setItem(storageKey, JSON.stringify({ version: STATE_VERSION, ...state }));
    hasUnsavedChanges = false;
    warn(null);
  } catch {
    warn("refused");
  }
}

function repaint() {
  for (const paint of painters) paint();
}

// Returns a value, or `usual` if there is none of its type.
function get(key, usual) {
  const value = state.values[key];
  return value?.constructor === usual.constructor ? value : usual;
}

// Sets some values by their keys. `undefined` removes one.
function set(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) delete state.values[key];
    else state.values[key] = value;
  }
  save();
  repaint();
}

// Sets some values, and returns a function that puts them back.
function setForNow(changes) {
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, state.values[key]]));
  set(changes);
  return () => set(before);
}

// The same book may be open in another tab, or may have been while this one slept.
function catchUp() {
  if (hasUnsavedChanges) return;
  load();
  repaint();
}
addEventListener("storage", ({ key }) => (key === storageKey || key === null) && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
