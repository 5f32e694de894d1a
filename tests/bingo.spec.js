import { box, numbers } from "./support/bingo.js";
import { expect, test } from "./support/site.js";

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

test("the card calls a game for itself, and its result is charted", async ({ site, page }) => {
  await site.button("Call a number").dblclick();
  await expect(page.getByTestId("solo-call")).toHaveCount(1);
  await expect(site.status).toContainText("Call 1:");

  // The same game, had the cage given the middle row first.
  const [save, card] = [await site.stored("bingo:"), await numbers(page)];
  save.data.solo.calls = card.slice(10, 14);
  await site.store("bingo:", JSON.stringify(save));
  await site.open("/bingo");
  await expect(page.getByTestId("solo-call").first()).toHaveAttribute("data-ball", String(card[13]));
  await site.button("Call a number").press("Enter");
  await expect(site.status).toContainText("Call 5:");
  await site.play("a3 b3 d3 e3");
  await site.expectOutcome("bingo");
  await expect(site.ending).toContainText("It took 5 calls.");
  await site.expectAccessible();
  await site.open("/records");
  await expect(page.getByRole("figure", { name: "Calls to Bingo" })).toContainText("Best 5");
});

test("New card deals another, unmarked, and the marked one can be brought back", async ({ site, page }) => {
  const card = await numbers(page);
  await site.play("a1");
  await site.button("New card").dblclick();
  await expect(site.cells("open")).toHaveCount(24);
  await expect(site.cell("c3")).toHaveAttribute("data-state", "free");
  expect(await numbers(page)).not.toEqual(card);
  await site.button("Bring it back").click();
  await expect(site.cell("a1")).toHaveAttribute("data-state", "marked");
  expect(await numbers(page)).toEqual(card);
});

test("a guest joins by code and number, and each card keeps its own marks", async ({ site, page }) => {
  await page.getByRole("link", { name: "Join" }).click();
  await site.button("Open my card").click();
  await site.expectError("code");
  await box(page, "Code").fill(" Ｐａｒｔｙ ");
  await box(page, "Card number, if you were given one").fill("No. ０１２");
  await page.keyboard.press("Enter");
  await site.expectError("unclear");
  await site.button("75 balls, on a square card").click();
  await expect(page).toHaveURL(/#\/bingo\?set=PARTY&card=12$/);
  await expect(site.cell("a1")).toHaveAttribute("data-number", "5");
  await expect(site.button("New card")).toHaveCount(0);
  await expect(page.getByRole("combobox")).toHaveCount(0);
  await site.follow("/bingo?pattern=corners&set=party&card=12");
  await site.play("a1 e1 a5");
  await site.expectOutcome("reach");
  await site.follow("/bingo?set=party&card=13");
  await expect(site.cells("marked")).toHaveCount(0);
  await site.follow("/bingo?set=party&card=12");
  await site.play("e5");
  await site.expectOutcome("bingo");
  await site.button("Clear marks").dblclick();
  await expect(site.cells("marked")).toHaveCount(0);
  await site.reload();
  await site.button("Bring it back").click();
  await expect(site.cells("marked")).toHaveCount(4);
});

test("a mangled link names its fault", async ({ site }) => {
  for (const [link, fault] of [
    ["?set=a-b&card=1", "set code"],
    ["?set=a&card=0", "from 1 to 2000"],
    ["?words=%ff.1&set=a&card=1", "word list"],
    ["/print?set=a&cards=2001", "2000 cards"],
    ["/caller?set=thirteenchars&cards=5", "set code"],
  ]) {
    await site.follow(`/bingo${link}`);
    await site.expectError("link");
    await expect(site.alert).toContainText(fault);
  }
});

test("a small phone shows the latest call with the card", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open("/bingo");
  await site.button("Call a number").click();
  await expect(page.getByTestId("solo-call")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
});
