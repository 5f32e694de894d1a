import { box, choose, goToStep, pictureFiles, routesOfEvent } from "../../tests/support/bingo.js";
import { percentile, timeClick, withSite } from "../browser.js";

/** How each kind is chosen on the host's page. */
const KINDS = {
  "75 balls": (page) => choose(page, "Numbers"),
  "90 balls": (page) => choose(page, "90-ball"),
  async sums(page) {
    await choose(page, "Words");
    await page.getByLabel("Ready-made list").selectOption("Times tables");
  },
  async "100 pictures"(page) {
    await choose(page, "Pictures");
    await page.locator("input[type=file]").setInputFiles(pictureFiles(100, { width: 400, height: 300, noise: true }));
    await page.getByText("100 pictures, and").waitFor();
  },
};

/** From starting to load the page to the end of the first frame that has every card. */
async function timePrintView(site, route) {
  await site.open(route);
  await site.page.waitForFunction(() => document.querySelector("[data-card='2000'] :is(svg, [data-picture])"));
  return site.page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
  );
}

async function measureKind(site, kind, chooseIt) {
  const { page } = site;
  await site.open("/bingo/host");
  await goToStep(page, "Title");
  await box(page, "How many cards").fill("2000");
  await goToStep(page, "Cards");
  await chooseIt(page);
  const { printing, caller } = await routesOfEvent(page);
  const prints = [];
  for (let run = 0; run < 3; run++) prints.push(await timePrintView(site, printing));

  await site.open(caller);
  const [calls, next] = [[], page.locator(".next-call .primary")];
  while (await next.count()) calls.push(await timeClick(next));
  if ((await page.getByTestId("call").count()) !== calls.length) throw new Error("a call was dropped");
  return [
    { name: `Bingo call drawn, 2,000 cards of ${kind}, median`, value: percentile(calls, 0.5), unit: "ms", budget: 16 },
    { name: `Bingo call drawn, 2,000 cards of ${kind}, 95th percentile`, value: percentile(calls, 0.95), unit: "ms", budget: 16 },
    { name: `Bingo print view, 2,000 cards of ${kind}, median of 3`, value: percentile(prints, 0.5), unit: "ms", budget: 3000 },
  ];
}

export function measure() {
  return withSite(async (site) => {
    const figures = [];
    for (const [kind, chooseIt] of Object.entries(KINDS)) figures.push(...(await measureKind(site, kind, chooseIt)));
    return figures;
  });
}
