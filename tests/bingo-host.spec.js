import { box, callByHand, check, choose, retype, routesOfEvent, setCode } from "./support/bingo.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const ANIMALS = "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\n猫";
const NAME = "CLASS-005E-161B";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test.beforeEach(({ site }) => site.open("/bingo/host"));

async function printAnimals(site) {
  await choose(site.page, "Words");
  await retype(box(site.page, "Word list"), ANIMALS);
  await setCode(site.page, "class");
  await site.follow((await routesOfEvent(site.page)).printing);
}

test("a newcomer is calling after five presses, each in the same place, and never sees the code", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const next = page.locator(".toolbar .primary");
  const place = await next.boundingBox();
  for (const heading of [/on the cards/, /how many/, /get their cards/, /prizes/, /All set/]) {
    await expect(page.locator("main h2")).toHaveText(heading);
    await expect(box(page, "Set code")).toHaveCount(0);
    expect(await next.boundingBox()).toEqual(place);
    await next.dblclick();
  }
  await site.button("Next number").click();
  await expect(page.getByTestId("call")).toHaveCount(1);
});

test("the form keeps the focus as it turns valid and invalid, and its step through a reload", async ({ site, page }) => {
  await site.button("Next").click();
  await retype(box(page, "How many cards"), "120");
  await site.reload();
  await expect(box(page, "How many cards")).toHaveValue("120");
  await setCode(page, "PAR-");
  await site.expectError("code");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("TY");
  await expect(link(page, "Start calling")).toHaveAttribute("href", "#/bingo/caller?set=PARTY&cards=120");
});

test("New code acts at once, moves nothing, and can be brought back", async ({ site, page }) => {
  await setCode(page, "first");
  const code = box(page, "Set code");
  await page.evaluate(() => scrollTo(0, 9999));
  const place = await code.boundingBox();
  await site.button("New code").dblclick();
  await expect(code).not.toHaveValue("first");
  expect(await code.boundingBox()).toEqual(place);
  await site.expectAccessible();
  await site.reload();
  await page.getByText("Use cards that you already have").click();
  await site.button("Bring it back").click();
  await expect(code).toHaveValue("first");
  await expect(site.button("Bring it back")).toHaveCount(0);
});

test("a list edited after printing is another set: the host is warned, and the paper's winner can be checked", async ({ site, page }) => {
  await printAnimals(site);
  await expect(page.getByTestId("card").first()).toContainText(`Set ${NAME}`);
  const topRow = (await page.locator("[data-card='2'] [data-cell]").allTextContents()).slice(0, 3);
  await link(page, "Host").click();

  const warning = page.getByText("These are now different cards");
  await expect(box(page, "Word list")).toBeVisible();
  await expect(warning).toHaveCount(0);
  await box(page, "Word list").press("ControlOrMeta+End");
  await page.keyboard.type("\nowl");
  await expect(warning).toContainText(`as set ${NAME}`);
  await expect(link(page, `Call set ${NAME}`)).toBeVisible();
  await site.expectAccessible();

  await site.follow((await routesOfEvent(page)).caller);
  await expect(page.locator(".word-board")).toContainText("owl");
  await site.open("/bingo/host?step=5");
  await page.getByText("Earlier sets").click();
  await expect(page.locator(".earlier-sets li")).toHaveText([/^Set CLASS-005E-161B · 30 cards9 entries, from “ant” to “猫”/]);
  await site.expectAccessible();
  await link(page, "Call").click();
  await site.button("Next word").waitFor();
  await callByHand(page, topRow);
  await check(page, 2);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-bingo", "true");

  await site.follow("/bingo/events");
  await site.button("Delete").click();
  await site.button("Delete it").click();
  await expect(page.getByTestId("event")).toHaveCount(0);
});

test("Join tells a word set's printed code from one of numbers", async ({ site, page }) => {
  await site.follow("/bingo/join");
  for (const [typed, fault] of [[NAME, "word-set"], ["class", "unclear"]]) {
    await retype(box(page, "Code"), `${typed}\n`);
    await site.expectError(fault);
  }
});
