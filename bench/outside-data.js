import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file of the outside Othello data, or nothing, with a word, where there is none. */
export function outsideData(file) {
  const folder = process.env.ASOBIBA_TEST_DATA;
  if (folder) return readFileSync(join(folder, file), "utf8");
  console.log(`Skipped what needs ${file}: ASOBIBA_TEST_DATA is not set`);
}
