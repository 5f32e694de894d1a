import { expect, test } from "./support/site.js";

test("exactly one cell is red after every pick, and after a reload", async ({ site }) => {
  await site.open("/random-cell");
  const picks = [];
  for (let pick = 0; pick < 20; pick++) {
    await site.button("Again").click();
    await expect(site.cells("red")).toHaveCount(1);
    picks.push(await site.cells("red").getAttribute("data-cell"));
  }
  expect(new Set(picks).size).toBeGreaterThan(4);
  await site.reload();
  await expect(site.cells("red")).toHaveAttribute("data-cell", picks.at(-1));
});
