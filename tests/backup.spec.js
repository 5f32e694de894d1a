import { secrets, unfold } from "./support/hit-and-blow.js";
import { removeClipboard, saved, sharedText } from "./support/page.js";
import { expectMoves } from "./support/othello.js";
import { expect, STILL, test } from "./support/site.js";
import { allStored as everything, fillStorage, wipe } from "./support/storage.js";

test.use(STILL);

async function exportFile(site) {
  await site.follow("/data");
  return saved(site, "Export");
}

async function importFile(site, content) {
  await site.follow("/data");
  await site.page.getByLabel("Import").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

test("on a small phone, what an import came to is in view from its button", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await importFile(site, [0x89, 0x50, 0x4e, 0x47]);
  await expect(site.alert).toContainText("That isn’t a file exported from Asobiba");
  await expect(site.alert).toBeInViewport({ ratio: 1 });
  await importFile(site, await exportFile(site));
  await expect(site.status).toContainText("already here");
  await expect(site.status).toBeInViewport({ ratio: 1 });
});

test("export, wipe and import restores saves and records, and importing again adds nothing", async ({ site, page }) => {
  await site.follow("/hit-and-blow/time-attack");
  for (const secret of await secrets(site, "hit-and-blow:time-attack")) await site.guess(secret);
  await site.follow("/othello");
  await site.play("f5d6");
  const file = await exportFile(site);
  await wipe(site);
  // A game that was only looked at doesn't stand in an import's way.
  await site.follow("/othello");
  await importFile(site, file);
  await expect(site.status).toContainText("Imported");
  await expect(site.button("Restore")).toHaveCount(0);

  const once = await everything(site);
  await importFile(site, file);
  await expect(site.status).toContainText("already here");
  expect(await everything(site)).toEqual(once);

  await site.follow("/othello");
  await expect(site.cells("empty")).toHaveCount(58);
  await site.follow("/hit-and-blow/time-attack");
  await expect(page.getByRole("row", { name: "3 games, 1–9" }).getByRole("cell").last()).toHaveText("0");
});

test("of two games in progress the later stays, and the other can be restored", async ({ site }) => {
  await site.follow("/tic-tac-toe");
  await site.play("a1");
  const file = await exportFile(site);
  await wipe(site);
  await site.follow("/tic-tac-toe");
  await site.play("c3");
  await importFile(site, file);
  await expect(site.button("Restore")).toHaveCount(1);
  await site.expectAccessible();
  await site.follow("/tic-tac-toe");
  await expect(site.cells("o")).toHaveAttribute("data-cell", "c3");

  await site.follow("/data");
  await expect(site.page.locator(".set-aside li")).toContainText(/Tic-tac-toe.*\d{4}.*two players · 1 move · unfinished/);
  await site.button("Restore").click();
  await expect(site.status).toContainText("Restored: Tic-tac-toe");
  await site.button("Delete").click();
  await site.expectAccessible();
  await site.page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(site.button("Restore")).toHaveCount(0);
  await site.follow("/tic-tac-toe");
  await expect(site.cells("o")).toHaveAttribute("data-cell", "a1");
});

test("an import leaves a newer release's save untouched", async ({ site }) => {
  const [newer, incoming] = [{ version: 9, savedAt: 1, data: "new" }, { version: 1, savedAt: 2, data: { red: "a1" } }];
  await site.store("random-cell:", JSON.stringify(newer));
  await importFile(site, JSON.stringify({ asobiba: 1, entries: [["random-cell:", JSON.stringify(incoming)]] }));
  await expect(site.button("Restore")).toHaveCount(1);
  expect(await site.stored("random-cell:")).toEqual(newer);
});

test("a file that can't be imported says why, and changes nothing", async ({ site }) => {
  await site.open("/data");
  const before = await everything(site);
  for (const [content, message] of [
    ["", "isn’t a file exported"],
    ['{"asobiba":1,"entries":[["a","b"],["c', "isn’t a file exported"],
    ['{"asobiba":3,"entries":{"another":"shape"}}', "newer release"],
  ]) {
    await importFile(site, content);
    await expect(site.alert).toContainText(message);
    expect(await everything(site)).toEqual(before);
  }
  await site.page.locator("input[type=file]").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(300_000_001)], "big.json"));
    Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(site.alert).toContainText("300 MB");
});

test("with storage full an import fails each time, and succeeds once there is room", async ({ site }) => {
  await site.open("/othello");
  await site.play("f5d6");
  const buffer = await exportFile(site);
  await wipe(site);
  await site.open("/data");
  const makeRoom = await fillStorage(site);
  const choose = () => site.page.getByLabel("Import").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  for (let attempt = 0; attempt < 2; attempt++) {
    await choose();
    await expect(site.page.locator("[data-error=backup]")).toContainText("blocked or full");
    await expect(site.status).toHaveText("");
  }
  await makeRoom();
  await choose();
  await expect(site.status).toContainText("Imported");
  await site.open("/othello");
  await expectMoves(site, "f5d6");
});

test("a backup can be shared, or copied and pasted, where downloads are dropped", async ({ site, page }) => {
  await removeClipboard(site);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = await files[0].text());
  });
  await site.open("/tic-tac-toe");
  await site.play("b2");
  const file = String(await exportFile(site));
  await site.button("Share the backup").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(file);
  expect(await sharedText(site, "Copy the backup")).toBe(file);

  await wipe(site);
  await site.open("/data");
  await unfold(site, "Paste a backup");
  await page.getByRole("textbox", { name: "The backup’s text" }).fill(`\n${file}\n`);
  await site.button("Add it").dblclick();
  await expect(site.status).toContainText("Imported 1 new item");
  await site.expectAccessible();
  await site.open("/tic-tac-toe");
  await expect(site.cells("o")).toHaveAttribute("data-cell", "b2");
});
