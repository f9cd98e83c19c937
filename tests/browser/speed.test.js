// Importing, the history's list, fair guesses and challenges.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { drop } from "./files.js";
import { hear } from "./speech.js";
import { eventually, visit } from "./player.js";

function replay(player, year, seconds) {
  const clicks = `0 lc (8 8)\n0 lr (8 8)\n${seconds} lc (40 8)\n${seconds} lr (40 8)\n`;
  return `Player: ${player}\nTimestamp: ${year}-01-01T00:00:00Z\nWidth: 3\nHeight: 1\nBoard:\n0*0\n${clicks}`;
}

test("a folder is imported, and its games are sorted and watched from the list", async t => {
  const folder = mkdtempSync(join(tmpdir(), "replays-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "older"));
  writeFileSync(join(folder, "older/fast.rawvf"), replay("Ada", 2019, 1));
  writeFileSync(join(folder, "slow.rawvf"), replay("Bo", 2020, 2));
  writeFileSync(join(folder, "notes.txt"), "");

  const { player } = await visit(t);
  await player.open();
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.keys("Alt+g", "f", "i", "Enter")]);
  await chooser.setFiles(folder);
  await hear(player, "2 games were added to the history.");
  await hear(player, "1 file was skipped: notes.txt.");
  await player.keys("Escape", "Alt+g", "h");
  await hear(player, "2 games");
  await player.keys(...Array(10).fill("Tab"), "Enter");
  await hear(player, "Time, on");
  await player.keys(...Array(5).fill("Tab"), "Enter");
  await hear(player, "Played by Ada");
});

test("a challenge's link is answered in a second browser", async t => {
  const { player, site } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.page.addInitScript(() => (localStorage["minesweeper.setting/name"] = JSON.stringify({ version: 1, value: "<i>Ada" })));
  await player.open();
  await drop(player, "board.txt", ".*.......");
  await hear(player, "Known board");
  await player.findBoard();
  await player.click(0, 0);
  await player.click(8, 0);
  await player.seeFace("sunglasses");
  await player.keys("Alt+g", "s", "h");
  await hear(player, "The link is copied.");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert(link.startsWith(site.address));

  const friend = (await visit(t)).player;
  await friend.load(new URL(link).search);
  await hear(friend, "<i>Ada won this board in");
  assert.equal(await friend.page.locator("#speech i").count(), 0);
  await friend.keys("ArrowLeft", ...Array(8).fill("ArrowLeft"), "Enter", ...Array(8).fill("ArrowRight"), "Enter");
  await hear(friend, "faster");
});

test("Back from another board's link brings the game that was there", async t => {
  const { player } = await visit(t);
  await player.open();
  await player.click(4, 0, "right");
  await player.seeTiles("HHHHF");
  await player.open("?seed=1");
  await player.click(4, 4);
  await player.seeTiles("HHHH10000");
  await player.page.goBack();
  await player.seeTiles("HHHHFHHHH");
});

test("the page's address chooses fair guesses, which survive a 50/50", async t => {
  const { player } = await visit(t);
  await player.open("?fair");
  await drop(player, "board.txt", "*........\n.........");
  await hear(player, "Known board");
  await player.findBoard();
  await player.click(4, 0);
  await player.seeTiles("H1000");
  await player.click(0, 0);
  await player.seeFace("sunglasses");
});

test("each mode has its parameter, and several dropped files are imported", async t => {
  const { player } = await visit(t);
  for (const [address, title] of [["?strict", "Minesweeper (strict)"], ["?classic", "Minesweeper"]]) {
    await player.load(address);
    await eventually(title, async () => (await player.page.title()) === title);
  }
  await player.page.evaluate(texts => {
    const dataTransfer = new DataTransfer();
    texts.forEach((text, place) => dataTransfer.items.add(new File([text], `${place}.rawvf`)));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [replay("Ada", 2019, 1), replay("Bo", 2020, 2)]);
  await hear(player, "2 games were added to the history.");
});
