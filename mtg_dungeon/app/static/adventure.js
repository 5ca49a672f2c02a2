// An open adventure: its save and view, its undo and redo, and its record in storage.

import { editSave, openSave } from "./api.js";
import { keepRecord, listRefused, makeId, readRecord } from "./storage.js";

const MOST_UNDOS = 50;
const opened = new Map(); // by id, so that a visit to the start screen does not end undo

/** Sends "change" whenever its state or its storage changes, and "fork" if it becomes a copy. */
export class Adventure extends EventTarget {
  #past = [];
  #future = [];
  #queue = Promise.resolve();
  pending = 0;

  /** `state` is a reply of the API. Each later state also has the `label` of what made it. */
  constructor(record, state) {
    super();
    Object.assign(this, { record, state });
    opened.set(record.id, this);
  }

  /** Store a reply of the API as a new adventure. */
  static async create(state) {
    const adventure = new Adventure({ id: makeId(), revision: 0 }, state);
    await adventure.keep();
    navigator.storage?.persist?.(); // or a browser that is short of room may clear it
    return adventure;
  }

  static async open(id, onProgress) {
    if (opened.has(id)) {
      await opened.get(id).catchUp();
      return opened.get(id);
    }
    const record = await readRecord(id);
    if (!record) throw new Error("That adventure is not in this browser. Open its save, if you have one.");
    return new Adventure(record, await openSave(record.save, onProgress));
  }

  get view() {
    return this.state.view;
  }

  get isKept() {
    return !listRefused().some(({ id }) => id === this.record.id);
  }

  get undoLabel() {
    return this.#past.length ? this.state.label : null;
  }

  get redoLabel() {
    return this.#future.at(-1)?.label ?? null;
  }

  /** Make edits as one step, and resolve to the views before and after, with the API's notes. */
  edit(label, edits, onProgress) {
    return this.#inTurn(async () => {
      const before = this.view;
      const state = await editSave(this.state.save, edits, onProgress);
      if (state.save !== this.state.save) {
        this.#advance({ ...state, label });
        await this.keep();
      }
      return { before, after: state.view, notes: state.notes };
    });
  }

  /** Resolve once every change that has been asked for is made. */
  settle() {
    return this.#queue;
  }

  undo() {
    return this.#step(this.#past, this.#future);
  }

  redo() {
    return this.#step(this.#future, this.#past);
  }

  /** Take up what another tab has stored since, as a step to undo. Resolves to whether it had. */
  catchUp() {
    return this.#inTurn(async () => {
      const record = await readRecord(this.record.id).catch(() => null);
      if (!record || record.revision === this.record.revision) return false;
      this.#advance({ ...(await openSave(record.save)), label: "The change in another tab" });
      this.record = record;
      return true;
    });
  }

  async keep() {
    const { title, pages } = this.view;
    const { id } = this.record;
    this.record = await keepRecord({ ...this.record, title, subtitle: pages.subtitle, save: this.state.save });
    if (this.record.id === id) return;
    opened.delete(id);
    opened.set(this.record.id, this);
    this.dispatchEvent(new Event("fork"));
  }

  /** Try again to store each open adventure that the browser refused. */
  static async keepRefused() {
    for (const each of [...opened.values()]) if (!each.isKept) await each.#inTurn(() => each.keep());
  }

  #advance(state) {
    if (this.#past.push(this.state) > MOST_UNDOS) this.#past.shift();
    this.#future.length = 0;
    this.state = state;
  }

  /** Move to the last state of `from`, and resolve to the views before and after, or to null. */
  #step(from, to) {
    return this.#inTurn(async () => {
      if (!from.length) return null;
      const before = this.view;
      to.push(this.state);
      this.state = from.pop();
      await this.keep();
      return { before, after: this.view, notes: [] };
    });
  }

  /** Run work after all that was asked before it, so that no edit starts from a stale save. */
  #inTurn(work) {
    const count = (change) => {
      this.pending += change;
      this.dispatchEvent(new Event("change"));
    };
    count(1);
    const result = this.#queue.then(work).finally(() => count(-1));
    this.#queue = result.catch(() => {});
    return result;
  }
}
