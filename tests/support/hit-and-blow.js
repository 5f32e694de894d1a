/** The secrets of the saved game, so that a test can win or miss on purpose. */
export async function secrets(site, key = "hit-and-blow:") {
  const { data } = await site.stored(key);
  return data.session.split(";")[0].split(" ").slice(1);
}

export const otherThan = (secret) => (secret === "123" ? "456" : "123");

export const TIME_ATTACK = "hit-and-blow:time-attack";

/** Each line as it is drawn, without the sentence that is read out. */
export const log = (site) => site.page.getByTestId("log-line").locator("> [aria-hidden]");

export const unfold = (site, label) => site.page.locator("summary", { hasText: label }).click();

/** Opens the classic page on a setup like "3of1-9 264", with those guesses made. */
export async function startWith(site, setup, guesses = []) {
  const session = `${setup};${guesses.join(" ")};${guesses.length}`;
  await site.store("hit-and-blow:", JSON.stringify({ version: 1, data: { session } }));
  await site.open("/hit-and-blow");
}

export async function giveUp(site) {
  await site.fromMenu("Give up");
  await site.button("Show the secret").click();
}
