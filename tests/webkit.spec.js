import { spawn } from "node:child_process";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { BOARD_GAMES } from "./support/games.js";
import { expect, invitationOf, test } from "./support/live.js";

const PATIENCE_MS = 30_000;
const program = process.env.ASOBIBA_WEBKIT_DRIVER;

async function winAndLeave(waitMs, done) {
  for (const cell of ["a1", "b1", "a2", "b2", "a3"]) {
    document.querySelector(`[data-cell="${cell}"]`).click();
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
  done();
}

test("each base game, both workers, the offline copy and live play work in WebKit", async ({ server, relay, visitor }) => {
  test.skip(!program, "WebKitWebDriver and xvfb-run aren't installed");
  const port = await findFreePort();
  // In a group of its own, so that the display ends with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], { detached: true, stdio: "ignore" });
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, PATIENCE_MS);
    const browser = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, selector);
    const open = async (route) => {
      await browser.get("about:blank");
      await browser.get(`${server.url}#${route}`);
      await browser.wait(until.elementLocated(By.css("main[data-page]")), PATIENCE_MS, route);
    };

    for (const [route, moves, outcome] of BOARD_GAMES) {
      await open(route);
      for (const cell of moves.split(" ")) await find(`[data-cell="${cell}"]`).click();
      await find(`[data-outcome="${outcome}"]`);
    }

    // A page that is left while it writes its result mustn't hold the database.
    for (let round = 0; round < 8; round++) {
      await browser.executeScript("localStorage.clear()");
      await open("/tic-tac-toe");
      await browser.executeAsyncScript(winAndLeave, round);
      await open("/tic-tac-toe");
      expect(await browser.findElements(By.css("#notices [data-error]"))).toEqual([]);
    }

    await open("/hit-and-blow");
    const save = JSON.parse(await browser.executeScript('return localStorage["asobiba:hit-and-blow:"]'));
    await find('[aria-label="Guess"]').sendKeys(save.data.session.match(/ (\d+);/)[1], Key.ENTER);
    await find('[data-outcome="solved"]');
    await open("/hit-and-blow/computer");
    await browser.wait(until.elementTextContains(await find("[role=status]"), "Is it"), PATIENCE_MS);

    await open("/random-cell");
    await find(".toolbar button").click();
    await find('[data-state="red"]');

    await open("/othello?opponent=computer&level=6&side=white");
    await find('[data-turn="white"]');
    await open("/");
    await find('[data-offline="ready"]');
    
    const host = await visitor();
    await host.open("/tic-tac-toe/friend");
    await host.play("b2");
    await browser.get(`${relay.url}#${await invitationOf(host)}`);
    await find('[data-online="true"]');
    await find('[data-cell="a1"]').click();
    await expect(host.cell("a1")).toHaveAttribute("data-state", "x");
    await browser.quit();
  } finally {
    process.kill(-driver.pid);
  }
});
