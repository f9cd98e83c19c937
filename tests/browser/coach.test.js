// The coach and sharing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, visit } from "./player.js";

const [BLUE_RING, TICK, CROSS, SAFE_TINT] = [0x0060e0, 0x007810, 0xd00000, 0xa4ebb3];
const lit = (player, colour) => player.see("a light", picture => picture.cellsWith(player.corner, colour));

test("hints alone win a no-guess game", async t => {
  const { player } = await visit(t, { viewport: { width: 420, height: 700 } });
  await player.open("?no-guess&size=9x9x20&seed=1");
  await player.keys("h");
  await lit(player, TICK);
  await player.keys("h", "h");
  await lit(player, BLUE_RING);
  await player.see("a win", async picture => {
    await player.keys(...Array(15).fill("h"));
    return picture.find("header/face-sunglasses", 2);
  });
});

// From the top left of this board, a 1-2-1 proves the third row.
const ONE_TWO_ONE = "MF1-AUCQAAMR6w5d9153";

test("a verdict is walked line by line", async t => {
  const { player } = await visit(t, { viewport: { width: 420, height: 760 } });
  await player.open(`?board=${ONE_TWO_ONE}`);
  await player.click(0, 0);
  await player.click(1, 2);
  await player.seeFace("dead");
  await player.keys("h");
  await lit(player, BLUE_RING);
  await player.see("the proved mine", async picture => {
    await player.keys("h");
    return picture.cellsWith(player.corner, CROSS).includes("1,2");
  });
});

test("a pasted position opens on the analysis board", async t => {
  const { player } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.open("");
  const position = ["9x9x3", "000000000", "112110000", "HHHHHHHHH", ...Array(6).fill("HHHHHHHHH")].join("\n");
  await player.page.evaluate(text => navigator.clipboard.writeText(text), position);
  await player.keys("Control+v");
  await eventually("the title", async () => (await player.page.title()) === "Minesweeper (analysis)");
  await lit(player, SAFE_TINT);
});

test("a copied link and a pasted one give the same no-guess board, with its start marked", async t => {
  const { site, player } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.open("?no-guess&size=9x9x20");
  await player.click(2, 1);
  const start = await player.seeTiles(/0/);
  await player.keys("Alt+g", "s", "l");
  const link = await eventually("the link", () => player.page.evaluate(() => navigator.clipboard.readText()));
  for (const reopen of [() => player.keys("F7", "Control+v"), () => player.load(link.slice(site.address.length))]) {
    await reopen();
    await player.see("the marked start", picture => picture.cellsWith(player.corner, TICK) === "2,1");
    await player.click(2, 1);
    await player.seeTiles(start);
  }
});
