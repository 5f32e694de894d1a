import { giveUp, log, otherThan, secrets, startWith, TIME_ATTACK, unfold } from "./support/hit-and-blow.js";
import { expect, test } from "./support/site.js";

const box = (site) => site.page.getByRole("textbox", { name: "Guess", exact: true });

test("the end of the worked example, and into the next game", async ({ site }) => {
  await startWith(site, "3of1-9 264", ["123", "456", "265", "254"]);
  await site.guess("246");
  await expect(box(site)).toHaveValue("");
  await site.reload();
  await site.guess("264");
  await expect(log(site)).toHaveText([
    "264 [3Hit 0Blow]",
    "246 [1Hit 2Blow]",
    "254 [2Hit 0Blow]",
    "265 [2Hit 0Blow]",
    "456 [0Hit 2Blow]",
    "123 [0Hit 1Blow]",
  ]);
  await site.expectOutcome("solved");
  await site.expectAccessible();
  await site.guess("789");
  await expect(log(site)).toHaveText([/^789 /]);
  await site.button("Reset").click();
  await expect(log(site)).toHaveCount(0);
});

test("each bad guess has its own message, costs no turn and stays selected, and a double click on Input guesses once", async ({ site }) => {
  await startWith(site, "3of1-9 264");
  const messages = new Set();
  const cases = [["", "not-digits"], ["1a0", "not-digits"], ["12", "length"], ["1003", "length"], ["100", "zero"], ["121", "repeat"]];
  for (const [text, code] of cases) {
    await box(site).fill(text);
    await site.button("Input").click();
    await site.expectError(code);
    messages.add(await site.alert.textContent());
    expect(await box(site).evaluate((input) => input.value.slice(input.selectionStart, input.selectionEnd))).toBe(text);
  }
  expect(messages.size).toBe(5);
  await expect(log(site)).toHaveCount(0);
  await box(site).fill("123");
  await site.button("Input").dblclick();
  await expect(log(site)).toHaveCount(1);
  await expect(site.alert).toHaveCount(0);
});

test("full-width digits and spaces read as the plain guess", async ({ site }) => {
  await startWith(site, "3of1-9 264");
  for (const text of ["１２３", " 1 2 5 ", "１\u3000２\u3000７", "１，２，８"]) await site.guess(text);
  await expect(log(site)).toHaveText(["128", "127", "125", "123"].map((guess) => `${guess} [0Hit 1Blow]`));
});

test("a repeated guess is queried before it costs a turn, and Delete then takes one digit", async ({ site, page }) => {
  await startWith(site, "3of1-9 264");
  for (let times = 0; times < 2; times++) await site.guess("123");
  await site.expectError("tried");
  await site.button("Delete").click();
  await expect(box(site)).toHaveValue("12");
  await expect(log(site)).toHaveCount(1);
  await site.button("3").click();
  await page.keyboard.press("Enter");
  await expect(log(site)).toHaveCount(2);
});

test("an empty guess asks for three digits, and the keypad adds to one that was too short, replaces one that was refused, and deletes", async ({ site }) => {
  await startWith(site, "3of1-9 264");
  await site.button("Input").click();
  await expect(site.alert).toContainText("3 digits");
  for (const key of ["1", "2", "Input", "3", "Input"]) await site.button(key).click();
  await expect(log(site)).toHaveText([/^123 /]);
  for (const key of ["1", "1", "2", "Input", "2", "6", "5", "Delete", "4", "Input"]) await site.button(key).click();
  await expect(log(site)).toHaveText(["264 [3Hit 0Blow]", /^123 /]);
});

test("on a phone the keypad is at the foot, and nothing moves it", async ({ site, page }) => {
  const expectStill = async (route, ...steps) => {
    if (route) await site.follow(`/hit-and-blow${route}`);
    const place = () => page.locator(".keypad, .replies").boundingBox();
    const first = await place();
    expect(page.viewportSize().height - first.y - first.height).toBeLessThan(16);
    for (const step of steps) {
      await step();
      expect(await place(), route).toEqual(first);
    }
  };
  const type = (text) => () => page.keyboard.type(`${text}\n`);
  for (const [width, height] of [[320, 568], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await startWith(site, "3of1-9 264");
    await expectStill("", ...["123", "456", "789", "147", "258", "369", "369", "11"].map(type), () => expect(log(site).first()).toBeInViewport());
    await expectStill("/duel", type("112"), () => site.expectError("repeat"));
    const deny = (guess) => async () => {
      await expect(site.status).toContainText(guess);
      await site.button("0Hit 0Blow").click();
    };
    await expectStill("/computer", ...["123", "456", "789"].map(deny), () => site.expectError("contradiction"), () => site.button("Reset").click());
  }
  await page.clock.install({ time: new Date("2026-12-25T12:00") });
  await site.reload();
  await expectStill("/daily", type("123"), () => page.clock.fastForward("24:00:00"), () => expect(site.button("Today’s puzzle")).toBeVisible());
});

test("the Enter that confirms a conversion doesn't submit", async ({ site }) => {
  await startWith(site, "3of1-9 264");
  await box(site).fill("１２３");
  await box(site).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await box(site).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(box(site)).toHaveValue("１２３");
  await box(site).press("Enter");
  await expect(log(site)).toHaveCount(1);
});

test("typing reaches the box from anywhere, and Enter sends what the keypad typed", async ({ site, page }) => {
  await startWith(site, "3of1-9 264");
  await page.keyboard.type("129");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("3\n");
  for (const key of ["4", "5", "6"]) await site.button(key).click();
  await page.keyboard.press("Enter");
  await site.button("Digit notes").dblclick();
  await page.keyboard.type("789\n");
  await site.button("2").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.type("65\n");
  await expect(log(site)).toHaveText([/^265 /, /^789 /, /^456 /, /^123 /]);
  await expect(site.alert).toHaveCount(0);
});

test("4 digits with 0 are played, kept and explained, and a refusal goes with the old rules", async ({ site, page }) => {
  await startWith(site, "3of1-9 264");
  await site.guess("1234");
  await site.expectError("length");
  await site.setInMenu("4 digits", "0–9");
  await expect(site.alert).toHaveCount(0);
  await site.button("Reset").click();
  await site.reload();
  await site.openMenu();
  await expect(page.getByText("The secret is 4 different digits from 0 to 9.")).toBeVisible();
  await site.closeSheet();
  await site.guess("123");
  await site.expectError("length");
  await expect(site.button("0")).toBeVisible();
  await site.guess((await secrets(site))[0]);
  await expect(log(site)).toHaveText([/^\d{4} \[4Hit 0Blow\]/]);
});

test("digit notes are named, saved, and cleared with the game", async ({ site }) => {
  await startWith(site, "3of1-9 264");
  await site.button("Digit notes").click();
  for (const key of ["1", "2", "2, ruled out", "3", "3, ruled out", "3, certain"]) await site.button(key).click();
  await expect(box(site)).toHaveValue("");
  await site.expectAccessible();
  await site.reload();
  for (const key of ["1, ruled out", "2, certain", "3"]) await site.button(key).click();
  await expect(box(site)).toHaveValue("123");
  await site.guess("264");
  await expect(site.button("1")).toBeVisible();
});

test.describe("time attack", () => {
  test("time comes from timestamps, freezes at the end and sets a record", async ({ site, page }) => {
    await page.clock.setFixedTime(1_000_000);
    await site.open("/hit-and-blow/time-attack");
    const [first, second, third] = await secrets(site, TIME_ATTACK);
    await site.guess(otherThan(first));
    await site.guess(first);
    await page.clock.setFixedTime(1_030_000);
    await expect(page.getByRole("timer")).toHaveText("0:30.0");
    await site.reload();
    await site.guess(second);
    await page.clock.setFixedTime(1_065_300);
    await site.guess(third);
    await expect(site.status).toContainText("Finished in 1:05.3 with 1 miss!");
    await page.clock.setFixedTime(2_000_000);
    await site.reload();
    await expect(page.getByRole("timer")).toHaveText("1:05.3");
    await expect(page.getByRole("row", { name: "3 games, 1–9" }).getByRole("cell")).toHaveText(["1:05.3", "1"]);
    await expect(page.getByRole("row", { name: "5 games, 1–9" }).getByRole("cell")).toHaveText(["–", "–"]);
  });

  test("setting the clock back sets no record, and the ending says why", async ({ site, page }) => {
    await page.clock.setFixedTime(9_000_000);
    await site.open("/hit-and-blow/time-attack");
    const [first, ...rest] = await secrets(site, TIME_ATTACK);
    await site.guess(first);
    await page.clock.setFixedTime(1_000_000);
    for (const code of rest) await site.guess(code);
    await expect(site.ending).toContainText("The clock was set back");
    await expect(page.getByRole("row", { name: "3 games, 1–9" })).toHaveCount(0);
  });

  test("the other length's records are seen without ending the run, and a change of length can be taken back", async ({ site, page }) => {
    await site.open("/hit-and-blow/time-attack");
    for (const code of await secrets(site, TIME_ATTACK)) await site.guess(code);
    await site.button("Play again").click();
    await site.guess(otherThan((await secrets(site, TIME_ATTACK))[0]));
    await unfold(site, "Records for 4 digits");
    await expect(page.getByRole("table", { name: "Best records, 4 digits" })).toBeVisible();
    await expect(log(site)).toHaveCount(1);
    await site.setInMenu("4 digits");
    for (const name of ["0–9", "5"]) await site.choice(name).check();
    await expect(log(site)).toHaveCount(0);
    await site.button("Bring it back").click();
    await expect(log(site)).toHaveCount(1);
    await site.openMenu();
    await expect(site.choice("3 digits")).toBeChecked();
  });

  test("a run with a look at the secrets left sets no record", async ({ site, page }) => {
    await site.open("/hit-and-blow/time-attack");
    const codes = await secrets(site, TIME_ATTACK);
    await site.guess(otherThan(codes[0]));
    await unfold(site, "Secrets left");
    await expect(page.getByText(/secrets? left\./)).toBeVisible();
    await site.reload();
    for (const code of codes) await site.guess(code);
    await expect(site.ending).toContainText("With hints, it sets no record.");
    await expect(page.getByRole("row", { name: "3 games, 1–9" })).toHaveCount(0);
  });

  test("giving up stops the clock and sets no record", async ({ site, page }) => {
    await page.clock.setFixedTime(1_000_000);
    await site.open("/hit-and-blow/time-attack");
    const [first, second] = await secrets(site, TIME_ATTACK);
    await site.guess(first);
    await page.clock.setFixedTime(1_005_000);
    await giveUp(site);
    await page.clock.setFixedTime(2_000_000);
    await site.reload();
    await expect(site.status).toContainText(`The secret was ${second}.`);
    await expect(page.getByRole("timer")).toHaveText("0:05.0");
    await expect(page.getByRole("row", { name: "3 games, 1–9" })).toHaveCount(0);
  });
});

test("a game that was reset can be brought back, until the next is played", async ({ site }) => {
  await startWith(site, "3of1-9 264");
  await site.guess("123");
  await site.button("Reset").dblclick();
  await expect(log(site)).toHaveCount(0);
  await site.expectAccessible();
  await site.button("Bring it back").click();
  await expect(log(site)).toHaveText(["123 [0Hit 1Blow]"]);
  await site.button("Reset").click();
  await site.guess("456");
  await expect(site.button("Bring it back")).toHaveCount(0);
});

test("the offer to bring a game back doesn't move the buttons", async ({ site, page }) => {
  for (const width of [320, 360, 1100]) {
    await page.setViewportSize({ width, height: 700 });
    await startWith(site, "3of1-9 264", ["123"]);
    const place = await site.button("Input").boundingBox();
    await site.button("Reset").click();
    await expect(site.button("Bring it back")).toBeVisible();
    expect(await site.button("Input").boundingBox()).toEqual(place);
  }
});
