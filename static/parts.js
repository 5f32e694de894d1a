// Fetches the parts of the program. `cargo xtask dist` lists each part's files in the page's `<meta name="parts">`.
/* global downloadFile */
/* exported fetchPartsFor, loadPart */

/** A link with any other mode needs a second part. */
const IN_FIRST_PARTS = ["hit_and_blow/daily", "bingo/join"];

/** @type {Map<string, Promise<(imports: WebAssembly.Imports) => Promise<unknown>>>} */
const fetchedParts = new Map();

/** Gives the way to start a file, which does so only once. One that failed is fetched again. @param {URL} address */
function fetchPart(address) {
  const fetched = fetchedParts.get(address.href) ?? downloadFile(address).then(async ({ bytes }) => {
    const module = await WebAssembly.compile(bytes);
    /** @type {Promise<unknown> | undefined} */
    let started;
    return (/** @type {WebAssembly.Imports} */ imports) => (started ??= WebAssembly.instantiate(module, imports));
  });
  fetched.catch(() => fetchedParts.delete(address.href));
  fetchedParts.set(address.href, fetched);
  return fetched;
}

/** @returns {Record<string, string[] | undefined>} */
function filesOfParts() {
  return JSON.parse(document.querySelector("meta[name=parts]")?.getAttribute("content") ?? "{}");
}

/**
 * What the program calls for a part. It is told whether that came through the function at `callback` in its table.
 * @param {string} name @param {WebAssembly.Exports} shell @param {number} callback @param {number} data
 */
async function loadPart(name, shell, callback, data) {
  const start = async (/** @type {string} */ file) => (await fetchPart(new URL(file, location.href)))({ shell, __wasm_split: shell });
  const hasCome = await Promise.all((filesOfParts()[name] ?? []).map(start)).then(() => true, () => false);
  // Other downloads may have stalled too, and a Retry must not wait for one of those.
  if (!hasCome) await Promise.allSettled(fetchedParts.values());
  /** @type {WebAssembly.Table} */ (shell.__indirect_function_table).get(callback)(data, hasCome);
}

/** Starts on what a link will need, so that it comes with the shell rather than after it. @param {string} hash */
function fetchPartsFor(hash) {
  const parts = filesOfParts();
  const [, page = "", mode = ""] = hash.toLowerCase().replaceAll("-", "_").match(/^#\/(\w+)\/?(\w*)/) ?? [];
  if (!Object.hasOwn(parts, page)) return;
  const isLive = mode === "live" || (mode === "friend" && !hash.includes("?") && document.querySelector("meta[name=relay]"));
  const withFriend = ["friend", "move", "live"].includes(mode) ? parts[`${page}_${isLive ? "live" : "friend"}`] : undefined;
  const second = mode && !IN_FIRST_PARTS.includes(`${page}/${mode}`) ? (withFriend ?? parts[`${page}_more`]) : [];
  for (const file of [parts[page], parts.database, second].flatMap((files) => files ?? [])) fetchPart(new URL(file, location.href));
}
