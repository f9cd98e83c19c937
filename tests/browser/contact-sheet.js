// Takes a picture of every card and dialog on four screens, and puts each screen's on one sheet.
// The arguments are the folder for the pictures and, if not all are wanted, the names of some screens.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { copyScreenshot } from "./files.js";
import { visit } from "./player.js";
import { hear } from "./speech.js";

const PHONE = { hasTouch: true, isMobile: true };
const SCREENS = {
  desktop: { viewport: { width: 1920, height: 1080 }, theme: "dark", tile: "4x", scale: "30%" },
  laptop: { viewport: { width: 1366, height: 768 }, theme: "classic", tile: "4x", scale: "42%" },
  upright: { ...PHONE, viewport: { width: 390, height: 844 }, theme: "light", tile: "8x", scale: "70%" },
  sideways: { ...PHONE, viewport: { width: 844, height: 390 }, theme: "contrast", tile: "4x", scale: "65%" },
};
/** Drawing in software takes this long to catch up, in milliseconds. */
const DRAWING_TAKES = 700;

/** Each scene goes on from the one before. It has its keys, and perhaps words to wait for. */
const SCENES = [
  ["welcome", []],
  ["game-menu", ["Alt+g"]],
  ["new-game", ["c"]],
  ["custom", ["Tab", "Tab", "Tab", "Tab", "Space"]],
  ["question", ["Escape", "F7", "ArrowDown", "Space", "h"]],
  ["hint", ["Enter"], "Why?"],
  ["proof", ["h", "h"]],
  ["odds", ["Escape", "o"]],
  ["pause", ["o", "p"]],
  ["loss", ["p", ...Array(25).fill(["ArrowLeft", "Space", "ArrowUp", "Space", "ArrowDown"]).flat().slice(0, 70)], "You hit a mine"],
  ["details", ["Tab", "Enter"]],
  ["statistics", ["Enter", "Alt+g", "a"]],
  ["review", ["Escape", "v", "Space"]],
  ["verdict", ["m"]],
  ["analysis", ["Escape", "F5", "Alt+c", "a", "e"]],
  ["win", ["Escape", "Alt+g", "c", "Tab", "Space", "Tab", "Tab", "1", "Enter", "ArrowDown", "Space"], "New game"],
  ["history", ["Alt+g", "h"]],
  ["best-times", ["Escape", "Alt+g", "t"]],
  ["lessons", ["Escape", "l"]],
  ["chain", [...Array(14).fill("Tab"), "Enter"], "Show me"],
  ["chain-proof", ["Enter", "Enter", "Enter", "Enter"]],
  ["puzzles", ["Escape", "Escape", "l", "ArrowRight"]],
  ["puzzle", ["Tab", "Tab", "Enter"], "provably safe"],
  ["answer", ["g"]],
  ["settings", ["Escape", "Alt+o", "s"]],
  ["look", ["ArrowRight", "ArrowRight", "ArrowRight"]],
  ["controls", ["ArrowRight"]],
  ["keys", ["Escape", "k"]],
  ["help", ["Escape", "Escape", "F1"]],
  ["import", ["Escape", "Alt+g", "f", "i"]],
  ["unfinished", ["Escape", "Alt+g", "f", "u"]],
  ["about", ["Escape", "Escape", "Escape", "Alt+h", "a"]],
  ["hexagons", ["Escape", "Alt+g", "c", ...Array(5).fill("Tab"), "Space", "Enter", "F6"]],
  ["hexagons-proof", ["ArrowDown", "Space", "h", "Enter", "h", "h"]],
  ["today", ["Escape", "Escape", "t"]],
  ["chapters", ["Tab", "Tab", "Enter"]],
  ["campaign", ["Enter"]],
  ["slip", ["ArrowUp", "ArrowUp", "ArrowLeft", "Space"], "That was a slip"],
  ["draft", ["Escape", "e", "f", "ArrowDown", "f", "ArrowDown", "f", "ArrowDown", "Space"]],
  ["ask", ["e", "q", "ArrowUp", "Space"]],
  ["screenshot", ["Escape", "Escape", "Control+v"], "Your picture"],
  ["total", ["Tab", "Enter"]],
  ["corners", ["Escape", ...Array(4).fill("Tab"), "Enter"]],
];

const [folder, ...wanted] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const name of wanted.length > 0 ? wanted : Object.keys(SCREENS)) {
  const { theme, tile, scale, ...options } = SCREENS[name];
  const endings = [];
  const { context, player } = await visit({ after: ending => endings.push(ending) }, { ...options, zoom: null, newcomer: true, permissions: ["clipboard-read", "clipboard-write"] });
  await context.addInitScript(value => (localStorage["minesweeper.setting/theme"] = JSON.stringify({ version: 1, value })), theme);
  await player.load();
  await copyScreenshot(player);
  const pictures = [];
  for (const [scene, keys, words] of SCENES) {
    for (const key of keys) {
      await player.keys(key);
      await player.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    if (words) await Promise.race([hear(player, words).catch(() => undefined), sleep(5 * DRAWING_TAKES)]);
    await sleep(DRAWING_TAKES);
    pictures.push(`${folder}/${name}-${scene}.png`);
    await player.page.screenshot({ path: pictures.at(-1) });
  }
  await endings.pop()();
  execFileSync("montage", [...pictures, "-resize", scale, "-tile", tile, "-geometry", "+4+4", `${folder}/${name}.png`]);
}
