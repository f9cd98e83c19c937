// A screenshot that is pasted, chosen, dropped or shared.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { SCREENSHOT, copyScreenshot, drop } from "./files.js";
import { eventually, visit } from "./player.js";
import { hear } from "./speech.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

async function choose(player, mimeType, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.keys("Alt+c", "s")]);
  assert.equal(await chooser.element().getAttribute("accept"), "image/*");
  await chooser.setFiles({ name: "photo", mimeType, buffer });
}

test("a pasted screenshot leads to a safe cell", async t => {
  const { player } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.open();
  await copyScreenshot(player);
  await player.keys("Control+v");
  await hear(player, "12 × 10 cells.");
  await eventually("the proof's end", async () => {
    await player.keys("h");
    return (await player.page.locator("#speech").textContent()).includes("Ticked:");
  });
});

test("a dropped screenshot is read though its name has no ending", async t => {
  const { player } = await visit(t, PHONE);
  await player.load();
  await drop(player, "screenshot", SCREENSHOT);
  await hear(player, "12 × 10 cells.");
});

test("a phone's photo is read, and one that is too large or damaged is refused", async t => {
  const { player } = await visit(t, PHONE);
  await player.load();
  await choose(player, "image/jpeg", execFileSync("convert", ["png:-", "-quality", "70", "jpeg:-"], { input: SCREENSHOT }));
  await hear(player, "12 × 10 cells.");
  await choose(player, "image/png", execFileSync("convert", ["-size", "8000x5001", "xc:white", "png:-"]));
  await hear(player, "8000 × 5001 pixels");
  await player.keys("Escape");
  await choose(player, "image/webp", Buffer.from("hello"));
  await hear(player, "The picture is damaged");
});

test("a shared screenshot reaches the game without reaching the server or any cache", async t => {
  const { site, player } = await visit(t, PHONE);
  await player.load();
  await eventually("the worker", () => player.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const { share_target: target } = JSON.parse(site.read("manifest.webmanifest"));
  const methods = new Set();
  site.server.on("request", request => methods.add(request.method));
  await player.page.evaluate(([{ action, method, enctype, params }, text]) => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob(text), sign => sign.charCodeAt(0))], "shot.png", { type: "image/png" }));
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: files.files }));
    document.body.append(form);
    form.submit();
  }, [target, SCREENSHOT.toString("base64")]);
  await eventually("the reading", () => hear(player, "12 × 10 cells.").catch(() => false));
  assert(!methods.has("POST"));
  const cached = await player.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  assert(cached.length > 0 && cached.every(url => !url.includes("share")));
});
