import { load } from "../../tests/support/othello.js";
import { withSite } from "../browser.js";
import { ownGames, tournamentGames } from "../othello-games.js";

const GAMES = 100;

/** From saying whose they are, with no worker yet started. */
export function measure() {
  return withSite(async (site) => {
    const games = tournamentGames(GAMES) ?? (await ownGames(site, 3));
    await site.open("/othello/games");
    await load(site, games.join("\n"));
    await site.button("Black").click();
    const start = performance.now();
    await site.page.locator("[data-testid=queue][data-left='0']").waitFor({ timeout: 3_600_000 });
    const minutes = (performance.now() - start) / 60_000;
    return [{ name: `Othello, ${games.length} games reviewed in the queue`, value: minutes, unit: "min", budget: (15 * games.length) / 100 }];
  });
}
