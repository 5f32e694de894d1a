import { saved } from "./page.js";
import { expect } from "./site.js";

/** Both players always take the first legal square. White wins 45–19, and Black passes four times, three of them in a row. */
export const WHOLE_GAME =
  "d3c3b3b2b1a1c4c1c2d2d1e1a2a3f5e2f1g1f2e3b5b4a5a4c5a6f4f3g3g2h2h1h3h4g4c6g5h5b6c7d6e6f6g6h6h7a7b7a8d7e7f7g7g8b8c8d8e8f8h8";
/** After these moves Black must pass. */
export const TO_A_PASS = "d3c3b3b2f5a3a1c1";
export const WIPE_OUT = "d3c3b3d2e1d6d7e3f4";

export const OTHER_WIPE_OUT = "d3c3b3e3f3f4f5b2a1";

export const transcript = (site) => site.page.getByTestId("transcript");

export function expectMoves(site, moves) {
  return expect(transcript(site)).toHaveAttribute("data-moves", moves);
}

/** The moves of each side line, or of each row of My games. */
export function expectListed(site, hook, moves) {
  return expect.poll(() => site.page.getByTestId(hook).evaluateAll((rows) => rows.map((row) => row.dataset.moves))).toEqual(moves);
}

/** The panel closes a moment after a game has come onto the board, so it may go under the first try. */
function inImport(site, act) {
  const field = site.page.getByRole("textbox", { name: "Game record" });
  return expect(async () => {
    if (!(await field.isVisible())) await site.button("Import").click();
    await act(field, { timeout: 5000 });
  }).toPass({ timeout: 30_000 });
}

export function load(site, text) {
  return inImport(site, async (field, soon) => {
    await field.fill(text, soon);
    await site.button("Load").click(soon);
  });
}

export async function exported(site, button) {
  await site.button("Export").click();
  const file = await saved(site, button);
  await site.closeSheet();
  return file;
}

export function chooseFile(site, text) {
  const file = { name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) };
  return inImport(site, (_, soon) => site.page.getByLabel("Choose a file").setInputFiles(file, soon));
}

export function expectWorkers(site, count) {
  return expect.poll(() => site.page.workers().length).toBe(count);
}

/** Keeps the engine loading, as a slow line would, until the function that this gives is called. */
export async function holdWeights(site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await site.page.context().route("**/othello.weights?*", (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** From the next page load on. */
export const withCores = (site, value) =>
  site.page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }), value);
