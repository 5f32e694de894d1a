import { readFileSync } from "node:fs";
import { test as unwatched } from "@playwright/test";
import { serve } from "./support/server.js";
import { expect, Site, test } from "./support/site.js";

/** These pages fail on purpose, so they go without the usual watch for script errors. */
const failing = unwatched.extend({
  site: async ({ page }, use) => {
    const server = await serve();
    await use(Object.assign(new Site(page, server.url), { server }));
    server.close();
  },
});

failing("a browser without WebAssembly is told so", async ({ site, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await site.expectError("unsupported");
  await expect(site.alert).toHaveText(/^\s*Asobiba needs WebAssembly[^。]*$/, { useInnerText: true });
});

failing("a browser as old as Safari 16.3 is told so, and isn't asked to reload", async ({ site, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    WebAssembly.instantiateStreaming = WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError());
  });
  await page.goto(site.url);
  await site.expectError("unsupported");
  await expect(site.alert).toContainText("16.4");
  await expect(site.button("Reload")).toHaveCount(0);
});

for (const lacking of [":has", "color-mix"]) {
  failing(`a browser without ${lacking} is told so, and may play on`, async ({ site, page }) => {
    await page.addInitScript((lacking) => (CSS.supports = (...asked) => !asked.join().includes(lacking)), lacking);
    await site.open("/tic-tac-toe");
    await site.expectError("unsupported");
    await site.button("Dismiss").click();
    await expect(site.alert).toHaveCount(0);
  });
}

for (const file of ["wasm", "js"]) {
  failing(`if the ${file} doesn't arrive, the page offers to retry`, async ({ site, page }) => {
    await page.route(`**/asobiba-*.${file}`, (route) => route.abort());
    await page.goto(site.url);
    await site.expectError("download");
    await page.unrouteAll();
    await site.button("Retry").click();
    await site.ready();
  });
}

for (const [file, route, code, shown] of [
  [/asobiba-.*wasm/, "/", "download", ".games"],
  [/asobiba-\w+\.js/, "/", "download", ".games"],
  [/part-/, "/bingo/host", "download", ".form"],
  [/lessons/, "/othello/learn", "download", "[data-testid=lesson]"],
  [/puzzles/, "/othello/puzzles", "download", "[data-cell]"],
  [/weights/, "/othello?opponent=computer&level=1&side=white", "engine", "[data-turn=white]"],
  [/task-worker\.js/, "/othello/openings", "engine",  "[data-testid=continuation]"],
]) {
  failing(`${file.source} that stops halfway times out, and Retry fetches it again`, async ({ site, page }) => {
    const asked = () => site.server.requests.filter((url) => file.test(url)).length;
    const stalled = new Promise((resolve) => {
      site.server.setQuirk(({ url }, response) => {
        if (!file.test(url)) return false;
        response.writeHead(200, { "Content-Type": "text/javascript", "Cache-Control": "max-age=600" }).write(" ", resolve);
        return true;
      });
    });
    await page.clock.install();
    await page.goto(`${site.url}#${route}`, { waitUntil: "commit" });
    await stalled;
    const alert = page.locator(`[data-error=${code}]`);
    await expect.poll(() => page.clock.fastForward(15_000).then(() => alert.count())).toBe(1);
    await expect(alert).not.toContainText(/private/i);
    const before = asked();
    site.server.setQuirk(null);
    await alert.locator("..").getByRole("button", { name: "Retry" }).click();
    await expect.poll(asked).toBeGreaterThan(before);
    await expect(page.locator(shown).first()).toBeVisible();
    await expect(alert).toHaveCount(0);
  });
}

failing("a worker that comes slowly, but keeps coming, is waited for", async ({ site, page }) => {
  const wasm = readFileSync("dist/task-worker_bg.wasm");
  const asked = new Promise((resolve) => site.server.setQuirk(({ url }, response) => url.includes("task-worker_bg") && !resolve(response)));
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", () => window.heard?.());
      }
    };
  });
  await page.clock.install();
  await site.open("/hit-and-blow");
  await site.button("Hint").click();
  const response = await asked;
  for (let sent = 0; sent < 3; sent++) {
    await page.evaluate(() => void (window.hearing = new Promise((resolve) => (window.heard = resolve))));
    response.write(wasm.subarray(2000 * sent, 2000 * (sent + 1)));
    await page.evaluate(() => window.hearing);
    await page.clock.fastForward(6000);
  }
  response.end(wasm.subarray(6000));
  await expect(page.getByTestId("hint")).toHaveAttribute("data-guess", /\d/);
});

failing("scripts that a chat app adds raise no alarm, whether they are blocked or throw", async ({ site, page }) => {
  await site.open("/tic-tac-toe");
  await page.evaluate(async () => {
    for (const src of [`data:text/javascript,1`, "missing.js"]) {
      await new Promise((onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onerror })));
    }
    // An app's own script runs past the policy, under the page's address.
    dispatchEvent(new ErrorEvent("error", { filename: location.href, error: new ReferenceError("bridge") }));
  });
  await site.play("b2");
  await expect(site.cell("b2")).toHaveAttribute("data-state", "o");
  await expect(site.alert).toHaveCount(0);
});

failing("a part of the site that doesn't arrive can be fetched again", async ({ site, page }) => {
  await site.open("/bingo");
  await page.route("**/part-*", (route) => route.abort());
  await page.getByRole("link", { name: "Host" }).click();
  await site.expectError("download");
  await page.unrouteAll();
  await site.button("Retry").click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.getByRole("heading", { name: "What is on the cards?" })).toBeVisible();
});

test("home fetches no game, and each game only its own, together with the shell", async ({ site, page, server }) => {
  const fetched = () => server.requests.filter((url) => url.includes("/part-")).map((url) => url.split("/").pop()).sort();
  server.requests.length = 0;
  await site.open("/");
  await page.locator(".today").waitFor();
  const parts = JSON.parse(await page.locator("meta[name=parts]").getAttribute("content"));
  expect(fetched()).toEqual(parts.today.toSorted());
  for (const route of ["hit-and-blow", "tic-tac-toe", "othello", "bingo?set=abc&card=1", "random-cell"]) {
    const own = [...new Set([...parts[route.split("?")[0].replaceAll("-", "_")], ...parts.database])].sort();
    let allow;
    const allowed = new Promise((resolve) => (allow = resolve));
    await page.route("**/*_bg.wasm", (asked) => allowed.then(() => asked.continue()), { times: 1 });
    await page.goto("about:blank");
    server.requests.length = 0;
    await page.goto(`${site.url}#/${route}`, { waitUntil: "commit" });
    await expect.poll(fetched).toEqual(own);
    allow();
    await site.ready();
    const later = route === "othello" ? parts.othello_later : [];
    await expect.poll(fetched, route).toEqual([...new Set([...own, ...later])].sort());
  }
});

test("home shows the games before Today has come, and offers to fetch that again", async ({ site, page }) => {
  await page.route("**/part-*", (route) => route.abort());
  await site.open("/");
  await expect(page.locator(".games a")).toHaveCount(5);
  await site.expectError("download");
  await page.unrouteAll();
  await site.button("Retry").click();
  await expect(page.locator(".todays-puzzle")).toHaveCount(2);
  await expect(site.alert).toHaveCount(0);
});

failing("a panic shows a message, and the game is there after reloading", async ({ site, page }) => {
  await site.open("/tic-tac-toe");
  await site.play("b2");
  // Yew panics when it can't make an element.
  await page.evaluate(() => {
    Document.prototype.createElementNS = Node.prototype.cloneNode = () => { throw new Error("broken"); };
  });
  await site.play("a1");
  await site.expectError("crashed");
  await site.button("Reload").click();
  await expect(site.cell("b2")).toHaveAttribute("data-state", "o");
});

failing("the policy stops injected markup from running", async ({ site, page }) => {
  await site.open("/");
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.insertAdjacentHTML("beforeend", '<img src="missing.png" onerror="window.ran = true">');
      }),
  );
  expect(blocked).toBe("script-src-attr");
});

test("the frame is there before the wasm is", async ({ site, page }) => {
  let allow;
  const allowed = new Promise((resolve) => (allow = resolve));
  await page.route("**/*.wasm", (route) => allowed.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("banner")).toHaveText("Asobiba");
  await expect(page.locator("main")).toHaveCount(0);
  allow();
  await site.ready();
});
