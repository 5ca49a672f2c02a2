// Tells the user what happened, what went wrong and what is taking time.

import { button, byId, fill, make } from "./dom.js";

const SHOWN_MS = 9000;

/**
 * Show a message with `actions`, each `[label, function]`. It replaces the last one of its `topic`.
 * One that `stays` waits to be closed.
 */
export function tell(message, { topic = "news", actions = [], isFault = false, stays = isFault } = {}) {
  withdraw(topic);
  const act = (action) => () => {
    notice.remove();
    action?.();
  };
  const notice = make(
    isFault ? "div.notice.fault" : "div.notice",
    { "data-topic": topic, role: isFault && "alert" },
    make("p", {}, message),
    actions.map(([label, action]) => button(label, act(action))),
    button("×", act(), { class: "close", "aria-label": "Close this message" }),
  );
  byId("notices-tray").append(notice);
  if (!stays) setTimeout(() => notice.matches(":hover, :focus-within") || notice.remove(), SHOWN_MS);
}

export function withdraw(topic) {
  for (const notice of [...byId("notices-tray").children]) {
    if (notice.dataset.topic === topic) notice.remove();
  }
}

/** Return the result of `work(onProgress)`, and meanwhile show in `place` how it is going. */
export async function showProgress(label, work, place = byId("progress")) {
  const words = make("span", {}, `${label}…`);
  const bar = make("progress", { "aria-label": label });
  const line = make("div.progress", {}, words, bar);
  place.append(line);
  try {
    return await work(({ message, percent }) => {
      fill(words, `${message.replace(/[.…]+$/, "")}…`);
      if (percent) Object.assign(bar, { max: 100, value: percent });
      else bar.removeAttribute("value");
    });
  } finally {
    line.remove();
  }
}
