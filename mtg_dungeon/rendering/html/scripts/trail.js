// Remembers the line that was being read when a link was followed, and returns to it.

const MOST_STEPS_KEPT = 20;
const LINES = "p, li, tr, blockquote, h2, h3, .box > header, .hp";
// Each step is an element, how far it was from the top of the screen, and the section it is in.
// Its `isOffered` is false once the reader has found it again, or has gone on to another room.
const trail = [];
let lastWorked = null; // the element of the book that last had the focus, short of a whole section

const topOf = (element) => element.getBoundingClientRect().top;
const isOnScreen = (element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
};

// The innermost section that a little way down the screen runs through.
function sectionBeingRead() {
  const depth = innerHeight / 5;
  return all("main section").findLast((section) => {
    const { top, bottom } = section.getBoundingClientRect();
    return top <= depth && bottom + 48 > depth;
  });
}

// The section that was last worked in, if that is in sight, or else the one being read.
// It is null unless it is a room or has monsters.
function sceneBeingRead() {
  const isWorking = lastWorked && isOnScreen(lastWorked);
  const section = (isWorking && lastWorked.closest("section")) || sectionBeingRead();
  return section && (section.matches(".room") || hasMonsters(section)) ? section : null;
}

// Notes the control that is about to lead away, or else the first line on the screen.
function leaveTrail(control) {
  const section = control?.closest("main section") ?? sectionBeingRead();
  if (!section) return;
  const marks = [control, document.activeElement].filter((each) => section.contains(each) && each !== section);
  const element = [...marks, ...all(LINES, section)].find(isOnScreen) ?? section;
  const last = trail.at(-1);
  if (last && isBackAt(last)) trail.pop();
  trail.push({ element, top: topOf(element), section, isOffered: true });
  trail.splice(0, trail.length - MOST_STEPS_KEPT);
  requestAnimationFrame(paintTrail);
}

const isBackAt = ({ element, top }) => Math.abs(topOf(element) - top) < 4;

function goBack() {
  const step = trail.pop();
  if (step) {
    const isThere = step.element.checkVisibility();
    if (isThere) scrollBy(0, topOf(step.element) - step.top);
    else step.section.scrollIntoView();
    focusOn(isThere ? step.element : step.section);
  }
  paintTrail();
}

function paintTrail() {
  const step = trail.at(-1);
  const back = byId("back");
  if (step?.isOffered && isOnScreen(step.element)) step.isOffered = false;
  back.hidden = !step?.isOffered;
  const words = step && `ack to ${titleOf(step.section)}`;
  if (back.hidden || back.lastChild?.data === words) return;
  back.replaceChildren(make("span", { className: "key" }, "B"), words);
}

// The map opens with the focus on the room being read. Beside the key, it needs no scrolling.
function goToMap(map) {
  const { top, bottom } = map.getBoundingClientRect();
  const isBeside = getComputedStyle(map).position === "sticky" && top > -1 && bottom < innerHeight;
  if (!isBeside) {
    location.hash = map.id; // so that the browser's own Back returns too
    map.scrollIntoView();
  }
  (map.querySelector(".here") ?? map.querySelector("a")).focus({ preventScroll: true });
}

function followLink(event) {
  const link = event.target.closest('a[href^="#"]');
  const target = link && byId(link.getAttribute("href").slice(1));
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.closest(".handout") || target.matches(".handout")) return; // maps.js returns from these
  const map = link.closest(".map");
  // From the map, the room that was being read is found as it was left.
  if (map && trail.at(-1)?.section === target && trail.at(-1).isForMap) {
    event.preventDefault();
    return goBack();
  }
  const isOnTheWay = map && trail.at(-1)?.isForMap;
  if (isOnTheWay) trail.at(-1).isForMap = false;
  else leaveTrail(link);
  if (target.matches(".room, .level")) for (const step of trail) step.isOffered = false;
  if (target.matches(".map")) {
    event.preventDefault();
    if (trail.length) trail.at(-1).isForMap = true;
    goToMap(target);
  }
}

addEventListener("click", followLink);
addEventListener("focusin", ({ target }) => {
  if (target.closest?.("main")) lastWorked = target.matches("section") ? null : target;
});
addEventListener("scroll", paintTrail);
byId("back").onclick = goBack;
