// The tray, where a roll or a change is shown.

const tray = byId("tray");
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
