import { box, callByHand, check, choose, onPhone, retype } from "./support/bingo.js";
import { expect, test } from "./support/site.js";

const ANIMALS = "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\n猫";
const NAME = "CLASS-005E-161B";
const link = (page, name) => page.getByRole("link", { name, exact: true });

test.beforeEach(({ site }) => site.open("/bingo/host"));

async function fillInAnimals(page) {
  await retype(box(page, "Set code"), "class");
  await choose(page, "Words");
  await choose(page, "3×3");
  await retype(box(page, "Word list"), ANIMALS);
}

test("the form keeps the focus as it turns valid and invalid, and the card's size through Numbers", async ({ site, page }) => {
  await page.getByText("Cards on phones").click();
  await retype(box(page, "How many cards"), "120");
  await retype(box(page, "Set code"), "PAR-");
  await site.expectError("code");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("TY");
  await expect(link(page, "Print cards")).toHaveAttribute("href", "#/bingo/print?set=PARTY&cards=120");

  await fillInAnimals(page);
  await expect(box(page, "Word list")).toHaveValue(ANIMALS);
  await choose(page, "Numbers");
  await site.reload();
  await choose(page, "Words");
  await expect(page.getByRole("radio", { name: "3×3" })).toBeChecked();
});

test("New code acts at once, moves nothing, and can be brought back", async ({ site, page }) => {
  const [code, cards] = [box(page, "Set code"), box(page, "How many cards")];
  const [first, place] = [await code.inputValue(), await cards.boundingBox()];
  await site.button("New code").dblclick();
  await expect(code).not.toHaveValue(first);
  expect(await cards.boundingBox()).toEqual(place);
  await site.expectAccessible();
  await site.reload();
  await site.button("Bring it back").click();
  await expect(code).toHaveValue(first);
  await expect(site.button("Bring it back")).toHaveCount(0);
});

test("a list edited after printing is another set: the host is warned, and the paper's winner can be checked", async ({ site, page }) => {
  await fillInAnimals(page);
  await link(page, "Print cards").click();
  await expect(page.getByTestId("card").first()).toContainText(`Set ${NAME}`);
  const topRow = (await page.locator("[data-card='2'] [data-cell]").allTextContents()).slice(0, 3);
  await page.goBack();
  const warning = page.getByText("These are now different cards");
  await expect(box(page, "Word list")).toBeVisible();
  await expect(warning).toHaveCount(0);

  await box(page, "Word list").press("ControlOrMeta+End");
  await page.keyboard.type("\nowl");
  await expect(warning).toContainText(`as set ${NAME}`);
  await expect(link(page, `Call set ${NAME}`)).toBeVisible();
  const [newName] = (await warning.textContent()).match(/CLASS[-\w]+/);
  expect(newName).not.toBe(NAME);
  await site.expectAccessible();
  await link(page, "Open the caller").click();
  await expect(page.getByText(`Set ${newName}`)).toBeVisible();

  await site.open("/bingo/host");
  await page.getByText("Earlier sets").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Set CLASS-005E-161B · 30 cards9 entries, from “ant” to “猫”/]);
  await site.expectAccessible();
  await link(page, "Call").click();
  await expect(page.getByText(`Set ${NAME}`)).toBeVisible();
  await callByHand(page, topRow);
  await check(page, 2);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-bingo", "true");

  await page.goBack();
  await page.getByText("Earlier sets").click();
  await site.button("Forget").click();
  await site.button("Take it off").click();
  await expect(page.getByText("Earlier sets")).toHaveCount(0);
});

test("a set that was shown to phones is kept too, and none of the edits after it", async ({ page }) => {
  await fillInAnimals(page);
  await page.getByText("Cards on phones").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await box(page, "Word list").press("ControlOrMeta+End");
  await page.keyboard.type("\nowl");
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await page.getByText("Earlier sets").click();
  await expect(page.getByRole("listitem")).toHaveText([new RegExp(NAME)]);
});

test("a list saved by version 1 keeps its cards, and an edit of it is warned of", async ({ site, page }) => {
  const list = ANIMALS.replace("cat", "cat\nCAT");
  const data = { code: "CLASS", cards: "24", side: 3, list, title: "", address: "", perPage: 4, letter: false, pace: 8, muted: false };
  await site.store("bingo-host:", JSON.stringify({ version: 1, savedAt: 5, data }));
  await site.open("/bingo/host");
  await box(page, "Word list").press("ControlOrMeta+End");
  await page.keyboard.type("s");
  await expect(link(page, `Call set ${NAME}`)).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(link(page, "Print cards")).toHaveAttribute("href", /\.6166043&set=CLASS/);
});

test("Join tells a word set's printed code from one of numbers", async ({ site, page, browser }) => {
  await fillInAnimals(page);
  await link(page, "Print cards").click();
  const [, printed] = (await page.locator("[data-card='2'] p").textContent()).split("Set ");
  const phone = await onPhone(browser, `${site.url}#/bingo/join`);
  for (const typed of [printed, printed.toLowerCase().replaceAll("-", "")]) {
    await retype(box(phone.page, "Set code"), typed);
    await check(phone.page, 2);
    await phone.expectError("word-set");
  }
  await phone.page.context().close();
});
