import { allStored, linkToSend, pass } from "./support/friend.js";
import { confirm, expectAccessibleInBothThemes, link, removeClipboard, sharedText } from "./support/page.js";
import { expect, STILL, test } from "./support/site.js";

test.use(STILL);

const expectResult = (site, result) => expect(site.ending).toHaveAttribute("data-result", result);
const field = (site, name) => site.page.getByRole("textbox", { name });

test("Othello is played through links alone, with a pass and a stale link, to a resignation and its review", async ({ site: black, anotherBrowser }) => {
  const white = await anotherBrowser();
  await black.open("/othello");
  await link(black, "Friend").click();
  await expect(black.button("Invite before moving")).toBeVisible();
  await black.fromMenu("Names");
  await field(black, "Your name").pressSequentially("<i>黒</i> 1");
  await black.closeSheet();
  await expect(black.button("Hint")).toHaveCount(0);
  const links = [];
  for (const [number, move] of ["d3", "c3", "b3", "b2", "f5", "a3", "a1"].entries()) {
    const [mover, other] = number % 2 ? [white, black] : [black, white];
    await mover.play(move);
    links.push(await pass(mover, other));
    await expect(other.status).toContainText(new RegExp(`${other === white ? "黒</i> 1.?" : "Your friend"} played ${move}. Your turn`));
  }
  await expect(white.page.locator(".player").first()).toContainText("<i>黒</i> 1");
  await expect(white.cell("a1")).toHaveClass(/arriving/);

  await white.play("c1");
  await expect(white.status).toContainText("has to pass");
  await expect(white.page.getByTestId("send")).toHaveCount(0);
  await white.play("e3");
  await pass(white, black);
  await expect(black.status).toContainText("You had to pass, and your friend played c1, e3");

  const before = await allStored(black);
  for (const [route, error] of [[links[1], "old-link"], [links[6], "own-link"], [links[5].slice(0, -3), "link"]]) {
    await black.follow(route);
    await black.expectError(error);
    expect(await allStored(black)).toEqual(before);
  }
  await black.open(links[1]);
  await expect(black.cell("e3")).toHaveAttribute("data-state", "white");
  await expectAccessibleInBothThemes(black);

  await black.openMenu();
  await confirm(black, "Resign", "Yes, resign");
  await pass(black, white);
  for (const player of [black, white]) await player.expectOutcome("white");
  await expectResult(black, "lost");
  await expectResult(white, "won");
  await link(white, "Review").click();
  await expect(white.page.getByTestId("review")).toBeAttached();
});

test("tic-tac-toe: a changed move, the ending, a rematch and a resignation", async ({ site: ann, anotherBrowser }) => {
  const ben = await anotherBrowser();
  await ann.open("/tic-tac-toe/friend");
  await ann.play("a1");
  await pass(ann, ben);
  await ann.play("c3");
  await ann.expectError("out-of-turn");
  await ann.button("Undo").click();
  await ann.play("b2");
  await ann.reload();
  const [changed, stranger] = [await linkToSend(ann), await anotherBrowser()];

  await ben.play("b1");
  await pass(ben, ann);
  await expect(ann.cell("b2")).toHaveAttribute("data-state", "empty");
  await stranger.open(changed);
  await stranger.play("c1");
  await pass(stranger, ann);
  await ann.expectError("differs");

  for (const [mover, move, other] of [[ann, "a2", ben], [ben, "b2", ann], [ann, "a3", ben]]) {
    await mover.play(move);
    await pass(mover, other);
  }
  await expectResult(ann, "won");
  await expectResult(ben, "lost");

  await link(ann, "Rematch, sides swapped").click();
  await expect(ann.status).toContainText("Send the invitation");
  await expect(link(ann, "Go back to send it")).toBeVisible();
  await pass(ann, ben);
  await expect(ben.status).toContainText("Your turn (○)");
  await ben.page.setViewportSize({ width: 320, height: 568 });
  await ben.openMenu();
  await confirm(ben, "Resign", "Yes, resign");
  await expect(ben.ending.getByRole("heading")).toBeInViewport();
  await pass(ben, ann);
  await expect(ann.status).toContainText("Your friend resigned");
  await ann.open("/records");
  await expect(ann.page.locator(".with-friends").getByRole("row", { name: "Tic-tac-toe" }).getByRole("cell")).toHaveText(["2", "0", "0"]);
});

test("a move is sent by the share sheet, the clipboard or a QR code, and then stays", async ({ site, page }) => {
  await removeClipboard(site);
  const start = async () => {
    await site.follow("/tic-tac-toe/friend");
    await site.play("b2");
  };
  const expectSent = async () => {
    await expect(site.status).toContainText("Waiting for your friend");
    await site.button("Undo").click();
    await expect(site.cell("b2")).toHaveAttribute("data-state", "o");
  };
  await start();
  expect(await sharedText(site, "Send move")).toContain(`${site.url}#${await linkToSend(site)}`);
  await expectSent();

  await start();
  await site.button("QR code").dblclick();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await site.button("Close").click();
  await expectSent();

  await start();
  await page.evaluate(() => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
  await site.button("Send move").click();
  await expect(site.status).toContainText("Now send it");
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await site.button("Send move").click();
  await expectSent();
  expect(await page.evaluate(() => window.shared)).toContain(await linkToSend(site));

  await site.follow("/othello/friend");
  await site.play("f5");
  await start();
  await site.button("Send move").click();
  await site.follow("/");
  await expect(page.getByTestId("friend-game")).toHaveText([/Othello.*Not sent yet/, ...Array(4).fill(/Tic-tac-toe.*Waiting/)]);
  await expectAccessibleInBothThemes(site);
  await page.getByTestId("friend-game").first().click();
  await expect(site.button("QR code")).toBeVisible();
  await site.openMenu();
  await confirm(site, "Delete game", "Delete");
  await expect(page.getByTestId("friend-game")).toHaveCount(4);
});

test("a chat app's browser that opened the visitor's own link can take their side after all", async ({ site: ann, anotherBrowser }) => {
  const [ben, chatApp] = [await anotherBrowser(), await anotherBrowser()];
  await ann.open("/othello/friend");
  await ann.play("f5");
  await pass(ann, chatApp);
  await pass(ann, ben);
  await ben.play("d6");
  await pass(ben, chatApp);
  await chatApp.button("It isn’t: my friend sent it").click();
  await expect(chatApp.status).toContainText("Your friend played d6. Your turn (Black)");

  await ben.open(new URL(ann.page.url()).hash.slice(1).replace(/\d$/, "00"));
  await ben.expectError("link");
});
