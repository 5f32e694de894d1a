/** The secrets of the saved game, so that a test can win or miss on purpose. */
export async function secrets(site, key = "hit-and-blow:") {
  const { data } = await site.stored(key);
  return data.session.split(";")[0].split(" ").slice(1);
}

export const otherThan = (secret) => (secret === "123" ? "456" : "123");

export const TIME_ATTACK = "hit-and-blow:time-attack";

export const log = (site) => site.page.getByTestId("log-line");

export const unfold = (site, label) => site.page.locator("summary", { hasText: label }).click();

/** Opens the classic page on a setup like "3of1-9 264", with those guesses made. */
export async function startWith(site, setup, guesses = []) {
  const session = `${setup};${guesses.join(" ")};${guesses.length}`;
  await site.store("hit-and-blow:", JSON.stringify({ version: 1, data: { session } }));
  await site.open("/hit-and-blow");
}

export async function giveUp(site) {
  await unfold(site, "More");
  await site.button("Give up").click();
  await site.button("Show the secret").click();
}

/** Takes the clipboard away, as plain HTTP does, from the next page load on. */
export const removeClipboard = (site) =>
  site.page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));

/** What a share button shows to be selected when there is no clipboard. */
export async function sharedText(site, button) {
  await site.button(button).click();
  return site.page.getByRole("textbox", { name: "Select this and copy it" }).inputValue();
}

/** Runs axe in the light theme and the dark. */
export async function expectAccessibleInBothThemes(site) {
  for (const colorScheme of ["dark", "light"]) {
    await site.page.emulateMedia({ colorScheme });
    await site.expectAccessible();
  }
}
