// A sheet over the page, which stays open with all that was typed until its work succeeds.

import { button, fill, make } from "./dom.js";
import { showProgress } from "./notices.js";

export class Sheet {
  #fault = make("div.trouble", { role: "alert" });
  #progress = make("div", { role: "status" });
  #isBusy = false;

  /** Open a sheet. `onsubmit` is given the form's values. */
  constructor(title, content, onsubmit = () => {}) {
    const close = button("×", () => this.close(), { class: "close", "aria-label": "Close" });
    this.form = make("form", {}, content, make("footer", {}, this.#progress, this.#fault));
    this.dialog = make("dialog", { "aria-label": title }, make("header", {}, make("h2", {}, title), close), this.form);
    this.form.addEventListener("input", ({ target }) => target.required && this.dialog.classList.add("typed-in"));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onsubmit(Object.fromEntries(new FormData(this.form)));
    });
    this.dialog.addEventListener("close", () => this.dialog.remove());
    document.body.append(this.dialog);
    this.dialog.showModal();
  }

  close() {
    this.dialog.close();
  }

  /** Run `work(onProgress)`, and close. If it fails, say why, with any `actions` of the error. */
  async run(label, work, { staysOpen = false } = {}) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    fill(this.#fault);
    try {
      await showProgress(label, work, this.#progress);
      if (!staysOpen) this.close();
    } catch (error) {
      const actions = (error.actions ?? []).map(([label, act]) => button(label, act));
      fill(this.#fault, make("p", {}, error.message), actions);
      if (!this.dialog.open) throw error; // it was closed meanwhile, so the page must say it
    } finally {
      this.#isBusy = false;
    }
  }
}
