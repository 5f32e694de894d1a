import { expect, test } from "./support/site.js";

test.beforeEach(({ site }) => site.open("/tic-tac-toe"));

test("a win names the player, shows the line and locks the board", async ({ site, page }) => {
  await site.play("a1 a2 b2 a3");
  await site.reload();
  await site.play("c3");
  await site.expectOutcome("o");
  await expect(site.status).toContainText("Player 1 (○) wins!");
  await expect(page.locator(".winning-line")).toHaveCount(1);
  await site.play("c1");
  await expect(site.cells("empty")).toHaveCount(4);
  await site.expectAccessible();
});

test("a full board with no line is a draw", async ({ site }) => {
  await site.play("a1 b1 c1 b2 a2 c2 b3 a3 c3");
  await site.expectOutcome("draw");
  await site.button("Reset").click();
  await expect(site.cells("empty")).toHaveCount(9);
});

test("a taken cell changes nothing and says so", async ({ site }) => {
  await site.play("b2 b2");
  await site.expectError("taken");
  await expect(site.cell("b2")).toHaveAccessibleName("b2, O");
  await expect(site.status).toHaveAttribute("data-turn", "x");
});

test("× may start, and is then Player 1", async ({ site, page }) => {
  await page.getByRole("radio", { name: "×" }).check();
  await expect(site.status).toContainText("Player 1’s turn (×)");
  await site.play("a1");
  await expect(site.cell("a1")).toHaveAttribute("data-state", "x");
});
