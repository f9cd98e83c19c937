// Nothing is lost in a browser: reloads, storage that may be deleted, and what the game says of a copy.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { save, speech, storedReplays } from "./files.js";
import { covered, eventually, visit } from "./player.js";

const hear = (player, words) => eventually(words, async () => (await speech(player)).includes(words));

async function reload(player) {
  await player.page.reload();
  await hear(player, "Paused");
  await player.keys("p");
}

test("a reload gives each tab its own game, whatever its address asks for", async t => {
  const { player, newTab } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.open("?size=9x9x30&seed=2");
  await player.click(4, 4);
  await player.seeTiles(/0/);
  await player.keys("Alt+g", "s", "c");
  const code = await eventually("the code", () => player.page.evaluate(() => navigator.clipboard.readText()));
  await player.page.close();

  const tabs = [];
  for (const [column, query] of ["?seed=1", "?size=9x9x30", `?board=${code}`].entries()) {
    const tab = await newTab();
    await tab.open(query);
    await tab.click(4, 4);
    await tab.seeTiles(/0/);
    await tab.click(column, 0, "right");
    tabs.push({ tab, tiles: await tab.seeTiles(/F/) });
  }
  for (const { tab, tiles } of tabs) {
    await tab.page.bringToFront();
    await reload(tab);
    await tab.seeTiles(tiles);
  }
});

test("a new tab takes up the latest game that no tab has, and a new address starts a new game", async t => {
  const { player, newTab } = await visit(t);
  await player.open("?size=9x9x30&seed=2");
  await player.click(4, 4);
  await player.seeTiles(/0/);
  await player.open("?size=9x9x10&seed=1");
  await player.seeTiles(covered(9, 9));
  await player.click(4, 4);
  const latest = await player.seeTiles("HHHH10000");
  await player.page.close();

  const tab = await newTab();
  await tab.open();
  await hear(tab, "Paused");
  await tab.keys("p");
  await tab.seeTiles(latest);
});

for (const isGranted of [false, true]) {
  test(`with lasting storage ${isGranted ? "granted, nothing is said" : "refused, a backup is offered once"}`, async t => {
    const { player } = await visit(t, { lastingStorage: isGranted });
    const requests = () => player.page.evaluate(() => window.storageRequests);
    const isWarned = async () => (await speech(player)).includes("may delete your records");
    async function winAndStartAgain() {
      await player.click(4, 0);
      await player.seeFace("sunglasses");
      await player.keys("F2");
      await player.seeFace("smile");
    }
    await player.open("?size=9x9x80");
    assert.equal(await requests(), 0);
    await winAndStartAgain();
    assert.equal(await requests(), 1);
    if (!isGranted) {
      await eventually("the warning", isWarned);
      const [download] = await Promise.all([player.page.waitForEvent("download"), player.keys("Tab", "Enter")]);
      assert.equal(JSON.parse(readFileSync(await download.path())).history.length, 1);
      await player.open("?size=9x9x80");
      await winAndStartAgain();
    }
    assert(!(await isWarned()));
  });
}

test("a tab on an iPhone offers the steps to install, and the installed app takes the records in", async t => {
  const onIPhone = async isInstalled => {
    const { context, player } = await visit(t, { hasTouch: true });
    await context.addInitScript(value => Object.defineProperty(navigator, "standalone", { value }), isInstalled);
    await player.load("?size=9x9x80");
    return player;
  };
  const tab = await onIPhone(false);
  await tab.keys("ArrowDown", "Space");
  await eventually("the win", () => storedReplays(tab));
  await tab.keys("F2");
  await hear(tab, "put it on your Home Screen");
  await tab.keys("Tab", "Enter");
  await hear(tab, "Add to Home Screen");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.keys("Enter")]);

  const app = await onIPhone(true);
  await hear(app, "Played in the browser before?");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.keys("Tab", "Enter")]);
  assert(await chooser.element().evaluate(input => input.isConnected));
  await chooser.setFiles(await download.path());
  await hear(app, "Games added: 1. Replays added: 1.");
});

test("the game says Copied only after a copy, and never says that a download is saved", async t => {
  const { context, player } = await visit(t);
  await player.open("?seed=1");
  await player.page.evaluate(() => {
    const write = navigator.clipboard.writeText.bind(navigator.clipboard);
    navigator.clipboard.writeText = text => (window.mayCopy ? write(text) : Promise.reject(new Error("refused")));
  });
  await player.click(4, 4);
  await player.seeTiles("HHHH10000");
  const copyByHand = player.page.waitForEvent("dialog").then(dialog => dialog.dismiss());
  await player.keys("Alt+g", "s", "t");
  await copyByHand;
  await save(player, "b");
  await hear(player, "Your browser is downloading the backup.");
  assert.doesNotMatch(await speech(player), /Copied|saved/i);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.page.evaluate(() => (window.mayCopy = true));
  await player.keys("Alt+g", "s", "t");
  await hear(player, "Copied.");
});
