import { WHOLE_GAME } from "./support/othello.js";
import { expect, test } from "./support/site.js";

test.beforeEach(({ site }) => site.open("/othello"));

test("a game is played until the board is full", async ({ site, page }) => {
  const legal = page.getByRole("button", { name: "legal move" });
  await expect(legal).toHaveCount(4);
  await site.follow(`/othello?moves=${WHOLE_GAME.slice(0, 2 * 52)}`);
  while (await legal.count()) await legal.first().click();
  await site.expectOutcome("white");
  await expect(site.status).toContainText("White wins 45–19!");
  await expect(site.cells("black")).toHaveCount(19);
  await expect(site.status).not.toHaveAttribute("data-turn");
  await site.expectAccessible();
});

test("a move that flips nothing changes nothing", async ({ site }) => {
  await site.play("c3");
  await site.expectError("flips-nothing");
  await expect(site.cells("empty")).toHaveCount(60);
  await expect(site.cell("c3")).toBeFocused();
});

test("a pass is made and announced, and survives undo, redo and a reload", async ({ site }) => {
  await site.play("d3c3b3b2f5a3a1c1");
  await expect(site.status).toContainText("Black must pass");
  await site.button("Undo").click();
  await expect(site.cell("c1")).toHaveAttribute("data-state", "empty");
  await site.reload();
  await site.fromMenu("Redo");
  await expect(site.status).toHaveAttribute("data-turn", "white");
  await expect(site.cell("c1")).toHaveAccessibleName("c1, white, last move");
});

test("the arrow keys move the cursor, and Enter or Space places a disc", async ({ site, page }) => {
  for (const key of ["ArrowUp", "ArrowUp", "Enter", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(site.cell("d3")).toHaveAttribute("data-state", "black");
  await expect(site.cell("c3")).toHaveAttribute("data-state", "white");
  await expect(page.locator('[data-cell][tabindex="0"]')).toHaveCount(1);
});
