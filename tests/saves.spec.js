import { allStored, fillStorage } from "./support/storage.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const everything = async (page) => Object.values(await allStored({ page }));

for (const [fault, text] of [
  ["isn't JSON", "{oops"],
  ["holds an illegal move", JSON.stringify({ version: 1, data: { session: "o;a1 a1;2" } })],
]) {
  test(`a save that ${fault} is set aside, not overwritten`, async ({ site, page }) => {
    await site.store("tic-tac-toe:", text);
    await site.open("/tic-tac-toe");
    await site.expectError("set-aside");
    await site.play("b2");
    await site.expectAccessible();
    await site.reload();
    await expect(site.cell("b2")).toHaveAttribute("data-state", "o");
    expect(await everything(page)).toContain(text);
  });
}

test("a newer release's save is left untouched", async ({ site }) => {
  const save = { version: 99, data: "from the future" };
  await site.store("tic-tac-toe:", JSON.stringify(save));
  await site.open("/tic-tac-toe");
  await site.play("b2");
  await expect(site.cell("b2")).toHaveAttribute("data-state", "o");
  await site.expectError("newer-release");
  expect(await site.stored("tic-tac-toe:")).toEqual(save);
});

const refusals = {
  denied: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
  full: () => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; },
};
for (const [state, refuse] of Object.entries(refusals)) {
  test(`with storage ${state}, the game plays and says that it isn't saving`, async ({ site, page }) => {
    await page.addInitScript(refuse);
    await site.open("/tic-tac-toe");
    await site.play("a1 a2 b2 a3");
    await page.getByRole("link", { name: "All games" }).click();
    await page.goBack();
    await site.play("c3");
    await site.expectOutcome("o");
    await site.expectError("not-saving");
  });
}

test("once there is room, what was held in memory is saved and the notice goes, moving nothing", async ({ site, page }) => {
  await site.open("/tic-tac-toe");
  const place = await site.cell("a1").boundingBox();
  const makeRoom = await fillStorage(site);
  await site.play("a1 a2");
  await site.expectError("not-saving");
  expect(await site.cell("a1").boundingBox()).toEqual(place);
  await makeRoom();
  await expect(site.alert).toHaveCount(0);
  await page.reload();
  await expect(site.cells("empty")).toHaveCount(7);
});

test("a save from the end of time opens", async ({ site }) => {
  await site.store("tic-tac-toe:", '{"version":1,"savedAt":9007199254740993000,"data":{"session":"o;b2;1"}}');
  await site.open("/tic-tac-toe");
  await site.play("a1");
  await expect(site.cells("empty")).toHaveCount(7);
});

test("persistent storage is asked for once there is something to lose, and never in mid-game", async ({ site, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (!navigator.storage) return;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  const asked = () => page.evaluate(() => window.asked);
  await site.open("/data");
  await expect(page.getByText("may erase your saves")).toBeVisible();
  await site.open("/tic-tac-toe");
  await site.play("a1 a2 b2 a3");
  expect(await asked()).toBe(0);
  await site.play("c3");
  await expect.poll(asked).toBe(1);
  await site.open("/data");
  await expect(page.getByText("has agreed to keep your saves")).toBeVisible();
});

test("with no room to set it aside, an unreadable save stays where it is", async ({ site, page }) => {
  await site.store("tic-tac-toe:", "{oops");
  await page.addInitScript(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (!(key in this)) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await site.open("/tic-tac-toe");
  await site.play("b2");
  await expect(site.cell("b2")).toHaveAttribute("data-state", "o");
  expect(await everything(page)).toContain("{oops");
});

test("two tabs share one game instead of overwriting it", async ({ site }) => {
  await site.open("/tic-tac-toe");
  const other = await site.anotherTab("/tic-tac-toe");
  await site.play("a1");
  await expect(other.cell("a1")).toHaveAttribute("data-state", "o");
  await other.play("b1");
  await expect(site.cell("b1")).toHaveAttribute("data-state", "x");
});
