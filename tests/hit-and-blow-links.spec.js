import { linkToSend } from "./support/friend.js";
import { log, secrets, startWith, TIME_ATTACK } from "./support/hit-and-blow.js";
import { expectAccessibleInBothThemes, removeClipboard, sharedText } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const CHALLENGE = "/hit-and-blow/challenge?code=";
const RACE = "/hit-and-blow/time-attack?code=";
const [CODE_FOR_264, CODE_FOR_264_871_395] = ["bmcldxkhg", "tgxnchlgftxkddx"];

test("a chosen secret becomes a link, which a friend plays", async ({ site, page }) => {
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
  await site.guess("0987");
  await expect(log(site)).toHaveText(["0987 [4Hit 0Blow]", "0978 [2Hit 2Blow]"]);
  await site.expectAccessible();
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
    for (const guess of guesses) await site.guess(guess);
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
  await site.follow(await linkToSend(site));
  await expect(page.getByTestId("report")).toContainText(/^Your own result3 secrets in .*, with 1 miss\./);
  await site.follow("/hit-and-blow/time-attack");
  await expect(page.getByRole("row", { name: "3 games, 1–9" }).getByRole("cell").last()).toHaveText("1");
});

test("a mangled link gets a message and loses nothing", async ({ site }) => {
  await startWith(site, "3of1-9 264", ["123"]);
  await site.open(RACE + CODE_FOR_264_871_395);
  await site.guess("123");
  await site.open(CHALLENGE + CODE_FOR_264.slice(0, -1));
  await site.expectError("link");
  await expect(site.page.getByRole("textbox")).toHaveCount(0);
  await site.page.getByRole("link", { name: "Play your own" }).click();
  await expect(log(site)).toHaveText(["123 [0Hit 1Blow]"]);
  await site.open(RACE + "b".repeat(50_000));
  await site.expectError("link");
  await expect(log(site)).toHaveText(["123 [0Hit 1Blow]"]);
  expect(await secrets(site, TIME_ATTACK)).toEqual(["264", "871", "395"]);
  await site.guess("456");
  await expect(site.alert).toHaveCount(0);
});
