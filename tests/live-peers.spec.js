// Live play with other Nostr programs, and from a static host.
import { createHash } from "node:crypto";
import { base32nopad } from "@scure/base";
import { finalizeEvent, generateSecretKey, nip44, verifyEvent } from "nostr-tools";
import { Relay, useWebSocketImplementation } from "nostr-tools/relay";
import WebSocket from "ws";
import { linkToSend } from "./support/friend.js";
import { alternate, expect, expectResult, invitationOf, presence, test, twoFriends } from "./support/live.js";
import { expectMoves } from "./support/othello.js";
import { serveLive, serveWithRelays } from "./support/relay.js";
import { STILL } from "./support/site.js";

test.use(STILL);

const KIND = 38421;

/** A link's ticket and statements, as docs/protocols.md has them. */
function partsOf(route) {
  const bytes = Buffer.from(base32nopad.decode(route.split("g=")[1].toUpperCase()));
  return [bytes.subarray(0, 48), bytes.subarray(48, -4)];
}

test("nostr-tools reads the page's events, and the page reads one that nostr-tools made", async ({ relay, visitor, site: guest }) => {
  const host = await visitor();
  await host.open("/othello/friend");
  await host.play("f5");
  const invitation = await invitationOf(host);
  const [ticket, statements] = partsOf(invitation);
  const derive = (purpose) => createHash("sha256").update(`asobiba room ${purpose}`).update(ticket).digest();
  const [address, key] = [`${derive("name").toString("hex", 0, 16)}:play`, derive("key")];

  useWebSocketImplementation(WebSocket);
  const [other, events] = [await Relay.connect(relay.socket), []];
  other.subscribe([{ kinds: [KIND], "#d": [address] }], { onevent: (event) => events.push(event) });
  const hasStatements = ({ content }) => Buffer.from(nip44.decrypt(content, key), "base64").includes(statements);
  await expect.poll(() => events.some((event) => verifyEvent(event) && hasStatements(event))).toBe(true);

  // The guest's site has no relay, so only nostr-tools can bring the move.
  await guest.open(invitation);
  await guest.play("d6");
  const message = Buffer.concat([partsOf(await linkToSend(guest))[1], Buffer.alloc(3)]);
  const content = nip44.encrypt(message.toString("base64").replaceAll("=", ""), key);
  await other.publish(finalizeEvent({ kind: KIND, created_at: Math.floor(Date.now() / 1000), tags: [["d", address]], content }, generateSecretKey()));
  await expectMoves(host, "f5d6");
  other.close();
});

test("a static host with two relays doesn't notice the loss of one", async ({ relay, anotherBrowser }) => {
  const spare = await serveLive();
  const server = await serveWithRelays([relay.socket, spare.socket]);
  try {
    const pair = await twoFriends(() => anotherBrowser(server), "tic-tac-toe");
    await alternate(pair, "a1 a2");
    const before = await presence(pair[0]).evaluateHandle((dot) => {
      const changes = [];
      new MutationObserver(() => changes.push(dot.textContent)).observe(dot, { attributes: true });
      return changes;
    });
    await relay.kill();
    await alternate(pair, "b1 b2 c1");
    await expectResult(pair[1], "lost");
    expect(await before.jsonValue()).toEqual([]);
  } finally {
    server.close();
    await spare.kill();
  }
});

test("a game plays through another relay program", async ({ anotherBrowser }) => {
  const address = process.env.ASOBIBA_OTHER_RELAY;
  test.skip(!address, "ASOBIBA_OTHER_RELAY is not set");
  const server = await serveWithRelays([address]);
  try {
    const [host, guest] = await twoFriends(() => anotherBrowser(server), "othello");
    await alternate([host, guest], "d3 c3 b3 d2 e1 d6 d7 e3");
    const route = guest.page.url().split("#")[1];
    await guest.follow("/");
    await host.play("f4");
    await host.follow("/");
    await guest.follow(route);
    await expectResult(guest, "lost");
  } finally {
    server.close();
  }
});
