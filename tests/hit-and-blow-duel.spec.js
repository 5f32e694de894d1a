import { createHash } from "node:crypto";
import { allStored, enter, linkToSend, pass } from "./support/friend.js";
import { expectAccessibleInBothThemes, link } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const expectResult = (site, result) => expect(site.ending).toHaveAttribute("data-result", result);
const guessesOf = (site, name) => site.page.getByRole("region", { name, exact: true }).getByTestId("log-line");

const BASE_32 = "abcdefghijklmnopqrstuvwxyz234567";
const binary = (values, width) => values.map((value) => value.toString(2).padStart(width, "0")).join("");

/** Changes the bytes of a link as a cheat would, following docs/protocols.md. */
function forged(route, change) {
  const [start, code] = route.split("g=");
  const bits = binary([...code].map((letter) => BASE_32.indexOf(letter)), 5);
  const bytes = change(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)).slice(0, -4));
  const check = createHash("sha256").update("hit-and-blow").update(Uint8Array.from(bytes)).digest().subarray(0, 4);
  const letters = binary([...bytes, ...check], 8).match(/.{1,5}/g).map((five) => BASE_32[parseInt(five.padEnd(5, "0"), 2)]);
  return `${start}g=${letters.join("")}`;
}

/** The host's secret is 123 and the guest's 456. The guest has guessed 789. */
async function begin(host, guest) {
  await host.open("/hit-and-blow/duel");
  await link(host, "Friend").click();
  await enter(host, "Secret", "123");
  await pass(host, guest);
  await enter(guest, "Secret", "456");
  await enter(guest, "Guess", "789");
  return pass(guest, host);
}

test("a duel by link ends in a draw by the last word, and both secrets are checked", async ({ site: host, anotherBrowser }) => {
  const [guest, chatApp] = [await anotherBrowser(), await anotherBrowser()];
  const stale = await begin(host, guest);
  await chatApp.open(stale);
  await chatApp.expectError("no-secret");
  expect(Object.keys(await allStored(chatApp)).filter((key) => key.includes("friend"))).toEqual([]);

  await enter(host, "Guess", "465");
  await pass(host, guest);
  await expect(guessesOf(guest, "You")).toHaveText([/^789 \[0Hit 0Blow\]/]);
  await enter(guest, "Guess", "123");
  await pass(guest, host);
  await expect(host.status).toContainText("Find theirs now to draw");
  await host.open(stale);
  await host.expectError("old-link");
  await expectAccessibleInBothThemes(host);
  await enter(host, "Guess", "456");
  await pass(host, guest);
  await expectResult(guest, "draw");
  await pass(guest, host);
  await expect(host.ending).toContainText("secret was 456, and every answer was true");
  await pass(host, guest);
  await expect(guest.ending).toContainText("secret was 123, and every answer was true");
  await expect(guest.page.getByTestId("send")).toHaveCount(0);
});

test("a false answer is found out at the end, and loses", async ({ site: host, anotherBrowser }) => {
  const guest = await anotherBrowser();
  await begin(host, guest);
  await enter(host, "Guess", "465");
  await pass(host, guest);
  await enter(guest, "Guess", "123");
  const lie = (fromEnd) => (bytes) => bytes.with(-fromEnd, 0);
  await host.open(forged(await linkToSend(guest), lie(3)));
  await expect(guessesOf(host, "You")).toHaveText([/^465 \[0Hit 0Blow\]/]);
  await enter(host, "Guess", "789");
  await guest.open(forged(await linkToSend(host), (bytes) => bytes.with(-6, 0x12)));
  await expectResult(guest, "won");
  await host.open(forged(await linkToSend(guest), lie(7)));
  await expect(host.ending).toContainText("465 should have got 1Hit 2Blow, not 0Hit 0Blow");
  await expectResult(host, "won");
});

test("the coach finds the visitor's secret without being told it", async ({ site, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.told = [];
    Worker.prototype.postMessage = function (message) {
      window.told.push(message[2]);
      post.call(this, message);
    };
  });
  await site.open("/hit-and-blow/duel");
  await site.chooseComputer("Coach");
  await enter(site, "Secret", "975");
  const secret = (await site.stored("hit-and-blow-duel:")).data.secrets[1];
  const wrong = ["123", "124", "125", "126", "127", "128", "129", "132", "134"].filter((guess) => guess !== secret);
  for (let round = 1; !(await site.ending.count()); round++) {
    await enter(site, "Guess", wrong[round - 1]);
    await expect(guessesOf(site, "Computer")).toHaveCount(round);
  }
  await expectResult(site, "lost");
  const told = await page.evaluate(() => window.told.join());
  // Each code that it is told is one of its own guesses, with the reply.
  expect(told).toMatch(/"\d{3} \[\dHit \dBlow\]"/);
  expect(told).not.toMatch(/"\d{3}"|3Hit/);
  await site.button("Play again").click();
  await site.button("Computer").click();
  await expect(site.choice("Computer")).toBeChecked();
});

test("two on one device never see a secret until the end", async ({ site, page }) => {
  await site.open("/hit-and-blow/duel");
  await site.button("Two players").click();
  await expect(page.getByRole("textbox", { name: "Secret" })).toHaveCSS("-webkit-text-security", "disc");
  for (const secret of ["975", "864"]) await enter(site, "Secret", secret);
  await enter(site, "Guess", "123");
  await site.reload();
  await expect(site.status).toContainText("Player 2");
  expect(await page.locator("main").innerHTML()).not.toMatch(/975|864/);
  await enter(site, "Guess", "975");
  await expectResult(site, "over");
  await expect(site.ending).toContainText("Player 2 wins!");
  await expect(site.status).toContainText("975 (Player 1) and 864 (Player 2)");
});

test("a challenge and a race send their results back", async ({ site: friend, anotherBrowser }) => {
  const setter = await anotherBrowser();
  await friend.open("/hit-and-blow/challenge?id=7&code=bmcldxkhg");
  for (const guess of ["246", "264"]) await friend.guess(guess);
  const result = await pass(friend, setter);
  await expect(setter.page.getByTestId("report")).toContainText("Found in 2 guesses.");
  await expect(setter.page.getByTestId("report")).not.toContainText("264");
  await setter.page.getByText("Show the secret and the guesses").click();
  await expect(setter.page.getByTestId("log-line")).toHaveText([/^264/, /^246 \[1Hit 2Blow\]/]);
  await setter.expectAccessible();
  await setter.open(result.slice(0, -1));
  await setter.expectError("link");

  await friend.open("/hit-and-blow/time-attack?code=tgxnchlgftxkddx");
  const secrets = (await friend.stored("hit-and-blow:time-attack")).data.session.match(/\b\d{3}\b/g);
  for (const guess of [secrets[1], ...secrets]) await friend.guess(guess);
  await pass(friend, setter);
  await expect(setter.page.getByTestId("report")).toContainText(/3 secrets in .*, with 1 miss\./);
  await expect(setter.page.getByTestId("report")).not.toContainText(secrets[0]);
  await expect(link(setter, "Race on the same secrets")).toBeVisible();
});

test("the QR code that the opponent scans hides the secret", async ({ site, page }) => {
  await site.open("/hit-and-blow/friend");
  await enter(site, "Secret", "264");
  const secret = page.getByText("Your secret: 264");
  await expect(secret).toBeVisible();
  await site.button("QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(secret).toBeHidden();
  await site.button("Close").click();
  await expect(site.button("QR code")).toBeFocused();
});
