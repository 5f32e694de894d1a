import { giveUp, log, startWith } from "./support/hit-and-blow.js";
import { expectMoves, WIPE_OUT } from "./support/othello.js";
import { expect, test } from "./support/site.js";

test.use({ viewport: { width: 360, height: 740 } });

const expectResult = (site, result) => expect(site.ending).toHaveAttribute("data-result", result);
const confetti = (site) => site.page.locator(".confetti");
const places = (site, names) => Promise.all([site.cell("a1"), ...names.map((name) => site.button(name))].map((part) => part.boundingBox()));

/** With two in a row each, and the visitor to move: c1 wins, and c3 loses. */
async function nearTheEnd(site) {
  await site.store("tic-tac-toe:", JSON.stringify({ version: 2, data: { session: "o;a1 a2 b1 b2;4", opponent: "medium" } }));
  await site.open("/tic-tac-toe");
}

test("a loss is no celebration, a first win is one, and neither moves the board or its buttons", async ({ site }) => {
  const colour = () => site.status.evaluate((status) => getComputedStyle(status).color);
  await nearTheEnd(site);
  const [before, usual] = [await places(site, ["Undo", "Reset"]), await colour()];
  await site.play("c3");
  await expectResult(site, "lost");
  expect(await colour()).toBe(usual);
  await expect(confetti(site)).toHaveCount(0);
  await site.button("Undo").click();
  await expect(site.ending).toHaveCount(0);

  await site.play("c1");
  await expectResult(site, "won");
  await expect(confetti(site)).toBeVisible();
  expect(await colour()).not.toBe(usual);
  expect(await places(site, ["Undo", "Reset"])).toEqual(before);
  await expect(site.ending).toContainText("Your first win at this level, with a little help!");
  await expect(site.ending.getByRole("button")).toHaveText(["Next level", "Play again"]);
  await site.expectAccessible();
  await site.reload();
  await expectResult(site, "won");
  await expect(confetti(site)).toHaveCount(0);
  await site.button("Next level").dblclick();
  await expect(site.cells("empty")).toHaveCount(9);
  await site.button("Computer").click();
  await expect(site.choice("Perfect")).toBeChecked();
});

test("with reduced motion a win has no confetti", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await nearTheEnd(site);
  await site.play("c1");
  await expectResult(site, "won");
  await expect(confetti(site)).toBeHidden();
});

test("Othello puts away its choices at the first move, says who is who, and offers the next animal after a win", async ({ site, page }) => {
  await site.store("othello-result:1", JSON.stringify({ version: 1, savedAt: 5, data: { level: 1, discs: 40 } }));
  await site.open("/othello?opponent=computer&level=2&side=black");
  await site.button("Computer").click();
  await expect(page.getByRole("radio", { name: "beaten" })).toHaveAccessibleName("Chick, level 1, beaten");
  await site.closeSheet();
  await expect(page.locator(".player")).toHaveText(["You, Black 2", "Frog, White 2"]);
  await site.expectLargeTargets();
  const before = await places(site, ["Undo", "Hint", "Reset"]);
  await site.play("f5");
  await expect(site.button("Computer")).toHaveCount(0);
  expect(await places(site, ["Undo", "Hint", "Reset"])).toEqual(before);

  await site.open(`/othello?opponent=computer&level=2&side=black&moves=${WIPE_OUT.slice(0, -2)}`);
  await site.play(WIPE_OUT.slice(-2));
  await expectResult(site, "won");
  await expect(site.status).toContainText("You win 64–0!");
  await site.expectAccessible();
  await site.button("Next level").click();
  await expectMoves(site, "");
  await expect(page.locator(".player").last()).toContainText("Pig");

  await site.open(`/othello?opponent=computer&level=2&side=white&moves=${WIPE_OUT}`);
  await expectResult(site, "lost");
  await expect(site.ending).toContainText("Frog wins 64–0.");
  await expect(site.ending.locator(".primary")).toHaveText("Review");
  for (const part of [page.locator(".board"), site.button("Try Chick instead")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await site.open(`/othello?opponent=human&moves=${WIPE_OUT}`);
  await expectResult(site, "over");
  await site.button("Undo").click();
  await expect(site.ending).toHaveCount(0);
});

test("where two share the device, a winner keeps the cup after a reload, and a draw has none", async ({ site }) => {
  const drawing = site.ending.locator("h2 path");
  await site.open(`/othello?opponent=computer&level=2&side=black&moves=${WIPE_OUT}`);
  await expectResult(site, "won");
  const cup = await drawing.getAttribute("d");
  await site.open(`/othello?opponent=human&moves=${WIPE_OUT}`);
  await expect(drawing).toHaveAttribute("d", cup);

  await site.follow("/tic-tac-toe");
  for (const cell of ["a1", "a2", "b1", "b2", "c1"]) await site.play(cell);
  await site.reload();
  await expect(drawing).toHaveAttribute("d", cup);
  await site.button("Play again").click();
  for (const cell of ["a1", "b1", "c1", "b2", "a2", "c2", "b3", "a3", "c3"]) await site.play(cell);
  await expect(site.ending).toContainText("draw");
  await expect(drawing).not.toHaveAttribute("d", cup);
});

test("a finished challenge has no guess box, and a second Enter does nothing", async ({ site, page }) => {
  await site.open("/hit-and-blow/challenge?code=bmcldxkhg");
  await page.keyboard.type("246\n264\n");
  await expectResult(site, "won");
  await expect(site.ending).toBeFocused();
  await page.keyboard.type("\n123\n");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(log(site)).toHaveText(["264 [3Hit 0Blow]", "246 [1Hit 2Blow]"], { useInnerText: true });
  await page.keyboard.press("Tab");
  await expect(site.button("Send your result")).toBeFocused();
});

test("giving up is a loss and shows the secret, and Play again deals another", async ({ site }) => {
  await startWith(site, "3of1-9 264", ["123"]);
  await giveUp(site);
  await expectResult(site, "lost");
  await expect(site.status).toContainText("The secret was 264.");
  await site.button("Play again").click();
  await expect(log(site)).toHaveCount(0);
  await expect(site.ending).toHaveCount(0);
});

test("moves sound and vibrate until the switch is off, which is remembered and is the caller's Mute", async ({ site, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { tones: 0, buzzes: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
    navigator.vibrate = () => window.buzzes++;
  });
  const feedback = () => page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve([window.tones, window.buzzes]), 50)));
  await site.open("/othello");
  await expect(site.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await site.play("f5 a1");
  // One disc placed and one flipped; nothing for the illegal move.
  expect(await feedback()).toEqual([2, 1]);
  await site.button("Sound").click();
  await site.reload();
  await site.play("d6");
  expect(await feedback()).toEqual([0, 0]);
  await site.open("/bingo/caller?set=abc&cards=30");
  await expect(site.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await site.button("Sound").click();
  await expect(site.button("Sound")).toHaveAttribute("aria-pressed", "true");
});
