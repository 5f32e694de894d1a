// The one way in which the page, its workers and the service worker fetch the site's files.
/* exported STALLED_AFTER_MS, downloadFile, integrityOf */

/** A download that brings nothing for this long counts as failed, so that it can be retried. */
const STALLED_AFTER_MS = 15000;

/**
 * Resolves once the whole file is here, however slowly it came.
 * @param {string | URL} address
 * @param {(share: number) => void} [onprogress] From 0 to 1, and always 0 if the host doesn't give the length.
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, headers: Headers }>}
 */
async function downloadFile(address, onprogress) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALLED_AFTER_MS);
  let timer = watch();
  try {
    // Without `no-cache`, a retry could be given the same bad answer from the browser's cache.
    const response = await fetch(address, { cache: "no-cache", signal: stop.signal });
    const reader = response.ok && response.body?.getReader();
    if (!reader) throw new Error(`${address} gave status ${response.status}`);
    const length = Number(response.headers.get("Content-Length")) || Infinity;
    const chunks = [];
    let received = 0;
    for (;;) {
      clearTimeout(timer);
      timer = watch();
      const chunk = await reader.read();
      if (chunk.done) break;
      chunks.push({ at: received, bytes: chunk.value });
      received += chunk.value.length;
      onprogress?.(Math.min(1, received / length));
    }
    const bytes = new Uint8Array(received);
    for (const chunk of chunks) bytes.set(chunk.bytes, chunk.at);
    return { bytes, headers: response.headers };
  } finally {
    clearTimeout(timer);
  }
}

/** The hash by which `cargo xtask dist` names a file. @param {BufferSource} bytes */
async function integrityOf(bytes) {
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))))}`;
}
