// Times a first visit to dist/ on throttled lines, with gzip as most hosts send it. It prints a line of JSON for each,
// for scripts/benchmark.

import { gzipSync } from "node:zlib";
import { visit } from "./player.js";

const LINES = [
  { megabits: 50, latency: 20 },
  { megabits: 10, latency: 40 },
  { megabits: 1.6, latency: 150 },
];

const packed = new Map();

for (const { megabits, latency } of LINES) {
  let finish;
  const { site, context, player } = await visit({ after: cleanUp => (finish = cleanUp) });
  const read = site.read;
  site.read = path => packed.get(path) ?? packed.set(path, gzipSync(read(path))).get(path);
  site.server.prependListener("request", (_, response) => response.setHeader("Content-Encoding", "gzip"));
  // The files are packed before the clock starts.
  JSON.parse(/const FILES = (.*);/.exec(read("worker.js"))[1]).forEach(site.read);

  const devtools = await context.newCDPSession(player.page);
  const throughput = (megabits * 1e6) / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput: throughput, uploadThroughput: throughput });
  const start = performance.now();
  await player.load();
  console.log(JSON.stringify({ megabits, latency, seconds: (performance.now() - start) / 1000 }));
  await finish();
}
