import { box, callByHand, calls, check, printedCards, toggleCage } from "./support/bingo.js";
import { expect, test } from "./support/site.js";

const CALLER = "/bingo/caller?set=party&cards=200";

/** Timers run only when the test says so. */
async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test("button, Enter and Space each call once, in an order that the code doesn't decide", async ({ site, page }) => {
  await site.open(CALLER);
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Space");
  await site.button("Next number").click();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("call")).toHaveCount(4);
  const order = await calls(page);

  await site.fromMenu("Start over");
  await expect(page.getByTestId("call")).toHaveCount(0);
  await expect(site.button("Bring it back")).toBeInViewport();
  await site.expectAccessible();
  await site.button("Bring it back").click();
  await expect.poll(() => calls(page)).toEqual(order);
  await site.fromMenu("Start over");
  await site.button("Next number").focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("Space");
  await expect(page.getByTestId("call")).toHaveCount(4);
  expect(await calls(page)).not.toEqual(order);
});

test("a double click on Next number, Take back or Check acts once", async ({ site, page }) => {
  await site.open(CALLER);
  for (const count of [1, 2]) {
    await site.button("Next number").dblclick();
    await expect(page.locator(".hall:not(.rolling) [data-testid=call]")).toHaveCount(count);
  }
  await site.button("Take back").dblclick();
  await box(page, "Card number").fill("12");
  await site.button("Check").dblclick();
  await expect(page.getByTestId("verdict")).toContainText("Card 12");
  await expect(site.alert).toHaveCount(0);
  expect(await calls(page)).toHaveLength(1);
});

test("Enter and Space call after any click and after a check, and press what was reached by Tab", async ({ site, page }) => {
  await site.open(CALLER);
  const expectCallBy = async (key, count) => {
    await page.keyboard.press(key);
    await expect(page.getByTestId("call")).toHaveCount(count);
  };
  await expectCallBy("Space", 1);
  await site.button("Sound").click();
  await expectCallBy("Space", 2);
  await expect(site.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await site.openMenu();
  await site.button("Close").click();
  await expectCallBy("Enter", 3);
  await site.button("Take back").click();
  await expectCallBy("Space", 3);
  await expectCallBy("Space", 4);

  await box(page, "Card number").click();
  await page.keyboard.type(" 12\n\n");
  await expect(page.getByTestId("verdict")).toContainText("Card 12");
  await expectCallBy("Space", 5);
  await expectCallBy("Enter", 6);

  await site.button("Next number").click();
  for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
  await expect(site.button("Take back")).toBeFocused();
  await expectCallBy("Space", 6);
  await expectCallBy("Space", 7);
});

for (const [width, height] of [[320, 568], [1366, 650]]) {
  test(`at ${width}×${height} the caller is one screen, on which no control moves`, async ({ site, page }) => {
    await page.setViewportSize({ width, height });
    const words = "words=MwphbnQKYmVlCmNhdApkb2cKZWVsCmZveApnbnUKaGVuCueMqw.6166043&";
    for (const [link, balls, next] of [[CALLER, 60, "Next number"], [CALLER.replace("?", `?${words}`), 8, "Next word"]]) {
      await site.open(link);
      const controls = [next, "Take back", "Autoplay", "Big screen", "Check"].map((name) => site.button(name));
      const places = async (some) => {
        await page.mouse.move(0, 0);
        return Promise.all(some.map((control) => control.boundingBox()));
      };
      const before = await places(controls);
      for (let call = 0; call < balls; call++) await page.keyboard.press("Space");
      for (const card of [1, 2, 3]) await check(page, card);
      await expect(page.getByTestId("winners")).toBeAttached();
      for (const part of [page.getByTestId("verdict"), page.getByTestId("verdict").locator("table"), controls.at(-1)]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await places(controls)).toEqual(before);
      await site.expectOneScreen(20);

      await check(page, 201);
      await callByHand(page, ["none"]);
      await expect(site.alert).toHaveCount(2);
      await expect(page.getByLabel("What was drawn")).toBeInViewport({ ratio: 1 });
      expect(await places(controls.slice(1))).toEqual(before.slice(1));
    }
  });
}

test("any call can be corrected or removed, and a card taken off the winners", async ({ site, page }) => {
  await site.open(CALLER);
  await callByHand(page, [9, 5, 12, 31, 57, 72]);
  await site.fromMenu("Correct a call or a winner");
  await page.getByLabel("Wrong call").selectOption("Call 3: B 12");
  await box(page, "It should be").click();
  await page.keyboard.type("31\n");
  await site.expectError("repeat");
  await page.keyboard.type("21\n");
  await expect.poll(() => calls(page)).toEqual([9, 5, 21, 31, 57, 72]);
  await site.closeSheet();
  await check(page, 12);
  await site.fromMenu("Correct a call or a winner");
  const winner = page.getByTestId("winners").locator("td");
  await expect(winner).toHaveText(["12", "6"]);

  await page.getByLabel("Wrong call").selectOption("Call 1: B 9");
  await site.button("Remove this call").click();
  await expect(winner).toHaveText(["12", "5"]);
  await site.expectAccessible();
  await site.button("Bring it back").click();
  await expect(winner).toHaveText(["12", "6"]);

  await site.button("Take card 12 off the winners (One line)").click();
  await site.reload();
  await expect(page.getByTestId("call")).toHaveCount(6);
  await expect(winner).toHaveCount(0);
});

test("numbers entered by hand are checked, and can be taken back", async ({ site, page }) => {
  await site.open(CALLER);
  await callByHand(page, ["7", "ｉ－１６", " O 75 "]);
  for (const [typed, fault] of [["7", "repeat"], ["76", "ball"]]) {
    await callByHand(page, [typed]);
    await site.expectError(fault);
  }
  await expect(site.button("Next number")).toHaveCount(0);
  await site.button("Take back").click();
  await expect(site.alert).toHaveCount(0);
  const other = await site.anotherTab(CALLER);
  expect(await calls(other.page)).toEqual([7, 16]);
  await toggleCage(other.page);
  await other.button("Next number").click();
  await expect(page.getByTestId("call")).toHaveCount(3);
});

test("winners keep their order and ties, and a card that is not in play is refused", async ({ site, page }) => {
  await site.open("/bingo/print?set=party&cards=200");
  const cards = await printedCards(page);
  const middle = (number) => cards[number - 1].slice(10, 15).filter(Boolean);
  const rival = cards.findLastIndex((card) => card[14] === cards[0][14]) + 1;
  await site.follow(CALLER);
  await callByHand(page, new Set([...middle(1).slice(0, 3), ...middle(rival), ...middle(2)]));
  for (const card of [2, rival, 1, 1]) await check(page, card);
  const rows = page.getByTestId("winners").locator("tbody tr");
  const order = [new RegExp(`^1 \\(tie\\)${rival}, 1\\d+$`), /^32\d+$/];
  await expect(rows).toHaveText(order);

  await check(page, 201);
  await site.expectError("card");
  await expect(page.getByTestId("verdict")).toHaveCount(0);
  await expect(box(page, "Card number")).toHaveValue("201");
  await site.fromMenu("Winners and their prizes");
  await page.getByText("Every card at Bingo").click();
  await expect(page.getByTestId("every-winner")).toContainText(`1, ${rival}`);
  await site.closeSheet();
  await site.button("Take back").click();
  await expect(rows).toHaveText(order.slice(0, 1));
});

test("autoplay keeps its pace, and stops for a claim", async ({ site, page }) => {
  await site.open(CALLER);
  await stopTime(page);
  await site.openMenu();
  await page.getByLabel("Autoplay pace").selectOption("Every 5 seconds");
  await site.closeSheet();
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
  await site.button("Big screen").click();
  await site.button("Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("Space");
  await expect(page.getByTestId("call")).toHaveCount(1);
  expect(await page.evaluate(() => window.locks)).toBeGreaterThan(0);
  await site.button("Exit").click();
  await page.getByRole("link", { name: "Host" }).click();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("there is no Full screen where the browser has none", async ({ site, page }) => {
  await page.addInitScript(() => {
    delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen;
  });
  await site.open(CALLER);
  await site.button("Big screen").click();
  await expect(page.getByRole("link", { name: "Audience screen" })).toBeVisible();
  await expect(site.button("Full screen")).toHaveCount(0);
});

test("Autoplay pressed first is heard where, as in Safari, only a tap may start sound", async ({ site, page }) => {
  await page.addInitScript(() => {
    const started = new Set();
    const start = (what) => (window.event?.type === "click" && started.add(what), started.has(what));
    window.heard = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: "en-US", voiceURI: "Samantha", localService: true }];
    speechSynthesis.speak = ({ text }) => start("voice") && text && window.heard.push("voice");
    AudioContext.prototype.resume = async () => start("drum");
    AudioBufferSourceNode.prototype.start = () => start("drum") && window.heard.push("drum");
  });
  await site.open(CALLER);
  await stopTime(page);
  await site.button("Autoplay").click();
  await page.clock.runFor(9000);
  expect(await page.evaluate(() => window.heard)).toEqual(["drum", "voice"]);
});

test.describe("speech", () => {
  test.use({ locale: "zh-CN" });

  test("follows the drum roll, uses a local voice or says that there is none, and can be muted", async ({ site, page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { voices: [{ lang: "zh-CN", voiceURI: "Google", localService: false, default: true }], said: [], rolls: 0 });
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
    await call();
    await site.openMenu();
    await page.clock.runFor(1000);
    await expect(page.getByRole("note")).toContainText("不会朗读");
    await page.evaluate(() => {
      window.voices.push(...["en-US", "zh-HK", "zh_CN", "ja-JP"].map((lang) => ({ lang, voiceURI: lang, localService: true })));
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    });
    await expect(page.getByRole("note")).toHaveCount(0);
    await site.closeSheet();
    const second = await call();
    await site.button("声音").click();
    await call();
    expect(await page.evaluate(() => window.said)).toEqual([["", "zh-CN", "zh_CN"], [second, "zh-CN", "zh_CN"]]);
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

test("Autoplay stops for a correction, which changes the call that it opened on", async ({ site, page }) => {
  await page.clock.install();
  await site.open("/bingo/caller?set=slip&cards=30");
  await site.button("Next number").click();
  await site.button("Autoplay").click();
  await site.fromMenu("Correct a call or a winner");
  await expect(page.locator(".toolbar [aria-pressed]")).toHaveAttribute("aria-pressed", "false");
  await page.clock.fastForward(60_000);
  await site.button("Remove this call").click();
  await expect(page.getByTestId("call")).toHaveCount(0);
});

test("an event that is being called is under Go on with, for two days", async ({ site, page }) => {
  await page.clock.setFixedTime(new Date("2026-12-25T19:00"));
  await site.open("/bingo/caller?set=night&cards=30");
  await site.button("Next number").click();
  await site.follow("/");
  await page.locator(".go-on").getByRole("link", { name: "1 called" }).click();
  await expect(page.getByTestId("call")).toHaveCount(1);
  await page.clock.setFixedTime(new Date("2026-12-28T19:00"));
  await site.open("/");
  await expect(page.locator(".today")).toBeVisible();
  await expect(page.locator(".go-on a")).toHaveCount(0);
});
