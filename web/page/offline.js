// The service worker. It keeps one release whole, and serves it with no network.

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);

// The build writes these in: the release's name, and the hash of each of its files by path.
const RELEASE = "{{release}}";
const FILES = /** @type {Record<string, string>} */ (JSON.parse("{{files}}"));

const OWN = `pico-hearts ${worker.registration.scope} `;
const CACHE = OWN + RELEASE;
const PAGE = new URL("index.html", worker.registration.scope).href;

async function install() {
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(path, { cache: "no-cache", integrity }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropEarlierReleases() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OWN) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(address === worker.registration.scope ? PAGE : address, {
    cacheName: CACHE,
  });
  // Some servers redirect index.html to its folder, and a page may not come from a redirect.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlierReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
