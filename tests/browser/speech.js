// What the game says to a screen reader.

import { eventually } from "./player.js";

export const hear = (player, words) =>
  eventually(words, async () => (await player.page.locator("#speech").textContent()).includes(words));
