import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/support/chromium.js";
import { invitationOf } from "../../tests/support/live.js";
import { WHOLE_GAME } from "../../tests/support/othello.js";
import { built, serveLive } from "../../tests/support/relay.js";
import { Site } from "../../tests/support/site.js";
import { percentile } from "../browser.js";
import { buildServer, peakMemory } from "../server.js";

const GAMES = 1000;
const RESTARTS = [8, 16, 24, 32, 40];
/** Long enough for the pages to have slowed their calls. */
const DOWN_MS = 5000;

/** Gives, once it happens, the time of day at the end of the first frame that shows those moves. */
const watchFor = (site, moves) =>
  site.page.evaluateHandle((moves) => ({
    time: new Promise((resolve) => {
      const board = document.querySelector("[data-testid=transcript]");
      const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      new MutationObserver(() => board.dataset.moves === moves && drawn()).observe(board, { attributes: true });
    }),
  }), moves);

/** A whole game between two browsers. */
async function timeMoves(relay) {
  const browsers = await Promise.all([0, 1].map(() => chromium.launch(launchOptions)));
  try {
    const visit = async (browser) => new Site(await browser.newPage({ locale: "en-US", serviceWorkers: "block" }), relay.url);
    const [host, guest] = await Promise.all(browsers.map(visit));
    await host.open("/othello/friend");
    await guest.open(await invitationOf(host));
    const [moves, restarts] = [[], []];
    for (const [number, cell] of WHOLE_GAME.match(/../g).entries()) {
      await host.page.locator("[data-online=true]").waitFor();
      await host.page.waitForTimeout(700);
      const [mover, other] = (await host.status.getAttribute("data-turn")) === "black" ? [host, guest] : [guest, host];
      const [seen, isDown] = [await watchFor(other, WHOLE_GAME.slice(0, 2 * number + 2)), RESTARTS.includes(number)];
      if (isDown) await relay.kill();
      let start = await mover.cell(cell).evaluate((cell) => [Date.now(), cell.click()][0]);
      if (isDown) {
        await host.page.waitForTimeout(DOWN_MS);
        start = Date.now();
        await relay.restart();
      }
      (isDown ? restarts : moves).push((await seen.evaluate(({ time }) => time)) - start);
    }
    return [
      { name: "Live move, tap to the friend's screen, median", value: percentile(moves, 0.5), unit: "ms" },
      { name: "Live move, 95th percentile", value: percentile(moves, 0.95), unit: "ms", budget: 100 },
      { name: `Catching up after a restart, slowest of ${RESTARTS.length}`, value: Math.max(...restarts) / 1000, unit: "s", budget: 3 },
    ];
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
  }
}

async function playCrowd(relay) {
  const { stdout } = await promisify(execFile)(built("release", "examples", "crowd"), [relay.socket, GAMES], { maxBuffer: 1e8 });
  const { wrong, reconnections, delays } = JSON.parse(stdout);
  return [
    { name: `${GAMES} games at once, moves delivered`, value: delays.length, unit: "" },
    { name: `${GAMES} games at once, games that lost a move or stalled`, value: wrong, unit: "", budget: 0 },
    { name: `${GAMES} games at once, sockets dropped`, value: reconnections, unit: "" },
    { name: `${GAMES} games at once, a move's 95th percentile`, value: percentile(delays, 0.95), unit: "ms" },
    ...peakMemory(relay).map((value) => ({ name: `${GAMES} games at once, the server's peak memory`, value, unit: "MB" })),
  ];
}

export async function measure() {
  buildServer();
  const figures = [];
  for (const run of [timeMoves, playCrowd]) {
    const relay = await serveLive(built("release", "asobiba-serve"));
    figures.push(...(await run(relay).finally(relay.kill)));
  }
  return figures;
}
