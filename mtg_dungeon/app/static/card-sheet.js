// The sheet that changes one of a room's cards: its name, numbers and moves, or its place.

import { openCardPicker } from "./card-picker.js";
import { Sheet } from "./dialog.js";
import { button, field, make, select } from "./dom.js";

const NUMBERS = {
  hit_points: "Hit points",
  armor_class: "Armour",
  attack_bonus: "To hit",
  damage: "Damage",
  attacks: "Attacks",
  save_dc: "Save DC",
};

/** Open the sheet for a `card`, which is a monster's id or a card's name, in the room that `locate` gives. */
export function openCardSheet({ locate, card, apply }) {
  const { level, room } = locate();
  const monster = room.monsters.find(({ id }) => id === card);
  const subject = monster ?? room.cards.find(({ name }) => name === card);
  if (!subject) throw new Error(`That card is no longer in room ${room.number}.`);
  const moves = subject.moves.filter((move) => !move.is_keyword);
  const numbers = Object.keys(NUMBERS).filter((key) => monster?.[key] != null);
  const place = { depth: level.depth, room: room.number, card };
  const { name } = subject;

  /** Return an edit for each thing that differs from the card as it is. The name goes last. */
  function listEdits() {
    const values = Object.fromEntries([...new FormData(sheet.form)].map(([key, value]) => [key, value.trim()]));
    const ifNew = (key, old) => (values[key] === String(old) ? null : values[key]);
    const changed = numbers.filter((key) => ifNew(key, monster[key]) !== null);
    const figures = changed.map((key) => [key, key === "damage" ? values[key] : Number(values[key])]);
    const reworded = moves.map((move, n) => ({ move: move.name, name: ifNew(`move-${n}`, move.name), text: ifNew(`text-${n}`, move.text) }));
    return [
      changed.length > 0 && { kind: "set_numbers", ...place, ...Object.fromEntries(figures) },
      ...reworded.map((move) => (move.name ?? move.text) !== null && { kind: "set_move", ...place, ...move }),
      ifNew("name", name) !== null && { kind: "rename_card", depth: level.depth, card: monster?.card ?? card, name: values.name },
    ].filter(Boolean);
  }

  const run = (label, edits) => sheet.run("Trying out the fights", (onProgress) => apply(label, edits, { onProgress }));

  /** Make any changes and close, and resolve to whether that succeeded. */
  async function keep() {
    const edits = listEdits();
    if (edits.length) await run(`${name} changed`, edits);
    else sheet.close();
    return !sheet.dialog.open;
  }

  function move() {
    if (!sheet.form.reportValidity()) return;
    const to = Number(rooms.value);
    const [renames, others] = [true, false].map((is) => listEdits().filter(({ kind }) => (kind === "rename_card") === is));
    run(`${name} moved to room ${to}`, [...others, { kind: "move_card", ...place, to }, ...renames]);
  }

  function swap() {
    openCardPicker(`Swap ${name} for…`, level, async (other, onProgress) => {
      await apply(`${name} swapped for ${other}`, [{ kind: "swap_card", ...place, new: other }], { onProgress });
      sheet.close();
    });
  }

  const drawNumber = (key) =>
    field(NUMBERS[key], make("input", { name: key, type: key === "damage" ? "text" : "number", value: monster[key], required: true }));
  const drawMove = ({ name, usage, text }, n) =>
    make(
      "div.move",
      {},
      make("p", {}, make("input", { name: `move-${n}`, value: name, required: true, "aria-label": `The name of move ${n + 1}` }), make("span.hint", {}, usage)),
      make("textarea", { name: `text-${n}`, rows: 3, required: true, "aria-label": `What ${name} does` }, text),
    );
  const carried = (monster?.carries ?? []).filter((each) => room.cards.some((held) => held.name === each));
  const turnTo = (each) => async () => {
    if (!sheet.form.reportValidity() || !(await keep())) return;
    openCardSheet({ locate, card: each, apply });
  };
  const drawCarried = (each) => button(each, turnTo(each), { class: "link" });
  const others = level.rooms.filter((each) => each !== room);
  const rooms = select("to", others.map((each) => [each.number, `${each.number}. ${each.name}`]));
  rooms.ariaLabel = "The room to move it to";
  const hasCopies = room.cards.some((each) => each.name === (monster?.card ?? card) && each.count > 1);

  const sheet = new Sheet(
    `${name}, in room\u00a0${room.number}`,
    [
      make(
        "div.box.monster",
        {},
        make("input.title", { name: "name", value: name, required: true, "aria-label": "Name" }),
        numbers.length > 0 && make("div.numbers", {}, numbers.map(drawNumber)),
        moves.map(drawMove),
        carried.length > 0 && make("p.hint.carried", {}, "Change what it has: ", carried.map(drawCarried)),
      ),
      make(
        "p.row.end",
        {},
        moves.length > 0 && make("span.hint", {}, "The odds follow the numbers, but not the words of a move."),
        make("button.primary", {}, "Keep the changes"),
      ),
      make("h3", {}, hasCopies ? "Or take one of them elsewhere" : "Or take it elsewhere"),
      make(
        "p.row",
        {},
        button("Swap for another", swap),
        button("Remove", () => run(`${name} removed`, [{ kind: "remove_card", ...place }])),
        others.length > 0 && make("span.row.joined", {}, button("Move to", move), rooms),
      ),
    ],
    keep,
  );
}
