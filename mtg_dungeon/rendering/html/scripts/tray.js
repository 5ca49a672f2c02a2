"use strict";
// The tray, where a roll or a change is shown, and what the other scripts share.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function button(words, label, onclick) {
  const element = make("button", { type: "button", onclick }, words);
  element.setAttribute("aria-label", label);
  return element;
}

const tray = document.getElementById("tray");
const clearTray = () => tray.replaceChildren();

function announce(figure, words, { aside = "", undo } = {}) {
  const undoing = () => {
    undo();
    clearTray();
  };
  tray.replaceChildren(
    make(
      "div",
      {},
      make("strong", {}, figure),
      make("span", {}, words, make("small", {}, aside)),
      undo ? button("Undo", "Undo", undoing) : "",
      button("×", "Close", clearTray),
    ),
  );
}

addEventListener("keydown", (event) => event.key === "Escape" && clearTray());
addEventListener("hashchange", clearTray);
