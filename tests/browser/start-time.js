// Times the start of dist/ with histories of several lengths. It prints a line of JSON for each, for scripts/benchmark.

import { visit } from "./player.js";

const GAME_COUNTS = [0, 10_000, 100_000];
const STARTS = 5;

// Each game gets a record of its own, as it does when it is played.
function storeGames(count) {
  return new Promise((done, fail) => {
    const opening = indexedDB.open("minesweeper");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("entries", "readwrite");
      for (let place = 0; place < count; place++) {
        const [id, outcome] = [place.toString(16).padStart(16, "0"), place % 3 ? "lost" : "won"];
        const game = { ended: 1.8e12 + place, id, outcome, size: "30x16x99", tally: [150, 150, 100, 50, 50], time: 90_000 + place };
        transaction.objectStore("entries").add(JSON.stringify({ game }));
      }
      Object.assign(transaction, { oncomplete: () => done(), onabort: fail });
    };
  });
}

for (const games of GAME_COUNTS) {
  let finish;
  const { player } = await visit({ after: cleanUp => (finish = cleanUp) });
  await player.load();
  await player.page.evaluate(storeGames, games);
  const times = [];
  while (times.length < STARTS) {
    const start = performance.now();
    await player.load();
    times.push((performance.now() - start) / 1000);
  }
  console.log(JSON.stringify({ games, seconds: times.sort((one, other) => one - other)[STARTS >> 1] }));
  await finish();
}
