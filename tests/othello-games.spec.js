import { WHOLE_GAME, WIPE_OUT, expectMoves, holdWeights, load } from "./support/othello.js";
import { confirm, expectAccessibleInBothThemes, link, removeClipboard } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const named = (black, white, moves) => `[Black "${black}"][White "${white}"]\n${moves}\n\n`;
const GAMES = named("Kuro", "Aka", WHOLE_GAME) + named("Ao", "KURO", WIPE_OUT);
const rows = (site) => site.page.getByTestId("kept-game");
const queue = (site) => site.page.getByTestId("queue");

test("from home, pasting games and meeting my first mistake takes four taps", async ({ site, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 390, height: 664 });
  await site.open("/");
  await page.evaluate((text) => navigator.clipboard.writeText(text), named("Ao", "Kuro", WIPE_OUT));
  const tap = async (target) => {
    await expect(target).toBeInViewport({ ratio: 1, timeout: 60_000 });
    await target.click();
  };
  await tap(link(site, "Review my games"));
  await tap(site.button("Paste"));
  await tap(site.button("Kuro"));
  await tap(link(site, "See your first mistake"));
  await expect(site.status).toContainText(/\b\d*[02468]\. \w\d loses/);
  await expect(site.button("Try again")).toHaveClass(/primary/);
});

test("a row is from my side, and who I am is asked once and can be changed", async ({ site, page }) => {
  await holdWeights(site);
  await removeClipboard(site);
  await site.open("/othello/games?import=1");
  await site.button("Paste").click();
  await site.expectError("clipboard");
  await load(site, GAMES);
  await expectAccessibleInBothThemes(site);
  await page.getByTestId("who").getByRole("button").first().click();
  await expect(rows(site).filter({ hasText: "Aka" })).toContainText("Lost 19–45 against Aka Today · as Black · Diagonal");
  await expect(rows(site).filter({ hasText: "Ao" })).toContainText("Lost 0–64 against Ao Today · as White");
  await site.reload();
  await load(site, GAMES + named("kuro", "Midori", WIPE_OUT));
  await expect(rows(site).first()).toContainText("Won 64–0 against Midori");
  await expect(rows(site)).toHaveCount(3);
  await expect(page.getByTestId("who")).toHaveCount(0);

  await site.openMenu();
  await confirm(site, "Ask who I am again");
  await site.button("Aka").click();
  await expect(rows(site).filter({ hasText: "against" })).toHaveText([/Won 45–19 against Kuro/]);
});

test("the queue waits while it is paused, goes on through other pages, and lets a game have the engine", async ({ site, page }) => {
  const release = await holdWeights(site);
  await site.open("/othello/games");
  await load(site, GAMES);
  await page.getByTestId("who").getByRole("button").first().click();
  await site.button("Pause").click();
  release();
  await site.reload();
  await expect(queue(site)).toContainText("Paused, with 2 to review");
  expect(page.workers()).toEqual([]);

  await site.button("Resume").click();
  await site.follow("/othello?opponent=computer&level=3&side=black");
  await site.play("f5");
  await expect(site.cells("empty")).toHaveCount(58);
  await site.follow("/othello/learn");
  await expect(page.getByRole("link", { name: "Your mistakes" })).toContainText(/[4-6] to practise today/, { timeout: 90_000 });
  await link(site, "My games").click();
  await expect(page.getByTestId("lost")).toHaveText([/^Your moves lost \d+ discs$/, /^Your moves lost \d+ discs$/]);
});

test("games are listed by their dates, and a year alone is shown as that", async ({ site, page }) => {
  await page.clock.setFixedTime(new Date("2026-12-30T12:00"));
  await site.open("/othello/games");
  const dates = ["2026.12.14", "2021", "2026.12.29", "2026.11.30"];
  await load(site, dates.map((date) => `[Date "${date}"]${named("Ao", "Aka", WIPE_OUT)}`).join(""));
  await expect(rows(site)).toContainText(["Yesterday", "Dec 14, 2026", "Nov 30, 2026", "Aka 2021"]);
});

test("Analyse offers to keep every game of a paste", async ({ site }) => {
  await site.open("/othello/analyse?moves=f5");
  await load(site, GAMES);
  await site.button("Keep them all in My games").click();
  await expect(rows(site)).toHaveCount(2);
  await link(site, "Analyse").click();
  await expectMoves(site, "f5");
});
