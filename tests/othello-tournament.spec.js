import { WHOLE_GAME, expectListed, expectMoves, load, transcript } from "./support/othello.js";
import { confirm, expectAccessibleInBothThemes, link } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const PANEL = "Clock and start";
const clockOf = (site, side) => site.page.getByRole("timer", { name: `Time left for ${side}` });

/** Each square's move number, row by row. The four in the centre have 0. */
const numbers = Array.from({ length: 64 }, (_, index) => WHOLE_GAME.match(/../g).indexOf("abcdefgh"[index % 8] + (1 + (index >> 3))) + 1);
const sheetCell = (site, name) => site.page.getByRole("textbox", { name: new RegExp(`^${name}`) });

test("a clock runs through a reload and a hidden tab, pauses, and ends the game", async ({ site, page }) => {
  const at = (seconds) => page.clock.setFixedTime(1_800_000_000_000 + 1000 * seconds);
  await at(0);
  await site.open("/othello");
  await site.fromMenu(PANEL);
  await page.getByLabel("Clock", { exact: true }).selectOption("1 minute each");
  await site.closeSheet();
  await at(100);
  await site.play("f5");
  await at(110);
  await site.reload();
  await expect(page.getByRole("timer")).toHaveText(["1:00", "0:50"]);
  await site.fromMenu("Pause the clock");
  await at(500);
  await site.play("d6");
  await expect(clockOf(site, "White")).toHaveText("0:50");
  await expectAccessibleInBothThemes(site);
  await site.anotherTab("/");
  await at(560);
  await expect(site.status).toContainText("Black ran out of time.");
  await site.expectOutcome("white");
  await site.play("c3");
  await site.expectError("game-over");
  await link(site, "My games").click();
  await expectListed(site, "kept-game", ["f5d6"]);
});

test("from a balanced start the top level keeps to a short clock, and a resignation is a loss", async ({ site, page }) => {
  await site.open("/othello?opponent=computer&level=10&side=black");
  await site.fromMenu(PANEL);
  await page.getByLabel("Clock", { exact: true }).selectOption("1 minute each");
  await site.choice("Random balanced").dblclick();
  await site.closeSheet();
  await expect(transcript(site)).toHaveAttribute("data-moves", /^(\w\d){8}$/);
  const start = await transcript(site).getAttribute("data-moves");
  await site.reload();
  await expectMoves(site, start);
  await page.locator(".playable").first().click();
  await expect(transcript(site)).toHaveAttribute("data-moves", /^(\w\d){10}$/);
  await expect(clockOf(site, "White")).toHaveText(/^(1:00|0:5[89])$/);
  await site.openMenu();
  await confirm(site, "Resign", "Yes, resign");
  await expect(site.ending).toHaveAttribute("data-result", "lost");
  await site.button("Play again").click();
  await expect(transcript(site)).toHaveAttribute("data-moves", /^(\w\d){8}$/);
});

test("a scoresheet typed on a number pad has its slips marked, survives a reload, and opens", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open("/othello/scoresheet");
  await sheetCell(site, "a1").click();
  await page.keyboard.type(numbers.filter(Boolean).map((number) => (number === 13 ? 31 : number < 10 ? `${number}.` : number)).join(""));
  await site.button("Check and open").click();
  await expect(sheetCell(site, "a2")).toHaveAccessibleName("a2, a2 should be 13.");
  await expect(page.locator("[aria-invalid]")).toHaveCount(1);
  await expectAccessibleInBothThemes(site);
  await site.button("Clear").dblclick();
  await site.button("Bring it back").click();
  await site.reload();
  await sheetCell(site, "a2").click();
  await page.keyboard.type("13");
  await site.button("Check and open").dblclick();
  await expect(page).toHaveURL(/analyse$/);
  await expectMoves(site, WHOLE_GAME);
});

test("a pasted scoresheet is mended in its cell, and a board of B and W and Othello Quest's JSON are read", async ({ site, page }) => {
  await site.open("/othello/analyse");
  await site.button("Import").click();
  const cells = numbers.map((number) => (number && number !== 20 ? number : ""));
  await load(site, `Black: Kuro\nWhite: Shiro\n${Array.from({ length: 8 }, (_, row) => cells.slice(8 * row, 8 * row + 8).join("\t")).join("\n")}`);
  await site.expectError("scoresheet");
  await expect(page.locator("[aria-invalid]")).toHaveAccessibleName("e3, e3 should be 20.");
  await site.button("Accept and open").click();
  await expectMoves(site, WHOLE_GAME);
  await expect(page.locator(".players")).toContainText("Kuro");

  await load(site, JSON.stringify({ players: [{ name: "kuro" }, { name: "shiro" }], position: { moves: [{ m: "f5" }, { m: "d6" }] } }));
  await expectMoves(site, "f5d6");
  await load(site, `${"-".repeat(27)}WB------BBB${"-".repeat(26)} W`);
  await expect(site.cells("black")).toHaveCount(4);
  await expect(site.status).toHaveAttribute("data-turn", "white");
});
