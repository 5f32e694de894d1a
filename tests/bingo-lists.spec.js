import { box, callByHand, choose, routesOfEvent } from "./support/bingo.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const rowsRead = (page) => page.getByTestId("read-table").locator("tbody tr");

test("the host sees what was read, picks the columns, and is asked about a prize that may be three", async ({ site, page }) => {
  await site.open("/bingo/host");
  await choose(page, "Words");
  const lines = Array.from({ length: 9 }, (_, n) => `easy,${Math.max(n, 1)} legs,animal ${n}`);
  await box(page, "Word list").fill([...lines, "hard,100 legs,"].join("\n"));
  await choose(page, "Questions and answers: call “easy”, cards hold “1 legs”");
  await page.getByRole("combobox", { name: "On the cards" }).selectOption("Column 3: animal 0");
  await page.getByRole("combobox", { name: "Called" }).selectOption("Column 2: 1 legs");
  await site.reload();
  await expect(rowsRead(page).last().locator("td")).toHaveText(["8 legs", "animal 8"]);
  await expect(page.getByText("No answer, and left out: 100 legs")).toBeVisible();
  await site.expectAccessible();

  await site.follow((await routesOfEvent(page)).caller);
  await callByHand(page, ["animal 1"]);
  await expect(site.status).toContainText("Call 1 of 8");
  await site.button("Show the answer").click();
  await expect(page.getByTestId("caption")).toHaveText("animal 0, animal 1");

  await site.fromMenu("Edit the prizes");
  await box(page, "Prize list").fill("Hamper with wine, cheese, and jam");
  await expect(page.getByTestId("prize")).toHaveCount(1);
  await page.getByRole("combobox", { name: "Split at" }).selectOption("Commas");
  await expect(page.getByTestId("prize")).toHaveCount(3);
});
