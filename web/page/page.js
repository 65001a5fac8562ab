// Joins the page to the worker that runs the firmware.

import { listen } from "./controls.js";
import { element, paragraph } from "./elements.js";
import * as storage from "./saves.js";
import { allowSound, play } from "./sound.js";
import { offerTransfers } from "./transfer.js";

/** @import { News, Saves, ToPage, ToWorker } from "./messages.js" */

const CANNOT_SAVE = "This browser cannot save the game. To keep it, export the saves before you leave.";
const OPEN_ELSEWHERE = "The game is open in another tab. Close that one to play here.";
const IMPORTED = "imported";
const LINES_KEPT = 30;
const NOTICE_MS = 8000;

const handheld = element("handheld", HTMLElement);
const glass = element("glass", HTMLCanvasElement);
const cover = element("cover", HTMLElement);
const notice = element("notice", HTMLElement);
const spoken = element("spoken", HTMLElement);
const mute = element("mute", HTMLButtonElement);
const copy = element("copy", HTMLButtonElement);

/** @type {Worker | undefined} */
let worker;
/** None while another tab has them. @type {Saves | undefined} */
let saves;
/** @type {(problem: string) => void} */
let onChecked;
let isMuted = false;
let noticeTimer = 0;

/** @param {ToWorker} message */
const tell = (message) => worker?.postMessage(message);

/** This page's address. @param {string} search */
const withQuery = (search) => Object.assign(new URL(location.href), { search, hash: "" });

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

/** @param {Saves} latest */
function keep(latest) {
  saves = latest;
  try {
    storage.store(storage.PRESENT, latest);
    showIfSaved(true);
  } catch {
    showIfSaved(false);
  }
}

/** @param {[number, string] | null} result */
function offerToCopy(result) {
  copy.hidden = !result;
  copy.onclick = async () => {
    const text = `Pico Hearts ${result?.[1]} ${withQuery(`?challenge=${result?.[0]}`)}`;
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
  if (screen) element("screen", HTMLElement).replaceChildren(...screen.map(paragraph));
  if (result !== undefined) offerToCopy(result);
}

/** @param {ToPage} message */
function hear(message) {
  switch (message.kind) {
    case "tick":
      if (message.saves) keep(message.saves);
      if (message.picture) glass.getContext("2d")?.putImageData(message.picture, 0, 0);
      return show(message.news);
    case "console":
      console.log(message.text);
      return message.text === "ready" && becomeReady();
    case "notice":
      return mention(message.text);
    case "checked":
      return onChecked(message.problem);
    case "failure":
      return stop(`The game cannot run: ${message.text}`);
    case "restart":
      return location.reload();
  }
}

function becomeReady() {
  cover.replaceChildren();
  // A reload should continue, and not follow the link again.
  history.replaceState(null, "", withQuery(""));
  navigator.serviceWorker?.register("offline.js").catch(() => mention("This page will not work offline."));
}

function start() {
  cover.textContent = "Loading…";
  try {
    saves = storage.load(storage.PRESENT);
  } catch {
    saves = {};
    showIfSaved(false);
  }
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => worker && hear(data);
  worker.onerror = (event) => stop(`The game cannot run: ${event.message ?? "a file is missing."}`);
  const link = new URLSearchParams(location.search);
  if (link.has(IMPORTED)) mention("The saves have been replaced. About has a button that swaps them back.");
  tell({ kind: "start", saves, challenge: link.get("challenge") ?? "", deal: link.get("deal") ?? "" });
}

/** One tab at a time has the saves. */
async function startWhenAlone() {
  try {
    await navigator.locks.request(
      storage.PRESENT,
      { ifAvailable: true },
      (lock) => lock && new Promise(start),
    );
    cover.textContent = OPEN_ELSEWHERE;
    // By then this release may have left the cache.
    await navigator.locks.request(storage.PRESENT, () => location.reload());
  } catch {
    // Plain HTTP and blocked storage have no locks. There the tab that saves first goes on.
    addEventListener("storage", ({ key }) => {
      if (key !== storage.PRESENT) return;
      saves = undefined;
      stop(`${OPEN_ELSEWHERE} Then reload.`);
    });
    start();
  }
}

listen(handheld, (button, isDown) => {
  tell({ kind: "hold", button, isDown });
  allowSound();
  // Or Enter would go on pressing a button of the page, in place of A.
  if (document.activeElement?.matches("a, button:not([data-button])")) glass.focus({ preventScroll: true });
});
document.addEventListener("visibilitychange", () => tell({ kind: "visibility", isHidden: document.hidden }));

glass.onclick = ({ offsetX, offsetY }) => {
  allowSound();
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

offerTransfers({
  saves: () => saves,
  problemWith: (others) =>
    new Promise((answer) => {
      onChecked = answer;
      if (worker) tell({ kind: "check", saves: others });
      else answer("The game is not running.");
    }),
  restart() {
    stop("Loading…");
    location.replace(withQuery(`?${IMPORTED}`));
  },
});

startWhenAlone().catch((error) => stop(`The game cannot run: ${error}`));
