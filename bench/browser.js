import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";
import { Site } from "../tests/support/site.js";

export async function withSite(use, ...serverArguments) {
  const [server, browser] = await Promise.all([serve(...serverArguments), chromium.launch(launchOptions)]);
  try {
    const context = await browser.newContext({ locale: "en-US" });
    return await use(new Site(await context.newPage(), server.url));
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * Milliseconds from a click to the end of the frame that draws it: script, style, layout and paint.
 * The click is made as a frame begins, so that waiting for the display isn't counted.
 */
export function timeClick(locator) {
  return locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        requestAnimationFrame(() => {
          const start = performance.now();
          element.click();
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - start);
          port2.postMessage(null);
        });
      }),
  );
}

/**
 * From the next load on, `window.drawn` gives the end of the first frame that has such an element. That is by the page's
 * own clock, as Playwright looks for it only twice a second.
 */
export function noteWhenDrawn(page, selector) {
  return page.addInitScript((selector) => {
    window.drawn = new Promise((resolve) => {
      const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver(() => document.querySelector(selector) && drawn()).observe(document, { attributes: true, childList: true, subtree: true });
    });
  }, selector);
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}
