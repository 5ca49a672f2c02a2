// What stands beside the book: one level's map, its day, and its rooms with their odds.

import { drawGrade } from "./book.js";
import { byId, fill, make, parseDrawing, reconcile } from "./dom.js";

const UNLISTED = ["rooms", "notices"];

// Both are as coarse as the book's own, since they rest on too few fights for finer figures.
const describeCost = (share) => (share < 0.04 ? "<5%" : `${Math.max(5 * Math.round(20 * share), 5)}%`);
function describeChance(chance) {
  const tenths = Math.round(10 * chance);
  return { 0: "hardly ever", 1: "1 time in 10", 10: "nearly always" }[tenths] ?? `${tenths} times in 10`;
}

export function drawSide({ levels, pages }, level) {
  const drawTab = ({ depth }) => make("a.chip", { href: `#level-${depth}`, "aria-current": depth === level.depth && "true" }, `Level ${depth}`);
  fill(byId("levels"), levels.length > 1 && levels.map(drawTab));
  const maps = pages.maps.filter(({ depth }) => depth === level.depth);
  byId("map").hidden = !maps.length;
  reconcile(byId("drawing"), maps, drawMap);
  const chapters = pages.sections.filter((each) => each.level === 2 && !each.rank && !UNLISTED.includes(each.id));
  fill(
    byId("odds"),
    level.day && drawDay(level.day),
    make("ol", {}, level.rooms.map(drawRoom)),
    make("p.row.chapters", {}, make("a", { href: "#book-cover" }, "Cover"), chapters.map(({ id, name }) => make("a", { href: `#${id}` }, name.spans[0][0]))),
  );
}

/** Mark the room that is being read, on the map and in the list. */
export function markPlace(id) {
  for (const link of byId("side").querySelectorAll("#map a, ol a")) {
    link.classList.toggle("here", link.getAttribute("href") === `#${id}`);
  }
}

/** Return sentences on how the odds of two views differ, or "" if they do not. */
export function compareOdds(before, after) {
  const changes = after.levels.flatMap((level, index) => {
    const old = before.levels[index];
    const rooms = level.rooms.flatMap(({ number, rating }, n) => {
      const [was, now] = [old?.rooms[n]?.rating, rating].map(describeRating);
      return was === now ? [] : [`Room ${number}: ${was} → ${now}.`];
    });
    const [was, now] = [old?.day, level.day].map((day) => day && describeChance(day.cleared));
    const day = was && now && was !== now ? [`Winning through: ${was} → ${now}.`] : [];
    return [...(rooms.length > 2 ? [`${rooms.length} rooms have new odds.`] : rooms), ...day];
  });
  return changes.length > 3 ? "The odds have changed on several levels." : changes.join(" ");
}

function describeRating(rating) {
  if (!rating) return "no danger";
  return rating.odds ? `${rating.grade}, ${describeCost(rating.odds.hp_lost)} hp` : rating.grade;
}

function drawMap({ svg, legend }) {
  const symbols = legend.map(([name, mark]) => make("li", {}, parseDrawing(mark), name));
  return make(
    "div",
    {},
    make("div.sheet", {}, parseDrawing(svg)),
    make("details", {}, make("summary", {}, "What the symbols mean"), make("ul.legend", {}, symbols)),
  );
}

function drawDay({ cleared, text, warning }) {
  return make(
    "div.day",
    { title: text },
    make("p", {}, make("span", {}, "The party wins through ", make("b", {}, describeChance(cleared))), make("span.hint", {}, "hit points lost")),
    warning && make("p.warning", {}, warning),
  );
}

function drawRoom({ number, name, anchor, rating }) {
  const cost = rating?.odds && describeCost(rating.odds.hp_lost);
  return make(
    "li",
    {},
    make(
      "a",
      { href: `#${anchor}`, title: rating?.text },
      make("b", {}, number),
      make("span", {}, name),
      rating && drawGrade(rating.grade),
      make("span.cost", {}, cost),
    ),
  );
}
