// A Mac, a trackpad, a pen, a slow phone, lost graphics, and the browser's own fonts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { drop, save } from "./files.js";
import { eventually, visit } from "./player.js";
import { hear } from "./speech.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const LONGER_THAN_A_LONG_PRESS = 1500;

const devtoolsOf = player => player.page.context().newCDPSession(player.page);

test("Ctrl + click flags on a Mac, and a pinch on its trackpad zooms", async t => {
  const { player } = await visit(t);
  await player.page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await player.open();
  await player.page.keyboard.down("Control");
  await player.click(1, 0);
  await player.page.keyboard.up("Control");
  await player.seeTiles("HFH");
  const pinch = { type: "mouseWheel", ...player.cell(4, 4), deltaX: 0, deltaY: -50, modifiers: 2 };
  await (await devtoolsOf(player)).send("Input.dispatchMouseEvent", pinch);
  await player.findBoard(3);
});

test("a pen on a touch screen flags by a long press", async t => {
  const { player } = await visit(t, PHONE);
  await player.open("", 4);
  const [devtools, pen] = [await devtoolsOf(player), { ...player.cell(1, 0), pointerType: "pen", button: "left", clickCount: 1 }];
  await devtools.send("Input.dispatchMouseEvent", { type: "mousePressed", ...pen });
  await player.see("the ring", picture => picture.extent(0xff8c00));
  await devtools.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...pen });
  await player.seeTiles("HFH");
});

test("taps are timed by their own events, however late those arrive", async t => {
  const { player } = await visit(t, PHONE);
  await player.open("", 4);
  const devtools = await devtoolsOf(player);
  const touch = (type, time, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  const start = Date.now();
  await touch("touchStart", start, [player.cell(0, 0)]);
  await sleep(LONGER_THAN_A_LONG_PRESS);
  await touch("touchEnd", start + 60, []);
  await player.seeTiles(/^\d/);
});

test("a game's time runs from one click's own time to the other's", async t => {
  const { player } = await visit(t);
  await player.open();
  await drop(player, "board.txt", ".*.......");
  await hear(player, "Known board");
  await player.findBoard();
  // The page makes the events itself, because only then can no frame begin while they are held back.
  const clickLate = (column, delay) =>
    player.page.evaluate(([{ x, y }, delay]) => {
      const mouse = { pointerId: 1, pointerType: "mouse", isPrimary: true, bubbles: true, clientX: x, clientY: y };
      const events = [new PointerEvent("pointerdown", { ...mouse, buttons: 1 }), new PointerEvent("pointerup", mouse)];
      while (performance.now() < events[1].timeStamp + delay);
      events.forEach(event => document.querySelector("canvas").dispatchEvent(event));
      return events[1].timeStamp;
    }, [player.cell(column, 0), delay]);
  const first = await clickLate(0, 0);
  await player.seeTiles("1H");
  const last = await clickLate(8, 300);
  await player.seeFace("sunglasses");
  const millis = Number((await save(player, "s", "Enter")).name.match(/(\d+)ms/)[1]);
  assert(Math.abs(millis - (last - first)) <= 20, `${millis} against ${last - first}`);
});

test("a lost WebGL context brings the game back, paused", async t => {
  const { player } = await visit(t, { expectsErrors: true });
  await player.open("?seed=1");
  await player.click(4, 4);
  const tiles = await player.seeTiles("HHHH10000");
  const lose = () => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([player.page.waitForEvent("load"), player.page.evaluate(lose)]);
  await player.page.locator("#cover").waitFor({ state: "hidden" });
  await hear(player, "Paused");
  await player.keys("p");
  await player.seeTiles(tiles);
});

test("the console has what a fault report needs", async t => {
  const { player } = await visit(t);
  const lines = [];
  player.page.on("console", message => lines.push(message.text()));
  await player.load("?size=hard");
  for (const line of [/^Minesweeper [\d.]+ starts on Mozilla/, /^Graphics: gl on /, /^The store has 0 entries/, /^Message: Cannot play "hard"/]) {
    await eventually(line, () => lines.some(logged => line.test(logged)));
  }
});

test("names that the game's font lacks are drawn by the browser", async t => {
  const { player } = await visit(t);
  await player.open();
  // Names that were drawn as boxes would all look alike.
  const pictures = new Set();
  for (const name of ["郭蔚嘉", "鞠泽恩", "Жук", "Щур"]) {
    await drop(player, "game.rawvf", `Player: ${name}\nWidth: 9\nHeight: 1\nBoard:\n0000000*0\n0 lc (8 8)\n0 lr (8 8)\n`);
    await hear(player, name);
    const picture = await player.seeAtRest("the replay's end", picture => picture.find("tiles/open-1", 2));
    pictures.add(picture.data.toString("base64"));
  }
  assert.equal(pictures.size, 4);
});
