import { readFileSync } from "node:fs";
import { expectListed, OTHER_WIPE_OUT, WIPE_OUT } from "./support/othello.js";
import { confirm, link, saved } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";
import { allStored, limitQuota, localKeys, wipe } from "./support/storage.js";
import { yearsOfPlay } from "./support/years.js";

test.use(STILL);

const released = ["othello", "othello-2", "othello-school", "results", "friends"].flatMap((file) => {
  const { stored } = JSON.parse(readFileSync(`tests/samples/${file}.json`, "utf8"));
  return Object.entries(stored).filter(([key]) => /^(othello-|friend|.*result)/.test(key));
});
const RELEASED = Object.fromEntries(released.map(([key, envelope]) => [key, JSON.stringify(envelope)]));
const waiting = async (site) => (await localKeys(site)).filter((key) => key in RELEASED || key.startsWith("pending:"));

async function plant(site) {
  for (const [key, text] of Object.entries(RELEASED)) await site.store(key, text);
}

async function finishAGame(site, moves) {
  await site.open("/othello");
  await site.button("Reset").click();
  await site.play(moves);
  await site.expectOutcome("black");
}

test("what earlier releases stored moves to the database whole, though a visit is cut off or the disk is full", async ({ site, page }) => {
  await plant(site);
  await page.addInitScript(() => {
    // The tab dies between the database's commit and its own tidying up.
    if (location.hash.endsWith("cut")) Storage.prototype.removeItem = () => (window.isCut = true);
  });
  const lift = await limitQuota(site, 1);
  await site.open("/othello/games");
  await expect(page.getByTestId("kept-game").first()).toBeVisible();
  await expect(page.locator("[data-error=not-saving]")).toBeVisible();
  expect(await waiting(site)).toHaveLength(Object.keys(RELEASED).length);

  await lift();
  await site.open("/othello/games?cut");
  await page.waitForFunction(() => window.isCut);
  await site.open("/");
  await expect.poll(() => waiting(site)).toEqual([]);
  expect(await allStored(site)).toMatchObject(RELEASED);
  expect(Object.keys(await allStored(site)).filter((key) => key.startsWith("aside:"))).toEqual([]);
});

test("what an old page in another tab stores is taken up at once", async ({ site, context }) => {
  await site.open("/othello/games");
  const old = new site.constructor(await context.newPage(), site.url);
  await plant(old);
  await expect(site.page.getByTestId("kept-game")).toHaveCount(Object.keys(RELEASED).filter((key) => key.startsWith("othello-game:")).length);
  await expect.poll(() => waiting(site)).toEqual([]);
  expect(await allStored(site)).toMatchObject(RELEASED);
});

test("two tabs share what is in the database", async ({ site }) => {
  await site.open("/tic-tac-toe/friend");
  await site.play("b2");
  const other = await site.anotherTab(new URL(site.page.url()).hash.slice(1));
  await other.button("Undo").click();
  await other.play("a1");
  await expect(site.cells("o")).toHaveAttribute("data-cell", "a1");
  await other.follow("/othello/games");
  await finishAGame(site, WIPE_OUT);
  await expectListed(other, "kept-game", [WIPE_OUT]);
});

test("with IndexedDB denied, the games play and say that they aren't saving", async ({ site, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await finishAGame(site, WIPE_OUT);
  await site.expectError("not-saving");
  await site.open("/data");
  await expect(page.locator("[data-error=records]")).toContainText("would lack");
  await expect(site.button("Export anyway")).toBeVisible();
});

test("a page that is busy while the database opens doesn't take it for lost", async ({ site, page }) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...name) => {
      indexedDB.open = open;
      setTimeout(() => {
        for (const end = Date.now() + 5500; Date.now() < end; );
      });
      return open(...name);
    };
    new MutationObserver(() => (window.wasWarned ||= !!document.querySelector("[role=alert][data-error=not-saving]"))).observe(document, { childList: true, subtree: true });
  });
  await site.open("/othello/games");
  expect(await page.evaluate(() => window.wasWarned)).toBe(false);
});

test("home in another tab follows a game to its end", async ({ site }) => {
  await site.open("/othello");
  const home = await site.anotherTab("/");
  await site.play(WIPE_OUT.slice(0, -2));
  await expect(home.page.getByTestId("unfinished")).toHaveText("Othello 8 moves");
  await site.play(WIPE_OUT.slice(-2));
  await expect(home.page.getByTestId("unfinished")).toHaveCount(0);
});

test("home follows a change that comes between making a summary and drawing it", async ({ site, page }) => {
  await site.open("/othello");
  await site.play("f5");
  await page.addInitScript(() => {
    if (location.href === "about:blank") return;
    const { setItem } = Storage.prototype;
    setItem.call(localStorage, "asobiba:summary:othello", "");
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (key !== "asobiba:summary:othello" || !text || window.wasOvertaken) return;
      window.wasOvertaken = true;
      for (const save of Object.keys(this)) if (save.startsWith("asobiba:othello")) this.removeItem(save);
      setItem.call(this, key, "");
    };
  });
  await site.open("/");
  await page.waitForFunction(() => window.wasOvertaken && localStorage["asobiba:summary:othello"]);
  await expect(page.getByTestId("unfinished")).toHaveCount(0);
});

test("home says when it can't fetch a game to list it, and Retry does", async ({ site, page }) => {
  await site.open("/othello?moves=f5");
  await site.play("d6");
  await site.store("summary:othello", "");
  await page.route(/part-/, (route) => route.abort());
  await site.open("/");
  await site.expectError("download");
  await page.unrouteAll();
  await site.button("Retry").click();
  await expect(page.getByTestId("unfinished").first()).toContainText("Othello");
  await expect(site.alert).toHaveCount(0);
});

test("a warning comes before the quota and leads to the data page, where a kind is cleared at once", async ({ site, page }) => {
  await finishAGame(site, WIPE_OUT);
  await page.addInitScript(() => ((navigator.storage ?? {}).estimate = async () => ({ usage: 85e6, quota: 100e6 })));
  await finishAGame(site, OTHER_WIPE_OUT);
  await site.expectError("nearly-full");
  await page.setViewportSize({ width: 390, height: 844 });
  for (const top of [0, 9999]) {
    await page.evaluate((top) => scrollTo({ top }), top);
    const [one, other] = await Promise.all([".notice:visible", ".toolbar"].map((part) => page.locator(part).boundingBox()));
    expect(Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y), "the overlap").toBeLessThan(1);
  }
  await link(site, "Make room").click();
  await site.button("Dismiss").click();
  const games = page.getByTestId("usage").filter({ hasText: "Othello games" });
  await expect(games).toContainText(/\d KB/);
  await site.expectAccessible();
  await confirm({ page, button: (name) => games.getByRole("button", { name }) }, "Clear");
  await expect(games).toHaveCount(0);
  await site.open("/othello/games");
  await expect(site.status).toContainText("will be listed");
});

test("an import that can't fit takes games in progress first, and says what it left out", async ({ site, page }) => {
  await site.open("/othello");
  await site.play("f5d6");
  await site.open("/tic-tac-toe/friend");
  await site.play("b2");
  await site.open("/data");
  const backup = JSON.parse(await saved(site, "Export"));
  backup.entries.unshift(...yearsOfPlay(0.3));
  await wipe(site);
  const lift = await limitQuota(site, 900_000);
  await site.open("/data");
  const choose = () => page.getByLabel("Import").setInputFiles({ name: "backup.json", mimeType: "", buffer: Buffer.from(JSON.stringify(backup)) });
  await choose();
  await expect(page.locator("[data-error=backup]")).toContainText(/left out: .*Othello games and reviews \(\d+\)/);
  await site.open("/");
  await expect(page.getByTestId("unfinished")).toHaveText(["Othello 2 moves"]);
  await expect(page.getByTestId("friend-game").first()).toContainText("Not sent yet");

  await lift();
  await site.open("/data");
  await choose();
  await expect(site.status).toContainText("Imported");
  expect(await allStored(site)).toEqual(expect.objectContaining(Object.fromEntries(backup.entries)));
});
