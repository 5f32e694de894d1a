import { WIPE_OUT, chooseFile, expectListed, expectMoves, exported, load } from "./support/othello.js";
import { confirm, expectAccessibleInBothThemes, link, saved } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const comment = (site) => site.page.getByRole("textbox", { name: /^Comment on/ });

test("a study with lines and comments is named, kept, and comes back whole from its PGN", async ({ site, page, browser }) => {
  await site.open("/othello/analyse?moves=f5d6c3");
  await comment(site).pressSequentially("The <b>Tiger</b> (f4?)");
  await comment(site).press("ArrowLeft");
  await expectMoves(site, "f5d6c3");
  await site.button("Previous move").dblclick();
  await site.play("f6e6");
  await site.button("Previous move").click();
  await site.play("c4");
  await expectListed(site, "variation", ["f5f6e6", "f5f6c4"]);
  await expect(page.getByTestId("variation").last()).toHaveAttribute("aria-level", "2");
  await site.fromMenu("Names and date");
  await page.getByLabel("Title or event").pressSequentially("Second moves");
  await site.closeSheet();
  await site.fromMenu("Keep in My games");
  await expectAccessibleInBothThemes(site);

  await site.button("Make it the main line").dblclick();
  await expectListed(site, "variation", ["f5d6c3", "f5f6e6"]);
  await page.getByTestId("variation").last().getByRole("button").click();
  await site.button("Delete this line").dblclick();
  await site.button("Undo edit").click();
  await expectListed(site, "variation", ["f5d6c3", "f5f6e6"]);
  await site.fromMenu("Redo edit");
  await site.fromMenu("Rotate the board");
  await expectListed(site, "variation", ["c4e3f6"]);
  const pgn = await exported(site, "Save PGN");
  await link(site, "My games").click();
  await expectListed(site, "kept-game", ["c4c3f5"]);

  const other = new site.constructor(await browser.newPage(), site.url);
  await other.open("/othello/analyse");
  await other.button("Import").click();
  await chooseFile(other, pgn);
  await expectMoves(other, "c4c3f5");
  await other.page.getByTestId("variation").getByRole("button").click();
  await expect(comment(other)).toHaveValue("The <b>Tiger</b> (f4?)");
  await expect(other.page.locator(".moves")).toContainText("Second moves");
});

test("My games are searched, and those that are found are saved or deleted at once", async ({ site, page }) => {
  await site.open("/othello/analyse");
  await site.button("Import").click();
  for (const [black, moves] of [["Pièce Noire", "f5d6"], ["Kuro", "f5f6"], ["Noire, Piece", "f5f4"]]) {
    await load(site, `[Black "${black}"]\n${moves}`);
    await expectMoves(site, moves);
  }
  await link(site, "My games").click();
  await page.getByLabel("Search").pressSequentially("NOIRE piece");
  await expectListed(site, "kept-game", ["f5f4", "f5d6"]);
  await site.fromMenu("Select games");
  await page.getByLabel("Select all (2)").check();
  await expectAccessibleInBothThemes(site);
  expect(String(await saved(site, "Save 2 as PGN")).match(/1\. F5 \w+/g)).toEqual(["1. F5 D6", "1. F5 F4"]);
  await confirm(site, "Delete 2", "Delete");
  await page.getByLabel("Search").clear();
  await expectListed(site, "kept-game", ["f5f6"]);
});

test("a diagram is saved and copied as a position in colour, or a numbered game for print", async ({ site, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.open(`/othello/analyse?moves=${WIPE_OUT}`);
  await site.button("Export").click();
  const colourOf = (png, square) =>
    page.evaluate(async ([bytes, [column, row]]) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(544, 544).getContext("2d");
      canvas.drawImage(picture, 0, 0, 544, (544 * picture.height) / picture.width);
      return [...canvas.getImageData(62 + 60 * "abcdefgh".indexOf(column), 60 * row - 17, 1, 1).data].slice(0, 3);
    }, [[...png], square]);
  const position = await saved(site, "Save PNG");
  expect([await colourOf(position, "c3"), await colourOf(position, "a8")]).toEqual([[0, 0, 0], [46, 139, 98]]);

  await site.choice("Numbered game").click();
  await site.choice("Black and white").click();
  const svg = String(await saved(site, "Save SVG"));
  const numbered = [...svg.matchAll(/<g id="(\w\d)">.*?>(\d+)<\/text><\/g>/g)].sort((one, other) => one[2] - other[2]);
  expect(numbered.map(([, square]) => square).join("")).toBe(WIPE_OUT);
  await site.button("Copy PNG").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const copied = await page.evaluate(async () => [...new Uint8Array(await (await (await navigator.clipboard.read())[0].getType("image/png")).arrayBuffer())]);
  expect([await colourOf(copied, "c3"), await colourOf(copied, "a8")]).toEqual([[255, 255, 255], [255, 255, 255]]);
  await expect(page.getByText("Copied")).toBeHidden();

  await page.emulateMedia({ media: "print" });
  await expect(site.cell("c3").locator(".disc")).toHaveCSS("print-color-adjust", "exact");
});
