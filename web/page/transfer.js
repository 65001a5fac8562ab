// The buttons that export and import the saves.

import { element } from "./elements.js";
import * as storage from "./saves.js";

/** @import { Saves } from "./messages.js" */

const SECOND_IMPORT =
  "The saves from before your last import will be lost, and the present ones kept in their place.";

const news = element("import-news", HTMLElement);
const chooser = element("chooser", HTMLInputElement);
const swap = element("undo-import", HTMLButtonElement);

/** @param {unknown} error */
function refuse(error) {
  const isStorage = error instanceof DOMException;
  const why = isStorage ? "This browser's storage is blocked or full." : /** @type {Error} */ (error).message;
  news.textContent = `Nothing was changed. ${why}`;
}

/** @param {string} key */
function storedIn(key) {
  try {
    return storage.load(key);
  } catch {
    return {};
  }
}

const isEmpty = (/** @type {Saves} */ saves) => !Object.keys(saves).length;

/**
 * @param {object} game
 * @param {() => Saves | undefined} game.saves the present ones, unless another tab has them
 * @param {(saves: Saves) => Promise<string>} game.problemWith
 * @param {() => void} game.restart
 */
export function offerTransfers(game) {
  /** The present ones are kept, to be swapped back. @param {() => Promise<Saves | undefined>} find */
  async function replaceWith(find) {
    try {
      if (!game.saves()) throw new Error("The game is open in another tab.");
      const others = await find();
      if (!others) return;
      const earlier = storage.load(storage.BEFORE_IMPORT);
      storage.store(storage.BEFORE_IMPORT, game.saves() ?? {});
      try {
        storage.store(storage.PRESENT, others);
      } catch (error) {
        storage.store(storage.BEFORE_IMPORT, earlier);
        throw error;
      }
      game.restart();
    } catch (error) {
      refuse(error);
    }
  }

  async function readChosen() {
    const [file] = chooser.files ?? [];
    const saves = await storage.unzip(file);
    const problem = await game.problemWith(saves);
    if (problem) throw new Error(problem);
    return swap.hidden || confirm(SECOND_IMPORT) ? saves : undefined;
  }

  element("export", HTMLButtonElement).onclick = () => {
    const saves = game.saves() ?? storedIn(storage.PRESENT);
    news.textContent = isEmpty(saves) ? "Nothing has been saved yet." : "";
    if (isEmpty(saves)) return;
    const href = URL.createObjectURL(storage.zip(saves));
    Object.assign(document.createElement("a"), { href, download: "pico-hearts-saves.zip" }).click();
  };
  element("import", HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    if (chooser.files?.length) await replaceWith(readChosen);
    chooser.value = "";
  };
  swap.hidden = isEmpty(storedIn(storage.BEFORE_IMPORT));
  swap.onclick = () => replaceWith(async () => storage.load(storage.BEFORE_IMPORT));
}
