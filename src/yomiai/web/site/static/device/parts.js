// Fetching the parts of the runtime, which scripts/runtime/ builds.

/** @typedef {"script" | "wasm" | "library" | "numpy"} Part */
/** @typedef {{id: string, games: string[], files: Record<Part, {name: string, bytes: number}>}} Manifest */
/** @typedef {{part: "start" | "numpy", loaded: number, total: number}} Download */

// Taken now, since python.js replaces the global.
const fetchFile = self.fetch.bind(self);

/** The network failed, and not this browser, so it is worth trying again.
 * @template T @param {string} name @param {(response: Response) => Promise<T>} read */
async function fetched(name, read) {
  try {
    const response = await fetchFile(new URL(`../runtime/${name}`, location.href));
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await read(response);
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
  return files.map(({ name }) => {
    const unpacked = new DecompressionStream("gzip");
    const counted = new TransformStream({
      transform(chunk, next) {
        download.loaded += chunk.length;
        postMessage({ download });
        next.enqueue(chunk);
      },
    });
    return fetched(name, ({ body }) =>
      new Response(body?.pipeThrough(counted).pipeThrough(unpacked)).arrayBuffer(),
    );
  });
}

/** Put a pack's files into Python's file system. See scripts/runtime/pack.py.
 * @param {ArrayBuffer} pack @param {any} FS */
export function unpack(pack, FS) {
  const bytes = new Uint8Array(pack);
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
