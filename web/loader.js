// Downloads and starts the game, or says why it cannot.

const MESSAGES = @MESSAGES@;
const STALLED_AFTER = 30_000;
// Each step of the progress bar costs a frame, which a weak device needs for the download.
const PROGRESS_EVERY = 200;
const WAIT_FOR_UPDATE = 5_000;
const LEAST_BETWEEN_RELOADS = 10_000;

const tags = Object.keys(MESSAGES);
const primary = tag => tag.toLowerCase().split("-")[0];
const closest = wanted =>
  tags.find(tag => tag.toLowerCase() === wanted.toLowerCase()) ?? tags.find(tag => primary(tag) === primary(wanted));
const asked = [new URLSearchParams(location.search).get("language"), storedLanguage()].filter(tag => typeof tag === "string");
const language = [...asked, ...navigator.languages].map(closest).find(Boolean) ?? "en";
const [cover, status, progress, retry] = ["cover", "status", "progress", "retry"].map(id => document.getElementById(id));
const say = id => MESSAGES[language][id];

function storedLanguage() {
  try {
    return JSON.parse(localStorage.getItem("minesweeper.setting/language")).value;
  } catch {
    return undefined;
  }
}

function fail(message) {
  status.textContent = say(message);
  cover.hidden = retry.hidden = false;
  progress.hidden = true;
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context != null;
}

// A browser's first context can take a second, in which the page would read nothing of the download. So a worker asks
// for one first, and the page's own question is then answered at once.
function wakeGraphics() {
  const script = `try { new OffscreenCanvas(1, 1).getContext("webgl2"); } finally { postMessage(0); close(); }`;
  return new Promise(done => {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onmessage = worker.onerror = event => done(event.preventDefault());
  }).catch(() => {});
}

// Progress is counted against the known length, since a compressed response announces another.
async function download(onArrival) {
  const abort = new AbortController();
  let watchdog, shownAt, received = 0;
  const noteProgress = () => {
    [progress.value, shownAt] = [received, performance.now()];
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(), STALLED_AFTER);
  };
  noteProgress();
  const response = await fetch("@APP@/minesweeper_bg.wasm", { signal: abort.signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      if (performance.now() - shownAt >= PROGRESS_EVERY) noteProgress();
      output.enqueue(chunk);
    },
    flush() {
      progress.value = received;
      clearTimeout(watchdog);
      onArrival();
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

// A phone takes the graphics away from a page in the background. The game is saved, so a reload brings it back, paused.
// A page that loses them again at once stops, or it would reload for ever.
function reloadWhenSeen(stop) {
  if (document.hidden) return document.addEventListener("visibilitychange", () => reloadWhenSeen(stop), { once: true });
  if (Date.now() - history.state?.reloadedAt < LEAST_BETWEEN_RELOADS) return stop();
  history.replaceState({ reloadedAt: Date.now() }, "");
  location.reload();
}

// If the worker has an older release whole, that is played, and the browser fetches this one for the next visit.
function askForKeptRelease() {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => location.reload();
  navigator.serviceWorker?.controller?.postMessage({ insteadOf: "@APP@" }, [channel.port2]);
}

async function start() {
  document.documentElement.lang = language;
  document.title = say("title");
  status.textContent = say("loading");
  retry.textContent = say("retry");
  retry.onclick = () => location.reload();
  const hasGraphics = wakeGraphics().then(() => hasWebGl2() || (fail("no-webgl"), false));

  // The language comes beside the program, and the game then finds it in the browser's cache.
  for (const ending of language === "en" ? [] : [".ftl", ".font", "-bold.font"]) {
    fetch(`@APP@/languages/${language}${ending}`).then(response => response.blob()).catch(() => {});
  }
  let module, game;
  const impatience = setTimeout(askForKeptRelease, WAIT_FOR_UPDATE);
  try {
    module = await download(() => clearTimeout(impatience));
    if (!(await hasGraphics)) return;
    // Last, since it asks which tabs are open, and after a reload the old page needs a moment to go.
    game = await import("./@APP@/minesweeper.js");
  } catch {
    askForKeptRelease();
    return (await hasGraphics) && fail("no-download");
  }
  const stop = () => {
    cover.dataset.stopped = true;
    fail("stopped");
  };
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop());
  document.getElementById("game").addEventListener("webglcontextlost", () => reloadWhenSeen(stop));
  await game.default({ module_or_path: module }).catch(stop);
  // Only now, so that the worker finds the game in the browser's cache. Without one the game still plays online.
  navigator.serviceWorker?.register("worker.js").catch(console.warn);
}

start();
