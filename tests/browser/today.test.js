// A streak of daily boards, a board of the campaign, and a draft.

import assert from "node:assert/strict";
import { test } from "node:test";
import { minefield } from "./command-line.js";
import { eventually, visit } from "./player.js";
import { hear } from "./speech.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** The safe cells of the campaign's first board, in an order in which each can be proved. */
const FIRST_BOARD = [[1, 2], [1, 3], [2, 3], [3, 3], [0, 2], [0, 3], [0, 1], [0, 0]];

/** The seeds of the daily boards of 1, 2 and 3 March 2030, as docs/developers/no-guess.md defines them. */
const DAILY_SEEDS = [21974 * 2 ** 32, 21975 * 2 ** 32, 21976 * 2 ** 32 + 2];

/** Finds the board once it has come to rest beside its card. */
async function findBoardAtRest(player, zoom = 2) {
  await player.seeAtRest("a board", picture => picture.find("tiles/covered", zoom));
  await player.findBoard(zoom);
}

test("a streak is kept over three days, and its lines give nothing away", async t => {
  const { player } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  for (const day of [1, 2, 3]) {
    await player.page.clock.setSystemTime(new Date(`2030-03-0${day}T12:00Z`));
    await player.load();
    await player.keys("t");
    await hear(player, "Today");
    await player.keys("Enter");
    await hear(player, "only your first try");
    await findBoardAtRest(player);
    const { rows, start } = minefield("generate", "--size", "intermediate", "--start", "8,8", "--seed", DAILY_SEEDS[day - 1]);
    await player.click(...start);
    for (const [row, signs] of rows.entries()) {
      for (const [column, sign] of [...signs].entries()) if (sign !== "*") await player.click(column, row);
    }
    await hear(player, `${day} ${day > 1 ? "days" : "day"} in a row`);
    await hear(player, "Daily board cleared");
  }
  await player.keys("Enter");
  const lines = await eventually("the lines", () => player.page.evaluate(() => navigator.clipboard.readText()));
  assert.match(lines, /^Minesweeper, daily board of 2030-03-03\n🟩{10} [\d.]+ s\n3 days in a row\nhttp\S+\/some\/folder\/$/u);
});

test("a campaign board is finished by touch after a slip", async t => {
  const { player } = await visit(t, PHONE);
  await player.load();
  await player.keys("t");
  await hear(player, "Today");
  await player.keys("Tab", "Enter");
  await hear(player, "A number counts the mines around it.");
  await findBoardAtRest(player, 4);
  await player.tap(player.cell(1, 0));
  await hear(player, "That was a slip");
  for (const cell of FIRST_BOARD) await player.tap(player.cell(...cell));
  await hear(player, "You made one slip.");
});

test("a draft opens nothing, outlasts a reload, and is played at once", async t => {
  const { player } = await visit(t);
  await player.open("?size=9x9x20&seed=1");
  const { rows } = minefield("generate", "--size", "9x9x20", "--seed", "1", "--start", "0,0");
  await player.click(0, 0);
  const before = await player.seeTiles("0");
  await player.keys("e");
  await hear(player, "Nothing opens.");
  const [mine, safe] = ["*", "."].map(sign => rows[8].indexOf(sign));
  await player.click(mine, 8, "right");
  await player.click(safe, 8);
  await hear(player, "No number is broken");
  await player.keys("p");
  await hear(player, "Paused");
  await player.load();
  await player.keys("p", "e");
  await hear(player, "No number is broken");
  await player.keys("g");
  const after = await player.seeTiles(/F/);
  assert.deepEqual([before, after].map(tiles => [mine, safe].map(column => tiles.split(" ")[8][column]).join("").replace(/\d/, "open")), ["HH", "Fopen"]);
});
