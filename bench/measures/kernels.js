// Where the solver's time goes, natively and in wasm. Both are built again here, with the names of their functions.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { loadEngine } from "../engine.js";

const FOLDER = "target/profiled";
/** From games of the engine against itself, with 23 empty squares. */
const ENDGAMES = [
  "--X-XO-----XXO--O-OOXOO--OXOOXO--OOOOOOOOOOXXXXX--XXXX----XXXX-- X",
  "--XXXX-OOOXXXX-OOOOOXXXOXXXOXXXO--XXOXOO-X--XOOO-----XO--------- X",
  "--XO-O----OOXO--OOOOXXXX-OOOOXX--OXOXXX-OOOXXXXX--OXXO----O--X-- X",
  "--XXX------OXX--OOOOXXXXXXXOXXXXXXXXXOXXOOOOOOOX---OXX---------- X",
];
/** Each by the functions that it is compiled into. The flips and moves that a kernel finds count as its own. */
const KERNELS = {
  "the last 3 squares": /solve_three/,
  "4 to 6 squares": /solve_(four|five|six)/,
  "7 to 12 squares": /solve_fastest_first/,
  "13 squares or more": /::solve::/,
  "the patterns' sum": /::estimate::/,
  "the network": /::refine::/,
  "looking ahead to order moves": /::search::/,
};

const run = (program, words, env) => execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, ...env } });
const build = (...words) => run("cargo", ["build", "--quiet", "--release", "--target-dir", FOLDER, ...words], { RUSTFLAGS: "-Csymbol-mangling-version=v0" });

/** Each sample is a function's name, and how often it was found running. */
function shares(where, samples, seconds) {
  const total = (some) => some.reduce((sum, [, count]) => sum + count, 0);
  const kernelOf = ([name]) => Object.keys(KERNELS).find((kernel) => KERNELS[kernel].test(name)) ?? "the rest";
  const share = (kernel) => ({ name: `  ${kernel}`, value: (100 * total(samples.filter((sample) => kernelOf(sample) === kernel))) / total(samples), unit: "%" });
  return [{ name: `Solving ${ENDGAMES.length} endgames, ${where}`, value: seconds, unit: "s" }, ...[...Object.keys(KERNELS), "the rest"].map(share)];
}

function natively() {
  if (spawnSync("perf", ["--version"]).error) {
    console.log("Skipped the native kernels: they need Linux's perf");
    return [];
  }
  build("--package", "asobiba-lab");
  const [positions, record] = [`${FOLDER}/endgames.obf`, `${FOLDER}/perf.data`];
  writeFileSync(positions, ENDGAMES.join("\n"));
  const results = run("perf", ["record", "--quiet", "--output", record, `${FOLDER}/release/asobiba-lab`, "solve", positions]);
  const seconds = results.trim().split("\n").reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
  const report = run("perf", ["report", "--input", record, "--stdio", "--quiet", "--fields", "sample,symbol"]);
  return shares("natively", [...report.matchAll(/^ *(\d+) +(.+)/gm)].map(([, count, name]) => [name, Number(count)]), seconds);
}

async function inWasm() {
  const target = "wasm32-unknown-unknown";
  build("--package", "asobiba-worker", "--bin", "othello-worker", "--target", target);
  run("wasm-bindgen", ["--target", "no-modules", "--out-dir", FOLDER, `${FOLDER}/${target}/release/othello-worker.wasm`]);
  copyFileSync("crates/engine/weights/othello.weights", `${FOLDER}/othello.weights`);
  const [engine, inspector] = [await loadEngine(FOLDER), new Session()];
  inspector.connect();
  await inspector.post("Profiler.enable");
  await inspector.post("Profiler.start");
  for (const position of ENDGAMES) engine.probe({ position, scope: { Best: 1 }, reach: "Proof" });
  const { profile } = await inspector.post("Profiler.stop");
  inspector.disconnect();
  const samples = profile.nodes.map(({ callFrame, hitCount }) => [callFrame.functionName, hitCount]);
  return shares("in wasm", samples, (profile.endTime - profile.startTime) / 1e6);
}

export async function measure() {
  mkdirSync(FOLDER, { recursive: true });
  return [...natively(), ...(await inWasm())];
}
