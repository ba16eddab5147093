// The kit registers the service worker, but the kit itself may have come cut short, and the browser
// would go on taking that from its cache. The worker fetches it again, so any error registers it.

{
  // This runs as static/BUILD/offline/language.js.
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const address = new URL("../../../service-worker.js", src);
  const register = async () =>
    navigator.serviceWorker.register(address, { updateViaCache: "none" });
  addEventListener("error", () => register().catch(console.warn), { once: true, capture: true });
}
