import { blacksMoves, boardOn } from "./othello-oracle.js";
import { expect } from "./site.js";

export const coach = (site) => site.page.getByTestId("coach");

/** Waits until the visitor is to move, and says whether that came before the exercise's end. */
export async function isOwnTurn(site) {
  await expect(site.page.locator(".playable, [role=status]:not([data-outcome=playing])").first()).toBeAttached();
  return (await site.status.getAttribute("data-outcome")) === "playing";
}

/** With the narrowest win each time, as any win must do. */
export async function playToAWin(site) {
  while (await isOwnTurn(site)) {
    const [move] = blacksMoves(await boardOn(site)).findLast(([, lead]) => lead > 0);
    await site.play(move);
    await expect(site.cell(move)).not.toHaveAttribute("data-state", "empty");
  }
  await site.expectOutcome("solved");
}

export async function playByHints(site) {
  while (await isOwnTurn(site)) {
    for (let step = 0; step < 3; step++) await site.button("Hint").click();
    const move = await site.page.locator(".cell.hint").getAttribute("data-cell");
    await site.play(move);
    await expect(site.cell(move)).not.toHaveAttribute("data-state", "empty");
  }
  await site.expectOutcome("solved");
}
