import { withSite } from "../browser.js";
import { ownGames } from "../othello-games.js";

const GAMES = 3;

/** From the press of Review, with no worker yet started, to the last move's score. */
export function measure() {
  return withSite(async (site) => {
    const seconds = [];
    for (const moves of await ownGames(site, GAMES)) {
      await site.open(`/othello?moves=${moves}`);
      const start = performance.now();
      await site.button("Review").click();
      await site.page.locator('[data-testid="review"][data-complete]').waitFor({ timeout: 120_000 });
      seconds.push((performance.now() - start) / 1000);
    }
    return [{ name: `Othello review, slowest of ${GAMES} whole games`, value: Math.max(...seconds), unit: "s", budget: 15 }];
  });
}
