import { expect, test } from "./support/site.js";

const numbers = (page) => page.locator("[data-number]").evaluateAll((cells) => cells.map((cell) => cell.dataset.number));

test.beforeEach(({ site }) => site.open("/bingo"));

test("marking announces reach and then Bingo, across a reload", async ({ site, page }) => {
  const card = await numbers(page);
  await site.play("a3 b3");
  await site.expectOutcome("playing");
  await site.play("d3");
  await site.expectOutcome("reach");
  await site.reload();
  expect(await numbers(page)).toEqual(card);
  await site.play("e3");
  await site.expectOutcome("bingo");
  await expect(site.cell("e3")).toHaveAccessibleName(/^O \d\d, marked$/);
  await site.expectAccessible();
  await site.play("e3");
  await site.expectOutcome("reach");
});

test("New card deals another, unmarked", async ({ site, page }) => {
  const card = await numbers(page);
  await site.play("a1");
  await site.button("New card").click();
  await expect(site.cells("open")).toHaveCount(24);
  await expect(site.cell("c3")).toHaveAttribute("data-state", "free");
  expect(await numbers(page)).not.toEqual(card);
});
