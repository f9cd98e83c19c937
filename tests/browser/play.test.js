// By mouse and keyboard.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { covered, eventually, visit } from "./player.js";
import { Picture } from "./screenshot.js";

test("a win by mouse sets a record that a reload keeps, and the menu switches the level", async t => {
  const { player } = await visit(t);
  await player.open("?size=9x9x80");
  const empty = await player.bestTimes();
  await player.click(4, 0);
  assert((await player.seeFace("sunglasses")).saysNewRecord());
  const withRecord = await player.bestTimes();
  assert(withRecord !== empty);
  await player.open("?size=9x9x80");
  assert((await player.bestTimes()) === withRecord);

  await player.page.mouse.click(20, 12);
  await player.see("the menu", picture => picture.pixel(5, 114) === 0xffffff);
  await player.page.mouse.click(50, 114);
  const isExpert = picture => picture.tiles(picture.find("tiles/covered", 2)) === covered(30, 16);
  await player.see("Expert", isExpert);
  await player.open();
  await player.seeTiles(covered(30, 16));

  await player.page.setViewportSize({ width: 640, height: 540 });
  await player.findBoard(1);
  await player.seeTiles(covered(30, 16));
});

test("a seed gives the same board as in the native program", async t => {
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  const flags = ["--size", "16x16x80", "--seed", "18446744073709551557", "--data-dir", folder];
  const native = spawn(process.env.NATIVE_PROGRAM, flags, { env: { ...process.env, WINIT_X11_SCALE_FACTOR: "1" } });
  t.after(() => native.kill() && rmSync(folder, { recursive: true, maxRetries: 5 }));
  const run = (program, words) => execFileSync(program, words.split(" "), { timeout: 60_000, maxBuffer: 1e8 });
  const window = run("xdotool", `search --sync --onlyvisible --pid ${native.pid}`).toString().trim();
  const shot = () => new Picture(run("import", `-silent -window ${window} png24:-`));
  const corner = await eventually("the native board", () => shot().find("tiles/covered", 2));

  // Opening the top row loses, which shows every mine. Escape removes the tint and the verdict.
  const cells = [[8, 8], ...Array.from({ length: 16 }, (_, column) => [column, 0])];
  const { player } = await visit(t);
  await player.open("?size=16x16x80&seed=18446744073709551557");
  for (const [column, row] of cells) {
    run("xdotool", `mousemove --window ${window} ${corner.x + 32 * column + 9} ${corner.y + 32 * row + 9} click 1`);
    await player.click(column, row);
  }
  await player.seeFace("dead");
  const hasVerdict = picture => picture.find("header/face-dead", 2) && picture.extent(0xffffe1);
  await player.seeAtRest("the verdict", hasVerdict);
  await eventually("the native verdict", () => hasVerdict(shot()));
  run("xdotool", `click 1 windowfocus --sync ${window} key Escape`);
  await player.keys("Escape");
  await player.click(0, 0);
  const tiles = await player.seeTiles(/^(\S{16} ){15}\S{16}$/);
  assert.equal(tiles.match(/[*!]/g).length, 80);
  await eventually("the same native board", () => shot().tiles(corner) === tiles);
});

test("tiles are exact at any device pixel ratio", async t => {
  for (const [ratio, zoom] of [[1.25, 3], [1.5, 3], [2.625, 4]]) {
    // Once as a real display has it, and once emulated.
    const real = { args: [`--force-device-scale-factor=${ratio}`, "--window-size=501,803"], viewport: null };
    for (const options of [real, { deviceScaleFactor: ratio, viewport: { width: 411, height: 803 } }]) {
      await t.test(`${ratio}, ${options === real ? "real" : "emulated"}`, async t => {
        const { player } = await visit(t, { ...options, zoom });
        await player.open("?seed=1", zoom);
        await player.click(4, 4);
        await player.seeTiles("HHHH10000 HHHH21000 HHHHH1000 HHH111000 HHH100111 HHH2001HH HHH2002HH 1211001HH 0000001HH");
      });
    }
  }
});

test("the game keeps its own keys and buttons, and leaves the browser's", async t => {
  const { player } = await visit(t);
  await player.open("?seed=1");
  await player.page.evaluate(() => {
    window.kept = {};
    for (const kind of ["keydown", "contextmenu"]) addEventListener(kind, event => (kept[event.key ?? kind] = event.defaultPrevented));
  });
  await player.click(0, 0, "right");
  await player.seeTiles("FHHH");
  await player.keys("F5", "Control+r", "Control+l", "F12", "F6", "F7", "1", "F2", "Space", "F1", "Escape");
  const kept = await player.page.evaluate(() => Object.keys(kept).filter(key => kept[key]).sort());
  assert.deepEqual(kept, [" ", "1", "Escape", "F1", "F2", "F6", "F7", "contextmenu"]);
});

test("a release outside the canvas arrives, both buttons chord, and a hidden tab pauses", async t => {
  const { player } = await visit(t);
  const { mouse } = player.page;
  const pointAt = (column, row) => mouse.move(player.cell(column, row).x, player.cell(column, row).y);
  await player.open("?seed=1");
  await pointAt(0, 0);
  await mouse.down();
  await player.seeTiles("_HHH");
  await mouse.move(-30, -30);
  await mouse.up();
  await pointAt(0, 0);
  await player.seeFace("smile");
  await player.seeTiles(covered(9, 9));

  await player.click(4, 4);
  await pointAt(3, 1);
  await mouse.down({ button: "right" });
  await pointAt(4, 0);
  await mouse.down();
  await mouse.up();
  await mouse.up({ button: "right" });
  await player.seeTiles("HHH110000 HHHF21000");

  // A headless browser never hides a tab, so the test says that it has.
  await player.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await player.seeTiles(covered(9, 2));
});
