// Marks the room being read on the map, and works the players' map.

const roomLinks = all("#map .sheet a");

function markRoom(id) {
  for (const link of roomLinks) link.classList.toggle("here", link.getAttribute("href") === `#${id}`);
}

const reading = new IntersectionObserver(
  (entries) => entries.forEach((entry) => entry.isIntersecting && markRoom(entry.target.id)),
  { rootMargin: "-8% 0px -91% 0px" },
);
for (const room of all(".room")) reading.observe(room);

// An enlarged map opens on the room being read, or else on the first.
for (const zoom of all(".zoom input")) {
  const map = zoom.closest(".map");
  const room = () => map.querySelector(".here") ?? map.querySelector('[href="#room-1"]');
  zoom.onchange = () => room()?.scrollIntoView({ block: "nearest", inline: "center" });
}

const leave = document.getElementById("leave");
if (leave) {
  // Going back returns to the very line that was being read.
  let cameFromBook = false;
  addEventListener("hashchange", () => (cameFromBook = location.hash === "#players"));
  leave.onclick = (event) => {
    if (!cameFromBook) return;
    event.preventDefault();
    history.back();
  };
  Object.assign(document.getElementById("print"), { hidden: false, onclick: () => print() });
}
