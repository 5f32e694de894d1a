import { serveLive } from "./relay.js";
import { test as base, expect } from "./site.js";

export { expect };

/** `visitor` gives the site in a browser of its own, served by `relay`. */
export const test = base.extend({
  relay: async ({}, use) => {
    const relay = await serveLive();
    await use(relay);
    await relay.kill();
  },
  visitor: ({ relay, anotherBrowser }, use) => use((options) => anotherBrowser(relay, options)),
});

export const presence = (site) => site.page.getByTestId("presence");
export const expectHere = (site, isHere = true) => expect(presence(site)).toHaveAttribute("data-online", String(isHere));
export const expectResult = (site, result) => expect(site.ending).toHaveAttribute("data-result", result);

export const invitationOf = async (site) => (await site.page.getByTestId("invite").getAttribute("data-link")).split("#")[1];

/** Gives the invitation's route. */
export async function invite(host, guest) {
  const route = await invitationOf(host);
  await guest.open(route);
  await Promise.all([expectHere(host), expectHere(guest)]);
  return route;
}

/** The host and the guest of a new game. */
export async function twoFriends(visitor, game) {
  const pair = [await visitor(), await visitor()];
  await pair[0].open(`/${game}/friend`);
  await invite(...pair);
  return pair;
}

/** The first of the two makes the first move, and each move is seen by the other. Nobody may have to pass. */
export async function alternate([mover, other], moves) {
  for (const cell of moves.match(/[a-h]\d/g)) {
    await mover.cell(cell).click();
    await expect(other.cell(cell)).not.toHaveAttribute("data-state", "empty");
    [mover, other] = [other, mover];
  }
}
