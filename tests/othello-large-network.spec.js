import { readFileSync } from "node:fs";
import { expectWorkers, WHOLE_GAME, withCores } from "./support/othello.js";
import { expect, test } from "./support/site.js";

const FILE = "**/othello-large.weights?*";
const BOARD = "------------------XO---X-O-OOOX---OOXOX--XXOOXX---XOOO---O-XXXX-";
const ANALYSE = `/othello/analyse?board=${BOARD}&turn=black`;

const analysis = (site) => site.page.getByTestId("analysis");
const progress = (site) => site.page.getByLabel("Downloading the stronger engine…");
const kept = (site) =>
  site.page.evaluate(async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith("asobiba-large "));
    return (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat().length;
  });

function watchDownloads(site) {
  const downloads = [];
  site.page.context().on("request", (request) => request.url().includes("othello-large") && downloads.push(request));
  return downloads;
}

async function expectEnlargedWorker(site) {
  const isEnlarged = (worker) => worker.evaluate("enlarged?.then(() => true)").catch(() => false);
  await expect.poll(async () => (await Promise.all(site.page.workers().map(isEnlarged))).includes(true)).toBe(true);
}

test("the large network comes once, only for level 10, Analyse or Review", async ({ site }) => {
  const downloads = watchDownloads(site);
  await site.open("/othello?opponent=computer&level=9&side=white");
  await expect(site.cells("black")).toHaveCount(4);
  await site.button("Hint").click();
  await site.follow("/othello/puzzles?n=12");
  expect(downloads).toHaveLength(0);

  await site.follow("/othello?opponent=computer&level=10&side=black");
  await expect.poll(() => kept(site)).toBe(1);
  for (const route of [ANALYSE, `/othello/analyse?moves=${WHOLE_GAME}&review`]) {
    await site.open(route);
    await expectEnlargedWorker(site);
  }
  expect(downloads).toHaveLength(1);
});

test("analysis goes on while it comes, and shows how far it is", async ({ site }) => {
  await site.page.addInitScript(() => {
    const [fetchWhole, held] = [fetch, new Promise((resolve) => (window.release = resolve))];
    window.fetch = async (address, options) => {
      const response = await fetchWhole(address, options);
      if (!String(address).includes("othello-large")) return response;
      const bytes = new Uint8Array(await response.arrayBuffer());
      const start = async (stream) => {
        stream.enqueue(bytes.slice(0, Math.ceil(bytes.length / 2)));
        await held;
        stream.enqueue(bytes.slice(Math.ceil(bytes.length / 2)));
        stream.close();
      };
      return new Response(new ReadableStream({ start }), { headers: { "Content-Length": bytes.length } });
    };
  });
  await site.open(ANALYSE);
  await expect(progress(site)).toHaveAttribute("value", "50");
  const bar = await progress(site).boundingBox();
  expect(bar.y + bar.height).toBeLessThanOrEqual(6);
  await expect(analysis(site)).toHaveAttribute("data-move", /./);
  await site.page.evaluate(() => window.release());
  await expect(progress(site)).toHaveCount(0);
  await site.play(await analysis(site).getAttribute("data-move"));
  await expectEnlargedWorker(site);
});

test("a second tab waits for the first one's download", async ({ site }) => {
  const downloads = watchDownloads(site);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await site.page.context().route(FILE, (route) => held.then(() => route.continue()));
  await site.open(ANALYSE);
  await expect.poll(() => downloads.length).toBe(1);
  const other = await site.anotherTab(ANALYSE);
  await expect(analysis(other)).toHaveAttribute("data-move", /./);
  release();
  await expect.poll(() => kept(other)).toBe(1);
  await other.play(await analysis(other).getAttribute("data-move"));
  await expectEnlargedWorker(other);
  expect(downloads).toHaveLength(1);
});

test("a large network that is cut short is not kept, and the small one does the work", async ({ site }) => {
  await site.page.route(FILE, (route) => route.fulfill({ body: readFileSync("dist/othello-large.weights").subarray(0, 1000) }));
  await site.open(ANALYSE);
  await expect(analysis(site)).toContainText(/Depth 1\d/);
  await expect(site.alert).toHaveCount(0);
  expect(await kept(site)).toBe(0);

  await site.page.unroute(FILE);
  await site.follow(`/othello/analyse?moves=${WHOLE_GAME}&review`);
  await expect.poll(() => kept(site)).toBe(1);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true });

  test("there are two engines at most", async ({ site }) => {
    await withCores(site, 8);
    await site.open(`/othello/analyse?moves=${WHOLE_GAME}&review`);
    await expect(site.page.getByTestId("review")).toHaveAttribute("data-leads", /./);
    await expectWorkers(site, 2);
  });
});
