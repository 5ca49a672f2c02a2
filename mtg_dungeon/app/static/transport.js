// The way to the API under `mtg-dungeon app`. The static site has another file of this name.

import { ApiError } from "./api-error.js";

// The server hangs up on more than this, which would look as if it had stopped.
const MOST_REQUEST_BYTES = 40_000_000;
const UNREACHABLE = {
  kind: "unreachable",
  message: "The app has stopped. Start it again in its terminal, and then try once more.",
};
const TOO_LARGE = {
  kind: "too_large",
  message: "That is more than the app can take. Check that it is the right file.",
};

/** Resolve to a request's reply, or reject with an `ApiError`. */
export async function call(request, onProgress = () => {}) {
  const body = new TextEncoder().encode(JSON.stringify(request));
  if (body.length >= MOST_REQUEST_BYTES) throw new ApiError(TOO_LARGE);
  let last = {};
  for await (const line of post(body)) {
    last = JSON.parse(line);
    if (last.progress) onProgress(last.progress);
  }
  if (last.reply) return last.reply;
  throw new ApiError(last.error ?? UNREACHABLE);
}

/** Send a request, and yield each line of the response as it comes. */
async function* post(body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/api", { method: "POST", headers, body });
    if (!response.ok) throw new ApiError(UNREACHABLE);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = read.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop();
      yield* lines;
    }
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(UNREACHABLE);
  }
}
