// The dock in a page and on a phone: it covers nothing, moves nothing, and lets no tap go astray.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, visit } from "./player.js";

const [CARD, TILE_FACE, TICK] = [0xffffe1, 0xc0c0c0, 0x007810];
const phone = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 2, isMobile: true, hasTouch: true, zoom: null });
const areApart = (one, other) => one.left > other.right || one.top > other.bottom || other.left > one.right || other.top > one.bottom;
const spoken = player => player.page.locator("#speech").textContent();

const ROOMS = [
  ["a phone on its side", phone(844, 390), "beginner"],
  ["a small laptop", { viewport: { width: 1366, height: 768 }, zoom: null }, "expert"],
  ["a low page", { viewport: { width: 1536, height: 730 }, zoom: null }, "expert"],
  ["a lower page", { viewport: { width: 1366, height: 650 }, zoom: null }, "expert"],
];

for (const [name, options, size] of ROOMS) {
  test(`on ${name} a hint lies apart from the frame, which fills its room and holds still`, async t => {
    const { player } = await visit(t, options);
    await player.load(`?size=${size}&seed=1`);
    const frame = await player.see("the frame", picture => picture.extent(TILE_FACE));
    assert(frame.bottom - frame.top > 0.7 * options.viewport.height * player.ratio);
    await player.keys("h");
    const picture = await player.see("the hint", picture => picture.extent(TICK) && picture.extent(CARD) && picture);
    const now = picture.extent(TILE_FACE);
    assert.deepEqual([now.left, now.bottom], [frame.left, frame.bottom]);
    assert(areApart(frame, picture.extent(CARD)));
  });
}

test("a finger that rests before a pinch leaves no flag, and a tap on the whole of Expert zooms in", async t => {
  const { player } = await visit(t, phone(390, 844));
  await player.open("?size=expert", 4);
  const [x, y] = [195, 350];
  await player.touch("touchStart", { x: x - 100, y });
  await player.see("the ring", picture => picture.extent(0xff8c00));
  await player.touch("touchStart", { x: x - 100, y }, { x: x + 100, y });
  await player.touch("touchMove", { x: x - 20, y }, { x: x + 20, y });
  await player.touch("touchEnd");
  await player.see("small tiles", picture => !picture.find("tiles/covered", 4));
  await player.tap({ x, y });
  await player.findBoard(4);
  await player.keys("i");
  await eventually("the count", async () => (await spoken(player)).includes("Mines left: 99. Seconds: 0."));
  assert.doesNotMatch(await spoken(player), /Opened|Flagged/);
});

test("Escape leaves full screen", async t => {
  const { player } = await visit(t);
  const isFull = () => player.page.evaluate(() => document.fullscreenElement !== null);
  await player.open();
  await player.keys("Alt+o", "u");
  await eventually("full screen", isFull);
  await player.keys("Escape");
  await eventually("the page", async () => !(await isFull()));
});
