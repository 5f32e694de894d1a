import { box, choose, retype, routesOfEvent } from "./support/bingo.js";
import { hasPoppler, print, scanThroughPoppler } from "./support/paper.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const PAPERS = { A4: [595, 842], Letter: [612, 792] };

/** Every sheet has its own cards and no others, each whole from its title to its number. */
function expectWholeCards(sheets, cards, perPage) {
  const whole = /Bingo B I N G O (?:\d+ ){12}Free (?:\d+ ){12}Card (\d+) Set PARTY-75 ?/g;
  expect(sheets.map(({ text }) => text.replace(whole, "$1,"))).toEqual(
    Array.from({ length: Math.ceil(cards / perPage) }, (_, sheet) => {
      const first = sheet * perPage + 1;
      return Array.from({ length: Math.min(perPage, cards - first + 1) }, (_, n) => `${first + n},`).join("");
    }),
  );
}

for (const [paper, size] of Object.entries(PAPERS)) {
  test(`every layout prints on ${paper} with none split`, async ({ site, page }) => {
    await site.open("/bingo/print?set=party&cards=7");
    await choose(page, paper);
    for (const perPage of [1, 2, 4, 6]) {
      await choose(page, String(perPage));
      await page.locator(`.per-page-${perPage}${paper === "Letter" ? ".letter" : ""}`).waitFor();
      const sheets = await print(page);
      expectWholeCards(sheets, 7, perPage);
      sheets[0].size.forEach((points, side) => expect(Math.abs(points - size[side])).toBeLessThan(1.5));
    }
  });
}

test("the wrong paper in the printer splits no card", async ({ site, page }) => {
  await site.open("/bingo/print?set=party&cards=9");
  expectWholeCards(await print(page, { format: "Letter" }), 9, 4);
});

test("a large set prints whole, straight after its title and the public address are typed", async ({ site, page }) => {
  await site.open("/bingo/print?set=party&cards=204");
  await choose(page, "6");
  await retype(box(page, "Title"), "<i>Tom & Jo</i>");
  await retype(box(page, "Public address"), "example.org");
  const sheets = await print(page);
  expect(sheets.map(({ text }) => text.match(/Card \d+ Set/g).length)).toEqual(Array(34).fill(6));
  const last = sheets[33];
  expect(last.text).toMatch(/^<i>Tom & Jo<\/i> B .* Card 204 Set PARTY-75$/);
  expect(await last.scan([1, 2], [2, 3])).toBe("https://example.org/#/bingo?set=PARTY&card=204");

  await retype(box(page, "Title"), "Fair");
  expect((await print(page, { pageRanges: "34", preferCSSPageSize: true }))[0].text).toMatch(/^Fair B .* Card 204/);
});

test("the Print button and Ctrl+P wait until what was typed is drawn", async ({ site, page }) => {
  await page.addInitScript(() => {
    window.shown = () => ["h2", "path"].map((part) => document.querySelector(`[data-card='201'] ${part}`).outerHTML);
    window.printed = [];
    window.print = () => window.printed.push(window.shown());
  });
  await site.open("/bingo/print?set=party&cards=201");
  const ways = [() => page.keyboard.press("ControlOrMeta+p"), () => site.button("Print 51 pages").dispatchEvent("click")];
  for (const [count, askToPrint] of ways.entries()) {
    const [, oldCode] = await page.evaluate(() => window.shown());
    await site.whileDrawingLags(async () => {
      await box(page, "Title").fill("Old");
      await box(page, "Title").fill(`Fair ${count}`);
      await box(page, "Public address").fill(`example.org/${count}/`);
      await askToPrint();
    });
    await expect.poll(() => page.evaluate(() => window.printed.length)).toBe(count + 1);
    const [title, code] = await page.evaluate(() => window.printed.at(-1));
    expect(title).toContain(`Fair ${count}`);
    expect(code).not.toBe(oldCode);
  }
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

test("each layout's longest link scans when poppler draws the page", async ({ site, page }) => {
  test.skip(!hasPoppler, "pdftoppm, of poppler-utils, isn't installed");
  await site.open("/bingo/host");
  await choose(page, "Words");
  await box(page, "Word list").fill(Array.from({ length: 23 }, (_, n) => `ことば${n}`).join("\n"));
  await site.follow((await routesOfEvent(page)).printing.replace("cards=30", "cards=1"));
  const route = new URL(page.url()).hash.replace("/print", "").replace("cards=", "card=");
  const addressFor = (length) => `${"https://example.org/".padEnd(length - route.length - 1, "long-path")}/`;
  for (const [perPage, longest] of [[1, 1273], [2, 1273], [4, 858], [6, 644]]) {
    await choose(page, String(perPage));
    await box(page, "Public address").fill(addressFor(longest + 1));
    await expect(page.getByText("too long for a QR code")).toBeVisible();
    await box(page, "Public address").fill(addressFor(longest));
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    expect(await scanThroughPoppler(page), `${perPage} a page`).toBe(addressFor(longest) + route);
  }
});
