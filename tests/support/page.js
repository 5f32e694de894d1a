import { readFileSync } from "node:fs";

export const link = (site, name) => site.page.getByRole("link", { name, exact: true });

/** The bytes of the file that a button saves. */
export async function saved(site, button) {
  const [download] = await Promise.all([site.page.waitForEvent("download"), site.button(button).click()]);
  return readFileSync(await download.path());
}

/** Presses a button that asks first, and agrees. */
export async function confirm(site, button, agree = button) {
  await site.button(button).first().click();
  await site.page.getByRole("dialog").getByRole("button", { name: agree, exact: true }).click();
}

/** Takes the clipboard away, as plain HTTP does, from the next page load on. */
export const removeClipboard = (site) =>
  site.page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));

/** What a share button shows to be selected when there is no clipboard. */
export async function sharedText(site, button) {
  await site.button(button).click();
  return site.page.getByRole("textbox", { name: "Select this and copy it" }).inputValue();
}

/** Runs axe in the dark theme and the light, which differ in nothing but colours. */
export async function expectAccessibleInBothThemes(site) {
  await site.page.emulateMedia({ colorScheme: "dark" });
  await site.expectAccessible(["color-contrast", "link-in-text-block"]);
  await site.page.emulateMedia({ colorScheme: "light" });
  await site.expectAccessible();
}
