import { readFile } from "node:fs/promises";
import { choose } from "./support/bingo.js";
import { TO_A_PASS, WHOLE_GAME, chooseFile, expectListed, expectMoves, exported, load } from "./support/othello.js";
import { saved } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const pgn = (black, moves) => `[Event "Club"]\n[Black "${black}"]\n[White "Ben"]\n${moves}\n\n`;

test.describe("import", () => {
  test.beforeEach(async ({ site }) => {
    await site.open("/othello/analyse");
    await site.play("c4c3");
    await site.button("Import").click();
  });

  test("a pasted record shows its last move, and the game that it replaces is kept", async ({ site, page }) => {
    await load(site, "第１局\n１．Ｆ５　Ｄ６，\n２．ｃ３");
    await expectMoves(site, "f5d6c3");
    await load(site, `${TO_A_PASS}PAe3`);
    await expectMoves(site, `${TO_A_PASS}e3`);
    await page.getByRole("link", { name: "My games" }).click();
    await expectListed(site, "kept-game", [`${TO_A_PASS}e3`, "f5d6c3", "c4c3"]);
  });

  test("a failure names its cause and leaves the game as it was", async ({ site }) => {
    for (const [text, code, message] of [
      ["f5d6a1", "illegal-move", "Move 3 (a1)"],
      ["(;GM[Othello]TY[10]B[g6];)", "board-size", "10×10"],
      ["", "no-game", "No game"],
    ]) {
      await load(site, text);
      await site.expectError(code);
      await expect(site.alert).toContainText(message);
    }
    await chooseFile(site, "f5d6\n".repeat(1_000_001));
    await site.expectError("too-big");
    await expectMoves(site, "c4c3");
    await site.expectAccessible();
  });

  test("a slip is pointed out, and the record loads whole once it is mended", async ({ site, page }) => {
    const box = page.getByRole("textbox", { name: "Game record" });
    await box.pressSequentially("1. f5 d6 {or\nc5 f4 e3\n2. c3 dd");
    await site.button("Load").click();
    await expect(site.alert).toHaveText("Reading stopped in line 1: its “{” is never closed.");
    await box.press("ArrowUp");
    await box.press("End");
    await box.press("}");
    await site.button("Load").dblclick();
    await expect(site.alert).toContainText("Reading stopped in line 3, at “dd”.");
    await expectMoves(site, "c4c3");
    await box.press("Control+End");
    await box.press("Backspace");
    await box.press("3");
    await site.button("Load").click();
    await expectMoves(site, "f5d6c3d3");
    await expect(site.alert).toHaveCount(0);
  });

  test("a record's result ends its game, and a right-to-left name keeps its place", async ({ site, page }) => {
    const [black, white] = ["שחור", "أبيض"];
    await load(site, `[Black "${black}"][White "${white}"][Termination "time forfeit"]\n1. f5 d6 (1... f6 2. a1 f4) 0-1`);
    await expect(site.alert).toContainText("Move 3 (a1) in a side line is illegal.");
    await expect(site.status).toContainText("Black ran out of time. White wins!");
    await site.expectOutcome("white");
    expect(String(await exported(site, "Save PGN"))).toContain(`[Black "${black}"]`);

    await page.getByRole("link", { name: "My games" }).click();
    const row = page.getByTestId("kept-game").filter({ hasText: "White won 64–0" });
    await expect(row.getByRole("link", { name: "Resume" })).toHaveCount(0);
    const [left, right] = await row.evaluate((row, names) => names.map((name) => {
      const [texts, range] = [document.createTreeWalker(row, NodeFilter.SHOW_TEXT), new Range()];
      while (!texts.nextNode().data.includes(name));
      range.setStart(texts.currentNode, texts.currentNode.data.indexOf(name));
      range.setEnd(texts.currentNode, range.startOffset + name.length);
      return range.getBoundingClientRect().x;
    }), [black, white]);
    expect(left).toBeLessThan(right);
  });

  test("a file that isn't UTF-8 is refused alike as a record, a backup and a word list", async ({ site, page }) => {
    const open = (buffer) => page.locator("[type=file]").setInputFiles({ name: "saved.txt", mimeType: "text/plain", buffer });
    const expectRefusals = async (write) => {
      const shiftJis = "\x8e\x52\x93\x63";
      for (const [line, buffer] of [
        [2, Buffer.from(write(shiftJis), "latin1")],
        [1, Buffer.from(`\ufeff${write("Ann")}`, "utf16le")],
        [2, Buffer.from(write("René"), "latin1")],
      ]) {
        await open(buffer);
        await expect(site.alert.first()).toContainText(`Line ${line} isn’t readable text. Save the file as UTF-8`);
      }
    };
    await expectRefusals((name) => pgn(name, "1. f5 d6"));
    await expectMoves(site, "c4c3");
    await open(Buffer.from(`\ufeff${pgn("René", "1. f5 d6")}`));
    await expect(page.locator(".moves")).toContainText("René – Ben");

    await site.open("/data");
    const backup = JSON.stringify(JSON.parse(await saved(site, "Export")));
    await expectRefusals((name) => `\n${backup.replaceAll("René", name)}`);
    await open(Buffer.from(`\ufeff${backup}`));
    await expect(site.status).toContainText("already here");

    await site.open("/bingo/host");
    await choose(page, "Words");
    await expectRefusals((name) => `cat\n${name}`);
  });

  test("a file of many games gives a list, and names stay text", async ({ site, page }) => {
    const name = "<img src=x onerror=alert(1)>";
    await chooseFile(site, pgn("Ann", "1. f5 f6").repeat(600) + pgn("Cy", "1. f5 h8") + pgn(name, WHOLE_GAME));
    await expect(page.getByTestId("game-count")).toContainText("601 games");
    await expect(site.alert).toHaveText("1 game was left out. Game 601: Move 2 (h8) is illegal.");
    await expectMoves(site, "c4c3");
    await site.button("Show more").click();
    await expect(page.locator(".game-list li")).toHaveCount(100);
    await page.getByRole("textbox", { name: "Find" }).fill("IMG");
    await site.expectAccessible();
    await page.getByRole("button", { name: "19–45" }).click();
    await expectMoves(site, WHOLE_GAME);
    await expect(page.locator(".moves")).toContainText(`${name} – Ben · Club`);
  });
});

test("a file dropped on the page is loaded", async ({ site, page }) => {
  await site.open("/othello/analyse");
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    carried.items.add(new File(["(;GM[Othello]B[F5]W[F6];)"], "game.ggf"));
    return carried;
  });
  await site.cell("a1").dispatchEvent("drop", { dataTransfer });
  await expectMoves(site, "f5f6");
});

test("saved PGN and GGF load as the same game", async ({ site, page }) => {
  await site.open(`/othello/analyse?moves=${WHOLE_GAME}`);
  for (const [format, mark] of [["PGN", '[Result "19-45"]'], ["GGF", "B[PA]"]]) {
    await site.button("Start of the game").click();
    await site.button("Export").click();
    const [download] = await Promise.all([page.waitForEvent("download"), site.button(`Save ${format}`).click()]);
    const text = await readFile(await download.path(), "utf8");
    expect(download.suggestedFilename()).toBe(`othello.${format.toLowerCase()}`);
    expect(text).toContain(mark);
    await site.closeSheet();
    await site.fromMenu("Reset");
    await chooseFile(site, text);
    await expectMoves(site, WHOLE_GAME);
  }
});

test("a friend's link leaves the game in progress alone, and takes a move to send back", async ({ site, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
  await site.open("/othello");
  await site.play("c4c3");
  await site.open("/othello?moves=F5D6");
  await site.play("c3");
  await site.reload();
  await site.fromMenu("Share this game");
  await site.button("Copy link").click();
  await clipboard().toBe(`${site.url}#/othello?moves=f5d6c3`);
  await site.button("Copy transcript").click();
  await clipboard().toBe("f5d6c3");
  await site.expectAccessible();
  await site.closeSheet();
  await page.getByRole("link", { name: "Back to your own game" }).click();
  await expectMoves(site, "c4c3");
});

test("a mangled link gets a message and loses nothing", async ({ site }) => {
  await site.follow("/othello?moves=c4c3");
  for (const query of ["moves=f5d6a1", "moves=f5d", "moves=%E6%A3", "board=XO&turn=black", "opponent=computer&level=11", "game=7"]) {
    await site.follow(`/othello?${query}`);
    await site.expectError("link");
    await expectMoves(site, "c4c3");
  }
  for (const mode of ["analyse", "edit"]) {
    await site.follow(`/othello/${mode}?board=${"-".repeat(64)}&turn=green`);
    await site.expectError("link");
  }
});
