// Runs before the app, and without it: dresses the frame, explains a failure, and keeps the site offline-ready.
{
  const root = document.documentElement;

  /** The saved choices, so that the frame doesn't flash in another theme. @returns {{ language?: string, dark?: boolean }} */
  const settings = () => {
    try {
      return JSON.parse(localStorage["asobiba:settings:"]).data ?? {};
    } catch {
      return {};
    }
  };
  const { language, dark } = settings();
  root.lang = language ?? navigator.languages.find((tag) => /^(en|ja|zh)\b/.test(tag)) ?? "en";
  if (typeof dark === "boolean") root.dataset.theme = dark ? "dark" : "light";

  /** Shows one of the page's templates, once. @param {string} name */
  const show = (name) => {
    const template = document.getElementById(name);
    if (!(template instanceof HTMLTemplateElement)) return;
    const notice = template.content.firstElementChild;
    notice?.querySelector(".reload")?.addEventListener("click", () => location.reload());
    notice?.querySelector(".dismiss")?.addEventListener("click", () => notice.remove());
    template.replaceWith(template.content);
  };

  /** A module that declares one function of a vector, which takes SIMD. */
  const NEEDS_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
  const supported = typeof WebAssembly === "object" && WebAssembly.validate(NEEDS_SIMD) && matchMedia("(width >= 0px)").matches;
  const fail = () => show(supported ? "crashed" : "unsupported");
  addEventListener("DOMContentLoaded", () => supported || fail());

  addEventListener(
    "error",
    (event) => {
      // An extension's errors arrive here too.
      if (event.target instanceof HTMLScriptElement || event.filename?.startsWith(location.origin)) fail();
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => reason?.name === "RuntimeError" && fail());

  const FIRST_RETRY_MS = 5000;
  let retryAfter = FIRST_RETRY_MS;
  let retry = 0;

  /** Fetches the latest release for use offline. A download that is cut is tried again, ever less often. */
  const download = async () => {
    const tryAgain = () => {
      clearTimeout(retry);
      retry = setTimeout(download, retryAfter);
      retryAfter = Math.min(2 * retryAfter, 100 * FIRST_RETRY_MS);
    };
    try {
      const registration = await navigator.serviceWorker.register("service-worker.js");
      if (!registration.installing) await registration.update();
      const { installing } = registration;
      installing?.addEventListener("statechange", () => installing.state === "redundant" && tryAgain());
    } catch {
      if (!navigator.serviceWorker.controller) tryAgain();
    }
  };

  // Only `cargo xtask dist` names a release, so a development build is never cached.
  addEventListener("TrunkApplicationStarted", () => {
    if (!root.dataset.release || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker.addEventListener("message", ({ data: release }) => release === root.dataset.release || show("updated"));
    navigator.serviceWorker.startMessages();
    download();
    addEventListener("online", download);
    // An installed app may stay open for weeks, so it looks again whenever it is shown.
    document.addEventListener("visibilitychange", () => document.hidden || download());
  });
}
