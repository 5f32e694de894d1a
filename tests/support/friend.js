/** The route in the link that is waiting to be sent. */
export const linkToSend = async (site) => (await site.page.getByTestId("send").getAttribute("data-link")).split("#")[1];

/** Opens the link of one player in the other's browser, with no button pressed, and returns it. */
export async function pass(from, to) {
  const route = await linkToSend(from);
  await to.follow(route);
  return route;
}

/** Types a duel's secret or guess, key by key. */
export async function enter(site, box, code) {
  await site.page.getByRole("textbox", { name: box, exact: true }).pressSequentially(code);
  await site.page.keyboard.press("Enter");
}

export { allStored } from "./storage.js";
