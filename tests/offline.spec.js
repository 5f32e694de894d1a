import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { playEveryGame, useTheEngines } from "./support/games.js";
import { serve } from "./support/server.js";
import { expect, test as base, Site } from "./support/site.js";

const releaseA = () => unzipSync(readFileSync("target/asobiba.zip"));
const integrity = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** Another release: a new name, and a worker that the old page could not use. */
function releaseB() {
  const files = releaseA();
  const text = (file) => Buffer.from(files[file]).toString();
  const [, name] = text("index.html").match(/data-release="(\w+)"/);
  const changed = {
    "index.html": text("index.html").replace(name, "b"),
    "worker.js": `if (!location.search.endsWith("release=b")) throw new Error("mixed releases");\n${text("worker.js")}`,
  };
  let script = text("service-worker.js").replace(name, "b");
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
test.use({ serviceWorkers: "allow" });

/** Resolves to how the new release's installation ended. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
  });

test("the zip plays every game from a sub-folder, and then does so offline", async ({ visitor, host }) => {
  await playEveryGame(visitor);
  host.close();
  await playEveryGame(visitor);
  await useTheEngines(visitor);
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
  host.deploy(releaseB());
  expect(await lookForUpdate(page)).toBe("activated");
  host.close();
  await expect(page.getByText("A new release is ready")).toBeVisible();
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

test("a half-uploaded release is not taken", async ({ visitor, host, page }) => {
  host.deploy({ ...releaseB(), "worker.js": releaseA()["worker.js"] });
  expect(await lookForUpdate(page)).toBe("redundant");
  await useTheEngines(visitor);
  await expect(page.locator("html")).not.toHaveAttribute("data-release", "b");
});
