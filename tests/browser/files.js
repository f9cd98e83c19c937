// Files that go in and out of the page, and what it has stored.

import { readFileSync } from "node:fs";

/** Reads a table of the game's database as `docs/developers/storage.md` describes it. `query` is a method of the table. */
export const stored = (player, table, query) => player.page.evaluate(async ([table, query]) => {
  const answer = request => new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: fail }));
  const database = await answer(indexedDB.open("minesweeper"));
  return answer(database.transaction(table).objectStore(table)[query]()).finally(() => database.close());
}, [table, query]);

export const storedEntries = async player =>
  (await stored(player, "entries", "getAll")).flatMap(record => record.split("\n")).map(line => JSON.parse(line));

export const storedReplays = player => stored(player, "replays", "count");

export const speech = player => player.page.locator("#speech").textContent();

/** Presses these keys in Game > Files, and returns the download. */
export async function save(player, ...keys) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.keys("Alt+g", "f", ...keys)]);
  const buffer = readFileSync(await download.path());
  return { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer };
}

export async function drop(player, name, buffer) {
  await player.page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(text), sign => sign.charCodeAt(0))], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [name, Buffer.from(buffer).toString("base64")]);
}

/** A game of 12 × 10 cells in the Dark theme, as a PNG. */
export const SCREENSHOT = readFileSync(new URL("../../crates/picture-reader/tests/made_up/themes/dark.png", import.meta.url));

export const copyScreenshot = player => player.page.evaluate(text => {
  const picture = new Blob([Uint8Array.from(atob(text), sign => sign.charCodeAt(0))], { type: "image/png" });
  return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
}, SCREENSHOT.toString("base64"));
