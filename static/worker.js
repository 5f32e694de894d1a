// Loads the Rust program named by this script's query, and passes it the page's requests one at a time.
// The query also names the page's release, so it goes with every file that is fetched.
/* global downloadFile */

/**
 * @typedef {object} Program What a binary of `crates/worker` exports.
 * @property {(version: number, service: string, request: string, report: (partial: string) => void) => string | undefined | Promise<string>} answer
 *   With no answer it has paused, so that it can be told to stop.
 * @property {(report: (partial: string) => void) => string | undefined} [resume]
 * @property {(weights: Uint8Array) => void} [load_weights]
 * @property {(weights: Uint8Array) => void} [load_larger_weights]
 */

const program = new URLSearchParams(location.search).get("program");

/** @param {string} file @param {(share: number) => void} onprogress */
async function bytesOf(file, onprogress) {
  return (await downloadFile(file + location.search, onprogress)).bytes;
}

/** Each message tells the page, which can't see a script arrive, that the loading hasn't stalled. @returns {Promise<Program>} */
async function load() {
  const keepWaiting = () => postMessage({ loading: null });
  for (const script of ["download", program]) {
    keepWaiting();
    importScripts(`${script}.js${location.search}`);
  }
  /** @type {Program & ((source: { module_or_path: Promise<Uint8Array> }) => Promise<void>)} */
  // @ts-expect-error The imported script declares it.
  const exported = wasm_bindgen; // eslint-disable-line no-undef
  const [, weights] = await Promise.all([
    exported({ module_or_path: bytesOf(`${program}_bg.wasm`, keepWaiting) }),
    exported.load_weights && bytesOf("othello.weights", (share) => postMessage({ loading: Math.round(100 * share) })),
  ]);
  if (weights) exported.load_weights?.(weights);
  return exported;
}

/** @type {Promise<Program> | undefined} */
let loaded;

/** @type {Promise<void> | undefined} */
let enlarged;

/** @param {Program} program @param {Blob} file */
async function enlarge(program, file) {
  program.load_larger_weights?.(new Uint8Array(await file.arrayBuffer()));
}

let isWanted = false;

/** Lets the page's messages in. A timer would be slowed in a hidden tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

onmessage = async ({ data }) => {
  isWanted = data !== "stop";
  if (!isWanted) return;
  try {
    const [version, service, request, largeNetwork] = data;
    const exported = await (loaded ??= load());
    // The small network will do if the browser has lost the large one.
    if (largeNetwork) await (enlarged ??= enlarge(exported, largeNetwork).catch(console.warn));
    const { answer, resume } = exported;
    /** @param {string | null} partial */
    const report = (partial) => postMessage({ working: partial });
    report(null);
    let done = await answer(version, service, request, report);
    while (done === undefined) {
      await pause();
      done = isWanted ? resume?.(report) : "";
    }
    postMessage({ done });
  } catch (error) {
    console.error(error);
    postMessage("failed");
    // Or a download that is still going would report progress after the failure.
    close();
  }
};
