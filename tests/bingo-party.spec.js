import { box, callByHand, calls, check, choose, choosePattern, goToStep, numbers, onPhone, printedCards, routesOfEvent, setCode } from "./support/bingo.js";
import { expectAccessibleInBothThemes, link, removeClipboard, sharedText } from "./support/page.js";
import { print, scan } from "./support/paper.js";
import { expect, Site, test } from "./support/site.js";

async function cardsOf(site, query) {
  await site.open(`/bingo/print?${query}`);
  return printedCards(site.page);
}

async function openScreen(site) {
  await site.button("Big screen").click();
  const [popup] = await Promise.all([site.page.waitForEvent("popup"), link(site, "Audience screen").click()]);
  const screen = new Site(popup, site.url);
  await screen.ready();
  return screen;
}

test("a party runs in two windows, from the code to join to the table of results", async ({ site, page }) => {
  await removeClipboard(site);
  const cards = await cardsOf(site, "set=party&cards=80");
  // Two cards whose top rows share a number tie when it comes last.
  const topRow = (card) => cards[card - 1].slice(0, 5);
  const rival = 2 + cards.slice(1).findIndex((card) => card[0] === cards[0][0]);
  const [last, ...others] = new Set([...topRow(1), ...topRow(rival)]);

  await site.open("/bingo/caller?set=party&cards=80");
  const screen = await openScreen(site);
  expect(await scan(screen.page.locator(".qr"))).toBe(`${site.url}#/bingo?deal&pattern=line&set=PARTY`);
  await expect(screen.page.locator("a, button, input, select").filter({ visible: true })).toHaveCount(0);
  await site.fromMenu("Edit the prizes");
  await box(page, "Prize list").pressSequentially("Hamper\nWine\nWine");
  await choose(page, "By a draw");
  await site.closeSheet();
  await expect(screen.page.getByTestId("prizes-left")).toContainText("3Prizes left");

  await site.button("Next number").click();
  await expect(screen.page.getByTestId("show")).toHaveAttribute("data-rolling", "true");
  await expect(screen.page.getByTestId("show")).toHaveAttribute("data-rolling", "false");
  expect(await calls(screen.page)).toEqual(await calls(page));
  await site.button("Take back").click();

  await callByHand(page, others);
  await expect(screen.page.getByTestId("at-reach")).toHaveText(await page.getByTestId("at-reach").textContent());
  await check(page, 1);
  await expect(screen.page.locator(".reveal")).toContainText("Let’s see…");
  await expect(screen.page.getByTestId("verdict")).toContainText("So close: just one more!");
  await callByHand(page, [last]);
  for (const card of [1, rival]) await check(page, card);
  await site.fromMenu("Winners and their prizes");
  await box(page, `Name for card ${rival}`).pressSequentially("=1+1 <b>");
  await site.closeSheet();
  await expect(screen.page.getByTestId("verdict")).toContainText(`Card ${rival} =1+1 <b>Bingo!`);
  await expectAccessibleInBothThemes(screen);

  await site.button("Draw lots").dblclick();
  await expect(screen.page.getByTestId("ceremony")).toContainText("Drawing lots");
  await site.reload();
  const { awards } = (await site.stored("bingo-hosted:PARTY")).data.sets[0].rounds;
  expect(awards).toHaveLength(1);
  await expect(screen.page.getByTestId("ceremony")).toHaveText(new RegExp(`^Congratulations!.*Card ${awards[0].cards[0]}${awards[0].prize}$`));
  await site.button("Give the prize").click();
  await expect(screen.page.getByTestId("prizes-left")).toContainText("1Prizes left");
  await expectAccessibleInBothThemes(site);
  await site.fromMenu("Winners and their prizes");
  await site.expectAccessible();
  await site.closeSheet();

  await site.fromMenu("Next round");
  await expect(screen.page.locator(".page-head")).toContainText("Round 2");
  await choosePattern(page, "Postage stamp (any rotation)");
  await callByHand(page, [18, 19, 23, 24].map((cell) => cards[4][cell]));
  await check(page, 5);
  await site.fromMenu("Table of results");
  const rows = (await sharedText(site, "Copy for a spreadsheet")).split("\n").map((row) => row.split("\t"));
  expect(rows.map((row) => row[0])).toEqual(["Round", "1", "1", "2"]);
  expect(rows.find((row) => row[4] === String(rival))[5]).toBe("'=1+1 <b>");
  expect(rows[1].slice(4).toSpliced(1, 1)).toEqual([String(awards[0].cards[0]), awards[0].prize]);
  const [sheet] = await print(page);
  expect(sheet.text).toContain("Postage stamp (any rotation)");
  expect(sheet.text).not.toContain("spreadsheet");
});

test("the caller takes up cards that were added, and the audience's screen goes with it to another set", async ({ site, page }) => {
  await site.open("/bingo/host");
  await site.follow((await routesOfEvent(page)).caller);
  await site.button("Next number").click();
  const screen = await openScreen(site);
  await page.getByRole("link", { name: "Host" }).click();
  await goToStep(page, "Title");
  await box(page, "How many cards").fill("45");
  await page.goBack();
  await site.reload();
  await check(page, 40);
  await expect(screen.page.getByTestId("verdict")).toContainText("Card 40");
  await expect(page.getByTestId("call")).toHaveCount(1);

  await page.getByRole("link", { name: "Host" }).click();
  await choose(page, "90-ball");
  await site.follow((await routesOfEvent(page)).caller);
  await expect(screen.page.locator(".number-board.ninety")).toBeVisible();
  await screen.page.close();
  await page.goBack();
  await page.goForward();
  await site.button("Next number").click();
  await expect(page.getByTestId("call")).toHaveCount(1);
});

test("the table of results has the winners of every set of the event", async ({ site, page }) => {
  for (const contents of ["Numbers", "90-ball"]) {
    await site.open("/bingo/host");
    await choose(page, contents);
    const { printing, caller } = await routesOfEvent(page);
    await site.follow(printing);
    const card = await numbers(page.locator("[data-card='2']"));
    await site.follow(caller);
    await callByHand(page, card.slice(0, 5));
    await check(page, 2);
  }
  await site.fromMenu("Table of results");
  await expect(page.getByTestId("bingo-results").locator("tbody tr")).toHaveText([/^\S+ · 1One line152$/, /^\S+ · 1One line152$/]);
});

test("with one screen, full screen is the show, and the keys still call and check", async ({ site, page }) => {
  await site.open("/bingo/caller?set=party&cards=80");
  await site.button("Big screen").click();
  await site.button("Full screen").click();
  await expect(page.getByTestId("show")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("call")).toHaveCount(1);
  await page.keyboard.type("12\n");
  await expect(page.getByTestId("verdict")).toContainText("Not yet");
  await site.button("Exit").click();
  await expect(page.getByTestId("verdict")).toContainText("Card 12: not yet.");
  await openScreen(site);
  await page.keyboard.press("Space");
  await expect(page.getByTestId("call")).toHaveCount(2);
});

test("the host's own pattern is checked in any rotation, forecast, and passed to the guests", async ({ site, page, browser }) => {
  const [card] = await cardsOf(site, "set=party&cards=1");
  await site.open("/bingo/caller?set=party&cards=1");
  await site.button("Pattern: One line").click();
  await page.getByText("Draw your own pattern").click();
  await site.button("a1").click();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await page.getByLabel("In any rotation").check();
  await site.button("Play for this pattern").click();
  await site.closeSheet();
  await callByHand(page, [card[3], card[4]]);
  await check(page, 1);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-bingo", "false");
  await callByHand(page, [card[9]]);
  await check(page, 1);
  await expect(page.getByTestId("verdict")).toContainText("Own pattern, 2 cells (any rotation), on call 3");
  await site.fromMenu("How long will it take?");
  // The soonest of four pairs with no cell in common: 76 × (2·4·6·8) / (3·5·7·9).
  await expect(page.getByTestId("forecast")).toContainText("30.9");

  await site.closeSheet();
  await site.button("Invite").click();
  const phone = await onPhone(browser, await scan(page.locator(".qr")));
  await phone.play("e1e2");
  await phone.expectOutcome("bingo");
  await choosePattern(page, "One line");
  await site.button("Invite").click();
  await phone.open((await scan(page.locator(".qr"))).split("#")[1]);
  await expect(phone.cells("marked")).toHaveCount(2);
  await phone.reload();
  await phone.expectOutcome("playing");
  await phone.page.context().close();
});

test("a 90-ball game goes from strips on paper and a phone to a win by two lines", async ({ site, page, browser }) => {
  await site.open("/bingo/host");
  await choose(page, "90-ball");
  await site.button("Next").click();
  await box(page, "How many cards").fill("12");
  await site.button("Next").click();
  await choose(page, "Both");
  await setCode(page, "hall");
  const { caller } = await routesOfEvent(page);
  await link(site, "Print cards").click();
  await expect(page.locator("[data-state=blank]")).toHaveCount(12 * 12);
  const tickets = await printedCards(page);
  expect(new Set(tickets.slice(6).flat()).size).toBe(91);
  const sheets = await print(page);
  expect(sheets).toHaveLength(2);
  expect(await sheets[1].scan([0, 2], [1, 6])).toBe(`${site.url}#/bingo?balls=90&set=HALL&card=9`);

  const phone = await onPhone(browser, `${site.url}#/bingo/join`);
  await box(phone.page, "Code").pressSequentially("hall-90");
  await phone.page.keyboard.press("Tab");
  await phone.page.keyboard.type("9\n");
  await phone.button("Add the strip, 7–12").click();
  await phone.reload();
  expect(new Set(await numbers(phone.page)).size).toBe(90);
  const rows = [0, 9].map((start) => tickets[7].slice(start, start + 9).filter(Boolean));
  for (const ball of rows[0]) await phone.page.locator(`[data-number="${ball}"]`).click();
  await expect(phone.ending).toContainText("card 8");
  await phone.expectNoSidewaysScroll();
  await phone.expectAccessible();
  await phone.page.context().close();

  await site.open(caller);
  await expect(page.getByTestId("code")).toHaveText("HALL-90");
  await site.setInMenu("Traditional calls");
  await choosePattern(page, "Two lines");
  const [last, ...others] = [...rows[0], ...rows[1]];
  await callByHand(page, others);
  await check(page, 8);
  await expect(page.getByTestId("verdict")).toContainText("one call short");
  await callByHand(page, [last]);
  await expect(page.getByTestId("caption")).toBeVisible();
  await check(page, 8);
  await expect(page.getByTestId("verdict")).toContainText("on call 10");
  await expect(page.getByTestId("winners")).toHaveCount(1);
  await choosePattern(page, "Full house");
  await check(page, 8);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-bingo", "false");
});
