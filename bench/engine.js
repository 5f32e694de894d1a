import { readFileSync } from "node:fs";

const PROTOCOL_VERSION = Number(readFileSync("crates/protocol/src/lib.rs", "utf8").match(/VERSION: u32 = (\d+)/)[1]);

/** The built Othello worker's program, run on this thread. */
export async function loadEngine(site = "dist") {
  const read = (file) => readFileSync(`${site}/${file}`);
  const program = new Function(`${read("othello-worker.js")}; return wasm_bindgen;`)();
  const { memory } = await program({ module_or_path: read("othello-worker_bg.wasm") });
  program.load_weights(read("othello.weights"));
  return {
    /** Takes a position's text and a `Task`, as in `crates/protocol/src/othello.rs`. */
    ask: (position, task) => JSON.parse(program.answer(PROTOCOL_VERSION, "othello", JSON.stringify({ position, task }), () => {})),
    /** Takes a `Probe`, as in `crates/protocol/src/othello_study.rs`. */
    probe(probe) {
      let answer = program.answer(PROTOCOL_VERSION, "othello-study", JSON.stringify(probe), () => {});
      while (answer === undefined) answer = program.resume(() => {});
      return JSON.parse(answer);
    },
    enlarge: () => program.load_larger_weights(read("othello-large.weights")),
    megabytes: () => memory.buffer.byteLength / 1e6,
  };
}
