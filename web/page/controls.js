// The drawn buttons, the keyboard and a gamepad, as the handheld's buttons.

// In the firmware's order.
const BUTTONS = ["UP", "DOWN", "LEFT", "RIGHT", "A", "B", "HINT", "LAST_TRICK", "NEW_GAME"];
/** @type {Record<string, string | undefined>} */
const KEYS = {
  arrowup: "UP",
  arrowdown: "DOWN",
  arrowleft: "LEFT",
  arrowright: "RIGHT",
  enter: "A",
  z: "A",
  backspace: "B",
  x: "B",
  h: "HINT",
  l: "LAST_TRICK",
  n: "NEW_GAME",
};
// In the standard mapping: each one's button, and for a direction the axis and the way that it is pushed.
/** @type {Record<string, number[]>} */
const GAMEPAD = {
  A: [0],
  B: [1],
  HINT: [2],
  LAST_TRICK: [3],
  UP: [12, 1, -1],
  DOWN: [13, 1, 1],
  LEFT: [14, 0, -1],
  RIGHT: [15, 0, 1],
};
const STICK_PUSHED = 0.5;
const GAMEPAD_EVERY_MS = 16;

/** In another script, a key has the letter of its place on a US keyboard. @param {KeyboardEvent} event */
function buttonOfKey(event) {
  const isLetter = event.key.length === 1;
  if (event.ctrlKey || event.altKey || event.metaKey || (event.shiftKey && !isLetter)) return undefined;
  const isOtherScript = isLetter && !/[\p{ASCII}\p{Script=Latin}]/u.test(event.key);
  return KEYS[(isOtherScript ? event.code.replace("Key", "") : event.key).toLowerCase()];
}

/** @param {HTMLElement} handheld @param {(button: number, isDown: boolean) => void} onHold */
export function listen(handheld, onHold) {
  /** The button that each finger, key or part of a gamepad holds. @type {Map<string, string>} */
  const held = new Map();

  /** @param {string} source @param {string} [button] none lets go */
  function hold(source, button) {
    const before = new Set(held.values());
    if (button) held.set(source, button);
    else held.delete(source);
    const after = new Set(held.values());
    for (const [number, name] of BUTTONS.entries()) {
      if (before.has(name) === after.has(name)) continue;
      handheld.querySelector(`[data-button=${name}]`)?.classList.toggle("held", after.has(name));
      onHold(number, after.has(name));
    }
  }

  for (const key of handheld.querySelectorAll("button")) {
    const { button } = key.dataset;
    if (!button) continue;
    key.onpointerdown = (event) => {
      event.preventDefault();
      hold(`finger ${event.pointerId}`, event.button ? undefined : button);
    };
    key.onpointerup = key.onpointerleave = (event) => hold(`finger ${event.pointerId}`);
    key.oncontextmenu = (event) => event.preventDefault();
    // Some screen readers click with no pointer.
    key.onclick = (event) => {
      if (event.detail) return;
      hold("click", button);
      hold("click");
    };
  }

  addEventListener("keydown", (event) => {
    const button = buttonOfKey(event);
    const isForPage =
      event.key === "Enter" && document.activeElement?.matches("a, button:not([data-button])");
    if (!button || isForPage || scrollY > handheld.offsetHeight / 2) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, button);
  });
  addEventListener("keyup", (event) => hold(event.code));
  addEventListener("blur", () => {
    for (const source of [...held.keys()]) hold(source);
  });

  let polling = 0;
  function readGamepads() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const [button, [number, axis, way]] of Object.entries(GAMEPAD)) {
      const isDown = pads.some((pad) => pad.buttons[number]?.pressed || pad.axes[axis] * way > STICK_PUSHED);
      hold(`gamepad ${button}`, isDown ? button : undefined);
    }
    clearTimeout(polling);
    if (pads.length && !document.hidden) polling = setTimeout(readGamepads, GAMEPAD_EVERY_MS);
  }
  addEventListener("gamepadconnected", readGamepads);
  document.addEventListener("visibilitychange", () => polling && readGamepads());
}
