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
    template.content.querySelector("button")?.addEventListener("click", () => location.reload());
    template.replaceWith(template.content);
  };
  const fail = () => show(typeof WebAssembly === "object" ? "crashed" : "unsupported");

  addEventListener(
    "error",
    (event) => {
      // An extension's errors arrive here too.
      if (event.target instanceof HTMLScriptElement || event.filename?.startsWith(location.origin)) fail();
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => reason?.name === "RuntimeError" && fail());

  // Only `cargo xtask dist` names a release, so a development build is never cached.
  addEventListener("TrunkApplicationStarted", async () => {
    if (!root.dataset.release || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker.addEventListener("message", ({ data: release }) => release === root.dataset.release || show("updated"));
    navigator.serviceWorker.startMessages();
    const registration = await navigator.serviceWorker.register("service-worker.js").catch(console.warn);
    // An installed app may stay open for weeks, so it looks again whenever it is shown.
    document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(console.warn));
  });
}
