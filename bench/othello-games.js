import { outsideData } from "./outside-data.js";
/** Transcripts of whole games, played on the page by seeded chance. */
export async function ownGames(site, count) {
  const games = [];
  for (let seed = 1; seed <= count; seed++) {
    await site.open("/othello");
    await site.button("Reset").click();
    await site.page.evaluate(async (state) => {
      for (let legal; (legal = document.querySelectorAll(".cell.playable")).length; ) {
        state = (state * 48271) % 0x7fffffff;
        legal[state % legal.length].click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, seed);
    games.push(await site.page.getByTestId("transcript").getAttribute("data-moves"));
  }
  return games;
}

/** The moves of so many games, evenly spread through a year of tournaments, if the outside data is here. */
export function tournamentGames(count) {
  const moves = (game) => game.replaceAll(/\[.*\]/g, "").match(/[a-h][1-8]/gi).join("");
  const games = outsideData("games/WTH_2021.pgn")?.split("[Event").slice(1).map((game) => moves(`[${game}`));
  const step = Math.round(games?.length / (count - 0.5));
  return games?.filter((_, index) => index % step === 0).slice(0, count);
}
