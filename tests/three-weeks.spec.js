// Every figure on Progress and home, against a ledger that this test keeps of what it did and of what each review said.
import { secrets } from "./support/hit-and-blow.js";
import { OTHER_WIPE_OUT, WHOLE_GAME, WIPE_OUT, load } from "./support/othello.js";
import { playByHints, playToAWin } from "./support/othello-school.js";
import { expectAccessibleInBothThemes, link, removeClipboard, sharedText } from "./support/page.js";
import { expect, test } from "./support/site.js";
import { allStored } from "./support/storage.js";

test.use({ timezoneId: "Asia/Tokyo" });

/** Day 0 is a Monday. */
const dateOf = (day) => new Date(Date.UTC(2026, 11, 7 + day)).toISOString().slice(0, 10);

/** Each is brought on one day, and was played on that or an earlier one. The short ones were resigned. */
const GAMES = [
  { day: 0, side: "Black", won: false, opening: "Diagonal", moves: WHOLE_GAME },
  { day: 0, side: "White", won: false, opening: "Diagonal", moves: WIPE_OUT },
  { day: 8, played: 6, side: "Black", won: true, opening: "Tiger", moves: "f5d6c3d3c4g5d7c7g6b2c2c5b7b8b5f4h5a7e3e7d8g3f7", end: "White resigns" },
  { day: 8, side: "White", won: true, opening: "Tiger", moves: "f5d6c3d3c4b5d7e6f6d8e3g4f4f3", end: "Black resigns" },
  { day: 15, side: "Black", won: true, opening: "Diagonal", moves: OTHER_WIPE_OUT },
  { day: 15, played: 14, side: "Black", won: false, opening: "Cow", moves: "f5f6e6f4e3f2c3d6g1d2g5g4h4h6c7d3f7e7e1b8d7c4", end: "Black resigns" },
];
const HIT_AND_BLOW_DAYS = [0, 1, 2, 13, 14, 15, 17, 18, 19, 20];
const OTHELLO_DAYS = { 14: playToAWin, 19: playByHints, 20: playByHints };
const PRACTICE_DAYS = [1, 2, 18, 20];

/** By the words of the coach's reasons. */
const KINDS = [
  ["Playing beside an empty corner", /[XC]-square/],
  ["Running short of moves", /has \d+ moves?|a choice of/],
  ["Losing corners", /corner/],
  ["Breaking the opponent’s wall", /wall/],
  ["Giving away edges", /wedge|edges/],
  ["Giving away stable discs", /flipped|stable/],
  ["Losing the last move", /last move/],
  ["Overlooking a pass", /pass/],
  ["Exposing your discs", /empty square/],
  ["Miscounting the end", /Count it out/],
];

const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
const mean = (games, figure) => (Math.round((10 * sum(games.map(figure))) / games.length) / 10).toFixed(1);
const lostAGame = (games) => [...[0, 1, 2].map((phase) => mean(games, ({ lost }) => lost[phase])), mean(games, ({ lost }) => sum(lost))];
const cellsOf = (table) => table.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

/** Steps through the review, and notes what it says of the visitor's moves. */
async function readReview(site, game) {
  await site.follow("/othello/games");
  await site.page.locator(`[data-moves="${game.moves}"] > a`).click();
  await site.page.locator("[data-complete]").waitFor();
  const mistakes = await site.page.getByTestId("costly").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.number)));
  Object.assign(game, { lost: [0, 0, 0], mistakes: [], practised: mistakes.slice(0, 3).map((number) => game.moves.slice(0, 2 * number - 2)) });
  const moves = site.page.locator(".moves [data-move]");
  for (let number = 1; number <= game.moves.length / 2; number++) {
    await moves.nth(number - 1).dispatchEvent("click");
    await expect(site.status).toContainText(new RegExp(`\\. ${number}\\. `));
    if ((await site.page.locator(".cell.last").getAttribute("data-state")) !== game.side.toLowerCase()) continue;
    const [, discs = 0, reason] = (await site.status.textContent()).match(/\d+\. \w\d loses (?:about )?(\d+) discs?(.*)/) ?? [];
    game.lost[Math.floor((number - 1) / 20)] += Number(discs);
    if (mistakes.includes(number)) game.mistakes.push(KINDS.find(([, words]) => words.test(reason))?.[0]);
  }
}

async function bring(site, games, isFirst) {
  const record = ({ side, moves, played, end = "" }) =>
    `${side}: Kuro\n${side === "Black" ? "White" : "Black"}: Aka\n${played ? `Date: ${dateOf(played)}\n` : ""}${moves} ${end}\n`;
  await link(site, "Review my games").click();
  await site.page.getByRole("textbox", { name: "Game record" }).waitFor();
  await load(site, games.map(record).join("\n"));
  if (isFirst) await site.button("Kuro").click();
  await expect(site.page.getByTestId("queue")).toHaveAttribute("data-left", "0", { timeout: 90_000 });
  for (const game of games) await readReview(site, game);
}

async function expectProgress(site, games) {
  const { page } = site;
  await site.follow("/othello/progress");
  const results = (key, name) => [name, ...[true, null, false].map((won) => String(games.filter((game) => game[key] === name && game.won === won).length))];
  for (const [place, key] of ["side", "opening"].entries()) {
    const expected = [...new Set(games.map((game) => game[key]))].map((name) => results(key, name));
    expect((await cellsOf(page.getByTestId("results").nth(place))).sort()).toEqual(expected.sort());
  }
  if (games.length < 5) return expect(page.getByTestId("too-few")).toContainText(`${games.length} reviewed`);

  const lately = lostAGame(games);
  await expect(page.locator(".phases b")).toHaveText(lately.slice(0, 3));
  await expect(page.getByTestId("discs-lost")).toContainText(`${lately[3]} in your last ${games.length} games`);
  const inWeek = (week) => games.filter(({ day, played = day }) => Math.floor(played / 7) === week);
  await page.getByText("Week by week, in figures").click();
  await expect.poll(() => cellsOf(page.getByTestId("weeks"))).toEqual([0, 1, 2].map((week) => [`12/${7 + 7 * week}`, String(inWeek(week).length), ...lostAGame(inWeek(week))]));

  const mistakes = games.flatMap((game) => game.mistakes);
  const countOf = (kind) => mistakes.filter((other) => other === kind).length;
  const most = Math.max(...KINDS.map(([kind]) => countOf(kind)));
  expect(countOf(await page.getByTestId("commonest").locator("strong").textContent())).toBe(most);
  await expect(page.getByTestId("commonest")).toContainText(`${most} of your ${mistakes.length} mistakes`);
  await expectAccessibleInBothThemes(site);
  await link(site, `Practise your ${most}`).click();
  await expect(page.getByText(`${most - 1} more of this kind`)).toBeVisible();
}

/** Gives each that is due its best move, which makes it wait 1, 3 and then 7 days. */
async function practise(site, recalls, day) {
  const stored = Object.entries(await allStored(site)).filter(([key]) => key.startsWith("othello-mistake:"));
  const all = stored.map(([, text]) => JSON.parse(text).data);
  for (const recall of recalls.filter(({ due }) => due <= day)) {
    await site.expectOutcome("playing");
    const [played] = (await site.status.textContent()).match(/[a-h]\d/);
    const empties = await site.cells("empty").count();
    await site.play(all.find((mistake) => mistake.played === played && mistake.position.split("-").length - 1 === empties).best);
    await site.expectOutcome("solved");
    recall.due = day + [1, 3, 7, 16][recall.run++];
    if (recalls.some(({ due }) => due <= day)) await site.button("Next").click();
  }
}

async function expectHome(site, day, recalls) {
  await site.follow("/");
  const days = [HIT_AND_BLOW_DAYS, Object.keys(OTHELLO_DAYS).map(Number)].map((days) => days.filter((other) => other <= day));
  const mark = (game, other) => (!days[game].includes(other) ? "unplayed" : game && OTHELLO_DAYS[other] === playByHints ? "solved-with-hints" : "solved");
  const marks = () => site.page.getByTestId("day").evaluateAll((days) => days.map((day) => day.dataset.marks));
  await expect.poll(marks).toEqual([6, 5, 4, 3, 2, 1, 0].map((ago) => `${mark(0, day - ago)} ${mark(1, day - ago)}`));
  const streaks = days.map((days) => {
    const last = days.includes(day) ? day : day - 1;
    return [...Array(22).keys()].find((ago) => !days.includes(last - ago));
  });
  await expect(site.page.getByTestId("streak")).toHaveText(streaks.filter(Boolean).map((streak) => `${streak}-day streak`));
  const due = recalls.filter(({ due }) => due <= day).length;
  await expect(site.page.getByTestId("due")).toHaveText(due ? new RegExp(`^${due} mistakes? due`) : "No mistake is due");
}

test("three weeks of importing, reviewing, practising and solving add up", async ({ site, page }) => {
  test.setTimeout(300_000);
  await removeClipboard(site);
  const recalls = [];
  for (let day = 0; day < 21; day++) {
    // Before nine in Tokyo, it is still the day before in UTC.
    await page.clock.setFixedTime(new Date(`${dateOf(day)}T07:30+09:00`));
    await site.open("/");
    const brought = GAMES.filter((game) => game.day === day);
    if (brought.length) {
      await bring(site, brought, day === 0);
      // A position that two games share is asked once.
      const fresh = new Set(brought.flatMap(({ practised }) => practised).filter((line) => !recalls.some((recall) => recall.line === line)));
      recalls.push(...[...fresh].map((line) => ({ line, due: day, run: 0 })));
      await expectProgress(site, GAMES.filter((game) => game.day <= day));
      await site.follow("/");
    }
    if (HIT_AND_BLOW_DAYS.includes(day)) {
      await page.locator(".todays-puzzle.hit-and-blow").click();
      await site.expectOutcome("playing");
      const [secret] = await secrets(site, "hit-and-blow:daily");
      for (const guess of [[...secret].reverse().join(""), secret]) await site.guess(guess);
      await expect(link(site, "Next: Othello")).toBeVisible();
    }
    if (day === 20) await link(site, "Next: Othello").click();
    else if (day in OTHELLO_DAYS) await site.follow("/othello/daily");
    await OTHELLO_DAYS[day]?.(site);
    if (PRACTICE_DAYS.includes(day)) {
      if (day === 20) await page.getByRole("link", { name: `Next: ${recalls.filter(({ due }) => due <= day).length} mistake` }).click();
      else await site.follow("/othello/mistakes");
      await practise(site, recalls, day);
    }
    if (day === 20) await link(site, "All done today").click();
    await expectHome(site, day, recalls);
  }
  await expectAccessibleInBothThemes(site);
  expect((await sharedText(site, "Share today")).replace(/par \d/, "par")).toBe(
    `Asobiba 2026-12-27\nHit & Blow: 2 guesses, par\n🟩🟩⬜🟩🟩🟩🟩\nOthello: Solved, with hints\n🟩⬜⬜⬜⬜🟨🟨\n${site.url}#/`,
  );
});
