import { log, startWith } from "./support/hit-and-blow.js";
import { expectMoves, WIPE_OUT } from "./support/othello.js";
import { expect, test } from "./support/site.js";

const readOut = (site) => site.page.getByTestId("read-out");
const cursor = (site) => site.page.locator(".cell:focus");

test("a whole game of Othello takes two keys a move, and each move names its flips", async ({ site, page }) => {
  await site.open("/othello");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("n\n");
  await expect(site.status).toContainText("Black played f5, flipping e5. Black 4, White 1.");
  for (let discs = 6; (await site.status.getAttribute("data-outcome")) === "playing"; discs++) {
    await page.keyboard.type("n\n");
    await expect(page.locator(".disc")).toHaveCount(discs);
  }
  await expect(site.ending).toBeVisible();
});

test("keys read the board, and the menu has a control for each", async ({ site, page }) => {
  await site.open("/othello/analyse?moves=f5d6");
  await site.cell("a1").focus();
  await page.keyboard.type("D5");
  await expect(cursor(site)).toHaveAttribute("data-cell", "d5");
  for (const [key, control, words] of [
    ["m", "Legal moves", "Black has 5 moves: c3, c4, c5, c6, c7."],
    ["r", "This row", "a5 to b5 empty. c5 empty, legal move. d5 white. e5 to f5 black. g5 to h5 empty."],
    ["v", "This column", "d1 to d3 empty. d4 to d6 white. d7 to d8 empty."],
    ["s", "Score", "Black 3, White 3, 58 empty."],
    ["l", "Last move", "White played d6, flipping d5."],
    ["?", "Keys", /N and P go to/],
  ]) {
    await site.fromMenu(control);
    await expect(readOut(site)).toHaveText(words);
    await page.keyboard.press("d");
    await expect(readOut(site)).toBeEmpty();
    await page.keyboard.press(key);
    await expect(readOut(site)).toHaveText(words);
  }
  await site.expectAccessible();
  for (const [control, square] of [["Next legal square", "c6"], ["Previous legal square", "c5"]]) {
    await site.fromMenu(control);
    await expect(cursor(site)).toHaveAttribute("data-cell", square);
  }
  await site.openMenu();
  await page.getByLabel("A square, such as f5").pressSequentially("Ｈ８\n");
  await expect(cursor(site)).toHaveAttribute("data-cell", "h8");
  await expectMoves(site, "f5d6");

  await site.follow("/othello/games");
  await site.openMenu();
  await expect(site.button("Legal moves")).toHaveCount(0);
});

test("the keys work on every Othello board", async ({ site, page }) => {
  const pages = ["/friend", "/edit", "/openings", "/drill", "/daily", "/learn?lesson=flipping", "/learn?lesson=danger", "/review?moves=f5d6"];
  for (const route of pages) {
    await site.follow(`/othello${route}`);
    await site.cell("a1").focus();
    await page.keyboard.type("g7s");
    await expect(cursor(site), route).toHaveAttribute("data-cell", "g7");
    await expect(readOut(site), route).toHaveText(/^Black \d+, White \d+/);
  }
});

test("the keys offer only what a lesson's board will take", async ({ site, page }) => {
  await site.open("/othello/learn?lesson=flipping");
  await expect(site.status).toContainText("The glowing square is d3.");
  await site.cell("d4").focus();
  await page.keyboard.type("n\n");
  await expect(site.status).toContainText("Black played d3");
  await page.keyboard.type("n");
  await expect(readOut(site)).toHaveText("No move is asked of you now.");
});

test("the review's graph is there as sentences and as a table", async ({ site, page }) => {
  await site.open(`/othello/analyse?moves=${WIPE_OUT}&review`);
  await expect(page.getByTestId("review")).toHaveAttribute("data-complete", "true");
  await expect(page.getByRole("slider")).toHaveAccessibleDescription(/^Moves 1 to \d: about level\..* to 9: Black leads, by up to 64\.$/);
  await site.fromMenu("The graph as a table");
  const leads = await page.getByTestId("leads").locator("td:first-of-type").allTextContents();
  expect(leads.map((lead) => Number(lead.replace("−", "-"))).join(" ")).toBe(await page.getByTestId("review").getAttribute("data-leads"));
});

test("Hit & Blow's log reads as sentences, and Hint follows the box", async ({ site, page }) => {
  await startWith(site, "3of1-9 564", ["123", "456", "546"]);
  await site.guess("465");
  await expect(log(site)).toHaveCount(4);
  const heard = await page.getByRole("region", { name: "History" }).ariaSnapshot();
  expect(heard.match(/listitem: .*/g).slice(1)).toEqual(
    ["Guess 3: 5 4 6, one Hit, two Blows", "Guess 2: 4 5 6, no Hits, three Blows", "Guess 1: 1 2 3, no Hits, no Blows"].map((words) => `listitem: "${words}"`),
  );
  await page.keyboard.press("Tab");
  await expect(site.button("Hint")).toBeFocused();
});
