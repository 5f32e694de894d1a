import { enter, linkToSend } from "./support/friend.js";
import { alternate, expect, expectHere, expectResult, invitationOf, invite, presence, test, twoFriends } from "./support/live.js";
import { expectMoves } from "./support/othello.js";
import { confirm, expectAccessibleInBothThemes, link } from "./support/page.js";
import { STILL } from "./support/site.js";

test.use(STILL);

const PHONE = { viewport: { width: 390, height: 844 } };

async function restart(relay, ...sites) {
  await relay.kill();
  for (const site of sites) await expect(presence(site)).toHaveText("No connection");
  await relay.restart();
}

test("tic-tac-toe goes on through a restart to a rematch, and a latecomer watches", async ({ relay, visitor }) => {
  const [host, guest, watcher] = [await visitor(PHONE), await visitor(PHONE), await visitor(PHONE)];
  await host.open("/tic-tac-toe/friend");
  await expectHere(host, false);
  await expectAccessibleInBothThemes(host);
  await watcher.open(await invite(host, guest));
  await expect(watcher.page.getByText("You are watching.")).toBeVisible();
  await expect(host.page).toHaveTitle(/^● Your turn/);
  await alternate([host, guest], "a1 a2 b1");
  await expect(host.page).toHaveTitle(/^Tic-tac-toe/);
  await expect(guest.page).toHaveTitle(/^● Your turn/);
  await watcher.play("c3");
  await watcher.expectError("out-of-turn");

  await restart(relay, host, guest);
  await alternate([guest, host], "b2 c1");
  await Promise.all([expectResult(host, "won"), expectResult(guest, "lost"), expectResult(watcher, "over")]);
  await expect(watcher.ending).toContainText("Player 1 wins.");
  await guest.button("Rematch").click();
  await expect(host.ending).toContainText("Your friend wants a rematch.");
  await expectAccessibleInBothThemes(host);
  await host.button("Rematch").click();
  await expect(guest.cells("empty")).toHaveCount(9);
  await expect(host.page.locator(".cell:focus")).toHaveCount(1);
  await alternate([guest, host], "b2");
  await expect(watcher.page.getByText("Player 1 1–0 Player 2")).toBeVisible();
  await expect(guest.page.getByText("Series: 0–1")).toBeVisible();
  await expect(watcher.cell("b2")).toHaveAttribute("data-state", "o");
  await host.follow("/");
  await expect(host.page.getByTestId("friend-game")).toContainText("Your turn · series 1–0");
  await host.follow("/records");
  await expect(host.page.getByRole("row", { name: /Tic-tac-toe/ }).last()).toHaveText(/1\D*0\D*0/);
});

test("a duel goes on through a restart, and neither the relay nor a watcher learns a secret or a name", async ({ relay, visitor }) => {
  const [host, guest, watcher] = [await visitor(), await visitor(), await visitor()];
  const frames = [];
  host.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => frames.push(JSON.parse(payload))));
  await host.open("/hit-and-blow/friend");
  await host.button("Options").click();
  await host.page.getByRole("textbox", { name: "Your name" }).fill("<b>Kuro</b>");
  await host.closeSheet();
  await watcher.open(await invite(host, guest));
  await expect(presence(guest)).toHaveText("<b>Kuro</b> is here");
  await expect(guest.status).toContainText("is choosing a secret.");
  await enter(host, "Secret", "123");
  await enter(guest, "Secret", "456");
  await enter(guest, "Guess", "781");
  await expect(host.status).toContainText("Your turn: guess 1");
  await restart(relay, host, guest);
  await enter(host, "Guess", "459");
  await expect(guest.status).toContainText("Your turn: guess 2");
  await enter(guest, "Guess", "123");
  await expect(host.status).toContainText("Find theirs now");
  await enter(host, "Guess", "458");
  await Promise.all([expectResult(host, "lost"), expectResult(guest, "won"), expectResult(watcher, "over")]);
  await expect(host.ending).toContainText("secret was 456, and every answer was true");
  await expect(watcher.page.locator("main")).toContainText("458");
  await expect(watcher.page.locator("main")).not.toContainText("456");
  for (const [, { tags, content }] of frames.filter(([kind]) => kind === "EVENT")) {
    expect(tags.map(([name]) => name)).toEqual(["d", "expiration"]);
    expect(tags[0][1]).toMatch(/^[0-9a-f]{32}:(play|bye)$/);
    expect(atob(content)).not.toMatch(/Kuro|^[\w+/]+$/);
  }
  expect(frames.length).toBeGreaterThan(5);
});

test("a take-back, a reaction, a draw and a resignation reach the friend", async ({ visitor }) => {
  const [host, guest] = await twoFriends(() => visitor(PHONE), "othello");
  await alternate([host, guest], "f5 d6 c3");
  await host.button("Take back").click();
  await expect(guest.status).toContainText("Your friend asks for a take-back.");
  await guest.expectOneScreen(15);
  await guest.expectLargeTargets();
  await expectAccessibleInBothThemes(guest);
  await guest.button("Accept take-back").click();
  await expectMoves(host, "f5d6");
  await expect(host.status).toContainText("Taken back.");

  await host.button("React").click();
  await host.button("Thanks!").click();
  await expect(guest.page.getByText("Your friend: Thanks!")).toBeVisible();
  await host.button("Offer draw").click();
  await guest.button("Decline").click();
  await expect(host.page.getByText("Your friend said no.")).toBeVisible();
  await guest.button("Offer draw").click();
  await host.button("Accept draw").click();
  for (const site of [host, guest]) {
    await expectResult(site, "draw");
    await site.button("Rematch").click();
  }
  await expectMoves(guest, "");
  await alternate([guest, host], "d3");
  await guest.button("Resign").click();
  await confirm(host, "Resign", "Yes, resign");
  await expectResult(guest, "won");
  await expect(guest.page.getByRole("dialog")).toHaveCount(0);
  await expect(guest.ending).toContainText("Your friend resigned.");
  await expect(guest.ending).toContainText("Series: 1–0, 1 drawn");
  await guest.follow("/othello/games");
  await expect(guest.page.getByTestId("kept-game")).toHaveCount(2);
});

test("with the relay down a move says that it waits, goes by link, and the game comes back", async ({ relay, visitor }) => {
  const [host, guest] = await twoFriends(visitor, "othello");
  // The relay serves the site too, so home's code must have come before it goes.
  await guest.follow("/");
  await guest.page.getByTestId("friend-game").getByRole("link").click();
  await alternate([host, guest], "f5 d6");
  await relay.kill();
  await host.play("c3");
  await expect(host.status).toContainText("Not sent yet.");
  await guest.follow(await linkToSend(host));
  await guest.play("d3");
  await guest.follow("/");
  await expect(guest.page.getByTestId("friend-game")).toContainText("Not sent yet");
  await relay.restart();
  await guest.page.getByTestId("friend-game").getByRole("link").click();
  await expectMoves(host, "f5d6c3d3");
  await expect(guest.status).toContainText("It’s your friend’s turn.");
});

test("a friend who has left is shown as away, and finds the move on their return, in two tabs", async ({ visitor }) => {
  const [host, guest] = await twoFriends(visitor, "othello");
  const route = guest.page.url().split("#")[1];
  await guest.follow("/data");
  await expectHere(host, false);
  await host.play("f5");
  await expect(host.page.getByTestId("send")).toHaveText("Send a reminder");
  await host.follow("/");

  await guest.open(route);
  await expectMoves(guest, "f5");
  const tab = await guest.anotherTab(route);
  await tab.play("d6");
  await expectMoves(guest, "f5d6");
  await host.page.getByTestId("friend-game").getByRole("link").click();
  await expectMoves(host, "f5d6");
});

test("a clock ignores the device's time, and a friend who vanishes is claimed against", async ({ visitor }) => {
  const [host, guest] = [await visitor(), await visitor()];
  for (const site of [host, guest]) await site.page.clock.install();
  await host.open("/othello/friend");
  await host.button("Options").click();
  await host.page.getByRole("combobox", { name: "Clock" }).selectOption("1 min + 1 s a move");
  await host.closeSheet();
  const route = await invite(host, guest);
  await alternate([host, guest], "f5 d6");
  for (const site of [host, guest]) await site.page.clock.setSystemTime(Date.now() + 3_600_000);
  await alternate([host, guest], "c3");
  for (const site of [host, guest]) await expect(site.page.getByRole("timer", { name: "Time left for Black" })).toHaveText(/^(1:0[01]|0:[345]\d)$/);

  await link(guest, "Play").click();
  await link(guest, "Back to your live game: its clock is running").click();
  await expectMoves(guest, "f5d6c3");
  await guest.follow("/");
  await expect(guest.page.getByTestId("friend-game")).toContainText("The clock is running");
  await expect(host.page.getByText("you can claim the win in")).toBeVisible();
  await host.page.clock.fastForward(91_000);
  await host.button("Claim the win").click();
  await expectResult(host, "won");
  await guest.follow(route);
  await expectResult(guest, "lost");
  await expect(guest.status).toContainText("Your time ran out while you were away.");
});

test("no socket opens, and none of live play is fetched, until a live game does", async ({ visitor }) => {
  const site = await visitor();
  const seen = [];
  site.page.on("websocket", (socket) => seen.push(socket.url()));
  site.page.on("request", (request) => request.url().endsWith("-live.wasm") && seen.push(request.url()));
  for (const route of ["/", "/hit-and-blow/duel", "/tic-tac-toe", "/records", "/data", "/tic-tac-toe/move?g=fretflccaeaaj4cjpcoa", "/othello"]) await site.follow(route);
  expect(seen).toEqual([]);
  await link(site, "Friend").click();
  await expect(presence(site)).toHaveText("Nobody has joined yet");
  expect(seen.filter((url) => url.startsWith("ws"))).toHaveLength(1);
});

test("with a relay, live play is kept for offline use too", async ({ relay, visitor }) => {
  const site = await visitor({ serviceWorkers: "allow" });
  await site.open("/");
  await expect(site.page.locator("html")).toHaveAttribute("data-kept", "true");
  await relay.kill();
  await site.open("/othello/friend");
  await expect(presence(site)).toHaveText("No connection");
});

test("home opens a pasted link, with its message, and says when it is none", async ({ visitor }) => {
  const [host, guest] = [await visitor(), await visitor()];
  await host.open("/tic-tac-toe/friend");
  await guest.open("/");
  const box = guest.page.getByRole("textbox", { name: "Paste a friend’s link" });
  await box.fill("see you at five");
  await box.press("Enter");
  await guest.expectError("link");
  await box.fill(`Let’s play! https://elsewhere.example/＃${await invitationOf(host)} see you`);
  await guest.button("Open").click();
  await expectHere(host);
});

test("links and codes use the address for phones", async ({ relay, visitor }) => {
  const site = await visitor();
  await site.page.route(relay.url, async (route) => {
    const body = (await (await route.fetch()).text()).replace("<title", '<meta name="phones" content="http://192.0.2.7:8080/"><title');
    await route.fulfill({ body, contentType: "text/html" });
  });
  await site.open("/othello/friend");
  await expect(site.page.getByTestId("invite")).toHaveAttribute("data-link", /^http:\/\/192\.0\.2\.7:8080\/#\/othello\/live\?g=/);
  await expect(site.page.getByText("works only on this device")).toHaveCount(0);
});
