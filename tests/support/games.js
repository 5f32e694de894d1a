import { secrets } from "./hit-and-blow.js";
import { expect } from "./site.js";

/** For each game: the cells that end it, and the outcome. */
export const BOARD_GAMES = [
  ["/tic-tac-toe", "a1 a2 b2 a3 c3", "o"],
  ["/othello", "d3 c3 b3 d2 e1 d6 d7 e3 f4", "black"],
  ["/bingo", "a3 b3 d3 e3", "bingo"],
];

/** Plays each base game to its end, from whatever state it is in. */
export async function playEveryGame(site) {
  for (const [route, moves, outcome] of BOARD_GAMES) {
    await site.open(route);
    await site.button(route === "/bingo" ? "New card" : "Reset").click();
    await site.play(moves);
    await site.expectOutcome(outcome);
  }
  await site.open("/hit-and-blow");
  await site.button("Reset").click();
  await site.guess((await secrets(site))[0]);
  await site.expectOutcome("solved");
  await site.open("/random-cell");
  await site.button("Again").click();
  await expect(site.cells("red")).toHaveCount(1);
}

/** Needs both workers and the weights. */
export async function useTheEngines(site) {
  await site.open("/othello?opponent=computer&level=6&side=white");
  await expect(site.cells("empty")).toHaveCount(59);
  await site.open("/hit-and-blow");
  await site.button("Hint").click();
  await expect(site.page.getByTestId("hint")).toHaveAttribute("data-guess", /^\d{3}$/);
}
