// What the game asks of the page. `src/page.rs` is the other side, and documents each function.

const canvas = document.getElementById("game");
const cover = document.getElementById("cover");

export const parameter = name => new URLSearchParams(location.search).get(name) ?? undefined;
export const locales = () => [...navigator.languages];
export const isHandheld = () => matchMedia("(pointer: coarse)").matches;
export const canvasWidth = () => Math.max(canvas.clientWidth, 1);
export const canvasHeight = () => Math.max(canvas.clientHeight, 1);
export const utcOffset = moment => -60 * new Date(moment).getTimezoneOffset();

export function reveal() {
  if (cover.hidden || cover.dataset.stopped) return;
  cover.hidden = true;
  canvas.focus();
}

export function describe(title, language) {
  if (canvas.ariaLabel !== title) document.title = canvas.ariaLabel = title;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}

export function colour(page, bar) {
  document.body.style.background = page;
  document.querySelector("meta[name=theme-color]").content = bar;
}

const queries = new Map();

export function prefers(query) {
  if (!queries.has(query)) queries.set(query, Object.assign(matchMedia(query), { onchange: () => wake?.() }));
  return queries.get(query).matches;
}

// An iPhone has no full screen for a page.
export function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
}

export function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

// A line of its own each time, so that the same words are read again.
export function announce(line) {
  const region = document.getElementById("speech");
  region.append(Object.assign(document.createElement("p"), { textContent: line }));
  if (region.childElementCount > 20) region.firstElementChild.remove();
}

export function vibrate() {
  // Before the first tap the browser would refuse, and log an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(25);
}

// A browser that emulates a phone reports CSS pixels here, and the canvas would be drawn at a fraction of its size.
const exactSize = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
if (exactSize) {
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    get() {
      const reported = exactSize.get.call(this);
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height]
        .map(length => Math.round(length * devicePixelRatio));
      return Math.abs(reported[0].inlineSize - inlineSize) <= 1 ? reported : [{ inlineSize, blockSize }];
    },
  });
}

// Keys and buttons

const FUNCTION_KEYS = ["F1", "F2", "F6", "F7", "F10"];
const ALT_KEYS = ["AltLeft", "KeyG", "KeyO", "KeyC", "KeyH"];
let isTabClaimed = false;

export function claimTab(claimed) {
  isTabClaimed = claimed;
}

function isGameKey({ key, code, altKey, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey) return key === "z" || key === "v";
  if (altKey || code === "AltLeft") return ALT_KEYS.includes(code) || ["g", "o", "c", "h"].includes(key);
  if (/^F\d+$/.test(key)) return FUNCTION_KEYS.includes(key);
  if (key === "Tab") return isTabClaimed;
  return !/^(Browser|Media|Audio)/.test(key);
}

for (const kind of ["keydown", "keyup"]) {
  canvas.addEventListener(kind, event => isGameKey(event) && event.preventDefault());
}
// With Ctrl the wheel would zoom the page, and sideways it would leave it.
canvas.addEventListener("wheel", event => event.preventDefault(), { passive: false });
canvas.addEventListener("contextmenu", event => event.preventDefault());
// The middle button would start scrolling or paste.
for (const kind of ["mousedown", "mouseup"]) {
  canvas.addEventListener(kind, event => event.button === 1 && event.preventDefault());
}
canvas.addEventListener("pointerdown", () => canvas.focus());

// Sound

let speaker, silence;

export function playSound(samples, sampleRate) {
  speaker ??= window.AudioContext && new AudioContext();
  if (!speaker) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  speaker.resume().catch(() => {});
  // A running context costs processor time even in silence.
  clearTimeout(silence);
  silence = setTimeout(() => speaker.suspend().catch(() => {}), 5000);
}

export function closeSound() {
  clearTimeout(silence);
  speaker?.close().catch(() => {});
  speaker = undefined;
}

// Time

let wake, timer, hiddenAt;

export function onWake(callback) {
  wake = callback;
}

export function wakeAfter(millis) {
  clearTimeout(timer);
  if (millis !== undefined) timer = setTimeout(wake, Math.ceil(millis));
}

export function takeTimeHidden() {
  const ago = hiddenAt === undefined ? undefined : performance.now() - hiddenAt;
  hiddenAt = undefined;
  return ago;
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt ??= performance.now();
  wake?.();
});

// Clipboard

let pasted;

export const address = () => location.origin + location.pathname;

export async function copy(text, question) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(question, text);
  }
}

export async function requestPaste(question) {
  try {
    pasted = await navigator.clipboard.readText();
  } catch {
    pasted = prompt(question) ?? undefined;
  }
  wake();
}

export function takePasted() {
  const text = pasted;
  pasted = undefined;
  return text;
}

export const askText = (question, current) => prompt(question, current) ?? undefined;

// Files

const files = [];
let isWanted;

export function onFile(callback) {
  isWanted = callback;
}

export const takeFile = () => files.shift();

async function receive(file) {
  if (!file || !isWanted) return;
  const contents = isWanted(file.name, file.size) ? await file.arrayBuffer().catch(() => undefined) : undefined;
  files.push({ name: file.name, size: file.size, bytes: contents && new Uint8Array(contents) });
  wake();
}

export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => receive(input.files[0]);
  input.click();
}

addEventListener("dragover", event => event.preventDefault());
addEventListener("drop", event => {
  event.preventDefault();
  receive(event.dataTransfer.files[0]);
});

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Storage

let hasStorageChanged = false;
// A page that comes back from the browser's history has missed the events of its absence.
for (const kind of ["storage", "pageshow"]) addEventListener(kind, () => (hasStorageChanged = true));

export function takeStorageChange() {
  const changed = hasStorageChanged;
  hasStorageChanged = false;
  return changed;
}

function succeeds(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

export const hasStorage = () => succeeds(() => localStorage.getItem("minesweeper.probe"));

export const hasStorageSpace = characters => succeeds(() => {
  localStorage.setItem("minesweeper.probe", " ".repeat(characters));
  localStorage.removeItem("minesweeper.probe");
});

export const lengthOfItems = prefix =>
  Object.keys(localStorage).filter(key => key.startsWith(prefix)).reduce((sum, key) => sum + localStorage[key].length, 0);

export function setAside(key) {
  let number = 1;
  while (localStorage.getItem(`${key}.damaged-${number}`) !== null) number++;
  const copy = `${key}.damaged-${number}`;
  return succeeds(() => localStorage.setItem(copy, localStorage.getItem(key))) ? copy : undefined;
}

// Locks are missing on plain HTTP and refused where storage is off. `work` runs all the same, to report on that.
export async function withStorageLock(work) {
  let hasRun = false;
  const run = () => {
    hasRun = true;
    work();
  };
  try {
    await navigator.locks.request("minesweeper.storage", run);
  } catch (error) {
    if (hasRun) throw error;
    run();
  }
}

// Without locks, each tab takes itself for the only one.
const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};

export const isSlotHeld = slot => held.some(lock => lock.name === `minesweeper.${slot}`);

export function holdSlot(slot) {
  navigator.locks?.request(`minesweeper.${slot}`, () => new Promise(() => {})).catch(() => undefined);
}
