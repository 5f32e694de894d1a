import { giveUp, log, secrets } from "./support/hit-and-blow.js";
import { expectAccessibleInBothThemes, removeClipboard, sharedText } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const [DECEMBER_25, DECEMBER_26] = ["852", "284"];

async function visit(site, time) {
  await site.page.clock.setFixedTime(new Date(time));
  await site.open("/hit-and-blow/daily");
}

const expectDate = (site, date) => expect(site.page.getByText(`Puzzle of ${date}`)).toBeVisible();

/** Played, streak, longest, with hints. */
const expectFigures = (site, figures) =>
  expect(site.page.getByTestId("statistics").locator("dd")).toHaveText(figures.map(String));

for (const [timezoneId, offset] of [["Pacific/Kiritimati", "+14:00"], ["Pacific/Pago_Pago", "-11:00"]]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("one local date has one puzzle, from its first minute to its last", async ({ site }) => {
      for (const [time, secret] of [["25T00:00", DECEMBER_25], ["25T23:59", DECEMBER_25], ["26T00:00", DECEMBER_26]]) {
        await visit(site, `2026-12-${time}${offset}`);
        expect(await secrets(site, "hit-and-blow:daily")).toEqual([secret]);
      }
    });
  });
}

test.describe("where the clocks change", () => {
  test.use({ timezoneId: "America/New_York" });

  test("the short day and the long day keep their dates", async ({ site }) => {
    for (const time of ["03-08T00:30-05:00", "03-09T00:30-04:00", "11-01T00:30-04:00", "11-01T23:30-05:00"]) {
      await visit(site, `2026-${time}`);
      await expectDate(site, `2026-${time.slice(0, 5)}`);
    }
  });
});

test.describe("in UTC", () => {
  test.use({ timezoneId: "UTC" });

  test("a puzzle is played once, and shared without its digits", async ({ site, page }) => {
    await removeClipboard(site);
    await visit(site, "2026-12-25T12:00Z");
    await expect(site.button("Reset")).toHaveCount(0);
    await site.guess("258");
    await site.reload();
    await site.guess(DECEMBER_25);
    await site.reload();
    await expect(page.getByRole("textbox")).toHaveCount(0);
    await expect(site.ending).toContainText("Day 1 of your streak.");
    await expect(log(site)).toHaveCount(2);
    await expectFigures(site, [1, 1, 1, 0]);
    await expect(page.locator(".histogram td")).toHaveText(["0", "1", "0", "0", "0", "0", "0", "0"]);
    expect(await sharedText(site, "Share")).toBe(
      `Hit & Blow 2026-12-25\n2 guesses, par 4\n🟢🟡🟡\n🟢🟢🟢\n${site.url}#/hit-and-blow/daily`,
    );
    await expectAccessibleInBothThemes(site);
  });

  test("a game with a hint says so in what is copied", async ({ site, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await visit(site, "2026-12-25T12:00Z");
    await site.button("Hint").click();
    await expect(page.getByTestId("hint")).toBeVisible();
    await site.guess(DECEMBER_25);
    await expectFigures(site, [1, 1, 1, 1]);
    await site.button("Share").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("1 guess, par 4 (with hints)");
  });

  test("a game left overnight gives way to the new puzzle, and can still be finished, and giving up ends the streak", async ({ site }) => {
    await visit(site, "2026-12-25T12:00Z");
    await site.guess("123");
    await visit(site, "2026-12-26T08:00Z");
    await expectDate(site, "2026-12-26");
    await site.guess("456");
    await site.button("Finish yesterday’s").click();
    await site.guess(DECEMBER_25);
    await expect(log(site)).toHaveText([/^852/, /^123/]);
    await site.button("Today’s puzzle").click();
    await expect(log(site)).toHaveText([/^456/]);
    await expectFigures(site, [1, 1, 1, 0]);
    await giveUp(site);
    await expectFigures(site, [2, 0, 1, 0]);
  });

  test("a page left open moves on at midnight, unless a game is under way", async ({ site, page }) => {
    await page.clock.install({ time: new Date("2026-12-24T12:00Z") });
    await site.open("/hit-and-blow/daily");
    await page.clock.fastForward("24:00:00");
    await expectDate(site, "2026-12-25");
    await site.guess("123");
    await page.clock.fastForward("24:00:00");
    await expect(site.button("Today’s puzzle")).toBeVisible();
    await site.guess(DECEMBER_25);
    await site.expectOutcome("solved");
    await site.button("Today’s puzzle").click();
    await site.guess(DECEMBER_26);
    await expectFigures(site, [2, 2, 2, 0]);
  });

  test("home shows the streak, and leads to past puzzles that are outside it", async ({ site, page }) => {
    await visit(site, "2026-12-26T12:00Z");
    await site.guess(DECEMBER_26);
    await page.getByRole("link", { name: "All games" }).click();
    await expect(page.getByTestId("streak")).toHaveText("1-day streak");
    await page.locator(".todays-puzzle.hit-and-blow").click();
    await page.getByRole("link", { name: "Past puzzles" }).click();
    await expect(page.getByRole("link", { name: "December 27" })).toHaveCount(0);
    await site.button("Previous month").dblclick();
    await expect(page.getByRole("heading", { name: "October 2026" })).toBeVisible();
    for (let months = 0; months < 3; months++) await site.button("Next month").click();
    await page.getByRole("link", { name: "December 25, Not played" }).click();
    await site.guess(DECEMBER_25);
    await expect(site.ending).toContainText("outside the streak");
    await page.getByRole("link", { name: "Calendar" }).click();
    await expect(page.getByRole("link", { name: "December 25, Solved later" })).toBeVisible();
    await expectFigures(site, [1, 1, 1, 0]);
    await expectAccessibleInBothThemes(site);
    await site.open("/hit-and-blow/past?date=2026-12-27");
    await site.expectError("link");
  });
});
