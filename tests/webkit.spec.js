import { spawn } from "node:child_process";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { BOARD_GAMES } from "./support/games.js";
import { test } from "./support/site.js";

const PATIENCE_MS = 30_000;
const program = process.env.ASOBIBA_WEBKIT_DRIVER;

test("each base game, both workers and the offline copy work in WebKit", async ({ server }) => {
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
      await find("main[data-page]");
    };

    for (const [route, moves, outcome] of BOARD_GAMES) {
      await open(route);
      for (const cell of moves.split(" ")) await find(`[data-cell="${cell}"]`).click();
      await find(`[data-outcome="${outcome}"]`);
    }

    await open("/hit-and-blow");
    const save = JSON.parse(await browser.executeScript('return localStorage["asobiba:hit-and-blow:"]'));
    await find('[aria-label="Guess"]').sendKeys(save.data.session.match(/ (\d+);/)[1], Key.ENTER);
    await find('[data-outcome="solved"]');
    await open("/hit-and-blow/computer");
    await browser.wait(until.elementTextContains(await find("[role=status]"), "Is it"), PATIENCE_MS);

    await open("/random-cell");
    await find(".controls button").click();
    await find('[data-state="red"]');

    await open("/othello?opponent=computer&level=6&side=white");
    await find('[data-turn="white"]');
    await open("/");
    await find('[data-offline="ready"]');
    await browser.quit();
  } finally {
    process.kill(-driver.pid);
  }
});
