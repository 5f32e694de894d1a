import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";
import { allStored } from "./storage.js";

export { expect };

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/**
 * Options for tests that don't look at motion. Only the styles heed this, and drawing them in software takes half the time of a move,
 * while axe waits seconds for confetti. Each game, the endings, the caller and the show keep tests in full motion.
 */
export const STILL = { reducedMotion: "reduce" };

/** One tab on the site, in the page contract's terms. */
export class Site {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.ending = page.getByTestId("ending");
  }

  /** Loads the page afresh, as following a link from elsewhere does. */
  async open(route) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(`${this.url}#${route}`);
    await this.ready();
  }

  /** Follows a link within the open page, which takes a third of the time of a load. */
  async follow(route) {
    if (!this.page.url().startsWith(`${this.url}#`) || this.page.url() === new URL(`#${route}`, this.url).href) return this.open(route);
    // The locator waits, as a page that has just been drawn has no `data-page` until it takes input.
    await this.page.locator("main[data-page]").evaluate(async (left, route) => {
      location.hash = route;
      while (left.isConnected) await new Promise((resolve) => setTimeout(resolve));
    }, route);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator("main[data-page]").waitFor();
  }

  async anotherTab(route) {
    const tab = new Site(await this.page.context().newPage(), this.url);
    await tab.open(route);
    return tab;
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  cells(state) {
    return this.page.locator(`[data-cell][data-state="${state}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  choice(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  openMenu() {
    return this.page.locator(".site-header > button").last().click();
  }

  /** Presses one of the menu's buttons or links. */
  async fromMenu(name) {
    await this.openMenu();
    const menu = this.page.getByRole("dialog");
    await menu.getByRole("button", { name, exact: true }).or(menu.getByRole("link", { name, exact: true })).click();
  }

  /** Flips the menu's switches or picks its choices, and closes it. */
  async setInMenu(...names) {
    await this.openMenu();
    const menu = this.page.getByRole("dialog");
    for (const name of names) await menu.getByRole("switch", { name }).or(menu.getByRole("radio", { name, exact: true })).click();
    await this.closeSheet();
  }

  async closeSheet() {
    await this.page.keyboard.press("Escape");
    await expect(this.page.locator("dialog[open]")).toHaveCount(0);
  }

  /** Before a game. */
  async chooseComputer(...choices) {
    await this.button("Computer").click();
    for (const name of choices) await this.choice(name).check();
    await this.button("Play").click();
  }

  /** Clicks each cell of a list like "f5d6" or "a1 b2". */
  async play(moves) {
    for (const name of moves.match(/[a-h]\d/g)) await this.cell(name).click();
  }

  async guess(text) {
    const box = this.page.getByRole("textbox", { name: "Guess", exact: true });
    await box.fill(text);
    await box.press("Enter");
  }

  /** Acts as on a device too slow to finish drawing between one event and the next: Yew pauses on a timer. */
  async whileDrawingLags(act) {
    const catchUp = await this.page.evaluateHandle(async () => {
      const [now, wait, clear] = [Date.now, setTimeout, clearTimeout];
      await new Promise((resolve) => requestAnimationFrame(() => wait(resolve, 50)));
      let time = now();
      Date.now = () => (time += 100);
      // A held timer has the id of a real one that does nothing, and can be cleared by it, before or after the pause.
      const held = new Map();
      window.setTimeout = (...timer) => {
        const id = wait(() => {});
        held.set(id, timer);
        return id;
      };
      window.clearTimeout = (id) => held.delete(id) || clear(id);
      return () => {
        [Date.now, window.setTimeout] = [now, wait];
        for (const [id, [run, delay]] of held) wait(() => held.delete(id) && run(), delay);
        return held.size;
      };
    });
    await act();
    expect(await catchUp.evaluate((run) => run()), "pauses in drawing").toBeGreaterThan(0);
  }

  async stored(key) {
    return JSON.parse((await allStored(this))[key] ?? null);
  }

  /** Writes a save as another release or a fault might have left it, from a page that isn't using it. */
  async store(key, text) {
    const elsewhere = `${this.url}icon.svg`;
    if (this.page.url() !== elsewhere) await this.page.goto(elsewhere);
    await this.page.evaluate(([key, text]) => localStorage.setItem(`asobiba:${key}`, text), [key, text]);
  }

  expectOutcome(outcome) {
    return expect(this.status).toHaveAttribute("data-outcome", outcome);
  }

  expectError(code) {
    return expect(this.alert).toHaveAttribute("data-error", code);
  }

  /** By all of axe's usual rules, or `only` those named. */
  async expectAccessible(only) {
    // Colours are judged once they have stopped changing.
    await this.page.waitForFunction(() =>
      document.getAnimations().every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity),
    );
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(AXE);
    const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
    const violations = await this.page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
  }

  /** Board cells aside. */
  async expectLargeTargets() {
    const small = await this.page.locator("a, button:not(.cell), input:not(.sheet-cell), select, summary").evaluateAll((targets) =>
      targets
        .filter((target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => target.outerHTML),
    );
    expect(small).toEqual([]);
  }

  /** Nothing scrolls, and there are at most so many controls besides the cells and the moves. */
  async expectOneScreen(most) {
    const controls = this.page.locator(":is(a, button, input, select, textarea, summary):not([data-cell], [data-move])");
    expect(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(most);
    expect(await this.page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
  }

  async expectNoSidewaysScroll() {
    const overflow = await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect(overflow).toBeLessThanOrEqual(0);
  }
}

function watchForFaults(context, server) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  context.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  context.on("request", (request) => request.url().includes(new URL(server.url).origin) || faults.push(request.url()));
  return faults;
}

/** Every test also fails on a script error, a breach of the policy, a pop-up or a request to another origin. */
export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],
  site: async ({ page, context, server }, use) => {
    const faults = watchForFaults(context, server);
    await use(new Site(page, server.url));
    expect(faults).toEqual([]);
  },
  /** Gives the site in one more browser, which shares no storage with any other. */
  anotherBrowser: async ({ browser, server }, use) => {
    const opened = [];
    await use(async (host = server, options = {}) => {
      const context = await browser.newContext(options);
      opened.push({ context, faults: watchForFaults(context, host) });
      return new Site(await context.newPage(), host.url);
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
