// Lays out an adventure's pages, and leaves alone whatever an edit did not change.

import { byId, fill, make, parseDrawing, reconcile } from "./dom.js";
import { makeEditable, makeNoteLine } from "./writing.js";

const STYLE_TAGS = { bold: "b", italic: "i", quiet: "span.quiet", mark: "mark" };

/** Show a view's pages. `tools` makes the buttons: `forBox(section, box)` and `forRoom(section)`. */
export function drawBook({ pages }, tools) {
  const { title, subtitle, lines } = pages;
  reconcile(byId("book-cover"), [{ title, subtitle, lines }], drawCover);
  const frames = reconcile(byId("sections"), pages.sections, drawFrame, ({ id, level }) => `${id} ${level}`);
  pages.sections.forEach((section, index) => {
    const { parts, ...heading } = section;
    const pieces = [{ kind: "heading", ...heading }, ...parts];
    if (section.room || index === 0) pieces.splice(findNotesEnd(pieces), 0, { kind: "note" });
    if (section.room) pieces.push({ kind: "tools", unboxed: tools.listUnboxed(section) });
    reconcile(frames[index], pieces, (piece) => drawPiece(piece, section, tools));
  });
}

export function clearBook() {
  fill(byId("book-cover"));
  fill(byId("sections"));
}

export const drawGrade = (grade) => make("span.tag", { "data-grade": grade }, grade);

/** Return the index after the list that a new note joins, or else after the first part. */
function findNotesEnd(pieces) {
  const list = pieces.findIndex(({ kind, lines }) => kind === "bullets" && lines.flat().some((run) => run.target));
  return list < 0 ? 2 : list + 1;
}

function drawCover({ title, subtitle, lines }) {
  return make(
    "header.cover",
    {},
    make("h1", {}, drawRun(title)),
    make("p.subtitle", {}, subtitle),
    lines.map((line) => make("p", {}, line.map(drawRun))),
  );
}

function drawFrame({ id, room, depth }) {
  return make(room ? "section.room" : "section", { id, tabindex: -1, "data-depth": depth });
}

function drawPiece(piece, section, tools) {
  if (piece.kind === "heading") return drawHeading(piece);
  if (piece.kind === "note") return make("p.note-line", {}, makeNoteLine(section.room, section.depth));
  if (piece.kind === "tools") return make("p.row.tools", {}, tools.forRoom(section, piece.unboxed));
  if (piece.kind === "box") return drawBox(piece, tools.forBox(section, piece));
  return drawPart(piece);
}

function drawHeading({ level, name, rank, room, tags, grade, leader }) {
  const drawTag = (tag) => (tag === grade ? drawGrade(tag) : make(tag === leader ? "span.tag.leader" : "span.tag", {}, tag));
  const lead = room ? make("span.number", {}, room) : rank && make("span.rank", {}, rank);
  return make(
    "header",
    {},
    make(level > 2 ? "h3" : "h2", {}, lead, lead && " ", make("span", {}, drawRun(name))),
    tags.length > 0 && make("p.tags", {}, tags.map(drawTag)),
  );
}

function drawBox({ id, tone, name, title, parts, emblem, original }, tool) {
  const drawFace = (lines) => make("div.face", {}, lines.map((line) => make("p", {}, line)));
  return make(
    `article.box.${tone}`,
    { id: id || null, tabindex: id ? -1 : null, "aria-label": name },
    make("header", {}, emblem && parseDrawing(emblem), make("span", {}, title.map(drawRun)), tool),
    parts.map(drawPart),
    original.length > 0 && make("details", {}, make("summary", {}, "Original card"), original.map(drawFace)),
  );
}

function drawPart({ kind, lines, role, head, rows }) {
  if (kind === "paragraph") return make("p", { "data-role": role }, lines[0].map(drawRun));
  if (kind === "aloud") return make("blockquote.aloud", {}, lines[0].map(drawRun));
  if (kind === "bullets") return make("ul", {}, lines.map((line) => make("li", {}, line.map(drawRun))));
  const drawRow = (cells) => make("tr", {}, cells.map((cell) => make("td", {}, cell.map(drawRun))));
  const top = make("thead", {}, make("tr", {}, head.map((cell) => make("th", { scope: "col" }, cell))));
  return make("div.grid", {}, make("table", {}, top, make("tbody", {}, rows.map(drawRow))));
}

function drawRun({ spans, target }) {
  const draw = () => spans.map(drawSpan);
  return target ? makeEditable(target, draw) : draw();
}

function drawSpan([words, style, link]) {
  if (link) return make("a", { href: `#${link}` }, words);
  return style in STYLE_TAGS ? make(STYLE_TAGS[style], {}, words) : words;
}
