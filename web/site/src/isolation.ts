/** Set for the one reload that isolation may take, so that a failure cannot reload for ever. */
const reloadMark = "shadekiln.isReloading";

/** Whether the page may have threads. On a first visit it reloads under the service worker instead, and never returns. */
export async function isolate(): Promise<boolean> {
  try {
    const hasReloaded = sessionStorage.getItem(reloadMark) !== null;
    sessionStorage.removeItem(reloadMark);
    if (crossOriginIsolated || hasReloaded) return crossOriginIsolated;
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    sessionStorage.setItem(reloadMark, "");
  } catch {
    // Without HTTPS there are no service workers, and the user may have barred them or the storage.
    return crossOriginIsolated;
  }
  location.reload();
  return new Promise(() => undefined);
}
