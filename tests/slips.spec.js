import { readFileSync } from "node:fs";
import { expectListed, expectMoves, holdWeights, load, openPanel, WHOLE_GAME, WIPE_OUT } from "./support/othello.js";
import { expect, test } from "./support/site.js";

for (const [route, moves, empty] of [["/tic-tac-toe", "a1 b2", 7], ["/othello", "f5d6", 58]]) {
  test(`${route}: a double-clicked Reset can be brought back, after a reload too, and the board holds still`, async ({ site, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await site.open(route);
    await site.play(moves);
    const place = await site.cell("a1").boundingBox();
    await site.button("Reset").dblclick();
    await expect(site.button("Bring it back")).toBeVisible();
    expect(await site.cell("a1").boundingBox()).toEqual(place);
    await site.reload();
    await site.button("Bring it back").click();
    await expect(site.cells("empty")).toHaveCount(empty);
    await expect(page.locator("body")).not.toBeFocused();
  });
}

test("imported games stay in My games, whether they were finished or played on from", async ({ site }) => {
  await site.open("/othello");
  await openPanel(site, "Import");
  await load(site, WHOLE_GAME);
  await expectMoves(site, WHOLE_GAME);
  await load(site, "f5d6");
  await expectMoves(site, "f5d6");
  await site.play("c3");
  await site.open("/othello?opponent=computer&level=1&side=black");
  await site.open("/othello/games");
  await expectListed(site, "kept-game", ["f5d6c3", "f5d6", WHOLE_GAME]);
});

test("the focus stays in the page after Back to the game, and after Delete", async ({ site, page }) => {
  await site.open(`/othello/analyse?moves=${WIPE_OUT}`);
  await site.button("Previous move").dblclick();
  await page.getByRole("button", { name: "legal move" }).last().click();
  await site.button("Back to the game").press("Enter");
  await expect(page.locator("main :focus")).toHaveCount(1);
  await site.open("/othello/games");
  await site.button("Delete").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).press("Enter");
  await expectListed(site, "kept-game", []);
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("choosing the next game's colour and level leaves the last one's record alone", async ({ site, page }) => {
  await site.open("/othello?opponent=computer&level=1&side=white");
  const [legal, over] = [page.getByRole("button", { name: "legal move" }), page.locator('[role="status"]:not([data-turn])')];
  while (await legal.or(over).first().waitFor().then(async () => !(await over.count()))) await legal.first().click();
  await page.getByRole("radio", { name: "Black" }).check();
  await page.getByRole("combobox", { name: "Level" }).selectOption({ index: 9 });
  await openPanel(site, "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), site.button("Save PGN").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/\[Black "Computer, level 1"\]\s+\[White "You"\]/);
});

test("a download that stalls ends in Retry, and the status stops saying that the computer thinks", async ({ site, page }) => {
  await page.clock.install();
  const release = await holdWeights(site);
  await site.open("/othello?opponent=computer&level=1&side=white");
  await expect(site.status).toContainText(/thinking/i);
  await page.clock.fastForward(20_000);
  await site.expectError("engine");
  await expect(site.status).not.toContainText(/thinking/i);
  release();
  await site.button("Retry").click();
  await expect(site.cells("empty")).toHaveCount(59);
});

for (const route of ["/hit-and-blow/computer", "/othello?opponent=computer&level=1&side=white"]) {
  test(`${route}: a worker's error is the engine's, not the page's, and goes with a good Retry`, async ({ site, context }) => {
    await context.route("**/worker.js?*", (asked) => asked.fulfill({ contentType: "text/javascript", body: "throw new Error('broken')" }), { times: 1 });
    await site.open(route);
    await site.expectError("engine");
    await expect(site.status).not.toContainText(/thinking/i);
    await site.button("Retry").click();
    await expect(site.status).toContainText(/Is it|Your move/);
    await expect(site.alert).toHaveCount(0);
  });
}
