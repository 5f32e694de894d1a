// Keeps each release whole in a cache of its own. `cargo xtask dist` puts the first three globals above this line.
/* global RELEASE, HAS_RELAY, FILES, downloadFile, integrityOf */

importScripts(`download.js?release=${RELEASE}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Copies of the site in other folders of this origin have caches too. */
const PREFIX = `asobiba ${scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = "./";
const ROLL_CALL_MS = 2000;
/** Over plain HTTP a service worker runs only on the server's own machine. */
const IS_ON_HOSTS_MACHINE = HAS_RELAY && scope.startsWith("http:");

/** It has given out another release's page, so it has no news for anyone. That release's worker will. */
let isOutdated = false;

/** The file that an address asks for, without its query. @param {string} address */
function fileAt(address) {
  const { origin, pathname } = new URL(address, scope);
  return origin + pathname.replace(/\/index(\.html)?$/, "/");
}

async function missingFiles() {
  const kept = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return Object.keys(FILES).filter((file) => (HAS_RELAY || !file.endsWith("-live.wasm")) && !kept.includes(fileAt(file)));
}

/** Refuses a half-finished upload. @param {string} file @param {BufferSource} bytes */
async function isOfThisRelease(file, bytes) {
  if ((await integrityOf(bytes)) === FILES[file]) return true;
  // Some hosts add a script of their own to every page.
  return file === PAGE && new TextDecoder().decode(bytes).includes(`<!--end of ${RELEASE}-->`);
}

/** One file at a time, as one that waited its turn would seem stalled. The page is last, so it never opens without the rest. */
async function fetchMissing() {
  const cache = await caches.open(CACHE);
  for (const file of (await missingFiles()).sort((one, other) => Number(one === PAGE) - Number(other === PAGE))) {
    const { bytes, headers } = await downloadFile(file);
    if (!(await isOfThisRelease(file, bytes))) throw new Error(`${file} is not of release ${RELEASE}`);
    await cache.put(file, new Response(bytes, { headers }));
  }
}

/** @type {Promise<void> | undefined} */
let filling;
const fill = () => (filling ??= fetchMissing().finally(() => (filling = undefined)));

async function openPages() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => [scope, scope.slice(0, -1)].includes(fileAt(url)));
}

/** @param {Client} page @returns {Promise<string | undefined>} */
function releaseOf(page) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ROLL_CALL_MS);
    page.postMessage(RELEASE, [port2]);
  });
}

/** A release stays for as long as a page runs it. A page that doesn't answer, such as one asleep, might run any. */
async function deleteUnused() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (!others.length) return;
  const inUse = await Promise.all((await openPages()).map(releaseOf));
  // One of the others may be the next release's.
  if (inUse.includes(undefined) || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.filter((name) => !inUse.includes(name.slice(PREFIX.length))).map((name) => caches.delete(name)));
}

/** Tells the pages whether the site is all here, and puts back what has been deleted. */
async function takeStock() {
  if (isOutdated) return;
  const tell = async () => {
    /** @type {Stock} */
    const stock = { release: RELEASE, cache: CACHE, isWhole: (await missingFiles()).length === 0 };
    for (const page of await openPages()) page.postMessage(stock);
    return stock.isWhole;
  };
  if (!(await tell())) await fill().then(tell);
  await deleteUnused();
}

async function takeOver() {
  await worker.clients.claim();
  // Pages of every release take a bare name as the news of an update.
  for (const page of await openPages()) page.postMessage(RELEASE);
}

/** @param {Request} request @param {string} [cacheName] With none, any cache will do. */
async function answer(request, cacheName) {
  const cached = await caches.match(fileAt(request.url), { cacheName }).catch(() => undefined);
  // A copy has no address of its own, so a worker keeps the query that it was started with.
  if (cached) return new Response(cached.body, cached);
  // A request that stalls here outlives the page's time-out, and a retry would queue behind it for the browser's cache.
  return fetch(request, { cache: "no-store" });
}

/** The page names the address for phones, and a kept one may be from another network. */
async function latestPage() {
  isOutdated = false;
  const { bytes, headers } = await downloadFile(PAGE);
  isOutdated = !(await isOfThisRelease(PAGE, bytes));
  return new Response(bytes, { headers });
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(takeStock()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = fileAt(request.url);
  if (request.method !== "GET" || !file.startsWith(scope)) return;
  const name = file.slice(scope.length) || PAGE;
  // A page asks for its workers and data by release, so an update never changes them under a game.
  const release = new URL(request.url).searchParams.get("release");
  // These names hold their release's hash.
  if (/^(asobiba|part)-[^/]+$/.test(name)) event.respondWith(answer(request));
  else if (name === PAGE && IS_ON_HOSTS_MACHINE) event.respondWith(latestPage().catch(() => answer(request, CACHE)));
  else if (release || name in FILES) event.respondWith(answer(request, PREFIX + (release ?? RELEASE)));
});
