import { randomBytes } from "node:crypto";
import { createCanvas, ImageData } from "@napi-rs/canvas";
import { Site } from "./site.js";

export const box = (page, name) => page.getByRole("textbox", { name, exact: true });
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** The numbers within a page or an element, in order. */
export function numbers(within, selector = "[data-number]") {
  return within.locator(selector).evaluateAll((all) => all.map((one) => Number(one.dataset.number)));
}

const FIVE = [0, 1, 2, 3, 4];
const LINES = [
  ...FIVE.flatMap((line) => [FIVE.map((n) => line * 5 + n), FIVE.map((n) => n * 5 + line)]),
  FIVE.map((n) => n * 6),
  FIVE.map((n) => n * 4 + 4),
];

/** The call on which a card first has a line, or Infinity. */
export function wonOn(card, called) {
  const turn = (cell) => (card[cell] === 0 ? 0 : called.indexOf(card[cell]) + 1 || Infinity);
  return Math.min(...LINES.map((line) => Math.max(...line.map(turn))));
}

export const goToStep = (page, name) => page.locator(".steps").getByRole("button", { name }).click();

/** Goes to the end of the set-up, and gives the routes of the event's pages. */
export async function routesOfEvent(page) {
  await goToStep(page, "Ready");
  const caller = await routeOf(page, "Start calling");
  return { caller, printing: caller.replace("caller", "print"), screen: caller.replace("caller", "screen") };
}

/** Leaves the set-up at its last step. */
export async function setCode(page, code) {
  await goToStep(page, "Ready");
  await page.getByText("Use cards that you already have").click();
  await retype(box(page, "Set code"), code);
}

export const toggleCage = (page) => new Site(page).setInMenu("Use a real cage");

export async function choosePattern(page, option) {
  await page.getByRole("button", { name: /^Pattern: / }).click();
  await choose(page, option);
  await new Site(page).closeSheet();
}

export const calls = (page) => numbers(page, "[data-testid=call]");

/** Each printed card's cells, row by row, with 0 for the free centre. */
export function printedCards(page) {
  const read = (cards) =>
    cards.map((card) => [...card.querySelectorAll("[data-cell]")].map((cell) => Number(cell.dataset.number ?? 0)));
  return page.getByTestId("card").evaluateAll(read);
}

/** Types key by key over what the box holds, wherever the focus then goes. */
export async function retype(field, text) {
  await field.click();
  await field.press("ControlOrMeta+a");
  await field.page().keyboard.press("Backspace");
  await field.page().keyboard.type(text);
}

async function answer(field, text) {
  await field.fill(String(text));
  await field.press("Enter");
}

export const check = (page, card) => answer(box(page, "Card number"), card);

export async function callByHand(page, balls) {
  const field = page.getByLabel("What was drawn");
  if (!(await field.isVisible())) await toggleCage(page);
  for (const ball of balls) await answer(field, ball);
}

/** Opens a link on a device that shares nothing with the host's. */
export async function onPhone(browser, link) {
  const context = await browser.newContext({ locale: "en-US", viewport: { width: 320, height: 568 } });
  const phone = new Site(await context.newPage(), link.split("#")[0]);
  await phone.open(link.split("#")[1]);
  return phone;
}

/** Pictures that all differ, each a number on a colour, with `noise` to make them hard to compress. */
export function pictureFiles(count, { width = 300, height = 200, noise = false } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const canvas = createCanvas(width, height);
    const brush = canvas.getContext("2d");
    brush.fillStyle = `hsl(${index * 47}, 70%, 70%)`;
    brush.fillRect(0, 0, width, height);
    if (noise) brush.putImageData(new ImageData(Uint8ClampedArray.from(randomBytes(4 * width * height)), width), 0, 0);
    Object.assign(brush, { fillStyle: "black", font: `${height / 2}px sans-serif` });
    brush.fillText(String(index + 1), width / 4, height / 1.5);
    return { name: `shape_${index + 1}.png`, mimeType: "image/png", buffer: canvas.toBuffer("image/png") };
  });
}

/** The route that one of the page's links leads to. */
export const routeOf = async (page, name) => (await page.getByRole("link", { name, exact: true }).getAttribute("href")).split("#")[1];
