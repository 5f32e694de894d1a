import { WHOLE_GAME, withCores } from "../../tests/support/othello.js";
import { percentile, withSite } from "../browser.js";
import { outsideData } from "../outside-data.js";

/** From Next move to the first scores, after the last position has been searched for a while. */
async function steps(site) {
  await site.open(`/othello/analyse?moves=${WHOLE_GAME.slice(0, 70)}`);
  for (let back = 0; back < 20; back++) await site.button("Previous move").click();
  const times = [];
  while (times.length < 20) {
    await site.page.waitForTimeout(700);
    const timed = (next) =>
      new Promise((resolve) => {
        const start = performance.now();
        new MutationObserver(() => document.querySelector(".score") && resolve(performance.now() - start)).observe(document.body, { childList: true, subtree: true });
        next.click();
      });
    times.push(await site.button("Next move").evaluate(timed));
  }
  return times;
}

async function secondsToProveAll(site, positions, cores) {
  await withCores(site, cores);
  let seconds = 0;
  for (const [cells, turn] of positions) {
    await site.open(`/othello/analyse?board=${cells}&turn=${turn === "X" ? "black" : "white"}`);
    const start = performance.now();
    const allProven = () => document.querySelector(".score") && !document.querySelector(".score:not(.exact)");
    await site.page.waitForFunction(allProven, null, { timeout: 600_000, polling: 50 });
    seconds += (performance.now() - start) / 1000;
  }
  return seconds;
}

export function measure() {
  return withSite(async (site) => {
    const figures = [{ name: "Analysis, first scores after a step, 95th percentile", value: percentile(await steps(site), 0.95), unit: "ms", budget: 100 }];
    const positions = outsideData("ffo/fforum-40-59.obf")?.split("\n", 3).map((line) => line.split(/[ ;]/));
    if (positions) {
      const [one, two] = [await secondsToProveAll(site, positions, 1), await secondsToProveAll(site, positions, 2)];
      figures.push(
        { name: "Analysis, every move of FFO #40–42, one core", value: one, unit: "s" },
        { name: "The same on two cores", value: two, unit: "s", budget: Math.round((10 * one) / 1.6) / 10 },
      );
    }
    return figures;
  });
}
