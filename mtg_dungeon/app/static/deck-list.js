// The pasted list, with its line numbers and what is wrong at each line.

import { button, byId, fill, make } from "./dom.js";

const MOST_NUMBERED_LINES = 2000;
const list = document.querySelector("[name=list]");
let problems = [];

list.addEventListener("scroll", () => (byId("gutter").scrollTop = list.scrollTop));
list.addEventListener("input", () => {
  problems = []; // their lines may have moved
  numberLines();
});

export function numberLines() {
  const faulty = new Set(problems.map(({ line }) => line));
  const length = Math.min(list.value.split("\n").length, MOST_NUMBERED_LINES);
  fill(byId("gutter"), Array.from({ length }, (_, n) => make(faulty.has(n + 1) ? "div.faulty" : "div", {}, n + 1)));
  byId("gutter").scrollTop = list.scrollTop;
}

/** Show a report on the cards, or with null, none. `isOfList` says that its lines are the list's. */
export function showReport(report, isOfList = true) {
  problems = report && isOfList ? report.problems : [];
  numberLines();
  if (!report) return fill(byId("report"));
  const led = report.commanders.length ? `, led by ${report.commanders.join(" and ")}` : "";
  const summary = `${report.count} ${report.count === 1 ? "card" : "cards"} found${led}.`;
  const isShort = report.problems.some(({ unknown }) => unknown);
  fill(
    byId("report"),
    make("p.found", {}, summary, isShort && ` ${report.refusal ?? "Mend these lines, or go on without them."}`),
    report.problems.length > 0 && make("ul.problems", {}, report.problems.map((each) => drawProblem(each, isOfList))),
    report.notes.map((note) => make("p.hint", {}, note)),
  );
}

function drawProblem({ line, message, unknown, suggestions }, isOfList) {
  const was = list.value.split("\n")[line - 1];
  const mend = (text) => () => rewriteLine(line, was, text);
  const offers = suggestions.map(({ name, line_text }) =>
    isOfList && line_text ? button(`Use ${name}`, mend(line_text)) : make("span", {}, `Did you mean ${name}?`),
  );
  return make(
    "li",
    {},
    isOfList && line > 0 && button(`Line ${line}`, () => selectLine(line), { class: "link" }),
    make("span", {}, message),
    offers,
    isOfList && unknown && button("Drop it", mend(null), { class: "link" }),
  );
}

/** Put `text`, or with null nothing, in the place of a line, unless it has changed since. */
function rewriteLine(number, was, text) {
  const lines = list.value.split("\n");
  const index = lines[number - 1] === was ? number - 1 : lines.indexOf(was);
  if (index < 0) return;
  lines.splice(index, 1, ...(text === null ? [] : [text]));
  list.value = lines.join("\n");
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

function selectLine(number) {
  const lines = list.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  list.focus();
  list.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  list.scrollTop = (list.scrollHeight * (number - 3)) / lines.length;
}
