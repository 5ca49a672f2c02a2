// Starts the app, and shows the screen that the address names: `#`, or `#ADVENTURE/PLACE`.

import { ApiError } from "./api-error.js";
import { closeDesk, openDesk } from "./desk.js";
import { byId } from "./dom.js";
import { watchStorage } from "./keeping.js";
import { tell, withdraw } from "./notices.js";
import { prepareOrder } from "./order.js";
import { showShelf } from "./shelf.js";

async function route() {
  const [id, place] = location.hash.slice(1).split("/");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  withdraw("news");
  if (id) {
    try {
      await openDesk(id, place);
      return;
    } catch (error) {
      history.replaceState(null, "", "#");
      tell(error.message, { isFault: true });
    }
  }
  closeDesk();
  withdraw("notes");
  document.title = "mtg-dungeon";
  await showShelf();
  byId("start").hidden = false;
  scrollTo(0, 0);
}

// Whatever no other code has told the user of is told here.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ApiError) event.preventDefault(); // it is no bug, so not for the console
  tell(event.reason?.message ?? "Something failed.", { isFault: true });
});
addEventListener("hashchange", route);
history.scrollRestoration = "manual";
watchStorage();
prepareOrder();
route();
