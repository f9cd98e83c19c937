// Files that go in and out of the page, and what it has stored.

import { readFileSync } from "node:fs";

export const storedKeys = (player, prefix) =>
  player.page.evaluate(prefix => Object.keys(localStorage).filter(key => key.startsWith(prefix)), prefix);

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
