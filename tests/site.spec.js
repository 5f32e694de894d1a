import { BOARD_GAMES } from "./support/games.js";
import { expectAccessibleInBothThemes } from "./support/page.js";
import { expect, test } from "./support/site.js";

const PAGES = [
  ...["/", "/data", "/records", "/nowhere", "/tic-tac-toe", "/tic-tac-toe/friend", "/random-cell"],
  ...["", "/daily", "/past", "/time-attack", "/challenge", "/challenge?code=jqsdgbbpjn", "/computer", "/duel", "/friend"].map((mode) => `/hit-and-blow${mode}`),
  ...["", "/shared", "/edit", "/games", "/games?import=1", "/progress", "/learn", "/learn?lesson=corners", "/puzzles?n=1", "/past", "/mistakes", "/openings", "/drill", "/scoresheet", "/friend"].map((mode) => `/othello${mode}`),
  ...["", "/host", "/events", "/join", "?set=abc&card=1", "?balls=90&set=abc&card=1", "/results?set=abc&cards=9", "/host?step=5", "/caller?set=abc&cards=9"].map((mode) => `/bingo${mode}`),
];

/** Any page may be the first of a visit, and no other test loads these afresh. */
const FIRST_OF_A_VISIT = ["/nowhere", "/hit-and-blow/past", "/othello/shared", "/othello/progress", "/othello/past", "/othello/mistakes", "/bingo/events", "/bingo/results?set=abc&cards=9"];

const BOARD_AND_CONTROLS = [".board", ".toolbar"];

/** What must be in view without scrolling. Each selector must match exactly one element. */
const FIRST_SCREENS = {
  "/tic-tac-toe": BOARD_AND_CONTROLS,
  "/random-cell": BOARD_AND_CONTROLS,
  "/hit-and-blow": [".entry", ".keypad"],
  "/hit-and-blow/daily": [".keypad"],
  "/hit-and-blow/time-attack": [".keypad"],
  "/hit-and-blow/challenge": [".keypad"],
  "/hit-and-blow/challenge?code=jqsdgbbpjn": [".keypad"],
  "/hit-and-blow/computer": [".replies"],
  "/othello": BOARD_AND_CONTROLS,
  "/othello/shared": BOARD_AND_CONTROLS,
  "/othello/friend": BOARD_AND_CONTROLS,
  "/tic-tac-toe/friend": BOARD_AND_CONTROLS,
  "/hit-and-blow/friend": [".keypad", ".toolbar"],
  "/othello/edit": [".board"],
  "/othello/puzzles?n=1": BOARD_AND_CONTROLS,
  "/othello/drill": BOARD_AND_CONTROLS,
  "/bingo": BOARD_AND_CONTROLS,
  "/bingo?set=abc&card=1": BOARD_AND_CONTROLS,
  "/bingo/caller?set=abc&cards=9": [".stage", ".next-call", ".checking", ".toolbar"],
};

test("the home page leads to each game, and Back returns", async ({ site, page }) => {
  await site.open("/");
  for (const name of ["Hit & Blow", "Tic-tac-toe", "Othello", "Bingo", "Random cell"]) {
    await page.locator(".games").getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { level: 1, name })).toBeFocused();
    await expect(page).toHaveTitle(`${name} · Asobiba`);
    await page.goBack();
  }
});

test("a link followed within an open page starts its game", async ({ site }) => {
  await site.open("/othello");
  await site.follow("/othello?moves=f5d6");
  await expect(site.cells("empty")).toHaveCount(58);
  await site.follow("/bingo?set=abc&card=1");
  const first = await site.cell("a1").getAttribute("data-number");
  await site.follow("/bingo?set=abc&card=2");
  await expect(site.cell("a1")).not.toHaveAttribute("data-number", first);
  await site.follow("/tic-tac-toe");
  await site.play("a1 b1");
  await site.follow("/tic-tac-toe?opponent=perfect&first=computer");
  await expect(site.cells("empty")).toHaveCount(8);
});

test("the same refusal twice is announced twice", async ({ site }) => {
  await site.open("/tic-tac-toe");
  await site.play("a1 a1");
  const first = await site.alert.elementHandle();
  await site.play("a1");
  await site.expectError("taken");
  expect(await first.evaluate((alert) => alert.isConnected)).toBe(false);
});

test("axe finds nothing on any page, light or dark", async ({ site }) => {
  for (const route of PAGES) {
    await site.follow(route);
    await expectAccessibleInBothThemes(site);
  }
});

test.describe("fr-FR", () => {
  test.use({ locale: "fr-FR" });

  test("any other language gets English", async ({ site, page }) => {
    await site.open("/othello");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("h1")).toHaveText("Othello");
  });
});

for (const [locale, lang, title] of [["en-GB", "en", "Othello"], ["ja-JP", "ja", "オセロ"], ["zh-TW", "zh-CN", "黑白棋"]]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("a small phone gets its language, with board and controls in view together", async ({ site, page }) => {
      for (const route of PAGES) {
        await (lang === "en" && FIRST_OF_A_VISIT.includes(route) ? site.open(route) : site.follow(route));
        await site.expectNoSidewaysScroll();
        await site.expectLargeTargets();
        for (const part of FIRST_SCREENS[route] ?? []) await expect(page.locator(part), route).toBeInViewport({ ratio: 0.99 });
      }
      await site.follow("/othello");
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.locator("h1")).toHaveText(title);
    });
  });
}

test("each board fits a phone held sideways, beside its buttons", async ({ site, page }) => {
  for (const viewport of [{ width: 568, height: 320 }, { width: 844, height: 390 }]) {
    await page.setViewportSize(viewport);
    for (const route of ["/othello", "/tic-tac-toe", "/bingo", "/random-cell"]) {
      await site.follow(route);
      await site.expectNoSidewaysScroll();
      for (const part of BOARD_AND_CONTROLS) await expect(page.locator(part), route).toBeInViewport({ ratio: 0.99 });
    }
    await site.follow("/hit-and-blow");
    await site.guess("123");
    for (const part of [".keypad", ".log li:first-child"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test("home lists the games to go on with, until they are over", async ({ site, page }) => {
  await site.follow("/othello?moves=f5d6c3");
  await site.follow("/tic-tac-toe");
  await site.play("a1 a2 b2 a3");
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByTestId("unfinished")).toHaveText(["Tic-tac-toe 4 moves", "Othello 3 moves"]);
  await site.expectAccessible();
  await page.getByTestId("unfinished").first().click();
  await site.play("c3");
  await page.goBack();
  await expect(page.getByTestId("unfinished")).toHaveText(["Othello 3 moves"]);
});

test("language and theme can be switched mid-game, and are remembered", async ({ site, page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await site.open("/othello");
  await site.play("f5");
  const light = await paper();
  await site.setInMenu("Dark theme", "日本語");
  await expect(site.status).toContainText("白の番です");
  await site.reload();
  await expect(site.status).toContainText("白の番です");
  expect(await paper()).not.toBe(light);
});

test("the theme's switch works at its first tap after the system's theme changed", async ({ site, page }) => {
  await site.open("/");
  await page.emulateMedia({ colorScheme: "dark" });
  await site.setInMenu("Dark theme");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

for (const swap of ["replace", "insert, then remove"]) {
  test(`pages keep up under a page translation that swaps text by ${swap}`, async ({ site, page }) => {
    const translate = () =>
      page.evaluate((swap) => {
        const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("font")) texts.push(walker.currentNode);
        for (const text of texts) {
          const copy = document.createElement("font");
          copy.append(text.data);
          if (swap === "replace") text.replaceWith(copy);
          else text.before(copy);
          text.remove();
        }
      }, swap);
    const shown = () => page.locator("main").evaluate((main) => main.textContent);
    for (const [route, moves] of BOARD_GAMES.slice(0, 2)) {
      await site.open(route);
      for (const move of moves.split(" ")) {
        await translate();
        await site.play(move);
      }
      await translate();
      await site.button("Undo").click();
      const translated = await shown();
      await site.reload();
      expect(translated).toBe(await shown());
    }
  });
}

test("discs flip, unless reduced motion is asked for", async ({ site, page }) => {
  const flip = () => site.cell("d4").locator(".disc").evaluate((disc) => parseFloat(getComputedStyle(disc).transitionDuration));
  await site.open("/othello");
  expect(await flip()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await flip()).toBe(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("quick taps all count, and don't zoom", async ({ site, page }) => {
    await site.open("/othello");
    for (const name of ["f5", "f6", "e6"]) await site.cell(name).tap();
    await expect(site.cells("empty")).toHaveCount(57);
    await expect(site.cell("a1")).toHaveCSS("touch-action", "manipulation");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

test("a newcomer sees every game, and what else there is to do, in one screen", async ({ site, page }) => {
  for (const [width, height] of [[320, 568], [390, 664], [1366, 768]]) {
    await page.setViewportSize({ width, height });
    await site.open("/");
    await expect(page.locator(".games h3")).toHaveText(["Hit & Blow", "Othello", "Tic-tac-toe", "Bingo", "Random cell"]);
    await expect(page.locator(".offers a")).toHaveText(["Learn Othello", "Review my games", "Play a friend", "Host a party"]);
    for (const offer of await page.locator(".games a, .offers a").all()) await expect(offer).toBeInViewport({ ratio: 0.99 });
  }
});

test("the records leave out what was never played", async ({ site, page }) => {
  await site.open("/records");
  await expect(page.getByRole("link", { name: "Choose a game" })).toBeVisible();
  await site.follow("/tic-tac-toe?opponent=perfect&first=computer");
  while ((await site.status.getAttribute("data-outcome")) === "playing") await site.cells("empty").first().click();
  await site.follow("/records");
  await expect(page.locator(".record-books").getByRole("heading")).toHaveText(["Tic-tac-toe"]);
  await expect(page.getByRole("link", { name: "Choose a game" })).toHaveCount(0);
});
