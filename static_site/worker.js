// Runs the package in Pyodide. It is sent {id, request} and sends {id, line}, where a line is
// the API's JSON: progress, and at last a reply or an error.

import settings from "./settings.js";

const CACHE = "/mtg-dungeon-cards";
const FIRST = ["wasm", "stdlib", "libraries", "app"];
const NOT_LOADED = {
  kind: "unreachable",
  message: "A part of the app did not load. Check your connection and try again, or reload.",
};
const CRASHED = {
  kind: "bug",
  message: "The app stopped, perhaps for lack of memory. Nothing was changed. Try again.",
};

class LoadError extends Error {}

const locate = (path) => new URL(path, import.meta.url).href;
const progress = (message, percent = null) => JSON.stringify({ progress: { message, percent } });

/** Download some packs, and return each one's bytes, unzipped. */
async function fetchPacks(names, message, send) {
  const total = names.reduce((sum, name) => sum + settings.packs[name].bytes, 0);
  let [loaded, shown] = [0, -1];
  const count = (chunk, controller) => {
    loaded += chunk.length;
    const percent = Math.floor((100 * loaded) / total);
    if (percent > shown) send(progress(message, (shown = percent)));
    controller.enqueue(chunk);
  };
  const fetchPack = async (name) => {
    const response = await fetch(locate(settings.packs[name].path));
    if (!response.ok) throw new LoadError();
    const counted = response.body.pipeThrough(new TransformStream({ transform: count }));
    return new Response(counted.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  return Promise.all(names.map(fetchPack)).catch(() => Promise.reject(new LoadError()));
}

/** Start Python, and return Pyodide and the module that answers requests. */
async function start(send) {
  const home = locate(settings.pyodide);
  const [[wasm, stdlib, ...code], { loadPyodide }] = await Promise.all([
    fetchPacks(FIRST, "Loading the app", send),
    import(`${home}pyodide.mjs`),
  ]);
  send(progress("Starting the app"));
  // Pyodide fetches these two by name. They come gzipped, since not every host would do that.
  const held = { [`${home}pyodide.asm.wasm`]: wasm, [`${home}python_stdlib.zip`]: stdlib };
  const headers = { "Content-Type": "application/wasm" };
  const realFetch = self.fetch;
  self.fetch = async (url, options) =>
    url in held ? new Response(held[url], { headers }) : realFetch(url, options);
  // With no TZ, Typst would find the time zone by eval, which the content policy forbids.
  const env = { MTG_DUNGEON_CACHE: CACHE, MTG_DUNGEON_SCRYFALL_URL: settings.scryfall, TZ: "UTC0" };
  const pyodide = await loadPyodide({ indexURL: home, env });
  self.fetch = realFetch;
  for (const pack of code) unpack(pyodide, pack);
  pyodide.FS.mkdir(CACHE);
  pyodide.FS.mount(pyodide.FS.filesystems.IDBFS, {}, CACHE);
  return { pyodide, bridge: pyodide.pyimport("bridge") };
}

function unpack(pyodide, pack) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(pack, "zip", { extractDir });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/**
 * Do some work with the card cache, which also holds the pacer's record. Tabs take turns, so
 * together they keep to Scryfall's rate. If storage fails, cards are only fetched again.
 */
function withCache(pyodide, send, work) {
  const sync = (isReading) => new Promise((done) => pyodide.FS.syncfs(isReading, done));
  const turn = async () => {
    await sync(true);
    const result = work();
    await sync(false);
    return result;
  };
  if (!navigator.locks) return turn(); // a page that is not served over HTTPS has none
  const waiting = setTimeout(() => send(progress("Waiting for another tab")), 500);
  return navigator.locks.request(CACHE, () => {
    clearTimeout(waiting);
    return turn();
  });
}

let python = null;
const loadedLater = new Set();

/** Return the last line of a request's answer, fetching any library that it turns out to need. */
async function answer(request, send) {
  python ??= await start(send);
  const { pyodide, bridge } = python;
  const line = await withCache(pyodide, send, () => bridge.answer_or_ask(request, send));
  if (!line.startsWith('{"needs"')) return line;
  const { needs } = JSON.parse(line);
  if (!settings.later.includes(needs) || loadedLater.has(needs)) throw new Error(line);
  const [pack] = await fetchPacks([needs], "Loading the printer, the first time only", send);
  unpack(pyodide, pack);
  loadedLater.add(needs);
  return answer(request, send);
}

let queue = Promise.resolve();
self.onmessage = ({ data: { id, request } }) => {
  const send = (line) => self.postMessage({ id, line });
  const fail = (error) => {
    if (python && error instanceof LoadError) return send(JSON.stringify({ error: NOT_LOADED }));
    // A worker remembers an import that failed, so even then only a new one can try again.
    console.error(error);
    self.postMessage({ fatal: python ? CRASHED : NOT_LOADED });
  };
  queue = queue.then(() => answer(request, send).then(send, fail));
};
