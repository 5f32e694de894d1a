import { box, check, choose, goToStep, pictureFiles, routesOfEvent } from "./support/bingo.js";
import { expectAccessibleInBothThemes, saved } from "./support/page.js";
import { FIRST_SHEET, print } from "./support/paper.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const SUMS = Array.from({ length: 9 }, (_, index) => `${index + 2} × 8 = ${(index + 2) * 8}`);

test("a class is asked its sums, holds the answers, and sees one only on request", async ({ site, page }) => {
  await site.open("/bingo/host");
  await choose(page, "Words");
  await box(page, "Word list").fill(SUMS.join("\n"));
  await expect(page.getByText("from “2 × 8 = 16” to")).toBeVisible();
  await choose(page, "Questions and answers: call “2 × 8”, cards hold “16”");
  await expectAccessibleInBothThemes(site);
  const { caller, printing } = await routesOfEvent(page);

  await site.follow(printing);
  await expect(page.getByTestId("card")).toHaveCount(30);
  const [sheet] = await print(page, FIRST_SHEET);
  expect([sheet.text.includes("56"), sheet.text.includes("×")]).toEqual([true, false]);
  expect(await sheet.scan([0, 0], [2, 2])).not.toContain("calls=");

  await site.follow(caller);
  const screen = await site.anotherTab(caller.replace("caller", "screen"));
  await site.button("Next question").click();
  const question = await screen.page.getByTestId("call").textContent();
  expect(question).toMatch(/^\d+ × 8$/);
  const answer = String(8 * parseInt(question));
  for (const shown of [screen.page.getByTestId("show"), page.locator(".hall")]) await expect(shown).not.toContainText(new RegExp(`\\b${answer}\\b`), { useInnerText: true });
  await site.button("Show the answer").click();
  await expect(screen.page.getByTestId("caption")).toHaveText(answer);
  await page.keyboard.press("Enter");
  await expect(screen.page.getByTestId("call")).toHaveText([`${question} ${answer}`, /× 8$/]);
});

test("a ready-made list can be undone, and one letter or emoji fills its cell", async ({ site, page }) => {
  await site.open("/bingo/host");
  await choose(page, "Words");
  await box(page, "Word list").fill("mine");
  await page.getByLabel("Ready-made list").selectOption("Times tables");
  await expect(page.getByText("81 questions, with 36 different answers")).toBeVisible();
  await site.button("Bring it back").click();
  await expect(box(page, "Word list")).toHaveValue("mine");

  await box(page, "Word list").fill(["A", "あ", "🐶", "👩‍👩‍👧", "🇯🇵", "1️⃣", "e\u0301", "W", "👍🏽"].join("\n"));
  await site.follow((await routesOfEvent(page)).printing);
  const cells = page.getByTestId("card").first().locator("td");
  await expect(cells).toHaveCount(9);
  const shares = await cells.evaluateAll((all) => all.map((cell) => [parseFloat(getComputedStyle(cell).fontSize), cell.offsetHeight].map((size) => size / cell.offsetWidth)));
  expect(shares.filter(([type, height]) => type < 0.6 || height > 1.05)).toEqual([]);
});

test("pictures are scaled down, printed, called, and carried to another browser in the backup", async ({ site, page, anotherBrowser }) => {
  const chooseFiles = (files) => page.locator("input[type=file]").setInputFiles(files);
  await site.open("/bingo/host");
  await choose(page, "Pictures");
  await chooseFiles(pictureFiles(101, { width: 8, height: 8 }));
  await expect(site.alert).toContainText("None was added");
  const [photo] = pictureFiles(1, { width: 1600, height: 1200, noise: true });
  const damaged = { name: "torn.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") };
  await chooseFiles([{ ...photo, name: "IMG_2041.png" }, damaged, ...pictureFiles(8), { ...damaged, name: "huge.jpg", buffer: Buffer.alloc(22e6) }]);
  await expect(site.alert).toHaveText("These couldn’t be read as pictures: torn.jpg These are over 20 MB: huge.jpg");
  await page.getByText("9 pictures, and what each is called").click();
  await box(page, "Name of picture 1").pressSequentially("snow");
  await site.button("Remove picture 2").dblclick();
  await site.button("Bring it back").click();
  await expectAccessibleInBothThemes(site);
  const { caller, printing } = await routesOfEvent(page);

  await site.open("/data");
  await expect(site.button("Export")).not.toHaveClass(/idle/);
  const buffer = await saved(site, "Export");
  expect(JSON.parse(buffer).pictures.map((picture) => Buffer.from(picture, "base64").length <= 54_000)).toEqual(Array(9).fill(true));
  const other = await anotherBrowser();
  await other.open(caller);
  await other.expectError("pictures");
  await other.follow("/data");
  await other.page.locator("input[type=file]").setInputFiles({ name: "backup.json", mimeType: "", buffer });
  await expect(other.status).toContainText("Imported");

  await other.follow(printing);
  await expect(other.page.locator(".qr")).toHaveCount(0);
  await expect(other.page.getByTestId("card").first().getByRole("img", { name: "snow" })).toBeVisible();
  const [sheet] = await print(other.page, FIRST_SHEET);
  expect(await sheet.countPictures()).toBe(4 * 9);
  await other.follow(caller);
  for (let call = 0; call < 9; call++) await other.button("Next picture").click();
  await expect(other.page.locator(".call img")).not.toHaveJSProperty("naturalWidth", 0);
  await check(other.page, 30);
  await expect(other.page.getByTestId("verdict").getByRole("img")).toHaveCount(9);
  await expect(other.alert).toHaveCount(0);
});

test("the host keeps several events, each as it was left", async ({ site, page }) => {
  await site.open("/bingo/host");
  await choose(page, "Words");
  await box(page, "Word list").fill("half a list");
  await goToStep(page, "Title");
  await box(page, "Title").pressSequentially("Class 3");
  await site.fromMenu("New event");
  await expect(site.choice("Numbers")).toBeChecked();
  await site.fromMenu("All events");
  await expect(page.getByTestId("event")).toHaveText([/^Class 3.*Words/]);
  await site.button("Open").click();
  await site.button("First finish “Cards”").click();
  await expect(box(page, "Word list")).toHaveValue("half a list");
});
