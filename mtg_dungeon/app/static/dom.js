// Makes and updates elements. A string only ever becomes a text node.

export const byId = (id) => document.getElementById(id);

/** Return an element. `tag` may have classes, as in `p.quiet`, and `onclick` and the like listen. */
export function make(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  return fill(element, ...children);
}

/** Replace what an element holds, leaving out whatever is null, false or empty. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function button(label, onclick, attributes = {}) {
  return make("button", { type: "button", onclick, ...attributes }, label);
}

/** Return a control under its label. */
export function field(label, control) {
  return make("label.field", {}, make("span", {}, label), control);
}

/** Return a menu of `[value, label]` pairs. */
export function select(name, pairs, chosen) {
  const options = pairs.map(([value, label]) =>
    make("option", { value, selected: String(value) === String(chosen) }, String(label)),
  );
  return make("select", { name }, options);
}

/** Return a drawing from the package's own SVG, in which it has escaped every word. */
export function parseDrawing(svg) {
  return new DOMParser().parseFromString(svg, "text/html").querySelector("svg");
}

const keys = new WeakMap();

/**
 * Give `parent` one child for each item, and return the children in order.
 * A child whose item is unchanged stays in place, and so keeps the focus and whatever is unfolded.
 */
export function reconcile(parent, items, build, keyOf = JSON.stringify) {
  const spare = Map.groupBy([...parent.children], (child) => keys.get(child));
  const children = items.map((item) => {
    const key = keyOf(item);
    const child = spare.get(key)?.shift() ?? build(item);
    keys.set(child, key);
    return child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  return children;
}
