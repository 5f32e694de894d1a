import { box, callByHand, check, choose, onPhone, routesOfEvent, toggleCage } from "./support/bingo.js";
import { FIRST_SHEET, print } from "./support/paper.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const WORDS = ["<img src=x>", "a&amp;b", "猫", "ice cream", "don't", "100%", "图书馆", "#1?x=y", "{0}"];
const numbered = (count) => Array.from({ length: count }, (_, n) => `word ${n + 1}`);

async function makeList(site, size, text) {
  await site.open("/bingo/host");
  await choose(site.page, "Words");
  await site.page.getByText("Card size and voice").click();
  await choose(site.page, size);
  await box(site.page, "Word list").fill(text);
}

test("a word game from list to verdict, with repeats dropped and entries kept as text", async ({ site, page, browser }) => {
  await makeList(site, "3×3", `\n ${WORDS.join(" \r\n\n")}\nｉｃｅ\u3000cream\n猫`);
  await expect(page.getByText("Repeated, and kept once: ice cream, 猫")).toBeVisible();
  const { caller, printing } = await routesOfEvent(page);
  await site.follow(printing);
  await expect(page.getByTestId("card")).toHaveCount(30);
  const printed = await page.locator("[data-card='2'] [data-cell]").allTextContents();
  expect(printed.toSorted()).toEqual(WORDS.toSorted());

  const phone = await onPhone(browser, await (await print(page, FIRST_SHEET))[0].scan([1, 0], [2, 2]));
  await expect(phone.page.locator("[data-cell]")).toHaveText(printed);
  await phone.play("a1 b1 c1");
  await phone.expectOutcome("bingo");
  await phone.expectAccessible();
  await phone.page.context().close();

  await site.follow(caller);
  await callByHand(page, printed.slice(0, 2));
  await check(page, 2);
  await expect(page.getByTestId("verdict")).toContainText("one call short");
  await callByHand(page, [printed[2].toUpperCase()]);
  await check(page, 2);
  await expect(page.getByTestId("verdict")).toContainText(`on call 3 (${printed[2]})`);
  await toggleCage(page);
  await site.button("Next word").click();
  await site.reload();
  await expect(page.getByTestId("call")).toHaveCount(4);
  await site.expectAccessible();

  await site.follow(caller.replace(/words=(.{8})..../, "words=$1QUFB"));
  await site.expectError("link");
});

test("only the same text is a repeat, and entries that differ by case are pointed out and called apart", async ({ site, page }) => {
  await makeList(site, "3×3", "2²\n22\nCO\nCo\nＣＯ\nガス\nｶﾞｽ\ncafé\ncafe\u0301\n①\n1\nend");
  await expect(page.getByText("9 entries")).toBeVisible();
  await expect(page.getByText("Repeated, and kept once: CO, ガス, café")).toBeVisible();
  await expect(page.getByText("Different only in case, and all kept: CO / Co")).toBeVisible();
  await site.follow((await routesOfEvent(page)).caller);
  await callByHand(page, ["２２", "Co", "2²", "co"]);
  await expect(site.alert).toHaveText("Which one: CO / Co?");
  await expect(page.getByTestId("call")).toHaveText(["22", "Co", "2²"]);
});

test("a flood of combining marks is refused, and the browser never has to sort it whole", async ({ site, page }) => {
  await page.addInitScript(() => {
    const { normalize } = String.prototype;
    window.longest = 0;
    String.prototype.normalize = function (form) {
      window.longest = Math.max(window.longest, this.length);
      return normalize.call(this, form);
    };
  });
  await makeList(site, "3×3", WORDS.join("\n"));
  const buffer = Buffer.from(`a${"\u0301".repeat(25_000)}${"\u0316".repeat(25_000)}`);
  await page.locator("[type=file]").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer });
  await site.expectError("too-long");
  await expect(box(page, "Word list")).toHaveValue(WORDS.join("\n"));
  const longest = await page.evaluate(() => window.longest);
  expect(longest).toBeGreaterThan(0);
  expect(longest).toBeLessThan(1000);
});

test("limits are named, and a bad file leaves the list alone", async ({ site, page }) => {
  await makeList(site, "4×4", numbered(15).join("\t"));
  await expect(site.alert).toHaveText("This card needs at least 16 different entries; the list has 15.");
  await expect(site.button("Next")).toHaveClass(/idle/);
  await box(page, "Word list").fill(numbered(501).join("\n"));
  await expect(site.alert).toContainText("at most 500");

  const open = (buffer) => page.locator("[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await open(Buffer.from(`\ufeff${numbered(500).join(";")}\r\n`));
  await expect(page.getByText("500 entries, from “word 1” to “word 500”.")).toBeVisible();
  await open(Buffer.from("cat", "utf16le"));
  await site.expectError("not-text");
  await open(Buffer.alloc(400_001, "a"));
  await site.expectError("too-big");
  await site.reload();

  const { caller, printing } = await routesOfEvent(page);
  await site.follow(caller);
  await expect(page.getByTestId("lobby")).toContainText("Ask the host for the link");
  await site.follow(printing);
  await expect(page.getByTestId("card")).toHaveCount(30);
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
});

test("long entries and CJK text stay within their cells, on paper and on a small phone", async ({ site, page }) => {
  const samples = ["W", "寿限無、", "the quick brown fox ", "Щупальце ", "😀"];
  const entries = samples.flatMap((text) => [2, 7, 20, 60, 200].map((length) => [...text.repeat(200)].slice(0, length).join("")));
  await makeList(site, "5×5", entries.slice(0, 24).join("\n"));
  const link = (await routesOfEvent(page)).printing;
  const overflowing = (cells) =>
    cells.flatMap((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      const [text, room] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
      return text.width > room.width || text.height > room.height + 1 || room.height > room.width + 2 ? [cell.textContent] : [];
    });
  await site.open(link);
  for (const perPage of ["1", "6"]) {
    await choose(page, perPage);
    await expect(page.locator(`.per-page-${perPage} [data-card='1'] [data-cell]`)).toHaveCount(25);
    expect(await page.locator("[data-card='1'] [data-cell]").evaluateAll(overflowing)).toEqual([]);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open(link.replace("/print", "").replace("cards=", "card="));
  await expect(site.cells("open")).toHaveCount(24);
  expect(await site.cells("open").evaluateAll(overflowing)).toEqual([]);
});
