import { expectMoves } from "./support/othello.js";
import { coach } from "./support/othello-school.js";
import { confirm, expectAccessibleInBothThemes, link } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";
import { gamesFile, madeUpCollection, playersFile, tournamentsFile } from "./support/wthor.js";

test.use(STILL);

const continuation = (site, move) => site.page.locator(`[data-testid=continuation][data-move=${move}]`);
const expectGames = (site, count) => expect(site.page.getByTestId("games-here")).toHaveAttribute("data-games", String(count));
const openFiles = (site, files) => site.page.locator("input[type=file]").setInputFiles(files);

const YEAR_2020 = gamesFile(2020, [{ moves: "f5d6c3d3c4f4" }, { moves: "f5d6c4d3c3b5", black: 1, white: 2, blackDiscs: 20 }, { moves: "f5f6" }]);
const FILES = [
  YEAR_2020,
  playersFile(["Pièce Noire", "Pion Blanc", "Case Vide"]),
  tournamentsFile(["Open"]),
  { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from('[Black "Noire, Piece"]\n[Date "2024.05.01"]\n1. c4 e3 2. f6 e6 3. f5 c5 32-32') },
];

test("the explorer scores and names each move, and starts from a named opening", async ({ site, page }) => {
  await site.open("/othello/openings");
  await continuation(site, "f5").dblclick();
  await expectMoves(site, "f5");
  await expect(continuation(site, "f4")).toHaveText(/^f4 −\d+ Parallel/);
  await expect(continuation(site, "f4")).not.toHaveAttribute("data-games");
  await continuation(site, "d6").press("Enter");
  await expect(page.locator("[data-testid=continuation]:focus")).toHaveCount(1);
  await page.getByRole("group", { name: "Tiger" }).getByRole("button", { name: "Explore" }).click();
  await site.reload();
  await expectMoves(site, "f5d6c3d3c4");
  await site.button("Analyse it").or(link(site, "Analyse it")).click();
  await expect(page.getByTestId("analysis")).toBeVisible();
  await expectMoves(site, "f5d6c3d3c4");
});

test("master games are kept, found in any symmetry and order, filtered, opened and removed", async ({ site, page }) => {
  await site.open("/othello/openings");
  await openFiles(site, FILES);
  await expect(page.getByTestId("files-added")).toHaveText("4 files were added, with 4 games.");
  await site.reload();
  await site.play("d3c5f6f5e6");
  await expectGames(site, 3);
  await expect(continuation(site, "e3")).toHaveAttribute("data-games", "2");
  await expect(continuation(site, "e3")).toContainText("25%, 0 won, 1 drawn, 1 lost");
  await page.getByLabel("Player", { exact: true }).pressSequentially("noire PIECE");
  await expectGames(site, 2);
  await page.getByLabel("To year").pressSequentially("２０２０");
  await expectGames(site, 1);
  await expectAccessibleInBothThemes(site);
  await page.getByTestId("master-game").getByRole("button", { name: /Pièce Noire.*Pion Blanc.*40–24/ }).click();
  await site.button("Next move").click();
  await expectMoves(site, "d3c5f6f5e6e3");

  await site.open("/data");
  await expect(page.getByText(/leaves out Othello’s master games/)).toBeVisible();
  await site.open("/othello/openings");
  await page.getByText("4 files, 4 games", { exact: true }).click();
  await confirm(site, "Remove all", "Remove");
  await expect(continuation(site, "e3")).not.toHaveAttribute("data-games");
  await site.reload();
  await expect(continuation(site, "e3")).toHaveText(/^e3 [+−\d]/);
  await expect(page.getByTestId("games-here")).toHaveCount(0);
});

test("games that the first release kept still open, and count once beside another file's copy", async ({ site, page }) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async () => {
    // f5 d6 c3, between players 0 and 1 in 2020, which Black won 40–24.
    const row = new Uint8Array(83).fill(255);
    row.set([37, 43, 18]);
    row.set([0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 228, 7, 40], 68);
    const opening = indexedDB.open("asobiba-othello", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("labels").put({ id: "1", name: "WTH_2020.wtb", kind: { wthor: 2020 }, games: 1 }, "1");
      opening.result.createObjectStore("volumes").put([row, ""], "1");
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  });
  await site.open("/othello/openings");
  await expect(page.getByTestId("master-game")).toContainText("40–24");
  await openFiles(site, [{ name: "two.txt", mimeType: "text/plain", buffer: Buffer.from("c4e3f6\nf5f6e6f4") }]);
  await expect(page.getByTestId("files-added")).toContainText("counts once, which makes 2 in all");
  await expectGames(site, 2);
  await expect(page.getByText("2 files, 2 games", { exact: true })).toBeVisible();
});

test("a damaged file or a cancelled import keeps what was there", async ({ site, page }) => {
  await site.open("/othello/openings");
  await openFiles(site, [YEAR_2020]);
  await expectGames(site, 3);
  await openFiles(site, [{ ...YEAR_2020, buffer: YEAR_2020.buffer.subarray(0, 100) }, gamesFile(2019, [{ moves: "f5" }, { moves: "f5a1" }])]);
  await expect(site.alert).toContainText(/WTH_2020.wtb: It is damaged.*WTH_2019.wtb: It is damaged: game 2/s);

  // The worker can't fetch the second file, so the import waits for as long as the test needs.
  await page.route("**/held", () => {});
  const isHeld = page.waitForRequest("**/held");
  await page.evaluate(() => {
    const once = [URL.createObjectURL];
    URL.createObjectURL = (file) => once.pop()?.(file) ?? "held";
  });
  await openFiles(site, madeUpCollection(20, 2));
  await isHeld;
  await expect(page.getByRole("progressbar")).toBeVisible();
  await site.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await site.reload();
  await expectGames(site, 3);
});

test("the drill answers by the line, names a slip with its cost, and goes on to the next line", async ({ site, page }) => {
  await site.open("/othello/analyse?moves=f5d6c3d3c4");
  await site.button("Start of the game").click();
  await site.play("f5f6e6");
  await site.fromMenu("Names and date");
  await page.getByLabel("Title or event").fill("Mine");
  await site.closeSheet();
  await site.fromMenu("Keep in My games");
  await site.fromMenu("Drill");
  await page.getByLabel("Choose one of your studies…").selectOption("Mine");
  await site.button("Add").last().dblclick();
  await site.button("Start").dblclick();
  await site.play("f5");
  await expectMoves(site, "f5d6");
  await site.play("c7");
  await expect(coach(site)).toHaveText(/^c7 leaves your line, which goes c3. It costs about \d+ discs.$/);
  await expectAccessibleInBothThemes(site);
  await site.reload();
  const finish = async (line, outcome) => {
    for (const [own, reply] of line.map((moves) => moves.match(/../g))) {
      await site.play(own);
      await expect(site.cell(reply ?? own)).not.toHaveAttribute("data-state", "empty");
    }
    await site.expectOutcome(outcome);
    await site.button("Next line").click();
  };
  await finish(["c3d3", "c4"], "missed");
  await finish(["f5f6", "e6"], "solved");

  await site.button("Remove Mine").click();
  await site.choice("White").click();
  await site.follow("/othello/openings");
  await page.getByRole("group", { name: "Parallel" }).getByRole("button", { name: "Drill this" }).click();
  await expect(site.status).toContainText("Parallel");
  await expectMoves(site, "f5");
});
