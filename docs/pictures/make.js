// Remakes the pictures in this folder from dist/. `cargo xtask pictures` runs it.
import { writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/support/chromium.js";
import { startWith } from "../../tests/support/hit-and-blow.js";
import { invitationOf } from "../../tests/support/live.js";
import { serveLive } from "../../tests/support/relay.js";
import { Site } from "../../tests/support/site.js";

const PHONE = { viewport: { width: 360, height: 760 }, hasTouch: true };
const DESKTOP = { viewport: { width: 1100, height: 760 } };
const GAP = 16;
/** Level 7 against itself. */
const GAME = "f5d6c5f4e3c6d3f6e6d7g3c4b4b3b6b5g5c3a5d2e2a6a4f1a2f2c2f3g4h6h5c1b2g6c7c8e7f8f7a1a7g8h7h4h3g2e8d8b7g7h8a3h2a8b8h1g1b1d1e1";

const [server, browser] = await Promise.all([serveLive(), chromium.launch(launchOptions)]);

async function open(route, device = PHONE) {
  const site = new Site(await (await browser.newContext({ ...device, locale: "en-GB", reducedMotion: "reduce" })).newPage(), server.url);
  await site.open(route);
  return site;
}

/** The pages side by side. */
async function save(name, ...sites) {
  const shots = await Promise.all(sites.map(async ({ page }) => loadImage(await page.screenshot())));
  const canvas = createCanvas(shots.reduce((width, shot) => width + shot.width + GAP, -GAP), shots[0].height);
  shots.reduce((left, shot) => (canvas.getContext("2d").drawImage(shot, left, 0), left + shot.width + GAP), 0);
  writeFileSync(new URL(`${name}.png`, import.meta.url), canvas.toBuffer("image/png"));
  for (const { page } of sites) await page.context().close();
}

async function beatingChick() {
  const site = await open("/othello?opponent=computer&level=1&side=black");
  for (let move = 0; move < 14; move++) {
    await site.page.locator("[data-turn=black]").waitFor();
    await site.button("Hint").click();
    await site.page.locator(".cell.hint").click();
    await site.page.locator(".cell.hint").waitFor({ state: "detached" });
  }
  await site.page.locator("[data-mood=worried]").waitFor();
  return site;
}

async function withSticker() {
  const site = await open("/tic-tac-toe?opponent=easy");
  while (!(await site.page.getByTestId("new-sticker").count())) {
    if (await site.ending.count()) await site.button("Reset").click();
    await site.button("Hint").click();
    await site.page.locator(".suggested").click();
  }
  await site.page.locator("[data-mood=sulking]").waitFor();
  return site;
}

async function games() {
  const [guessing, noughts, bingo] = [await open("/"), await open("/tic-tac-toe?opponent=medium"), await open("/bingo")];
  await startWith(guessing, "3of1-9 264", ["123", "456", "265", "246"]);
  await noughts.play("a1");
  for (let call = 0; call < 6; call++) await bingo.button("Call a number").click();
  await save("games", await beatingChick(), guessing, noughts, bingo);
}

async function event() {
  const host = await open("/bingo/caller?set=hall&cards=60", DESKTOP);
  await host.button("Open the room").click();
  const guest = await open(await invitationOf(host));
  await guest.button("Join").click();
  for (let call = 0; call < 12; call++) await host.button("Next number").click();
  await guest.page.getByTestId("call").nth(11).waitFor({ state: "attached" });
  const overlooked = guest.page.locator(".overlooked");
  for (let left = await overlooked.count(); left > 0; left--) await overlooked.first().click();
  await save("bingo", host, guest);
}

try {
  await games();
  const home = await open("/", DESKTOP);
  await home.page.locator(".thumbnail path[d^=M]").first().waitFor({ state: "attached" });
  await save("home", home);
  const lesson = await open("/othello/learn?lesson=flipping");
  await save("child", lesson, await beatingChick(), await withSticker());
  const review = await open(`/othello/review?moves=${GAME}&side=black`, DESKTOP);
  await review.page.locator("[data-complete]").waitFor({ timeout: 120_000 });
  await save("review", review);
  const host = await open("/othello/friend");
  await invitationOf(host);
  await save("friend", host);
  await event();
} finally {
  await browser.close();
  await server.kill();
}
