import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { yearsOfPlay } from "../../tests/support/years.js";
import { noteWhenDrawn, percentile, timeClick, withSite } from "../browser.js";

const PAGES = [
  ...["/", "/records", "/data", "/hit-and-blow/daily", "/tic-tac-toe"],
  ...["", "/daily", "/learn", "/puzzles", "/mistakes", "/games", "/progress", "/analyse", "/drill"].map((mode) => `/othello${mode}`),
];

async function timeLoad(site, route) {
  await site.open(route);
  return site.page.evaluate(() => window.drawn);
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function figuresWith(site, file, entries) {
  const { page } = site;
  await noteWhenDrawn(page, "main[data-page]");
  await site.open("/data");
  const importing = await seconds(async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText(`Imported ${entries.length} new`).waitFor({ timeout: 600_000 });
  });
  await site.open("/data");
  let exported;
  const exporting = await seconds(async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), site.button("Export").click()]);
    exported = await download.path();
  });
  const back = new Map(JSON.parse(readFileSync(exported, "utf8")).entries);
  const figures = [
    { name: "Ten years of play, as a backup", value: statSync(file).size / 1e6, unit: "MB" },
    { name: "Imported in", value: importing, unit: "s" },
    { name: "Exported in", value: exporting, unit: "s" },
    { name: "Saves that didn't come back the same", value: entries.filter(([key, text]) => back.get(key) !== text).length, unit: "", budget: 0 },
  ];
  for (const route of PAGES) {
    const times = [];
    for (let run = 0; run < 3; run++) times.push(await timeLoad(site, route));
    if (await site.alert.count()) throw new Error(`a record was refused on ${route}`);
    figures.push({ name: `With them, #${route} loaded, median of 3`, value: percentile(times, 0.5), unit: "ms", budget: 1000 });
  }
  await site.open("/othello");
  const [legal, taps] = [page.getByRole("button", { name: "legal move" }), []];
  while (await legal.count()) taps.push(await timeClick(legal.first()));
  return [
    ...figures,
    { name: "With them, Othello tap drawn, median of a game", value: percentile(taps, 0.5), unit: "ms", budget: 16 },
    { name: "With them, the tap that ends the game", value: taps.at(-1), unit: "ms" },
  ];
}

export async function measure() {
  const [folder, entries] = [mkdtempSync(join(tmpdir(), "asobiba-")), yearsOfPlay(10)];
  const file = join(folder, "backup.json");
  writeFileSync(file, JSON.stringify({ asobiba: 1, entries }));
  try {
    return await withSite((site) => figuresWith(site, file, entries));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
