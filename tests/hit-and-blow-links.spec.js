import { linkToSend } from "./support/friend.js";
import { log, secrets, startWith, TIME_ATTACK } from "./support/hit-and-blow.js";
import { expectAccessibleInBothThemes, removeClipboard, sharedText } from "./support/page.js";
import { expect, test } from "./support/site.js";

const CHALLENGE = "/hit-and-blow/challenge?code=";
const RACE = "/hit-and-blow/time-attack?code=";
const [CODE_FOR_264, CODE_FOR_264_871_395] = ["bmcldxkhg", "tgxnchlgftxkddx"];

test("a chosen secret becomes a link, which a friend plays beside their own game", async ({ site, page }) => {
  await removeClipboard(site);
  await startWith(site, "3of1-9 264", ["123"]);
  for (const name of ["Versus", "Challenge a friend"]) await page.getByRole("link", { name }).click();
  const box = page.getByRole("textbox", { name: "Secret" });
  await box.fill("0987");
  await site.button("Make link").click();
  await site.expectError("length");
  await page.getByRole("radio", { name: "4 digits" }).check();
  await page.getByRole("radio", { name: "0–9" }).check();
  await box.fill("０９８７");
  await box.press("Enter");
  const link = await sharedText(site, "Copy link");
  expect(link.replace(/id=\d+&/, "")).toBe(`${site.url}#${CHALLENGE}jqsdgbbpjn`);
  await expectAccessibleInBothThemes(site);

  await site.open(link.split("#")[1]);
  await site.guess("0978");
  await site.open(`${link.split("#")[1].replace("jqsdgbbpjn", "JQSDGBBPJN")}).`);
  await site.guess("0987");
  await expect(log(site)).toHaveText(["0987 [4Hit 0Blow]", "0978 [2Hit 2Blow]"]);
  await site.expectAccessible();
  await site.open("/hit-and-blow");
  await expect(log(site)).toHaveText(["123 [0Hit 1Blow]"]);
});

test("a second challenge on the same secret starts afresh, and neither link carries the page's query", async ({ site, page }) => {
  await removeClipboard(site);
  for (let challenge = 0; challenge < 2; challenge++) {
    await page.goto(`${site.url}?from=somewhere#/hit-and-blow/challenge`);
    await site.ready();
    await page.keyboard.type("264\n");
    const [address, route] = (await sharedText(site, "Copy link")).split("#");
    expect(address).toBe(site.url);
    await site.open(route);
    await site.expectOutcome("playing");
    await site.guess("264");
    await site.reload();
    await site.expectOutcome("solved");
  }
});

test("a shared time attack has the same secrets, starts once, and sets one record", async ({ site, page }) => {
  const race = async (guesses) => {
    await site.open(RACE + CODE_FOR_264_871_395);
    for (const guess of guesses) {
      await site.guess(guess);
      await site.reload();
    }
    await expect(site.status).toContainText("Finished");
  };
  await removeClipboard(site);
  await race(["123", "264", "871", "395"]);
  const shared = await sharedText(site, "Race a friend");
  expect(shared).toContain("with 1 miss!");
  expect(shared.split("\n").at(-1)).toBe(`${site.url}#${RACE}${CODE_FOR_264_871_395}`);
  await site.expectAccessible();
  await expect(page.getByText("Reset leaves it")).toBeVisible();
  await site.button("Reset").click();
  await expect(page.getByText("You left the race")).toBeVisible();
  await race([]);
  await site.open(await linkToSend(site));
  await expect(page.getByTestId("report")).toContainText(/^Your own result3 secrets in .*, with 1 miss\./);
  await site.follow("/hit-and-blow/time-attack");
  await expect(page.getByRole("row", { name: "3 games, 1–9" }).getByRole("cell").last()).toHaveText("1");
});

test("the run that a race link replaced can be brought back", async ({ site }) => {
  await site.open("/hit-and-blow/time-attack");
  const own = await secrets(site, TIME_ATTACK);
  await site.guess("123");
  await site.open(RACE + CODE_FOR_264_871_395);
  await expect(log(site)).toHaveCount(0);
  await site.button("Bring it back").click();
  await expect(log(site)).toHaveText([/^123 /]);
  expect(await secrets(site, TIME_ATTACK)).toEqual(own);
});

test("a mangled link gets a message and loses nothing", async ({ site }) => {
  await startWith(site, "3of1-9 264", ["123"]);
  await site.open(RACE + CODE_FOR_264_871_395);
  await site.guess("123");
  const challenges = ["", CODE_FOR_264.slice(0, -1), "%E0%A4%A", "<b>264</b>", CODE_FOR_264_871_395].map((code) => CHALLENGE + code);
  for (const route of [...challenges, CHALLENGE.slice(0, -3)]) {
    await site.open(route);
    await site.expectError("link");
    await expect(site.page.getByRole("textbox")).toHaveCount(0);
  }
  await site.page.getByRole("link", { name: "Play your own" }).click();
  await expect(log(site)).toHaveText(["123 [0Hit 1Blow]"]);
  for (const code of [CODE_FOR_264, `x${CODE_FOR_264_871_395.slice(1)}`, "b".repeat(50_000)]) {
    await site.open(RACE + code);
    await site.expectError("link");
    await expect(log(site)).toHaveText(["123 [0Hit 1Blow]"]);
  }
  expect(await secrets(site, TIME_ATTACK)).toEqual(["264", "871", "395"]);
  await site.guess("456");
  await expect(site.alert).toHaveCount(0);
});

for (const locale of ["en-US", "ja-JP", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("every mode fits a small phone", async ({ site, page }) => {
      for (const mode of ["daily", "challenge", "challenge?code=jqsdgbbpjn", "computer"]) {
        await site.open(`/hit-and-blow/${mode}`);
        await site.expectNoSidewaysScroll();
        await expect(page.locator(".keypad, .replies")).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}
