// Fetching the parts of the runtime, which scripts/runtime/ builds.

/** @typedef {"script" | "wasm" | "library" | "numpy"} Part */
/** @typedef {{id: string, games: string[], files: Record<Part, {name: string, bytes: number}>}} Manifest */
/** @typedef {{part: "start" | "numpy", loaded: number, total: number}} Download */

// Taken now, since python.js replaces the global.
const fetchFile = self.fetch.bind(self);

/**
 * Gzip and JSON both refuse a file that is cut short. The browser may have cached it so, and the
 * second try goes past that. A failure is the network's and not this browser's.
 * @template T @param {string} name @param {(response: Response) => Promise<T>} read
 */
async function fetched(name, read) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await fetchFile(new URL(`../runtime/${name}`, location.href), { cache });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return read(response);
  };
  try {
    return await attempt("default").catch(() => attempt("reload"));
  } catch (cause) {
    throw new DOMException(`could not fetch ${name}: ${cause}`, "NetworkError");
  }
}

/** @returns {Promise<Manifest>} */
export const fetchManifest = () => fetched("manifest.json", (response) => response.json());

/**
 * Each part unpacked, while the page is told how far they have come.
 * @param {Manifest} manifest @param {Download["part"]} part @param {Part[]} names
 */
export function fetchParts(manifest, part, names) {
  const files = names.map((name) => manifest.files[name]);
  const download = { part, loaded: 0, total: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  /** @param {Response} response */
  const unpacked = ({ body }) => {
    const counted = new TransformStream({
      transform(chunk, next) {
        download.loaded = Math.min(download.loaded + chunk.length, download.total);
        postMessage({ download });
        next.enqueue(chunk);
      },
    });
    const stream = body?.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  };
  return files.map(({ name }) => fetched(name, unpacked));
}
