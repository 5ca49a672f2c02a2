// The menus for a party and a game, and the start form's values as the API takes them.

import { select } from "./dom.js";

const HOURS = [2, 3, 4, 5, 6, 8];
const USUAL = { system: "5e", level: 3, party: 4, hours: 4, levels: 3 };

const countTo = (most) => Array.from({ length: most }, (_, index) => [index + 1, index + 1]);

/** Return a menu for each of the plain choices, by name. */
export function makeMenus({ games, limits }, chosen = {}) {
  const pairs = {
    system: games.map(({ id, name }) => [id, name[0].toUpperCase() + name.slice(1)]),
    level: countTo(limits.level),
    party: countTo(limits.party),
    hours: [...HOURS.map((hours) => [hours, `${hours} hours`]), ["", "Any"]],
    levels: countTo(limits.levels),
  };
  return Object.fromEntries(Object.keys(pairs).map((name) => [name, select(name, pairs[name], chosen[name] ?? USUAL[name])]));
}

/** Return all of a `build` request but its deck. */
export function readOrder(values) {
  const isCampaign = values.product === "campaign";
  const rooms = values.rooms ? Number(values.rooms) : null;
  return {
    levels: isCampaign ? Number(values.levels) : null,
    commanders: isCampaign && values.commander.trim() ? [values.commander] : [],
    seed: values.seed.trim() || null,
    choices: {
      ...readBlockChoices(values),
      party: Number(values.party),
      rooms,
      hours: isCampaign || rooms !== null || !values.hours ? null : Number(values.hours),
      layout: values.layout,
      stock: values.layout === "gauntlet" ? "deal" : values.stock,
      room_die: Number(values.room_die),
      avoid: values.avoid.split(",").map((word) => word.trim()).filter(Boolean),
      balance: "balance" in values,
      roll_hp: "roll_hp" in values,
      sideboard: "sideboard" in values,
    },
  };
}

export function readBlockChoices(values) {
  return { system: values.system, level: Number(values.level), literal: "literal" in values, sentient: "sentient" in values };
}

/** Return the deck that the form names, or null if its list or theme is empty. */
export function readSource(values, deckName) {
  const list = values.list.trim();
  const theme = values.theme.trim();
  if (values.source === "starter") {
    return { kind: "starter", name: values.product === "campaign" ? "starter-commander" : "starter" };
  }
  if (values.source === "search") {
    // A bare word would search the cards' names, where a game master means a kind of creature.
    const query = /^[\p{L}'-]+$/u.test(theme) ? `(t:${theme} or o:${theme})` : theme;
    return theme ? { kind: "search", query, seed: values.seed.trim() || drawSeed() } : null;
  }
  if (/^https?:\/\/\S+$/.test(list)) return { kind: "address", address: list };
  return list ? { kind: "text", text: values.list, name: deckName } : null;
}

export const drawSeed = () => String(Math.floor(Math.random() * 1e6));
