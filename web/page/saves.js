// The folder of saves in the browser's storage, and as a zip. docs/web.md has both formats.

import { unzipSync, zipSync } from "./fflate.js";

/** @import { Saves } from "./messages.js" */

export const PRESENT = "pico-hearts saves";
export const BEFORE_IMPORT = "pico-hearts saves before import";

// tools/pico_hearts/saved/zipped.py reads a zip by the same rules.
const SAVE = /^((?:.*[/\\])?saves[/\\]|)([a-z-]+\.[ab](?:\.damaged\d+)?)$/;
const LARGEST_ZIP_BYTES = 1 << 20;
const LARGEST_FILE_BYTES = 64 << 10;
const MOST_FILES = 200;

/** What cannot be read is moved aside. Throws if storage is blocked. @param {string} key @returns {Saves} */
export function load(key) {
  const text = localStorage.getItem(key) ?? "{}";
  try {
    const stored = /** @type {Record<string, number[]>} */ (JSON.parse(text));
    return Object.fromEntries(Object.entries(stored).map(([name, bytes]) => [name, Uint8Array.from(bytes)]));
  } catch {
    localStorage.setItem(`${key} damaged`, text);
    return {};
  }
}

/** All or nothing. Throws if storage is blocked or full. @param {string} key @param {Saves} saves */
export function store(key, saves) {
  const files = Object.entries(saves).map(([name, bytes]) => [name, [...bytes]]);
  localStorage.setItem(key, JSON.stringify(Object.fromEntries(files)));
}

/** @param {Saves} saves */
export function zip(saves) {
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync({ saves }));
  return new Blob([bytes], { type: "application/zip" });
}

/** @param {Uint8Array} bytes @param {(name: string, size: number) => boolean} isWanted */
function readZip(bytes, isWanted) {
  try {
    return unzipSync(bytes, { filter: (file) => isWanted(file.name, file.originalSize) });
  } catch (cause) {
    throw new Error("The file cannot be read as a zip.", { cause });
  }
}

/** Throws an error whose message is for the player. @param {File} file @returns {Promise<Saves>} */
export async function unzip(file) {
  if (file.size > LARGEST_ZIP_BYTES) throw new Error("The file is over 1 MB, the limit for a zip of saves.");
  let count = 0;
  let isTooMuch = false;
  const found = readZip(new Uint8Array(await file.arrayBuffer()), (name, size) => {
    if (!SAVE.test(name)) return false;
    isTooMuch ||= ++count > MOST_FILES || size > LARGEST_FILE_BYTES;
    return !isTooMuch;
  });
  if (isTooMuch) throw new Error("The zip holds too much to be saves.");
  const paths = Object.keys(found);
  if (new Set(paths.map((path) => path.replace(SAVE, "$1"))).size > 1) {
    throw new Error("The zip holds more than one folder of saves.");
  }
  return Object.fromEntries(paths.map((path) => [path.replace(SAVE, "$2"), found[path]]));
}
