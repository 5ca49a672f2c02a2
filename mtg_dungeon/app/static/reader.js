// Shows one of the package's own web pages, with its dice and trackers, over the whole screen.

import { button, make } from "./dom.js";

export function openReader(title, page, onDownload) {
  const src = URL.createObjectURL(page);
  const dialog = make(
    "dialog.reader",
    { "aria-label": title },
    make(
      "header.bar",
      {},
      button("‹ Back", () => dialog.close()),
      make("span", {}, title),
      button("Download", onDownload, { class: "primary" }),
    ),
    make("iframe", { src, title }),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    URL.revokeObjectURL(src);
  });
  document.body.append(dialog);
  dialog.showModal();
}
