// Takes files from the user, and gives files back.

import { make } from "./dom.js";

const DOWNLOAD_MS = 60_000; // for the browser to start on a file before it is let go

export function saveFile(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Download a record's save, which needs no request and so works when nothing else does. */
export function saveRecord({ title, save }) {
  saveFile(new File([save], `${title}.json`, { type: "application/json" }));
}

export function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,").at(-1));
    reader.onerror = () => reject(new Error("That file cannot be read. If it is a folder, pick a file in it."));
    reader.readAsDataURL(file);
  });
}

/** Call `take` with each file that is dropped anywhere on the page. */
export function acceptDrops(take) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("under-file", type === "dragover");
      if (type === "drop" && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
    });
  }
}
