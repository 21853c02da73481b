// Keeps a copy of all that the site fetches, for when there is no network. JupyterLite's own worker follows it.

const worker = /** @type {any} */ (self); // the types of a service worker clash with those of a page
const SITE = worker.registration.scope;
const PAGES = ["PAGES"]; // filled in as the site is built
const PATIENCE_MS = 3000;
const PATIENCE_ELSEWHERE_MS = 10_000; // a school's filter may never answer, and a cell would wait for ever

const after = (wait, response) => new Promise((resolve) => setTimeout(resolve, wait, response));

/** The host's answer, so that a site that was built again shows at once. The copy serves if none comes soon. */
async function answer(event) {
  const address = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const cache = await caches.open(SITE);
  const kept = await cache.match(address);
  if (kept && /\.(whl|bin)$/.test(address)) return kept; // these get new names when they change
  const fresh = fetch(event.request, { cache: "no-cache" }).then((response) => {
    const changed = response.headers.get("Last-Modified");
    const isKept = changed && changed === kept?.headers.get("Last-Modified");
    if (response.status === 200 && !isKept) event.waitUntil(keep(cache, address, response.clone()));
    return (response.status >= 400 && kept) || response;
  });
  if (kept) return Promise.race([fresh.catch(() => kept), after(PATIENCE_MS, kept)]);
  return address.startsWith(SITE) ? fresh : Promise.race([fresh, after(PATIENCE_ELSEWHERE_MS, Response.error())]);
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
