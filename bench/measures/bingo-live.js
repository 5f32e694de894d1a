import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as wait } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { calls, wonOn } from "../../tests/support/bingo.js";
import { launchOptions } from "../../tests/support/chromium.js";
import { invitationOf } from "../../tests/support/live.js";
import { built, serveLive } from "../../tests/support/relay.js";
import { Site } from "../../tests/support/site.js";
import { percentile, timeClick } from "../browser.js";
import { buildServer, peakMemory } from "../server.js";

/** The guests, the seconds to seat them in, and the milliseconds between calls. */
const PARTIES = [[500, 20, 1500], [2000, 90, 3000]];
const ROLL_MS = 800;
/** The call that is made while the server is down. */
const UNHEARD = 30;
const DOWN_MS = 3000;
const CATCHING_UP_MS = 12_000;

/** Calls all 75. Gives when each could first be heard, how long each tap took, and the server's memory. */
async function callGame(host, relay, pause) {
  const [shown, taps, peaks] = [[], [], []];
  for (let call = 0; call < 75; call++) {
    if (call === UNHEARD) {
      peaks.push(...peakMemory(relay));
      await relay.kill();
    }
    await host.page.evaluate(() => addEventListener("click", () => (window.tappedAt = Date.now()), { capture: true, once: true }));
    taps.push(await timeClick(host.button("Next number")));
    shown.push((await host.page.evaluate(() => window.tappedAt)) + ROLL_MS);
    if (call === UNHEARD) {
      await wait(DOWN_MS);
      shown[call] = Date.now();
      await relay.restart();
      await wait(CATCHING_UP_MS);
    }
    await wait(pause);
  }
  return { shown, taps, peaks: [...peaks, ...peakMemory(relay)] };
}

async function hold(relay, browser, [count, secondsToSeat, pause]) {
  const host = new Site(await browser.newPage({ locale: "en-US", serviceWorkers: "block" }), relay.url);
  await host.open("/bingo/caller?set=bench&cards=30");
  await host.button("Open the room").click();
  const code = (await invitationOf(host)).split("room=")[1];
  const crowd = spawn(built("release", "examples", "guests"), [relay.socket, code, count], { stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface(crowd.stdout)[Symbol.asyncIterator]();
  const nextReport = async () => JSON.parse((await lines.next()).value);
  try {
    const { seconds } = await nextReport();
    const { shown, taps, peaks } = await callGame(host, relay, pause);
    const [guests, called] = [await nextReport(), await calls(host.page)];
    const delaysTo = (stage) => shown.map((time, call) => guests.map(({ arrivals }) => (arrivals[call]?.[stage] ?? Infinity) - time));
    const usual = (delays) => delays.filter((_, call) => call !== UNHEARD).map((all) => percentile(all, 0.95));
    const [reached, checked] = [delaysTo(0), delaysTo(1)];
    const claims = (await host.stored("bingo-hosted:BENCH")).data.sets[0].rounds.round.split(";")[3].split(" ");
    const wrong = guests.filter(({ card, cells, isUpheld }) => !isUpheld || !claims.includes(`line:${card}:${wonOn(cells, called)}`));
    const different = Math.min(...["card", "cells"].map((part) => new Set(guests.map((guest) => String(guest[part]))).size));
    return [
      ["all seated", seconds, "s", secondsToSeat],
      ["cards dealt twice", count - different, "", 0],
      ["a call reaches 95%, median call", percentile(usual(reached), 0.5), "ms"],
      ["a call reaches 95%, slowest call", Math.max(...usual(reached)), "ms", 1000],
      ["one thread has checked it for 95%, median call", percentile(usual(checked), 0.5), "ms"],
      ["one thread has checked it for 95%, slowest call", Math.max(...usual(checked)), "ms"],
      ["all caught up after a restart", Math.max(...checked[UNHEARD]) / 1000, "s", CATCHING_UP_MS / 1000],
      ["the caller's tap, median", percentile(taps, 0.5), "ms", 16],
      ["the caller's tap, 95th percentile", percentile(taps, 0.95), "ms", 16],
      ["wins that a separate check disputes", wrong.length + Math.abs(claims.length - count), "", 0],
      ["most tries to connect again", Math.max(...guests.map(({ reconnections }) => reconnections)), ""],
      ...(peaks.length ? [["the server's peak memory", Math.max(...peaks), "MB"]] : []),
    ].map(([name, value, unit, budget]) => ({ name: `${count} guests, ${name}`, value, unit, budget }));
  } finally {
    crowd.kill();
  }
}

export async function measure() {
  buildServer();
  const figures = [];
  for (const party of PARTIES) {
    const [relay, browser] = await Promise.all([serveLive(built("release", "asobiba-serve")), chromium.launch(launchOptions)]);
    figures.push(...(await hold(relay, browser, party).finally(() => Promise.all([relay.kill(), browser.close()]))));
  }
  return figures;
}
