import { WHOLE_GAME, WIPE_OUT, expectListed, expectMoves, expectWorkers, holdWeights, withCores } from "./support/othello.js";
import { boardOn, movesOf } from "./support/othello-oracle.js";
import { link } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

/** The whole game with eight squares left. By plain minimax d8 and f8 lose by 10, and g7, which was played, by 16. */
const ENDGAME = "OOOOOOOXOOOOOOXXOOOOOXOXOOOOXOOXOOOOXOOXOOOOOOXXOOOOOO-XX-------";

const move = (page, name) => page.getByTestId("transcript").getByRole("button", { name });

test("the move list steps by click and by key, and names the opening", async ({ site, page }) => {
  await site.open("/othello/analyse?moves=d3c5f6f5e6e3");
  await expect(page.getByRole("heading", { name: "Tiger" })).toBeVisible();
  await move(page, "2 c5").click();
  await expect(page.getByRole("heading", { name: "Perpendicular" })).toBeVisible();
  for (const [key, moves] of [["ArrowRight", "d3c5f6"], ["Home", ""], ["End", "d3c5f6f5e6e3"], ["ArrowLeft", "d3c5f6f5e6"]]) {
    await page.keyboard.press(key);
    await expectMoves(site, moves);
  }
  await site.button("Previous move").click();
  await expect(site.cells("empty")).toHaveCount(56);
});

test("the move list keeps the current move in view", async ({ site, page }) => {
  await site.open("/othello/analyse?moves=f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4b5c6c7");
  await expect(page.getByTestId("transcript").locator("[aria-current]")).toBeInViewport();
});

test("in study, every side line survives a reload, and leaves the game as it was played", async ({ site, page }) => {
  await site.open("/othello/analyse?moves=f5d6c3d3");
  await move(page, "1 f5").click();
  await site.play("f6e6");
  await move(page, "1 f5").click();
  await site.play("f4");
  await site.reload();
  await expectMoves(site, "f5f4");
  await expectListed(site, "variation", ["f5f6e6", "f5f4"]);
  await page.getByRole("button", { name: "Side line from move 2 f6 e6" }).click();
  await expectMoves(site, "f5f6e6");
  await site.expectAccessible();
  await site.button("Back to the game").click();
  await site.button("End of the game").click();
  await expectMoves(site, "f5d6c3d3");
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("Undo and another move leave the move that was taken back as a side line", async ({ site }) => {
  await site.open("/othello");
  await site.play("f5d6");
  await site.button("Undo").click();
  await site.play("f6");
  await site.fromMenu("Analyse this game");
  await expect(site.page.getByTestId("analysis")).toBeVisible();
  await expectMoves(site, "f5f6");
  await expect(site.button("Back to the game")).toHaveCount(0);
  await expectListed(site, "variation", ["f5d6"]);
});

test("analysis proves an endgame, with a score on every legal move", async ({ site, page }) => {
  await site.open(`/othello/analyse?board=${ENDGAME}&turn=black`);
  const analysis = page.getByTestId("analysis");
  await expect(analysis).toHaveAttribute("data-exact", "true");
  await expect(analysis).toHaveAttribute("data-score", "-10");
  await expect(analysis).toHaveAttribute("data-move", /d8|f8/);
  await expect(analysis).toContainText("Proven");
  await expect(page.locator(".score")).toHaveText(["−16", "−20", "−18", "−10", "−18", "−10"]);
  await site.expectAccessible();
  await site.play("g7");
  await expect(analysis).toHaveAttribute("data-score", "16");
  await expect(analysis).toHaveAttribute("data-move", "h8");
});

test("analysis deepens, and stepping quickly through a game starts no new worker", async ({ site, page }) => {
  let started = 0;
  page.on("worker", () => started++);
  await withCores(site, 2);
  await site.open(`/othello/analyse?moves=${WHOLE_GAME.slice(0, 60)}`);
  const analysis = page.getByTestId("analysis");
  await expect(analysis).toContainText(/Depth 1[2-9].*Best line: \w\d/);
  await expectWorkers(site, 2);
  for (let step = 0; step < 12; step++) {
    await site.button("Previous move").click();
    await expect(analysis).toContainText("Depth");
  }
  expect(started).toBe(2);
  await site.setInMenu("Show scores");
  await expect(page.locator(".score")).toHaveCount(0);
});

test("the editor sets up a position, keeps it over a reload, and hands it to analysis", async ({ site, page }) => {
  await site.open("/othello/analyse");
  await site.fromMenu("Edit position");
  await site.button("Clear").click();
  await site.play("b1h8h8");
  await page.getByRole("radiogroup", { name: "Place" }).getByRole("radio", { name: "White" }).check();
  await site.play("a1");
  await page.getByRole("radiogroup", { name: "To move" }).getByRole("radio", { name: "White" }).check();
  await site.reload();
  await site.expectAccessible();
  await page.getByRole("link", { name: "Analyse it" }).click();
  await expect(page.getByTestId("analysis")).toHaveAttribute("data-move", "c1");
  await expect(page.getByTestId("analysis")).toHaveAttribute("data-score", "64");
});

test("the editor loses no tap that comes before the last one is drawn", async ({ site }) => {
  await site.open("/othello/edit");
  await site.whileDrawingLags(() => site.play("a1b1c1"));
  await expect(site.cells("black")).toHaveCount(5);
});

test("a review gives each move's loss, the summary, and a second try", async ({ site, page }) => {
  await site.open(`/othello?board=${ENDGAME}&turn=black&moves=${WHOLE_GAME.slice(-16)}`);
  await link(site, "Review").click();
  const review = page.getByTestId("review");
  await expect(review).toHaveAttribute("data-complete", "true");
  await site.button("Neither").click();
  await expect(page.locator(".moves li")).toHaveText(["1 g7 −6", "2 g8 −8", "3 b8 −8", "4 c8", "5 d8", "6 e8", "7 f8 −10", "8 h8"]);
  await expect(review.locator("tbody th, tbody td")).toHaveText(["Black", "24", "1/4", "3", "White", "8", "3/4", "1"]);
  await expect(review).toHaveAttribute("data-leads", "-16 -8 -16 -16 -16 -16 -26 -26");
  await expect(review).toHaveAttribute("data-mistakes", "1 2 3 7");
  await expect(review).toContainText("The mistake to look at first");
  await expect(review).not.toHaveAttribute("data-deciding");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await site.expectAccessible();
  }

  await page.getByRole("slider", { name: "Evaluation graph" }).click();
  await expectMoves(site, "g7g8b8c8");
  await page.getByTestId("costly").and(page.locator("[data-move=g7]")).click();
  await expect(page.locator(".remark")).toContainText("1. g7 loses 6 discs");
  await site.button("Try again").click();
  await site.reload();
  await expectMoves(site, "");
  await expect(page.locator(".remark")).toHaveText("What should Black play instead of 1. g7?");
  await site.play("c8");
  await expect(page.locator(".remark")).toContainText("c8 loses 8 discs. Look for a better move.");
  await site.button("Try again").click();
  await site.play("f8");
  await expect(page.locator(".remark")).toContainText("Yes! 1. f8 is a best move.");
  await expect(site.cell("f8")).toHaveAccessibleName(/, right/);
  await site.play(movesOf(await boardOn(site), "O")[0][0]);
  await expect(page.locator(".remark")).toContainText(/\. 2\. .*proven/);
});

test("a review names the move where the game turned, and is kept with its game", async ({ site, page, context }) => {
  const review = page.getByTestId("review");
  await site.open(`/othello/analyse?moves=${WIPE_OUT}&review`);
  await expect(review).toHaveAttribute("data-complete", "true");
  const leads = await review.getAttribute("data-leads");
  expect(leads.split(" ").map(Number).slice(-2)).toEqual([64, 64]);
  await expect(review).toContainText(`The deciding move: ${await review.getAttribute("data-deciding")}.`);

  await context.route("**/worker.js?*", (route) => route.abort());
  await site.open("/othello/analyse?moves=f5");
  await site.open("/othello/games");
  await page.locator(`[data-moves=${WIPE_OUT}]`).getByRole("link", { name: "Review" }).click();
  await expect(review).toHaveAttribute("data-complete", "true");
  await expect(review).toHaveAttribute("data-leads", leads);
});

test("on a phone a review opens on the deciding mistake, with all in view and few controls", async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await site.open(`/othello?opponent=computer&level=1&side=white&moves=${WIPE_OUT}`);
  await link(site, "Review").click();
  const deciding = await page.locator("[data-deciding]").getAttribute("data-deciding");
  await expectMoves(site, WIPE_OUT.slice(0, 2 * deciding));
  await site.expectOneScreen(16);
  await site.expectLargeTargets();
  await site.button("Try again").click();
  await expectMoves(site, WIPE_OUT.slice(0, 2 * deciding - 2));
});

test("on a phone Play and Analyse are one screen each, with few controls", async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await site.open("/othello");
  await site.expectOneScreen(14);
  await site.chooseComputer();
  await site.play("f5");
  await site.expectOneScreen(14);
  await site.open(`/othello/analyse?moves=${WIPE_OUT}`);
  await site.expectOneScreen(18);
});

test("analysis takes the opening from the book", async ({ site, page }) => {
  await site.open("/othello/analyse?moves=d3");
  await expect(page.getByTestId("analysis")).toContainText("Book");
  await expect(page.locator(".score")).toHaveCount(3);
});

test("the graph holds a wipe-out", async ({ site, page }) => {
  await site.open(`/othello?moves=${WIPE_OUT}`);
  await link(site, "Review").click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 9: Black +64");
  await site.follow(`/othello?board=OX${"-".repeat(62)}&turn=white&moves=c1`);
  await link(site, "Review").click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 1: Black −64");
  const [frame, curve] = await Promise.all([".graph svg", ".graph .white"].map((part) => page.locator(part).boundingBox()));
  expect(curve.height).toBeGreaterThan(0.9 * frame.height);
  expect(curve.height).toBeLessThan(frame.height + 1);
});

test("a review is spread over workers, as many as the device has cores and memory for", async ({ site, page }) => {
  await holdWeights(site);
  await withCores(site, 16);
  for (const [gigabytes, workers] of [[8, 4], [4, 2]]) {
    await page.addInitScript((value) => Object.defineProperty(navigator, "deviceMemory", { value, configurable: true }), gigabytes);
    await site.open(`/othello/analyse?moves=${WHOLE_GAME}&review`);
    await expectWorkers(site, workers);
  }
  await site.expectAccessible();
});

test("a finished game is listed with its result, and can be deleted", async ({ site, page }) => {
  await site.open(`/othello?moves=${WHOLE_GAME}`);
  await site.follow(`/othello?moves=${WIPE_OUT}`);
  await site.follow("/othello/games");
  await expect(page.locator("main li b")).toHaveText(["Black won 64–0", "White won 45–19"]);

  await site.button("More").first().click();
  await site.button("Delete").click();
  await site.expectAccessible();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator("main li b")).toHaveText(["White won 45–19"]);
});
