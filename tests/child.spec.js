import { link } from "./support/page.js";
import { expectMoves, WIPE_OUT } from "./support/othello.js";
import { coach } from "./support/othello-school.js";
import { expect, test } from "./support/site.js";

const KANJI_OR_SQUARE = /[\u4e00-\u9fff]|[a-h][1-8]/;
const animal = (site) => site.page.locator(".portrait .animal");
const seenText = (site) =>
  site.page.locator(".side, .toolbar").evaluateAll((parts) => {
    const copies = parts.map((part) => part.cloneNode(true));
    for (const copy of copies) copy.querySelectorAll(".unseen").forEach((unseen) => unseen.remove());
    return copies.map((copy) => copy.textContent).join(" ");
  });

/** Stands in for the engine, so that the computer's moves are those of `WIPE_OUT`. */
const loseQuickly = (site) =>
  site.page.addInitScript((moves) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message[1] !== "othello") return post.call(this, message);
      const square = moves[60 - JSON.parse(message[2]).position.match(/-/g).length];
      const done = JSON.stringify({ moves: [{ square, discs: 0, basis: "Book" }], line: [square] });
      setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: { done } })));
    };
  }, WIPE_OUT.match(/../g));

test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });

test("an animal thinks, worries and sulks, and a first win earns its sticker once", async ({ site, page }) => {
  await loseQuickly(site);
  await site.open("/othello?opponent=computer&level=1&side=black");
  expect((await animal(site).boundingBox()).width).toBeGreaterThan(72);
  expect((await page.locator(".othello-board").boundingBox()).width).toBeGreaterThan(700);
  await expect(page.locator(".portrait + .name b")).toBeVisible();
  const win = async () => {
    for (const move of ["d3", "b3", "e1", "d7"]) {
      await site.play(move);
      await expect(site.status).toContainText("Your move");
    }
    await expect(animal(site)).toHaveAttribute("data-mood", "worried");
    await site.play("f4");
    await expect(animal(site)).toHaveAttribute("data-mood", "sulking");
  };
  await win();
  await expect(page.getByTestId("new-sticker")).toContainText("You got the Chick sticker!");
  await expect(page.locator("main .button:not(:has(.icon))")).toHaveCount(0);
  await site.expectAccessible();
  await site.button("Play again").click();
  await win();
  await expect(page.getByTestId("new-sticker")).toHaveCount(0);
  await site.follow("/records");
  await expect(page.getByRole("list", { name: "Stickers: 1 of 10" }).getByRole("listitem")).toHaveText([/Chick/]);
});

test("nothing moves when reduced motion is asked for, though the face still changes", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site.open("/tic-tac-toe?opponent=perfect&first=computer");
  expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(640);
  await site.setInMenu("Teaching view");
  await page.locator(".cell", { hasText: "Loss" }).first().click();
  await expect(animal(site)).toHaveAttribute("data-mood", "pleased");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a handicap is chosen by its picture, and stays through a reload and a reset", async ({ site }) => {
  await site.open("/othello");
  await site.button("Handicap").click();
  await site.expectAccessible();
  await site.button("2 corners").click();
  await expect(site.status).toHaveAttribute("data-turn", "white");
  await site.play("e3");
  await site.reload();
  await expectMoves(site, "e3");
  await site.button("Reset").click();
  await expect(site.cell("h8")).toHaveAttribute("data-state", "black");
  await site.button("Two players").click();
  await expect(site.cells("black")).toHaveCount(2);
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("the first lesson begins with a tap, is in kana, names no square, and is read aloud", async ({ site, page }) => {
    await page.addInitScript(() => {
      window.said = [];
      window.SpeechSynthesisUtterance = function (text) { this.text = text; };
      speechSynthesis.getVoices = () => [{ voiceURI: "Kyoko", lang: "ja-JP", localService: true, default: true }];
      speechSynthesis.speak = ({ text }) => window.said.push(text);
    });
    const expectGentle = async (words) => {
      await expect.poll(() => page.evaluate(() => window.said.at(-1))).toContain(words);
      expect(await seenText(site)).not.toMatch(KANJI_OR_SQUARE);
    };
    await site.open("/othello/learn?lesson=flipping");
    await site.button("よみあげ").click();
    await expectGentle("ひかっている マス");
    await site.play("f5");
    await expectGentle("そこじゃないよ");
    await page.locator(".cell.hint").click();
    await expect(site.cells("black")).toHaveCount(4);
    await expectGentle("くろに かわったね");
    await site.expectAccessible();

    await link(site, "やってみる").click();
    await expectGentle("3つ まとめて");
    await site.play("a1");
    await expectGentle("おけないよ");
    await page.locator(".playable:not([data-cell=e7])").first().click();
    await expectGentle("おしい");
    await site.play("a1");
    await expectGentle("3つ まとめて");
    await site.button("ヒント").click();
    await page.locator(".cell.hint").click();
    await expect(coach(site)).toContainText("ぜんぶ かえったね");
    await expectGentle("せいかい");

    await page.locator(".site-header [aria-pressed]").click();
    await expect(site.button("よみあげ")).toHaveAttribute("aria-pressed", "false");
  });
});
