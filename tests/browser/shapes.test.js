// Whole games on other shapes. The command line says where the cells and the mines are.

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { visit } from "./player.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** The side of a square, in CSS pixels. */
const CELL = 32;

function minefield(...words) {
  return JSON.parse(execFileSync(join(dirname(process.env.NATIVE_PROGRAM), "minefield"), [...words, "--json"]));
}

/** Opens the board, and returns its cells row by row from the first to be opened, each with its place on the page. */
async function start(player, size, first, frameZoom) {
  await player.load(`?size=${size}&seed=1`);
  const face = await player.see("the face", picture => picture.find("header/face-smile", frameZoom));
  const { cells } = minefield("shape", size);
  const { rows } = minefield("generate", "--size", size, "--seed", "1", "--start", first.join(","));
  const width = Math.max(...cells.flatMap(({ corners }) => corners.map(([x]) => x)));
  const placed = cells.map(({ cell: [column, row], corners }) => {
    const [x, y] = [0, 1].map(axis => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
    const top = { x: (face.x + 12 * frameZoom) / player.ratio, y: (face.y + 41 * frameZoom) / player.ratio };
    return { column, row, isMine: rows[row][column] === "*", x: top.x + CELL * (x - width / 2), y: top.y + CELL * y };
  });
  const isFirst = ({ column, row }) => column === first[0] && row === first[1];
  return [...placed.filter(isFirst), ...placed.filter(cell => !isFirst(cell))];
}

test("hexagons are won by mouse", async t => {
  const { player } = await visit(t);
  for (const { x, y, isMine } of await start(player, "6x5x5:hexagons", [2, 2], 2)) {
    await player.page.mouse.click(x, y, { button: isMine ? "right" : "left" });
  }
  await player.seeFace("sunglasses", 2);
});

test("triangles are won by touch", async t => {
  const { player } = await visit(t, PHONE);
  for (const cell of await start(player, "9x4x5:triangles", [4, 2], 3)) if (!cell.isMine) await player.tap(cell);
  await player.seeFace("sunglasses", 3);
});

test("a wrapped board is won by keys that only go right and down", async t => {
  const { player } = await visit(t);
  const cells = await start(player, "5x5x4:squares:wrap", [2, 2], 2);
  await player.keys("ArrowRight");
  for (let step = 0; step < cells.length; step++) {
    const [column, row] = [(2 + step) % 5, (2 + Math.floor(step / 5)) % 5];
    const { isMine } = cells.find(cell => cell.column === column && cell.row === row);
    await player.keys(isMine ? "f" : "Space", "ArrowRight", ...(step % 5 === 4 ? ["ArrowDown"] : []));
  }
  await player.seeFace("sunglasses", 2);
});
