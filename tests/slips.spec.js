import { expectListed, holdWeights, WIPE_OUT } from "./support/othello.js";
import { expect, test } from "./support/site.js";

for (const [route, moves, empty] of [["/tic-tac-toe", "a1 b2", 7], ["/othello", "f5d6", 58]]) {
  test(`${route}: a double-clicked Reset can be brought back, after a reload too, and the board holds still`, async ({ site, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await site.open(route);
    await site.play(moves);
    const place = await site.cell("a1").boundingBox();
    await site.button("Reset").dblclick();
    await expect(site.button("Bring it back")).toBeVisible();
    expect(await site.cell("a1").boundingBox()).toEqual(place);
    await site.reload();
    await site.button("Bring it back").click();
    await expect(site.cells("empty")).toHaveCount(empty);
    await expect(page.locator("body")).not.toBeFocused();
  });
}

test("the focus stays in the page after Back to the game, and after Delete", async ({ site, page }) => {
  await site.open(`/othello/analyse?moves=${WIPE_OUT}`);
  await site.button("Previous move").dblclick();
  await page.getByRole("button", { name: "legal move" }).last().click();
  await site.button("Back to the game").waitFor();
  // So slow that the button goes some while after it is pressed.
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 25 });
  await site.button("Back to the game").press("Enter");
  await expect(site.button("Back to the game")).toHaveCount(0);
  await expect(page.locator("main :focus")).toHaveCount(1);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await site.open("/othello/games");
  await site.button("More").press("Enter");
  await site.button("Delete").press("Enter");
  await page.getByRole("dialog").last().getByRole("button", { name: "Delete" }).press("Enter");
  await expectListed(site, "kept-game", []);
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("a download that stalls ends in Retry, and the status stops saying that the computer thinks", async ({ site, page }) => {
  await page.clock.install();
  const release = await holdWeights(site);
  await site.open("/othello?opponent=computer&level=1&side=white");
  await expect(site.status).toContainText(/thinking/i);
  // The wait starts afresh with each word from the worker, so the clock goes on until the last has run out.
  await expect.poll(() => page.clock.fastForward(20_000).then(() => site.alert.count())).toBe(1);
  await site.expectError("engine");
  await expect(site.status).not.toContainText(/thinking/i);
  release();
  await site.button("Retry").click();
  await expect(site.cells("empty")).toHaveCount(59);
});

for (const route of ["/hit-and-blow/computer", "/othello?opponent=computer&level=1&side=white"]) {
  test(`${route}: a worker's error is the engine's, not the page's, and goes with a good Retry`, async ({ site, context }) => {
    await context.route("**/worker.js?*", (asked) => asked.fulfill({ contentType: "text/javascript", body: "throw new Error('broken')" }), { times: 1 });
    await site.open(route);
    await site.expectError("engine");
    await expect(site.status).not.toContainText(/thinking/i);
    await site.button("Retry").click();
    await expect(site.status).toContainText(/Is it|Your move/);
    await expect(site.page.locator("body")).not.toBeFocused();
    await expect(site.alert).toHaveCount(0);
  });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  async function doubleTap(page, target) {
    const { x, y, width, height } = await target.boundingBox();
    // Each tap carries its own time, so that a busy machine can't stretch the gap between them.
    const tools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      await tools.send("Input.dispatchTouchEvent", { type: "touchStart", timestamp, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
      await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, touchPoints: [] });
      await page.locator("main[data-page]:not(.home)").waitFor();
    }
  }

  test("the second half of a double tap doesn't act on the page or the dialog that the first opened", async ({ site, page }) => {
    await site.open("/");
    await doubleTap(page, page.getByRole("link", { name: "Tic-tac-toe" }));
    await expect(site.cells("empty")).toHaveCount(9);

    await site.open(`/othello?moves=${WIPE_OUT}`);
    await site.open("/othello/games");
    await site.button("More").click();
    // Puts the question's own Delete under the finger, wherever the first is.
    await site.button("Delete").evaluate((opener) => {
      const { x, y } = opener.getBoundingClientRect();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`dialog .primary { position: fixed; left: ${x}px; top: ${y}px; }`);
      document.adoptedStyleSheets.push(sheet);
    });
    await doubleTap(page, site.button("Delete"));
    await expect(page.getByRole("dialog")).toContainText("for good");
    await expectListed(site, "kept-game", [WIPE_OUT]);
  });

  test("the offer to bring a run back is in view from far down the page, and outlasts a hint", async ({ site, page }) => {
    await site.open("/hit-and-blow/time-attack");
    await site.guess("123");
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await site.setInMenu("4 digits");
    await expect(site.button("Bring it back")).toBeInViewport({ ratio: 1 });
    await site.button("Hint").click();
    await expect(page.getByTestId("hint")).toHaveAttribute("data-guess", /\d/);
    await site.button("Bring it back").click();
    await expect(page.getByTestId("log-line")).toHaveCount(1);
  });
});

test("a game that Reset left on offer goes to My games when a link takes the board", async ({ site }) => {
  await site.open("/othello");
  await site.play("f5d6c3");
  await site.button("Reset").click();
  await site.open("/othello?moves=c4c3");
  await site.open("/othello/games");
  await expectListed(site, "kept-game", ["f5d6c3"]);
});

test("Play from here keeps the computer as the opponent", async ({ site, page }) => {
  await site.open("/othello?opponent=computer&level=2&side=black");
  await site.open("/othello/edit");
  await site.play("a1");
  await page.getByRole("link", { name: "Play from here" }).click();
  await site.play("f5");
  await expect(site.cells("empty")).toHaveCount(57);
});

test("a word file that replaces a typed list can be taken back", async ({ site, page }) => {
  await site.open("/bingo/host");
  await page.getByRole("radio", { name: "Words" }).check();
  await page.locator("textarea").pressSequentially("cat\ndog");
  await page.locator("input[type=file]").setInputFiles({ name: "other.txt", mimeType: "text/plain", buffer: Buffer.from("red\nblue") });
  await expect(page.locator("textarea")).toHaveValue("red\nblue");
  await site.button("Bring it back").click();
  await expect(page.locator("textarea")).toHaveValue("cat\ndog");
});

test("in the caller, what is typed after a check is the real cage's next ball", async ({ site, page }) => {
  await site.open("/bingo/caller?set=abc&cards=30");
  await site.setInMenu("Use a real cage");
  await page.keyboard.type("14\n75");
  await site.button("Call it").click();
  await page.keyboard.type("74\n");
  await expect(page.getByTestId("call")).toHaveText(["14", "75", "74"]);
  await page.getByRole("textbox", { name: "Card number" }).fill("3");
  await site.button("Check").click();
  await expect(page.getByTestId("verdict")).toContainText("Card 3");
  await page.keyboard.type("4\n");
  await page.getByRole("textbox", { name: "Card number" }).fill("5");
  await page.keyboard.type("\n6\n");
  await expect(page.getByTestId("call")).toHaveText(["14", "75", "74", "4", "6"]);
  await expect(site.alert).toHaveCount(0);
});
