import { readdirSync, readFileSync, statSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const LARGE_NETWORK = "othello-large.weights";

export function measure() {
  const sizes = readdirSync("dist").filter((file) => file !== LARGE_NETWORK).map((file) => [file, brotliCompressSync(readFileSync(`dist/${file}`)).length / 1000]);
  const listed = readFileSync("dist/index.html", "utf8").match(/content="(\{[^"]*)"/)[1];
  const parts = JSON.parse(listed.replaceAll("&quot;", '"'));
  const total = (name, isIn, budget) => {
    const value = sizes.reduce((sum, [file, size]) => sum + (isIn(file) ? size : 0), 0);
    return { name: `${name}, with brotli`, value, unit: "KB", budget };
  };
  const isShell = (file) => /^(index\.html|icon\.svg|manifest\.json|asobiba-)/.test(file);
  const isLive = (file) => file.endsWith("-live.wasm");
  const games = Object.entries({ hit_and_blow: 390, othello: 445, tic_tac_toe: 355, bingo: 380, random_cell: 290 });
  return [
    total("Home", isShell, 205),
    total("What home then fetches for Today", (file) => [...parts.today, "puzzles.txt"].includes(file)),
    ...games.map(([game, budget]) => total(`First screen of ${game}`, (file) => isShell(file) || [...parts[game], ...parts.database].includes(file), budget)),
    total("Othello worker, weights and book", (file) => /^(worker\.js|othello)/.test(file), 900),
    { name: "Othello's large network, fetched on demand", value: statSync(`dist/${LARGE_NETWORK}`).size / 1000, unit: "KB", budget: 5000 },
    total("All that is kept for offline use", (file) => !isLive(file), 2400),
    total("Live play, kept too where there is a relay", isLive, 200),
  ];
}
