// The first lesson, and a lost game as a puzzle.

import { test } from "node:test";
import { storedEntries } from "./files.js";
import { eventually, visit } from "./player.js";
import { hear } from "./speech.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const TO_WIN = [[7, 3], [3, 5], [4, 5], [5, 5], [6, 4], [6, 5], [4, 6], [6, 6], [7, 5], [3, 7], [4, 7], [5, 7]];
const [CARD, TICK] = [0xffffe1, 0x007810];

/** `press` clicks or taps a point, and `flag` flags a cell. */
async function finishFirstLesson(player, zoom, press, flag) {
  await hear(player, "New to the game?");
  const card = await player.see("the offer", picture => picture.extent(CARD));
  await press({ x: card.right / player.ratio - 75, y: card.top / player.ratio + 20 });
  await hear(player, "The ticked cell is safe");
  await player.seeAtRest("the ticked cell", picture => {
    const corner = picture.find("tiles/covered", zoom);
    return corner && picture.cellsWith(corner, TICK).split(" ").includes("1,1");
  });
  await player.findBoard(zoom);
  await press(player.cell(1, 1));
  await hear(player, "Flag a mine");
  await flag(3, 3);
  await hear(player, "Read a number");
  await press(player.cell(4, 3));
  await hear(player, "Open several at once");
  await press(player.cell(4, 3));
  await hear(player, "Now win");
  for (const [column, row] of TO_WIN) await press(player.cell(column, row));
  await hear(player, "logic alone can always clear");
}

test("the first lesson is finished by mouse", async t => {
  const { player } = await visit(t, { newcomer: true, viewport: { width: 420, height: 760 } });
  await player.open();
  await finishFirstLesson(player, 2, ({ x, y }) => player.page.mouse.click(x, y), (column, row) => player.click(column, row, "right"));
});

test("the first lesson is finished by touch", async t => {
  const { player } = await visit(t, { ...PHONE, newcomer: true });
  await player.open("", 4);
  await finishFirstLesson(player, 4, point => player.tap(point), async (column, row) => {
    await player.touch("touchStart", player.cell(column, row));
    await player.see("the ring", picture => picture.extent(0xff8c00));
    await player.touch("touchEnd");
  });
});

test("a lost game is met in the trainer after a reload", async t => {
  const { player } = await visit(t, { viewport: { width: 420, height: 760 } });
  await player.open("?board=MF1-AUCQAAMR6w5d9153");
  await player.click(0, 0);
  await player.click(1, 2);
  await eventually("the stored mistake", async () => (await storedEntries(player)).some(entry => entry.training?.mistake));
  await player.load();
  await player.keys("l", "Tab", "Enter");
  await player.seeDialog();
  await player.keys("Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  await hear(player, "You lost a game here.");
});
