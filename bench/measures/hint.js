import { startWith } from "../../tests/support/hit-and-blow.js";
import { withSite } from "../browser.js";

// Under each set of rules, the reply to a first guess that leaves the most secrets, and the same after a poor second
// guess. With 4 digits also later positions, where a proof takes most or all of its allowance of work.
const POSITIONS = [
  ["3of1-9 264", 1000, ["", "123", "123 132", "123 789"]],
  ["3of0-9 264", 3000, ["", "123", "123 132", "123 789"]],
  ["4of1-9 9851", 3000, ["", "1234", "2315", "2315 3215"]],
  ["4of0-9 9870", 3000, ["", "0123", "0123 0132"]],
  ["4of0-9 2548", 3000, ["0123 1456", "0123 1456 4705"]],
  ["4of0-9 3589", 3000, ["0123 1456 4278"]],
  ["4of0-9 1426", 3000, ["0123", "0123 0145"]],
];

/** From the press to the hint on the page, starting the worker included. */
function timeHint(button) {
  return new Promise((resolve) => {
    const start = performance.now();
    const check = () => document.querySelector("[data-testid=hint]") && resolve(performance.now() - start);
    new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
    button.click();
  });
}

export function measure() {
  return withSite(async (site) => {
    const slowest = new Map();
    for (const [setup, budget, games] of POSITIONS) {
      const name = `Hit & Blow hint, ${setup.split(" ")[0]}, slowest position`;
      for (const guesses of games) {
        await startWith(site, setup, guesses.match(/\d+/g) ?? []);
        const value = Math.max(await site.button("Hint").evaluate(timeHint), slowest.get(name)?.value ?? 0);
        slowest.set(name, { name, value, unit: "ms", budget });
      }
    }
    return [...slowest.values()];
  });
}
