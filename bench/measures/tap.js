import { percentile, timeClick, withSite } from "../browser.js";

export function measure() {
  return withSite(async (site) => {
    await site.open("/othello");
    const legal = site.page.getByRole("button", { name: "legal move" });
    const times = [];
    while (await legal.count()) times.push(await timeClick(legal.first()));
    return [
      { name: "Othello tap drawn, median of a game", value: percentile(times, 0.5), unit: "ms", budget: 16 },
      { name: "Othello tap drawn, 95th percentile", value: percentile(times, 0.95), unit: "ms", budget: 16 },
    ];
  });
}
