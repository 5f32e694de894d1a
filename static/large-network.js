// Fetches Othello's large network, and keeps it through every release that has the same one.
/* global downloadFile, integrityOf */
/* exported fetchLargeNetwork */

/**
 * @param {(share: number) => void} onprogress Never called for a copy that was kept.
 * @returns {Promise<Blob>}
 */
async function fetchLargeNetwork(onprogress) {
  // A second tab waits, and then finds it kept. A page without HTTPS has no locks.
  return navigator.locks?.request("asobiba-large", () => keptOrDownloaded(onprogress)) ?? keptOrDownloaded(onprogress);
}

/**
 * @param {(share: number) => void} onprogress
 * @returns {Promise<Blob>}
 */
async function keptOrDownloaded(onprogress) {
  // `cargo xtask dist` names it. A development build keeps nothing, and nor can a page without HTTPS.
  const { largeNetwork: integrity = "" } = document.documentElement.dataset;
  const address = `othello-large.weights?${new URLSearchParams({ integrity })}`;
  const cache = integrity ? await self.caches?.open(`asobiba-large ${new URL(".", location.href)}`).catch(() => undefined) : undefined;
  const kept = await cache?.match(address).then((response) => response?.blob()).catch(() => undefined);
  if (kept) return kept;

  const { bytes } = await downloadFile(address, onprogress);
  if (cache) {
    if ((await integrityOf(bytes)) !== integrity) throw new Error("the large network is of another release");
    for (const older of await cache.keys()) await cache.delete(older);
    // With no room to keep it, it still serves this visit.
    await cache.put(address, new Response(bytes)).catch(() => {});
  }
  return new Blob([bytes]);
}
