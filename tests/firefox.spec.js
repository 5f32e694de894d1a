import puppeteer from "puppeteer-core";
import { BOARD_GAMES } from "./support/games.js";
import { expect, expectHere, expectResult, invitationOf, test } from "./support/live.js";
import { WIPE_OUT, expectMoves } from "./support/othello.js";

/** The host, in Chromium, is Black. */
async function playLive(host, guest, relay) {
  await host.open("/othello/friend");
  await guest.goto(`${relay.url}#${await invitationOf(host)}`);
  await expectHere(host);
  let played = "";
  for (const [number, cell] of WIPE_OUT.match(/../g).entries()) {
    if (number === 2) await relay.kill();
    if (number === 5) await host.reload();
    if (number === 6) await guest.reload();
    await guest.waitForSelector(`main[data-page] [data-moves="${played}"]`);
    await (number % 2 ? guest : host.page).click(`[data-cell="${cell}"]`);
    if (number === 2) await relay.restart();
    await expectMoves(host, (played += cell));
  }
  await expectResult(host, "won");
  await guest.waitForSelector("[data-testid=ending][data-result=lost]");
  await guest.click('[data-testid=ending] a[href*="review"]');
  await guest.waitForSelector("[data-testid=review]");
  await host.follow("/othello/games");
  await expect(host.page.getByTestId("kept-game")).toHaveAttribute("data-moves", WIPE_OUT);
}

test("each base game, the Othello engine, and a live game through a restart and a reload play in Firefox", async ({ server, relay, visitor }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.ASOBIBA_FIREFOX, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const open = async (route) => {
      await page.goto("about:blank");
      await page.goto(`${server.url}#${route}`);
      await page.waitForSelector("main[data-page]");
    };
    const count = (selector) => expect.poll(() => page.$$eval(selector, (found) => found.length), selector);

    for (const [route, moves, outcome] of BOARD_GAMES) {
      await open(route);
      for (const cell of moves.split(" ")) await page.click(`[data-cell="${cell}"]`);
      await count(`[data-outcome="${outcome}"]`).toBe(1);
    }

    await open("/hit-and-blow");
    const save = await page.evaluate(() => JSON.parse(localStorage["asobiba:hit-and-blow:"]).data.session);
    await page.type('[aria-label="Guess"]', `${save.match(/ (\d+);/)[1]}\n`);
    await count('[data-outcome="solved"]').toBe(1);

    await open("/random-cell");
    await page.click(".toolbar button");
    await count('[data-state="red"]').toBe(1);

    await open("/othello?opponent=computer&level=6&side=white");
    await count('[data-state="empty"]').toBe(59);

    await playLive(await visitor(), page, relay);
  } finally {
    await browser.close();
  }
});
