// The sheet that picks a card: one of the deck's, or any other by its name.

import { Sheet } from "./dialog.js";
import { button, field, fill, make } from "./dom.js";

/** Ask for a card, and call `take(name, onProgress)` with it. The level's undealt cards come first. */
export function openCardPicker(title, level, take) {
  const input = make("input", { name: "card", type: "search", autocomplete: "off", required: true, oninput: listCards });
  const lists = make("div.card-lists");
  const pick = (name) => sheet.run("Placing the card", (onProgress) => take(name.trim(), onProgress));

  function listCards() {
    const typed = input.value.trim().toLowerCase();
    const cards = Object.entries(level.cards).filter((card) => card.join(" ").toLowerCase().includes(typed));
    const groups = Map.groupBy(cards.sort(), ([name]) => level.reserve.includes(name));
    const drawCard = ([name, about]) => button([make("b", {}, name), " ", make("span", {}, about)], () => pick(name), { class: "offer" });
    const drawGroup = (heading, group) => group && [make("h3", {}, heading), make("div.offers", {}, group.map(drawCard))];
    fill(
      lists,
      drawGroup("Not dealt yet", groups.get(true)),
      drawGroup("Already in the adventure", groups.get(false)),
      !cards.length && make("p.hint", {}, "Your deck has no such card. Look it up to bring it in from the rest of Magic."),
    );
  }

  const search = make("div.search", {}, field("Search your deck, or name any Magic card", input), make("button.primary", {}, "Look it up"));
  const sheet = new Sheet(title, [search, lists], ({ card }) => pick(card));
  sheet.dialog.classList.add("wide", "tall");
  listCards();
  if (matchMedia("(pointer: fine)").matches) input.focus(); // a phone's keyboard would hide the list
}
