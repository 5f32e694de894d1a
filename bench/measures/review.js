import { link } from "../../tests/support/page.js";
import { percentile, withSite } from "../browser.js";
import { ownGames, tournamentGames } from "../othello-games.js";

const GAMES = 11;



/** From the press of Review, with no worker yet started. */
export function measure() {
  return withSite(async (site) => {
    const [firstPass, complete] = [[], []];
    for (const moves of tournamentGames(GAMES) ?? (await ownGames(site, 3))) {
      await site.open(`/othello?moves=${moves}`);
      const start = performance.now();
      await link(site, "Review").click();
      for (const [hook, seconds] of [["data-leads", firstPass], ["data-complete", complete]]) {
        await site.page.waitForFunction((hook) => document.querySelector(`[${hook}]`), hook, { timeout: 300_000, polling: 50 });
        seconds.push((performance.now() - start) / 1000);
      }
    }
    return [
      { name: `Othello review, first pass, slowest of ${firstPass.length}`, value: Math.max(...firstPass), unit: "s", budget: 3 },
      { name: "Othello review, complete, median", value: percentile(complete, 0.5), unit: "s", budget: 6 },
      { name: "Othello review, complete, slowest", value: Math.max(...complete), unit: "s" },
    ];
  });
}
