// On a phone, by emulated touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./player.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

test("a game is won by taps, a long press and the switch", async t => {
  const { player } = await visit(t, PHONE);
  await player.open("?seed=1", 4);
  await player.touch("touchStart", player.cell(0, 0));
  await player.touch("touchCancel");
  await player.tap(player.cell(4, 4));
  await player.seeTiles("HHHH10000 HHHH21000 HHHHH1000");

  await player.touch("touchStart", player.cell(3, 1));
  await player.see("the ring", picture => picture.extent(0xff8c00));
  await player.touch("touchEnd");
  await player.seeTiles("HHHH10000 HHHF21000");
  await player.tap(player.cell(4, 0));
  await player.seeTiles("HHH110000 HHHF21000");

  const [openTool, flagTool] = [{ x: 290, y: 815 }, { x: 355, y: 815 }];
  await player.tap(flagTool);
  await player.tap(player.cell(4, 2));
  await player.seeTiles("HHH110000 HHHF21000 HHHHF1000");
  await player.tap(openTool);

  const board = "......... ...*..... *...*.... ......... ......... *.*....*. *.*.....* .......*. .........".split(" ");
  for (const [row, word] of board.entries()) {
    for (const [column, sign] of [...word].entries()) if (sign === ".") await player.tap(player.cell(column, row));
  }
  await player.seeFace("sunglasses", 3);
});

test("Expert is chosen by finger, then panned and pinched, upright and sideways", async t => {
  const { player } = await visit(t, PHONE);
  await player.open("", 4);
  await player.tap({ x: 30, y: 22 });
  await player.see("the menu", picture => picture.pixel(10, 2 * 208) === 0xffffff);
  await player.tap({ x: 60, y: 208 });
  await player.see("Expert", picture => picture.find("header/digit-9", 3));

  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
    await player.page.setViewportSize(viewport);
    await player.findBoard(4);
    const [x, y] = [Math.min(viewport.width / 2, 260), viewport.height / 2 + 50];
    await player.touch("touchStart", { x: x - 100, y }, { x: x + 100, y });
    await player.touch("touchMove", { x: x - 20, y }, { x: x + 20, y });
    await player.touch("touchEnd");
    await player.see("small tiles", picture => !picture.find("tiles/covered", 4));

    // The whole board has smaller cells upright than sideways, so the way back is longer.
    const apart = viewport === PHONE.viewport ? 37 : 52;
    await player.touch("touchStart", { x: x - apart, y }, { x: x + apart, y });
    await player.touch("touchMove", { x: x - 100, y }, { x: x + 100, y });
    await player.touch("touchEnd");
    await player.findBoard(4);
    const before = player.corner;
    await player.touch("touchStart", { x, y });
    await player.touch("touchMove", { x: x + 20, y: y + 20 });
    await player.touch("touchEnd");
    await player.see("the board to move", picture => !picture.tiles(before));
    await player.findBoard(4);
    await player.seeTiles(/^[H ]+$/);
  }
  await player.tap(player.cell(1, 1));
  assert.match(await player.seeTiles(/^\d\d\d/), /^\S+ \d0\d/);
});

test("a phone's Back leads from Today to the board, each time", async t => {
  const { player } = await visit(t, PHONE);
  await player.open("", 4);
  for (let round = 0; round < 2; round++) {
    await player.page.focus("#game");
    await player.keys("t");
    await player.see("Today", picture => !picture.find("tiles/covered", 4));
    // Outside the canvas, Escape makes the same request of the browser as Android's Back.
    await player.page.locator("#game").blur();
    await player.keys("Escape");
    await player.findBoard(4);
  }
});
