// The buttons in the book that change an adventure.

import { describe } from "./api.js";
import { openCardPicker } from "./card-picker.js";
import { openCardSheet } from "./card-sheet.js";
import { drawSeed, makeMenus } from "./choices.js";
import { Sheet } from "./dialog.js";
import { button, field, make } from "./dom.js";
import { showProgress } from "./notices.js";

/** Return the makers of an adventure's buttons. `findLevel` gives the level that is being read. */
export function makeTools(adventure, { apply, findLevel, goTo, play }) {
  /** Return the level and the room of a section, as they are now. */
  function locate({ depth, room }) {
    const level = adventure.view.levels.find((each) => each.depth === depth);
    return { level, room: level.rooms[room - 1] };
  }

  const redraw = (doing, label, edit) =>
    showProgress(doing, (onProgress) => apply(label, [{ ...edit, seed: drawSeed() }], { onProgress }));
  const change = (section, card) => () => openCardSheet({ locate: () => locate(section), card, apply });

  function addCard(section) {
    const { level, room } = locate(section);
    openCardPicker(`Add to room ${room.number}`, level, (card, onProgress) =>
      apply(`${card} added`, [{ kind: "add_card", depth: level.depth, room: room.number, card }], { onProgress }),
    );
  }

  async function changeParty() {
    const [first] = adventure.view.levels;
    const menus = makeMenus(await describe(), first);
    const isCampaign = adventure.view.kind === "campaign";
    const content = [
      make("div.fields", {}, field("Game", menus.system), field(isCampaign ? "Starting level" : "Party level", menus.level), field("Characters", menus.party)),
      make("p.hint", {}, `The ${first.is_tuned ? "fights are tuned again" : "odds are worked out again"}, and what you wrote stays.`),
      make("p.row.end", {}, make("button.primary", {}, "Fit the adventure")),
    ];
    const sheet = new Sheet("Another party or game", content, ({ system, level, party }) => {
      const edit = { kind: "set_party", system, level: Number(level), party: Number(party) };
      sheet.run("Fitting the fights", (onProgress) => apply("The party or game changed", [edit], { onProgress }));
    });
  }

  return {
    forBook: () => [
      make("p.invitation", {}, "Make it yours: pick any words with a dotted line, and type. Every change can be undone."),
      make(
        "p.row",
        {},
        button("Another party or game", changeParty),
        button("New hook and plot", () => redraw("Drawing a hook", "A new hook and plot", { kind: "redraw_hook" })),
        button("Run it, with dice", play, { class: "on-narrow" }),
      ),
    ],

    forMap: () => button("New map", () => redraw("Drawing a map", "A new map", { kind: "redraw_map", depth: findLevel().depth })),

    /** Return the names of a room's cards that no box leads to. */
    listUnboxed(section) {
      const { room } = locate(section);
      const boxed = [...section.parts.map((part) => part.card), ...room.monsters.flatMap((monster) => [monster.card, ...monster.carries])];
      return room.cards.map(({ name }) => name).filter((name) => !boxed.includes(name));
    },

    forRoom(section, unboxed) {
      const { depth, room } = section;
      const deal = async () => {
        await redraw("Dealing the room", `Room ${room} dealt again`, { kind: "reroll_room", depth, room });
        goTo(section.id);
      };
      return [
        button("Add a monster or card", () => addCard(section)),
        button("Deal this room again", deal),
        unboxed.length > 0 &&
          make("span.hint", {}, "Other cards here: ", unboxed.map((name) => button(name, change(section, name), { class: "link" }))),
      ];
    },

    forBox(section, { card, name }) {
      if (!section.room || !card) return null;
      const { room } = locate(section);
      const isDealt = room.monsters.some(({ id }) => id === card) || room.cards.some((each) => each.name === card);
      return isDealt && button("Change", change(section, card), { "aria-label": `Change ${name}` });
    },
  };
}
