// Threads need two headers that a plain static host does not send. This adds them to the page, and keeps nothing.

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare function skipWaiting(): Promise<void>;

async function fetchIsolated(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.type === "opaqueredirect") return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

/** The site may share its folder with other pages, which these headers could break. */
function isOurPage({ mode, url }: Request): boolean {
  return mode === "navigate" && new URL(url).pathname.replace(/index\.html$/, "") === new URL(".", location.href).pathname;
}

addEventListener("install", () => void skipWaiting());
addEventListener("fetch", (event) => {
  const asked = event as FetchEvent;
  if (isOurPage(asked.request)) asked.respondWith(fetchIsolated(asked.request));
});

export {};
