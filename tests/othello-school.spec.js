import { readFileSync } from "node:fs";
import { expectAccessibleInBothThemes, link, removeClipboard, sharedText } from "./support/page.js";
import { WIPE_OUT, expectMoves } from "./support/othello.js";
import { blacksMoves, boardOn, movesOf } from "./support/othello-oracle.js";
import { coach, isOwnTurn, playByHints, playToAWin } from "./support/othello-school.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const LESSONS = JSON.parse(readFileSync("content/lessons.json", "utf8"));
const tally = (site, name) => site.page.locator(".tallies div").filter({ has: site.page.getByText(name, { exact: true }) }).locator("dd");

async function playThrough(site, { id, title, glowing, exercises }) {
  await expect(site.page.getByRole("heading", { level: 1 })).toContainText(title[0]);
  await link(site, "Try it").click();
  for (const { ask, answer, toTheEnd, why } of exercises) {
    await expect(site.status).toContainText(ask[0]);
    await site.play(answer);
    await expect(site.cell(answer)).not.toHaveAttribute("data-state", "empty");
    if (toTheEnd) await playToAWin(site);
    await expect(coach(site)).toHaveText(why[0]);
    await site.expectNoSidewaysScroll();
    await link(site, "Next").click();
  }
  if (glowing) return expect(site.status).toContainText("Tap the glowing square.");
  await expect(site.page.getByRole("heading", { level: 1 })).toContainText(/: puzzle \d+/);
  expect(site.page.url()).toContain(`theme=${id}`);
}

// The tests of `play` go through all of them.
test("the first lesson and the last can be played through on a phone, and stay done", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open("/othello/learn");
  for (const place of [0, -1]) {
    await page.getByTestId("lesson").nth(place).getByRole("link").click();
    await playThrough(site, LESSONS.at(place));
    await link(site, "Learn").click();
  }
  await site.reload();
  await expect(page.getByTestId("lesson").filter({ hasText: "Done" })).toHaveCount(2);
});

test("a wrong answer in a lesson is answered on the board, and the keyboard does it all", async ({ site, page }) => {
  const [{ answer }] = LESSONS.find(({ id }) => id === "danger").exercises;
  await site.open("/othello/learn?lesson=danger&step=1");
  const empties = await site.cells("empty").count();
  await page.locator(`.playable:not([data-cell=${answer}])`).first().press("Enter");
  await site.expectOutcome("missed");
  await expect(site.cells("empty")).toHaveCount(empties - 2);
  // The engine's reply isn't the corner itself, so the coach names both.
  await expect(coach(site)).toHaveText("b2 lets White take the corner a1. White answers a6.");
  await expect(page.locator(".cell.last")).toHaveAttribute("data-cell", "a6");
  await expectAccessibleInBothThemes(site);
  await site.button("Try again").press("Enter");
  await expect(page.locator(".cell:focus")).toHaveCount(1);
  await expect(site.cells("empty")).toHaveCount(empties);
  await site.cell(answer).press("Space");
  await site.expectOutcome("solved");
});

test("a puzzle takes any move that keeps the win, refutes another, counts once, and leads to one that suits the rating", async ({ site, page }) => {
  await site.open("/othello/puzzles?n=1");
  await expect(site.status).toHaveAttribute("data-turn", "black");
  const [wrong, lead] = blacksMoves(await boardOn(site)).at(-1);
  await site.cell(wrong).dblclick();
  await site.expectOutcome("missed");
  await expect(coach(site)).toContainText(`Black then loses ${32 + lead / 2}\u2060–\u2060${32 - lead / 2}`);
  await site.reload();
  await site.expectOutcome("missed");
  const rating = await tally(site, "Your rating").textContent();
  expect(Number(rating)).toBeLessThan(700);
  await site.button("Try again").dblclick();
  await playToAWin(site);
  await expect(site.ending).toHaveAttribute("data-result", "won");
  await expect(tally(site, "Your rating")).toHaveText(rating);
  await expectAccessibleInBothThemes(site);
  await link(site, "Next").click();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(/Puzzle 1$/);
  expect(Math.abs((await tally(site, "This puzzle").textContent()) - rating)).toBeLessThanOrEqual(10);
  await site.follow("/othello/learn");
  await expect(page.getByText(`Rating ${rating} · 1 solved`)).toBeVisible();
});

test("a hint gives the idea, the region and the move, and a helped solve looks unlike a clean one", async ({ site, page }) => {
  const answerOf = (number) => readFileSync("content/puzzles.txt", "utf8").split("\n")[number - 1].match(/; (..):/)[1];
  const answer = () => answerOf(page.url().match(/n=(\d+)/)[1]);
  await site.open("/othello/puzzles?theme=walls");
  await site.button("Hint").click();
  await expect(coach(site)).toHaveText("Leave your opponent’s wall standing.");
  await site.button("Hint").click();
  await expect(page.locator(".cell.lit")).toHaveCount(16);
  await expect(site.cell(answer())).toHaveClass(/lit/);
  await expect(coach(site)).toContainText(`${answer()[1] < "5" ? "top" : "bottom"} ${answer()[0] < "e" ? "left" : "right"} quarter`);
  await expect(page.locator(".cell.hint")).toHaveCount(0);
  await site.button("Hint").click();
  await page.locator(".cell.hint").click();
  await expect(site.ending).toContainText("Solved, with a hint");
  await expect(site.ending).toHaveClass(/helped/);

  await link(site, "Next").click();
  await site.expectOutcome("playing");
  await site.play(answer());
  await expect(site.ending).toContainText("Right first time!");
  await expect(site.ending).not.toHaveClass(/helped/);
  await expect(page.getByTestId("themes")).toContainText("Walls");
  await expect(page.getByTestId("curve")).toHaveAttribute("data-figures", new RegExp(`^700 \\d+ ${await tally(site, "Your rating").textContent()}$`));
  await expectAccessibleInBothThemes(site);
});

test("a bad puzzle, lesson or date gets a message", async ({ site }) => {
  for (const route of ["puzzles?n=0", "puzzles?n=99999", "puzzles?n=x", "puzzles?theme=x", "learn?lesson=x", "learn?lesson=corners&step=9", "past?date=2999-01-01"]) {
    await site.follow(`/othello/${route}`);
    await site.expectError("link");
  }
});

test("the daily puzzle's result names no square, and the calendar's puzzles are outside the streak", async ({ site, page }) => {
  await removeClipboard(site);
  await page.clock.setFixedTime(new Date("2026-12-28T12:00"));
  await site.open("/othello/daily");
  await playToAWin(site);
  const shared = await sharedText(site, "Share");
  expect(shared).toContain("Othello 2026-12-28\nDifficulty ★☆☆☆☆☆☆\nRight first time!");
  expect(shared.replace(site.url, "")).not.toMatch(/[a-h][1-8]/);
  await site.follow("/");
  await page.locator(".todays-puzzle.othello").click();
  await link(site, "Calendar").click();
  await page.getByRole("link", { name: "December 21, Not played" }).click();
  await playToAWin(site);
  await expect(site.ending).toContainText("outside the streak");
});

test("lessons and puzzles are fetched when needed, and a failed download can be retried", async ({ site, page, context }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await site.open("/othello");
  expect(asked.filter((url) => /lessons|puzzles/.test(url))).toEqual([]);
  for (const files of ["**/part-*", "**/lessons.json?*"]) {
    await site.open("/othello");
    await context.route(files, (route) => route.abort());
    await link(site, "Learn").click();
    await site.expectError("download");
    await context.unroute(files);
    await site.button("Retry").click();
    await expect(page.getByTestId("lesson")).toHaveCount(LESSONS.length);
  }
});

test("the coach warns of a blunder, and the computer waits for the answer", async ({ site, page }) => {
  await site.open("/othello?moves=d3c3c4e3&opponent=computer&level=1&side=black");
  await site.setInMenu("Warn of blunders");
  await site.play("b2");
  await expect(coach(site)).toContainText("b2 is an X-square");
  await expect(site.cell("a1")).toHaveAccessibleName(/ringed/);
  await expectMoves(site, "d3c3c4e3b2");
  await site.button("Undo").click();
  await expectMoves(site, "d3c3c4e3");
  await site.button("Reset").click();
  await site.reload();
  await site.openMenu();
  await expect(page.getByRole("switch", { name: "Warn of blunders" })).toBeChecked();
  await site.closeSheet();
  await site.play("f5");
  await expect(page.getByTestId("transcript")).toHaveAttribute("data-moves", /^f5\w\d$/);
});

test("a hint says why, and stable discs can be shown", async ({ site, page }) => {
  await site.open("/othello?moves=d3c3b3b2b1");
  await site.button("Hint").click();
  const replies = Object.fromEntries(movesOf(await boardOn(site), "O").map(([move, board]) => [move, movesOf(board, "X").length]));
  const hint = await page.locator(".cell.hint").getAttribute("data-cell");
  await expect(coach(site)).toHaveText(`${hint} leaves Black ${replies[hint]} moves, and no move leaves fewer.`);
  expect(Math.min(...Object.values(replies))).toBe(replies[hint]);
  await site.play("a1");
  await site.setInMenu("Show stable discs");
  await expect(page.locator(".cell.stable")).toHaveAccessibleName(/^a1, white.*stable/);
});

test("a review asks which side was the visitor's, whose first mistake then comes back as a puzzle", async ({ site, page }) => {
  await site.open(`/othello/analyse?moves=${WIPE_OUT}&review`);
  await expect(page.getByTestId("review")).toHaveAttribute("data-complete", "true");
  await site.button("White").click();
  const first = await page.getByTestId("costly").first().getAttribute("data-number");
  await expectMoves(site, WIPE_OUT.slice(0, 2 * first));
  await site.fromMenu("Practise your mistakes");
  await expect(site.status).toContainText("What is better?");
  const [played] = (await site.status.textContent()).match(/[a-h]\d/);
  await site.play(played);
  await site.expectOutcome("missed");
  await site.button("Try again").click();
  expect(await isOwnTurn(site)).toBe(true);
  await playByHints(site);
  await expect(site.ending).toContainText("It comes back until you solve it with no slip or hint.");
});
