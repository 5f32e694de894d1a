// Progress and home's Today, as the days go by. The tests of `play` add up longer histories.
import { secrets } from "./support/hit-and-blow.js";
import { OTHER_WIPE_OUT, WIPE_OUT, load } from "./support/othello.js";
import { playByHints, playToAWin } from "./support/othello-school.js";
import { expectAccessibleInBothThemes, link, removeClipboard, sharedText } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";
import { allStored } from "./support/storage.js";

test.use({ ...STILL, timezoneId: "Asia/Tokyo" });

/** As few as Progress takes. Those with no date count for the day that they are brought, Monday 21 December. */
const GAMES = [
  { side: "White", moves: WIPE_OUT, date: "2026-12-07" },
  { side: "Black", moves: OTHER_WIPE_OUT, date: "2026-12-13" },
  { side: "Black", moves: "f5d6c3d3c4g5d7c7g6b2c2 White resigns" },
  { side: "White", moves: "f5d6c3d3c4b5d7e6f6d8 Black resigns" },
  { side: "Black", moves: "f5f6e6f4e3f2c3d6g1d2 Black resigns" },
];

const cellsOf = (table) => table.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

async function bring(site, games) {
  const record = ({ side, moves, date }) => `${side}: Kuro\n${side === "Black" ? "White" : "Black"}: Aka\n${date ? `Date: ${date}\n` : ""}${moves}\n`;
  await site.follow("/othello/games?import=1");
  await site.page.getByRole("textbox", { name: "Game record" }).waitFor();
  await load(site, games.map(record).join("\n"));
}

async function expectReviewed(site, count) {
  await expect(site.page.getByTestId("lost")).toHaveCount(count, { timeout: 90_000 });
  await expect(site.page.getByTestId("queue")).toHaveAttribute("data-left", "0");
}

/** Against what My games says that each game lost. */
async function expectProgress(site) {
  const { page } = site;
  const lostIn = async ({ moves }) => Number((await page.locator(`[data-moves=${moves.split(" ")[0]}]`).getByTestId("lost").textContent()).match(/\d+/) ?? 0);
  const mean = async (games) => (Math.round((10 * (await Promise.all(games.map(lostIn))).reduce((all, lost) => all + lost)) / games.length) / 10).toFixed(1);
  const [all, first, second] = [await mean(GAMES), await mean(GAMES.slice(0, 2)), await mean(GAMES.slice(2))];

  await site.follow("/othello/progress");
  expect(await cellsOf(page.getByTestId("results").first())).toEqual([["Black", "2", "0", "1"], ["White", "1", "0", "1"]]);
  expect((await cellsOf(page.getByTestId("results").last())).sort()).toEqual([["Cow", "0", "0", "1"], ["Diagonal", "1", "0", "1"], ["Tiger", "2", "0", "0"]]);
  await expect(page.locator(".phases b")).toHaveText([all, "0.0", "0.0"]);
  await expect(page.getByTestId("discs-lost")).toContainText(`${all} in your last 5 games`);
  await page.getByText("Week by week, in figures").click();
  await expect.poll(() => cellsOf(page.getByTestId("weeks"))).toEqual([["12/7", "2", first, "0.0", "0.0", first], ["12/21", "3", second, "0.0", "0.0", second]]);

  const most = await page.getByTestId("commonest").getAttribute("data-count");
  await expect(page.getByTestId("commonest")).toContainText(`${most} of your`);
  await expectAccessibleInBothThemes(site);
  await link(site, `Practise your ${most}`).click();
  await expect(page.getByText(`${most - 1} more of this kind`)).toBeVisible();
}

async function solveHitAndBlow(site) {
  await site.page.locator(".todays-puzzle.hit-and-blow").click();
  await site.expectOutcome("playing");
  const [secret] = await secrets(site, "hit-and-blow:daily");
  for (const guess of [[...secret].reverse().join(""), secret]) await site.guess(guess);
  await expect(link(site, "Next: Othello")).toBeVisible();
}

/** Gives each its best move. */
async function practise(site, mistakes) {
  for (let left = mistakes.length; left > 0; left--) {
    await site.expectOutcome("playing");
    const [played] = (await site.status.textContent()).match(/[a-h]\d/);
    const empties = await site.cells("empty").count();
    await site.play(mistakes.find((mistake) => mistake.played === played && mistake.position.split("-").length - 1 === empties).best);
    await site.expectOutcome("solved");
    if (left > 1) await site.button("Next").click();
  }
}

async function expectHome(site, { week, streaks, due }) {
  await expect.poll(() => site.page.getByTestId("day").evaluateAll((days) => days.map((day) => day.dataset.marks))).toEqual(week);
  await expect(site.page.getByTestId("streak")).toHaveText(streaks.map((streak) => `${streak}-day streak`));
  await expect(site.page.getByTestId("due")).toHaveText(due ? new RegExp(`^${due} mistakes? due`) : "No mistake is due");
}

test("a few days of importing, reviewing, practising and solving add up on Progress and on home", async ({ site, page }) => {
  const visitOn = async (date) => {
    // Before nine in Tokyo, it is still the day before in UTC.
    await page.clock.setFixedTime(new Date(`${date}T07:30+09:00`));
    await site.open("/");
  };
  const unplayed = (days) => Array(days).fill("unplayed unplayed");
  await removeClipboard(site);

  await visitOn("2026-12-21");
  await solveHitAndBlow(site);
  await bring(site, GAMES.slice(0, 4));
  await site.button("Kuro").click();
  await expectReviewed(site, 4);
  await site.follow("/othello/progress");
  await expect(page.getByTestId("too-few")).toContainText("4 reviewed");
  await bring(site, GAMES.slice(4));
  await expectReviewed(site, 5);
  await expectProgress(site);
  const stored = Object.entries(await allStored(site)).filter(([key]) => key.startsWith("othello-mistake:"));
  const mistakes = stored.map(([, text]) => JSON.parse(text).data);

  await visitOn("2026-12-27");
  await expectHome(site, { week: ["solved unplayed", ...unplayed(6)], streaks: [], due: mistakes.length });
  await solveHitAndBlow(site);
  await link(site, "Next: Othello").click();
  // Sunday's is the hardest of the week.
  await playByHints(site);

  await visitOn("2026-12-28");
  await expectHome(site, { week: [...unplayed(5), "solved solved-with-hints", ...unplayed(1)], streaks: [1, 1], due: mistakes.length });
  await solveHitAndBlow(site);
  await link(site, "Next: Othello").click();
  await playToAWin(site);
  await expect(site.ending).toContainText("2 days in a row");
  await page.getByRole("link", { name: `Next: ${mistakes.length} mistake` }).click();
  await practise(site, mistakes);
  await link(site, "All done today").click();
  await expectHome(site, { week: [...unplayed(5), "solved solved-with-hints", "solved solved"], streaks: [2, 2], due: 0 });
  await expectAccessibleInBothThemes(site);
  expect((await sharedText(site, "Share today")).replace(/par \d/, "par")).toBe(
    `Asobiba 2026-12-28\nHit & Blow: 2 guesses, par\n⬜⬜⬜⬜⬜🟩🟩\nOthello: Right first time\n⬜⬜⬜⬜⬜🟨🟩\n${site.url}#/`,
  );

  await visitOn("2026-12-29");
  await expectHome(site, { week: [...unplayed(4), "solved solved-with-hints", "solved solved", ...unplayed(1)], streaks: [2, 2], due: mistakes.length });
});
