import { box, callByHand, calls, check, choose, goToStep, numbers, onPhone, printedCards, retype, routeOf, setCode, wonOn } from "./support/bingo.js";
import { print, scan } from "./support/paper.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

test("a whole event: paper, a phone, calls across a reload, and true and false claims", async ({ site, page, browser }) => {
  await site.open("/bingo/host");
  await site.button("Next").click();
  await expect(box(page, "How many cards")).toHaveValue("30");
  await box(page, "How many cards").fill("２４");
  await site.button("Next").click();
  await choose(page, "Paper");
  for (let step = 0; step < 2; step++) await site.button("Next").click();
  const [, code] = (await routeOf(page, "Start calling")).match(/set=(\w+)/);
  await page.locator("[href$='cards=24']", { hasText: "Print cards" }).click();
  await box(page, "Title").fill("Winter party");
  await expect(page.getByTestId("card").last()).toContainText("Winter party");
  const cards = await printedCards(page);
  expect(new Set(cards.map(String)).size).toBe(24);

  const sheets = await print(page);
  expect(sheets).toHaveLength(6);
  expect(sheets[3].text).toContain(`Winter party B I N G O ${cards[13].map((number) => number || "Free").join(" ")}`);
  const link = await sheets[3].scan([1, 0], [2, 2]);
  expect(link).toBe(`${site.url}#/bingo?set=${code}&card=14`);
  const phone = await onPhone(browser, link);
  expect(await numbers(phone.page)).toEqual(cards[13].filter(Boolean));
  await phone.play("a1 b2 d4");
  await phone.reload();
  await phone.play("e5");
  await phone.expectOutcome("bingo");
  await phone.page.context().close();

  await page.goBack();
  await page.getByRole("link", { name: "Start calling" }).click();
  await expect(site.button("Next number")).toBeVisible();
  const callUntil = async (enough) => {
    for (let called; !enough((called = await calls(page))); ) {
      await page.keyboard.press("Space");
      await page.getByTestId("call").nth(called.length).waitFor({ state: "attached" });
    }
    return calls(page);
  };
  const winners = (called) => cards.filter((card) => wonOn(card, called) < Infinity);
  const half = await callUntil((called) => called.length === 3);
  await check(page, 14);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-bingo", "false");
  await site.reload();
  expect(await calls(page)).toEqual(half);
  const called = await callUntil((called) => winners(called).length > 0);

  const atReach = cards.filter((card) => wonOn(card, called) === Infinity && card.some((n) => wonOn(card, [...called, n]) < Infinity));
  await expect(page.getByTestId("at-reach")).toHaveText(String(atReach.length));
  for (const card of [winners(called)[0], cards.find((card) => !winners(called).includes(card))]) {
    const [verdict, call] = [page.getByTestId("verdict"), wonOn(card, called)];
    await check(page, cards.indexOf(card) + 1);
    await expect(verdict).toContainText(`Card ${cards.indexOf(card) + 1}:`);
    await expect(verdict).toHaveAttribute("data-bingo", String(call < Infinity));
    await expect(verdict).toContainText(call < Infinity ? `on call ${call} ` : "not yet");
    await expect(verdict.locator(".marked")).toHaveCount(card.filter((n) => n === 0 || called.includes(n)).length);
  }
  expect(await calls(page)).toEqual(called);
});

test("with no relay a scan deals a card that the host checks by its number, with a warning on localhost until an address is given", async ({ site, page, browser }) => {
  await site.open("/bingo/caller?set=party&cards=20");
  const [code, warning] = [page.getByRole("img", { name: "QR code" }), page.getByText("Phones can’t open")];

  const phone = await onPhone(browser, await scan(code));
  const [number] = (await phone.page.locator("h1").textContent()).match(/\d{4}\s\d{4}/);
  await callByHand(page, (await numbers(phone.page)).slice(0, 5));
  await check(page, number.replace(/.$/, (digit) => (Number(digit) + 1) % 10));
  await site.expectError("card");
  await check(page, number);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-bingo", "true");
  await expect(page.getByText("One away (estimate)")).toBeVisible();

  await phone.open("/bingo?set=party&cards=20");
  await check(phone.page, 21);
  await expect(phone.alert).toContainText("from 1 to 20");
  await check(phone.page, 12);
  await expect(phone.page.locator("h1")).toHaveText("Card 12 PARTY-75");
  await site.button("Invite").click();
  await site.button("Phones need an address").click();
  await expect(warning).toBeVisible();
  await expect(page.getByText("Among 20 phones, the chance that any two share a card is under 0.01%")).toBeVisible();
  await phone.page.context().close();

  const scanned = async () => {
    await site.closeSheet();
    const link = await scan(code);
    await site.button("Guests and phones").click();
    return link;
  };
  for (const bad of ["not an address", "ftp://example.org", "javascript:alert(1)", "12", "http://12", "1.5", "party", "me@example.org"]) {
    await box(page, "Public address").fill("example.org");
    await expect(site.alert).toHaveCount(0);
    await box(page, "Public address").fill(bad);
    await site.expectError("address");
  }
  for (const typed of ["example.org/games/", " ｈｔｔｐｓ://Example.org/games/#/bingo "]) {
    await box(page, "Public address").fill(typed);
    await expect(warning).toBeHidden();
    expect(await scanned()).toBe("https://example.org/games/#/bingo?deal&pattern=line&set=PARTY");
  }
  for (const typed of ["192.168.1.12:8080", "http://laptop"]) {
    await retype(box(page, "Public address"), typed);
    await expect(site.alert).toHaveCount(0);
    expect(await scanned()).toBe(`http://${typed.replace("http://", "")}/#/bingo?deal&pattern=line&set=PARTY`);
  }
});

test("the forecast is exact for one card, and simulated for many", async ({ site, page }) => {
  await site.open("/bingo/host");
  const forecastFor = async (cards) => {
    await goToStep(page, "Title");
    await box(page, "How many cards").fill(cards);
    await setCode(page, "party");
    await page.getByText("How long will it take?").click();
  };
  await forecastFor("1");
  const figures = page.getByTestId("forecast").getByRole("cell");
  await expect(figures).toHaveText(["41.4", "42", /^28–5\d$/]);
  await forecastFor("200");
  await box(page, "Prizes").fill("10");
  await expect(figures).toHaveCount(6);
  const [first, , , tenth] = (await figures.allTextContents()).map(Number);
  expect(first).toBeGreaterThan(12);
  expect(first).toBeLessThan(16);
  expect(tenth).toBeGreaterThan(first + 5);
  await box(page, "Prizes").fill("201");
  await site.expectError("prizes");
  await goToStep(page, "Title");
  await box(page, "How many cards").fill("2001");
  await site.expectError("cards");
});

for (const [colorScheme, locale, width] of [["light", "ja-JP", 320], ["dark", "en-US", 1280]]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 700 } });

    test("every screen is accessible with everything open", async ({ site, page }) => {
      const round = { round: "75;line;5 21 31 57 72 1;line:12:5" };
      await site.store("bingo-round:PARTY", JSON.stringify({ version: 1, data: round }));
      for (const route of ["/host", "/host?step=3", "/host?step=4", "/host?step=5", "/join", "?set=party&card=1", "/print?set=party&cards=2", "/caller?set=party&cards=20"]) {
        await site.follow(`/bingo${route}`);
        if (route === "/host") await page.getByRole("radio").last().check();
        if (route === "/host?step=4") await page.locator("textarea").fill("Cake\nPen");
        for (const summary of await page.locator("summary").all()) await summary.click();
        if (route.startsWith("/caller")) {
          await page.locator(".checking input").fill("12");
          await page.keyboard.press("Enter");
          await site.expectAccessible();
          await site.openMenu();
        }
        await site.expectNoSidewaysScroll();
        await site.expectAccessible();
      }
    });
  });
}
