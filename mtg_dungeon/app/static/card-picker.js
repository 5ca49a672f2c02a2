// The sheet that picks a card: one of the deck's, or any other by its name.

import { readDeck } from "./api.js";
import { Sheet } from "./dialog.js";
import { button, field, fill, make } from "./dom.js";

/** Ask for a card, and call `take(name, onProgress)` with it. */
export function openCardPicker(title, level, take) {
  const input = make("input", { name: "card", type: "search", autocomplete: "off", required: true, oninput: listCards });
  const lists = make("div.card-lists");
  const pick = (name) => sheet.run("Placing the card", (step) => take(name.trim(), step).catch((error) => suggest(name, error)));

  /** Throw an error again, with a button for each card that an unknown name may have meant. */
  async function suggest(name, error) {
    const report = error.kind === "unknown_cards" && (await readDeck({ kind: "text", text: `1 ${name}` }).catch(() => null));
    const meant = report ? report.problems.flatMap(({ suggestions }) => suggestions) : [];
    throw Object.assign(error, { actions: meant.map((card) => [`Use ${card.name}`, () => pick(card.name)]) });
  }

  function describeCard({ name, kind, level: strength }) {
    const rooms = level.rooms.filter(({ cards }) => cards.some((card) => card.name === name)).map(({ number }) => number);
    return `level ${strength} ${kind}${rooms.length ? `, in room ${rooms.join(", ")}` : ""}`;
  }

  function listCards() {
    const typed = input.value.trim().toLowerCase();
    const cards = level.cards.filter((card) => `${card.name} ${describeCard(card)}`.toLowerCase().includes(typed));
    cards.sort((a, b) => a.level - b.level || a.name.localeCompare(b.name));
    const groups = Map.groupBy(cards, ({ kind }) => kind === "monster");
    const drawCard = (card) =>
      button([make("b", {}, card.name), " ", make("span", {}, describeCard(card))], () => pick(card.name), { class: "offer" });
    const drawGroup = (heading, group) => group && [make("h3", {}, heading), make("div.offers", {}, group.map(drawCard))];
    fill(
      lists,
      drawGroup("Monsters", groups.get(true)),
      drawGroup("Spells, gear and other things", groups.get(false)),
      !cards.length && make("p.hint", {}, "Your deck has no such card. Look it up to bring it in from the rest of Magic."),
    );
  }

  const search = make("div.search", {}, field("Your deck’s, or any Magic card", input), make("button.primary", {}, "Look it up"));
  const sheet = new Sheet(title, [search, lists], ({ card }) => pick(card));
  sheet.dialog.classList.add("wide", "tall");
  listCards();
  if (matchMedia("(pointer: fine)").matches) input.focus(); // a phone's keyboard would hide the list
}
