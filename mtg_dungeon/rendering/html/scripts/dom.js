"use strict";
// Finding and making elements.

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const range = (count) => Array.from({ length: count }, (_, place) => place + 1);
const titleOf = (section) => {
  const heading = section.querySelector(":scope > header :is(h2, h3)");
  const number = heading?.querySelector(".number")?.textContent;
  return number ? `${number}.${heading.lastChild.data}` : (heading?.textContent ?? document.title);
};

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function button(words, ariaLabel, onclick, className = "") {
  return make("button", { type: "button", ariaLabel, onclick, className }, words);
}

// Writing the same words again would have a screen reader say them again.
function setText(element, words) {
  if (element.textContent !== `${words}`) element.textContent = words;
}

function onEnter(field, act) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    act();
  });
}

// Gives a parent one child for each item, and calls each child's `paint`, if it has one.
// A child lasts as long as its item's key, so that it keeps the focus and what was typed in it.
function showEach(parent, items, build) {
  const old = new Map([...parent.children].map((child) => [child.itemKey, child]));
  const children = items.map(
    (item) => old.get(item.key) ?? Object.assign(build(item), { itemKey: item.key }),
  );
  const focused = document.activeElement;
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
    child.paint?.();
  });
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
}

// Scrolls to an element, and lets the next Tab start from it.
function goTo(element, block = "start") {
  element.scrollIntoView({ block });
  focusOn(element);
}

function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
