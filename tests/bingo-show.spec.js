import { box, callByHand, check, choose, routesOfEvent } from "./support/bingo.js";
import { expect, test } from "./support/site.js";

const ANSWERS = ["Photosynthesis", "Ox", "Pneumonoultramicroscopicsilicovolcanoconiosis", "寿限無、寿限無、五劫の擦り切れ、海砂利水魚の水行末", "the quick brown fox ".repeat(9).trim()];
const QUESTION = "What do plants do with sunlight, water and carbon dioxide to make their own food";

/** For each box of fitted text: whether it is all within it with no word broken, and whether a fifth larger wouldn't be. */
const fittings = (boxes) =>
  boxes.map((outer) => {
    const inner = outer.firstElementChild;
    const fits = () => inner.scrollWidth <= outer.clientWidth && inner.offsetHeight <= outer.clientHeight;
    const [isWhole, size] = [fits() && getComputedStyle(inner).overflowWrap === "normal", parseFloat(getComputedStyle(inner).fontSize)];
    inner.style.fontSize = `${1.2 * size}px`;
    const isFull = !fits();
    inner.style.fontSize = "";
    return isWhole && isFull;
  });

test("on a small screen and a large one, questions and answers of any length fill their boxes, with no word broken", async ({ site, page }) => {
  await site.open("/bingo/host");
  await choose(page, "Words");
  const pairs = [...ANSWERS, "a", "b", "c", "d"].map((answer, place) => `${QUESTION.slice(0, 80 - 8 * place)}?\t${answer}`);
  await box(page, "Word list").fill(["Question\tAnswer", ...pairs].join("\n"));
  const routes = await routesOfEvent(page);
  await site.follow(routes.caller);
  const screens = [await site.anotherTab(routes.screen), await site.anotherTab(routes.screen)];
  await screens[0].page.setViewportSize({ width: 1024, height: 768 });
  await screens[1].page.setViewportSize({ width: 1920, height: 1080 });
  for (const answer of ANSWERS) {
    await callByHand(page, [answer]);
    await site.button("Show the answer").click();
    for (const screen of screens) {
      await expect(screen.page.getByTestId("caption")).toHaveText(answer);
      await expect.poll(() => screen.page.locator(".call .fitted").evaluateAll(fittings), answer).toEqual([true, true]);
    }
  }
});

test("in full screen the host's controls stay under the show and in their places, and dismiss a verdict and a ceremony", async ({ site, page }) => {
  await site.open("/bingo/caller?set=party&cards=80");
  await callByHand(page, [5, 21, 31, 57, 72]);
  await site.button("Big screen").click();
  await site.button("Full screen").click();
  await site.button("Dismiss").waitFor();
  const places = () => Promise.all([page.getByTestId("show"), site.button("Dismiss"), site.button("Check")].map((part) => part.boundingBox()));
  const before = await places();
  await check(page, 12);
  await site.button("Give the prize").waitFor();
  expect(await places()).toEqual(before);
  expect((await site.button("Give the prize").boundingBox()).y).toBeGreaterThan(before[0].y + before[0].height);
  await site.button("Dismiss").click();
  await expect(page.getByTestId("verdict")).toHaveCount(0);
  await site.button("Give the prize").click();
  await expect(page.getByTestId("ceremony")).toContainText("Card 12");
  await site.button("Dismiss").click();
  await expect(page.getByTestId("ceremony")).toHaveCount(0);
});

test("on a phone a long word stays readable, and a host with no voice is given a hidden word", async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await site.open("/bingo/host");
  await choose(page, "Words");
  await page.getByRole("textbox").fill(Array.from({ length: 24 }, (_, number) => `Electromagnetism${number}`).join("\n"));
  const { caller } = await routesOfEvent(page);
  await site.follow(caller.replace("/caller", "").replace(/cards=\d+/, "card=1"));
  await expect(page.locator("[data-cell=a1] .long")).toHaveCSS("font-size", /^1[12]/);

  await site.follow("/bingo/host");
  await page.getByLabel("Ready-made list").selectOption("Hiragana");
  await site.follow((await routesOfEvent(page)).caller);
  await site.setInMenu("Hide the word");
  await callByHand(page, ["ぬ"]);
  await expect(site.status).toContainText("Say: ぬ");
});
