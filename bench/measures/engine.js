import { loadEngine } from "../engine.js";

const START = "---------------------------OX------XO--------------------------- X";
/** From a game of the engine against itself. */
const MIDGAME = "------------------XO---X-O-OOOX---OOXOX--XXOOXX---XOOO---O-XXXX- X";

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function measure() {
  let engine;
  const startUp = await milliseconds(async () => (engine = await loadEngine()));
  // The hardest case for memory: the large network comes once the table is whole.
  engine.ask(MIDGAME, "Hint");
  const enlarging = await milliseconds(engine.enlarge);
  const moves = [];
  for (const position of [START, MIDGAME]) moves.push(await milliseconds(() => engine.ask(position, { Play: { level: 10, seed: 1 } })));
  const megabytes = engine.megabytes();
  engine.ask(MIDGAME, { Play: { level: 9, seed: 1 } });
  return [
    { name: "Othello engine start-up, in Node", value: startUp, unit: "ms" },
    { name: "Loading the large network", value: enlarging, unit: "ms" },
    { name: "Level 10, longest move", value: Math.max(...moves), unit: "ms", budget: 2000 },
    { name: "Othello worker memory", value: megabytes, unit: "MB", budget: 128 },
    { name: "A phone's two, if both also play a lower level", value: 2 * engine.megabytes(), unit: "MB", budget: 200 },
  ];
}
