import { box, choose } from "./support/bingo.js";
import { print } from "./support/paper.js";
import { expect, test } from "./support/site.js";

const PAPERS = { A4: [595, 842], Letter: [612, 792] };

/** Every sheet has its own cards and no others, each whole from its title to its number. */
function expectWholeCards(sheets, cards, perPage) {
  const whole = /Bingo B I N G O (?:\d+ ){12}Free (?:\d+ ){12}Card (\d+) Set PARTY ?/g;
  expect(sheets.map(({ text }) => text.replace(whole, "$1,"))).toEqual(
    Array.from({ length: Math.ceil(cards / perPage) }, (_, sheet) => {
      const first = sheet * perPage + 1;
      return Array.from({ length: Math.min(perPage, cards - first + 1) }, (_, n) => `${first + n},`).join("");
    }),
  );
}

for (const [paper, size] of Object.entries(PAPERS)) {
  test(`1, 2 and 200 cards, and every layout, print on ${paper} with none split`, async ({ site, page }) => {
    for (const [cards, perPage] of [[1, 4], [2, 1], [3, 2], [9, 4], [200, 6]]) {
      await site.open(`/bingo/print?set=party&cards=${cards}`);
      await choose(page, paper);
      await choose(page, String(perPage));
      await page.locator(`.per-page-${perPage}${paper === "Letter" ? ".letter" : ""}`).waitFor();
      const sheets = await print(page);
      expectWholeCards(sheets, cards, perPage);
      sheets[0].size.forEach((points, side) => expect(Math.abs(points - size[side])).toBeLessThan(1.5));
    }
  });
}

test("the wrong paper in the printer splits no card", async ({ site, page }) => {
  await site.open("/bingo/print?set=party&cards=9");
  expectWholeCards(await print(page, { format: "Letter" }), 9, 4);
});

test("a large set prints whole, with its title and the public address", async ({ site, page }) => {
  await site.open("/bingo/print?set=party&cards=204");
  await choose(page, "6");
  await box(page, "Public address").fill("https://example.org/");
  await box(page, "Title").fill("<i>Tom & Jo</i>");
  await page.keyboard.press("Tab");
  await expect(page.getByTestId("card").last()).toContainText("Tom");
  const last = (await print(page))[33];
  expect(last.text).toMatch(/^<i>Tom & Jo<\/i> B .* Card 204 Set PARTY$/);
  expect(await last.scan([1, 2], [2, 3])).toBe("https://example.org/#/bingo?set=PARTY&card=204");
});

test("a large set takes up a title that is typed while it is being redrawn", async ({ site, page }) => {
  await site.open("/bingo/print?set=party&cards=201");
  await box(page, "Public address").fill("https://example.org/");
  await site.whileDrawingLags(async () => {
    await box(page, "Title").fill("Fair");
    await page.keyboard.press("Tab");
  });
  await expect(page.getByTestId("card").last()).toContainText("Fair");
});
