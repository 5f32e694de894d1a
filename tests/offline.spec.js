import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { playEveryGame, useTheEngines } from "./support/games.js";
import { serve } from "./support/server.js";
import { expect, STILL, test as base, Site } from "./support/site.js";

const releaseA = () => unzipSync(readFileSync("target/asobiba.zip"));
const integrity = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** Another release: a new name, and a worker that the old page could not use. */
function release(label) {
  const files = releaseA();
  const text = (file) => Buffer.from(files[file]).toString();
  const [, name] = text("index.html").match(/data-release="(\w+)"/);
  const changed = {
    "index.html": text("index.html").replaceAll(name, label),
    "worker.js": `if (!location.search.endsWith("release=${label}")) throw new Error("mixed releases");\n${text("worker.js")}`,
  };
  let script = text("service-worker.js").replace(name, label);
  for (const [file, content] of Object.entries(changed)) script = script.replace(integrity(files[file]), integrity(content));
  return { ...files, ...changed, "service-worker.js": script };
}

/** The zip, unpacked outside the checkout on a host that the test can redeploy to and switch off. */
const test = base.extend({
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "asobiba-"));
    const deploy = (files) => Object.entries(files).forEach(([file, bytes]) => writeFileSync(join(folder, file), bytes));
    deploy(releaseA());
    const server = await serve(folder);
    await use({ ...server, deploy });
    server.close();
    rmSync(folder, { recursive: true });
  },
  visitor: async ({ page, host }, use) => {
    const site = new Site(page, host.url);
    await site.open("/othello");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(site);
  },
});
test.use({ ...STILL, serviceWorkers: "allow" });

/** Resolves to how the new release's installation ended. The browser also looks for releases by itself, at any time. */
async function install(host, page, files) {
  const before = await page.evaluateHandle(async () => (await navigator.serviceWorker.ready).active);
  host.deploy(files);
  return before.evaluate(async (before) => {
    let worker = before;
    while (worker === before) {
      const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
      worker = installing ?? waiting ?? active;
    }
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });
}

const OFFER = "A new release is ready";
const keptReleases = (page) => page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("asobiba ")).map((name) => name.split(" ").pop()).sort());

async function update(host, page, files) {
  expect(await install(host, page, files)).toBe("activated");
}

test("the zip plays every game offline, from a sub-folder", async ({ visitor, host }) => {
  await expect(visitor.page.locator("html")).toHaveAttribute("data-kept", "true");
  host.close();
  await playEveryGame(visitor);
  await useTheEngines(visitor);
});

test("the page names its encoding in the first 1,024 bytes, which is as far as a browser must look", () => {
  expect(Buffer.from(releaseA()["index.html"]).subarray(0, 1024).toString()).toMatch(/<meta charset="?utf-8"?\s*\/?>/i);
});

test("the site is installable", async ({ visitor: { page } }) => {
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src);
    expect(`${size}x${size}`).toBe(sizes);
  }
});

test("B deployed over A is offered mid-game, arrives whole, keeps saves and works offline", async ({ visitor, host, page }) => {
  await visitor.play("f5");
  await update(host, page, release("b"));
  host.close();
  await expect(page.getByText(OFFER)).toBeVisible();
  await visitor.expectAccessible();

  await visitor.play("d6");
  await visitor.button("Hint").click();
  await expect(page.getByRole("button", { name: /^[a-h]\d, .*suggested/ })).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-release", "b");

  await visitor.button("Reload").click();
  await expect(page.locator("html")).toHaveAttribute("data-release", "b");
  await expect(visitor.cells("empty")).toHaveCount(58);
  await useTheEngines(visitor);
});

test("a relay's own machine gets the server's page at once, as that names the address for phones, or else the kept one", async ({ host, page }) => {
  const withRelay = (files) => ({ ...files, "service-worker.js": files["service-worker.js"].replace("HAS_RELAY = false", "HAS_RELAY = true") });
  const [site, root] = [new Site(page, host.url), page.locator("html")];
  host.deploy(withRelay(release("home")));
  await site.open("/othello");
  await expect(root).toHaveAttribute("data-kept", "true");
  await site.play("f5");

  // It can't be installed, so only the first release's service worker answers.
  const school = { ...withRelay(release("school")), "icon-512.png": "cut" };
  host.deploy(school);
  await page.reload();
  await expect(root).toHaveAttribute("data-release", "school");
  await site.play("d6");
  expect(await install(host, page, school)).toBe("redundant");
  await expect(page.getByText(OFFER)).toBeHidden();

  host.close();
  await page.reload();
  await expect(root).toHaveAttribute("data-release", "home");
  await expect(root).toHaveAttribute("data-kept", "true");
  await expect(site.cells("empty")).toHaveCount(58);
});

test("a download that was cut is tried again, and only then is the site called ready", async ({ host, page }) => {
  const weights = releaseA()["othello.weights"];
  host.deploy({ "othello.weights": weights.slice(0, 1000) });
  const site = new Site(page, host.url);
  await site.open("/");
  await expect.poll(() => host.requests.filter((file) => file.endsWith(".weights")).length).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration().then((found) => found?.installing?.state))).toBeUndefined();
  await expect(page.locator("[data-offline]")).toHaveText(/^Not yet/);
  host.deploy({ "othello.weights": weights });
  await expect(page.locator("[data-offline]")).toHaveText("Ready to play offline.");
  host.close();
  await useTheEngines(site);
});

test("a half-uploaded release is not taken", async ({ visitor, host, page }) => {
  expect(await install(host, page, { ...release("b"), "worker.js": releaseA()["worker.js"] })).toBe("redundant");
  await useTheEngines(visitor);
  await expect(page.locator("html")).not.toHaveAttribute("data-release", "b");
});

test("when a neighbour deletes the caches, the site stops calling itself ready, and fills its own again", async ({ visitor, host, page }) => {
  await page.clock.install();
  await visitor.open("/");
  await expect(page.locator("[data-offline]")).toHaveText(/^Ready/);
  host.setQuirk((_, response) => response.writeHead(503).end());
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.clock.fastForward(5000);
  await expect(page.locator("[data-offline]")).toHaveText(/^Not yet/);
  host.setQuirk(null);
  await page.clock.fastForward(60_000);
  await expect(page.locator("[data-offline]")).toHaveText(/^Ready/);
  host.close();
  await useTheEngines(visitor);
});

test("through deploys of B, A, C and D, an open page keeps its files and is offered each that is new to it, which moves nothing", async ({ visitor, host, page }) => {
  const own = await page.locator("html").getAttribute("data-release");
  await page.setViewportSize({ width: 360, height: 640 });
  const place = await visitor.cell("a1").boundingBox();
  await update(host, page, release("b"));
  await expect(page.getByText(OFFER)).toBeInViewport();
  expect(await visitor.cell("a1").boundingBox()).toEqual(place);
  await update(host, page, releaseA());
  await expect(page.getByText(OFFER)).toHaveCount(0);
  for (const label of ["c", "d"]) {
    await update(host, page, release(label));
    await visitor.button("Dismiss").click();
    await expect(page.getByText(OFFER)).toHaveCount(0);
    expect(await visitor.cell("a1").boundingBox()).toEqual(place);
    await expect.poll(() => keptReleases(page)).toEqual([own, label].sort());
  }
  host.close();
  await visitor.follow("/othello/analyse?moves=f5");
  await expect(page.getByTestId("analysis")).toHaveAttribute("data-move", /./);
  await visitor.reload();
  await expect.poll(() => keptReleases(page)).toEqual(["d"]);
});

test("a release takes over from the first one's service worker", async ({ host, page }) => {
  const [files] = Buffer.from(releaseA()["service-worker.js"]).toString().split("\n};\n");
  host.deploy({ "service-worker.js": `${files}\n};\n${readFileSync("tests/support/first-service-worker.js")}` });
  const site = new Site(page, host.url);
  await site.open("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await update(host, page, release("b"));
  host.close();
  await site.button("Reload").click();
  await expect.poll(() => keptReleases(page).catch(() => {})).toEqual(["b"]);
  await expect(page.locator("[data-offline]")).toHaveText(/^Ready/);
});

test("a host that adds a script to the page still goes offline", async ({ host, page }) => {
  host.deploy({ "index.html": `${Buffer.from(releaseA()["index.html"])}<script src="counter.js"></script>` });
  const site = new Site(page, host.url);
  await site.open("/");
  await expect(page.locator("[data-offline]")).toHaveText(/^Ready/);
  await expect(site.alert).toHaveCount(0);
});

for (const stripsSlash of [false, true]) {
  test(`the site starts from its folder's name alone, on a host that ${stripsSlash ? "strips" : "allows"} the slash`, async ({ host, page }) => {
    const folder = new URL(host.url).pathname.slice(0, -1);
    host.setQuirk((request, response) => {
      if (stripsSlash && request.url === `${folder}/`) return response.writeHead(308, { Location: folder }).end();
      if (request.url === folder) request.url += "/";
    });
    const site = new Site(page, host.url);
    await page.goto(`${host.url.slice(0, -1)}#/tic-tac-toe/friend`, { waitUntil: "commit" });
    await site.play("b2");
    expect(await page.getByTestId("send").getAttribute("data-link")).toContain(`${host.url}#/tic-tac-toe/move`);
    await site.follow("/");
    await expect(page.locator("[data-offline]")).toHaveText(/^Ready/);
    host.close();
    await site.open("/bingo/host");
  });
}
