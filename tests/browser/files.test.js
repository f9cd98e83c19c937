// Replays, exports, backups, and a long history.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drop, save, speech, storedEntries, storedReplays } from "./files.js";
import { eventually, visit } from "./player.js";

function backup(games, logLength) {
  const ids = Array.from({ length: games }, (_, id) => id.toString(16).padStart(16, "0"));
  const rules = { "first-click": "safe", "question-marks": false, "number-click": "never", "loose-chords": false };
  const game = (id, place) => ({ game: { id, size: "30x16x99", rules, outcome: "won", time: 100_000 + place, ended: 1.8e12 + place, tally: [150, 150, 100, 50, 50] } });
  const replays = Object.fromEntries(logLength ? ids.map(id => [id, "A".repeat(logLength)]) : []);
  return JSON.stringify({ "minesweeper-backup": 1, settings: {}, history: ids.map(game), replays });
}

test("a game is exported and watched, and its backup restored in another browser", async t => {
  const { player } = await visit(t);
  await player.open("?size=9x9x80");
  await player.click(4, 0);
  await player.seeFace("sunglasses");
  await eventually("the replay", () => storedReplays(player));
  const [replay, csv, copy] = [await save(player, "s", "Enter"), await save(player, "c"), await save(player, "b")];
  assert.match(csv.buffer.toString(), /\r\n[-\d]+T[\d:.]+Z,"",9,9,80,false,,won,false,false,0,1,1,1,0,0,[\da-f]{16},ordinary,opening,,1.000,1,false,false,squares\r\n$/);

  const other = (await visit(t)).player;
  await other.open();
  await drop(other, replay.name, replay.buffer);
  await other.seeFace("sunglasses");
  await other.seeTiles("FFFF");
  await other.keys("Escape");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.keys("Alt+g", "f", "r")]);
  await chooser.setFiles(copy);
  await other.seeDialog();
  await eventually("the restored replay", () => storedReplays(other));
  await other.open("?size=9x9x80");
  await other.click(4, 0);
  assert(!(await other.seeFace("sunglasses")).saysNewRecord());
});

test("100,000 games fit, and no replay makes way for them", async t => {
  const { player } = await visit(t);
  const hear = words => eventually(words, async () => (await speech(player)).includes(words));
  await player.open();
  await drop(player, "long.json", backup(600, 20_000));
  await hear("Games added: 600. Replays added: 600.");
  await player.keys("Enter");
  await drop(player, "many.json", backup(100_000, 0));
  await hear("Games added: 99400.");
  await player.open();
  assert.equal((await storedEntries(player)).length, 100_000);
  const { history, replays } = JSON.parse((await save(player, "b")).buffer);
  assert.equal(history.length, 100_000);
  assert.deepEqual(replays, JSON.parse(backup(600, 20_000)).replays);
});

test("what the first release stored opens whole", async t => {
  const { context, player } = await visit(t, { zoom: null });
  const stored = JSON.parse(readFileSync(new URL("../fixtures/0.1.0/local-storage.txt", import.meta.url)));
  await context.addInitScript(stored => Object.assign(localStorage, stored), stored);
  const hear = words => eventually(words, async () => (await player.page.locator("#speech").textContent()).includes(words));
  await player.load();
  await hear("Columns: 16. Rows: 16.");
  await player.keys("p", "i");
  await hear("Mines left: 39.");
  const backup = JSON.parse((await save(player, "b")).buffer);
  const first = JSON.parse(readFileSync(new URL("../fixtures/0.1.0/backup.json", import.meta.url)));
  // The reset now names the game that it covered.
  first.history[1] = { "records-erased": { id: "000001a2ac99742a", games: ["d51bd71a45a7c1d1"] } };
  assert.deepEqual([backup.history, backup.replays], [first.history, first.replays]);
  // A browser has no skin, and figures that the player never asked for are now behind Details.
  for (const [name, value] of Object.entries({ ...first.settings, theme: "classic", "show-statistics": false })) assert.deepEqual(backup.settings[name], value);
});
