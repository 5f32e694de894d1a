import { box, callByHand, calls, check, printedCards } from "./support/bingo.js";
import { expect, test } from "./support/site.js";

const CALLER = "/bingo/caller?set=party&cards=200";

/** Timers run only when the test says so. */
async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test("button, Enter and Space call all 75 once each, in an order that the code doesn't decide", async ({ site, page }) => {
  await site.open(CALLER);
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Space");
  await site.button("Next number").click();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("call")).toHaveCount(4);
  for (let press = 0; press < 73; press++) await page.keyboard.press("Space");
  await expect(page.getByTestId("call")).toHaveCount(75);
  const order = await calls(page);
  expect(order.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 75 }, (_, n) => n + 1));

  await site.button("Start over").click();
  await site.expectAccessible();
  await site.button("Cancel").click();
  expect(await calls(page)).toEqual(order);
  await site.button("Start over").click();
  await site.button("Erase and start").click();
  await site.button("Next number").focus();
  for (let press = 0; press < 12; press++) await page.keyboard.press("Space");
  await expect(page.getByTestId("call")).toHaveCount(12);
  expect(await calls(page)).not.toEqual(order.slice(0, 12));
});

test("a double click on Next number calls once", async ({ site, page }) => {
  await site.open(CALLER);
  await site.button("Next number").dblclick();
  await expect(page.locator(".hall:not(.rolling) [data-testid=call]")).toHaveCount(1);
});

test("numbers entered by hand are checked, and can be taken back", async ({ site, page }) => {
  await site.open(CALLER);
  await callByHand(page, ["7", "ｉ－１６", " O 75 "]);
  for (const [typed, fault] of [["7", "repeat"], ["76", "ball"], ["G7", "ball"], ["-8", "ball"], ["", "ball"]]) {
    await callByHand(page, [typed]);
    await site.expectError(fault);
  }
  await site.button("Take back").click();
  const other = await site.anotherTab(CALLER);
  expect(await calls(other.page)).toEqual([7, 16]);
  await other.button("Next number").click();
  await expect(page.getByTestId("call")).toHaveCount(3);
});

test("winners keep their order and ties, through further patterns and a reload", async ({ site, page }) => {
  await site.open("/bingo/print?set=party&cards=200");
  const cards = await printedCards(page);
  const middle = (number) => cards[number - 1].slice(10, 15).filter(Boolean);
  const rival = cards.findLastIndex((card) => card[14] === cards[0][14]) + 1;
  await site.open(CALLER);
  await callByHand(page, new Set([...middle(1).slice(0, 3), ...middle(rival), ...middle(2)]));
  for (const card of [2, rival, 1, 1]) await check(page, card);
  const rows = page.getByTestId("winners").locator("tbody tr");
  const order = [new RegExp(`^1 \\(tie\\)${rival}, 1\\d+$`), /^32\d+$/];
  await expect(rows).toHaveText(order);

  await page.getByLabel("Pattern").selectOption("Full card");
  await check(page, 1);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-bingo", "false");
  await check(page, 201);
  await site.expectError("card");
  await expect(page.getByTestId("verdict")).toHaveCount(0);
  await expect(box(page, "Card number")).toHaveValue("201");
  await site.reload();
  await expect(rows).toHaveText(order);
  await page.getByLabel("Pattern").selectOption("One line");
  await page.getByText("Every card at Bingo").click();
  await expect(page.getByTestId("every-winner")).toContainText(`1, ${rival}`);
  await site.button("Take back").click();
  await expect(rows).toHaveText(order.slice(0, 1));
});

test("autoplay keeps its pace, and stops for a claim", async ({ site, page }) => {
  await site.open(CALLER);
  await stopTime(page);
  await page.getByLabel("Autoplay pace").selectOption("Every 5 seconds");
  await site.button("Autoplay").click();
  await expect(site.button("Autoplay")).toHaveAttribute("aria-pressed", "true");
  for (const count of [0, 1]) {
    await page.clock.runFor(4900);
    expect(await calls(page)).toHaveLength(count);
    await page.clock.runFor(100);
    await expect(page.getByTestId("call")).toHaveCount(count + 1);
  }
  await check(page, 1);
  await page.clock.runFor(20_000);
  expect(await calls(page)).toHaveLength(2);
});

test("full screen leaves Space to call, and the screen is kept awake while the caller is open", async ({ site, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => ++window.locks && { release: async () => window.locks-- };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await site.open(CALLER);
  await site.button("Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("Space");
  await expect(page.getByTestId("call")).toHaveCount(1);
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await page.getByRole("link", { name: "Set-up" }).click();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test.describe("speech", () => {
  test.use({ locale: "zh-CN" });

  test("follows the drum roll, sets language and voice, needs no voices, and can be muted", async ({ site, page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { voices: [], said: [], rolls: 0 });
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      speechSynthesis.getVoices = () => window.voices;
      speechSynthesis.speak = ({ text, lang, voice }) => window.said.push([text, lang, voice?.lang]);
      AudioBufferSourceNode.prototype.start = () => window.rolls++;
    });
    await site.open(CALLER);
    await stopTime(page);
    const call = async () => {
      await site.button("下一个号码").click();
      await expect(page.locator(".ball .latest")).toHaveCSS("opacity", "0");
      await page.clock.runFor(900);
      await expect(page.locator(".ball .latest")).toHaveCSS("opacity", "1");
      await page.clock.runFor(100);
      const number = (await calls(page)).at(-1);
      return `${"BINGO"[Math.ceil(number / 15) - 1]} ${number}`;
    };
    const first = await call();
    await page.evaluate(() => (window.voices = ["en-US", "zh-HK", "zh_CN", "ja-JP"].map((lang) => ({ lang }))));
    const second = await call();
    await site.button("静音").click();
    await call();
    expect(await page.evaluate(() => window.said)).toEqual([[first, "zh-CN", undefined], [second, "zh-CN", "zh_CN"]]);
    expect(await page.evaluate(() => window.rolls)).toBe(2);
  });

  test("a browser with no speech, sound or wake lock still calls", async ({ site, page }) => {
    await page.addInitScript(() => {
      for (const name of ["speechSynthesis", "SpeechSynthesisUtterance", "AudioContext"]) delete window[name];
      delete Navigator.prototype.wakeLock;
    });
    await site.open(CALLER);
    for (const count of [1, 2]) {
      await site.button("下一个号码").click();
      await expect(page.locator(".hall:not(.rolling) [data-testid=call]")).toHaveCount(count);
    }
  });
});
