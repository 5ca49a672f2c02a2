// The requests that the screens make.

import { call } from "./transport.js";

const AS_PAGES = { with_book: false, with_maps: false, with_pages: true };
let description;

/** Resolve to the games, the formats and the limits. */
export function describe() {
  description ??= call({ op: "describe" });
  description.catch(() => (description = undefined));
  return description;
}

export const readDeck = (deck, onProgress) => call({ op: "read_deck", deck }, onProgress);
export const build = (order, onProgress) => call({ op: "build", ...order, ...AS_PAGES }, onProgress);
export const openSave = (save, onProgress) => call({ op: "open", save, ...AS_PAGES }, onProgress);
export const editSave = (save, edits, onProgress) => call({ op: "edit", save, edits, ...AS_PAGES }, onProgress);
export const writeBlocks = (blocks, onProgress) => call({ op: "stat_blocks", blocks }, onProgress);

/** Resolve to a `File` in one of the formats. */
export async function printFile(request, onProgress) {
  const { name, media_type, data } = await call({ op: "download", ...request }, onProgress);
  const bytes = atob(data);
  return new File([new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index))], name, { type: media_type });
}
