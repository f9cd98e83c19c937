// The coach and sharing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, visit } from "./player.js";

const [BLUE_FRAME, TICK, CROSS, RING] = [0x0078ff, 0x007810, 0xd00000, 0x9010d0];
const lit = (player, colour) => player.see("a light", picture => picture.cellsWith(player.corner, colour));

test("hints alone win a no-guess game", async t => {
  const { player } = await visit(t, { viewport: { width: 420, height: 700 } });
  await player.open("?no-guess&size=9x9x20&seed=1");
  await player.keys("h");
  await lit(player, TICK);
  await player.keys("h", "h");
  await lit(player, BLUE_FRAME);
  await player.see("a win", async picture => {
    await player.keys(...Array(15).fill("h"));
    return picture.find("header/face-sunglasses", 2);
  });
});

// Codes of small boards. From the top left, a 1-2-1 proves the third row of one, and the other ends in a coin toss.
const [ONE_TWO_ONE, COIN_TOSS] = ["MF1-AUCQAAMR6w5d9153", "MF1-AICQAAEZAebf999"];
const VERDICTS = [
  ["a provable mine", ONE_TWO_ONE, [1, 2], CROSS, RING],
  ["a needless guess", ONE_TWO_ONE, [0, 4], TICK, RING],
  ["a forced guess", COIN_TOSS, [0, 8], RING, BLUE_FRAME],
];

test("each verdict lights its cells", async t => {
  const { player } = await visit(t, { viewport: { width: 420, height: 760 } });
  for (const [name, code, fatal, shown, absent] of VERDICTS) {
    await player.open(`?board=${code}`);
    await player.click(0, 0);
    // A second click removes the tint.
    const picture = await player.see(name, async picture => {
      await player.click(...fatal);
      return picture.cellsWith(player.corner, shown) && picture;
    });
    assert.equal(picture.cellsWith(player.corner, absent), "", name);
    assert.equal(picture.cellsWith(player.corner, CROSS).includes(fatal.join()), shown === CROSS, name);
  }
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
