import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const expectTally = (site, counts) => expect(site.page.locator(".tallies dd")).toHaveText(counts.map(String));

/** Takes the first free cell until the game is over. */
async function playOut(site) {
  while ((await site.status.getAttribute("data-outcome")) === "playing") await site.cells("empty").first().click();
}

/** Opens a game against the computer with those moves made. */
async function resume(site, opponent, moves) {
  const session = `o;${moves};${moves.split(" ").length}`;
  await site.store("tic-tac-toe:", JSON.stringify({ version: 1, data: { session, opponent } }));
  await site.open("/tic-tac-toe");
}

test("a link starts its game once; Undo and Redo take the computer's move along", async ({ site }) => {
  await site.open("/tic-tac-toe?opponent=perfect&first=computer");
  await expect(site.cells("o")).toHaveCount(1);
  await expect(site.status).toHaveAttribute("data-turn", "x");
  await site.cells("empty").first().click();
  await site.reload();
  await expect(site.cells("empty")).toHaveCount(6);
  await site.button("Undo").click();
  await site.button("Undo").click();
  await expect(site.cells("empty")).toHaveCount(8);
  await site.fromMenu("Redo");
  await expect(site.cells("empty")).toHaveCount(6);
  await playOut(site);
  await expect(site.status).toHaveAttribute("data-outcome", /^(o|draw)$/);
});

test("the opponent and who starts are chosen on the page", async ({ site }) => {
  await site.open("/tic-tac-toe");
  await site.chooseComputer("Easy");
  await site.play("b2");
  await expect(site.cells("x")).toHaveCount(1);
  await site.button("Reset").click();
  await site.chooseComputer("Computer");
  await expect(site.status).toContainText("Your turn (×)");
  await expect(site.cells("empty")).toHaveCount(8);
  await site.button("Two players").click();
  await expect(site.status).toContainText("Player 1’s turn (○)");
});

test("the tally counts each game once, for its own opponent, until it is cleared", async ({ site, page }) => {
  await resume(site, "medium", "a1 a2 b1 b2");
  await site.play("c3");
  await expect(site.status).toContainText("The computer (×) wins.");
  await expectTally(site, [0, 0, 1]);
  await site.button("Undo").click();
  await site.play("c1");
  await expect(site.status).toContainText("You (○) win!");
  await site.reload();
  await expectTally(site, [1, 0, 0]);
  await site.open("/tic-tac-toe?opponent=perfect");
  await expectTally(site, []);
  while ((await site.status.getAttribute("data-outcome")) === "playing") {
    await site.button("Hint").click();
    await page.getByRole("button", { name: "suggested" }).click();
  }
  await expectTally(site, [0, 1, 0]);
  await site.fromMenu("Clear the tally");
  await site.button("Clear").click();
  await site.reload();
  await expectTally(site, []);
  await site.open("/tic-tac-toe?opponent=medium");
  await expectTally(site, [1, 0, 0]);
});

test("a win in each of two tabs counts twice", async ({ site }) => {
  await site.open("/tic-tac-toe");
  const other = await site.anotherTab("/tic-tac-toe");
  await site.play("a1 a2 b1 b2 c1");
  await other.expectOutcome("o");
  await other.button("Reset").click();
  await other.play("a1 a2 b1 b2 c1");
  await expectTally(site, [2, 0, 0]);
});

test("the teaching view and the hint are in each cell's name", async ({ site, page }) => {
  await resume(site, "easy", "a1 a2 b1 b2");
  await site.setInMenu("Teaching view");
  await site.button("Hint").click();
  await expect(site.cells("empty")).toHaveText(["Win", "Draw", "Loss", "Loss", "Loss"]);
  await expect(site.cell("c1")).toHaveAccessibleName("c1, empty, Win, suggested");
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await site.expectAccessible();
  }
});

test("a mangled link gets a message and loses nothing", async ({ site }) => {
  await site.follow("/tic-tac-toe");
  await site.play("b2");
  for (const query of ["opponent=perf", "opponent=easy&first=comp", "first=computer", "oppo"]) {
    await site.follow(`/tic-tac-toe?${query}`);
    await site.expectError("link");
    await expect(site.cells("empty")).toHaveCount(8);
  }
});
