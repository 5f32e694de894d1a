// Runs the named benchmarks, or all of them, against dist/. A figure over its budget fails the run.
import { readdirSync } from "node:fs";

const folder = new URL("measures/", import.meta.url);
const named = process.argv.slice(2).map((name) => `${name}.js`);

for (const file of named.length ? named : readdirSync(folder)) {
  const { measure } = await import(new URL(file, folder));
  for (const { name, value, unit, budget } of await measure()) {
    const within = budget === undefined || value <= budget;
    const verdict = budget === undefined ? "" : `${within ? "within" : "OVER"} ${budget} ${unit}`;
    console.log(`${name.padEnd(52)} ${value.toFixed(1).padStart(8)} ${unit.padEnd(4)} ${verdict}`);
    if (!within) process.exitCode = 1;
  }
}
