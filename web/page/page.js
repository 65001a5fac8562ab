// Joins the page to the worker that runs the firmware.

import { listen } from "./controls.js";
import { element, paragraph } from "./elements.js";
import * as storage from "./saves.js";
import { allowSound, play } from "./sound.js";

/** @import { News, Saves, ToPage, ToWorker } from "./messages.js" */

const CANNOT_SAVE = "This browser cannot save the game. To keep it, export the saves before you leave.";
const OPEN_ELSEWHERE = "The game is open in another tab. Close that one to play here.";
const LINES_KEPT = 30;
const NOTICE_MS = 8000;

const handheld = element("handheld", HTMLElement);
const glass = element("glass", HTMLCanvasElement);
const cover = element("cover", HTMLElement);
const notice = element("notice", HTMLElement);
const spoken = element("spoken", HTMLElement);
const mute = element("mute", HTMLButtonElement);
const copy = element("copy", HTMLButtonElement);
const chooser = element("chooser", HTMLInputElement);
const undoImport = element("undo-import", HTMLButtonElement);
const importNews = element("import-news", HTMLElement);

/** @type {Worker | undefined} */
let worker;
/** @type {Saves} */
let saves = {};
// What could not be read must not be written over.
let mayStore = true;
let isMuted = false;
let noticeTimer = 0;

/** @param {ToWorker} message */
const tell = (message) => worker?.postMessage(message);

/** Over the glass, for good. @param {string} text */
function stop(text) {
  worker?.terminate();
  worker = undefined;
  cover.textContent = text;
}

/** @param {string} text */
function mention(text) {
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** @param {boolean} isSaved */
function showIfSaved(isSaved) {
  const warning = element("unsaved", HTMLElement);
  if (isSaved === Boolean(warning.textContent)) warning.textContent = isSaved ? "" : CANNOT_SAVE;
}

function keep() {
  try {
    if (mayStore) storage.store(storage.PRESENT, saves);
    showIfSaved(mayStore);
  } catch {
    showIfSaved(false);
  }
}

/** @param {[number, string] | null} result */
function offerToCopy(result) {
  copy.hidden = !result;
  copy.onclick = async () => {
    const text = `Pico Hearts ${result?.[1]} ${new URL(`?challenge=${result?.[0]}`, location.href)}`;
    try {
      await navigator.clipboard.writeText(text);
      mention(`Copied: ${text}`);
    } catch {
      prompt("Copy this:", text);
    }
  };
}

/** @param {News} news */
function show({ isTurned, tune, said, screen, result }) {
  handheld.classList.toggle("turned", isTurned);
  if (tune && !isMuted) play(tune);
  spoken.append(...said.map(paragraph));
  while (spoken.childElementCount > LINES_KEPT) spoken.firstChild?.remove();
  if (screen) {
    element("screen", HTMLElement).replaceChildren(...screen.map(paragraph));
    offerToCopy(result ?? null);
  }
}

/** The present ones are kept, to be brought back. @param {Saves} others */
function replaceSaves(others) {
  try {
    if (!mayStore) throw new Error(CANNOT_SAVE);
    const earlier = storage.load(storage.BEFORE_IMPORT);
    storage.store(storage.BEFORE_IMPORT, saves);
    try {
      storage.store(storage.PRESENT, others);
    } catch (error) {
      storage.store(storage.BEFORE_IMPORT, earlier);
      throw error;
    }
  } catch {
    return refuseImport("This browser's storage is blocked or full.");
  }
  stop("Loading…");
  history.scrollRestoration = "manual";
  location.replace(location.pathname);
}

/** @param {string} why */
function refuseImport(why) {
  importNews.textContent = `Nothing was changed. ${why}`;
}

/** @param {ToPage} message */
function hear(message) {
  switch (message.kind) {
    case "tick":
      if (message.saves) {
        saves = message.saves;
        keep();
      }
      if (message.picture) glass.getContext("2d")?.putImageData(message.picture, 0, 0);
      return show(message.news);
    case "console":
      console.log(message.text);
      return message.text === "ready" && becomeReady();
    case "notice":
      return mention(message.text);
    case "checked":
      return message.problem ? refuseImport(message.problem) : replaceSaves(message.saves);
    case "failure":
      return stop(`The game cannot run: ${message.text}`);
    case "restart":
      return location.reload();
  }
}

function becomeReady() {
  cover.replaceChildren();
  // A reload should continue, and not follow the link again.
  history.replaceState(null, "", location.pathname + location.hash);
  navigator.serviceWorker?.register("offline.js").catch(() => mention("This page will not work offline."));
}

function start() {
  cover.textContent = "Loading…";
  try {
    saves = storage.load(storage.PRESENT);
    undoImport.hidden = !Object.keys(storage.load(storage.BEFORE_IMPORT)).length;
  } catch {
    mayStore = false;
    showIfSaved(false);
  }
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => worker && hear(data);
  worker.onerror = (event) => stop(`The game cannot run: ${event.message ?? "a file is missing."}`);
  const link = new URLSearchParams(location.search);
  tell({ kind: "start", saves, challenge: link.get("challenge") ?? "", deal: link.get("deal") ?? "" });
}

/** One tab at a time has the saves. */
async function startWhenAlone() {
  const startAndHold = () => new Promise(start);
  try {
    await navigator.locks.request(storage.PRESENT, { ifAvailable: true }, (lock) => lock && startAndHold());
    cover.textContent = OPEN_ELSEWHERE;
    await navigator.locks.request(storage.PRESENT, startAndHold);
  } catch {
    // Plain HTTP and blocked storage have no locks. There the tab that saves first goes on.
    addEventListener(
      "storage",
      ({ key }) => key === storage.PRESENT && stop(`${OPEN_ELSEWHERE} Then reload.`),
    );
    start();
  }
}

listen(handheld, (button, isDown) => tell({ kind: "hold", button, isDown }));
for (const kind of ["keydown", "pointerup"]) addEventListener(kind, allowSound);
document.addEventListener("visibilitychange", () => tell({ kind: "visibility", isHidden: document.hidden }));

glass.onclick = ({ offsetX, offsetY }) => {
  const scale = glass.width / glass.clientWidth;
  tell({ kind: "tap", x: Math.floor(offsetX * scale), y: Math.floor(offsetY * scale) });
};

// Where the display's own pixels can be seen, each of the game's takes a whole number of them.
new ResizeObserver(([{ contentRect }]) => {
  const step = glass.width / devicePixelRatio;
  const room = Math.min(contentRect.width, contentRect.height);
  glass.style.width = `${devicePixelRatio < 2 && room > step ? room - (room % step) : room}px`;
}).observe(element("window", HTMLElement));

mute.onclick = (event) => {
  isMuted = !isMuted;
  mute.ariaPressed = String(isMuted);
  play([]);
  if (event.detail) mute.blur(); // or Enter would press it again, in place of A
};

element("export", HTMLButtonElement).onclick = () => {
  const href = URL.createObjectURL(storage.zip(saves));
  Object.assign(document.createElement("a"), { href, download: "pico-hearts-saves.zip" }).click();
};
element("import", HTMLButtonElement).onclick = () => chooser.click();
chooser.onchange = async () => {
  const [file] = chooser.files ?? [];
  try {
    if (!worker) throw new Error("The game is not running in this tab.");
    if (file) tell({ kind: "check", saves: await storage.unzip(file) });
  } catch (error) {
    refuseImport(/** @type {Error} */ (error).message);
  }
  chooser.value = "";
};
undoImport.onclick = () => worker && replaceSaves(storage.load(storage.BEFORE_IMPORT));

startWhenAlone().catch((error) => stop(`The game cannot run: ${error}`));
