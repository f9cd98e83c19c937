// What the second form of the storage holds opens whole. The files in tests/fixtures never change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { save, storedEntries, storedReplays } from "./files.js";
import { eventually, visit } from "./player.js";

const fixture = name => JSON.parse(readFileSync(new URL(`../fixtures/0.2.0/${name}`, import.meta.url)));

test("what the second release stored opens whole", async t => {
  const { context, player } = await visit(t, { zoom: null });
  await context.addInitScript(stored => (localStorage.isSet ??= Object.assign(localStorage, stored) && 1), fixture("local-storage.txt"));
  const hear = words => eventually(words, async () => (await player.page.locator("#speech").textContent()).includes(words));
  await player.load();
  await hear("Paused");
  await player.keys("p", "i");
  await hear("Mines left: 9.");
  const [backup, second] = [JSON.parse((await save(player, "b")).buffer), fixture("backup.json")];
  assert.deepEqual([backup.history, backup.replays], [second.history, second.replays]);
  for (const [name, value] of Object.entries(second.settings)) assert.deepEqual(backup.settings[name], value);

  await player.keys("F2");
  await eventually("the game that was given up", async () => (await storedReplays(player)) === 5);
  await player.load();
  assert.equal((await storedEntries(player)).length, second.history.length + 1);
  const kept = await player.page.evaluate(() => ({ ...localStorage }));
  for (const [key, value] of Object.entries(fixture("local-storage.txt"))) if (!key.includes("setting/")) assert.equal(kept[key], value);
});
