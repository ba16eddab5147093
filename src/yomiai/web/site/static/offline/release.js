// In the service worker: the release that it came with. site/edition.py writes that at its top.

/** @typedef {[bytes: number, hash: string]} Check the start of a SHA-256, of that many bytes */
/**
 * Its addresses are relative to the worker's own, so it holds in any folder.
 * @typedef {object} Release
 * @property {string} id
 * @property {boolean} static
 * @property {string} statics the folder that its files are in
 * @property {Record<string, Check>} pages by path
 * @property {Record<string, Check>} files by name
 * @property {string[]} offlineFiles those that the offline page needs
 * @property {boolean} playable whether it has the device's runtime
 */
/** @typedef {{key: string, source: string, bytes: number, hash: string, isPage: boolean}} Item */

/** @type {Release} */
export const release = /** @type {any} */ (self).release;

/** The site's sub-path, with no slash at its end. */
export const root = new URL(".", location.href).pathname.slice(0, -1);

/** Where a page is stored. @param {string} path */
export const pageKey = (path) => `${root}/kept${path}`;

/** @param {string} path @returns {Item} */
export function pageItem(path) {
  const [bytes, hash] = release.pages[path];
  // The query gets past any cache between here and a static site.
  const source = release.static
    ? `${root}${path.replace(/\/?$/, "/")}index.html?release=${release.id}`
    : `${root}/kept/${release.id}${path}`;
  return { key: pageKey(path), source, bytes, hash, isPage: true };
}

/** @param {string} name @returns {Item} */
export function fileItem(name) {
  const [bytes, hash] = release.files[name];
  const key = `${root}/${release.statics}${name}`;
  return { key, source: key, bytes, hash, isPage: false };
}

export const everything = [
  ...Object.keys(release.files).map(fileItem),
  ...Object.keys(release.pages).map(pageItem),
];

/** @param {Item} item @param {Uint8Array<ArrayBuffer>} body */
export async function isWhole({ bytes, hash, isPage }, body) {
  // Some hosts add a script of their own at the end of every page.
  const ours = isPage ? body.subarray(0, bytes) : body;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", ours));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}
