import { percentile, timeClick, withSite } from "../browser.js";

const SET = "set=bench&cards=2000";

/** From starting to load the page to the end of the first frame that has every card. */
async function timePrintView(site) {
  await site.open(`/bingo/print?${SET}`);
  await site.page.locator("[data-card='2000'] svg").waitFor({ state: "attached" });
  return site.page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
  );
}

export function measure() {
  return withSite(async (site) => {
    const prints = [];
    for (let run = 0; run < 3; run++) prints.push(await timePrintView(site));

    await site.open(`/bingo/caller?${SET}`);
    const calls = [];
    for (let call = 0; call < 75; call++) calls.push(await timeClick(site.page.locator(".next-call button")));
    if ((await site.page.getByTestId("call").count()) !== 75) throw new Error("a call was dropped");
    return [
      { name: "Bingo call drawn, 2,000 cards, median", value: percentile(calls, 0.5), unit: "ms", budget: 16 },
      { name: "Bingo call drawn, 2,000 cards, 95th percentile", value: percentile(calls, 0.95), unit: "ms", budget: 16 },
      { name: "Bingo print view ready, 2,000 cards, median of 3", value: percentile(prints, 0.5), unit: "ms", budget: 3000 },
    ];
  });
}
