// The keyboard, the live region, sound, and the system's wishes.

import assert from "node:assert/strict";
import test from "node:test";
import { stored } from "./files.js";
import { eventually, visit } from "./player.js";

const lines = player => player.page.locator("#speech[aria-live] p").allTextContents();
const hear = (player, words) =>
  eventually(words, async () => (await lines(player)).findLast(line => line.match(words)));

test("keys alone win a game, going only by what is announced", async t => {
  const { player } = await visit(t);
  await player.open("?size=6x1x1&seed=1");
  await hear(player, /Columns: 6. Rows: 1. Mines: 1./);
  await player.keys("ArrowLeft", "a", "a", "a", "a", "a");
  await hear(player, /^Covered, row 1, column 1. Right: covered.$/);
  await player.keys("Space");
  await hear(player, /^Opened \d cells.$/);
  await player.page.locator("#speech").evaluate(region => region.replaceChildren());
  let cell = "";
  for (let column = 2; !cell.startsWith("Covered"); column++) {
    await player.keys("d");
    cell = await hear(player, new RegExp(`column ${column}`));
  }
  assert.match(cell, /Left: 1./);
  await player.keys("f");
  await hear(player, /^Flagged. Mines left: 0.$/);
  await player.keys("h");
  await hear(player, /Look at|Count the mines/);
  await player.keys("Tab");
  await hear(player, /^Why\?, button$/);
  await player.keys("Escape", "d", "Enter", "d", "Enter");
  await hear(player, /^You won$/);
  await player.seeFace("sunglasses");
  await player.keys("F10", "ArrowDown");
  await hear(player, /^Beginner, 1$/);
});

test("the modern theme follows the system as it changes", async t => {
  const { player } = await visit(t, { colorScheme: "dark" });
  await player.open();
  await player.keys("Alt+o", "s", ...Array(3).fill("ArrowRight"), ...Array(6).fill("Tab"), "Space");
  const ground = () => player.page.evaluate(() => document.body.style.background);
  await eventually("dark", async () => (await ground()) === "rgb(18, 22, 30)");
  await player.page.emulateMedia({ colorScheme: "light" });
  await eventually("light", async () => (await ground()) === "rgb(233, 238, 246)");
});

test("there is an audio context only while sound is on", async t => {
  const { context, player } = await visit(t);
  await context.addInitScript(() => {
    window.speakers = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        speakers.push(super());
      }
    };
  });
  const states = async () => String(await player.page.evaluate(() => speakers.map(speaker => speaker.state)));
  await player.open();
  await player.click(1, 0, "right");
  await player.seeTiles("HFH");
  assert.equal(await states(), "");
  await player.keys("Alt+o", "s", "ArrowLeft", "Tab", "Space", "ArrowDown", "ArrowDown", "Enter");
  await eventually("sound", async () => (await states()) === "running");
  await player.keys("Space", "Home", "Enter");
  await eventually("silence", async () => (await states()) === "closed");
});

test("a million cells open, zoom without zooming the page, and resume", async t => {
  const { player } = await visit(t);
  await player.load("?size=1000x1000x150000");
  await player.page.mouse.click(400, 300);
  await hear(player, /^Opened/);
  await player.page.keyboard.down("Control");
  await player.page.mouse.wheel(0, -120);
  await player.page.keyboard.up("Control");
  await player.see("larger tiles", picture => picture.find("tiles/covered", 3));
  await eventually("the save", async () => (await stored(player, "notes", "getAll")).some(note => note.length > 150_000));
  await player.page.reload();
  await hear(player, /^Paused$/);
  await hear(player, /Columns: 1000/);
});
