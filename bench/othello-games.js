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
