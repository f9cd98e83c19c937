// The engine's command line, which tells a test where the cells and the mines are.

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";

export function minefield(...words) {
  return JSON.parse(execFileSync(join(dirname(process.env.NATIVE_PROGRAM), "minefield"), [...words, "--json"]));
}
