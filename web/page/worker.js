// Runs MicroPython and ticks the firmware. web/runner/main.py is the other side.

import { unzipSync } from "./fflate.js";
import { loadMicroPython } from "./micropython.js";

/** @import { News, Saves, ToPage, ToWorker } from "./messages.js" */

const SIDE = 240;
const STACK_WORDS = 16_384;
const HEAP_BYTES = 4 << 20;
const SAVES = "/saves";
const INCOMING = "/incoming";
// As in tools/pico_hearts/playing/daily.py.
const FIRST_DAY_MS = Date.UTC(2026, 0, 1);
const DAY_MS = 86_400_000;
const CHALLENGES = 9999;

/** @param {ToPage} message */
const tell = (message) => postMessage(message);

/** @param {Uint8Array} glass RGB565, with the high byte first */
function pictureOf(glass) {
  const picture = new ImageData(SIDE, SIDE);
  const colours = picture.data;
  for (let from = 0, to = 0; from < glass.length; from += 2) {
    const word = (glass[from] << 8) | glass[from + 1];
    colours[to++] = Math.floor(((word >> 11) * 255) / 31);
    colours[to++] = Math.floor((((word >> 5) & 63) * 255) / 63);
    colours[to++] = Math.floor(((word & 31) * 255) / 31);
    colours[to++] = 255;
  }
  return picture;
}

async function fetchGame() {
  const response = await fetch(new URL("game.zip", import.meta.url));
  if (!response.ok) throw new Error(`game.zip gave status ${response.status}`);
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

async function load() {
  const print = (/** @type {string} */ text) => tell({ kind: "console", text });
  const options = { pystack: STACK_WORDS, heapsize: HEAP_BYTES, stdout: print, stderr: print };
  const [python, game] = await Promise.all([loadMicroPython(options), fetchGame()]);
  const files = python.FS;
  for (const [path, content] of Object.entries(game)) {
    files.mkdirTree(`/${path}`.replace(/[^/]+$/, ""));
    files.writeFile(`/${path}`, content);
  }
  python.registerJsModule("worker", {
    randomByte: () => crypto.getRandomValues(new Uint8Array(1))[0],
    restart: () => tell({ kind: "restart" }),
  });
  // Each look-up of a function would make a proxy of it.
  const { follow_link, hold, problem_with, tap, tick } = python.pyimport("web.runner.main");
  return { files, follow_link, hold, problem_with, tap, tick };
}

const loading = load();
let timer = 0;
let isHidden = false;
// A timer waits 4 ms at least. This does not, and still lets the page's messages in between.
const atOnce = new MessageChannel();
let isDue = false;

/** @typedef {Awaited<typeof loading>} Firmware */

/** @param {Firmware} firmware @param {string} folder */
const namesIn = ({ files }, folder) => files.readdir(folder).filter((name) => !name.startsWith("."));

/** @param {Firmware} firmware @param {string} folder @param {Saves} saves */
function fill(firmware, folder, saves) {
  firmware.files.mkdirTree(folder);
  for (const name of namesIn(firmware, folder)) firmware.files.unlink(`${folder}/${name}`);
  for (const [name, content] of Object.entries(saves)) firmware.files.writeFile(`${folder}/${name}`, content);
}

/** @param {Firmware} firmware */
function runTick(firmware) {
  const day = (Math.floor((Date.now() - FIRST_DAY_MS) / DAY_MS) % CHALLENGES) + 1;
  const news = /** @type {News} */ (JSON.parse(firmware.tick(Math.max(day, 0))));
  const { files } = firmware;
  const read = (/** @type {string} */ name) => [name, files.readFile(`${SAVES}/${name}`)];
  const saves = news.hasSaved ? Object.fromEntries(namesIn(firmware, SAVES).map(read)) : undefined;
  const picture = news.hasDrawn ? pictureOf(files.readFile("/glass")) : undefined;
  if (saves || picture || news.tune || news.screen || news.said.length) {
    tell({ kind: "tick", news, picture, saves });
  }
  tickIn(news.waitMs);
}

/** @param {number} ms */
function tickIn(ms) {
  clearTimeout(timer);
  if (isDue || isHidden) return;
  if (ms) {
    timer = setTimeout(tickIn, ms, 0);
  } else {
    isDue = true;
    atOnce.port2.postMessage(null);
  }
}

/** @param {Firmware} firmware @param {ToWorker} message */
function obey(firmware, message) {
  switch (message.kind) {
    case "start": {
      fill(firmware, SAVES, message.saves);
      const text = firmware.follow_link(message.challenge, message.deal);
      if (text) tell({ kind: "notice", text });
      break;
    }
    case "hold":
      firmware.hold(message.button, message.isDown);
      break;
    case "tap":
      firmware.tap(message.x, message.y);
      break;
    case "visibility":
      isHidden = message.isHidden;
      break;
    case "check":
      fill(firmware, INCOMING, message.saves);
      tell({ kind: "checked", problem: firmware.problem_with(INCOMING) });
  }
  tickIn(0);
}

/** @param {unknown} error */
const fail = (error) => tell({ kind: "failure", text: String(error) });

atOnce.port1.onmessage = () => {
  isDue = false;
  loading.then(runTick).catch(fail);
};
addEventListener("message", ({ data }) => loading.then((firmware) => obey(firmware, data)).catch(fail));
