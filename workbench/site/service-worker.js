// Keeps a copy of all that the site fetches, for when there is no network. JupyterLite's own worker follows it.

const worker = /** @type {any} */ (self); // the types of a service worker clash with those of a page
const SITE = worker.registration.scope;
const PAGES = ["", "hangman/", "antonemo/", "practice/", "solve/"];
const PATIENCE_MS = 3000;

/** The host's answer, so that a site that was built again shows at once. The copy serves if none comes soon. */
async function answer(event) {
  const address = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const cache = await caches.open(SITE);
  const kept = await cache.match(address);
  const fresh = fetch(event.request, { cache: "no-cache" }).then((response) => {
    const changed = response.headers.get("Last-Modified");
    const isKept = changed && changed === kept?.headers.get("Last-Modified");
    if (response.status === 200 && !isKept) event.waitUntil(keep(cache, address, response.clone()));
    return response;
  });
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/** A wheel takes the place of its package's earlier ones. */
async function keep(cache, address, response) {
  await cache.put(address, response);
  const [ofPackage] = address.match(/.*\/\w+-(?=[^/]*\.whl$)/) ?? [];
  for (const old of ofPackage ? await cache.keys() : [])
    if (old.url.startsWith(ofPackage) && old.url !== address) await cache.delete(old);
}

worker.addEventListener("install", (event) => event.waitUntil(caches.open(SITE).then((cache) => cache.addAll(PAGES))));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const isOurs = url.startsWith(SITE) ? !url.includes("/api/service-worker") : url.endsWith(".whl");
  if (method === "GET" && isOurs) event.respondWith(answer(event));
});

worker.importScripts("lite-service-worker.js");
