import { readFileSync } from "node:fs";
import { box, callByHand, calls, check, choose, choosePattern, goToStep, numbers, pictureFiles, printedCards, routesOfEvent, wonOn } from "./support/bingo.js";
import { expect, invitationOf, test } from "./support/live.js";
import { expectAccessibleInBothThemes } from "./support/page.js";
import { scan } from "./support/paper.js";
import { STILL } from "./support/site.js";

test.use(STILL);

const PHONE = { viewport: { width: 320, height: 568 } };

const verdict = (site) => site.page.getByTestId("verdict");
const expectCalls = (site, balls) => expect.poll(() => calls(site.page), { timeout: 15_000 }).toEqual(balls);

async function join(visitor, route, name = "") {
  const phone = await visitor(PHONE);
  await phone.open(route);
  await phone.page.getByRole("textbox").fill(name);
  await phone.button("Join").click();
  return phone;
}

async function cardOf(phone) {
  const card = phone.page.getByTestId("my-card");
  const number = Number(await card.getAttribute("data-card"));
  return { number, cells: (await numbers(card)).toSpliced(12, 0, 0) };
}

test("an evening: phones and paper, a false claim, a latecomer, a tie, prizes, a reload, and the relay's death and return", async ({ visitor, relay }) => {
  test.slow();
  const [host, screen] = [await visitor(), await visitor({ viewport: { width: 1024, height: 768 } })];
  const { page } = host;
  await host.open("/bingo/host");
  await host.button("Next").click();
  await box(page, "Title").fill("Winter party");
  await box(page, "How many cards").fill("120");
  await host.button("Next").click();
  await choose(page, "Both");
  await page.getByLabel("How many on paper").fill("8");
  await host.button("Next").click();
  await box(page, "Prize list").fill("Hamper\nWine\nMug");
  await page.getByLabel("Rank of Hamper").selectOption("1st prize");
  await page.getByTestId("prize").first().locator("[type=file]").setInputFiles(pictureFiles(1));
  await host.button("Remove the photo of Hamper").waitFor();
  await host.button("Next").click();
  await page.getByRole("link", { name: "Print cards" }).click();
  await expect(page.getByTestId("card")).toHaveCount(8);
  const paper = await printedCards(page);
  await page.getByRole("link", { name: "Start calling" }).click();

  await host.button("Open the room").click();
  const route = await invitationOf(host);
  await host.button("Big screen").click();
  await screen.open((await page.getByTestId("screen-link").getAttribute("data-link")).split("#")[1]);
  await host.closeSheet();
  expect(await scan(screen.page.locator(".lobby .qr"))).toBe(`${relay.url}#${route}`);
  const [ann, bo] = [await join(visitor, route, "<b>Ann"), await join(visitor, route)];
  const cards = [await cardOf(ann), await cardOf(bo)];
  await expect(screen.page.getByTestId("guests")).toHaveText("2");
  await expectAccessibleInBothThemes(ann);

  // The host chooses the balls, so that Ann and Bo each lack one number of a row, and then a card on paper does.
  await ann.play("a1 b1 c1 d1 e1");
  await ann.button("Bingo!").click();
  await expect(verdict(host)).toHaveAttribute("data-bingo", "false");
  await expect(ann.status).toContainText("Not yet");
  await expect(screen.page.locator(".reveal")).toHaveCount(0);
  await host.button("Dismiss").click();
  const shared = cards[0].cells.find((ball) => ball && cards[1].cells.includes(ball));
  const rowWith = ({ cells }) => cells.slice(cells.indexOf(shared) - (cells.indexOf(shared) % 5)).slice(0, 5);
  const called = [...new Set(cards.flatMap(rowWith))].filter((ball) => ball && ball !== shared);
  await callByHand(page, called);
  for (const site of [screen, ann, bo]) await expectCalls(site, called);
  await expect(bo.status).toContainText("You missed");
  for (const [phone, { cells }] of [[ann, cards[0]], [bo, cards[1]]]) {
    const place = cells.indexOf(called.at(-1));
    await expect(phone.status).toContainText(place < 0 ? "Not on your card." : `On your card: row ${1 + Math.floor(place / 5)}, column ${1 + (place % 5)}.`);
  }

  const late = await visitor(PHONE);
  await late.open((await scan(screen.page.locator(".way-in .qr"))).split("#")[1]);
  await late.button("Join").click();
  cards.push(await cardOf(late));
  expect(cards.map(({ number }) => number).toSorted()).toEqual([1001, 1002, 1003]);
  const inPlay = [...paper, ...cards.map(({ cells }) => cells)];
  const atReach = inPlay.filter((card) => wonOn(card, called) === Infinity && card.some((ball) => wonOn(card, [...called, ball]) < Infinity));
  for (const site of [host, screen]) await expect(site.page.getByTestId("at-reach")).toHaveText(String(atReach.length));

  await host.reload();
  called.push(shared);
  await callByHand(page, [shared]);
  for (const [place, phone] of [ann, bo].entries()) {
    await expectCalls(phone, called);
    await phone.button("Bingo!").click();
    await expect(verdict(host)).toContainText(`Card ${cards[place].number}: Bingo!`);
    await expect(verdict(host)).toContainText(`on call ${wonOn(cards[place].cells, called)} `);
    await expect(phone.ending).toHaveAttribute("data-result", "won");
  }
  await host.button("Draw lots").click();
  await expect(screen.page.getByTestId("ceremony")).toContainText("Drawing lots");
  await expect(screen.page.getByTestId("ceremony")).toHaveText(/^Congratulations!.*1st prizeHamper$/, { timeout: 10_000 });
  await expect(screen.page.locator(".ceremony img")).toHaveJSProperty("naturalWidth", 640);
  const winner = (await screen.page.locator(".people").textContent()).includes("<b>Ann") ? ann : bo;
  await expect(winner.ending).toContainText("This prize is yours!");
  await expect(winner.page.locator(".won-prize img")).toHaveJSProperty("naturalWidth", 640);
  await host.fromMenu("Next round");
  await expect(page.getByRole("heading", { name: /1 winner has had no prize/ })).toBeVisible();
  await host.button("Cancel").click();
  await host.button("Give the prize").click();

  await relay.kill();
  await host.expectError("offline");
  await expect(late.status).toContainText("No connection");
  const unheard = [...new Set([...cards[2].cells.slice(0, 5), ...paper[0].slice(0, 5)])].filter((ball) => !called.includes(ball));
  await callByHand(page, unheard);
  called.push(...unheard);
  await late.play("a1 b1 c1 d1 e1");
  await late.expectOutcome("bingo");
  for (const [number, cells] of [[cards[2].number, cards[2].cells], [1, paper[0]]]) {
    await check(page, number);
    await expect(verdict(host)).toContainText(`Card ${number}: Bingo!`);
    await expect(verdict(host)).toContainText(`on call ${wonOn(cells, called)} `);
  }

  await relay.restart();
  for (const site of [screen, ann, bo, late]) await expectCalls(site, called);
  await late.reload();
  await expect(late.ending).toHaveAttribute("data-result", "won");
  expect([await cardOf(late), await late.cells("marked").count()]).toEqual([cards[2], 5]);
  await choosePattern(page, "Full card");
  await expect(late.page.getByTestId("pattern")).toContainText("Full card");
  await host.fromMenu("Table of results");
  await expect(page.getByTestId("bingo-results").locator("tbody tr")).toHaveCount(4);
});

test("the code that is read out lets a guest in, and the host bars, admits, gives a card back and removes", async ({ visitor }) => {
  const [host, first] = [await visitor(), await visitor(PHONE)];
  await host.open("/bingo/caller?set=party&cards=20");
  await host.button("Open the room").dblclick();
  await first.open("/bingo/join");
  await box(first.page, "Code").fill((await host.page.getByTestId("code").textContent()).toLowerCase().replaceAll("-", " "));
  await first.button("Open my card").click();
  await first.page.getByRole("textbox", { name: "Your name" }).fill("Aki");
  await first.page.keyboard.press("Enter");
  const card = await cardOf(first);
  await host.button("Next number").click();

  await host.fromMenu("Guests and phones");
  await host.page.getByRole("switch", { name: "Latecomers get a card" }).click();
  await host.page.getByRole("switch", { name: "Phones may mark themselves" }).click();
  const again = await join(visitor, await invitationOf(host));
  await expect(again.status).toContainText("You get a card next round");
  await host.page.getByText("Card 1002").click();
  await box(host.page, "Number of the card that they lost").fill("1001");
  await host.button("Give it back").click();
  await expect(host.alert).toContainText(/card 1001 \(.?Aki.?\) will lose it/);
  await host.button("Give it back").click();
  expect(await cardOf(again)).toEqual(card);
  await expect(first.status).toContainText("out of play");
  await host.expectAccessible();
  await host.closeSheet();

  await again.button("Mark for me").click();
  const called = await calls(host.page);
  await callByHand(host.page, card.cells.slice(0, 4).filter((ball) => !called.includes(ball)));
  await expect(again.cell("d1")).toHaveAttribute("data-state", "marked");
  await again.expectLargeTargets();
  await host.fromMenu("Guests and phones");
  await host.page.getByText("Card 1001 Aki").click();
  await host.button("Remove the guest").click();
  await expect(again.page.getByTestId("my-card")).toHaveCount(0);
});

test("the room hears a host who reloads straight after a burst of calls", async ({ visitor }) => {
  const host = await visitor();
  await host.open("/bingo/caller?set=party&cards=20");
  await host.button("Open the room").click();
  const phone = await join(visitor, await invitationOf(host));
  await cardOf(phone);
  await host.button("Next number").focus();
  for (let call = 0; call < 60; call++) await host.page.keyboard.press("Space");
  await expect(host.page.getByTestId("call")).toHaveCount(60);
  await expectCalls(phone, await calls(host.page));
  await host.reload();
  await host.button("Take back").click();
  await expect(phone.page.getByTestId("call")).toHaveCount(59);
  await expect(phone.status).toContainText("The host took a call back.");
});

test("the sample's seat opens with its card, marks and prize", async ({ visitor }) => {
  const [phone, key] = [await visitor(PHONE), "bingo-seat:VMJK-4P8F-80W9"];
  await phone.store(key, JSON.stringify(JSON.parse(readFileSync("tests/samples/bingo-events.json", "utf8")).stored[key]));
  await phone.open("/bingo/live?room=VMJK-4P8F-80W9");
  await expect(phone.cells("marked")).toHaveText(["4", "24", "34", "60", "74"]);
  await expect(phone.status).toContainText("Your prize: Hamper");
});

test("pictures reach a phone, and stay through a reload with the relay gone", async ({ visitor, relay }) => {
  const host = await visitor();
  await host.open("/bingo/host");
  await choose(host.page, "Pictures");
  const [photo] = pictureFiles(1, { width: 800, height: 600, noise: true });
  await host.page.locator("input[type=file]").setInputFiles(pictureFiles(9).with(0, photo));
  await host.page.getByText("9 pictures, and").waitFor();
  await host.follow((await routesOfEvent(host.page)).caller);
  await host.button("Open the room").click();
  const phone = await join(visitor, await invitationOf(host));
  await expect(phone.page.locator("[data-cell] img")).toHaveCount(9, { timeout: 15_000 });
  await host.button("Next picture").click();
  await expect(phone.page.locator("img.latest")).toBeVisible();

  await phone.page.routeWebSocket(relay.socket, (socket) => socket.close());
  await phone.reload();
  await expect(phone.status).toContainText("No connection");
  await expect(phone.page.locator("[data-cell] img")).toHaveCount(9);
});

test("a long question fits on a phone beside its answer", async ({ visitor }) => {
  const host = await visitor();
  const row = (_, number) => `What is the name of the process by which green plants make food in light, no ${number}?\tPhotosynthesis ${number}`;
  await host.open("/bingo/host");
  await choose(host.page, "Words");
  await host.page.getByRole("textbox").fill(Array.from({ length: 9 }, row).join("\n"));
  await host.follow((await routesOfEvent(host.page)).caller);
  await host.button("Open the room").click();
  const phone = await join(visitor, await invitationOf(host));
  await host.button("Next question").click();
  await host.button("Show the answer").click();
  await expect(phone.page.getByTestId("caption")).toContainText("Photosynthesis");
  const overflow = (box) => box.firstChild.clientHeight - box.clientHeight;
  await expect.poll(() => phone.page.locator(".fitted.latest").evaluate(overflow)).toBeLessThanOrEqual(0);
});

test("a hidden word reaches no phone or screen until it is shown", async ({ visitor }) => {
  const host = await visitor();
  await host.open("/bingo/host");
  await choose(host.page, "Words");
  await host.page.getByLabel("Ready-made list").selectOption("Hiragana");
  await host.page.getByText("Card size and voice").click();
  await expect(host.page.getByLabel("Spoken in").locator(":checked")).toHaveText("Japanese");
  await host.page.getByRole("switch", { name: "Hide the word" }).click();
  await goToStep(host.page, "Ready");
  await host.page.getByRole("link", { name: "Start calling" }).click();
  await host.button("Open the room").click();
  const phone = await join(visitor, await invitationOf(host));
  await callByHand(host.page, ["ぬ"]);
  await expect(phone.page.locator(".latest")).toHaveText("Listen!");
  await host.button("Show the word").click();
  await expect(phone.page.locator(".latest")).toHaveText("ぬ");
});
