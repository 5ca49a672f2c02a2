// The way to the API in the static site: a worker that runs the package.

import { ApiError } from "./api-error.js";

const NO_WORKER = {
  kind: "unreachable",
  message: "The app did not load. Check your connection and reload, or try a newer browser.",
};

const waiting = new Map();
let [worker, lastId] = [null, 0];

/** Resolve to a request's reply, or reject with an `ApiError`. */
export function call(request, onProgress = () => {}) {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    waiting.set(++lastId, { resolve, reject, onProgress });
    worker.postMessage({ id: lastId, request: JSON.stringify(request) });
  });
}

function startWorker() {
  // A worker with a blob address inherits the page's content policy. One from a file would not.
  const source = `import ${JSON.stringify(new URL("./worker.js", import.meta.url))};`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const started = new Worker(address, { type: "module" });
  started.onerror = () => giveUp(NO_WORKER);
  started.onmessage = ({ data }) => (data.fatal ? giveUp(data.fatal) : receive(data));
  return started;
}

function receive({ id, line }) {
  const { progress, reply, error } = JSON.parse(line);
  // Calls are answered in turn, so every one that waits is waiting for this step.
  if (progress) return waiting.forEach(({ onProgress }) => onProgress(progress));
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if (error) reject(new ApiError(error));
  else resolve(reply);
}

/** Fail every call that waits. The next one starts a new worker. */
function giveUp(failure) {
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.values()) reject(new ApiError(failure));
  waiting.clear();
}
