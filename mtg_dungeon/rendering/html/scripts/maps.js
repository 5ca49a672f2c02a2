// Follows the room and the level being read, and works the players' maps.

const roomLinks = all(".mapped > .map .sheet a:not(.stairs)");

function markRoom({ id }) {
  for (const link of roomLinks) link.classList.toggle("here", link.getAttribute("href") === `#${id}`);
}

// The bar keeps the last level read, so that it leads back from the bestiary.
function markLevel(level) {
  byId("bar-map").href = `#${level.querySelector(".map").id}`;
  const players = level.querySelector(".to-players");
  if (players) byId("bar-players").href = players.hash;
}

function follow(selector, mark) {
  const reading = new IntersectionObserver(
    (entries) => entries.forEach((entry) => entry.isIntersecting && mark(entry.target)),
    { rootMargin: "-8% 0px -91% 0px" },
  );
  for (const each of all(selector)) reading.observe(each);
}
follow(".room", markRoom);
follow(".level.mapped", markLevel);

// An enlarged map opens on the room being read, or else on the first.
for (const zoom of all(".zoom input")) {
  const map = zoom.closest(".map");
  const first = '[href="#room-1"], [href^="#room-1-"]';
  const room = () => map.querySelector(".here") ?? map.querySelector(first);
  zoom.onchange = () => room()?.scrollIntoView({ block: "nearest", inline: "center" });
}

for (const handout of all(".handout")) {
  // Going back returns to the very line that was being read.
  let cameFromBook = false;
  addEventListener("hashchange", () => (cameFromBook = location.hash === `#${handout.id}`));
  handout.querySelector(".leave").onclick = (event) => {
    if (!cameFromBook) return;
    event.preventDefault();
    history.back();
  };
  Object.assign(handout.querySelector("button"), { hidden: false, onclick: () => print() });
}
