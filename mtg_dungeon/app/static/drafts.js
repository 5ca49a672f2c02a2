// Holds what is typed but not yet in an adventure, so that it outlasts a reload of its tab.

const inMemory = new Map();

export function readDraft(name) {
  try {
    return inMemory.get(name) ?? JSON.parse(sessionStorage.getItem(name));
  } catch {
    return null;
  }
}

export function writeDraft(name, value) {
  inMemory.set(name, value);
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It is still in memory, and the page asks before it is left with a text half changed.
  }
}
