// What the window library leaves out of the browser's input. `src/app/page.rs` documents the exported functions.

/** @returns {boolean} */
export const isMac = () => /^(Mac|iPad|iPhone)/.test(navigator.platform);

// The window library takes every pen for a mouse. That suits a drawing tablet, but on a touch screen a pen should
// tap, press and pan as a finger does.
const pointerType = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType")?.get;
Object.defineProperty(PointerEvent.prototype, "pointerType", {
  /** @returns {string} */
  get() {
    const type = pointerType?.call(this);
    return type === "pen" && navigator.maxTouchPoints > 0 ? "touch" : type;
  },
});

/** @type {number[]} */
const eventTimes = [];

/**
 * @param {Event} event
 * @returns {void}
 */
function noteTime(event) {
  if (event.target instanceof HTMLCanvasElement) eventTimes.push(event.timeStamp);
}

for (const kind of ["pointerdown", "pointerup", "pointercancel", "keydown", "keyup"]) {
  addEventListener(kind, noteTime, { capture: true });
}
// While one button is held, a press or release of another comes as a move.
addEventListener("pointermove", event => event.button >= 0 && noteTime(event), { capture: true });

/** @returns {number[]} */
export function takeEventAges() {
  const now = performance.now();
  return eventTimes.splice(0).map(time => Math.max(now - time, 0));
}

/** @typedef {EventTarget & { destroy(): void }} CloseWatcher */

/** @type {(new () => CloseWatcher) | undefined} */
const CloseWatcher = Reflect.get(window, "CloseWatcher");
/** @type {CloseWatcher | undefined} */
let backWatcher;

/**
 * @param {boolean} claimed
 * @returns {void}
 */
export function claimBack(claimed) {
  if (!claimed) {
    backWatcher?.destroy();
    backWatcher = undefined;
  } else if (!backWatcher && CloseWatcher) {
    backWatcher = new CloseWatcher();
    backWatcher.addEventListener("close", pressEscape);
  }
}

/** A watcher serves only once. The key wakes the game, which then claims the next Back if it has more to close. */
function pressEscape() {
  backWatcher = undefined;
  for (const kind of ["keydown", "keyup"]) {
    document.getElementById("game")?.dispatchEvent(new KeyboardEvent(kind, { key: "Escape", code: "Escape" }));
  }
}
