import { TO_A_PASS, WHOLE_GAME, WIPE_OUT, expectMoves, expectWorkers, exported, holdWeights, transcript, withCores } from "./support/othello.js";
import { confirm } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const expectTurn = (site, colour) => expect(site.status).toHaveAttribute("data-turn", colour);

test("a game against the computer is kept and counted by its level, whatever is chosen for the next", async ({ site, page }) => {
  await site.open("/othello?opponent=computer&level=2&side=white");
  await page.getByRole("button", { name: "legal move" }).first().click();
  await expect(site.cells("empty")).toHaveCount(57);
  await site.openMenu();
  await confirm(site, "Resign", "Yes, resign");
  await site.expectOutcome("black");
  const moves = await transcript(site).getAttribute("data-moves");
  await expect(page.getByTestId("analysis")).toHaveCount(0);

  await site.openMenu();
  await site.chooseComputer("Black", "Lion, level 10");
  await site.follow("/records");
  await expect(page.locator(".othello tbody").locator("th, td")).toHaveText(["2 Frog", "0", "0", "1"]);
  await site.follow("/othello/games");
  await site.expectAccessible();
  await expect(page.getByTestId("kept-game")).toContainText("against Frog, level 2");
  await site.button("More").click();
  await page.getByRole("dialog").getByRole("link", { name: "Analyse" }).click();
  expect(String(await exported(site, "Save PGN"))).toMatch(/\[Black "Computer, level 2"\]\s+\[White "You"\]/);
  await expectMoves(site, moves);
  await expect(page.locator(".moves")).toContainText("Computer, level 2 – You");
});

test("two players fetch neither a worker nor the weights", async ({ site, page, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await site.open("/othello?moves=f5d6");
  await site.play("c3d3");
  await site.button("Undo").click();
  await site.openMenu();
  await expectMoves(site, "f5d6c3");
  expect(fetched.filter((url) => /-worker|\/worker\.js|weights/.test(url))).toEqual([]);
  expect(page.workers()).toEqual([]);
});

test("the choice of opponent outlasts a reload and a new game", async ({ site, page }) => {
  await site.open("/othello");
  await site.chooseComputer("Penguin, level 4", "White");
  await expectTurn(site, "white");
  await site.reload();
  await site.button("Reset").click();
  await expectTurn(site, "white");
  await site.button("Computer").click();
  await site.expectAccessible();
  await expect(page.getByRole("radio", { name: "Penguin, level 4" })).toBeChecked();
  await page.getByRole("radio", { name: "Black" }).check();
  await site.button("Play").click();
  await expectMoves(site, "");
});

test("the computer's sheet changes nothing until Play is pressed", async ({ site, page }) => {
  await site.open("/othello");
  await site.play("f5d6c3");
  await site.openMenu();
  await site.button("Computer").click();
  await site.choice("White").check();
  await site.choice("Black").check();
  await site.closeSheet();
  await expect(page.locator(".player")).toHaveText([/^Black/, /^White/]);
  await expectMoves(site, "f5d6c3");
});

test("a clock stops when a friend's link or a puzzle's is opened afresh", async ({ site, page }) => {
  await site.open("/othello");
  await site.fromMenu("Clock and start");
  await page.getByRole("combobox").selectOption("5 minutes each");
  await site.closeSheet();
  await site.play("f5");
  for (const [route, move] of [["/othello/friend", "d6"], ["/othello/puzzles?n=12", "c3"]]) {
    await expect(page.locator(".clock.running")).toHaveCount(1);
    await site.open(route);
    await site.open("/othello");
    await expect(page.locator(".clock")).toHaveCount(2);
    await expect(page.locator(".clock.running")).toHaveCount(0);
    await site.play(move);
  }
});

test("a result uses the players' names, and the next game keeps them", async ({ site, page }) => {
  await site.open("/othello");
  await site.fromMenu("Names");
  await page.getByRole("textbox", { name: "Black" }).fill("Mum");
  await site.closeSheet();
  await site.play(WIPE_OUT);
  await expect(site.ending).toContainText("Mum wins 64–0");
  await site.button("Play again").click();
  await expect(page.locator(".player").first()).toHaveText(/^Mum.* 2$/);
});

test("a review counts none of the moves that came with a link as the visitor's", async ({ site, page }) => {
  await site.open(`/othello?opponent=computer&level=1&side=black&moves=${WIPE_OUT.slice(0, -2)}`);
  await site.play(WIPE_OUT.slice(-2));
  await site.ending.getByRole("link", { name: "Review" }).click();
  await site.button("Black").click();
  const review = page.getByTestId("review");
  await expect(review).toContainText("You made no clear mistake. (Up to move 8");
  await expect(review.getByRole("row", { name: "Black" }).getByRole("cell")).toHaveText(["0", "1/1", "0"]);
});

test("a link starts its game once, and the game that it replaces can be resumed", async ({ site, page }) => {
  await site.open("/othello?moves=c4c3");
  await site.open("/othello?opponent=computer&level=1&side=black");
  await site.play("f5");
  await expect(site.cells("empty")).toHaveCount(58);
  await site.reload();
  await expectMoves(site, /^f5..$/);
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("link", { name: "Resume" }).click();
  await expectMoves(site, "c4c3");
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.locator("main li b")).toHaveText(["Stopped at move 2"]);
});

test("the computer plays on when the visitor must pass, and Undo crosses the pass", async ({ site }) => {
  await site.open(`/othello?moves=${TO_A_PASS}&opponent=computer&level=1&side=black`);
  await expectTurn(site, "black");
  await site.button("Undo").click();
  await expectMoves(site, TO_A_PASS.slice(0, 12));
});

test("Undo and Redo cross several passes in a row, whoever made them", async ({ site, page }) => {
  const afterMove = (number) => WHOLE_GAME.slice(0, 2 * number);
  await site.open(`/othello?moves=${afterMove(21)}&opponent=computer&level=1&side=black`);
  await site.button("Undo").click();
  await expectMoves(site, afterMove(16));
  await site.fromMenu("Redo");
  await expectMoves(site, afterMove(21));

  await site.open(`/othello?moves=${afterMove(18)}&opponent=computer&level=1&side=white`);
  await site.play(WHOLE_GAME.slice(36, 40));
  await site.button("Undo").click();
  await expectMoves(site, afterMove(19));
  await expect(site.status).toContainText("Black must pass");
  await expect(page.locator(".portrait .animal")).not.toHaveAttribute("data-mood", "thinking");
});

test("Hint marks a legal move until the next action", async ({ site, page }) => {
  await site.open("/othello?moves=f5d6");
  await site.button("Hint").click();
  const suggested = page.getByRole("button", { name: "legal move, suggested" });
  await expect(site.status).toContainText(`Try ${await suggested.getAttribute("data-cell")}.`);
  await suggested.click();
  await expect(suggested).toHaveCount(0);
  await expect(site.cells("empty")).toHaveCount(57);
});

test("Undo and Reset aren't held up by an engine that is loading, and start no other", async ({ site }) => {
  await holdWeights(site);
  await withCores(site, 1);
  await site.open("/othello?opponent=computer&level=10&side=black");
  for (const cancel of [site.button("Undo"), site.button("Reset")]) {
    await site.play("f5d6");
    await site.expectError("out-of-turn");
    await cancel.click();
    await expectMoves(site, "");
    await expectWorkers(site, 1);
  }
});

test("a worker that has nothing to do is let go", async ({ site, page }) => {
  await page.clock.install();
  await site.open("/othello?moves=f5d6");
  await site.button("Hint").click();
  await expect(site.status).toContainText("Try");
  await expectWorkers(site, 1);
  await page.clock.fastForward("03:00");
  await expectWorkers(site, 0);
});

for (const file of ["worker.js?*", "othello.weights?*", "othello-worker_bg.wasm?*"]) {
  test(`when ${file} fails to load, the game is kept and Retry goes on with it`, async ({ site, context }) => {
    await context.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await site.open("/othello?opponent=computer&level=1&side=black");
    await site.play("f5");
    await site.expectError("engine");
    await expectMoves(site, "f5");
    await site.button("Retry").click();
    await expectMoves(site, /^f5..$/);
    await expect(site.alert).toHaveCount(0);
  });
}

test("the weights' progress is shown while they load", async ({ site, page, context }) => {
  await context.route("**/worker.js?*", (route) => route.fulfill({ contentType: "text/javascript", body: "postMessage({ loading: 40 })" }));
  await site.open("/othello?opponent=computer&level=1&side=white");
  await expect(page.getByRole("progressbar", { name: "Loading" })).toHaveJSProperty("value", 40);
});

test("with the game open in two tabs, the computer answers once", async ({ site }) => {
  await site.open("/othello?opponent=computer&level=1&side=black");
  const other = await site.anotherTab("/othello");
  await site.play("f5");
  await expectMoves(other, /^f5..$/);
  await expectMoves(site, await transcript(other).getAttribute("data-moves"));
  await expectTurn(site, "black");
});
