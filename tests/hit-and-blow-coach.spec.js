import { log, otherThan, secrets, startWith, unfold } from "./support/hit-and-blow.js";
import { expectAccessibleInBothThemes } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const BEST_AFTER_123_456 = /^(245|265|364|365|514|541|542|562|614|634|635|641)$/;

async function hint(site) {
  await site.button("Hint").click();
  return site.page.getByTestId("hint").getAttribute("data-guess");
}

test("the hint is a best guess, and goes with the next guess", async ({ site, page }) => {
  await startWith(site, "3of1-9 264", ["123", "456"]);
  expect(await hint(site)).toMatch(BEST_AFTER_123_456);
  await expect(page.getByTestId("hint")).toHaveText(/Proven best: \d{3}\. 18 secrets left/);
  await unfold(site, "Secrets left");
  await expect(page.getByRole("region", { name: "Secrets left" })).toHaveText(/^(\d{3} ){18}$/);
  await expectAccessibleInBothThemes(site);
  await site.guess("789");
  await expect(page.getByTestId("hint")).toHaveCount(0);
});

test("an unproven 4-digit hint isn't called best", async ({ site, page }) => {
  await startWith(site, "4of0-9 9870", ["0123"]);
  await hint(site);
  await expect(page.getByTestId("hint")).toHaveText(/^Suggested: \d{4}\. 1440 secrets left\.$/);
});

test("a worker that fails to load says so, and can be retried", async ({ site, page, context }) => {
  await startWith(site, "3of1-9 264", ["123", "456"]);
  await context.route("**/worker.js*", (route) => route.abort());
  await site.button("Hint").click();
  await site.expectError("engine");
  await context.unrouteAll();
  await site.button("Retry").click();
  await expect(page.getByTestId("hint")).toHaveAttribute("data-guess", BEST_AFTER_123_456);
});

test("the secrets left close with their game, and don't mark the next", async ({ site, page }) => {
  const list = page.getByRole("region", { name: "Secrets left" });
  await startWith(site, "3of1-9 264", ["123"]);
  await unfold(site, "Secrets left");
  await expect(page.getByText("Played with hints")).toBeVisible();
  await site.button("Reset").click();
  await expect(list).toHaveCount(0);
  await site.guess(otherThan((await secrets(site))[0]));
  await expect(log(site)).toHaveCount(1);
  await expect(page.getByText("Played with hints")).toHaveCount(0);
  await unfold(site, "Secrets left");
  await expect(list).toBeVisible();
});

test("the review gives secrets left, cost and luck, and points out a guess that was ruled out", async ({ site, page }) => {
  await startWith(site, "3of1-9 264", ["123", "456", "265", "254", "246", "264"]);
  await unfold(site, "Review");
  const remarks = page.getByTestId("remark");
  await expect(remarks).toHaveCount(6);
  await expect(remarks.nth(0).getByRole("cell")).toHaveText(["504 → 180", "Best", "18%"]);
  await expect(remarks.nth(2)).toContainText("18 → 3Best");
  await expect(remarks.nth(4).getByRole("cell")).toHaveText([
    "1 → 1",
    "+1.00",
    "50%",
    "The reply to 456 had ruled out 246. Better: 264.",
  ]);
  await expectAccessibleInBothThemes(site);
  await site.button("Reset").click();
  await site.guess("123");
  await expect(log(site)).toHaveCount(1);
  await expect(page.getByText("Played with hints")).toHaveCount(0);
});

test.describe("the computer guesses", () => {
  function reply(secret, guess) {
    const hits = [...guess].filter((digit, place) => secret[place] === digit).length;
    return `${hits}Hit ${[...guess].filter((digit) => secret.includes(digit)).length - hits}Blow`;
  }

  async function question(site) {
    await expect(site.status).toContainText("Is it");
    return (await site.status.textContent()).match(/\d+/)[0];
  }

  async function answerToTheEnd(site, secret) {
    for (let guess; guess !== secret; ) {
      guess = await question(site);
      await site.button(reply(secret, guess)).click();
    }
    await expect(site.status).toContainText(`Your number is ${secret}`);
    await site.expectOutcome("solved");
  }

  test.beforeEach(({ site }) => site.open("/hit-and-blow/computer"));

  test("it finds a 4-digit number", async ({ site }) => {
    await site.setInMenu("4 digits");
    await answerToTheEnd(site, "8351");
    await site.button("Reset").click();
    await expect(log(site)).toHaveCount(0);
  });

  test("a double click answers one question", async ({ site, page }) => {
    await question(site);
    await site.button("0Hit 0Blow").hover();
    await page.mouse.down();
    await page.mouse.up();
    await expect(site.status).toContainText("Is it 456?");
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await site.reload();
    await expect(log(site)).toHaveCount(1);
  });

  test("it notices a contradiction, and goes on once an answer is corrected", async ({ site }) => {
    for (const guess of ["123", "456", "789"]) {
      expect(await question(site)).toBe(guess);
      await site.button("0Hit 0Blow").click();
    }
    await site.reload();
    await site.expectError("contradiction");
    await expectAccessibleInBothThemes(site);
    await site.button("Change the answer to 456").click();
    await site.button("0Hit 3Blow").click();
    await expect(log(site)).toHaveText([/^789 \[0Hit 0Blow/, /^456 \[0Hit 3Blow/, /^123 \[0Hit 0Blow/]);
    await expect(site.alert).toHaveCount(0);
    await answerToTheEnd(site, "645");
  });
});
